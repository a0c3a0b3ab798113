truth:
  namespace: labc947e5
  name: data
  cause: field
  paths:
    - enableKeyRotation
  effect: changed in AWS
time: '2026-12-31T17:40:15.329Z'
namespace:
  name: labc947e5
controllers:
  - service: kms
    version: 1.3.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Alias,Grant,Key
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
      {"level":"info","ts":"2026-12-31T16:30:13.002Z","logger":"ackrt","msg":"created new resource","kind":"Key","namespace":"labc947e5","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:30:15.142Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Key","namespace":"labc947e5","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","EnableKeyRotation"]},"A":true,"B":false}]}
      {"level":"info","ts":"2026-12-31T17:30:15.186Z","logger":"ackrt","msg":"updated resource","kind":"Key","namespace":"labc947e5","name":"data","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: kms.services.k8s.aws/v1alpha1
    kind: Key
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"kms.services.k8s.aws/v1alpha1\",\"kind\":\"Key\",\"metadata\":{\"name\":\"data\",\"namespace\":\"labc947e5\"},\"spec\":{\"description\":\"Data of labc947e5\",\"enableKeyRotation\":true,\"tags\":[{\"tagKey\":\"team\",\"tagValue\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:30:11Z'
      finalizers:
        - finalizers.kms.services.k8s.aws/Key
      generation: 2
      managedFields:
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:enableKeyRotation: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:30:11Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.kms.services.k8s.aws/Key": {}}}, f:spec: {f:keySpec: {}, f:origin: {}, f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:30:12Z'}
        - {apiVersion: kms.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:awsAccountID: {}, f:conditions: {}, f:creationDate: {}, f:enabled: {}, f:encryptionAlgorithms: {}, f:keyID: {}, f:keyManager: {}, f:keyState: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:30:15Z'}
      name: data
      namespace: labc947e5
      resourceVersion: '10180'
      uid: 15d7ccc7-a6a8-4536-8878-09647306d6cd
    spec:
      description: Data of labc947e5
      enableKeyRotation: true
      keySpec: SYMMETRIC_DEFAULT
      origin: AWS_KMS
      policy: '{"Version": "2012-10-17", "Id": "key-default-1", "Statement": [{"Sid": "Enable IAM User Permissions", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "kms:*", "Resource": "*"}]}'
      tags:
        - {tagKey: team, tagValue: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:kms:eu-west-1:123456789012:key/814b598f-4b76-475d-bc3a-8c016a96cb26
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      awsAccountID: '123456789012'
      conditions:
        - {lastTransitionTime: '2026-12-31T17:30:15Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:30:15Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationDate: '2026-12-31T16:30:11Z'
      enabled: true
      encryptionAlgorithms:
        - SYMMETRIC_DEFAULT
      keyID: 814b598f-4b76-475d-bc3a-8c016a96cb26
      keyManager: CUSTOMER
      keyState: Enabled
