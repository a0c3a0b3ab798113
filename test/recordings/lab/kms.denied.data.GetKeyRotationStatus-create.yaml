truth:
  namespace: laba76ed9
  name: data
  cause: denied
  action: kms:GetKeyRotationStatus
  operation: GetKeyRotationStatus
  wording: explicit-identity
time: '2026-12-31T17:40:13.423Z'
namespace:
  name: laba76ed9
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
      {"level":"error","ts":"2026-12-31T17:30:12.763Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"519ea4ab-a45a-47ae-a0ac-367d1d98f2f1","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 4568dd5b-f403-4975-9e4d-2e01e31e142f, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
      {"level":"error","ts":"2026-12-31T17:30:13.107Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"88193e00-e40f-43b6-bc1c-ded333feef97","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 6f55c985-c05d-4cb7-9bdb-684bd984b0dd, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
      {"level":"error","ts":"2026-12-31T17:30:13.339Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"4038debe-3ade-4eb6-b064-595be856aad2","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: aeffca7b-1e20-4b74-9a7e-66a671e21668, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
objects:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"laba76ed9\"},\"spec\":{\"description\":\"Data of laba76ed9\",\"enableKeyRotation\":true,\"tags\":[{\"tagKey\":\"team\",\"tagValue\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:30:12Z'
      generation: 1
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:enableKeyRotation: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:12Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:30:13Z'}
      name: data
      namespace: laba76ed9
      resourceVersion: '10095'
      uid: 53957a39-496c-4e47-90ad-1eaedae1d38b
    spec:
      description: Data of laba76ed9
      enableKeyRotation: true
      tags:
        - {tagKey: team, tagValue: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/fbb42691-f7cc-419b-86b7-00e5516b92a2
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:30:13Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: aeffca7b-1e20-4b74-9a7e-66a671e21668, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:30:13Z', message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', reason: ACK.Recoverable, status: 'False', type: Ready}
      creationDate: '2026-12-31T17:30:12Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: fbb42691-f7cc-419b-86b7-00e5516b92a2
      keyManager: CUSTOMER
      keyState: Enabled
