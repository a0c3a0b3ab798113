truth:
  namespace: lab4c36a0
  name: second
  cause: duplicate
  others:
    - apps
time: '2026-12-31T16:42:04.127Z'
namespace:
  name: lab4c36a0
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
      {"level":"info","ts":"2026-12-31T15:31:14.001Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab4c36a0","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:31:36.682Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab4c36a0","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:31:37.148Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab4c36a0","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:31:41.747Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab4c36a0","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:31:41.952Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab4c36a0","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
  - service: iam
    version: 1.7.1
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Group,InstanceProfile,OpenIDConnectProvider,Policy,Role,ServiceLinkedRole,User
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
      {"level":"info","ts":"2026-12-31T15:31:15.494Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab4c36a0","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T15:31:17.320Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab4c36a0","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
  - service: eks
    version: 1.15.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: AccessEntry,Addon,Capability,Cluster,FargateProfile,IdentityProviderConfig,Nodegroup,PodIdentityAssociation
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
      {"level":"info","ts":"2026-12-31T15:31:52.953Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"lab4c36a0","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T15:30:54Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:30:54Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:31:26Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:31:54Z'}
      name: network
      namespace: lab4c36a0
      resourceVersion: '6412'
      uid: 4157de36-0606-436b-a364-67db1dd2fbb5
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-5c2e37f1362e32ea4, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:31:54Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:31:54Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:31:54Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-15a4b72524961010b
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"control-plane\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"name\":\"lab4c36a0-control-plane\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T15:30:54Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:30:54Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:31:26Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:31:43Z'}
      name: control-plane
      namespace: lab4c36a0
      resourceVersion: '6274'
      uid: a3c57c91-5db7-4274-a3f7-ca55ae42466c
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab4c36a0-control-plane
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab4c36a0-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:31:43Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:31:43Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:31:43Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T15:31:06Z'
      roleID: AROARZPUZDIKHO2VPUEQX
      roleLastUsed: {}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T15:31:27Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:31:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:31:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:31:41Z'}
      name: zone-b
      namespace: lab4c36a0
      resourceVersion: '6244'
      uid: c4a8d1e4-f5c4-41bd-a5ce-eabc0afb8d3a
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-91d60964362b02071
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:31:33Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:31:41Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:31:41Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-91d60964362b02071
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T15:31:27Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:31:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:31:27Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:31:42Z'}
      name: zone-a
      namespace: lab4c36a0
      resourceVersion: '6250'
      uid: dc48ba38-f0bc-4100-b5ac-1551d7ed6260
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-83526af795a27f0bb
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:31:33Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:31:41Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:31:41Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-83526af795a27f0bb
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"apps\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"name\":\"lab4c36a0-apps\",\"version\":\"1.32\",\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T15:31:44Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 2
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:31:44Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:31:52Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:31:54Z'}
      name: apps
      namespace: lab4c36a0
      resourceVersion: '6415'
      uid: c1f16ddd-7a10-40e8-9b2e-df6a4cbf2247
    spec:
      clientRequestToken: 8c6bcb66-88ff-4093-8d17-fad3d6e93589
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: lab4c36a0-apps
      resourcesVPCConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: true
        subnetRefs: [{from: {name: zone-a}}, {from: {name: zone-b}}]
      roleRef:
        from: {name: control-plane}
      tags:
        team: shop
      version: '1.32'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab4c36a0-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: QUGewz6kDfIaRuE2ISIQXoBhPJnxOcaf4beiwpo6SIpdk7xJ5dw6D5kC675XgY8b2kU5InuPFomvUJUOBHIA1SB3uSvsThgQ4rk7zG3TlSAi3qyDUsZufjpe9yK0zJTk9CXe8EJnvtlPVvEpI6MupZf2C0B4AVQ3th9jFvGOyQxMDg1GT5hPZc8xRyt6f9ryQS955neeMLgWqwq4cOVvBn0zbjRiqDVDqqPvvoUTMHZNWi5sjVO3MSHZj74EN63T6tVGRKSCRfn7gyMHIZY5CxIN6AXHTCpUH2oJMs9Hme8h7ug9jE86kxy52pgMNfmd1wYMEUe54OFHoikMrAZ8t0l0C7avUZZPFmJWksJd9Gg36ONMKZEXs95r9Ux1dl86Eo20fMftxwX1HNcAHoKiygA0bcPPhJXMGeMQzMlVH5VCiMuDSwJcnJ88s7J3zerI2CtnNZVNhCr4BjKxLpCXVAizrn4RhCYKK8hyW9d4LTu1v7rAyO4ViT9PsSYLJ31TklZkzoTv01FOhNmX0xEg3sffAisG3yyZftqTpZHI2xXRMnOmYQSYVp3lgDxV3kMY1ysm65M7jCgARHmorITNqXHiBmjCiLJD3km2vYOf05MEsSK9fIlnzdzhSS4SiSk5K4X3lRWuRULiyFyqUb219trLuQwySWFSZdUEP8MihobbZjjiMVc8i3gCeQGjJ4Cudv8sDFOmLd4LrJOivXSUsdqnrqnEelOR0BUjH6JaPUvh0JSErf6XvTT8moswuNgmcHeUQkxGfTU1M9yJDfgDpcQtZnpmCmNRBgXKiTjsOicFaVQLNbVchcr1NH5O5UoF2gucSLkrld2SS8dtkEmf9P4m4kuTi0a0y1WVpInF1jis0r7cgGrTy6vgtPGbmfm9iDF3zDZ3oKwkH4GtL0EXkX7ffzVTuwH1uLuJEZZi1NPdkoTbdCcZ3IUw2RuDtZNuouMCLnz8vygtHZsr8gtKuv2ITUzrXsxSwfQRo32GgpXXnEykZ51bix0O3RkLRtQPe9jqWWkCnHMEWlTdJSRLqBlR97owPeEvWlVBQheh3venMOjW0JAmzmr3HVUeYFKXlYfhVKmQevHR7lKbmfFNDk4KTRYE6qXE5lpe8gfu1vD3w2MeUzvUTaMdM9IbKhMRuRTcMSWwAVLIG4Nj8rsFG57fyMXuhY3r2ZbjGXotuv1Wz3IyNtjEBhbMp7U6f8PiuEMguCwS7JuJ3qAVUhnLyMucnQAKxyVQe9hFqBQqLLG5DjDMMqy3qYnREPREX39KSyiKJwfsjd3XcKNa38PBlslXbKYITK45akUc6WLLJ0ubp5wxwq2zWjONJjy6lBaRucatMoRBAxMhFMbhsWorRfcPrk6A5S91E7Uzh4nIA1EPZz98BUCJt3HG
      conditions:
        - {lastTransitionTime: '2026-12-31T15:31:53Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:31:54Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:31:54Z', status: 'True', type: Ready}
      createdAt: '2026-12-31T15:31:51Z'
      endpoint: https://wK2IPPfh7KwsCWypSQIl.OTi.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/r4PFXDCB1N}
      platformVersion: eks.4
      status: ACTIVE
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"second\",\"namespace\":\"lab4c36a0\"},\"spec\":{\"name\":\"lab4c36a0-apps\",\"version\":\"1.32\",\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:31:56Z'
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:31:56Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:32:02Z'}
      name: second
      namespace: lab4c36a0
      resourceVersion: '6457'
      uid: 132ad835-29b9-43f6-82c6-843311fd14f3
    spec:
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      name: lab4c36a0-apps
      resourcesVPCConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: true
        subnetRefs: [{from: {name: zone-a}}, {from: {name: zone-b}}]
      roleRef:
        from: {name: control-plane}
      tags:
        team: shop
      version: '1.32'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab4c36a0-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: QUGewz6kDfIaRuE2ISIQXoBhPJnxOcaf4beiwpo6SIpdk7xJ5dw6D5kC675XgY8b2kU5InuPFomvUJUOBHIA1SB3uSvsThgQ4rk7zG3TlSAi3qyDUsZufjpe9yK0zJTk9CXe8EJnvtlPVvEpI6MupZf2C0B4AVQ3th9jFvGOyQxMDg1GT5hPZc8xRyt6f9ryQS955neeMLgWqwq4cOVvBn0zbjRiqDVDqqPvvoUTMHZNWi5sjVO3MSHZj74EN63T6tVGRKSCRfn7gyMHIZY5CxIN6AXHTCpUH2oJMs9Hme8h7ug9jE86kxy52pgMNfmd1wYMEUe54OFHoikMrAZ8t0l0C7avUZZPFmJWksJd9Gg36ONMKZEXs95r9Ux1dl86Eo20fMftxwX1HNcAHoKiygA0bcPPhJXMGeMQzMlVH5VCiMuDSwJcnJ88s7J3zerI2CtnNZVNhCr4BjKxLpCXVAizrn4RhCYKK8hyW9d4LTu1v7rAyO4ViT9PsSYLJ31TklZkzoTv01FOhNmX0xEg3sffAisG3yyZftqTpZHI2xXRMnOmYQSYVp3lgDxV3kMY1ysm65M7jCgARHmorITNqXHiBmjCiLJD3km2vYOf05MEsSK9fIlnzdzhSS4SiSk5K4X3lRWuRULiyFyqUb219trLuQwySWFSZdUEP8MihobbZjjiMVc8i3gCeQGjJ4Cudv8sDFOmLd4LrJOivXSUsdqnrqnEelOR0BUjH6JaPUvh0JSErf6XvTT8moswuNgmcHeUQkxGfTU1M9yJDfgDpcQtZnpmCmNRBgXKiTjsOicFaVQLNbVchcr1NH5O5UoF2gucSLkrld2SS8dtkEmf9P4m4kuTi0a0y1WVpInF1jis0r7cgGrTy6vgtPGbmfm9iDF3zDZ3oKwkH4GtL0EXkX7ffzVTuwH1uLuJEZZi1NPdkoTbdCcZ3IUw2RuDtZNuouMCLnz8vygtHZsr8gtKuv2ITUzrXsxSwfQRo32GgpXXnEykZ51bix0O3RkLRtQPe9jqWWkCnHMEWlTdJSRLqBlR97owPeEvWlVBQheh3venMOjW0JAmzmr3HVUeYFKXlYfhVKmQevHR7lKbmfFNDk4KTRYE6qXE5lpe8gfu1vD3w2MeUzvUTaMdM9IbKhMRuRTcMSWwAVLIG4Nj8rsFG57fyMXuhY3r2ZbjGXotuv1Wz3IyNtjEBhbMp7U6f8PiuEMguCwS7JuJ3qAVUhnLyMucnQAKxyVQe9hFqBQqLLG5DjDMMqy3qYnREPREX39KSyiKJwfsjd3XcKNa38PBlslXbKYITK45akUc6WLLJ0ubp5wxwq2zWjONJjy6lBaRucatMoRBAxMhFMbhsWorRfcPrk6A5S91E7Uzh4nIA1EPZz98BUCJt3HG
      conditions:
        - {lastTransitionTime: '2026-12-31T16:31:56Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:32:01Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:32:01Z', message: Resource already exists, reason: 'This resource already exists but is not managed by ACK. To bring the resource under ACK management, you should explicitly adopt the resource by enabling the ResourceAdoption feature gate and populating the `services.k8s.aws/adoption-policy` and `services.k8s.aws/adoption-fields` annotations.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T16:32:01Z', message: Resource already exists, reason: ACK.Terminal, status: 'False', type: Ready}
      createdAt: '2026-12-31T15:31:51Z'
      endpoint: https://wK2IPPfh7KwsCWypSQIl.OTi.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/r4PFXDCB1N}
      platformVersion: eks.4
      status: ACTIVE
