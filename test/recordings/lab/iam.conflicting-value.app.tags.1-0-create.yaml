truth:
  namespace: labea5c1a
  name: app
  cause: field
  paths:
    - tags.1
time: '2026-12-31T17:39:35.245Z'
namespace:
  name: labea5c1a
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
      {"level":"info","ts":"2026-12-31T17:29:33.992Z","logger":"ackrt","msg":"created new resource","kind":"Policy","namespace":"labea5c1a","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T17:29:34.801Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"430c9911-7e76-41b9-b528-18b283798168","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
      {"level":"error","ts":"2026-12-31T17:29:34.858Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"9a46cfa6-238d-4f21-aa6a-d13571db9761","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
      {"level":"error","ts":"2026-12-31T17:29:34.918Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"ed4e265a-29c8-492e-9c0e-de6200c62a31","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
      {"level":"error","ts":"2026-12-31T17:29:34.984Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"2f594c7a-a208-4d58-92b7-48e107d2c0b7","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
      {"level":"error","ts":"2026-12-31T17:29:35.178Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"64d92fa6-0ab9-4626-8797-a492882d7f3a","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
      {"level":"error","ts":"2026-12-31T17:29:35.203Z","msg":"Reconciler error","controller":"instanceprofile","controllerGroup":"iam.services.k8s.aws","controllerKind":"InstanceProfile","InstanceProfile":{"name":"servers","namespace":"labea5c1a"},"namespace":"labea5c1a","name":"servers","reconcileID":"0207e0ed-44ac-493f-bc1e-8c5c9c7bf6c9","error":"the referenced resource has 'ACK.Terminal' condition 'True'. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app"}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Policy
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Policy\",\"metadata\":{\"name\":\"read\",\"namespace\":\"labea5c1a\"},\"spec\":{\"name\":\"labea5c1a-read\",\"description\":\"Reads\",\"path\":\"/\",\"policyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::shop/*\\\"}]}\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:29:33Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Policy
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Policy": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:29:33Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:path: {}, f:policyDocument: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:29:33Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachmentCount: {}, f:conditions: {}, f:createDate: {}, f:defaultVersionID: {}, f:isAttachable: {}, f:policyID: {}, f:updateDate: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:29:34Z'}
      name: read
      namespace: labea5c1a
      resourceVersion: '8811'
      uid: 616f534f-c0d2-449e-9ffe-937a125c5d94
    spec:
      description: Reads
      name: labea5c1a-read
      path: /
      policyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"arn:aws:s3:::shop/*"}]}'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:policy/labea5c1a-read
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      attachmentCount: 0
      conditions:
        - {lastTransitionTime: '2026-12-31T17:29:34Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T17:29:34Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:29:34Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T17:29:33Z'
      defaultVersionID: v1
      isAttachable: true
      policyID: AJXVPK78LGMIDK174UYZX
      updateDate: '2026-12-31T17:29:33Z'
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"app\",\"namespace\":\"labea5c1a\"},\"spec\":{\"name\":\"labea5c1a-app\",\"description\":\"The shop\",\"path\":\"/\",\"maxSessionDuration\":3600,\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"policyRefs\":[{\"from\":{\"name\":\"read\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"},{\"key\":\"Team\",\"value\":\"web\"}]}}\n"
      creationTimestamp: '2026-12-31T17:29:34Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:29:34Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:29:34Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:description: {}, f:maxSessionDuration: {}, f:name: {}, f:path: {}, f:policyRefs: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:29:34Z'}
      name: app
      namespace: labea5c1a
      resourceVersion: '8864'
      uid: 501376ed-3a4c-4a23-b8ec-f9a3ee5d0240
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      description: The shop
      maxSessionDuration: 3600
      name: labea5c1a-app
      path: /
      policyRefs:
        - {from: {name: read}}
      tags:
        - {key: team, value: shop}
        - {key: Team, value: web}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:29:34Z', status: 'True', type: ACK.ReferencesResolved}
        - {message: 'InvalidInput: Duplicate tag keys found. Please note that Tag keys are case insensitive.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:29:34Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:29:34Z', message: 'InvalidInput: Duplicate tag keys found. Please note that Tag keys are case insensitive.', reason: ACK.Terminal, status: 'False', type: Ready}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: InstanceProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"InstanceProfile\",\"metadata\":{\"name\":\"servers\",\"namespace\":\"labea5c1a\"},\"spec\":{\"name\":\"labea5c1a-servers\",\"roleRef\":{\"from\":{\"name\":\"app\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:29:34Z'
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:name: {}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:29:34Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:29:35Z'}
      name: servers
      namespace: labea5c1a
      resourceVersion: '8909'
      uid: f1e37185-a10f-4931-b614-001491118646
    spec:
      name: labea5c1a-servers
      roleRef:
        from: {name: app}
      tags:
        - {key: team, value: shop}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T17:29:35Z', message: Reference resolution failed, reason: 'the referenced resource has ''ACK.Terminal'' condition ''True''. Cannot be referenced. resource:Role, namespace:labea5c1a, name:app', status: 'False', type: ACK.ReferencesResolved}
