truth:
  namespace: lab555086
  name: uploads
  cause: field
  paths:
    - fileSystemRef
  others:
    - shared
time: '2026-12-31T17:37:42.487Z'
namespace:
  name: lab555086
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
    log: |
      {"level":"info","ts":"2026-12-31T16:27:38.666Z","logger":"ackrt","msg":"created new resource","kind":"FileSystem","namespace":"lab555086","name":"shared","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:27:39.486Z","logger":"ackrt","msg":"created new resource","kind":"AccessPoint","namespace":"lab555086","name":"uploads","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:27:41.916Z","logger":"ackrt","msg":"deleted resource","kind":"FileSystem","namespace":"lab555086","name":"shared","account":"123456789012","role":"","region":"eu-west-1","generation":2}
      {"level":"error","ts":"2026-12-31T17:27:42.156Z","msg":"Reconciler error","controller":"accesspoint","controllerGroup":"efs.services.k8s.aws","controllerKind":"AccessPoint","AccessPoint":{"name":"uploads","namespace":"lab555086"},"namespace":"lab555086","name":"uploads","reconcileID":"5b2487be-7ceb-4780-994a-51ee11468365","error":"filesystems.efs.services.k8s.aws \"shared\" not found"}
      {"level":"error","ts":"2026-12-31T17:27:42.237Z","msg":"Reconciler error","controller":"accesspoint","controllerGroup":"efs.services.k8s.aws","controllerKind":"AccessPoint","AccessPoint":{"name":"uploads","namespace":"lab555086"},"namespace":"lab555086","name":"uploads","reconcileID":"469463ee-1a86-484c-a0bb-042c313a3ed2","error":"filesystems.efs.services.k8s.aws \"shared\" not found"}
      {"level":"error","ts":"2026-12-31T17:27:42.362Z","msg":"Reconciler error","controller":"accesspoint","controllerGroup":"efs.services.k8s.aws","controllerKind":"AccessPoint","AccessPoint":{"name":"uploads","namespace":"lab555086"},"namespace":"lab555086","name":"uploads","reconcileID":"6070aad6-5fe5-446f-80cc-75deadacf85e","error":"filesystems.efs.services.k8s.aws \"shared\" not found"}
      {"level":"error","ts":"2026-12-31T17:27:42.436Z","msg":"Reconciler error","controller":"accesspoint","controllerGroup":"efs.services.k8s.aws","controllerKind":"AccessPoint","AccessPoint":{"name":"uploads","namespace":"lab555086"},"namespace":"lab555086","name":"uploads","reconcileID":"664cafa1-cc95-4b15-a1d0-e47f3756787c","error":"filesystems.efs.services.k8s.aws \"shared\" not found"}
      {"level":"error","ts":"2026-12-31T17:27:42.494Z","msg":"Reconciler error","controller":"accesspoint","controllerGroup":"efs.services.k8s.aws","controllerKind":"AccessPoint","AccessPoint":{"name":"uploads","namespace":"lab555086"},"namespace":"lab555086","name":"uploads","reconcileID":"3b4e4e9d-1775-4f2b-b607-c6e9f4007b53","error":"filesystems.efs.services.k8s.aws \"shared\" not found"}
objects:
  - apiVersion: efs.services.k8s.aws/v1alpha1
    kind: AccessPoint
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"efs.services.k8s.aws/v1alpha1\",\"kind\":\"AccessPoint\",\"metadata\":{\"name\":\"uploads\",\"namespace\":\"lab555086\"},\"spec\":{\"fileSystemRef\":{\"from\":{\"name\":\"shared\"}},\"posixUser\":{\"uid\":1000,\"gid\":1000},\"rootDirectory\":{\"path\":\"/uploads\",\"creationInfo\":{\"ownerUID\":1000,\"ownerGID\":1000,\"permissions\":\"0755\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:27:38Z'
      finalizers:
        - finalizers.efs.services.k8s.aws/AccessPoint
      generation: 1
      managedFields:
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:fileSystemRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:posixUser: {.: {}, f:gid: {}, f:uid: {}}, f:rootDirectory: {.: {}, f:creationInfo: {.: {}, f:ownerGID: {}, f:ownerUID: {}, f:permissions: {}}, f:path: {}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:27:38Z'}
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.efs.services.k8s.aws/AccessPoint": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:27:39Z'}
        - {apiVersion: efs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:accessPointID: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:lifeCycleState: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:27:42Z'}
      name: uploads
      namespace: lab555086
      resourceVersion: '4504'
      uid: ce4f37c7-a94a-4022-8afd-fc67f890664e
    spec:
      fileSystemRef:
        from: {name: shared}
      posixUser:
        gid: 1000
        uid: 1000
      rootDirectory:
        creationInfo: {ownerGID: 1000, ownerUID: 1000, permissions: '0755'}
        path: /uploads
      tags:
        - {key: team, value: shop}
    status:
      accessPointID: fsap-7f11fe25
      ackResourceMetadata:
        arn: arn:aws:elasticfilesystem:eu-west-1:123456789012:access-point/fsap-7f11fe25
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:27:42Z', message: Reference resolution failed, reason: filesystems.efs.services.k8s.aws "shared" not found, status: Unknown, type: ACK.ReferencesResolved}
      lifeCycleState: available
      ownerID: '123456789012'
