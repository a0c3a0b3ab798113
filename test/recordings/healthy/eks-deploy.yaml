time: '2026-12-31T15:59:46.175Z'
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
      {"level":"error","ts":"2026-12-31T15:58:58.095Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"5ed892a7-ed72-4d60-9336-3f5a76808731","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:00.171Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"9c521f66-3151-41a6-9a55-4e3bfd5b86e7","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:01.027Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"a3d1a176-038e-4a0d-b58f-d04d59bb9e66","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:01.795Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"6ac860f0-e68a-4efc-9d77-6f4f0fb50331","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:03.063Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"4edceac3-a7a1-42e9-b31b-0dec02c85ea4","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:03.826Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"93361393-eaa3-41b3-9800-91cdc494faca","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:04.556Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"7672cb09-6bdd-4385-bdcf-32138331a499","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:06.211Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"cc4e23db-51e0-4e78-968d-58572949f37b","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:07.013Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"5499672e-30f5-40ad-a93d-0181e6cb1954","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:07.577Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"ce53ab00-58c8-4c63-a66a-a7625d7fd34c","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:08.886Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"116bf041-b117-4750-8de7-8a2ccb826f15","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:09.142Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"56fa6bc8-b31e-47c2-8183-abdf26743773","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:10.645Z","msg":"Reconciler error","controller":"cluster","controllerGroup":"eks.services.k8s.aws","controllerKind":"Cluster","Cluster":{"name":"apps","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"apps","reconcileID":"64392706-4059-40d9-833c-4acb43d85861","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a"}
      {"level":"error","ts":"2026-12-31T15:59:11.648Z","msg":"Reconciler error","controller":"fargateprofile","controllerGroup":"eks.services.k8s.aws","controllerKind":"FargateProfile","FargateProfile":{"name":"batch","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"batch","reconcileID":"e8fca68f-76fe-4353-8892-e515d898502b","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
      {"level":"error","ts":"2026-12-31T15:59:11.907Z","msg":"Reconciler error","controller":"nodegroup","controllerGroup":"eks.services.k8s.aws","controllerKind":"Nodegroup","Nodegroup":{"name":"workers","namespace":"lab5b0e73"},"namespace":"lab5b0e73","name":"workers","reconcileID":"26f370f4-270b-4797-980d-b741be512a40","error":"the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps"}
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
objects:
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      name: pods
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"annotations\":{},\"name\":\"pods\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks-fargate-pods.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"name\":\"lab5b0e73-pods\"}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 2
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:53Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:15Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}, f:spec: {f:maxSessionDuration: {}, f:path: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:46Z'}
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks-fargate-pods.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      maxSessionDuration: 3600
      name: lab5b0e73-pods
      path: /
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab5b0e73-pods
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'role created, requeuing to trigger updates', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:59:14Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'role created, requeuing to trigger updates', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:14Z', message: 'role created, requeuing to trigger updates', reason: ACK.Recoverable, status: 'False', type: Ready}
      createDate: '2026-12-31T15:59:14Z'
      roleID: AROARZPUZDIKNMMWJJITD
      roleLastUsed: {}
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: FargateProfile
    metadata:
      name: batch
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"FargateProfile\",\"metadata\":{\"annotations\":{},\"name\":\"batch\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"name\":\"lab5b0e73-batch\",\"podExecutionRoleRef\":{\"from\":{\"name\":\"pods\"}},\"selectors\":[{\"namespace\":\"batch\"}],\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T15:58:52Z'
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:name: {}, f:podExecutionRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:selectors: {}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:52Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:35Z'}
    spec:
      clusterRef:
        from: {name: apps}
      name: lab5b0e73-batch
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
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:35Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Nodegroup
    metadata:
      name: workers
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Nodegroup\",\"metadata\":{\"annotations\":{},\"name\":\"workers\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"capacityType\":\"ON_DEMAND\",\"clusterRef\":{\"from\":{\"name\":\"apps\"}},\"instanceTypes\":[\"m6i.large\"],\"name\":\"lab5b0e73-workers\",\"nodeRoleRef\":{\"from\":{\"name\":\"nodes\"}},\"scalingConfig\":{\"desiredSize\":2,\"maxSize\":3,\"minSize\":1},\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}],\"tags\":{\"team\":\"shop\"}}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:capacityType: {}, f:clusterRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:instanceTypes: {}, f:name: {}, f:nodeRoleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:scalingConfig: {.: {}, f:desiredSize: {}, f:maxSize: {}, f:minSize: {}}, f:subnetRefs: {}, f:tags: {.: {}, f:team: {}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:53Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:39Z'}
    spec:
      capacityType: ON_DEMAND
      clusterRef:
        from: {name: apps}
      instanceTypes:
        - m6i.large
      name: lab5b0e73-workers
      nodeRoleRef:
        from: {name: nodes}
      scalingConfig:
        desiredSize: 2
        maxSize: 3
        minSize: 1
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
      tags:
        team: shop
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:39Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:Cluster, namespace:lab5b0e73, name:apps', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      name: nodes
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"annotations\":{},\"name\":\"nodes\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"ec2.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"name\":\"lab5b0e73-nodes\"}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:54Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:24Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:25Z'}
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      name: lab5b0e73-nodes
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab5b0e73-nodes
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'role created, requeuing to trigger updates', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:59:25Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'role created, requeuing to trigger updates', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:25Z', message: 'role created, requeuing to trigger updates', reason: ACK.Recoverable, status: 'False', type: Ready}
      createDate: '2026-12-31T15:59:25Z'
      roleID: AROARZPUZDIKGTRSRYDVY
      roleLastUsed: {}
  - apiVersion: iam.services.k8s.aws/v1alpha1
    kind: Role
    metadata:
      name: control-plane
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"iam.services.k8s.aws/v1alpha1\",\"kind\":\"Role\",\"metadata\":{\"annotations\":{},\"name\":\"control-plane\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"assumeRolePolicyDocument\":\"{\\\"Version\\\":\\\"2012-10-17\\\",\\\"Statement\\\":[{\\\"Effect\\\":\\\"Allow\\\",\\\"Principal\\\":{\\\"Service\\\":\\\"eks.amazonaws.com\\\"},\\\"Action\\\":\\\"sts:AssumeRole\\\"}]}\",\"name\":\"lab5b0e73-control-plane\"}}\n"
      creationTimestamp: '2026-12-31T15:58:55Z'
      finalizers:
        - finalizers.iam.services.k8s.aws/Role
      generation: 1
      managedFields:
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:assumeRolePolicyDocument: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:55Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.iam.services.k8s.aws/Role": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:30Z'}
        - {apiVersion: iam.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createDate: {}, f:roleID: {}, f:roleLastUsed: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:30Z'}
    spec:
      assumeRolePolicyDocument: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"eks.amazonaws.com"},"Action":"sts:AssumeRole"}]}'
      name: lab5b0e73-control-plane
    status:
      ackResourceMetadata:
        arn: arn:aws:iam::123456789012:role/lab5b0e73-control-plane
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {message: 'role created, requeuing to trigger updates', status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:59:30Z', message: Unable to determine if desired resource state matches latest observed state, reason: 'role created, requeuing to trigger updates', status: Unknown, type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:30Z', message: 'role created, requeuing to trigger updates', reason: ACK.Recoverable, status: 'False', type: Ready}
      createDate: '2026-12-31T15:59:30Z'
      roleID: AROARZPUZDIKDBMOJ3DUR
      roleLastUsed: {}
  - apiVersion: eks.services.k8s.aws/v1alpha1
    kind: Cluster
    metadata:
      name: apps
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"eks.services.k8s.aws/v1alpha1\",\"kind\":\"Cluster\",\"metadata\":{\"annotations\":{},\"name\":\"apps\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"kubernetesNetworkConfig\":{\"ipFamily\":\"ipv4\",\"serviceIPv4CIDR\":\"172.20.0.0/16\"},\"name\":\"lab5b0e73-apps\",\"resourcesVPCConfig\":{\"endpointPrivateAccess\":true,\"endpointPublicAccess\":true,\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}]},\"roleRef\":{\"from\":{\"name\":\"control-plane\"}},\"tags\":{\"team\":\"shop\"},\"version\":\"1.32\"}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      generation: 1
      managedFields:
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:kubernetesNetworkConfig: {.: {}, f:ipFamily: {}, f:serviceIPv4CIDR: {}}, f:name: {}, f:resourcesVPCConfig: {.: {}, f:endpointPrivateAccess: {}, f:endpointPublicAccess: {}, f:subnetRefs: {}}, f:roleRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {.: {}, f:team: {}}, f:version: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:54Z'}
        - {apiVersion: eks.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:40Z'}
    spec:
      kubernetesNetworkConfig:
        ipFamily: ipv4
        serviceIPv4CIDR: 172.20.0.0/16
      name: lab5b0e73-apps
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
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:40Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:Subnet, namespace:lab5b0e73, name:zone-a', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: zone-b
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"zone-b\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"vpcRef\":{\"from\":{\"name\":\"network\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:56Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:45Z'}
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:45Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: zone-a
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"zone-a\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"vpcRef\":{\"from\":{\"name\":\"network\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:57Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:57Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:42Z'}
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:42Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5b0e73, name:network', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      name: network
      namespace: lab5b0e73
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"annotations\":{},\"name\":\"network\",\"namespace\":\"lab5b0e73\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T15:58:58Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:58Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:45Z'}
    spec:
      cidrBlocks:
        - 10.0.0.0/16
