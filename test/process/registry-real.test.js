import test from 'ava';
import { ackChart, chart, depot } from '../support/builders.js';
import { openStore, useCleanEnv } from '../support/fake-registry.js';
import { useRegistry } from '../support/registry.js';
import { run } from '../support/run.js';

const registry = useRegistry(test);
useCleanEnv(test);
const at = (name) => ({ repository: registry.address, name });

test.before(() =>
  registry.push(
    ackChart('v0.9.0', [depot.oldCrd]),
    ackChart('1.1.0', [depot.newCrd]),
    ackChart('1.2.0-rc.1', [depot.newCrd]),
    chart({ name: 'built', version: '1.0.0+build.7' }),
  ),
);

test.beforeEach(() => {
  registry.requests.length = 0;
});

test.serial('pulls what helm pushed, and a second run asks for nothing', async (t) => {
  const messages = [];
  const pulled = await openStore({ progress: (message) => messages.push(message) }).pull(at('depot-chart'), '1.1.0');
  t.deepEqual(pulled.crds()[0].spec.versions, depot.newCrd.spec.versions);
  t.deepEqual(messages, ['Pulling depot-chart 1.1.0']);
  t.is(registry.requests[0], 'GET /v2/ack/depot-chart/manifests/1.1.0');
  t.is((await openStore().pull(at('depot-chart'), '1.1.0')).version, '1.1.0');
  t.is(registry.requests.length, 2);
});

test.serial('lists and resolves versions', async (t) => {
  const store = openStore();
  t.deepEqual(await store.versions(at('depot-chart')), ['v0.9.0', '1.1.0', '1.2.0-rc.1']);
  t.is(await store.resolve(at('depot-chart'), 'latest'), '1.1.0');
  t.is(await store.resolve(at('depot-chart'), '<1'), 'v0.9.0');
  t.is(await store.resolve(at('depot-chart'), '0.9.0'), 'v0.9.0');
  t.deepEqual(await store.versions(at('built')), ['1.0.0+build.7']);
  t.is((await store.pull(at('built'), '1.0.0+build.7')).version, '1.0.0+build.7');
});

test.serial('a chart, version or range that the registry lacks is not found', async (t) => {
  const store = openStore();
  t.like(await t.throwsAsync(store.versions(at('absent'))), { cause: 'absent' });
  t.like(await t.throwsAsync(store.pull(at('depot-chart'), '7.0.0')), { cause: 'absent' });
  t.like(await t.throwsAsync(store.resolve(at('depot-chart'), '^7'), { message: /newest is 1.2.0-rc.1/ }), {
    cause: 'absent',
  });
});

test.serial('helm renders the cached archive', async (t) => {
  const { stdout } = await run('helm', ['template', await openStore().archivePath(at('depot-chart'), '1.1.0')]);
  t.regex(stdout, /depot-controller:1\.1\.0/);
});
