// A lost value is put back only on proof, and never over a later decision.
import test from 'ava';
import { setTimeout as sleep } from 'node:timers/promises';
import { ackChart, chart, crd, list, object, reference, resource, string, yamlOf } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { hotFix, pasteAll, printedPlan, listSpecs, kubectlVerbs } from '../support/plans.js';
import { install, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);

const base = { name: string, label: string, shelfID: string, doors: list(object({ port: string, from: string })) };
const oldCrd = crd({ fields: { ...base, lock: object({ model: string }) } });
const newCrd = crd({
  fields: {
    ...base,
    lock: object({ model: string, code: string }),
    policy: string,
    shelfRef: reference,
    tenancy: object({ mode: { ...string, 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] } }),
  },
});
const crate = (spec, metadata) => resource('a', { name: 'a', ...spec }, metadata);

const runController = (version) =>
  install(cluster, 'ack-depot', ackChart(version, [version === '1.0.0' ? oldCrd : newCrd]));
const deploy = (written, options) =>
  install(cluster, 'app', chart({ name: 'app', templates: [written].flat() }), { namespace: 'default', ...options });
const apply = (written, ...flags) =>
  cluster.kubectl(['apply', '--validate=false', '-f', '-', ...flags], { input: yamlOf(written) });
const specOfA = async () => (await listSpecs(cluster)).a;
/** managedFields keeps whole seconds. */
const nextSecond = () => sleep(1100);

async function overStaleCrd(write) {
  await runController('1.0.0');
  await write();
  await runController('1.1.0');
}

async function upgradeCrd() {
  await pasteAll(cluster, await printedPlan(cluster, 'crds'));
}

async function findsWithoutPatch(t, expected) {
  const { findings, plan } = await report(cluster, 'diff resource');
  matches(t, findings, expected);
  t.false(kubectlVerbs(plan.flatMap(({ commands }) => commands)).includes('patch'));
}

const DOUBTS = {
  'a create-only field': [crate({ tenancy: { mode: 'own' } }), { frozen: true }],
  'an adopted spec': [
    crate({ policy: 'p' }, { annotations: { 'services.k8s.aws/adoption-policy': 'adopt' } }),
    { doubt: 'adopted' },
  ],
  'a reference beside its id': [
    crate({ shelfID: 's', shelfRef: { from: { name: 's' } } }),
    { conflictsWith: 'spec.shelfID' },
  ],
};

for (const [name, [written, obstacle]] of Object.entries(DOUBTS)) {
  test.serial(`no patch restores ${name}, before or after the CRD is applied`, async (t) => {
    await overStaleCrd(() => apply(written));
    await findsWithoutPatch(t, [{ code: 'field-dropped', details: { fields: [obstacle] } }]);
    await upgradeCrd();
    await findsWithoutPatch(t, [{ code: 'field-not-restored', details: { fields: [obstacle] } }]);
  });
}

test.serial('no patch comes from a revision that Helm never sent', async (t) => {
  await overStaleCrd(async () => {
    await deploy(crate());
    await deploy(crate({ policy: 'p' }));
    await cluster.kubectl(['label', 'secret', 'sh.helm.release.v1.app.v2', 'status=pending-upgrade', '--overwrite']);
  });
  await findsWithoutPatch(t, [{ code: 'field-dropped', details: { fields: [{ doubt: 'not-sent' }] } }]);
});

test.serial('no patch goes into a part that someone has written since', async (t) => {
  await overStaleCrd(() => deploy(crate({ lock: { model: 'x', code: '1' } })));
  await hotFix(cluster, crate(), { lock: { model: 'y' } });
  await findsWithoutPatch(t, [{ code: 'field-dropped', details: { fields: [{ doubt: 'written-since' }] } }]);
});

test.serial('hot-fixes under a CRD that never changed are no finding', async (t) => {
  await runController('1.1.0');
  await deploy(crate({ shelfID: 's', doors: [{ port: '22', from: 'anywhere' }] }));
  await hotFix(cluster, crate(), { doors: [{ port: '22' }], shelfID: null, shelfRef: { from: { name: 's' } } });
  await findsWithoutPatch(t, []);
});

test.serial('a removal is not undone just because the CRD has changed too', async (t) => {
  await overStaleCrd(() => deploy(crate({ label: 'wide-open' })));
  await hotFix(cluster, crate(), { label: null });
  await upgradeCrd();
  await findsWithoutPatch(t, []);
});

test.serial('a value that was restored and then removed again stays removed', async (t) => {
  await overStaleCrd(() => deploy(crate({ policy: 'p' })));
  await pasteAll(cluster, await printedPlan(cluster, 'diff resource'));
  t.is((await specOfA()).policy, 'p');
  await hotFix(cluster, crate(), { policy: null });
  await findsWithoutPatch(t, [{ severity: 'info', details: { fields: [{ doubt: 'unproven' }] } }]);
});

test.serial('a value is restored after the controller and Helm have written other parts', async (t) => {
  await overStaleCrd(() => deploy(crate({ policy: 'p' })));
  await hotFix(cluster, crate(), { shelfID: 'default' }, 'controller');
  await upgradeCrd();
  await nextSecond();
  await deploy(crate({ policy: 'p', label: 'later' }));
  await pasteAll(cluster, await printedPlan(cluster, 'diff resource'));
  t.deepEqual(await specOfA(), { name: 'a', policy: 'p', label: 'later', shelfID: 'default' });
});

for (const [how, flags] of Object.entries({
  'client-side': [],
  'server-side': ['--server-side', '--force-conflicts'],
})) {
  test.serial(`a Helm record that was left behind for Argo CD, ${how}, does not speak`, async (t) => {
    await overStaleCrd(() => deploy(crate({ policy: 'administrator' })));
    await apply(crate({ label: 'least' }), '--field-manager', 'argocd-controller', ...flags);
    matches(t, await report(cluster, 'diff resource'), { code: 0, findings: [] });
  });
}

test.serial("a label that was applied server-side does not vouch for another tool's spec", async (t) => {
  await overStaleCrd(() =>
    cluster.kubectl(['create', '--validate=false', '-f', '-'], { input: yamlOf(crate({ policy: 'p' })) }),
  );
  await apply(resource('a', undefined, { labels: { team: 'a' } }), '--server-side', '--field-manager', 'labeller');
  t.is((await doctor(cluster, 'diff resource crate/a')).code, 2);
});

test.serial('a patch does nothing before its CRD is applied, or once the object has changed', async (t) => {
  await overStaleCrd(() => apply(crate({ policy: 'old' })));
  const [applyCrd, patch] = await printedPlan(cluster, 'diff resource');
  t.not((await pasteAll(cluster, [patch.replace('--timeout=5s', '--timeout=0')]))[0].code, 0);
  await pasteAll(cluster, [applyCrd]);
  await hotFix(cluster, crate(), { policy: 'new' });
  t.not((await pasteAll(cluster, [patch]))[0].code, 0);
  t.is((await specOfA()).policy, 'new');
});

test.serial('a patch from a file that has no generation still fails on a value that was set since', async (t) => {
  const patchOfFile = async () => {
    const { uid: _uid, generation: _generation, managedFields: _fields, ...metadata } = stored.metadata;
    const input = yamlOf(oldCrd, { ...stored, metadata });
    return (
      await printedPlan(
        undefined,
        ['diff', '--from', '-', '--context', 'test', '--chart', ackChart('1.1.0', [newCrd])],
        {
          input,
        },
      )
    ).at(-1);
  };
  await overStaleCrd(() => apply(crate({ policy: 'old' })));
  const stored = JSON.parse((await cluster.kubectl(['get', 'crate/a', '-o', 'json'])).stdout);
  await upgradeCrd();
  const patch = await patchOfFile();
  t.is((await pasteAll(cluster, [patch]))[0].code, 0);
  await hotFix(cluster, crate(), { policy: 'new' });
  t.not((await pasteAll(cluster, [patch]))[0].code, 0);
  t.is((await specOfA()).policy, 'new');
});
