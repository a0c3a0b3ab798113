truth:
  namespace: labc4d45e
  name: reports
  cause: field
  paths:
    - masterUserPassword
time: '2026-12-31T17:41:03.760Z'
namespace:
  name: labc4d45e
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
      {"level":"info","ts":"2026-12-31T17:30:52.162Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"labc4d45e","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:30:59.165Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labc4d45e","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T17:30:59.169Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labc4d45e","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T17:30:59.655Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labc4d45e","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:30:59.674Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labc4d45e","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:31:00.762Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labc4d45e","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T17:31:00.764Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"labc4d45e","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T17:31:01.746Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labc4d45e","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T17:31:01.753Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"labc4d45e","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
  - service: rds
    version: 1.9.3
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: DBCluster,DBClusterEndpoint,DBClusterParameterGroup,DBClusterSnapshot,DBInstance,DBParameterGroup,DBProxy,DBSnapshot,DBSubnetGroup,GlobalCluster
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
      {"level":"info","ts":"2026-12-31T17:31:01.939Z","logger":"ackrt","msg":"created new resource","kind":"DBSubnetGroup","namespace":"labc4d45e","name":"subnets","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"labc4d45e\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T17:30:50Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:50Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T17:30:54Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:01Z'}
      name: network
      namespace: labc4d45e
      resourceVersion: '11925'
      uid: cfb9366b-11c5-4069-b623-2e31305ddb1d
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
        - {associationID: vpc-cidr-assoc-a5c6d3369ef245bc9, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-8b6cc70183f1811b9
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"labc4d45e\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T17:30:55Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:30:55Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:55Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:01Z'}
      name: zone-b
      namespace: labc4d45e
      resourceVersion: '11923'
      uid: b86e7eb3-d55c-46c6-a2f4-174102bb3b51
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-6c988b7e7053eb90c
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T17:30:59Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-6c988b7e7053eb90c
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"labc4d45e\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T17:30:55Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:30:55Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:55Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:01Z'}
      name: zone-a
      namespace: labc4d45e
      resourceVersion: '11922'
      uid: d865c5bd-28e0-46d0-9008-427642cb91b6
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-8371262d860d0d731
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T17:30:59Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-8371262d860d0d731
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBSubnetGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBSubnetGroup\",\"metadata\":{\"name\":\"subnets\",\"namespace\":\"labc4d45e\"},\"spec\":{\"name\":\"labc4d45e-subnets\",\"description\":\"Databases\",\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}]}}\n"
      creationTimestamp: '2026-12-31T17:30:59Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBSubnetGroup
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:subnetRefs: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:30:59Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBSubnetGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:31:00Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:subnetGroupStatus: {}, f:subnets: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:01Z'}
      name: subnets
      namespace: labc4d45e
      resourceVersion: '11931'
      uid: ad223dcc-5acb-4157-a4fa-5660807c0ecf
    spec:
      description: Databases
      name: labc4d45e-subnets
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:subgrp:labc4d45e-subnets
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:31:00Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:01Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      subnetGroupStatus: Complete
      subnets:
        - {subnetAvailabilityZone: {name: eu-west-1a}, subnetIdentifier: subnet-8371262d860d0d731, subnetStatus: Active}
        - {subnetAvailabilityZone: {name: eu-west-1b}, subnetIdentifier: subnet-6c988b7e7053eb90c, subnetStatus: Active}
      vpcID: vpc-8b6cc70183f1811b9
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBCluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBCluster\",\"metadata\":{\"name\":\"reports\",\"namespace\":\"labc4d45e\"},\"spec\":{\"dbClusterIdentifier\":\"labc4d45e-reports\",\"engine\":\"aurora-postgresql\",\"engineVersion\":\"16.3\",\"databaseName\":\"reports\",\"backupRetentionPeriod\":7,\"dbSubnetGroupRef\":{\"from\":{\"name\":\"subnets\"}},\"masterUsername\":\"shop\",\"masterUserPassword\":{\"namespace\":\"labc4d45e\",\"name\":\"login\",\"key\":\"password\"}}}\n"
      creationTimestamp: '2026-12-31T17:31:02Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBCluster
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBCluster": {}}}}, manager: controller, operation: Update, time: '2026-12-31T17:31:02Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:backupRetentionPeriod: {}, f:databaseName: {}, f:dbClusterIdentifier: {}, f:dbSubnetGroupRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:engine: {}, f:engineVersion: {}, f:masterUserPassword: {}, f:masterUsername: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:31:02Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:31:03Z'}
      name: reports
      namespace: labc4d45e
      resourceVersion: '11987'
      uid: 843e8d4a-c2a3-42ae-bfc0-b8067255b760
    spec:
      backupRetentionPeriod: 7
      databaseName: reports
      dbClusterIdentifier: labc4d45e-reports
      dbSubnetGroupRef:
        from: {name: subnets}
      engine: aurora-postgresql
      engineVersion: '16.3'
      masterUserPassword:
        key: password
        name: login
        namespace: labc4d45e
      masterUsername: shop
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:31:02Z', status: 'True', type: ACK.ReferencesResolved}
        - {message: kubernetes secret not found, status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T17:31:03Z', message: Unable to determine if desired resource state matches latest observed state, reason: kubernetes secret not found, status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:31:03Z', message: kubernetes secret not found, reason: ACK.Recoverable, status: 'False', type: Ready}
