import test from 'ava';
import { ackChart, crd, manifestFile, resource, string } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { commandLine, examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const chartOf = (service, version, fields) => ackChart(version, [crd({ service, fields })], { service });
const [oldDepot, oldDock] = ['depot', 'dock'].map((service) => chartOf(service, '1.0.0', { a: string }));
const [depot, dock] = ['depot', 'dock'].map((service) => chartOf(service, '1.1.0', { a: string, b: string }));
const installed = ['--from', oldDepot, '--from', oldDock];

test('crds compares with every --chart, and its command carries them all', async (t) => {
  const { findings, plan } = await examine(['crds', ...installed, '--chart', depot, '--chart', dock]);
  matches(t, findings, [
    { code: 'crd-stale', subject: { name: 'crates.depot.services.k8s.aws' } },
    { code: 'crd-stale', subject: { name: 'crates.dock.services.k8s.aws' } },
  ]);
  t.true(plan[0].commands[0].includes(`--chart ${depot} --chart ${dock}`));
});

test('files are judged by every --chart', async (t) => {
  const files = manifestFile(resource('one', { c: 'x' }), resource('two', { c: 'x' }, { service: 'dock' }));
  const { findings } = await examine(['diff', 'resource', '-f', files, '--chart', depot, '--chart', dock]);
  matches(t, findings, [
    { code: 'field-dropped', subject: { name: 'one' } },
    { code: 'field-dropped', subject: { name: 'two' } },
  ]);
});

test('charts that cannot be told apart are refused', async (t) => {
  const refused = (args, message) => t.throwsAsync(examine(args), { message });
  await refused(['crds', ...installed, '--chart', depot, '--chart', oldDepot], /both for depot/);
  await refused(['crds', ...installed, '--chart', 'oci://a/b', '--chart', 'oci://a/c', '--to', '1.0.0'], /one chart/);
  await refused(['rbac', '--service-account', 'a/b', '--chart', depot, '--chart', dock], /rbac takes one --chart/);
});

test('two values for a flag that takes one are a usage error, and the same value twice is not', (t) => {
  for (const [flag, ...args] of [
    ['--to', 'crds', '--to', '1.0.0', '--to=2.0.0'],
    ['--fail-on', '--fail-on', 'never', '--fail-on', 'error'],
    ['--policy', 'why', '--policy', 'a.json', '--policy', 'b.json'],
    ['--allow-unsafe', 'crds', '--allow-unsafe=false', '--allow-unsafe'],
  ]) {
    t.throws(() => commandLine(args), { message: new RegExp(`^${flag} takes one value`) });
  }
  t.like(commandLine(['crds', '--to', '1.0.0', '--to', '1.0.0']).flags, { to: '1.0.0' });
});

test("the last of kubectl's own flags wins, with a note that shows no secret", async (t) => {
  const repeats = ['-n', 'a', '--namespace', 'b', '-oyaml', '-o', 'json', '--token', 'first', '--token', 'second'];
  const { code, stdout, stderr } = await doctor(undefined, ['why', '--message', 'boom', '--fail-on=never', ...repeats]);
  t.is(code, 0);
  t.notThrows(() => JSON.parse(stdout));
  t.deepEqual(stderr.trim().split('\n').sort(), [
    'note: --namespace was given more than once; "b" was used, and not "a"',
    'note: --output was given more than once; "json" was used, and not "yaml"',
    'note: --token was given more than once; only the last was used',
    'note: -n and -l select nothing here, as no cluster is read; add a TYPE to read it',
  ]);
});

test("an empty value of kubectl's flags counts as not given, and any other is a usage error", (t) => {
  const { flags } = commandLine(['why', '-n', '', '--selector=', '--kubeconfig', '']);
  for (const name of ['namespace', 'selector', 'kubeconfig']) t.is(flags[name], undefined);
  const scopes = ['tree', 'export', 'snapshot'].flatMap((name) =>
    ['-n', '-l', '--context'].map((flag) => [name, flag]),
  );
  const others = ['tree --release', 'check --base', 'export --to-context', 'why --aws-profile', 'why --from', 'check'];
  for (const args of [...scopes, ['wait', '--context'], ['why', '--context'], ...others.map((line) => line.split(' '))])
    t.throws(() => commandLine([...args, '']), { message: /empty/ }, args.join(' '));
});
