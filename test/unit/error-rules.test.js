// Holds every file of data/errors to its format, and runs the examples that each entry carries.
import test from 'ava';
import { matches, readErrorData } from '../../src/domain/ack/errors/patterns.ts';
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
const patterns = type('/pattern/, /pattern/i or a list of them', (value) =>
  [value].flat().every((each) => each instanceof RegExp),
);
const template = type(
  'a text with no placeholders but {controller}, {path|fallback} and {host|fallback}',
  (value) => text.accepts(value) && !/[{}]/.test(value.replace(/\{(?:controller|(?:path|host)\|[^{}]+)\}/g, '')),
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
  nature: optional(oneOf('passing', 'spec', 'consequence')),
  renames: optional(oneOf(true)),
  stage: oneOf(...STAGES),
  summary: template,
  step: template,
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
  t.is(findings.find(({ code }) => code === 'common-error')?.details.meaning, id, `It gave ${codes.join(', ')}.`);
  t.false(codes.includes('resource-error'));
}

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
      needsNewPod: optional(oneOf(true)),
      examples: listOf(text),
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
};

for (const [file, [format, run]] of Object.entries(FILES)) {
  for (const [key, entry] of Object.entries(readErrorData(file))) {
    const name = `data/errors/${file}.yaml: ${entry.id ?? (Number.isNaN(+key) ? key : `entry ${+key + 1}`)}`;
    test(name, async (t) => {
      const problems = problemsWith(entry, format);
      if (problems.length > 0) return t.fail(`${name} ${problems.join(', and ')}.`);
      for (const each of entry.examples) await run(t, entry, each);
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

test('a malformed rule is refused with the field and what it takes', (t) => {
  const [rule] = readErrorData('controller');
  t.deepEqual(problemsWith({ ...rule, mesage: /x/, code: 'Throttling', step: 'Check {path}.' }, RULE), [
    'has an unknown field, mesage',
    'needs code to be /pattern/, /pattern/i or a list of them',
    'needs step to be a text with no placeholders but {controller}, {path|fallback} and {host|fallback}',
  ]);
});
