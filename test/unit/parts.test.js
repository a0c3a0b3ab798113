// Each kind that goes with a parent, or holds up its deletion, must be linked to it however its spec names the parent.
import test from 'ava';
import { readDataYaml } from '#data';
import { findKindKnowledge } from '../../src/domain/ack/atlas/kind-knowledge.ts';
import { predictDeletion } from '../../src/domain/ack/lifecycle/deletion.ts';
import { ObjectGraph } from '../../src/domain/ack/references/object-graph.ts';
import { ReferrerIndex } from '../../src/domain/ack/references/referrers.ts';
import { crd } from '../support/builders.js';

const ARN = 'arn:aws:service:us-west-2:111122223333';
const rules = Object.entries(readDataYaml('aws-names.yaml'));

function resource(type, name, spec = {}, { arn, region = 'us-west-2', ...status } = {}) {
  const [service, kind] = type.split(' ');
  const object = {
    apiVersion: `${service}.services.k8s.aws/v1alpha1`,
    kind,
    metadata: { name, namespace: 'shop' },
    spec,
    status: { ...status, ackResourceMetadata: { arn, region, ownerAccountID: '111122223333' } },
  };
  return { object, crd: crd({ service, kind }) };
}

const isLinked = (child, parent, ...others) =>
  new ReferrerIndex([child, parent, ...others], []).referrersOf(parent).some(({ resource }) => resource === child);

const nest = ([key, ...rest], value) =>
  key === undefined ? value : typeof key === 'string' ? { [key]: nest(rest, value) } : [nest(rest, value)];

/** A parent that has a value where a reference reads it, and that value. */
function parentFor(type, reads) {
  const [part, goName] = reads.split('.');
  if (goName === 'ACKResourceMetadata') return [resource(type, 'parent', {}, { arn: `${ARN}:a/b` }), `${ARN}:a/b`];
  const field = goName.replace(/^(?:API|DB|ID|VPC|[A-Z])/, (start) => start.toLowerCase());
  const value = type.startsWith('ec2 ') ? 'any-0123456789abcdef0' : 'a1b2c3';
  const fields = { [field]: value };
  return [part === 'Spec' ? resource(type, 'parent', fields) : resource(type, 'parent', {}, fields), value];
}

const pairs = rules
  .flatMap(([type, { partOf = [], heldBy = [] }]) => [
    ...partOf.map((parent) => [type, parent]),
    ...heldBy.map((child) => [child, type]),
  ])
  .filter((pair) => pair.every((type) => type.includes(' ')));

/** A certificate's signing request is copied from its authority, and does not name it. */
const referencesTo = (child, parent) =>
  (findKindKnowledge(resource(child).crd, [])?.references ?? []).filter(
    ({ target }) => `${target?.service} ${target?.kind}` === parent && !target.reads.endsWith('SigningRequest'),
  );

test('a child is linked to its parent by a reference, and by the plain field that the reference fills in', (t) => {
  for (const [child, type] of pairs) {
    for (const { path, target } of referencesTo(child, type)) {
      const [parent, value] = parentFor(type, target.reads);
      const childWith = ({ segments }, leaf) => resource(child, 'child', nest(segments.slice(1), leaf));
      t.true(isLinked(childWith(path, { from: { name: 'parent' } }), parent), `${child} ${path}`);
      t.true(isLinked(childWith(target.twin, value), parent), `${child} ${target.twin}`);
      t.false(isLinked(childWith(target.twin, 'other'), parent), `${child} ${target.twin}`);
    }
  }
});

const method = { restAPIID: 'a1', resourceID: 'r1', httpMethod: 'GET' };
const scaled = { resourceID: 'table/web', scalableDimension: 'dynamodb:table:ReadCapacityUnits' };
const id = (prefix) => `${prefix}-0123456789abcdef0`;
const named = { name: 'web' };
const target = (resourceID, ...parent) => ['applicationautoscaling ScalableTarget', { resourceID }, ...parent];
const flowLog = (kind, field, value) => ['ec2 FlowLog', { resourceID: value }, `ec2 ${kind}`, {}, { [field]: value }];
const same = (child, parent, fields) => [child, fields, parent, fields];
const byId = (child, parent, fields) => [child, fields, parent, {}, fields];

/** The child's kind and spec, then the parent's kind, spec and status. */
const PLAIN = [
  same('apigateway APIIntegrationResponse', 'apigateway Integration', method),
  same('apigateway APIIntegrationResponse', 'apigateway Method', method),
  same('apigateway APIMethodResponse', 'apigateway Method', method),
  same('apigateway Integration', 'apigateway Method', method),
  byId('apigatewayv2 IntegrationResponse', 'apigatewayv2 API', { apiID: 'a1' }),
  byId('apigatewayv2 IntegrationResponse', 'apigatewayv2 Integration', { integrationID: 'i1' }),
  byId('apigatewayv2 Model', 'apigatewayv2 API', { apiID: 'a1' }),
  byId('apigatewayv2 RouteResponse', 'apigatewayv2 API', { apiID: 'a1' }),
  byId('apigatewayv2 RouteResponse', 'apigatewayv2 Route', { routeID: 'r1' }),
  same('applicationautoscaling ScalingPolicy', 'applicationautoscaling ScalableTarget', scaled),
  target('table/web/index/by-date', 'dynamodb Table', { tableName: 'web' }),
  target('service/main/web', 'ecs Service', { name: 'web', cluster: `${ARN}:cluster/main` }),
  target('replication-group/web', 'elasticache ReplicationGroup', { replicationGroupID: 'web' }),
  target('keyspace/main/table/web', 'keyspaces Table', { keyspaceName: 'main', tableName: 'web' }),
  target('function:web:live', 'lambda Alias', { functionName: 'web', name: 'live' }),
  target('function:web:live', 'lambda Function', named),
  target('cluster:web', 'rds DBCluster', { dbClusterIdentifier: 'web' }),
  target('endpoint/web/variant/a', 'sagemaker Endpoint', { endpointName: 'web' }),
  target('inference-component/web', 'sagemaker InferenceComponent', { inferenceComponentName: 'web' }),
  ['athena PreparedStatement', { workGroup: 'web' }, 'athena WorkGroup', named],
  byId('bedrockagentcorecontrol AgentRuntimeEndpoint', 'bedrockagentcorecontrol AgentRuntime', {
    agentRuntimeID: 'a1',
  }),
  same('documentdb DBInstance', 'documentdb DBCluster', { dbClusterIdentifier: 'web' }),
  ['dynamodb GlobalTable', { globalTableName: 'web' }, 'dynamodb Table', { tableName: 'web' }],
  flowLog('Subnet', 'subnetID', id('subnet')),
  flowLog('TransitGateway', 'transitGatewayID', id('tgw')),
  flowLog('TransitGatewayVPCAttachment', 'id', id('tgw-attach')),
  flowLog('VPC', 'vpcID', id('vpc')),
  ['ec2 NATGateway', { vpcID: id('vpc') }, 'ec2 VPC', {}, { vpcID: id('vpc') }],
  ['ecs Service', { cluster: `${ARN}:cluster/web` }, 'ecs Cluster', named, { arn: `${ARN}:cluster/web` }],
  ['kafka VPCConnection', { targetClusterARN: `${ARN}:c/1` }, 'kafka ServerlessCluster', {}, { arn: `${ARN}:c/1` }],
  same('keyspaces Table', 'keyspaces Keyspace', { keyspaceName: 'web' }),
  ['kms Grant', { keyID: `${ARN}:key/1` }, 'kms Key', {}, { arn: `${ARN}:key/1` }],
  ['lambda Alias', { functionName: '111122223333:function:web' }, 'lambda Function', named],
  ['lambda EventSourceMapping', { functionName: `${ARN}:function:web:live` }, 'lambda Function', named],
  [
    'lambda FunctionURLConfig',
    { functionName: 'f', qualifier: 'web' },
    'lambda Alias',
    { ...named, functionName: 'f' },
  ],
  same('rds DBInstance', 'rds DBCluster', { dbClusterIdentifier: 'web' }),
  ['s3control AccessPoint', { bucket: 'web' }, 's3 Bucket', named],
  byId('sagemaker App', 'sagemaker Domain', { domainID: 'd-a1' }),
  same('sagemaker App', 'sagemaker Space', { spaceName: 'web' }),
  same('sagemaker App', 'sagemaker UserProfile', { userProfileName: 'web' }),
  same('sagemaker InferenceComponent', 'sagemaker Endpoint', { endpointName: 'web' }),
  same('sagemaker ModelPackage', 'sagemaker ModelPackageGroup', { modelPackageGroupName: 'web' }),
  same('sagemaker PipelineExecution', 'sagemaker Pipeline', { pipelineName: 'web' }),
  byId('sagemaker Space', 'sagemaker Domain', { domainID: 'd-a1' }),
  byId('sagemaker UserProfile', 'sagemaker Domain', { domainID: 'd-a1' }),
  [
    'sfn StateMachineAlias',
    { routingConfiguration: [{ stateMachineVersionARN: `${ARN}:stateMachine:web:3` }] },
    'sfn StateMachine',
    named,
  ],
  [
    'sns PlatformEndpoint',
    { platformApplicationARN: `${ARN}:app` },
    'sns PlatformApplication',
    {},
    { arn: `${ARN}:app` },
  ],
];

test('a child is linked by a field that has no reference, or that spells the name another way', (t) => {
  for (const [kind, spec, parent, parentSpec, status] of PLAIN) {
    const child = resource(kind, 'child', spec);
    const other = Object.fromEntries(Object.entries(parentSpec).map(([field, value]) => [field, `${value}2`]));
    t.true(isLinked(child, resource(parent, 'parent', parentSpec, status)), `${kind}, ${parent}`);
    t.false(isLinked(child, resource(parent, 'parent', other)), `${kind}, another ${parent}`);
  }
});

test('each parent in partOf is covered above', (t) => {
  const isCovered = (child, parent) =>
    referencesTo(child, parent).length > 0 || PLAIN.some((row) => row[0] === child && row[2] === parent);
  t.deepEqual(
    rules.flatMap(([child, { partOf = [] }]) =>
      partOf.flatMap((parent) => (isCovered(child, parent) ? [] : `${child}, ${parent}`)),
    ),
    [],
  );
});

test('fields that name a parent together must all agree, in one region, whichever side uses a reference', (t) => {
  const api = resource('apigateway RestAPI', 'api', {}, { id: 'a1' });
  const spec = { ...method, restAPIID: undefined, restAPIRef: { from: { name: 'api' } } };
  const child = resource('apigateway Integration', 'child', spec);
  t.true(isLinked(child, resource('apigateway Method', 'get', method), api));
  t.true(isLinked(child, resource('apigateway Method', 'get', spec)));
  t.false(isLinked(child, resource('apigateway Method', 'put', { ...method, httpMethod: 'PUT' }), api));
  t.false(isLinked(child, resource('apigateway Method', 'get', method, { region: 'eu-west-1' }), api));
});

test("a VPC's retained default group, route table and ACL are not called kept, though others of their kinds are", (t) => {
  const vpcID = 'vpc-0123456789abcdef0';
  const vpc = resource('ec2 VPC', 'main', {}, { vpcID });
  const outcome = (type, spec, status) => {
    const child = resource(type, 'child', { vpcID, ...spec }, { id: 'any-0123456789abcdef0', ...status });
    const fates = new Map([
      [vpc, { onDelete: 'deleted', decidedBy: 'controller' }],
      [child, { onDelete: 'kept', decidedBy: 'annotation' }],
    ]);
    return predictDeletion(fates, new ObjectGraph([vpc, child], [])).deletions.get(child).onDelete;
  };
  for (const [isDefault, expected] of [
    [true, 'unknown'],
    [false, 'kept'],
  ]) {
    t.is(outcome('ec2 SecurityGroup', { name: isDefault ? 'default' : 'web' }), expected);
    t.is(outcome('ec2 RouteTable', {}, { associations: [{ main: false }, { main: isDefault }] }), expected);
    t.is(outcome('ec2 NetworkACL', {}, { isDefault }), expected);
  }
});

const adopted = ({ object, ...rest }) => ({
  ...rest,
  object: { ...object, metadata: { ...object.metadata, annotations: { 'services.k8s.aws/adopted': 'true' } } },
});
const IN_AWS = { arn: `${ARN}:any` };

function retainedChild(parent, child) {
  const outcomes = new Map([
    [parent, { onDelete: 'deleted', decidedBy: 'controller' }],
    [child, { onDelete: 'kept', decidedBy: 'annotation' }],
  ]);
  return predictDeletion(outcomes, new ObjectGraph([parent, child], [])).deletions.get(child).onDelete;
}

test('an adopted snapshot is kept only if it is known to be manual, or of another database', (t) => {
  for (const [kind, field, mark, parentKind, parentField = field] of [
    ['rds DBSnapshot', 'dbInstanceIdentifier', 'snapshotType', 'rds DBInstance'],
    ['rds DBClusterSnapshot', 'dbClusterIdentifier', 'snapshotType', 'rds DBCluster'],
    ['elasticache Snapshot', 'cacheClusterID', 'snapshotSource', 'elasticache CacheCluster'],
    ['elasticache Snapshot', 'replicationGroupID', 'snapshotSource', 'elasticache ReplicationGroup'],
    ['elasticache ServerlessCacheSnapshot', 'serverlessCacheName', 'snapshotType', 'elasticache ServerlessCache'],
    ['memorydb Snapshot', 'clusterName', 'source', 'memorydb Cluster', 'name'],
  ]) {
    const parent = resource(parentKind, 'parent', { [parentField]: 'web' });
    const snapshot = (source, type) => resource(kind, 'child', { [field]: source }, { ...IN_AWS, [mark]: type });
    t.is(retainedChild(parent, adopted(snapshot('web', 'automated'))), 'unknown', kind);
    t.is(retainedChild(parent, adopted(snapshot(undefined, 'automated'))), 'unknown', kind);
    t.is(retainedChild(parent, adopted(snapshot('web'))), 'unknown', kind);
    t.is(retainedChild(parent, adopted(snapshot('web', 'manual'))), 'kept', kind);
    t.is(retainedChild(parent, adopted(snapshot('other', 'automated'))), 'kept', kind);
    t.is(retainedChild(parent, snapshot('web')), 'kept', kind);
  }
});

test("a zone's own records are not called kept", (t) => {
  const zone = resource('route53 HostedZone', 'zone', {}, { id: 'Z1' });
  const record = (recordType) => resource('route53 RecordSet', 'child', { hostedZoneID: 'Z1', recordType }, IN_AWS);
  t.deepEqual(
    ['SOA', 'NS', 'A'].map((type) => retainedChild(zone, adopted(record(type)))),
    ['unknown', 'unknown', 'kept'],
  );
});

test('a field that the parent leaves out, or that cannot be resolved, does not show that the parent is another', (t) => {
  const child = resource(
    'applicationautoscaling ScalableTarget',
    'child',
    { resourceID: 'service/default/web' },
    IN_AWS,
  );
  const outcome = (spec) => retainedChild(resource('ecs Service', 'parent', spec), child);
  t.is(outcome({ name: 'web' }), 'unknown');
  t.is(outcome({ name: 'web', clusterRef: { from: { name: 'unread' } } }), 'unknown');
  t.is(outcome({ name: 'web', cluster: 'other' }), 'kept');
  t.is(outcome({ name: 'other' }), 'kept');
});

test('an adopted part that names no parent may belong to any in its region', (t) => {
  const listener = resource('elbv2 Listener', 'parent', {}, { arn: `${ARN}:listener/a` });
  const rule = (spec, region) => adopted(resource('elbv2 Rule', 'child', spec, { ...IN_AWS, region }));
  t.is(retainedChild(listener, rule({})), 'unknown');
  t.is(retainedChild(listener, rule({}, 'eu-west-1')), 'kept');
  t.is(retainedChild(listener, rule({ listenerARN: `${ARN}:listener/b` })), 'kept');
});
