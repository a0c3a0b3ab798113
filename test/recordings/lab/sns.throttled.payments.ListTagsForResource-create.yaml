truth:
  namespace: labbc9a24
  name: payments
  cause: throttled
time: '2026-12-31T17:43:35.405Z'
namespace:
  name: labbc9a24
controllers:
  - service: sns
    version: 1.5.2
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: PlatformApplication,PlatformEndpoint,Subscription,Topic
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
      {"level":"error","ts":"2026-12-31T17:33:22.127Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"4cca9d53-db4f-4fe3-8ae9-5cf5df6047a2","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: c73b692f-f233-4374-b2e9-5ac7953a37a3, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:33:24.682Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"2b7be7b3-8aeb-4d1a-9047-7fec6552a52f","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 29cb24fa-08a6-46a8-b159-9fa2df3f9a50, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:33:27.722Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"d3db0d15-6d34-4c34-8a9d-5b732c79d514","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 75b63de0-4029-4212-ae16-171d5cf7390f, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:33:32.327Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"f4bada5e-b257-4599-be08-d34c77f2610d","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 1037dd61-61f9-4381-a828-8ac9e5828709, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:33:35.339Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"121bb136-6d84-4476-98d2-f21a95c39755","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 02d3e298-5f3f-459e-afb3-6f90a2959a71, api error Throttling: Rate exceeded"}
objects:
  - apiVersion: sns.services.k8s.aws/v1alpha1
    kind: Topic
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sns.services.k8s.aws/v1alpha1\",\"kind\":\"Topic\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"labbc9a24\"},\"spec\":{\"name\":\"labbc9a24-payments.fifo\",\"fifoTopic\":\"true\",\"displayName\":\"Pay\"}}\n"
      creationTimestamp: '2026-12-31T17:33:18Z'
      finalizers:
        - finalizers.sns.services.k8s.aws/Topic
      generation: 1
      managedFields:
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sns.services.k8s.aws/Topic": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:33:18Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:displayName: {}, f:fifoTopic: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:33:18Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:33:35Z'}
      name: payments
      namespace: labbc9a24
      resourceVersion: '15472'
      uid: 7f000a91-4e51-4a52-b36b-134e39740279
    spec:
      displayName: Pay
      fifoTopic: 'true'
      name: labbc9a24-payments.fifo
    status:
      ackResourceMetadata:
        arn: arn:aws:sns:eu-west-1:123456789012:labbc9a24-payments.fifo
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error Throttling: Rate exceeded', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:33:35Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 02d3e298-5f3f-459e-afb3-6f90a2959a71, api error Throttling: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:33:35Z', message: 'api error Throttling: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
