# How AWS names things, where the atlas cannot tell. A key is a service, or a service and a kind.
# A kind also has the fields of its service.
#
# namedBy          The spec fields that make a resource unique in AWS, where the kind's adoption keys say less, or more.
# uniqueIn         `account` if the resource has no region; `world` if all accounts share the names too.
# sharesNamesWith  Another service or kind, whose resources AWS keeps under the same names.
# heldBy           The services and kinds that keep AWS from deleting the resource, if others may refer to it and do not.
# holdsNothing     AWS deletes what this kind refers to regardless, unless that kind's heldBy lists it.
# partOf           The kinds whose deletion takes this kind's resource along, or leaves it of no use for good. Where AWS
#                  does not say whether it refuses the deletion instead, the kind is listed here. Model-labelled.
# madeWith         The kinds for which AWS itself makes some resources of this kind, and deletes those with them, such as
#                  a VPC's default group or a database's automated snapshots. A field and its values mark such a resource.
# refersBy         How the spec names a resource of another kind, where no one field has just its id, ARN or name: each
#                  of the other's spec fields, and the field here that equals it. A regular expression may follow the
#                  field, after a space, and its first group is then the value. If the other leaves out any field but
#                  the first, that field matches every value.
# cidrFields       Spec fields with a CIDR block that must lie within the parent's, and overlap no sibling's.
# exclusive        Other spec fields in which two resources cannot all agree. The last is the one to change.
# dnsRecord        Its status.id is that of its last change, its name ignores case, and at a zone's apex it has none.
# dataHeldBy       Spec fields that name another resource, which then holds the data: a cluster, or a replica's source.
# address          A regular expression for the host names and URLs that contain the resource's name, as its first group.
# awsName          The service's name in ARNs and principals, where ACK calls it otherwise.
# principal        The service that assumes the role in the spec, if it is another.
# arnType          The kind, in lower case, for a service whose ARNs do not give the resource's type.
# arn              A regular expression for what follows the account in an ARN, with the name or id as its first group,
#                  unless that is the kind, a `/` or `:`, and the name. It leaves out what AWS makes with a parent's tags.
# inheritsTags     AWS makes resources of this kind with a parent's tags, and their ARNs do not show it.

acmpca Certificate: { partOf: [acmpca CertificateAuthority] }
acmpca CertificateAuthorityActivation: { partOf: [acmpca CertificateAuthority] }
apigateway APIIntegrationResponse:
  partOf: [apigateway RestAPI, apigateway Resource, apigateway Method, apigateway Integration]
  refersBy:
    apigateway Method: &method { httpMethod: httpMethod, resourceID: resourceID, restAPIID: restAPIID }
    apigateway Integration: *method
apigateway APIMethodResponse:
  partOf: [apigateway RestAPI, apigateway Resource, apigateway Method]
  refersBy:
    apigateway Method: *method
apigateway Authorizer: { partOf: [apigateway RestAPI] }
apigateway Deployment: { partOf: [apigateway RestAPI], heldBy: [apigateway Stage] }
apigateway Integration:
  partOf: [apigateway RestAPI, apigateway Resource, apigateway Method]
  refersBy:
    apigateway Method: *method
apigateway Method: { partOf: [apigateway RestAPI, apigateway Resource] }
apigateway Resource: { namedBy: [restAPIID, parentID, pathPart], partOf: [apigateway RestAPI, apigateway Resource] }
apigateway RestAPI: { arn: '/restapis/([^/]+)' }
apigateway Stage: { partOf: [apigateway RestAPI], arn: '/restapis/[^/]+/stages/(.+)' }
apigatewayv2 API: { arn: '/apis/([^/]+)' }
apigatewayv2 APIMapping: { namedBy: [domainName, apiMappingKey], partOf: [apigatewayv2 API, apigatewayv2 DomainName] }
apigatewayv2 Authorizer: { partOf: [apigatewayv2 API] }
apigatewayv2 Deployment: { partOf: [apigatewayv2 API] }
apigatewayv2 DomainName: { arn: '/domainnames/([^/]+)' }
apigatewayv2 Integration: { partOf: [apigatewayv2 API] }
apigatewayv2 IntegrationResponse: { partOf: [apigatewayv2 API, apigatewayv2 Integration] }
apigatewayv2 Model: { partOf: [apigatewayv2 API] }
apigatewayv2 Route: { namedBy: [apiID, routeKey], partOf: [apigatewayv2 API] }
apigatewayv2 RouteResponse: { partOf: [apigatewayv2 API, apigatewayv2 Route] }
apigatewayv2 Stage: { partOf: [apigatewayv2 API], arn: '/apis/[^/]+/stages/(.+)' }
applicationautoscaling ScalableTarget:
  partOf:
    - dynamodb Table
    - ecs Service
    - elasticache ReplicationGroup
    - keyspaces Table
    - lambda Alias
    - lambda Function
    - rds DBCluster
    - sagemaker Endpoint
    - sagemaker InferenceComponent
  refersBy:
    dynamodb Table: { tableName: 'resourceID ^table/([^/]+)' }
    ecs Service: { name: 'resourceID ^service/.+/(.+)', cluster: 'resourceID ^service/(.+)/' }
    elasticache ReplicationGroup: { replicationGroupID: 'resourceID ^replication-group/(.+)' }
    keyspaces Table: { tableName: 'resourceID ^keyspace/.+/table/(.+)', keyspaceName: 'resourceID ^keyspace/([^/]+)' }
    lambda Alias: { name: 'resourceID ^function:.+:(.+)', functionName: 'resourceID ^function:(.+):' }
    lambda Function: { name: 'resourceID ^function:([^:]+)' }
    rds DBCluster: { dbClusterIdentifier: 'resourceID ^cluster:(.+)' }
    sagemaker Endpoint: { endpointName: 'resourceID ^endpoint/([^/]+)' }
    sagemaker InferenceComponent: { inferenceComponentName: 'resourceID ^inference-component/(.+)' }
applicationautoscaling ScalingPolicy:
  partOf: [applicationautoscaling ScalableTarget]
  refersBy:
    applicationautoscaling ScalableTarget: { resourceID: resourceID, scalableDimension: scalableDimension }
athena PreparedStatement:
  partOf: [athena WorkGroup]
  refersBy:
    athena WorkGroup: { name: workGroup }
athena WorkGroup: { arn: 'workgroup/([^/]+)' }
autoscaling AutoScalingGroup: { arn: 'autoScalingGroup:.+:autoScalingGroupName/(.+)' }
backup BackupPlan: { heldBy: [backup BackupSelection] }
bedrock InferenceProfile: { arn: 'application-inference-profile/(.+)' }
bedrockagentcorecontrol AgentRuntime: { arn: 'runtime/([^/]+)' }
bedrockagentcorecontrol AgentRuntimeEndpoint: { partOf: [bedrockagentcorecontrol AgentRuntime] }
bedrockagentcorecontrol Browser: { arn: 'browser-custom/(.+)' }
bedrockagentcorecontrol CodeInterpreter: { arn: 'code-interpreter-custom/(.+)' }
bedrockagentcorecontrol GatewayTarget: { partOf: [bedrockagentcorecontrol Gateway] }
bedrockagentcorecontrol Harness: { arn: 'harness/([^/]+)' }
bedrockagentcorecontrol HarnessEndpoint: { partOf: [bedrockagentcorecontrol Harness] }
bedrockagentcorecontrol PolicyEngine: { heldBy: [bedrockagentcorecontrol Policy], arn: 'policy-engine/([^/]+)' }
cloudfront: { uniqueIn: account }
cloudfront CachePolicy: { namedBy: [cachePolicyConfig.name] }
cloudfront OriginAccessControl: { namedBy: [originAccessControlConfig.name] }
cloudfront OriginRequestPolicy: { namedBy: [originRequestPolicyConfig.name] }
cloudfront ResponseHeadersPolicy: { namedBy: [responseHeadersPolicyConfig.name] }
cloudwatch MetricAlarm: { arn: 'alarm:(.+)' }
cloudwatchlogs: { awsName: logs }
codeartifact PackageGroup: { partOf: [codeartifact Domain] }
documentdb: { sharesNamesWith: { service: rds } }
documentdb DBCluster: { heldBy: [documentdb DBInstance], arn: 'cluster:(?!cluster-[a-z0-9]{26}$)(.+)' }
documentdb DBInstance: { dataHeldBy: [dbClusterIdentifier, dbClusterIdentifierRef], arn: 'db:(.+)' }
documentdb DBSubnetGroup: { arn: 'subgrp:(.+)' }
dynamodb GlobalTable:
  partOf: [dynamodb Table]
  refersBy:
    dynamodb Table: { tableName: globalTableName }
dynamodb Table: { arn: 'table/([^/]+)' }
ec2 EgressOnlyInternetGateway: { exclusive: [vpcID] }
ec2 ElasticIPAddress: { arn: 'elastic-ip/(.+)' }
ec2 FlowLog:
  arn: 'vpc-flow-log/(.+)'
  holdsNothing: true
  partOf: [ec2 VPC, ec2 Subnet, ec2 TransitGateway, ec2 TransitGatewayVPCAttachment]
ec2 InternetGateway: { heldBy: [ec2 NATGateway], exclusive: [vpc] }
ec2 LaunchTemplate: { holdsNothing: true }
ec2 ManagedPrefixList: { arn: 'prefix-list/(.+)' }
ec2 NATGateway: { exclusive: [allocationID] }
ec2 NetworkACL: { holdsNothing: true, madeWith: { parents: [ec2 VPC], field: status.isDefault, values: [true] } }
ec2 RouteTable: { madeWith: { parents: [ec2 VPC], field: 'status.associations[].main', values: [true] } }
ec2 SecurityGroup: { namedBy: [vpcID, name], madeWith: { parents: [ec2 VPC], field: spec.name, values: [default] } }
ec2 Subnet: { namedBy: [vpcID, cidrBlock], cidrFields: [cidrBlock, ipv6CIDRBlock] }
ec2 TransitGatewayVPCAttachment: { exclusive: [transitGatewayID, vpcID], arn: 'transit-gateway-attachment/(.+)' }
ec2 VPC:
  heldBy:
    - ec2 EgressOnlyInternetGateway
    - ec2 InternetGateway
    - ec2 NATGateway
    - ec2 NetworkACL
    - ec2 RouteTable
    - ec2 SecurityGroup
    - ec2 Subnet
    - ec2 TransitGatewayVPCAttachment
    - ec2 VPCEndpoint
    - ec2 VPCPeeringConnection
ec2 VPCEndpointServiceConfiguration: { arn: 'vpc-endpoint-service/(.+)' }
ecrpublic: { awsName: ecr-public, uniqueIn: account }
ecs Cluster: { heldBy: [ecs Service] }
ecs TaskDefinition: { arn: 'task-definition/([^:]+).*' }
efs AccessPoint: { partOf: [efs FileSystem] }
efs FileSystem: { heldBy: [efs FileSystem, efs MountTarget] }
efs MountTarget: { namedBy: [fileSystemID, subnetID] }
eks AccessEntry: { partOf: [eks Cluster] }
eks Addon: { partOf: [eks Cluster] }
eks Cluster: { heldBy: [eks Capability, eks FargateProfile, eks Nodegroup] }
eks IdentityProviderConfig: { namedBy: [clusterName, oidc.identityProviderConfigName], partOf: [eks Cluster] }
eks Nodegroup: { principal: ec2 }
eks PodIdentityAssociation: { namedBy: [clusterName, namespace, serviceAccount], partOf: [eks Cluster] }
elasticache CacheCluster: { partOf: [elasticache ReplicationGroup], arn: 'cluster:(.+)' }
elasticache CacheParameterGroup: { arn: 'parametergroup:(.+)' }
elasticache CacheSubnetGroup: { arn: 'subnetgroup:(.+)' }
elasticache ServerlessCacheSnapshot:
  namedBy: [serverlessCacheSnapshotName]
  arn: 'serverlesscachesnapshot:(?!automatic[.])(.+)'
  madeWith: { parents: [elasticache ServerlessCache], field: status.snapshotType, values: [automated] }
elasticache Snapshot:
  arn: 'snapshot:(?!automatic[.])(.+)'
  madeWith:
    parents: [elasticache CacheCluster, elasticache ReplicationGroup]
    field: status.snapshotSource
    values: [automated]
elasticsearchservice ElasticsearchDomain: { arn: 'domain/(.+)' }
elbv2 Listener: { namedBy: [loadBalancerARN, port], partOf: [elbv2 LoadBalancer] }
elbv2 Rule: { exclusive: [listenerARN, priority], partOf: [elbv2 Listener], arn: 'listener-rule/(.+)' }
emrcontainers JobRun: { partOf: [emrcontainers VirtualCluster] }
emrcontainers VirtualCluster: { arn: '/virtualclusters/([^/]+)' }
emrserverless Application: { arn: '/applications/([^/]+)' }
eventbridge: { awsName: events }
eventbridge EventBus: { heldBy: [eventbridge Rule] }
iam: { uniqueIn: account, heldBy: [iam] }
iam OpenIDConnectProvider: { namedBy: [url], arn: 'oidc-provider/(.+)' }
iam Policy: { arn: 'policy/(?:.*/)?(.+)' }
iam Role: { arn: 'role/(?:.*/)?(.+)' }
iam ServiceLinkedRole: { namedBy: [awsServiceName, customSuffix] }
iam User: { arn: 'user/(?:.*/)?(.+)' }
kafka Cluster: { sharesNamesWith: { kind: ServerlessCluster } }
kafka ServerlessCluster: { sharesNamesWith: { kind: Cluster }, arn: 'cluster/(.+)' }
kafka VPCConnection: { partOf: [kafka Cluster, kafka ServerlessCluster] }
keyspaces Keyspace: { arn: '/keyspace/([^/]+)/?' }
keyspaces Table: { partOf: [keyspaces Keyspace], arn: '/keyspace/[^/]+/table/([^/]+)' }
kms Alias: { partOf: [kms Key] }
kms Grant: { partOf: [kms Key] }
lambda Alias:
  partOf: [lambda Function]
  refersBy:
    lambda Function: &function { name: 'functionName ^(?:.*:function:)?([^:]+)' }
lambda EventSourceMapping:
  namedBy: [eventSourceARN, functionName]
  refersBy:
    lambda Function: *function
lambda Function: { arn: 'function:([^:]+)' }
lambda FunctionURLConfig:
  partOf: [lambda Function, lambda Alias]
  refersBy:
    lambda Function: *function
    lambda Alias: { name: qualifier, functionName: functionName }
lambda Version:
  partOf: [lambda Function]
  refersBy:
    lambda Function: *function
memorydb Snapshot:
  arn: 'snapshot/(?!automatic[.])(.+)'
  madeWith: { parents: [memorydb Cluster], field: status.source, values: [automated] }
networkfirewall RuleGroup: { arn: 'state(?:ful|less)-rulegroup/(.+)' }
opensearchservice VPCEndpoint: { partOf: [opensearchservice Domain] }
organizations: { uniqueIn: account }
organizations Account: { namedBy: [email] }
organizations OrganizationalUnit: { arn: 'ou/(.+)' }
prometheusservice AlertManagerDefinition: { partOf: [prometheusservice Workspace] }
prometheusservice LoggingConfiguration: { partOf: [prometheusservice Workspace] }
prometheusservice RuleGroupsNamespace: { partOf: [prometheusservice Workspace] }
rds: { sharesNamesWith: { service: documentdb } }
rds DBCluster: { heldBy: [rds DBInstance], arn: 'cluster:(?!cluster-[a-z0-9]{26}$)(.+)' }
rds DBClusterEndpoint: { namedBy: [dbClusterEndpointIdentifier], partOf: [rds DBCluster], arn: 'cluster-endpoint:(.+)' }
rds DBClusterParameterGroup: { arn: 'cluster-pg:(.+)' }
rds DBClusterSnapshot:
  namedBy: [dbClusterSnapshotIdentifier]
  arn: 'cluster-snapshot:([^:]+)'
  madeWith: { parents: [rds DBCluster], field: status.snapshotType, values: [automated] }
rds DBInstance:
  {
    dataHeldBy: [dbClusterIdentifier, dbClusterIdentifierRef, sourceDBInstanceIdentifier],
    arn: 'db:(?!application-autoscaling-)(.+)',
  }
rds DBParameterGroup: { arn: 'pg:(.+)' }
rds DBSnapshot:
  namedBy: [dbSnapshotIdentifier]
  arn: 'snapshot:([^:]+)'
  madeWith: { parents: [rds DBInstance], field: status.snapshotType, values: [automated] }
rds DBSubnetGroup: { arn: 'subgrp:(.+)' }
route53: { uniqueIn: account }
route53 HostedZone: { heldBy: [route53 RecordSet] }
route53 RecordSet:
  namedBy: [hostedZoneID, name, recordType, setIdentifier]
  exclusive: [hostedZoneID, name] # If one of the two is a CNAME, or has another routing policy.
  dnsRecord: true
  madeWith: { parents: [route53 HostedZone], field: spec.recordType, values: [SOA, NS] }
route53resolver ResolverQueryLogConfig: { heldBy: [route53resolver ResolverQueryLogConfigAssociation] }
route53resolver ResolverQueryLogConfigAssociation: { partOf: [ec2 VPC] }
route53resolver ResolverRuleAssociation: { partOf: [route53resolver ResolverRule, ec2 VPC] }
s3: { arnType: bucket }
s3 Bucket:
  arn: '([^/:]+)'
  uniqueIn: world
  address: '^(?:s3://|https?://)?([a-z\d.-]{3,63}?)(?:\.s3[.-][a-z\d.-]{0,50}amazonaws\.com|(?<=^s3://.{3,63}))(?:/|$)'
s3control AccessPoint:
  refersBy:
    s3 Bucket: { name: bucket }
s3tables Namespace: { partOf: [s3tables TableBucket] }
s3tables Table: { partOf: [s3tables TableBucket, s3tables Namespace], arn: 'bucket/[^/]+/table/(.+)' }
s3tables TableBucket: { arn: 'bucket/([^/]+)' }
s3vectors Index: { namedBy: [vectorBucketName, name], arn: 'bucket/[^/]+/index/(.+)' }
s3vectors VectorBucket: { arn: 'bucket/([^/]+)' }
sagemaker App: { partOf: [sagemaker Domain, sagemaker Space, sagemaker UserProfile], inheritsTags: true }
sagemaker InferenceComponent: { partOf: [sagemaker Endpoint] }
sagemaker ModelPackage: { partOf: [sagemaker ModelPackageGroup] }
sagemaker PipelineExecution: { partOf: [sagemaker Pipeline] }
sagemaker Space: { partOf: [sagemaker Domain], inheritsTags: true }
sagemaker UserProfile: { partOf: [sagemaker Domain], inheritsTags: true }
secretsmanager Secret: { arn: 'secret:(.+)-[a-z0-9]{6}' }
sfn: { awsName: states }
sfn StateMachine: { arn: 'stateMachine:([^:]+)' }
sfn StateMachineAlias:
  partOf: [sfn StateMachine]
  refersBy:
    sfn StateMachine: { name: 'routingConfiguration[].stateMachineVersionARN :stateMachine:([^:]+)' }
sns: { arnType: topic }
sns PlatformEndpoint: { partOf: [sns PlatformApplication] }
sns Subscription: { namedBy: [topicARN, protocol, endpoint], partOf: [sns Topic] }
sns Topic: { arn: '([^/:]+)' }
sqs: { arnType: queue }
sqs Queue: { arn: '(.+)' }
ssm Document: { namedBy: [name] }
wafv2 IPSet: { arn: '[a-z]+/ipset/(.+)' }
wafv2 RuleGroup: { arn: '[a-z]+/rulegroup/(.+)' }
wafv2 WebACL: { arn: '[a-z]+/webacl/(.+)' }
