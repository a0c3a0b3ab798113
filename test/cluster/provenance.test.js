// A printed command must not carry one cluster's fix to another, nor a tenant's CRD into the cluster.
import test from 'ava';
import { ackChart, chart, crd, depot, file, manifestFile, roleWithBinding } from '../support/builders.js';
import { doctor, followAdvice, report } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { pasteAll, printedPlan } from '../support/plans.js';
import { install, useCluster } from '../support/scenario.js';
import { needingSharedData, realChart } from '../support/shared-data.js';

const cluster = useCluster(test);

async function withStaleCrd() {
  for (const version of [depot.oldChart(), depot.newChart()]) await install(cluster, 'ack-depot', version);
}

const dump = async () => file((await cluster.kubectl(['get', 'crds,deployments,secrets', '-A', '-o', 'yaml'])).stdout);
const codesNow = async () => (await report(cluster, 'crds')).codes;

const letTenantWrite = (namespace) =>
  cluster.apply(
    roleWithBinding(
      'deployer',
      [{ apiGroups: ['*'], resources: ['*'], verbs: ['create'] }],
      { name: 'ci', namespace },
      namespace,
    ),
  );

for (const [source, save] of Object.entries({
  'a dump': dump,
  'a snapshot': async () => {
    const path = `${file('')}.tgz`;
    await doctor(cluster, ['snapshot', path]);
    return path;
  },
})) {
  test.serial(
    `the plan from ${source} works on its own cluster, and does nothing on one that looks the same`,
    async (t) => {
      await withStaleCrd();
      const former = await printedPlan(cluster, ['crds', '--from', await save()]);
      await cluster.reset();
      await withStaleCrd();

      t.true(former.length > 0);
      t.true((await pasteAll(cluster, former)).every(({ code }) => code !== 0));
      t.deepEqual(await codesNow(), ['crd-stale']);
      await followAdvice(cluster, ['crds', '--from', await save()]);
      t.deepEqual(await codesNow(), []);
    },
  );
}

test.serial('the plan from files that no cluster wrote does nothing until a context is named', async (t) => {
  await withStaleCrd();
  const args = ['crds', '--from', manifestFile(depot.oldCrd), '--chart', depot.newChart()];
  matches(t, await pasteAll(cluster, await printedPlan(cluster, args)), [{ code: 1 }]);
  t.deepEqual(await codesNow(), ['crd-stale']);
  await followAdvice(cluster, [...args, '--context', 'test']);
  t.deepEqual(await codesNow(), []);
});

test.serial('a CRD from a record that a tenant can write is applied only from a chart that is named', async (t) => {
  await withStaleCrd();
  const pasted = await printedPlan(cluster, 'crds');
  await letTenantWrite('ack-system');

  t.deepEqual(await printedPlan(cluster, 'crds'), []);
  matches(t, await doctor(cluster, 'crds -o manifests --allow-unsafe'), { code: 1, stdout: '' });
  await pasteAll(cluster, pasted);
  t.deepEqual(await codesNow(), ['crd-stale']);
  await followAdvice(cluster, ['crds', 'depot', '--chart', depot.newChart()]);
  t.deepEqual(await codesNow(), []);
});

test.serial("a tenant's release cannot bring in a CRD of its own", async (t) => {
  await withStaleCrd();
  const planted = [
    ackChart('9.0.0', [crd({ service: 'vault', kind: 'Lock' })], { service: 'vault', namespace: 'team' }),
    chart({ name: 'tool', crds: [crd({ kind: 'Hook', group: 'tools.example.com' })] }),
  ];
  for (const [index, each] of planted.entries())
    await install(cluster, `ack-${index}`, each, { namespace: 'team', args: ['--skip-crds'] });
  await letTenantWrite('team');

  await followAdvice(cluster, 'crds --all-charts');
  t.is(
    (await cluster.kubectl(['get', 'crds', '-o', 'name'])).stdout.trim(),
    `customresourcedefinition.apiextensions.k8s.io/${depot.newCrd.metadata.name}`,
  );
  t.deepEqual((await report(cluster, 'crds --all-charts')).codes, ['crd-missing', 'crd-missing']);
  t.is((await doctor(cluster, ['crds', '--all-charts', '--from', await dump(), '-o', 'manifests'])).stdout, '');
});

needingSharedData(test.serial)("ACK's own CRDs are applied whoever can write their record", async (t) => {
  for (const version of ['1.2.20', '1.2.21']) await install(cluster, 'ack-dynamodb', realChart('dynamodb', version));
  await letTenantWrite('ack-system');
  await followAdvice(cluster, 'crds');
  t.deepEqual(await codesNow(), []);
});
