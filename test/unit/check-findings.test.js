// What `check` finds in the objects of a repository.
import test from 'ava';
import { synced } from '../support/ack-objects.js';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { diagnoseObjects } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { RETAIN, bucket, kmsKey, pin, queue, table } from '../support/repositories.js';
import { managedTable } from '../transcripts/scenarios/shop.js';

const annotated = (annotations) => ({
  annotations: Object.fromEntries(
    Object.entries(annotations).map(([key, value]) => [`services.k8s.aws/${key}`, value]),
  ),
});
const encrypted = (name, more, metadata) =>
  table('orders', { sseSpecification: { enabled: true, kmsMasterKeyRef: { from: { name } }, ...more } }, metadata);
const foundIn = async (...objects) =>
  (await check({ 'all.yaml': objects })).found.map(([code, , line]) => `${code}: ${line}`);

test('sound objects raise nothing', async (t) => {
  const adopted = bucket('old', {}, annotated({ 'adoption-policy': 'adopt', 'adoption-fields': '{"name": "old"}' }));
  matches(
    t,
    await check({
      'all.yaml': [bucket('assets', {}, RETAIN), queue('jobs'), kmsKey('key'), encrypted('key'), adopted],
    }),
    { code: 0, findings: [] },
  );
});

test('a value that AWS refuses', async (t) => {
  t.deepEqual(await foundIn(table('orders', { billingMode: 'pay_per_request' })), [
    'aws-rule-broken: billingMode: pay_per_request',
  ]);
});

test('a kind or a group that is misspelt, or that the pinned version lacks', async (t) => {
  t.deepEqual(await foundIn({ ...bucket('a'), apiVersion: 's3.service.k8s.aws/v1alpha1' }), [
    'kind-not-served: apiVersion: s3.service.k8s.aws/v1alpha1',
  ]);
  t.deepEqual(await foundIn({ ...bucket('a'), kind: 'Buckets' }), ['kind-not-served: kind: Buckets']);
  const template = resource('a', { name: 'a' }, { service: 'ec2', kind: 'LaunchTemplate' });
  const { text } = await check({ 'all.yaml': [pin('ec2', '1.2.0'), template] });
  t.regex(text, /To use LaunchTemplate, pin the chart at 1\.\d+\.\d+ or later/);
  t.deepEqual(
    await foundIn(bucket('assets'), {
      apiVersion: 'elbv2.k8s.aws/v1beta1',
      kind: 'TargetGroupBinding',
      metadata: { name: 'a' },
    }),
    [],
  );
});

test('retain and read-only that the pinned version, or its values, would ignore', async (t) => {
  const watched = bucket('assets', {}, annotated({ 'read-only': 'true' }));
  const ignored = ["protection-ignored: services.k8s.aws/read-only: 'true'"];
  t.deepEqual(await foundIn(watched, pin('s3', '1.0.22')), ignored);
  t.deepEqual(await foundIn(watched, pin('s3', '1.0.22', { featureGates: { ReadOnlyResources: true } })), []);
  t.deepEqual(await foundIn(watched, pin('s3', '1.10.0', { featureGates: { ReadOnlyResources: false } })), ignored);
  t.deepEqual(await foundIn(bucket('assets', {}, { labels: RETAIN.annotations })), [
    'protection-ignored: services.k8s.aws/deletion-policy: retain',
  ]);
});

test('adoption mistakes', async (t) => {
  const adopting = (policy, fields) =>
    bucket('assets', {}, annotated({ 'adoption-policy': policy, 'adoption-fields': fields }));
  t.deepEqual(await foundIn(adopting('adopt-only', '{}')), [
    'adoption-invalid: services.k8s.aws/adoption-policy: adopt-only',
  ]);
  t.deepEqual(await foundIn(adopting('adopt', '{"bucket": "a"}')), [
    `adoption-invalid: services.k8s.aws/adoption-fields: '{"bucket": "a"}'`,
  ]);
});

test('a reference beside its id, or with an AWS id for a name', async (t) => {
  const arn = 'arn:aws:kms:eu-west-1:111122223333:key/1';
  t.deepEqual(await foundIn(kmsKey('key'), encrypted('key', { kmsMasterKeyID: arn })), [
    'reference-unresolved: kmsMasterKeyRef:',
  ]);
  t.deepEqual(await foundIn(encrypted(arn)), [`reference-unresolved: name: ${arn}`]);
});

test('a target that is not in the repository is an error only where something like it is', async (t) => {
  const severityWith = async (...keys) =>
    (await check({ 'all.yaml': [encrypted('orders-key'), ...keys] })).findings.map(({ severity }) => severity).join();
  t.is(await severityWith(), 'info');
  t.is(await severityWith(kmsKey('backups')), 'warning');
  t.is(await severityWith(kmsKey('order-key')), 'error');
  t.is(await severityWith(kmsKey('orders-key', {}, { namespace: 'security' })), 'error');
  t.is(await severityWith(kmsKey('orders-key', {}, { namespace: undefined })), '');
});

test("another environment's object is not suggested for a missing target", async (t) => {
  const key = kmsKey('orders-key', {}, { namespace: 'live' });
  const { findings } = await check({ 'dev/table.yaml': encrypted('orders-key'), 'prod/key.yaml': key });
  t.deepEqual(
    findings.map(({ code, details }) => [code, details.didYouMean]),
    [['reference-unresolved', undefined]],
  );
});

test('a spec that is known to loop, on the versions that do', async (t) => {
  t.deepEqual(await foundIn(table('orders', { sseSpecification: { kmsMasterKeyID: 'alias/orders' } })), [
    'update-loop: kmsMasterKeyID: alias/orders',
  ]);
  const Statement = { Effect: 'Allow', Principal: { AWS: '111122223333' }, Action: 'sqs:SendMessage' };
  const withPolicy = queue('jobs', { policy: JSON.stringify({ Version: '2012-10-17', Statement }, null, 2) });
  t.deepEqual(await foundIn(withPolicy, pin('sqs', '1.1.5')), ['known-fault: policy: |-']);
  t.deepEqual(await foundIn(withPolicy, pin('sqs', '1.1.10')), []);
});

test('two objects for one AWS resource, unless they are in different environments', async (t) => {
  const [one, other] = [bucket('a', { name: 'assets' }), bucket('b', { name: 'assets' })];
  t.deepEqual((await check({ 'team-a/a.yaml': one, 'team-b/b.yaml': other })).found, [
    ['resource-shared', 'team-b/b.yaml', 'name: assets'],
  ]);
  t.deepEqual((await check({ 'dev/a.yaml': one, 'prod/b.yaml': other })).found, []);
  t.deepEqual(await foundIn(one, bucket('b', { name: 'assets' }, annotated({ 'read-only': 'true' }))), []);
  t.deepEqual(
    await foundIn(queue('a', { queueName: 'q' }), queue('b', { queueName: 'q' }, annotated({ region: 'us-east-1' }))),
    [],
  );
});

test('an annotation silences a code, or one field, on its own object, and that is counted', async (t) => {
  const silencing = (name, value) => bucket(name, { one: 1, two: 2 }, { annotations: { 'ack-doctor/ignore': value } });
  const { found, checked, text } = await check({
    'all.yaml': [silencing('all', 'field-dropped'), silencing('some', 'update-loop, field-dropped:spec.one')],
  });
  t.deepEqual(found, [['field-dropped', 'all.yaml', 'two: 2']]);
  t.is(checked.silenced, 3);
  t.regex(text, /Silenced 3 findings/);
});

test('the cluster commands honour the annotation too', async (t) => {
  const looping = (name, annotations) =>
    managedTable(name, synced, { sseSpecification: { kmsMasterKeyID: 'alias/a' } }, { annotations });
  const { entries, checked } = await diagnoseObjects([
    looping('loud'),
    looping('quiet', { 'ack-doctor/ignore': 'update-loop' }),
  ]);
  t.deepEqual([entries.map(({ subject }) => subject.name), checked.silenced], [['loud'], 1]);
});
