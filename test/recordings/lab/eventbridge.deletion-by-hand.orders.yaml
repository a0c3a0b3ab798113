truth:
  namespace: lab0a012d
  name: orders
  cause: deleted
time: '2026-12-31T17:39:11.281Z'
namespace:
  name: lab0a012d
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
    log: |
      {"level":"info","ts":"2026-12-31T16:29:05.938Z","logger":"ackrt","msg":"created new resource","kind":"EventBus","namespace":"lab0a012d","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:29:11.174Z","logger":"ackrt","msg":"created new resource","kind":"EventBus","namespace":"lab0a012d","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: eventbridge.services.k8s.aws/v1alpha1
    kind: EventBus
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eventbridge.services.k8s.aws/v1alpha1\",\"kind\":\"EventBus\",\"metadata\":{\"name\":\"orders\",\"namespace\":\"lab0a012d\"},\"spec\":{\"name\":\"lab0a012d-orders\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:29:05Z'
      finalizers:
        - finalizers.eventbridge.services.k8s.aws/EventBus
      generation: 1
      managedFields:
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eventbridge.services.k8s.aws/EventBus": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:29:05Z'}
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:29:05Z'}
        - {apiVersion: eventbridge.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:29:11Z'}
      name: orders
      namespace: lab0a012d
      resourceVersion: '8420'
      uid: 1c05b143-90eb-4cf5-91c3-328c90f6d11c
    spec:
      name: lab0a012d-orders
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:events:eu-west-1:123456789012:event-bus/lab0a012d-orders
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:29:11Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:29:11Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
