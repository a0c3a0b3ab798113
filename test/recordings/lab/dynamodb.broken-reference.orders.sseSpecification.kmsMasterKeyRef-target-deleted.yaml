truth:
  namespace: labd14a13
  name: orders
  cause: field
  paths:
    - sseSpecification.kmsMasterKeyRef
  others:
    - data
time: '2026-12-31T17:35:30.256Z'
namespace:
  name: labd14a13
controllers:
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
    log: |
      {"level":"info","ts":"2026-12-31T16:25:25.383Z","logger":"ackrt","msg":"created new resource","kind":"Table","namespace":"labd14a13","name":"orders","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T17:25:29.825Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"5efa3923-9c73-4922-b4d0-e977bfc6271e","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:29.840Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"eab6fcbe-4f52-4c66-a6fb-ac287faaf1ed","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:29.880Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"f72cac6a-11f5-4bae-9e43-dc8b2b40562e","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:29.943Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"f10bd283-2d28-4189-894e-f927638f2161","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:30.075Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"b3f1202b-6063-4ba5-8816-f088be01ea60","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:30.149Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"eb4f9638-3fb8-4ab1-8061-70b10f499c39","error":"keys.kms.services.k8s.aws \"data\" not found"}
      {"level":"error","ts":"2026-12-31T17:25:30.174Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"orders","namespace":"labd14a13"},"namespace":"labd14a13","name":"orders","reconcileID":"08aa489b-696c-4545-bc20-ad71600166ce","error":"keys.kms.services.k8s.aws \"data\" not found"}
objects:
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"orders\",\"namespace\":\"labd14a13\"},\"spec\":{\"tableName\":\"labd14a13-orders\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PAY_PER_REQUEST\",\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"},{\"attributeName\":\"customer\",\"attributeType\":\"S\"}],\"globalSecondaryIndexes\":[{\"indexName\":\"by-customer\",\"keySchema\":[{\"attributeName\":\"customer\",\"keyType\":\"HASH\"}],\"projection\":{\"projectionType\":\"ALL\"}}],\"deletionProtectionEnabled\":false,\"sseSpecification\":{\"enabled\":true,\"sseType\":\"KMS\",\"kmsMasterKeyRef\":{\"from\":{\"name\":\"data\"}}}}}\n"
      creationTimestamp: '2026-12-31T16:25:23Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 2
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:deletionProtectionEnabled: {}, f:keySchema: {}, f:sseSpecification: {.: {}, f:enabled: {}, f:kmsMasterKeyRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:sseType: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:25:23Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}, f:spec: {f:globalSecondaryIndexes: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:25:25Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:globalSecondaryIndexesDescriptions: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:25:30Z'}
      name: orders
      namespace: labd14a13
      resourceVersion: '770'
      uid: e8ee33ca-42b8-4569-9e93-c4072cec1255
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
        - {attributeName: customer, attributeType: S}
      billingMode: PAY_PER_REQUEST
      deletionProtectionEnabled: false
      globalSecondaryIndexes:
        - {indexName: by-customer, keySchema: [{attributeName: customer, keyType: HASH}], projection: {projectionType: ALL}, provisionedThroughput: {readCapacityUnits: 0, writeCapacityUnits: 0}}
      keySchema:
        - {attributeName: id, keyType: HASH}
      sseSpecification:
        enabled: true
        kmsMasterKeyRef: {from: {name: data}}
        sseType: KMS
      tableName: labd14a13-orders
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/labd14a13-orders
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:25:30Z', message: Reference resolution failed, reason: keys.kms.services.k8s.aws "data" not found, status: Unknown, type: ACK.ReferencesResolved}
      creationDateTime: '2026-12-31T16:25:24Z'
      globalSecondaryIndexesDescriptions:
        - {indexName: by-customer, indexStatus: ACTIVE}
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: ACTIVE
