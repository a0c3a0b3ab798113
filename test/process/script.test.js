// -o script, run against stand-ins for kubectl and helm. test/cluster/script.test.js runs it on an API server.
import test from 'ava';
import { join } from 'node:path';
import { renderScript } from '../../src/output/script.ts';
import { managed, recoverable, synced } from '../support/ack-objects.js';
import { ackChart, crd, depot, file, manifestFile } from '../support/builders.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { run, scratchFolder } from '../support/run.js';
import { runCase, sharedCases } from '../support/shared-cases.js';
import { shellcheck } from '../support/shells.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { parseRuns, runScenario } from '../transcripts/transcript.js';

const scriptOf = async (...args) => (await doctor(undefined, [...args, '-o', 'script'])).stdout;
const runScript = (script, ...args) => run('bash', [file(script), ...args], { cwd: scratchFolder() });

test('shellcheck passes on the script of every scenario and shared case', async (t) => {
  const scripts = {};
  for (const [name, scenario] of Object.entries(SCENARIOS))
    if (
      !scenario.args.some((arg) => ['check', 'policy', '--allow-unsafe'].includes(arg)) &&
      !name.startsWith('usage-error')
    )
      scripts[name] = parseRuns(await runScenario({ ...scenario, formats: ['script'] }))[0].stdout;
  for (const each of sharedCases()) scripts[`case-${each.name}`] = (await runCase(each, '-o', 'script')).stdout;
  t.deepEqual(
    Object.keys(scripts).filter((name) => !scripts[name].startsWith('#!/usr/bin/env bash\n')),
    [],
  );
  t.true(Object.values(scripts).filter((script) => script.includes('if starts 1; then')).length > 100);
  t.deepEqual(await shellcheck(scripts), { code: 0, output: '' });
});

test('a script with no steps succeeds only if nothing was found and nothing went unchecked', async (t) => {
  const healthy = await runScript(await scriptOf('why', '--from', manifestFile(crd(), managed('a', {}, synced))));
  t.is(healthy.code, 0);
  t.regex(unwrapped(healthy.stderr), /no steps\. .*No problems found/);

  const unchecked = await runScript(await scriptOf('why', '--logs', file('')));
  t.is(unchecked.code, 3);
  t.regex(unwrapped(unchecked.stderr), /incomplete\. Not checked: the log/);
});

test('a script does not succeed while a fault has no step', async (t) => {
  const subject = { kind: 'Crate', name: 'a' };
  const entry = {
    id: 'a',
    code: 'resource-error',
    severity: 'error',
    subject,
    summary: 'It fails.',
    causedBy: [],
    affects: [],
    fix: [],
  };
  const script = renderScript({ entries: [entry], notChecked: [], plan: [], checked: {}, ignored: 0 }, {});
  const { code, stderr } = await runScript(script);
  t.is(code, 3);
  t.regex(unwrapped(stderr), /No step fixes this error: Crate a/);
});

const entryOf = (id, severity) => ({
  id,
  code: id,
  severity,
  subject: { kind: 'Controller', name: 'depot' },
  summary: 'It fails.',
  causedBy: [],
  affects: [],
  fix: [],
});

/** Runs the script of a plan with one step, for the finding `fixed`, whose command prints "ran". */
function runOneStep(action, entries, notChecked = []) {
  const step = { stage: 'upgrade', text: 'Go:', findings: ['fixed'], subjects: [], scriptable: true };
  const plan = [{ ...step, tasks: [{ action, after: [] }] }];
  const commands = { forTask: () => [[{ args: ['echo', 'ran'] }]] };
  const report = { entries: [entryOf('fixed', 'warning'), ...entries], notChecked, plan, checked: {}, ignored: 0 };
  return runScript(renderScript(report, {}, commands));
}

test('a step for one fault of an object does not stand for its other faults', async (t) => {
  t.like(await runOneStep({ type: 'restart' }, []), { code: 0, stdout: 'ran\n' });
  t.like(await runOneStep({ type: 'restart' }, [entryOf('other', 'error')]), { code: 3, stdout: 'ran\n' });
  const symptom = { ...entryOf('other', 'error'), causedBy: ['fixed'] };
  t.like(await runOneStep({ type: 'restart' }, [symptom]), { code: 0 });
});

test('a script leaves the Helm upgrade to a person if a warning has no step, or a check is missing', async (t) => {
  const upgrade = { type: 'upgrade-release' };
  t.like(await runOneStep(upgrade, [entryOf('note', 'info')]), { code: 0, stdout: 'ran\n' });
  const warned = await runOneStep(upgrade, [entryOf('other', 'warning')]);
  t.like(warned, { code: 3, stdout: '' });
  t.regex(unwrapped(warned.stderr), /No step fixes this warning: Controller depot \(other\)/);
  const gap = { what: 'the log', reason: 'forbidden', affectsResult: true };
  t.like(await runOneStep(upgrade, [], [gap]), { code: 3, stdout: '' });
});

test('a script refuses an argument that is not one of its steps', async (t) => {
  const [from, to] = [ackChart('1.0.0', [depot.oldCrd]), ackChart('1.1.0', [depot.newCrd])];
  const script = await scriptOf('crds', '--from', from, '--chart', to);
  for (const argument of ['0', '9', 'x', '-1', '1'.repeat(30)])
    t.like(await runScript(script, argument), { code: 2, stderr: 'The argument must be the number of a step.\n' });
});

test('a hostile name or message stays text', async (t) => {
  const marker = join(scratchFolder(), 'ran');
  const hostile = `a\nTEXT\nEOF\necho > ${marker}\n$(echo > ${marker}) \`echo > ${marker}\` ‘it's’ \\`;
  const objects = manifestFile(crd(), managed(hostile, {}, recoverable(hostile)));
  const script = await scriptOf('why', '--from', objects);
  const { code, stderr } = await runScript(script);
  t.is(code, 3);
  t.true(unwrapped(stderr).includes(`$(echo > ${marker})`), stderr);
  t.is((await run('ls', [marker])).stdout, '');
  t.deepEqual(await shellcheck({ script }), { code: 0, output: '' });
});
