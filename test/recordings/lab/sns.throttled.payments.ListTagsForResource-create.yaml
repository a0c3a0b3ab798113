truth:
  namespace: labbc9a24
  name: payments
  cause: throttled
time: '2026-12-31T16:35:24.449Z'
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
      {"level":"error","ts":"2026-12-31T16:25:01.367Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"ce4d0295-d1f8-4fb1-87ec-51459f0bba68","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: d35d066d-26af-49c3-85c6-43e6947baca8, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:25:08.587Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"3b6e8e66-9975-4c58-b95c-5fb281627469","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 8d249da7-7aaa-4fee-9a57-d248c5ac1ca7, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:25:14.503Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"b0f77b82-5bf9-4f63-bdd3-ca847c1e0a3c","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 0a57d02f-f4ee-4638-9615-c2c6a032b27f, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:25:19.817Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"3bcebb23-242f-4066-b6ad-43f47ee5cabf","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 383e1562-dbfc-4eb8-8933-8eb05cda35c6, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:25:24.218Z","msg":"Reconciler error","controller":"topic","controllerGroup":"sns.services.k8s.aws","controllerKind":"Topic","Topic":{"name":"payments","namespace":"labbc9a24"},"namespace":"labbc9a24","name":"payments","reconcileID":"9bb6f1b1-8794-4711-812c-72442c2959a6","error":"operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: d1bba177-20e6-4d98-bfda-96befedcc0a1, api error Throttling: Rate exceeded"}
objects:
  - apiVersion: sns.services.k8s.aws/v1alpha1
    kind: Topic
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sns.services.k8s.aws/v1alpha1\",\"kind\":\"Topic\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"labbc9a24\"},\"spec\":{\"name\":\"labbc9a24-payments.fifo\",\"fifoTopic\":\"true\",\"displayName\":\"Pay\"}}\n"
      creationTimestamp: '2026-12-31T16:24:48Z'
      finalizers:
        - finalizers.sns.services.k8s.aws/Topic
      generation: 1
      managedFields:
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sns.services.k8s.aws/Topic": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:24:48Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:displayName: {}, f:fifoTopic: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:24:48Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:25:24Z'}
      name: payments
      namespace: labbc9a24
      resourceVersion: '2669'
      uid: 989e9c2e-52de-454e-85e7-faa593ef995b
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
        - {lastTransitionTime: '2026-12-31T16:25:24Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error SNS: ListTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: d1bba177-20e6-4d98-bfda-96befedcc0a1, api error Throttling: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:25:24Z', message: 'api error Throttling: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
