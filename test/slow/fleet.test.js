import test from 'ava';
import { managed, synced } from '../support/ack-objects.js';
import { applyWithStatus } from '../support/kubelet.js';
import { doctor, followAdvice, report } from '../support/doctor.js';
import { installFleet } from '../support/fleet.js';
import { matches } from '../support/matches.js';
import { fetchObject, install, useCluster } from '../support/scenario.js';
import { hasSharedData, needingSharedData, realChart } from '../support/shared-data.js';

const cluster = hasSharedData ? useCluster(test) : undefined;
const scenario = needingSharedData(test.serial);
const countByCode = ({ codes, withCode }) => Object.fromEntries(codes.map((code) => [code, withCode(code).length]));

scenario('the old fleet is sound, and the printed command brings the upgraded fleet up to date', async (t) => {
  await installFleet(cluster, 'oldVersion');
  const fresh = await report(cluster, 'crds');
  t.is(fresh.checked.controllers, 24);
  t.deepEqual(fresh.codes, []);
  matches(t, await report(cluster, 'rbac'), { code: 0, codes: [], checked: { accounts: 24 } });

  await installFleet(cluster, 'newVersion');
  const upgraded = await report(cluster, 'crds');
  t.deepEqual(countByCode(upgraded), { 'crd-missing': 20, 'crd-stale': 123, 'crd-orphaned': 1 });
  t.true(upgraded.withCode('crd-stale').every(({ details }) => details.matchesChartVersion));
  t.is((await followAdvice(cluster, 'crds')).length, 1);
  const mended = await report(cluster, 'crds');
  matches(t, mended, { code: 0, codes: ['crd-orphaned'], checked: { crds: 147 } });
});

scenario('the new fleet, freshly installed, is healthy', async (t) => {
  await installFleet(cluster, 'newVersion');
  matches(t, await report(cluster, 'crds'), { code: 0, codes: [], checked: { controllers: 24, crds: 147 } });
  await applyWithStatus(
    cluster,
    managed('logs', { name: 'logs' }, synced, { kind: 'Bucket', service: 's3', aws: { region: 'us-east-1' } }),
  );
  const { code, stdout } = await doctor(cluster, '');
  t.is(code, 0);
  t.regex(stdout, /^Checked 24 controllers, 147 CRDs.* 1 object.*No problems found\.\n$/s);

  const role = await fetchObject(cluster, 'clusterrole/ack-dynamodb-dynamodb-chart');
  const rule = role.rules.find(({ resources }) => resources.includes('keys'));
  rule.verbs = rule.verbs.filter((verb) => verb !== 'get');
  await cluster.kubectl(['replace', '-f', '-'], { input: JSON.stringify(role) });
  const { findings } = await report(cluster, 'rbac');
  t.deepEqual(
    findings.map(({ subject, details }) => [subject.name, details.missing]),
    [
      [
        'ack-dynamodb-controller',
        ['keys', 'keys/status'].map((name) => ({
          apiGroups: ['kms.services.k8s.aws'],
          resources: [name],
          verbs: ['get'],
        })),
      ],
    ],
  );
  await followAdvice(cluster, 'rbac');
  t.is((await doctor(cluster, 'rbac')).code, 0);
});

for (const helm of ['helm3', 'helm4']) {
  for (const order of [
    ['dynamodb', 's3'],
    ['s3', 'dynamodb'],
  ]) {
    scenario(`iamroleselectors ends at the newer copy: ${helm}, ${order[0]} first`, async (t) => {
      const versions = { dynamodb: '1.7.0', s3: '1.10.0' };
      for (const service of order)
        await install(cluster, `ack-${service}`, realChart(service, versions[service]), { helm });
      if ((await doctor(cluster, 'crds dynamodb')).code === 1) await followAdvice(cluster, 'crds dynamodb');
      t.regex(
        JSON.stringify(await fetchObject(cluster, 'crd/iamroleselectors.services.k8s.aws')),
        /resourceLabelSelector/,
      );
      matches(t, await report(cluster, 'crds'), { code: 0, codes: [] });
    });
  }
}

scenario('dynamodb 1.2.14 to 1.2.15 changes text only', async (t) => {
  for (const version of ['1.2.14', '1.2.15']) await install(cluster, 'ack-dynamodb', realChart('dynamodb', version));
  const { code, findings } = await report(cluster, 'crds');
  t.is(code, 0);
  t.deepEqual(findings, []);
});
