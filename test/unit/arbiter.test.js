import test from 'ava';
import fc from 'fast-check';
import { PRECEDENCE } from '../../src/checks/precedence.ts';
import { Path } from '../../src/domain/crd/path.ts';
import { resolveCauses } from '../../src/engine/causes.ts';
import { describeFindings } from '../../src/engine/entries.ts';
import { CODES, definitionOf } from '../../src/engine/codes.ts';

const crate = { kind: 'Crate', namespace: 'shop', name: 'tools' };
const [message, size, label] = ['refused', Path.of('spec', 'size'), Path.of('spec', 'label')];
const finding = (code, details, severity = 'error', subject = crate) =>
  definitionOf(code).finding(severity, subject, { message, ...details }, { key: JSON.stringify(details) });
const value = (match, rule, path = size) => finding('aws-rule-broken', { match, rule, path });
const sibling = (state) => finding('sibling-needed', { state, path: label, sibling: { kind: 'Role', name: 'a' } });

const FINDINGS = {
  'proven value': value('certain', 'enum'),
  'likely value': value('likely', 'pattern', label),
  'unusable value': value('certain', 'unusable', label),
  quota: finding('common-error', { meaning: 'quota' }),
  throttling: finding('common-error', { meaning: 'throttled' }, 'warning'),
  'certain bug': finding('known-fault', { source: 'a', version: '1.0.0', strength: 'proven' }),
  'likely bug': finding('known-fault', { source: 'b', version: '1.0.0', strength: 'likely' }, 'warning'),
  'possible bug': finding('known-fault', { source: 'c', strength: 'hint' }, 'info'),
  'synced sibling': sibling('synced'),
  'unsynced sibling': sibling('unsynced'),
  rewrite: finding('spec-rewritten', { fields: [{ path: size }], beside: [] }),
};

/** The names of the findings that remain, each with its causes. */
function decide(names) {
  const nameOf = (id) => names.find((name) => FINDINGS[name].id === id);
  return resolveCauses(
    names.map((name) => FINDINGS[name]),
    [],
  )
    .map(({ id, causedBy }) => [nameOf(id), ...causedBy.map(nameOf).sort()].join(' < '))
    .sort();
}

for (const [rule, proposed, expected] of [
  ['the stronger wins', ['throttling', 'likely value'], ['likely value']],
  ['strength comes before the table', ['quota', 'proven value'], ['proven value']],
  ['the table breaks a tie', ['quota', 'likely value'], ['likely value']],
  ["one code's findings win together", ['proven value', 'likely value', 'quota'], ['likely value', 'proven value']],
  ['a fault in its own right stays', ['proven value', 'unsynced sibling'], ['proven value', 'unsynced sibling']],
  ['a sibling hides no wrong value', ['likely value', 'unsynced sibling'], ['likely value', 'unsynced sibling']],
  ['a rewrite hides no other field', ['likely value', 'rewrite'], ['likely value', 'rewrite']],
  ['a sibling outranks a common error', ['quota', 'unsynced sibling'], ['unsynced sibling']],
  ['a likely winner keeps its symptom', ['likely bug', 'proven value'], ['likely bug', 'proven value < likely bug']],
  ['a proven winner drops it', ['certain bug', 'proven value'], ['certain bug']],
  ['a hint loses to a stronger proposal of its own code', ['possible bug', 'likely bug'], ['likely bug']],
  ["a hint loses to the object's own evidence", ['possible bug', 'quota'], ['quota']],
  ['a hint pushes out no equal', ['possible bug', 'throttling'], ['possible bug', 'throttling']],
  ['a likely bug silences a likely value', ['likely bug', 'likely value'], ['likely bug']],
  ['a likely bug hides nothing as likely', ['likely bug', 'quota'], ['likely bug', 'quota']],
  ['no retry is advised for a faulty spec', ['synced sibling', 'likely value'], ['likely value']],
  ['a retry is advised where the value may be right', ['synced sibling', 'unusable value'], ['synced sibling']],
  ['three that compete leave one', ['synced sibling', 'likely value', 'quota'], ['likely value']],
])
  test(rule, (t) => t.deepEqual(decide(proposed), expected));

test('some finding always remains, and the order of the findings does not matter', (t) => {
  fc.assert(
    fc.property(fc.shuffledSubarray(Object.keys(FINDINGS), { minLength: 1 }), (names) => {
      t.notDeepEqual(decide(names), []);
      t.deepEqual(decide(names), decide(names.toSorted()));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('findings about another error or another object do not compete', (t) => {
  const others = [
    finding('common-error', { meaning: 'quota', message: 'another' }),
    finding('common-error', { meaning: 'quota' }, 'error', { ...crate, name: 'spares' }),
  ];
  t.is(resolveCauses([FINDINGS['proven value'], ...others], []).length, 3);
});

test('the table has one row for each code that explains something', (t) => {
  t.deepEqual(PRECEDENCE.toSorted(), CODES.filter((code) => 'explains' in definitionOf(code)).sort());
});

test.serial('a finding that is only a hint keeps no step but to inspect or protect', (t) => {
  const definition = definitionOf('resource-gone');
  const original = { ...definition };
  t.teardown(() => Object.assign(definition, original));
  const stagesLeft = (...strengths) => {
    Object.assign(definition, {
      explains: () => strengths.map((strength) => ({ of: 'created', strength })),
      describe: () => ({ summary: '' }),
      fixes: () => ['inspect', 'protect', 'objects'].map((stage) => ({ stage, text: stage })),
    });
    return describeFindings([finding('resource-gone', {})], {})[0].fix.map(({ stage }) => stage);
  };
  t.deepEqual(stagesLeft('hint'), ['inspect', 'protect']);
  for (const strengths of [[], ['general'], ['hint', 'likely']]) t.is(stagesLeft(...strengths).length, 3);
});
