# The kind that a `...Ref` field points to, as service/Kind, for a release that is not in the atlas. A field's name is
# written in lower case, without its `Ref`, `Refs` or `IdentifierRef`.

# By how the name ends. The longest match wins, among these and the service's own kinds.
byEnding:
  role: iam/Role
  permissionsboundary: iam/Policy
  kmskey: kms/Key
  kmsmasterkey: kms/Key
  subnet: ec2/Subnet
  securitygroup: ec2/SecurityGroup
  vpc: ec2/VPC
  s3bucket: s3/Bucket
  notificationtopic: sns/Topic
  targetgroup: elbv2/TargetGroup
  loadbalancer: elbv2/LoadBalancer
  loggroup: cloudwatchlogs/LogGroup
  acmcertificate: acm/Certificate
  certificateauthority: acmpca/CertificateAuthority
  scramsecret: secretsmanager/Secret

# By service and whole name, for names that mean something in one service only. These come first.
byName:
  ec2.allocation: ec2/ElasticIPAddress
  ec2.gateway: ec2/InternetGateway
  ec2.group: ec2/SecurityGroup
  eks.key: kms/Key
  sns.policy: iam/Policy
  sqs.policy: iam/Policy
  apigatewayv2.domain: apigatewayv2/DomainName
  apigatewayv2.connection: apigatewayv2/VPCLink
  apigatewayv2.target: apigatewayv2/Integration
