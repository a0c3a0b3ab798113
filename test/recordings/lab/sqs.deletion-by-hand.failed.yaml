truth:
  namespace: lab07a2e0
  name: failed
  cause: deleted
time: '2026-12-31T15:53:15.414Z'
namespace:
  name: lab07a2e0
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
      {"level":"info","ts":"2026-12-31T15:43:08.904Z","logger":"ackrt","msg":"created new resource","kind":"Queue","namespace":"lab07a2e0","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:43:09.731Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Queue","namespace":"lab07a2e0","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","SQSManagedSSEEnabled"]},"A":null,"B":"true"}]}
      {"level":"info","ts":"2026-12-31T15:43:10.064Z","logger":"ackrt","msg":"updated resource","kind":"Queue","namespace":"lab07a2e0","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:43:13.769Z","logger":"ackrt","msg":"created new resource","kind":"Queue","namespace":"lab07a2e0","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"failed\",\"namespace\":\"lab07a2e0\"},\"spec\":{\"queueName\":\"lab07a2e0-failed\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T15:43:08Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 2
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:43:08Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}, f:spec: {f:delaySeconds: {}, f:maximumMessageSize: {}, f:messageRetentionPeriod: {}, f:receiveMessageWaitTimeSeconds: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:43:09Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:queueURL: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:43:15Z'}
      name: failed
      namespace: lab07a2e0
      resourceVersion: '590'
      uid: b790b4f7-4ff3-4eb3-a657-2ede1a1c1ed9
    spec:
      delaySeconds: '0'
      maximumMessageSize: '1048576'
      messageRetentionPeriod: '345600'
      queueName: lab07a2e0-failed
      receiveMessageWaitTimeSeconds: '0'
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        arn: arn:aws:sqs:eu-west-1:123456789012:lab07a2e0-failed
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:43:15Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:43:15Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:43:15Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      queueURL: http://127.0.0.1:46233/123456789012/lab07a2e0-failed
