import test from 'ava';
import { diagnose } from '../../src/engine/diagnose.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { managed, recoverable, referenceFailure, synced } from '../support/ack-objects.js';
import { accountOf, deployment } from '../support/builders.js';
import { environment, replay, requestAboutCluster, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { healthyRecordings } from '../support/recordings.js';

const NOW = Date.parse('2026-03-01T12:00:00Z');
const ago = (minutes) => new Date(NOW - minutes * 60_000).toISOString();
const to = (name, namespace) => ({ from: { name, namespace } });
const SUBNET = 'subnet-0000000a';
const IN_USE = recoverable('api error DependencyViolation: It has dependencies and cannot be deleted.');

function object(type, name, spec, { conditions = synced, deleted, status, ...more } = {}) {
  const [service, kind] = type.split(' ');
  const deletionTimestamp = deleted === undefined ? undefined : ago(deleted);
  const made = managed(name, spec, conditions, { service, kind, namespace: 'shop', deletionTimestamp, ...more });
  Object.assign(made.status, status);
  return made;
}
const subnet = (more) =>
  object(
    'ec2 Subnet',
    'a',
    { vpcRef: to('main') },
    { conditions: IN_USE, deleted: 5, status: { subnetID: SUBNET }, ...more },
  );
const vpc = (more) =>
  object('ec2 VPC', 'main', {}, { conditions: IN_USE, deleted: 5, status: { vpcID: 'vpc-0000000a' }, ...more });

/** Asks about the first object only. */
async function why(objects, options) {
  const services = new Set(objects.map(({ apiVersion }) => apiVersion.split('.')[0]));
  const controllers = [...services].flatMap((service) => [deployment({ service }), accountOf(service)]);
  const [{ kind, metadata }] = objects;
  const scope = { objects: { words: [`${kind.toLowerCase()}/${metadata.name}`], namespace: 'shop' } };
  const request = requestAboutCluster([...withCrds(objects), ...controllers], { scope, ...options });
  const { entries, plan } = await diagnose(request, environment({ now: NOW }));
  const about = entries.filter(({ subject, code }) => subject.group?.endsWith('.aws') && code !== 'known-fault');
  const use = about.find(({ code, subject }) => code === 'still-in-use' && subject.name === metadata.name);
  const names = use?.details.dependents.map((each) => each.object.name);
  return { about, plan, use, names, alarms: about.filter(({ severity }) => severity !== 'info') };
}

test('dependents are found by reference and by id, in other services and namespaces', async (t) => {
  const { use, names, about, plan } = await why([
    subnet(),
    object('rds DBSubnetGroup', 'by-ref', { subnetRefs: [to('a', 'shop')] }, { namespace: 'data' }),
    object('memorydb Cluster', 'by-id', { network: { ids: [SUBNET] } }, { namespace: 'data' }),
    object('rds DBSubnetGroup', 'same-name', { subnetRefs: [to('a')] }, { namespace: 'data' }),
    object('ec2 LaunchTemplate', 'unused', { data: { networkInterfaces: [{ subnetID: SUBNET }] } }),
    object('ec2 NetworkACL', 'associated', { associations: [{ subnetID: SUBNET }] }),
    object('sqs Queue', 'tagged', { tags: { subnet: SUBNET } }),
    object('ec2 Instance', 'never-made', { subnetID: SUBNET }, { conditions: recoverable('No'), finalizers: [] }),
  ]);
  t.deepEqual(names, ['by-ref', 'by-id'].sort());
  t.like(use, { severity: 'error', details: { searchedEverywhere: true } });
  t.deepEqual(
    about.map(({ code }) => code),
    ['still-in-use', 'deletion-stuck'],
  );
  t.false(plan.some(({ tasks, text }) => tasks.length > 0 || /finalizer/.test(text)));
});

test('a name counts only for its own kind, account and region', async (t) => {
  const conditions = recoverable('InvalidCacheParameterGroupState: One or more clusters are still members of it');
  const user = (name, more) => object('elasticache CacheCluster', name, { cacheParameterGroupName: 'fast' }, more);
  const { names } = await why([
    object('elasticache CacheParameterGroup', 'g', { cacheParameterGroupName: 'fast' }, { conditions, deleted: 5 }),
    user('here'),
    user('far', { aws: { region: 'us-east-1' } }),
    user('foreign', { aws: { ownerAccountID: '444455556666' } }),
    object('elasticache CacheCluster', 'other-field', { cacheSubnetGroupName: 'fast' }),
  ]);
  t.deepEqual(names, ['here']);
});

test('only the kinds that can hold a resource are blamed', async (t) => {
  const arn = 'arn:aws:iam::111122223333:role/app';
  const refused = (text) => ({ conditions: recoverable(text), deleted: 5 });
  const role = await why([
    object(
      'iam Role',
      'app',
      { name: 'app' },
      {
        ...refused('DeleteConflict: Cannot delete entity, must remove roles from instance profile first.'),
        aws: { arn },
      },
    ),
    object('lambda Function', 'f', { role: arn }),
  ]);
  t.deepEqual(role.names, []);
  t.regex(role.use.summary, /outside the cluster\.$/);
  t.regex(role.use.fix[0].text, /"remove roles from instance profile first"/);
  const zone = await why([
    object(
      'route53 HostedZone',
      'z',
      {},
      { ...refused('HostedZoneNotEmpty: It has records'), status: { id: '/hostedzone/Z1' } },
    ),
    object('route53 RecordSet', 'www', { name: 'www', hostedZoneID: 'Z1' }),
  ]);
  t.deepEqual(zone.names, ['www']);
  const bucket = await why([
    object('s3 Bucket', 'b', { name: 'b' }, refused('BucketNotEmpty: The bucket is not empty')),
    object('lambda Function', 'f', { code: { s3Bucket: 'b' } }),
  ]);
  t.is(bucket.use, undefined);
  const keyspace = (text) =>
    why([
      object('keyspaces Keyspace', 'k', { keyspaceName: 'k' }, refused(text)),
      object('keyspaces Table', 't', { keyspaceName: 'k', tableName: 't' }),
    ]);
  t.deepEqual((await keyspace('ConflictException: Drop its tables first')).names, ['t']);
  t.is((await keyspace('ConflictException: Not now')).use, undefined);
});

test('a zone whose records have just gone is a note, and a full bucket is not', async (t) => {
  const beside = (type, error, deleted) =>
    why([
      object(type, 'it', { name: 'it' }, { conditions: recoverable(error), deleted }),
      object('sqs Queue', 'other', {}, { deleted }),
    ]);
  const zone = (deleted) => beside('route53 HostedZone', 'HostedZoneNotEmpty: It has records', deleted);
  const codesOf = ({ alarms }) => alarms.filter(({ subject }) => subject.name === 'it').map(({ code }) => code);
  t.deepEqual(codesOf(await zone(1)), []);
  t.true(codesOf(await zone(600)).includes('common-error'));
  t.true(codesOf(await beside('s3 Bucket', 'BucketNotEmpty: The bucket is not empty', 1)).includes('common-error'));
});

test('a stack that is deleted at once is a note, until its last dependent is stuck', async (t) => {
  const gateway = (more) => object('ec2 NATGateway', 'n', { subnetRef: to('a') }, { deleted: 5, ...more });
  const moving = await why([vpc(), subnet(), gateway()]);
  t.deepEqual(moving.alarms, []);
  t.deepEqual(moving.names, ['a']);
  const late = await why([vpc({ deleted: 600 }), subnet({ deleted: 600 }), gateway()]);
  t.like(
    late.about.find(({ subject }) => subject.kind === 'Subnet'),
    { severity: 'info' },
  );
  t.deepEqual(late.alarms, []);

  const stuck = await why([vpc(), subnet(), gateway({ deleted: undefined })]);
  const root = stuck.about.find(({ code, subject }) => code === 'still-in-use' && subject.kind === 'Subnet');
  t.like(stuck.use, { severity: 'error', causedBy: [root.id], fix: [] });
});

test('with no dependent left, it is a note only while the rest of the stack has just gone', async (t) => {
  const logged = (minutes, namespace = 'shop') => {
    const line = { level: 'info', ts: ago(minutes), msg: 'deleted resource', kind: 'Subnet', namespace, name: 'a' };
    return { evidence: { messages: [], logs: [{ name: 'log', log: parseLog(JSON.stringify(line)) }] } };
  };
  t.deepEqual((await why([vpc()], logged(3))).alarms, []);
  for (const [deleted, options] of [[5], [5, logged(3, 'other')], [5, logged(20)], [45, logged(40)], [600, logged(3)]])
    t.is((await why([vpc({ deleted })], options)).use.severity, 'error');
});

test('with rights in one namespace, its dependents are found and the limit is said', async (t) => {
  const refuses = ({ group }, { namespace }) => group.endsWith('.aws') && namespace !== 'shop';
  const { use, names } = await why([vpc(), subnet({ conditions: synced, deleted: undefined })], { refuses });
  t.deepEqual(names, ['a']);
  t.false(use.details.searchedEverywhere);
});

test('an ordinary deletion reads no other kind, and an error from before it is ignored', async (t) => {
  const read = new Set();
  const refuses = ({ kind }) => void read.add(kind);
  const conditions = referenceFailure('the referenced resource is not synced yet');
  const { alarms } = await why([vpc({ conditions }), subnet()], { refuses });
  t.false(read.has('Subnet'));
  t.deepEqual(alarms, []);
});

test('a deletion that is overdue with no error lists what refers to it, and blames nothing', async (t) => {
  const { about } = await why([
    vpc({ conditions: synced, deleted: 90 }),
    subnet({ conditions: synced, deleted: undefined }),
  ]);
  matches(t, about, [{ code: 'deletion-stuck', details: { referrers: [{ name: 'a' }] } }]);
});

test('no healthy recording shows a dependent, a refused block or a value that is taken', async (t) => {
  const codes = new Set(['still-in-use', 'cidr-refused', 'value-taken']);
  for (const recording of healthyRecordings()) {
    const { entries } = await replay(recording);
    t.deepEqual(
      entries.filter(({ code, severity }) => codes.has(code) && severity !== 'info'),
      [],
    );
  }
});
