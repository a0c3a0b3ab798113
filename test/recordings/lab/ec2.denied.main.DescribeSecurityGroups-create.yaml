truth:
  namespace: lab98b816
  name: main
  cause: denied
  action: ec2:DescribeSecurityGroups
  operation: DescribeSecurityGroups
  wording: bare
time: '2026-12-31T15:56:28.730Z'
namespace:
  name: lab98b816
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
      {"level":"error","ts":"2026-12-31T15:46:24.892Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab98b816"},"namespace":"lab98b816","name":"main","reconcileID":"8518989b-727b-4d7e-9cb4-d4e53831abee","error":"operation error EC2: DescribeSecurityGroups, https response error StatusCode: 403, RequestID: 0f55f49d-3384-4bc3-bfc4-1cef7a871faf, api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x"}
      {"level":"error","ts":"2026-12-31T15:46:26.391Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab98b816"},"namespace":"lab98b816","name":"main","reconcileID":"8bafc9f6-38f4-494a-8786-e7f3591f95f7","error":"operation error EC2: DescribeSecurityGroups, https response error StatusCode: 403, RequestID: 5d65265e-ea7b-413e-bbd4-1e3f339b4f06, api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x"}
      {"level":"error","ts":"2026-12-31T15:46:28.675Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"main","namespace":"lab98b816"},"namespace":"lab98b816","name":"main","reconcileID":"52669a82-42b4-4a69-99b0-a1d0d9fe03d2","error":"operation error EC2: DescribeSecurityGroups, https response error StatusCode: 403, RequestID: 25f0dcf9-5031-4edd-8d77-88defc82eb4e, api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x"}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab98b816\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:23Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:28Z'}
      name: main
      namespace: lab98b816
      resourceVersion: '2384'
      uid: 0fa01fb2-8505-49e9-aba9-10b2a9701141
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableDNSHostnames: true
      enableDNSSupport: true
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:46:28Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error EC2: DescribeSecurityGroups, https response error StatusCode: 403, RequestID: 25f0dcf9-5031-4edd-8d77-88defc82eb4e, api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:28Z', message: 'api error UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: YXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8xYXJuOmF3czpzdHM6OjEyMzQ1Njc4OTAxMjphc3N1bWVkLXJvbGUvYWNrLWVjMi8x', reason: ACK.Recoverable, status: 'False', type: Ready}
