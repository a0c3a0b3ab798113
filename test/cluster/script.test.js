// What the output turns into shell text, run by the real kubectl.
import test from 'ava';
import fc from 'fast-check';
import { parseOwnJson } from '../../src/lib/json.ts';
import { toLines } from '../../src/output/command-layout.ts';
import { managed } from '../support/ack-objects.js';
import { ackChart, chart, crd, depot, file, resource, string } from '../support/builders.js';
import { doctor, paste, printedCommands } from '../support/doctor.js';
import { hostileObject, terminalWidth } from '../support/generated/commands.js';
import { sample, trialKind } from '../support/generated/trials.js';
import { applyWithStatus } from '../support/kubelet.js';
import { listSpecs } from '../support/plans.js';
import { run, scratchFolder } from '../support/run.js';
import { fetchObject, install, useCluster } from '../support/scenario.js';
import { shellcheck } from '../support/shells.js';
import { CLUSTER_SCENARIOS } from '../transcripts/scenarios/index.js';
import { parseRuns, runScenario } from '../transcripts/transcript.js';

const cluster = useCluster(test);

const scriptOf = async (...args) => (await doctor(cluster, [...args, '-o', 'script'])).stdout;
const runScript = (script, ...args) => run('bash', [file(script), ...args], { env: cluster.env, cwd: scratchFolder() });
const replicas = async () => (await fetchObject(cluster, 'deployment/ack-depot', 'ack-system')).spec.replicas;

test.serial('kubectl reads a here-document as the values that were written', async (t) => {
  const { crd: definition, objectOf } = trialKind('bodies.example.com', {
    type: 'object',
    'x-kubernetes-preserve-unknown-fields': true,
  });
  await cluster.apply(definition);
  // The API server's own text, since JSON.parse would round the large integers.
  const stored = async (name) =>
    parseOwnJson((await cluster.kubectl(['get', '--raw', `/apis/bodies.example.com/v1/trials/${name}`])).stdout);

  for (const [index, width] of [40, ...sample(terminalWidth, 2)].entries()) {
    const value = sample(fc.array(hostileObject, { minLength: 60, maxLength: 60 }), 1, index)[0];
    const name = `width-${index}`;
    // `apply` and a merge patch are read in the same two ways, but then drop each null.
    const calls = [
      { args: ['kubectl', 'create', '-f', '-'], stdin: objectOf(name, { created: value }) },
      { args: ['kubectl', 'patch', `trial/${name}`, '--type', 'json'], patch: [{ op: 'add', path: '/added', value }] },
    ];
    await paste(
      cluster,
      calls.map((call) => toLines([[call]], '    ', width).join('\n')),
    );
    const { created, added } = await stored(name);
    t.deepEqual(created, value);
    t.deepEqual(added, value);
  }
});

async function dropField(crate = depot.crate) {
  for (const [version, definition] of [
    ['1.0.0', depot.oldCrd],
    ['1.1.0', depot.newCrd],
  ])
    await install(cluster, 'ack-depot', ackChart(version, [definition]));
  await install(cluster, 'app', chart({ name: 'app', templates: [crate] }), { namespace: 'default' });
}

test.serial('the script repairs a stale CRD and the values that it dropped', async (t) => {
  const name = `it's "$(echo x)" \`echo x\` !! \\\nEOF\nTEXT\n${'long '.repeat(30)}end`;
  const crate = structuredClone(depot.crate);
  crate.spec.lock.keyRef.from.name = name;
  await dropField(crate);
  const script = await scriptOf('diff', 'resource', '--show-secrets');
  const { code, stderr } = await runScript(script);
  t.is(code, 0, stderr);
  t.deepEqual(await listSpecs(cluster), { tools: crate.spec });
  t.is((await doctor(cluster, 'crds')).code, 0);
  t.deepEqual(await shellcheck({ script }), { code: 0, output: '' });
});

test.serial('the script stops at a guard that fails', async (t) => {
  await dropField();
  const before = await fetchObject(cluster, 'crate/tools');
  const script = (await scriptOf('diff', 'resource')).replace('--timeout=5s', '--timeout=0');
  const { code, stderr } = await runScript(script, '2');
  t.is(code, 1);
  t.regex(stderr, /Step 2 failed, so no later step was run/);
  t.deepEqual(await fetchObject(cluster, 'crate/tools'), before);
});

test.serial('the script stops at a manual step, and goes on from the step that is given', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { type_: string } })]));
  await cluster.apply(resource('a', { type_: 'a' }));
  const script = file(await scriptOf('crds', '--chart', ackChart('2.0.0', [crd({ fields: { type: string } })])));
  const cwd = scratchFolder();
  const runFrom = (...step) => run('bash', [script, ...step], { env: cluster.env, cwd });

  let result = await runFrom();
  t.is(result.code, 3, result.stderr);
  t.deepEqual(await listSpecs(cluster), { a: { type_: 'a' } });
  for (;;) {
    await paste(cluster, printedCommands(`error: ${result.stderr}`), { cwd });
    const next = /with the argument (\d+)\./.exec(result.stderr)?.[1];
    if (next === undefined) break;
    result = await runFrom(next);
    t.true([0, 3].includes(result.code), result.stderr);
  }
  t.deepEqual([await listSpecs(cluster), await replicas()], [{ a: { type: 'a' } }, 0]);
});

test.serial('the script does not apply a CRD that must wait for the old controller to go', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd({ fields: { size: string, old: string } })]));
  const script = await scriptOf('crds', '--chart', ackChart('2.0.0', [crd({ fields: { size: string } })]));
  const { code, stderr } = await runScript(script, '2');
  t.is(code, 3, stderr);
  t.regex(stderr, /after you upgrade the chart/);
});

test.serial('the script of a wait that timed out does not succeed', async (t) => {
  await install(cluster, 'ack-depot', ackChart('1.0.0', [crd()]));
  await applyWithStatus(cluster, managed('a', {}, []));
  const { code, stderr } = await runScript(await scriptOf('wait', '--timeout', '0'));
  t.is(code, 3, stderr);
});

test.serial('shellcheck passes on the script of every scenario', async (t) => {
  const scripts = {};
  for (const [name, scenario] of Object.entries(CLUSTER_SCENARIOS)) {
    // These commands have no -o script.
    if (['guide.tree', 'guide.export'].includes(name)) continue;
    await cluster.reset();
    scripts[name] = parseRuns(await runScenario({ ...scenario, formats: ['script'] }, cluster))[0].stdout;
  }
  t.deepEqual(await shellcheck(scripts), { code: 0, output: '' });
});
