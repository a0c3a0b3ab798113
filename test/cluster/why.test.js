import test from 'ava';
import {
  CRASHING,
  QUOTA_ERROR,
  deltaLine,
  denial,
  errorLine,
  managed,
  podOf,
  recoverable,
  referenceFailure,
  synced,
  terminal,
} from '../support/ack-objects.js';
import {
  accountOf,
  ackChart,
  crd,
  deployment,
  file,
  object,
  reference,
  resource,
  string,
} from '../support/builders.js';
import { doctor, followAdvice, paste, report, requestsOfPlugin, unwrapped } from '../support/doctor.js';
import { applyWithStatus, createWithStatus, useKubelet } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { printedPlan } from '../support/plans.js';
import { asAccountWith, fetchObject, install, mayRead, useCluster } from '../support/scenario.js';
import { dynamodb, needingSharedData, realChart } from '../support/shared-data.js';
import { crdsAt } from '../support/upgrades.js';

const cluster = useCluster(test);
const kubelet = useKubelet(test, cluster);
const crate = crd({ fields: { name: string, engineVersion: string, kmsKeyID: string, kmsKeyRef: reference } });

async function runningDepot(logs = {}, containerStatus) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crate]));
  await applyWithStatus(cluster, podOf(deployment(), containerStatus));
  kubelet.logs.set('ack-depot-0', logs);
}

test.serial('a loop is read from the current and previous logs, and its patch ends it', async (t) => {
  const line = `${deltaLine(['EngineVersion'], '16.8', '16.11')}\n`;
  await runningDepot(
    { previous: line, current: line },
    { restartCount: 1, lastState: { terminated: { exitCode: 0 } } },
  );
  await createWithStatus(cluster, managed('a', { engineVersion: '16.8' }, synced));
  matches(t, (await report(cluster, 'why')).findings, [
    {
      code: 'update-loop',
      details: { path: 'spec.engineVersion', pattern: 'version-ahead', desired: '16.8', actual: '16.11', repeats: 2 },
    },
  ]);
  t.true(kubelet.queries.every((query) => query.has('tailLines') && query.has('limitBytes')));
  await followAdvice(cluster, 'why');
  t.is((await fetchObject(cluster, 'crate/a')).spec.engineVersion, '16.11');
  t.is((await doctor(cluster, 'why')).code, 0);
});

test.serial('a controller that refuses a flag has not crashed for a missing CRD', async (t) => {
  await runningDepot({ previous: 'unknown flag: --enable-carm\n' }, CRASHING);
  await cluster.kubectl(['delete', 'crd', crate.metadata.name]);
  const { withCode } = await report(cluster, '');
  t.is(withCode('crd-missing').length, 1);
  t.deepEqual(withCode('controller-down')[0].causedBy, [withCode('controller-misconfigured')[0].id]);
});

test.serial('an error in the log is history once the object is synced', async (t) => {
  await runningDepot({ current: errorLine(denial('depot:Open', '*')) });
  await applyWithStatus(cluster, managed('a', {}, synced));
  matches(t, await report(cluster, ''), { code: 0, codes: [] });
});

test.serial(
  'a crash-looping controller with a missing CRD and 500 untouched objects is one cause and one fix',
  async (t) => {
    await runningDepot(
      { previous: errorLine('no matches for kind "Pallet" in version "depot.services.k8s.aws/v1alpha1"', {}) },
      CRASHING,
    );
    await install(cluster, 'ack-depot', ackChart('1.0.0', [crate, crd({ kind: 'Pallet' })]));
    await cluster.applyCopies(resource('crate', {}), 500);
    for (const command of ['', 'why']) {
      const { findings, plan } = await report(cluster, command);
      t.deepEqual(
        findings.map(({ code, causedBy }) => [code, causedBy]),
        [
          ['crd-missing', []],
          ['controller-down', [findings[0].id]],
          ['resource-untouched', [findings[1].id]],
        ],
      );
      t.is(findings[2].details.affects.length, 500);
      t.is(plan.length, 1);
    }
    const { stdout } = await doctor(cluster, '');
    t.regex(stdout, /and 497 more: not reconciled/);
    t.true(stdout.split('\n').length < 30, stdout);
    await followAdvice(cluster, '');
    t.deepEqual((await report(cluster, '')).codes, ['controller-down', 'resource-untouched']);
  },
);

test.serial('the whole diagnosis reads each thing once', async (t) => {
  await runningDepot();
  await applyWithStatus(cluster, managed('a', { kmsKeyRef: { from: { name: 'k' } } }, referenceFailure('not found')));
  const before = requestsOfPlugin(cluster).length;
  await doctor(cluster, '');
  const paths = requestsOfPlugin(cluster)
    .slice(before)
    .map(({ requestURI }) => requestURI);
  t.true(paths.length > 5);
  t.deepEqual(paths, [...new Set(paths)]);
});

test.serial('a reference is followed across namespaces and services to a denial', async (t) => {
  await runningDepot();
  await cluster.apply(crd({ kind: 'Key', service: 'kms' }), deployment({ service: 'kms' }), accountOf('kms'));
  await applyWithStatus(
    cluster,
    managed(
      'a',
      { kmsKeyRef: { from: { name: 'k', namespace: 'vault' } } },
      referenceFailure('the referenced resource is not synced yet. resource:Key, namespace:vault, name:k'),
    ),
    managed('k', {}, terminal(denial('kms:CreateKey', '*', 'ack-kms')), {
      kind: 'Key',
      service: 'kms',
      namespace: 'vault',
    }),
  );
  const { findings, plan } = await report(cluster, 'why crate/a');
  t.deepEqual(
    findings.map(({ code, causedBy }) => [code, causedBy]),
    [
      ['iam-denied', []],
      ['reference-unresolved', [findings[0].id]],
      ['resource-terminal', [findings[0].id]],
    ],
  );
  t.regex(plan.at(-1).commands[0], /rollout restart deployment\/ack-kms/);
  await followAdvice(cluster, 'why crate/a');
});

test.serial('the printed commands protect, pin and start what they say', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crate], { replicas: 0 }));
  const annotations = { 'depot.services.k8s.aws/deletion-policy': 'retain', 'services.k8s.aws/region': 'us-east-1' };
  await createWithStatus(cluster, managed('a', {}, synced, { annotations }));
  t.deepEqual((await report(cluster, 'why')).codes, ['controller-down', 'region-drift', 'protection-ignored']);
  t.regex((await followAdvice(cluster, 'why'))[0], /deletion-policy=retain/);
  matches(t, await report(cluster, 'why'), { code: 0, codes: [] });
});

const aliasedTable = () =>
  managed(
    'orders',
    { ...dynamodb.table.spec, sseSpecification: { enabled: true, kmsMasterKeyID: 'alias/orders' } },
    recoverable(QUOTA_ERROR),
    { kind: 'Table', service: 'dynamodb' },
  );

const upgradesCrdFirst = test.macro(async (t, charts) => {
  for (const folder of charts()) await install(cluster, 'ack-dynamodb', folder);
  await applyWithStatus(cluster, aliasedTable());
  const { codes, plan, withCode } = await report(cluster, '');
  t.deepEqual(codes, ['crd-stale', 'update-loop']);
  matches(t, withCode('update-loop')[0].details, {
    path: 'spec.sseSpecification.kmsMasterKeyID',
    desired: 'alias/orders',
    message: QUOTA_ERROR,
  });
  t.regex(plan[0].commands[0], /kubectl apply/);
  t.is(
    plan.findIndex(({ text }) => text.includes('kmsMasterKeyRef')),
    1,
  );
  await followAdvice(cluster, '');
  matches(t, (await report(cluster, '')).findings, [{ code: 'update-loop', details: { keyReference: 'available' } }]);
});

needingSharedData(test.serial)('an alias loop on 1.2.21 over the CRDs of 1.2.20', upgradesCrdFirst, () =>
  ['1.2.20', '1.2.21'].map((version) => realChart('dynamodb', version)),
);

test.serial('an alias loop over a stale CRD', upgradesCrdFirst, () =>
  [{}, { kmsMasterKeyRef: reference }].map((extra, index) => {
    const spec = object(
      { sseSpecification: object({ enabled: { type: 'boolean' }, kmsMasterKeyID: string, ...extra }) },
      { 'x-kubernetes-preserve-unknown-fields': true },
    );
    return ackChart(`1.2.2${index}`, [crd({ kind: 'Table', service: 'dynamodb', spec })], { service: 'dynamodb' });
  }),
);

needingSharedData(test.serial)('on 1.2.13 the advice is the ARN, or the upgrade', async (t) => {
  await install(cluster, 'ack-dynamodb', realChart('dynamodb', '1.2.13'));
  await applyWithStatus(cluster, aliasedTable());
  t.regex(
    unwrapped((await doctor(cluster, '')).stdout),
    /to the key's ARN.*only after you upgrade the chart and its CRDs to 1\.2\.21 or later/,
  );
});

needingSharedData(test.serial)('a denied SageMaker Endpoint is told which statement to extend', async (t) => {
  await install(cluster, 'ack-sagemaker', realChart('sagemaker', '1.2.2'));
  const arn = (name) => `arn:aws:sagemaker:eu-west-1:111122223333:${name}`;
  const condition = recoverable(denial('sagemaker:UpdateEndpoint', arn('endpoint-config/v2'), 'ml'));
  await applyWithStatus(
    cluster,
    managed('api', { endpointName: 'api', endpointConfigName: 'v2' }, condition, {
      kind: 'Endpoint',
      service: 'sagemaker',
    }),
  );
  const why = async (configActions) => {
    const Statement = [
      { Sid: 'Endpoints', Effect: 'Allow', Action: ['sagemaker:UpdateEndpoint'], Resource: arn('endpoint/*') },
      { Sid: 'Configs', Effect: 'Allow', Action: configActions, Resource: arn('endpoint-config/*') },
    ];
    return unwrapped(
      (
        await doctor(cluster, [
          'why',
          'endpoint/api',
          '--policy',
          file(JSON.stringify({ Version: '2012-10-17', Statement })),
        ])
      ).stdout,
    );
  };
  const before = await why(['sagemaker:CreateEndpointConfig']);
  t.regex(before, /both/);
  t.regex(before, / Fix .*Configs/);
  t.regex(
    await why(['sagemaker:CreateEndpointConfig', 'sagemaker:UpdateEndpoint']),
    /input\.yaml allows sagemaker:UpdateEndpoint on \S+endpoint-config\/v2/,
  );
  t.not(await why(['sagemaker:CreateEndpointConfig', 'sagemaker:UpdateEndpoint']), before);
});

test.serial(
  'the status of an object that owns nothing is cleared, unless it has since got a finalizer or been replaced',
  async (t) => {
    await runningDepot();
    const annotations = { 'services.k8s.aws/region': 'us-east-1' };
    const object = managed('a', { name: 'a' }, recoverable('Unlucky'), { annotations, finalizers: [] });
    await createWithStatus(cluster, object);
    const before = await fetchObject(cluster, 'crate/a');
    const printed = await printedPlan(cluster, 'why');
    const setFinalizers = (finalizers) =>
      cluster.kubectl(['patch', 'crate/a', '--type', 'merge', '-p', JSON.stringify({ metadata: { finalizers } })]);

    await setFinalizers(['finalizers.depot.services.k8s.aws/Crate']);
    await t.throwsAsync(paste(cluster, printed));
    t.deepEqual((await fetchObject(cluster, 'crate/a')).status, before.status);

    await setFinalizers(null);
    await paste(cluster, printed);
    const after = await fetchObject(cluster, 'crate/a');
    t.like(after, { spec: before.spec, metadata: { uid: before.metadata.uid, annotations }, status: undefined });

    await cluster.kubectl(['delete', 'crate/a']);
    await createWithStatus(cluster, object);
    await t.throwsAsync(paste(cluster, printed));
    t.deepEqual((await fetchObject(cluster, 'crate/a')).status, before.status);
  },
);

test.serial("any replica's log is read, and too many replicas do not pass", async (t) => {
  await runningDepot();
  const pod = podOf(deployment());
  const replica = (id) => ({ ...pod, metadata: { ...pod.metadata, name: `ack-depot-${id}` } });
  await applyWithStatus(cluster, [1, 2, 3].map(replica));
  await createWithStatus(cluster, managed('a', { engineVersion: '16.8' }, synced));
  kubelet.logs.set('ack-depot-3', { current: `${deltaLine(['EngineVersion'], '16.8', '16.11')}\n`.repeat(2) });
  t.deepEqual((await report(cluster, 'why')).codes, ['update-loop']);
  kubelet.logs.clear();
  await applyWithStatus(
    cluster,
    Array.from({ length: 17 }, (_, index) => replica(index + 4)),
  );
  matches(t, await report(cluster, 'why'), { code: 2, notChecked: [{ code: 'logs-unread' }] });
});

test.serial("a reference's target that may not be listed is named as not checked", async (t) => {
  await cluster.apply(crdsAt('ec2', '1.4.0').filter(({ spec }) => ['Subnet', 'VPC'].includes(spec.names.kind)));
  await cluster.crdChangesServed();
  const spec = { vpcRef: { from: { name: 'main' } } };
  await applyWithStatus(cluster, managed('a', spec, synced, { service: 'ec2', kind: 'Subnet' }));
  const options = await asAccountWith(cluster, [mayRead('ec2.services.k8s.aws', 'subnets')]);
  const { notChecked } = await report(cluster, 'why subnet/a -n default', options);
  t.true(notChecked.some(({ code, what }) => code === 'related-unread' && what.includes('vpcs')));
});
