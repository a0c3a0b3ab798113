// `export` on dumps. test/cluster/export.test.js pastes its steps.
import test from 'ava';
import { loadAll } from 'js-yaml';
import { readDataYaml } from '#data';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { recoverable, synced } from '../support/ack-objects.js';
import { applied, jsonFile } from '../support/builders.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { ACK, LAST_SECRET, controllers, database, namespace, queue, stored, subnet, vpc } from '../support/moves.js';
import { healthyRecordings, recordingToObjects } from '../support/recordings.js';
import { write } from '../support/synced-objects.js';
import { crdsAt } from '../support/upgrades.js';

async function exportDump(dump, args) {
  const { code, stdout, stderr } = await doctor(undefined, ['export', ...args.split(' '), '--from', jsonFile(...dump)]);
  const manifests = loadAll(stdout).filter(Boolean);
  const byName = Object.fromEntries(manifests.map((manifest) => [manifest.metadata.name, manifest]));
  return { code, stdout, stderr: unwrapped(stderr), manifests, byName };
}

/** Runs each service's newest controller, unless `versions` says otherwise. */
function exportOf(objects, { args = '-n shop --to-namespace store', versions, env, extra = [namespace('shop')] } = {}) {
  const services = objects.map(({ apiVersion }) => apiVersion.split('.')[0]);
  const newest = Object.fromEntries(services.map((service) => [service, newestRelease(service).version]));
  const kinds = objects.map(({ kind }) => kind);
  return exportDump([...controllers(kinds, { versions: versions ?? newest, env }), ...extra, ...objects], args);
}

const keysOf = ({ metadata }) => JSON.parse(metadata.annotations[`${ACK}/adoption-fields`]);

test('a copy adopts read-only, is pinned, and has nothing that ties it to the old owner', async (t) => {
  const annotations = {
    [`${ACK}/adopted`]: 'true',
    [`${ACK}/deletion-policy`]: 'delete',
    'meta.helm.sh/release-name': 'a',
  };
  const labels = { team: 'pay', 'app.kubernetes.io/managed-by': 'Helm' };
  const { code, byName } = await exportOf([vpc({ annotations, labels }), subnet('a')]);
  t.is(code, 0);
  const { 'ack-doctor/exported-from': _origin, ...rest } = byName.main.metadata.annotations;
  t.deepEqual(
    { ...byName.main.metadata, annotations: rest },
    {
      name: 'main',
      namespace: 'store',
      labels: { team: 'pay' },
      annotations: {
        [`${ACK}/adoption-policy`]: 'adopt',
        [`${ACK}/adoption-fields`]: '{"vpcID":"vpc-0a1b2c3d"}',
        [`${ACK}/deletion-policy`]: 'retain',
        [`${ACK}/read-only`]: 'true',
        [`${ACK}/region`]: 'eu-west-1',
        [`${ACK}/owner-account-id`]: '111122223333',
      },
    },
  );
  t.is(byName.main.status, undefined);
  t.deepEqual(byName.a.spec.vpcRef, { from: { name: 'main', namespace: 'store' } });
});

test('a reference to what stays behind becomes its id, for a whole list at once', async (t) => {
  const subnetRefs = ['a', 'b'].map((name) => ({ from: { name } }));
  const group = stored('rds DBSubnetGroup', 'group', { name: 'group', description: 'd', subnetRefs });
  const objects = [group, vpc({ conditions: recoverable('no') }), subnet('a'), subnet('b', { conditions: [] })];
  const { code, stdout, stderr, byName } = await exportOf(objects);
  t.is(code, 1);
  t.regex(stdout, /^# Incomplete: 2 objects were left out/);
  t.deepEqual(byName.group.spec, { name: 'group', description: 'd', subnetIDs: ['subnet-0a', 'subnet-0b'] });
  t.deepEqual(byName.a.spec, { cidrBlock: '10.0.1.0/24', vpcID: 'vpc-0a1b2c3d' });
  t.regex(stderr, /do not delete its namespace.* left out: .*VPC shop\/main.*: it is not synced/);
});

test('nested references in a cycle are kept', async (t) => {
  const group = (name, other) => {
    const ingressRules = [{ ipProtocol: '-1', userIDGroupPairs: [{ groupRef: { from: { name: other } } }] }];
    const spec = { name, description: name, vpcID: 'vpc-1', ingressRules };
    return stored('ec2 SecurityGroup', name, spec, { status: { id: `sg-0${name}` } });
  };
  const objects = [group('a', 'b'), group('b', 'a')];
  t.deepEqual((await exportOf(objects)).byName.a.spec, objects[0].spec);
  const alone = await exportOf(objects, { args: 'securitygroup/a -n shop --to-namespace store' });
  t.deepEqual(alone.byName.a.spec.ingressRules[0].userIDGroupPairs, [{ groupID: 'sg-0b' }]);
  t.regex(alone.stderr, /Make SecurityGroup shop\/b refer to the copies/);
});

test('the spec keeps a manual edit, and loses what the controller added or reworded', async (t) => {
  const written = { queueName: 'orders', delaySeconds: '1', policy: '{ "a": 1 }' };
  const spec = { queueName: 'orders', delaySeconds: '5', policy: '{"a":1}', visibilityTimeout: '30' };
  const owning = (manager, ...fields) => ({
    ...write(manager, 60),
    fieldsV1: { 'f:spec': Object.fromEntries(fields.map((field) => [`f:${field}`, {}])) },
  });
  const object = applied({ ...queue(), spec: written }, spec);
  object.metadata.managedFields = [
    owning('kubectl-client-side-apply', 'queueName'),
    owning('kubectl-edit', 'delaySeconds'),
    owning('controller', 'policy', 'visibilityTimeout'),
  ];
  t.deepEqual((await exportOf([object])).byName.orders.spec, { ...written, delaySeconds: '5' });
});

test("a database's record of its password follows the Secret, so that the password is not set again", async (t) => {
  const unrecorded = database('old', { annotations: {} });
  const unsent = database('unsent', { annotations: { [LAST_SECRET]: 'shop/former.password' } });
  const { byName, stderr } = await exportOf([database('orders'), unrecorded, unsent]);
  t.is(byName.orders.spec.masterUserPassword.namespace, 'store');
  t.is(byName.orders.metadata.annotations[LAST_SECRET], 'store/orders.password');
  t.is(byName.old.metadata.annotations[LAST_SECRET], 'store/old.password');
  t.regex(stderr, /left out: DBInstance shop\/unsent: its new password has yet to be sent/);
});

test('what a copy could not adopt, or would change, is left out', async (t) => {
  const cases = [
    [database('a', { status: { pendingModifiedValues: { port: 1 } } }), /would apply status.pendingModifiedValues/],
    [stored('lambda LayerVersion', 'a', { layerName: 'a', content: {} }), /cannot find a resource of its kind/],
    [stored('acmpca Certificate', 'a', {}), /without spec.certificateAuthorityARN/],
    [stored('sns Subscription', 'a', {}, { aws: { arn: 'pending confirmation' } }), /needs the adoption key arn/],
    [vpc({ status: {} }), /needs the adoption key vpcID/],
    [vpc({ aws: { region: undefined } }), /lacks the region/],
    [vpc({ finalizers: [] }), /ACK does not own/],
    [vpc({ deletionTimestamp: '2026-01-01T00:00:00Z' }), /is being deleted/],
    [queue(), /sqs 1.0.3 cannot adopt by annotation/, { versions: { sqs: '1.0.3' } }],
    [queue(), /needs ReadOnlyResources on/, { env: { FEATURE_GATES: 'ReadOnlyResources=false' } }],
    [queue(), /another object of its name/, { extra: [namespace('shop'), queue({ namespace: 'store' })] }],
    [queue(), /Queue other\/orders may manage the same/, { extra: [namespace('shop'), queue({ namespace: 'other' })] }],
  ];
  for (const [object, reason, options] of cases) {
    const { code, stdout, stderr } = await exportOf([object], options);
    t.deepEqual([code, stdout], [1, ''], String(reason));
    t.regex(stderr, reason);
  }
});

test('two objects that manage one resource are both left out, unless one is read-only', async (t) => {
  const twin = (annotations) => ({ ...vpc(), metadata: { ...vpc({ annotations }).metadata, name: 'twin' } });
  const { code, stdout, stderr } = await exportOf([vpc(), twin()]);
  t.deepEqual([code, stdout], [1, '']);
  t.regex(stderr, /another object in the scope manages the same/);
  t.is((await exportOf([vpc(), twin({ [`${ACK}/read-only`]: 'true' })])).code, 0);
});

test('data/adoption.yaml names real kinds and keys, and corrects the keys', async (t) => {
  for (const [type, { keys = {} }] of Object.entries(readDataYaml('adoption.yaml'))) {
    const [service, kind] = type.split(' ');
    const known = kindFacts(service, newestRelease(service).version, kind).adoptionFields.map(({ key }) => key);
    for (const key of Object.keys(keys)) t.true(known.includes(key), `${type} ${key}`);
  }
  const { byName } = await exportOf([
    stored('eks IdentityProviderConfig', 'login', { clusterName: 'c', oidc: { identityProviderConfigName: 'okta' } }),
    stored('ssm Document', 'runbook', { name: 'runbook', content: 'a' }, { status: { documentVersion: '3' } }),
  ]);
  t.deepEqual(keysOf(byName.login), { clusterName: 'c', identityProviderConfigName: 'okta' });
  t.deepEqual(keysOf(byName.runbook), { name: 'runbook' });
});

test('a secret in a spec is printed only on request, and a plain variable is no secret', async (t) => {
  const withVariables = (name, variables) =>
    stored('lambda Function', name, { name, code: {}, environment: { variables } });
  const objects = [
    withVariables('plain', { LOG_LEVEL: 'info' }),
    withVariables('named', { DB_PASSWORD: 'canary' }),
    withVariables('random', { A: 'canary9f8e7d' }),
    stored('ssm Parameter', 'parameter', { name: 'a', type: 'SecureString', value: 'canary' }),
    queue({ annotations: { 'example.com/api-token': 'canary-5d41402abc' } }),
  ];
  const { stdout, stderr, byName } = await exportOf(objects);
  t.deepEqual(Object.keys(byName).sort(), ['orders', 'plain']);
  t.notRegex(stdout + stderr, /canary/);
  t.regex(stderr, /Function shop\/random: spec.environment may hold a secret/);
  t.is((await exportOf(objects, { args: '-n shop --to-namespace store --show-secrets' })).manifests.length, 5);
});

test('the steps name what chooses the role, where the destination lacks it', async (t) => {
  const role = 'arn:aws:iam::111122223333:role/shop';
  const selected = {
    type: 'ACK.IAMRoleSelected',
    status: 'True',
    message: `roleARN: ${role}, selectorName: shop, v: 1`,
  };
  t.regex((await exportOf([queue({ conditions: [synced, selected] })])).stderr, /get from IAMRoleSelector shop\./);
  const shop = namespace('shop', { [`${ACK}/owner-account-id`]: '111122223333' });
  const existing = await exportOf([queue()], { extra: [shop, namespace('store')] });
  t.regex(existing.stderr, /get from services.k8s.aws\/owner-account-id on namespace shop/);
  const created = await exportOf([queue()], { extra: [shop] });
  t.regex(created.stderr, /kind: Namespace .*owner-account-id/);
  t.notRegex(created.stderr, /get from/);
});

test('a mistyped name or an empty scope is an error, and prints no manifest', async (t) => {
  for (const [args, message] of [
    ['queue/order -n shop', /"order" was not found/],
    ['-n shop -l team=none', /no ACK objects were found with the labels/],
    ['-n shop --to-namespace Store', /not a valid name/],
  ]) {
    const { code, stdout, stderr } = await exportOf([queue()], { args });
    t.deepEqual([code, stdout], [2, '']);
    t.regex(stderr, message);
  }
});

test('what real controllers wrote is exported, but for a credential', async (t) => {
  for (const each of healthyRecordings().filter(({ name }) => /newest|update$/.test(name))) {
    const crds = each.controllers.flatMap(({ service, version }) => crdsAt(service, version));
    const { manifests, stderr } = await exportDump([...crds, ...recordingToObjects(each)], '-A --to-namespace store');
    t.true(manifests.length > 0);
    t.notRegex(stderr, /not checked:|left out: (?!PlatformApplication \S+ spec.platformCredential)/, each.name);
  }
});
