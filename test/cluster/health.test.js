// Controllers that are broken and look well, or are well and look broken.
import { join } from 'node:path';
import test from 'ava';
import { CRASHING, leaseOf, managed, podOf, synced } from '../support/ack-objects.js';
import {
  accountOf,
  ackChart,
  chart,
  crd,
  deployment,
  depot,
  manifestFile,
  resource,
  roleWithBinding,
  sharedCrd,
} from '../support/builders.js';
import { doctor, report, requestsOfPlugin, unwrapped } from '../support/doctor.js';
import { applyWithStatus, useKubelet } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { useRegistry } from '../support/registry.js';
import { scratchFolder } from '../support/run.js';
import { asAccountWith, install, mayRead, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const kubelet = useKubelet(test, cluster);
const registry = useRegistry(test);

const inAckSystem = (...words) => cluster.kubectl([...words, '-n', 'ack-system']);
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const syncedAt = (hours, options) => managed('a', {}, { ...synced, lastTransitionTime: hoursAgo(hours) }, options);
const withoutAccounts = [
  mayRead('apiextensions.k8s.io', '*'),
  mayRead('apps', '*'),
  mayRead('depot.services.k8s.aws', '*'),
  mayRead('', 'secrets', 'configmaps', 'pods'),
];

async function installDepot(options) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()], options));
  await applyWithStatus(cluster, managed('a', {}, synced));
}

async function requestsDuring(run) {
  const before = requestsOfPlugin(cluster).length;
  await run();
  return requestsOfPlugin(cluster)
    .slice(before)
    .map(({ objectRef }) => objectRef?.resource);
}

test.serial('a release whose Deployment is gone is down, unless another Deployment does its work', async (t) => {
  await installDepot();
  await inAckSystem('delete', 'deployment', 'ack-depot');
  const findings = [
    { code: 'controller-down', subject: { name: 'ack-depot' }, details: { state: 'deployment-missing' } },
  ];
  for (const command of ['', 'why crate/a']) matches(t, await report(cluster, command), { code: 1, findings }, command);

  await cluster.apply(deployment({ name: 'from-git' }));
  matches(t, await report(cluster, 'why crate/a'), { code: 0, codes: [] });
});

test.serial('a deleted ServiceAccount is found by every command that looks at the controller', async (t) => {
  await installDepot();
  await inAckSystem('delete', 'serviceaccount', accountOf().metadata.name);
  for (const command of ['', 'rbac', 'why crate/a'])
    matches(t, await report(cluster, command), { code: 1, codes: ['service-account-missing'] }, command);

  const { code, codes, notChecked } = await report(
    cluster,
    'why crate/a',
    await asAccountWith(cluster, withoutAccounts),
  );
  matches(
    t,
    { code, codes, gaps: notChecked.map((gap) => gap.code) },
    { code: 0, codes: [], gaps: ['namespaces-unread', 'accounts-unread'] },
  );
});

test.serial('a bad flag is the cause of the crash, and is forgotten once the controller runs', async (t) => {
  await installDepot();
  await applyWithStatus(cluster, podOf(deployment(), CRASHING));
  kubelet.logs.set('ack-depot-0', { previous: 'unknown flag: --enable-carm\n' });
  const { findings } = await report(cluster, 'why crate/a');
  matches(t, findings, [
    { code: 'controller-misconfigured', details: { setting: '--enable-carm', message: 'unknown flag: --enable-carm' } },
    { code: 'controller-down', causedBy: [findings[0].id] },
  ]);
  await applyWithStatus(cluster, podOf(deployment(), { restartCount: 5 }));
  matches(t, await report(cluster, 'why crate/a'), { code: 0, codes: [] });
});

test.serial('a named object with a finalizer and no status does not pass, however new', async (t) => {
  await installDepot();
  await cluster.apply(resource('b', {}, { finalizers: ['finalizers.depot.services.k8s.aws/Crate'] }));
  matches(t, await report(cluster, 'why crate/b'), {
    code: 2,
    codes: ['resource-untouched'],
    notChecked: [{ code: 'no-status' }],
  });
});

test.serial('a release of CRDs alone is compared, but watches nothing', async (t) => {
  await install(cluster, 'crds', chart({ name: 'depot-crds', crds: [crd()] }), { namespace: 'ack-crds' });
  matches(t, await report(cluster, 'crds'), {
    codes: ['controller-absent'],
    checked: { crds: 1, controllers: undefined },
  });
  await installDepot({ env: { ACK_WATCH_NAMESPACE: 'ack-system' } });
  matches(t, (await report(cluster, '')).findings, [
    { code: 'resource-untouched', details: { reason: 'namespace-not-watched' } },
  ]);
});

test.serial('the running Deployment outranks a Helm record that was left behind', async (t) => {
  await registry.push(ackChart('1.1.0', [depot.newCrd]));
  await install(cluster, 'ack-depot', ackChart('1.0.0', [depot.oldCrd]));
  await cluster.apply(deployment({ version: '1.1.0' }));
  const stale = {
    code: 'crd-stale',
    details: { chartVersion: '1.1.0', release: undefined, installer: { tool: 'manifests' } },
  };
  matches(t, await report(cluster, ['crds', ...registry.flags]), { code: 1, findings: [stale] });

  await inAckSystem('delete', 'deployment', 'ack-depot');
  await cluster.apply(deployment({ version: '1.1.0' }));
  matches(t, await report(cluster, ['crds', ...registry.flags]), { code: 1, findings: [stale] });
});

test.serial('a namespace that does not exist is an error, with the likely spelling', async (t) => {
  await installDepot();
  for (const command of ['', 'crds', 'why crate/a', 'diff resource', 'rbac']) {
    const { code, stdout, stderr } = await doctor(cluster, `${command} -n defualt`);
    t.deepEqual({ code, stdout }, { code: 2, stdout: '' }, command);
    t.regex(stderr, /namespace "defualt" does not exist\. Did you mean default\?/);
  }
  const requests = await requestsDuring(() => doctor(cluster, '-n default'));
  t.is(requests.filter((type) => type === 'namespaces').length, 1);
  matches(t, await report(cluster, 'why -n defualt', await asAccountWith(cluster, withoutAccounts)), {
    code: 0,
    codes: [],
  });
});

test.serial('an install may go into a namespace that does not exist yet', async (t) => {
  await installDepot();
  const [role] = roleWithBinding('reader', [mayRead('', 'pods')], { name: 'app' }, 'fresh');
  const planned = await report(cluster, [
    'rbac',
    '--service-account',
    'ack-system/ack-depot-controller',
    '-n',
    'fresh',
    '-f',
    manifestFile(role),
  ]);
  matches(t, planned, { code: 1, checked: { roles: 1 } });
  const files = manifestFile(
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'fresh' } },
    resource('b', { name: 'b' }, { namespace: 'fresh' }),
  );
  matches(t, await report(cluster, ['diff', 'resource', '-n', 'fresh', '-f', files]), { code: 0, codes: [] });
});

test.serial('a held Lease with no Deployment means a controller outside the cluster', async (t) => {
  await cluster.apply([
    crd(),
    crd({ service: 'yard', kind: 'Pallet' }),
    sharedCrd(),
    leaseOf('depot'),
    leaseOf('yard'),
  ]);
  await applyWithStatus(cluster, syncedAt(9));
  const note = (...services) => [{ code: 'controller-external', severity: 'info', details: { services } }];
  matches(t, await report(cluster, ''), {
    code: 0,
    findings: note('depot', 'services.k8s.aws', 'yard'),
    notChecked: [],
    plan: [],
  });
  matches(t, await report(cluster, 'crds yard'), { code: 0, findings: note('yard') });

  await cluster.apply(resource('new', {}));
  await cluster.kubectl(['delete', 'crate', 'a', '--wait=false']);
  matches(t, await report(cluster, 'why'), {
    code: 0,
    codes: ['resource-untouched', 'resource-waiting'],
    notChecked: [],
    plan: [],
  });
});

test.serial("a team's snapshot keeps the Lease of a controller outside the cluster", async (t) => {
  await cluster.apply([crd(), leaseOf('depot')]);
  await applyWithStatus(cluster, syncedAt(9));
  const path = join(scratchFolder(), 'team.tgz');
  await doctor(cluster, ['snapshot', path, '-n', 'default']);
  matches(t, await report(cluster, ['why', '-n', 'default', '--from', path]), { code: 0, codes: [] });
});

test.serial('the objects of a controller that was just removed pass in no command', async (t) => {
  await cluster.apply([crd(), crd({ service: 'yard', kind: 'Pallet' }), leaseOf('yard')]);
  await applyWithStatus(cluster, syncedAt(0));
  matches(t, (await report(cluster, '')).findings, [
    { code: 'controller-absent', subject: { name: 'depot' } },
    { code: 'controller-external', details: { services: ['yard'] } },
    { code: 'crd-orphaned' },
  ]);
  matches(t, await report(cluster, 'why crate/a'), { code: 1, codes: ['controller-absent'] });
  matches(t, await report(cluster, 'status -n default'), { code: 1, objects: [{ state: 'unknown' }] });
  t.is((await doctor(cluster, 'wait crate/a --timeout 0')).code, 2);
  t.is((await doctor(cluster, 'why crate/a --ignore controller-absent')).code, 0);
});

test.serial('a plan that brings a removed controller back first protects its pending deletions', async (t) => {
  await cluster.apply(crd());
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain' };
  await applyWithStatus(cluster, syncedAt(0), managed('doomed', {}, synced, { annotations }));
  await cluster.kubectl(['delete', 'crate', 'doomed', '--wait=false']);
  t.regex(
    unwrapped((await doctor(cluster, 'why crate/a')).stdout),
    /annotate \S+doomed .*=retain.*install the controller/,
  );
});

test.serial('with controller-absent ignored, as under an idle Capability, no CRD is said to be dropped', async (t) => {
  await cluster.apply(crd());
  const { code, stdout } = await doctor(cluster, 'crds --ignore controller-absent -o wide');
  t.is(code, 0);
  t.notRegex(stdout, /ships|nothing acts/);
});

test.serial('crds reads no objects where every service has its controller', async (t) => {
  await installDepot();
  const requests = await requestsDuring(() => doctor(cluster, 'crds'));
  t.true(requests.includes('deployments'));
  t.false(requests.includes('crates'));
});
