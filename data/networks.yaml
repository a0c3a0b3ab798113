# What AWS asks of the subnets and VPCs that one resource uses. A key is a service and a kind.
# All that a spec refers to must be in one VPC, unless `anyVpc` says otherwise.
#
# anyVpc       Fields below `spec` whose targets may be in another VPC.
# twoZones     The subnets must be in at least two availability zones. Local Zones and Outposts are exempt.
# onePerZone   No two of the subnets may be in one availability zone.
# twoZonesIf   Spec fields that must be unset, or have this value, for `twoZones` to hold.
# ownRegion    What refers to this kind must be in its region, as for a VPC and all that lies in one.

apigateway RestAPI: { ownRegion: true }
apigatewayv2 API: { ownRegion: true }
documentdb DBSubnetGroup: { twoZones: true }
ec2 DHCPOptions: { anyVpc: [vpcRefs] }
ec2 SecurityGroup: { anyVpc: [ingressRules, egressRules] }
ec2 TransitGatewayVPCAttachment: { onePerZone: true }
ec2 VPCEndpoint: { onePerZone: true }
ec2 VPCPeeringConnection: { anyVpc: [peerVPCRef] }
ecs Cluster: { ownRegion: true }
eks Cluster: { ownRegion: true, twoZones: true, twoZonesIf: { outpostConfig: null } }
eks Nodegroup: { anyVpc: [remoteAccess] }
elbv2 LoadBalancer: { ownRegion: true, onePerZone: true, twoZones: true, twoZonesIf: { type: application } }
kafka Cluster: { onePerZone: true, twoZones: true }
mwaa Environment: { twoZones: true }
rds DBSubnetGroup: { twoZones: true }
