truth:
  namespace: lab4918b1
  name: assets
  cause: denied
  action: s3:GetMetricsConfiguration
  operation: ListBucketMetricsConfigurations
  wording: unstated
time: '2026-12-31T17:42:27.688Z'
namespace:
  name: lab4918b1
controllers:
  - service: s3
    version: 1.6.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Bucket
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
      {"level":"error","ts":"2026-12-31T17:32:26.205Z","msg":"Reconciler error","controller":"bucket","controllerGroup":"s3.services.k8s.aws","controllerKind":"Bucket","Bucket":{"name":"assets","namespace":"lab4918b1"},"namespace":"lab4918b1","name":"assets","reconcileID":"67454676-58ea-45ef-8c96-77c4dad120b4","error":"operation error S3: ListBucketMetricsConfigurations, https response error StatusCode: 403, RequestID: 43774f24-4bbb-42cf-9b91-5bf8a1fe2691, HostID: , api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: \"arn:aws:s3:::lab4918b1-assets\""}
      {"level":"error","ts":"2026-12-31T17:32:26.996Z","msg":"Reconciler error","controller":"bucket","controllerGroup":"s3.services.k8s.aws","controllerKind":"Bucket","Bucket":{"name":"assets","namespace":"lab4918b1"},"namespace":"lab4918b1","name":"assets","reconcileID":"0bdcd1de-e03a-4900-a89c-db4c73f6f76a","error":"operation error S3: ListBucketMetricsConfigurations, https response error StatusCode: 403, RequestID: da0fee34-fd97-48ba-a8fc-6fb3740f622f, HostID: , api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: \"arn:aws:s3:::lab4918b1-assets\""}
      {"level":"error","ts":"2026-12-31T17:32:27.652Z","msg":"Reconciler error","controller":"bucket","controllerGroup":"s3.services.k8s.aws","controllerKind":"Bucket","Bucket":{"name":"assets","namespace":"lab4918b1"},"namespace":"lab4918b1","name":"assets","reconcileID":"7857094c-cf0d-4b5f-b2ce-982e478e3bb7","error":"operation error S3: ListBucketMetricsConfigurations, https response error StatusCode: 403, RequestID: bfcd9540-b128-447a-8c20-83f0dd64b5e8, HostID: , api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: \"arn:aws:s3:::lab4918b1-assets\""}
objects:
  - apiVersion: s3.services.k8s.aws/v1alpha1
    kind: Bucket
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"s3.services.k8s.aws/v1alpha1\",\"kind\":\"Bucket\",\"metadata\":{\"name\":\"assets\",\"namespace\":\"lab4918b1\"},\"spec\":{\"name\":\"lab4918b1-assets\",\"versioning\":{\"status\":\"Enabled\"},\"tagging\":{\"tagSet\":[{\"key\":\"team\",\"value\":\"shop\"}]},\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"cloudfront.amazonaws.com\\\"},\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::lab4918b1-assets/*\\\"}]}\",\"cors\":{\"corsRules\":[{\"allowedMethods\":[\"GET\"],\"allowedOrigins\":[\"https://shop.example\"]}]}}}\n"
      creationTimestamp: '2026-12-31T17:32:25Z'
      finalizers:
        - finalizers.s3.services.k8s.aws/Bucket
      generation: 1
      managedFields:
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.s3.services.k8s.aws/Bucket": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:32:25Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cors: {.: {}, f:corsRules: {}}, f:name: {}, f:policy: {}, f:tagging: {.: {}, f:tagSet: {}}, f:versioning: {.: {}, f:status: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:32:25Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:27Z'}
      name: assets
      namespace: lab4918b1
      resourceVersion: '14217'
      uid: eb891f06-50c6-45d9-9ac2-3605037e4495
    spec:
      cors:
        corsRules: [{allowedMethods: [GET], allowedOrigins: [https://shop.example]}]
      name: lab4918b1-assets
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"cloudfront.amazonaws.com"},"Action":"s3:GetObject","Resource":"arn:aws:s3:::lab4918b1-assets/*"}]}'
      tagging:
        tagSet: [{key: team, value: shop}]
      versioning:
        status: Enabled
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: "arn:aws:s3:::lab4918b1-assets"', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:32:27Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error S3: ListBucketMetricsConfigurations, https response error StatusCode: 403, RequestID: bfcd9540-b128-447a-8c20-83f0dd64b5e8, HostID: , api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: "arn:aws:s3:::lab4918b1-assets"', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:27Z', message: 'api error AccessDenied: User: arn:aws:sts::123456789012:assumed-role/ack-s3/1 is not authorized to perform: s3:GetMetricsConfiguration on resource: "arn:aws:s3:::lab4918b1-assets"', reason: ACK.Recoverable, status: 'False', type: Ready}
