// What the checks do with the atlas's facts about kinds. The services and versions here are real ones.
import test from 'ava';
import { diagnose } from '../../src/engine/diagnose.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { managed, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import {
  applied,
  crd,
  deployment,
  integer,
  list,
  manifestFile,
  object,
  reference,
  resource,
  string,
} from '../support/builders.js';
import { environment, examine, requestAboutCluster, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';

const TABLE = { service: 'dynamodb', kind: 'Table' };
const EXISTS = terminal('Resource already exists');
const RETAIN = { 'services.k8s.aws/deletion-policy': 'retain' };
const LONG_AGO = '2020-01-01T00:00:00Z';

const running = (service, version, env) => deployment({ service, version, env: { DELETION_POLICY: 'delete', ...env } });
const findingsOf = async (command, objects) =>
  (await examine([...command, '--from', manifestFile(...objects)])).findings;
const why = (...objects) => findingsOf(['why', '-A'], objects);
const unowned = (name, spec, options) => managed(name, spec, EXISTS, { finalizers: [], ...options });
const orders = (options) => unowned('orders', { tableName: 'orders' }, { ...TABLE, ...options });

/** Only a whole cluster gets advice to adopt. */
async function adviceFor(...objects) {
  const { entries } = await diagnose(requestAboutCluster(withCrds(objects)), environment());
  const { fix } = entries.find(({ code }) => /^already-exists|^adoption/.test(code));
  const [text, snippet] = [fix.map((each) => each.text).join(' '), fix.find((each) => each.snippet)?.snippet];
  const yaml = snippet && parseYaml(snippet);
  const actions = fix.flatMap(({ action }) => action ?? []);
  const fields = yaml?.['services.k8s.aws/adoption-fields'] ?? actions.find(({ type }) => type === 'annotate')?.value;
  return { text, yaml, fields: fields && JSON.parse(fields), commands: actions.map(({ type }) => type) };
}

test('adoption advice has the real keys, filled from the object, and retains the resource', async (t) => {
  const { text, yaml } = await adviceFor(running('dynamodb', '1.9.2'), orders());
  t.deepEqual(yaml, {
    'services.k8s.aws/adoption-policy': 'adopt',
    'services.k8s.aws/adoption-fields': '{"tableName":"orders"}',
    'services.k8s.aws/deletion-policy': 'retain',
  });
  t.notRegex(text, /guess|Fill in|featureGates|remove/);
});

test('a value cannot add an annotation of its own to the advice', async (t) => {
  const tableName = `x"}'\nservices.k8s.aws/deletion-policy: delete\n#`;
  const { yaml, fields } = await adviceFor(running('dynamodb', '1.9.2'), unowned('orders', { tableName }, TABLE));
  t.deepEqual([fields, yaml['services.k8s.aws/deletion-policy']], [{ tableName }, 'retain']);
});

test('a key is filled through a reference, from its target', async (t) => {
  const { fields } = await adviceFor(
    running('eks', '1.20.0'),
    managed('main', { name: 'production' }, synced, { service: 'eks', kind: 'Cluster' }),
    unowned('pool', { name: 'spot', clusterRef: { from: { name: 'main' } } }, { service: 'eks', kind: 'Nodegroup' }),
  );
  t.deepEqual(fields, { clusterName: 'production', name: 'spot' });
});

test('a key that only AWS knows is left to be filled in, unless another can stand for it', async (t) => {
  const queue = await adviceFor(
    running('sqs', '1.6.1'),
    unowned('jobs', { queueName: 'jobs' }, { service: 'sqs', kind: 'Queue' }),
  );
  t.deepEqual(queue.fields, { queueURL: '<queueURL>' });
  t.regex(queue.text, /Fill in queueURL from AWS/);
  const cluster = await adviceFor(
    running('kafka', '1.11.1'),
    unowned('bus', { name: 'bus' }, { service: 'kafka', kind: 'Cluster' }),
  );
  t.deepEqual(cluster.fields, { name: 'bus' });
});

test('for a version or a service that the atlas lacks, the keys are said to be a guess or unknown', async (t) => {
  const newer = await adviceFor(running('dynamodb', '99.0.0'), orders());
  t.deepEqual(newer.fields, { tableName: 'orders' });
  t.regex(newer.text, /a guess from dynamodb/);
  t.regex((await adviceFor(unowned('a', { name: 'a' }))).text, /keys of adoption-fields are not known/);
});

test('adoption advice names whatever would make the controller ignore it', async (t) => {
  t.regex((await adviceFor(running('dynamodb', '1.2.18'), orders())).text, /ResourceAdoption to true/);
  const gateOn = running('dynamodb', '1.2.18', { FEATURE_GATES: 'ResourceAdoption=true' });
  t.notRegex((await adviceFor(gateOn, orders())).text, /ResourceAdoption/);
  const restored = orders({ annotations: { 'services.k8s.aws/adopted': 'true' } });
  t.regex((await adviceFor(gateOn, restored)).text, /remove the annotation services.k8s.aws\/adopted/);
});

test('a resource that another object manages is not offered for adoption, unless it is in another region', async (t) => {
  const owner = (aws) => managed('ledger', { tableName: 'orders' }, synced, { ...TABLE, namespace: 'billing', aws });
  const { text, yaml } = await adviceFor(running('dynamodb', '1.9.2'), owner(), orders());
  t.is(yaml, undefined);
  t.regex(text, /Leave the resource to Table billing\/ledger/);
  t.truthy((await adviceFor(running('dynamodb', '1.9.2'), owner({ region: 'us-east-1' }), orders())).yaml);
});

test('a version with no annotations gets an AdoptedResource', async (t) => {
  const pool = unowned(
    'pool',
    { name: 'spot', clusterName: 'production' },
    { service: 'eks', kind: 'Nodegroup', annotations: RETAIN },
  );
  const { yaml } = await adviceFor(running('eks', '1.4.0'), pool);
  t.deepEqual(yaml, {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'AdoptedResource',
    metadata: { name: 'pool', namespace: 'default' },
    spec: {
      aws: { nameOrID: 'spot', additionalKeys: { clusterName: 'production' } },
      kubernetes: {
        group: 'eks.services.k8s.aws',
        kind: 'Nodegroup',
        metadata: { name: 'pool', namespace: 'default', annotations: { 'services.k8s.aws/deletion-policy': 'retain' } },
      },
    },
  });
});

test('an object is deleted for an AdoptedResource only once it is proven to retain, finalizer or none', async (t) => {
  for (const finalizers of [[], ['finalizers.dynamodb.services.k8s.aws/Table']]) {
    const { text, yaml, commands } = await adviceFor(running('dynamodb', '1.2.13'), orders({ finalizers }));
    t.deepEqual([yaml, commands], [undefined, ['retain']]);
    t.regex(text, /Until then, deleting the object could delete the AWS resource/);
    const retained = orders({ finalizers, annotations: RETAIN });
    t.is((await adviceFor(running('dynamodb', '1.2.13'), retained)).yaml.kind, 'AdoptedResource');
  }
});

test('a version that predates deletion policies is told to upgrade, whatever the object says', async (t) => {
  const old = deployment({ service: 'dynamodb', version: '0.1.0' });
  const { text, yaml } = await adviceFor(old, orders({ annotations: RETAIN }));
  t.is(yaml, undefined);
  t.regex(text, /Upgrade the dynamodb controller to 1\.2\.17.*Do not delete the object/);
});

const adopting = (fields, policy = 'adopt') =>
  resource(
    'orders',
    { tableName: 'orders' },
    {
      ...TABLE,
      creationTimestamp: LONG_AGO,
      annotations: {
        'services.k8s.aws/adoption-policy': policy,
        ...(fields && { 'services.k8s.aws/adoption-fields': fields }),
      },
    },
  );

const CORRECTIONS = {
  'no annotation': [undefined, 'fields-missing', 'orders'],
  'a misspelt key, whose value outranks the spec': ['{"TableName": "archive"}', 'keys-missing', 'archive'],
  "a wrong key with the spec's value": ['{"name": "orders"}', 'keys-missing', 'orders'],
  'a wrong key that may mean another resource': ['{"name": "archive"}', 'keys-missing', '<tableName>'],
  "bad JSON with the spec's value": ['{tableName: orders}', 'fields-malformed', 'orders'],
  'bad JSON that may mean another resource': ['{tableName: orders-old}', 'fields-malformed', '<tableName>'],
};

for (const [name, [fields, problem, tableName]] of Object.entries(CORRECTIONS)) {
  test(`adoption-fields is corrected: ${name}`, async (t) => {
    const objects = [running('dynamodb', '1.9.2'), adopting(fields)];
    matches(t, await why(...objects), [{ code: 'adoption-invalid', details: { problem } }]);
    t.deepEqual((await adviceFor(...objects)).fields, { tableName });
  });
}

test('adoption-fields is corrected by a command only if it named the resource, and only after retain', async (t) => {
  const commandsFor = async (table) => (await adviceFor(running('dynamodb', '1.9.2'), table)).commands;
  t.deepEqual(await commandsFor(adopting('{"TableName": "archive"}')), ['retain', 'annotate']);
  t.deepEqual(await commandsFor(adopting(undefined)), []);
  t.deepEqual(await commandsFor(adopting('{"name": "archive"}')), []);
  const deletes = adopting('{"TableName": "archive"}');
  deletes.metadata.annotations['services.k8s.aws/deletion-policy'] = 'delete';
  t.deepEqual(await commandsFor(deletes), []);
});

test('keys are called missing only where the running version needs them', async (t) => {
  const problemOf = async (version, table) =>
    (await why(running('dynamodb', version), table)).find(({ code }) => code === 'adoption-invalid')?.details.problem;
  t.is(await problemOf('1.9.2', adopting('{"tableName": "orders", "extra": "x"}')), 'not-found');
  t.is(await problemOf('1.9.2', adopting('{}', 'adopt-or-create')), undefined);
  t.is(await problemOf('99.0.0', adopting('{"name": "orders"}')), 'not-found');
  t.is(await problemOf('1.2.13', adopting('{"tableName": "orders"}')), 'unsupported');
  t.is(await problemOf('1.2.18', adopting('{"tableName": "orders"}')), 'gate-off');
});

test('an ignored adoption is the cause of "already exists", and gives the only advice', async (t) => {
  const table = orders({ annotations: { 'services.k8s.aws/adoption-policy': 'adopt' } });
  const findings = await why(running('dynamodb', '1.2.13'), table);
  const [cause, symptom] = ['adoption-invalid', 'already-exists'].map((wanted) =>
    findings.find(({ code }) => code === wanted),
  );
  t.like(cause, { code: 'adoption-invalid', details: { problem: 'unsupported' } });
  t.deepEqual([symptom.code, symptom.causedBy, symptom.fix], ['already-exists', [cause.id], []]);
});

const to = (name) => ({ from: { name } });
const stuck = (name, spec, type) => managed(name, spec, referenceFailure('failed'), type);
const references = async (...objects) => (await why(...objects)).filter(({ code }) => code === 'reference-unresolved');

test("a reference's kind is the running release's, and otherwise said to be a guess", async (t) => {
  const objects = [
    managed('other', {}, synced, { service: 'secretsmanager', kind: 'Secret' }),
    stuck(
      'feed',
      { amazonManagedKafkaEventSourceConfig: { schemaRegistryConfig: { accessConfigs: [{ uriRef: to('login') }] } } },
      { service: 'lambda', kind: 'EventSourceMapping' },
    ),
  ];
  const details = { problem: 'missing-target', targetKind: { service: 'secretsmanager', kind: 'Secret' } };
  for (const [version, isGuess] of [
    ['1.14.1', false],
    ['99.0.0', true],
  ]) {
    const findings = await references(running('lambda', version), ...objects);
    matches(t, findings, [{ details }]);
    t.is(
      findings[0].evidence.some((line) => line.includes('is a guess')),
      isGuess,
    );
  }
});

test('a reference that the controller ignores is not blamed', async (t) => {
  const spec = { actions: [{ forwardConfig: { targetGroups: [{ targetGroupRef: to('gone') }] } }] };
  const objects = [
    managed('web', {}, synced, { service: 'elbv2', kind: 'TargetGroup' }),
    stuck('rule', spec, { service: 'elbv2', kind: 'Rule' }),
  ];
  matches(t, await references(running('elbv2', '1.0.4'), ...objects), [{ details: { problem: 'reported' } }]);
  matches(t, await references(running('elbv2', '1.6.1'), ...objects), [{ details: { problem: 'missing-target' } }]);
});

test('a reference is called ignored only on a known version, and where its twin is not set', async (t) => {
  const type = { service: 'ec2', kind: 'SecurityGroup' };
  const pair = object({ groupID: string, groupRef: reference });
  const definition = crd({ ...type, fields: { egressRules: list(object({ userIDGroupPairs: list(pair) })) } });
  const under = (version, more) =>
    why(
      definition,
      running('ec2', version),
      managed('web', { egressRules: [{ userIDGroupPairs: [{ groupRef: to('db'), ...more }] }] }, synced, type),
    );
  const details = { idField: 'spec.egressRules[0].userIDGroupPairs[0].groupID', resolvedIn: '1.2.28' };
  matches(t, await under('1.2.27'), [{ code: 'reference-ignored', details }]);
  t.deepEqual(await under('1.2.10', { groupID: 'sg-1' }), []);
  t.deepEqual(await under('1.20.0'), []);
  t.deepEqual(await under('99.0.0'), []);
});

test('security groups that name each other are no cycle', async (t) => {
  const group = (name, other) =>
    stuck(
      name,
      { ingressRules: [{ userIDGroupPairs: [{ groupRef: to(other) }] }] },
      { service: 'ec2', kind: 'SecurityGroup' },
    );
  const findings = await references(running('ec2', '1.20.0'), group('a', 'b'), group('b', 'a'));
  t.deepEqual(
    findings.map(({ details }) => details.problem),
    ['reported', 'reported'],
  );
});

const diff = (...objects) => findingsOf(['diff', 'resource'], objects);

test('no patch adds a field that the controller holds immutable, though the CRD does not say so', async (t) => {
  const fields = { tableName: string, tableClass: string, localSecondaryIndexes: list(object({ indexName: string })) };
  const written = resource(
    'orders',
    { tableName: 'orders', tableClass: 'STANDARD', localSecondaryIndexes: [{ indexName: 'by-day' }] },
    TABLE,
  );
  const [{ details }] = await diff(
    running('dynamodb', '1.2.13'),
    crd({ ...TABLE, fields }),
    applied(written, { tableName: 'orders' }),
  );
  t.deepEqual(
    details.fields.map(({ path, frozen }) => [path, frozen]),
    [
      ['spec.tableClass', undefined],
      ['spec.localSecondaryIndexes', true],
    ],
  );
});

test("a reference conflicts with the running release's twin, where its name suggests another", async (t) => {
  const type = { service: 'ec2', kind: 'SecurityGroup' };
  const pair = object({ description: string, groupID: string, groupName: string, groupRef: reference });
  const rules = (more) => ({ ingressRules: [{ toPort: 1, userIDGroupPairs: [{ description: 'peer', ...more }] }] });
  const conflictUnder = async (version) => {
    const [{ details }] = await diff(
      running('ec2', version),
      crd({ ...type, fields: { ingressRules: list(object({ toPort: integer, userIDGroupPairs: list(pair) })) } }),
      applied(resource('a', rules({ groupRef: to('b') }), type), rules({ groupID: 'sg-1', groupName: 'b' })),
    );
    return details.fields[0].conflictsWith.split('.').at(-1);
  };
  t.deepEqual([await conflictUnder('1.2.10'), await conflictUnder('1.20.0')], ['groupName', 'groupID']);
});
