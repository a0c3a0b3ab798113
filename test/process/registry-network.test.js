import { createServer } from 'node:net';
import test from 'ava';
import { UserError } from '../../src/lib/errors.ts';
import { file } from '../support/builders.js';
import { createAuthority } from '../support/certificates.js';
import { freePorts } from '../support/daemon.js';
import {
  demandToken,
  fakeRegistry,
  openStore,
  pullInChildProcess,
  serve,
  stall,
  useCleanEnv,
} from '../support/fake-registry.js';
import { listen, tunnellingProxy } from '../support/loopback.js';

useCleanEnv(test);

const pull = async (registry, store = openStore()) => (await store.pull(registry.chart(), '1.0.0')).version;

async function tlsRegistry(t) {
  const authority = await createAuthority();
  const registry = await fakeRegistry(t, await authority.issue('CN=registry'));
  return { registry, env: { NODE_EXTRA_CA_CERTS: file(authority.cert, 'ca.crt') } };
}

test.serial('a redirect carries the token within the origin, and not beyond it', async (t) => {
  const registry = await fakeRegistry(t);
  const storage = await serve(t, ({ query }) => registry.content.get(query.get('blob')));
  demandToken(registry).intercept = ({ path, query }) => {
    if (path.includes('/blobs/')) return { status: 307, headers: { location: `/moved?blob=${path}` } };
    if (path === '/moved') return { status: 307, headers: { location: `${storage.url}/?${query}` } };
  };
  t.is(await pull(registry), '1.0.0');
  t.deepEqual(
    storage.requests.map(({ authorization }) => authorization),
    [undefined],
  );
});

test.serial('a redirect loop ends', async (t) => {
  const registry = await fakeRegistry(t);
  registry.intercept = ({ path }) => ({ status: 302, headers: { location: path } });
  await t.throwsAsync(pull(registry), { message: /redirected more than 10 times/ });
});

test.serial('neither a token service nor a redirect may leave HTTPS', async (t) => {
  const { registry, env } = await tlsRegistry(t);
  const plain = await serve(t, () => ({ body: { token: 'good' } }));
  demandToken(registry, { realm: plain.url });
  t.regex(await pullInChildProcess(registry.chart(), '1.0.0', env), /token service leads to http:.*not HTTPS/);
  registry.intercept = () => ({ status: 307, headers: { location: plain.url } });
  t.regex(await pullInChildProcess(registry.chart(), '1.0.0', env), /redirect leads to http:.*not HTTPS/);
  t.is(plain.requests.length, 0);
});

test.serial('a failed TLS handshake says what to do', async (t) => {
  const secure = () => openStore({ plainHttp: false });
  await t.throwsAsync(pull(await fakeRegistry(t), secure()), { message: /pass --plain-http/ });
  await t.throwsAsync(pull((await tlsRegistry(t)).registry, secure()), { message: /NODE_EXTRA_CA_CERTS/ });
});

test.serial('5xx, 429 and a cut connection are retried', async (t) => {
  const registry = await fakeRegistry(t);
  const cut = ({ response }) => {
    response.writeHead(200, { 'content-length': 100 }).write('{', () => response.destroy());
    return stall();
  };
  const faults = [
    () => ({ status: 500 }),
    () => ({ status: 429, headers: { 'retry-after': '0' } }),
    cut,
    () => ({ status: 503 }),
  ];
  registry.intercept = (request) => faults.shift()?.(request);
  t.is(await pull(registry), '1.0.0');
  t.is(registry.requests.length, 6);
});

for (const { status, headers, requests } of [
  { status: 502, headers: {}, requests: 5 },
  { status: 429, headers: {}, requests: 9 },
  { status: 503, headers: { 'retry-after': '3600' }, requests: 1 },
  { status: 429, headers: { 'retry-after': '3600' }, requests: 1 },
]) {
  test.serial(`gives up on ${status} after ${requests} requests`, async (t) => {
    const registry = await fakeRegistry(t);
    registry.intercept = () => ({ status, headers });
    await t.throwsAsync(pull(registry), {
      instanceOf: UserError,
      message: new RegExp(`${registry.host} answered ${status}.*try again`),
    });
    t.is(registry.requests.length, requests);
  });
}

test.serial('waits as long as Retry-After asks', async (t) => {
  const registry = await fakeRegistry(t);
  let reopens;
  registry.intercept = () =>
    Date.now() < (reopens ??= Date.now() + 900) ? { status: 429, headers: { 'retry-after': '1' } } : undefined;
  t.is(await pull(registry), '1.0.0');
  t.is(registry.requests.length, 3);
});

test.serial('24 concurrent pulls all pass a rate limit', async (t) => {
  const registry = await fakeRegistry(t);
  const names = Array.from({ length: 24 }, (_, index) => `chart${index}`);
  for (const name of names) await registry.add(name, '1.0.0');
  let reopens = 0;
  demandToken(registry).intercept = () => {
    if (performance.now() < reopens) return { status: 429 };
    reopens = performance.now() + 30;
  };
  const store = openStore({ timing: { paceMs: 33 } });
  const charts = await Promise.all(names.map((name) => store.pull(registry.chart(name), '1.0.0')));
  t.deepEqual(
    charts.map(({ name }) => name),
    names,
  );
  t.is(registry.requests.filter(({ path }) => path === '/token').length, 1);
});

test.serial('a stalled host is asked once, and other hosts still serve', async (t) => {
  const [stalled, working] = [await fakeRegistry(t), await fakeRegistry(t)];
  stalled.intercept = stall;
  const store = openStore({ timing: { silenceMs: 700 } });
  const expected = { instanceOf: UserError, message: new RegExp(`cannot reach ${stalled.host}: no answer`) };
  await Promise.all(['a', 'b', 'c'].map((name) => t.throwsAsync(store.pull(stalled.chart(name), '1.0.0'), expected)));
  await t.throwsAsync(store.versions(stalled.chart()), expected);
  t.is(stalled.requests.length, 1);
  t.is(await pull(working, store), '1.0.0');
});

test.serial('a closed port is named', async (t) => {
  const [port] = await freePorts(1);
  await t.throwsAsync(openStore().pull({ repository: `oci://127.0.0.1:${port}/ack`, name: 'depot' }, '1.0.0'), {
    message: new RegExp(`cannot reach 127.0.0.1:${port}: .*--registry`),
  });
});

// The name in the test certificate. Only the proxy knows where it is.
const behindProxy = { repository: 'oci://api.cluster.test/ack', name: 'depot' };

test.serial('pulls through HTTPS_PROXY', async (t) => {
  const { registry, env } = await tlsRegistry(t);
  const { address, tunnels } = await tunnellingProxy(t, registry.url);
  const HTTPS_PROXY = `http://${address}`;
  t.is(await pullInChildProcess(behindProxy, '1.0.0', { ...env, HTTPS_PROXY }), '1.0.0');
  t.deepEqual([...new Set(tunnels.map(([url]) => url))], ['api.cluster.test:443']);
});

test.serial('a stalled proxy does not keep the program from ending', async (t) => {
  t.timeout(20_000);
  const HTTPS_PROXY = `http://jo:hunter2@${await listen(t, createServer())}`;
  const printed = await pullInChildProcess(behindProxy, '1.0.0', { HTTPS_PROXY }, { timing: { silenceMs: 200 } });
  t.regex(printed, /cannot reach api.cluster.test through the proxy: no answer/);
  t.notRegex(printed, /hunter2/);
});
