time: '2026-12-31T16:02:53.052Z'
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
      {"level":"error","ts":"2026-12-31T15:58:58.733Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"975f3e40-3a76-4218-a662-397bc04710be","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:58:59.677Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"2272e862-0086-449c-b946-1d0bf5606cf5","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:01.034Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"67769389-bba1-4502-b9c1-a7462a643d3c","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:01.144Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"public","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"public","reconcileID":"9d05e37f-96b3-4dff-bbfe-436ec721f589","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:02.533Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"ead1e72e-693b-46ab-b2f5-d733aade380a","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:04.207Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"e49acaf4-3b59-4a02-ba03-d80697d3504b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:05.849Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"649be54d-a18f-45fa-bbc3-05e91dea3a6f","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:07.276Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"5f284e62-86e5-4ace-9814-8bdaf2e87b02","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:07.825Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"7ba81141-19f3-4a7b-80f4-c265e8fca092","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:08.456Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"75b3c944-59dd-4bbb-8054-1c65b253b88b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:09.819Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"71f3def2-af24-4659-889d-8ed9c41d6c7c","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:10.649Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"7a5be6a1-00be-40f3-bda7-a8e8c6d77d2b","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:11.325Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"85c76d34-3c7a-4a12-ad83-97aa4d2cd142","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:13.464Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"fa506073-058d-4838-a9bc-7949d9f5e9b7","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:15.035Z","msg":"Reconciler error","controller":"securitygroup","controllerGroup":"ec2.services.k8s.aws","controllerKind":"SecurityGroup","SecurityGroup":{"name":"web","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"web","reconcileID":"e7625e24-000d-45c4-80a2-937fe5254563","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.109Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"public","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"public","reconcileID":"a7d3b19f-fd1b-42c8-9e65-929e909dd345","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.210Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"d50acbfc-551f-4cef-bf16-d9a7751f7435","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:16.530Z","msg":"Reconciler error","controller":"vpcendpoint","controllerGroup":"ec2.services.k8s.aws","controllerKind":"VPCEndpoint","VPCEndpoint":{"name":"to-s3","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"to-s3","reconcileID":"3eb7c127-22e3-449b-9ffa-9d6886ecbeb4","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:17.333Z","msg":"Reconciler error","controller":"networkacl","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NetworkACL","NetworkACL":{"name":"filter","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"filter","reconcileID":"379028d9-c71a-405d-9b06-3793dc1ea04f","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"error","ts":"2026-12-31T15:59:17.333Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"dcada3e7-1c6b-45aa-b1ec-dc7afb96df80","error":"the referenced resource is not synced yet. resource:ElasticIPAddress, namespace:lab5dc50f, name:outbound"}
      {"level":"error","ts":"2026-12-31T15:59:17.733Z","msg":"Reconciler error","controller":"internetgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"InternetGateway","InternetGateway":{"name":"internet","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"internet","reconcileID":"ffc47215-b108-4d92-b7a2-c38b2a94bf59","error":"the referenced resource is not synced yet. resource:VPC, namespace:lab5dc50f, name:main"}
      {"level":"info","ts":"2026-12-31T15:59:17.910Z","logger":"ackrt","msg":"created new resource","kind":"ElasticIPAddress","namespace":"lab5dc50f","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:18.814Z","logger":"ackrt","msg":"created new resource","kind":"LaunchTemplate","namespace":"lab5dc50f","name":"servers","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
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
      {"level":"error","ts":"2026-12-31T15:59:33.643Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"267b8c22-5128-43c6-9278-d6bdc6564b95","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T15:59:36.581Z","msg":"Reconciler error","controller":"natgateway","controllerGroup":"ec2.services.k8s.aws","controllerKind":"NATGateway","NATGateway":{"name":"nat","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"nat","reconcileID":"1357d708-9c6b-4c89-acef-069da3ffa81b","error":"the referenced resource is not synced yet. resource:Subnet, namespace:lab5dc50f, name:public"}
      {"level":"info","ts":"2026-12-31T15:59:40.642Z","logger":"ackrt","msg":"created new resource","kind":"VPCEndpoint","namespace":"lab5dc50f","name":"to-s3","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:40.885Z","logger":"ackrt","msg":"created new resource","kind":"NetworkACL","namespace":"lab5dc50f","name":"filter","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:41.944Z","logger":"ackrt","msg":"created new resource","kind":"SecurityGroup","namespace":"lab5dc50f","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T15:59:42.038Z","logger":"ackrt","msg":"created new resource","kind":"InternetGateway","namespace":"lab5dc50f","name":"internet","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:44.044Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"8d8e0c02-74a0-45b5-ab93-158c765ef566","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"info","ts":"2026-12-31T15:59:45.074Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab5dc50f","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T15:59:45.449Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab5dc50f","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T15:59:46.094Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5dc50f","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false}]}
      {"level":"info","ts":"2026-12-31T15:59:46.504Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5dc50f","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T15:59:58.947Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"f7551c9c-90a2-46d8-8987-be9942805b67","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T16:00:01.629Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"f8aeb719-50ac-47e7-a3f9-9214b6511a7b","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T16:00:06.846Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"cac42291-629b-4953-901d-be45c15eb2d6","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T16:00:08.980Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"fea82a5f-982e-4146-a6d7-32d3f10481a8","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"error","ts":"2026-12-31T16:00:19.186Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"ad915be0-dce0-48ca-9b53-c1afc7ce84cd","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T16:00:39.796Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"3107ff5d-c751-420e-9e40-1f302b125c90","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"error","ts":"2026-12-31T16:00:50.834Z","msg":"Reconciler error","controller":"routetable","controllerGroup":"ec2.services.k8s.aws","controllerKind":"RouteTable","RouteTable":{"name":"routes","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"routes","reconcileID":"57ec0db6-c559-441f-af7c-a778d97273d0","error":"the referenced resource is not synced yet. resource:NATGateway, namespace:lab5dc50f, name:nat"}
      {"level":"info","ts":"2026-12-31T16:00:51.328Z","logger":"ackrt","msg":"desired resource state has changed","kind":"NATGateway","namespace":"lab5dc50f","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","ConnectivityType"]},"A":null,"B":"None"},{"Path":{"Parts":["Spec","VPCID"]},"A":null,"B":"vpc-fc1860af98bf955b6"}]}
      {"level":"info","ts":"2026-12-31T16:00:51.329Z","logger":"ackrt","msg":"updated resource","kind":"NATGateway","namespace":"lab5dc50f","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"error","ts":"2026-12-31T16:01:20.800Z","msg":"Reconciler error","controller":"subnet","controllerGroup":"ec2.services.k8s.aws","controllerKind":"Subnet","Subnet":{"name":"private","namespace":"lab5dc50f"},"namespace":"lab5dc50f","name":"private","reconcileID":"aa90a6b9-3080-45c8-bd03-f5a0c99fc55b","error":"the referenced resource is not synced yet. resource:RouteTable, namespace:lab5dc50f, name:routes"}
      {"level":"info","ts":"2026-12-31T16:02:13.081Z","logger":"ackrt","msg":"created new resource","kind":"RouteTable","namespace":"lab5dc50f","name":"routes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:02:43.945Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5dc50f","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false},{"Path":{"Parts":["Spec","RouteTables"]},"A":["rtb-a266064382c6db55c"],"B":[]}]}
      {"level":"info","ts":"2026-12-31T16:02:44.076Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5dc50f","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
      {"level":"info","ts":"2026-12-31T16:02:47.973Z","logger":"ackrt","msg":"desired resource state has changed","kind":"VPC","namespace":"lab5dc50f","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":4,"diff":[{"Path":{"Parts":["Spec","CIDRBlocks"]},"A":["10.0.0.0/16","10.1.0.0/16"],"B":["10.0.0.0/16"]}]}
      {"level":"info","ts":"2026-12-31T16:02:48.074Z","logger":"ackrt","msg":"updated resource","kind":"VPC","namespace":"lab5dc50f","name":"main","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":4}
      {"level":"info","ts":"2026-12-31T16:02:48.174Z","logger":"ackrt","msg":"desired resource state has changed","kind":"InternetGateway","namespace":"lab5dc50f","name":"internet","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:48.246Z","logger":"ackrt","msg":"updated resource","kind":"InternetGateway","namespace":"lab5dc50f","name":"internet","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:48.371Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5dc50f","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az3"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":true,"B":false}]}
      {"level":"info","ts":"2026-12-31T16:02:48.644Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5dc50f","name":"public","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:48.832Z","logger":"ackrt","msg":"desired resource state has changed","kind":"ElasticIPAddress","namespace":"lab5dc50f","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:48.902Z","logger":"ackrt","msg":"updated resource","kind":"ElasticIPAddress","namespace":"lab5dc50f","name":"outbound","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:48.964Z","logger":"ackrt","msg":"desired resource state has changed","kind":"NATGateway","namespace":"lab5dc50f","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","ConnectivityType"]},"A":null,"B":"None"},{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]},{"Path":{"Parts":["Spec","VPCID"]},"A":null,"B":"vpc-fc1860af98bf955b6"}]}
      {"level":"info","ts":"2026-12-31T16:02:49.026Z","logger":"ackrt","msg":"updated resource","kind":"NATGateway","namespace":"lab5dc50f","name":"nat","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:49.180Z","logger":"ackrt","msg":"desired resource state has changed","kind":"RouteTable","namespace":"lab5dc50f","name":"routes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:49.206Z","logger":"ackrt","msg":"updated resource","kind":"RouteTable","namespace":"lab5dc50f","name":"routes","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:50.004Z","logger":"ackrt","msg":"desired resource state has changed","kind":"Subnet","namespace":"lab5dc50f","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","AssignIPv6AddressOnCreation"]},"A":null,"B":false},{"Path":{"Parts":["Spec","AvailabilityZoneID"]},"A":null,"B":"euw1-az1"},{"Path":{"Parts":["Spec","IPv6Native"]},"A":null,"B":false},{"Path":{"Parts":["Spec","MapPublicIPOnLaunch"]},"A":null,"B":false},{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:50.019Z","logger":"ackrt","msg":"desired resource state has changed","kind":"SecurityGroup","namespace":"lab5dc50f","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","IngressRules"]},"A":[{"fromPort":443,"ipProtocol":"tcp","ipRanges":[{"cidrIP":"10.0.0.0/16"}],"toPort":443},{"fromPort":80,"ipProtocol":"tcp","ipRanges":[{"cidrIP":"10.0.0.0/16"}],"toPort":80}],"B":[{"fromPort":443,"ipProtocol":"tcp","ipRanges":[{"cidrIP":"10.0.0.0/16"}],"toPort":443}]},{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"services.k8s.aws/namespace","value":"lab5dc50f"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:50.271Z","logger":"ackrt","msg":"desired resource state has changed","kind":"VPCEndpoint","namespace":"lab5dc50f","name":"to-s3","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:50.304Z","logger":"ackrt","msg":"updated resource","kind":"Subnet","namespace":"lab5dc50f","name":"private","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
      {"level":"info","ts":"2026-12-31T16:02:50.365Z","logger":"ackrt","msg":"updated resource","kind":"VPCEndpoint","namespace":"lab5dc50f","name":"to-s3","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
      {"level":"info","ts":"2026-12-31T16:02:50.426Z","logger":"ackrt","msg":"updated resource","kind":"SecurityGroup","namespace":"lab5dc50f","name":"web","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":3}
      {"level":"info","ts":"2026-12-31T16:02:50.643Z","logger":"ackrt","msg":"desired resource state has changed","kind":"NetworkACL","namespace":"lab5dc50f","name":"filter","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2,"diff":[{"Path":{"Parts":["Spec","Tags"]},"A":[{"key":"team","value":"platform"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"}],"B":[{"key":"team","value":"shop"},{"key":"services.k8s.aws/namespace","value":"lab5dc50f"},{"key":"services.k8s.aws/controller-version","value":"ec2-unknown"}]}]}
      {"level":"info","ts":"2026-12-31T16:02:50.723Z","logger":"ackrt","msg":"updated resource","kind":"NetworkACL","namespace":"lab5dc50f","name":"filter","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":2}
objects:
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: private
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"private\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"availabilityZone\":\"eu-west-1b\",\"cidrBlock\":\"10.0.2.0/24\",\"routeTableRefs\":[{\"from\":{\"name\":\"routes\"}}],\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:52Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:02:42Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:routeTableRefs: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:49Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:50Z'}
    spec:
      availabilityZone: eu-west-1b
      cidrBlock: 10.0.2.0/24
      routeTableRefs:
        - {from: {name: routes}}
      tags:
        - {key: team, value: platform}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-c34ad4a328ae307cd
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      availableIPAddressCount: 251
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:49Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      defaultForAZ: false
      ownerID: '123456789012'
      state: available
      subnetID: subnet-c34ad4a328ae307cd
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
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NATGateway\",\"metadata\":{\"annotations\":{},\"name\":\"nat\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"allocationRef\":{\"from\":{\"name\":\"outbound\"}},\"subnetRef\":{\"from\":{\"name\":\"public\"}},\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NATGateway
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NATGateway": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:47Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:allocationRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:subnetRef: {.: {}, f:from: {.: {}, f:name: {}}}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:48Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:createTime: {}, f:natGatewayAddresses: {}, f:natGatewayID: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:49Z'}
    spec:
      allocationRef:
        from: {name: outbound}
      subnetRef:
        from: {name: public}
      tags:
        - {key: team, value: platform}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:48Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:49Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:49Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      createTime: '2026-12-31T15:59:47Z'
      natGatewayAddresses:
        - {allocationID: eipalloc-96c4c483ee0f7b49f, networkInterfaceID: eni-1f1d7fd35fb511485, privateIP: 10.164.32.194, publicIP: 127.1.194.85}
      natGatewayID: nat-018c8c56be54d5071
      state: available
      vpcID: vpc-fc1860af98bf955b6
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: RouteTable
    metadata:
      name: routes
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"RouteTable\",\"metadata\":{\"annotations\":{},\"name\":\"routes\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"routes\":[{\"destinationCIDRBlock\":\"0.0.0.0/0\",\"natGatewayRef\":{\"from\":{\"name\":\"nat\"}}}],\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:53Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/RouteTable
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/RouteTable": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:02:12Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:ownerID: {}, f:routeStatuses: {}, f:routeTableID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:49Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:routes: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:49Z'}
    spec:
      routes:
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayRef: {from: {name: nat}}}
      tags:
        - {key: team, value: platform}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:49Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:49Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:49Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      ownerID: '123456789012'
      routeStatuses:
        - {destinationCIDRBlock: 10.0.0.0/16, gatewayID: local, origin: CreateRouteTable, state: active}
        - {destinationCIDRBlock: 0.0.0.0/0, natGatewayID: nat-018c8c56be54d5071, origin: CreateRoute, state: active}
      routeTableID: rtb-a266064382c6db55c
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: NetworkACL
    metadata:
      name: filter
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"NetworkACL\",\"metadata\":{\"annotations\":{},\"name\":\"filter\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"entries\":[{\"cidrBlock\":\"10.0.0.0/16\",\"egress\":false,\"protocol\":\"-1\",\"ruleAction\":\"allow\",\"ruleNumber\":100}],\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/NetworkACL
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/NetworkACL": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:31Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:isDefault: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:50Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:entries: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:50Z'}
    spec:
      entries:
        - {cidrBlock: 10.0.0.0/16, egress: false, protocol: '-1', ruleAction: allow, ruleNumber: 100}
      tags:
        - {key: team, value: platform}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:50Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: acl-ce72f9e30fd3c4254
      isDefault: false
      ownerID: '123456789012'
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPCEndpoint
    metadata:
      name: to-s3
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPCEndpoint\",\"metadata\":{\"annotations\":{},\"name\":\"to-s3\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"serviceName\":\"com.amazonaws.eu-west-1.s3\",\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}],\"vpcEndpointType\":\"Gateway\",\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPCEndpoint
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPCEndpoint": {}}}, f:spec: {f:policyDocument: {}, f:privateDNSEnabled: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:40Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:creationTimestamp: {}, f:ownerID: {}, f:state: {}, f:vpcEndpointID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:50Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:serviceName: {}, f:tags: {}, f:vpcEndpointType: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:50Z'}
    spec:
      policyDocument: '{"Version": "2008-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}]}'
      privateDNSEnabled: true
      serviceName: com.amazonaws.eu-west-1.s3
      tags:
        - {key: team, value: platform}
      vpcEndpointType: Gateway
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:50Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      creationTimestamp: '2026-12-31T15:59:39Z'
      ownerID: '123456789012'
      state: available
      vpcEndpointID: vpce-6cb254a649ae8f39a
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: SecurityGroup
    metadata:
      name: web
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"SecurityGroup\",\"metadata\":{\"annotations\":{},\"name\":\"web\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"description\":\"Web\",\"ingressRules\":[{\"fromPort\":443,\"ipProtocol\":\"tcp\",\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}],\"toPort\":443},{\"fromPort\":80,\"ipProtocol\":\"tcp\",\"ipRanges\":[{\"cidrIP\":\"10.0.0.0/16\"}],\"toPort\":80}],\"name\":\"lab5dc50f-web\",\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:51Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/SecurityGroup
      generation: 3
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/SecurityGroup": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:31Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:ingressRules: {}, f:name: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:49Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:rules: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:50Z'}
    spec:
      description: Web
      ingressRules:
        - {fromPort: 443, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 443}
        - {fromPort: 80, ipProtocol: tcp, ipRanges: [{cidrIP: 10.0.0.0/16}], toPort: 80}
      name: lab5dc50f-web
      tags:
        - {key: team, value: shop}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        arn: arn:aws:ec2:eu-west-1:123456789012:security-group/sg-7129995ccb3b17545
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:49Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:50Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: sg-7129995ccb3b17545
      rules:
        - {cidrIPv4: 10.0.0.0/16, fromPort: 443, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-507b5cdbd64464f70, toPort: 443}
        - {cidrIPv4: 10.0.0.0/16, fromPort: 80, ipProtocol: tcp, isEgress: false, securityGroupRuleID: sgr-158402425bf5c793d, toPort: 80}
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: InternetGateway
    metadata:
      name: internet
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"InternetGateway\",\"metadata\":{\"annotations\":{},\"name\":\"internet\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:55Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/InternetGateway
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/InternetGateway": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:39Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:47Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:attachments: {}, f:conditions: {}, f:internetGatewayID: {}, f:ownerID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:48Z'}
    spec:
      tags:
        - {key: team, value: platform}
      vpcRef:
        from: {name: main}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      attachments:
        - {state: available, vpcID: vpc-fc1860af98bf955b6}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:47Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      internetGatewayID: igw-4164ea4fe58cc1564
      ownerID: '123456789012'
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: Subnet
    metadata:
      name: public
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"Subnet\",\"metadata\":{\"annotations\":{},\"name\":\"public\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"availabilityZone\":\"eu-west-1a\",\"cidrBlock\":\"10.0.1.0/24\",\"mapPublicIPOnLaunch\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}],\"vpcRef\":{\"from\":{\"name\":\"main\"}}}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/Subnet
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/Subnet": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:33Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:availableIPAddressCount: {}, f:conditions: {}, f:defaultForAZ: {}, f:ownerID: {}, f:state: {}, f:subnetID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:48Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:availabilityZone: {}, f:cidrBlock: {}, f:mapPublicIPOnLaunch: {}, f:tags: {}, f:vpcRef: {.: {}, f:from: {.: {}, f:name: {}}}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:48Z'}
    spec:
      availabilityZone: eu-west-1a
      cidrBlock: 10.0.1.0/24
      mapPublicIPOnLaunch: true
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
        - {lastTransitionTime: '2026-12-31T16:02:48Z', status: 'True', type: ACK.ReferencesResolved}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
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
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"ElasticIPAddress\",\"metadata\":{\"annotations\":{},\"name\":\"outbound\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"tags\":[{\"key\":\"team\",\"value\":\"platform\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:54Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/ElasticIPAddress
      generation: 2
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/ElasticIPAddress": {}}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:16Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:allocationID: {}, f:conditions: {}, f:publicIP: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:48Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:48Z'}
    spec:
      tags:
        - {key: team, value: platform}
    status:
      ackResourceMetadata:
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      allocationID: eipalloc-96c4c483ee0f7b49f
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      publicIP: 127.1.194.85
  - apiVersion: ec2.services.k8s.aws/v1alpha1
    kind: VPC
    metadata:
      name: main
      namespace: lab5dc50f
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"ec2.services.k8s.aws/v1alpha1\",\"kind\":\"VPC\",\"metadata\":{\"annotations\":{},\"name\":\"main\",\"namespace\":\"lab5dc50f\"},\"spec\":{\"cidrBlocks\":[\"10.0.0.0/16\",\"10.1.0.0/16\"],\"enableDNSHostnames\":true,\"enableDNSSupport\":true,\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T15:58:56Z'
      finalizers:
        - finalizers.ec2.services.k8s.aws/VPC
      generation: 4
      managedFields:
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.ec2.services.k8s.aws/VPC": {}}}, f:spec: {f:enableNetworkAddressUsageMetrics: {}, f:instanceTenancy: {}}}, manager: controller, operation: Update, time: '2026-12-31T15:59:29Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:cidrBlocks: {}, f:enableDNSHostnames: {}, f:enableDNSSupport: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:02:47Z'}
        - {apiVersion: ec2.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:cidrBlockAssociationSet: {}, f:conditions: {}, f:dhcpOptionsID: {}, f:isDefault: {}, f:ownerID: {}, f:securityGroupDefaultRulesExist: {}, f:state: {}, f:vpcID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:02:48Z'}
    spec:
      cidrBlocks:
        - 10.0.0.0/16
        - 10.1.0.0/16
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
        - {associationID: vpc-cidr-assoc-2eca9e5ebca982006, cidrBlock: 10.1.0.0/16}
      conditions:
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Late initialization successful, reason: Late initialization successful, status: 'True', type: ACK.LateInitialized}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:02:48Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      dhcpOptionsID: default
      isDefault: false
      ownerID: '123456789012'
      securityGroupDefaultRulesExist: true
      state: available
      vpcID: vpc-fc1860af98bf955b6
