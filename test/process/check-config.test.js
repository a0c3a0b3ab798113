// What a team tells `check` in .ack-doctor.yaml, and how gaps are closed with it.
import test from 'ava';
import { join } from 'node:path';
import { check } from '../support/check.js';
import { application, bucket, pin, queue } from '../support/repositories.js';

const CONFIG = '.ack-doctor.yaml';
const template = (name, awsName) =>
  `apiVersion: s3.services.k8s.aws/v1alpha1\nkind: Bucket\nmetadata: {name: "${name}"}\nspec:\n  name: ${awsName}\n`;
const chart = (files, folder = 'shop') =>
  Object.fromEntries(
    Object.entries({ 'Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' }, ...files }).map(
      ([name, content]) => [join(folder, name), content],
    ),
  );
const LOGS = template('logs', 'logs-{{ required "account" .Values.account }}');
const needsAccount = chart({ 'templates/logs.yaml': LOGS });
const JSONNET = "{ apiVersion: 's3.services.k8s.aws/v1alpha1', kind: 'Bucket', metadata: { name: 'a' } }";
const unread = { 'gen/main.jsonnet': JSONNET, 'jobs.yaml': queue('jobs') };
const valuesOf = (...sets) => ({ [CONFIG]: { charts: sets.map((set) => ({ path: 'shop', ...set })) } });
const accepting = (what) => ({ [CONFIG]: { accepted: [{ gap: 'not-rendered', what, reason: 'checked in CI' }] } });
const explain = (lines) => lines.replaceAll('TODO', 'checked in CI');
const codes = ({ found }) => found.map(([code]) => code);
const listGaps = ({ notChecked }, code) => notChecked.filter((gap) => gap.code === code);

test('the lines that the gaps print paste as one file, which closes them all', async (t) => {
  const files = { ...needsAccount, ...unread, 'other.cue': JSONNET };
  const refused = await check(files);
  t.is(refused.code, 2);
  t.true(refused.text.includes(`\n${refused.config}`));
  t.regex(listGaps(refused, 'not-rendered').at(-1).config, /^charts:.*\n {2}- \{path: shop, values: \{account: /);
  const closed = await check({ ...files, [CONFIG]: explain(refused.config) });
  t.deepEqual([closed.code, closed.config, listGaps(closed, 'config-unused')], [0, undefined, []]);
});

test('the lines continue a file that ends with their list, and a repeated key is an error', async (t) => {
  const first = explain((await check(unread)).config.replace(/pins:[^]*/, ''));
  const files = { ...unread, 'other.cue': JSONNET };
  const { config } = await check({ ...files, [CONFIG]: first });
  t.is((await check({ ...files, [CONFIG]: explain(first + config) })).code, 0);
  await t.throwsAsync(check({ ...files, [CONFIG]: first + first }), { message: /yaml:3: accepted is at line 1 too/ });
});

test('an approval and the lines of a gap paste below one another', async (t) => {
  const at = (targetRevision) => ({ 'app.yaml': application('shop', { path: 'shop', targetRevision }) });
  const base = { 'shop/a.yaml': bucket('assets'), 'shop/b.yaml': bucket('images'), ...at('v1') };
  const files = { ...at('v2'), 'shop/b.yaml': undefined, ...unread };
  const { plan, config } = await check(files, { base });
  const lines = plan.find(({ snippet }) => snippet).snippet + config;
  t.is((await check({ ...files, [CONFIG]: explain(lines) }, { base })).code, 0);
});

test('each set of values is checked, for every chart that a glob matches, and none is printed', async (t) => {
  const templates = chart({ 'templates/logs.yaml': `${LOGS}  {{ .Values.field }}: {}\n` });
  const files = { ...templates, 'env/prod.yaml': { account: '1', field: 'versioning', password: 'canary' } };
  const good = { path: 'sh*', valuesFiles: ['./env/prod.yaml'], values: { token: 'canary' } };
  const passed = await check({ ...files, ...valuesOf(good) });
  t.is(passed.code, 0);
  const failed = await check({
    ...files,
    ...valuesOf(good, { values: { account: '2', field: 'versoning', token: 'canary' } }),
  });
  t.deepEqual(codes(failed), ['field-dropped']);
  t.notRegex(JSON.stringify([passed, failed]), /canary/);
});

test('an accepted gap is listed with its reason', async (t) => {
  const result = await check({ ...unread, ...accepting('*.jsonnet') });
  t.is(result.code, 0);
  t.regex(listGaps(result, 'not-rendered')[0].reason, /accepted at .*yaml:3: checked in CI$/);
  t.is((await check({ ...unread, ...accepting('.') })).code, 2);
});

test('an entry whose reason is a placeholder accepts nothing', async (t) => {
  const { config } = await check(unread);
  for (const reason of ['TODO', '"todo: say why"', 'TBD', '"..."']) {
    const result = await check({ ...unread, [CONFIG]: config.replace('TODO', reason) });
    t.deepEqual([result.code, result.config, listGaps(result, 'config-unused')], [2, undefined, []]);
    t.regex(result.gaps.join(), /replace the placeholder at .*yaml:\d+ with a reason/);
  }
});

test('a path that is left out gives no object, gap or pin, unless it is asked for', async (t) => {
  const files = {
    ...unread,
    'gen/bad.yaml': bucket('a', { nmae: 'a' }),
    'gen/pin.yaml': pin('sqs', '1.0.4'),
    'app.yaml': application('gen', { path: 'gen' }),
    [CONFIG]: { exclude: ['./gen'] },
  };
  const result = await check(files);
  t.deepEqual([result.code, listGaps(result, 'version-assumed').length], [0, 1]);
  t.deepEqual(codes(await check(files, { base: files, path: 'gen' })), ['field-dropped']);
});

test('an entry that matches nothing is said, and fails the run if it would change what is judged', async (t) => {
  for (const [config, reason, code] of [
    [{ exclude: ['exmaples/'] }, /no path matches exmaples/, 0],
    [accepting('gone/')[CONFIG], /no gap not-rendered matches gone/, 0],
    [{ pins: [{ versions: { rds: 'latest' } }] }, /no object is one of rds/, 0],
    [{ pins: [{ versions: { sqs: 'latest' }, paths: ['prdo/'] }] }, /no path matches prdo/, 2],
    [{ charts: [{ path: 'shpo' }] }, /no chart at shpo\. Did you mean shop\?/, 2],
    [{ charts: [{ path: 'shop', valuesFiles: ['../x.yaml'] }] }, /no file \.\.\/x\.yaml/, 2],
  ]) {
    const result = await check({ ...chart({}), 'jobs.yaml': queue('jobs'), [CONFIG]: config });
    t.regex(listGaps(result, 'config-unused')[0].reason, reason);
    t.is(result.code, code);
  }
});

test('a mistake names its line and a likely spelling', async (t) => {
  for (const [text, message] of [
    ['exlcude: [a]', /yaml:1: the configuration has no field "exlcude"\. Did you mean exclude\?/],
    ['charts:\n  - path: a\n    valueFiles: [b]', /yaml:3: an entry of charts has no field .* valuesFiles\?/],
    ['charts:\n  - path: a\n    values: canary', /yaml:3: values must be a map$/],
    ['pins:\n  - versions:\n      s3: 1.0', /yaml:3: s3 must be a string; put it in quotes/],
    ['pins:\n  - versions:\n      dynamdb: 1.2.0', /yaml:3: there is no such service\. Did you mean dynamodb\?/],
    ['accepted:\n  - {gap: not-rendered, what: a}', /yaml:2: an entry of accepted needs its reason/],
    ['accepted:\n  - {gap: not-renderd, what: a, reason: b}', /yaml:2: gap must be one of .* mean not-rendered\?/],
    ['exclude:\n  - 99999999999999999999', /yaml:2: an entry of exclude must be a string/],
  ])
    await t.throwsAsync(check({ [CONFIG]: text }), { message });
});

test('a gap that the base has fails the run only if the change touches it', async (t) => {
  const app = (replicas) => application('shop', { path: 'shop', helm: { valuesObject: { replicas } } });
  const atTop = chart({ 'templates/logs.yaml': LOGS }, '.');
  const installed = { ...needsAccount, 'app.yaml': app(1), 'jobs.yaml': queue('jobs') };
  const importing = { ...unread, 'lib/a.libsonnet': "import 'sizes.json'", 'lib/sizes.json': '[1]' };
  for (const [base, files, code] of [
    [atTop, { README: 'new' }, 0],
    [atTop, { 'templates/_helpers.tpl': '{{/* new */}}' }, 2],
    [atTop, { 'values.yaml': { size: 1 } }, 2],
    [installed, { 'jobs.yaml': queue('jobs', { delaySeconds: '1' }) }, 0],
    [installed, { 'app.yaml': app(2) }, 2],
    [importing, { 'other.json': '[2]' }, 0],
    [importing, { 'lib/sizes.json': '[2]' }, 2],
    [importing, { 'new.cue': JSONNET }, 2],
  ]) {
    const result = await check(files, { base });
    t.is(result.code, code, Object.keys(files)[0]);
    t.not(listGaps(result, 'not-rendered').length, 0);
  }
});

const switchable = chart({
  'values.yaml': { name: 'logs', enabled: true },
  'templates/logs.yaml': `{{ if .Values.enabled }}\n${template('{{ .Values.name }}', '{{ .Values.name }}')}{{ end }}`,
  'templates/other.yaml': template('other', 'other'),
});
const plain = { 'old/a.yaml': bucket('assets'), 'jobs.yaml': queue('jobs') };
const EXCLUDE = { [CONFIG]: { exclude: ['old/'] } };

test('a change to the configuration deletes nothing', async (t) => {
  const renamed = valuesOf({ values: { name: 'prod-logs' } });
  const fromFile = (name) => ({ [name]: { name: 'prod-logs' }, ...valuesOf({ valuesFiles: [name] }) });
  for (const [base, files] of [
    [plain, EXCLUDE],
    [plain, { ...EXCLUDE, 'old/bad.yaml': bucket('b', { nmae: 'b' }), 'old/new.cue': JSONNET }],
    [{ ...plain, ...EXCLUDE }, { 'old/a.yaml': undefined }],
    [plain, { [CONFIG]: { pins: [{ versions: { s3: '1.0.4' } }] } }],
    [unread, accepting('gen/')],
    [switchable, renamed],
    [switchable, fromFile('prod.yaml')],
    [
      { ...switchable, ...fromFile('prod.yaml') },
      { 'prod.yaml': undefined, ...fromFile('live.yaml') },
    ],
    [{ ...switchable, ...renamed }, valuesOf({ values: { name: 'prod-logs', size: 1 } })],
    [{ ...switchable, ...renamed }, { [CONFIG]: undefined }],
    [needsAccount, { ...valuesOf({ values: { account: '1' } }), 'shop/templates/logs.yaml': `${LOGS}# edited\n` }],
  ]) {
    const { code, text } = await check(files, { base });
    t.is(code, 0, text);
  }
});

test('a change to the configuration hides no deletion', async (t) => {
  const off = { 'shop/values.yaml': { name: 'logs', enabled: false } };
  const fromFile = { ...switchable, 'prod.yaml': { name: 'prod-logs' }, ...valuesOf({ valuesFiles: ['prod.yaml'] }) };
  for (const [base, files] of [
    [plain, { ...EXCLUDE, 'old/a.yaml': undefined }],
    [
      { ...plain, 'b.yaml': bucket('b'), ...EXCLUDE },
      { 'b.yaml': undefined, 'old/b.yaml': bucket('b') },
    ],
    [switchable, { ...off, ...valuesOf({ values: { enabled: true } }) }],
    [needsAccount, { 'shop/templates/logs.yaml': template('b', 'bbb'), ...valuesOf({ values: { account: '1' } }) }],
    [fromFile, { 'prod.yaml': { enabled: false } }],
  ])
    t.true(codes(await check(files, { base })).includes('resource-removed'), JSON.stringify(files));
});

test('accepting or leaving out what the same change edits or breaks needs an approval', async (t) => {
  const edited = { 'gen/main.jsonnet': JSONNET.replace("'a'", "'b'") };
  const broken = { 'shop/templates/other.yaml': '{{ fail "no" }}' };
  for (const [base, files] of [
    [unread, { ...edited, ...accepting('gen/') }],
    [unread, { ...edited, [CONFIG]: { exclude: ['gen/'] } }],
    [switchable, { ...broken, ...accepting('shop') }],
    [{ ...switchable, ...accepting('shop') }, broken],
  ]) {
    const result = await check(files, { base });
    t.deepEqual([result.code, listGaps(result, 'change-unjudged').length > 0], [2, true], JSON.stringify(files));
  }
  t.is((await check(edited, { base: { ...unread, ...accepting('gen/') } })).code, 0);
});
