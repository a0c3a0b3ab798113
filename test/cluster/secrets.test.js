// What a real API server's managedFields say of a Secret, and what the plugin asks of it.
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { managed, recoverable, synced } from '../support/ack-objects.js';
import { crd, manifestFile, object, string } from '../support/builders.js';
import { report } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { asAccountWith, mayRead, useCluster } from '../support/scenario.js';
import { runSnapshot } from '../support/snapshots.js';

const cluster = useCluster(test);
const crate = crd({ fields: { login: object({ name: string, key: string }) } });
const aboutSecrets = ({ findings }) => findings.filter(({ code }) => code.startsWith('secret-'));

const createLogin = () => cluster.kubectl(['create', 'secret', 'generic', 'login', '--from-literal=word=first-canary']);

async function deploy(key, condition, makeSecret = createLogin) {
  await cluster.apply(crate);
  await cluster.crdChangesServed();
  await makeSecret();
  const lastTransitionTime = new Date().toISOString();
  await applyWithStatus(cluster, managed('a', { login: { name: 'login', key } }, { ...condition, lastTransitionTime }));
}

test.serial('a new value is a rotation and a new label is not, with either right on Secrets', async (t) => {
  await deploy('word', synced);
  // managedFields has only whole seconds.
  await sleep(1100);
  await cluster.kubectl(['label', 'secret', 'login', 'team=shop']);
  matches(t, aboutSecrets(await report(cluster, 'why crate/a')), []);

  await cluster.kubectl(['patch', 'secret', 'login', '-p', '{"stringData":{"word":"second-canary"}}']);
  const rotated = [{ code: 'secret-not-sent', severity: 'warning', details: { manager: 'kubectl-patch' } }];
  const crates = mayRead('depot.services.k8s.aws', 'crates');
  for (const verb of ['get', 'list']) {
    const account = await asAccountWith(cluster, [crates, { ...mayRead('', 'secrets'), verbs: [verb] }], verb);
    matches(t, aboutSecrets(await report(cluster, 'why crate/a -n default', account)), rotated, verb);
  }
  const refused = await report(cluster, 'why crate/a -n default', await asAccountWith(cluster, [crates]));
  t.is(refused.code, 0);
  t.true(refused.notChecked.some(({ code }) => code === 'related-unread'));

  const { path, text } = await runSnapshot(cluster);
  t.notRegex(text, new RegExp(`canary|${btoa('second-canary').slice(0, 12)}`));
  matches(t, aboutSecrets(await report(cluster, ['why', '-A', '--from', path])), [{ code: 'secret-not-sent' }]);
});

test.serial('a missing key is told from a missing Secret', async (t) => {
  await deploy('ward', recoverable('kubernetes secret not found'));
  const references = async () => aboutSecrets(await report(cluster, 'why crate/a'))[0].details.references;
  matches(t, await references(), [{ state: 'no-key', keys: ['word'] }]);
  await cluster.kubectl(['delete', 'secret', 'login']);
  matches(t, await references(), [{ state: 'no-secret' }]);
});

test.serial('a Secret that is written again with the same value is no rotation', async (t) => {
  const login = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { word: 'same' } };
  const apply = () => cluster.kubectl(['apply', '--server-side', '-f', manifestFile(login)]);
  await deploy('word', synced, apply);
  await sleep(1100);
  await apply();
  await cluster.kubectl(['patch', 'secret', 'login', '-p', '{"stringData":{"word":"same"}}']);
  matches(t, aboutSecrets(await report(cluster, 'why crate/a')), []);
});
