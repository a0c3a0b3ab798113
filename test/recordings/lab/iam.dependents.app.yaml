truth:
  namespace: labef922e
  name: app
  cause: dependents
  others:
    - servers
time: '2026-12-31T17:39:47.669Z'
namespace:
  name: labef922e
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
      {"level":"info","ts":"2026-12-31T16:29:40.220Z","logger":"ackrt","msg":"created new resource","kind":"Policy","namespace":"labef922e","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:29:41.848Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"labef922e","name":"app","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Policies"]},"A":["arn:aws:iam::123456789012:policy/labef922e-read"],"B":[]}]}
      {"level":"info","ts":"2026-12-31T16:29:41.980Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"labef922e","name":"app","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:29:44.208Z","logger":"ackrt","msg":"created new resource","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:29:44.521Z","logger":"ackrt","msg":"desired resource state has changed","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Role"]},"A":"labef922e-app","B":null}]}
      {"level":"info","ts":"2026-12-31T16:29:44.547Z","logger":"ackrt","msg":"updated resource","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"error","ts":"2026-12-31T17:29:46.212Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"a35fc9ed-6bb4-4cb1-a753-ba624219cebc","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: WM11LIUKQfZy71A6FLteoIjFf9JOCh7lbOqmSxyCThvVRWYGm4vB, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
      {"level":"error","ts":"2026-12-31T17:29:46.390Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"b012ae86-2fb9-4068-af41-b01a4162bfdf","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: tfamDptUtlbT5AZr2Q3I7pW2g0QuwEWR3CivkkytcOHWlColTZim, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
      {"level":"error","ts":"2026-12-31T17:29:46.801Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"b07bd796-34d6-47c9-a458-8f4d275c2765","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: 3sfBFWPnCsPquZV1tXMMYzl7BAAvuRUTP1jof3Wr2IzeghFmWK6E, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
      {"level":"error","ts":"2026-12-31T17:29:47.549Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"1b699795-3061-489e-bf2f-a52979fca531","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: uAPIzctaRREaccbIlyrVrnrRrKXf15FapHaCWifvtKOqtA1xL0SU, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Policy
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Policy\",\"metadata\":{\"name\":\"read\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-read\",\"description\":\"Reads\",\"path\":\"/\",\"policyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::shop/*\\\"}]}\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:29:39Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Policy
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Policy": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:29:39Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:path: {}, f:policyDocument: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:29:39Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachmentCount: {}, f:conditions: {}, f:createDate: {}, f:defaultVersionID: {}, f:isAttachable: {}, f:policyID: {}, f:updateDate: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:29:40Z'}
      name: read
      namespace: labef922e
      resourceVersion: '9127'
      uid: c39fec56-c3ed-482b-a60c-2a61a6b7e506
    spec:
      description: Reads
      name: labef922e-read
      path: /
      policyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"arn:aws:s3:::shop/*"}]}'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:policy/labef922e-read
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      attachmentCount: 0
      conditions:
        - {lastTransitionTime: '2026-12-31T16:29:40Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:29:40Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:29:40Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:29:39Z'
      defaultVersionID: v1
      isAttachable: true
      policyID: AWFR38TN9GVRKIX2QFM2N
      updateDate: '2026-12-31T16:29:39Z'
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"app\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-app\",\"description\":\"The shop\",\"path\":\"/\",\"maxSessionDuration\":3600,\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"policyRefs\":[{\"from\":{\"name\":\"read\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:29:40Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T17:29:46Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 3
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:description: {}, f:maxSessionDuration: {}, f:name: {}, f:path: {}, f:policyRefs: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:29:40Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:tags: {}}}, manager: controller, operation: Update, time: '2026-12-31T17:29:46Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:29:46Z'}
      name: app
      namespace: labef922e
      resourceVersion: '9447'
      uid: d083f08c-c766-4944-a34e-133bb0651666
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      description: The shop
      maxSessionDuration: 3600
      name: labef922e-app
      path: /
      policyRefs:
        - {from: {name: read}}
      tags:
        - {key: services.k8s.aws/controller-version, value: iam-unknown}
        - {key: services.k8s.aws/namespace, value: labef922e}
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/labef922e-app
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:29:42Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:29:43Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:29:43Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:29:43Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'DeleteConflict: Cannot delete entity, must remove roles from instance profile first.', status: 'True', type: ACK.Recoverable}
      createDate: '2026-12-31T16:29:41Z'
      roleID: AROARZPUZDIKG6VQ2XN36
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: InstanceProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"InstanceProfile\",\"metadata\":{\"name\":\"servers\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-servers\",\"roleRef\":{\"from\":{\"name\":\"app\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:29:43Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/InstanceProfile
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:name: {}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:29:43Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/InstanceProfile": {}}}, f:spec: {f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:29:44Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:instanceProfileID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:29:44Z'}
      name: servers
      namespace: labef922e
      resourceVersion: '9376'
      uid: 6ac8e6d5-0178-4d8a-ae4e-b7312ba347ab
    spec:
      name: labef922e-servers
      path: /
      roleRef:
        from: {name: app}
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:instance-profile/labef922e-servers
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:29:44Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:29:44Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:29:44Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:29:44Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:29:44Z'
      instanceProfileID: 4bowtl9cr3jjkxpkj3cw
