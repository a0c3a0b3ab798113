truth:
  namespace: lab78e190
  name: filter
  cause: field
  paths:
    - vpcRef.from.name
time: '2026-12-31T17:36:25.750Z'
namespace:
  name: lab78e190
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
      {"level":"info","ts":"2026-12-31T17:26:23.763Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab78e190","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T17:26:25.450Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab78e190"},"namespace":"lab78e190","name":"filter","reconcileID":"af666abf-e80a-47c7-928b-9306103f6747","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T17:26:25.573Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab78e190"},"namespace":"lab78e190","name":"filter","reconcileID":"148d6960-3603-412a-bf72-c5acd662f109","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T17:26:25.636Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab78e190"},"namespace":"lab78e190","name":"filter","reconcileID":"7c0e124b-01de-4c24-a2d9-57aa62a1231f","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T17:26:25.698Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab78e190"},"namespace":"lab78e190","name":"filter","reconcileID":"71e17731-c0ba-4fa3-86f5-7bb21f668784","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab78e190\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:26:20Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:26:20Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T17:26:25Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:26:25Z'}
      name: main
      namespace: lab78e190
      resourceVersion: '2055'
      uid: 6d1a5cc8-163a-46a8-aaa0-d5a2ef7743f7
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
        - {associationID: vpc-cidr-assoc-aec2082fc050430bc, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T17:26:25Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T17:26:25Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:26:25Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-e95cf8be3b8717a4c
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NetworkACL
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NetworkACL\",\"metadata\":{\"name\":\"filter\",\"namespace\":\"lab78e190\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"mai\"}},\"entries\":[{\"ruleNumber\":100,\"ruleAction\":\"allow\",\"protocol\":\"-1\",\"egress\":false,\"cidrBlock\":\"10.0.0.0/16\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:26:25Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:26:25Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:entries: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:26:25Z'}
      name: filter
      namespace: lab78e190
      resourceVersion: '2071'
      uid: e6b7f4e2-194c-42ca-a332-9342d89d49e0
    spec:
      entries:
        - {cidrBlock: 10.0.0.0/16, egress: false, protocol: '-1', ruleAction: allow, ruleNumber: 100}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: mai}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T17:26:25Z', message: Reference resolution failed, reason: vpcs.ec2.services.k8s.aws "mai" not found, status: Unknown, type: ACK.ReferencesResolved}
