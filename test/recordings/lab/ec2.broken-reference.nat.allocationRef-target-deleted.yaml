truth:
  namespace: lab203482
  name: nat
  cause: field
  paths:
    - allocationRef
  others:
    - outbound
time: '2026-12-31T15:56:26.474Z'
namespace:
  name: lab203482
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
      {"level":"info","ts":"2026-12-31T15:46:10.051Z","logger":"ackrt","msg":"created new resource","kind":"ElasticIPAddress","namespace":"lab203482","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:13.303Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab203482","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:18.118Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab203482","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:46:18.813Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab203482","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:19.681Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab203482","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:46:20.091Z","logger":"ackrt","msg":"created new resource","kind":"NATGateway","namespace":"lab203482","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:20.817Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab203482","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:25.155Z","logger":"ackrt","msg":"deleted resource","kind":"ElasticIPAddress","namespace":"lab203482","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","generation":2}
      {"level":"error","ts":"2026-12-31T15:46:25.931Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab203482"},"namespace":"lab203482","name":"nat","reconcileID":"be7e8b13-3f0b-478d-81a4-e19769161d32","error":"elasticipaddresses.ec2.services.k8s.aws \"outbound\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:25.993Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab203482"},"namespace":"lab203482","name":"nat","reconcileID":"9fea6184-f966-460f-9182-152de9f09e91","error":"elasticipaddresses.ec2.services.k8s.aws \"outbound\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:26.176Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab203482"},"namespace":"lab203482","name":"nat","reconcileID":"07758ca5-0171-4499-af5e-8dc4ae928987","error":"elasticipaddresses.ec2.services.k8s.aws \"outbound\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:26.371Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab203482"},"namespace":"lab203482","name":"nat","reconcileID":"28bdcf14-56ed-4b59-94cf-1a1de8ffdcfe","error":"elasticipaddresses.ec2.services.k8s.aws \"outbound\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:26.472Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab203482"},"namespace":"lab203482","name":"nat","reconcileID":"e9862f2c-bc17-4e92-bfed-de8c6e254077","error":"elasticipaddresses.ec2.services.k8s.aws \"outbound\" not found"}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab203482\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:09Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:09Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:21Z'}
      name: main
      namespace: lab203482
      resourceVersion: '2165'
      uid: 29644ab6-6259-4bb9-a12e-2e1c973d17bb
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableDNSHostnames: true
      enableDNSSupport: true
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-b9efc91ac85a47463, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:21Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:46:21Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:21Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-baaff34c17504f42f
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"public\",\"namespace\":\"lab203482\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:16Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:20Z'}
      name: public
      namespace: lab203482
      resourceVersion: '2151'
      uid: c6ed90df-d347-4f15-a4a4-9910843e4519
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-df1004b8cdc7172d7
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:18Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:20Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:20Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-df1004b8cdc7172d7
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NATGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NATGateway\",\"metadata\":{\"name\":\"nat\",\"namespace\":\"lab203482\"},\"spec\":{\"allocationRef\":{\"from\":{\"name\":\"outbound\"}},\"subnetRef\":{\"from\":{\"name\":\"public\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:19Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NATGateway
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocationRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:subnetRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:19Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NATGateway": {}}}, f:spec: {f:connectivityType: {}, f:vpcID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:20Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createTime: {}, f:natGatewayAddresses: {}, f:natGatewayID: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:26Z'}
      name: nat
      namespace: lab203482
      resourceVersion: '2332'
      uid: f080ed00-74fb-4f84-888e-51ee0cd89c66
    spec:
      allocationRef:
        from: {name: outbound}
      connectivityType: None
      subnetRef:
        from: {name: public}
      tags:
        - {key: team, value: shop}
      vpcID: vpc-baaff34c17504f42f
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:26Z', message: Reference resolution failed, reason: elasticipaddresses.ec2.services.k8s.aws "outbound" not found, status: Unknown, type: ACK.ReferencesResolved}
      createTime: '2026-12-31T15:46:19Z'
      natGatewayAddresses:
        - {allocationID: eipalloc-29a65faa1a51a9831, networkInterfaceID: eni-013a48b07c3e73242, privateIP: 10.51.149.136, publicIP: 127.16.155.105}
      natGatewayID: nat-28eac63d183cde02a
      state: available
      vpcID: vpc-baaff34c17504f42f
