// No pod runs in the tests. This stands in for the kubelet, which the real API server asks for logs.
import { once } from 'node:events';
import { createServer } from 'node:https';
import pLimit from 'p-limit';
import { manifestFile } from './builders.js';

export function useKubelet(test, cluster) {
  const kubelet = {};
  test.serial.before('start the kubelet', async () => {
    Object.assign(kubelet, await startKubelet(cluster));
  });
  test.serial.beforeEach('register the node', () => kubelet.register());
  test.after.always('stop the kubelet', () => kubelet.stop?.());
  return kubelet;
}

/** `logs` maps a pod's name to `{current, previous}`. */
export async function startKubelet(cluster) {
  const [logs, queries] = [new Map(), []];
  const server = createServer(await cluster.issueCertificate('CN=node'), (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'https://node');
    queries.push(searchParams);
    const run = searchParams.get('previous') === 'true' ? 'previous' : 'current';
    const lines = (logs.get(pathname.split('/')[3])?.[run] ?? '').split(/(?<=\n)/);
    // As a real kubelet does, it takes the last lines first, and then the first bytes of those.
    const tail = Buffer.from(lines.slice(-Number(searchParams.get('tailLines'))).join(''));
    response.end(tail.subarray(0, Number(searchParams.get('limitBytes') ?? tail.length)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function register() {
    logs.clear();
    const status = {
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
    };
    await cluster.api('POST', '/api/v1/nodes', { apiVersion: 'v1', kind: 'Node', metadata: { name: 'node' }, status });
  }

  function stop() {
    server.close();
    server.closeAllConnections();
  }

  return { logs, queries, register, stop };
}

/** Applies objects, and writes the status that each has, as its controller would. */
export function applyWithStatus(cluster, ...objects) {
  return storeWithStatus(cluster, objects, (bare) => cluster.apply(bare));
}

/** The same with `kubectl create`, after which no server-side apply stands in the way of a patch. */
export function createWithStatus(cluster, ...objects) {
  return storeWithStatus(cluster, objects, (bare) => cluster.kubectl(['create', '-f', manifestFile(bare)]));
}

async function storeWithStatus(cluster, objects, store) {
  const withoutServerFields = ({ status: _status, metadata: { generation: _generation, ...metadata }, ...object }) => ({
    ...object,
    metadata,
  });
  await store(objects.flat().map(withoutServerFields));
  await pLimit(8).map(
    objects.flat().filter(({ status }) => status),
    async ({ apiVersion, kind, metadata, status }) => {
      const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
      const path = `${root}/namespaces/${metadata.namespace}/${kind.toLowerCase()}s/${metadata.name}/status`;
      const answer = await cluster.api('PATCH', path, { status }, { contentType: 'application/merge-patch+json' });
      if (answer.status !== 200) throw new Error(answer.body.message);
    },
  );
}
