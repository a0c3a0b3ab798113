truth:
  namespace: laba24c42
  name: second
  cause: duplicate
  others:
    - events
time: '2026-12-31T16:34:41.887Z'
namespace:
  name: laba24c42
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
    log: |
      {"level":"info","ts":"2026-12-31T15:24:25.654Z","logger":"ackrt","msg":"created new resource","kind":"Topic","namespace":"laba24c42","name":"events","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:24:31.168Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Topic","namespace":"laba24c42","name":"events","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","DeliveryPolicy"]},"A":null,"B":""}]}
      {"level":"info","ts":"2026-12-31T16:24:33.862Z","logger":"ackrt","msg":"updated resource","kind":"Topic","namespace":"laba24c42","name":"events","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:24:37.373Z","logger":"ackrt","msg":"created new resource","kind":"Topic","namespace":"laba24c42","name":"second","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: sns.services.k8s.aws/v1alpha1
    kind: Topic
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sns.services.k8s.aws/v1alpha1\",\"kind\":\"Topic\",\"metadata\":{\"name\":\"events\",\"namespace\":\"laba24c42\"},\"spec\":{\"name\":\"laba24c42-events\",\"displayName\":\"Events\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:24:23Z'
      finalizers:
        - finalizers.sns.services.k8s.aws/Topic
      generation: 2
      managedFields:
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:displayName: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:24:23Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sns.services.k8s.aws/Topic": {}}}, f:spec: {f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:24:27Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:effectiveDeliveryPolicy: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:24:35Z'}
      name: events
      namespace: laba24c42
      resourceVersion: '2297'
      uid: 1d73906f-5117-4f28-932e-97943f9a57f9
    spec:
      displayName: Events
      name: laba24c42-events
      policy: '{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:laba24c42-events","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:sns:eu-west-1:123456789012:laba24c42-events
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:24:35Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:24:35Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:24:35Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      effectiveDeliveryPolicy: '{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}'
  - apiVersion: sns.services.k8s.aws/v1alpha1
    kind: Topic
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"sns.services.k8s.aws/v1alpha1\",\"kind\":\"Topic\",\"metadata\":{\"name\":\"second\",\"namespace\":\"laba24c42\"},\"spec\":{\"name\":\"laba24c42-events\",\"displayName\":\"Events\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:24:33Z'
      finalizers:
        - finalizers.sns.services.k8s.aws/Topic
      generation: 2
      managedFields:
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:displayName: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:24:33Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.sns.services.k8s.aws/Topic": {}}}, f:spec: {f:policy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:24:40Z'}
        - {apiVersion: sns.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:effectiveDeliveryPolicy: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:24:41Z'}
      name: second
      namespace: laba24c42
      resourceVersion: '2354'
      uid: 3ba501bd-55ea-49c7-9ecc-f2f0588f7118
    spec:
      displayName: Events
      name: laba24c42-events
      policy: '{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:laba24c42-events","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}'
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:sns:eu-west-1:123456789012:laba24c42-events
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:24:40Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:24:41Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:24:41Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      effectiveDeliveryPolicy: '{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}'
