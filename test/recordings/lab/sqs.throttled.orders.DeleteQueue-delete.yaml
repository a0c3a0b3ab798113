truth:
  namespace: lab040405
  name: orders
  cause: throttled
time: '2026-12-31T15:53:25.948Z'
namespace:
  name: lab040405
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
      {"level":"info","ts":"2026-12-31T15:43:13.786Z","logger":"ackrt","msg":"created new resource","kind":"Queue","namespace":"lab040405","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:43:16.217Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Queue","namespace":"lab040405","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","ContentBasedDeduplication"]},"A":null,"B":"false"},{"Path":{"Parts":["Spec","DeduplicationScope"]},"A":null,"B":"queue"},{"Path":{"Parts":["Spec","FIFOThroughputLimit"]},"A":null,"B":"perQueue"},{"Path":{"Parts":["Spec","SQSManagedSSEEnabled"]},"A":null,"B":"true"}]}
      {"level":"info","ts":"2026-12-31T15:43:16.394Z","logger":"ackrt","msg":"updated resource","kind":"Queue","namespace":"lab040405","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"error","ts":"2026-12-31T15:43:19.993Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"orders","namespace":"lab040405"},"namespace":"lab040405","name":"orders","reconcileID":"4f81d264-64c0-4094-b2f0-d97cd6ece78b","error":"operation error SQS: DeleteQueue, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 9d111dfd-593d-469d-9dd7-b12997e589ff, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:43:23.179Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"orders","namespace":"lab040405"},"namespace":"lab040405","name":"orders","reconcileID":"c12e2393-b93f-4687-a4b1-a065400785b7","error":"operation error SQS: DeleteQueue, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: df749a68-af8f-4b82-8a8b-7d48d011b8c5, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:43:25.929Z","msg":"Reconciler error","controller":"queue","controllerGroup":"sqs.services.k8s.aws","controllerKind":"Queue","Queue":{"name":"orders","namespace":"lab040405"},"namespace":"lab040405","name":"orders","reconcileID":"6ef0f53c-c1b6-4b51-b53b-422d8099f532","error":"operation error SQS: DeleteQueue, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: aace0776-c32f-41eb-a173-6abc4a3ac3cb, api error ThrottlingException: Rate exceeded"}
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"orders\",\"namespace\":\"lab040405\"},\"spec\":{\"queueName\":\"lab040405-orders.fifo\",\"fifoQueue\":\"true\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T15:43:12Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:43:17Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 4
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:fifoQueue: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:43:12Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}, f:spec: {f:contentBasedDeduplication: {}, f:deduplicationScope: {}, f:delaySeconds: {}, f:fifoThroughputLimit: {}, f:maximumMessageSize: {}, f:messageRetentionPeriod: {}, f:receiveMessageWaitTimeSeconds: {}, f:sqsManagedSSEEnabled: {}, f:tags: {.: {}, f:services.k8s.aws/controller-version: {}, f:services.k8s.aws/namespace: {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:43:19Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:queueURL: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:43:19Z'}
      name: orders
      namespace: lab040405
      resourceVersion: '675'
      uid: 8951c0ea-35fe-4243-a588-e288ebdb2378
    spec:
      contentBasedDeduplication: 'false'
      deduplicationScope: queue
      delaySeconds: '0'
      fifoQueue: 'true'
      fifoThroughputLimit: perQueue
      maximumMessageSize: '1048576'
      messageRetentionPeriod: '345600'
      queueName: lab040405-orders.fifo
      receiveMessageWaitTimeSeconds: '0'
      sqsManagedSSEEnabled: 'true'
      tags:
        services.k8s.aws/controller-version: sqs-unknown
        services.k8s.aws/namespace: lab040405
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        arn: arn:aws:sqs:eu-west-1:123456789012:lab040405-orders.fifo
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:43:17Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:43:17Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:43:17Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'api error ThrottlingException: Rate exceeded', status: 'True', type: ACK.Recoverable}
      queueURL: http://127.0.0.1:46233/123456789012/lab040405-orders.fifo
