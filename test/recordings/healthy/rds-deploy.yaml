time: '2026-12-31T16:13:46.292Z'
namespace:
  name: lab2b426d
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
      {"level":"error","ts":"2026-12-31T16:12:14.719Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-b","reconcileID":"fa166665-1e1a-4a42-9027-29e60532d83e","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:12:16.196Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-a","reconcileID":"0fa0f71d-b191-4d1e-8933-514af6e8a4ad","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:12:20.440Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-b","reconcileID":"c59d232c-c723-4138-b751-f0625a7e6c84","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:12:29.311Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-a","reconcileID":"adcb3a1f-e721-4b58-846f-fdd4c4b752b2","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:12:44.406Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-b","reconcileID":"2a3066d5-6467-4767-baef-83ac6241f614","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:13:06.522Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-a","reconcileID":"1c58de4e-ad5f-4838-bb3a-91e6660d79a1","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"error","ts":"2026-12-31T16:13:22.734Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-b","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-b","reconcileID":"b12e8da4-7b7b-4548-835c-3cf4d35a644e","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
      {"level":"info","ts":"2026-12-31T16:13:24.234Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab2b426d","name":"network","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:13:26.573Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"zone-a","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"zone-a","reconcileID":"88faacdc-9775-4bf8-a8cb-f5a94b60cef3","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab2b426d, name:network"}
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
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '1'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"error","ts":"2026-12-31T16:12:14.761Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"be5e44d2-b100-4aeb-bd74-f26c81157859","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:14.867Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"1cf269dd-28b2-4ae9-b2e1-81e6acdbf904","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:15.228Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"90369878-0264-42ec-92d9-9921629eef0a","error":"the referenced resource is not synced yet. resource:DBParameterGroup, namespace:lab2b426d, name:settings"}
      {"level":"error","ts":"2026-12-31T16:12:15.518Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"9df8f2b2-e174-47d5-a3bc-784ea53f9ce8","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:15.577Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"a2370b11-9596-426e-bad1-4b42866ba543","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:15.739Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"3d5039a5-6e1f-44d0-ba5c-e56e73558f3a","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:16.245Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"c2ec1d80-1530-4236-96c1-e6bf170ebfeb","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:16.265Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"283ccfbb-26fb-49d6-b90c-dc88ea16a743","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:16.321Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"7258997d-fe9e-47a4-9a0d-2be5b26d408b","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:16.334Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"f62a8001-f348-4753-b98c-2acee59ccd54","error":"the referenced resource is not synced yet. resource:DBParameterGroup, namespace:lab2b426d, name:settings"}
      {"level":"error","ts":"2026-12-31T16:12:16.904Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"0b3bec56-db39-4241-80cd-eb5be32364b1","error":"the referenced resource is not synced yet. resource:DBParameterGroup, namespace:lab2b426d, name:settings"}
      {"level":"error","ts":"2026-12-31T16:12:17.009Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"b86ed447-07b2-4077-8011-242a2a98bcb3","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:17.019Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"0f99b425-b013-4ac0-a474-39107165693e","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:17.367Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"495aa378-912b-475b-8bf6-2c5d0fe3c59a","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:18.068Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"236896ac-c8e7-4bb2-8333-899bf89df65f","error":"the referenced resource is not synced yet. resource:DBParameterGroup, namespace:lab2b426d, name:settings"}
      {"level":"error","ts":"2026-12-31T16:12:18.381Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"ff252e5c-465e-48c6-9741-6fa8f2fe1e03","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:18.609Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"8675a0b3-e09a-4db4-a137-010cba2d0255","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"info","ts":"2026-12-31T16:12:19.332Z","logger":"ackrt","msg":"created new resource","kind":"DBClusterParameterGroup","namespace":"lab2b426d","name":"aurora","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:12:19.449Z","logger":"ackrt","msg":"created new resource","kind":"DBParameterGroup","namespace":"lab2b426d","name":"settings","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:12:21.586Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"d8c0e9cf-d119-47e4-bff2-01ed0f3517ce","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:22.390Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"19355534-a9a0-43fd-a595-992e24a38ec4","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:23.054Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"3cceeee8-9b5c-40b8-b234-03f8ffe84cc7","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:23.860Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"cac04b3a-3b23-446f-963e-f1db585ec779","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:25.985Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"d99ec6d6-b5f2-48fe-9b57-202022a9c7b0","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:26.215Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"2fe829cd-64dd-4cb9-a4f8-5a4ba02e5f00","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:27.608Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"f1718101-c9c6-4a66-8f18-b5f510fac218","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:28.229Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"8f54bf41-cbe0-4b11-bbee-966b37c0b679","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:30.677Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"39cdfc26-e270-409d-9ba3-9ba404f5549a","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:33.566Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"2e991c9f-99db-4dad-b62b-68eac3bb1484","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:33.828Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"09ab693f-9568-4a7b-a6ce-4b3abf17900b","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:34.905Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"9faae524-2613-4b32-abf0-9c9d5bbce274","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:37.097Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"ec7c540a-2060-46c5-9946-c34fab8d209c","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:40.201Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"0ebd84dc-3fc5-4a16-90d7-8dc46db42614","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:44.602Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"f8497ae5-92ca-4d78-8f3a-159bfcfea2fd","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:12:47.013Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"5236fbf8-67c0-4c26-ad34-2ead9e9f8709","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:12:48.748Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"6998b187-ee81-40d9-bd09-ff95b7792124","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:12:50.946Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"c0b954c3-c88b-4b63-a77b-445e7b124ce8","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:13:05.127Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"de15628f-660e-410f-8e13-a5edb0db8e81","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:13:07.748Z","msg":"Reconciler error","controller":"dbsnapshot","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSnapshot","DBSnapshot":{"name":"before-launch","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"before-launch","reconcileID":"cfdebe46-ee62-4ba0-a45a-e8ceef754691","error":"the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders"}
      {"level":"error","ts":"2026-12-31T16:13:09.424Z","msg":"Reconciler error","controller":"dbsubnetgroup","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBSubnetGroup","DBSubnetGroup":{"name":"subnets","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"subnets","reconcileID":"8cf372ca-b4a4-432b-abb1-7474fdca6883","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a"}
      {"level":"error","ts":"2026-12-31T16:13:11.636Z","msg":"Reconciler error","controller":"dbinstance","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBInstance","DBInstance":{"name":"orders","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"orders","reconcileID":"68f3f1d3-2638-4f01-846e-1f73f5c7bba1","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
      {"level":"error","ts":"2026-12-31T16:13:46.277Z","msg":"Reconciler error","controller":"dbcluster","controllerGroup":"rds.services.k8s.aws","controllerKind":"DBCluster","DBCluster":{"name":"reports","namespace":"lab2b426d"},"namespace":"lab2b426d","name":"reports","reconcileID":"e6021d97-3935-4bdc-84fb-605d296e2eef","error":"the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets"}
objects:
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBCluster
    metadata:
      name: reports
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBCluster\",\"metadata\":{\"annotations\":{},\"name\":\"reports\",\"namespace\":\"lab2b426d\"},\"spec\":{\"backupRetentionPeriod\":7,\"databaseName\":\"reports\",\"dbClusterIdentifier\":\"lab2b426d-reports\",\"dbSubnetGroupRef\":{\"from\":{\"name\":\"subnets\"}},\"engine\":\"aurora-postgresql\",\"engineVersion\":\"16.3\",\"masterUserPassword\":{\"key\":\"password\",\"name\":\"login\",\"namespace\":\"lab2b426d\"},\"masterUsername\":\"shop\"}}\n"
      creationTimestamp: '2026-12-31T16:12:08Z'
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:backupRetentionPeriod: {}, f:databaseName: {}, f:dbClusterIdentifier: {}, f:dbSubnetGroupRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:engine: {}, f:engineVersion: {}, f:masterUserPassword: {}, f:masterUsername: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:08Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:46Z'}
    spec:
      backupRetentionPeriod: 7
      databaseName: reports
      dbClusterIdentifier: lab2b426d-reports
      dbSubnetGroupRef:
        from: {name: subnets}
      engine: aurora-postgresql
      engineVersion: '16.3'
      masterUserPassword:
        key: password
        name: login
        namespace: lab2b426d
      masterUsername: shop
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:46Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBClusterParameterGroup
    metadata:
      name: aurora
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBClusterParameterGroup\",\"metadata\":{\"annotations\":{},\"name\":\"aurora\",\"namespace\":\"lab2b426d\"},\"spec\":{\"description\":\"Reports\",\"family\":\"aurora-postgresql16\",\"name\":\"lab2b426d-aurora\"}}\n"
      creationTimestamp: '2026-12-31T16:12:08Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBClusterParameterGroup
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:family: {}, f:name: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:08Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBClusterParameterGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:12:12Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:12:20Z'}
    spec:
      description: Reports
      family: aurora-postgresql16
      name: lab2b426d-aurora
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:cluster-pg:lab2b426d-aurora
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:12:19Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:12:19Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBSnapshot
    metadata:
      name: before-launch
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBSnapshot\",\"metadata\":{\"annotations\":{},\"name\":\"before-launch\",\"namespace\":\"lab2b426d\"},\"spec\":{\"dbInstanceIdentifierRef\":{\"from\":{\"name\":\"orders\"}},\"dbSnapshotIdentifier\":\"lab2b426d-before-launch\"}}\n"
      creationTimestamp: '2026-12-31T16:12:09Z'
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:dbInstanceIdentifierRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:dbSnapshotIdentifier: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:09Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:07Z'}
    spec:
      dbInstanceIdentifierRef:
        from: {name: orders}
      dbSnapshotIdentifier: lab2b426d-before-launch
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:07Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:DBInstance, namespace:lab2b426d, name:orders', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBInstance
    metadata:
      name: orders
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBInstance\",\"metadata\":{\"annotations\":{},\"name\":\"orders\",\"namespace\":\"lab2b426d\"},\"spec\":{\"allocatedStorage\":20,\"backupRetentionPeriod\":7,\"dbInstanceClass\":\"db.t4g.micro\",\"dbInstanceIdentifier\":\"lab2b426d-orders\",\"dbName\":\"orders\",\"dbParameterGroupRef\":{\"from\":{\"name\":\"settings\"}},\"dbSubnetGroupRef\":{\"from\":{\"name\":\"subnets\"}},\"engine\":\"postgres\",\"engineVersion\":\"16.3\",\"masterUserPassword\":{\"key\":\"password\",\"name\":\"login\",\"namespace\":\"lab2b426d\"},\"masterUsername\":\"shop\",\"preferredBackupWindow\":\"02:00-03:00\",\"preferredMaintenanceWindow\":\"sun:04:00-sun:05:00\",\"storageEncrypted\":false}}\n"
      creationTimestamp: '2026-12-31T16:12:09Z'
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocatedStorage: {}, f:backupRetentionPeriod: {}, f:dbInstanceClass: {}, f:dbInstanceIdentifier: {}, f:dbName: {}, f:dbParameterGroupRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:dbSubnetGroupRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:engine: {}, f:engineVersion: {}, f:masterUserPassword: {}, f:masterUsername: {}, f:preferredBackupWindow: {}, f:preferredMaintenanceWindow: {}, f:storageEncrypted: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:09Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:11Z'}
    spec:
      allocatedStorage: 20
      backupRetentionPeriod: 7
      dbInstanceClass: db.t4g.micro
      dbInstanceIdentifier: lab2b426d-orders
      dbName: orders
      dbParameterGroupRef:
        from: {name: settings}
      dbSubnetGroupRef:
        from: {name: subnets}
      engine: postgres
      engineVersion: '16.3'
      masterUserPassword:
        key: password
        name: login
        namespace: lab2b426d
      masterUsername: shop
      preferredBackupWindow: 02:00-03:00
      preferredMaintenanceWindow: sun:04:00-sun:05:00
      storageEncrypted: false
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:11Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:DBSubnetGroup, namespace:lab2b426d, name:subnets', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBParameterGroup
    metadata:
      name: settings
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBParameterGroup\",\"metadata\":{\"annotations\":{},\"name\":\"settings\",\"namespace\":\"lab2b426d\"},\"spec\":{\"description\":\"Shop\",\"family\":\"postgres16\",\"name\":\"lab2b426d-settings\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:12:10Z'
      finalizers:
        - finalizers.rds.services.k8s.aws/DBParameterGroup
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:family: {}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:10Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.rds.services.k8s.aws/DBParameterGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:12:13Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:12:20Z'}
    spec:
      description: Shop
      family: postgres16
      name: lab2b426d-settings
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:rds:eu-west-1:123456789012:pg:lab2b426d-settings
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:12:19Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:12:19Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
  - apiVersion: rds.services.k8s.aws/v1alpha1
    kind: DBSubnetGroup
    metadata:
      name: subnets
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"rds.services.k8s.aws/v1alpha1\",\"kind\":\"DBSubnetGroup\",\"metadata\":{\"annotations\":{},\"name\":\"subnets\",\"namespace\":\"lab2b426d\"},\"spec\":{\"description\":\"Databases\",\"name\":\"lab2b426d-subnets\",\"subnetRefs\":[{\"from\":{\"name\":\"zone-a\"}},{\"from\":{\"name\":\"zone-b\"}}]}}\n"
      creationTimestamp: '2026-12-31T16:12:10Z'
      generation: 1
      managedFields:
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:subnetRefs: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:10Z'}
        - {apiVersion: rds.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:09Z'}
    spec:
      description: Databases
      name: lab2b426d-subnets
      subnetRefs:
        - {from: {name: zone-a}}
        - {from: {name: zone-b}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:09Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:Subnet, namespace:lab2b426d, name:zone-a', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: zone-b
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"zone-b\",\"namespace\":\"lab2b426d\"},\"spec\":{\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"vpcRef\":{\"from\":{\"name\":\"network\"}}}}\n"
      creationTimestamp: '2026-12-31T16:12:11Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:11Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:13:35Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:36Z'}
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-cda52719e2f02f579
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:35Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:13:36Z', message: 'subnet created, requeue for updates', status: 'False', type: ACK.ResourceSynced}
        - {message: Reconciling to sync additional fields, status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T16:13:36Z', message: Reconciling to sync additional fields, reason: ACK.Recoverable, status: 'False', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-cda52719e2f02f579
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: zone-a
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"zone-a\",\"namespace\":\"lab2b426d\"},\"spec\":{\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"vpcRef\":{\"from\":{\"name\":\"network\"}}}}\n"
      creationTimestamp: '2026-12-31T16:12:12Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:13:36Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:38Z'}
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      vpcRef:
        from: {name: network}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0370506897dd52e0d
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:36Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:13:38Z', message: 'subnet created, requeue for updates', status: 'False', type: ACK.ResourceSynced}
        - {message: Reconciling to sync additional fields, status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T16:13:38Z', message: Reconciling to sync additional fields, reason: ACK.Recoverable, status: 'False', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-0370506897dd52e0d
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      name: network
      namespace: lab2b426d
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"annotations\":{},\"name\":\"network\",\"namespace\":\"lab2b426d\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"]}}\n"
      creationTimestamp: '2026-12-31T16:12:13Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:12:13Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T16:13:28Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:13:29Z'}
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
        - {associationID: vpc-cidr-assoc-448d0c9de9ff2979f, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:13:28Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:13:28Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:13:28Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-bc8317ec3507a37c7
