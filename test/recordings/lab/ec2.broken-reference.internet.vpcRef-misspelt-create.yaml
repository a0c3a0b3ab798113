truth:
  namespace: labb6e386
  name: internet
  cause: field
  paths:
    - vpcRef.from.name
time: '2026-12-31T15:56:15.320Z'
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
      {"level":"info","ts":"2026-12-31T15:46:12.265Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"labb6e386","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:46:15.002Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"f20d53c3-b749-4587-93d3-c1a82cedab34","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.039Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"3426d239-110d-4039-be21-86a0d5bfb3c8","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.076Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"31ee5a6d-6939-4030-b2cb-e3210485f1a1","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.130Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"23023214-bd4f-457f-8748-d376732fc8d3","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.195Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"4e74c86f-5ff2-481d-bd97-26702ed07e2b","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.232Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"a00611eb-cc2b-4eca-b9ee-03afc7507b4e","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
      {"level":"error","ts":"2026-12-31T15:46:15.246Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"labb6e386"},"namespace":"labb6e386","name":"internet","reconcileID":"6eb8975e-77e8-4c69-863a-8d1ef3f5be42","error":"vpcs.ec2.services.k8s.aws \"mai\" not found"}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"labb6e386\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:08Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:08Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:14Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:14Z'}
      name: main
      namespace: labb6e386
      resourceVersion: '1992'
      uid: 1ef06174-6b27-4002-a866-e376848de19c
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
        - {associationID: vpc-cidr-assoc-c5cefbab51f9fa1b3, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:14Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:46:14Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:14Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-8f92894e9bcf2f56f
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"name\":\"internet\",\"namespace\":\"labb6e386\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"mai\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:14Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:14Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:15Z'}
      name: internet
      namespace: labb6e386
      resourceVersion: '2002'
      uid: 88a91bb7-7a68-43eb-8d6f-df4ed0996dad
    spec:
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: mai}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:15Z', message: Reference resolution failed, reason: vpcs.ec2.services.k8s.aws "mai" not found, status: Unknown, type: ACK.ReferencesResolved}
