truth:
  namespace: lab6fc76f
  name: aurora
  cause: field
  paths:
    - family
  effect: never sent
time: '2026-12-31T17:40:36.740Z'
namespace:
  name: lab6fc76f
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
      {"level":"info","ts":"2026-12-31T16:30:35.089Z","logger":"ackrt","msg":"created new resource","kind":"DBClusterParameterGroup","namespace":"lab6fc76f","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:30:36.697Z","logger":"ackrt","msg":"desired resource state has changed","kind":"DBClusterParameterGroup","namespace":"lab6fc76f","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Family"]},"A":"aurora-postgresql17","B":"aurora-postgresql16"}]}
      {"level":"info","ts":"2026-12-31T17:30:36.697Z","logger":"ackrt","msg":"updated resource","kind":"DBClusterParameterGroup","namespace":"lab6fc76f","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBClusterParameterGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBClusterParameterGroup\",\"metadata\":{\"name\":\"aurora\",\"namespace\":\"lab6fc76f\"},\"spec\":{\"name\":\"lab6fc76f-aurora\",\"description\":\"Reports\",\"family\":\"aurora-postgresql17\"}}\n"
      creationTimestamp: '2026-12-31T16:30:34Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBClusterParameterGroup
      generation: 2
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBClusterParameterGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:30:34Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:30:35Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:family: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:36Z'}
      name: aurora
      namespace: lab6fc76f
      resourceVersion: '10817'
      uid: a7fb7ac0-d670-4f08-a135-5c378fd53dbc
    spec:
      description: Reports
      family: aurora-postgresql17
      name: lab6fc76f-aurora
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:cluster-pg:lab6fc76f-aurora
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:30:35Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:30:35Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
