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
    - to-s3
    - filter
time: '2026-12-31T16:37:07.075Z'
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
      {"level":"info","ts":"2026-12-31T15:25:58.411Z","logger":"ackrt","msg":"created new resource","kind":"ElasticIPAddress","namespace":"lab274544","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:07.780Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab274544","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:18.209Z","logger":"ackrt","msg":"created new resource","kind":"VPCEndpoint","namespace":"lab274544","name":"to-s3","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:19.000Z","logger":"ackrt","msg":"created new resource","kind":"NetworkACL","namespace":"lab274544","name":"filter","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:19.196Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:26:21.722Z","logger":"ackrt","msg":"created new resource","kind":"InternetGateway","namespace":"lab274544","name":"internet","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:22.629Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:24.200Z","logger":"ackrt","msg":"created new resource","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:24.377Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:26:26.284Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:26.707Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab274544"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab274544"}]}]}
      {"level":"info","ts":"2026-12-31T15:26:27.339Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab274544","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:26:27.844Z","logger":"ackrt","msg":"created new resource","kind":"NATGateway","namespace":"lab274544","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:35.596Z","logger":"ackrt","msg":"created new resource","kind":"RouteTable","namespace":"lab274544","name":"routes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:39.012Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false},{"Path":{"Parts":["Spec","RouteTables"]},"A":["rtb-8b756d5c3c39c4935"],"B":[]}]}
      {"level":"info","ts":"2026-12-31T15:26:42.011Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:26:47.833Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:26:49.300Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab274544","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:26:54.902Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"35476375-cdc5-47e2-9716-981bd99e86c4","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: cNmQGNjznib2OxEq7vFCX5MHz1KhifTB1uzZk7z0ZkCiPIQmCijJ, api error DependencyViolation: The vpc 'vpc-51c3a044ac757078e' has dependencies and cannot be deleted."}
      {"level":"error","ts":"2026-12-31T16:27:01.543Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"4c9d6834-6732-4b6d-9f51-1eace31817b3","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: TTCRm8f8jri8nT8CGmZ4UMwB7Q7qP9jg3rcJjyPipzyDkg5nn9pE, api error DependencyViolation: The vpc 'vpc-51c3a044ac757078e' has dependencies and cannot be deleted."}
      {"level":"error","ts":"2026-12-31T16:27:06.032Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab274544"},"namespace":"lab274544","name":"main","reconcileID":"1ae16340-286c-45ba-aaba-00b2c8bbecfe","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: 3mdSFcQMUNvQImdUk3L0dBzVYXXzpL9Gt0vc12Nhv2P1TnFydONZ, api error DependencyViolation: The vpc 'vpc-51c3a044ac757078e' has dependencies and cannot be deleted."}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab274544\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:25:56Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:26:48Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 5
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:25:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}, f:tags: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:26:54Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:26:54Z'}
      name: main
      namespace: lab274544
      resourceVersion: '4590'
      uid: c44ff14b-b1d1-4384-a424-a166e0c11fce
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
        - {associationID: vpc-cidr-assoc-d33de377bf3fdf73e, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:31Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:26:31Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:31Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'api error DependencyViolation: The vpc ''vpc-51c3a044ac757078e'' has dependencies and cannot be deleted.', status: 'True', type: ACK.Recoverable}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-51c3a044ac757078e
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: ElasticIPAddress
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"ElasticIPAddress\",\"metadata\":{\"name\":\"outbound\",\"namespace\":\"lab274544\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:25:56Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/ElasticIPAddress
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/ElasticIPAddress": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:25:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:25:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:allocationID: {}, f:conditions: {}, f:publicIP: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:25:58Z'}
      name: outbound
      namespace: lab274544
      resourceVersion: '3969'
      uid: 07f42d6a-57f5-4bb4-b650-5d06110556bf
    spec:
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      allocationID: eipalloc-242636c167505a395
      conditions:
        - {lastTransitionTime: '2026-12-31T15:25:58Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:25:58Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      publicIP: 127.101.107.201
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NetworkACL
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NetworkACL\",\"metadata\":{\"name\":\"filter\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"entries\":[{\"ruleNumber\":100,\"ruleAction\":\"allow\",\"protocol\":\"-1\",\"egress\":false,\"cidrBlock\":\"10.0.0.0/16\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:11Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NetworkACL
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:entries: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:11Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NetworkACL": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:isDefault: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:19Z'}
      name: filter
      namespace: lab274544
      resourceVersion: '4210'
      uid: 1b495f52-4147-4d45-863a-02a2d7753c40
    spec:
      entries:
        - {cidrBlock: 10.0.0.0/16, egress: false, protocol: '-1', ruleAction: allow, ruleNumber: 100}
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
        - {lastTransitionTime: '2026-12-31T15:26:12Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:19Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:19Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: acl-3a31ac347b5519531
      isDefault: false
      ownerID: '123456789012'
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"name\":\"web\",\"namespace\":\"lab274544\"},\"spec\":{\"name\":\"lab274544-web\",\"description\":\"Web\",\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"ingressRules\":[{\"ipProtocol\":\"tcp\",\"fromPort\":443,\"toPort\":443,\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}]}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:12Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:27Z'}
      name: web
      namespace: lab274544
      resourceVersion: '4337'
      uid: 872944ae-8980-4abd-8317-01683ee15594
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: lab274544-web
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-fea403f8ff0cef50e
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:24Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:27Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:27Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: sg-fea403f8ff0cef50e
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-b507fe5d5313a4ffd, toPort: 443}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"public\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:11Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:11Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:26Z'}
      name: public
      namespace: lab274544
      resourceVersion: '4302'
      uid: c87e924d-f7c6-4063-bd23-840e26b783f7
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-d0225c92f3239db7f
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:22Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:26Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:26Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-d0225c92f3239db7f
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"name\":\"internet\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:12Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/InternetGateway
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/InternetGateway": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachments: {}, f:conditions: {}, f:internetGatewayID: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:21Z'}
      name: internet
      namespace: lab274544
      resourceVersion: '4228'
      uid: 55e08a17-0caa-4cff-a319-d910e04f4dff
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
        - {state: available, vpcID: vpc-51c3a044ac757078e}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:12Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:21Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:21Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      internetGatewayID: igw-4769d6c556530f5e0
      ownerID: '123456789012'
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPCEndpoint
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPCEndpoint\",\"metadata\":{\"name\":\"to-s3\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"serviceName\":\"com.amazonaws.eu-west-1.s3\",\"vpcEndpointType\":\"Gateway\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:12Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPCEndpoint
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:serviceName: {}, f:tags: {}, f:vpcEndpointType: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPCEndpoint": {}}}, f:spec: {f:policyDocument: {}, f:privateDNSEnabled: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationTimestamp: {}, f:ownerID: {}, f:state: {}, f:vpcEndpointID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:24Z'}
      name: to-s3
      namespace: lab274544
      resourceVersion: '4279'
      uid: 220ebe46-376b-44f9-ba8a-8ed2ac367f0f
    spec:
      policyDocument: '{"Version": "2008-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}'
      privateDNSEnabled: true
      serviceName: com.amazonaws.eu-west-1.s3
      tags:
        - {key: team, value: shop}
      vpcEndpointType: Gateway
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:22Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:24Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:26:24Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:24Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationTimestamp: '2026-12-31T15:26:13Z'
      ownerID: '123456789012'
      state: available
      vpcEndpointID: vpce-386f50b9938374d8d
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NATGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NATGateway\",\"metadata\":{\"name\":\"nat\",\"namespace\":\"lab274544\"},\"spec\":{\"allocationRef\":{\"from\":{\"name\":\"outbound\"}},\"subnetRef\":{\"from\":{\"name\":\"public\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:26Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NATGateway
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocationRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:subnetRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:26Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NATGateway": {}}}, f:spec: {f:connectivityType: {}, f:vpcID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createTime: {}, f:natGatewayAddresses: {}, f:natGatewayID: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:28Z'}
      name: nat
      namespace: lab274544
      resourceVersion: '4359'
      uid: 89fd224c-0c27-44f4-8615-6263ae77dc13
    spec:
      allocationRef:
        from: {name: outbound}
      connectivityType: None
      subnetRef:
        from: {name: public}
      tags:
        - {key: team, value: shop}
      vpcID: vpc-51c3a044ac757078e
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:27Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:28Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:28Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createTime: '2026-12-31T15:26:27Z'
      natGatewayAddresses:
        - {allocationID: eipalloc-242636c167505a395, networkInterfaceID: eni-c6dba7f307194d94f, privateIP: 10.10.15.2, publicIP: 127.101.107.201}
      natGatewayID: nat-c725babb7e1b7d523
      state: available
      vpcID: vpc-51c3a044ac757078e
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: RouteTable
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"RouteTable\",\"metadata\":{\"name\":\"routes\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"routes\":[{\"destinationCIDRBlock\":\"0.0.0.0/0\",\"natGatewayRef\":{\"from\":{\"name\":\"nat\"}}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:27Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/RouteTable
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:routes: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/RouteTable": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:28Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:ownerID: {}, f:routeStatuses: {}, f:routeTableID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:26:35Z'}
      name: routes
      namespace: lab274544
      resourceVersion: '4410'
      uid: dd33e4f9-4d95-40d0-a26a-884daa6c5194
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
        - {lastTransitionTime: '2026-12-31T15:26:28Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:26:35Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:26:35Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      ownerID: '123456789012'
      routeStatuses:
        - {destinationCIDRBlock: 10.0.0.0/16, gatewayID: local, origin: CreateRouteTable, state: active}
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayID: nat-c725babb7e1b7d523, origin: CreateRoute, state: active}
      routeTableID: rtb-8b756d5c3c39c4935
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"private\",\"namespace\":\"lab274544\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"routeTableRefs\":[{\"from\":{\"name\":\"routes\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:26:35Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:26:35Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:routeTableRefs: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:26:35Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:26:49Z'}
      name: private
      namespace: lab274544
      resourceVersion: '4550'
      uid: 3c83f3a0-bf21-4a3b-8c5c-1dd7cdea4dba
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
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-4aa3b0864c17c3bac
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:26:42Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:26:49Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:26:49Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-4aa3b0864c17c3bac
