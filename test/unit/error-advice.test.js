// What is said of an object's error: its age, the name or rule that it gives, and whether a restart is needed.
import test from 'ava';
import { toAnswers } from '../../src/output/answers.ts';
import { groupIntoProblems } from '../../src/output/problems.ts';
import { withoutTransportNoise } from '../../src/domain/ack/errors/aws-error.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { withNeededRetries } from '../../src/engine/needless-fixes.ts';
import { retryFix } from '../../src/checks/shared/restart.ts';
import { upgradeController } from '../../src/checks/shared/upgrade-controller.ts';
import { toJson } from '../../src/lib/json.ts';
import { denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { deployment } from '../support/builders.js';
import { diagnoseObjects } from '../support/engine.js';

async function restartFor(error, metadata) {
  const object = managed('a', { name: 'tools', size: 'huge' }, terminal(error), metadata);
  const { plan } = await diagnoseObjects([object, deployment({ service: 'depot' })]);
  return plan.find(({ tasks }) => tasks[0]?.action.type === 'restart');
}

test('a Terminal object gets no restart if its fix edits the spec', async (t) => {
  const error =
    "ValidationException: Value 'huge' at 'size' failed to satisfy constraint: Member must satisfy enum value set: [S, L]";
  t.is(await restartFor(error), undefined);
  t.is(await restartFor('MalformedPolicyDocument: Syntax errors in policy.'), undefined);
});

test('the restart is certain after a fix in AWS, and a script runs it unless it carries out a deletion', async (t) => {
  const error = denial('depot:CreateCrate', '*');
  t.like(await restartFor(error), { text: 'Restart the controller, so that ACK tries again:', scriptable: true });
  t.like(await restartFor(error, { deletionTimestamp: '2025-03-01T09:00:00Z' }), { scriptable: false });
});

test('the restart is left to the user if the fix may be either', async (t) => {
  const step = await restartFor('api error Frobbed: no');
  t.regex(step.text, /^If the spec stays as it is/);
  t.false(step.scriptable);
});

test('only the last fix of the object itself can replace the restart, and a workaround does not count', (t) => {
  const subject = (name) => ({ group: 'depot.services.k8s.aws', kind: 'Crate', namespace: 'shop', name });
  const retry = retryFix({ terminal: true, deployment: { namespace: 'ack-system', name: 'ack-depot' } });
  const stepsAfter = (fix, name = 'a') => {
    const cause = { id: 'cause', subject: subject(name), affects: [], causedBy: [], fix };
    const symptom = { id: 'symptom', subject: subject('a'), affects: [], causedBy: ['cause'], fix: retry };
    return withNeededRetries([cause, symptom], () => undefined)[1].fix.map(({ step }) => step);
  };
  const upgrade = upgradeController({ service: 'depot', version: '1.2.0' });
  const [grant, edit] = [{ stage: 'aws' }, { stage: 'objects', edits: ['spec.size'] }];
  t.deepEqual(stepsAfter([upgrade, { stage: 'objects', fallback: true }]), []);
  t.deepEqual(stepsAfter([grant, edit]), []);
  t.deepEqual(stepsAfter([upgrade, grant]), ['restart-for-retry']);
  t.deepEqual(stepsAfter([edit], 'other'), ['restart-for-retry']);
  t.deepEqual(stepsAfter([edit, { stage: 'objects', reconciles: false }]), ['restart-if-unedited']);
});

test('a failure has an age only as far back as the log shows it without a break', async (t) => {
  const now = Date.parse('2026-03-01T12:00:00Z');
  const ago = (minutes) => new Date(now - minutes * 60_000).toISOString();
  const stateAfter = async (age, ...minutes) => {
    const error = 'api error Frobbed: no';
    const line = { level: 'error', msg: 'Reconciler error', kind: 'Crate', namespace: 'default', name: 'a', error };
    const log = parseLog(minutes.map((each) => toJson({ ...line, ts: ago(each) })).join('\n'));
    const object = managed('a', {}, recoverable(error), { creationTimestamp: ago(age) });
    const { entries } = await diagnoseObjects([object], {
      now,
      evidence: { messages: [], logs: [{ name: 'log', log }] },
    });
    return toAnswers(groupIntoProblems(entries), 'brief')[0].title.replace('Crate default/a ', '');
  };
  t.is(await stateAfter(30, 30, 20, 5), 'has been failing for 30 minutes');
  t.is(await stateAfter(900, 30, 20, 5), 'has been failing for over 30 minutes');
  t.is(await stateAfter(900, 600, 20, 5), 'has been failing for 20 minutes');
  t.is(await stateAfter(900, 600, 590), 'is failing');
});

async function stepFor(conditions, spec = { name: 'tools' }) {
  const { plan } = await diagnoseObjects([managed('a', spec, conditions)]);
  return plan[0].text;
}

test('a step gives the name that the error holds', async (t) => {
  const steps = {
    'admission webhook "policy.example" denied the request: no owner': /meet policy\.example,/,
    'Crate.depot.services.k8s.aws "a" is invalid: spec.zone: Required value': /^Set spec\.zone to/,
    'InvalidParameterValueException: The provided execution role does not have permissions to call SendMessage on SQS':
      /^Allow SendMessage in/,
    'api error VpcLimitExceeded: Too many.': /quota behind VpcLimitExceeded,/,
  };
  for (const [error, step] of Object.entries(steps)) t.regex(await stepFor(recoverable(error)), step);
  const notice = {
    type: 'ACK.Advisory',
    status: 'True',
    message: 'Immutable Spec fields have been modified: Name,Zone',
  };
  t.regex(await stepFor([synced, notice]), /^Set spec\.name and spec\.zone back/);
});

test("a step gives AWS's rule for a refused value, unless that repeats the value", async (t) => {
  const stepAfter = (rule) =>
    stepFor(recoverable(`api error InvalidParameterValue: Invalid value for LidColour: it ${rule}.`), {
      lidColour: 'mauve',
    });
  t.is(
    await stepAfter('must be a primary colour'),
    'Change spec.lidColour to meet the rule "must be a primary colour".',
  );
  t.regex(await stepAfter('must not be mauve'), /^Correct spec\.lidColour\. Which values are allowed is not known/);
});

test('the short form of a quote leaves out the framing and the end of a long list', (t) => {
  t.is(
    withoutTransportNoise('api error Bad: 1 validation error detected: enum value set: [a, b, c, d, e, f, g, h, i, j]'),
    'Bad: enum value set: [a, b, c, d, e, f, g, h, ...]',
  );
});
