truth:
  namespace: laba76ed9
  name: data
  cause: denied
  action: kms:GetKeyRotationStatus
  operation: GetKeyRotationStatus
  wording: explicit-identity
time: '2026-12-31T16:41:02.161Z'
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
      {"level":"error","ts":"2026-12-31T16:30:51.548Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"1caa28b3-096d-4da8-b225-32c60e2b0f52","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 323151d7-5e0f-43bd-8bca-54de5713bbf6, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
      {"level":"error","ts":"2026-12-31T16:30:57.219Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"3ca73d19-00a5-4408-af6d-43e46b8295b5","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 9c29aa30-ef5c-4727-b223-b3e7ea9f1785, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
      {"level":"error","ts":"2026-12-31T16:31:01.357Z","msg":"Reconciler error","controller":"key","controllerGroup":"kms.services.k8s.aws","controllerKind":"Key","Key":{"name":"data","namespace":"laba76ed9"},"namespace":"laba76ed9","name":"data","reconcileID":"f665b0e8-6900-4e6a-94f8-e8f886bfe3d9","error":"operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 04e1b72b-22ad-4678-80c0-31f7b186b0fd, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy"}
objects:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"laba76ed9\"},\"spec\":{\"description\":\"Data of laba76ed9\",\"enableKeyRotation\":true,\"tags\":[{\"tagKey\":\"team\",\"tagValue\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:30:47Z'
      generation: 1
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:enableKeyRotation: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:30:47Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:31:01Z'}
      name: data
      namespace: laba76ed9
      resourceVersion: '6927'
      uid: 5bf0d184-ebc9-45ef-9667-51926761923d
    spec:
      description: Data of laba76ed9
      enableKeyRotation: true
      tags:
        - {tagKey: team, tagValue: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/47b2d519-8f76-49a8-bb05-898cad69142e
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T16:31:01Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error KMS: GetKeyRotationStatus, https response error StatusCode: 400, RequestID: 04e1b72b-22ad-4678-80c0-31f7b186b0fd, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:31:01Z', message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-kms/1 is not authorized to perform: kms:GetKeyRotationStatus on resource: arn:aws:kms:eu-west-1:123456789012:key/laba76ed9-data with an explicit deny in an identity-based policy', reason: ACK.Recoverable, status: 'False', type: Ready}
      creationDate: '2026-12-31T16:30:48Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: 47b2d519-8f76-49a8-bb05-898cad69142e
      keyManager: CUSTOMER
      keyState: Enabled
