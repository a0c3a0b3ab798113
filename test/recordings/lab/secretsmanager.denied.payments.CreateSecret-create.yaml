truth:
  namespace: lab25ace0
  name: payments
  cause: denied
  action: secretsmanager:CreateSecret
  operation: CreateSecret
  wording: boundary
time: '2026-12-31T16:38:38.344Z'
namespace:
  name: lab25ace0
controllers:
  - service: secretsmanager
    version: 1.3.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Secret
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
      {"level":"error","ts":"2026-12-31T16:28:34.950Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab25ace0"},"namespace":"lab25ace0","name":"payments","reconcileID":"340eebdf-cb68-4bd5-841b-9d95a302ba4c","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: 4777171b-bb32-41a4-9688-c3f9eca0cbf8, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action"}
      {"level":"error","ts":"2026-12-31T16:28:36.583Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab25ace0"},"namespace":"lab25ace0","name":"payments","reconcileID":"27df14b1-fd9f-4ba3-ae37-1e4bda7285d4","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: eaa5a440-0ab8-4bfb-b91c-113c41f7473e, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action"}
      {"level":"error","ts":"2026-12-31T16:28:37.575Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab25ace0"},"namespace":"lab25ace0","name":"payments","reconcileID":"db26535b-6211-4f97-bfbd-209733e58d5a","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: fe4b2a70-8ded-44e8-b410-2d943fa72e12, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action"}
objects:
  - kind: Secret
    apiVersion: v1
    metadata:
      name: token
      namespace: lab25ace0
      uid: 0597f293-2d2f-48e0-8a43-4e35da67b770
      resourceVersion: '5475'
      creationTimestamp: '2026-12-31T16:28:34Z'
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"lab25ace0\",\"name\":\"token\"},\"stringData\":{\"value\":\"invented-token\"}}\n"
      managedFields:
        - {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-31T16:28:34Z', fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:value: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:type: {}}}
    data:
      value: aW52ZW50ZWQtdG9rZW4=
    type: Opaque
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"lab25ace0\"},\"spec\":{\"name\":\"lab25ace0/payments\",\"description\":\"Payments\",\"secretString\":{\"namespace\":\"lab25ace0\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:28:34Z'
      generation: 1
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:34Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.secretsmanager.services.k8s.aws/Secret": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:37Z'}
      name: payments
      namespace: lab25ace0
      resourceVersion: '5591'
      uid: 80975415-4f77-4103-814c-cfafbd2ab403
    spec:
      description: Payments
      name: lab25ace0/payments
      secretString:
        key: value
        name: token
        namespace: lab25ace0
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T16:28:37Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: fe4b2a70-8ded-44e8-b410-2d943fa72e12, api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:37Z', message: 'api error AccessDeniedException: User: arn:aws:sts::123456789012:assumed-role/ack-secretsmanager/1 is not authorized to perform: secretsmanager:CreateSecret on resource: arn:aws:secretsmanager:eu-west-1:123456789012:secret/lab25ace0-payments because no permissions boundary allows the secretsmanager:CreateSecret action', reason: ACK.Recoverable, status: 'False', type: Ready}
