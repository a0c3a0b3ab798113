truth:
  namespace: labd55fe5
  name: apps
  cause: field
  paths:
    - roleARN
  effect: never sent
time: '2026-12-31T17:38:23.431Z'
namespace:
  name: labd55fe5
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
      {"level":"info","ts":"2026-12-31T16:28:15.380Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"labd55fe5","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:18.240Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labd55fe5","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:18.241Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labd55fe5","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:18.810Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labd55fe5","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:18.817Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labd55fe5","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:19.442Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labd55fe5","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:19.703Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labd55fe5","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:20.196Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labd55fe5","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:20.519Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labd55fe5","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:15.041Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"labd55fe5","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:15.178Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"labd55fe5","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:20.551Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"labd55fe5","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:28:23.248Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Cluster","namespace":"labd55fe5","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","RoleARN"]},"A":"arn:aws:iam::123456789012:role/labd55fe5-nodes","B":"arn:aws:iam::123456789012:role/labd55fe5-control-plane"}]}
      {"level":"info","ts":"2026-12-31T17:28:23.248Z","logger":"ackrt","msg":"updated resource","kind":"Cluster","namespace":"labd55fe5","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"control-plane\",\"namespace\":\"labd55fe5\"},\"spec\":{\"name\":\"labd55fe5-control-plane\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:13Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:13Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:15Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:16Z'}
      name: control-plane
      namespace: labd55fe5
      resourceVersion: '6173'
      uid: 26a89ad6-df85-4bd6-9562-615233b40df8
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: labd55fe5-control-plane
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/labd55fe5-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:13Z'
      roleID: AROARZPUZDIKDQCQFD4JQ
      roleLastUsed: {}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"labd55fe5\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:28:13Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:15Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:16Z'}
      name: network
      namespace: labd55fe5
      resourceVersion: '6189'
      uid: de83e2c5-504f-4ca7-bcfc-d7a67620c4cd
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
        - {associationID: vpc-cidr-assoc-30bbff1700ad1bb97, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:16Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-0b113b17c6008f0aa
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"labd55fe5\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:16Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:20Z'}
      name: zone-a
      namespace: labd55fe5
      resourceVersion: '6419'
      uid: 49ff2e8f-98e4-48fa-bcea-414a258c0f48
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-ed2a6819855df1b79
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:18Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-ed2a6819855df1b79
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"labd55fe5\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:16Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:20Z'}
      name: zone-b
      namespace: labd55fe5
      resourceVersion: '6443'
      uid: 53a2f725-f186-4044-827a-a9afe14bb196
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-d8d140e1e8039ac74
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:19Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-d8d140e1e8039ac74
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"apps\",\"namespace\":\"labd55fe5\"},\"spec\":{\"name\":\"labd55fe5-apps\",\"version\":\"1.32\",\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"},\"roleARN\":\"arn:aws:iam::123456789012:role/labd55fe5-nodes\"}}\n"
      creationTimestamp: '2026-12-31T16:28:19Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 3
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:20Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:28:23Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleARN: {}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:28:23Z'}
      name: apps
      namespace: labd55fe5
      resourceVersion: '6683'
      uid: 9034ae85-fa72-41ba-9eec-424307c95d70
    spec:
      clientRequestToken: 46770145-d44c-48ad-af32-7465ddb16c5c
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: labd55fe5-apps
      resourcesVPCConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: true
        subnetRefs: [{from: {name: zone-a}}, {from: {name: zone-b}}]
      roleARN: arn:aws:iam::123456789012:role/labd55fe5-nodes
      tags:
        team: shop
      version: '1.32'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/labd55fe5-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: dLoy6rinCyBTK1LIYGsH5pWuqz7MxFdehEL5Mkp8EthiUz5m9FPbCcXmrLPh0RfvlNhtfzaNWvJh30fDlsfsmt7WYDMhN3szGdpzqxykO1lg39l8xtYQHsrb5bW6LmIMG9OdqFvJDndf4rVibH0QmSCkuOh6qyULotaGSmz5I2xZVakQJjTcOjCxEXoooN5JaCbhcsPYMRrKGGQQ925hfTN58COtVszPb1uxNRONNYVQCn4ee5jRJhsYhbioC3TNGzfyrKce1glUptiVTtiOa5H83bjQKxagsk7LRmNxwpi8DlAvNkuK1jEZxzQyWRCt4eQzbJKFVZWxgFw9QxaQSr7oy6OTFheuQ79I11iP38HdQtssaHkdwVRUFXPfrRmOgtEY24ZrmeYXwuwVfruzemvwLyPjQhrOL2mDl555C6RYfH9xAfg31q3ir7VZXW2uRfnrrC8jWIkQwUgZMyevTayd6zbLcNsVA0qOA2B6yjnac2bqKcG0LPSSF4mE4Zjcdeu9HpjA4OqiQRT1LrcRKqVoHMoJzeqpgmwp2spx0Jl7r97wJkogYeejmlcAF9gHw1RaSAwvJnMa5RKeVdfz52wjEWHMFu3pQiEXQVCfXvjtwNyhTOpnZTVzzLrZ1X3xUaLai3DdHcTAw2O55TLW5iVAGI3yRYsYu62qzyS8nP4AEjCOJ7hqTPyhElUz4psPtloV7DpYZWTUKy02orwqbsh6TYmf19bzCKpHuhSQKdMzZGUf1YkdDPXJErNyCqj9M9EEWqQmZ6a1hqE6kqWd1VOX8QzlUiEbtDbdnQxFBgBN7qDuUy6Y3vMdlVTay9uzH4IoX9FyYL469UqqcLBIL86sx7GIufHKDHhMbX1KjSufiDyo08XKst1jxMfxenqF8gO5AqubYTOQ7OYDn6TzfS5dPRxeEcnOoRZHGXCtybta2vyrL0eiB78MgBmwoqRaZeoANWhXIdIritUh5DkHTTchIGhhNZ0tDBYmMRGOvRynOe1uKn6uwW3WqOJWpjEBFP22MP23jllcqwKKKLR44fadtN0l13mRrJtbzlUXtt04wtEoizESwuCuTVfU57iyn80pzLFrJqqeTS0ngnaeAKdhJwozoLfbD9wZ4EYSa19X3oM88sgGPIZoS7ChazOy9FAtrNFo4gjyAanOoij9Baxvxwkg7evoenwGqCRMkDAT0xWwSrbmqvKJhLS0QZBh86F4I1r2w3pUpjc5QNiA1B94yHxCXouTFyuydcrrr3pNHSKN1Vm7ZQLLCDVpH6rIOTLlXzpgUUVlFqVOncIeJ7tvEI0gHEl6Q6po3E6BZoHXG9U8FwF8plOCOTo5I6djFNmTeBHHkzkkTkgRdFLjPWTwxM7PsUjwJGLgsdGny9YZ50VjKLa9BstF
      conditions:
        - {lastTransitionTime: '2026-12-31T17:28:23Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:28:23Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:28:23Z', status: 'True', type: Ready}
      createdAt: '2026-12-31T16:28:19Z'
      endpoint: https://xIuVwJ0pf1We30BaNTVB.B11.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/0enMbc9Dzy}
      platformVersion: eks.4
      status: ACTIVE
