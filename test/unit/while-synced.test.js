// What goes wrong while an object says Synced, and the ordinary histories that look much the same.
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { sha256 } from '../../src/lib/digest.ts';
import { podOf, recoverable, terminal } from '../support/ack-objects.js';
import { crd, deployment, object as objectSchema, string } from '../support/builders.js';
import { environment, replay, requestAboutCluster, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { healthyRecordings } from '../support/recordings.js';
import { snapshotAndReplay } from '../support/snapshots.js';
import {
  DAY,
  HOUR,
  MINUTE,
  NOW,
  ago,
  configMap,
  fieldExport,
  logLines,
  secretMetadata,
  syncedObject,
  write,
} from '../support/synced-objects.js';

const CODES = new Set([
  'change-reverted',
  'created-again',
  'resource-gone',
  'secret-not-sent',
  'secret-missing',
  'export-not-written',
  'zone-repeated',
]);

/** `earlier` is the version that the API server returns for a read of the past. */
async function run(objects, { log = [], earlier, crds = [], words = [], ...options } = {}) {
  const logs = log.length > 0 ? [{ name: 'controller.log', log: parseLog(log.flat().join('\n')) }] : [];
  const request = requestAboutCluster([...withCrds([objects].flat()), ...crds], {
    evidence: { messages: [], logs },
    scope: { objects: { words, namespace: words.length > 0 ? 'shop' : undefined } },
    ...options,
  });
  const { reader } = request.cluster;
  const [list, reads] = [reader.list, []];
  reader.list = async (type, query, pick) => {
    reads.push({ kind: type.kind, ...query });
    return query.asOf ? [earlier ?? []].flat().map((each) => pick(structuredClone(each))) : list(type, query, pick);
  };
  const report = await diagnose(request, environment({ now: NOW }));
  return { ...report, reads, found: report.entries.filter(({ code }) => CODES.has(code)) };
}

const found = async (...args) => (await run(...args)).found;
const severities = async (...args) => (await found(...args)).map(({ severity }) => severity);
const stepsOf = ({ plan }) => plan.map(({ text }) => text).join('\n');
const running = (service, version, options) => {
  const controller = deployment({ service, version, ...options });
  return [controller, podOf(controller)];
};

test('no healthy recording raises any of these findings', async (t) => {
  for (const recording of healthyRecordings())
    matches(
      t,
      (await replay(recording)).entries.filter(({ code }) => CODES.has(code)),
      [],
    );
});

const crate = (options) => syncedObject({ size: 5 }, options);
const lines = logLines(crate());
const OWN_TAG = { key: 'services.k8s.aws/namespace', value: 'shop' };
const editedAgo = (age, options) =>
  crate({
    generation: 2,
    writes: [write('kubectl', age, { spec: ['size'] }), write('controller', 3 * DAY)],
    ...options,
  });

test('an update that no edit called for names the field and both values, for one object or for all', async (t) => {
  for (const words of [[], ['crate/a']])
    matches(t, await found(crate(), { words, log: lines.updated(HOUR, 'Size', 5, 9) }), [
      { code: 'change-reverted', severity: 'warning', details: { fields: [{ desired: 5, actual: 9 }] } },
    ]);
  t.deepEqual(await severities(crate(), { log: lines.updated(2 * DAY, 'Size', 5, 9) }), ['info']);
});

test('an update that finishes a create or an edit is no change made in AWS', async (t) => {
  const second = logLines(editedAgo(0));
  const histories = {
    'first update': [crate({ age: HOUR }), [lines.created(HOUR), lines.updated(HOUR - 30, 'Size', 5, 0)]],
    'first update of a slow create': [
      crate({ age: HOUR, status: { state: 'READY' } }),
      [lines.created(HOUR), lines.updated(40 * MINUTE, 'Size', 5, 1)],
    ],
    edit: [editedAgo(HOUR), [lines.started(DAY), second.updated(HOUR - 1, 'Size', 5, 1)]],
    'edit while the controller was down': [
      editedAgo(DAY),
      [lines.started(HOUR), second.updated(HOUR - 2, 'Size', 5, 1)],
    ],
    'edit that the controller wrote back after': [
      crate({
        age: 100,
        generation: 3,
        writes: [write('kubectl', 90, { spec: ['size'] }), write('controller', 89, { spec: ['note'] })],
      }),
      [lines.created(100), second.updated(90, 'Size', 5, 1)],
    ],
    'slow edit': [
      editedAgo(3 * HOUR),
      [lines.started(DAY), second.updated(3 * HOUR, 'Size', 5, 1), second.differs(HOUR, 'Size', 5, 1)],
    ],
    'edit that had been blocked': [
      editedAgo(DAY),
      [lines.started(2 * DAY), lines.failed(HOUR + 600, 'AccessDenied: no'), second.updated(HOUR, 'Size', 5, 1)],
    ],
    'removed field': [
      crate({ generation: 3 }),
      [lines.started(DAY), lines.updated(HOUR, 'Note', null, 'x', { generation: 3 })],
    ],
    'edited since': [editedAgo(MINUTE), lines.updated(HOUR, 'Size', 4, 9)],
    loop: [crate(), [lines.updated(11 * HOUR, 'Size', 5, 9), lines.updated(HOUR, 'Size', 5, 9)]],
    'first update of a create that was not logged': [crate({ age: HOUR }), lines.updated(HOUR - 15, 'Size', 5, null)],
    "AWS's default": [crate({ syncedAgo: HOUR }), lines.updated(HOUR, 'Mode', null, 'fast')],
    'late initialisation': [crate(), lines.updated(HOUR, 'Size', null, 5)],
    'removed tags': [
      crate({ generation: 2 }),
      [lines.created(3 * DAY), second.updated(HOUR, 'Tags', [OWN_TAG], [OWN_TAG, { key: 'team', value: 'shop' }])],
    ],
    spelling: [crate(), lines.updated(HOUR, 'Mode', 'fast', 'FAST')],
    'minor upgrade by AWS': [crate(), lines.updated(HOUR, 'EngineVersion', '16.3', '16.8')],
    "ACK's own tag": [
      crate(),
      lines.updated(
        HOUR,
        'Tags',
        ...['v2', 'v1'].map((value) => [{ key: 'services.k8s.aws/controller-version', value }]),
      ),
    ],
  };
  for (const [name, [object, log]] of Object.entries(histories)) matches(t, await found(object, { log }), [], name);
});

test('a change in AWS is found long after an edit, and at a restart soon after the create', async (t) => {
  const log = [lines.started(2 * DAY), logLines(editedAgo(0)).updated(HOUR, 'Size', 5, 9)];
  t.deepEqual(await severities(editedAgo(DAY), { log }), ['warning']);
  const restart = [lines.started(2 * MINUTE), lines.updated(2 * MINUTE - 1, 'Size', 5, 9)];
  t.deepEqual(await severities(crate({ age: 5 * MINUTE }), { log: restart }), ['warning']);
});

test('soon after a create, a setting that is off was changed in AWS only if an earlier version says Synced', async (t) => {
  const young = (syncedAgo, resourceVersion) => crate({ age: 100, syncedAgo, resourceVersion });
  const log = [lines.created(100), lines.updated(50, 'Size', 5, 0)];
  t.deepEqual(await severities(young(50, '9'), { log, earlier: young(90, '5') }), ['warning']);
  const unsynced = young(90, '5');
  unsynced.status.conditions[0].status = 'False';
  t.deepEqual(await severities(young(50, '9'), { log, earlier: unsynced }), []);
  t.deepEqual(await severities(young(50, '9'), { log, earlier: young(100, '5') }), [], 'written by the create');
});

test('the reconcile before shows that a field had been in sync, whatever else is logged at every update', async (t) => {
  const young = crate({ age: 100 });
  t.deepEqual(await severities(young, { log: [lines.created(100), lines.updated(90, 'Size', 5, 9)] }), ['warning']);
  const always = { Path: { Parts: ['Spec', 'Mode'] }, A: null, B: 'fast' };
  const diff = [always, { Path: { Parts: ['Spec', 'Size'] }, A: 5, B: 0 }];
  const log = [lines.updated(99, 'Mode', null, 'fast'), lines.updated(90, 'Size', 5, 0, { diff })];
  matches(t, await found(young, { log }), [{ severity: 'warning', details: { fields: [{ desired: 5, actual: 0 }] } }]);
});

test('an update that something else can explain is a note with no step', async (t) => {
  const upgraded = running('depot', '1.1.0');
  upgraded[0].metadata.managedFields = [
    { ...write('helm', HOUR + 20), fieldsV1: { 'f:spec': { 'f:template': { 'f:spec': { 'f:containers': {} } } } } },
  ];
  const histories = {
    reference: [syncedObject({ shelfRef: { from: { name: 's' } } }), lines.updated(HOUR, 'ShelfID', 's-2', 's-1')],
    upgrade: [[crate(), ...upgraded], lines.updated(HOUR, 'Size', 5, 9)],
    'never-equal': [crate({ syncedAgo: HOUR }), [lines.started(DAY), lines.updated(HOUR, 'Size', 5, null)]],
  };
  for (const [doubt, [objects, log]] of Object.entries(histories))
    matches(t, await found(objects, { log }), [{ severity: 'info', fix: [], details: { fields: [{ doubt }] } }], doubt);
});

test('the first update in a new log is a note if AWS may never have had the value', async (t) => {
  const histories = {
    'never-applied': [crate(), lines.updated(HOUR, 'Size', 5, 0)],
    'never-equal': [
      crate({ syncedAgo: HOUR }),
      lines.updated(HOUR, 'Size', 'repo/shop:latest', 'repo/shop@sha256:0a1b'),
    ],
  };
  for (const [doubt, [object, update]] of Object.entries(histories)) {
    const log = [lines.started(HOUR + 5), update];
    matches(t, await found(object, { log }), [{ severity: 'info', details: { fields: [{ doubt }] } }], doubt);
    t.deepEqual(await severities(object, { log: [lines.started(DAY), update] }), ['warning'], doubt);
  }
});

test("a tag from the controller's --resource-tags is no change made in AWS, and one from the spec is", async (t) => {
  const [team, added] = ['team', 'cost-centre'].map((key) => ({ key, value: 'shop' }));
  const log = [lines.started(DAY), lines.updated(HOUR, 'Tags', [team, added], [team])];
  t.deepEqual(await severities(syncedObject({ tags: [team] }), { log }), []);
  t.deepEqual(await severities(syncedObject({ tags: [team, added] }), { log }), ['warning']);
  const asMap = [lines.started(DAY), lines.updated(HOUR, 'Tags', { team: 'shop', env: 'new' }, { team: 'shop' })];
  t.deepEqual(await severities(syncedObject({ tags: { team: 'shop' } }), { log: asMap }), []);
});

test('nothing was undone where no update can take the value back', async (t) => {
  const spec = { availabilityZone: 'eu-west-1a', allocatedStorage: 20, dbInstanceClass: 'db.t4g.micro' };
  const instance = syncedObject(spec, { kind: 'DBInstance', service: 'rds' });
  const after = (...difference) => severities(instance, { log: logLines(instance).updated(HOUR, ...difference) });
  t.deepEqual(await after('AvailabilityZone', 'eu-west-1a', 'eu-west-1b'), []);
  t.deepEqual(await after('AllocatedStorage', 20, 22), []);
  t.deepEqual(await after('DBInstanceClass', 'db.t4g.micro', 'db.r6g.large'), ['warning']);
});

const TABLE = { kind: 'Table', service: 'dynamodb' };
const table = (options) => syncedObject({ tableName: 'orders' }, { ...TABLE, ...options });
const tableLines = logLines(table());
const copied = [
  write('kubectl', 3 * DAY, { spec: ['tableName'] }),
  write('controller', 3 * DAY, { spec: ['tableClass'] }),
];

test("a controller's own writes are no conflict of writers, whatever its binary is called", async (t) => {
  const conflictsWith = async (rival) => {
    const writes = [write('helm', MINUTE, { spec: ['delaySeconds'] }), rival];
    const queue = syncedObject({ delaySeconds: '1' }, { kind: 'Queue', service: 'sqs', generation: 7, writes });
    const log = [2, 3, 4, 5, 6, 7].map((generation) =>
      logLines(queue).updated((8 - generation) * MINUTE, 'DelaySeconds', String(generation % 2), '9', { generation }),
    );
    return (await run(queue, { log })).entries.filter(({ code }) => code === 'writers-conflict').length;
  };
  const other = write('manager', 2 * MINUTE, { spec: ['policy'] });
  t.is(await conflictsWith(other), 1);
  const finalizers = { 'f:finalizers': { 'v:"finalizers.sqs.services.k8s.aws/Queue"': {} } };
  t.is(await conflictsWith({ ...other, fieldsV1: { ...other.fieldsV1, 'f:metadata': finalizers } }), 0);
});

test('a second create is an error for a kind that holds data, and the advice deletes nothing', async (t) => {
  const report = await run(table(), { log: [tableLines.created(3 * DAY), tableLines.created(HOUR)] });
  matches(t, report.found, [{ code: 'created-again', severity: 'error', details: { sign: 'created', times: 2 } }]);
  t.regex(stepsOf(report), /Delete neither this object nor the new resource/);
  t.deepEqual(await severities(crate(), { log: [lines.created(3 * DAY), lines.created(HOUR)] }), ['warning']);
  const member = syncedObject({ dbClusterIdentifier: 'c' }, { kind: 'DBInstance', service: 'rds' });
  const { created } = logLines(member);
  t.deepEqual(await severities(member, { log: [created(3 * DAY), created(HOUR)] }), ['warning']);
});

test('repeated creates of an object with no status point to RBAC, and not to lost data', async (t) => {
  const { status: _status, ...unrecorded } = table();
  const report = await run(unrecorded, { log: [9, 6, 3].map((age) => tableLines.created(age)) });
  matches(t, report.found, [{ code: 'created-again', severity: 'error', details: { times: 3 } }]);
  t.regex(report.found[0].summary, /has written no status/);
  t.regex(stepsOf(report), /ack-doctor rbac[^]*earlier resource/);
  t.notRegex(stepsOf(report), /restore|who deleted/);
});

const FILE_SYSTEM = { kind: 'FileSystem', service: 'efs', status: { fileSystemID: 'fs-0a' } };
const fileSystem = (options) => syncedObject({}, { ...FILE_SYSTEM, ...options });
const createsOf = (object, ...ages) => ages.map((age) => logLines(object).created(age));

test('creates that were repeated until the status could be written may leave duplicates, and lose no data', async (t) => {
  for (const [lackedStatus, ...ages] of [
    ['all-creates', HOUR, HOUR - 1],
    ['all-creates', HOUR, HOUR - 30, HOUR - 60],
    ['earlier-creates', 12 * HOUR, 12 * HOUR - 1, 2 * HOUR, HOUR],
    ['earlier-creates', 12 * HOUR, 2 * HOUR, HOUR],
  ]) {
    const report = await run(fileSystem(), { log: createsOf(fileSystem(), ...ages) });
    matches(t, report.found, [{ severity: 'warning', details: { lackedStatus, times: ages.length } }]);
    t.regex(report.found[0].summary, /could not write the status, so duplicates may be left/);
    t.regex(stepsOf(report), /earlier resource than the one in the object's status/);
    t.is(stepsOf(report).includes('rule out a deletion'), lackedStatus === 'earlier-creates');
    t.notRegex(stepsOf(report), /restore/);
  }
});

test('repeated creates of a resource whose id is its name leave no duplicate', async (t) => {
  const status = { queueURL: 'https://sqs.eu-west-1.amazonaws.com/111122223333/jobs' };
  const queue = syncedObject({ queueName: 'jobs' }, { kind: 'Queue', service: 'sqs', status });
  matches(t, await found(queue, { log: createsOf(queue, HOUR, HOUR - 1) }), [{ severity: 'info', fix: [] }]);
  const report = await run(queue, { log: createsOf(queue, HOUR, HOUR - 1, 10 * MINUTE) });
  matches(t, report.found, [{ severity: 'warning' }]);
  t.notRegex(report.found[0].summary + stepsOf(report), /duplicate|earlier resource/);
});

test('a create that AWS answers with a resource that it dates earlier is no second create', async (t) => {
  const writes = [copied[0], write('controller', 3 * DAY, { spec: ['throughputMode'] })];
  const madeAgo = (age, options) =>
    fileSystem({ generation: 2, writes, status: { ...FILE_SYSTEM.status, creationTime: ago(age) }, ...options });
  for (const ages of [[HOUR], [2 * HOUR, HOUR]]) {
    const log = createsOf(madeAgo(HOUR), ...ages);
    t.deepEqual(await severities(madeAgo(3 * DAY), { log }), []);
    t.deepEqual(await severities(madeAgo(HOUR), { log }), ['error']);
    // A status from before the create still describes the earlier resource.
    t.deepEqual(await severities(madeAgo(3 * DAY, { syncedAgo: DAY }), { log }), ['error']);
  }
});

test('where AWS gives no date, an idempotent create is lost data only if the status had the id', async (t) => {
  const status = { queueURL: 'https://sqs.eu-west-1.amazonaws.com/111122223333/jobs' };
  const writes = [copied[0], write('controller', 3 * DAY, { spec: ['delaySeconds'] })];
  const queue = syncedObject({ queueName: 'jobs' }, { kind: 'Queue', service: 'sqs', generation: 2, status, writes });
  const { created, started, updated } = logLines(queue);
  for (const log of [[created(HOUR)], [created(5 * HOUR), created(HOUR)]]) {
    const report = await run(queue, { log });
    matches(t, report.found, [{ code: 'created-again', severity: 'warning', threatensData: false }]);
    t.regex(report.found[0].summary, /deleted outside ACK.*could not write the status/);
    t.regex(stepsOf(report), /If data is missing[^]*rule out a deletion/);
  }
  const histories = {
    'a resync created nothing': [started(DAY), created(HOUR)],
    'the first create was not repeated': [created(3 * DAY), created(3 * DAY - HOUR)],
    'it was compared': [updated(2 * HOUR, 'Policy', '{}', null), created(HOUR)],
  };
  for (const [name, log] of Object.entries(histories)) {
    const again = (await found(queue, { log })).filter(({ code }) => code === 'created-again');
    matches(t, again, [{ severity: 'error' }], name);
  }
});

test('a second create is still lost data if a reconcile had found the resource, or needs no status to', async (t) => {
  const creates = (...ages) => createsOf(fileSystem(), ...ages);
  const compared = logLines(fileSystem()).updated(2 * HOUR, 'Policy', '{}', null);
  const histories = {
    'no create followed the first': [fileSystem(), creates(2 * HOUR, HOUR)],
    'a resync created nothing': [fileSystem(), creates(DAY, DAY - 1, HOUR)],
    'it was compared': [fileSystem(), [...creates(3 * HOUR, 3 * HOUR - 1, HOUR), compared]],
    'the repeats began with its loss': [fileSystem(), creates(2 * HOUR, HOUR, HOUR - 1)],
    'it is found by name': [table(), createsOf(table(), 2 * HOUR, 2 * HOUR - 1, HOUR)],
  };
  for (const [name, [object, log]] of Object.entries(histories))
    t.deepEqual(await severities(object, { log }), ['error'], name);
});

test('the version before a recent create shows whether the object had a status', async (t) => {
  const version = (syncedAgo, resourceVersion) => fileSystem({ syncedAgo, resourceVersion });
  const { status: _status, ...unrecorded } = version(0, '5');
  const after = (earlier, ...ages) => found(version(50, '9'), { earlier, log: createsOf(earlier, ...ages) });
  matches(t, await after(unrecorded, HOUR, 50), [{ severity: 'warning', details: { lackedStatus: 'all-creates' } }]);
  matches(t, await after(version(80, '5'), 90, 50), [{ severity: 'error' }]);
});

test("without a log, AWS's creation time shows a second create, until it is old news", async (t) => {
  const madeAgo = (age, options) => table({ status: { creationDateTime: ago(age) }, ...options });
  matches(t, await found(madeAgo(HOUR, { generation: 2, writes: copied })), [
    { severity: 'warning', details: { sign: 'copied' } },
  ]);
  matches(t, await found(madeAgo(HOUR)), [{ severity: 'info', details: { sign: 'age' } }]);
  t.deepEqual(await severities(madeAgo(10 * DAY, { age: 90 * DAY })), ['info']);
  t.deepEqual(await severities(madeAgo(40 * DAY, { age: 90 * DAY })), []);
});

test('the first update of a resource that was made again is no loop', async (t) => {
  const life = (age) => [tableLines.created(age), tableLines.updated(age - 1, 'Policy', '{}', null)];
  const { entries } = await run(table(), { log: [...life(DAY), ...life(MINUTE)] });
  matches(
    t,
    entries.filter(({ code }) => code === 'update-loop' || CODES.has(code)),
    [{ code: 'created-again' }],
  );
});

test('a bucket that has lost several settings at once may be a new one, though no create was logged', async (t) => {
  const spec = { policy: '{}', versioning: { status: 'Enabled' } };
  const bucket = syncedObject(spec, { kind: 'Bucket', service: 's3', syncedAgo: HOUR });
  const diff = Object.entries(spec).map(([field, A]) => ({ Path: { Parts: ['Spec', field] }, A, B: null }));
  const { updated, started } = logLines(bucket);
  const lost = updated(HOUR, '', null, null, { diff });
  matches(t, await found(bucket, { log: [started(DAY), lost] }), [
    { severity: 'warning', details: { mayBeRecreated: true } },
  ]);
  // A restart that ends a denial gives the same first update.
  t.deepEqual(await severities(bucket, { log: [started(HOUR + 5), lost] }), ['info']);
  const log = [updated(3 * DAY, '', null, null, { diff }), updated(HOUR, '', null, null, { diff })];
  const { entries } = await run(syncedObject(spec, { kind: 'Bucket', service: 's3' }), { log });
  matches(
    t,
    entries.filter(({ code }) => code === 'update-loop' || CODES.has(code)),
    [{ details: { mayBeRecreated: true } }],
  );
  // No reconcile has followed the last update, but one in between found both settings in AWS.
  const between = updated(3 * DAY - 5, 'Encryption', null, { rules: [] });
  matches(t, await found(bucket, { log: [log[0], between, log[1]] }), [{ details: { mayBeRecreated: true } }]);
  // With no reconcile in between or after, it may also be a loop, which a third update then proves.
  const ranked = async (object, lines) =>
    (await run(object, { log: lines })).entries.filter(({ code }) => code === 'update-loop' || CODES.has(code));
  const doubt = 'never-equal';
  matches(t, await ranked(bucket, log), [
    { severity: 'warning', details: { mayBeRecreated: true, fields: [{ doubt }, { doubt }] } },
  ]);
  const loop = { code: 'update-loop' };
  matches(t, await ranked(bucket, [log[0], updated(DAY, '', null, null, { diff }), log[1]]), [loop, loop]);
  const older = [3 * DAY, DAY + HOUR].map((age) => updated(age, '', null, null, { diff }));
  const stale = syncedObject(spec, { kind: 'Bucket', service: 's3', syncedAgo: DAY + HOUR });
  matches(t, await ranked(stale, older), [loop, loop]);
  const ofOne = [3 * DAY, HOUR].map((age) => updated(age, '', null, null, { diff: diff.slice(1) }));
  matches(t, await ranked(bucket, ofOne), [loop]);
});

test('a first create that was slow, held up, or follows an edit is not a second one', async (t) => {
  const made = { status: { creationDateTime: ago(HOUR) } };
  const applied = write('kubectl', 3 * DAY, { spec: ['tableName'] });
  const histories = {
    slow: [table({ generation: 2, writes: copied, status: { creationDateTime: ago(3 * DAY - 20 * MINUTE) } })],
    'waited for a reference': [table({ ...made, writes: [applied, write('controller', HOUR)] })],
    denied: [table(made), [tableLines.failed(HOUR + 900, 'AccessDenied: no'), tableLines.created(HOUR)]],
    edited: [table({ ...made, generation: 3, writes: [write('kubectl', HOUR, { spec: ['tableName'] }), copied[1]] })],
    adopted: [table({ ...made, annotations: { 'services.k8s.aws/adopted': 'true' } })],
    'no create in the log': [table(made), [lines.started(DAY)].concat(tableLines.failed(DAY, 'timeout'))],
    'clocks that differ': [table({ generation: 2, writes: copied }), [tableLines.created(3 * DAY - 20)]],
    'denied until a restart': [
      table({ ...made, generation: 2, writes: [applied, write('controller', HOUR, { spec: ['tableClass'] })] }),
      [tableLines.created(HOUR)],
    ],
    'restored with its managedFields': [table({ age: HOUR + 5, writes: copied }), [tableLines.created(HOUR)]],
    'an earlier object of the same name': [table({ age: HOUR }), [tableLines.created(DAY), tableLines.created(HOUR)]],
  };
  for (const [name, [object, log]] of Object.entries(histories)) matches(t, await found(object, { log }), [], name);
});

test('an old object whose spec the controller wrote only at a late create gets a note', async (t) => {
  const writes = [copied[0], write('controller', HOUR, { spec: ['tableClass'] })];
  t.deepEqual(await severities(table({ generation: 4, writes, status: { creationDateTime: ago(HOUR) } })), ['info']);
});

test('a second create that ends in an error is dated by the status', async (t) => {
  const halfway = [tableLines.created(3 * DAY), tableLines.failed(HOUR - 1, 'AccessDenied: no')];
  matches(t, await found(table({ status: { creationDateTime: ago(HOUR) } }), { log: halfway }), [
    { code: 'created-again', severity: 'error', details: { sign: 'created' } },
  ]);
  t.deepEqual(await severities(table({ status: { creationDateTime: ago(3 * DAY) } }), { log: halfway }), []);

  const status = { callerReference: `shop.example-${NOW - HOUR * 1000}` };
  const zone = syncedObject({ name: 'shop.example' }, { kind: 'HostedZone', service: 'route53', status });
  const { failed, updated } = logLines(zone);
  const life = (age) => [failed(age, 'is invalid'), updated(age - 1, 'Name', 'shop.example', 'shop.example.')];
  matches(t, await found(zone, { log: [...life(3 * DAY), ...life(HOUR - 1)] }), [{ details: { sign: 'compared' } }]);
  t.deepEqual(await severities(zone, { log: [failed(DAY, 'AccessDenied: no'), ...life(HOUR - 1)] }), []);
});

test('a failing create of a resource that the status records means that the resource is gone', async (t) => {
  const failing = (operation, options, reason = 'LimitExceededException: too many') => {
    const aws = { arn: 'arn:aws:dynamodb:eu-west-1:111122223333:table/orders', ownerAccountID: '111122223333' };
    const object = table({ aws, ...options });
    const error = `operation error DynamoDB: ${operation}, api error ${reason}`;
    return { ...object, status: { ...object.status, conditions: [recoverable(error)] } };
  };
  const report = await run(failing('CreateTable'));
  matches(t, report.found, [{ code: 'resource-gone', details: { holdsData: true } }]);
  t.regex(report.plan[0].text, /restore it from a backup/);
  const renamed = { generation: 2, writes: [write('kubectl', DAY, { spec: ['tableName'] })] };
  for (const object of [
    failing('UpdateTable'),
    failing('CreateBackup'),
    failing('CreateTable', { aws: {} }),
    failing('CreateTable', renamed),
    failing(
      'CreateTable',
      {},
      'AccessDeniedException: User: arn:aws:sts::444455556666:assumed-role/ack/1 is not authorized',
    ),
  ])
    matches(t, await found(object), []);
});

test("a read that does not find the id in the status is about the object's own resource", async (t) => {
  const meaningFor = async (id) => {
    const error = `operation error EC2: DescribeAddresses, api error InvalidAllocationID.NotFound: The allocation ID '${id}' does not exist`;
    const status = { allocationID: 'eipalloc-0a1b2c3d', conditions: [recoverable(error)] };
    const { entries } = await run(syncedObject({}, { kind: 'ElasticIPAddress', service: 'ec2', status }));
    return entries.find(({ code }) => code === 'common-error').details.meaning;
  };
  t.is(await meaningFor('eipalloc-0a1b2c3d'), 'resource-gone');
  t.not(await meaningFor('eipalloc-99999999'), 'resource-gone');
});

const LOGIN = { name: 'login', key: 'password' };
const database = (options) =>
  syncedObject(
    { masterUserPassword: LOGIN },
    {
      kind: 'DBInstance',
      service: 'rds',
      annotations: { 'rds.services.k8s.aws/last-applied-secret-reference': 'shop/login.password' },
      status: { instanceCreateTime: ago(3 * DAY) },
      ...options,
    },
  );
const awsSecret = (options) =>
  syncedObject({ secretString: LOGIN }, { kind: 'Secret', service: 'secretsmanager', ...options });
const login = (...writes) => secretMetadata('login', writes);
const original = write('kubectl-create', 4 * DAY, { data: ['password'] });
const rotated = login(write('kubectl-patch', HOUR, { data: ['password'] }));
const madeAnew = secretMetadata('login', rotated.metadata.managedFields, { creationTimestamp: ago(HOUR) });

test('a rotated Secret gets the step that makes its own controller send it', async (t) => {
  const cases = [
    [database(), /maintenance window.*point spec.masterUserPassword at it/],
    [awsSecret({ syncedAgo: 2 * HOUR }), /rotated in AWS.*editing spec.description/],
    [syncedObject({ users: [{ password: LOGIN }] }, { syncedAgo: 2 * HOUR }), /set it in AWS yourself/],
  ];
  for (const [object, step] of cases) {
    const report = await run([object, rotated]);
    matches(t, report.found, [{ code: 'secret-not-sent', severity: 'warning' }]);
    t.regex(stepsOf(report), step);
  }
});

test('a write that left the key alone, or that an update has since sent, is no rotation', async (t) => {
  const { updated, created } = logLines(awsSecret());
  const histories = {
    label: [[database(), login(original, write('kubectl-label', HOUR, { labels: ['team'] }))]],
    'other key': [[database(), login(original, write('kubectl-patch', HOUR, { data: ['user'] }))]],
    'second owner': [[database(), login(original, write('argocd', HOUR, { data: ['password'] }))]],
    'created for the Secret': [[awsSecret(), rotated], [created(HOUR - 5)]],
    'sent by an update': [
      [awsSecret({ age: 2 * HOUR }), rotated],
      [created(2 * HOUR), updated(HOUR - 5, 'Description', 'b', 'a')],
    ],
    'read-only': [[awsSecret({ syncedAgo: DAY, annotations: { 'services.k8s.aws/read-only': 'true' } }), rotated]],
    'made just after the create, by the clocks': [[awsSecret(), madeAnew], [created(HOUR + 3)]],
    'made for a reference that another replica applied': [
      [database({ generation: 3, writes: [write('controller', HOUR - 60)] }), madeAnew],
      [logLines(database()).started(DAY)],
    ],
    output: [[syncedObject({ exportTo: LOGIN }, { kind: 'Certificate', service: 'acm' }), rotated]],
  };
  for (const [name, [objects, log]] of Object.entries(histories))
    matches(
      t,
      (await found(objects, { log })).filter(({ code }) => code === 'secret-not-sent'),
      [],
      name,
    );
  const labelled = login(write('helm', HOUR, { data: ['password'], labels: ['helm.sh/chart'] }));
  matches(t, await found([database(), labelled]), [{ severity: 'info', fix: [] }]);
  const log = logLines(database()).updated(HOUR - 5, 'AllocatedStorage', 30, 20);
  t.true((await found([database(), rotated], { log })).some(({ code }) => code === 'secret-not-sent'));
});

test('a write that may have left the value alone is a warning for a day, and then a note', async (t) => {
  const twoKeys = (age) => login(write('kubectl', age, { data: ['password', 'host'] }));
  const remade = (age) =>
    secretMetadata('login', [write('kubectl', age, { data: ['password'] })], { creationTimestamp: ago(age) });
  for (const secret of [twoKeys, remade]) {
    matches(t, await found([database(), secret(HOUR)]), [{ severity: 'warning' }]);
    matches(t, await found([database(), secret(2 * DAY)]), [{ severity: 'info', fix: [] }]);
  }
  t.deepEqual(await severities([database(), login(write('kubectl', 2 * DAY, { data: ['password'] }))]), ['warning']);
});

test('a Secret that came late, for a create that was not logged, is no rotation', async (t) => {
  const user = syncedObject({ token: LOGIN });
  t.deepEqual(await severities([user, madeAnew], { log: [lines.failed(DAY, 'kubernetes secret not found')] }), [
    'info',
  ]);
});

test('a Secret that may not be read is listed as not checked, and fails nothing', async (t) => {
  const report = await run([database(), rotated], { refuses: ({ kind }) => kind === 'Secret' });
  matches(t, report.found, []);
  matches(
    t,
    report.notChecked.filter(({ code }) => code === 'related-unread'),
    [{ affectsResult: false }],
  );
});

test('only metadata is asked of Secrets, and many objects cost no more requests than a few', async (t) => {
  const objects = Array.from({ length: 200 }, (_, index) => {
    const [name, namespace] = [`login-${index}`, `team-${index % 40}`];
    const user = syncedObject({ token: { name, key: 'password' } }, { name, namespace });
    return [user, secretMetadata(name, [original], { namespace })];
  });
  const { reads, found: findings } = await run(objects.flat());
  matches(t, findings, []);
  matches(
    t,
    reads.filter(({ kind, labelSelector }) => kind === 'Secret' && !labelSelector),
    [{ metadataOnly: true }],
  );
});

test('a broken Secret reference names the field, and what is wrong with it', async (t) => {
  const spec = { token: { name: 'token', key: 'password' }, admin: LOGIN };
  const failing = (condition, wanted = spec) => ({ ...syncedObject(wanted), status: { conditions: [condition] } });
  const [notFound, token] = [failing(recoverable('kubernetes secret not found')), secretMetadata('token', [original])];
  const summaryWith = async (...objects) => (await found([token, ...objects]))[0].summary;
  t.regex(await summaryWith(notFound), /^spec.admin .* shop\/login, and that Secret does not exist.$/);
  t.regex(await summaryWith(notFound, secretMetadata('login', [original], { namespace: 'ops' })), /in namespace ops/);
  t.regex(
    await summaryWith(notFound, login(write('helm', DAY, { data: ['pass'] }))),
    /^spec.admin .* no such key. It has pass/,
  );
  t.regex(stepsOf(await run([notFound, token, login(original)])), /get Secrets in namespace shop/);
  const refusal =
    'cross-namespace resource reference is not allowed. Set --enable-cross-namespace=true to allow it. sourceNamespace:shop, targetNamespace:ops, name:login';
  const crossing = failing(terminal(refusal), { ...spec, admin: { ...LOGIN, namespace: 'ops' } });
  t.regex(await summaryWith(crossing), /^spec.admin .* another namespace/);
  t.deepEqual(await severities(database()), ['info']);
});

const QUEUE = { kind: 'Queue', service: 'sqs' };
const queue = syncedObject({ queueName: 'jobs' }, { ...QUEUE, status: { queueURL: 'https://sqs.example/jobs' } });
const queueCrd = crd({ ...QUEUE, fields: { queueName: string, policy: string } });
queueCrd.spec.versions[0].schema.openAPIV3Schema.properties.status = objectSchema({
  queueURL: string,
  ackResourceMetadata: objectSchema({ region: string }),
});
const EXPORT_CRDS = [queueCrd, crd({ kind: 'FieldExport', group: 'services.k8s.aws' })];
const TO = { kind: 'configmap', name: 'settings', key: 'URL' };
const exportOf = (path = '.status.queueURL', to = TO, options) => fieldExport(queue, path, to, options);
const runExport = (objects, version = '1.5.2', options) =>
  run([...objects, ...running('sqs', version)], { crds: EXPORT_CRDS, ...options });

test('an export that is not written is given its cause', async (t) => {
  const empty = configMap('settings', {});
  const cases = [
    ['not-retried', 'error', [exportOf(), queue, empty]],
    ['stale', 'error', [exportOf(), queue, configMap('settings', { URL: 'former' })]],
    ['no-target', 'warning', [exportOf(), queue]],
    ['no-source', 'warning', [exportOf(), empty]],
    ['no-source', 'info', [exportOf(undefined, TO, { age: 10 }), empty]],
    ['source-unsynced', 'info', [exportOf(), { ...queue, status: {} }, empty]],
    ['path-not-in-crd', 'error', [exportOf('.status.queueUrl'), queue, empty]],
    ['not-one-value', 'error', [exportOf('.status.ackResourceMetadata'), queue, empty]],
    ['no-value', 'warning', [exportOf('.spec.policy'), queue, empty]],
    ['unseen', 'warning', [exportOf(undefined, TO, { finalizers: [] }), queue, empty]],
  ];
  for (const [cause, severity, objects] of cases)
    for (const words of [[], ['fieldexport/e']])
      matches(t, (await runExport(objects, undefined, { words })).found, [{ severity, details: { cause } }], cause);
});

test('an export is written again by an edit of its spec, or by a restart where no edit is safe', async (t) => {
  const actionFor = async (exported) =>
    (await runExport([exported, queue, configMap('settings', {})])).plan.flatMap(({ tasks }) => tasks)[0].action.type;
  t.is(await actionFor(exportOf()), 'patch');
  t.is(await actionFor(exportOf(undefined, { ...TO, namespace: 'shop' })), 'restart');
  t.is(await actionFor(exportOf(undefined, TO, { labels: { 'argocd.argoproj.io/instance': 'shop' } })), 'restart');
});

test('an export that is written, just made, or unreadable raises nothing', async (t) => {
  const secret = { ...secretMetadata('settings'), data: { URL: btoa(queue.status.queueURL) } };
  for (const objects of [
    [exportOf(), configMap('settings', { URL: queue.status.queueURL })],
    [exportOf(undefined, { ...TO, kind: 'secret' }), secret],
    [exportOf(undefined, TO, { age: 1 }), configMap('settings', {})],
  ])
    matches(t, (await runExport([queue, ...objects])).found, []);
  const refused = await runExport([queue, exportOf()], undefined, { refuses: ({ kind }) => kind === 'ConfigMap' });
  matches(t, refused.found, []);
  t.true(refused.notChecked.some(({ code }) => code === 'related-unread'));
});

test("a snapshot keeps an export's verdict, and nothing of its target's values", async (t) => {
  const secret = {
    ...secretMetadata('settings', [write('controller', HOUR, { data: ['URL'] })]),
    data: { URL: btoa('canary-value') },
  };
  const objects = [exportOf(), exportOf(undefined, { ...TO, kind: 'secret' }, { name: 'f' }), queue, secret];
  const { text, replayed } = await snapshotAndReplay(
    [...EXPORT_CRDS, ...objects, configMap('settings', { other: 'canary-value' })],
    { now: NOW },
  );
  t.notRegex(text, /canary|Y2FuYXJ5/);
  matches(
    t,
    replayed.entries.filter(({ code }) => CODES.has(code)),
    [{ subject: { name: 'e' } }],
  );
});

test('a snapshot calls no written export stale, and has no digest of a value', async (t) => {
  const value = queue.status.queueURL;
  const writes = [write('controller', HOUR, { data: ['URL', 'shop.f'] })];
  const data = { URL: btoa(value), 'shop.f': btoa(value), password: btoa('canary') };
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ data }) };
  const arn = 'arn:aws:sqs:eu-west-1:111122223333:jobs';
  const objects = [
    { ...queue, status: { ...queue.status, ackResourceMetadata: { arn } } },
    exportOf(),
    exportOf(undefined, { kind: 'secret', name: 'settings' }, { name: 'f' }),
    exportOf(undefined, { ...TO, kind: 'secret' }, { name: 'g' }),
    exportOf(undefined, { kind: 'configmap', name: 'settings' }, { name: 'h' }),
    exportOf('.spec.queueName', { ...TO, key: 'NAME' }, { name: 'i' }),
    exportOf('.status.ackResourceMetadata.arn', { ...TO, key: 'ARN' }, { name: 'j' }),
    configMap('settings', { URL: value, NAME: 'jobs', ARN: arn, 'shop.h': value, other: 'canary' }),
    { ...secretMetadata('settings', writes, { annotations }), data },
  ];
  const { text, replayed } = await snapshotAndReplay([...EXPORT_CRDS, ...objects], { now: NOW });
  for (const trace of ['canary', data.password, data.URL, sha256('canary'), sha256(value)])
    t.false(text.includes(trace), trace);
  t.deepEqual(
    replayed.entries.filter(({ code }) => CODES.has(code)).map(({ summary }) => summary),
    [],
  );
});

test('a record name that ends in its zone is found by reference or by id', async (t) => {
  const zone = syncedObject(
    { name: 'Shop.Example.' },
    { kind: 'HostedZone', service: 'route53', name: 'z', status: { id: '/hostedzone/Z1' } },
  );
  const record = (name, inZone = { hostedZoneRef: { from: { name: 'z' } } }) => [
    zone,
    syncedObject({ name, ...inZone }, { kind: 'RecordSet', service: 'route53' }),
  ];
  const repeated = (relativeName) => [{ code: 'zone-repeated', severity: 'warning', details: { relativeName } }];
  matches(t, await found(record('www.shop.example'), { words: ['recordset/a'] }), repeated('www'));
  matches(t, await found(record('shop.example', { hostedZoneID: 'Z1' })), repeated(''));
  matches(t, await found(record('www.other.com', { hostedZoneID: 'Z2' })), [{ severity: 'info', fix: [] }]);
  for (const name of ['www', 'www.shop.example.', 'myshop.example', 'api.eu', 'partner.com'])
    matches(t, await found(record(name)), [], name);
});

test('Synced from a reconcile that overlapped an edit does not make the update a reverted change', async (t) => {
  const syncedMeanwhile = editedAgo(20, { syncedAgo: 12 });
  const log = logLines(syncedMeanwhile).updated(4, 'Size', 5, 9);
  t.deepEqual(await found(syncedMeanwhile, { log, earlier: syncedMeanwhile }), []);
  const withOverlappingReconcile = [lines.updated(19, 'Note', 'a', 'b'), log];
  const { found: findings } = await run(syncedMeanwhile, { log: withOverlappingReconcile, earlier: syncedMeanwhile });
  t.false(findings.some(({ details }) => details.fields.some(({ path }) => String(path) === 'spec.size')));
});

test('a reverted field that a reference fills in is named as the manifest has it', async (t) => {
  const mounted = syncedObject({ securityGroupRefs: [{ from: { name: 'nfs' } }] });
  const log = [lines.created(3 * DAY), lines.updated(HOUR, 'SecurityGroups', ['sg-1'], ['sg-2'])];
  const [{ summary }] = await found(mounted, { log });
  t.regex(summary, /updated spec\.securityGroupRefs in AWS/);
});

test("an update that follows the controller's own write after a create is no reverted change", async (t) => {
  const object = crate({ age: HOUR, generation: 2, writes: [write('controller', HOUR, { spec: ['size'] })] });
  const { created, updated } = logLines(object);
  const updatedAfter = (seconds) => [created(HOUR, { generation: 1 }), updated(HOUR - seconds, 'Size', 5, 9)];
  t.deepEqual(await found(object, { log: updatedAfter(5) }), []);
  matches(t, await found(object, { log: updatedAfter(10 * MINUTE) }), [{ code: 'change-reverted' }]);
});
