// CloudFormation is not the API. This says which of its rules hold for the calls that ACK makes. Model-labelled.

/** cfn-lint's conditional schemas about a whole resource. The rest are advice, are stale, or are CloudFormation's own. */
export const EXTENSIONS = {
  'AWS::ElastiCache::CacheCluster': ['engine_version'],
  'AWS::ElasticLoadBalancingV2::Listener': ['certificate'],
  'AWS::ElasticLoadBalancingV2::TargetGroup': ['protocol_restrictions', 'targettype_restrictions'],
  'AWS::Lambda::EventSourceMapping': ['eventsourcearn_stream_inclusive', 'eventsourcearn_sqs_exclusive'],
  'AWS::Lambda::Function': ['packagetype_image_exclusions'],
  'AWS::RDS::DBCluster': ['serverless_exclusive', 'engine_version'],
  'AWS::RDS::DBInstance': ['engine_version'],
  'AWS::SNS::Subscription': ['subscription_endpoint_protocol'],
};

/** Each is matched against a rule's service, kind and JSON. */
const LEFT_OUT = [
  // A list of versions is out of date within weeks.
  /"field":"engineVersion"/,
  // The API takes -1, for no limit.
  /^dynamodb .*onDemandThroughput/,
  // The API takes a name too, or a wildcard for the account.
  /^ec2 LaunchTemplate .*securityGroups\[\]/,
  /^ecs TaskDefinition .*role-arn/,
  /^apigatewayv2 .*credentialsARN/,
  // The API takes upper case too, and for a parameter group, dots.
  /^(?:elasticache UserGroup|memorydb \w+|rds \w+ParameterGroup) .*"pattern"/,
  // s3.yaml says the same in words.
  /^s3 Bucket \{"field":"name","pattern"/,
  // The API's reference does not ask for it.
  /^dynamodb .*"requires":\["sseType"/,
  // The API has a default, or another field that serves.
  /^ec2 VPC .*ipv4IPAMPoolID/,
  /^ec2 .*"requires":\["virtualName"/,
  /^cloudwatch .*"requires":\["metrics"/,
  /^cloudfront .*"requires":\["acmCertificateARN"/,
  // For a replica or a restore the controller makes another call, which does not send these fields.
  /^rds DBInstance .*sourceDBInstanceIdentifier/,
  /^rds DBCluster .*"(?:masterUserPassword":true|engineMode":false)/,
];

export function holdsForAck(service, kind, rule) {
  return !LEFT_OUT.some((pattern) => pattern.test(`${service} ${kind} ${JSON.stringify(rule)}`));
}
