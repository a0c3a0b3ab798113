// Faults of one object or of its AWS resource, under healthy controllers. Each scenario has a namespace of its own.
import test from 'ava';
import { load } from 'js-yaml';
import { ACCOUNT, REGION } from './support/aws.js';
import { expectCause, expectMended } from './support/causes.js';
import { READ, annotated, manifest, referenceTo } from './support/manifests.js';
import { current, needing } from './support/releases.js';
import { conditionOf, holds, isGone, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const { dynamodb, iam, kms, s3, secretsmanager, sqs } = current;

/** `run` is given the scenario's name, and a maker of objects in its namespace. */
function scenario(name, title, releases, run) {
  needing(test, ...releases)(title, async (t) => {
    for (const release of releases) {
      // A Table is checked often, so that its loops show. The rest keep the chart's ten hours.
      const resync = release === dynamodb ? 2 : 36000;
      if (!stage.node.podOf(release.service)) await stage.run(release, { 'reconcile.defaultResyncPeriod': resync });
    }
    await stage.namespace(name);
    await run(t, name, (kind, ...rest) => manifest(kind, name, ...rest));
  });
}

const isFailing = holds('ACK.Recoverable');
const isTerminal = holds('ACK.Terminal');
const failsReferences = (object) =>
  ['False', 'Unknown'].includes(conditionOf(object, 'ACK.ReferencesResolved')?.status);
const queueUrl = (name) => `${stage.aws.url}/${ACCOUNT}/${name}`;

/** Puts the printed annotations on the object, unless a command does, and pastes the printed commands. */
async function adoptAsAdvised(object, { plan }) {
  const commands = await stage.plan(`-n ${object.metadata.namespace}`);
  const step = plan.find(({ snippet }) => snippet?.includes('adoption-policy'));
  if (step) await stage.patch(object, { metadata: { annotations: load(step.snippet) } });
  await stage.paste(commands);
}

scenario('alias-loop', 'a key named by its alias loops (imitated)', [dynamodb], async (t, name, make) => {
  const { KeyMetadata: key } = (await stage.aws.ask('kms', 'CreateKey')).output;
  await stage.aws.ask('kms', 'CreateAlias', { AliasName: 'alias/orders', TargetKeyId: key.KeyId });
  const encrypted = (kmsMasterKeyID) =>
    make('Table', 'orders', { sseSpecification: { enabled: true, sseType: 'KMS', kmsMasterKeyID } });
  const table = encrypted('alias/orders');
  await stage.apply(table);
  await stage.untilLogged(table, 'desired resource state has changed', 2);
  await expectCause(t, stage, name);

  await stage.apply(encrypted(key.Arn));
  await stage.untilSyncedAgain(table);
  await expectMended(t, stage, table);
  await stage.delete(table);
});

const DENIALS = [
  { kind: 'Queue', operation: 'sqs:CreateQueue', resource: `arn:aws:sqs:${REGION}:${ACCOUNT}:denied-sqs-orders` },
  { kind: 'User', operation: 'iam:GetUser', resource: 'user denied-iam-orders' },
  {
    kind: 'Bucket',
    operation: 's3:GetBucketEncryption',
    action: 's3:GetEncryptionConfiguration',
    resource: 'arn:aws:s3:::denied-s3-orders',
  },
];

for (const { kind, operation, action = operation, resource } of DENIALS) {
  const [service] = operation.split(':');
  scenario(`denied-${service}`, `${action} is denied (imitated)`, [current[service]], async (t, name, make) => {
    const allow = stage.aws.deny(operation, resource, action);
    t.teardown(allow);
    const object = make(kind, 'orders');
    await stage.apply(object);
    // A new Bucket is Recoverable for a moment before any call has been denied.
    await stage.until(
      object,
      (stored) => isFailing(stored) && conditionOf(stored, 'ACK.Recoverable').message.includes(action),
    );
    await expectCause(t, stage, name);
    allow();
    await expectMended(t, stage, object);
  });
}

scenario('denied-half-way', 'a create is denied half-way (imitated)', [kms], async (t, name, make) => {
  const allow = stage.aws.deny('kms:EnableKeyRotation', `arn:aws:kms:${REGION}:${ACCOUNT}:key/1`);
  t.teardown(allow);
  const key = make('Key', 'orders', { enableKeyRotation: true });
  await stage.apply(key);
  await stage.until(key, isTerminal);
  const report = await expectCause(t, stage, name);
  allow();
  await adoptAsAdvised(key, report);
  await expectMended(t, stage, key);
});

scenario('target-missing', 'a reference names nothing', [sqs, kms], async (t, name, make) => {
  const key = make('Key', 'key');
  const queue = make('Queue', 'orders', { kmsMasterKeyRef: referenceTo(key) });
  await stage.apply(queue);
  await stage.until(queue, failsReferences);
  await expectCause(t, stage, name);
  await stage.apply(key);
  await expectMended(t, stage, queue);
});

scenario('target-waiting', 'a reference names a denied object (imitated)', [sqs, kms], async (t, name, make) => {
  const allow = stage.aws.deny('kms:CreateKey', '*');
  t.teardown(allow);
  const key = make('Key', 'key');
  const queue = make('Queue', 'orders', { kmsMasterKeyRef: referenceTo(key) });
  await stage.apply([key, queue]);
  await stage.until(key, isFailing);
  await stage.until(queue, failsReferences);
  await expectCause(t, stage, name);
  allow();
  await expectMended(t, stage, [key, queue]);
});

scenario('target-terminal', 'a reference names a terminal object', [iam], async (t, name, make) => {
  const policy = make('Policy', 'policy', { policyDocument: '{"Version": "2012-10-17"}' });
  const role = make('Role', 'role');
  await stage.apply(policy);
  await stage.until(policy, isTerminal);
  await stage.apply(role);
  await stage.until(role, failsReferences);
  await expectCause(t, stage, name);
  await stage.apply(make('Policy', 'policy', { policyDocument: READ }));
  await expectMended(t, stage, [policy, role]);
});

for (const [name, title, data] of [
  ['secret-missing', 'a Secret is missing'],
  ['secret-key-missing', "a Secret's key is missing", { other: 'invented' }],
]) {
  scenario(name, title, [secretsmanager], async (t, _name, make) => {
    const secret = (stringData) => ({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'login', namespace: name },
      stringData,
    });
    if (data) await stage.cluster.apply(secret(data));
    const object = make('Secret', 'orders', { secretString: { name: 'login', key: 'password' } });
    await stage.apply(object);
    await stage.until(object, isFailing);
    await expectCause(t, stage, name);
    await stage.cluster.apply(secret({ password: 'invented' }));
    await expectMended(t, stage, object);
  });
}

scenario('name-exists', 'a name exists in AWS', [iam], async (t, name, make) => {
  await stage.aws.ask('iam', 'CreateUser', { UserName: `${name}-orders` });
  const user = make('User', 'orders');
  await stage.apply(user);
  await stage.until(user, isTerminal);
  await adoptAsAdvised(user, await expectCause(t, stage, name));
  await expectMended(t, stage, user);
});

scenario('adoption-mistakes', 'each mistake in an adoption', [sqs], async (t, name, make) => {
  const fields = (object) => JSON.stringify({ queueURL: queueUrl(`${name}-${object}`) });
  const mistakes = {
    'fields-malformed': { 'adoption-fields': '{queueURL: orders}' },
    'fields-missing': {},
    'not-found': { 'adoption-fields': fields('misspelt') },
    'unknown-policy': { 'adoption-policy': 'adopt-only', 'adoption-fields': fields('unknown-policy') },
    'wrong-field': { 'adoption-fields': '{"name": "orders"}' },
  };
  const adopting = (object, annotations) =>
    make('Queue', object, {}, annotated({ 'adoption-policy': 'adopt', ...annotations }));
  for (const object of Object.keys(mistakes))
    await stage.aws.ask('sqs', 'CreateQueue', { QueueName: `${name}-${object}` });
  const queues = Object.entries(mistakes).map(([object, annotations]) => adopting(object, annotations));
  await stage.apply(queues);
  for (const queue of queues) {
    if (queue.metadata.name === 'not-found') await stage.untilLogged(queue, 'adopted resource not found');
    else await stage.until(queue, isTerminal);
  }
  await expectCause(t, stage, name);

  const commands = await stage.plan(`-n ${name}`);
  // A command that corrects an annotation refuses once the annotation has changed, so it goes before the manual edits.
  const isRestart = (command) => command.includes('rollout restart');
  await stage.paste(commands.filter((command) => !isRestart(command)));
  await stage.apply(Object.keys(mistakes).map((object) => adopting(object, { 'adoption-fields': fields(object) })));
  await stage.paste(commands.filter(isRestart));
  await expectMended(t, stage, queues);
});

scenario('read-only-missing', 'a read-only object names nothing', [iam], async (t, name, make) => {
  const user = make('User', 'orders', {}, annotated({ 'read-only': 'true' }));
  await stage.apply(user);
  await stage.untilLogged(user, 'read-only resource not found');
  await expectCause(t, stage, name);
  await stage.aws.ask('iam', 'CreateUser', { UserName: user.spec.name });
  await expectMended(t, stage, user);
});

scenario('region-drift', "a namespace's region changes", [sqs], async (t, name, make) => {
  const queue = make('Queue', 'orders');
  await stage.apply(queue);
  await stage.until(queue, isSynced);
  await stage.namespace(name, annotated({ 'default-region': 'us-west-2' }).annotations);
  await stage.patch(queue, { spec: { visibilityTimeout: '60' } });
  await stage.untilLogged(queue, 'Resource already exists in region');
  await expectCause(t, stage, name);

  await stage.followAdvice(`-n ${name}`);
  await stage.untilLogged(queue, 'updated resource');
  await expectMended(t, stage, queue);
});

scenario('deletion-refused', 'AWS refuses a deletion', [s3], async (t, name, make) => {
  const bucket = make('Bucket', 'orders');
  await stage.apply(bucket);
  await stage.until(bucket, isSynced);
  const file = `/${bucket.spec.name}/invoice`;
  await stage.aws.ask('s3', 'PUT', file, { body: 'paid' });
  await stage.delete(bucket);
  await stage.untilLogged(bucket, 'BucketNotEmpty');
  await expectCause(t, stage, name);

  await stage.aws.ask('s3', 'DELETE', file);
  await stage.until(bucket, isGone);
  t.false((await stage.aws.ask('s3', 'HEAD', `/${bucket.spec.name}`)).ok);
});

scenario('two-writers', 'two writers fight over a field', [sqs], async (t, name, make) => {
  const queue = make('Queue', 'orders', { visibilityTimeout: '30' });
  const sync = () => stage.apply(queue, '--server-side', '--force-conflicts', '--field-manager=argocd-controller');
  await sync();
  await stage.until(queue, isSynced);
  for (let round = 1; round <= 3; round++) {
    await stage.patch(queue, { spec: { visibilityTimeout: '60' } }, 'queue-tuner');
    await stage.untilLogged(queue, '"A":"60"', round);
    if (round === 3) break;
    await sync();
    await stage.untilLogged(queue, '"A":"30"', round);
  }
  await expectCause(t, stage, name);

  // The advice is to let one writer own the field.
  await stage.apply(make('Queue', 'orders'), '--server-side', '--field-manager=argocd-controller');
  const [{ spec }] = await stage.until(queue, isSynced);
  t.is(spec.visibilityTimeout, '60');
});
