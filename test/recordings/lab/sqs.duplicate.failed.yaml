truth:
  namespace: lab2bf84f
  name: second
  cause: duplicate
  others:
    - failed
time: '2026-12-31T15:53:09.637Z'
namespace:
  name: lab2bf84f
controllers:
  - service: sqs
    version: 1.5.2
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Queue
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
      {"level":"info","ts":"2026-12-31T15:43:05.725Z","logger":"ackrt","msg":"created new resource","kind":"Queue","namespace":"lab2bf84f","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:43:07.315Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Queue","namespace":"lab2bf84f","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","SQSManagedSSEEnabled"]},"A":null,"B":"true"}]}
      {"level":"info","ts":"2026-12-31T15:43:07.459Z","logger":"ackrt","msg":"updated resource","kind":"Queue","namespace":"lab2bf84f","name":"failed","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:43:09.059Z","logger":"ackrt","msg":"created new resource","kind":"Queue","namespace":"lab2bf84f","name":"second","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"failed\",\"namespace\":\"lab2bf84f\"},\"spec\":{\"queueName\":\"lab2bf84f-failed\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T15:43:05Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 2
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:43:05Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}, f:spec: {f:delaySeconds: {}, f:maximumMessageSize: {}, f:messageRetentionPeriod: {}, f:receiveMessageWaitTimeSeconds: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:43:06Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:queueURL: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:43:08Z'}
      name: failed
      namespace: lab2bf84f
      resourceVersion: '415'
      uid: f836aaf7-1ca2-48e5-bf8a-2d71cd905c47
    spec:
      delaySeconds: '0'
      maximumMessageSize: '1048576'
      messageRetentionPeriod: '345600'
      queueName: lab2bf84f-failed
      receiveMessageWaitTimeSeconds: '0'
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        arn: arn:aws:sqs:eu-west-1:123456789012:lab2bf84f-failed
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:43:08Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:43:08Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:43:08Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      queueURL: http://127.0.0.1:46233/123456789012/lab2bf84f-failed
  - apiVersion: sqs.services.k8s.aws/v1alpha1
    kind: Queue
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sqs.services.k8s.aws/v1alpha1\",\"kind\":\"Queue\",\"metadata\":{\"name\":\"second\",\"namespace\":\"lab2bf84f\"},\"spec\":{\"queueName\":\"lab2bf84f-failed\",\"visibilityTimeout\":\"45\"}}\n"
      creationTimestamp: '2026-12-31T15:43:08Z'
      finalizers:
        - finalizers.sqs.services.k8s.aws/Queue
      generation: 2
      managedFields:
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:queueName: {}, f:visibilityTimeout: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:43:08Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sqs.services.k8s.aws/Queue": {}}}, f:spec: {f:delaySeconds: {}, f:maximumMessageSize: {}, f:messageRetentionPeriod: {}, f:receiveMessageWaitTimeSeconds: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:43:09Z'}
        - {apiVersion: sqs.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:queueURL: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:43:09Z'}
      name: second
      namespace: lab2bf84f
      resourceVersion: '463'
      uid: c7c2a46d-701c-4c99-9ab8-c0b33a2670fe
    spec:
      delaySeconds: '0'
      maximumMessageSize: '1048576'
      messageRetentionPeriod: '345600'
      queueName: lab2bf84f-failed
      receiveMessageWaitTimeSeconds: '0'
      visibilityTimeout: '45'
    status:
      ackResourceMetadata:
        arn: arn:aws:sqs:eu-west-1:123456789012:lab2bf84f-failed
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:43:09Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:43:09Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:43:09Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      queueURL: http://127.0.0.1:46233/123456789012/lab2bf84f-failed
