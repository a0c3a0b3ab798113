// A wait needs evidence, and has an end.
import { utimesSync } from 'node:fs';
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { parseError } from '../../src/domain/ack/errors/parsed-error.ts';
import { deltaLine, errorLine, managed, recoverable, synced } from '../support/ack-objects.js';
import { deployment, manifestFile } from '../support/builders.js';
import { diagnoseObjects, examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const now = Date.parse('2026-03-02T12:00:00Z');
const ago = (hours) => new Date(now - hours * 3_600_000).toISOString();
const UNSYNCED = { type: 'ACK.ResourceSynced', status: 'False' };

function crate(hours, conditions, status, metadata) {
  const object = managed('a', {}, conditions, { creationTimestamp: ago(hours), ...metadata });
  return { ...object, status: { ...object.status, ...status } };
}

async function findingsOf(objects, lines = []) {
  const evidence = { messages: [], logs: [{ name: 'log', log: parseLog(lines.join('\n')) }] };
  return (await diagnoseObjects([objects], { now, evidence })).entries;
}

const waiting = (details = {}) => [{ code: 'resource-waiting', ...(details.state && { details }) }];
const stalled = (reason) => [{ code: 'resource-stalled', details: { reason } }];
const LATE = { type: 'ACK.LateInitialized', status: 'False' };

const CASES = {
  'a create of an hour': [crate(1, UNSYNCED, { state: 'CREATING' }), waiting({ state: 'CREATING', since: ago(1) })],
  'a create of a day': [crate(24, UNSYNCED, { state: 'CREATING' }), stalled('overdue')],
  'a job of a day': [crate(24, UNSYNCED, { jobStatus: 'Creating' }, { kind: 'CopyJob' }), waiting()],
  'a backup of an old resource': [
    crate(900, UNSYNCED, { status: 'backing-up' }),
    waiting({ state: 'backing-up', since: undefined }),
  ],
  'a new object with no evidence': [crate(0.1, UNSYNCED), waiting()],
  'an old object with no evidence': [crate(1, UNSYNCED), stalled('no-progress')],
  'a request that nobody accepts': [crate(2, UNSYNCED, { state: 'pending-acceptance' }), stalled('awaiting-action')],
  'late initialisation of a minute': [crate(0.02, [LATE, UNSYNCED]), waiting()],
  'late initialisation of a day': [crate(24, [LATE, UNSYNCED], { state: 'available' }), stalled('late-initialisation')],
  'synced while it is created': [crate(0.1, synced, { state: 'CREATING' }), []],
  'synced, and creating for days': [crate(72, synced, { state: 'CREATING' }), stalled('stale-state')],
  'a bad state beside Synced': [
    crate(72, synced, { status: 'DEGRADED', health: { issues: [{ message: 'no room', resourceIDs: ['x'] }] } }),
    [{ code: 'resource-unhealthy', severity: 'error', details: { reasons: [{ value: 'no room' }] } }],
  ],
  'a bad state, which is no wait': [crate(72, UNSYNCED, { status: 'create-failed' }), [{ code: 'resource-unhealthy' }]],
  'a status of yesterday': [crate(900, { ...synced, lastTransitionTime: ago(24) }), []],
  'a status of last week': [crate(900, { ...synced, lastTransitionTime: ago(170) }), [{ code: 'status-outdated' }]],
  "another tool's finalizer, for a minute": [
    crate(9, synced, {}, { deletionTimestamp: ago(0.02), finalizers: ['a.example/b'] }),
    [],
  ],
  "another tool's finalizer, for an hour": [
    crate(9, synced, {}, { deletionTimestamp: ago(1), finalizers: ['a.example/b'] }),
    [{ code: 'foreign-finalizer', details: { finalizers: ['a.example/b'], effect: undefined } }],
  ],
  'a notice of a coming default': [
    crate(9, [
      synced,
      { type: 'ACK.Advisory', status: 'True', reason: 'CrossNamespaceOptInRequired', message: 'will not' },
    ]),
    [{ code: 'resource-advisory', severity: 'info' }],
  ],
};

for (const [name, [object, expected]] of Object.entries(CASES)) {
  test(`judges ${name}`, async (t) => {
    matches(t, await findingsOf(object), expected);
  });
}

test('a long resync period excuses an old status', async (t) => {
  const controller = deployment({ args: ['--reconcile-default-resync-seconds', String(7 * 24 * 3600)] });
  matches(t, await findingsOf([controller, crate(900, { ...synced, lastTransitionTime: ago(170) })]), []);
});

const loggedAt = (hours, error) =>
  errorLine(error, { ts: ago(hours), controllerKind: 'Crate', namespace: 'default', name: 'a' });

test('a change is overdue only where the log shows one unbroken wait', async (t) => {
  const text = "crate in 'UPDATING' state, cannot be modified";
  const object = crate(900, recoverable(text), { state: 'UPDATING' });
  const everyTenMinutes = Array.from({ length: 60 }, (_, n) => loggedAt((59 - n) / 6, text));
  matches(t, await findingsOf(object, everyTenMinutes), stalled('overdue'));
  matches(t, await findingsOf(object, [loggedAt(10, text), loggedAt(0.1, text)]), waiting());
});

test('a logged error counts beside Synced only if the status has not been written since', async (t) => {
  const syncedAt = (hours) => crate(900, { ...synced, lastTransitionTime: ago(hours) });
  const panics = [loggedAt(0.2, 'panic: oh [recovered]')];
  matches(t, await findingsOf(syncedAt(1), panics), [{ code: 'controller-panic' }]);
  matches(t, await findingsOf(syncedAt(0.1), panics), []);
  t.is((await findingsOf(syncedAt(1), [loggedAt(0.2, 'odd'), loggedAt(0.1, 'odd')])).length, 1);
  matches(t, await findingsOf(syncedAt(1), [loggedAt(0.1, 'odd')]), []);
});

test("a panic's stack is read in each format", (t) => {
  const stack = [
    'goroutine 7 [running]:',
    'runtime/debug.Stack()',
    '\t/go/stack.go:24 +0x5e',
    'github.com/aws-controllers-k8s/depot-controller/pkg/resource/crate.(*resourceManager).sdkFind(0x0, {0x1})',
    '\t/src/pkg/resource/crate/sdk.go:81 +0x8c',
  ];
  const plain = ['panic: oh', '', ...stack];
  for (const log of [
    plain.join('\n'),
    plain.map((line) => `2026-03-02T11:00:00.000000001Z ${line}`).join('\n'),
    ['E0302 11:00:00.000001       1 runtime.go:78] Observed a panic: oh', ...stack].join('\n'),
    JSON.stringify({ level: 'error', msg: 'Observed a panic', panic: 'oh', stacktrace: stack.join('\n') }),
  ])
    matches(t, parseLog(log).entries, [{ text: 'panic: oh', frames: [{ function: 'sdkFind', at: 'sdk.go:81' }] }], log);
});

test("a controller's own words for a wait are known, and AWS's same words are not taken for one", (t) => {
  const waits = [
    'Crate in CREATION_IN_PROGRESS state, cannot be modified until RUNNING',
    "crate cannot be updated as its status is not 'active'",
    'labelling is in progress',
    'crate updated, requeing to read it',
    'waiting for the crate to be sealed before deletion',
    'crate is in a transitional state',
  ];
  t.deepEqual(
    waits.filter((text) => parseError(text).kind !== 'wait'),
    [],
  );
  const faults = [
    'KeyDisabled: the resource is not active',
    'crate is still in use, cannot be deleted',
    'size cannot be modified after creation',
  ];
  t.deepEqual(
    faults.filter((text) => parseError(text).kind === 'wait'),
    [],
  );
});

test('creates count only since the object itself was made', async (t) => {
  const created = (hours) =>
    JSON.stringify({ ts: ago(hours), msg: 'created new resource', kind: 'Crate', namespace: 'default', name: 'a' });
  matches(t, await findingsOf(crate(3, synced), [created(2), created(1)]), [
    { code: 'created-again', details: { times: 2 } },
  ]);
  matches(t, await findingsOf(crate(1.5, synced), [created(2), created(1)]), []);
});

test('a wait in an old dump is neither called stalled nor passed', async (t) => {
  const dumped = crate(12.1, { ...UNSYNCED, lastTransitionTime: ago(12) }, { state: 'CREATING' });
  const { entries, notChecked } = await diagnoseObjects([dumped], { now });
  matches(t, entries, waiting());
  t.true(
    notChecked.some(
      ({ code, what, affectsResult }) => code === 'not-in-files' && what.includes('Crate') && affectsResult,
    ),
  );
});

test('a wait that had stalled when the dump was taken is still called so', async (t) => {
  const dumped = crate(40, { ...UNSYNCED, lastTransitionTime: ago(12) }, { state: 'CREATING' });
  matches(t, (await diagnoseObjects([dumped], { now })).entries, stalled('overdue'));
});

test("ages are counted to a dump's own time, unless it holds later ones", async (t) => {
  const codesAt = async (time) => {
    const path = manifestFile(crate(0.1, { ...UNSYNCED, lastTransitionTime: ago(0) }, { state: 'CREATING' }));
    utimesSync(path, new Date(time), new Date(time));
    return (await examine(['why', '-A', '--from', path])).codes;
  };
  t.deepEqual(await codesAt(now), ['resource-waiting']);
  t.true((await codesAt(0)).includes('status-outdated'));
});

const successAt = (hours, msg) =>
  JSON.stringify({ ts: ago(hours), msg, kind: 'Crate', namespace: 'default', name: 'a' });

test('a stopped resource is no wait, and a warning once a change waits for it', async (t) => {
  const refusal = recoverable("crate in 'stopped' state, cannot be modified until 'available'");
  const edited = crate(900, refusal, { state: 'stopped' }, { generation: 4 });
  const [entry] = await findingsOf(edited, [deltaLine(['Size'], 3, 1, { ts: ago(0.01), generation: 4 })]);
  t.like(entry, { code: 'resource-stalled', severity: 'warning' });
  t.deepEqual(entry.fields.map(String), ['spec.size']);
  matches(t, await findingsOf(crate(0.1, UNSYNCED, { state: 'PAUSED' })), [
    { code: 'resource-stalled', severity: 'info' },
  ]);
  matches(t, await findingsOf(crate(900, synced, { state: 'stopped' })), []);
});

test('a stopped resource is a wait where its controller changes or starts it in that state', async (t) => {
  const updating = recoverable('update in progress');
  const stopped = (service, kind, status) => crate(0.1, updating, status, { service, kind });
  for (const object of [
    stopped('emrserverless', 'Application', { state: 'STOPPED' }),
    stopped('sagemaker', 'NotebookInstance', { notebookInstanceStatus: 'Stopped' }),
    { ...stopped('pipes', 'Pipe', { currentState: 'STOPPED' }), spec: { desiredState: 'RUNNING' } },
  ])
    matches(t, await findingsOf(object), waiting());
});

test('a create is dated from when AWS accepted it, not from the object', async (t) => {
  const creating = (metadata) => crate(48, UNSYNCED, { state: 'CREATING' }, metadata);
  matches(t, await findingsOf(creating(), [successAt(1, 'created new resource')]), [
    { code: 'resource-waiting', details: { since: ago(1) } },
  ]);
  const finalizers = { 'v:"finalizers.depot.services.k8s.aws/Crate"': {} };
  const claimedAt = (hours) => [
    { manager: 'controller', time: ago(hours), fieldsV1: { 'f:metadata': { 'f:finalizers': finalizers } } },
  ];
  matches(t, await findingsOf(creating({ managedFields: claimedAt(1) })), waiting());
  matches(t, await findingsOf(creating({ managedFields: claimedAt(20) })), stalled('overdue'));
});

test('an update restarts the clock of a wait, and a loop of updates does not', async (t) => {
  const updates = (count) => Array.from({ length: count }, (_, n) => successAt((count - n) / 12, 'updated resource'));
  matches(t, await findingsOf(crate(900, UNSYNCED), updates(1)), waiting());
  matches(t, await findingsOf(crate(900, UNSYNCED), updates(24)), stalled('no-progress'));
});

test('an error is a note only until its retry has had a chance', async (t) => {
  const text = 'OddException: no such shelf';
  const secondsAgo = (...seconds) => seconds.map((each) => loggedAt(each / 3600, text));
  const codes = async (conditions, lines) => (await findingsOf(crate(1, conditions), lines)).map(({ code }) => code);
  t.deepEqual(await codes(recoverable(text), secondsAgo(1)), ['resource-waiting']);
  t.deepEqual(await codes(recoverable(text), secondsAgo(2, 1)), ['resource-error']);
  t.deepEqual(await codes(recoverable(text), secondsAgo(30)), ['resource-error']);
  t.deepEqual(await codes(recoverable(text), []), ['resource-error']);
  const terminal = { type: 'ACK.Terminal', status: 'True', message: text };
  t.deepEqual(await codes(terminal, secondsAgo(1)), ['resource-terminal']);
});

test('a difference that outlasts a steady state is no wait, unless a part of the resource is at work', async (t) => {
  const busy = recoverable("crate in 'UPDATING' state, cannot be modified");
  const differsSince = (hours) => [hours, 0.01].map((at) => deltaLine(['Size'], 3, 1, { ts: ago(at) }));
  const active = (hours, status) => crate(hours, busy, { state: 'ACTIVE', ...status }, { generation: 1 });
  const [entry] = await findingsOf(active(0.25), differsSince(0.25));
  t.like(entry, { details: { reason: 'no-progress' } });
  t.deepEqual(entry.fields.map(String), ['spec.size']);
  matches(t, await findingsOf(active(0.05), differsSince(0.05)), waiting());
  matches(t, await findingsOf(active(0.25, { lids: [{ lidStatus: 'CREATING' }] }), differsSince(0.25)), waiting());
  matches(t, await findingsOf(active(0.25, { pendingValues: { size: 3 } }), differsSince(0.25)), waiting());
});

test('errors that are logged after a wait was written replace it', async (t) => {
  const codes = async (hours) => {
    const object = crate(0.3, { ...UNSYNCED, lastTransitionTime: ago(hours) });
    return (await findingsOf(object, [loggedAt(0.2, 'odd'), loggedAt(0.1, 'odd')])).map(({ code }) => code);
  };
  t.true((await codes(0.25)).includes('resource-error'));
  t.deepEqual(await codes(0.05), ['resource-waiting']);
});

test('an error is over once its retry has succeeded, even before the status says so', async (t) => {
  const failed = { ...UNSYNCED, status: 'Unknown', reason: 'odd', lastTransitionTime: ago(4 / 3600) };
  const codes = async (seconds) => {
    const lines = [loggedAt(9 / 3600, 'odd'), successAt(seconds / 3600, 'updated resource')];
    return (await findingsOf(crate(0.1, failed), lines)).map(({ code }) => code);
  };
  t.deepEqual(await codes(1), ['resource-waiting']);
  t.deepEqual(await codes(4), ['resource-error']);
});
