import test from 'ava';
import { findFieldLimit, holdsData, listCorrectedFields } from '../../src/domain/ack/atlas/edits.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { awsParameters } from '../../src/domain/ack/atlas/parameters.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { parseFieldPath } from '../../src/domain/crd/field-path.ts';
import { readDataYaml } from '../../src/io/data.ts';
import { recoverable, terminal } from '../support/ack-objects.js';
import { deployment } from '../support/builders.js';
import { createdLine, editedObject, minute, updateLines } from '../support/edits.js';
import { diagnoseObjects, replay } from '../support/engine.js';
import { healthyRecordings } from '../support/recordings.js';
import { revisionsOf } from '../transcripts/scenarios/edits.js';

const VERSIONS = {
  ec2: '1.15.1',
  rds: '1.9.3',
  sns: '1.5.2',
  sqs: '1.5.2',
  iam: '1.7.1',
  route53: '1.4.2',
  dynamodb: '1.9.0',
  kms: '1.3.1',
  ecr: '1.6.1',
  sagemaker: '1.9.1',
  apigatewayv2: '1.4.1',
  elbv2: '1.6.1',
  ssm: '1.3.0',
  s3tables: '1.1.1',
};
const CODES = ['edit-ignored', 'resource-renamed', 'update-loop', 'created-again'];

/** `before` are the specs of Helm's earlier revisions, and `recorded` the minute of each revision. */
async function diagnose(object, { log, before = [], recorded = [] } = {}) {
  const service = object.apiVersion.split('.')[0];
  const revisions = before.length > 0 ? revisionsOf(object, ...before, object.spec) : [];
  for (const [index, at] of recorded.entries()) revisions[index].metadata.creationTimestamp = minute(at);
  const logs = log ? [{ name: 'controller.log', log: parseLog(log.flat().join('\n')) }] : [];
  const objects = [object, deployment({ service, version: VERSIONS[service] }), ...revisions];
  const { entries } = await diagnoseObjects(objects, { now: Date.parse(minute(62)), evidence: { messages: [], logs } });
  return entries.filter(({ code }) => CODES.includes(code));
}

const verdicts = async (...args) =>
  (await diagnose(...args)).map(({ severity, code, details }) =>
    [severity, code, details.path, details.outcome ?? details.seenIn].filter(Boolean).join(' '),
  );

test('the atlas holds CloudFormation against what each controller sends', (t) => {
  const effectOf = (service, kind, path, version = VERSIONS[service]) =>
    findFieldLimit({ service, version, kind }, parseFieldPath(path))?.effect;
  t.is(effectOf('ec2', 'Subnet', 'spec.cidrBlock'), 'create-only');
  t.is(effectOf('ec2', 'Subnet', 'spec.vpcRef.from.name'), 'create-only');
  t.is(effectOf('ec2', 'Subnet', 'spec.mapPublicIPOnLaunch'), undefined);
  t.is(effectOf('ec2', 'SecurityGroup', 'spec.description'), 'create-only');
  t.is(effectOf('ecr', 'Repository', 'spec.encryptionConfiguration.kmsKey'), 'create-only');
  t.is(effectOf('rds', 'DBInstance', 'spec.port'), 'not-sent');
  t.is(effectOf('rds', 'DBInstance', 'spec.dbSubnetGroupName'), 'doubtful');
  t.is(effectOf('rds', 'DBInstance', 'spec.dbInstanceIdentifier'), 'identifies');
  t.is(effectOf('sqs', 'Queue', 'spec.queueName'), 'create-only');
  t.is(effectOf('sqs', 'Queue', 'spec.queueName', '99.0.0'), undefined);
  t.deepEqual(
    [
      holdsData('rds', 'DBInstance'),
      holdsData('ecr', 'Repository'),
      holdsData('ec2', 'Subnet'),
      holdsData('depot', 'Crate'),
    ],
    [true, true, false, undefined],
  );
});

test('each correction names a field that its kind has', (t) => {
  for (const [key, corrections] of Object.entries(readDataYaml('edits.yaml'))) {
    const [service, kind] = key.split(' ');
    const adopted = kindFacts(service, VERSIONS[service], kind)?.adoptionFields.map(({ sets }) => sets) ?? [];
    const fields = [...awsParameters(service, kind).map(({ path }) => path), ...adopted].map(String);
    for (const correction of Object.keys(corrections)) {
      t.regex(correction, /^(?:changeable|createOnly|onlyGrows|onlyUpgrades|keepsFamily|startsArn|foundById)$/);
      for (const path of listCorrectedFields({ service, kind }, correction))
        t.true(fields.includes(String(path)), `${key} ${path}`);
    }
  }
});

const policy = (spec, options) => editedObject('iam', 'Policy', { name: 'reader', ...spec }, options);
const described = policy({ description: 'new' });
const ignored = [createdLine(described), updateLines(described, 'Description', 'new', 'old')];

test('one logged difference in a create-only field is enough, and outranks a loop', async (t) => {
  const expected = ['error edit-ignored spec.description log'];
  t.deepEqual(await verdicts(described, { log: ignored }), expected);
  const repeats = [60.5, 61, 61.5].map((at) => updateLines(described, 'Description', 'new', 'old', at));
  t.deepEqual(await verdicts(described, { log: [...ignored, ...repeats] }), expected);
  const [{ fix: fixes }] = await diagnose(described, { log: ignored });
  t.deepEqual(
    fixes.map(({ action }) => action.patch.body.at(-1)),
    [{ op: 'add', path: '/spec/description', value: 'old' }],
  );
});

test('an edit that was taken back is nothing', async (t) => {
  const back = policy({ description: 'old' }, { generation: 3 });
  const before = [back.spec, described.spec];
  t.deepEqual(await verdicts(back, { log: ignored }), []);
  t.deepEqual(await verdicts(back, { log: ignored, before }), []);
  t.deepEqual(await verdicts(back, { before }), []);
});

test('a spelling, a default, a late-initialised field and an adoption are no edit', async (t) => {
  const silent = async (object, ...difference) =>
    t.deepEqual(
      await verdicts(object, { log: [createdLine(object), updateLines(object, ...difference)] }),
      [],
      difference[0],
    );
  const database = (spec) => editedObject('rds', 'DBInstance', { dbInstanceIdentifier: 'db', ...spec });
  await silent(database({ kmsKeyID: 'k-1' }), 'KMSKeyID', 'k-1', 'arn:aws:kms:eu-west-1:111122223333:key/k-1');
  await silent(database({}), 'StorageEncrypted', null, false);
  await silent(database({ storageEncrypted: false }), 'StorageEncrypted', false, null);
  await silent(database({ timezone: 'UTC' }), 'Timezone', 'UTC', null);
  await silent(database({ availabilityZone: 'eu-west-1a' }), 'AvailabilityZone', 'eu-west-1a', 'eu-west-1b');
  await silent(database({ dbInstanceClass: 'db.m6g.large' }), 'DBInstanceClass', 'db.m6g.large', 'db.t4g.small');
  const annotations = { 'services.k8s.aws/adoption-policy': 'adopt-or-create' };
  await silent(policy({ description: 'new' }, { annotations }), 'Description', 'new', 'old');
  const fromTheStart = [updateLines(described, 'Description', 'new', 'old', 1, 1), ignored[1]];
  t.false((await verdicts(described, { log: fromTheStart })).join().includes('edit-ignored'));
});

test('a reference is named in place of the id that it fills in, and gets no patch', async (t) => {
  const subnet = editedObject('ec2', 'Subnet', { vpcRef: { from: { name: 'other' } } });
  const [found] = await diagnose(subnet, { log: updateLines(subnet, 'VPCID', 'vpc-2', 'vpc-1') });
  t.is(String(found.details.path), 'spec.vpcRef');
  t.deepEqual(
    found.fix.map(({ action }) => action),
    [undefined],
  );
});

test('an item that is added to a list, or changed in it, is an edit, and one that AWS adds is not', async (t) => {
  const judge = (object, ...difference) => verdicts(object, { log: updateLines(object, ...difference) });
  const cluster = editedObject('rds', 'DBCluster', { availabilityZones: ['a', 'b'] });
  t.deepEqual(await judge(cluster, 'AvailabilityZones', ['a', 'b'], ['a']), [
    'error edit-ignored spec.availabilityZones log',
  ]);
  t.deepEqual(await judge(cluster, 'AvailabilityZones', ['a', 'b'], ['a', 'b', 'c']), []);
  const typed = (attributeType) => [{ attributeName: 'id', attributeType }];
  const table = editedObject('dynamodb', 'Table', { attributeDefinitions: typed('N') });
  t.deepEqual(await judge(table, 'AttributeDefinitions', typed('N'), typed('S')), [
    'error edit-ignored spec.attributeDefinitions[0].attributeType log',
  ]);
});

test('an edit that the controller has written over is still lost', async (t) => {
  const object = editedObject(
    'rds',
    'DBCluster',
    { dbClusterIdentifier: 'db' },
    {
      generation: 3,
      writes: [
        {
          manager: 'controller',
          operation: 'Update',
          time: minute(60.1),
          fieldsV1: { 'f:spec': { 'f:databaseName': {} } },
        },
      ],
    },
  );
  object.spec.databaseName = 'old';
  const [found] = await diagnose(object, { log: updateLines(object, 'DatabaseName', 'new', 'old') });
  t.like(found.details, { overwritten: true, holdsData: true });
  t.regex(found.fix[0].text, /Do not delete this object/);
});

test('a field that is never sent is fine once AWS has been changed by hand', async (t) => {
  const database = editedObject('rds', 'DBInstance', { port: 5433 });
  const seen = { log: [createdLine(database), updateLines(database, 'Port', 5433, 5432)], before: [{ port: 5432 }] };
  t.deepEqual(await verdicts(database, seen), ['error edit-ignored spec.port log']);
  database.metadata.managedFields[2].time = minute(61.9);
  t.deepEqual(await verdicts(database, seen), []);
});

test('it explains an update that is not implemented, and leaves a refusal by AWS to other checks', async (t) => {
  const failing = (condition) =>
    policy({ description: 'new' }, { conditions: condition, aws: { arn: 'arn:aws:iam::111122223333:policy/reader' } });
  const log = ignored[1].slice(0, 1);
  t.like((await diagnose(failing(terminal('not implemented')), { log }))[0].details, { message: 'not implemented' });
  t.deepEqual(await verdicts(failing(recoverable('MalformedPolicyDocument: Syntax errors in policy.')), { log }), []);
});

test("with no log, Helm's earlier revision or the ARN shows the edit", async (t) => {
  const before = [{ name: 'reader', description: 'old' }];
  t.deepEqual(await verdicts(described, { before }), ['error edit-ignored spec.description edit']);
  t.deepEqual(await verdicts(described, { before: [{ name: 'reader' }] }), [], 'it may spell out a default');
  t.deepEqual(
    await verdicts(described, { before, log: [createdLine(described)] }),
    [],
    'the controller saw no difference',
  );
  const createdLate = policy({ description: 'new' });
  createdLate.metadata.managedFields[1].time = minute(60.1);
  t.deepEqual(await verdicts(createdLate, { before }), [], 'the edit came before the resource');

  const queue = (queueName) =>
    editedObject('sqs', 'Queue', { queueName }, { aws: { arn: 'arn:aws:sqs:eu-west-1:111122223333:jobs' } });
  t.deepEqual(await verdicts(queue('tasks')), ['error edit-ignored spec.queueName status']);
  t.deepEqual(await verdicts(queue('jobs')), []);
  const topic = (name) => `arn:aws:sns:eu-west-1:111122223333:${name}`;
  const subscription = (name) =>
    editedObject('sns', 'Subscription', { topicARN: topic(name) }, { aws: { arn: topic('events:0a1b') } });
  t.deepEqual(await verdicts(subscription('event')), ['error edit-ignored spec.topicARN status']);
  t.deepEqual(await verdicts(subscription('events')), []);
});

test('a rename names the field, and what became of it', async (t) => {
  const role = (options) => editedObject('iam', 'Role', { name: 'api' }, options);
  const [before, first] = [[{ name: 'web' }], createdLine(role())];
  const renamed = (severity, outcome) => [`${severity} resource-renamed spec.name ${outcome}`];
  t.deepEqual(
    await verdicts(role(), { before, log: [first, createdLine(role(), 60.1, 2)] }),
    renamed('warning', 'created'),
  );
  t.deepEqual(await verdicts(role(), { before, log: [first] }), renamed('warning', 'taken-over'));
  t.deepEqual(await verdicts(role(), { before }), renamed('warning', 'unseen'));
  const failing = role({
    conditions: recoverable('LimitExceeded: Cannot exceed quota for RolesPerAccount'),
    finalizers: [],
  });
  const [found] = await diagnose(failing, { before, log: [first] });
  t.like(found.details, { outcome: 'failing', old: 'web', unmanaged: true });
});

test('with no former spec, the ARN, the last applied manifest or a prompt create shows a rename', async (t) => {
  const aws = { arn: 'arn:aws:ecr:eu-west-1:111122223333:repository/team/web' };
  const repository = (name, options) => editedObject('ecr', 'Repository', { name }, { aws, ...options });
  const refused = { conditions: recoverable('InvalidParameterException: Invalid parameter at repositoryName') };
  t.like((await diagnose(repository('team/Web!', refused)))[0].details, { old: 'team/web', outcome: 'failing' });
  t.deepEqual(await verdicts(repository('team/web', refused)), []);

  const renamed = repository('api');
  const createdAt = (time) => ({ log: [createdLine(renamed), createdLine(renamed, time, 2)] });
  const [inferred] = await diagnose(renamed, createdAt(60.1));
  t.like(inferred, { code: 'resource-renamed', details: { old: undefined, new: 'api' } });
  t.regex(inferred.fix[0].text, /may have been deleted outside ACK/);
  t.deepEqual(await verdicts(renamed, createdAt(61.5)), ['warning created-again']);

  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec: { name: 'web' } }) };
  const patched = repository('api', { annotations });
  patched.metadata.managedFields[0] = {
    manager: 'kubectl-patch',
    operation: 'Update',
    time: minute(60),
    fieldsV1: { 'f:spec': { 'f:name': {} } },
  };
  t.like((await diagnose(patched, createdAt(60.1)))[0].details, { old: 'web', outcome: 'created' });
});

test('a record of another type is another record', async (t) => {
  const record = editedObject('route53', 'RecordSet', { name: 'www', recordType: 'AAAA' });
  const log = [createdLine(record), createdLine(record, 60.1, 2)];
  t.deepEqual(await verdicts(record, { before: [{ name: 'www', recordType: 'A' }], log }), [
    'warning resource-renamed spec.recordType created',
  ]);
});

test('no rename: a name mended before the create, one put back, or a create after another edit', async (t) => {
  const role = editedObject('iam', 'Role', { name: 'api', description: 'new' });
  const named = (name) => ({ ...role.spec, name });
  const start = JSON.stringify({ level: 'info', ts: minute(-1), msg: 'starting manager' });
  const renames = async (options) => (await verdicts(role, options)).filter((verdict) => verdict.includes('renamed'));
  t.deepEqual(await renames({ before: [named('a pi')], log: [start, createdLine(role, 60.1, 2)] }), []);
  t.deepEqual(await renames({ before: [named('api'), named('web')] }), []);
  t.deepEqual(await renames({ before: [{ name: 'api' }], log: [createdLine(role), createdLine(role, 60.1, 2)] }), []);
});

test('a later Helm revision that keeps the spec is not the time of the edit', async (t) => {
  const createdAt = (object, at) => {
    object.metadata.managedFields[1].time = minute(at);
    return object;
  };
  const role = createdAt(editedObject('iam', 'Role', { name: 'api' }), 10.1);
  const revisions = (first, { spec }) => ({ before: [first, spec], recorded: [0, 10, 60] });
  const log = [createdLine(role, 10.1, 2)];
  t.deepEqual(await verdicts(role, { ...revisions({ name: 'a pi' }, role), log }), []);
  const mended = createdAt(policy({ description: 'new' }), 10.1);
  t.deepEqual(await verdicts(mended, revisions({ name: 'reader', description: 'old' }, mended)), []);
  t.deepEqual(await verdicts(role, { ...revisions({ name: 'web' }, role), log: [createdLine(role), ...log] }), [
    'warning resource-renamed spec.name created',
  ]);
});

test('revisions from before the object was deleted and made again hold no edit of it', async (t) => {
  const before = [{ name: 'reader', description: 'old' }, described.spec];
  t.deepEqual(await verdicts(described, { before, recorded: [-20, -10, 60] }), []);
  t.deepEqual(await verdicts(described, { before, recorded: [-20, 0, 60] }), []);
  t.deepEqual(await verdicts(described, { before, recorded: [0, 10, 60] }), [
    'error edit-ignored spec.description edit',
  ]);
});

test('a later reconcile that logs no difference shows that AWS has an old edit', async (t) => {
  const start = JSON.stringify({ level: 'info', ts: minute(30), msg: 'starting manager' });
  const before = [{ name: 'reader', description: 'old' }, described.spec];
  t.deepEqual(await verdicts(described, { before, recorded: [0, 10, 60], log: [start] }), []);
});

test('a create-only field that changes together with the name goes into the new resource', async (t) => {
  const model = editedObject('sagemaker', 'Model', { modelName: 'v2', primaryContainer: { image: 'b' } });
  t.deepEqual(await verdicts(model, { before: [{ modelName: 'v1', primaryContainer: { image: 'a' } }] }), [
    'warning resource-renamed spec.modelName unseen',
  ]);
});

test("a former value stands in for AWS's only if the resource was created with it", async (t) => {
  const cluster = editedObject('rds', 'DBCluster', { storageEncrypted: false }, { generation: 3 });
  t.deepEqual(await verdicts(cluster, { before: [{}, { storageEncrypted: true }] }), [
    'warning edit-ignored spec.storageEncrypted edit',
  ]);
});

test("a tag that ACK or someone in AWS has set is no edit of the spec's tags", async (t) => {
  const api = editedObject('apigatewayv2', 'API', { name: 'shop', tags: { team: 'a' } }, { generation: 3 });
  const judge = async (desired, actual) => {
    const log = [updateLines(api, 'Name', 'shop', 'old', 30, 2), updateLines(api, 'Tags', desired, actual, 60.1, 3)];
    return (await verdicts(api, { log })).filter((verdict) => verdict.includes('edit-ignored'));
  };
  const tagged = (version) => ({ team: 'a', 'services.k8s.aws/controller-version': version });
  t.deepEqual(await judge(tagged('1.4.1'), tagged('1.3.0')), []);
  t.deepEqual(await judge({ team: 'a' }, { team: 'b' }), ['error edit-ignored spec.tags.team log']);
});

test('a name that differs only in its separators or its case can be another name', async (t) => {
  const table = editedObject('dynamodb', 'Table', { tableName: 'order_items' });
  const log = [createdLine(table), createdLine(table, 60.1, 2)];
  t.deepEqual(await verdicts(table, { before: [{ tableName: 'Order_Items' }], log }), [
    'error resource-renamed spec.tableName created',
  ]);
  t.deepEqual(await verdicts(table, { before: [{ tableName: 'order-items' }] }), [
    'warning resource-renamed spec.tableName unseen',
  ]);
  const role = editedObject('iam', 'Role', { name: 'api' });
  t.deepEqual(await verdicts(role, { before: [{ name: 'API' }], log: [createdLine(role)] }), []);
});

test('a resource that is found by its id is not renamed by an edit', async (t) => {
  const judge = (service, kind, field) => {
    const object = editedObject(service, kind, { [field]: 'new' });
    return verdicts(object, { before: [{ [field]: 'old' }] });
  };
  t.deepEqual(await judge('ssm', 'PatchBaseline', 'name'), []);
  t.deepEqual(await judge('s3tables', 'Table', 'name'), []);
  t.deepEqual(await judge('elbv2', 'Rule', 'listenerARN'), ['error edit-ignored spec.listenerARN edit']);
  t.deepEqual(await judge('ec2', 'FlowLog', 'resourceID'), ['error edit-ignored spec.resourceID edit']);
});

test('putting a parent back does not bring back a resource whose id the status has lost', async (t) => {
  const route = editedObject('apigatewayv2', 'Route', { apiID: 'b' });
  const log = [createdLine(route), createdLine(route, 60.1, 2)];
  const [{ fix }] = await diagnose(route, { before: [{ apiID: 'a' }], log });
  t.regex(fix[0].text, /adopt the old resource/);
});

test('a setting that is spelt out as off, where AWS has none, is no edit', async (t) => {
  const judge = async (object, ...difference) =>
    (await verdicts(object, { before: [{}], log: difference.length > 0 && updateLines(object, ...difference) })).filter(
      (verdict) => verdict.includes('edit-ignored'),
    );
  const queue = (fifoQueue) => editedObject('sqs', 'Queue', { fifoQueue });
  t.deepEqual(await judge(queue('false'), 'FIFOQueue', 'false', null), []);
  t.deepEqual(await judge(queue('true'), 'FIFOQueue', 'true', null), ['error edit-ignored spec.fifoQueue log']);
  const instance = (configured) => editedObject('ec2', 'Instance', { hibernationOptions: { configured } });
  t.deepEqual(await judge(instance(false)), []);
  t.deepEqual(await judge(instance(true)), ['warning edit-ignored spec.hibernationOptions edit']);
});

test('healthy recordings have no such edit', async (t) => {
  for (const recording of healthyRecordings()) {
    const { entries } = await replay(recording);
    t.deepEqual(
      entries.filter(({ code }) => ['edit-ignored', 'resource-renamed'].includes(code)),
      [],
    );
  }
});
