truth:
  namespace: lab6d4b90
  name: failed
  cause: stopped
  service: sqs
time: '2026-12-31T16:38:24.226Z'
namespace:
  name: lab6d4b90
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
    isStopped: true
    log: ''
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"failed\",\"namespace\":\"lab6d4b90\"},\"spec\":{\"queueName\":\"lab6d4b90-failed\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T15:28:21Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:28:24Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 3
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}, f:spec: {f:delaySeconds: {}, f:maximumMessageSize: {}, f:messageRetentionPeriod: {}, f:receiveMessageWaitTimeSeconds: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:28:21Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:28:21Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:queueURL: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:28:22Z'}
      name: failed
      namespace: lab6d4b90
      resourceVersion: '5399'
      uid: 3501ac17-bc34-42dd-8e8d-f1ce84cee0d4
    spec:
      delaySeconds: '0'
      maximumMessageSize: '1048576'
      messageRetentionPeriod: '345600'
      queueName: lab6d4b90-failed
      receiveMessageWaitTimeSeconds: '0'
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        arn: arn:aws:sqs:eu-west-1:123456789012:lab6d4b90-failed
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:28:22Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:28:22Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:28:22Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      queueURL: http://127.0.0.1:46391/123456789012/lab6d4b90-failed
