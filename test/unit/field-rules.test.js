import { readdirSync } from 'node:fs';
import test from 'ava';
import { RE2JS } from 're2js';
import { DATA } from '../../scripts/pack-data.js';
import { predictRefusals } from '../../src/checks/resources/aws-rule-broken.ts';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { listFieldRules } from '../../src/domain/ack/values/field-rules.ts';
import { schemaAt, schemaOf } from '../../src/domain/crd/crd.ts';
import { parseFieldPath } from '../../src/domain/crd/field-path.ts';
import { placeholderCrd } from '../../src/domain/crd/placeholder.ts';
import { edited } from '../lab/stacks/format.js';
import { STACKS } from '../lab/stacks/index.js';
import { KINDS, manifest } from '../live/support/manifests.js';
import { isExpression } from '../../src/domain/repository/manifests.ts';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { resource } from '../support/builders.js';
import { diagnoseObjects } from '../support/engine.js';

function objectOf(type, spec, more) {
  const [service, kind] = type.split(' ');
  return resource('a', spec, { service, kind, ...more });
}

const predict = (object, more) =>
  predictRefusals({ object, crd: placeholderCrd(object), ...more })
    .map(({ rule, path }) => `${rule} ${path}`)
    .join('; ');

const REF = { from: { name: 'other' } };
const ID = { attributeName: 'id', attributeType: 'S' };
const KEY = { attributeName: 'id', keyType: 'HASH' };
const TABLE = { billingMode: 'PAY_PER_REQUEST', keySchema: [KEY], attributeDefinitions: [ID] };
const windows = (preferredBackupWindow, preferredMaintenanceWindow) => ({
  preferredBackupWindow,
  preferredMaintenanceWindow,
});
const behaving = (more) => ({
  distributionConfig: {
    comment: 'shop',
    origins: '${origins}',
    defaultCacheBehavior: { targetOriginID: 'a', viewerProtocolPolicy: 'allow-all', ...more },
  },
});
const ingress = (rule) => ({ ingressRules: [{ ipProtocol: 'tcp', fromPort: 0, toPort: 443, ...rule }] });

/** @type {[type: string, spec: object, expected: string][]} */
// prettier-ignore
const CASES = [
  ['rds DBInstance', { monitoringInterval: 60 }, 'missing spec.monitoringRoleARN'],
  ['rds DBInstance', { monitoringInterval: 0 }, ''],
  ['rds DBInstance', { monitoringInterval: 60, monitoringRoleRef: REF }, ''],
  ['rds DBInstance', { monitoringInterval: 60, monitoringRoleARN: '' }, ''],
  ['rds DBInstance', { monitoringInterval: 60, monitoringRoleArn: 'misspelt' }, ''],
  ['rds DBInstance', { monitoringInterval: '${interval}' }, ''],
  ['rds DBInstance', { engine: 'postgres', kmsKeyRef: REF }, 'unmet spec.storageEncrypted'],
  ['rds DBInstance', { engine: 'postgres', kmsKeyRef: REF, sourceDBInstanceIdentifier: '${source}' }, ''],
  ['rds DBInstance', { engine: 'postgresql', dbInstanceIdentifier: 'my_db' }, 'unmet spec.engine; unmet spec.dbInstanceIdentifier'],
  ['rds DBInstance', { engine: 'mysgl' }, 'enum spec.engine'],
  ['rds DBInstance', { engine: 'neweng', engineVersion: '99.1', dbInstanceClass: 'db.z9.large' }, ''],
  ['rds DBInstance', { engine: 'aurora-mysql' }, 'decided-by spec.dbClusterIdentifier'],
  ['rds DBCluster', windows('03:00-04:00', 'sunday'), 'unmet spec.preferredMaintenanceWindow'],
  ['rds DBCluster', windows('03:00-03:15', 'sun:05:00-sun:06:00'), 'unmet spec.preferredBackupWindow'],
  ['rds DBCluster', windows('00:30-01:00', 'sun:23:00-mon:01:30'), 'unmet spec.preferredBackupWindow'],
  ['rds DBCluster', windows('23:30-01:00', 'Mon:01:00-Mon:02:00'), ''],
  ['ec2 SecurityGroup', ingress({ ipRanges: [{ cidrIP: 'vpc-1' }] }), 'unmet spec.ingressRules[0].ipRanges[0].cidrIP'],
  ['ec2 SecurityGroup', ingress({ ipRanges: [{ cidrIP: '<OFFICE>' }, { cidrIP: 'VPC_CIDR' }] }), ''],
  ['ec2 SecurityGroup', ingress({ fromPort: 8080 }), 'unmet spec.ingressRules[0].fromPort'],
  ['ec2 SecurityGroup', ingress({ ipProtocol: 'icmp', fromPort: 8, toPort: -1 }), ''],
  ['ec2 RouteTable', { routes: [{ destinationCIDRBlock: '0.0.0.0/0', gatewayRef: REF, natGatewayRef: REF }] }, 'combination spec.routes[0].natGatewayRef'],
  ['eks AccessEntry', { kubernetesGroups: ['viewers', 'system:masters'] }, 'unmet spec.kubernetesGroups[1]'],
  ['eks Nodegroup', { scalingConfig: { minSize: 3, maxSize: 1 } }, 'unmet spec.scalingConfig.minSize'],
  ['eks Nodegroup', { scalingConfig: { minSize: 3, maxSize: '${most}' } }, ''],
  ['eks Cluster', { computeConfig: { enabled: true }, storageConfig: '${storage}', kubernetesNetworkConfig: {} }, 'unmet spec.kubernetesNetworkConfig.elasticLoadBalancing.enabled'],
  ['dynamodb Table', { ...TABLE, attributeDefinitions: [{ ...ID, attributeName: 'other' }] }, 'unmet spec.keySchema[0].attributeName; unmet spec.attributeDefinitions[0].attributeName'],
  ['dynamodb Table', { ...TABLE, attributeDefinitions: [ID, { ...ID, attributeName: 'other' }], globalSecondaryIndexes: '${indexes}' }, ''],
  ['dynamodb Table', { ...TABLE, attributeDefinitions: [ID, ID] }, 'unmet spec.attributeDefinitions[1].attributeName'],
  ['dynamodb Table', { ...TABLE, keySchema: [{ attributeName: 'id' }] }, 'missing spec.keySchema[0].keyType'],
  ['dynamodb Table', { ...TABLE, keySchema: ['${key}'], tags: [{ key: 'bare' }] }, ''],
  ['ecs Service', { networkConfiguration: { awsVPCConfiguration: { subnetRefs: [REF] } } }, ''],
  ['cloudfront Distribution', behaving({}), 'missing spec.distributionConfig.defaultCacheBehavior.cachePolicyID'],
  ['cloudfront Distribution', behaving({ cachePolicyID: 'a' }), ''],
  ['sqs Queue', { queueName: 'q', visibilityTimeout: '99999' }, 'max spec.visibilityTimeout'],
  ['sqs Queue', { queueName: 'q', maximumMessageSize: '1.048576e+06' }, 'unmet spec.maximumMessageSize'],
  ['sqs Queue', { queueName: 'q', visibilityTimeout: '5m' }, 'unmet spec.visibilityTimeout'],
  ['sqs Queue', { queueName: 'q', visibilityTimeout: '<SECONDS>', delaySeconds: '0', maximumMessageSize: '${size}' }, ''],
  ['iam Role', { policies: ['arn:aws:iam::4.44455556666e+11:policy/read'] }, 'unmet spec.policies[0]'],
  ['sqs Queue', { queueName: 'q', redrivePolicy: '{"deadLetterTargetArn":"arn:aws:sqs:us-west-2:4.44455556666e+11:dead"}' }, 'unmet spec.redrivePolicy'],
  ['iam Role', { description: 'up to 1e+06 calls', policies: ['arn:aws:iam::444455556666:policy/read'] }, ''],
  ['eventbridge Rule', { scheduleExpression: 'cron(30 6 * * 1)' }, 'unmet spec.scheduleExpression'],
  ['eventbridge Rule', { scheduleExpression: 'cron(30 6 * * MON *)' }, 'unmet spec.scheduleExpression'],
  ['eventbridge Rule', { scheduleExpression: 'cron(30 6 ? * MON-FRI *)' }, ''],
  ['eventbridge Rule', { scheduleExpression: 'rate(1 hour)' }, ''],
  ['sqs Queue', { queueName: 'q.fifo' }, 'decided-by spec.fifoQueue'],
  ['sqs Queue', { queueName: '${name}', fifoQueue: 'true' }, ''],
  ['lambda Function', { environment: { variables: { AWS_REGION: 'a', REGION: 'a' } } }, 'unmet spec.environment.variables.AWS_REGION'],
  ['elasticache CacheCluster', { engine: 'Memcached' }, ''],
];

for (const [type, spec, expected] of CASES)
  test(`${type} ${JSON.stringify(spec)}: ${expected || 'no fault'}`, (t) => {
    t.is(predict(objectOf(type, spec)), expected);
  });

const MONITORED = { dbInstanceIdentifier: 'books', monitoringInterval: 60 };
const RDS = { service: 'rds', kind: 'DBInstance' };
const broken = async (object) =>
  (await diagnoseObjects([object])).entries.filter(({ code }) => code === 'aws-rule-broken');

test('warns of a new object, but not of a patch, or of one that is adopted, read-only or accepted', async (t) => {
  const [{ severity, summary }] = await broken(resource('a', MONITORED, RDS));
  t.is(severity, 'warning');
  t.regex(summary, /^With spec.monitoringInterval \(60\), AWS asks for spec.monitoringRoleARN/);
  t.is(predict(resource('a', MONITORED, RDS), { mayBePatch: true }), '');
  for (const annotations of [{ 'services.k8s.aws/adoption-policy': 'adopt' }, { 'services.k8s.aws/read-only': 'true' }])
    t.deepEqual(await broken(resource('a', MONITORED, { ...RDS, annotations })), []);
  t.deepEqual(await broken(managed('a', MONITORED, synced, RDS)), []);
});

test('warns of an object that is created if there is nothing to adopt', async (t) => {
  for (const policy of ['adopt-or-create', '${schema.spec.policy}']) {
    const annotations = { 'services.k8s.aws/adoption-policy': policy };
    t.is((await broken(resource('a', windows('03:00-03:10'), { ...RDS, annotations }))).length, 1);
  }
});

test('the spec of an object that may be adopted need not be whole', async (t) => {
  const spec = { ...TABLE, keySchema: [{ attributeName: 'id' }] };
  const table = (annotations) => resource('a', spec, { service: 'dynamodb', kind: 'Table', annotations });
  t.is((await broken(table({}))).length, 1);
  t.deepEqual(await broken(table({ 'services.k8s.aws/adoption-policy': 'adopt-or-create' })), []);
});

test('a rule gives the fix for the field that an error names, and adds nothing about another', async (t) => {
  const error = terminal('InvalidParameterValue: Invalid DB Instance class: t4g.small');
  const found = await broken(managed('a', { ...MONITORED, dbInstanceClass: 't4g.small' }, error, RDS));
  t.deepEqual(
    found.map(({ fix }) => fix[0].text),
    ['Write spec.dbInstanceClass as RDS does, such as db.t4g.small.'],
  );
});

test('a fix neither widens a lifecycle rule, nor makes a node an administrator', async (t) => {
  const fixes = async (type, spec) => (await broken(objectOf(type, spec))).map(({ fix }) => fix[0].text).join('\n');
  const rule = { expiration: { days: 1 }, filter: { prefix: 'logs/', tag: { key: 'keep', value: 'no' } } };
  t.regex(await fixes('s3 Bucket', { lifecycle: { rules: [rule] } }), /^Put all the conditions under filter.and/);
  t.regex(await fixes('eks AccessEntry', { kubernetesGroups: ['system:nodes'] }), /^[^\n]*EC2_LINUX.$/);
  t.regex(await fixes('eks AccessEntry', { kubernetesGroups: ['system:masters'] }), /^[^\n]*ClusterAdminPolicy[^\n]*$/);
});

test('no rule fires on a healthy stack', (t) => {
  const parts = Object.values(STACKS).flatMap((stack) => stack('shop'));
  const objects = [
    ...parts.flatMap(({ object, createOnly = [] }) => [object, ...createOnly.map((edit) => edited(object, edit))]),
    ...Object.keys(KINDS).map((kind) => manifest(kind, 'shop', 'a')),
  ].filter(({ spec }) => spec);
  t.true(objects.length > 50);
  t.deepEqual(
    objects.flatMap((object) => (predict(object) ? `${object.kind} ${object.metadata.name}: ${predict(object)}` : [])),
    [],
  );
});

test('every rule names fields that its kind has, a known format, and patterns that compile (exhaustive)', (t) => {
  const files = readdirSync(`${DATA}/rules`, { recursive: true });
  const services = new Set(files.flatMap((file) => /^(?:cfn-lint.)?(\w+)\.(?:yaml|tsv)$/.exec(file)?.[1] ?? []));
  for (const service of services)
    for (const crd of rebuildReleaseCrds(service, newestRelease(service).version))
      for (const rule of listFieldRules(service, crd.spec.names.kind)) {
        const { each = '', when = {}, field, requires, forbids, atMostOne, atMost, apartFrom, among } = rule;
        const names = [Object.keys(when), field, requires, forbids, atMostOne, atMost, apartFrom, among];
        for (const scope of [each].flat())
          for (const name of names.flat().filter(Boolean))
            t.truthy(schemaAt(schemaOf(crd), parseFieldPath(`spec.${scope}.${name}`)), `${crd.metadata.name} ${name}`);
        if (rule.format) t.truthy(rule.pattern, rule.format);
        if (rule.not || among) t.truthy(rule.demand, JSON.stringify(rule));
        for (const pattern of [rule.pattern, rule.not, ...Object.values(when)])
          if (typeof pattern === 'string') t.notThrows(() => RE2JS.compile(pattern));
      }
});

test('a variable is an unknown value even if a digit follows its first letter', (t) => {
  t.deepEqual(['$K8S_VERSION', '$S3_BUCKET_ARN', '$BUCKET', '$5', '1.33'].map(isExpression), [
    true,
    true,
    true,
    false,
    false,
  ]);
});
