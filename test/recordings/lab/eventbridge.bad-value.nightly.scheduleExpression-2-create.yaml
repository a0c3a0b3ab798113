truth:
  namespace: lab9d9cff
  name: nightly
  cause: field
  paths:
    - scheduleExpression
time: '2026-12-31T17:38:58.359Z'
namespace:
  name: lab9d9cff
controllers:
  - service: eventbridge
    version: 1.5.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true --enable-cross-namespace=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Archive,Endpoint,EventBus,Rule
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
  - apiVersion: eventbridge.services.k8s.aws/v1alpha1
    kind: Rule
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eventbridge.services.k8s.aws/v1alpha1\",\"kind\":\"Rule\",\"metadata\":{\"name\":\"nightly\",\"namespace\":\"lab9d9cff\"},\"spec\":{\"name\":\"lab9d9cff-nightly\",\"state\":\"ENABLED\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:28:58Z'
      finalizers:
        - finalizers.eventbridge.services.k8s.aws/Rule
      generation: 1
      managedFields:
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eventbridge.services.k8s.aws/Rule": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:28:58Z'}
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:28:58Z'}
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:name: {}, f:state: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:28:58Z'}
      name: nightly
      namespace: lab9d9cff
      resourceVersion: '7988'
      uid: bb4aa69c-3303-4848-a93e-e5c005cd2f4d
    spec:
      name: lab9d9cff-nightly
      state: ENABLED
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'invalid Spec: "spec": at least one of "spec.eventPattern" or "spec.scheduleExpression" must be specified', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:28:58Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:28:58Z', message: 'invalid Spec: "spec": at least one of "spec.eventPattern" or "spec.scheduleExpression" must be specified', reason: ACK.Terminal, status: 'False', type: Ready}
