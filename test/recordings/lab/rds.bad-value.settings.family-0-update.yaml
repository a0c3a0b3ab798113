truth:
  namespace: lab3fddb9
  name: settings
  cause: field
  paths:
    - family
  effect: never sent
time: '2026-12-31T16:29:57.689Z'
namespace:
  name: lab3fddb9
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
      {"level":"info","ts":"2026-12-31T15:19:54.575Z","logger":"ackrt","msg":"created new resource","kind":"DBParameterGroup","namespace":"lab3fddb9","name":"settings","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:19:57.494Z","logger":"ackrt","msg":"desired resource state has changed","kind":"DBParameterGroup","namespace":"lab3fddb9","name":"settings","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Family"]},"A":"postgresql16","B":"postgres16"}]}
      {"level":"info","ts":"2026-12-31T16:19:57.494Z","logger":"ackrt","msg":"updated resource","kind":"DBParameterGroup","namespace":"lab3fddb9","name":"settings","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBParameterGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBParameterGroup\",\"metadata\":{\"name\":\"settings\",\"namespace\":\"lab3fddb9\"},\"spec\":{\"name\":\"lab3fddb9-settings\",\"description\":\"Shop\",\"family\":\"postgresql16\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:19:48Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBParameterGroup
      generation: 2
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBParameterGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:19:50Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:19:54Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:family: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:19:56Z'}
      name: settings
      namespace: lab3fddb9
      resourceVersion: '575'
      uid: c0c3f490-57e5-487e-89a7-850bbb6c9451
    spec:
      description: Shop
      family: postgresql16
      name: lab3fddb9-settings
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:pg:lab3fddb9-settings
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:19:54Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:19:54Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
