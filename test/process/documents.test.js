import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { UserError } from '../../src/lib/errors.ts';
import { parseDocuments } from '../../src/lib/documents.ts';
import { readBytes, readDocuments } from '../../src/io/files/read.ts';
import { parseJson, toJson } from '../../src/lib/json.ts';
import { readManifests } from '../../src/io/files/manifests.ts';
import { toYaml } from '../../src/lib/yaml.ts';
import { writeFiles } from '../support/builders.js';
import { run } from '../support/run.js';
import { tools } from '../support/tools.js';

const HEAD = 'apiVersion: example.com/v1\nkind: Thing\nmetadata:\n  name: a\n';
const thing = (name) => ({ apiVersion: 'example.com/v1', kind: 'Thing', metadata: { name } });
const valuesIn = (text) => parseDocuments(text, 'in.yaml').map(({ value }) => value);

async function specAsKubectlReadsIt(input) {
  const { code, stdout, stderr } = await run(tools.kubectl, ['label', '--local', '-f', '-', 'a=b', '-o', 'json'], {
    input,
  });
  if (code !== 0) throw new Error(stderr);
  return parseJson(stdout).spec;
}

// prettier-ignore
const SCALARS = [
  'y', 'Y', 'yes', 'YES', 'yEs', 'on', 'On', 'n', 'No', 'off', 'true', 'TRUE', 'tRUE', '~', 'null', 'Null', 'nil', '',
  '0', '-0', '+1', '0755', '-0755', '0o17', '089', '00', '0x1F', '-0x1f', '0b101', '0b2', '1_000', '_1', '1_', '0_7',
  '1e3', '1E+3', '1e', '1.', '.5', '-.5', '1.50', '1_0.5', '._5', '.5_0', '1e999', '1.2.3', '.', '-a', '+', '012345678901',
  '2024-08-15', '2024-08-15T10:00:00Z', '1:30', '190:20:30', '=', '<<', '9007199254740993', '-9223372036854775808',
];

test('plain scalars are read as kubectl reads them', async (t) => {
  const text = `${HEAD}spec:\n${SCALARS.map((scalar) => `  "is ${scalar}": ${scalar}\n`).join('')}`;
  const { spec } = valuesIn(text)[0];
  t.deepEqual(spec, await specAsKubectlReadsIt(text));
  t.like(spec, { 'is on': true, 'is 0755': 493, 'is 1:30': '1:30', 'is 9007199254740993': 9007199254740993n });
});

for (const [title, spec] of Object.entries({
  'keys that are not strings': '{on: 1, n: 2, 0755: 3, 1.5: 4}',
  'keys that JavaScript treats specially': '{__proto__: {a: 1}, constructor: 2}',
  'duplicate keys': '{a: 1, a: 2}',
  'anchors and merges': '{base: &base {a: 1, b: 2}, copy: *base, merged: {<<: *base, b: 3}}',
  'explicit tags': '[!!str 1, !!int "2", !!float 3, !!binary aGk=, !!bool yes]',
  'a bracket closed at the indentation of its key': '\n  list: [\n    a,\n  ]',
  'a document marker inside a block': '|\n  one\n  ---\n  two',
  'a document end marker': '1\n...',
})) {
  test(`${title}: as kubectl reads it`, async (t) => {
    const text = `${HEAD}spec: ${spec}\n`;
    t.deepEqual(valuesIn(text)[0].spec, await specAsKubectlReadsIt(text));
  });
}

const STREAM = `# nothing\n---\n${HEAD}---\n---\n# Source: chart/templates/b.yaml\n\nb: |\n  one\n  two\n`;

for (const [title, bytes] of Object.entries({
  'UTF-8': STREAM,
  CRLF: STREAM.replaceAll('\n', '\r\n'),
  'a byte order mark': `\uFEFF${STREAM}`,
  'a byte order mark at a seam': STREAM.replace('---\n# Source', '\uFEFF---\n# Source'),
  'UTF-16LE': Buffer.from(`\uFEFF${STREAM}`, 'utf16le'),
  'UTF-16BE': Buffer.from(`\uFEFF${STREAM}`, 'utf16le').swap16(),
})) {
  test(`documents and their places are found in a file with ${title}`, async (t) => {
    const file = join(writeFiles({ 'in.yaml': bytes }), 'in.yaml');
    t.deepEqual(await readDocuments([file]), [
      { value: thing('a'), location: { file, document: 1, line: 3 }, template: undefined },
      { value: { b: 'one\ntwo\n' }, location: { file, document: 2, line: 11 }, template: 'chart/templates/b.yaml' },
    ]);
  });
}

const [A, B] = [thing('a'), thing('b')];
const list = (...items) => ({ apiVersion: 'v1', kind: 'List', items });

for (const [title, text] of Object.entries({
  'a List': toYaml(list(A, B)),
  'Lists within a List': JSON.stringify(list(list(A), list(), B)),
  'a typed list whose items have no type': JSON.stringify({
    apiVersion: 'example.com/v1',
    kind: 'ThingList',
    items: [A, B].map(({ metadata }) => ({ metadata })),
  }),
  'a JSON array': JSON.stringify([A, B]),
  'JSON lines': `${JSON.stringify(A)}\n${JSON.stringify(B)}\n`,
  'JSON lines with a blank one between': `${JSON.stringify(A)}\r\n\r\n${JSON.stringify(B)}\r\n`,
  'a stream of indented JSON': `${JSON.stringify(A, null, 2)}\n${JSON.stringify(B, null, '\t')}`,
  'JSON followed by YAML': `${JSON.stringify(A)}\n---\n${toYaml(B)}`,
  'a YAML directive': `%YAML 1.1\n---\n${toYaml(A)}--- # next\n${toYaml(B)}`,
})) {
  test(`${title} gives each object`, (t) => t.deepEqual(valuesIn(text), [A, B]));
}

test('a kind that merely ends in List stays whole', (t) => {
  const object = { ...A, kind: 'ManagedPrefixList', spec: {} };
  t.deepEqual(valuesIn(toYaml(object)), [object]);
});

const ALIAS_BOMB = Array.from({ length: 12 }, (_, level) => {
  const items = Array(9).fill(level === 0 ? 'x' : `*a${level - 1}`);
  return `a${level}: &a${level} [${items.join(', ')}]\n`;
}).join('');
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

for (const [title, text, message] of [
  ['an alias bomb', ALIAS_BOMB, /^in.yaml:1: refused: its aliases expand/],
  ['a cycle', 'a: &a\n  b: *a\n', /^in.yaml:1: refused: it nests/],
  ['deep YAML', `a: ${nested(100_000)}`, /^in.yaml:1: refused: it nests/],
  ['deep JSON', `{"a": ${nested(100_000)}}`, /^in.yaml:1: refused: it nests/],
  ['deep JSON with a big integer', `{"n": 9007199254740993, "a": ${nested(100_000)}}`, /^in.yaml:1: refused: it nests/],
  ['a template value', `${HEAD}spec:\n  name: {{ .Values.name }}\n`, /^in.yaml:6: .*unrendered Helm template/],
  ['a template block', `{{- if .Values.on }}\n${HEAD}{{- end }}\n`, /^in.yaml:1: .*unrendered Helm template/],
  ['a tab', `${HEAD}---\nspec:\n\tname: a\n`, /^in.yaml:7: this line is indented with a tab/],
  ['bad indentation', 'a: 1\n---\nb: 1\n  c: 2\n', /^in.yaml:4: not valid YAML or JSON/],
  ['cut-off JSON', '{"a": [1, 2', /^in.yaml:\d: not valid YAML or JSON/],
]) {
  test(`${title} is refused with its place and cause`, (t) => {
    t.throws(() => valuesIn(text), { instanceOf: UserError, message });
  });
}

test('an error does not quote the file, which may hold a secret', (t) => {
  for (const value of [
    '"hunter2\n',
    'hunter2: x: y',
    '*hunter2',
    '!hunter2 x',
    '!hunter2!x',
    '!hunter2^',
    '!hunter2%',
  ]) {
    t.notRegex(t.throws(() => valuesIn(`password: ${value}`)).message, /hunter2/);
  }
});

test('braces in a quoted string are not taken for a template', (t) => {
  t.deepEqual(valuesIn('a: "{{ name }}"'), [{ a: '{{ name }}' }]);
});

test('JSON keeps big integers exact, and every key beside them', (t) => {
  const text = '{"big":9007199254740993,"small":1,"float":0.5,"__proto__":{"a":1},"isLosslessNumber":true}';
  const [value] = valuesIn(text);
  t.is(value.big, 9007199254740993n);
  t.deepEqual(Object.keys(value), ['big', 'small', 'float', '__proto__', 'isLosslessNumber']);
  t.is(toJson(value), text);
});

test('what toYaml writes is read back the same, by us and by kubectl', async (t) => {
  const text = fc.oneof(fc.constantFrom(...SCALARS, '---', 'a\n---\nb', ' a\n', '# a', '.inf', '\uFEFFa'), fc.string());
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.constantFrom(null, true, false, 0, -1, 0.5, 1e-7, 1e21, 2n ** 60n + 1n),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.array(fc.tuple(text, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
    ),
  }));
  const spec = [...SCALARS, ...fc.sample(value, { seed: 1, numRuns: 500 })];
  const written = toYaml({ ...A, spec });
  t.deepEqual(valuesIn(written)[0].spec, spec);
  t.deepEqual(await specAsKubectlReadsIt(written), spec);
});

test('a folder gives its manifests in a fixed order, and passes over the rest', async (t) => {
  const folder = writeFiles({
    'b.yml': toYaml(B),
    'a/deep.JSON': JSON.stringify(A),
    'values.yaml': 'replicas: 1',
    'README.md': '{{',
    '.git/c.yaml': toYaml(thing('c')),
  });
  const { manifests, otherDocuments } = await readManifests([folder]);
  t.deepEqual(
    manifests.map(({ object }) => object.metadata.name),
    ['a', 'b'],
  );
  t.is(otherDocuments, 1);
});

test('input that is empty, half an object, missing or too large is an error', async (t) => {
  const folder = writeFiles({ empty: '# nothing\n', half: `${HEAD}---\nkind: Thing\nmetadata: {name: b}\n` });
  const refused = (promise, message) => t.throwsAsync(promise, { instanceOf: UserError, message });
  await refused(readManifests([join(folder, 'empty')]), /^no Kubernetes objects in/);
  await refused(readManifests([join(folder, 'half')]), /half:6: this object has no apiVersion$/);
  await refused(readManifests([join(folder, 'gone')]), /^cannot read .*gone: no such file/);
  await refused(readBytes(join(folder, 'half'), 10), /refused: it is larger than/);
});
