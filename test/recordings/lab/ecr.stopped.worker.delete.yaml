truth:
  namespace: lab84befb
  name: worker
  cause: stopped
  service: ecr
time: '2026-12-31T15:58:53.667Z'
namespace:
  name: lab84befb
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
    isStopped: true
    log: ''
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"name\":\"worker\",\"namespace\":\"lab84befb\"},\"spec\":{\"name\":\"lab84befb/worker\",\"imageTagMutability\":\"IMMUTABLE\",\"lifecyclePolicy\":\"{\\\"rules\\\":[{\\\"rulePriority\\\":1,\\\"selection\\\":{\\\"tagStatus\\\":\\\"any\\\",\\\"countType\\\":\\\"imageCountMoreThan\\\",\\\"countNumber\\\":30},\\\"action\\\":{\\\"type\\\":\\\"expire\\\"}}]}\",\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Sid\\\":\\\"Pull\\\",\\\"Principal\\\":{\\\"AWS\\\":\\\"arn:aws:iam::123456789012:root\\\"},\\\"Action\\\":\\\"ecr:BatchGetImage\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T15:48:50Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:48:53Z'
      finalizers:
        - finalizers.ecr.services.k8s.aws/Repository
      generation: 3
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:spec: {f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:registryID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:48:50Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:imageTagMutability: {}, f:lifecyclePolicy: {}, f:name: {}, f:policy: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:48:50Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:repositoryURI: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:48:51Z'}
      name: worker
      namespace: lab84befb
      resourceVersion: '4176'
      uid: fdfc171a-9c75-4920-9e2b-7c54bba98af6
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: false
      imageTagMutability: IMMUTABLE
      lifecyclePolicy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":30},"action":{"type":"expire"}}]}'
      name: lab84befb/worker
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Sid":"Pull","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"ecr:BatchGetImage"}]}'
      registryID: '123456789012'
    status:
      ackResourceMetadata:
        arn: arn:aws:ecr:eu-west-1:123456789012:repository/lab84befb/worker
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:48:51Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:48:51Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:48:51Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T15:48:50Z'
      repositoryURI: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/lab84befb/worker
