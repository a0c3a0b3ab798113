truth:
  namespace: lab2fa2db
  name: data
  cause: throttled
time: '2026-12-31T17:40:18.100Z'
namespace:
  name: lab2fa2db
controllers:
  - service: kms
    version: 1.3.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Alias,Grant,Key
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
      {"level":"error","ts":"2026-12-31T17:30:15.526Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"lab2fa2db"},"namespace":"lab2fa2db","name":"data","reconcileID":"555f9ac0-3ba5-434f-9478-0d32161ff8fe","error":"operation error KMS: GetKeyRotationStatus, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 23cd774d-69fb-4a84-9f7b-a51265c7b15a, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:30:16.175Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"lab2fa2db"},"namespace":"lab2fa2db","name":"data","reconcileID":"7e74e342-6218-4f2b-8638-8a598836940c","error":"operation error KMS: GetKeyRotationStatus, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 445f2bed-1d52-4e95-936d-938870fa9866, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:30:18.013Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"lab2fa2db"},"namespace":"lab2fa2db","name":"data","reconcileID":"b6ec41b5-0240-48dc-ba4e-c37f242d4950","error":"operation error KMS: GetKeyRotationStatus, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: a6a6299d-0939-4d88-a321-7ac68e5ebaf5, api error ThrottlingException: Rate exceeded"}
objects:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"lab2fa2db\"},\"spec\":{\"description\":\"Data of lab2fa2db\",\"enableKeyRotation\":true,\"tags\":[{\"tagKey\":\"team\",\"tagValue\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:30:14Z'
      generation: 1
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:enableKeyRotation: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:14Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:30:18Z'}
      name: data
      namespace: lab2fa2db
      resourceVersion: '10243'
      uid: 75877c3d-5f4d-4d2c-a91a-dbaebed2244e
    spec:
      description: Data of lab2fa2db
      enableKeyRotation: true
      tags:
        - {tagKey: team, tagValue: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/ee80d23c-f36f-4277-816b-ddc112d8d798
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {message: 'api error ThrottlingException: Rate exceeded', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:30:18Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error KMS: GetKeyRotationStatus, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: a6a6299d-0939-4d88-a321-7ac68e5ebaf5, api error ThrottlingException: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:30:18Z', message: 'api error ThrottlingException: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
      creationDate: '2026-12-31T17:30:14Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: ee80d23c-f36f-4277-816b-ddc112d8d798
      keyManager: CUSTOMER
      keyState: Enabled
