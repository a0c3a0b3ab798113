# What a controller's role needs, beyond what the atlas's operations say. Model-labelled from the controllers' source,
# the dependent actions in AWS's Service Authorization Reference of December 2025, and each service's guide.
#
# A service with no entry, not even an empty one, has not been reviewed, so its needs count as not fully known.
#
# A test is a field under spec, which must be set and not false, or FIELD=REGEX. A field's `...Ref` twin counts too.
#
# calls    By kind and operation, when the controller makes the call: `always`, `optional`, or a test. Otherwise reads
#          and the main create and delete are `always`, and a call that alone carries a field goes with that field.
# instead  By kind and operation, the test under which that call takes the place of the main create.
# tags     The action that tags in a create need. ACK adds tags of its own. `mayTag` if AWS may not ask for it.
# linked   By kind, the services whose service-linked role the first create in an account makes.
# keys     By kind, the fields that name a KMS key, which AWS uses as the caller. `via` is the service in kms:ViaService.
# also     Other actions that AWS checks: for the `kinds`, or for all, `if` one of the tests holds, on these `resources`,
#          or in this `context`.

roles:
  # A field of such a name that holds a role's ARN passes the role, as do those in role-uses.yaml.
  fields: (?:role|credentials)(?:arn)?$
  notPassed: [masterBackendRole, targetRoleARN, serviceLinkedRoleARN]
  # These may hold a bare name.
  byName:
    [ecs Service role, iam InstanceProfile role, rds DBCluster domainIAMRoleName, rds DBInstance domainIAMRoleName]
  # These pass a role that only AWS knows, unless they name an object of the kind that follows, by the last field.
  indirect:
    - autoscaling AutoScalingGroup launchConfigurationName
    - autoscaling AutoScalingGroup launchTemplate
    - autoscaling AutoScalingGroup mixedInstancesPolicy
    - ec2 Instance iamInstanceProfile
    - ec2 Instance launchTemplate
    - ecs Service taskDefinition TaskDefinition family
    - rds DBInstance customIAMInstanceProfile
  # The principals of role-uses.yaml that AWS also gives as iam:PassedToService. Others differ, as EKS's nodes do.
  passedTo: [ecs-tasks, events, lambda, pipes, pods.eks, s3, sagemaker, states]

services:
  acm:
    tags: acm:AddTagsToCertificate
    instead: { Certificate: { ImportCertificate: certificate } }
    calls: { Certificate: { ExportCertificate: exportTo } }
    also:
      - if: [certificateAuthorityARN]
        actions: [acm-pca:GetCertificate, acm-pca:IssueCertificate, acm-pca:ListPermissions]
  acmpca:
    mayTag: acm-pca:TagCertificateAuthority
    calls:
      { CertificateAuthorityActivation: { UpdateCertificateAuthority: optional, DescribeCertificateAuthority: always } }
  apigateway:
    mayTag: apigateway:PUT
    linked: { VPCLink: [ops.apigateway] }
    also:
      - { kinds: [RestAPI], if: [policy], actions: [apigateway:UpdateRestApiPolicy] }
  apigatewayv2:
    mayTag: apigateway:POST
    instead: { API: { ImportApi: body } }
    linked: { DomainName: [ops.apigateway], VPCLink: [ops.apigateway] }
    also:
      # AWS's list of actions lacks this one, but its denials name it when a create has tags, as ACK's all do.
      - { kinds: [DomainName, Stage, VPCLink], actions: [apigateway:TagResource] }
      - {
          if: [mutualTLSAuthentication],
          actions: [apigateway:AddCertificateToDomain, apigateway:RemoveCertificateFromDomain],
        }
      - kinds: [Stage]
        if: [accessLogSettings]
        actions: &logDelivery
          - logs:CreateLogDelivery
          - logs:DeleteLogDelivery
          - logs:DescribeLogGroups
          - logs:DescribeResourcePolicies
          - logs:GetLogDelivery
          - logs:ListLogDeliveries
          - logs:PutResourcePolicy
          - logs:UpdateLogDelivery
  applicationautoscaling:
    mayTag: application-autoscaling:TagResource
    linked: { ScalableTarget: ['*.application-autoscaling'] }
    also:
      - kinds: [ScalingPolicy]
        actions: [cloudwatch:DeleteAlarms, cloudwatch:DescribeAlarms, cloudwatch:PutMetricAlarm]
      - { if: [serviceNamespace=^dynamodb$], actions: [dynamodb:DescribeTable, dynamodb:UpdateTable] }
      - { if: [serviceNamespace=^ecs$], actions: [ecs:DescribeServices, ecs:UpdateService] }
      - if: [serviceNamespace=^sagemaker$]
        actions:
          - sagemaker:DescribeEndpoint
          - sagemaker:DescribeEndpointConfig
          - sagemaker:DescribeInferenceComponent
          - sagemaker:UpdateEndpointWeightsAndCapacities
          - sagemaker:UpdateInferenceComponentRuntimeConfig
  athena:
    mayTag: athena:TagResource
  autoscaling:
    mayTag: autoscaling:CreateOrUpdateTags
    linked: { AutoScalingGroup: [autoscaling] }
    also:
      - { if: [launchTemplate, mixedInstancesPolicy], actions: [ec2:CreateTags, ec2:RunInstances] }
  backup:
    mayTag: backup:TagResource
    keys: { BackupVault: [encryptionKeyARN] }
    via: backup
    also:
      - { kinds: [BackupVault], actions: [backup-storage:MountCapsule] }
  bedrock:
    mayTag: bedrock:TagResource
  bedrockagent:
    mayTag: bedrock:TagResource
    keys: { Agent: [customerEncryptionKeyARN] }
  bedrockagentcorecontrol:
    mayTag: bedrock-agentcore:TagResource
    keys: { Gateway: [kmsKeyARN], Memory: [encryptionKeyARN], PolicyEngine: [encryptionKeyARN] }
  cloudfront:
    mayTag: cloudfront:TagResource
    linked: { VPCOrigin: [vpcorigin.cloudfront] }
    also:
      - kinds: [VPCOrigin]
        actions: [ec2:DescribeInstances, ec2:DescribeInternetGateways, elasticloadbalancing:DescribeLoadBalancers]
      - {
          if: [distributionConfig.viewerCertificate.acmCertificateARN],
          actions: [acm:DescribeCertificate, acm:ListCertificates],
        }
      - { if: [distributionConfig.webACLID], actions: [waf:GetWebACL, wafv2:GetWebACL] }
      - if: &atEdge
          - distributionConfig.cacheBehaviors.items[].lambdaFunctionAssociations.items
          - distributionConfig.defaultCacheBehavior.lambdaFunctionAssociations.items
        actions: [lambda:DisableReplication, lambda:EnableReplication, lambda:GetFunction]
      - if: *atEdge
        actions: [iam:CreateServiceLinkedRole]
        resources:
          - arn:*:iam::*:role/aws-service-role/logger.cloudfront.amazonaws.com/*
          - arn:*:iam::*:role/aws-service-role/replicator.lambda.amazonaws.com/*
  cloudtrail:
    tags: cloudtrail:AddTags
    linked: { EventDataStore: [cloudtrail], Trail: [cloudtrail] }
    also:
      - if: [isOrganizationTrail, organizationEnabled]
        actions: [iam:GetRole, organizations:DescribeOrganization, organizations:ListAWSServiceAccessForOrganization]
  cloudwatch:
    mayTag: cloudwatch:TagResource
  cloudwatchlogs:
    mayTag: logs:TagResource
    calls: { LogGroup: { PutRetentionPolicy: retentionDays, PutSubscriptionFilter: subscriptionFilters } }
    keys: { LogGroup: [kmsKeyID] }
    via: logs
  codeartifact:
    mayTag: codeartifact:TagResource
    keys: { Domain: [encryptionKey] }
    via: codeartifact
  cognitoidentityprovider:
    mayTag: cognito-idp:TagResource
  documentdb:
    tags: rds:AddTagsToResource
    instead: { DBCluster: { RestoreDBClusterFromSnapshot: snapshotIdentifier } }
    linked: { DBCluster: [rds], DBInstance: [rds], DBSubnetGroup: [rds] }
    keys: { DBCluster: [kmsKeyID, masterUserSecretKMSKeyID], DBInstance: [performanceInsightsKMSKeyID] }
    via: rds
    also: &managedPassword
      - if: [manageMasterUserPassword]
        actions: [secretsmanager:CreateSecret, secretsmanager:RotateSecret, secretsmanager:TagResource]
        resources: ['arn:*:secretsmanager:*:*:secret:rds!*']
      - { if: [manageMasterUserPassword], actions: [kms:DescribeKey] }
      - { kinds: [DBCluster], actions: [rds:CreateDBClusterSnapshot] }
      - { kinds: [DBInstance], actions: [rds:CreateDBSnapshot] }
  dynamodb:
    tags: dynamodb:TagResource
    calls:
      Table:
        DescribeContributorInsights: optional
        GetResourcePolicy: optional
        PutResourcePolicy: resourcePolicy
        UpdateContinuousBackups: continuousBackups.pointInTimeRecoveryEnabled
        UpdateTimeToLive: timeToLive.enabled
    keys: { Table: [sseSpecification.kmsMasterKeyID, 'tableReplicas[].kmsMasterKeyID'] }
    via: dynamodb
    also:
      - if: [tableReplicas, replicationGroup]
        actions: [iam:CreateServiceLinkedRole]
        resources: ['arn:*:iam::*:role/aws-service-role/replication.dynamodb.amazonaws.com/*']
      # DynamoDB asks that whoever adds a replica may copy the items.
      - if: [tableReplicas]
        actions:
          - dynamodb:BatchWriteItem
          - dynamodb:CreateTableReplica
          - dynamodb:DeleteItem
          - dynamodb:DeleteTableReplica
          - dynamodb:GetItem
          - dynamodb:PutItem
          - dynamodb:Query
          - dynamodb:Scan
          - dynamodb:UpdateItem
        resources: ['arn:*:dynamodb:*:*:table/{tableName}']
  ec2:
    tags: ec2:CreateTags
    calls:
      DHCPOptions: { AssociateDhcpOptions: vpc }
      InternetGateway: { AttachInternetGateway: vpc, DetachInternetGateway: vpc, AssociateRouteTable: routeTables }
      RouteTable: { CreateRoute: routes }
      SecurityGroup: { AuthorizeSecurityGroupEgress: egressRules, AuthorizeSecurityGroupIngress: ingressRules }
      Subnet: { AssociateRouteTable: routeTables, ModifySubnetAttribute: mapPublicIPOnLaunch }
      VPC: { ModifyVpcAttribute: enableDNSHostnames }
    linked: { TransitGateway: [transitgateway], TransitGatewayVPCAttachment: [transitgateway] }
    keys: { Instance: ['blockDeviceMappings[].ebs.kmsKeyID'] }
    via: ec2
    also:
      - { if: ['imageID=^resolve:ssm:', 'data.imageID=^resolve:ssm:'], actions: [ssm:GetParameters] }
      - {
          kinds: [FlowLog],
          if: [logDestinationType=^(?!cloud)],
          actions: [logs:CreateLogDelivery, logs:DeleteLogDelivery],
        }
      - kinds: [VPCEndpoint]
        actions: [ec2:DescribeSecurityGroups, ec2:DescribeSubnets, ec2:DescribeVpcs]
      - { kinds: [VPCEndpoint], if: [vpcEndpointType=^Interface$], actions: [route53:AssociateVPCWithHostedZone] }
  ecr:
    tags: ecr:TagResource
    calls: { Repository: { PutLifecyclePolicy: lifecyclePolicy, SetRepositoryPolicy: policy } }
    linked: { PullThroughCacheRule: [pullthroughcache.ecr], RepositoryCreationTemplate: [ecr] }
    keys: { Repository: [encryptionConfiguration.kmsKey] }
    via: ecr
    also:
      - kinds: [RepositoryCreationTemplate]
        actions: [ecr:CreateRepository, ecr:PutLifecyclePolicy, ecr:SetRepositoryPolicy]
      - {
          if: [credentialARN],
          actions: [secretsmanager:GetSecretValue],
          resources: ['arn:*:secretsmanager:*:*:secret:ecr-pullthroughcache/*'],
        }
  ecrpublic:
    tags: ecr-public:TagResource
  ecs:
    tags: ecs:TagResource
    calls: { TaskDefinition: { DeregisterTaskDefinition: always } }
    linked: { Cluster: [ecs], Service: [ecs] }
  efs:
    tags: elasticfilesystem:TagResource
    calls: { FileSystem: { PutFileSystemPolicy: policy, PutLifecycleConfiguration: lifecyclePolicies } }
    linked: { FileSystem: [elasticfilesystem] }
    keys: { FileSystem: [kmsKeyID, 'replicationConfiguration[].kmsKeyID'] }
    via: elasticfilesystem
    also:
      - kinds: [MountTarget]
        actions:
          - ec2:CreateNetworkInterface
          - ec2:DeleteNetworkInterface
          - ec2:DescribeNetworkInterfaceAttribute
          - ec2:DescribeNetworkInterfaces
          - ec2:DescribeSubnets
          - ec2:ModifyNetworkInterfaceAttribute
  eks:
    tags: eks:TagResource
    calls:
      AccessEntry: { AssociateAccessPolicy: accessPolicies }
      Addon: { DescribePodIdentityAssociation: podIdentityAssociations }
      Cluster: { ListNodegroups: always }
      PodIdentityAssociation: { ListPodIdentityAssociations: optional }
    linked: { Cluster: [eks], FargateProfile: [eks-fargate], Nodegroup: [eks-nodegroup] }
    keys: { Cluster: ['encryptionConfig[].provider.keyARN'] }
    also:
      - { kinds: [Addon, Capability, FargateProfile, Nodegroup, PodIdentityAssociation], actions: [iam:GetRole] }
      - { kinds: [Nodegroup], actions: [ec2:DescribeSubnets, iam:ListAttachedRolePolicies] }
      - kinds: [Nodegroup]
        if: [launchTemplate]
        actions: [ec2:CreateTags, ec2:DescribeLaunchTemplateVersions, ec2:RunInstances]
      - kinds: [Addon]
        if: [podIdentityAssociations]
        actions: [eks:CreatePodIdentityAssociation, eks:DeletePodIdentityAssociation, eks:UpdatePodIdentityAssociation]
  elasticache:
    tags: elasticache:AddTagsToResource
    instead: { Snapshot: { CopySnapshot: sourceSnapshotName } }
    calls:
      ReplicationGroup: { DescribeCacheClusters: optional, ListAllowedNodeTypeModifications: optional }
    linked:
      {
        CacheCluster: [elasticache],
        CacheSubnetGroup: [elasticache],
        ReplicationGroup: [elasticache],
        ServerlessCache: [elasticache],
      }
    keys:
      {
        ReplicationGroup: [kmsKeyID],
        ServerlessCache: [kmsKeyID],
        ServerlessCacheSnapshot: [kmsKeyID],
        Snapshot: [kmsKeyID],
      }
    via: elasticache
    also:
      - kinds: [ServerlessCache]
        actions: &vpcEndpoints
          - ec2:CreateTags
          - ec2:CreateVpcEndpoint
          - ec2:DeleteVpcEndpoints
          - ec2:DescribeSecurityGroups
          - ec2:DescribeSubnets
          - ec2:DescribeTags
          - ec2:DescribeVpcAttribute
          - ec2:DescribeVpcEndpoints
          - ec2:DescribeVpcs
      - { if: [logDeliveryConfigurations], actions: *logDelivery }
  elasticsearchservice:
    mayTag: es:AddTags
    linked: { ElasticsearchDomain: [es] }
    keys: { ElasticsearchDomain: [encryptionAtRestOptions.kmsKeyID] }
  elbv2:
    tags: elasticloadbalancing:AddTags
    calls: { TargetGroup: { DescribeTargetHealth: optional, RegisterTargets: targets } }
    linked: { LoadBalancer: [elasticloadbalancing] }
    also:
      - kinds: [LoadBalancer, TargetGroup]
        actions:
          - ec2:DescribeAccountAttributes
          - ec2:DescribeAddresses
          - ec2:DescribeInstances
          - ec2:DescribeInternetGateways
          - ec2:DescribeSecurityGroups
          - ec2:DescribeSubnets
          - ec2:DescribeVpcs
          - ec2:GetSecurityGroupsForVpc
      - if: ['actions[].authenticateCognitoConfig', 'defaultActions[].authenticateCognitoConfig']
        actions: [cognito-idp:DescribeUserPoolClient]
  emrcontainers:
    mayTag: emr-containers:TagResource
    linked: { VirtualCluster: [emr-containers] }
  emrserverless:
    mayTag: emr-serverless:TagResource
    linked: { Application: [ops.emr-serverless] }
  eventbridge:
    tags: events:TagResource
    calls: { Rule: { DeleteRule: always, PutTargets: targets, RemoveTargets: targets } }
  firehose:
    mayTag: firehose:TagDeliveryStream
    keys: { DeliveryStream: [deliveryStreamEncryptionConfiguration.keyARN] }
  iam:
    tags: iam:Tag{kind}
    calls:
      Group:
        {
          AttachGroupPolicy: policies,
          DetachGroupPolicy: policies,
          PutGroupPolicy: inlinePolicies,
          DeleteGroupPolicy: inlinePolicies,
          GetGroupPolicy: inlinePolicies,
        }
      InstanceProfile: { AddRoleToInstanceProfile: role, RemoveRoleFromInstanceProfile: role }
      Policy: { ListPolicyVersions: always }
      Role:
        {
          AttachRolePolicy: policies,
          DetachRolePolicy: policies,
          PutRolePolicy: inlinePolicies,
          DeleteRolePolicy: inlinePolicies,
          GetRolePolicy: inlinePolicies,
        }
      User:
        {
          AttachUserPolicy: policies,
          DetachUserPolicy: policies,
          PutUserPolicy: inlinePolicies,
          DeleteUserPolicy: inlinePolicies,
          GetUserPolicy: inlinePolicies,
        }
  kafka:
    mayTag: kafka:TagResource
    calls:
      Cluster:
        {
          GetBootstrapBrokers: optional,
          GetClusterPolicy: optional,
          ListClusters: optional,
          ListScramSecrets: optional,
        }
      Configuration: { ListConfigurations: optional }
      ServerlessCluster:
        { DeleteCluster: always, GetClusterPolicy: optional, ListClustersV2: optional, ListScramSecrets: optional }
    linked: { Cluster: [kafka], ServerlessCluster: [kafka], VPCConnection: [kafka] }
    keys:
      Cluster: [encryptionInfo.encryptionAtRest.dataVolumeKMSKeyID]
      ServerlessCluster: [provisioned.encryptionInfo.encryptionAtRest.dataVolumeKMSKeyID]
    via: kafka
    also:
      - { kinds: [ServerlessCluster, VPCConnection], actions: *vpcEndpoints }
      - kinds: [Cluster, ServerlessCluster]
        actions: [ec2:DescribeRouteTables, ec2:DescribeSecurityGroups, ec2:DescribeSubnets, ec2:DescribeVpcs]
      - kinds: [Cluster, ServerlessCluster]
        actions: [kms:CreateGrant, kms:DescribeKey]
        context: { kms:ViaService: kafka.* }
      - { if: [loggingInfo, provisioned.loggingInfo], actions: *logDelivery }
      - { if: [loggingInfo.brokerLogs.firehose.enabled], actions: [firehose:TagDeliveryStream] }
  keyspaces:
    mayTag: cassandra:TagResource
    keys: { Table: [encryptionSpecification.kmsKeyIdentifier] }
    via: cassandra
  kinesis:
    mayTag: kinesis:AddTagsToStream
  kms:
    tags: kms:TagResource
    calls: { Key: { EnableKeyRotation: enableKeyRotation } }
    also:
      - if: [multiRegion]
        actions: [iam:CreateServiceLinkedRole]
        resources: ['arn:*:iam::*:role/aws-service-role/mrk.kms.amazonaws.com/*']
  lambda:
    tags: lambda:TagResource
    calls:
      Function: { GetFunctionCodeSigningConfig: packageType=^Zip$ }
      LayerVersion: { DeleteLayerVersion: always }
    keys: { Function: [kmsKeyARN] }
    via: lambda
    also:
      - {
          if: [code.s3Bucket],
          actions: [s3:GetObject, s3:GetObjectVersion],
          resources: ['arn:*:s3:::{code.s3Bucket}/*'],
        }
      - {
          if: [content.s3Bucket],
          actions: [s3:GetObject, s3:GetObjectVersion],
          resources: ['arn:*:s3:::{content.s3Bucket}/*'],
        }
      - if: [code.imageURI]
        actions: [ecr:BatchGetImage, ecr:GetDownloadUrlForLayer, ecr:GetRepositoryPolicy]
      - { if: [layers], actions: [lambda:GetLayerVersion] }
      - {
          if: [vpcConfig],
          actions: [ec2:DescribeSecurityGroups, ec2:DescribeSubnets, ec2:DescribeVpcs, ec2:GetSecurityGroupsForVpc],
        }
      - { if: [fileSystemConfigs], actions: [elasticfilesystem:DescribeMountTargets] }
  lambdamicrovms:
    mayTag: lambda:TagResource
  memorydb:
    tags: memorydb:TagResource
    instead: { Snapshot: { CopySnapshot: sourceSnapshotName } }
    calls: { Cluster: { ListAllowedNodeTypeUpdates: optional } }
    linked: { Cluster: [memorydb], SubnetGroup: [memorydb] }
    keys: { Cluster: [kmsKeyID], Snapshot: [kmsKeyID] }
    via: memorydb
  mq:
    mayTag: mq:CreateTags
    linked: { Broker: [mq] }
    keys: { Broker: [encryptionOptions.kmsKeyID] }
    via: mq
    also:
      - { actions: *vpcEndpoints }
      - actions:
          - ec2:CreateNetworkInterface
          - ec2:CreateNetworkInterfacePermission
          - ec2:CreateSecurityGroup
          - ec2:DeleteNetworkInterface
          - ec2:DeleteNetworkInterfacePermission
          - ec2:DescribeInternetGateways
          - ec2:DescribeNetworkInterfacePermissions
          - ec2:DescribeNetworkInterfaces
          - ec2:DetachNetworkInterface
          - ec2:ModifyNetworkInterfaceAttribute
          - route53:AssociateVPCWithHostedZone
  mwaa:
    mayTag: airflow:TagResource
    linked: { Environment: [airflow] }
    keys: { Environment: [kmsKey] }
    also:
      - { actions: *vpcEndpoints }
      - { actions: [ec2:CreateNetworkInterface, ec2:DescribeRouteTables, s3:GetEncryptionConfiguration] }
  networkfirewall:
    mayTag: network-firewall:TagResource
    linked: { Firewall: [network-firewall] }
    also:
      - { kinds: [Firewall], actions: [logs:GetLogDelivery, logs:ListLogDeliveries] }
      - { if: [loggingConfiguration], actions: *logDelivery }
  opensearchserverless:
    mayTag: aoss:TagResource
    linked: { Collection: [observability.aoss] }
  opensearchservice:
    mayTag: es:AddTags
    linked: { Domain: [opensearchservice] }
    keys: { Domain: [encryptionAtRestOptions.kmsKeyID] }
    via: es
  organizations:
    mayTag: organizations:TagResource
    calls: { Account: { DescribeCreateAccountStatus: optional } }
    linked: { Account: [organizations] }
  pipes:
    mayTag: pipes:TagResource
  prometheusservice:
    mayTag: aps:TagResource
    also:
      - { kinds: [LoggingConfiguration], actions: *logDelivery }
  quicksight:
    mayTag: quicksight:TagResource
    calls: { Dashboard: { DescribeTemplate: optional } }
    also:
      - { kinds: [DataSet], actions: [quicksight:PassDataSource] }
      - { kinds: [Analysis, Dashboard], actions: [quicksight:DescribeTemplate, quicksight:PassDataSet] }
  ram:
    mayTag: ram:TagResource
  rds:
    tags: rds:AddTagsToResource
    instead:
      DBCluster:
        { RestoreDBClusterFromSnapshot: snapshotIdentifier, RestoreDBClusterToPointInTime: sourceDBClusterIdentifier }
      DBInstance:
        {
          CreateDBInstanceReadReplica: sourceDBInstanceIdentifier,
          RestoreDBInstanceFromDBSnapshot: dbSnapshotIdentifier,
        }
    calls:
      DBClusterParameterGroup:
        DescribeEngineDefaultClusterParameters: optional
        DescribeEngineDefaultParameters: optional
        ModifyDBClusterParameterGroup: parameterOverrides
      DBParameterGroup: { DescribeEngineDefaultParameters: optional, ModifyDBParameterGroup: parameterOverrides }
    linked: { DBCluster: [rds], DBInstance: [rds], DBProxy: [rds], DBSubnetGroup: [rds] }
    keys:
      DBCluster: [kmsKeyID, masterUserSecretKMSKeyID, performanceInsightsKMSKeyID]
      DBInstance: [kmsKeyID, masterUserSecretKMSKeyID, performanceInsightsKMSKeyID]
    via: rds
    also: *managedPassword
  recyclebin:
    mayTag: rbin:TagResource
  route53:
    calls:
      HostedZone: { ChangeTagsForResource: always }
      RecordSet: { ChangeResourceRecordSets: always, GetChange: optional }
    also:
      - { kinds: [HostedZone], if: [vpc, vpcs], actions: [ec2:DescribeVpcs] }
  route53resolver:
    mayTag: route53resolver:TagResource
    linked: { ResolverQueryLogConfig: [route53resolver] }
    also:
      - { actions: [ec2:DescribeVpcs] }
      - { kinds: [ResolverQueryLogConfig, ResolverQueryLogConfigAssociation], actions: *logDelivery }
      - kinds: [ResolverEndpoint]
        actions:
          - ec2:CreateNetworkInterface
          - ec2:CreateNetworkInterfacePermission
          - ec2:DeleteNetworkInterface
          - ec2:DescribeAvailabilityZones
          - ec2:DescribeNetworkInterfaces
          - ec2:DescribeSecurityGroups
          - ec2:DescribeSubnets
          - ec2:ModifyNetworkInterfaceAttribute
  s3:
    calls:
      Bucket:
        GetBucketAbac: optional
        GetObjectLockConfiguration: optional
        ListDirectoryBuckets: name=--x-s3$
        ListTagsForResource: optional
        # A new bucket has these settings already, so a spec that repeats them makes no call.
        PutBucketEncryption: encryption.rules[].applyServerSideEncryptionByDefault.sseAlgorithm=kms
        PutBucketOwnershipControls: optional
        PutBucketRequestPayment: requestPayment.payer=Requester
        PutPublicAccessBlock: optional
    also:
      - if: [name=--x-s3$]
        actions:
          - s3express:CreateBucket
          - s3express:CreateSession
          - s3express:DeleteBucket
          - s3express:DeleteBucketPolicy
          - s3express:GetBucketPolicy
          - s3express:GetEncryptionConfiguration
          - s3express:GetLifecycleConfiguration
          - s3express:ListTagsForResource
          - s3express:PutBucketPolicy
          - s3express:PutEncryptionConfiguration
          - s3express:PutLifecycleConfiguration
          - s3express:TagResource
          - s3express:UntagResource
        resources: ['arn:*:s3express:*:*:bucket/{name}']
      - { if: [objectLockEnabledForBucket], actions: [s3:PutBucketObjectLockConfiguration, s3:PutBucketVersioning] }
  s3control:
    mayTag: s3:TagResource
  s3tables:
    mayTag: s3tables:TagResource
  s3vectors:
    tags: s3vectors:TagResource
  sagemaker:
    tags: sagemaker:AddTags
    calls: { NotebookInstance: { StartNotebookInstance: optional } }
    linked: { Domain: [sagemaker] }
    keys: { Domain: [homeEFSFileSystemKMSKeyID, kmsKeyID], EndpointConfig: [kmsKeyID], NotebookInstance: [kmsKeyID] }
  secretsmanager:
    tags: secretsmanager:TagResource
    calls: { Secret: { ListSecrets: optional } }
    keys: { Secret: [kmsKeyID, 'replicaRegions[].kmsKeyID'] }
    via: secretsmanager
    also:
      - { if: [replicaRegions], actions: [secretsmanager:ReplicateSecretToRegions] }
  ses: {}
  sfn:
    tags: states:TagResource
  sns:
    tags: sns:TagResource
    also:
      - { if: [dataProtectionPolicy], actions: [sns:PutDataProtectionPolicy] }
  sqs:
    tags: sqs:TagQueue
  ssm:
    mayTag: ssm:AddTagsToResource
    keys: { Parameter: [keyID] }
    via: ssm
  wafv2:
    tags: wafv2:TagResource
    calls: { WebACL: { GetLoggingConfiguration: optional, PutLoggingConfiguration: loggingConfiguration } }
    also:
      - { if: [loggingConfiguration], actions: *logDelivery }

# What AWS does with a key as the caller, by `via`. Services not named here take a grant.
keyActions:
  default: [kms:CreateGrant, kms:Decrypt, kms:DescribeKey, kms:GenerateDataKey, kms:GenerateDataKeyWithoutPlaintext]
  ecr: [kms:CreateGrant, kms:DescribeKey, kms:RetireGrant]
  lambda: [kms:CreateGrant, kms:Decrypt, kms:DescribeKey, kms:Encrypt, kms:GenerateDataKey]
  logs: [kms:DescribeKey]
  secretsmanager: [kms:Decrypt, kms:Encrypt, kms:GenerateDataKey]
  ssm: [kms:Decrypt, kms:Encrypt, kms:GenerateDataKey]
