truth:
  namespace: labe695a2
  name: second
  cause: duplicate
  others:
    - web
time: '2026-12-31T15:56:20.076Z'
namespace:
  name: labe695a2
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
      {"level":"info","ts":"2026-12-31T15:46:10.683Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"labe695a2","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:16.084Z","logger":"ackrt","msg":"created new resource","kind":"SecurityGroup","namespace":"labe695a2","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:46:17.224Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"labe695a2","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"labe695a2"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"labe695a2"}]}]}
      {"level":"info","ts":"2026-12-31T15:46:17.722Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"labe695a2","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"main\",\"namespace\":\"labe695a2\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSSupport\":true,\"enableDNSHostnames\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:06Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:06Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:18Z'}
      name: main
      namespace: labe695a2
      resourceVersion: '2093'
      uid: fe83243b-cde4-415f-a044-0b66795fb04e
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
        - {associationID: vpc-cidr-assoc-f0a2ecbf2614cc4fa, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:18Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:46:18Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:18Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-13f31cee33b0e84a5
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"name\":\"web\",\"namespace\":\"labe695a2\"},\"spec\":{\"name\":\"labe695a2-web\",\"description\":\"Web\",\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"ingressRules\":[{\"ipProtocol\":\"tcp\",\"fromPort\":443,\"toPort\":443,\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}]}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:12Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:46:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:17Z'}
      name: web
      namespace: labe695a2
      resourceVersion: '2077'
      uid: 00139068-567e-4d1f-87b8-4364b94350bc
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: labe695a2-web
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-42358ac77d22fcbf7
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:16Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:17Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:17Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: sg-42358ac77d22fcbf7
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-2ae85332eed71a26b, toPort: 443}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"name\":\"second\",\"namespace\":\"labe695a2\"},\"spec\":{\"name\":\"labe695a2-web\",\"description\":\"Web\",\"vpcRef\":{\"from\":{\"name\":\"main\"}},\"ingressRules\":[{\"ipProtocol\":\"tcp\",\"fromPort\":443,\"toPort\":443,\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}]}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:46:18Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:46:18Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:46:19Z'}
      name: second
      namespace: labe695a2
      resourceVersion: '2126'
      uid: a628e284-cca2-4fb6-ae08-408191786c54
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: labe695a2-web
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-42358ac77d22fcbf7
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:46:18Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:46:19Z', message: Resource already exists, reason: 'This resource already exists but is not managed by ACK. To bring the resource under ACK management, you should explicitly adopt the resource by enabling the ResourceAdoption feature gate and populating the `services.k8s.aws/adoption-policy` and `services.k8s.aws/adoption-fields` annotations.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T15:46:19Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:46:19Z', message: Resource already exists, reason: ACK.Terminal, status: 'False', type: Ready}
      id: sg-42358ac77d22fcbf7
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-2ae85332eed71a26b, toPort: 443}
