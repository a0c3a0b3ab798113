truth:
  namespace: lab274544
  name: main
  cause: dependents
  others:
    - internet
    - public
    - routes
    - private
    - web
time: '2026-12-31T15:56:48.594Z'
namespace:
  name: lab274544
controllers:
  - service: ec2
    version: 1.15.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: CapacityReservation,DHCPOptions,EgressOnlyInternetGateway,ElasticIPAddress,FlowLog,Instance,InternetGateway,LaunchTemplate,ManagedPrefixList,NATGateway,NetworkACL,RouteTable,SecurityGroup,Subnet,TransitGateway,TransitGatewayVPCAttachment,VPC,VPCEndpoint,VPCEndpointServiceConfiguration,VPCPeeringConnection
      DELETION_POLICY: delete
      LEADER_ELECTION_NAMESPACE: ''
      ACK_LOG_LEVEL: info
      ACK_RESOURCE_TAGS: services.k8s.aws/controller-version=%CONTROLLER_SERVICE%-%CONTROLLER_VERSION%,services.k8s.aws/namespace=%K8S_NAMESPACE%,app.kubernetes.io/managed-by=%MANAGED_BY%,kro.run/kro-version=%KRO_VERSION%
      RECONCILE_DEFAULT_RESYNC_SECONDS: '36000'
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '16'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"info","ts":"2026-12-31T15:46:14.677Z","logger":"ackrt","msg":"created new resource","kind":"ElasticIPAddress","namespace":"lab274544","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:18.963Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab274544","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:23.191Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:46:23.201Z","logger":"ackrt","msg":"created new resource","kind":"InternetGateway","namespace":"lab274544","name":"internet","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:23.805Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:24.122Z","logger":"ackrt","msg":"created new resource","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:24.510Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:46:24.941Z","logger":"ackrt","msg":"created new resource","kind":"NATGateway","namespace":"lab274544","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:24.988Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab274544"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/namespace","value":"lab274544"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T15:46:25.301Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:25.517Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:46:27.205Z","logger":"ackrt","msg":"created new resource","kind":"RouteTable","namespace":"lab274544","name":"routes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:30.978Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false},{"Path":{"Parts":["Spec","RouteTables"]},"A":["rtb-76f3e63f7065c55be"],"B":[]}]}
      {"level":"info","ts":"2026-12-31T15:46:33.267Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:34.529Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:46:36.218Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:46:45.075Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"8d4295ea-48e5-4a09-ac30-fff267ceceaa","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: R7pAaA2Vg3RjFjxchDxw9D2CuypUdujpCWNJwkJEspooD7vvDKdK, api error DependencyViolation: The vpc 'vpc-636b4bc3391460b35' has dependencies and cannot be deleted."}
      {"level":"error","ts":"2026-12-31T15:46:47.230Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"9e4ac3e9-c39b-4198-a270-6132ffe5f456","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: 17Y3HGlo5hBsmO2HfGqb4Ppcm0sB7Y9OF9icNPh2u5dsXENIlJrl, api error DependencyViolation: The vpc 'vpc-636b4bc3391460b35' has dependencies and cannot be deleted."}
      {"level":"error","ts":"2026-12-31T15:46:48.367Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"60a6d2d4-2d9c-4cbd-9465-3b8010262806","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: CYNWF44aULmSO0tlSDi3OfvaKQKakU7P6jwP13yAJgy85koUtqas, api error DependencyViolation: The vpc 'vpc-636b4bc3391460b35' has dependencies and cannot be deleted."}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab274544\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:13Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:46:41Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 5
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}, f:tags: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:45Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:45Z'}
      name: main
      namespace: lab274544
      resourceVersion: '2679'
      uid: 9408c072-094e-4237-b5da-225df0465ea6
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableDNSHostnames: true
      enableDNSSupport: true
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
      tags:
        - {key: team, value: shop}
        - {key: services.k8s.aws/controller-version, value: ec2-unknown}
        - {key: services.k8s.aws/namespace, value: lab274544}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-d16b6dc663d97f264, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:24Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:46:24Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:24Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'api error DependencyViolation: The vpc ''vpc-636b4bc3391460b35'' has dependencies and cannot be deleted.', status: 'True', type: ACK.Recoverable}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-636b4bc3391460b35
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: ElasticIPAddress
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"ElasticIPAddress\",\"metadata\":{\"name\":\"outbound\",\"namespace\":\"lab274544\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:13Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/ElasticIPAddress
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/ElasticIPAddress": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:allocationID: {}, f:conditions: {}, f:publicIP: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:14Z'}
      name: outbound
      namespace: lab274544
      resourceVersion: '1987'
      uid: bd2d5a75-7287-4984-961b-fe8852770512
    spec:
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      allocationID: eipalloc-6490ae6dde08be0fb
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:14Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:14Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      publicIP: 127.9.198.188
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"public\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:21Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:21Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:21Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:25Z'}
      name: public
      namespace: lab274544
      resourceVersion: '2297'
      uid: 92347f64-ca6c-4002-95c2-9c660e28b64e
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-4d0521d3ab316e528
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:24Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-4d0521d3ab316e528
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"name\":\"internet\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:21Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/InternetGateway
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/InternetGateway": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:21Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:21Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachments: {}, f:conditions: {}, f:internetGatewayID: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:23Z'}
      name: internet
      namespace: lab274544
      resourceVersion: '2223'
      uid: cc55c7f9-518e-4b28-bf84-6ba1da393204
    spec:
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      attachments:
        - {state: available, vpcID: vpc-636b4bc3391460b35}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:21Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      internetGatewayID: igw-3b8d2ab9a63ee4483
      ownerID: '123456789012'
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"name\":\"web\",\"namespace\":\"lab274544\"},\"spec\":{\"name\":\"lab274544-web\",\"description\":\"Web\",\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"ingressRules\":[{\"ipProtocol\":\"tcp\",\"fromPort\":443,\"toPort\":443,\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}]}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:21Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:21Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:22Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:25Z'}
      name: web
      namespace: lab274544
      resourceVersion: '2303'
      uid: b6b46d5e-274b-469f-acef-2872fc1456d3
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: lab274544-web
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-7b8c7f68935213e0c
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:24Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: sg-7b8c7f68935213e0c
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-a08b8fcfa0bcb7e46, toPort: 443}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NATGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NATGateway\",\"metadata\":{\"name\":\"nat\",\"namespace\":\"lab274544\"},\"spec\":{\"allocationRef\":{\"from\":{\"name\":\"outbound\"}},\"subnetRef\":{\"from\":{\"name\":\"public\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:24Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NATGateway
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NATGateway": {}}}, f:spec: {f:connectivityType: {}, f:vpcID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:24Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocationRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:subnetRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:24Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createTime: {}, f:natGatewayAddresses: {}, f:natGatewayID: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:25Z'}
      name: nat
      namespace: lab274544
      resourceVersion: '2307'
      uid: 2e07f4be-131e-43be-9ab2-d446c946cee5
    spec:
      allocationRef:
        from: {name: outbound}
      connectivityType: None
      subnetRef:
        from: {name: public}
      tags:
        - {key: team, value: shop}
      vpcID: vpc-636b4bc3391460b35
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:25Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:25Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createTime: '2026-12-31T15:46:24Z'
      natGatewayAddresses:
        - {allocationID: eipalloc-6490ae6dde08be0fb, networkInterfaceID: eni-783f68c9ddbc3aee3, privateIP: 10.139.108.62, publicIP: 127.9.198.188}
      natGatewayID: nat-5efc7e51d41cb8fbf
      state: available
      vpcID: vpc-636b4bc3391460b35
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: RouteTable
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"RouteTable\",\"metadata\":{\"name\":\"routes\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"routes\":[{\"destinationCIDRBlock\":\"0.0.0.0/0\",\"natGatewayRef\":{\"from\":{\"name\":\"nat\"}}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:25Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/RouteTable
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/RouteTable": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:25Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:routes: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:25Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:ownerID: {}, f:routeStatuses: {}, f:routeTableID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:27Z'}
      name: routes
      namespace: lab274544
      resourceVersion: '2351'
      uid: 29c84e15-2e82-4921-b4f2-e7e222330c18
    spec:
      routes:
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayRef: {from: {name: nat}}}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:25Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:27Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:27Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      ownerID: '123456789012'
      routeStatuses:
        - {destinationCIDRBlock: 10.0.0.0/16, gatewayID: local, origin: CreateRouteTable, state: active}
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayID: nat-5efc7e51d41cb8fbf, origin: CreateRoute, state: active}
      routeTableID: rtb-76f3e63f7065c55be
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"private\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"routeTableRefs\":[{\"from\":{\"name\":\"routes\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:27Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:routeTableRefs: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:28Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:36Z'}
      name: private
      namespace: lab274544
      resourceVersion: '2540'
      uid: a409d995-0d29-4a75-b797-46082e03b86e
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      routeTableRefs:
        - {from: {name: routes}}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-09771dce32c069ea4
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:33Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:36Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:36Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-09771dce32c069ea4
