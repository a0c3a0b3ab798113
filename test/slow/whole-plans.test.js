// A pasted plan acts on what was examined, leaves nothing out, and stops where a step has failed.
import test from 'ava';
import { readFileSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { deltaLine, managed, synced } from '../support/ack-objects.js';
import { accountOf, ackChart, chart, crd, deployment, file, resource, string } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { objectPath, pasteAll, printedPlan, listSpecs, kubectlVerbs } from '../support/plans.js';
import { scratchFolder } from '../support/run.js';
import { asAccountWith, fetchObject, install, mayRead, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const CRATES = 'crates.depot.services.k8s.aws';
const numbered = (length) => Array.from({ length }, (_, index) => `c${index}`);
const replicas = async () => (await fetchObject(cluster, 'deployment/ack-depot', 'ack-system')).spec.replicas;
const schemaOfCrates = async () =>
  (await fetchObject(cluster, `crd/${CRATES}`)).spec.versions[0].schema.openAPIV3Schema.properties.spec;
const failures = (results) => results.map(({ code }) => code !== 0);

const renamed = ['crds', '--chart', ackChart('2.0.0', [crd({ fields: { type: string } })])];

async function beforeRename(names) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { type_: string } })]));
  await cluster.apply(names.map((name) => resource(name, { type_: name })));
}

test.serial('every renamed value is put back, however many there are, with the old controller stopped', async (t) => {
  await beforeRename(numbered(14));
  const plan = await printedPlan(cluster, renamed);
  t.deepEqual(kubectlVerbs(plan), ['get', 'patch', 'apply', 'patch']);
  t.deepEqual(
    (await pasteAll(cluster, plan)).map(({ code, stderr }) => [code, stderr]),
    plan.map(() => [0, '']),
  );
  t.deepEqual(await listSpecs(cluster), Object.fromEntries(numbered(14).map((name) => [name, { type: name }])));
  t.is(await replicas(), 0);
});

test.serial('a backup that failed stops the rest, and can be taken again', async (t) => {
  await beforeRename(['a']);
  const [backup, ...rest] = (await printedPlan(cluster, renamed)).map((line) =>
    line.replace('--timeout=5s', '--timeout=0'),
  );
  const cwd = scratchFolder();
  t.deepEqual(
    failures(await pasteAll(cluster, [backup.replace('--context test', '--context gone'), ...rest], { cwd })),
    [true, true, true, true],
  );
  t.deepEqual([await listSpecs(cluster), await replicas()], [{ a: { type_: 'a' } }, 1]);

  await pasteAll(cluster, [backup, ...rest, backup], { cwd });
  t.deepEqual(await listSpecs(cluster), { a: { type: 'a' } });
  t.regex(readFileSync(join(cwd, readdirSync(cwd)[0]), 'utf8'), /type_: a/);
});

test.serial('an object that the backup or the patches lack stops the rest', async (t) => {
  await beforeRename(['a']);
  const [backup, ...rest] = (await printedPlan(cluster, renamed)).map((line) =>
    line.replace('--timeout=5s', '--timeout=0'),
  );
  const early = scratchFolder();
  await pasteAll(cluster, [backup], { cwd: early });
  await cluster.apply(resource('late', { type_: 'late' }));
  const results = await pasteAll(cluster, rest, { cwd: early });
  t.deepEqual(failures(results), [true, true, true]);
  t.regex(results[0].stderr, /the backup lacks default\/late/);
  t.deepEqual(failures(await pasteAll(cluster, [backup, ...rest])), [false, true, true, true]);
  t.is(await replicas(), 1);

  await pasteAll(cluster, await printedPlan(cluster, renamed), { cwd: early });
  t.deepEqual(await listSpecs(cluster), { a: { type: 'a' }, late: { type: 'late' } });
});

test.serial('a check halfway through an unsafe upgrade does not start the old controller again', async (t) => {
  await beforeRename(['a']);
  await cluster.apply(accountOf());
  await pasteAll(cluster, (await printedPlan(cluster, renamed)).slice(0, 3));
  for (const args of ['', 'why crate/a']) {
    const { plan, withCode } = await report(cluster, args);
    t.notRegex(JSON.stringify(plan), /kubectl scale/);
    matches(t, withCode('controller-down'), [{ details: { lostFields: [{ crd: CRATES, path: 'spec.type_' }] } }]);
  }
});

/** Objects that say retain in a form that ACK ignores, and whose deletion waits for a controller that is stopped. */
async function pendingDeletions(length, crds = [crd()]) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()], { replicas: 0 }));
  await install(cluster, 'ack-depot', ackChart('1.0.0', crds, { replicas: 0 }));
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain' };
  const objects = numbered(length).map((name, index) =>
    managed(name, {}, synced, { annotations, namespace: index % 2 ? 'shop' : 'default' }),
  );
  await applyWithStatus(cluster, managed('quiet', {}, synced), objects);
  for (const object of objects) await cluster.api('DELETE', objectPath(object));
}

async function protectedObjects() {
  const { items } = JSON.parse((await cluster.kubectl(['get', 'crates', '-A', '-o', 'json'])).stdout);
  return items.filter(({ metadata }) => metadata.annotations?.['services.k8s.aws/deletion-policy'] === 'retain').length;
}

for (const args of ['', 'why crate/quiet', '--ignore protection-ignored']) {
  test.serial(`"${args}" starts a controller only once all that it would delete is protected`, async (t) => {
    await pendingDeletions(13);
    const plan = await printedPlan(cluster, args);
    t.deepEqual(kubectlVerbs(plan), ['annotate', 'scale']);
    await pasteAll(cluster, [plan[1].replaceAll('--timeout=5s', '--timeout=0')]);
    t.is(await replicas(), 0);
    await pasteAll(cluster, plan);
    t.deepEqual([await protectedObjects(), await replicas()], [13, 1]);
  });
}

test.serial('crds protects pending deletions too, since a missing CRD may be all that holds them up', async (t) => {
  await pendingDeletions(1, [crd(), crd({ kind: 'Pallet' })]);
  t.deepEqual(kubectlVerbs(await printedPlan(cluster, 'crds')), ['annotate', 'apply']);
});

test.serial('no start is printed for a user who cannot see what is being deleted', async (t) => {
  await pendingDeletions(2);
  const reads = [
    mayRead('apiextensions.k8s.io', 'customresourcedefinitions'),
    mayRead('apps', 'deployments'),
    mayRead('', 'pods'),
  ];
  const options = await asAccountWith(cluster, [
    ...reads,
    { ...mayRead('depot.services.k8s.aws', 'crates'), verbs: ['get'] },
  ]);
  matches(t, (await report(cluster, 'why crate/quiet', options)).plan, [
    {
      text: 'Have someone who may list all depot objects run `kubectl ack-doctor` first: the controller will carry out every pending deletion, and they could not all be listed.',
      commands: [],
    },
  ]);
});

test.serial('a command acts on the cluster that was examined, in a shell that points at another', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()], { replicas: 0 }));
  const config = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'));
  const [clusters, users, elsewhere] = [
    { ...config, users: [] },
    { users: config.users },
    { ...config, clusters: [{ name: 'test', cluster: { server: 'https://127.0.0.1:1' } }] },
  ].map((content) => file(JSON.stringify(content), 'kubeconfig'));
  for (const KUBECONFIG of [cluster.kubeconfig, [clusters, users].join(delimiter)]) {
    await cluster.kubectl(['scale', 'deployment/ack-depot', '-n', 'ack-system', '--replicas', '0']);
    const plan = await printedPlan(cluster, '--request-timeout 60s', { env: { KUBECONFIG } });
    t.regex(plan[0], /--request-timeout 60s/);
    await pasteAll(cluster, plan, { env: { KUBECONFIG: elsewhere } });
    t.is(await replicas(), 1);
  }
});

test.serial('a controller that Argo CD manages is started in its source', async (t) => {
  await cluster.apply(
    crd(),
    deployment({
      replicas: 0,
      annotations: { 'argocd.argoproj.io/tracking-id': 'depot:apps/Deployment:ack-system/ack-depot' },
    }),
    accountOf(),
    resource('a', {}),
  );
  const { plan } = await report(cluster, 'why');
  matches(t, plan, [{ commands: [] }]);
  t.regex(plan[0].text, /set deployment.replicas to 1 .* Argo CD would undo a live change/);
});

for (const [helm, verbs] of Object.entries({ helm3: ['patch'], helm4: [] })) {
  test.serial(`a loop's fix leaves the next upgrades by ${helm} working`, async (t) => {
    await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { window: string } })]));
    const deploy = (window) =>
      install(cluster, 'app', chart({ name: 'app', templates: [resource('a', { window })] }), {
        namespace: 'default',
        helm,
      });
    await deploy('Sun');
    await cluster.api('PATCH', `${objectPath(resource('a'))}/status`, { status: { conditions: [synced] } });
    const log = file(
      ['00', '10'].map((hour) => deltaLine(['Window'], 'Sun', 'sun', { ts: `2026-03-01T${hour}:00:00Z` })).join('\n'),
    );
    const args = ['why', 'crate/a', '--logs', log];
    t.deepEqual((await report(cluster, args)).codes, ['update-loop']);
    const plan = await printedPlan(cluster, args);
    t.deepEqual(kubectlVerbs(plan), verbs);
    await pasteAll(cluster, plan);
    for (const window of ['sun', 'mon']) await deploy(window);
    t.deepEqual(await listSpecs(cluster), { a: { window: 'mon' } });
  });
}

const withFields = (...names) => crd({ fields: Object.fromEntries(names.map((name) => [name, string])) });

for (const [change, newer] of Object.entries({ adds: withFields('a', 'b', 'c'), removes: withFields('a') })) {
  test.serial(`a CRD that was applied ahead of its chart, and ${change} a field, is never downgraded`, async (t) => {
    const running = ackChart('1.0.0', [withFields('a', 'b')]);
    await install(cluster, 'ack-depot', running);
    await cluster.apply(newer);
    for (const flags of [[], ['--chart', running], ['--chart', running, '--allow-unsafe']]) {
      const { stdout, stderr } = await doctor(cluster, ['crds', '-o', 'manifests', ...flags]);
      t.is(stdout, '');
      t.regex(stderr, /left out: crates/);
    }
  });
}

test.serial('edits to a CRD are named, and no pasted command wipes them', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { guarded: string }, generator: 'v0.9.0' })]));
  await cluster.apply(resource('a', {}));
  const path = '/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/guarded/default';
  await cluster.kubectl([
    'patch',
    'crd',
    CRATES,
    '--type',
    'json',
    '-p',
    JSON.stringify([{ op: 'add', path, value: 'yes' }]),
  ]);
  await install(
    cluster,
    'ack-depot',
    ackChart('1.1.0', [crd({ fields: { guarded: string, size: string }, generator: 'v0.16.0' })]),
  );
  matches(t, (await report(cluster, 'crds')).findings, [
    { code: 'crd-stale', details: { handEdits: [{ path: 'spec.guarded', change: 'default-changed' }] } },
    { code: 'crd-upgrade-unsafe', details: { objects: [{ name: 'a', fromDefault: true }] } },
  ]);
  await pasteAll(cluster, await printedPlan(cluster, 'crds'));
  t.deepEqual(await listSpecs(cluster), { a: { guarded: 'yes' } });
});

test.serial('a default that a chart takes away is written into the objects that read it', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { guarded: string } })]));
  await cluster.apply(resource('a', {}), resource('b', { guarded: 'no' }));
  const defaulted = crd({ fields: { guarded: { ...string, default: 'yes' } } });
  await install(cluster, 'ack-depot', ackChart('1.1.0', [defaulted]));
  await cluster.apply(defaulted);
  await install(cluster, 'ack-depot', ackChart('1.2.0', [crd({ fields: { guarded: string, size: string } })]));
  await pasteAll(cluster, await printedPlan(cluster, 'crds'));
  t.deepEqual(Object.keys((await schemaOfCrates()).properties), ['guarded', 'size']);
  t.deepEqual(await listSpecs(cluster), { a: { guarded: 'yes' }, b: { guarded: 'no' } });
});

test.serial('an upgrade that would make Helm delete a templated CRD is unsafe until the CRD is kept', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [], { templates: [crd()] }));
  await cluster.apply(resource('a', { name: 'a' }));
  const next = ackChart('1.1.0', [crd()]);
  matches(t, (await report(cluster, ['crds', '--chart', next])).findings, [
    { code: 'crd-upgrade-unsafe', details: { deletedByHelm: true } },
  ]);
  await pasteAll(cluster, await printedPlan(cluster, ['crds', '--chart', next]));
  matches(t, await report(cluster, ['crds', '--chart', next]), { code: 0, findings: [] });
  await install(cluster, 'ack-depot', next);
  t.deepEqual(await listSpecs(cluster), { a: { name: 'a' } });
});
