import test from 'ava';
import { ackChart, chart, depot } from '../support/builders.js';
import { doctor, followAdvice, report, unwrapped } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { fetchObject, install, useCluster } from '../support/scenario.js';
import { dynamodb, needingSharedData, realChart } from '../support/shared-data.js';

const cluster = useCluster(test, { executable: true });

const droppedField = test.macro(async (t, story) => {
  const { release, charts, origin, object, path, valueIn } = story();
  for (const version of charts) await install(cluster, release, version);
  const app = chart({ name: 'app', templates: [object] });
  await install(cluster, 'app', app, { namespace: 'default' });
  const live = () => fetchObject(cluster, `${object.kind}/${object.metadata.name}`);
  t.is(valueIn(await live()), undefined);

  const crds = await doctor(cluster, 'crds');
  t.is(crds.code, 1);
  t.true(unwrapped(crds.stdout).includes(`still ${origin}; lacks ${path}`), crds.stdout);
  const diff = await report(cluster, 'diff resource');
  matches(t, diff, { code: 1, codes: ['field-dropped'] });
  t.deepEqual(diff.findings[0].details.fields, [
    { path, value: valueIn(object), source: 'helm-release', cause: 'stale-crd' },
  ]);

  await followAdvice(cluster, 'crds');
  await install(cluster, 'app', app, { namespace: 'default' });
  t.deepEqual((await report(cluster, 'diff resource')).codes, ['field-not-restored']);
  await followAdvice(cluster, 'diff resource');

  t.deepEqual(valueIn(await live()), valueIn(object));
  t.is((await doctor(cluster, 'crds')).code, 0);
  t.is((await doctor(cluster, 'diff resource')).code, 0);
});

needingSharedData(test.serial)('a field that the DynamoDB CRD dropped is found and restored', droppedField, () => ({
  release: 'ack-dynamodb',
  charts: [realChart('dynamodb', '1.2.20'), realChart('dynamodb', '1.2.21')],
  origin: 'from 1.2.20, February 2025',
  object: dynamodb.table,
  path: 'spec.sseSpecification.kmsMasterKeyRef',
  valueIn: ({ spec }) => spec.sseSpecification.kmsMasterKeyRef,
}));

const depotCharts = () => [ackChart('1.0.0', [depot.oldCrd]), ackChart('1.1.0', [depot.newCrd])];

test.serial('a field that a stale CRD dropped is found and restored', droppedField, () => ({
  release: 'ack-depot',
  charts: depotCharts(),
  origin: "chart 1.0.0's",
  object: depot.crate,
  path: 'spec.lock.keyRef',
  valueIn: ({ spec }) => spec.lock.keyRef,
}));

test.serial('the commands of diff resource alone mend both halves', async (t) => {
  for (const version of depotCharts()) await install(cluster, 'ack-depot', version);
  await install(cluster, 'app', chart({ name: 'app', templates: [depot.crate] }), { namespace: 'default' });
  const commands = await followAdvice(cluster, ['diff', 'crate/tools', '--kubeconfig', cluster.kubeconfig], {
    env: { KUBECONFIG: '/nowhere' },
  });
  t.is(commands.length, 2);
  t.true(commands.every((command) => command.includes('--context test') && !command.includes(cluster.adminToken)));
  t.deepEqual((await fetchObject(cluster, 'crate/tools')).spec, depot.crate.spec);
});

test.serial('an object that Helm 4 was refused is explained from the failed release', async (t) => {
  for (const version of depotCharts()) await install(cluster, 'ack-depot', version, { helm: 'helm4' });
  const app = chart({ name: 'app', templates: [depot.crate] });
  const options = { namespace: 'default', helm: 'helm4' };
  t.not((await install(cluster, 'app', app, { ...options, allowFailure: true })).code, 0);

  const { codes, findings } = await report(cluster, 'diff resource');
  t.deepEqual(codes, ['field-dropped']);
  const [dropped] = findings;
  matches(t, dropped.details, { stored: false, release: { status: 'failed' }, fields: [{ cause: 'stale-crd' }] });
  t.regex(dropped.fix[1].text, /Repeat the helm install/);
  await followAdvice(cluster, 'diff resource');
  await install(cluster, 'app', app, options);
  t.is((await doctor(cluster, 'diff resource')).code, 0);
});
