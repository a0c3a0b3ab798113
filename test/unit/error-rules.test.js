// Holds every file of data/errors to its format, and runs the examples that each entry carries.
import { readdirSync, readFileSync } from 'node:fs';
import test from 'ava';
import { readDataYaml } from '#data';
import { parseError } from '../../src/domain/ack/errors/parsed-error.ts';
import { matches, readErrorData, says } from '../../src/domain/ack/errors/patterns.ts';
import { STAGES } from '../../src/model/fix.ts';
import { managed, recoverable } from '../support/ack-objects.js';
import { manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

const type = (expected, accepts) => ({ expected, accepts });
const optional = ({ expected, accepts }) => type(expected, (value) => value === undefined || accepts(value));
const oneOf = (...values) => type(`one of ${values.join(', ')}`, (value) => values.includes(value));
const listOf = ({ expected, accepts }) =>
  type(`a list, each item ${expected}`, (list) => Array.isArray(list) && list.length > 0 && list.every(accepts));
const text = type('a text', (value) => typeof value === 'string' && value !== '');
const anything = type('any value', () => true);
const patterns = type('/pattern/, /pattern/i or a list of them', (value) =>
  [value].flat().every((each) => each instanceof RegExp),
);
const template = type(
  'a text with no placeholders but {controller}, {retain} and {path|fallback}, or host, operation, code or name',
  (value) =>
    text.accepts(value) &&
    !/[{}]/.test(value.replace(/\{(?:controller|retain|(?:path|host|operation|code|name)\|[^{}]+)\}/g, '')),
);
const fields = (format) =>
  type(`a map of ${Object.keys(format).join(', ')}`, (value) => problemsWith(value, format).length === 0);

function problemsWith(entry, format) {
  return [
    ...Object.keys(entry).flatMap((key) => (key in format ? [] : `has an unknown field, ${key}`)),
    ...Object.entries(format).flatMap(([key, { expected, accepts }]) =>
      accepts(entry[key]) ? [] : `needs ${key} to be ${expected}`,
    ),
  ];
}

const example = fields({ text, about: optional(text), deleting: optional(oneOf(true)) });
const RULE = {
  id: type('in kebab-case', (id) => /^[a-z]+(?:-[a-z]+)*$/.test(id ?? '')),
  code: optional(patterns),
  message: optional(patterns),
  requires: optional(patterns),
  unless: optional(patterns),
  about: optional(listOf(type('a kind, object or no-object', (kind) => /^(?:[A-Z]\w+|(?:no-)?object)$/.test(kind)))),
  when: optional(listOf(oneOf('from-aws', 'not-found', 'own-resource-gone', 'deleting'))),
  deletionHint: optional(patterns),
  field: optional(patterns),
  nature: optional(oneOf('transient', 'spec', 'consequence')),
  name: optional(type('one /pattern/', (name) => name instanceof RegExp)),
  editsSpec: optional(oneOf(true)),
  renames: optional(oneOf(true)),
  needs: optional(oneOf('restart', 'log', 'version', 'settings', 'access', 'nothing')),
  ifExternal: optional(template),
  stage: oneOf(...STAGES),
  summary: template,
  step: template,
  whenRepeated: optional(fields({ summary: template, step: template })),
  whenDeleting: optional(fields({ summary: optional(template), step: optional(template) })),
  examples: listOf(type(`a text or ${example.expected}`, (value) => text.accepts(value) || example.accepts(value))),
};

const why = async (...objects) => (await examine(['why', '-A', '--from', manifestFile(objects)])).findings;
const whyMessage = async (message) => (await examine(['why', '--message', message])).findings;

async function runRule(t, { id }, given) {
  const { text, about: kind, deleting } = typeof given === 'string' ? { text: given } : given;
  const options = { kind, ...(deleting && { deletionTimestamp: '2025-03-01T09:00:00Z' }) };
  const findings = await (kind === 'no-object'
    ? whyMessage(text)
    : why(managed('a', { name: 'tools' }, recoverable(text), options)));
  const codes = findings.map(({ code }) => code);
  // A rule may have a code of its own, which takes over where there is an object to look at.
  const meaning = findings.find(({ code }) => code === 'common-error')?.details.meaning;
  t.is(codes.includes(id) ? id : meaning, id, `It gave ${codes.join(', ')}.`);
  t.false(codes.includes('resource-error'));
}

const KINDS = 'panic encryption-quota region-drift account-drift reference adoption already-exists missing-crd'.split(
  ' ',
);

/** For each file: the format of an entry, and how to run one of its examples. */
const FILES = {
  aws: [RULE, runRule],
  controller: [RULE, runRule],
  credentials: [
    {
      id: RULE.id,
      match: optional(patterns),
      keyword: optional(patterns),
      summary: text,
      inference: optional(text),
      stage: oneOf('aws', 'controller'),
      step: text,
      quotes: optional(oneOf(true)),
      mechanism: optional(oneOf('irsa', 'pod-identity')),
      ofProvider: optional(oneOf(true)),
      ifTrusted: optional(text),
      needsNewPod: optional(oneOf(true)),
      ifExternal: optional(template),
      examples: optional(listOf(text)),
    },
    async (t, { id }, message) => {
      const [{ details, summary, fix }] = await whyMessage(message);
      t.is(details.cause, id);
      t.notRegex(`${summary} ${fix[0].text}`, /[{}]/);
    },
  ],
  'bad-states': [
    { match: patterns, field: optional(text), step: text, examples: listOf(text) },
    (t, { step }, state) => t.is(readErrorData('bad-states').find(({ match }) => matches(match, state))?.step, step),
  ],
  'deciding-fields': [
    {
      kinds: listOf(type('a service and a kind', (kind) => /^[a-z\d]+ [A-Z]\w+$/.test(kind))),
      message: patterns,
      spec: optional(type('a map of patterns', (spec) => Object.values(spec).every(patterns.accepts))),
      unset: optional(listOf(text)),
      field: text,
      expected: anything,
      because: text,
      step: text,
      examples: listOf(fields({ text, spec: anything })),
    },
    async (t, { kinds, field }, { text, spec }) => {
      for (const [service, kind] of kinds.map((each) => each.split(' '))) {
        const findings = await why(managed('a', spec, recoverable(text), { service, kind }));
        t.like(findings.find(({ code }) => code === 'aws-rule-broken')?.details, {
          rule: 'decided-by',
          path: `spec.${field}`,
        });
      }
    },
  ],
  'start-failures': [
    {
      match: type('one /pattern/', (match) => match instanceof RegExp),
      problem: oneOf('unknown', 'missing', 'invalid'),
      flag: optional(text),
      examples: listOf(text),
    },
    (t, { problem, flag }, error) => {
      const { settingFault } = parseError(error);
      t.is(settingFault?.problem, problem);
      t.true(flag ? settingFault.setting === `--${flag}` : error.includes(settingFault.setting.slice(2)));
    },
  ],
  kinds: [
    {
      kind: oneOf(...KINDS),
      match: patterns,
      examples: listOf(text),
    },
    (t, { kind }, error) => t.is(parseError(error).kind, kind),
  ],
  phrases: [{ match: patterns, examples: listOf(text) }, (t, _, phrase, name) => t.true(says(name, phrase), phrase)],
};

for (const [file, [format, run]] of Object.entries(FILES)) {
  for (const [key, entry] of Object.entries(readErrorData(file))) {
    const name = `data/errors/${file}.yaml: ${entry.id ?? (Number.isNaN(+key) ? key : `entry ${+key + 1}`)}`;
    test(name, async (t) => {
      const problems = problemsWith(entry, format);
      if (problems.length > 0) return t.fail(`${name} ${problems.join(', and ')}.`);
      t.truthy(entry.examples ?? !entry.match, 'Only a rule with no pattern may go without examples.');
      for (const each of entry.examples ?? []) await run(t, entry, each, key);
    });
  }
}

test('each rule has its own id, and something to match', (t) => {
  const rules = [...readErrorData('aws'), ...readErrorData('controller')];
  t.is(new Set(rules.map(({ id }) => id)).size, rules.length);
  t.deepEqual(
    rules.filter(({ code, message, when }) => !code && !message && !when).map(({ id }) => id),
    [],
  );
});

test('every file of data/errors is tested', (t) => {
  const files = readdirSync(new URL('../../data/errors', import.meta.url)).filter((file) => file.endsWith('.yaml'));
  t.deepEqual(files.map((file) => file.replace('.yaml', '')).sort(), Object.keys(FILES).sort());
});

test('the code asks for exactly the phrases that are listed', (t) => {
  const source = new URL('../../src/', import.meta.url);
  const asked = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(new URL(file, source), 'utf8').matchAll(/\bsays\('([\w-]+)'/g)]);
  t.deepEqual([...new Set(asked.map(([, name]) => name))].sort(), Object.keys(readErrorData('phrases')).sort());
});

test('data/aws-names.yaml has only known fields', (t) => {
  const format = {
    namedBy: optional(listOf(text)),
    uniqueIn: optional(oneOf('account', 'world')),
    sharesNamesWith: optional(fields({ service: optional(text), kind: optional(text) })),
    heldBy: optional(listOf(text)),
    holdsNothing: optional(oneOf(true)),
    partOf: optional(listOf(text)),
    madeWith: optional(fields({ parents: listOf(text), field: text, values: listOf(anything) })),
    refersBy: optional(anything),
    arn: optional(text),
    inheritsTags: optional(oneOf(true)),
    cidrFields: optional(listOf(text)),
    exclusive: optional(listOf(text)),
    dnsRecord: optional(oneOf(true)),
    dataHeldBy: optional(listOf(text)),
    address: optional(text),
    awsName: optional(text),
    principal: optional(text),
    arnType: optional(text),
  };
  const entries = Object.entries(readDataYaml('aws-names.yaml'));
  t.deepEqual(
    entries.flatMap(([key, entry]) => problemsWith(entry, format).map((problem) => `${key} ${problem}`)),
    [],
  );
});

test('a malformed rule is refused with the field and what it takes', (t) => {
  const [rule] = readErrorData('controller');
  t.deepEqual(problemsWith({ ...rule, mesage: /x/, code: 'Throttling', step: 'Check {path}.' }, RULE), [
    'has an unknown field, mesage',
    'needs code to be /pattern/, /pattern/i or a list of them',
    'needs step to be a text with no placeholders but {controller}, {retain} and {path|fallback}, or host, operation, code or name',
  ]);
});
