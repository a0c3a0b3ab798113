time: '2026-12-31T15:59:47.301Z'
namespace:
  name: lab48185a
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"error","ts":"2026-12-31T15:59:02.365Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"e9efd6e1-57b2-41db-b4a1-fbc3e3e9bead","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"error","ts":"2026-12-31T15:59:04.193Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"a40affe8-4d07-4465-845f-6bca653aa59d","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"error","ts":"2026-12-31T15:59:05.992Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"08cdc478-8094-47de-b502-eb5be459009e","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"error","ts":"2026-12-31T15:59:07.684Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"5d55916e-20fa-469c-94ef-2ee6e859d9a5","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"error","ts":"2026-12-31T15:59:09.827Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"9214677c-d5c2-4832-a985-cefe93c36e4f","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"error","ts":"2026-12-31T15:59:12.673Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"d3ba0a6d-f54f-4850-8b9c-fe02e86de01d","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"info","ts":"2026-12-31T15:59:14.403Z","logger":"ackrt","msg":"created new resource","kind":"HealthCheck","namespace":"lab48185a","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:15.099Z","msg":"Reconciler error","controller":"hostedzone","controllerGroup":"route53.services.k8s.aws","controllerKind":"HostedZone","HostedZone":{"name":"zone","namespace":"lab48185a"},"namespace":"lab48185a","name":"zone","reconcileID":"79352255-a13a-43f9-afcc-4fa0a184a294","error":"HostedZone.route53.services.k8s.aws \"zone\" is invalid: spec.name: Invalid value: \"string\": Value is immutable once set"}
      {"level":"info","ts":"2026-12-31T15:59:15.745Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HostedZone","namespace":"lab48185a","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","Name"]},"A":"lab48185a.example.com","B":"lab48185a.example.com."}]}
      {"level":"info","ts":"2026-12-31T15:59:15.749Z","logger":"ackrt","msg":"updated resource","kind":"HostedZone","namespace":"lab48185a","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:16.389Z","msg":"Reconciler error","controller":"recordset","controllerGroup":"route53.services.k8s.aws","controllerKind":"RecordSet","RecordSet":{"name":"www","namespace":"lab48185a"},"namespace":"lab48185a","name":"www","reconcileID":"61600960-9d1f-4b23-890f-1f618d9142f2","error":"the referenced resource is not synced yet. resource:HostedZone, namespace:lab48185a, name:zone"}
      {"level":"info","ts":"2026-12-31T15:59:24.501Z","logger":"ackrt","msg":"created new resource","kind":"RecordSet","namespace":"lab48185a","name":"www","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:30.197Z","logger":"ackrt","msg":"created new resource","kind":"RecordSet","namespace":"lab48185a","name":"docs","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:42.295Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HostedZone","namespace":"lab48185a","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"route53-unknown"},{"key":"services.k8s.aws/namespace","value":"lab48185a"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"route53-unknown"},{"key":"services.k8s.aws/namespace","value":"lab48185a"}]},{"Path":{"Parts":["Spec","Name"]},"A":"lab48185a.example.com","B":"lab48185a.example.com."}]}
      {"level":"info","ts":"2026-12-31T15:59:42.660Z","logger":"ackrt","msg":"updated resource","kind":"HostedZone","namespace":"lab48185a","name":"zone","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:59:42.681Z","logger":"ackrt","msg":"desired resource state has changed","kind":"HealthCheck","namespace":"lab48185a","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","HealthCheckConfig","FailureThreshold"]},"A":5,"B":3}]}
      {"level":"info","ts":"2026-12-31T15:59:43.308Z","logger":"ackrt","msg":"updated resource","kind":"HealthCheck","namespace":"lab48185a","name":"probe","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
      {"level":"info","ts":"2026-12-31T15:59:43.852Z","logger":"ackrt","msg":"desired resource state has changed","kind":"RecordSet","namespace":"lab48185a","name":"www","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","ResourceRecords"]},"A":[{"value":"192.0.2.20"}],"B":[{"value":"192.0.2.10"}]}]}
      {"level":"info","ts":"2026-12-31T15:59:45.398Z","logger":"ackrt","msg":"updated resource","kind":"RecordSet","namespace":"lab48185a","name":"www","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:59:46.513Z","logger":"ackrt","msg":"desired resource state has changed","kind":"RecordSet","namespace":"lab48185a","name":"docs","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","TTL"]},"A":60,"B":300}]}
      {"level":"info","ts":"2026-12-31T15:59:47.206Z","logger":"ackrt","msg":"updated resource","kind":"RecordSet","namespace":"lab48185a","name":"docs","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: RecordSet
    metadata:
      name: www
      namespace: lab48185a
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"RecordSet\",\"metadata\":{\"annotations\":{},\"name\":\"www\",\"namespace\":\"lab48185a\"},\"spec\":{\"hostedZoneRef\":{\"from\":{\"name\":\"zone\"}},\"name\":\"www\",\"recordType\":\"A\",\"resourceRecords\":[{\"value\":\"192.0.2.20\"}],\"ttl\":300}}\n"
      creationTimestamp: '2026-12-31T15:58:56Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/RecordSet
      generation: 2
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/RecordSet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:23Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:recordType: {}, f:resourceRecords: {}, f:ttl: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:41Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:status: {}, f:submittedAt: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:45Z'}
    spec:
      hostedZoneRef:
        from: {name: zone}
      name: www
      recordType: A
      resourceRecords:
        - {value: 192.0.2.20}
      ttl: 300
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:42Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:59:45Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:45Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: /change/C2682N5HXP0BZ4
      status: INSYNC
      submittedAt: '2010-09-10T01:36:41Z'
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: HealthCheck
    metadata:
      name: probe
      namespace: lab48185a
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"HealthCheck\",\"metadata\":{\"annotations\":{},\"name\":\"probe\",\"namespace\":\"lab48185a\"},\"spec\":{\"healthCheckConfig\":{\"failureThreshold\":5,\"fullyQualifiedDomainName\":\"www.lab48185a.example.com\",\"port\":443,\"requestInterval\":30,\"resourcePath\":\"/healthz\",\"type\":\"HTTPS\"}}}\n"
      creationTimestamp: '2026-12-31T15:58:57Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/HealthCheck
      generation: 3
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/HealthCheck": {}}}, f:spec: {f:healthCheckConfig: {f:disabled: {}, f:enableSNI: {}, f:inverted: {}, f:ipAddress: {}, f:measureLatency: {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:14Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:healthCheckConfig: {.: {}, f:failureThreshold: {}, f:fullyQualifiedDomainName: {}, f:port: {}, f:requestInterval: {}, f:resourcePath: {}, f:type: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:41Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:callerReference: {}, f:conditions: {}, f:healthCheckVersion: {}, f:id: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:43Z'}
    spec:
      healthCheckConfig:
        disabled: false
        enableSNI: true
        failureThreshold: 5
        fullyQualifiedDomainName: www.lab48185a.example.com
        inverted: false
        ipAddress: None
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
      callerReference: '1798732738403'
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:43Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:43Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      healthCheckVersion: 1
      id: aaf6c717-9cd0-493b-a331-d0f0c9f956b4
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: HostedZone
    metadata:
      name: zone
      namespace: lab48185a
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"HostedZone\",\"metadata\":{\"annotations\":{},\"name\":\"zone\",\"namespace\":\"lab48185a\"},\"spec\":{\"hostedZoneConfig\":{\"comment\":\"Shop\"},\"name\":\"lab48185a.example.com\",\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:58Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/HostedZone
      generation: 2
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/HostedZone": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:58:59Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneConfig: {.: {}, f:comment: {}}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:41Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:callerReference: {}, f:conditions: {}, f:config: {.: {}, f:comment: {}, f:privateZone: {}}, f:delegationSet: {.: {}, f:nameServers: {}}, f:id: {}, f:resourceRecordSetCount: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:42Z'}
    spec:
      hostedZoneConfig:
        comment: Shop
      name: lab48185a.example.com
      tags:
        - {key: team, value: platform}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      callerReference: lab48185a.example.com-1798732739236
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:42Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:42Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      config:
        comment: Shop
        privateZone: false
      delegationSet:
        nameServers: [ns-2048.awsdns-64.com, ns-2049.awsdns-65.net, ns-2050.awsdns-66.org, ns-2051.awsdns-67.co.uk]
      id: /hostedzone/W6TJMXF84N84JSFEHSNE7D
      resourceRecordSetCount: 2
  - apiVersion: route53.services.k8s.aws/v1alpha1
    kind: RecordSet
    metadata:
      name: docs
      namespace: lab48185a
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"route53.services.k8s.aws/v1alpha1\",\"kind\":\"RecordSet\",\"metadata\":{\"annotations\":{},\"name\":\"docs\",\"namespace\":\"lab48185a\"},\"spec\":{\"hostedZoneRef\":{\"from\":{\"name\":\"zone\"}},\"name\":\"docs\",\"recordType\":\"CNAME\",\"resourceRecords\":[{\"value\":\"pages.example.net\"}],\"ttl\":60}}\n"
      creationTimestamp: '2026-12-31T15:59:27Z'
      finalizers:
        - finalizers.route53.services.k8s.aws/RecordSet
      generation: 2
      managedFields:
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.route53.services.k8s.aws/RecordSet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:29Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:hostedZoneRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:recordType: {}, f:resourceRecords: {}, f:ttl: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:59:42Z'}
        - {apiVersion: route53.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:status: {}, f:submittedAt: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:47Z'}
    spec:
      hostedZoneRef:
        from: {name: zone}
      name: docs
      recordType: CNAME
      resourceRecords:
        - {value: pages.example.net}
      ttl: 60
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:45Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:59:47Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:47Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: /change/C2682N5HXP0BZ4
      status: INSYNC
      submittedAt: '2010-09-10T01:36:41Z'
