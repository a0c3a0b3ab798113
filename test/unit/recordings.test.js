// Replays what real controllers wrote, with no controller, at the time of the recording.
import test from 'ava';
import { DELETION_RISK } from '../../src/checks/resources/adoption/advice.ts';
import { CAUSES } from '../recordings/causes.js';
import * as invented from '../support/ack-objects.js';
import { crd } from '../support/builders.js';
import { replay } from '../support/engine.js';
import { matches } from '../support/matches.js';
import {
  brokenRecordings,
  sortedFaults,
  healthyRecordings,
  isInAtlas,
  recordedOperations,
  recording,
} from '../support/recordings.js';

const recordedCauses = Object.entries(CAUSES).filter(([, { replayed }]) => replayed !== false);

const MINUTE = 60_000;

/** A controller that goes on retrying renews the times of the conditions. */
function later(recorded, minutes) {
  const time = new Date(Date.parse(recorded.time) + minutes * MINUTE);
  const objects = structuredClone(recorded.objects);
  for (const condition of minutes > 0 ? objects.flatMap(({ status }) => status?.conditions ?? []) : [])
    condition.lastTransitionTime &&= time.toISOString();
  return { ...recorded, objects, time };
}

const faultsIn = async (recorded, note) =>
  sortedFaults(JSON.parse(JSON.stringify((await replay(recorded)).entries)), note);
const codesIn = async (recorded) => (await faultsIn(recorded)).map(({ code }) => code);
const linesOf = ({ controllers }) => controllers[0].log.trim().split('\n');

function withLines(recorded, change) {
  const log = change(linesOf(recorded)).join('\n');
  return { ...recorded, controllers: [{ ...recorded.controllers[0], log }] };
}

for (const recorded of healthyRecordings()) {
  test(`${recorded.name} raises nothing above a note`, async (t) => {
    const { entries, checked } = await replay(recorded);
    t.deepEqual(sortedFaults(entries), []);
    t.is(checked.objects, recorded.objects.length);
  });
}

for (const [name, { findings, note, replayed = findings, minutesLater = 0 }] of recordedCauses) {
  test(`the cause of ${name} is named`, async (t) => {
    matches(t, await faultsIn(later(recording(`broken/${name}`), minutesLater), note), replayed);
  });
}

test('every broken recording has its cause', (t) => {
  const names = brokenRecordings().map(({ name }) => name.replace('broken/', ''));
  t.deepEqual(new Set(names), new Set(recordedCauses.map(([name]) => name)));
});

test('the atlas has every operation that a controller was seen to call', (t) => {
  t.deepEqual(
    recordedOperations().filter((operation) => !isInAtlas(operation)),
    [],
  );
  t.false(isInAtlas('sqs-1.5.2 Queue PurgeQueue'));
});

test('a denial half-way through a create is the cause of "already exists", however long ago', async (t) => {
  const recorded = recording('broken/denied-half-way');
  const recent = JSON.stringify({ level: 'info', ts: later(recorded, 120).time, msg: 'Starting workers' });
  const [exists, denied] = await faultsIn(
    later(
      withLines(recorded, (lines) => [...lines, recent]),
      120,
    ),
  );
  t.deepEqual(exists.causedBy, [denied.id]);
  t.is(exists.details.adoption.obstacle, 'not-searched');
});

for (const [title, change] of Object.entries({
  'of a read': (lines) => lines.map((line) => line.replaceAll('EnableKeyRotation', 'DescribeKey')),
  "of the kind's own create": (lines) => lines.map((line) => line.replaceAll('EnableKeyRotation', 'CreateKey')),
  'that was retried': (lines) => [...lines, ...lines],
  'from before the object': (lines) => lines.map((line) => line.replace(/"ts":"\d{4}/, '"ts":"2020')),
})) {
  test(`a denial ${title} does not make an existing resource the controller's own`, async (t) => {
    const [exists, ...others] = await faultsIn(withLines(recording('broken/denied-half-way'), change));
    t.is(exists.details.firstError, undefined);
    // A key has no name, so only the log can show that the one in the status is this object's.
    t.is(exists.details.adoption.obstacle, 'unidentified');
    t.deepEqual(others, []);
  });
}

test('no writers are named if the changes have stopped or are slow, or if the other is idle or the controller', async (t) => {
  const namesWriters = async (recorded) => (await codesIn(recorded)).includes('writers-conflict');
  const recorded = recording('broken/two-writers');
  t.false(await namesWriters(later(recorded, 90)));

  const halfHourly = (lines) =>
    lines.map((line, index) =>
      JSON.stringify({ ...JSON.parse(line), ts: later(recorded, (index - lines.length + 1) * 30).time }),
    );
  t.false(await namesWriters(withLines(recorded, halfHourly)));

  for (const change of [{ time: '2020-01-01T00:00:00Z' }, { manager: 'controller' }]) {
    const changed = recording('broken/two-writers');
    Object.assign(
      changed.objects[0].metadata.managedFields.find(({ manager }) => manager === 'argocd-controller'),
      change,
    );
    t.false(await namesWriters(changed));
  }
});

test('each Secret of a spec is named, in the namespace that ACK reads it from', async (t) => {
  const recorded = recording('broken/secret-missing');
  recorded.objects[0].spec.users = [
    { password: { namespace: 'vault', name: 'admin', key: 'p' }, tag: { key: 'a', value: 'b' } },
  ];
  const [error, secret] = await faultsIn(recorded);
  t.deepEqual(secret.details.references, [
    { path: 'spec.secretString', namespace: 'secret-missing', name: 'login', key: 'password', state: 'unknown' },
    { path: 'spec.users[0].password', namespace: 'vault', name: 'admin', key: 'p', state: 'unknown' },
  ]);
  t.deepEqual(error.causedBy, [secret.id]);
});

test('an error that is only logged is history once the object has been synced', async (t) => {
  const recorded = recording('broken/read-only-missing');
  const syncedAt = (minutes) => {
    const conditions = [{ ...invented.synced, lastTransitionTime: later(recorded, minutes).time.toISOString() }];
    return { ...recorded, objects: [{ ...recorded.objects[0], status: { conditions } }] };
  };
  t.deepEqual(await codesIn(syncedAt(0.1)), []);
  t.deepEqual(await codesIn(syncedAt(-5)), ['adoption-invalid']);
});

test('a sync that is dated to the second of the last logged error ends it', async (t) => {
  const recorded = recording('broken/read-only-missing');
  const last = linesOf(recorded).findLast((line) => line.includes('read-only resource not found'));
  const second = Math.floor(Date.parse(JSON.parse(last).ts) / 1000);
  const syncedAt = (seconds) => {
    const conditions = [{ ...invented.synced, lastTransitionTime: new Date(seconds * 1000).toISOString() }];
    return { ...recorded, objects: [{ ...recorded.objects[0], status: { conditions } }] };
  };
  t.deepEqual(await codesIn(syncedAt(second)), []);
  t.deepEqual(await codesIn(syncedAt(second - 1)), ['adoption-invalid']);
});

test('a read-only object is not warned of what an adoption deletes', async (t) => {
  const [{ fix }] = await faultsIn(recording('broken/read-only-missing'));
  t.false(fix[0].text.includes(DELETION_RISK));
});

test('a logged missing CRD is history once the CRD is there', async (t) => {
  const recorded = recording('broken/missing-crd');
  const found = await faultsIn({ ...recorded, objects: [...recorded.objects, crd({ kind: 'Grant', service: 'kms' })] });
  t.false(found.some(({ code }) => code === 'watched-crd-missing'));
});

test("the AWS SDK's own warning is no error", async (t) => {
  const warning = 'SDK 2026/03/01 10:00:00 WARN failed to close HTTP response body, this may affect connection reuse';
  const { entries } = await replay(withLines(recording('broken/name-exists'), () => [warning]));
  matches(t, entries, [{ code: 'already-exists' }]);
});

test("an unset field that differs from AWS's default is a note on a synced object", async (t) => {
  const { entries } = await replay(recording('healthy/newest-created'));
  const loop = entries.find(({ code, subject }) => code === 'update-loop' && subject.kind === 'Key');
  matches(t, loop, { severity: 'info', details: { pattern: 'unset-against-default', actual: false } });
});

test('the builders of invented objects give the shapes that controllers write', (t) => {
  const conditionIn = (name, type) =>
    recording(name)
      .objects.flatMap(({ status }) => status?.conditions ?? [])
      .find((found) => found.type === type);
  const terminal = conditionIn('broken/target-terminal', 'ACK.Terminal');
  const recoverable = conditionIn('broken/denied-iam', 'ACK.Recoverable');
  const failure = conditionIn('broken/target-missing', 'ACK.ReferencesResolved');
  t.like(conditionIn('broken/region-drift', 'ACK.ResourceSynced'), invented.synced);
  t.like(terminal, invented.terminal(terminal.message));
  t.like(recoverable, invented.recoverable(recoverable.message));
  t.like(failure, invented.referenceFailure(failure.reason));

  const denial = invented.denial('iam:GetUser', 'user denied-iam-orders', 'ack-iam');
  t.is(recoverable.message, `api error ${denial.replace('111122223333', '123456789012')}`);

  const [queue] = recording('broken/region-drift').objects;
  const options = { kind: 'Queue', service: 'sqs', namespace: 'region-drift', generation: queue.metadata.generation };
  t.like(
    queue,
    invented.managed('orders', queue.spec, queue.status.conditions, {
      ...options,
      aws: { ownerAccountID: '123456789012' },
    }),
  );

  const entryIn = (name, text) => JSON.parse(linesOf(recording(name)).find((line) => line.includes(text)));
  const delta = entryIn('broken/two-writers', '"A":"60"');
  const { ts, kind, namespace, name, generation } = delta;
  const { diff, ...fields } = JSON.parse(
    invented.deltaLine(['VisibilityTimeout'], '60', '30', { ts, kind, namespace, name, generation }),
  );
  t.like(delta, fields);
  t.deepEqual(
    delta.diff.filter(({ A }) => A === '60'),
    diff,
  );
  const error = entryIn('broken/denied-iam', 'Reconciler error');
  t.like(
    error,
    JSON.parse(
      invented.errorLine(error.error, {
        ts: error.ts,
        controllerKind: 'User',
        namespace: 'denied-iam',
        name: 'orders',
      }),
    ),
  );
});

test("a reference's error is no fault while only the log has it", async (t) => {
  const recorded = recording('healthy/ec2-deploy');
  const isWaiting = ({ kind }) => kind === 'RouteTable';
  t.regex(recorded.controllers[0].log, /"RouteTable".*is not synced yet/);
  const readEarlier = (object) => ({
    ...object,
    metadata: { ...object.metadata, creationTimestamp: recorded.time },
    status: undefined,
  });
  const time = new Date(Date.parse(recorded.time) + 1000).toISOString();
  const line = { ...JSON.parse(linesOf(recorded).findLast((each) => /"RouteTable".*not synced/.test(each))), ts: time };
  const objects = recorded.objects.map((object) => (isWaiting(object) ? readEarlier(object) : object));
  const retried = withLines({ ...recorded, time, objects }, (lines) => [
    ...lines,
    ...Array.from({ length: 3 }, () => JSON.stringify(line)),
  ]);
  t.deepEqual(await codesIn(retried), []);
});

test("a slow first reconcile's error is a note until it is logged, but only on a new object", async (t) => {
  const recorded = recording('healthy/route53-update');
  const zone = recorded.objects.find(({ kind }) => kind === 'HostedZone');
  const failedAfter = (seconds) => {
    const creationTimestamp = new Date(Date.parse(recorded.time) - seconds * 1000).toISOString();
    const reason = 'HostedZone.route53.services.k8s.aws "zone" is invalid: spec.name: Value is immutable once set';
    const conditions = [{ type: 'ACK.ResourceSynced', status: 'Unknown', reason, lastTransitionTime: recorded.time }];
    const metadata = { ...zone.metadata, creationTimestamp, generation: 1, managedFields: [] };
    const objects = [{ ...zone, metadata, status: { ...zone.status, conditions } }];
    return withLines({ ...recorded, objects }, (lines) => lines.filter((line) => !line.includes('"name":"zone"')));
  };
  t.deepEqual(await codesIn(failedAfter(10)), []);
  t.deepEqual(await codesIn(failedAfter(600)), ['common-error']);
});
