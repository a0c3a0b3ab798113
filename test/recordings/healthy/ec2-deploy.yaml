time: '2026-12-31T15:59:40.644Z'
namespace:
  name: lab5dc50f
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
      {"level":"error","ts":"2026-12-31T15:58:52.827Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"dd3dd1a5-87d1-442c-8b77-d05830848cb6","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:53.345Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"1d3605d6-3f0f-44a1-8016-42ad32db6d25","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:53.922Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"b2670d06-6b72-4182-b036-d7560d5f7535","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:54.234Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"35dbf5cf-c414-46d3-9cce-fcc386057ee9","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T15:58:54.233Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"ae5842df-b816-4f12-b482-bc2f9d2e096c","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:54.827Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"e41c7db2-5641-4324-add8-b9c1e9509bf6","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:55.884Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"c0bc106f-3d76-49aa-b62b-4a3857a369ba","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:56.480Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"d0b7573a-0db4-46f6-8bee-1852002f43cb","error":"vpcs.ec2.services.k8s.aws \"main\" not found"}
      {"level":"error","ts":"2026-12-31T15:58:57.847Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"3e395ce8-b37d-4a3c-880a-a26e7df6184d","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:58:58.037Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"320c4243-85e7-49d9-bba1-cb9fd2b50027","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:58:58.714Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"a64990d2-2880-4750-8ba8-d9c7d97320c7","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T15:58:58.733Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"975f3e40-3a76-4218-a662-397bc04710be","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:58:59.677Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"2272e862-0086-449c-b946-1d0bf5606cf5","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:00.305Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"12d63740-69e3-4300-a8a1-78f56a4a74fe","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:00.506Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"c1712ba4-6906-4fe6-a862-0dce4af25506","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:00.775Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"0442ae89-41e9-4911-bdc9-0213b4370c0d","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:01.034Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"67769389-bba1-4502-b9c1-a7462a643d3c","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:01.144Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"public","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"public","reconcileID":"9d05e37f-96b3-4dff-bbfe-436ec721f589","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:02.533Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"ead1e72e-693b-46ab-b2f5-d733aade380a","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:03.872Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"8b8b85f7-6054-4e10-873f-c9ead65a00f6","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:04.207Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"e49acaf4-3b59-4a02-ba03-d80697d3504b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:04.781Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"cfa0ecf9-b013-443c-a5b3-9addb9dba4c8","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:05.082Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"9d7816e5-4bbd-4a97-b608-98e1ed9ebdd3","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:05.849Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"649be54d-a18f-45fa-bbc3-05e91dea3a6f","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:07.276Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"5f284e62-86e5-4ace-9814-8bdaf2e87b02","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:07.825Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"7ba81141-19f3-4a7b-80f4-c265e8fca092","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:08.456Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"75b3c944-59dd-4bbb-8054-1c65b253b88b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:08.683Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"8345b6ce-8634-4cb5-95d9-0358a9b08a58","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:08.885Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"55bba048-9e23-470c-8a17-210fcb558eb9","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:09.819Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"71f3def2-af24-4659-889d-8ed9c41d6c7c","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:10.649Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"7a5be6a1-00be-40f3-bda7-a8e8c6d77d2b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:11.325Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"85c76d34-3c7a-4a12-ad83-97aa4d2cd142","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:12.010Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"2451afe0-6bed-4114-843d-07abc718d6a3","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:12.011Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"762622d2-12fe-4e04-815c-fc2ab632f587","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:12.088Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"dd47846d-b6c1-451c-b5d6-17528f95d329","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T15:59:13.464Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"fa506073-058d-4838-a9bc-7949d9f5e9b7","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:15.035Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"e7625e24-000d-45c4-80a2-937fe5254563","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.109Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"public","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"public","reconcileID":"a7d3b19f-fd1b-42c8-9e65-929e909dd345","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.210Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"d50acbfc-551f-4cef-bf16-d9a7751f7435","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.530Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"3eb7c127-22e3-449b-9ffa-9d6886ecbeb4","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.654Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"59d9006c-660a-4421-ab72-d3bb644c9a06","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:17.333Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"379028d9-c71a-405d-9b06-3793dc1ea04f","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:17.333Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"dcada3e7-1c6b-45aa-b1ec-dc7afb96df80","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:17.733Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"ffc47215-b108-4d92-b7a2-c38b2a94bf59","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"info","ts":"2026-12-31T15:59:17.910Z","logger":"ackrt","msg":"created new resource","kind":"ElasticIPAddress","namespace":"lab5dc50f","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:18.814Z","logger":"ackrt","msg":"created new resource","kind":"LaunchTemplate","namespace":"lab5dc50f","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:18.897Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"7a763a33-0a88-4442-86e0-6175d2a11463","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:19.117Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"1b407b26-f79d-48d6-9a3f-b49fb8dbdefa","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:19.117Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"8daae9a6-e63c-4962-a160-899bd0683ef5","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"error","ts":"2026-12-31T15:59:21.302Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"56b6990f-44e1-4cd2-b105-035734fb8f83","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:21.695Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"3ee2b6c4-4766-4616-a99c-71f28d3bdf56","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:22.161Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"40ef45a4-fb74-4fca-86da-0d86f39243b6","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:22.584Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"c69e8f29-9742-4a49-ab73-6c3fcdf39264","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:22.853Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"850b7e8e-cea0-46f7-bd5b-0584f899f950","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:23.184Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"63968f29-3d8c-426e-be75-17d0e6983f5a","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"error","ts":"2026-12-31T15:59:23.551Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"4ead18e8-5c8d-4531-a212-d2fd5825da5d","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:24.423Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"d85b53ba-51e9-43ac-a287-8c4e9b51e4c6","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:25.571Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"a3c6acfd-df65-4f92-b72b-f7c1b968e8ad","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:27.321Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"b89ca864-c9a1-4ec4-8aa7-98d069ae9f41","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"info","ts":"2026-12-31T15:59:27.878Z","logger":"ackrt","msg":"created new resource","kind":"VPC","namespace":"lab5dc50f","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:28.426Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"a6ed85d7-9204-4c0d-a558-9df94aa6fec3","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:30.180Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"74976137-38ef-4468-ab88-2a940d794322","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:31.380Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"9bd0bfa3-7a3b-4944-b9c5-9159146246b5","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"error","ts":"2026-12-31T15:59:32.643Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"ad32ae26-52c6-4ca3-a0ed-821ac177724a","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T15:59:33.643Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"267b8c22-5128-43c6-9278-d6bdc6564b95","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:36.581Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"1357d708-9c6b-4c89-acef-069da3ffa81b","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"info","ts":"2026-12-31T15:59:40.642Z","logger":"ackrt","msg":"created new resource","kind":"VPCEndpoint","namespace":"lab5dc50f","name":"to-s3","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: private
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"private\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"routeTableRefs\":[{\"from\":{\"name\":\"routes\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:52Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:routeTableRefs: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:52Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:32Z'}
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      routeTableRefs:
        - {from: {name: routes}}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:32Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: LaunchTemplate
    metadata:
      name: servers
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"LaunchTemplate\",\"metadata\":{\"annotations\":{},\"name\":\"servers\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"data\":{\"instanceType\":\"m6i.large\"},\"name\":\"lab5dc50f-servers\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/LaunchTemplate
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:data: {.: {}, f:instanceType: {}}, f:name: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:51Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/LaunchTemplate": {}}}, f:spec: {f:defaultVersion: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:18Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createTime: {}, f:createdBy: {}, f:id: {}, f:latestVersion: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:24Z'}
    spec:
      data:
        instanceType: m6i.large
      defaultVersion: 1
      name: lab5dc50f-servers
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:23Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:23Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createTime: '2026-12-31T15:59:16Z'
      createdBy: arn:aws:iam::123456789012:root
      id: lt-826486bd1f820a0af
      latestVersion: 1
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NATGateway
    metadata:
      name: nat
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NATGateway\",\"metadata\":{\"annotations\":{},\"name\":\"nat\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"allocationRef\":{\"from\":{\"name\":\"outbound\"}},\"subnetRef\":{\"from\":{\"name\":\"public\"}},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocationRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:subnetRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:53Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:36Z'}
    spec:
      allocationRef:
        from: {name: outbound}
      subnetRef:
        from: {name: public}
      tags:
        - {key: team, value: shop}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:36Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: RouteTable
    metadata:
      name: routes
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"RouteTable\",\"metadata\":{\"annotations\":{},\"name\":\"routes\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"routes\":[{\"destinationCIDRBlock\":\"0.0.0.0/0\",\"natGatewayRef\":{\"from\":{\"name\":\"nat\"}}}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:routes: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:53Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:33Z'}
    spec:
      routes:
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayRef: {from: {name: nat}}}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:33Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NetworkACL
    metadata:
      name: filter
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NetworkACL\",\"metadata\":{\"annotations\":{},\"name\":\"filter\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"entries\":[{\"cidrBlock\":\"10.0.0.0/16\",\"egress\":false,\"protocol\":\"-1\",\"ruleAction\":\"allow\",\"ruleNumber\":100}],\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NetworkACL
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:entries: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:51Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:25Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NetworkACL": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:31Z'}
    spec:
      entries:
        - {cidrBlock: 10.0.0.0/16, egress: false, protocol: '-1', ruleAction: allow, ruleNumber: 100}
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:25Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPCEndpoint
    metadata:
      name: to-s3
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPCEndpoint\",\"metadata\":{\"annotations\":{},\"name\":\"to-s3\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"serviceName\":\"com.amazonaws.eu-west-1.s3\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcEndpointType\":\"Gateway\",\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPCEndpoint
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:serviceName: {}, f:tags: {}, f:vpcEndpointType: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:51Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:29Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPCEndpoint": {}}}, f:spec: {f:policyDocument: {}, f:privateDNSEnabled: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:40Z'}
    spec:
      policyDocument: '{"Version": "2008-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}'
      privateDNSEnabled: true
      serviceName: com.amazonaws.eu-west-1.s3
      tags:
        - {key: team, value: shop}
      vpcEndpointType: Gateway
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:29Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      name: web
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"description\":\"Web\",\"ingressRules\":[{\"fromPort\":443,\"ipProtocol\":\"tcp\",\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}],\"toPort\":443}],\"name\":\"lab5dc50f-web\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:51Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:22Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:31Z'}
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
      name: lab5dc50f-web
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:22Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      name: internet
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"annotations\":{},\"name\":\"internet\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:55Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/InternetGateway
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:55Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:23Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/InternetGateway": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:39Z'}
    spec:
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:23Z', message: Reference resolution failed, reason: 'the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main', status: Unknown, type: ACK.ReferencesResolved}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: public
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"public\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:54Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:33Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:40Z'}
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-69f2d125ac0978b4a
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:33Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T15:59:40Z', message: 'subnet created, requeue for updates', status: 'False', type: ACK.ResourceSynced}
        - {message: Reconciling to sync additional fields, status: 'True', type: ACK.Recoverable}
        - {lastTransitionTime: '2026-12-31T15:59:40Z', message: Reconciling to sync additional fields, reason: ACK.Recoverable, status: 'False', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-69f2d125ac0978b4a
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: ElasticIPAddress
    metadata:
      name: outbound
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"ElasticIPAddress\",\"metadata\":{\"annotations\":{},\"name\":\"outbound\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/ElasticIPAddress
      generation: 1
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:54Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/ElasticIPAddress": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:allocationID: {}, f:conditions: {}, f:publicIP: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:18Z'}
    spec:
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      allocationID: eipalloc-96c4c483ee0f7b49f
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:17Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:17Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      publicIP: 127.1.194.85
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      name: main
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"annotations\":{},\"name\":\"main\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\"],\"enableDNSHostnames\":true,\"enableDNSSupport\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:56Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T15:58:56Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:29Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T15:59:30Z'}
    spec:
      cidrBlocks:
        - 10.0.0.0/16
      enableDNSHostnames: true
      enableDNSSupport: true
      enableNetworkAddressUsageMetrics: false
      instanceTenancy: default
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      cidrBlockAssociationSet:
        - {associationID: vpc-cidr-assoc-b4abfac5d24898ad3, cidrBlock: 10.0.0.0/16, cidrBlockState: {state: associated}}
      conditions:
        - {lastTransitionTime: '2026-12-31T15:59:29Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T15:59:29Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T15:59:29Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-fc1860af98bf955b6
