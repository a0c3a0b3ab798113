truth:
  namespace: lab0aabe3
  name: payments
  cause: stopped
  service: sns
time: '2026-12-31T17:44:20.040Z'
namespace:
  name: lab0aabe3
controllers:
  - service: sns
    version: 1.5.2
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: PlatformApplication,PlatformEndpoint,Subscription,Topic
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
  - apiVersion: sns.services.k8s.aws/v1alpha1
    kind: Topic
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sns.services.k8s.aws/v1alpha1\",\"kind\":\"Topic\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"lab0aabe3\"},\"spec\":{\"name\":\"lab0aabe3-payments.fifo\",\"fifoTopic\":\"true\",\"displayName\":\"Payments\"}}\n"
      creationTimestamp: '2026-12-31T16:34:18Z'
      finalizers:
        - finalizers.sns.services.k8s.aws/Topic
      generation: 3
      managedFields:
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sns.services.k8s.aws/Topic": {}}}, f:spec: {f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:34:18Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:effectiveDeliveryPolicy: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:34:18Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:displayName: {}, f:fifoTopic: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:34:20Z'}
      name: payments
      namespace: lab0aabe3
      resourceVersion: '15622'
      uid: 814d0bc2-c7cb-43e6-8e09-275d1aa7fcd0
    spec:
      displayName: Payments
      fifoTopic: 'true'
      name: lab0aabe3-payments.fifo
      policy: '{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:lab0aabe3-payments.fifo","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}'
    status:
      ackResourceMetadata:
        arn: arn:aws:sns:eu-west-1:123456789012:lab0aabe3-payments.fifo
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:34:18Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:34:18Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:34:18Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      effectiveDeliveryPolicy: '{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}'
