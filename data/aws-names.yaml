# How AWS names things, where the atlas cannot tell. A key is a service, or a service and a kind.
# A kind also has the fields of its service.
#
# namedBy          The spec fields that make a resource unique in AWS, where the kind's adoption keys say less, or more.
# uniqueIn         `account` if the resource has no region; `world` if all accounts share the names too.
# sharesNamesWith  Another service or kind, whose resources AWS keeps under the same names.
# heldBy           The services and kinds that keep AWS from deleting the resource, if others may refer to it and do not.
# holdsNothing     AWS deletes what this kind refers to regardless, unless that kind's heldBy lists it.
# cidrFields       Spec fields with a CIDR block that must lie within the parent's, and overlap no sibling's.
# exclusive        Other spec fields in which two resources cannot all agree. The last is the one to change.
# dnsRecord        Its status.id is that of its last change, its name ignores case, and at a zone's apex it has none.
# dataHeldBy       Spec fields that name another resource, which then holds the data: a cluster, or a replica's source.
# address          A regular expression for the host names and URLs that contain the resource's name, as its first group.
# awsName          The service's name in ARNs and principals, where ACK calls it otherwise.
# principal        The service that assumes the role in the spec, if it is another.
# arnType          The kind, in lower case, for a service whose ARNs do not give the resource's type.

apigateway Resource: { namedBy: [restAPIID, parentID, pathPart] }
apigatewayv2 APIMapping: { namedBy: [domainName, apiMappingKey] }
apigatewayv2 Route: { namedBy: [apiID, routeKey] }
cloudfront: { uniqueIn: account }
cloudfront CachePolicy: { namedBy: [cachePolicyConfig.name] }
cloudfront OriginAccessControl: { namedBy: [originAccessControlConfig.name] }
cloudfront OriginRequestPolicy: { namedBy: [originRequestPolicyConfig.name] }
cloudfront ResponseHeadersPolicy: { namedBy: [responseHeadersPolicyConfig.name] }
cloudwatchlogs: { awsName: logs }
documentdb: { sharesNamesWith: { service: rds } }
documentdb DBInstance: { dataHeldBy: [dbClusterIdentifier, dbClusterIdentifierRef] }
ec2 EgressOnlyInternetGateway: { exclusive: [vpcID] }
ec2 FlowLog: { holdsNothing: true }
ec2 InternetGateway: { heldBy: [ec2 NATGateway], exclusive: [vpc] }
ec2 LaunchTemplate: { holdsNothing: true }
ec2 NATGateway: { exclusive: [allocationID] }
ec2 NetworkACL: { holdsNothing: true }
ec2 SecurityGroup: { namedBy: [vpcID, name] }
ec2 Subnet: { namedBy: [vpcID, cidrBlock], cidrFields: [cidrBlock, ipv6CIDRBlock] }
ec2 TransitGatewayVPCAttachment: { exclusive: [transitGatewayID, vpcID] }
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
efs MountTarget: { namedBy: [fileSystemID, subnetID] }
eks Cluster: { heldBy: [eks Capability, eks FargateProfile, eks Nodegroup] }
eks IdentityProviderConfig: { namedBy: [clusterName, oidc.identityProviderConfigName] }
eks Nodegroup: { principal: ec2 }
eks PodIdentityAssociation: { namedBy: [clusterName, namespace, serviceAccount] }
elasticache ServerlessCacheSnapshot: { namedBy: [serverlessCacheSnapshotName] }
elbv2 Listener: { namedBy: [loadBalancerARN, port] }
elbv2 Rule: { exclusive: [listenerARN, priority] }
eventbridge: { awsName: events }
iam: { uniqueIn: account, heldBy: [iam] }
iam OpenIDConnectProvider: { namedBy: [url] }
iam ServiceLinkedRole: { namedBy: [awsServiceName, customSuffix] }
kafka Cluster: { sharesNamesWith: { kind: ServerlessCluster } }
kafka ServerlessCluster: { sharesNamesWith: { kind: Cluster } }
lambda EventSourceMapping: { namedBy: [eventSourceARN, functionName] }
organizations: { uniqueIn: account }
organizations Account: { namedBy: [email] }
rds: { sharesNamesWith: { service: documentdb } }
rds DBCluster: { heldBy: [rds DBInstance] }
rds DBClusterEndpoint: { namedBy: [dbClusterEndpointIdentifier] }
rds DBClusterSnapshot: { namedBy: [dbClusterSnapshotIdentifier] }
rds DBInstance: { dataHeldBy: [dbClusterIdentifier, dbClusterIdentifierRef, sourceDBInstanceIdentifier] }
rds DBSnapshot: { namedBy: [dbSnapshotIdentifier] }
route53: { uniqueIn: account }
route53 HostedZone: { heldBy: [route53 RecordSet] }
route53 RecordSet:
  namedBy: [hostedZoneID, name, recordType, setIdentifier]
  exclusive: [hostedZoneID, name] # If one of the two is a CNAME, or has another routing policy.
  dnsRecord: true
s3: { arnType: bucket }
s3 Bucket:
  uniqueIn: world
  address: '^(?:s3://|https?://)?([a-z\d.-]{3,63}?)(?:\.s3[.-][a-z\d.-]{0,50}amazonaws\.com|(?<=^s3://.{3,63}))(?:/|$)'
sfn: { awsName: states }
sns: { arnType: topic }
sns Subscription: { namedBy: [topicARN, protocol, endpoint] }
sqs: { arnType: queue }
ssm Document: { namedBy: [name] }
