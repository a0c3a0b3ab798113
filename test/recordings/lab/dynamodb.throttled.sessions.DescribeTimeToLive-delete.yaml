truth:
  namespace: labf27c6c
  name: sessions
  cause: throttled
time: '2026-12-31T15:54:54.935Z'
namespace:
  name: labf27c6c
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
      {"level":"info","ts":"2026-12-31T15:44:34.125Z","logger":"ackrt","msg":"created new resource","kind":"Table","namespace":"labf27c6c","name":"sessions","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:44:42.452Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labf27c6c"},"namespace":"labf27c6c","name":"sessions","reconcileID":"0284e9a3-0a02-43fd-bb8b-52828f77291e","error":"operation error DynamoDB: DescribeTimeToLive, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 01c7384b-7ca5-4386-85ad-ad7ec73178d0, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:44:50.531Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labf27c6c"},"namespace":"labf27c6c","name":"sessions","reconcileID":"a7e6c0b7-afa3-45cf-ba45-7ca01686e893","error":"operation error DynamoDB: DescribeTimeToLive, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 70067d0f-0161-45a1-a68d-7d1d2ecc4d35, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T15:44:54.881Z","msg":"Reconciler error","controller":"table","controllerGroup":"dynamodb.services.k8s.aws","controllerKind":"Table","Table":{"name":"sessions","namespace":"labf27c6c"},"namespace":"labf27c6c","name":"sessions","reconcileID":"87288ab2-690d-4dac-a7df-179053ff9656","error":"operation error DynamoDB: DescribeTimeToLive, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 257a48e2-80dc-41d3-ae14-aed92b57d015, api error ThrottlingException: Rate exceeded"}
objects:
  - apiVersion: dynamodb.services.k8s.aws/v1alpha1
    kind: Table
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"dynamodb.services.k8s.aws/v1alpha1\",\"kind\":\"Table\",\"metadata\":{\"name\":\"sessions\",\"namespace\":\"labf27c6c\"},\"spec\":{\"tableName\":\"labf27c6c-sessions\",\"keySchema\":[{\"attributeName\":\"id\",\"keyType\":\"HASH\"}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"billingMode\":\"PROVISIONED\",\"provisionedThroughput\":{\"readCapacityUnits\":5,\"writeCapacityUnits\":5},\"attributeDefinitions\":[{\"attributeName\":\"id\",\"attributeType\":\"S\"}]}}\n"
      creationTimestamp: '2026-12-31T15:44:30Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T15:44:36Z'
      finalizers:
        - finalizers.dynamodb.services.k8s.aws/Table
      generation: 2
      managedFields:
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:attributeDefinitions: {}, f:billingMode: {}, f:keySchema: {}, f:provisionedThroughput: {.: {}, f:readCapacityUnits: {}, f:writeCapacityUnits: {}}, f:tableName: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:44:30Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.dynamodb.services.k8s.aws/Table": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:44:31Z'}
        - {apiVersion: dynamodb.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationDateTime: {}, f:itemCount: {}, f:tableSizeBytes: {}, f:tableStatus: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:44:34Z'}
      name: sessions
      namespace: labf27c6c
      resourceVersion: '845'
      uid: 7c36434c-6ce9-487f-8ad7-6eb9c5e87dc9
    spec:
      attributeDefinitions:
        - {attributeName: id, attributeType: S}
      billingMode: PROVISIONED
      keySchema:
        - {attributeName: id, keyType: HASH}
      provisionedThroughput:
        readCapacityUnits: 5
        writeCapacityUnits: 5
      tableName: labf27c6c-sessions
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:dynamodb:eu-west-1:123456789012:table/labf27c6c-sessions
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:44:34Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:44:34Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDateTime: '2026-12-31T15:44:32Z'
      itemCount: 0
      tableSizeBytes: 0
      tableStatus: ACTIVE
