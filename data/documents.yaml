# The string fields that hold a document, by service and kind. They are those that CloudFormation types as JSON, that
# generator.yaml marks is_iam_policy or is_document, or that a CRD describes as JSON. The sorts are model-labelled.
#
# sort        `json`; `yaml`, which may be JSON too; or a policy: `identity`, `managed`, `trust`, `bucket` or `resource`
# quota       The most characters, without white space. The values of a map count together.
# adjustable  AWS raises the quota on request.
# unless      The field is not judged if one of these fields matches its regular expression.
apigateway:
  RestAPI:
    # API Gateway also takes the policy with its quotes escaped.
    spec.policy: { sort: resource, unless: { spec.policy: '^\{\\' } }
apigatewayv2:
  API:
    spec.body: { sort: yaml }
cloudwatch:
  Dashboard:
    spec.dashboardBody: { sort: json }
dynamodb:
  Table:
    spec.resourcePolicy: { sort: resource, quota: 20480 }
ec2:
  VPCEndpoint:
    spec.policyDocument: { sort: resource, quota: 20480 }
ecr:
  Repository:
    spec.lifecyclePolicy: { sort: json }
    spec.policy: { sort: resource }
  RepositoryCreationTemplate:
    spec.lifecyclePolicy: { sort: json }
    spec.repositoryPolicy: { sort: resource }
efs:
  FileSystem:
    spec.policy: { sort: resource }
eks:
  Addon:
    spec.configurationValues: { sort: yaml }
  PodIdentityAssociation:
    spec.policy: { sort: identity }
elasticsearchservice:
  ElasticsearchDomain:
    spec.accessPolicies: { sort: resource }
eventbridge:
  Archive:
    spec.eventPattern: { sort: json }
  Rule:
    spec.eventPattern: { sort: json }
    spec.targets[].input: { sort: json }
iam:
  Group:
    spec.inlinePolicies{}: { sort: identity, quota: 5120 }
  Policy:
    spec.policyDocument: { sort: managed, quota: 6144 }
  Role:
    spec.assumeRolePolicyDocument: { sort: trust, quota: 2048, adjustable: true }
    spec.inlinePolicies{}: { sort: identity, quota: 10240 }
  User:
    spec.inlinePolicies{}: { sort: identity, quota: 2048 }
kafka:
  Cluster:
    spec.policy: { sort: resource }
  ServerlessCluster:
    spec.policy: { sort: resource }
kms:
  Key:
    spec.policy: { sort: resource, quota: 32768 }
lambda:
  EventSourceMapping:
    spec.filterCriteria.filters[].pattern: { sort: json }
opensearchserverless:
  SecurityPolicy:
    spec.policy: { sort: json }
opensearchservice:
  Domain:
    spec.accessPolicies: { sort: resource }
pipes:
  Pipe:
    spec.sourceParameters.filterCriteria.filters[].pattern: { sort: json }
prometheusservice:
  AlertManagerDefinition:
    spec.configuration: { sort: yaml }
  RuleGroupsNamespace:
    spec.configuration: { sort: yaml }
ram:
  Permission:
    spec.policyTemplate: { sort: json }
s3:
  Bucket:
    spec.policy: { sort: bucket, quota: 20480 }
s3control:
  AccessPoint:
    spec.policy: { sort: bucket, quota: 20480 }
s3tables:
  TableBucket:
    spec.policy: { sort: resource }
sagemaker:
  Pipeline:
    spec.pipelineDefinition: { sort: json }
sfn:
  StateMachine:
    spec.definition: { sort: json }
sns:
  Subscription:
    spec.deliveryPolicy: { sort: json }
    spec.filterPolicy: { sort: json }
    spec.redrivePolicy: { sort: json }
  Topic:
    spec.dataProtectionPolicy: { sort: json }
    spec.deliveryPolicy: { sort: json }
    spec.policy: { sort: resource, quota: 30720 }
sqs:
  Queue:
    spec.policy: { sort: resource }
    spec.redriveAllowPolicy: { sort: json }
    spec.redrivePolicy: { sort: json }
ssm:
  Document:
    spec.content: { sort: json, unless: { spec.documentFormat: '^(?!JSON$)' } }
  Parameter:
    spec.policies: { sort: json }
