truth:
  namespace: lab8c12bb
  name: probe
  cause: throttled
time: '2026-12-31T17:42:07.621Z'
namespace:
  name: lab8c12bb
controllers:
  - service: route53
    version: 1.4.2
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: HealthCheck,HostedZone,RecordSet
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
      {"level":"error","ts":"2026-12-31T17:32:01.071Z","msg":"Reconciler error","controller":"healthcheck","controllerGroup":"route53.services.k8s.aws","controllerKind":"HealthCheck","HealthCheck":{"name":"probe","namespace":"lab8c12bb"},"namespace":"lab8c12bb","name":"probe","reconcileID":"5bbfeb36-267d-4da5-8a49-71cfc4a97fe0","error":"operation error Route 53: ChangeTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: a1b9c9b1-c41a-4f01-b813-69de7363b1aa, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:32:05.240Z","msg":"Reconciler error","controller":"healthcheck","controllerGroup":"route53.services.k8s.aws","controllerKind":"HealthCheck","HealthCheck":{"name":"probe","namespace":"lab8c12bb"},"namespace":"lab8c12bb","name":"probe","reconcileID":"7fd87e0e-7da3-4f82-9508-d363b690f6f0","error":"operation error Route 53: ChangeTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 13004099-3894-4d47-a4e7-49fd644924ff, api error Throttling: Rate exceeded"}
      {"level":"error","ts":"2026-12-31T17:32:07.501Z","msg":"Reconciler error","controller":"healthcheck","controllerGroup":"route53.services.k8s.aws","controllerKind":"HealthCheck","HealthCheck":{"name":"probe","namespace":"lab8c12bb"},"namespace":"lab8c12bb","name":"probe","reconcileID":"3e36b8d1-bae4-4a45-b516-562de57be01c","error":"operation error Route 53: ChangeTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 54cc8186-fb90-4927-bd12-e3389dfd4c50, api error Throttling: Rate exceeded"}
objects:
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: HealthCheck
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"HealthCheck\",\"metadata\":{\"name\":\"probe\",\"namespace\":\"lab8c12bb\"},\"spec\":{\"healthCheckConfig\":{\"type\":\"HTTPS\",\"fullyQualifiedDomainName\":\"www.lab8c12bb.example.com\",\"port\":443,\"resourcePath\":\"/healthz\",\"requestInterval\":30,\"failureThreshold\":3}}}\n"
      creationTimestamp: '2026-12-31T17:31:58Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/HealthCheck
      generation: 1
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:healthCheckConfig: {.: {}, f:failureThreshold: {}, f:fullyQualifiedDomainName: {}, f:port: {}, f:requestInterval: {}, f:resourcePath: {}, f:type: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:31:58Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/HealthCheck": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:32:07Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:07Z'}
      name: probe
      namespace: lab8c12bb
      resourceVersion: '13719'
      uid: 82ed8723-28f9-414d-a4c1-50f1c99b2cd6
    spec:
      healthCheckConfig:
        failureThreshold: 3
        fullyQualifiedDomainName: www.lab8c12bb.example.com
        port: 443
        requestInterval: 30
        resourcePath: /healthz
        type: HTTPS
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'api error Throttling: Rate exceeded', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:32:07Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'operation error Route 53: ChangeTagsForResource, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: 54cc8186-fb90-4927-bd12-e3389dfd4c50, api error Throttling: Rate exceeded', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:07Z', message: 'api error Throttling: Rate exceeded', reason: ACK.Recoverable, status: 'False', type: Ready}
