truth:
  namespace: lab8b9a0f
  name: decrypt
  cause: field
  paths:
    - keyRef.from.namespace
time: '2026-12-31T16:40:49.627Z'
namespace:
  name: lab8b9a0f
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
      {"level":"info","ts":"2026-12-31T16:30:46.413Z","logger":"ackrt","msg":"created new resource","kind":"Key","namespace":"lab8b9a0f","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:30:48.230Z","msg":"Reconciler error","controller":"grant","controllerGroup":"kms.services.k8s.aws","controllerKind":"Grant","Grant":{"name":"decrypt","namespace":"lab8b9a0f"},"namespace":"lab8b9a0f","name":"decrypt","reconcileID":"7e2246f1-b45f-4448-acc8-d35423825133","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T16:30:48.535Z","msg":"Reconciler error","controller":"grant","controllerGroup":"kms.services.k8s.aws","controllerKind":"Grant","Grant":{"name":"decrypt","namespace":"lab8b9a0f"},"namespace":"lab8b9a0f","name":"decrypt","reconcileID":"fbf5bb91-d2e6-4e43-b119-50a03948ca4b","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T16:30:49.153Z","msg":"Reconciler error","controller":"grant","controllerGroup":"kms.services.k8s.aws","controllerKind":"Grant","Grant":{"name":"decrypt","namespace":"lab8b9a0f"},"namespace":"lab8b9a0f","name":"decrypt","reconcileID":"1053ed22-3c82-4119-a221-27e483e51cda","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T16:30:49.370Z","msg":"Reconciler error","controller":"grant","controllerGroup":"kms.services.k8s.aws","controllerKind":"Grant","Grant":{"name":"decrypt","namespace":"lab8b9a0f"},"namespace":"lab8b9a0f","name":"decrypt","reconcileID":"0bbc2fc5-af89-40b8-93a3-62c9d317aef0","error":"keys.kms.services.k8s.aws \"data\" not found"}
objects:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"lab8b9a0f\"},\"spec\":{\"description\":\"Data of lab8b9a0f\",\"enableKeyRotation\":true,\"tags\":[{\"tagKey\":\"team\",\"tagValue\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:30:31Z'
      finalizers:
        - finalizers.kms.services.k8s.aws/Key
      generation: 2
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:enableKeyRotation: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:30:31Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:spec: {f:keySpec: {}, f:origin: {}, f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:30:46Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:30:46Z'}
      name: data
      namespace: lab8b9a0f
      resourceVersion: '6761'
      uid: 78be426b-8722-4e5a-b4e1-034723947b90
    spec:
      description: Data of lab8b9a0f
      enableKeyRotation: true
      keySpec: SYMMETRIC_DEFAULT
      origin: AWS_KMS
      policy: '{"Version": "2012-10-17", "Id": "key-default-1", "Statement": [{"Sid": "Enable IAM User Permissions", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "kms:*", "Resource": "*"}]}'
      tags:
        - {tagKey: team, tagValue: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/102d329b-237f-4a4c-adf8-7fb9f2199162
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {lastTransitionTime: '2026-12-31T16:30:46Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:30:46Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDate: '2026-12-31T16:30:32Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: 102d329b-237f-4a4c-adf8-7fb9f2199162
      keyManager: CUSTOMER
      keyState: Enabled
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Grant
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Grant\",\"metadata\":{\"name\":\"decrypt\",\"namespace\":\"lab8b9a0f\"},\"spec\":{\"name\":\"lab8b9a0f-decrypt\",\"keyRef\":{\"from\":{\"name\":\"data\",\"namespace\":\"default\"}},\"granteePrincipal\":\"arn:aws:iam::123456789012:root\",\"operations\":[\"Decrypt\"]}}\n"
      creationTimestamp: '2026-12-31T16:30:47Z'
      generation: 1
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:granteePrincipal: {}, f:keyRef: {.: {}, f:from: {.: {}, f:name: {}, f:namespace: {}}}, f:name: {}, f:operations: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:30:47Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:30:49Z'}
      name: decrypt
      namespace: lab8b9a0f
      resourceVersion: '6793'
      uid: c551c1d3-6e62-4c2a-b87a-cc4b741ac20d
    spec:
      granteePrincipal: arn:aws:iam::123456789012:root
      keyRef:
        from: {name: data, namespace: default}
      name: lab8b9a0f-decrypt
      operations:
        - Decrypt
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:30:49Z', message: Reference resolution failed, reason: keys.kms.services.k8s.aws "data" not found, status: Unknown, type: ACK.ReferencesResolved}
