import test from 'ava';
import { UserError } from '../../src/lib/errors.ts';
import { manifestFile, yamlOf } from '../support/builders.js';
import { chartArchive, openStore, serve, sha256, useCleanEnv } from '../support/fake-registry.js';

useCleanEnv(test);

const archive = await chartArchive('depot', '1.0.0');
const basic = `Basic ${btoa('jo:hunter2')}`;

async function repository(t, { entry, locked = false, index } = {}) {
  const depot = [
    { version: '1.0.0', urls: ['files/depot.tgz'], digest: sha256(archive), ...entry },
    { version: 'v0.9.0' },
  ];
  const files = { '/charts/index.yaml': index ?? yamlOf({ entries: { depot } }), '/charts/files/depot.tgz': archive };
  const server = await serve(t, ({ path, authorization }) =>
    locked && authorization !== basic ? { status: 401 } : files[path] && { body: files[path] },
  );
  return { ...server, chart: { repository: `${server.url}/charts`, name: 'depot' } };
}

function saveLogin(url) {
  process.env.HELM_REPOSITORY_CONFIG = manifestFile({
    repositories: [{ name: 'mine', url, username: 'jo', password: 'hunter2' }],
  });
}

test.serial('lists and pulls, reading the index once', async (t) => {
  const { chart, requests } = await repository(t);
  const store = openStore({ plainHttp: false });
  t.deepEqual(await store.versions(chart), ['v0.9.0', '1.0.0']);
  t.is((await store.pull(chart, await store.resolve(chart, 'latest'))).name, 'depot');
  t.like(await t.throwsAsync(store.pull(chart, '2.0.0')), { cause: 'absent' });
  t.like(await t.throwsAsync(store.versions({ ...chart, name: 'constructor' })), { cause: 'absent' });
  t.is((await openStore().pull({ ...chart, repository: `${chart.repository}/` }, '1.0.0')).name, 'depot');
  t.is(requests.length, 2);
});

for (const [title, [options, message]] of Object.entries({
  'a digest that does not match': [{ entry: { digest: sha256('other') } }, /sent a corrupt depot 1.0.0/],
  'a missing archive': [{ entry: { urls: ['gone.tgz'] } }, /answered 404/],
  'a file URL': [{ entry: { urls: ['file:///depot.tgz'] } }, /refused/],
  'a web page': [{ index: '<html></html>' }, /not the index of a chart repository/],
  'a broken index': [{ index: 'entries: [' }, /not valid YAML/],
})) {
  test.serial(`${title} is a clear error`, async (t) => {
    const { chart } = await repository(t, options);
    await t.throwsAsync(openStore().pull(chart, '1.0.0'), { instanceOf: UserError, message });
  });
}

test.serial('a saved login goes to its own origin only, and over plain HTTP only when asked', async (t) => {
  const storage = await serve(t, () => ({ body: archive }));
  const { chart, requests } = await repository(t, { locked: true, entry: { urls: [`${storage.url}/depot.tgz`] } });
  saveLogin(`${storage.url}/charts`);
  await t.throwsAsync(openStore().pull(chart, '1.0.0'), { message: /helm repo add/ });
  saveLogin(chart.repository);
  await t.throwsAsync(openStore({ plainHttp: false }).pull(chart, '1.0.0'), { message: /only with --plain-http/ });
  t.is((await openStore().pull(chart, '1.0.0')).name, 'depot');
  t.deepEqual(
    [...requests, ...storage.requests].map(({ authorization }) => authorization),
    [undefined, undefined, basic, undefined],
  );
});

test.serial('a password in the URL is used, and never printed', async (t) => {
  const { host } = await repository(t, { locked: true });
  const chart = { repository: `http://jo:hunter2@${host}/charts`, name: 'depot' };
  t.is((await openStore().pull(chart, '1.0.0')).name, 'depot');
  t.notRegex((await t.throwsAsync(openStore().pull(chart, '2.0.0'))).message, /hunter2/);
});
