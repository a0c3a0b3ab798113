truth:
  namespace: lab1f1910
  name: web
  cause: denied
  action: ecr:GetRepositoryPolicy
  operation: GetRepositoryPolicy
  wording: explicit-endpoint
time: '2026-12-31T15:58:26.430Z'
namespace:
  name: lab1f1910
controllers:
  - service: ecr
    version: 1.6.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: PullThroughCacheRule,Repository,RepositoryCreationTemplate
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
      {"level":"info","ts":"2026-12-31T15:48:19.718Z","logger":"ackrt","msg":"created new resource","kind":"Repository","namespace":"lab1f1910","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:48:24.587Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"lab1f1910"},"namespace":"lab1f1910","name":"web","reconcileID":"d7c09d00-091f-45fa-a633-0195a1d6f503","error":"operation error ECR: GetRepositoryPolicy, https response error StatusCode: 400, RequestID: b025f693-f603-43a0-b505-3bbd9e9040b0, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-ecr/1 is not authorized to perform: ecr:GetRepositoryPolicy on resource: arn:aws:ecr:eu-west-1:123456789012:repository/lab1f1910-web with an explicit deny in a VPC endpoint policy"}
      {"level":"error","ts":"2026-12-31T15:48:25.781Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"lab1f1910"},"namespace":"lab1f1910","name":"web","reconcileID":"52b7da8e-4e62-4083-82e2-7bae0f565895","error":"operation error ECR: GetRepositoryPolicy, https response error StatusCode: 400, RequestID: c58ee327-7da5-4ecf-af71-9abdfdaaff40, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-ecr/1 is not authorized to perform: ecr:GetRepositoryPolicy on resource: arn:aws:ecr:eu-west-1:123456789012:repository/lab1f1910-web with an explicit deny in a VPC endpoint policy"}
      {"level":"error","ts":"2026-12-31T15:48:26.252Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"web","namespace":"lab1f1910"},"namespace":"lab1f1910","name":"web","reconcileID":"43d4916b-f6fc-4cbb-97b4-1ba30b06cc32","error":"operation error ECR: GetRepositoryPolicy, https response error StatusCode: 400, RequestID: 62c07962-5f8a-4aca-b432-a706857fc6f9, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-ecr/1 is not authorized to perform: ecr:GetRepositoryPolicy on resource: arn:aws:ecr:eu-west-1:123456789012:repository/lab1f1910-web with an explicit deny in a VPC endpoint policy"}
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"name\":\"web\",\"namespace\":\"lab1f1910\"},\"spec\":{\"name\":\"lab1f1910/web\",\"imageTagMutability\":\"IMMUTABLE\",\"imageScanningConfiguration\":{\"scanOnPush\":true},\"encryptionConfiguration\":{\"encryptionType\":\"AES256\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:48:17Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:48:23Z'
      finalizers:
        - finalizers.ecr.services.k8s.aws/Repository
      generation: 3
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:imageTagMutability: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:48:17Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:spec: {f:registryID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:48:19Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:repositoryURI: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:48:23Z'}
      name: web
      namespace: lab1f1910
      resourceVersion: '3935'
      uid: 965267a6-ac27-48fa-84fb-a4bb110e4fb3
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: true
      imageTagMutability: IMMUTABLE
      name: lab1f1910/web
      registryID: '123456789012'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:ecr:eu-west-1:123456789012:repository/lab1f1910/web
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:48:23Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:48:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:48:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T15:48:18Z'
      repositoryURI: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/lab1f1910/web
