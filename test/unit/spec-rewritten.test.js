import test from 'ava';
import { managed, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { applied, crd } from '../support/builders.js';
import { diagnoseObjects } from '../support/engine.js';
import { releaseRecord } from '../transcripts/scenarios/shop.js';

const writer = (manager, operation, fields) => ({
  manager,
  operation,
  fieldsV1: { 'f:spec': Object.fromEntries(fields.map((field) => [`f:${field}`, {}])) },
});
const byController = (...fields) => writer('controller', 'Update', fields);
const byArgo = (...fields) => writer('argocd-controller', 'Apply', fields);

async function examined(object) {
  const { entries } = await diagnoseObjects([object]);
  const found = entries.find(({ code }) => code === 'spec-rewritten');
  return {
    codes: entries.map(({ code }) => code).filter((code) => code !== 'known-fault'),
    paths: found?.fields.map(String),
    proof: found?.details.proof,
    patch: found?.fix.find(({ action }) => action)?.action.patch.body,
  };
}

const SOURCE = { dbInstanceIdentifier: 'books-1', engine: 'aurora-mysql', dbClusterIdentifier: 'books' };
const STORED = { ...SOURCE, backupRetentionPeriod: 7, copyTagsToSnapshot: false };
const CLUSTERS_SETTING = terminal(
  'InvalidParameterCombination: The specified DB Instance is a member of a cluster. Modify the backup retention period for the DB Cluster.',
);
const member = (metadata, conditions = CLUSTERS_SETTING, spec = STORED) =>
  managed('a', spec, conditions, { service: 'rds', kind: 'DBInstance', ...metadata });
const WRITERS = [byArgo(...Object.keys(SOURCE)), byController('backupRetentionPeriod', 'copyTagsToSnapshot')];

/** The stored object, with `source` as what was last applied. */
function withRecord(object, source) {
  const { status: _status, ...written } = object;
  return { ...applied({ ...written, spec: source }, object.spec), status: object.status };
}

test('removes just the written field that the error is about, if the object is unchanged', async (t) => {
  t.deepEqual(await examined(member({ uid: 'u', managedFields: WRITERS })), {
    codes: ['spec-rewritten', 'resource-terminal'],
    paths: ['spec.backupRetentionPeriod'],
    proof: 'managed-fields',
    patch: [
      { op: 'test', path: '/metadata/uid', value: 'u' },
      { op: 'test', path: '/metadata/generation', value: 1 },
      { op: 'remove', path: '/spec/backupRetentionPeriod' },
    ],
  });
});

test('tests the value itself where the dump has no uid', async (t) => {
  const { patch } = await examined(member({ managedFields: WRITERS }));
  t.deepEqual(patch[0], { op: 'test', path: '/spec/backupRetentionPeriod', value: 7 });
});

test('what is written back to a healthy object is no finding', async (t) => {
  t.deepEqual((await examined(member({ managedFields: WRITERS }, synced))).codes, []);
});

test('a field that a person wrote too is theirs', async (t) => {
  const managedFields = [...WRITERS, writer('kubectl-edit', 'Update', ['backupRetentionPeriod'])];
  t.deepEqual((await examined(member({ managedFields }))).codes, ['aws-rule-broken', 'resource-terminal']);
});

test('a field that was applied is not called written', async (t) => {
  t.is((await examined(withRecord(member(), STORED))).paths, undefined);
});

test('the record alone names the field, and gives no command', async (t) => {
  t.like(await examined(withRecord(member(), SOURCE)), { proof: 'record', patch: undefined });
});

test('a value that the controller changed is not removed', async (t) => {
  const object = member({ managedFields: [byController('backupRetentionPeriod')] });
  const found = await examined(withRecord(object, { ...SOURCE, backupRetentionPeriod: 1 }));
  t.like(found, { proof: 'managed-fields', patch: undefined });
});

test("an adopted resource's setting is not removed by a command", async (t) => {
  const annotations = { 'services.k8s.aws/adopted': 'true' };
  t.like(await examined(member({ managedFields: WRITERS, annotations })), {
    proof: 'managed-fields',
    patch: undefined,
  });
});

test('a refused value that may still be needed is not removed by a command', async (t) => {
  const error = terminal('InvalidParameterValue: Invalid backup retention period: 7.');
  t.like(await examined(member({ managedFields: WRITERS }, error)), { proof: 'managed-fields', patch: undefined });
});

const BOTH = referenceFailure('both resource reference wrapper and ID cannot be used together: VPCID,VPCRef');
const subnet = (managedFields) =>
  managed('a', { vpcID: 'vpc-1', vpcRef: { from: { name: 'main' } } }, BOTH, {
    service: 'ec2',
    kind: 'Subnet',
    uid: 'u',
    managedFields,
  });

test('of an id and its reference, removes the one that is not in the source', async (t) => {
  const { codes, patch } = await examined(subnet([byArgo('vpcRef'), byController('vpcID')]));
  t.deepEqual(codes, ['spec-rewritten']);
  t.deepEqual(patch.at(-1), { op: 'remove', path: '/spec/vpcID' });
});

test('leaves the choice to a user who wrote both', async (t) => {
  t.deepEqual((await examined(subnet([byArgo('vpcRef', 'vpcID')]))).codes, ['reference-unresolved']);
});

test("owning a list does not make its items the controller's", async (t) => {
  const routes = [{ gatewayID: 'igw-1', gatewayRef: { from: { name: 'main' } } }];
  const table = managed('a', { routes }, BOTH, {
    service: 'ec2',
    kind: 'RouteTable',
    managedFields: [byController('routes')],
  });
  t.is((await examined(table)).paths, undefined);
  const source = { routes: [{ gatewayRef: routes[0].gatewayRef }] };
  t.deepEqual((await examined(withRecord(table, source))).paths, ['spec.routes[0].gatewayID']);
});

test('removes the empty strings that the controller wrote', async (t) => {
  const bucket = managed('a', { name: 'b', grantRead: '', grantWrite: '' }, terminal('InvalidArgument: Bad format'), {
    service: 's3',
    kind: 'Bucket',
    managedFields: [byArgo('name'), byController('grantRead', 'grantWrite')],
  });
  const removed = (await examined(bucket)).patch.filter(({ op }) => op === 'remove').map(({ path }) => path);
  t.deepEqual(removed, ['/spec/grantRead', '/spec/grantWrite']);
});

test('names what was added when the controller objects to fields without naming them', async (t) => {
  const crate = managed('a', { size: 1, lid: 'red' }, terminal('cannot set fields of a new crate on a used one'));
  t.like(await examined(withRecord(crate, { size: 1 })), { paths: ['spec.lid'], patch: undefined });
});

test('names what the controller dropped from a structure that it rebuilt', async (t) => {
  const error = terminal(
    'InvalidParameter: 1 validation error(s) found. - missing required field, PackInput.Lid.Seal.',
  );
  const crate = (managedFields) =>
    withRecord(managed('a', { lid: { colour: 'red' } }, error, { managedFields }), {
      lid: { colour: 'red', seal: 'wax' },
    });
  const definition = crd({
    fields: { lid: { type: 'object', properties: { colour: { type: 'string' }, seal: { type: 'string' } } } },
  });
  t.deepEqual((await examined([definition, crate([byController('lid')])])).paths, ['spec.lid.seal']);
  t.is((await examined([definition, crate([])])).paths, undefined);
});

test("a Helm release's manifest is a record too", async (t) => {
  const stored = member({
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': 'books', 'meta.helm.sh/release-namespace': 'default' },
  });
  const objects = [{ ...stored, spec: SOURCE, status: undefined }];
  const release = releaseRecord('books', { name: 'books', version: '1.0.0' }, { namespace: 'default', objects });
  t.like(await examined([stored, release]), { paths: ['spec.backupRetentionPeriod'], proof: 'record' });
});
