// A step that starts a controller also lets deletions go ahead that the run was not asked about.
import test from 'ava';
import { managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { accountOf, ackChart, crd, deployment, depot } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { kubectlVerbs, objectPath, pasteAll, printedPlan } from '../support/plans.js';
import { fetchObject, install, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const POLICY = 'services.k8s.aws/deletion-policy';
const WHY = 'why crate/quiet';
const replicas = async () => (await fetchObject(cluster, 'deployment/ack-depot', 'ack-system')).spec.replicas;
const inShop = (name, options) => managed(name, {}, synced, { namespace: 'shop', ...options });
const misplacedRetain = (service) => ({ [`${service}.services.k8s.aws/deletion-policy`]: 'retain' });

/** Two stopped controllers, one healthy object to ask about, and `deleted` waiting for their finalizers. */
async function stoppedWith(deleted, ...others) {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()], { replicas: 0 }));
  const yard = { service: 'yard', replicas: 0 };
  await cluster.apply(crd({ service: 'yard', kind: 'Pallet' }), deployment(yard), accountOf('yard'));
  await applyWithStatus(cluster, managed('quiet', {}, synced), deleted, others);
  for (const object of deleted) await cluster.api('DELETE', objectPath(object));
}

test.serial('deletions elsewhere are protected and named, but are no findings', async (t) => {
  await stoppedWith([
    inShop('kept', { annotations: misplacedRetain('depot') }),
    inShop('doomed'),
    inShop('unrelated', { service: 'yard', kind: 'Pallet', annotations: misplacedRetain('yard') }),
  ]);
  const { findings, plan } = await report(cluster, WHY);
  matches(t, findings, [{ code: 'controller-down' }]);
  matches(t, plan, [{ subjects: [{ name: 'kept' }] }, { subjects: [{ name: 'ack-depot' }] }]);
  t.regex(
    plan[1].text,
    /let 2 pending deletions elsewhere go ahead \(Crate shop\/doomed and Crate shop\/kept\), which may delete 2 AWS resources: first see `kubectl ack-doctor`/,
  );
  t.notRegex(JSON.stringify(plan), /unrelated/);

  const commands = await printedPlan(cluster, WHY);
  t.deepEqual(kubectlVerbs(commands), ['annotate', 'scale']);
  await pasteAll(cluster, [commands[1].replaceAll('--timeout=5s', '--timeout=0')]);
  t.is(await replicas(), 0);
  await pasteAll(cluster, commands);
  t.is((await fetchObject(cluster, 'crate/kept', 'shop')).metadata.annotations[POLICY], 'retain');
  t.is(await replicas(), 1);
});

test.serial('a deletion elsewhere that no command can protect withholds the start, and says why', async (t) => {
  const aws = { arn: 'arn:aws:depot:eu-west-1:111122223333:crate/shared' };
  await stoppedWith([inShop('leaving', { aws, annotations: { [POLICY]: 'delete' } })], inShop('staying', { aws }));
  const { codes, plan } = await report(cluster, WHY);
  t.deepEqual(codes, ['controller-down']);
  matches(t, plan, [{ commands: [] }, { commands: [] }]);
  t.regex(plan[0].text, /^shop\/leaving is being deleted, but another object still manages/);
  t.regex(plan[1].text, /no command until the pending deletions are protected/);
});

test.serial('deletions elsewhere do not set the exit code', async (t) => {
  await cluster.apply(crd(), deployment(), accountOf());
  const doomed = managed('doomed', {}, terminal('Frobbed: no'), {
    namespace: 'shop',
    annotations: misplacedRetain('depot'),
  });
  const moved = managed('quiet', {}, [synced], {
    annotations: { 'services.k8s.aws/region': 'us-east-2' },
    aws: { region: 'eu-west-1' },
  });
  await applyWithStatus(cluster, moved, doomed);
  await cluster.api('DELETE', objectPath(doomed));
  const { code, stdout } = await doctor(cluster, `${WHY} --fail-on error`);
  t.regex(stdout, /region-drift/);
  t.notRegex(stdout, /doomed/);
  t.is(code, 0);
});

test.serial('an object that is given retain is not also told how to keep its resource', async (t) => {
  await stoppedWith([inShop('kept', { annotations: misplacedRetain('depot') })]);
  const advice = async () => JSON.stringify((await report(cluster, 'why crates -n shop')).plan);
  t.notRegex(await advice(), /To keep the AWS resource/);
  await applyWithStatus(cluster, inShop('doomed'));
  await cluster.api('DELETE', objectPath(inShop('doomed')));
  t.regex(await advice(), /To keep the AWS resource/);
});

/** The step that applies the CRD which a stopped controller lacks, and whether the script runs it. */
async function applyStep(args) {
  const { plan } = await report(cluster, args);
  const index = plan.findIndex(({ text }) => text.startsWith('Apply the CRDs'));
  const { stdout } = await doctor(cluster, `${args} -o script`);
  return { text: plan[index].text, isManual: stdout.includes(`# ${index + 1}. A manual step.`) };
}

test.serial('ignoring a deletion does not let a script resume its controller', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [depot.oldCrd], { replicas: 0 }));
  await install(cluster, 'ack-depot', ackChart('1.1.0', [depot.newCrd], { replicas: 0 }));
  const args = '--ignore deletion-stuck --ignore controller-down';
  t.like(await applyStep(args), { isManual: false });
  await applyWithStatus(cluster, inShop('doomed'));
  await cluster.api('DELETE', objectPath(inShop('doomed')));
  const { text, isManual } = await applyStep(args);
  t.regex(text, /1 pending deletion elsewhere go ahead \(Crate shop\/doomed\)/);
  t.true(isManual);
});

test.serial('a step names the pending deletion of another answer', async (t) => {
  await cluster.apply(crd(), deployment(), accountOf());
  const doomed = managed('doomed', {}, recoverable('Frobbed: no'));
  await applyWithStatus(cluster, managed('other', {}, terminal('Wedged: no')), doomed);
  await cluster.api('DELETE', objectPath(doomed));
  const restart = (await report(cluster, 'why crates')).plan.find(({ text }) => text.includes('restart'));
  t.regex(restart.text, /\(Crate default\/doomed\), which deletes 1 AWS resource/);
});

test.serial('a step does not name the pending deletion of its own answer', async (t) => {
  await stoppedWith([inShop('doomed')]);
  const { plan } = await report(cluster, 'why crate/doomed -n shop');
  const start = plan.find(({ commands }) => /scale/.test(commands[0]));
  t.notRegex(start.text, /elsewhere/);
});
