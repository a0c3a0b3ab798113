// What CloudFormation's resource types say of each kind: which properties need a replacement, and which types hold data.
import { createRequire } from 'node:module';
import { findName } from '../kinds/field-paths.js';

const require = createRequire(import.meta.url);

export const specVersion = () => require('@aws-cdk/aws-service-spec/package.json').version;

/** CloudFormation's name for a service, where it differs from ACK's in more than letter case. */
const SERVICES = {
  acm: 'CertificateManager',
  bedrockagent: 'Bedrock',
  bedrockagentcorecontrol: 'BedrockAgentCore',
  cloudwatchlogs: 'Logs',
  cognitoidentityprovider: 'Cognito',
  documentdb: 'DocDB',
  ecrpublic: 'ECR',
  elasticsearchservice: 'Elasticsearch',
  elbv2: 'ElasticLoadBalancingV2',
  eventbridge: 'Events',
  firehose: 'KinesisFirehose',
  kafka: 'MSK',
  keyspaces: 'Cassandra',
  mq: 'AmazonMQ',
  prometheusservice: 'APS',
  recyclebin: 'Rbin',
  s3control: 'S3',
  sfn: 'StepFunctions',
};

/** The same for a kind. */
const KINDS = {
  'bedrock InferenceProfile': 'ApplicationInferenceProfile',
  'bedrockagentcorecontrol AgentRuntime': 'Runtime',
  'bedrockagentcorecontrol AgentRuntimeEndpoint': 'RuntimeEndpoint',
  'bedrockagentcorecontrol Browser': 'BrowserCustom',
  'bedrockagentcorecontrol CodeInterpreter': 'CodeInterpreterCustom',
  'cloudwatch MetricAlarm': 'Alarm',
  'ec2 ElasticIPAddress': 'EIP',
  'ec2 ManagedPrefixList': 'PrefixList',
  'ec2 VPCEndpointServiceConfiguration': 'VPCEndpointService',
  'ecrpublic Repository': 'PublicRepository',
  'elasticache CacheParameterGroup': 'ParameterGroup',
  'elasticache CacheSubnetGroup': 'SubnetGroup',
  'elasticsearchservice ElasticsearchDomain': 'Domain',
  'elbv2 Rule': 'ListenerRule',
  'iam OpenIDConnectProvider': 'OIDCProvider',
  // AWS::IAM::Policy is an inline policy.
  'iam Policy': 'ManagedPolicy',
  'lambda FunctionURLConfig': 'Url',
  'route53resolver ResolverQueryLogConfig': 'ResolverQueryLoggingConfig',
  'route53resolver ResolverQueryLogConfigAssociation': 'ResolverQueryLoggingConfigAssociation',
};

/** Kinds whose deletion loses data or a key that CloudFormation does not mark as stateful. Model-labelled. */
const ALSO_HOLD_DATA = new RegExp(
  `^(?:${[
    '\\w+ \\w*(?:Snapshot|Backup)',
    'acmpca CertificateAuthority',
    'apigateway APIKey',
    'bedrockagentcorecontrol (?:BrowserProfile|Memory)',
    'cloudtrail EventDataStore',
    'codeartifact Domain',
    'ec2 Instance',
    'ecr(?:public)? Repository',
    'eks Cluster',
    'elasticache ServerlessCache',
    'eventbridge Archive',
    'firehose DeliveryStream',
    'kafka (?:Serverless)?Cluster',
    'keyspaces \\w+',
    'lambda LayerVersion',
    'memorydb Cluster',
    'mq Broker',
    'mwaa Environment',
    'opensearchserverless Collection',
    'prometheusservice Workspace',
    'quicksight DataSet',
    'rds GlobalCluster',
    'route53 HostedZone',
    's3(?:tables|vectors) \\w+',
    'sagemaker (?:Domain|FeatureGroup|NotebookInstance|Space|UserProfile)',
    'sns PlatformApplication',
    'ssm Parameter',
  ].join('|')})$`,
);

let database;
let types;

/** The resource type for a kind, or undefined if CloudFormation has none. */
export function findResourceType(service, kind) {
  database ??= require('@aws-cdk/aws-service-spec').loadAwsServiceSpecSync();
  types ??= new Map(database.all('resource').map((type) => [type.cloudFormationType.toLowerCase(), type]));
  return types.get(`AWS::${SERVICES[service] ?? service}::${KINDS[`${service} ${kind}`] ?? kind}`.toLowerCase());
}

export function holdsData(service, kind) {
  return findResourceType(service, kind)?.isStateful === true || ALSO_HOLD_DATA.test(`${service} ${kind}`);
}

/** Whether the resource's ARN ends in its own name. */
export function hasNameInArn(service, kind) {
  const last = /\$\{(\w+)\}$/.exec(findResourceType(service, kind)?.arnTemplate ?? '')?.[1] ?? '';
  return new RegExp(`^${kind}Name(?:WithPath)?$`, 'i').test(last);
}

/**
 * The first property of a resource type, or of a property's own type, that has one of the names. Gives whether a
 * change `replaces` the resource (`yes`, `maybe` or `no`), and its own `properties`.
 */
export function findProperty(holder, names) {
  const name = names.map((wanted) => findName(Object.keys(holder?.properties ?? {}), wanted)).find(Boolean);
  if (!name) return undefined;
  const { causesReplacement = 'no', type } = holder.properties[name];
  const properties = type.type === 'ref' ? database.get('typeDefinition', type.reference.$ref).properties : {};
  // A structure can be marked as a whole, or only in some of its members.
  const inPart = Object.values(properties).some((member) => (member.causesReplacement ?? 'no') !== 'no');
  return { replaces: causesReplacement === 'no' && inPart ? 'maybe' : causesReplacement, properties };
}
