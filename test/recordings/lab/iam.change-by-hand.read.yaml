truth:
  namespace: labda285e
  name: read
  cause: field
  paths:
    - tags
  effect: changed in AWS
time: '2026-12-31T16:30:33.884Z'
namespace:
  name: labda285e
controllers:
  - service: iam
    version: 1.7.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Group,InstanceProfile,OpenIDConnectProvider,Policy,Role,ServiceLinkedRole,User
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
      {"level":"info","ts":"2026-12-31T15:20:16.553Z","logger":"ackrt","msg":"created new resource","kind":"Policy","namespace":"labda285e","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:20:25.656Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Policy","namespace":"labda285e","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"iam-unknown"},{"key":"services.k8s.aws/namespace","value":"labda285e"}],"B":[{"key":"team","value":"console"},{"key":"services.k8s.aws/controller-version","value":"iam-unknown"},{"key":"services.k8s.aws/namespace","value":"labda285e"}]}]}
      {"level":"info","ts":"2026-12-31T16:20:27.810Z","logger":"ackrt","msg":"updated resource","kind":"Policy","namespace":"labda285e","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Policy
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Policy\",\"metadata\":{\"name\":\"read\",\"namespace\":\"labda285e\"},\"spec\":{\"name\":\"labda285e-read\",\"description\":\"Reads\",\"path\":\"/\",\"policyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::shop/*\\\"}]}\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:20:13Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Policy
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Policy": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:20:13Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:path: {}, f:policyDocument: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:20:13Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachmentCount: {}, f:conditions: {}, f:createDate: {}, f:defaultVersionID: {}, f:isAttachable: {}, f:policyID: {}, f:updateDate: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:20:33Z'}
      name: read
      namespace: labda285e
      resourceVersion: '890'
      uid: 5a7323e3-8200-45c4-85f9-cc466d569d2f
    spec:
      description: Reads
      name: labda285e-read
      path: /
      policyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"arn:aws:s3:::shop/*"}]}'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:policy/labda285e-read
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      attachmentCount: 0
      conditions:
        - {lastTransitionTime: '2026-12-31T16:20:27Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:20:33Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:20:33Z', status: 'True', type: Ready}
      createDate: '2026-12-31T15:20:15Z'
      defaultVersionID: v1
      isAttachable: true
      policyID: ADNTL3LCU5BQZMPIT9QFR
      updateDate: '2026-12-31T15:20:15Z'
