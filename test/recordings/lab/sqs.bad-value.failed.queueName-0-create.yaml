truth:
  namespace: laba82dfc
  name: failed
  cause: field
  paths:
    - queueName
time: '2026-12-31T17:44:25.281Z'
namespace:
  name: laba82dfc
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
    log: ''
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"failed\",\"namespace\":\"laba82dfc\"},\"spec\":{\"queueName\":\"laba82dfc.failed jobs\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T17:34:25Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 1
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:34:25Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:34:25Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:34:25Z'}
      name: failed
      namespace: laba82dfc
      resourceVersion: '15757'
      uid: 6b0077b3-9800-4a77-88f8-b7cb21eaf96a
    spec:
      queueName: laba82dfc.failed jobs
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:34:25Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:34:25Z', message: 'api error InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length', reason: ACK.Terminal, status: 'False', type: Ready}
