import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import test from 'ava';
import { denial, errorLine, managed, podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { ackChart, crd, deployment, depot, file, resource, string } from '../support/builders.js';
import { doctor, report, unwrapped } from '../support/doctor.js';
import { applyWithStatus, createWithStatus, useKubelet } from '../support/kubelet.js';
import { brokenRecordings, healthyRecordings, recordingToObjects } from '../support/recordings.js';
import { asAccountWith, install, mayRead, useCluster } from '../support/scenario.js';
import { runSnapshot, extractVerdict } from '../support/snapshots.js';

const cluster = useCluster(test);
const kubelet = useKubelet(test, cluster);
const PLANTED = 'planted-7Qx2-hush';
const ANY_FIELDS = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

function holdsNothingPrivate(t, text) {
  t.false(text.includes(PLANTED));
  t.false(text.includes(btoa(PLANTED).slice(0, 20)));
  t.deepEqual(text.match(/(?<![\w.-])(?!9999000)\d{12}(?![\w.])/g), null);
}

/** The API server sets these itself, and refuses them in a new object. */
function asNew({ metadata, ...object }) {
  const { name, namespace, labels, annotations, finalizers } = metadata;
  return { ...object, metadata: { name, namespace, labels, annotations, finalizers } };
}

async function restore(recording) {
  const kinds = new Map(recording.objects.map(({ apiVersion, kind }) => [kind, apiVersion.split('.')[0]]));
  await cluster.apply([
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'ack-system' } },
    ...[...kinds].map(([kind, service]) => crd({ kind, service, spec: ANY_FIELDS })),
  ]);
  await cluster.crdChangesServed();
  const controllers = recording.controllers.map((each) => ({ ...each, env: { ...each.env, API_TOKEN: PLANTED } }));
  const [namespace, ...objects] = recordingToObjects({ ...recording, controllers }).map(asNew);
  await cluster.apply(namespace);
  await createWithStatus(cluster, objects);
  for (const { kind, metadata } of recording.objects.filter((object) => object.metadata.deletionTimestamp))
    await cluster.kubectl(['delete', `${kind}s`, metadata.name, '-n', metadata.namespace, '--wait=false']);
  for (const { service, log } of recording.controllers) {
    const text = `{"level":"info","msg":"starting","token":"${PLANTED}"}\n${log}`;
    kubelet.logs.set(`ack-${service}-0`, { current: text, previous: text });
  }
}

// A restored object is new, and the verdict on a deletion under way changes in its first seconds, between the two runs.
// test/unit/snapshot-replay.test.js has those recordings, at a fixed time.
const lasting = healthyRecordings().filter(
  ({ objects }) => !objects.some(({ metadata }) => metadata.deletionTimestamp),
);

for (const recording of [...brokenRecordings(), ...lasting]) {
  test.serial(`a snapshot of ${recording.name} replays to the same findings a year later`, async (t) => {
    await restore(recording);
    const [live, { path, text, stdout }] = await Promise.all([report(cluster, ''), runSnapshot(cluster)]);
    t.is(live.checked.objects ?? 0, recording.objects.length);
    t.deepEqual(
      extractVerdict(await report(undefined, ['--from', path], { minutesAhead: 365 * 24 * 60 })),
      extractVerdict(live),
    );
    t.notRegex(stdout, /masks hide/);
    holdsNothingPrivate(t, text);
  });
}

test.serial("a Secret's data, Helm values and passwords stay out, and the dropped field is still found", async (t) => {
  const fields = { name: string, masterPassword: string };
  const templates = [
    { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { word: PLANTED } },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'notes' }, data: { note: PLANTED } },
    resource('lossy', { name: 'a', keyRef: { from: { name: 'key' } } }),
  ];
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields })], { templates }), {
    args: ['--set', `note=${PLANTED}`],
  });
  await applyWithStatus(
    cluster,
    podOf(deployment()),
    managed('refused', { masterPassword: PLANTED }, [terminal(`InvalidState: ${PLANTED} was used before`)]),
    managed('denied', {}, [recoverable(denial('depot:CreateCrate', 'arn:aws:depot:eu-west-1:111122223333:crate/d'))]),
  );
  kubelet.logs.set('ack-depot-0', { current: errorLine(`${PLANTED} was used before`) });
  const live = await report(cluster, '');
  const { path, text, stdout } = await runSnapshot(cluster);
  holdsNothingPrivate(t, text + stdout);
  t.true(live.codes.includes('field-dropped'));
  t.is(statSync(path).mode & 0o777, 0o600);
  const replayed = await report(undefined, ['--from', path]);
  t.deepEqual(extractVerdict(replayed), extractVerdict(live));
  // The role and the resource were in one account, and still are.
  const denied = JSON.stringify(replayed.findings.find(({ code }) => code === 'iam-denied'));
  t.is(new Set(denied.match(/9999000\d{5}/g)).size, 1);
  t.notRegex(JSON.stringify(replayed.plan.flatMap(({ commands }) => commands)), /9999000|masked/i);
});

test.serial('what was refused is refused again in the replay, and is not taken for absent', async (t) => {
  await install(cluster, 'ack-depot', depot.oldChart());
  await applyWithStatus(cluster, managed('a', { name: 'a' }, synced));
  const limited = await asAccountWith(cluster, [mayRead('depot.services.k8s.aws', '*')]);
  const live = await report(cluster, '', limited);
  t.is(live.code, 2);
  const { path } = await runSnapshot(cluster, [], limited);
  t.deepEqual(extractVerdict(await report(undefined, ['--from', path])), extractVerdict(live));
});

test.serial('a snapshot of one namespace does not call another healthy, and no file is overwritten', async (t) => {
  await install(cluster, 'ack-depot', depot.oldChart());
  await applyWithStatus(
    cluster,
    managed('here', { name: 'a' }, synced),
    managed('elsewhere', { name: 'b' }, [terminal('InvalidState: no')], { namespace: 'ack-system' }),
  );
  const { path, text } = await runSnapshot(cluster, ['-n', 'default']);
  t.false(text.includes('elsewhere'));
  t.is((await doctor(undefined, ['why', '-n', 'ack-system', '--from', path])).code, 2);
  const before = readFileSync(path);
  const again = await doctor(cluster, ['snapshot', path]);
  t.is(again.code, 2);
  t.regex(unwrapped(again.stderr), /exists/);
  t.deepEqual(readFileSync(path), before);
});

test.serial('a packed copy of an object stays out, and so does an account id however it is written', async (t) => {
  await install(cluster, 'ack-depot', depot.oldChart());
  const packed = gzipSync(JSON.stringify({ spec: { masterPassword: PLANTED } })).toString('base64');
  const annotations = {
    'objectset.rio.cattle.io/applied': packed,
    console: '1111-2222-3333',
    policy: '%22222233334444%22%2C%22arn%3aaws%3aiam%3a%3a333344445555%3aroot',
    bucket: 'logs444455556666',
  };
  await applyWithStatus(cluster, managed('a', { name: 'a' }, synced, { annotations }));
  const { text } = await runSnapshot(cluster);
  for (const hidden of [packed, '1111-2222-3333', '222233334444', '333344445555', '444455556666'])
    t.false(text.includes(hidden), hidden);
});

test.serial('what a selector left out is not in the logs, and is neither healthy nor absent', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { name: string, masterPassword: string } })]));
  await applyWithStatus(
    cluster,
    podOf(deployment()),
    managed('ours', { name: 'b' }, synced, { labels: { team: 'a' } }),
    managed('a', { masterPassword: PLANTED }, [terminal(`InvalidState: ${PLANTED} was used before`)]),
  );
  kubelet.logs.set('ack-depot-0', { current: errorLine(`${PLANTED} was used before`) });
  const { path, text } = await runSnapshot(cluster, ['-l', 'team=a']);
  holdsNothingPrivate(t, text);
  const replay = (args) => report(undefined, `${args} --from ${path}`);
  for (const args of ['why -A', 'status -n default', 'why crate/a -n default']) {
    const { code, notChecked } = await replay(args);
    t.is(code, 2, args);
    t.regex(notChecked.find(({ affectsResult }) => affectsResult).reason, /^the snapshot/);
  }
  for (const args of ['', 'why crate/ours -n default', 'why -A -l team=a']) t.is((await replay(args)).code, 0, args);
});

test.serial('a snapshot of one namespace of a dump does not call another empty', async (t) => {
  await install(cluster, 'ack-depot', depot.oldChart());
  await applyWithStatus(
    cluster,
    managed('here', { name: 'a' }, synced),
    managed('elsewhere', { name: 'b' }, [terminal('InvalidState: no')], { namespace: 'ack-system' }),
  );
  const dump = file((await cluster.kubectl(['get', 'crds,crates,deployments', '-A', '-o', 'yaml'])).stdout);
  const { path } = await runSnapshot(undefined, ['--from', dump, '-n', 'default']);
  for (const args of ['why -n ack-system', '-A'])
    t.is((await doctor(undefined, `${args} --from ${path}`)).code, 2, args);
  t.is((await doctor(undefined, ['why', '--from', path])).code, 0);
});
