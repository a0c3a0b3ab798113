truth:
  namespace: lab8c1646
  name: orders
  cause: field
  paths:
    - keySchema.0.keyType
time: '2026-12-31T15:54:17.503Z'
namespace:
  name: lab8c1646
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
      {"level":"info","ts":"2026-12-31T15:44:16.901Z","logger":"ackrt","msg":"created new resource","kind":"Key","namespace":"lab8c1646","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:44:17.350Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Key","namespace":"lab8c1646","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","EnableKeyRotation"]},"A":null,"B":false}]}
  - service: dynamodb
    version: 1.9.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Backup,GlobalTable,Table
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
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"lab8c1646\"},\"spec\":{\"description\":\"lab8c1646\"}}\n"
      creationTimestamp: '2026-12-31T15:44:14Z'
      finalizers:
        - finalizers.kms.services.k8s.aws/Key
      generation: 2
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:44:14Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:spec: {f:keySpec: {}, f:origin: {}, f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:44:16Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:44:16Z'}
      name: data
      namespace: lab8c1646
      resourceVersion: '374'
      uid: faa2c1c2-52a0-4733-a78d-23e82b040f28
    spec:
      description: lab8c1646
      keySpec: SYMMETRIC_DEFAULT
      origin: AWS_KMS
      policy: '{"Version": "2012-10-17", "Id": "key-default-1", "Statement": [{"Sid": "Enable IAM User Permissions", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "kms:*", "Resource": "*"}]}'
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/efcdfaa3-2beb-4751-836b-a64d91d553a4
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {lastTransitionTime: '2026-12-31T15:44:16Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:44:16Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDate: '2026-12-31T15:44:15Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: efcdfaa3-2beb-4751-836b-a64d91d553a4
      keyManager: CUSTOMER
      keyState: Enabled
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"orders\",\"namespace\":\"lab8c1646\"},\"spec\":{\"tableName\":\"lab8c1646-orders\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"PARTITION\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PAY_PER_REQUEST\",\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"},{\"attributeName\":\"customer\",\"attributeType\":\"S\"}],\"globalSecondaryIndexes\":[{\"indexName\":\"by-customer\",\"keySchema\":[{\"attributeName\":\"customer\",\"keyType\":\"HASH\"}],\"projection\":{\"projectionType\":\"ALL\"}}],\"deletionProtectionEnabled\":false,\"sseSpecification\":{\"enabled\":true,\"sseType\":\"KMS\",\"kmsMasterKeyRef\":{\"from\":{\"name\":\"data\"}}}}}\n"
      creationTimestamp: '2026-12-31T15:44:16Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 1
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:deletionProtectionEnabled: {}, f:globalSecondaryIndexes: {}, f:keySchema: {}, f:sseSpecification: {.: {}, f:enabled: {}, f:kmsMasterKeyRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:sseType: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:44:16Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:44:17Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:44:17Z'}
      name: orders
      namespace: lab8c1646
      resourceVersion: '408'
      uid: bd123807-6444-451d-afe5-53ab6316fa05
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
        - {attributeName: customer, attributeType: S}
      billingMode: PAY_PER_REQUEST
      deletionProtectionEnabled: false
      globalSecondaryIndexes:
        - {indexName: by-customer, keySchema: [{attributeName: customer, keyType: HASH}], projection: {projectionType: ALL}}
      keySchema:
        - {attributeName: id, keyType: PARTITION}
      sseSpecification:
        enabled: true
        kmsMasterKeyRef: {from: {name: data}}
        sseType: KMS
      tableName: lab8c1646-orders
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:44:17Z', status: 'True', type: ACK.ReferencesResolved}
        - {message: 'api error ValidationException: 1 validation error detected: Value ''PARTITION'' at ''keySchema.1.member.keyType'' failed to satisfy constraint: Member must satisfy enum value set: [HASH, RANGE]', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T15:44:17Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:44:17Z', message: 'api error ValidationException: 1 validation error detected: Value ''PARTITION'' at ''keySchema.1.member.keyType'' failed to satisfy constraint: Member must satisfy enum value set: [HASH, RANGE]', reason: ACK.Terminal, status: 'False', type: Ready}
