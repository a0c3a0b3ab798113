time: '2026-12-31T16:03:57.910Z'
namespace:
  name: lab5b0e73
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"error","ts":"2026-12-31T15:59:05.093Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"b97b17a1-519d-4216-b10b-8f4e8b854102","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:08.961Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-a","reconcileID":"3ed8dd5e-4868-437b-aa7a-d3042164d4eb","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:18.442Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"0f8ef94f-dd81-4d0c-9eb5-2d7b5f3fcd53","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:29.402Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-a","reconcileID":"cc7db4b0-0835-4750-82c9-61777bd75647","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:40.380Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"f7b85998-a83f-41a6-b059-cfaa8b2c59d0","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:42.857Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-a","reconcileID":"f394df71-3943-45d2-b70d-e4ff72cd1457","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:45.109Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"ddf6cb4e-5cd9-44a6-9d09-cc0087fd3192","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:46.658Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-a","reconcileID":"a4369b26-3290-4b5f-9780-009d7a05c02e","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:47.285Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"9bc785a6-2b0f-401e-bd5c-9f23e667de0f","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"info","ts":"2026-12-31T15:59:47.554Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab5b0e73","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:48.335Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-a","reconcileID":"e98690b7-040b-48cc-ba8c-812d9f240037","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"error","ts":"2026-12-31T15:59:48.503Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"zone-b","reconcileID":"9625608d-9b2d-46d2-a175-a474c356a101","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network"}
      {"level":"info","ts":"2026-12-31T15:59:55.523Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5b0e73","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:59:55.674Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5b0e73","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:56.553Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5b0e73","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:59:56.881Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5b0e73","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:03:56.858Z","logger":"ackrt","msg":"deleted resource","kind":"Subnet","namespace":"lab5b0e73","name":"zone-a","account":"123456789012","role":"","region":"eu-west-1","generation":2}
      {"level":"error","ts":"2026-12-31T16:03:57.011Z","msg":"Reconciler error","controller":"vpc","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPC","VPC":{"name":"network","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"network","reconcileID":"9b217347-e8e5-45a0-86fb-2def813ecd1a","error":"operation error EC2: DeleteVpc, https response error StatusCode: 400, RequestID: AkF7oRpcsN25QvHT1cKvUAsGnIs7PYA6sAy6twxmnpnkAR25XOAM, api error DependencyViolation: The vpc 'vpc-76ac7ccc58ec44876' has dependencies and cannot be deleted."}
      {"level":"info","ts":"2026-12-31T16:03:57.638Z","logger":"ackrt","msg":"deleted resource","kind":"Subnet","namespace":"lab5b0e73","name":"zone-b","account":"123456789012","role":"","region":"eu-west-1","generation":2}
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"info","ts":"2026-12-31T15:59:45.410Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab5b0e73","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T15:59:45.493Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab5b0e73","name":"pods","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:54.211Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab5b0e73","name":"nodes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T15:59:54.303Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab5b0e73","name":"nodes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:56.673Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Role","namespace":"lab5b0e73","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","MaxSessionDuration"]},"A":null,"B":3600},{"Path":{"Parts":["Spec","Path"]},"A":null,"B":"/"}]}
      {"level":"info","ts":"2026-12-31T15:59:56.851Z","logger":"ackrt","msg":"updated resource","kind":"Role","namespace":"lab5b0e73","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:03:56.941Z","logger":"ackrt","msg":"deleted resource","kind":"Role","namespace":"lab5b0e73","name":"control-plane","account":"123456789012","role":"","region":"eu-west-1","generation":3}
      {"level":"info","ts":"2026-12-31T16:03:57.840Z","logger":"ackrt","msg":"deleted resource","kind":"Role","namespace":"lab5b0e73","name":"pods","account":"123456789012","role":"","region":"eu-west-1","generation":3}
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"error","ts":"2026-12-31T15:59:08.886Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"116bf041-b117-4750-8de7-8a2ccb826f15","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:10.645Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"64392706-4059-40d9-833c-4acb43d85861","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:11.648Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"e8fca68f-76fe-4353-8892-e515d898502b","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:14.391Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"36a934f3-f31e-4ace-942f-bbdabf16c1d3","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:15.840Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"d6188389-c0e1-4c18-bd66-e353e220d915","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:16.113Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"9a777785-8bc9-48df-8ae7-755eb8c32fdf","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:16.767Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"939a7e5c-210c-4f8e-b6a2-090034a5f921","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:18.621Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"8441fa16-3f83-401a-95a7-37d552c09ed3","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:18.805Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"43cf1ff2-ec55-4751-97a6-af87b2581fb0","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:19.055Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"fb3f2403-b80c-4efc-b99d-d8b7a4d3f853","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:22.585Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"613c2273-8102-42d2-a953-e816ced2e2f1","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:23.246Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"a072c28c-ef37-47cc-a9fb-52a5186dda9e","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:25.401Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"973f1c6f-6dbe-4609-a88d-ed0752186fa9","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:29.224Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"ea8859c7-2a74-4d4d-891d-76ce807c51f7","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:30.276Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"f708060b-c9f4-4c93-b72d-c8811b41d565","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:35.778Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"032a0b95-851b-4345-bb0c-8219a8c438d9","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:39.573Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"a8001928-864e-4b08-9848-fd46ee46a635","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:40.664Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"2cdfd602-b905-4b8a-a662-ecc3ba9dc3f3","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:56.362Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"c5a40e16-a54c-4ca0-bb5a-cf21b98a9f1c","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T16:00:00.285Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"137ca1b8-70d3-4b98-98e8-8b90e3c25771","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"info","ts":"2026-12-31T16:00:02.040Z","logger":"ackrt","msg":"created new resource","kind":"Cluster","namespace":"lab5b0e73","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:00:37.548Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"14f5c5a2-a071-4f74-b2b2-4044cb6bd8d4","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T16:00:41.460Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"9e0dbd05-ea79-42aa-ae22-5a57aa969093","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"info","ts":"2026-12-31T16:01:59.686Z","logger":"ackrt","msg":"created new resource","kind":"FargateProfile","namespace":"lab5b0e73","name":"batch","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:02:04.846Z","logger":"ackrt","msg":"created new resource","kind":"Nodegroup","namespace":"lab5b0e73","name":"workers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:03:09.631Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Nodegroup","namespace":"lab5b0e73","name":"workers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","ScalingConfig","MaxSize"]},"A":6,"B":3}]}
      {"level":"info","ts":"2026-12-31T16:03:09.632Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Cluster","namespace":"lab5b0e73","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":{"services.k8s.aws/controller-version":"eks-unknown","services.k8s.aws/namespace":"lab5b0e73","team":"platform"},"B":{"services.k8s.aws/controller-version":"eks-unknown","services.k8s.aws/namespace":"lab5b0e73","team":"shop"}}]}
      {"level":"info","ts":"2026-12-31T16:03:09.683Z","logger":"ackrt","msg":"updated resource","kind":"Cluster","namespace":"lab5b0e73","name":"apps","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
      {"level":"info","ts":"2026-12-31T16:03:56.478Z","logger":"ackrt","msg":"deleted resource","kind":"Nodegroup","namespace":"lab5b0e73","name":"workers","account":"123456789012","role":"","region":"eu-west-1","generation":4}
      {"level":"info","ts":"2026-12-31T16:03:56.958Z","logger":"ackrt","msg":"deleted resource","kind":"FargateProfile","namespace":"lab5b0e73","name":"batch","account":"123456789012","role":"","region":"eu-west-1","generation":2}
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      name: nodes
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"annotations\":{},\"name\":\"nodes\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"name\":\"lab5b0e73-nodes\"}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:03:55Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 3
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:54Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:54Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:00:04Z'}
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab5b0e73-nodes
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab5b0e73-nodes
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:00:04Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:00:04Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:00:04Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createDate: '2026-12-31T15:59:25Z'
      roleID: AROARZPUZDIKGTRSRYDVY
      roleLastUsed: {}
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      name: apps
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"annotations\":{},\"name\":\"apps\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"name\":\"lab5b0e73-apps\",\"resourcesVPCConfig\":{\"endpointPrivateAccess\":true,\"endpointPublicAccess\":true,\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}]},\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"tags\":{\"team\":\"platform\"},\"version\":\"1.32\"}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:03:55Z'
      finalizers:
        - finalizers.eks.services.k8s.aws/Cluster
      generation: 5
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:03:09Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.eks.services.k8s.aws/Cluster": {}}}, f:spec: {f:clientRequestToken: {}, f:logging: {.: {}, f:clusterLogging: {}}, f:tags: {f:services.k8s.aws/controller-version: {}, f:services.k8s.aws/namespace: {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:03:56Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:certificateAuthority: {.: {}, f:data: {}}, f:conditions: {}, f:createdAt: {}, f:endpoint: {}, f:identity: {.: {}, f:oidc: {.: {}, f:issuer: {}}}, f:platformVersion: {}, f:status: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:03:56Z'}
    spec:
      clientRequestToken: b1bce9a3-5b82-4b27-adf5-68be2f69fbeb
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      logging:
        clusterLogging: [{enabled: false, types: [api, audit, authenticator, controllerManager, scheduler]}]
      name: lab5b0e73-apps
      resourcesVPCConfig:
        endpointPrivateAccess: true
        endpointPublicAccess: true
        subnetRefs: [{from: {name: zone-a}}, {from: {name: zone-b}}]
      roleRef:
        from: {name: control-plane}
      tags:
        services.k8s.aws/controller-version: eks-unknown
        services.k8s.aws/namespace: lab5b0e73
        team: platform
      version: '1.32'
    status:
      ackResourceMetadata:
        arn: arn:aws:eks:eu-west-1:123456789012:cluster/lab5b0e73-apps
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      certificateAuthority:
        data: BdpTdHYDRj8kphH5fmvm97Fs3QYKzIIA06K0wp7Wv2hOxvkhEAqgioCoLJhmx1TPF7Bc6r7gRDfPHtKaQUcBJF6eNMmBF92admjb4AQ4R9lF8KbFhx9zOdxJwn4N2eEpCa27ICLJfT6PIj5riltPxJqquox2TFvpd5Ph5DuITv9G2EArfvbDAf6x57JdORjnXn80fk7Qr7m45ad550tLSEN558VbwN2o3JeGtJB3UfXyeS9lqKQooJKo196mhjg9bmBgXsCfQZeERkvu2Jh5GuN8pjAYHhxTUdIUJ9fx4oYQb8WYrmjaKAVa8Ucl7ZPafbLz0iDCJAicAopurTobj85jicvqJAevUXC9nc2juvlrzilQRcUL0fqayZtk3JEKkG6agCNcrYV7TjagcGdC0lMR6fgQDXK9im8N9KXTeUwm55Z9t98aQHWl0zGjyfU29V8yqanjP29KAeqRaDLOkQBZCfxqeV0MzqqC2iabvLucRYz1Ms44m1VEtPSgAhuO7RT2wROgl1Wjw1JhG3aiNBhSzSoOHFzuHMMbjHQMOxVFN6Q0uNfPAAJRQx66NeO0yJlnnMinUeac3brqn6x21r4cb0LWr2DJe1FTfzwnCciHSiDjqRcTBuu5bCRM9Z1u7Az9hslxP95xkNSbC7U8JjdsOsMBNoOhKwnzcZiyJcHUYbfM78867jvlz8jDb7c2PiNrQfrNM7kQnkRPTLdyNRi9EHhEbt0O9KEyptGekc4VLewLtt8A1UCGUZgUHJIFPyQIV6jIgGMnYkebbr4qHWqcUcO7XQDMtTeJsaycqUWODMKzE5rcGJRyqkkfpJQnKZjQ8E9ge8RiQlhVs74C4xSJj3tWnbQcj4ve40au635wrp2G0DVIjpjnRL62bVEelbKtz8nMwEZZlMaJeJfwT9DoQBknhkBuRx3QtHyIiaNMG55xVtr2VS5askUPyfrbmUIE2jnRi9DS52ZdT7bzgxRR23DrAZ3cH6ZQ1ZfMSlw6WyKBZ14SYfgQEShdTgr9R7DErllIRQxeUtx0QFrYBKhMKHAdPXRLoWEfb6oWwMPHVyEkOjAtKrPC2SEdSsjPkOPqR4u9B3osavpBYZKhr2u4DaWZWR4hrmbznQGZtfvGd2zKQalJADrLrllfYWwO2jvoGguwBJDiFNli8xsULmej1ZeTu5iUdv97ymWmTWhVW7u3fjxfrptNjRbzY7ImVPpmW0oGS4wQBOMy1CWiUzm8eaH9Sp4no8HStsMdHn7YFck4T4NUpwEjMiuBJWOkSZTuGMKQa1SuyZMIxzORAjibCpLdOpDVzly04OfE3BYntFfuEJEW4wSevitDYcMaC4gF1l1q4NChTeE1rrgJfciwNjUZ08RmwM3smgFx7kffGxZ78aEh6GUe
      conditions:
        - {lastTransitionTime: '2026-12-31T16:03:09Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:03:56Z', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:03:09Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'cluster is still in use, cannot be deleted', status: 'True', type: ACK.Recoverable}
      createdAt: '2026-12-31T16:00:01Z'
      endpoint: https://4mjxpWm105uv5v044d05.cQI.eu-west-1.eks.amazonaws.com/
      identity:
        oidc: {issuer: https://oidc.eks.eu-west-1.amazonaws.com/id/eZtwjYmBMW}
      platformVersion: eks.4
      status: ACTIVE
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      name: network
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"annotations\":{},\"name\":\"network\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T15:58:58Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-31T16:03:55Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 5
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:58Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}, f:tags: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:03:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:03:56Z'}
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
      tags:
        - {key: services.k8s.aws/controller-version, value: ec2-unknown}
        - {key: services.k8s.aws/namespace, value: lab5b0e73}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-77f6303ab90cfc70f, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:00:11Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:00:11Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:00:11Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
        - {message: 'api error DependencyViolation: The vpc ''vpc-76ac7ccc58ec44876'' has dependencies and cannot be deleted.', status: 'True', type: ACK.Recoverable}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-76ac7ccc58ec44876
