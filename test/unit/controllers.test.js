// Whether a controller works, judged from objects alone. test/cluster/health.test.js has what needs an API server.
import test from 'ava';
import { atlasServices } from '../../src/domain/ack/atlas/releases.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { detectActivity } from '../../src/domain/ack/controller/reconciliation.ts';
import { selectorsOverlap } from '../../src/domain/kube/selector.ts';
import { leaseOf, managed, podOf, synced, terminal } from '../support/ack-objects.js';
import { crd, deployment, file, resource } from '../support/builders.js';
import { diagnoseObjects, environment, examine, requestAboutCluster } from '../support/engine.js';
import { matches } from '../support/matches.js';

const now = Date.parse('2026-03-02T12:00:00Z');
const ago = (minutes) => new Date(now - minutes * 60_000).toISOString();
const HOUR = 60;
const crate = managed('a', {}, synced, { labels: { team: 'red', tier: 'gold' } });
const syncedAt = (minutes, name = 'a') => managed(name, {}, { ...synced, lastTransitionTime: ago(minutes) });

async function findingsIn(...objects) {
  const { entries } = await diagnoseObjects([crd(), ...objects], { now });
  return entries.map((entry) => ({ ...entry, actions: entry.fix.flatMap(({ action }) => action?.type ?? []) }));
}

for (const [state, containerState] of Object.entries({
  'not-starting': { waiting: { reason: 'ContainerCreating' } },
  'not-ready': { running: {} },
})) {
  test(`a pod that is ${state} is an outage only after ten minutes`, async (t) => {
    const pod = podOf(deployment(), { ready: false, state: containerState });
    const startedAgo = (minutes) => ({ ...pod, status: { ...pod.status, startTime: ago(minutes) } });
    matches(t, await findingsIn(deployment(), startedAgo(9), crate), []);
    matches(t, await findingsIn(deployment(), startedAgo(11), crate), [
      { code: 'controller-down', severity: 'error', details: { state, since: ago(11) }, actions: ['describe'] },
    ]);
  });
}

test('an old pod that has only just failed a probe is no outage', async (t) => {
  const pod = podOf(deployment(), { ready: false });
  const conditions = [{ type: 'Ready', status: 'False', lastTransitionTime: ago(1) }];
  matches(
    t,
    await findingsIn(deployment(), { ...pod, status: { ...pod.status, startTime: ago(900), conditions } }),
    [],
  );
});

test('a pod whose node has stopped reporting is an outage, though its container was last seen ready', async (t) => {
  const pod = podOf(deployment());
  const unready = (minutes, reason) => {
    const conditions = [{ type: 'Ready', status: 'False', reason, lastTransitionTime: ago(minutes) }];
    return { ...pod, status: { ...pod.status, conditions } };
  };
  matches(t, await findingsIn(deployment(), unready(11), crate), [
    { code: 'controller-down', severity: 'error', details: { since: ago(11) } },
  ]);
  matches(t, await findingsIn(deployment(), unready(1), crate), []);
  matches(t, await findingsIn(deployment(), unready(11, 'ContainersNotReady'), crate), []);
});

const setupError = (error, msg = 'Unable to create controller manager') =>
  JSON.stringify({ level: 'error', logger: 'setup', msg, error });
const HELP = 'Usage of ./bin/controller:\n      --log-level string   One of info, warn, error or fatal';

for (const [line, details] of [
  [
    'unknown flag: --enable-carm',
    { setting: '--enable-carm', problem: 'unknown', message: 'unknown flag: --enable-carm' },
  ],
  [
    'invalid argument "keep" for "--deletion-policy" flag: invalid DeletionPolicy value: keep',
    { setting: '--deletion-policy', problem: 'invalid' },
  ],
  [
    setupError('unable to start service controller as AWS region is missing.'),
    { setting: '--aws-region', problem: 'missing' },
  ],
  [
    setupError("invalid value for flag 'feature-gates': bad format: $(FEATURE_GATES)"),
    { setting: '--feature-gates', unsetVariable: 'FEATURE_GATES' },
  ],
  [setupError("duplicate namespace 'a'", 'Unable to parse watch namespaces.'), { setting: '--watch-namespace' }],
]) {
  test(`a start that fails on ${details.setting} is named, and the help after it is no error`, async (t) => {
    const { findings } = await examine(['why', '--logs', file(line.concat('\n', HELP, '\n'), 'controller.log')]);
    matches(t, findings, [{ code: 'controller-misconfigured', details }]);
  });
}

test("an object's own error is never taken for a controller's setting", async (t) => {
  matches(t, await findingsIn(deployment(), managed('a', {}, terminal('unknown flag: --force'))), [
    { code: 'resource-terminal' },
  ]);
});

const pair = (first, second) => [deployment(first), deployment({ namespace: 'ack-new', ...second })];
const watching = (variable, a, b) => pair({ env: { [variable]: a } }, { env: { [variable]: b } });
const electing = (namespace) => ({ args: ['--enable-leader-election', `--leader-election-namespace=${namespace}`] });

for (const [name, [controllers, severity]] of Object.entries({
  'watch everything': [pair(), 'error'],
  'share one namespace': [watching('ACK_WATCH_NAMESPACE', 'default,a', 'default,b'), 'error'],
  'share a namespace that has no objects': [watching('ACK_WATCH_NAMESPACE', 'default,a', 'a'), 'warning'],
  'select one object by different labels': [watching('ACK_WATCH_SELECTORS', 'team=red', 'tier=gold'), 'error'],
  'hold different leases': [pair(electing('a'), electing('b')), 'error'],
  'hold one lease': [pair(electing('a'), electing('a'))],
  'split namespaces': [watching('ACK_WATCH_NAMESPACE', 'default', 'b')],
  'split kinds': [watching('RECONCILE_RESOURCES', 'Crate', 'Pallet')],
  'split by one label': [watching('ACK_WATCH_SELECTORS', 'team=red', 'team!=red')],
  'split by different labels': [watching('ACK_WATCH_SELECTORS', 'team=red', 'tier=tin')],
  'serve different services': [pair({}, { service: 'yard' })],
})) {
  test(`two controllers that ${name} are ${severity ? 'reported' : 'left alone'}`, async (t) => {
    matches(t, await findingsIn(controllers, crate), severity ? [{ code: 'controller-duplicated', severity }] : []);
  });
}

test('controllers that split the objects cannot share a lease, as only its holder works', async (t) => {
  const serving = (watched, lease) => ({
    args: [...electing(lease).args, `--watch-namespace=${watched}`],
  });
  matches(t, await findingsIn(...pair(serving('default', 'a'), serving('b', 'a')), crate), [
    { code: 'controller-lease-shared', severity: 'error', details: { leaseNamespace: 'a' } },
  ]);
  matches(t, await findingsIn(...pair(serving('default', 'a'), serving('b', 'b')), crate), []);
  matches(t, await findingsIn(...pair(serving('default,b', 'a'), serving('b,default', 'a')), crate), []);
});

test("a controller's scope is in doubt only if a flag that sets it comes from a ConfigMap", async (t) => {
  const withConfigMap = (controller) => {
    controller.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: 'settings' } }];
    return controller;
  };
  const serving = (watched) => ({ args: [...electing('a').args, `--watch-namespace=${watched}`] });
  matches(t, await findingsIn(...pair(serving('default'), serving('b')).map(withConfigMap), crate), [
    { code: 'controller-lease-shared' },
  ]);
  const unread = { args: ['--watch-namespace=$(TEAM)'] };
  const [first, second] = pair(unread, {});
  first.spec.template.spec.containers[0].env.push({ name: 'TEAM', valueFrom: { configMapKeyRef: { name: 'team' } } });
  for (const controller of [first, withConfigMap(deployment(unread))]) {
    matches(t, await findingsIn(controller, second, crate), [
      { code: 'controller-duplicated', severity: 'warning', details: { certain: false } },
    ]);
  }
});

test('a rollout is stuck even if no new pod was created, which leaves out updatedReplicas', async (t) => {
  const conditions = [{ type: 'Progressing', status: 'False', reason: 'ProgressDeadlineExceeded' }];
  const controller = { ...deployment(), status: { replicas: 1, availableReplicas: 1, conditions } };
  matches(t, await findingsIn(controller, podOf(deployment()), crate), [{ code: 'rollout-stuck' }]);
});

test('selectors exclude each other only where no labels satisfy both', (t) => {
  const pairs = [
    ['a=1', 'a=2'],
    ['a', '!a'],
    ['a in (1,2)', 'a notin (1,2)'],
    ['a=1,b=1', 'b=2'],
    ['a!=1', 'a!=2'],
    ['a', 'a!=1'],
    ['a=1', ''],
    ['a=1', '(('],
  ];
  t.deepEqual(
    pairs.map(([a, b]) => selectorsOverlap(a, b)),
    [false, false, false, false, true, true, true, true],
  );
});

const only = (namespace) => ({ env: { ACK_WATCH_NAMESPACE: namespace } });
const down = (severity, ...actions) => ({ code: 'controller-down', severity, actions });

for (const [name, [controllers, expected]] of Object.entries({
  'another serves its objects': [pair({ replicas: 0 }), [down('info')]],
  'another serves some of them': [pair({ replicas: 0 }, only('b')), [down('warning')]],
  'its twin is stopped too': [pair({ replicas: 0 }, { replicas: 0 }), [down('warning'), down('warning')]],
  'the other serves other namespaces': [
    pair({ replicas: 0, ...only('default') }, only('b')),
    [down('warning', 'start')],
  ],
})) {
  test(`the advice for a stopped controller when ${name}`, async (t) => {
    matches(t, await findingsIn(controllers, crate), expected);
  });
}

test('a stopped controller is not started if its objects have been reconciled since', async (t) => {
  const stopped = deployment({ replicas: 0 });
  stopped.metadata.managedFields = [{ manager: 'helm', time: ago(3 * HOUR) }];
  matches(t, await findingsIn(stopped, syncedAt(HOUR)), [{ ...down('info'), details: { replacedBy: 'outside' } }]);
  matches(t, await findingsIn(stopped, syncedAt(4 * HOUR)), [down('warning', 'start')]);
  stopped.metadata.managedFields.push({ manager: 'kubectl', subresource: 'scale' });
  matches(t, await findingsIn(stopped, syncedAt(HOUR)), [down('warning', 'start')]);
});

test('a finalizer with no status is a wait at first, and then a fault', async (t) => {
  const claimed = (minutes) =>
    resource('a', {}, { finalizers: crate.metadata.finalizers, creationTimestamp: ago(minutes) });
  const untouched = (severity) => [{ code: 'resource-untouched', severity, details: { claimed: true } }];
  matches(t, await findingsIn(deployment(), claimed(1)), untouched('info'));
  matches(t, await findingsIn(deployment(), claimed(30)), untouched('warning'));
});

const statusWrittenBy = (manager) =>
  managed('a', {}, synced, { managedFields: [{ manager, subresource: 'status', time: ago(5) }] });
const createdAgo = (minutes) => resource('new', {}, { creationTimestamp: ago(minutes) });
const oldTerminal = managed('b', {}, { ...terminal('no'), lastTransitionTime: ago(900 * HOUR) });

for (const [name, objects, state] of [
  ['a sync within the resync period', [syncedAt(10 * HOUR)], 'reconciled'],
  ['a status that a controller wrote', [statusWrittenBy('controller')], 'reconciled'],
  ['an old Terminal object beside a synced one', [oldTerminal, syncedAt(HOUR)], 'reconciled'],
  ['one forgotten object beside a synced one', [syncedAt(90 * HOUR, 'b'), syncedAt(HOUR)], 'reconciled'],
  ['a brand-new object', [createdAgo(1), syncedAt(HOUR)], 'reconciled'],
  ['a missed resync', [syncedAt(12 * HOUR)], 'neglected'],
  ['a resync that fell due after the last activity', [syncedAt(12 * HOUR, 'b'), syncedAt(3 * HOUR)], 'neglected'],
  ['an object that was created after the last activity', [createdAgo(30), syncedAt(HOUR)], 'neglected'],
  ['a status that was patched by hand', [statusWrittenBy('kubectl-patch')], 'unknown'],
  ['an old Terminal object', [oldTerminal], 'unknown'],
  ['no objects', [], 'unknown'],
]) {
  test(`${name}: ${state}`, (t) => {
    t.is(detectActivity(objects, now).state, state);
  });
}

const MINUTE_MS = 60_000;
const everyCrd = atlasServices().map((service) => crd({ service }));

for (const [name, objects, refusal, expected] of [
  ['a held Lease', [syncedAt(9 * HOUR), leaseOf('depot', now)], undefined, []],
  ['a Lease that has run out', [syncedAt(1), leaseOf('depot', now - 60 * MINUTE_MS)], undefined, ['controller-absent']],
  ["another service's Lease", [syncedAt(1), leaseOf('yard', now)], undefined, ['controller-absent']],
  ['a fresh status alone', [syncedAt(1)], 'forbidden', ['controller-absent']],
  ["a Capability's CRDs and a fresh status", [...everyCrd, syncedAt(1)], 'forbidden', []],
  ["a Capability's CRDs and an older status", [...everyCrd, syncedAt(HOUR)], 'forbidden', ['controller-absent']],
  [
    "a deleted Capability's CRDs and Lease",
    [...everyCrd, syncedAt(1), leaseOf('depot', now - 60 * MINUTE_MS)],
    undefined,
    ['controller-absent'],
  ],
]) {
  test(`with no Deployment, ${name} ${expected.length > 0 ? 'is no' : 'is a'} sign of a controller`, async (t) => {
    const request = requestAboutCluster([crd(), objects], { refuses: ({ kind }) => refusal && kind === 'Lease' });
    const { entries } = await diagnose(request, environment({ now }));
    t.deepEqual(
      entries.map(({ code }) => code),
      expected,
    );
  });
}

test('a deletion that no controller in sight has answered is no ordinary wait', async (t) => {
  const deleted = (lastSync) =>
    managed('a', {}, { ...synced, lastTransitionTime: ago(lastSync) }, { deletionTimestamp: ago(5) });
  matches(t, await findingsIn(deleted(20)), [{ code: 'deletion-stuck', details: { unanswered: true } }]);
  matches(t, await findingsIn(deleted(4)), [{ code: 'resource-waiting' }]);
});

test('a user who may list objects in only one namespace still gets a plan', async (t) => {
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain' };
  const deleting = managed('a', {}, synced, { annotations, deletionTimestamp: ago(HOUR) });
  const request = requestAboutCluster([crd(), deployment({ replicas: 0 }), deleting], {
    scope: { objects: { words: [], namespace: 'default' } },
    refuses: ({ kind }, { namespace }) => kind === 'Crate' && !namespace,
  });
  const { plan, notChecked } = await diagnose(request, environment({ now }));
  t.true(plan.some(({ tasks }) => tasks.some(({ action }) => action.type === 'retain')));
  t.true(notChecked.some(({ code }) => code === 'objects-unread'));
});
