// States whose conditions mislead: synced but unusable, or failed for a reason that has gone.
import test from 'ava';
import { labelState } from '../../scripts/atlas/kinds/state-labels.js';
import { deltaLine, managed, synced, terminal } from '../support/ack-objects.js';
import { file, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

const ago = (seconds) => new Date(Date.now() - seconds * 1000).toISOString();
const syncedAgo = (seconds) => ({ ...synced, lastTransitionTime: ago(seconds) });
const withStatus = (object, status) => ({ ...object, status: { ...object.status, ...status } });
const why = (object, ...flags) => examine(['why', '-A', '--from', manifestFile(object), ...flags]);

test('a difference that is followed by a sync, with no success logged, is a finished update', async (t) => {
  const lines = [90, 75, 60].map((seconds) => deltaLine(['Size'], 1, 2, { ts: ago(seconds), generation: 1 }));
  const codes = async (seconds) =>
    (await why(managed('a', { size: 1 }, syncedAgo(seconds)), '--logs', file(lines.join('\n'), 'log'))).codes;
  t.deepEqual(await codes(30), []);
  t.deepEqual(await codes(59), ['update-loop']);
  t.deepEqual(await codes(0), ['update-loop']);
});

test('a difference that comes back every hour is a loop, though a sync follows it', async (t) => {
  const lines = [7500, 3900, 300].map((seconds) => deltaLine(['Size'], 1, 2, { ts: ago(seconds), generation: 1 }));
  const { codes } = await why(managed('a', { size: 1 }, syncedAgo(270)), '--logs', file(lines.join('\n'), 'log'));
  t.deepEqual(codes, ['update-loop']);
});

test('a state may be bad for one kind only', (t) => {
  t.is(labelState('ARCHIVED', 'Table'), 'bad');
  t.is(labelState('EXPIRED', 'Certificate'), 'bad');
  t.is(labelState('expired', 'CapacityReservation'), undefined);
});

test('a synced resource that waits for a person stalls once it was seen waiting after an hour', async (t) => {
  const codes = async (seconds, status) =>
    (await why(withStatus(managed('a', {}, syncedAgo(seconds), { creationTimestamp: ago(20_000) }), status))).codes;
  t.deepEqual(await codes(60, { state: 'pending-acceptance' }), ['resource-stalled']);
  t.deepEqual(await codes(60, { pendingConfirmation: 'true' }), ['resource-stalled']);
  t.deepEqual(await codes(60, { pendingConfirmation: 'false' }), []);
  t.deepEqual(await codes(19_990, { state: 'pending-acceptance' }), []);
});

test('a flag is shown with its value, and a synced object is said to be read only at a resync', async (t) => {
  const object = managed('a', {}, syncedAgo(60), { creationTimestamp: ago(20_000) });
  const { findings, text } = await why(withStatus(object, { pendingConfirmation: 'true' }));
  t.regex(text, /status.pendingConfirmation is true/);
  t.regex(findings[0].fix[0].text, /at the next resync/);
});

test('an adoption error is compared with the annotations as they are now', async (t) => {
  const problem = async (message, policy, fields) => {
    const annotations = { 'services.k8s.aws/adoption-policy': policy, 'services.k8s.aws/adoption-fields': fields };
    const { findings } = await why(managed('a', {}, terminal(message), { annotations }));
    return findings.find(({ code }) => code === 'adoption-invalid').details.problem;
  };
  const typo = 'unrecognized adoption policy Adopt. Supported policies are "adopt" and "adopt-or-create"';
  const missing = 'Error populating adoption fields: required field missing: id';
  t.is(await problem(typo, 'Adopt', '{"id":"a"}'), 'unknown-policy');
  t.is(await problem(typo, 'adopt', '{"id":"a"}'), 'corrected');
  t.is(await problem(missing, 'adopt', '{"id":"a"}'), 'corrected');
  t.is(await problem(missing, 'adopt', '{"name":"a"}'), 'reported');
});
