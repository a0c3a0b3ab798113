truth:
  namespace: lab8774c7
  name: batch
  cause: field
  paths:
    - name
  effect: made another resource
  oldName: lab8774c7-batch
time: '2026-12-31T17:38:23.870Z'
namespace:
  name: lab8774c7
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
      {"level":"info","ts":"2026-12-31T16:28:16.269Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab8774c7","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:18.718Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab8774c7","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:18.786Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab8774c7","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:19.260Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab8774c7","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:19.293Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab8774c7","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:20.115Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab8774c7","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:20.167Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab8774c7","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:28:21.077Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab8774c7","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:21.116Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab8774c7","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:15.913Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab8774c7","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:16.061Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab8774c7","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:16.239Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab8774c7","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T16:28:16.339Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab8774c7","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:28:21.062Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"lab8774c7","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:28:21.955Z","logger":"ackrt","msg":"created new resource","kind":"FargateProfile","namespace":"lab8774c7","name":"batch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:28:23.552Z","logger":"ackrt","msg":"created new resource","kind":"FargateProfile","namespace":"lab8774c7","name":"batch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"pods\",\"namespace\":\"lab8774c7\"},\"spec\":{\"name\":\"lab8774c7-pods\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks-fargate-pods.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:15Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:15Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:19Z'}
      name: pods
      namespace: lab8774c7
      resourceVersion: '6383'
      uid: 7ee7c56d-592a-4a6e-ae24-6e05941b6b8d
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks-fargate-pods.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab8774c7-pods
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab8774c7-pods
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:19Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:19Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:19Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:15Z'
      roleID: AROARZPUZDIKID3LHRNEV
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"name\":\"control-plane\",\"namespace\":\"lab8774c7\"},\"spec\":{\"name\":\"lab8774c7-control-plane\",\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\"}}\n"
      creationTimestamp: '2026-12-31T16:28:15Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:15Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:18Z'}
      name: control-plane
      namespace: lab8774c7
      resourceVersion: '6345'
      uid: 8afb44f8-c374-4b49-bb90-b7c6010d1eaf
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab8774c7-control-plane
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab8774c7-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:18Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:18Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:18Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T16:28:15Z'
      roleID: AROARZPUZDIKFWNUXJK77
      roleLastUsed: {}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"lab8774c7\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:28:15Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:15Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:20Z'}
      name: network
      namespace: lab8774c7
      resourceVersion: '6459'
      uid: 035a8049-0b47-47a5-aaa9-4578abad2e2b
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
        - {associationID: vpc-cidr-assoc-c53a9625a084509c6, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:20Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-4d6cd6f1298633906
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"lab8774c7\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:17Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:21Z'}
      name: zone-a
      namespace: lab8774c7
      resourceVersion: '6472'
      uid: 25d94e0e-8ce3-40bd-b7b7-965bcaf24625
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e5fa8fd8d70566190
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:19Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-e5fa8fd8d70566190
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"lab8774c7\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:28:17Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:17Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:21Z'}
      name: zone-b
      namespace: lab8774c7
      resourceVersion: '6474'
      uid: 51aeb69d-c45e-488f-96e3-82a4cc2e2ec6
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-083a3114c49b6ab7c
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:19Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-083a3114c49b6ab7c
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"name\":\"apps\",\"namespace\":\"lab8774c7\"},\"spec\":{\"name\":\"lab8774c7-apps\",\"version\":\"1.32\",\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"resourcesVPCConfig\":{\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"endpointPublicAccess\":true,\"endpointPrivateAccess\":true},\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:28:19Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 2
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:28:19Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:21Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:28:21Z'}
      name: apps
      namespace: lab8774c7
      resourceVersion: '6495'
      uid: a8915fda-0d5d-44d3-99a0-6ae20672242e
    spec:
      clientRequestToken: f6d905b0-50a3-4dae-ba60-68da8abb450a
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: lab8774c7-apps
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
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab8774c7-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: WqC7M7v1qFFWTX5WgudPUg2jj8MxP2zteOLC2gQrqgqX3XlDxCnngexiZsfgzNQNim7WvlR5Zmf6ifSMd88YgVhqOKmFKTpQzxOQ5BwL1M5HRzGaA8A6qcM5cUk8IOk7ej8zcr7Hp9U6f1DsPpnDwPgrA0rZmkUlHMYXBcyu65PwO98JnezV3W6UzCnh58mPLOzvjP9QSFUSlPVPIJw3IbQSp81p1DtbmEMGUoPWTA4LVqQyBVYeNWmBiPxCqxy2vpfDxthgCWoYiHA0Hqdp10pF4pWyvPyhCpasSnfQVzrV5z8CPCSMqZeaqnaxPXWVb2UtoOI6UyuVUzKdzUuauQIMlsFxjct9lMBQ6jSyzM1Q80yKr4mVGRCgFvrHEPudtcCA6CQCdbbIaHBcE6fozW4EuoAc0J9AbykpZoWpI6AbY9CJEOXj4Ao2TqZV1TV6cXmjsUf10bXtj4ELqHe3XbyLYaqTNoPEgxs8YMmvVqoL7QiW0kue0z4d0sRxNt9AyIFaX9NmUhBLertHAeTd5J86idubIuzqS1BUuoh2h0FmDuDIqp3PBADlwTiwodcaJ6Z72HVcvDSXeCnFnjrakUVPeVBC6N1Lsv8M795NNIE4LmcdXOQ1xDUtgwk0V0af7uHaN5IVTeRfODj1WKQOkGna9h1FB9ok4NVcaWdoVsbPeQUSY5bKUi4MC4gyKFy0YiJMmu7qgR40lwANRKhMK5mCud65GJD4HFu35NXQdOoUklpgbzxLI6YOmnmSrK2u1KVivc5NEH0XurfeezT3XteJjyHuYrj0ICb9iGpz75kfXYGbRuaNmtzeCrAr7XxXuhARAQiu1roYMyKKQwkUEwVKu82OQWZSIr7ONd3i7q0DGyDtN8PBIdnuh7ppdAvPZaZmSp0LHmOtKCcp6mATdnxETwkNVsqcjAXEIEKJ1CoBU4UZVecNtwtXLtWti3sVC1TnrKVzPzDO6V5tcv9yqAWLpadZA9zxBeZLkgl3FpVe0u3AW1runy8B0ycwJYV69vM8fM3IQltVQKNx7Lx32iLDdi6QbMmIASXgEPs3V1mIPpkxHxevA1iA6cd5vbLlpPSINsEgA3b9UMeYDbyVVhNap5neF3Qpzg9KXmBnTBPj6rPaZA16Mghyu3uIylYmQDCeXXrXV26bwtPtAIyzQdSYkNOfvgyjrwP8hkwBhMRHDpAiQDCuq3P6o6hNbV3vljGawR0u8NT9baLmT7z9pxKdk15qzoWeGWdlT336D5hbd6KK2j8PMKUCjDgrVz4MLrksVzliKYC4IHSzYAWNnSX7r83GKnsVkIaUDnS9pPfgdfi7bNQMnHeGfi73BGnS2s8jjGXEZ18wW3JskxWF4ntKLPly3etzhOHwXtUuvwhZJZE39WboLwE1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:28:21Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:28:21Z', status: 'True', type: Ready}
      createdAt: '2026-12-31T16:28:20Z'
      endpoint: https://xIuVwJ0pf1We30BaNTVB.B11.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/0enMbc9Dzy}
      platformVersion: eks.4
      status: ACTIVE
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: FargateProfile
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"FargateProfile\",\"metadata\":{\"name\":\"batch\",\"namespace\":\"lab8774c7\"},\"spec\":{\"name\":\"xlab8774c7-batch\",\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"podExecutionRoleRef\":{\"from\":{\"name\":\"pods\"}},\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"selectors\":[{\"namespace\":\"batch\"}],\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T16:28:21Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/FargateProfile
      generation: 2
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/FargateProfile": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:28:21Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createdAt: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:28:23Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:podExecutionRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:selectors: {}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:28:23Z'}
      name: batch
      namespace: lab8774c7
      resourceVersion: '6726'
      uid: b57c02ca-f542-4da3-bd50-c9dc29fa7071
    spec:
      clusterRef:
        from: {name: apps}
      name: xlab8774c7-batch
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
        arn: arn:aws:eks:eu-west-1:123456789012:fargateprofile/lab8774c7-apps/xlab8774c7-batch/996daffb-d4af-45e9-82b5-203af7f9eed5
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:28:23Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:28:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createdAt: '2026-12-31T17:28:23Z'
      status: ACTIVE
