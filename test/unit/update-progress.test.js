import test from 'ava';
import { findLogEvidence } from '../../src/domain/ack/logs/log-evidence.ts';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { deltaLine, managed, recoverable, synced } from '../support/ack-objects.js';
import { crd, file, manifestFile, string } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const START = Date.parse('2026-03-01T10:00:00Z');
const HOUR = 3600;
const at = (seconds) => new Date(START + seconds * 1000).toISOString();
const quietUntil = (seconds) => `${at(seconds)} nothing to report`;
const updated = (seconds) =>
  JSON.stringify({ ts: at(seconds), msg: 'updated resource', kind: 'Crate', namespace: 'default', name: 'a' });
const repeats = ([field, desired, actual], times, generation = 2) =>
  times.map((seconds) => deltaLine([field], desired, actual, { ts: at(seconds), generation }));

const VERSION = ['AddonVersion', 'v2.3.0', 'v2.4.1'];
const CASE = ['Label', 'Blue', 'blue'];
const CHANGES = [VERSION, CASE, ['Taints', [], ['gpu']], ['Zones', ['b', 'a'], ['a', 'b']], ['Size', 1, 2]];
const WAITING = recoverable("crate in 'UPDATING' state, cannot be modified");

function why(lines, { conditions = synced, status, ...metadata } = {}) {
  const spec = { addonVersion: 'v2.3.0', label: 'Blue', authToken: 'Abc' };
  const object = managed('a', spec, conditions, { generation: 2, ...metadata });
  Object.assign(object.status, status);
  const definition = crd({ fields: { addonVersion: string, label: string, authToken: string } });
  return examine([
    'why',
    '-A',
    '--from',
    manifestFile(definition, object),
    '--logs',
    file(lines.flat().join('\n'), 'log'),
  ]);
}

const commands = ({ plan }) => plan.flatMap((step) => step.commands);

for (const change of CHANGES) {
  test(`a change of ${change[0]} is a loop only while nothing else explains its repeats`, async (t) => {
    const lines = repeats(change, [0, 15]);
    t.deepEqual((await why(lines)).codes, ['update-loop']);
    t.deepEqual((await why(lines, { conditions: WAITING })).codes, ['resource-waiting']);
    t.deepEqual((await why(lines, { status: { crateStatus: 'modifying' } })).codes, []);
    t.deepEqual((await why([lines, quietUntil(600)])).codes, []);
  });
}

test('an update that takes all day is no loop, during it or after it', async (t) => {
  const lines = repeats(
    VERSION,
    Array.from({ length: 100 }, (_, n) => n * 300),
  );
  t.deepEqual((await why(lines, { status: { state: 'UPDATING' } })).codes, []);
  t.deepEqual((await why(lines, { status: { pendingModifiedValues: { addonVersion: 'v2.3.0' } } })).codes, []);
  t.deepEqual((await why([lines, quietUntil(10 * HOUR)])).codes, []);
});

test('a loop is found between two syncs, and though it keeps the resource busy', async (t) => {
  t.deepEqual((await why([repeats(CASE, [0, 10 * HOUR]), quietUntil(19 * HOUR)])).codes, ['update-loop']);
  const busy = await why([repeats(CASE, [0, 60]), updated(1), updated(61)], { status: { state: 'UPDATING' } });
  t.deepEqual([busy.codes, commands(busy)], [['update-loop'], []]);
});

test('going back to an earlier value is no loop, even before the status shows it', async (t) => {
  const upgrade = repeats(['AddonVersion', 'v2.4.1', 'v2.3.0'], [0], 1);
  t.deepEqual((await why([upgrade, repeats(VERSION, [600, 615])])).codes, []);
});

test('a version is patched forward only if nobody can have lowered it', async (t) => {
  const patches = async (generation, annotations) =>
    commands(await why(repeats(VERSION, [0, 10 * HOUR], generation), { generation, annotations })).length;
  t.deepEqual(
    [await patches(1), await patches(2), await patches(1, { 'services.k8s.aws/adopted': 'true' })],
    [1, 0, 0],
  );
});

test('a value that AWS no longer has is not advised', async (t) => {
  t.deepEqual((await why([repeats(CASE, [0, 30]), repeats(['Label', 'Blue', 'green'], [60])])).codes, []);
});

test("AWS's value is not advised for a secret, nor where AWS masks it", async (t) => {
  for (const change of [
    ['AuthToken', 'Abc', 'abc'],
    ['Label', 'Blue', '****'],
  ]) {
    const report = await why(repeats(change, [0, 30]));
    matches(t, report.findings, [{ code: 'update-loop', details: { secret: true, patch: undefined } }]);
    t.regex(report.text, /Do not copy AWS's value/);
  }
});

test("a running controller's silence since its last line counts", (t) => {
  const logs = [parseLog(repeats(VERSION, [0, 30]).join('\n'))];
  const stopped = (seconds) =>
    findLogEvidence({ logs, resources: [], anyObject: true, readAt: START + seconds * 1000 }).deltas.map(
      (delta) => delta.stopped,
    );
  t.deepEqual([stopped(50), stopped(HOUR)], [[false], [true]]);
});
