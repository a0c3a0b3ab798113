import test from 'ava';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { atlasServices, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { readTable } from '../../src/domain/ack/atlas/table.ts';
import { listNeededActions, listUnknownRoles } from '../../src/domain/ack/permissions/needs.ts';
import { readRules } from '../../src/domain/ack/permissions/rules.ts';
import { findUnknownAction } from '../../src/domain/iam/actions.ts';

const SERVICES = atlasServices().filter((name) => readTable(name, 'operations').length > 0);
const newest = (service) => newestRelease(service).version;
const crdsOf = (service) =>
  rebuildReleaseCrds(service, newest(service)).filter(({ spec }) =>
    kindFacts(service, newest(service), spec.names.kind),
  );

function inUse(kind, specs, annotations = {}) {
  const prefixed = Object.entries(annotations).map(([name, value]) => [`services.k8s.aws/${name}`, value]);
  const metadata = { name: 'a', annotations: Object.fromEntries(prefixed) };
  return new Map([[kind, specs.map((spec) => ({ object: { kind, metadata, spec } }))]]);
}
const needsOf = (service, kind, specs, { annotations, findRole } = {}) =>
  listNeededActions(service, newest(service), inUse(kind, specs, annotations), findRole);
const certain = (needs) =>
  [...new Set(needs.filter(({ when }) => when !== 'optional').map(({ action }) => action))].sort();
// AWS checks this action, though its list lacks it.
const isUnknown = (action) => action !== 'apigateway:TagResource' && findUnknownAction(action);
const passes = (needs) => needs.filter(({ action }) => action === 'iam:PassRole');

test('every action is one that IAM has, and every kind is sure of a read and a create', (t) => {
  const faults = SERVICES.flatMap((service) =>
    crdsOf(service).flatMap(({ spec: { names } }) => {
      const needs = needsOf(service, names.kind, []);
      const lacking = ['read', 'create', 'delete'].filter(
        (purpose) =>
          needs.some((need) => need.purpose === purpose) &&
          !needs.some((need) => need.purpose === purpose && need.when === 'always' && !need.reason),
      );
      const unknown = needs.map(({ action }) => action).filter(isUnknown);
      return [...lacking, ...unknown].map((fault) => `${service} ${names.kind} ${fault}`);
    }),
  );
  t.deepEqual(faults, []);
});

test('the rules name only kinds, operations, fields and actions that exist', (t) => {
  const { services, keyActions, roles } = readRules();
  const hasField = (service, kinds, rule) =>
    ['always', 'optional'].includes(rule) ||
    crdsOf(service).some(
      ({ spec }) =>
        (kinds?.includes(spec.names.kind) ?? true) &&
        `spec.${rule.split('=')[0]}`
          .match(/\[\]|[^.[]+/g)
          .reduce(
            (node, key) => (key === '[]' ? node?.items : node?.properties?.[key]),
            spec.versions[0].schema.openAPIV3Schema,
          ),
    );
  const faults = Object.entries(services).flatMap(
    ([service, { calls = {}, instead = {}, keys = {}, linked = {}, also = [] }]) => {
      const operations = readTable(service, 'operations');
      return [
        ...[...Object.entries(calls), ...Object.entries(instead)].flatMap(([kind, rules]) =>
          Object.entries(rules).filter(
            ([name, rule]) =>
              !operations.some((row) => row[0] === kind && row[2] === name) || !hasField(service, [kind], rule),
          ),
        ),
        ...Object.entries(keys).flatMap(([kind, fields]) =>
          fields.filter((field) => !hasField(service, [kind], field)),
        ),
        ...[...Object.keys(linked), ...also.flatMap(({ kinds = [] }) => kinds)].filter(
          (kind) => !operations.some(([of]) => of === kind),
        ),
        ...also.flatMap(({ kinds, if: tests = [] }) => tests.filter((rule) => !hasField(service, kinds, rule))),
        ...also.flatMap(({ actions }) => actions.filter(isUnknown)),
      ].map((fault) => `${service} ${String(fault)}`);
    },
  );
  t.deepEqual(faults, []);
  t.deepEqual(Object.values(keyActions).flat().filter(findUnknownAction), []);
  const fields = [...roles.byName, ...roles.indirect].map((entry) => entry.split(' '));
  t.deepEqual(
    fields.filter(([service, kind, field]) => !hasField(service, [kind], field)),
    [],
  );
});

test('a call that only some specs make is sure only for those', (t) => {
  const plain = certain(needsOf('s3', 'Bucket', [{ name: 'a' }]));
  const versioned = certain(needsOf('s3', 'Bucket', [{ name: 'a', versioning: { status: 'Enabled' } }]));
  t.deepEqual(
    versioned.filter((action) => !plain.includes(action)),
    ['s3:PutBucketVersioning'],
  );
  t.false(plain.includes('s3express:ListAllMyDirectoryBuckets'));
  t.false(certain(needsOf('iam', 'Role', [{ name: 'a' }])).includes('iam:AttachRolePolicy'));
  t.true(certain(needsOf('iam', 'Role', [{ policyRefs: [{ from: { name: 'p' } }] }])).includes('iam:AttachRolePolicy'));
});

test('a restore takes the place of the create', (t) => {
  const actions = certain(needsOf('rds', 'DBInstance', [{ dbSnapshotIdentifier: 's' }]));
  t.true(actions.includes('rds:RestoreDBInstanceFromDBSnapshot'));
  t.false(actions.includes('rds:CreateDBInstance'));
});

test('read-only objects need only reads, adopted ones no create, and retained ones no delete', (t) => {
  const queue = (annotations) => needsOf('sqs', 'Queue', [{}], { annotations });
  const reads = ['sqs:GetQueueAttributes', 'sqs:ListQueueTags'];
  t.deepEqual(
    queue({ 'read-only': 'true' }).map(({ action }) => action),
    reads,
  );
  t.deepEqual(certain(queue({ 'adoption-policy': 'adopt', 'deletion-policy': 'retain' })), reads);
  t.deepEqual(certain(queue()), ['sqs:CreateQueue', 'sqs:DeleteQueue', ...reads, 'sqs:TagQueue']);
});

test('iam:PassRole is limited to the roles named, and a role that cannot be told gets none', (t) => {
  const arn = 'arn:aws:iam::111122223333:role/run';
  const specs = [{ role: arn }, { roleRef: { from: { name: 'r' } } }, { role: 'arn:aws:iam::111122223333:role/*' }];
  const findRole = () => ({ spec: { name: 'other', path: '/team/' } });
  const context = { 'iam:PassedToService': 'lambda.amazonaws.com' };
  t.deepEqual(
    passes(needsOf('lambda', 'Function', specs, { findRole })).map((need) => [need.when, need.resources, need.context]),
    [
      ['in-use', [arn], context],
      ['in-use', ['arn:*:iam::*:role/team/other'], context],
    ],
  );
  const unknown = listUnknownRoles('lambda', newest('lambda'), inUse('Function', specs));
  t.deepEqual(
    unknown.map(({ path }) => String(path)),
    ['spec.roleRef', 'spec.role'],
  );
  t.is(passes(needsOf('eks', 'Nodegroup', [{ nodeRole: arn }]))[0].context, undefined);
  t.deepEqual(passes(needsOf('eks', 'AccessEntry', [{ principalARN: arn }])), []);
});

test('KMS actions come with a key, on its ARN or else through the service', (t) => {
  const key = 'arn:aws:kms:us-west-2:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab';
  const decrypts = (spec) =>
    needsOf('rds', 'DBInstance', [spec])
      .filter(({ action }) => action === 'kms:Decrypt')
      .map(({ resources, context }) => resources ?? context);
  t.deepEqual(decrypts({}), []);
  t.deepEqual(decrypts({ kmsKeyID: 'alias/aws/rds' }), []);
  t.deepEqual(decrypts({ kmsKeyID: key }), [[key]]);
  t.deepEqual(decrypts({ kmsKeyRef: { from: { name: 'k' } } }), [{ 'kms:ViaService': 'rds.*' }]);
});

test('a tag or a variable that is named like a role passes none', (t) => {
  const map = { ROLE: 'arn:aws:iam::111122223333:role/admin', roleArn: 'x' };
  const specs = [{ tags: map, environment: { variables: map } }];
  t.deepEqual(passes(needsOf('lambda', 'Function', specs)), []);
  t.deepEqual(listUnknownRoles('lambda', newest('lambda'), inUse('Function', specs)), []);
  t.is(passes(needsOf('opensearchservice', 'Domain', [{ cognitoOptions: { roleARN: map.ROLE } }])).length, 1);
});

test('no rule opens every key, secret, object, item or service-linked role', (t) => {
  const rules = Object.values(readRules().services).flatMap(({ also = [] }) => also);
  const isSensitive = (action) =>
    /^(?:kms:(?!Describe)|iam:Create)|:(?:GetSecretValue|GetObject|\w+Item)$/.test(action);
  t.deepEqual(
    rules.flatMap(({ actions, resources, context }) => (resources || context ? [] : actions.filter(isSensitive))),
    [],
  );
  // YAML 1.1 reads a key such as `on` as true, and its limit would be lost.
  t.deepEqual([...new Set(rules.flatMap(Object.keys))].sort(), ['actions', 'context', 'if', 'kinds', 'resources']);
});

test('a Lambda version is created by publishing it', (t) => {
  const actions = certain(needsOf('lambda', 'Version', [{}]));
  t.true(actions.includes('lambda:PublishVersion'));
  t.false(actions.includes('lambda:PutFunctionEventInvokeConfig'));
});
