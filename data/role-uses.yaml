# Who assumes the IAM role that a field names. Model-labelled from each service's guide.
#
# A principal is written without .amazonaws.com. `oidc` is any OpenID Connect provider, and `saml` any SAML provider.

# What a principal needs wherever it is trusted. Any other service needs sts:AssumeRole.
actions:
  capabilities.eks: [sts:AssumeRole, sts:TagSession]
  oidc: [sts:AssumeRoleWithWebIdentity]
  pods.eks: [sts:AssumeRole, sts:TagSession]
  saml: [sts:AssumeRoleWithSAML]

# By service and kind. A field's `...Ref` twin counts too.
#
# by          The principal.
# unless      The field is not judged if one of these fields matches its regular expression.
# tagsIf      If this field is true, the principal also needs sts:TagSession.
# tagsUnless  If this field is true, the principal may do without sts:TagSession.
uses:
  apigateway:
    Authorizer:
      spec.authorizerCredentials: { by: apigateway }
    Integration:
      spec.credentials: { by: apigateway }
  apigatewayv2:
    API:
      spec.credentialsARN: { by: apigateway }
    Authorizer:
      spec.authorizerCredentialsARN: { by: apigateway }
    Integration:
      spec.credentialsARN: { by: apigateway }
  athena:
    WorkGroup:
      spec.configuration.executionRole: { by: athena }
  autoscaling:
    AutoScalingGroup:
      spec.lifecycleHookSpecificationList[].roleARN: { by: autoscaling }
  backup:
    BackupSelection:
      spec.iamRoleARN: { by: backup }
  bedrockagent:
    Agent:
      spec.agentResourceRoleARN: { by: bedrock }
  bedrockagentcorecontrol:
    AgentRuntime:
      spec.roleARN: { by: bedrock-agentcore }
    Browser:
      spec.executionRoleARN: { by: bedrock-agentcore }
    CodeInterpreter:
      spec.executionRoleARN: { by: bedrock-agentcore }
    Gateway:
      spec.roleARN: { by: bedrock-agentcore }
    Memory:
      spec.memoryExecutionRoleARN: { by: bedrock-agentcore }
  cloudtrail:
    Trail:
      spec.cloudWatchLogsRoleARN: { by: cloudtrail }
  cloudwatch:
    MetricStream:
      spec.roleARN: { by: streams.metrics.cloudwatch }
  cloudwatchlogs:
    LogGroup:
      spec.subscriptionFilters[].roleARN: { by: logs }
  ec2:
    FlowLog:
      # For a Firehose stream in another account, the principal is delivery.logs.
      spec.deliverLogsPermissionARN: { by: vpc-flow-logs, unless: { spec.logDestinationType: ^(?!cloud-watch-logs$) } }
  ecs:
    Service:
      spec.volumeConfigurations[].managedEBSVolume.roleARN: { by: ecs }
    TaskDefinition:
      spec.executionRoleARN: { by: ecs-tasks }
      spec.taskRoleARN: { by: ecs-tasks }
  efs:
    FileSystem:
      spec.replicationConfiguration[].roleARN: { by: elasticfilesystem }
  eks:
    Addon:
      spec.podIdentityAssociations[].roleARN: { by: pods.eks }
      spec.serviceAccountRoleARN: { by: oidc }
    Capability:
      spec.roleARN: { by: capabilities.eks }
    Cluster:
      spec.computeConfig.nodeRoleARN: { by: ec2 }
      spec.roleARN: { by: eks, tagsIf: spec.computeConfig.enabled }
    FargateProfile:
      spec.podExecutionRoleARN: { by: eks-fargate-pods }
    Nodegroup:
      spec.nodeRole: { by: ec2 }
    PodIdentityAssociation:
      spec.roleARN: { by: pods.eks, tagsUnless: spec.disableSessionTags }
  eventbridge:
    Rule:
      spec.roleARN: { by: events }
      spec.targets[].roleARN: { by: events }
  firehose:
    DeliveryStream:
      spec.httpEndpointDestinationConfiguration.roleARN: { by: firehose }
      spec.httpEndpointDestinationConfiguration.s3Configuration.roleARN: { by: firehose }
  lambda:
    Function:
      spec.role: { by: lambda }
  mwaa:
    Environment:
      spec.executionRoleARN: { by: airflow-env }
  pipes:
    Pipe:
      spec.roleARN: { by: pipes }
  rds:
    DBCluster:
      spec.monitoringRoleARN: { by: monitoring.rds }
    DBInstance:
      spec.monitoringRoleARN: { by: monitoring.rds }
    DBProxy:
      spec.roleARN: { by: rds }
  s3:
    Bucket:
      spec.replication.role: { by: s3 }
  sagemaker:
    Domain:
      spec.defaultUserSettings.executionRole: { by: sagemaker }
    FeatureGroup:
      spec.roleARN: { by: sagemaker }
    HyperParameterTuningJob:
      spec.trainingJobDefinition.roleARN: { by: sagemaker }
    Model:
      spec.executionRoleARN: { by: sagemaker }
    NotebookInstance:
      spec.roleARN: { by: sagemaker }
    Pipeline:
      spec.roleARN: { by: sagemaker }
    ProcessingJob:
      spec.roleARN: { by: sagemaker }
    TrainingJob:
      spec.roleARN: { by: sagemaker }
    UserProfile:
      spec.userSettings.executionRole: { by: sagemaker }
  sfn:
    StateMachine:
      spec.roleARN: { by: states }
  sns:
    Subscription:
      spec.subscriptionRoleARN: { by: sns }
