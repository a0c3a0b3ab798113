import test from 'ava';
import { maskReport } from '../../src/output/mask/report.ts';
import { toJson } from '../../src/lib/json.ts';
import { denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { resource } from '../support/builders.js';
import { diagnoseObjects } from '../support/engine.js';

const v1 = (error) => `${error}\n\tstatus code: 400, request id: 1a2b`;
const v2 = (operation, error) =>
  `operation error Some Service: ${operation}, https response error StatusCode: 400, RequestID: 1a2b, api error ${error}`;
const invalid = (value, at, constraint) =>
  `ValidationException: 1 validation error detected: Value ${value}at '${at}' failed to satisfy constraint: Member must ${constraint}`;
const sdk = (fault) => `InvalidParameter: 1 validation error(s) found.\n- ${fault}.\n`;

function objectOf(type, spec, conditions, more) {
  const [service, kind] = type.split(' ');
  return managed('a', spec, conditions, { service, kind, ...more });
}

async function broken(...objects) {
  const { entries } = await diagnoseObjects(objects);
  return entries.filter(({ code }) => code === 'aws-rule-broken');
}

const brief = ({ details: { rule, path, others = [] } }) =>
  [rule, path, ...others.map((other) => other.path)].join(' ');

const MEMBER = { dbInstanceIdentifier: 'books-1', engine: 'aurora-mysql', dbClusterIdentifier: 'books' };
const DATABASE = {
  dbInstanceIdentifier: 'books',
  engine: 'postgres',
  engineVersion: '15.2',
  dbInstanceClass: 'db.t2.micro',
};

/** @type {[type: string, spec: object, error: string, expected: string | RegExp, more?: object][]} */
// prettier-ignore
const TRACES = [
  ['dynamodb Table', { keySchema: [{ keyType: 'HASH' }, { keyType: 'SORT' }] }, v2('CreateTable', invalid("'SORT' ", 'keySchema.2.member.keyType', 'satisfy enum value set: [HASH, RANGE]')), 'enum spec.keySchema[1].keyType'],
  ['lambda Function', { name: 'f', memorySize: 64000 }, invalid("'64000' ", 'memorySize', 'have value less than or equal to 10240'), 'max spec.memorySize'],
  ['lambda Function', { name: 'my fn' }, invalid("'my fn' ", 'functionName', 'satisfy regular expression pattern: [a-z]+'), 'pattern spec.name'],
  ['lambda Function', { name: 'f' }, invalid("'0' ", 'timeout', 'have value greater than or equal to 1'), 'not-in-spec spec.timeout'],
  ['lambda Function', { runtime: 'nodejs4' }, 'cannot update: ParameterTooLong: Runtime nodejs4 is too long', 'refused spec.runtime'],
  ['iam Role', { name: 'r', description: 'long' }, invalid('', 'description', 'have length less than or equal to 3'), 'max spec.description'],
  ['ecr Repository', { name: 'repo', tags: [{ key: 'a', value: 'b' }, { key: 'c' }] }, invalid('null ', 'tags.2.member.value', 'not be null'), 'missing spec.tags[1].value'],
  ['ec2 Instance', { monitoring: {} }, sdk('missing required field, RunInstancesInput.Monitoring.Enabled'), 'missing spec.monitoring.enabled'],
  ['eks Addon', { name: 'coredns' }, sdk('missing required field, UpdateAddonInput.AddonName'), 'not-sent spec.name'],
  ['dynamodb Table', { globalSecondaryIndexes: [{ projection: { nonKeyAttributes: [] } }] }, sdk('minimum field size of 1, UpdateTableInput.GlobalSecondaryIndexUpdates[0].Create.Projection.NonKeyAttributes'), 'min spec.globalSecondaryIndexes[0].projection.nonKeyAttributes'],
  ['sqs Queue', { queueName: 'q', visibilityTimeout: '99999' }, v1('InvalidAttributeValue: Invalid value for the parameter VisibilityTimeout.'), 'refused spec.visibilityTimeout'],
  ['ec2 Subnet', { cidrBlock: '10.0.0.0/24' }, v1('MissingParameter: The request must contain the parameter vpcId'), 'missing spec.vpcID'],
  ['ec2 Subnet', { cidrBlock: '10.9.0.0/24', vpcID: 'vpc-1' }, v2('CreateSubnet', "InvalidSubnet.Range: The CIDR '10.9.0.0/24' is invalid."), 'refused spec.cidrBlock'],
  ['ec2 Instance', { imageID: 'ami-1', subnetID: 'subnet-9' }, v1("InvalidSubnetID.NotFound: The subnet ID 'subnet-9' does not exist"), 'unusable spec.subnetID'],
  ['rds DBInstance', { ...DATABASE, dbSubnetGroupName: 'private' }, v1('DBSubnetGroupNotFoundFault: DBSubnetGroup private not found.'), 'unusable spec.dbSubnetGroupName'],
  ['rds DBInstance', DATABASE, v1('InvalidParameterCombination: Cannot find version 15.2 for postgres'), 'refused spec.engineVersion'],
  ['eks Cluster', { name: 'main', version: '1.31' }, 'InvalidParameterException: Unsupported Kubernetes minor version update from 1.28 to 1.31', 'unchangeable spec.version'],
  ['rds DBInstance', DATABASE, v1('InvalidParameterCombination: RDS does not support creating a DB instance with the following combination: DBInstanceClass=db.t2.micro, Engine=postgres, EngineVersion=15.2.'), 'refused spec.dbInstanceClass spec.engine spec.engineVersion'],
  ['rds DBInstance', { ...DATABASE, allocatedStorage: 5 }, v1('InvalidParameterCombination: Invalid storage size for engine name postgres and storage type gp2: 5'), /spec\.allocatedStorage/],
  ['rds DBInstance', { ...DATABASE, masterUsername: 'admin' }, v1('InvalidParameterValue: MasterUsername admin cannot be used as it is a reserved word used by the engine'), /^\S+ spec\.masterUsername/],
  ['rds DBInstance', { ...MEMBER, deletionProtection: true }, v1('InvalidParameterCombination: Deletion Protection can only be applied on the Cluster level, not for individual DB instances.'), 'parent-setting spec.deletionProtection'],
  ['rds DBInstance', { ...MEMBER, preferredBackupWindow: '01:00-02:00' }, v1('InvalidParameterCombination: The requested DB Instance will be a member of a DB Cluster. Set backup window for the DB Cluster.'), 'parent-setting spec.preferredBackupWindow'],
  ['rds DBInstance', { engine: 'aurora-mysql' }, v1('InvalidParameterCombination: Invalid storage type: standard'), 'decided-by spec.dbClusterIdentifier'],
  ['rds DBInstance', DATABASE, v1('InvalidParameterValue: The parameter AllocatedStorage must be provided and must not be null.'), 'missing spec.allocatedStorage'],
  ['rds DBParameterGroup', { name: 'g', parameterOverrides: { max_conections: '5' } }, 'unknown parameter: max_conections', 'refused spec.parameterOverrides.max_conections'],
  ['lambda Function', { name: 'f', code: { imageURI: 'r/i:1' } }, 'InvalidParameterValueException: Runtime and Handler are mandatory parameters for functions created with deployment packages.', 'decided-by spec.packageType'],
  ['lambda Function', { name: 'f', packageType: 'Image', handler: 'main.run' }, "InvalidParameterValueException: Please don't provide Handler or Runtime or Layer when the intended function PackageType is Image.", 'refused spec.handler spec.packageType'],
  ['elasticache Snapshot', { replicationGroupID: 'g-1', cacheClusterID: 'c-1' }, 'InvalidParameterCombination: Cannot specify both ReplicationGroupId and CacheClusterId', 'combination spec.replicationGroupID spec.cacheClusterID'],
  ['eks Nodegroup', { name: 'n', releaseVersion: '1.30.0-1' }, 'InvalidParameterException: You cannot specify the field releaseVersion when using custom AMIs.', 'refused spec.releaseVersion'],
  ['s3 Bucket', { name: 'b', cors: { corsRules: [{}] } }, v2('PutBucketCors', 'MalformedXML: The XML you provided was not well-formed'), 'refused spec.cors'],
  ['s3 Bucket', { name: 'b', versioning: { status: 'enabled' } }, v1('MalformedXML: The XML you provided was not well-formed'), 'enum spec.versioning.status'],
  ['s3 Bucket', { name: 'b', grantRead: '', lifecycle: { rules: [{ prefix: '' }] } }, v1('InvalidArgument: Argument format not recognized'), 'empty spec.grantRead'],
  ['s3 Bucket', { name: 'My_Bucket' }, v1('InvalidBucketName: The specified bucket is not valid.'), 'refused spec.name'],
  ['sns Subscription', { protocol: 'sqs' }, v1('InvalidParameter: Invalid parameter: FilterPolicyScope: Invalid value []'), 'not-in-spec spec.filterPolicyScope'],
  ['dynamodb Table', { provisionedThroughput: { readCapacityUnits: 1 }, globalSecondaryIndexes: [{ indexName: 'by-day' }] }, 'ValidationException: One or more parameter values were invalid: ProvisionedThroughput must be specified for index: by-day', 'missing spec.globalSecondaryIndexes[0].provisionedThroughput'],
  ['depot Crate', { tags: [{ key: 'team', value: 'a' }, { key: 'Team', value: 'b' }] }, 'InvalidInput: Duplicate tag keys found.', 'repeated spec.tags[1]'],
  ['ec2 SecurityGroup', { ingressRules: [{ toPort: 443 }, { toPort: 80 }, { toPort: 443 }] }, v1('InvalidPermission.Duplicate: the specified rule already exists'), 'repeated spec.ingressRules[2]'],
  ['rds DBInstance', { ...DATABASE, allocatedStorage: 20, maxAllocatedStorage: 20 }, v1('InvalidParameterCombination: Max storage size must be greater than storage size'), 'refused spec.maxAllocatedStorage spec.allocatedStorage'],
  ['eks Nodegroup', { scalingConfig: { minSize: 3, maxSize: 5, desiredSize: 2 } }, "InvalidParameterException: Minimum capacity 3 can't be greater than desired size 2", 'refused spec.scalingConfig.minSize spec.scalingConfig.desiredSize'],
  ['rds DBInstance', { ...DATABASE, backupRetentionPeriod: 7, preferredBackupWindow: '01:00-02:00', preferredMaintenanceWindow: 'mon:01:00-mon:02:00' }, v1('InvalidParameterValue: The backup window and maintenance window must not overlap.'), 'refused spec.preferredBackupWindow spec.preferredMaintenanceWindow'],
  ['sqs Queue', { queueName: 'jobs.failed' }, v1('InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length'), 'refused spec.queueName'],
  ['eks Addon', { name: 'coredns', addonVersion: 'v1' }, 'InvalidParameterException: Addon version specified is not supported', 'refused spec.addonVersion'],
  ['rds DBCluster', DATABASE, v1('InvalidParameterValue: Invalid engine version.'), 'refused spec.engineVersion'],
  ['eks FargateProfile', { selectors: [{ labels: { a: 'b' } }] }, 'InvalidParameterException: It must have at least one selector with a namespace value.', 'missing spec.selectors[0].namespace'],
  ['ecs Service', { name: 'web', cluster: 'prod', taskDefinition: 'web:1' }, v2('CreateService', 'ClusterNotFoundException: Cluster not found.'), 'unusable spec.cluster'],
  ['elbv2 Listener', { loadBalancerARN: 'arn:aws:x', defaultActions: [{ targetGroupARN: 'arn:aws:y' }] }, v2('CreateListener', 'TargetGroupNotFound: One or more target groups not found'), 'unusable spec.defaultActions[0].targetGroupARN'],
  ['rds DBInstance', { dbInstanceIdentifier: 'books_' }, 'InvalidParameterValue: The parameter DBInstanceIdentifier is not a valid identifier.', 'refused spec.dbInstanceIdentifier', { aws: { arn: 'arn:aws:rds:eu-west-1:111122223333:db:books' } }],
  ['kinesis Stream', { name: 'n'.repeat(41), kind: 'x' }, v1('InvalidArgumentException: Letters only. 1 to 40 in length'), 'max spec.name'],
  ['depot Crate', { lidWidth: 90, depth: 90 }, 'ValidationException: The width must be between 1 and 60.', 'max spec.lidWidth'],
  ['depot Crate', { rimWidth: 2000 }, 'ValidationException: The width must be between 1 and 1,024.', 'max spec.rimWidth'],
  ['ecr Repository', { name: 'repo', imageTagMutability: 'MUTABLE', policy: '{}' }, v2('SetRepositoryPolicy', 'InvalidParameterException: No.'), 'refused spec.policy'],
  ['ec2 Instance', { imageID: 'ami-1', subnetRef: { from: { name: 'a' } } }, v1('InvalidParameterValue: Bad value for the parameter SubnetId'), 'refused spec.subnetRef'],
  ['ec2 Subnet', { vpcID: 'vpc-1' }, v1('MissingParameter: The request must contain the parameter vpcId'), 'not-sent spec.vpcID'],
];

for (const [type, spec, error, expected, more] of TRACES) {
  test(`traces a ${type}'s error to ${String(expected)}`, async (t) => {
    const found = (await broken(objectOf(type, spec, terminal(error), more))).map(brief).join('; ');
    if (typeof expected === 'string') t.is(found, expected);
    else t.regex(found, expected);
  });
}

/** @type {[type: string, spec: object, error: string][]} */
// prettier-ignore
const NOT_ABOUT_THE_SPEC = [
  ['rds DBInstance', DATABASE, 'InvalidDBInstanceState: Instance books with engine version 15.2 is not available.'],
  ['rds DBInstance', DATABASE, 'DBInstanceNotFound: DBInstance books not found.'],
  ['rds DBInstance', DATABASE, 'InsufficientDBInstanceCapacity: No db.t2.micro is left.'],
  ['rds DBInstance', DATABASE, 'InvalidParameterCombination: No modifications were requested'],
  ['eks Cluster', { resourcesVPCConfig: { endpointPrivateAccess: true } }, 'InvalidParameterException: Cluster is already at the desired configuration with endpointPrivateAccess: true'],
  ['rds DBInstance', { autoMinorVersionUpgrade: true }, 'InvalidParameterCombination: The AllowMajorVersionUpgrade flag must be present.'],
  ['ec2 RouteTable', { vpcID: 'vpc-1' }, 'InvalidParameterValue: cannot remove VPC endpoint route pl-1'],
  ['ec2 NetworkACL', { entries: [{ ruleNumber: 100 }] }, 'InvalidNetworkAclEntry.NotFound: no ingress entry with rule number 100'],
  ['s3 Bucket', { name: 'b', policy: '{}' }, 'NoSuchBucketPolicy: The bucket policy does not exist'],
  ['iam Role', { name: 'r', description: 'd' }, 'ValidationError: The request has the wrong type of value.'],
  ['depot Crate', { tags: [{ key: 'team', value: 'a' }] }, 'InvalidInput: Duplicate tag keys found.'],
  ['depot Crate', { command: ['-v', '-v'] }, 'InvalidInput: Duplicate labels found.'],
  ['depot Crate', { maxDepth: 9, depth: 5 }, 'ValidationException: Max depth must be greater than depth'],
  ['depot Crate', { loadingWindow: 'night' }, 'ValidationException: The loading window and cleaning window must not overlap.'],
  ['sqs Queue', { queueName: 'jobs_failed-1' }, 'InvalidParameterValue: Can only include alphanumeric characters, hyphens, or underscores.'],
  ['lambda Function', { name: 'f', kmsKeyARN: 'arn:aws:kms:eu-west-1:111122223333:key/1' }, 'NoSuchKey: The specified key does not exist.'],
  ['depot Crate', { lidColour: 'red' }, 'BadRequestException: The lid colour is not to our taste.'],
  ['eks AccessEntry', { type: 'FARGATE_LINUX' }, 'InvalidParameterException: This operation can only be performed on Access Entries with a type of "STANDARD".'],
  ['depot Crate', { name: 'n'.repeat(41), ownerName: 'o'.repeat(41) }, 'InvalidArgumentException: 1 to 40 in length'],
  ['depot Crate', { lidWidth: 500 }, 'ValidationException: The width must be between 1 and 1,024.'],
  ['depot Crate', { name: 'short' }, 'InvalidArgumentException: Label app-2024-01 must be at most 63 characters'],
  ['depot Crate', { name: 'short' }, 'InvalidArgumentException: Since 2024-10-11 a label has at most 63 characters'],
  ['sqs Queue', { queueName: 'q', policy: '{}' }, 'Post "https://sqs.example": dial tcp: invalid policy'],
];

for (const [type, spec, error] of NOT_ABOUT_THE_SPEC) {
  test(`blames no field for ${error}`, async (t) => {
    t.deepEqual(await broken(objectOf(type, spec, recoverable(error))), []);
  });
}

const BAD_CLASS = invalid("'COLD' ", 'tableClass', 'satisfy enum value set: [STANDARD, STANDARD_INFREQUENT_ACCESS]');

test('says that retrying cannot help, and makes the retries its symptom', async (t) => {
  const { entries } = await diagnoseObjects([
    objectOf('dynamodb Table', { tableClass: 'COLD' }, recoverable(BAD_CLASS)),
  ]);
  const [cause, symptom] = entries;
  t.like(cause.details, { retriedInVain: true, allowed: ['STANDARD', 'STANDARD_INFREQUENT_ACCESS'], value: 'COLD' });
  t.like(symptom, { code: 'resource-error', causedBy: [cause.id] });
});

test('does not call a retry vain where the named resource may yet appear', async (t) => {
  const error = recoverable("InvalidVpcID.NotFound: The vpc ID 'vpc-1' does not exist");
  const [{ details }] = await broken(objectOf('ec2 Subnet', { vpcID: 'vpc-1' }, error));
  t.like(details, { rule: 'unusable', retriedInVain: undefined });
});

test('does not blame a value other than the one that AWS refused', async (t) => {
  t.deepEqual(await broken(objectOf('dynamodb Table', { tableClass: 'STANDARD' }, recoverable(BAD_CLASS))), []);
});

test('does not ask for a field that a reference gives', async (t) => {
  const spec = { vpcRef: { from: { name: 'main' } } };
  const found = await broken(
    objectOf('ec2 Subnet', spec, terminal(sdk('missing required field, CreateSubnetInput.VpcId'))),
  );
  t.deepEqual(found.map(brief), ['not-sent spec.vpcRef']);
});

test("holds to AWS's model only the specs that AWS has yet to take", async (t) => {
  const spec = { billingMode: 'PayPerRequest' };
  const severities = async (object) => (await broken(object)).map(({ severity }) => severity);
  const denied = recoverable(denial('dynamodb:CreateTable', '*'));
  t.deepEqual(await severities(resource('a', spec, { service: 'dynamodb', kind: 'Table' })), ['warning']);
  t.deepEqual(await severities(objectOf('dynamodb Table', spec, denied)), ['info']);
  t.deepEqual(await severities(objectOf('dynamodb Table', spec, denied, { aws: { arn: 'arn:aws:x' } })), []);
  t.deepEqual(await severities(objectOf('dynamodb Table', spec, synced)), []);
});

test('masks a secret value that it names', async (t) => {
  for (const authToken of ['hunter2-Xq7', `hunter2-${'Xq7'.repeat(40)}`, 'hunter2-"Xq7']) {
    const error = terminal('InvalidParameterValue: Invalid AuthToken provided.');
    const report = await diagnoseObjects([objectOf('depot Crate', { authToken }, error)]);
    t.is(brief(report.entries[0]), 'refused spec.authToken');
    t.notRegex(toJson(maskReport(report)), /hunter2/);
  }
});

test('gives way to a sibling that the refused value names', async (t) => {
  const arn = 'arn:aws:iam::111122223333:role/control-plane';
  const error = terminal(`InvalidParameterException: Role with arn: ${arn}, could not be assumed`);
  const creationTimestamp = new Date().toISOString();
  const { entries } = await diagnoseObjects([
    objectOf('eks Cluster', { name: 'main', roleARN: arn }, error, { creationTimestamp }),
    objectOf('iam Role', { name: 'control-plane' }, synced, { aws: { arn }, creationTimestamp }),
  ]);
  const stories = entries.map(({ code }) => code).filter((code) => /sibling|aws-rule/.test(code));
  t.deepEqual(stories, ['sibling-needed']);
});
