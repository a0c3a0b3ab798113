import { freePorts, startDaemon } from './daemon.js';
import { scratchFolder } from './run.js';
import { tools } from './tools.js';

/** etcd's default limit for one transaction. */
const MAX_OPERATIONS = 128;

const toKey = (path) => btoa(`/registry/${path}`);

export async function startEtcd(env) {
  const [url, peerUrl] = (await freePorts(2)).map((port) => `http://127.0.0.1:${port}`);
  const { stop } = await startDaemon(
    tools.etcd,
    [
      `--data-dir=${scratchFolder()}`,
      `--listen-client-urls=${url}`,
      `--advertise-client-urls=${url}`,
      `--listen-peer-urls=${peerUrl}`,
      `--initial-advertise-peer-urls=${peerUrl}`,
      `--initial-cluster=default=${peerUrl}`,
      '--unsafe-no-fsync',
    ],
    async () => (await fetch(`${url}/health`)).ok,
    env,
  );

  async function transact(operations) {
    for (let first = 0; first < operations.length; first += MAX_OPERATIONS) {
      const body = JSON.stringify({ success: operations.slice(first, first + MAX_OPERATIONS) });
      const response = await fetch(`${url}/v3/kv/txn`, { method: 'POST', body });
      const answer = await response.text();
      if (!response.ok) throw new Error(`etcd refused a transaction: ${answer}`);
    }
  }

  /** Removes stored objects, and all under each path that ends in a slash. No finalizer can delay it. */
  function erase(...paths) {
    // "0" is the byte after "/".
    const ranges = paths.map((path) => ({
      key: toKey(path),
      range_end: path.endsWith('/') ? toKey(`${path.slice(0, -1)}0`) : undefined,
    }));
    return transact(ranges.map((range) => ({ request_delete_range: range })));
  }

  /** Stores each `[path, text]`. */
  function put(entries) {
    const puts = entries.map(([path, text]) => ({ key: toKey(path), value: Buffer.from(text).toString('base64') }));
    return transact(puts.map((request) => ({ request_put: request })));
  }

  /** Writes a stored object again as it is, so that its watchers hear of it. */
  const touch = (path) => transact([{ request_put: { key: toKey(path), ignore_value: true } }]);

  return { url, erase, put, touch, stop };
}
