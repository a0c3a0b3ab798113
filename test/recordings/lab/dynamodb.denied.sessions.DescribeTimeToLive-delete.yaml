truth:
  namespace: labedf3f9
  name: sessions
  cause: denied
  action: dynamodb:DescribeTimeToLive
  operation: DescribeTimeToLive
  wording: boundary
time: '2026-12-31T15:54:39.648Z'
namespace:
  name: labedf3f9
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
      {"level":"info","ts":"2026-12-31T15:44:33.658Z","logger":"ackrt","msg":"created new resource","kind":"Table","namespace":"labedf3f9","name":"sessions","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:44:36.928Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labedf3f9"},"namespace":"labedf3f9","name":"sessions","reconcileID":"91cdfe7a-6415-462b-8fa9-cd3ebf2f0908","error":"operation error DynamoDB: DescribeTimeToLive, https response error StatusCode: 400, RequestID: 22eaac97-f8ba-49c5-9660-6bc7beade415, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-dynamodb/1 is not authorized to perform: dynamodb:DescribeTimeToLive on resource: arn:aws:dynamodb:eu-west-1:123456789012:table/labedf3f9-sessions because no permissions boundary allows the dynamodb:DescribeTimeToLive action"}
      {"level":"error","ts":"2026-12-31T15:44:38.347Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labedf3f9"},"namespace":"labedf3f9","name":"sessions","reconcileID":"ac9a7cda-6409-4a06-be80-4e239f168a5e","error":"operation error DynamoDB: DescribeTimeToLive, https response error StatusCode: 400, RequestID: 8adf3f42-0b98-4542-95b3-4ea97604a34a, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-dynamodb/1 is not authorized to perform: dynamodb:DescribeTimeToLive on resource: arn:aws:dynamodb:eu-west-1:123456789012:table/labedf3f9-sessions because no permissions boundary allows the dynamodb:DescribeTimeToLive action"}
      {"level":"error","ts":"2026-12-31T15:44:39.202Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labedf3f9"},"namespace":"labedf3f9","name":"sessions","reconcileID":"b17de4ec-a09f-45e8-a5e4-c29d645c7b0c","error":"operation error DynamoDB: DescribeTimeToLive, https response error StatusCode: 400, RequestID: c701736c-b5c2-4a5d-b424-3dca49d26c45, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-dynamodb/1 is not authorized to perform: dynamodb:DescribeTimeToLive on resource: arn:aws:dynamodb:eu-west-1:123456789012:table/labedf3f9-sessions because no permissions boundary allows the dynamodb:DescribeTimeToLive action"}
objects:
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"sessions\",\"namespace\":\"labedf3f9\"},\"spec\":{\"tableName\":\"labedf3f9-sessions\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PROVISIONED\",\"provisionedThroughput\":{\"readCapacityUnits\":5,\"writeCapacityUnits\":5},\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"}]}}\n"
      creationTimestamp: '2026-12-31T15:44:28Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:44:36Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 2
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:keySchema: {}, f:provisionedThroughput: {.: {}, f:readCapacityUnits: {}, f:writeCapacityUnits: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:44:28Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:44:29Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:44:33Z'}
      name: sessions
      namespace: labedf3f9
      resourceVersion: '784'
      uid: ce06aba5-d8dd-48f8-bd0e-22867950cd9a
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
      billingMode: PROVISIONED
      keySchema:
        - {attributeName: id, keyType: HASH}
      provisionedThroughput:
        readCapacityUnits: 5
        writeCapacityUnits: 5
      tableName: labedf3f9-sessions
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/labedf3f9-sessions
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:44:33Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:44:33Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDateTime: '2026-12-31T15:44:30Z'
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: ACTIVE
