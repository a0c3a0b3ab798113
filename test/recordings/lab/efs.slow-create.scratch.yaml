truth:
  namespace: labf3b265
  name: scratch
  cause: slow
time: '2026-12-31T17:37:47.190Z'
namespace:
  name: labf3b265
controllers:
  - service: efs
    version: 1.4.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true --enable-cross-namespace=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: AccessPoint,FileSystem,MountTarget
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
      {"level":"info","ts":"2026-12-31T17:27:45.279Z","logger":"ackrt","msg":"created new resource","kind":"FileSystem","namespace":"labf3b265","name":"scratch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:27:45.940Z","logger":"ackrt","msg":"desired resource state has changed","kind":"FileSystem","namespace":"labf3b265","name":"scratch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Policy"]},"A":"{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"elasticfilesystem:ClientMount\"}]}","B":null}]}
      {"level":"info","ts":"2026-12-31T17:27:46.611Z","logger":"ackrt","msg":"desired resource state has changed","kind":"FileSystem","namespace":"labf3b265","name":"scratch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Policy"]},"A":"{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"elasticfilesystem:ClientMount\"}]}","B":null}]}
      {"level":"info","ts":"2026-12-31T17:27:47.033Z","logger":"ackrt","msg":"desired resource state has changed","kind":"FileSystem","namespace":"labf3b265","name":"scratch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Policy"]},"A":"{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Action\":\"elasticfilesystem:ClientMount\"}]}","B":null}]}
objects:
  - apiVersion: efs.services.k8s.aws/v1alpha1
    kind: FileSystem
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"efs.services.k8s.aws/v1alpha1\",\"kind\":\"FileSystem\",\"metadata\":{\"name\":\"scratch\",\"namespace\":\"labf3b265\"},\"spec\":{\"encrypted\":false,\"performanceMode\":\"generalPurpose\",\"throughputMode\":\"bursting\",\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"AWS\\\":\\\"arn:aws:iam::123456789012:root\\\"},\\\"Action\\\":\\\"elasticfilesystem:ClientMount\\\"}]}\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:27:44Z'
      finalizers:
        - finalizers.efs.services.k8s.aws/FileSystem
      generation: 1
      managedFields:
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encrypted: {}, f:performanceMode: {}, f:policy: {}, f:tags: {}, f:throughputMode: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:27:44Z'}
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.efs.services.k8s.aws/FileSystem": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:27:45Z'}
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationTime: {}, f:fileSystemID: {}, f:lifeCycleState: {}, f:name: {}, f:numberOfMountTargets: {}, f:ownerID: {}, f:sizeInBytes: {.: {}, f:timestamp: {}, f:value: {}, f:valueInIA: {}, f:valueInStandard: {}}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:27:47Z'}
      name: scratch
      namespace: labf3b265
      resourceVersion: '4881'
      uid: 33230d4e-5dc1-4fb2-9c6e-8f3b9358a897
    spec:
      encrypted: false
      performanceMode: generalPurpose
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Action":"elasticfilesystem:ClientMount"}]}'
      tags:
        - {key: team, value: shop}
      throughputMode: bursting
    status:
      ackResourceMetadata:
        arn: arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-d6267b8f
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'filesystem in ''creating'' state, requeuing until filesystem is ''available''', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:27:47Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'filesystem in ''creating'' state, requeuing until filesystem is ''available''', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:27:47Z', message: 'filesystem in ''creating'' state, requeuing until filesystem is ''available''', reason: ACK.Recoverable, status: 'False', type: Ready}
      creationTime: '2026-12-31T17:27:45Z'
      fileSystemID: fs-d6267b8f
      lifeCycleState: creating
      name: ''
      numberOfMountTargets: 0
      ownerID: '123456789012'
      sizeInBytes:
        timestamp: '2026-12-31T17:27:46Z'
        value: 0
        valueInIA: 0
        valueInStandard: 0
