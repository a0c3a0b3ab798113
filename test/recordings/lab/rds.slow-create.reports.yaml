truth:
  namespace: lab201714
  name: reports
  cause: slow
time: '2026-12-31T16:33:35.864Z'
namespace:
  name: lab201714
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
      {"level":"info","ts":"2026-12-31T16:22:58.071Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab201714","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:23:14.175Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab201714","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:23:14.263Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab201714","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:23:15.639Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab201714","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:23:15.764Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab201714","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:23:18.844Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab201714","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:23:18.893Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab201714","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:23:26.809Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab201714","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:23:28.955Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab201714","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"info","ts":"2026-12-31T16:23:29.889Z","logger":"ackrt","msg":"created new resource","kind":"DBSubnetGroup","namespace":"lab201714","name":"subnets","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:23:33.873Z","logger":"ackrt","msg":"created new resource","kind":"DBCluster","namespace":"lab201714","name":"reports","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - kind: Secret
    apiVersion: v1
    metadata:
      name: login
      namespace: lab201714
      uid: 101ad60c-4267-4e71-984d-5adf6eec8936
      resourceVersion: '2350'
      creationTimestamp: '2026-12-31T16:22:49Z'
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"lab201714\",\"name\":\"login\"},\"stringData\":{\"password\":\"invented-password\"}}\n"
      managedFields:
        - {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-31T16:22:49Z', fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:password: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:type: {}}}
    data:
      password: aW52ZW50ZWQtcGFzc3dvcmQ=
    type: Opaque
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"name\":\"network\",\"namespace\":\"lab201714\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:22:49Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:22:49Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:23:09Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:23:29Z'}
      name: network
      namespace: lab201714
      resourceVersion: '2675'
      uid: 693f9565-3804-4b61-b083-d305181db6a6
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
        - {associationID: vpc-cidr-assoc-ee69ca37302f01240, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:23:29Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:23:29Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:23:29Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-8c22016d3148312df
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-b\",\"namespace\":\"lab201714\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:23:10Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:23:10Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:23:10Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:23:26Z'}
      name: zone-b
      namespace: lab201714
      resourceVersion: '2668'
      uid: 19d7207d-898d-4a87-88f5-618bc75b51f1
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-3647d2a73126735bb
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:23:16Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:23:26Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:23:26Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-3647d2a73126735bb
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"name\":\"zone-a\",\"namespace\":\"lab201714\"},\"spec\":{\"vpcRef\":{\"from\":{\"name\":\"network\"}},\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\"}}\n"
      creationTimestamp: '2026-12-31T16:23:10Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:23:10Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:23:10Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:23:29Z'}
      name: zone-a
      namespace: lab201714
      resourceVersion: '2671'
      uid: a9fba3ac-5ae8-401e-ab2d-ecb9a0a4eb12
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-a234dfa540090fc89
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:23:15Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:23:28Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:23:28Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-a234dfa540090fc89
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBSubnetGroup
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBSubnetGroup\",\"metadata\":{\"name\":\"subnets\",\"namespace\":\"lab201714\"},\"spec\":{\"name\":\"lab201714-subnets\",\"description\":\"Databases\",\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}]}}\n"
      creationTimestamp: '2026-12-31T16:23:16Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBSubnetGroup
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:subnetRefs: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:23:16Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBSubnetGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:23:18Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:subnetGroupStatus: {}, f:subnets: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:23:29Z'}
      name: subnets
      namespace: lab201714
      resourceVersion: '2680'
      uid: 7663f161-996f-4ee6-b0b2-b939871cd947
    spec:
      description: Databases
      name: lab201714-subnets
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:subgrp:lab201714-subnets
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:23:16Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:23:29Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:23:29Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      subnetGroupStatus: Complete
      subnets:
        - {subnetAvailabilityZone: {name: eu-west-1a}, subnetIdentifier: subnet-a234dfa540090fc89, subnetStatus: Active}
        - {subnetAvailabilityZone: {name: eu-west-1b}, subnetIdentifier: subnet-3647d2a73126735bb, subnetStatus: Active}
      vpcID: vpc-8c22016d3148312df
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBCluster
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBCluster\",\"metadata\":{\"name\":\"reports\",\"namespace\":\"lab201714\"},\"spec\":{\"dbClusterIdentifier\":\"lab201714-reports\",\"engine\":\"aurora-postgresql\",\"engineVersion\":\"16.3\",\"databaseName\":\"reports\",\"backupRetentionPeriod\":7,\"dbSubnetGroupRef\":{\"from\":{\"name\":\"subnets\"}},\"masterUsername\":\"shop\",\"masterUserPassword\":{\"namespace\":\"lab201714\",\"name\":\"login\",\"key\":\"password\"}}}\n"
        rds.services.k8s.aws/last-applied-secret-reference: lab201714/login.password
      creationTimestamp: '2026-12-31T16:23:31Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBCluster
      generation: 2
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:backupRetentionPeriod: {}, f:databaseName: {}, f:dbClusterIdentifier: {}, f:dbSubnetGroupRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:engine: {}, f:engineVersion: {}, f:masterUserPassword: {}, f:masterUsername: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:23:31Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {f:rds.services.k8s.aws/last-applied-secret-reference: {}}, f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBCluster": {}}}, f:spec: {f:autoMinorVersionUpgrade: {}, f:availabilityZones: {}, f:backtrackWindow: {}, f:copyTagsToSnapshot: {}, f:deletionProtection: {}, f:engineMode: {}, f:kmsKeyID: {}, f:networkType: {}, f:port: {}, f:preferredBackupWindow: {}, f:preferredMaintenanceWindow: {}, f:publiclyAccessible: {}, f:scalingConfiguration: {}, f:storageEncrypted: {}, f:storageType: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:23:33Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:clusterCreateTime: {}, f:conditions: {}, f:crossAccountClone: {}, f:dbClusterParameterGroup: {}, f:dbClusterResourceID: {}, f:dbSubnetGroup: {}, f:earliestRestorableTime: {}, f:endpoint: {}, f:globalWriteForwardingRequested: {}, f:hostedZoneID: {}, f:httpEndpointEnabled: {}, f:iamDatabaseAuthenticationEnabled: {}, f:latestRestorableTime: {}, f:multiAZ: {}, f:readerEndpoint: {}, f:status: {}, f:tagList: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:23:35Z'}
      name: reports
      namespace: lab201714
      resourceVersion: '2730'
      uid: f262c8d0-20e8-4121-8c1d-dbc41668f4aa
    spec:
      autoMinorVersionUpgrade: true
      availabilityZones:
        - eu-west-1a
        - eu-west-1b
        - eu-west-1c
      backtrackWindow: 0
      backupRetentionPeriod: 7
      copyTagsToSnapshot: false
      databaseName: reports
      dbClusterIdentifier: lab201714-reports
      dbSubnetGroupRef:
        from: {name: subnets}
      deletionProtection: false
      engine: aurora-postgresql
      engineMode: provisioned
      engineVersion: '16.3'
      kmsKeyID: default_kms_key_id
      masterUserPassword:
        key: password
        name: login
        namespace: lab201714
      masterUsername: shop
      networkType: IPV4
      port: 5432
      preferredBackupWindow: 01:37-02:07
      preferredMaintenanceWindow: wed:02:40-wed:03:10
      publiclyAccessible: false
      scalingConfiguration: {}
      storageEncrypted: false
      storageType: gp2
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:cluster:lab201714-reports
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      clusterCreateTime: '2026-12-31T16:23:32Z'
      conditions:
        - {lastTransitionTime: '2026-12-31T16:23:35Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:23:35Z', status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:23:35Z', status: 'False', type: Ready}
      crossAccountClone: false
      dbClusterParameterGroup: default.aurora8.0
      dbClusterResourceID: cluster-4UJ6TM3IZI3EZ6VJCWV7FHJWF5
      dbSubnetGroup: lab201714-subnets
      earliestRestorableTime: '2026-12-31T16:23:32Z'
      endpoint: lab201714-reports.cluster-1qlkj9krrtpo.eu-west-1.rds.amazonaws.com
      globalWriteForwardingRequested: false
      hostedZoneID: CWSGW3WQID443D
      httpEndpointEnabled: false
      iamDatabaseAuthenticationEnabled: false
      latestRestorableTime: '2026-12-31T16:23:35Z'
      multiAZ: false
      readerEndpoint: lab201714-reports.cluster-ro-1qlkj9krrtpo.eu-west-1.rds.amazonaws.com
      status: creating
      tagList:
        - {key: services.k8s.aws/controller-version, value: rds-unknown}
        - {key: services.k8s.aws/namespace, value: lab201714}
