// The masks must leave a diagnosis what it needs: real clusters replay to the same findings.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import test from 'ava';
import { loadLocalChart } from '../../src/io/files/local-chart.ts';
import { readManifests } from '../../src/io/files/manifests.ts';
import { managed, podOf, terminal } from '../support/ack-objects.js';
import { brokenRecordings, healthyRecordings, recordingToObjects } from '../support/recordings.js';
import { hasSharedData, sharedFile } from '../support/shared-data.js';
import { snapshotAndReplay } from '../support/snapshots.js';

const verdictOf = ({ entries, notChecked, checked }) => ({
  findings: entries.map(({ code, severity, subject }) => [
    code,
    severity,
    subject.kind,
    subject.namespace,
    subject.name,
  ]),
  gaps: notChecked.map(({ code, affectsResult }) => [code, affectsResult]),
  checked,
});

function replaysTheSame(t, { live, replayed, snapshot }) {
  t.deepEqual(snapshot.masking, { hidden: [], spurious: [] });
  t.deepEqual(verdictOf(replayed), verdictOf(live));
}

for (const recording of [...brokenRecordings(), ...healthyRecordings()]) {
  test.serial(`a snapshot of ${recording.name} replays to the same findings (exhaustive)`, async (t) => {
    const logOf = (pod) => recording.controllers.find(({ service }) => pod === `ack-${service}-0`).log;
    const options = { logOf, now: new Date(recording.time).getTime() };
    replaysTheSame(t, await snapshotAndReplay(recordingToObjects(recording), options));
  });
}

test.serial('an object that is read twice keeps its managedFields', async (t) => {
  const managedFields = [{ manager: 'helm', operation: 'Apply', fieldsV1: { 'f:spec': { 'f:name': {} } } }];
  const options = { service: 'iam', kind: 'Role', managedFields };
  const clash = managed('a', { name: 'a' }, terminal('Resource already exists'), options);
  const { snapshot } = await snapshotAndReplay([clash], { namespace: 'default' });
  t.true(snapshot.reads.filter(({ resource }) => resource.startsWith('roles.iam')).length > 1);
  t.deepEqual(snapshot.objects['roles.iam.services.k8s.aws'][0].metadata.managedFields, managedFields);
});

/** A case's log is a file, so a pod on a node is made to have written it. */
async function clusterOf(folder, chart) {
  const dump = ['cluster.yaml', 'cluster.json'].map((name) => `${folder}/${name}`).find(existsSync);
  const objects = (await readManifests([dump])).manifests.map(({ object }) => object);
  const ofKind = (wanted) => objects.filter(({ kind }) => kind === wanted);
  if (ofKind('Pod').length === 0 && existsSync(`${folder}/controller.log`))
    objects.push(...ofKind('Deployment').map((each) => podOf(each)));
  for (const pod of ofKind('Pod')) pod.spec = { ...pod.spec, nodeName: 'node' };
  const path = sharedFile('cases', 'charts', String(chart));
  const loaded = existsSync(path) ? await loadLocalChart(path) : undefined;
  return [...(loaded?.crds().map(({ metadata }) => loaded.wholeCrd(metadata.name)) ?? []), ...objects];
}

if (!hasSharedData) test.skip('snapshots of the shared cases replay to the same findings (exhaustive)', () => {});
for (const group of hasSharedData ? ['stuck', 'misread', 'recorded'] : []) {
  for (const name of readdirSync(sharedFile('cases', group))) {
    test.serial(`a snapshot of ${group}/${name} replays to the same findings (exhaustive)`, async (t) => {
      const folder = sharedFile('cases', group, name);
      const { chart, now } = JSON.parse(readFileSync(`${folder}/case.json`, 'utf8'));
      const log = existsSync(`${folder}/controller.log`) && readFileSync(`${folder}/controller.log`, 'utf8');
      const options = { logOf: log ? () => log : undefined, now: Date.parse(now) };
      replaysTheSame(t, await snapshotAndReplay(await clusterOf(folder, chart), options));
    });
  }
}
