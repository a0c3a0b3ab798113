truth:
  namespace: lab69e4e5
  name: web
  cause: field
  paths:
    - name
  effect: never sent
  oldName: lab69e4e5-web
time: '2026-12-31T17:36:27.631Z'
namespace:
  name: lab69e4e5
controllers:
  - service: ec2
    version: 1.15.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: CapacityReservation,DHCPOptions,EgressOnlyInternetGateway,ElasticIPAddress,FlowLog,Instance,InternetGateway,LaunchTemplate,ManagedPrefixList,NATGateway,NetworkACL,RouteTable,SecurityGroup,Subnet,TransitGateway,TransitGatewayVPCAttachment,VPC,VPCEndpoint,VPCEndpointServiceConfiguration,VPCPeeringConnection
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
      {"level":"info","ts":"2026-12-31T16:26:20.202Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab69e4e5","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:26:25.173Z","logger":"ackrt","msg":"created new resource","kind":"SecurityGroup","namespace":"lab69e4e5","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:26:25.662Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab69e4e5","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab69e4e5"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/namespace","value":"lab69e4e5"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T16:26:25.779Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab69e4e5","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T17:26:27.395Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab69e4e5","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","Name"]},"A":"xlab69e4e5-web","B":"lab69e4e5-web"},{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab69e4e5"}],"B":[{"key":"services.k8s.aws/namespace","value":"lab69e4e5"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T17:26:27.529Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab69e4e5","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"lab69e4e5\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:26:17Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:26:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:26:22Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:26:25Z'}
      name: main
      namespace: lab69e4e5
      resourceVersion: '2077'
      uid: a0b92b5e-eb63-4ddd-aea8-07fc73025cb1
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableDNSHostnames: true
      enableDNSSupport: true
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-03f22720e9e4a79a2, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:26:25Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:26:25Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:26:25Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-618f539f84bedeccc
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"name\":\"web\",\"namespace\":\"lab69e4e5\"},\"spec\":{\"name\":\"xlab69e4e5-web\",\"description\":\"Web\",\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"ingressRules\":[{\"ipProtocol\":\"tcp\",\"fromPort\":443,\"toPort\":443,\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}]}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:26:23Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:26:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:26:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:26:27Z'}
      name: web
      namespace: lab69e4e5
      resourceVersion: '2193'
      uid: 23129bf2-3216-4225-807d-c1176af07265
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: xlab69e4e5-web
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-48ebc0662aadd5479
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:26:27Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:26:27Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:26:27Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: sg-48ebc0662aadd5479
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-499cd6af5b4bbd069, toPort: 443}
