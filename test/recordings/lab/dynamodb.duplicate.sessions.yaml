truth:
  namespace: lab809a93
  name: second
  cause: duplicate
  others:
    - sessions
time: '2026-12-31T17:35:25.479Z'
namespace:
  name: lab809a93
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
      {"level":"info","ts":"2026-12-31T16:25:22.532Z","logger":"ackrt","msg":"created new resource","kind":"Table","namespace":"lab809a93","name":"sessions","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"sessions\",\"namespace\":\"lab809a93\"},\"spec\":{\"tableName\":\"lab809a93-sessions\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PROVISIONED\",\"provisionedThroughput\":{\"readCapacityUnits\":5,\"writeCapacityUnits\":5},\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"}]}}\n"
      creationTimestamp: '2026-12-31T16:25:21Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 1
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:25:21Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:keySchema: {}, f:provisionedThroughput: {.: {}, f:readCapacityUnits: {}, f:writeCapacityUnits: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:25:21Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:25:22Z'}
      name: sessions
      namespace: lab809a93
      resourceVersion: '520'
      uid: 048519b8-9d91-4be5-9c70-666231e5093e
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
      billingMode: PROVISIONED
      keySchema:
        - {attributeName: id, keyType: HASH}
      provisionedThroughput:
        readCapacityUnits: 5
        writeCapacityUnits: 5
      tableName: lab809a93-sessions
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/lab809a93-sessions
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:25:22Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:25:22Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDateTime: '2026-12-31T16:25:21Z'
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: ACTIVE
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"second\",\"namespace\":\"lab809a93\"},\"spec\":{\"tableName\":\"lab809a93-sessions\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PROVISIONED\",\"provisionedThroughput\":{\"readCapacityUnits\":5,\"writeCapacityUnits\":5},\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"}]}}\n"
      creationTimestamp: '2026-12-31T17:25:24Z'
      generation: 1
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:keySchema: {}, f:provisionedThroughput: {.: {}, f:readCapacityUnits: {}, f:writeCapacityUnits: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:25:24Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:25:25Z'}
      name: second
      namespace: lab809a93
      resourceVersion: '623'
      uid: 3190ee9c-89b2-4106-ae32-9835dd4f6170
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
      billingMode: PROVISIONED
      keySchema:
        - {attributeName: id, keyType: HASH}
      provisionedThroughput:
        readCapacityUnits: 5
        writeCapacityUnits: 5
      tableName: lab809a93-sessions
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/lab809a93-sessions
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:25:25Z', message: Resource already exists, reason: 'This resource already exists but is not managed by ACK. To bring the resource under ACK management, you should explicitly adopt the resource by enabling the ResourceAdoption feature gate and populating the `services.k8s.aws/adoption-policy` and `services.k8s.aws/adoption-fields` annotations.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:25:25Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:25:25Z', message: Resource already exists, reason: ACK.Terminal, status: 'False', type: Ready}
      creationDateTime: '2026-12-31T16:25:21Z'
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: ACTIVE
