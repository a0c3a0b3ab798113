truth:
  namespace: labb6e386
  name: internet
  cause: field
  paths:
    - vpcRef.from.name
time: '2026-12-31T16:36:02.542Z'
namespace:
  name: labb6e386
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
      {"level":"info","ts":"2026-12-31T16:25:55.029Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"labb6e386","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:26:01.914Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"ce9d5a31-602f-496c-9593-6666e675e49c","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T16:26:01.969Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"1c5abe98-ab06-40bc-a591-b224a81a9d5f","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T16:26:02.122Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"dcdf68ee-c85e-4d9c-bddd-b33b7b1dc092","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T16:26:02.217Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"b40537fa-f2ae-4e09-b4ba-86bcd255815e","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T16:26:02.401Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"897e960c-1369-44d2-9df0-dd217fb999a7","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T16:26:02.518Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"e3a3cc2d-7051-4bef-b6ce-ff8cd466bd73","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"labb6e386\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:25:42Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:25:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:26:01Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:26:01Z'}
      name: main
      namespace: labb6e386
      resourceVersion: '3989'
      uid: 9590fa69-6786-49aa-a219-c77d5444b15c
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
        - {associationID: vpc-cidr-assoc-83a72317aa50861a7, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:26:01Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:26:01Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:26:01Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-00053482d810cb73a
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"name\":\"internet\",\"namespace\":\"labb6e386\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"mai\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:26:01Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:26:01Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:26:02Z'}
      name: internet
      namespace: labb6e386
      resourceVersion: '4005'
      uid: 9fdbb558-003f-4db3-abc4-390d7d2120b9
    spec:
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: mai}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:26:02Z', message: Reference resolution failed, reason: vpcs.ec2.services.k8s.aws "mai" not found, status: Unknown, type: ACK.ReferencesResolved}
