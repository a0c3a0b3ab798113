# Corrections to what the atlas says of editing a spec field (docs/atlas.md). They are model-labelled.
# A key is a service and a kind, and a field is a path below `spec`.
#
# changeable   CloudFormation replaces the resource for it, but one of AWS's update operations takes it.
# createOnly   No operation changes it, though CloudFormation does not say so, or the controller's update reads it.
# onlyGrows    AWS refuses a smaller number.
# onlyUpgrades AWS, or the controller, refuses an earlier version.
# keepsFamily  AWS refuses a value that starts with another word, as `mysql` does after `postgres`.
# startsArn    A create-only ARN with which the resource's own ARN starts, so that the status shows AWS's value.
# foundById    The field is an adoption key, or part of a read request, but the controller finds the resource by its id.

documentdb DBCluster: { onlyUpgrades: [engineVersion] }
dynamodb Table: { createOnly: [localSecondaryIndexes, 'attributeDefinitions[].attributeType'] }
ec2 DHCPOptions: { createOnly: [dhcpConfigurations] }
ec2 FlowLog: { foundById: [resourceID, resourceType], createOnly: [resourceID, resourceType] }
ec2 Instance: { changeable: [enclaveOptions, cpuOptions] }
ec2 ManagedPrefixList: { createOnly: [addressFamily] }
ec2 NetworkACL: { createOnly: [vpcID] }
ec2 SecurityGroup: { createOnly: [vpcID] }
ec2 VPCEndpoint: { createOnly: [vpcEndpointType] }
ecs Service: { changeable: [deploymentController] }
eks Cluster:
  createOnly: [roleARN, kubernetesNetworkConfig.ipFamily, kubernetesNetworkConfig.serviceIPv4CIDR]
  onlyUpgrades: [version] # EKS can roll an upgrade back, but the controller does not ask it to.
elasticache CacheCluster: { createOnly: [cacheSubnetGroupName, port], onlyUpgrades: [engineVersion] }
elasticache ReplicationGroup:
  createOnly: [atRestEncryptionEnabled, cacheSubnetGroupName, dataTieringEnabled, kmsKeyID, port]
  onlyUpgrades: [engineVersion]
elasticache ServerlessCache: { onlyUpgrades: [majorEngineVersion] }
elbv2 Listener: { foundById: [loadBalancerARN], createOnly: [loadBalancerARN] }
elbv2 Rule: { foundById: [listenerARN], createOnly: [listenerARN] }
kafka Cluster:
  onlyGrows: [brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize]
  onlyUpgrades: [kafkaVersion]
kafka ServerlessCluster:
  onlyGrows: [provisioned.brokerNodeGroupInfo.storageInfo.ebsStorageInfo.volumeSize]
  onlyUpgrades: [provisioned.kafkaVersion]
kms Key: { createOnly: [customKeyStoreID, keySpec, keyUsage, multiRegion, origin] }
lambda Function: { createOnly: [packageType] }
memorydb Cluster: { onlyUpgrades: [engineVersion] }
opensearchservice Domain: { onlyUpgrades: [engineVersion] }
rds DBCluster: { changeable: [engineMode], keepsFamily: [engine], onlyUpgrades: [engineVersion] }
rds DBClusterParameterGroup: { createOnly: [family] }
rds DBInstance:
  { changeable: [port], onlyGrows: [allocatedStorage], keepsFamily: [engine], onlyUpgrades: [engineVersion] }
rds DBParameterGroup: { createOnly: [family] }
rds GlobalCluster: { onlyUpgrades: [engineVersion] }
route53 HealthCheck:
  createOnly: [healthCheckConfig.measureLatency, healthCheckConfig.requestInterval, healthCheckConfig.type]
route53 HostedZone: { createOnly: [hostedZoneConfig.privateZone] }
s3 Bucket: { createOnly: [createBucketConfiguration] }
s3tables Table: { foundById: [name] }
sagemaker Domain: { changeable: [vpcID] }
sagemaker FeatureGroup: { changeable: [onlineStoreConfig] }
sagemaker ModelPackage: { changeable: [inferenceSpecification] }
sagemaker NotebookInstance: { changeable: [platformIdentifier], onlyGrows: [volumeSizeInGB] }
sns Subscription: { startsArn: [topicARN] }
sqs Queue: { createOnly: [fifoQueue] }
ssm PatchBaseline: { foundById: [name] }
