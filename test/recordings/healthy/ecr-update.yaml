time: '2026-12-31T15:59:46.541Z'
namespace:
  name: lab7a7297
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"info","ts":"2026-12-31T15:59:14.831Z","logger":"ackrt","msg":"created new resource","kind":"Repository","namespace":"lab7a7297","name":"worker","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:20.360Z","logger":"ackrt","msg":"created new resource","kind":"Repository","namespace":"lab7a7297","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:22.382Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Repository","namespace":"lab7a7297","name":"worker","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","LifecyclePolicy"]},"A":"{\"rules\":[{\"rulePriority\":1,\"selection\":{\"tagStatus\":\"any\",\"countType\":\"imageCountMoreThan\",\"countNumber\":30},\"action\":{\"type\":\"expire\"}}]}","B":null},{"Path":{"Parts":["Spec","Policy"]},"A":"{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Sid\":\"Pull\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"ecr:BatchGetImage\"}]}","B":null}]}
      {"level":"info","ts":"2026-12-31T15:59:22.933Z","logger":"ackrt","msg":"updated resource","kind":"Repository","namespace":"lab7a7297","name":"worker","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:59:41.706Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Repository","namespace":"lab7a7297","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","ImageScanningConfiguration","ScanOnPush"]},"A":false,"B":true}]}
      {"level":"info","ts":"2026-12-31T15:59:42.202Z","logger":"ackrt","msg":"updated resource","kind":"Repository","namespace":"lab7a7297","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
      {"level":"info","ts":"2026-12-31T15:59:45.566Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Repository","namespace":"lab7a7297","name":"worker","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","LifecyclePolicy"]},"A":"{\"rules\":[{\"rulePriority\":1,\"selection\":{\"tagStatus\":\"any\",\"countType\":\"imageCountMoreThan\",\"countNumber\":50},\"action\":{\"type\":\"expire\"}}]}","B":"{\"rules\":[{\"rulePriority\":1,\"selection\":{\"tagStatus\":\"any\",\"countType\":\"imageCountMoreThan\",\"countNumber\":30},\"action\":{\"type\":\"expire\"}}]}"}]}
      {"level":"info","ts":"2026-12-31T15:59:45.631Z","logger":"ackrt","msg":"updated resource","kind":"Repository","namespace":"lab7a7297","name":"worker","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
objects:
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      name: worker
      namespace: lab7a7297
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"annotations\":{},\"name\":\"worker\",\"namespace\":\"lab7a7297\"},\"spec\":{\"imageTagMutability\":\"IMMUTABLE\",\"lifecyclePolicy\":\"{\\\"rules\\\":[{\\\"rulePriority\\\":1,\\\"selection\\\":{\\\"tagStatus\\\":\\\"any\\\",\\\"countType\\\":\\\"imageCountMoreThan\\\",\\\"countNumber\\\":50},\\\"action\\\":{\\\"type\\\":\\\"expire\\\"}}]}\",\"name\":\"lab7a7297/worker\",\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Sid\\\":\\\"Pull\\\",\\\"Principal\\\":{\\\"AWS\\\":\\\"arn:aws:iam::123456789012:root\\\"},\\\"Action\\\":\\\"ecr:BatchGetImage\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ecr.services.k8s.aws/Repository
      generation: 3
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:spec: {f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:registryID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:14Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:imageTagMutability: {}, f:lifecyclePolicy: {}, f:name: {}, f:policy: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:37Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:repositoryURI: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:46Z'}
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: false
      imageTagMutability: IMMUTABLE
      lifecyclePolicy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":50},"action":{"type":"expire"}}]}'
      name: lab7a7297/worker
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Sid":"Pull","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"ecr:BatchGetImage"}]}'
      registryID: '123456789012'
    status:
      ackResourceMetadata:
        arn: arn:aws:ecr:eu-west-1:123456789012:repository/lab7a7297/worker
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:46Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:59:46Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:46Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T15:59:12Z'
      repositoryURI: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/lab7a7297/worker
  - apiVersion: ecr.services.k8s.aws/v1alpha1
    kind: Repository
    metadata:
      name: web
      namespace: lab7a7297
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ecr.services.k8s.aws/v1alpha1\",\"kind\":\"Repository\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"lab7a7297\"},\"spec\":{\"encryptionConfiguration\":{\"encryptionType\":\"AES256\"},\"imageScanningConfiguration\":{\"scanOnPush\":false},\"imageTagMutability\":\"IMMUTABLE\",\"name\":\"lab7a7297/web\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:52Z'
      finalizers:
        - finalizers.ecr.services.k8s.aws/Repository
      generation: 3
      managedFields:
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ecr.services.k8s.aws/Repository": {}}}, f:spec: {f:registryID: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:20Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encryptionConfiguration: {.: {}, f:encryptionType: {}}, f:imageScanningConfiguration: {.: {}, f:scanOnPush: {}}, f:imageTagMutability: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:36Z'}
        - {apiVersion: ecr.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:repositoryURI: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:43Z'}
    spec:
      encryptionConfiguration:
        encryptionType: AES256
      imageScanningConfiguration:
        scanOnPush: false
      imageTagMutability: IMMUTABLE
      name: lab7a7297/web
      registryID: '123456789012'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:ecr:eu-west-1:123456789012:repository/lab7a7297/web
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:43Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:59:43Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:43Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T15:59:16Z'
      repositoryURI: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/lab7a7297/web
