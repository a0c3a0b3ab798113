import { freePorts, startDaemon } from './daemon.js';
import { scratchFolder } from './run.js';
import { tools } from './tools.js';

export async function startEtcd() {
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
  );

  /** Removes a stored object, or all under a path that ends in a slash. No finalizer can delay it. */
  async function erase(path) {
    const key = `/registry/${path}`;
    // "0" is the byte after "/".
    const range = { key: btoa(key), range_end: key.endsWith('/') ? btoa(`${key.slice(0, -1)}0`) : undefined };
    const response = await fetch(`${url}/v3/kv/deleterange`, { method: 'POST', body: JSON.stringify(range) });
    const answer = await response.text();
    if (!response.ok) throw new Error(`etcd did not erase ${key}: ${answer}`);
  }

  return { url, erase, stop };
}
