truth:
  namespace: labe33653
  name: logs
  cause: field
  paths:
    - createBucketConfiguration.locationConstraint
time: '2026-12-31T17:42:17.776Z'
namespace:
  name: labe33653
controllers:
  - service: s3
    version: 1.6.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Bucket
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
  - apiVersion: s3.services.k8s.aws/v1alpha1
    kind: Bucket
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"s3.services.k8s.aws/v1alpha1\",\"kind\":\"Bucket\",\"metadata\":{\"name\":\"logs\",\"namespace\":\"labe33653\"},\"spec\":{\"name\":\"labe33653-logs\",\"versioning\":{\"status\":\"Enabled\"},\"tagging\":{\"tagSet\":[{\"key\":\"team\",\"value\":\"shop\"}]},\"lifecycle\":{\"rules\":[{\"id\":\"old\",\"status\":\"Enabled\",\"filter\":{\"prefix\":\"web/\"},\"expiration\":{\"days\":30}}]},\"createBucketConfiguration\":{\"locationConstraint\":\"us-east-1\"}}}\n"
      creationTimestamp: '2026-12-31T17:32:17Z'
      finalizers:
        - finalizers.s3.services.k8s.aws/Bucket
      generation: 1
      managedFields:
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.s3.services.k8s.aws/Bucket": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:32:17Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:17Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:createBucketConfiguration: {.: {}, f:locationConstraint: {}}, f:lifecycle: {.: {}, f:rules: {}}, f:name: {}, f:tagging: {.: {}, f:tagSet: {}}, f:versioning: {.: {}, f:status: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:32:17Z'}
      name: logs
      namespace: labe33653
      resourceVersion: '13900'
      uid: d8073575-225a-4842-b3cb-eaae6adeb823
    spec:
      createBucketConfiguration:
        locationConstraint: us-east-1
      lifecycle:
        rules: [{expiration: {days: 30}, filter: {prefix: web/}, id: old, status: Enabled}]
      name: labe33653-logs
      tagging:
        tagSet: [{key: team, value: shop}]
      versioning:
        status: Enabled
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error IllegalLocationConstraintException: The us-east-1 location constraint is incompatible for the region specific endpoint this request was sent to.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:32:17Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:17Z', message: 'api error IllegalLocationConstraintException: The us-east-1 location constraint is incompatible for the region specific endpoint this request was sent to.', reason: ACK.Terminal, status: 'False', type: Ready}
