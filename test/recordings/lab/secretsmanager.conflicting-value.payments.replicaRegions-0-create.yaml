truth:
  namespace: labec9b09
  name: payments
  cause: field
  paths:
    - replicaRegions
time: '2026-12-31T17:42:52.210Z'
namespace:
  name: labec9b09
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
      {"level":"error","ts":"2026-12-31T17:32:51.716Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"labec9b09"},"namespace":"labec9b09","name":"payments","reconcileID":"ede34ed7-8fc3-4124-8d9d-6ec651a28774","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: Dvuq93vL1oI333HRRgSwK8Ykuon2lWlLpIeg0z7R7Jgy592nmlav, InvalidParameterException: Invalid replica region."}
      {"level":"error","ts":"2026-12-31T17:32:51.832Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"labec9b09"},"namespace":"labec9b09","name":"payments","reconcileID":"04f87f41-4dde-4736-9a78-ab36af7ff01b","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: mClnReYTyN9GZBuczZqGXGV1wUD9zakQOt0rEmpfEWnt4RzbldXZ, InvalidParameterException: Invalid replica region."}
      {"level":"error","ts":"2026-12-31T17:32:51.930Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"labec9b09"},"namespace":"labec9b09","name":"payments","reconcileID":"5bfe5e52-9838-4772-b4cd-7d84a9e7d51e","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: wWik5ulRRFOBk6OOYkSPL3LbLsiVBXJiDttecMkQNcpbyBh6F6SU, InvalidParameterException: Invalid replica region."}
      {"level":"error","ts":"2026-12-31T17:32:52.141Z","msg":"Reconciler error","controller":"secret","controllerGroup":"secretsmanager.services.k8s.aws","controllerKind":"Secret","Secret":{"name":"payments","namespace":"labec9b09"},"namespace":"labec9b09","name":"payments","reconcileID":"93814d19-312a-4a2f-8680-012d2bf6674c","error":"operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: CpolIHZQ9IWMQ9wM8YNbNowGaSMQ1qZY4ij3H4IptimUDjr5y6OY, InvalidParameterException: Invalid replica region."}
objects:
  - kind: Secret
    apiVersion: v1
    metadata:
      name: token
      namespace: labec9b09
      uid: ff764825-a1d2-465c-a847-8e118638670a
      resourceVersion: '14425'
      creationTimestamp: '2026-12-31T17:32:51Z'
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"labec9b09\",\"name\":\"token\"},\"stringData\":{\"value\":\"invented-token\"}}\n"
      managedFields:
        - {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-31T17:32:51Z', fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:value: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:type: {}}}
    data:
      value: aW52ZW50ZWQtdG9rZW4=
    type: Opaque
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"labec9b09\"},\"spec\":{\"name\":\"labec9b09/payments\",\"description\":\"Payments\",\"secretString\":{\"namespace\":\"labec9b09\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"replicaRegions\":[{\"region\":\"eu-west-1\"}]}}\n"
      creationTimestamp: '2026-12-31T17:32:51Z'
      generation: 1
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:replicaRegions: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:32:51Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.secretsmanager.services.k8s.aws/Secret": {}}}, f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:52Z'}
      name: payments
      namespace: labec9b09
      resourceVersion: '14544'
      uid: d340860f-eadc-4924-b0c1-fe98dde03823
    spec:
      description: Payments
      name: labec9b09/payments
      replicaRegions:
        - {region: eu-west-1}
      secretString:
        key: value
        name: token
        namespace: labec9b09
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'InvalidParameterException: Invalid replica region.', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:32:52Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error Secrets Manager: CreateSecret, https response error StatusCode: 400, RequestID: CpolIHZQ9IWMQ9wM8YNbNowGaSMQ1qZY4ij3H4IptimUDjr5y6OY, InvalidParameterException: Invalid replica region.', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:52Z', message: 'InvalidParameterException: Invalid replica region.', reason: ACK.Recoverable, status: 'False', type: Ready}
