import test from 'ava';
import { freshnessByLog } from '../../src/domain/ack/lifecycle/freshness.ts';
import { subjectKey, subjectOf } from '../../src/domain/kube/subject.ts';
import { ReadinessTracker, diagnoseDeploy } from '../../src/commands/wait/readiness.ts';
import { denial, managed, podOf, recoverable, referenceFailure, synced } from '../support/ack-objects.js';
import { accountOf, crd, deployment, reference, resource, string } from '../support/builders.js';
import { environment, requestAbout } from '../support/engine.js';
import { controller } from '../transcripts/scenarios/shop.js';

const running = [deployment(), podOf(deployment()), accountOf()];
const START = Date.now() - (Date.now() % 1000);
const at = (seconds) => new Date(START + seconds * 1000).toISOString();
const to = (name) => ({ crateRef: { from: { name } } });

function look(objects, files = new Map(), request = {}) {
  const kind = crd({ fields: { crateID: string, crateRef: reference } });
  return diagnoseDeploy(requestAbout([kind, running, objects], request), { files }, environment());
}

/** The outcome at each of these seconds, with a grace of 30. */
async function outcomes(objectsAt, seconds, files = new Map()) {
  const tracker = new ReadinessTracker(30_000, files);
  const found = [];
  for (const second of seconds)
    found.push(tracker.observe(await look(objectsAt(second), files), second * 1000).outcome);
  return found;
}

const failure = (name, text) => ({ ...referenceFailure(text.replace('NAME', name)), lastTransitionTime: at(0) });
const UNSYNCED = 'the referenced resource is not synced yet. resource:Crate, namespace:default, name:NAME';
const NOT_FOUND = 'crates.depot.services.k8s.aws "NAME" not found';
const TERMINAL =
  "the referenced resource has 'ACK.Terminal' condition 'True'. resource:Crate, namespace:default, name:NAME";

for (const text of [UNSYNCED, NOT_FOUND, TERMINAL]) {
  test(`back-off is no fault, for the object or for what waits on it, after: ${text}`, async (t) => {
    const objects = [
      managed('a', to('b'), failure('b', UNSYNCED)),
      managed('b', to('c'), failure('c', text)),
      managed('c', {}, { ...synced, lastTransitionTime: at(0) }),
    ];
    t.deepEqual(
      (await look(objects)).entries.map(({ severity }) => severity),
      ['info', 'info'],
    );
    t.deepEqual(await outcomes(() => objects, [0, 600]), ['waiting', 'waiting']);
  });
}

test('a missing target fails after the grace, unless the files have yet to be applied', async (t) => {
  const objects = () => [managed('a', to('b'), failure('b', NOT_FOUND)), managed('c', {}, synced)];
  t.deepEqual(await outcomes(objects, [0, 29, 30]), ['waiting', 'waiting', 'failed']);
  const file = resource('b', {});
  t.deepEqual(await outcomes(objects, [0, 60], new Map([[subjectKey(subjectOf(file)), file]])), ['waiting', 'waiting']);
});

test("a dependency's other faults are not the deploy's", async (t) => {
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain' };
  const objects = [managed('a', to('b'), failure('b', UNSYNCED)), managed('b', {}, synced, { annotations })];
  const outcomeFor = async (word) => {
    const report = await look(objects, new Map(), { scope: { objects: { words: [word], namespace: 'default' } } });
    return new ReadinessTracker(30_000, new Map()).observe(report, 0).outcome;
  };
  t.deepEqual([await outcomeFor('crate/a'), await outcomeFor('crate/b')], ['waiting', 'failed']);
});

test('an error that the controller still retries must be repeated after the grace', async (t) => {
  const objectsAt = (second) => {
    const tried = [0, 10, 20, 41].findLast((each) => each <= second);
    return [managed('a', {}, { ...recoverable(denial('depot:CreateCrate', '*')), lastTransitionTime: at(tried) })];
  };
  t.deepEqual(await outcomes(objectsAt, [0, 20, 35, 41]), ['waiting', 'waiting', 'waiting', 'failed']);
});

test('the log shows which generation a status is of', (t) => {
  const managedFields = [
    { manager: 'kubectl', time: at(5), fieldsV1: { 'f:spec': {} } },
    { manager: 'controller', subresource: 'status', time: at(9), fieldsV1: { 'f:status': { 'f:conditions': {} } } },
  ];
  const object = managed('a', {}, synced, { generation: 4, managedFields });
  const update = (generation, second) => ({ type: 'delta', generation, time: START + second * 1000 });
  const success = { type: 'success', time: START + 9100 };
  t.is(freshnessByLog(object, [update(4, 6), success], undefined), 'current');
  t.is(freshnessByLog(object, [update(3, 1), success], undefined), undefined);
  t.is(freshnessByLog(object, [update(3, 1), success], 4), 'former');
  t.is(freshnessByLog(object, [update(3, 1), success, update(4, 9.5)], undefined), 'former');
});

test('a reference that the controller never resolves fails, though the object is synced', async (t) => {
  const spec = { actions: [{ forwardConfig: { targetGroups: [{ targetGroupRef: { from: { name: 'web' } } }] } }] };
  const objects = [controller('elbv2', '1.0.4'), managed('a', spec, synced, { service: 'elbv2', kind: 'Rule' })];
  const report = await diagnoseDeploy(requestAbout(objects), { files: new Map() }, environment());
  t.is(new ReadinessTracker(30_000, new Map()).observe(report, 0).outcome, 'failed');
});
