truth:
  namespace: lab805c45
  name: zone
  cause: dependents
  others:
    - www
    - docs
time: '2026-12-31T17:41:59.751Z'
namespace:
  name: lab805c45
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
      {"level":"error","ts":"2026-12-31T16:31:55.815Z","msg":"Reconciler error","controller":"hostedzone","controllerGroup":"route53.services.k8s.aws","controllerKind":"HostedZone","HostedZone":{"name":"zone","namespace":"lab805c45"},"namespace":"lab805c45","name":"zone","reconcileID":"2b0f392c-d4b6-40a9-b383-d9734b3a3a2d","error":"HostedZone.route53.services.k8s.aws \"zone\" is invalid: spec.name: Invalid value: \"string\": Value is immutable once set"}
      {"level":"info","ts":"2026-12-31T16:31:56.080Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HostedZone","namespace":"lab805c45","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Name"]},"A":"lab805c45.example.com","B":"lab805c45.example.com."}]}
      {"level":"info","ts":"2026-12-31T16:31:56.080Z","logger":"ackrt","msg":"updated resource","kind":"HostedZone","namespace":"lab805c45","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:31:56.420Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HostedZone","namespace":"lab805c45","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Name"]},"A":"lab805c45.example.com","B":"lab805c45.example.com."}]}
      {"level":"info","ts":"2026-12-31T16:31:56.420Z","logger":"ackrt","msg":"updated resource","kind":"HostedZone","namespace":"lab805c45","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:31:57.095Z","logger":"ackrt","msg":"created new resource","kind":"RecordSet","namespace":"lab805c45","name":"www","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:31:57.629Z","logger":"ackrt","msg":"created new resource","kind":"RecordSet","namespace":"lab805c45","name":"docs","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T17:31:59.214Z","msg":"Reconciler error","controller":"hostedzone","controllerGroup":"route53.services.k8s.aws","controllerKind":"HostedZone","HostedZone":{"name":"zone","namespace":"lab805c45"},"namespace":"lab805c45","name":"zone","reconcileID":"688566b2-a1a7-4537-bce9-7c299fefa843","error":"operation error Route 53: DeleteHostedZone, https response error StatusCode: 400, RequestID: qqfkPBerL7cxNkS6zEfOhEyk6VmuJDzvm9bNzcUIbioMFs829FR5, HostedZoneNotEmpty: The hosted zone contains resource records that are not SOA or NS records."}
      {"level":"error","ts":"2026-12-31T17:31:59.436Z","msg":"Reconciler error","controller":"hostedzone","controllerGroup":"route53.services.k8s.aws","controllerKind":"HostedZone","HostedZone":{"name":"zone","namespace":"lab805c45"},"namespace":"lab805c45","name":"zone","reconcileID":"1e1b3676-8547-44a1-b9b3-0bcca1f84507","error":"operation error Route 53: DeleteHostedZone, https response error StatusCode: 400, RequestID: s5ZUefifYgBI97GW1RrSOVBqykriAMp98Ou4H7aLEEQvFr17Uvi7, HostedZoneNotEmpty: The hosted zone contains resource records that are not SOA or NS records."}
      {"level":"error","ts":"2026-12-31T17:31:59.653Z","msg":"Reconciler error","controller":"hostedzone","controllerGroup":"route53.services.k8s.aws","controllerKind":"HostedZone","HostedZone":{"name":"zone","namespace":"lab805c45"},"namespace":"lab805c45","name":"zone","reconcileID":"16634892-ae40-449b-9b31-789d2b0b4c60","error":"operation error Route 53: DeleteHostedZone, https response error StatusCode: 400, RequestID: UIaVw5sSv1i4srmSPz2DYM5iSOGC9Ge13xBBxRKLptAYCG3SOB0u, HostedZoneNotEmpty: The hosted zone contains resource records that are not SOA or NS records."}
objects:
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: HostedZone
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"HostedZone\",\"metadata\":{\"name\":\"zone\",\"namespace\":\"lab805c45\"},\"spec\":{\"name\":\"lab805c45.example.com\",\"hostedZoneConfig\":{\"comment\":\"Shop\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:31:55Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T17:31:59Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/HostedZone
      generation: 2
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/HostedZone": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:31:55Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneConfig: {.: {}, f:comment: {}}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:55Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:callerReference: {}, f:conditions: {}, f:config: {.: {}, f:comment: {}, f:privateZone: {}}, f:delegationSet: {.: {}, f:nameServers: {}}, f:id: {}, f:resourceRecordSetCount: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:59Z'}
      name: zone
      namespace: lab805c45
      resourceVersion: '13614'
      uid: cd0c200f-76a4-4127-920b-49d974fb7f56
    spec:
      hostedZoneConfig:
        comment: Shop
      name: lab805c45.example.com
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      callerReference: lab805c45.example.com-1798738315212
      conditions:
        - {lastTransitionTime: '2026-12-31T16:31:56Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:31:56Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'HostedZoneNotEmpty: The hosted zone contains resource records that are not SOA or NS records.', status: 'True', type: ACK.Recoverable}
      config:
        comment: Shop
        privateZone: false
      delegationSet:
        nameServers: [ns-2048.awsdns-64.com, ns-2049.awsdns-65.net, ns-2050.awsdns-66.org, ns-2051.awsdns-67.co.uk]
      id: /hostedzone/JIM5FI2G7HJ3N6YEU1SFVD
      resourceRecordSetCount: 4
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: RecordSet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"RecordSet\",\"metadata\":{\"name\":\"www\",\"namespace\":\"lab805c45\"},\"spec\":{\"name\":\"www\",\"hostedZoneRef\":{\"from\":{\"name\":\"zone\"}},\"recordType\":\"A\",\"ttl\":300,\"resourceRecords\":[{\"value\":\"192.0.2.10\"}]}}\n"
      creationTimestamp: '2026-12-31T16:31:56Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/RecordSet
      generation: 1
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/RecordSet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:31:56Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:recordType: {}, f:resourceRecords: {}, f:ttl: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:56Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:status: {}, f:submittedAt: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:31:57Z'}
      name: www
      namespace: lab805c45
      resourceVersion: '13460'
      uid: 88767ebc-f16d-443f-aad8-ea20e2814faf
    spec:
      hostedZoneRef:
        from: {name: zone}
      name: www
      recordType: A
      resourceRecords:
        - {value: 192.0.2.10}
      ttl: 300
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:31:56Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:31:57Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:31:57Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: /change/C2682N5HXP0BZ4
      status: INSYNC
      submittedAt: '2010-09-10T00:36:41Z'
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: RecordSet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"RecordSet\",\"metadata\":{\"name\":\"docs\",\"namespace\":\"lab805c45\"},\"spec\":{\"name\":\"docs\",\"hostedZoneRef\":{\"from\":{\"name\":\"zone\"}},\"recordType\":\"CNAME\",\"ttl\":300,\"resourceRecords\":[{\"value\":\"pages.example.net\"}]}}\n"
      creationTimestamp: '2026-12-31T16:31:57Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/RecordSet
      generation: 1
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/RecordSet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:31:57Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:status: {}, f:submittedAt: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:31:57Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:recordType: {}, f:resourceRecords: {}, f:ttl: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:57Z'}
      name: docs
      namespace: lab805c45
      resourceVersion: '13490'
      uid: 381a81f5-67a2-4e84-97f2-4a65e7d04471
    spec:
      hostedZoneRef:
        from: {name: zone}
      name: docs
      recordType: CNAME
      resourceRecords:
        - {value: pages.example.net}
      ttl: 300
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:31:57Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:31:57Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:31:57Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: /change/C2682N5HXP0BZ4
      status: INSYNC
      submittedAt: '2010-09-10T00:36:41Z'
