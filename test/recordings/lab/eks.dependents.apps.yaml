truth:
  namespace: lab29deaa
  name: apps
  cause: dependents
  others:
    - workers
    - batch
time: '2026-12-31T17:38:30.062Z'
namespace:
  name: lab29deaa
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
      {"level":"info","ts":"2026-12-31T16:28:22.521Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab29deaa","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:24.597Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab29deaa","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:24.800Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab29deaa","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:24.977Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab29deaa","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:25.069Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab29deaa","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:25.830Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab29deaa","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:25.884Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab29deaa","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:26.234Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab29deaa","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:26.235Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab29deaa","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:22.150Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab29deaa","name":"nodes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:22.169Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab29deaa","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:22.191Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab29deaa","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:22.356Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab29deaa","name":"nodes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:22.382Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab29deaa","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:22.387Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab29deaa","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:26.176Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"lab29deaa","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:26.895Z","logger":"ackrt","msg":"created new resource","kind":"FargateProfile","namespace":"lab29deaa","name":"batch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:27.077Z","logger":"ackrt","msg":"created new resource","kind":"Nodegroup","namespace":"lab29deaa","name":"workers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"control-plane\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-control-plane\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:20Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:20Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:22Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:23Z'}
      name: control-plane
      namespace: lab29deaa
      resourceVersion: '6737'
      uid: b70c19e7-e29a-4f39-913c-620d9e5d7973
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab29deaa-control-plane
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab29deaa-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:21Z'
      roleID: AROARZPUZDIKBZ3IWULZ3
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"pods\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-pods\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks-fargate-pods.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:20Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:20Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:22Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:23Z'}
      name: pods
      namespace: lab29deaa
      resourceVersion: '6734'
      uid: ab5cb52e-051a-43c4-8683-3cecd8074c13
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks-fargate-pods.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab29deaa-pods
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab29deaa-pods
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:21Z'
      roleID: AROARZPUZDIKJ64WUUWLM
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"nodes\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-nodes\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:20Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:20Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:22Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:23Z'}
      name: nodes
      namespace: lab29deaa
      resourceVersion: '6742'
      uid: 3710daa3-6d3f-4ddb-a97f-64b16bbd2f85
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab29deaa-nodes
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab29deaa-nodes
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:21Z'
      roleID: AROARZPUZDIKKY35QUM2J
      roleLastUsed: {}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"lab29deaa\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:28:20Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:20Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:24Z'}
      name: network
      namespace: lab29deaa
      resourceVersion: '6808'
      uid: b0d064d6-2fe1-4e41-8333-2bd714bfdae7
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
        - {associationID: vpc-cidr-assoc-5ee4c8b4ec36f1247, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:24Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:24Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:24Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-95ca014fa9bedacf7
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"lab29deaa\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:23Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:26Z'}
      name: zone-b
      namespace: lab29deaa
      resourceVersion: '6972'
      uid: 40e5cb03-ae06-4429-ba68-d96bb77b399b
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-55a29311c19ba77de
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:25Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-55a29311c19ba77de
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"lab29deaa\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:23Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:26Z'}
      name: zone-a
      namespace: lab29deaa
      resourceVersion: '6975'
      uid: a3578345-c59d-42a8-a3d4-238e938995c9
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-bc2c2e363bc060d68
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:25Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-bc2c2e363bc060d68
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"apps\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-apps\",\"version\":\"1.32\",\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:28:25Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T17:28:28Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 4
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:25Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}, f:tags: {f:services.k8s.aws/controller-version: {}, f:services.k8s.aws/namespace: {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:28:28Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:28:29Z'}
      name: apps
      namespace: lab29deaa
      resourceVersion: '7311'
      uid: 4c89e6e5-24f4-49b3-9d50-831abca73d15
    spec:
      clientRequestToken: 56dd836b-cf40-45f3-bd55-ea914e20f491
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: lab29deaa-apps
      resourcesVPCConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: true
        subnetRefs: [{from: {name: zone-a}}, {from: {name: zone-b}}]
      roleRef:
        from: {name: control-plane}
      tags:
        services.k8s.aws/controller-version: eks-unknown
        services.k8s.aws/namespace: lab29deaa
        team: shop
      version: '1.32'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab29deaa-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: AgRtuGTEOF98NFdbAcy4n3P7LgPC9tIrZomytsnfI6ZGAKzow3wFP09Av4OMx758ZNMhk70xX7UKSENs1gwLmLz8qWlLkzOg2wH8adKlcz9C0rBJEeswQtnydlWFoq2dTWPgCGDnUtkVMiwIPBcsOEkdSbJSxRuhEv6DNRmincsGhsSqLnPDbe0gtK7cKV8n3fidIP3HDfFFmCNRe0FtijmO48LXpjgAFOyiBi46tY6ReaNiV3H23Twf9viNMhMTHHNyBW2N5noWaRRI9Cng4mio3aBE7jnUpKLaWtjujiZg46GpKwIz7WpI7qw7LJkzuzZSi9aAJE2l3xwwWkdMFgCqRX4ADT8CCSulHX30Ye2S8pR2p9fBUrsTLnlcuSaIwyjAFZG0g7xSVJJDbuUWmQxTG4zjLE1sfXY5sSfox6dhwehdyzZmcWTWEescLfyP1wwftdJkmqq32MXesvV2W7hwERNdtaPJce6SbvlXyKLdOVKbZHigy8TrrzZ06sJYznzIUH9DXQyupA4C5XYJJZnjU8y89qxFojPrkgG6Ph6Zsb9cRxqVWJi4agdf3glQlny74djkxMi565XGst4dkLO680zDrLOU2M4hmkrbSvyEjH3BA1rDJiRehNY9TEOP4cn7Ip6MVeORaSlMXjiLd7uYPLitq0bMUA8tuFGZmH9vMZCyJHpueQn8cAOpzq6ykptgn7SiNKwel4QTGowqJaymYSS2dAMehl4qH0AAqwIM6L02nyDxg2H3gslCXd9QYme1y83Lcm7broy7MnIwKvGnid5ueVCou2Bs8tu2nbeCkG5VbRkSMT50MOZGfas4y5FmPwzVHXotzC7kOSjnEetP7R2pUA5RQtJ6WdPHRbU3F0DPfTun9LrrVjQ1sErvPc9M7eALEHsGslJUDcUUtpq7w5t2rG1bchpwPkchG2rhNVbA5ndRZGYOiBkbuKEsqEM0qdsrGYo3CjST2bEAELlNNpS6rmlnWeRoR4a1vfqV9njBQBNbc5Spzxo0vCKJh0cbKupLMcghovqeAlCs8kzosrkHumWvRQAMHOgu1oQxQkIScrvwQqwBGFiOv0AbHPmtqZSRQdHmLSpSNXBUrcBGDk1hhgbehejoymyfkdlQAaHsowey8tX9ZqqBhke9v6qQ6hSaoU09lvGrmWTwNF8gwgn5KgpROP0w2lVzDlZrDWKVruKssnl0Y3Hf9GfsqecnarSmcVjbNl6NOzn8d0JmZRfzWc58wfBkoz2ZipZHgYkzAeRQpQvygt4x19jcYUCaFyf17SW8KSqgAD0XpCtBZkkLXT8W9fO5NTydMJOjIOYgAXd0VFwjGvj7JBc8MlTcR5qLHkzhaJIFfgZTVPUp9AfVjr8Oi5r6y4WvI18fMJkXx9T5KL6F
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:26Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:28:29Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', status: 'True', type: Ready}
        - {message: 'cluster is still in use, cannot be deleted', status: 'True', type: ACK.Recoverable}
      createdAt: '2026-12-31T16:28:25Z'
      endpoint: https://xIuVwJ0pf1We30BaNTVB.B11.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/0enMbc9Dzy}
      platformVersion: eks.4
      status: ACTIVE
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: FargateProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"FargateProfile\",\"metadata\":{\"name\":\"batch\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-batch\",\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"podExecutionRoleRef\":{\"from\":{\"name\":\"pods\"}},\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"selectors\":[{\"namespace\":\"batch\"}],\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:28:26Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/FargateProfile
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/FargateProfile": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:26Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:26Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:podExecutionRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:selectors: {}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:26Z'}
      name: batch
      namespace: lab29deaa
      resourceVersion: '7029'
      uid: 871dbaa2-10b6-4034-8294-b579b97e0182
    spec:
      clusterRef:
        from: {name: apps}
      name: lab29deaa-batch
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
        arn: arn:aws:eks:eu-west-1:123456789012:fargateprofile/lab29deaa-apps/lab29deaa-batch/4d01358e-c7c9-4dc9-8840-575446a4f177
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:26Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:26Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T16:28:26Z'
      status: ACTIVE
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Nodegroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Nodegroup\",\"metadata\":{\"name\":\"workers\",\"namespace\":\"lab29deaa\"},\"spec\":{\"name\":\"lab29deaa-workers\",\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"nodeRoleRef\":{\"from\":{\"name\":\"nodes\"}},\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"capacityType\":\"ON_DEMAND\",\"instanceTypes\":[\"m6i.large\"],\"scalingConfig\":{\"minSize\":1,\"desiredSize\":2,\"maxSize\":3},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:28:26Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Nodegroup
      generation: 2
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:capacityType: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:instanceTypes: {}, f:name: {}, f:nodeRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:scalingConfig: {.: {}, f:desiredSize: {}, f:maxSize: {}, f:minSize: {}}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:26Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Nodegroup": {}}}, f:spec: {f:amiType: {}, f:diskSize: {}, f:releaseVersion: {}, f:remoteAccess: {.: {}, f:ec2SshKey: {}}, f:version: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:27Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:desiredSize: {}, f:health: {}, f:modifiedAt: {}, f:resources: {.: {}, f:autoScalingGroups: {}, f:remoteAccessSecurityGroup: {}}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:27Z'}
      name: workers
      namespace: lab29deaa
      resourceVersion: '7074'
      uid: 96a1df95-d8ad-47b2-b246-a1ad862d62dc
    spec:
      amiType: AL2_x86_64
      capacityType: ON_DEMAND
      clusterRef:
        from: {name: apps}
      diskSize: 20
      instanceTypes:
        - m6i.large
      name: lab29deaa-workers
      nodeRoleRef:
        from: {name: nodes}
      releaseVersion: 1.19.8-20210414
      remoteAccess:
        ec2SshKey: eksKeypair
      scalingConfig:
        desiredSize: 2
        maxSize: 3
        minSize: 1
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
      tags:
        team: shop
      version: '1.19'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:nodegroup/lab29deaa-apps/lab29deaa-workers/40c747c1-91f8-4d8b-8753-d916619a67e2
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:27Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:27Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:27Z', status: 'True', type: Ready}
      createdAt: '2026-12-31T16:28:26Z'
      desiredSize: 2
      health: {}
      modifiedAt: '2026-12-31T16:28:26Z'
      resources:
        autoScalingGroups: [{name: eks-40c747c1-91f8-4d8b-8753-d916619a67e2}]
        remoteAccessSecurityGroup: sg-8zoiibmlmdtjhjz8q
      status: ACTIVE
