import test from 'ava';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { CODES } from '../../src/engine/codes.ts';
import { toSarifRule } from '../../src/commands/check/sarif.ts';
import { yamlOf } from '../support/builders.js';
import { check } from '../support/check.js';
import { doctor } from '../support/doctor.js';
import { bucket, pin, queue, createRepository, table } from '../support/repositories.js';

const schema = new Validator(
  createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  '4',
);

/** The only run of a log that fits SARIF's schema. */
function runOf(text) {
  const log = JSON.parse(text);
  const { errors } = schema.validate(log);
  if (errors.length > 0) throw new Error(`not valid SARIF: ${JSON.stringify(errors.at(-1))}`);
  return log.runs[0];
}

const printed = async (format, files, options) => (await check(files, { ...options, args: ['-o', format] })).text;
const sarif = async (files, options) => runOf(await printed('sarif', files, options));
const placeOf = ({ locations: [{ physicalLocation }] }) =>
  `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`;
const fingerprints = async (files) =>
  (await sarif(files)).results.map(({ partialFingerprints }) => partialFingerprints['ackDoctor/v1']);

const PIN = { 'ack-s3.yaml': pin('s3', '1.0.22') };
const misspelt = (name, metadata) => bucket(name, { versionning: { status: 'Enabled' } }, metadata);
const UNREADABLE = 'apiVersion: s3.services.k8s.aws/v1alpha1\nkind: [Bucket\n';

test('the schema refuses what is not SARIF', async (t) => {
  const text = await printed('sarif', { 'a.yaml': misspelt('a') });
  t.throws(() => runOf(text.replace('"level": "error"', '"level": "info"')));
  t.throws(() => runOf(text.replace('"startLine"', '"line"')));
  t.throws(() => runOf(text.replace('"a.yaml"', '"a b.yaml"')));
});

test('a clean run is valid SARIF, with an empty list of results', async (t) => {
  const { results, invocations } = await sarif({ ...PIN, 'a.yaml': bucket('a') });
  t.deepEqual(results, []);
  t.true(invocations[0].executionSuccessful);
});

test('each result has its level, its line and its rule', async (t) => {
  const { results, tool } = await sarif({
    ...PIN,
    'shop/a #1%.yaml': misspelt('a'),
    'shop/b.yaml': [bucket('b'), bucket('c', { name: 'b' })],
    'shop/q.yaml': queue('q', { kmsMasterKeyRef: { from: { name: 'elsewhere' } } }),
  });
  t.deepEqual(
    results
      .map((result) => [result.ruleId, result.level, placeOf(result)])
      .toSorted((a, b) => a[2].localeCompare(b[2])),
    [
      ['field-dropped', 'error', 'shop/a%20%231%25.yaml:9'],
      ['resource-shared', 'warning', 'shop/b.yaml:16'],
      ['reference-unresolved', 'note', 'shop/q.yaml:11'],
    ],
  );
  for (const { ruleId, ruleIndex } of results) t.is(tool.driver.rules[ruleIndex].id, ruleId);
});

test("every code has help that stands alone, within GitHub's limits", (t) => {
  const rules = CODES.map(toSarifRule);
  t.true(rules.length > 20);
  for (const { id, shortDescription, fullDescription, help } of rules) {
    for (const { text } of [shortDescription, fullDescription]) t.regex(text, /^[^]{1,1024}$/, id);
    t.regex(help.text, /\n\nWhat to do: \S/, id);
    t.notRegex(help.text, /`/, id);
    t.notRegex(help.markdown, /\]\(/, id);
  }
});

test('a fingerprint outlasts a move of its line, another checkout and another version', async (t) => {
  const before = await fingerprints({ ...PIN, 'a.yaml': misspelt('a') });
  t.is(before.length, 1);
  const after = { 'ack-s3.yaml': pin('s3', '1.0.21'), 'a.yaml': `# Moved\n${yamlOf(bucket('first'), misspelt('a'))}` };
  t.deepEqual(await fingerprints(after), before);
});

test('fingerprints differ by field, object, namespace and file, and stay when another finding is mended', async (t) => {
  const twin = (namespace) => bucket('a', { name: namespace, versionning: {} }, { namespace });
  const objects = [twin('one'), twin('two'), bucket('b', { versionning: {}, taging: {} })];
  const files = { ...PIN, 'prod/a.yaml': objects, 'staging/a.yaml': objects };
  const all = await fingerprints(files);
  t.is(new Set(all).size, 8);
  const [first] = await fingerprints({ ...PIN, 'prod/a.yaml': objects[0] });
  t.deepEqual(
    new Set(await fingerprints({ ...files, 'prod/a.yaml': objects.slice(1) })),
    new Set(all.filter((each) => each !== first)),
  );
});

test("a base's fingerprint stays when an overlay is added", async (t) => {
  const overlay = (name) => ({ [`${name}/kustomization.yaml`]: `namespace: ${name}\nresources: [../base]\n` });
  const files = {
    ...PIN,
    'base/a.yaml': misspelt('a'),
    'base/kustomization.yaml': 'resources: [a.yaml]\n',
    ...overlay('prod'),
  };
  t.deepEqual(await fingerprints({ ...files, ...overlay('dev') }), await fingerprints(files));
});

test('paths start at the top of the git repository, wherever the command runs', async (t) => {
  const folder = createRepository({ 'apps/shop/a.yaml': misspelt('a'), 'other/b.yaml': bucket('b') }, PIN);
  for (const [cwd, path] of [
    ['apps', '.'],
    ['apps/shop', 'a.yaml'],
    ['other', '../apps'],
    ['other', join(folder, 'apps')],
  ]) {
    const output = async (format) =>
      (await doctor(undefined, ['check', path, '-o', format], { cwd: join(folder, cwd) })).stdout;
    t.deepEqual(runOf(await output('sarif')).results.map(placeOf), ['apps/shop/a.yaml:9']);
    t.regex(await output('github'), /^::error file=apps\/shop\/a\.yaml,line=9,/);
  }
});

test('a finding on stdin is valid SARIF, and an annotation with no file', async (t) => {
  const output = async (format) =>
    (await doctor(undefined, ['check', '-', '-o', format], { input: yamlOf(misspelt('a')) })).stdout;
  t.deepEqual(runOf(await output('sarif')).results.map(placeOf), ['stdin:9']);
  t.regex(await output('github'), /^::error title=field-dropped::/);
});

test('what was not checked is in every format', async (t) => {
  const files = { 'a{0}.yaml': UNREADABLE, 'b.yaml': bucket('b') };
  const [{ executionSuccessful, toolExecutionNotifications: notes }] = (await sarif(files)).invocations;
  t.false(executionSuccessful);
  t.deepEqual(
    notes.map(({ level }) => level).toSorted((a, b) => a.localeCompare(b)),
    ['error', 'note'],
  );
  t.regex(notes.find(({ level }) => level === 'error').message.text, /^Not checked: .*a\{\{0\}\}\.yaml/);
  t.regex(
    await printed('github', files),
    /^::error title=not-rendered::Not checked: .*a\{0\}\.yaml[^]*incomplete\.\n$/m,
  );
  t.regex(await printed('markdown', files), /incomplete\.\n\n### Not checked\n[^]*a\{0\}\.yaml/);
});

test('what the base had too is marked, and is no error in a workflow', async (t) => {
  const [files, options] = [{ 'new.yaml': misspelt('new') }, { base: { ...PIN, 'a.yaml': misspelt('old') } }];
  const { results } = await sarif(files, options);
  t.deepEqual(Object.fromEntries(results.map((result) => [placeOf(result), result.baselineState])), {
    'a.yaml:9': 'unchanged',
    'new.yaml:9': 'new',
  });
  t.deepEqual((await printed('github', files, options)).match(/^::.*?::/gm), [
    '::error file=new.yaml,line=9,title=field-dropped::',
    '::notice file=a.yaml,line=9,title=field-dropped (in the base too)::',
  ]);
  const markdown = await printed('markdown', files, options);
  t.regex(markdown, /1 finding is in the base too[^]*shop\/new/);
  t.notRegex(markdown, /shop\/old/);
});

test("a change's findings are valid SARIF, in a removed file and at a pin too", async (t) => {
  const base = {
    'ack-sqs.yaml': pin('sqs', '1.1.5'),
    'a.yaml': bucket('a'),
    'q.yaml': queue('q'),
    't.yaml': table('orders'),
  };
  const files = {
    'ack-sqs.yaml': pin('sqs', '1.4.0'),
    'a.yaml': undefined,
    't.yaml': table('orders', { tableName: 'sales' }),
  };
  const { results, tool } = await sarif(files, { base });
  const fileOf = Object.fromEntries(results.map((result) => [result.ruleId, placeOf(result).split(':')[0]]));
  t.like(fileOf, { 'pin-changed': 'ack-sqs.yaml', 'resource-removed': 'a.yaml', 'immutable-changed': 't.yaml' });
  for (const { ruleId, ruleIndex } of results) t.is(tool.driver.rules[ruleIndex].id, ruleId);
});

test("a manifest's text cannot become a command, a placeholder or a link", async (t) => {
  const files = { ...PIN, 'a,b:c%.yaml': bucket('a', { '100%0A {0} [x](y) \\](z)\n::error::x': 1 }) };
  const [annotation, verdict, ...rest] = (await printed('github', files)).trimEnd().split('\n');
  t.regex(annotation, /^::error file=a%2Cb%3Ac%25\.yaml,line=9,title=field-dropped::.*100%250A.*%0A/);
  t.regex(verdict, /^Checked /);
  t.deepEqual(rest, []);
  const [{ message }] = (await sarif(files)).results;
  t.true(message.text.includes('{{0}} [x\\](y) \\\\\\\\\\](z)'), message.text);
  t.notRegex(await printed('markdown', { ...PIN, '[x](y).yaml': misspelt('a') }), /[^\\]\]\(/);
});

for (const { name, code, files, args = [] } of [
  { name: 'nothing', code: 0, files: { 'a.yaml': bucket('a') } },
  { name: 'a finding', code: 1, files: { 'a.yaml': misspelt('a') } },
  { name: 'a finding that the base had', code: 0, files: {}, args: ['--base', 'HEAD', 'old.yaml'] },
  { name: 'a gap', code: 2, files: { 'a.yaml': UNREADABLE } },
]) {
  test(`every format exits ${code} for ${name}`, async (t) => {
    const cwd = createRepository(files, { ...PIN, 'old.yaml': misspelt('old') });
    for (const format of ['wide', 'json', 'yaml', 'markdown', 'github', 'sarif']) {
      const result = await doctor(undefined, ['check', ...Object.keys(files), ...args, '-o', format], { cwd });
      t.like(result, { code, stderr: '' }, format);
    }
  });
}

const TEXT = yamlOf(bucket('fine'), misspelt('a'));
const LIST = { apiVersion: 'v1', kind: 'List', items: [bucket('fine'), misspelt('a')] };
const VARIANTS = {
  'as it is': TEXT,
  'with CRLF': TEXT.replaceAll('\n', '\r\n'),
  'with a byte order mark': `\uFEFF${TEXT}`,
  'in UTF-16': Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'as a List': yamlOf(LIST),
  'as JSON': JSON.stringify(LIST, null, 2),
  'among empty documents': `---\n# Nothing\n---\n${TEXT}---\n\n---\n`,
};

for (const [name, content] of Object.entries(VARIANTS)) {
  const text = Buffer.isBuffer(content) ? content.toString('utf16le') : content;
  const line = text.split('\n').findIndex((each) => each.includes('versionning')) + 1;
  for (const [where, more] of Object.entries({
    plain: {},
    'in an overlay': { 'kustomization.yaml': 'resources: [a.yaml]\n' },
  })) {
    test(`a manifest ${name}, ${where}, has its finding at its line`, async (t) => {
      const { results, invocations } = await sarif({ 'a.yaml': content, ...more });
      t.deepEqual(
        results.map((result) => [result.ruleId, placeOf(result)]),
        [['field-dropped', `a.yaml:${line}`]],
      );
      t.true(invocations[0].executionSuccessful);
    });
  }
}
