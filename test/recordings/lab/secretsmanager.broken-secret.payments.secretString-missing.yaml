truth:
  namespace: labe8f852
  name: payments
  cause: field
  paths:
    - secretString
time: '2026-12-31T17:42:51.888Z'
namespace:
  name: labe8f852
controllers:
  - service: secretsmanager
    version: 1.3.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Secret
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
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"labe8f852\"},\"spec\":{\"name\":\"labe8f852/payments\",\"description\":\"Payments\",\"secretString\":{\"namespace\":\"labe8f852\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:32:51Z'
      finalizers:
        - finalizers.secretsmanager.services.k8s.aws/Secret
      generation: 1
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.secretsmanager.services.k8s.aws/Secret": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:32:51Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:51Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:32:51Z'}
      name: payments
      namespace: labe8f852
      resourceVersion: '14491'
      uid: 48f936b6-ef01-49f1-85f4-19ba45445f0d
    spec:
      description: Payments
      name: labe8f852/payments
      secretString:
        key: value
        name: token
        namespace: labe8f852
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: kubernetes secret not found, status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:32:51Z', message: Unable to determine if desired resource state matches latest observed state, reason: kubernetes secret not found, status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:51Z', message: kubernetes secret not found, reason: ACK.Recoverable, status: 'False', type: Ready}
