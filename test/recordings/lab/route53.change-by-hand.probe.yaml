truth:
  namespace: lab117fd3
  name: probe
  cause: field
  paths:
    - healthCheckConfig.resourcePath
  effect: changed in AWS
time: '2026-12-31T17:41:59.296Z'
namespace:
  name: lab117fd3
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
      {"level":"info","ts":"2026-12-31T16:31:56.730Z","logger":"ackrt","msg":"created new resource","kind":"HealthCheck","namespace":"lab117fd3","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:31:59.173Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HealthCheck","namespace":"lab117fd3","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","HealthCheckConfig","ResourcePath"]},"A":"/healthz","B":"/"}]}
      {"level":"info","ts":"2026-12-31T17:31:59.248Z","logger":"ackrt","msg":"updated resource","kind":"HealthCheck","namespace":"lab117fd3","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: HealthCheck
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"HealthCheck\",\"metadata\":{\"name\":\"probe\",\"namespace\":\"lab117fd3\"},\"spec\":{\"healthCheckConfig\":{\"type\":\"HTTPS\",\"fullyQualifiedDomainName\":\"www.lab117fd3.example.com\",\"port\":443,\"resourcePath\":\"/healthz\",\"requestInterval\":30,\"failureThreshold\":3}}}\n"
      creationTimestamp: '2026-12-31T16:31:56Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/HealthCheck
      generation: 2
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/HealthCheck": {}}}, f:spec: {f:healthCheckConfig: {f:disabled: {}, f:enableSNI: {}, f:inverted: {}, f:measureLatency: {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:31:56Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:healthCheckConfig: {.: {}, f:failureThreshold: {}, f:fullyQualifiedDomainName: {}, f:port: {}, f:requestInterval: {}, f:resourcePath: {}, f:type: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:56Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:callerReference: {}, f:conditions: {}, f:healthCheckVersion: {}, f:id: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:59Z'}
      name: probe
      namespace: lab117fd3
      resourceVersion: '13605'
      uid: ea41461a-bcd6-4d8f-850b-8188f0875ea3
    spec:
      healthCheckConfig:
        disabled: false
        enableSNI: true
        failureThreshold: 3
        fullyQualifiedDomainName: www.lab117fd3.example.com
        inverted: false
        measureLatency: false
        port: 443
        requestInterval: 30
        resourcePath: /healthz
        type: HTTPS
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      callerReference: '1798738316248'
      conditions:
        - {lastTransitionTime: '2026-12-31T17:31:59Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:59Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      healthCheckVersion: 1
      id: 9c426247-7f7a-43ac-94b5-4da7fdd1effa
