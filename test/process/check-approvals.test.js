// Approving a change by name, in .ack-doctor.yaml.
import test from 'ava';
import { join } from 'node:path';
import { writeFiles } from '../support/builders.js';
import { check } from '../support/check.js';
import { examine } from '../support/engine.js';
import { RETAIN, application, bucket, runGit, queue, createRepository, table } from '../support/repositories.js';

const CONFIG = '.ack-doctor.yaml';
const base = { 'a.yaml': bucket('assets'), 'b.yaml': bucket('images'), 'jobs.yaml': queue('jobs') };
const linesIn = ({ plan }) => plan.find(({ snippet }) => snippet).snippet;
const failing = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'info').map(({ subject }) => subject.name);

test('the printed lines approve a removal, a lost protection and a replacement, which stay as notes', async (t) => {
  const before = { ...base, 'b.yaml': bucket('images', {}, RETAIN), 't.yaml': table('orders') };
  const files = { 'a.yaml': undefined, 'b.yaml': bucket('images'), 't.yaml': table('orders', { tableName: 'sales' }) };
  const refused = await check(files, { base: before });
  t.deepEqual([refused.code, failing(refused).length], [1, 3]);
  t.notRegex(refused.text, /--ignore/);
  const approved = await check({ ...files, [CONFIG]: linesIn(refused) }, { base: before });
  t.deepEqual([approved.code, approved.findings.length, approved.plan], [0, 3, []]);
  for (const { evidence } of approved.findings) t.regex(evidence[0], /^Approved at .*\.ack-doctor\.yaml:\d+\.$/);
});

test('the digests that users have stored stay the same', async (t) => {
  const manifest = (name, awsName, annotations = {}) => ({
    apiVersion: 's3.services.k8s.aws/v1alpha1',
    kind: 'Bucket',
    metadata: { name, namespace: 'shop', annotations },
    spec: { name: awsName },
  });
  const before = {
    'a.yaml': manifest('assets', 'assets'),
    'b.yaml': manifest('images', 'images', { 'services.k8s.aws/deletion-policy': 'retain' }),
    'c.yaml': manifest('logs', 'logs'),
  };
  const files = { 'a.yaml': undefined, 'b.yaml': manifest('images', 'images'), 'c.yaml': manifest('logs', 'audit') };
  t.deepEqual(linesIn(await check(files, { base: before })).match(/(?<=code: |change: )\S+/g), [
    'resource-removed',
    'c0dc4e41108c',
    'protection-removed',
    'ccf17c3d4151',
    'immutable-changed',
    'c01e61a15e0f',
  ]);
});

test('an approval covers no other object, and not the same one in another state', async (t) => {
  const lines = linesIn(await check({ 'a.yaml': undefined }, { base }));
  t.deepEqual(failing(await check({ 'a.yaml': undefined, 'b.yaml': undefined, [CONFIG]: lines }, { base })), [
    'images',
  ]);
  t.is((await check({ 'b.yaml': undefined, [CONFIG]: lines.replace('assets', 'images') }, { base })).code, 1);
  const other = { ...base, 'a.yaml': bucket('assets', { name: 'live-assets' }) };
  t.is((await check({ 'a.yaml': undefined, [CONFIG]: lines }, { base: other })).code, 1);
});

test('the approval of a move does not cover a deletion', async (t) => {
  const pruning = (name) => {
    const app = application(name, { path: name });
    return { ...app, spec: { ...app.spec, syncPolicy: { automated: { prune: true } } } };
  };
  const before = {
    'shop/a.yaml': bucket('logs'),
    'web/a.yaml': queue('jobs'),
    'apps.yaml': ['shop', 'web'].map(pruning),
  };
  const [removed, arrived] = [{ 'shop/a.yaml': undefined }, { 'web/b.yaml': bucket('logs') }];
  const config = { [CONFIG]: linesIn(await check({ ...removed, ...arrived }, { base: before })) };
  t.is((await check({ ...removed, ...arrived, ...config }, { base: before })).code, 0);
  t.is((await check({ ...removed, ...config }, { base: before })).code, 1);
});

test('each environment that a shared file reaches needs its own approval', async (t) => {
  const before = {
    ...base,
    'shop/a.yaml': bucket('logs'),
    'apps.yaml': ['dev', 'prod'].map((name) => application(name, { path: 'shop' })),
  };
  const files = { 'shop/a.yaml': undefined };
  const lines = linesIn(await check(files, { base: before })).split('\n');
  for (const some of [lines.slice(0, 4), [lines[0], ...lines.slice(4)]])
    t.is((await check({ ...files, [CONFIG]: some.join('\n') }, { base: before })).code, 1);
  t.is((await check({ ...files, [CONFIG]: lines.join('\n') }, { base: before })).code, 0);
});

test('an approval that the base has is spent, and the new lines go below it', async (t) => {
  const spent = linesIn(await check({ 'a.yaml': undefined }, { base }));
  const later = { base: { ...base, [CONFIG]: spent } };
  const refused = await check({ 'a.yaml': undefined }, later);
  t.is(refused.code, 1);
  t.is((await check({ 'a.yaml': undefined, [CONFIG]: spent + linesIn(refused) }, later)).code, 0);
});

test('a file outside the repository approves for one base only', async (t) => {
  const folder = createRepository({ 'a.yaml': undefined }, base);
  const elsewhere = writeFiles({ 'ok.yaml': '' });
  const run = () => examine(['check', folder, '--base', 'HEAD', '--config', join(elsewhere, 'ok.yaml')]);
  writeFiles({ 'ok.yaml': linesIn(await run()) }, elsewhere);
  t.is((await run()).code, 0);
  runGit(folder, 'commit', '--allow-empty', '-m', 'later');
  t.is((await run()).code, 1);
});

test('a setting that is not judged is approved for one value', async (t) => {
  const at = (targetRevision) => ({ 'app.yaml': application('shop', { path: 'shop', targetRevision }) });
  const before = { base: { 'shop/a.yaml': bucket('assets'), ...at('v1') } };
  const { code, config: lines } = await check(at('v2'), before);
  t.is(code, 2);
  const config = { [CONFIG]: lines };
  t.is((await check({ ...at('v2'), ...config }, before)).code, 0);
  t.is((await check({ ...at('v3'), ...config }, before)).code, 2);
});

test('the approval of a source that cannot be read does not cover another failure of it', async (t) => {
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
  const overlay = (...resources) => ({ 'ns/kustomization.yaml': { resources } });
  const before = { base: { ...base, ...overlay('ns.yaml'), 'ns/ns.yaml': namespace } };
  const broken = overlay('ns.yaml', 'generated.yaml');
  const { code, config: lines } = await check(broken, before);
  t.is(code, 2);
  const config = { [CONFIG]: lines };
  t.is((await check({ ...broken, ...config }, before)).code, 0);
  t.is((await check({ ...overlay('ns.yaml', 'other.yaml'), ...config }, before)).code, 2);
});

test('a faulty configuration is an error that names its line', async (t) => {
  for (const [text, message] of [
    ['aproved: []', /yaml:1: the configuration has no field "aproved"/],
    ['approved: all', /yaml:1: approved must be a list/],
    ['approved:\n  - Bucket shop/assets', /yaml:2: an approval must be a map/],
    ['approved:\n  - {code: resource-removed, object: "*"}', /yaml:2: an approval needs its change/],
    ['approved:\n  - {code: field-dropped, object: a, change: b}', /yaml:2: code must be one of resource-removed/],
    ['approved:\n\t- a', /yaml:2: this line is indented with a tab/],
  ])
    await t.throwsAsync(check({ ...base, [CONFIG]: text }), { message });
  await t.throwsAsync(check(base, { args: ['--config', 'absent.yaml'] }), { message: /absent\.yaml/ });
});

test('lines in which a part of the name is masked approve once', async (t) => {
  const lines = linesIn(await check({ 'a.yaml': undefined }, { base })).replace('assets', '<masked>ts');
  t.is((await check({ 'a.yaml': undefined, [CONFIG]: lines }, { base })).code, 0);
  t.is((await check({ 'a.yaml': undefined }, { base: { ...base, [CONFIG]: lines } })).code, 1);
});
