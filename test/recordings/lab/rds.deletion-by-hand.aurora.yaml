truth:
  namespace: laba191e2
  name: aurora
  cause: deleted
time: '2026-12-31T17:41:07.474Z'
namespace:
  name: laba191e2
controllers:
  - service: rds
    version: 1.9.3
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: DBCluster,DBClusterEndpoint,DBClusterParameterGroup,DBClusterSnapshot,DBInstance,DBParameterGroup,DBProxy,DBSnapshot,DBSubnetGroup,GlobalCluster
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
      {"level":"info","ts":"2026-12-31T16:31:03.888Z","logger":"ackrt","msg":"created new resource","kind":"DBClusterParameterGroup","namespace":"laba191e2","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:31:07.252Z","logger":"ackrt","msg":"created new resource","kind":"DBClusterParameterGroup","namespace":"laba191e2","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBClusterParameterGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBClusterParameterGroup\",\"metadata\":{\"name\":\"aurora\",\"namespace\":\"laba191e2\"},\"spec\":{\"name\":\"laba191e2-aurora\",\"description\":\"Reports\",\"family\":\"aurora-postgresql16\"}}\n"
      creationTimestamp: '2026-12-31T16:31:02Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBClusterParameterGroup
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBClusterParameterGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:31:02Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:family: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:02Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:07Z'}
      name: aurora
      namespace: laba191e2
      resourceVersion: '12148'
      uid: 27c0116b-adee-4413-af6b-0c85f8f0ecb2
    spec:
      description: Reports
      family: aurora-postgresql16
      name: laba191e2-aurora
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:cluster-pg:laba191e2-aurora
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:31:07Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:07Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
