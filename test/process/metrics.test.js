// -o prometheus on files, and the alert rules. test/cluster/monitoring.test.js has the CronJob.
import test from 'ava';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, read } from '../../scripts/docs/pages.js';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { crd, deployment, jsonFile } from '../support/builders.js';
import { report } from '../support/doctor.js';
import { metrics } from '../support/metrics.js';
import { run } from '../support/run.js';
import { tools } from '../support/tools.js';

const failing = (name) => managed(name, { name: 'from-the-spec' }, [terminal('InvalidState: prose of AWS')]);
const from = (...objects) => ['--from', jsonFile(crd(), deployment(), ...objects)];

test('promtool accepts the alert rules, and their tests pass', async (t) => {
  for (const args of [
    ['check', 'rules', join(ROOT, 'docs', 'alerts.yaml')],
    ['test', 'rules', join(import.meta.dirname, 'alerts.test.yaml')],
  ]) {
    const { code, stdout, stderr } = await run(tools.promtool, args);
    t.is(code, 0, stdout + stderr);
  }
});

test('the metrics have the findings and the exit code of the JSON, and none of its prose', async (t) => {
  const files = from(failing('a'), managed('b', {}, synced));
  for (const command of [[], ['status'], ['status', '-A'], ['--fail-on=never'], ['--ignore=resource-terminal']]) {
    const args = [...command, ...files];
    const [json, { code, series, named, stdout }] = [await report(undefined, args), await metrics(undefined, args)];
    t.is(code, json.code);
    t.deepEqual(
      named('code_findings'),
      json.findings.map((finding) => `code_findings{code="${finding.code}",severity="${finding.severity}"}`),
    );
    t.like(series, {
      check_complete: Number(!json.notChecked.some(({ affectsResult }) => affectsResult)),
      'objects{state="failing"}': 1,
      'objects{state="ready"}': 1,
      'objects{state="waiting"}': 0,
    });
    t.notRegex(stdout, /from-the-spec|prose of AWS/);
  }
});

test('the rules and the guide name only metrics that are printed, and the guide names all', async (t) => {
  const names = (text) => new Set(text.match(/ack_doctor_\w+/g));
  const printed = names((await metrics(undefined, from(failing('a')))).stdout);
  t.deepEqual(
    [...names(read('docs/alerts.yaml') + read('docs/cronjob.yaml'))].filter((name) => !printed.has(name)),
    [],
  );
  const rows = read('docs/monitoring.md').match(/^\| `ack_doctor_\w+/gm);
  t.deepEqual([...names(rows.join())].sort(), [...printed].sort());
});

test('hostile names stay text, and those that print alike are one series', async (t) => {
  const long = 'x'.repeat(252);
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const names = ['a"} 1\nack_doctor_check_complete 1\n#\\', 'b\x1b[2J', 'b\u202e[2J', `${long}😀`, `${long}🀄`, token];
  const args = ['--redact', '--show-secrets', ...from([...names, 'logs-111122223333'].map(failing))];
  const { stdout, series, named } = await metrics(undefined, args);
  t.deepEqual(Object.fromEntries(named('object_findings').map((key) => [/name="(.*)"}$/.exec(key)[1], series[key]])), {
    'a\\"} 1 ack_doctor_check_complete 1 #\\\\': 1,
    'b\uFFFD[2J': 2,
    [`${long}\uFFFD`]: 2,
    '<masked>': 1,
    'logs-999900000001': 1,
  });
  t.notRegex(stdout.replaceAll('\n', ''), /\p{Cc}/u);
});

test('past the bound the totals stay true, and what was dropped is counted', async (t) => {
  const objects = Array.from({ length: 1200 }, (_, index) =>
    managed(`a${index}`, {}, [terminal(`InvalidState: ${index}`)]),
  );
  const { series, named } = await metrics(undefined, ['status', '-A', ...from(objects)]);
  t.is(named('object_findings').length, 1000);
  t.like(series, {
    'dropped_series{metric="ack_doctor_object_findings"}': 200,
    'findings{severity="error"}': 1200,
    'code_findings{code="resource-terminal",severity="error"}': 1200,
    'objects{state="failing"}': 1200,
  });
});

test('the metrics of an old dump are as old as the dump', async (t) => {
  const [flag, path] = from({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } });
  const lastWeek = Math.floor(Date.now() / 1000) - 7 * 86_400;
  utimesSync(path, lastWeek, lastWeek);
  t.like((await metrics(undefined, [flag, path])).series, { check_timestamp_seconds: lastWeek });
});

test('a run that fails says so, and claims no zero', async (t) => {
  for (const command of [[], ['status']]) {
    const { code, stderr, series } = await metrics(undefined, command);
    const { check_timestamp_seconds: time, ...others } = series;
    t.is(code, 2);
    t.regex(stderr, /^error: /);
    t.true(Math.abs(time - Date.now() / 1000) < 600);
    t.deepEqual(others, {
      check_complete: 0,
      'not_checked{code="context-unchecked",cause="failed",affects_result="true"}': 1,
    });
  }
});
