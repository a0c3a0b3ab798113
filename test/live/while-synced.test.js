// Faults behind a status that says Synced, and whether the advice for them works on a real controller.
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { manifestFile, resource } from '../support/builders.js';
import { waitFor } from '../support/daemon.js';
import { followAdvice, report } from '../support/doctor.js';
import { matches } from '../support/matches.js';
import { fetchObject } from '../support/scenario.js';
import { manifest } from './support/manifests.js';
import { current, needing } from './support/releases.js';
import { isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const scenario = needing(test, current.sqs, current.secretsmanager);
const RESYNC = { 'reconcile.defaultResyncPeriod': 36_000 };

const apply = (...objects) => stage.cluster.kubectl(['apply', '-f', manifestFile(...objects)]);
const core = (kind, namespace, name, rest) => ({ apiVersion: 'v1', kind, metadata: { namespace, name }, ...rest });

async function faultsIn(namespace) {
  await stage.node.report();
  const { findings } = await report(stage.cluster, ['why', '-n', namespace]);
  return findings.filter(({ severity }) => severity !== 'info');
}

scenario('the printed edit makes the controller write an export that came before its source', async (t) => {
  await stage.run(current.sqs, RESYNC);
  await stage.namespace('early');
  const from = { path: '.status.queueURL', resource: { group: 'sqs.services.k8s.aws', kind: 'Queue', name: 'jobs' } };
  const spec = { from, to: { kind: 'configmap', name: 'out', key: 'URL' } };
  const early = { ...core('FieldExport', 'early', 'out', { spec }), apiVersion: 'services.k8s.aws/v1alpha1' };
  await apply(core('ConfigMap', 'early', 'out'), early);
  await stage.until(early, ({ metadata }) => metadata.finalizers);
  await sleep(6000);
  const queue = manifest('Queue', 'early', 'jobs');
  await apply(queue);
  await stage.until(queue, isSynced);
  matches(t, await faultsIn('early'), [{ code: 'export-not-written', severity: 'error' }]);

  await followAdvice(stage.cluster, 'why -n early');
  await waitFor('the export', async () => (await fetchObject(stage.cluster, 'configmap/out', 'early')).data?.URL);
  matches(t, await faultsIn('early'), []);
});

scenario('a new reference sends no rotated value, and the advised edit does', async (t) => {
  await stage.run(current.secretsmanager, RESYNC);
  await stage.namespace('rotated');
  const secret = (name, word) => core('Secret', 'rotated', name, { stringData: { word } });
  const stored = (name, spec) =>
    resource(
      'api',
      { name: 'api', secretString: { name, key: 'word' }, ...spec },
      { kind: 'Secret', service: 'secretsmanager', namespace: 'rotated' },
    );
  const wasSent = () => stage.aws.calls.some(({ text }) => text.includes('second-value'));
  await apply(secret('login', 'first-value'), stored('login'));
  await stage.until(stored('login'), isSynced);
  await sleep(2000);
  await apply(secret('login', 'second-value'), secret('other', 'second-value'));
  matches(t, await faultsIn('rotated'), [{ code: 'secret-not-sent', details: { changed: 'key' } }]);

  await apply(stored('other'));
  await sleep(3000);
  t.false(wasSent());
  matches(t, await faultsIn('rotated'), [{ code: 'secret-not-sent' }]);

  await apply(stored('other', { description: 'rotated' }));
  await waitFor('the new value', wasSent);
  await sleep(1000);
  matches(t, await faultsIn('rotated'), []);
});
