truth:
  namespace: lab077c5e
  name: payments
  cause: throttled
time: '2026-12-31T16:38:59.778Z'
namespace:
  name: lab077c5e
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
      {"level":"info","ts":"2026-12-31T15:28:46.378Z","logger":"ackrt","msg":"created new resource","kind":"Secret","namespace":"lab077c5e","name":"payments","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:28:52.854Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab077c5e"},"namespace":"lab077c5e","name":"payments","reconcileID":"368627a0-d3bc-4044-b3b2-b9f56c3d2e27","error":"operation error Secrets Manager: DescribeSecret, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 363026ff-942c-4031-99f5-c8494957fdd5, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:28:55.185Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab077c5e"},"namespace":"lab077c5e","name":"payments","reconcileID":"ac6c3995-9290-4fa8-a0c8-eb1a5f0a1153","error":"operation error Secrets Manager: DescribeSecret, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: aab994ea-f159-4f85-ac35-c0ea36b46d0a, api error ThrottlingException: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T16:28:59.695Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"lab077c5e"},"namespace":"lab077c5e","name":"payments","reconcileID":"5360f704-2583-4cca-8a3f-eeabce0c3d57","error":"operation error Secrets Manager: DescribeSecret, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 888dfd1e-4bd1-4fb1-9526-79fa71a046b8, api error ThrottlingException: Rate exceeded"}
objects:
  - kind: Secret
    apiVersion: v1
    metadata:
      name: token
      namespace: lab077c5e
      uid: c5037b5d-9577-45e4-9686-6d78bb8a85c4
      resourceVersion: '5655'
      creationTimestamp: '2026-12-31T15:28:42Z'
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"lab077c5e\",\"name\":\"token\"},\"stringData\":{\"value\":\"invented-token\"}}\n"
      managedFields:
        - {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-31T15:28:42Z', fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:value: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:type: {}}}
    data:
      value: aW52ZW50ZWQtdG9rZW4=
    type: Opaque
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"lab077c5e\"},\"spec\":{\"name\":\"lab077c5e/payments\",\"description\":\"The payment provider\",\"secretString\":{\"namespace\":\"lab077c5e\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:28:42Z'
      finalizers:
        - finalizers.secretsmanager.services.k8s.aws/Secret
      generation: 2
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.secretsmanager.services.k8s.aws/Secret": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:28:43Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:48Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:versionID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:59Z'}
      name: payments
      namespace: lab077c5e
      resourceVersion: '5748'
      uid: dcb9dec9-04e2-44af-831b-b0fd66544f45
    spec:
      description: The payment provider
      name: lab077c5e/payments
      secretString:
        key: value
        name: token
        namespace: lab077c5e
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:lab077c5e/payments-OzoMih
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error ThrottlingException: Rate exceeded', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T16:28:59Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error Secrets Manager: DescribeSecret, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 888dfd1e-4bd1-4fb1-9526-79fa71a046b8, api error ThrottlingException: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:59Z', message: 'api error ThrottlingException: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
      id: arn:aws:secretsmanager:eu-west-1:123456789012:secret:lab077c5e/payments-OzoMih
      versionID: 54b8de25-a1bf-4bef-a4b6-0af3db5f86e2
