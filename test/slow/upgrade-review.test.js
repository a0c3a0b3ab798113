// `upgrade` on a real API server, with its plan pasted as it is printed.
import test from 'ava';
import { chart, crd, deployment, string, yamlOf } from '../support/builders.js';
import { doctor, followAdvice, paste, report, unwrapped } from '../support/doctor.js';
import { installFleet } from '../support/fleet.js';
import { applyWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { pasteAll, printedPlan } from '../support/plans.js';
import { useRegistry } from '../support/registry.js';
import { withHelm } from '../support/run.js';
import { asAccountWith, fetchObject, install, mayRead, useCluster } from '../support/scenario.js';
import { fleet, needingSharedData, realChart } from '../support/shared-data.js';
import { adoptedResource, healthyTable } from '../support/upgrades.js';

const cluster = useCluster(test);
const registry = useRegistry(test);
const withRealCharts = needingSharedData(test.serial);

const imageOf = async (name) =>
  (await fetchObject(cluster, `deployment/${name}`, 'ack-system')).spec.template.spec.containers[0].image;

withRealCharts('dynamodb 1.2.18 to 1.9.2: what would break is named, and the plan clears it first', async (t) => {
  await registry.push(realChart('dynamodb', '1.9.2'));
  await install(cluster, 'ack-dynamodb', realChart('dynamodb', '1.2.18'));
  await applyWithStatus(cluster, healthyTable('legacy', { namespace: 'default', region: 'ap-south-1' }));
  await cluster.apply(adoptedResource('legacy', { namespace: 'default' }));

  const { stdout } = await doctor(cluster, 'upgrade dynamodb --to 1.9.2');
  for (const name of [
    'Table default/legacy',
    'adoptedresources.services.k8s.aws/legacy -n default',
    'dynamodb:DescribeContributorInsights',
    'dynamodb:GetResourcePolicy',
  ])
    t.true(unwrapped(stdout).includes(name), stdout);

  const args = ['upgrade', ...registry.flags];
  const plan = await printedPlan(cluster, args);
  const upgrade = plan.filter((line) => line.includes('helm upgrade'));
  const [early] = await pasteAll(cluster, upgrade);
  t.regex(early.stderr, /not ready: dynamodb: fix region-drift.*\n.*apply 4 CRDs/);
  t.regex(await imageOf('ack-dynamodb-dynamodb-chart'), /:1\.2\.18$/);

  await paste(cluster, plan.slice(0, plan.indexOf(upgrade[0])));
  const halfWay = await report(cluster, args);
  matches(t, halfWay, { code: 1, upgrades: [{ from: '1.2.18', waitsFor: [] }] });
  t.deepEqual(await printedPlan(cluster, args), plan.slice(plan.indexOf(upgrade[0])));

  await followAdvice(cluster, args);
  matches(t, await report(cluster, args), { code: 0, codes: [], plan: [], upgrades: [{ state: 'done' }] });
  t.deepEqual((await report(cluster, 'why -A')).withCode('region-drift'), []);
});

withRealCharts('the fleet: a short review, a plan that upgrades it, and then nothing left', async (t) => {
  await registry.push(...fleet().map(({ service, newVersion }) => realChart(service, newVersion)));
  await installFleet(cluster, 'oldVersion');
  const args = ['upgrade', ...registry.flags];
  const { stdout } = await doctor(cluster, args, { env: { COLUMNS: '80' } });
  const review = stdout.slice(0, stdout.search(/^To fix/m)).split('\n');
  t.true(review.length <= 60, `${review.length} lines`);
  t.deepEqual(
    review.filter((line) => line.length > 80),
    [],
  );
  t.regex(stdout, /Upgrades: 24 ready\./);

  await followAdvice(cluster, args);
  const again = await doctor(cluster, args);
  matches(t, [again.code, again.stdout.includes('Nothing is left to do.')], [0, true]);
  matches(t, await report(cluster, 'crds'), { code: 0, codes: ['crd-orphaned'] });
});

/** A chart whose image and switches come from its values, as ACK's do. */
function depotChart(version, values) {
  const template = yamlOf(
    deployment({ version, image: 'IMAGE', args: Object.keys(values).map((key) => `--${key}=VALUE_${key}`) }),
  )
    .replace('IMAGE', '"registry.example/aws-controllers-k8s/depot-controller:{{ .Values.image.tag }}"')
    .replace(/VALUE_(\w+)/g, '{{ .Values.$1 }}');
  const fields = version === '1.0.0' ? { name: string } : { name: string, size: string };
  return chart({
    name: 'depot-chart',
    version,
    crds: [crd({ fields })],
    files: { 'templates/objects.yaml': template, 'values.yaml': yamlOf({ image: { tag: version }, ...values }) },
  });
}

for (const helm of ['helm3', 'helm4']) {
  test.serial(
    `${helm}: the printed line keeps the values, takes the new defaults, and moves a pinned tag`,
    async (t) => {
      await registry.push(depotChart('1.0.0', { level: 'info' }), depotChart('1.1.0', { level: 'info', carm: true }));
      const args = ['--set', 'level=planted-value', '--set', 'image.tag=1.0.0'];
      await install(cluster, 'stores', depotChart('1.0.0', { level: 'info' }), {
        helm,
        args,
        env: { HELM_DRIVER: 'configmap' },
      });
      const review = ['upgrade', 'depot', ...registry.flags];
      t.false((await report(cluster, review)).stdout.includes('planted-value'));
      await paste(cluster, await printedPlan(cluster, review), { env: withHelm(helm, cluster.env) });
      const { spec } = await fetchObject(cluster, 'deployment/ack-depot', 'ack-system');
      matches(t, spec.template.spec.containers, [
        {
          image: 'registry.example/aws-controllers-k8s/depot-controller:1.1.0',
          args: ['--level=planted-value', '--carm=true'],
        },
      ]);
    },
  );
}

test.serial('a line that is pasted late does not downgrade', async (t) => {
  await registry.push(depotChart('1.1.0', { level: 'info' }));
  await install(cluster, 'stores', depotChart('1.0.0', { level: 'info' }));
  const plan = await printedPlan(cluster, ['upgrade', '--to', '1.1.0', ...registry.flags]);
  await install(cluster, 'stores', depotChart('1.2.0', { level: 'info' }));
  await pasteAll(cluster, plan);
  t.regex(await imageOf('ack-depot'), /:1\.2\.0$/);
});

withRealCharts('objects that may not be listed leave the upgrade unchecked, and its preflight fails', async (t) => {
  await install(cluster, 'ack-dynamodb', realChart('dynamodb', '1.7.0'));
  const options = await asAccountWith(cluster, [
    mayRead('', '*'),
    mayRead('apps', '*'),
    mayRead('apiextensions.k8s.io', '*'),
  ]);
  matches(t, (await report(cluster, 'upgrade --to 1.7.1', options)).upgrades, [{ state: 'unchecked' }]);
  t.not((await doctor(cluster, 'upgrade --to 1.7.1 --preflight', options)).code, 0);
});

withRealCharts('a plan whose patch was skipped does not start the new controller without the values', async (t) => {
  await registry.push(realChart('elasticache', '0.0.18'));
  await install(cluster, 'ack-elasticache', realChart('elasticache', '0.0.17'), { helm: 'helm3' });
  await cluster.apply({
    apiVersion: 'elasticache.services.k8s.aws/v1alpha1',
    kind: 'ReplicationGroup',
    metadata: { name: 'carts', namespace: 'default' },
    spec: { replicationGroupID: 'carts', replicationGroupDescription: 'Shopping carts' },
  });
  const plan = await printedPlan(cluster, ['upgrade', 'elasticache', '--to', '0.0.18', ...registry.flags]);
  const [patch, upgrade] = ['kubectl patch replicationgroups', 'helm upgrade'].map((words) =>
    plan.findIndex((line) => line.includes(words)),
  );
  const options = { env: withHelm('helm3', cluster.env) };
  await paste(cluster, plan.slice(0, patch), options);
  const [early] = await pasteAll(cluster, [plan[upgrade]], options);
  t.regex(early.stderr, /not ready: elasticache: put values back/);
  await paste(cluster, plan.slice(patch, upgrade + 1), options);
  t.regex(await imageOf('ack-elasticache-elasticache-chart'), /0\.0\.18$/);
});
