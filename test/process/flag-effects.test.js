// A flag that a command's mode has no use for is never dropped in silence.
import test from 'ava';
import { denial } from '../support/ack-objects.js';
import { ackChart, crd, file, manifestFile, resource, yamlOf } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';

const chart = ackChart('1.0.0', [crd()]);
const dump = manifestFile(crd());
const files = manifestFile(
  resource('ours', { nme: 'a' }, { labels: { team: 'pay' } }),
  resource('theirs', { nme: 'b' }),
);
const diff = ['diff', 'resource', '-f', files];

test('diff resource -f checks only the objects that -l selects, and fails if there is none', async (t) => {
  const faulty = async (...args) =>
    (await report(undefined, [...diff, ...args])).withCode('field-dropped').map(({ subject }) => subject.name);
  for (const source of [
    ['--chart', chart],
    ['--from', dump],
  ]) {
    t.deepEqual(await faulty(...source), ['ours', 'theirs']);
    t.deepEqual(await faulty(...source, '-l', 'team=pay'), ['ours']);
  }
  const { code, stderr } = await doctor(undefined, [...diff, '--chart', chart, '-l', 'team=ops']);
  t.deepEqual([code, stderr], [2, 'error: no object in the files matches -l team=ops\n']);
});

test('diff resource -f --chart gives no verdict on clusters that it does not read', async (t) => {
  const kubeconfig = file(
    yamlOf({
      contexts: [{ name: 'prod', context: { cluster: 'prod', user: 'prod' } }],
      clusters: [{ name: 'prod', cluster: { server: 'https://127.0.0.1:1' } }],
      users: [{ name: 'prod', user: {} }],
    }),
  );
  const intact = ['diff', 'resource', '-f', manifestFile(resource('a', {})), '--chart', chart];
  const { code, stdout, stderr } = await doctor(undefined, [...intact, '--kubeconfig', kubeconfig, '--all-contexts']);
  t.is(code, 2);
  t.regex(stdout + stderr, /-f with --chart reads no cluster/);
  t.regex((await doctor(undefined, [...intact, '--from', dump])).stderr, /^note: --from was not used/);
  t.is((await doctor(undefined, intact)).stderr, '');
});

test('why --message says that -n and -l select nothing without a cluster', async (t) => {
  const why = (...args) => doctor(undefined, ['why', '--message', denial('s3:CreateBucket', '*'), ...args]);
  t.regex((await why('-n', 'shop')).stderr, /^note: -n and -l select nothing/);
  t.regex((await why('-l', 'team=pay')).stderr, /^note: -n and -l select nothing/);
  t.notRegex((await why()).stderr + (await why('-l', 'team=pay', '--from', dump)).stderr, /select nothing/);
});

test('export --step refuses flags that would seem to narrow or redirect it', async (t) => {
  for (const flag of ['--namespace=shop', '--selector=team=pay', '--to-namespace=store']) {
    const { code, stdout, stderr } = await doctor(undefined, ['export', '--step', 'delete', '-f', files, flag]);
    t.is(code, 2);
    t.regex(stderr, /--step acts on the whole file/);
    t.regex(stdout, /^step: refused/);
  }
});

test('rbac --to asks for the chart, and not for a registry that was given', async (t) => {
  const args = ['rbac', '--service-account', 'ops/manager', '--from', dump, '--to', '1.0.0'];
  const { code, stderr } = await doctor(undefined, [...args, '--registry', 'oci://127.0.0.1:1/charts', '--offline']);
  t.deepEqual([code, stderr], [2, 'error: --to needs to know which chart to pull: give --chart\n']);
});
