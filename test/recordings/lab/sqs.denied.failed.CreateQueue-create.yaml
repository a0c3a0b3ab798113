truth:
  namespace: labc0866a
  name: failed
  cause: denied
  action: sqs:CreateQueue
  operation: CreateQueue
  wording: explicit-endpoint
time: '2026-12-31T17:44:30.017Z'
namespace:
  name: labc0866a
controllers:
  - service: sqs
    version: 1.5.2
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Queue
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
      {"level":"error","ts":"2026-12-31T17:34:29.677Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"failed","namespace":"labc0866a"},"namespace":"labc0866a","name":"failed","reconcileID":"a977c606-0580-40a2-a8e5-274ba3b08858","error":"operation error SQS: CreateQueue, https response error StatusCode: 400, RequestID: 1e893672-3480-4e7f-8bb4-29132a89bf44, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy"}
      {"level":"error","ts":"2026-12-31T17:34:29.878Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"failed","namespace":"labc0866a"},"namespace":"labc0866a","name":"failed","reconcileID":"2e4464e4-fe7e-419d-88be-fffa1f5e0f75","error":"operation error SQS: CreateQueue, https response error StatusCode: 400, RequestID: bd01a076-6bd4-4ab2-bd96-7fcde99fc7ba, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy"}
      {"level":"error","ts":"2026-12-31T17:34:29.948Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"failed","namespace":"labc0866a"},"namespace":"labc0866a","name":"failed","reconcileID":"5ee18004-1a09-4f07-b8cb-08d133661be8","error":"operation error SQS: CreateQueue, https response error StatusCode: 400, RequestID: ba3b69c9-e53e-4c29-9c1d-0e1734db4e2b, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy"}
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"failed\",\"namespace\":\"labc0866a\"},\"spec\":{\"queueName\":\"labc0866a-failed\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T17:34:29Z'
      generation: 1
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:34:29Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:34:29Z'}
      name: failed
      namespace: labc0866a
      resourceVersion: '16053'
      uid: 4a27a520-35c8-4f00-a26f-3fe7a7778600
    spec:
      queueName: labc0866a-failed
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:34:29Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error SQS: CreateQueue, https response error StatusCode: 400, RequestID: ba3b69c9-e53e-4c29-9c1d-0e1734db4e2b, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:34:29Z', message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-sqs/1 is not authorized to perform: sqs:CreateQueue on resource: arn:aws:sqs:eu-west-1:123456789012:queue/labc0866a-failed with an explicit deny in a VPC endpoint policy', reason: ACK.Recoverable, status: 'False', type: Ready}
