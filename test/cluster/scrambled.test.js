// No verdict may depend on how the plugin words a thing, so a build with scrambled sentences must reach the same ones.
import test from 'ava';
import { denial, managed, podOf, recoverable, synced } from '../support/ack-objects.js';
import { depot, deployment, roleWithBinding } from '../support/builders.js';
import { runInProcess } from '../support/in-process.js';
import { applyWithStatus } from '../support/kubelet.js';
import { pin, queue, createRepository } from '../support/repositories.js';
import { install, mayRead, useCluster } from '../support/scenario.js';
import { buildScrambled } from '../support/scrambled-build.js';
import { CLUSTER_SCENARIOS, SCENARIOS } from '../transcripts/scenarios/index.js';
import { folderFor } from '../transcripts/transcript.js';

const cluster = useCluster(test);
const scrambled = buildScrambled();

/** A review of an upgrade is identified by a digest, and a failed guard prints a sentence. */
const actionsOf = ({ command, commands = [command] }) => commands.map((line) => line?.replace(/--line-id \w+/, ''));

async function verdictOf(args, options) {
  const { code, stdout } = await runInProcess([...args, '--offline', '-o', 'json'], options);
  const {
    findings = [],
    notChecked = [],
    plan = [],
    outcome,
    objects = [],
    upgrades = [],
  } = JSON.parse(stdout || '{}');
  const verdict = {
    code,
    outcome,
    findings: findings.map((each) => [each.code, each.severity, each.subject, each.fix.map(actionsOf)]),
    gaps: notChecked.map((gap) => JSON.stringify([gap.code, gap.cause, gap.affectsResult, gap.command])).sort(),
    plan: plan.map((step) => [step.subjects, actionsOf(step)]),
    states: [...objects, ...upgrades].map(({ state }) => state),
  };
  return { verdict, sentences: [...findings.map(({ summary }) => summary), ...notChecked.map(({ reason }) => reason)] };
}

async function compare(t, args, options) {
  const plain = await verdictOf(args, options);
  const other = await verdictOf(args, { ...options, cli: await scrambled });
  t.deepEqual(other.verdict, plain.verdict, args.join(' '));
  if (plain.sentences.length > 0) t.notDeepEqual(other.sentences, plain.sentences, 'nothing was scrambled');
  return plain.verdict;
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  test(name, (t) => compare(t, scenario.args, { cwd: folderFor(scenario).cwd }));
}

test('a known fault that compares JSON as text', async (t) => {
  const cwd = createRepository({
    'app.yaml': pin('sqs', '1.0.8'),
    'queue.yaml': queue('jobs', { policy: JSON.stringify({ Version: '2012-10-17', Statement: [] }, null, 2) }),
  });
  t.is((await compare(t, ['check'], { cwd })).code, 1);
});

for (const [name, scenario] of Object.entries(CLUSTER_SCENARIOS)) {
  test.serial(name, async (t) => {
    await scenario.prepare?.(cluster);
    await compare(t, scenario.args, { cwd: folderFor(scenario).cwd, env: cluster.env });
  });
}

test.serial('reads that are refused', async (t) => {
  await install(cluster, 'ack-depot', depot.oldChart());
  await cluster.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } });
  await applyWithStatus(
    cluster,
    podOf(deployment()),
    managed('well', { name: 'a' }, synced, { namespace: 'shop' }),
    managed('denied', { name: 'b' }, [recoverable(denial('depot:CreateCrate', '*'))], { namespace: 'shop' }),
  );
  const rules = [mayRead('depot.services.k8s.aws', 'crates')];
  await cluster.apply(roleWithBinding('team', rules, { name: 'team', namespace: 'shop' }, 'shop'));
  const commands = ['why -n shop', 'why crate/well -n shop', 'why -A', 'crds', 'status -n shop', 'upgrade'];
  const waits = ['well', 'absent'].map((name) => `wait crate/${name} -n shop --timeout 0`);
  for (const account of ['team', 'nobody']) {
    const env = { ...cluster.env, KUBECONFIG: await cluster.kubeconfigFor('shop', account) };
    for (const command of [...commands, ...waits]) await compare(t, command.split(' '), { env });
  }
});
