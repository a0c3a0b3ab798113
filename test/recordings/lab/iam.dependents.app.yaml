truth:
  namespace: labef922e
  name: app
  cause: dependents
  others:
    - servers
time: '2026-12-31T16:31:12.874Z'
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
      {"level":"info","ts":"2026-12-31T15:20:04.801Z","logger":"ackrt","msg":"created new resource","kind":"Policy","namespace":"labef922e","name":"read","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:20:16.682Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"labef922e","name":"app","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Policies"]},"A":["arn:aws:iam::123456789012:policy/labef922e-read"],"B":[]}]}
      {"level":"info","ts":"2026-12-31T15:20:17.166Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"labef922e","name":"app","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:20:46.269Z","logger":"ackrt","msg":"created new resource","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:20:48.321Z","logger":"ackrt","msg":"desired resource state has changed","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Role"]},"A":"labef922e-app","B":null}]}
      {"level":"info","ts":"2026-12-31T15:20:49.404Z","logger":"ackrt","msg":"updated resource","kind":"InstanceProfile","namespace":"labef922e","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"error","ts":"2026-12-31T16:21:03.785Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"65d18921-e59e-4846-a298-1437f82d4fb4","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: ciLfxR2oH0Dc50YBqbQYo4ahlJvfvKeNfQV9G05RFnhSdBgw71Qt, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
      {"level":"error","ts":"2026-12-31T16:21:09.501Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"7a65e2f7-b606-49a5-9768-9d4a5c843fe3","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: arUij6u3vPCFF1W5B7BNMxefq6ZeM0oNPbe3yvOBsOldkMxfqV5U, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
      {"level":"error","ts":"2026-12-31T16:21:12.632Z","msg":"Reconciler error","controller":"role","controllerGroup":"iam.services.k8s.aws","controllerKind":"Role","Role":{"name":"app","namespace":"labef922e"},"namespace":"labef922e","name":"app","reconcileID":"9f9a5ca4-c413-4c8b-9ab2-d1a580f6a3b4","error":"operation error IAM: DeleteRole, https response error StatusCode: 409, RequestID: ds9QBgWigb0gfDCEdYvZMlvxrdxMCDePQv2lPEBr5OlHaOBJ6brh, DeleteConflict: Cannot delete entity, must remove roles from instance profile first."}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Policy
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Policy\",\"metadata\":{\"name\":\"read\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-read\",\"description\":\"Reads\",\"path\":\"/\",\"policyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Action\\\":\\\"s3:GetObject\\\",\\\"Resource\\\":\\\"arn:aws:s3:::shop/*\\\"}]}\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:20:01Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Policy
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Policy": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:20:01Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:path: {}, f:policyDocument: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:20:01Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachmentCount: {}, f:conditions: {}, f:createDate: {}, f:defaultVersionID: {}, f:isAttachable: {}, f:policyID: {}, f:updateDate: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:20:06Z'}
      name: read
      namespace: labef922e
      resourceVersion: '732'
      uid: 18711302-d4af-40bb-90ff-01b69a115462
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
        - {lastTransitionTime: '2026-12-31T15:20:06Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:20:06Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:20:06Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T15:20:03Z'
      defaultVersionID: v1
      isAttachable: true
      policyID: A9ZEHGP00S76DD2DLAJ6L
      updateDate: '2026-12-31T15:20:03Z'
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"app\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-app\",\"description\":\"The shop\",\"path\":\"/\",\"maxSessionDuration\":3600,\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"policyRefs\":[{\"from\":{\"name\":\"read\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:20:06Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:20:56Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 3
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:description: {}, f:maxSessionDuration: {}, f:name: {}, f:path: {}, f:policyRefs: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:20:06Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:tags: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:21:03Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:21:03Z'}
      name: app
      namespace: labef922e
      resourceVersion: '1099'
      uid: b3c36619-6b95-4293-979c-8ad67b5be6ef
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
        - {lastTransitionTime: '2026-12-31T15:20:23Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:20:40Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:20:40Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:20:40Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'DeleteConflict: Cannot delete entity, must remove roles from instance profile first.', status: 'True', type: ACK.Recoverable}
      createDate: '2026-12-31T15:20:12Z'
      roleID: AROARZPUZDIKNNRG7AWCP
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: InstanceProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"InstanceProfile\",\"metadata\":{\"name\":\"servers\",\"namespace\":\"labef922e\"},\"spec\":{\"name\":\"labef922e-servers\",\"roleRef\":{\"from\":{\"name\":\"app\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:20:41Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/InstanceProfile
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:name: {}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:20:41Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/InstanceProfile": {}}}, f:spec: {f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:20:46Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:instanceProfileID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:20:54Z'}
      name: servers
      namespace: labef922e
      resourceVersion: '1034'
      uid: 9c14f971-eb06-4824-a145-2a1600bf16d9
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
        - {lastTransitionTime: '2026-12-31T15:20:51Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:20:54Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:20:54Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:20:54Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T15:20:45Z'
      instanceProfileID: yygnit4oa7gnlf88wsmk
