truth:
  namespace: labd5b75e
  name: shared
  cause: stopped
  service: efs
time: '2026-12-31T17:37:57.643Z'
namespace:
  name: labd5b75e
controllers:
  - service: efs
    version: 1.4.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true --enable-cross-namespace=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: AccessPoint,FileSystem,MountTarget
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
  - apiVersion: efs.services.k8s.aws/v1alpha1
    kind: FileSystem
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"efs.services.k8s.aws/v1alpha1\",\"kind\":\"FileSystem\",\"metadata\":{\"name\":\"shared\",\"namespace\":\"labd5b75e\"},\"spec\":{\"encrypted\":true,\"performanceMode\":\"generalPurpose\",\"throughputMode\":\"bursting\",\"lifecyclePolicies\":[{\"transitionToIA\":\"AFTER_30_DAYS\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:27:57Z'
      generation: 1
      managedFields:
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:encrypted: {}, f:lifecyclePolicies: {}, f:performanceMode: {}, f:tags: {}, f:throughputMode: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:27:57Z'}
      name: shared
      namespace: labd5b75e
      resourceVersion: '4957'
      uid: 21db3478-75b9-4ff5-a2cb-133ae4719c4e
    spec:
      encrypted: true
      lifecyclePolicies:
        - {transitionToIA: AFTER_30_DAYS}
      performanceMode: generalPurpose
      tags:
        - {key: team, value: shop}
      throughputMode: bursting
