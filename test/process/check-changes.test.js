// What `check --base` makes of a change.
import test from 'ava';
import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';
import {
  RETAIN,
  application,
  packageChart,
  bucket,
  runGit,
  pin,
  queue,
  createRepository,
  table,
} from '../support/repositories.js';
import { adoptedResource } from '../support/upgrades.js';

const change = (before, after, pins = [pin('s3', '1.10.0')]) =>
  check({ 'all.yaml': after }, { base: { 'all.yaml': before, 'pins.yaml': pins } });
const linesOf = ({ found }) => found.map(([code, , line]) => `${code}: ${line}`);

test('a change to an immutable field, or to the name in AWS', async (t) => {
  const keySchema = [{ attributeName: 'sku', keyType: 'HASH' }];
  const attributeDefinitions = [{ attributeName: 'sku', attributeType: 'S' }];
  t.deepEqual(linesOf(await change(table('orders'), table('orders', { keySchema, attributeDefinitions }))), [
    'immutable-changed: - attributeName: sku',
  ]);
  const renamed = await change(bucket('assets'), bucket('assets', { name: 'images' }), [pin('s3', '1.0.22')]);
  matches(t, renamed.findings, [
    { code: 'immutable-changed', details: { path: 'spec.name', from: 'assets', to: 'images' } },
  ]);
  t.deepEqual(linesOf(await change(table('orders'), table('orders', { tableClass: 'STANDARD' }))), []);
});

const judgeEdit = async ([service, version, kind], before, after) => {
  const [old, next] = [before, after].map((spec) => resource('main', spec, { kind, service }));
  return (await change(old, next, [pin(service, version)])).findings
    .filter(({ code }) => code === 'immutable-changed')
    .map(({ details }) => details.path);
};

test('a name that becomes its ARN, or that the controller can change, is no rename', async (t) => {
  const service = ['ecs', '1.2.1', 'Service'];
  const cluster = 'arn:aws:ecs:eu-west-1:111122223333:cluster/shop';
  t.deepEqual(await judgeEdit(service, { cluster: 'shop' }, { cluster }), []);
  t.deepEqual(await judgeEdit(service, { cluster: 'shop' }, { cluster: 'Shop' }), ['spec.cluster']);
  t.deepEqual(await judgeEdit(['ssm', '1.3.0', 'PatchBaseline'], { name: 'a' }, { name: 'b' }), []);
});

test('a create-only field that changes with the name goes into the new resource', async (t) => {
  const role = (name) => ({ name, path: `/${name}/` });
  t.deepEqual(await judgeEdit(['iam', '1.7.1', 'Role'], role('a'), role('b')), ['spec.name']);
});

test('a list of references for a create-only field is compared in any order', async (t) => {
  const subnets = (...names) => ({ subnetRefs: names.map((name) => ({ from: { name } })) });
  const judge = (...names) => judgeEdit(['eks', '1.15.0', 'FargateProfile'], subnets('a', 'b'), subnets(...names));
  t.deepEqual(await judge('b', 'a'), []);
  t.deepEqual(await judge('a', 'c'), ['spec.subnetRefs']);
  t.deepEqual(await judge('a', 'b', 'c'), ['spec.subnetRefs']);
});

test('a change that AWS cannot make, though the CRD allows it', async (t) => {
  const base = {
    dbInstanceIdentifier: 'db',
    dbInstanceClass: 'db.t4g.small',
    engine: 'oracle-se2',
    masterUsername: 'a',
    allocatedStorage: 100,
    port: 1521,
    kmsKeyID: 'k-1',
  };
  const database = (spec) => resource('db', { ...base, ...spec }, { kind: 'DBInstance', service: 'rds' });
  const judge = async (spec, pins = [pin('rds', '1.9.3')]) =>
    (await change(database(), database(spec), pins)).findings
      .filter(({ code }) => code === 'immutable-changed')
      .map(({ severity, details }) => `${severity} ${details.path}`)
      .sort();
  t.deepEqual(
    await judge({ engine: 'mysql', masterUsername: 'b', allocatedStorage: 50, port: 1522, storageEncrypted: true }),
    [
      'error spec.allocatedStorage',
      'error spec.engine',
      'error spec.masterUsername',
      'info spec.storageEncrypted',
      'warning spec.port',
    ],
  );
  t.deepEqual(
    await judge({ engine: 'oracle-ee', allocatedStorage: 200, kmsKeyID: 'arn:aws:kms:eu-west-1:111122223333:key/k-1' }),
    [],
  );
  t.deepEqual(await judge({ port: 1522 }, [pin('s3', '1.10.0')]), ['info spec.port'], 'the version is not known');
});

test('an object that is removed or renamed takes its AWS resource, unless the base kept that', async (t) => {
  const other = queue('jobs');
  const removed = await check(
    { 'bucket.yaml': undefined },
    { base: { 'bucket.yaml': bucket('assets'), 'jobs.yaml': other } },
  );
  matches(t, removed, { code: 1, found: [['resource-removed', 'bucket.yaml', '(gone)']] });
  matches(t, (await change(bucket('assets'), bucket('images', { name: 'assets' }))).findings, [
    { code: 'resource-removed', subject: { name: 'assets' }, details: { renamedTo: { name: 'images' } } },
  ]);
  t.deepEqual(linesOf(await change(bucket('assets'), bucket('assets', {}, { namespace: 'web' }))), [
    'resource-removed: namespace: web',
  ]);
  t.deepEqual(linesOf(await change([bucket('assets', {}, RETAIN), other], other)), []);
  // The cluster has only what the base applied, so retain in the same change comes too late.
  t.is((await change(bucket('assets'), bucket('images', { name: 'assets' }, RETAIN))).code, 1);
});

test('removing the last object does not pass for an empty repository', async (t) => {
  matches(t, await check({ 'a.yaml': undefined }, { base: { 'a.yaml': bucket('assets') } }), {
    code: 1,
    codes: ['resource-removed'],
  });
});

test('an object that moves to another file, or whose overlay breaks, is not removed', async (t) => {
  const moved = await check(
    { 'old.yaml': undefined, 'new/a.yaml': bucket('assets') },
    { base: { 'old.yaml': bucket('assets') } },
  );
  matches(t, moved, { code: 0, findings: [] });
  const base = { 'kustomization.yaml': 'resources: [a.yaml]', 'a.yaml': bucket('assets') };
  matches(t, await check({ 'kustomization.yaml': 'resources: [a.yaml, gone.yaml]' }, { base }), {
    code: 2,
    findings: [],
  });
});

test("an overlay's new prefix renames its objects", async (t) => {
  const base = { 'kustomization.yaml': 'resources: [a.yaml]', 'a.yaml': bucket('assets') };
  const { findings } = await check({ 'kustomization.yaml': 'resources: [a.yaml]\nnamePrefix: web-' }, { base });
  matches(t, findings, [{ code: 'resource-removed', details: { renamedTo: { name: 'web-assets' } } }]);
});

test('a removed retain, on the object or in the values', async (t) => {
  t.deepEqual((await change(bucket('assets', {}, RETAIN), bucket('assets'))).codes, ['protection-removed']);
  const shop = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
  const base = { 'a.yaml': [shop, bucket('assets')], 'pin.yaml': pin('s3', '1.10.0', { deletionPolicy: 'retain' }) };
  matches(t, (await check({ 'pin.yaml': pin('s3', '1.10.0') }, { base })).findings, [
    { details: { was: 'inherited', certain: true } },
  ]);
});

test('a version bump is reviewed against the objects, at the line of the pin', async (t) => {
  const base = { 'a.yaml': [table('orders'), adoptedResource('legacy')], 'pin.yaml': pin('dynamodb', '1.2.18') };
  const { found, withCode, plan } = await check({ 'pin.yaml': pin('dynamodb', '1.9.2') }, { base });
  for (const code of ['upgrade-needs-iam', 'upgrade-removes-kind'])
    t.deepEqual(
      found.find(([each]) => each === code),
      [code, 'pin.yaml', 'targetRevision: 1.9.2'],
    );
  t.true(withCode('upgrade-needs-iam')[0].details.actions.includes('dynamodb:GetResourcePolicy'));
  t.deepEqual(
    plan.flatMap(({ commands }) => commands),
    [],
  );
});

test("the pin's annotation silences a finding of its version bump, which is counted", async (t) => {
  const base = { 'a.yaml': table('orders'), 'pin.yaml': pin('dynamodb', '1.2.18') };
  const bumped = pin('dynamodb', '1.9.2');
  const metadata = { ...bumped.metadata, annotations: { 'ack-doctor/ignore': 'upgrade-needs-iam' } };
  const { withCode, checked } = await check({ 'pin.yaml': { ...bumped, metadata } }, { base });
  t.deepEqual([withCode('upgrade-needs-iam'), checked.silenced], [[], 1]);
});

test('a version bump with no objects is a note, and a warning where Flux would leave the CRDs', async (t) => {
  matches(t, await check({ 'pin.yaml': pin('sqs', '1.4.0') }, { base: { 'pin.yaml': pin('sqs', '1.1.5') } }), {
    code: 0,
    codes: ['pin-changed'],
  });
  const release = (version) => ({
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata: { name: 'sqs' },
    spec: { chart: { spec: { chart: 'sqs-chart', version } } },
  });
  const { code, text } = await check({ 'pin.yaml': release('1.4.0') }, { base: { 'pin.yaml': release('1.1.5') } });
  t.deepEqual([code, text.includes('CreateReplace')], [1, true]);
});

test('a fault that is an error under one pin fails the run, although it is a warning under another', async (t) => {
  const files = { 'app.yaml': bucket('assets', { unheardOf: 1 }) };
  const args = ['--fail-on', 'error'];
  const [known, newer] = [pin('s3', '1.10.0'), pin('s3', '9.9.9')];
  for (const [a, b] of [
    [known, newer],
    [newer, known],
  ])
    matches(t, await check({ ...files, 'a/pin.yaml': a, 'b/pin.yaml': b }, { args }), {
      code: 1,
      findings: [{ severity: 'error' }],
    });
  const worse = await check({ 'pin.yaml': known }, { base: { ...files, 'pin.yaml': newer }, args });
  t.deepEqual([worse.code, worse.withCode('field-dropped').map(({ inBase }) => inBase)], [1, [undefined]]);
  const milder = await check({ 'pin.yaml': newer }, { base: { ...files, 'pin.yaml': known } });
  t.deepEqual(
    milder.withCode('field-dropped').map(({ inBase }) => inBase),
    [true],
  );
});

test('what the review of a version bump could not check is listed', async (t) => {
  const withGate = (version) => ({ 'pin.yaml': pin('s3', version, { featureGates: { UnheardOf: true } }) });
  const { notChecked } = await check(withGate('1.10.0'), { base: withGate('1.0.22') });
  matches(t, notChecked, [{ code: 'upgrade-unreviewed', what: 'whether s3 1.10.0 has the feature gates UnheardOf' }]);
});

test('findings that the base had too do not fail the run, wherever they have moved', async (t) => {
  const broken = bucket('assets', { typo: 1 });
  const moved = await check(
    { 'old.yaml': undefined, 'new.yaml': [queue('jobs'), broken] },
    { base: { 'old.yaml': broken } },
  );
  matches(t, moved, { code: 0, findings: [{ inBase: true }] });
  t.regex(moved.text, /No new problems found/);
  const worse = await change(broken, bucket('assets', { typo: 1, another: 2 }));
  t.deepEqual([worse.code, worse.findings.filter(({ inBase }) => !inBase).length], [1, 1]);
  t.is((await check({ 'copy.yaml': broken }, { base: { 'old.yaml': broken } })).code, 1);
});

test('a base that git does not know is an error', async (t) => {
  await t.throwsAsync(check({ 'a.yaml': bucket('assets') }, { args: ['--base', 'main'] }), {
    message: /--base needs paths in one git repository/,
  });
});

const withdrawals = ({ findings }) => findings.map(({ code, details }) => `${code}: ${details.by}`);
const unplaced = (name, spec, metadata) => bucket(name, spec, { namespace: undefined, ...metadata });
const cascading = (name, source, destination) => ({
  ...application(name, source, destination),
  metadata: { name, finalizers: ['resources-finalizer.argocd.argoproj.io'] },
});
const flux = (name, path, prune = true) => ({
  apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
  kind: 'Kustomization',
  metadata: { name },
  spec: { path, prune },
});

test('an object that its overlay no longer uses is removed, though its file stays', async (t) => {
  const base = {
    'shop/kustomization.yaml': 'resources: [a.yaml, more/b.yaml, c.yaml]',
    'shop/a.yaml': bucket('assets'),
    'shop/more/b.yaml': bucket('images'),
    'shop/c.yaml': queue('jobs'),
  };
  t.deepEqual(withdrawals(await check({ 'shop/kustomization.yaml': 'resources: [c.yaml]' }, { base })), [
    'resource-removed: the overlay shop',
    'resource-removed: the overlay shop',
  ]);
  t.deepEqual(withdrawals(await check({ 'shop/kustomization.yaml': undefined }, { base })), []);
  t.deepEqual(
    withdrawals(await check({ 'shop/idle.yaml': undefined }, { base: { ...base, 'shop/idle.yaml': bucket('idle') } })),
    [],
  );
});

test('the last overlay of a base takes its objects with it, and a renamed one does not', async (t) => {
  const overlay = 'resources: [../base]\nnamespace: shop';
  const base = {
    'base/kustomization.yaml': 'resources: [a.yaml]',
    'base/a.yaml': unplaced('assets'),
    'prod/kustomization.yaml': overlay,
  };
  t.deepEqual(withdrawals(await check({ 'prod/kustomization.yaml': undefined }, { base })), [
    'resource-removed: the overlay prod',
  ]);
  t.deepEqual(
    withdrawals(await check({ 'prod/kustomization.yaml': undefined, 'live/kustomization.yaml': overlay }, { base })),
    [],
  );
});

test('an object that leaves a chart is withdrawn, whatever words the name of its folder has', async (t) => {
  const template = 'shop with db/templates/a.yaml';
  const base = {
    'shop with db/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0',
    [template]: bucket('assets'),
  };
  t.deepEqual(withdrawals(await check({ [template]: undefined, 'a.yaml': bucket('assets') }, { base })), [
    'resource-removed: the chart shop with db',
  ]);
});

test('deleting what deploys a folder removes its objects, if that cascades', async (t) => {
  const shop = { 'shop/a.yaml': bucket('assets') };
  const chart = {
    'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0',
    'shop/templates/a.yaml': bucket('assets'),
  };
  const without = async (deployer, files = shop, after) =>
    withdrawals(await check({ 'app.yaml': after }, { base: { ...files, 'app.yaml': deployer } }));
  const app = cascading('shop', { path: 'shop' });
  const lost = ['resource-removed: Application shop'];
  t.deepEqual(await without(app), lost);
  t.deepEqual(await without(app, chart), lost);
  t.deepEqual(
    await without([app, cascading('copy', { path: 'shop' })], shop, cascading('copy', { path: 'shop' })),
    lost,
  );
  t.deepEqual(await without(app, shop, cascading('shop', { path: 'elsewhere' })), lost);
  t.deepEqual(await without(application('shop', { path: 'shop' })), []);
  t.deepEqual(await without(cascading('other', { path: '.' })), []);
  const marked = (option) => ({
    'shop/a.yaml': bucket('assets', {}, { annotations: { 'argocd.argoproj.io/sync-options': option } }),
  });
  t.deepEqual(await without(app, marked('Delete=false')), []);
  t.deepEqual(await without(app, marked('Prune=false')), lost);
  t.deepEqual(await without(flux('shop', './shop'), shop, flux('store', './shop')), [
    'resource-removed: Kustomization shop',
  ]);
  t.deepEqual(await without(flux('shop', './shop', false)), []);
});

test('a folder that moves with what deploys it is not removed', async (t) => {
  const base = { 'shop/a.yaml': bucket('assets'), 'app.yaml': flux('shop', './shop') };
  const moved = { 'shop/a.yaml': undefined, 'app.yaml': undefined, 'flux/app.yaml': flux('shop', './store') };
  const overlay = { 'store/s3/kustomization.yaml': 'resources: [a.yaml]', 'store/s3/a.yaml': bucket('assets') };
  matches(t, await check({ ...moved, ...overlay }, { base }), { code: 0, findings: [] });
});

test("one environment's object is not taken for another's", async (t) => {
  const [prod, dev] = [bucket('assets', { name: 'assets-prod' }), bucket('assets', { name: 'assets-dev' })];
  const base = { 'prod/a.yaml': prod, 'prod/jobs.yaml': queue('jobs') };
  t.deepEqual((await check({ 'prod/a.yaml': undefined, 'dev/a.yaml': dev }, { base })).codes, ['resource-removed']);
  const sameName = await check({ 'prod/a.yaml': undefined, 'dev/a.yaml': bucket('files', prod.spec) }, { base });
  t.notRegex(sameName.text, /adopt/);
  const moved = { 'a/prod.yaml': undefined, 'b/dev.yaml': undefined, 'c/dev.yaml': dev, 'c/prod.yaml': prod };
  t.deepEqual((await check(moved, { base: { 'a/prod.yaml': prod, 'b/dev.yaml': dev } })).codes, []);
});

test('a kro template is the same under another id, and another under another name', async (t) => {
  const graph = (id, template) => ({
    apiVersion: 'kro.run/v1alpha1',
    kind: 'ResourceGraphDefinition',
    metadata: { name: 'shop' },
    spec: { resources: [{ id, template }] },
  });
  const named = bucket('${schema.spec.name}');
  t.deepEqual((await change(graph('a', named), graph('b', named))).codes, []);
  t.deepEqual((await change(graph('a', named), graph('a', bucket('${schema.metadata.name}')))).codes, [
    'resource-removed',
  ]);
  t.deepEqual((await change(graph('a', bucket('assets')), graph('a', bucket('images')))).codes, ['resource-removed']);
});

test('a PATH that the base lacks is compared with what it was there', async (t) => {
  const base = { 'shop/kustomization.yaml': 'resources: [a.yaml]', 'shop/a.yaml': bucket('assets', { typo: 1 }) };
  const patched = {
    'shop/kustomization.yaml': 'resources: [a.yaml]\npatches: [{path: p.yaml}]',
    'shop/p.yaml': bucket('assets', { name: 'images' }),
  };
  const { findings } = await check(patched, { base, path: 'shop/p.yaml' });
  t.deepEqual(
    findings.flatMap(({ code, inBase }) => (inBase ? [] : code)),
    ['immutable-changed'],
  );
  const moved = { 'old/a.yaml': undefined, 'new/a.yaml': bucket('assets', { typo: 1 }) };
  t.is((await check(moved, { base: { 'old/a.yaml': moved['new/a.yaml'] }, path: 'new' })).code, 0);
});

test('a removed pin is a warning while its objects stay', async (t) => {
  const base = { 'a.yaml': queue('jobs', {}, RETAIN), 'pin.yaml': pin('sqs', '1.4.0') };
  matches(t, (await check({ 'pin.yaml': undefined }, { base })).findings, [
    { code: 'pin-changed', severity: 'warning', details: { orphans: 1 } },
  ]);
  t.deepEqual((await check({ 'pin.yaml': undefined, 'a.yaml': undefined }, { base })).codes, []);
  t.deepEqual((await check({ 'pin.yaml': undefined, 'ack/sqs.yaml': base['pin.yaml'] }, { base })).codes, []);
});

test("the base has its linked folders, its submodules, and a chart's fetched dependencies", async (t) => {
  const broken = (name) => bucket(name, { typo: 1 });
  const packed = createRepository({
    'sub/Chart.yaml': 'apiVersion: v2\nname: sub\nversion: 1.0.0',
    'sub/templates/a.yaml': broken('packed'),
  });
  const folder = createRepository(
    {},
    {
      '.gitignore': '*.tgz',
      'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0',
      'chart/charts/sub-1.0.0.tgz': packageChart(packed, 'sub'),
      'v2/kustomization.yaml': 'resources: [a.yaml]',
      'v2/a.yaml': broken('linked'),
      'prod/kustomization.yaml': 'resources: [../current]\nnamePrefix: prod-',
    },
  );
  symlinkSync('v2', join(folder, 'current'));
  renameSync(createRepository({}, { 'a.yaml': broken('inner') }), join(folder, 'inner'));
  runGit(folder, 'add', '.');
  runGit(folder, 'commit', '-m', 'more');
  const { code, findings } = await examine(['check', folder, '--base', 'HEAD']);
  t.deepEqual([code, findings.map(({ inBase }) => inBase)], [0, [true, true, true]]);
});

test('what the base branch has added since is not removed, and a clone that cannot tell says so', async (t) => {
  const origin = createRepository({ 'b.yaml': bucket('images') }, { 'a.yaml': bucket('assets') });
  runGit(origin, 'branch', 'topic');
  runGit(origin, 'checkout', '-b', 'trunk');
  runGit(origin, 'add', '.');
  runGit(origin, 'commit', '-m', 'more');
  runGit(origin, 'config', 'uploadpack.allowFilter', 'true');
  const cloned = (...flags) => {
    const folder = createRepository({});
    runGit(folder, 'clone', '--no-single-branch', ...flags, pathToFileURL(origin).href, '.');
    return folder;
  };
  const against = (folder, base) => examine(['check', folder, '--base', base]);
  t.is((await against(cloned('--branch=topic'), 'origin/trunk')).code, 0);
  t.regex((await against(cloned('--branch=topic', '--depth=1'), 'origin/trunk')).text, /no common ancestor/);
  runGit(origin, 'rm', 'b.yaml');
  runGit(origin, 'commit', '-m', 'less');
  await t.throwsAsync(against(cloned('--filter=blob:none'), 'HEAD~'), { message: /check fetches nothing/ });
});

test('an edit of a field that ignore-field-drift lists will not reach AWS', async (t) => {
  const listing = (fields) => ({ annotations: { 'services.k8s.aws/ignore-field-drift': fields } });
  const versioned = (status, fields) => bucket('assets', { versioning: { status } }, fields && listing(fields));
  const gated = [pin('s3', '1.10.0', { featureGates: { IgnoreFieldDrift: true } })];
  const enabled = versioned('Enabled', 'spec.policy, spec.versioning.status');
  for (const before of [versioned('Suspended'), bucket('assets')])
    matches(t, await change(before, enabled, gated), {
      code: 1,
      findings: [{ code: 'immutable-changed', severity: 'warning', details: { path: 'spec.versioning.status' } }],
    });
  t.is((await change(versioned('Enabled'), enabled, gated)).code, 0, 'the annotation alone changes nothing in AWS');
  t.is((await change(versioned('Suspended'), versioned('Enabled', 'spec.policy'), gated)).code, 0);
  t.is((await change(versioned('Suspended'), enabled)).code, 0, 'the gate is off');
});

test('the advice to retain a removed object says if the pinned controller ignores that', async (t) => {
  const advice = async (version) => {
    const base = { 'a.yaml': bucket('a'), 'pin.yaml': pin('s3', version) };
    return (await check({ 'a.yaml': undefined }, { base })).withCode('resource-removed')[0].fix[0].text;
  };
  t.regex(await advice('0.1.5'), /ignores retain.* until you upgrade/);
  t.notRegex(await advice('1.10.0'), /protects nothing/);
});
