truth:
  namespace: lab06db1a
  name: batch
  cause: slow
time: '2026-12-31T16:43:15.580Z'
namespace:
  name: lab06db1a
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
      {"level":"info","ts":"2026-12-31T16:32:34.710Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab06db1a","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:32:48.845Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab06db1a","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:32:48.928Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab06db1a","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:32:56.752Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab06db1a","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:32:57.009Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab06db1a","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:33:01.211Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab06db1a","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:33:03.620Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab06db1a","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:33:07.422Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab06db1a","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:33:07.544Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab06db1a","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:32:37.048Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab06db1a","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:32:37.212Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab06db1a","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:32:38.122Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab06db1a","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:32:38.263Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab06db1a","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:33:09.546Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"lab06db1a","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:33:12.616Z","logger":"ackrt","msg":"created new resource","kind":"FargateProfile","namespace":"lab06db1a","name":"batch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"lab06db1a\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:32:22Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:22Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:40Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:11Z'}
      name: network
      namespace: lab06db1a
      resourceVersion: '7262'
      uid: 105d254c-d3ba-45dc-9e44-97617d4ed23d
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
        - {associationID: vpc-cidr-assoc-ae20c8808408b50c1, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:33:10Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:33:10Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:10Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-25ed8a97299460bfe
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"control-plane\",\"namespace\":\"lab06db1a\"},\"spec\":{\"name\":\"lab06db1a-control-plane\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:32:22Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:22Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:43Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:04Z'}
      name: control-plane
      namespace: lab06db1a
      resourceVersion: '7213'
      uid: e73e1c0b-c055-4af6-b038-4efdf3beb7e4
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab06db1a-control-plane
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab06db1a-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:32:28Z'
      roleID: AROARZPUZDIKIWPWLGHNP
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"pods\",\"namespace\":\"lab06db1a\"},\"spec\":{\"name\":\"lab06db1a-pods\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks-fargate-pods.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:32:22Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:22Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:43Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:04Z'}
      name: pods
      namespace: lab06db1a
      resourceVersion: '7210'
      uid: 6294cb65-3534-41a6-a00d-bb280f353f2d
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks-fargate-pods.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab06db1a-pods
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab06db1a-pods
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:04Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:32:29Z'
      roleID: AROARZPUZDIKKR62UCOST
      roleLastUsed: {}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"lab06db1a\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:32:42Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:07Z'}
      name: zone-a
      namespace: lab06db1a
      resourceVersion: '7237'
      uid: 01fc579f-b5bb-4043-adf8-dd76e88d085d
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-cf75c7e4b32c6f848
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:32:57Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:33:07Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:07Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-cf75c7e4b32c6f848
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"lab06db1a\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:32:42Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:07Z'}
      name: zone-b
      namespace: lab06db1a
      resourceVersion: '7235'
      uid: 19c23988-e992-49cc-aebe-c864a36c9f43
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-dc5cfd7aeffe8da79
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:32:57Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:33:07Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:07Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-dc5cfd7aeffe8da79
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"apps\",\"namespace\":\"lab06db1a\"},\"spec\":{\"name\":\"lab06db1a-apps\",\"version\":\"1.32\",\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:32:58Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 2
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:58Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:33:09Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:11Z'}
      name: apps
      namespace: lab06db1a
      resourceVersion: '7268'
      uid: 13bc0bc0-f8a2-43a0-a99d-58c7fddfa258
    spec:
      clientRequestToken: 309f826e-593c-447b-a00e-bf7f64f0a30c
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: lab06db1a-apps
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
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab06db1a-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: 7WWgKMcM1MahTy4Eur9iPCHcr9AVvgzlpMONBuRaPBOnvOpXAVUzeMGv4VjFLmBxU59Q9fvVTgq2MT2OwFQyNAVeju1h0gt1JjANKeurjHmh2BbY2G2hFQaqoaVR0dKD8hzvXowxDOxyFHYMyhpMlBLrnOM7qdKKfAfgFBTXfHq6D5aKJkLuL59XbeNwiOYM3E45634RyvKtjfyd3FbONUPHrhSA9LUWdyFyhoOyFgRrwggSIjPcdjV2Go32ymJqvdL6akHqKX7lukex0rceablAeTNB3Lf3i90HfzWoCXpIlIXgQtU6riiSbXcIO3U5xllBJLve1f8PE710kNima166whOT0EJBuXTP5mEem9n9tr5TFaXRleLR6WDRgwaORAU1LeKfV0HHFewM6tCxwQPvQ0GUrKtRVkpScqU6crdlqydMViTfeMKRJoApb5XR0DsIthPrLPkWWRK2vEOLJb811qhI9716r6Rf1yyMYtTQ87T9qRyRUJrGIx00MQ0LuhBsVuALBfLugHFyPUowpPEQf9yIwLchVuWkiH9MNx53UgeF5Yn4McQsRhaObtoyv7shuWgZp7KAC62Cb5diQrupIU7p0XuB22WbEWXOk00JNM7vUpnWtMiBNxyzGyvjTonqwKI1fMLsYnRbbOdEStAjyFCcKHhySY1FiEk6CmdMvl5p0ZSeNoKanV7eauY4QZrdW01CPaXJiaVLC7p3G8lQy0V2ILmKmQW9tWdwoPD0hfidtGERtSo8bpoeXRKjkrVuPNAZIxC2RRQZnQTffPfGkgZlIVlNemB2I6Ruk2jJLbOwY6YFwcD5Gr2Mr6eNPj7zhRbAsHy2tSEmrMFmNXtfSfnSxR7j8lakkIvkumRLeKdTdzKR8WNmCFmZ0X4zYopY2nSHl1fb5ahTZSO5golCaVugKINce81jfJOTCrjTWvPeQHfg5hgA2csxMQcMx03BhbmoWFdtLOsYTghVhNPWro5vmdZGUCLFvViYafgNjjkapEh40YGcXfY2oZ8xVnbwkp8paIgBuN7LyaciNCAYXxSxQ4kB5OSVeYklG4Aiprpgu6GPvAPq8laAB5I7MgBm8pvYCmN9bD8tHWuaeBfj6SYTwi6FRHGHil4deM9kyHh55NPg2uX2faclOkPXcTlUslExsuNZoSSGubqe2TXReTf6rFpGAGXdEfbVJDpXEo78c8DlVnZtg3uPw06j0gbRpdmhQn9Uddf18otHUS2zrqlbv7oQo72L7Wr0hh4wbvEPiQj1ZYhPTDqlwtMOoF1aVlLHgYvj99Nj6Ufv9m6eW5hkaPTcsWnhCD2r06JbLGJ1yulafdaPSYLK6g7guNb9DHf6C1XQRtlQeE69I4daQywRsajV21DuqtJ7O7vTuFLGdmRUX3uc
      conditions:
        - {lastTransitionTime: '2026-12-31T16:33:09Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:33:11Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:11Z', status: 'True', type: Ready}
      createdAt: '2026-12-31T16:33:05Z'
      endpoint: https://wK2IPPfh7KwsCWypSQIl.OTi.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/r4PFXDCB1N}
      platformVersion: eks.4
      status: ACTIVE
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: FargateProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"FargateProfile\",\"metadata\":{\"name\":\"batch\",\"namespace\":\"lab06db1a\"},\"spec\":{\"name\":\"lab06db1a-batch\",\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"podExecutionRoleRef\":{\"from\":{\"name\":\"pods\"}},\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"selectors\":[{\"namespace\":\"batch\"}],\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:33:10Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/FargateProfile
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:podExecutionRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:selectors: {}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:33:10Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/FargateProfile": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:33:11Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:33:15Z'}
      name: batch
      namespace: lab06db1a
      resourceVersion: '7318'
      uid: 86e0d3b0-7e96-4d04-9f91-15d4661165cc
    spec:
      clusterRef:
        from: {name: apps}
      name: lab06db1a-batch
      podExecutionRoleRef:
        from: {name: pods}
      selectors:
        - {namespace: batch}
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
      tags:
        team: shop
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:fargateprofile/lab06db1a-apps/lab06db1a-batch/6c0a958e-6056-40aa-a216-27656f216eac
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:33:14Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:33:15Z', message: Resource not synced, reason: '', status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:33:15Z', message: Resource not synced, reason: '', status: 'False', type: Ready}
      createdAt: '2026-12-31T16:33:12Z'
      status: CREATING
