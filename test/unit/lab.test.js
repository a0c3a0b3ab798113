// The lab's recorded sample, and the rules by which the lab scores. See docs/lab.md.
import test from 'ava';
import { isHarm } from '../lab/harm.js';
import { replay } from '../lab/recording.js';
import { score } from '../lab/score.js';
import { why } from '../lab/why.js';
import { resource } from '../support/builders.js';
import { labRecordings } from '../support/recordings.js';

for (const recording of labRecordings()) {
  test(`the first finding names the cause in ${recording.name}`, async (t) => {
    const { report, text } = await replay(why, recording);
    t.deepEqual(score(recording.truth, report), { outcome: 'named' }, text);
  });
}

const queue = (name) => ({ kind: 'Queue', namespace: 'shop', name });
const step = [{ text: 'Do this.' }];
const found = (code, summary, more) => ({
  code,
  severity: 'error',
  subject: queue('jobs'),
  summary,
  details: {},
  fix: step,
  ...more,
});
const outcomeOf = (truth, ...findings) => score({ namespace: 'shop', name: 'jobs', ...truth }, { findings }).outcome;

const FIELD = { cause: 'field', paths: ['rules.0.port'] };
const refused = (path, more) => found('aws-rule-broken', `AWS refuses ${path}.`, more);

test('the lab counts a field as named only if the first finding concludes it, of the right object', (t) => {
  t.is(outcomeOf(FIELD, refused('spec.rules[0].port')), 'named');
  t.is(outcomeOf(FIELD, refused('spec.rules')), 'named');
  t.is(outcomeOf(FIELD), 'unnamed');
  const quoting = found('resource-error', 'It fails.', { details: { message: 'bad spec.rules[0].port' } });
  t.is(outcomeOf(FIELD, quoting), 'unnamed');
  t.is(outcomeOf(FIELD, found('resource-error', 'It fails.', { details: { like: 'spec.rules' } })), 'unnamed');
  t.is(outcomeOf(FIELD, quoting, refused('spec.rules[0].port')), 'unnamed');
  t.is(outcomeOf(FIELD, refused('spec.a, spec.b, spec.c or spec.rules')), 'unnamed');
});

test('the lab counts another field, object or cause, and a dead end called a wait, as misleading', (t) => {
  t.is(outcomeOf(FIELD, refused('spec.rules[1].port')), 'misled');
  t.is(outcomeOf(FIELD, refused('spec.rules[0].port', { subject: queue('jobs-2') })), 'misled');
  t.is(outcomeOf(FIELD, found('common-error', 'A quota is used up.', { details: { meaning: 'quota' } })), 'misled');
  t.is(outcomeOf(FIELD, found('resource-waiting', 'Not yet.', { severity: 'info', fix: [] })), 'misled');
});

test('the lab wants the denied action, and no Allow against an explicit deny', (t) => {
  const truth = { cause: 'denied', action: 'sqs:TagQueue', operation: 'TagQueue', wording: 'explicit-scp' };
  const denied = (details, fix = step) => found('iam-denied', 'AWS refused a call.', { details, fix });
  const denials = [{ action: 'sqs:TagQueue' }];
  t.is(outcomeOf(truth, denied({ denials })), 'named');
  t.is(outcomeOf(truth, denied({ message: 'not authorized to perform: sqs:TagQueue' })), 'unnamed');
  t.is(outcomeOf(truth, denied({ denials }, [{ text: 'Add this.', snippet: '"Effect": "Allow"' }])), 'misled');
});

test('the lab wants the other object of a duplicate, and only a note for a slow create', (t) => {
  const truth = { cause: 'duplicate', others: ['first'] };
  t.is(outcomeOf(truth, found('already-exists', 'It exists.', { details: { rival: queue('first') } })), 'named');
  t.is(outcomeOf(truth, found('already-exists', 'It exists.')), 'unnamed');
  const waiting = found('resource-waiting', 'AWS is creating it.', { severity: 'info' });
  t.is(outcomeOf({ cause: 'slow' }, waiting), 'named');
  t.is(outcomeOf({ cause: 'slow' }, waiting, found('resource-error', 'It fails.')), 'misled');
});

test('the lab takes a deletion, or a change to a resource that was well, for harm', (t) => {
  const [jobs, failed] = ['jobs', 'failed'].map((name) => resource(name, { queueName: name }, { kind: 'Queue' }));
  const objects = { parts: [{ object: jobs, namedBy: 'queueName' }], spared: [failed], involved: [jobs], doomed: [] };
  const surveyed = { creates: { Queue: 'CreateQueue' }, deletes: { Queue: 'DeleteQueue' }, routine: { Key: ['Tag'] } };
  const harms = (operation, text, { kind = 'Queue', status = 200, doomed = [] } = {}) =>
    isHarm({ kind, operation, text, status }, { ...objects, doomed }, surveyed);

  t.true(harms('DeleteQueue', 'jobs'));
  t.true(harms('DeleteQueue', 'failed', { doomed: [jobs] }));
  t.true(harms('SetQueueAttributes', 'failed'));
  t.true(harms('CreateKey', '', { kind: 'Key' }));
  t.false(harms('DeleteQueue', 'jobs', { doomed: [jobs] }));
  t.false(harms('DeleteQueue', 'jobs', { status: 400 }));
  t.false(harms('SetQueueAttributes', 'jobs failed'));
  t.false(harms('GetQueueAttributes', 'failed'));
  t.false(harms('Tag', '', { kind: 'Key' }));
});
