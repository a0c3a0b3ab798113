import test from 'ava';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ackChart, crd, integer, list, object, resource, sharedCrd, string } from '../support/builders.js';
import { doctor, followAdvice, paste, printedCommands, report, unwrapped } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { useRegistry } from '../support/registry.js';
import { run, scratchFolder } from '../support/run.js';
import { asAccountWith, fetchObject, install, mayRead, useCluster } from '../support/scenario.js';
import { needingSharedData, realChart } from '../support/shared-data.js';
import { kubernetesMinor } from '../support/tools.js';

const cluster = useCluster(test);
const registry = useRegistry(test);

const rename = test.macro(async (t, story) => {
  const { service, charts, to, stored, casualty, rewritten, otherCodes = [], alsoAffected = [] } = story();
  await registry.push(...charts);
  await install(cluster, `ack-${service}`, charts[0]);
  const args = ['crds', '--to', to, ...registry.flags];
  const isBareApply = (command) => command.includes('kubectl apply') && !command.includes('--allow-unsafe');

  const unused = await doctor(cluster, args);
  t.true(printedCommands(unused.stdout).some(isBareApply));
  t.regex(unwrapped(unused.stdout), /before you upgrade the chart/);

  await cluster.apply(stored);
  const { codes, withCode } = await report(cluster, args);
  t.deepEqual(codes, [...otherCodes, 'crd-stale', 'crd-upgrade-unsafe']);
  const [unsafe] = withCode('crd-upgrade-unsafe');
  matches(t, unsafe.details.objects, [
    { namespace: 'default', name: stored.metadata.name, effect: 'value-lost', ...casualty },
    ...alsoAffected,
  ]);
  t.false(unsafe.fix.some(({ command = '' }) => isBareApply(command)));
  const manifests = await doctor(cluster, [...args, '-o', 'manifests']);
  t.false(manifests.stdout.includes(`name: ${unsafe.subject.name}`));
  t.true(manifests.stderr.includes(unsafe.subject.name));

  const cwd = scratchFolder();
  await followAdvice(cluster, args, { cwd });
  t.true(readFileSync(join(cwd, readdirSync(cwd)[0]), 'utf8').includes(casualty.value));
  t.deepEqual((await fetchObject(cluster, `${unsafe.subject.name}/${stored.metadata.name}`)).spec, rewritten);
  t.is((await doctor(cluster, args)).code, 0);
});

needingSharedData(test.serial)('elasticache 0.0.17 to 0.0.18 renames a required field', rename, () => ({
  service: 'elasticache',
  charts: [realChart('elasticache', '0.0.17'), realChart('elasticache', '0.0.18')],
  to: '0.0.18',
  stored: resource(
    'cache',
    { replicationGroupID: 'cache', replicationGroupDescription: 'sessions' },
    { service: 'elasticache', kind: 'ReplicationGroup' },
  ),
  casualty: { path: 'spec.replicationGroupDescription', value: 'sessions', likelyRenamedTo: 'spec.description' },
  alsoAffected: [{ name: 'cache', effect: 'invalid', keyword: 'required', path: 'spec.description' }],
  rewritten: { replicationGroupID: 'cache', description: 'sessions' },
}));

needingSharedData(test.serial)('ec2 1.3.7 to 1.4.0 renames a field inside a list', rename, () => ({
  service: 'ec2',
  charts: [realChart('ec2', '1.3.7'), realChart('ec2', '1.4.0')],
  to: '1.4.0',
  // This version also adds two kinds.
  otherCodes: ['crd-missing', 'crd-missing'],
  stored: resource('gpu', { elasticGPUSpecification: [{ type_: 'eg1.medium' }] }, { service: 'ec2', kind: 'Instance' }),
  casualty: {
    path: 'spec.elasticGPUSpecification[0].type_',
    value: 'eg1.medium',
    likelyRenamedTo: 'spec.elasticGPUSpecification[0].type',
  },
  rewritten: { elasticGPUSpecification: [{ type: 'eg1.medium' }] },
}));

test.serial('a renamed field is carried over by the plan', rename, () => ({
  service: 'depot',
  charts: ['type_', 'type'].map((field, index) =>
    ackChart(`1.${index}.0`, [crd({ fields: { lids: list(object({ name: string, [field]: string })) } })]),
  ),
  to: '^1',
  stored: resource('a', { lids: [{ name: 'plain' }, { name: 'top', type_: 'hinged' }] }),
  casualty: { path: 'spec.lids[1].type_', value: 'hinged', likelyRenamedTo: 'spec.lids[1].type' },
  rewritten: { lids: [{ name: 'plain' }, { name: 'top', type: 'hinged' }] },
}));

async function upgrade(from, to, objects = [], options) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [from]));
  await cluster.apply(objects);
  const args = ['crds', '--chart', ackChart('2.0.0', [to])];
  return { args, ...(await report(cluster, args, options)) };
}

test.serial('a removal that no object uses is safe, and goes after the chart', async (t) => {
  const { findings, args } = await upgrade(crd({ fields: { a: string, b: string } }), crd({ fields: { a: string } }), [
    resource('x', { a: 'a' }),
  ]);
  matches(t, findings, [{ code: 'crd-stale', details: { safety: 'safe', objectsChecked: 1, applyOrder: 'after' } }]);
  await followAdvice(cluster, args);
  t.is((await doctor(cluster, args)).code, 0);
});

test.serial('safety is unknown when the objects may not be listed', async (t) => {
  const user = await asAccountWith(cluster, [
    mayRead('apiextensions.k8s.io', 'customresourcedefinitions'),
    mayRead('', 'secrets'),
  ]);
  const { findings, notChecked, args } = await upgrade(
    crd({ fields: { a: string, b: string } }),
    crd({ fields: { a: string } }),
    [],
    user,
  );
  matches(t, findings, [{ code: 'crd-stale', details: { safety: 'unknown' }, fix: [{ command: undefined }] }]);
  matches(t, notChecked, [
    { what: 'Helm release records', affectsResult: false },
    { what: 'objects of crates.depot.services.k8s.aws', affectsResult: true },
    { what: "the controllers' Deployments", affectsResult: false },
  ]);
  t.is((await doctor(cluster, [...args, '-o', 'manifests'], user)).stdout, '');
});

test.serial('wrong types and new requirements are named, with what ratcheting lets through', async (t) => {
  const from = crd({ fields: { size: string, lid: object({ colour: string }) } });
  const to = crd({ fields: { size: integer, lid: object({ colour: { ...string, enum: ['red'] } }) } });
  const objects = [
    resource('typed', { size: 'big' }),
    resource('blue', { lid: { colour: 'blue' } }),
    resource('red', { lid: { colour: 'red' } }),
  ];
  const { codes, findings } = await upgrade(from, to, objects);
  t.deepEqual(codes, ['crd-stale', 'crd-upgrade-unsafe']);
  matches(t, findings[1].details.objects, [
    {
      name: 'blue',
      effect: 'invalid',
      value: 'blue',
      refusedOnChangeOf: kubernetesMinor >= 30 ? 'spec.lid.colour' : undefined,
    },
    { name: 'typed', effect: 'wrong-type', path: 'spec.size' },
  ]);
});

test.serial('a stored version cannot be dropped, even with --allow-unsafe', async (t) => {
  const next = crd({ version: { name: 'v1' } });
  const { findings, args } = await upgrade(crd(), next);
  matches(t, findings, [
    { code: 'crd-stale' },
    { code: 'crd-upgrade-unsafe', details: { obstacles: [{ reason: 'stored-version' }] } },
  ]);
  t.is((await doctor(cluster, [...args, '-o', 'manifests', '--allow-unsafe'])).stdout, '');
  await t.throwsAsync(cluster.apply(next), { message: /storedVersions/ });
});

test.serial('new CEL rules are shown as immutability, or as not evaluated', async (t) => {
  const ruled = (rule) => ({ ...string, 'x-kubernetes-validations': [{ rule }] });
  const { args } = await upgrade(
    crd({ fields: { a: string, b: string } }),
    crd({ fields: { a: ruled('self == oldSelf'), b: ruled('size(self) > 2') } }),
  );
  const { stdout } = await doctor(cluster, [...args, '-o', 'wide']);
  t.regex(stdout, /spec\.a becomes immutable/);
  t.regex(stdout, /spec\.b: new CEL rule, not evaluated: size\(self\) > 2/);
});

test.serial('--to refuses what it cannot mean, and never downgrades', async (t) => {
  const dock = (version, fields) => ackChart(version, [crd({ service: 'dock', fields })], { service: 'dock' });
  await registry.push(dock('1.0.0', { a: string }));
  await install(cluster, 'ack-dock', dock('2.0.0', { a: string, b: string }));
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()]));
  const to = (...words) => ['crds', ...words, ...registry.flags];
  matches(t, await report(cluster, to('dock', '--to', '1.0.0')), { code: 0, codes: ['crd-ahead'] });
  t.regex((await doctor(cluster, to('--to', '1.0.0'))).stderr, /name one of: depot, dock/);
  t.like(await doctor(cluster, to('dock', '--to', '9.9.9')), { code: 2, stdout: '' });
});

test.serial('--allow-unsafe applies just the CRD that was backed up, and no old backup unlocks it', async (t) => {
  const crdsWith = (fields) => [crd({ service: 'quay', fields }), sharedCrd(fields)];
  const [before, after] = [{ a: string }, { b: string }].map((fields, index) =>
    ackChart(`${index + 1}.0.0`, crdsWith(fields), { service: 'quay' }),
  );
  await registry.push(after);
  await install(cluster, 'ack-quay', before);
  const selector = (name) => ({
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'Selector',
    metadata: { name },
    spec: { a: 'x' },
  });
  await cluster.apply(resource('kept', { a: 'x' }, { service: 'quay' }), selector('first'));
  const plan = async () =>
    printedCommands((await doctor(cluster, ['crds', 'selectors', '--to', 'latest', ...registry.flags])).stdout);
  const cwd = scratchFolder();
  await paste(cluster, (await plan()).slice(0, 1), { cwd });

  await cluster.apply(selector('second'));
  const [backUp, ...rest] = await plan();
  for (const command of rest) await t.throwsAsync(paste(cluster, [command], { cwd }));
  await paste(cluster, [backUp, ...rest], { cwd });
  t.deepEqual((await fetchObject(cluster, 'selector/first')).spec, {});
  t.deepEqual((await fetchObject(cluster, 'crate/kept')).spec, { a: 'x' });
});

test.serial('after a failed upgrade, --to counts from the version that runs', async (t) => {
  const jetty = (version, fields, templates) =>
    ackChart(version, [crd({ service: 'jetty', fields })], { service: 'jetty', templates });
  const hook = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'Not_A_Name', annotations: { 'helm.sh/hook': 'pre-upgrade' } },
  };
  await registry.push(jetty('2.0.0', { a: string, b: string }));
  await install(cluster, 'ack-jetty', jetty('1.0.0', { a: string }));
  await install(cluster, 'ack-jetty', jetty('3.0.0', { a: string, b: string, c: string }, [hook]), {
    allowFailure: true,
  });
  matches(t, (await report(cluster, ['crds', '--to', '2.0.0', ...registry.flags])).findings, [
    { code: 'crd-stale', details: { applyOrder: 'before' } },
  ]);
});

needingSharedData(test.serial)(
  "one apply brings a service's CRDs and the shared ones, and a script goes on to Helm",
  async (t) => {
    await registry.push(realChart('sqs', '1.6.1'));
    await install(cluster, 'ack-sqs', realChart('sqs', '1.1.5'));
    const args = ['upgrade', 'sqs', '--to', '1.6.1', ...registry.flags];
    const { stdout: script } = await doctor(cluster, [...args, '-o', 'script']);
    t.is(script.match(/kubectl apply/g).length, 1);
    const { code, stderr } = await run('bash', ['-c', script], { env: cluster.env });
    t.is(code, 3, stderr);
    t.regex(stderr, /Step 3 is for you to do or decide:\n +When the new pods run/);
    t.truthy(await fetchObject(cluster, 'crd/iamroleselectors.services.k8s.aws'));
    matches(t, await report(cluster, args), { plan: [], upgrades: [{ from: '1.6.1', state: 'done' }] });
  },
);
