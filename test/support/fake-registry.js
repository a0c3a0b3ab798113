// An OCI registry that a test can make misbehave, and a store to pull from it.
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { ChartStore } from '../../src/io/registry/chart-store.ts';
import { listen } from './loopback.js';
import { enterCleanEnv, run } from './run.js';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
export const chartYaml = (name, version) => `apiVersion: v2\nname: ${name}\nversion: ${version}\n`;

export async function tarball(files) {
  const entries = Object.entries(files).map(([name, body]) => ({
    header: { name, size: Buffer.byteLength(body) },
    body,
  }));
  return gzipSync(await packTar(entries), { level: 1 });
}

export function chartArchive(name, version) {
  return tarball({ [`${name}/Chart.yaml`]: chartYaml(name, version) });
}

/** Gives each test a home of its own. The tests must be serial, as the environment is the process's. */
export function useCleanEnv(test) {
  test.beforeEach(() => enterCleanEnv());
}

/** A new run of the program. */
export function openStore({ timing, ...options } = {}) {
  const quick = { backoffMs: 2, paceMs: 10, ...timing };
  return new ChartStore({ offline: false, plainHttp: true, progress() {}, timing: quick, ...options });
}

/** Pulls in a process of its own, which prints the chart's version or the error. */
export async function pullInChildProcess(address, version, env, options = {}) {
  const script = `
    import { ChartStore } from ${JSON.stringify(new URL('../../src/io/registry/chart-store.ts', import.meta.url))};
    const [address, version, options] = JSON.parse(process.argv[1]);
    const store = new ChartStore({ progress() {}, ...options });
    console.log(await store.pull(address, version).then((chart) => chart.version, (error) => error.message));`;
  const args = ['--import=tsx', '--input-type=module', '-e', script, JSON.stringify([address, version, options])];
  const { stdout, stderr } = await run(process.execPath, args, { env: { ...process.env, ...env } });
  return stdout.trim() || stderr;
}

/**
 * A server that records its requests. `answer(request)` gives `{ status, headers, body }`, or nothing for a 404;
 * a body that is no string or buffer is sent as JSON.
 */
export async function serve(t, answer, tls) {
  const requests = [];
  const handle = async (incoming, response) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, 'http://server');
    const { authorization } = incoming.headers;
    const request = { path, query, authorization, form: new URLSearchParams(await text(incoming)), response };
    requests.push(request);
    const { status = 200, headers, body = '' } = (await answer(request)) ?? { status: 404 };
    response
      .writeHead(status, headers)
      .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  };
  const host = await listen(t, tls ? createTlsServer(tls, handle) : createServer(handle));
  return { host, url: `${tls ? 'https' : 'http'}://${host}`, requests };
}

/** What a server answers when it never does. */
export const stall = () => new Promise(() => {});

/** Holds `depot` 1.0.0. Set `intercept` to answer a request in the registry's place. */
export async function fakeRegistry(t, tls) {
  const content = new Map();
  const registry = {
    ...(await serve(t, async (request) => (await registry.intercept(request)) ?? content.get(request.path), tls)),
    intercept: async () => {},
    content,
    chart: (name = 'depot') => ({ repository: `oci://${registry.host}/ack`, name }),
    async add(name, tag, { archive, ...layer } = {}) {
      const body = archive ?? (await chartArchive(name, tag));
      const digest = `sha256:${sha256(body)}`;
      const mediaType = 'application/vnd.cncf.helm.chart.content.v1.tar+gzip';
      const layers = [{ mediaType, digest, size: body.length, ...layer }];
      const tags = content.get(`/v2/ack/${name}/tags/list`)?.body.tags ?? [];
      content.set(`/v2/ack/${name}/tags/list`, { body: { tags: [...tags, tag] } });
      content.set(`/v2/ack/${name}/manifests/${tag}`, { body: { schemaVersion: 2, layers } });
      content.set(`/v2/ack/${name}/blobs/${digest}`, { body });
    },
  };
  await registry.add('depot', '1.0.0');
  return registry;
}

/** Makes a registry demand a bearer token. `issue(request)` gives the token, or nothing to refuse one. */
export function demandToken(registry, { issue = () => 'good', realm = `${registry.url}/token`, scope = 'aws' } = {}) {
  const gate = { accepted: 'good' };
  const challenge = `Bearer realm="${realm}",service="fake"${scope && `,scope="${scope}"`}`;
  registry.intercept = (request) => {
    if (request.path === '/token') {
      const token = issue(request);
      return token ? { body: { token } } : { status: 403 };
    }
    if (request.authorization === `Bearer ${gate.accepted}`) return gate.intercept?.(request);
    return request.authorization === 'Bearer denied'
      ? { status: 403 }
      : { status: 401, headers: { 'www-authenticate': challenge } };
  };
  return gate;
}
