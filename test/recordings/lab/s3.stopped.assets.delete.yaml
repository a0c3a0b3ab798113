truth:
  namespace: labaec3bf
  name: assets
  cause: stopped
  service: s3
time: '2026-12-31T16:33:58.105Z'
namespace:
  name: labaec3bf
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
    isStopped: true
    log: ''
objects:
  - apiVersion: s3.services.k8s.aws/v1alpha1
    kind: Bucket
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"s3.services.k8s.aws/v1alpha1\",\"kind\":\"Bucket\",\"metadata\":{\"name\":\"assets\",\"namespace\":\"labaec3bf\"},\"spec\":{\"name\":\"labaec3bf-assets\",\"versioning\":{\"status\":\"Enabled\"},\"tagging\":{\"tagSet\":[{\"key\":\"team\",\"value\":\"shop\"}]},\"policy\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"cloudfront.amazonaws.com\\\"},\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::labaec3bf-assets/*\\\"}]}\",\"cors\":{\"corsRules\":[{\"allowedMethods\":[\"GET\"],\"allowedOrigins\":[\"https://shop.example\"]}]}}}\n"
      creationTimestamp: '2026-12-31T15:23:54Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:23:58Z'
      finalizers:
        - finalizers.s3.services.k8s.aws/Bucket
      generation: 2
      managedFields:
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.s3.services.k8s.aws/Bucket": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:23:54Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cors: {.: {}, f:corsRules: {}}, f:name: {}, f:policy: {}, f:tagging: {.: {}, f:tagSet: {}}, f:versioning: {.: {}, f:status: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:23:54Z'}
        - {apiVersion: s3.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:23:56Z'}
      name: assets
      namespace: labaec3bf
      resourceVersion: '1906'
      uid: 476946ba-04ab-4138-8ba4-7e8c786d9727
    spec:
      cors:
        corsRules: [{allowedMethods: [GET], allowedOrigins: [https://shop.example]}]
      name: labaec3bf-assets
      policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"cloudfront.amazonaws.com"},"Action":"s3:GetObject","Resource":"arn:aws:s3:::labaec3bf-assets/*"}]}'
      tagging:
        tagSet: [{key: team, value: shop}]
      versioning:
        status: Enabled
    status:
      ackResourceMetadata:
        arn: arn:aws:s3:::labaec3bf-assets
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:23:56Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:23:56Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
