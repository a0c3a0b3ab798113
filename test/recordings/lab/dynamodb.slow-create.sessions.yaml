truth:
  namespace: lab1d9150
  name: sessions
  cause: slow
time: '2026-12-31T17:35:34.001Z'
namespace:
  name: lab1d9150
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
    log: ''
objects:
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"sessions\",\"namespace\":\"lab1d9150\"},\"spec\":{\"tableName\":\"lab1d9150-sessions\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PROVISIONED\",\"provisionedThroughput\":{\"readCapacityUnits\":5,\"writeCapacityUnits\":5},\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"}]}}\n"
      creationTimestamp: '2026-12-31T17:25:31Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 1
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:25:31Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:keySchema: {}, f:provisionedThroughput: {.: {}, f:readCapacityUnits: {}, f:writeCapacityUnits: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:25:31Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:25:33Z'}
      name: sessions
      namespace: lab1d9150
      resourceVersion: '898'
      uid: 49ef2a42-9857-4c5d-8c7f-7a3df823d856
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
      billingMode: PROVISIONED
      keySchema:
        - {attributeName: id, keyType: HASH}
      provisionedThroughput:
        readCapacityUnits: 5
        writeCapacityUnits: 5
      tableName: lab1d9150-sessions
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/lab1d9150-sessions
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'table in ''CREATING'' state, cannot be modified or deleted', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:25:33Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'table in ''CREATING'' state, cannot be modified or deleted', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:25:33Z', message: 'table in ''CREATING'' state, cannot be modified or deleted', reason: ACK.Recoverable, status: 'False', type: Ready}
      creationDateTime: '2026-12-31T17:25:32Z'
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: CREATING
