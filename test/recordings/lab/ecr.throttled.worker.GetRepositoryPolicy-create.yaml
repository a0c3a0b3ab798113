truth:
  namespace: labb70330
  name: worker
  cause: throttled
time: '2026-12-31T15:58:38.033Z'
namespace:
  name: labb70330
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
      {"level":"error","ts":"2026-12-31T15:48:24.086Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"worker","namespace":"labb70330"},"namespace":"labb70330","name":"worker","reconcileID":"d9d7023a-6fac-4f1e-b8d8-eb04e64e88a9","error":"operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 2e957011-793d-41da-a572-2e47d9a00cbf, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:48:28.189Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"worker","namespace":"labb70330"},"namespace":"labb70330","name":"worker","reconcileID":"128dba21-8e94-4836-8410-72504ad1f06a","error":"operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: a1004cbe-3a01-4f54-8110-02d496919af0, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:48:31.249Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"worker","namespace":"labb70330"},"namespace":"labb70330","name":"worker","reconcileID":"d9c1b19e-d65b-4fdd-a3a7-98d5f0a9845b","error":"operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 0681e71b-026a-48fc-8822-743807e1e64b, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:48:34.561Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"worker","namespace":"labb70330"},"namespace":"labb70330","name":"worker","reconcileID":"f8d1c759-b9c0-4dbb-ae2e-639838d0d201","error":"operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: f5aae3e3-9206-463f-9a0d-a5ab16e52105, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:48:37.978Z","msg":"Reconciler error","controller":"repository","controllerGroup":"ecr.services.k8s.aws","controllerKind":"Repository","Repository":{"name":"worker","namespace":"labb70330"},"namespace":"labb70330","name":"worker","reconcileID":"b2cc27d9-f25b-4280-9377-9c426eeeef96","error":"operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 52fa555b-6c28-4bad-bc3c-db13d329d693, api error ThrottlingException: Rate exceeded"}
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"name\":\"worker\",\"namespace\":\"labb70330\"},\"spec\":{\"name\":\"labb70330/worker\",\"imageTagMutability\":\"IMMUTABLE\",\"lifecyclePolicy\":\"{\\\"rules\\\":[{\\\"rulePriority\\\":1,\\\"selection\\\":{\\\"tagStatus\\\":\\\"any\\\",\\\"countType\\\":\\\"imageCountMoreThan\\\",\\\"countNumber\\\":30},\\\"action\\\":{\\\"type\\\":\\\"expire\\\"}}]}\",\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Sid\\\":\\\"Pull\\\",\\\"Principal\\\":{\\\"AWS\\\":\\\"arn:aws:iam::123456789012:root\\\"},\\\"Action\\\":\\\"ecr:BatchGetImage\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T15:48:18Z'
      finalizers:
        - finalizers.ecr.services.k8s.aws/Repository
      generation: 1
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:imageTagMutability: {}, f:lifecyclePolicy: {}, f:name: {}, f:policy: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:48:18Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:48:19Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:repositoryURI: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:48:37Z'}
      name: worker
      namespace: labb70330
      resourceVersion: '4074'
      uid: e6e9f8b4-f274-4ab0-93c2-22059041dbdb
    spec:
      imageTagMutability: IMMUTABLE
      lifecyclePolicy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":30},"action":{"type":"expire"}}]}'
      name: labb70330/worker
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Sid":"Pull","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"ecr:BatchGetImage"}]}'
    status:
      ackResourceMetadata:
        arn: arn:aws:ecr:eu-west-1:123456789012:repository/labb70330/worker
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error ThrottlingException: Rate exceeded', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:48:37Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error ECR: GetRepositoryPolicy, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 52fa555b-6c28-4bad-bc3c-db13d329d693, api error ThrottlingException: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:48:37Z', message: 'api error ThrottlingException: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
      createdAt: '2026-12-31T15:48:19Z'
      repositoryURI: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/labb70330/worker
