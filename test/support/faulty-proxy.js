// Stands between the plugin and the real API server, and misbehaves on request.
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:https';
import { file } from './builders.js';
import { listen } from './loopback.js';

/**
 * `fault(request, response)` returns true when it has taken the request over.
 * Resolves to options that make the plugin use the proxy, as the kubeconfig `user` that is given.
 */
export async function throughFaultyProxy(t, cluster, fault, user = { token: 'any' }) {
  const ca = readFileSync(cluster.caFile);
  const server = createServer(await cluster.issueCertificate('CN=proxy'), (incoming, response) => {
    if (fault(incoming, response)) return;
    const headers = { ...incoming.headers, authorization: `Bearer ${cluster.adminToken}` };
    const upstream = request(cluster.server + incoming.url, { method: incoming.method, headers, ca }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(upstream.on('error', () => response.destroy()));
  });
  return kubeconfigOptions(
    { server: `https://${await listen(t, server)}`, 'certificate-authority': cluster.caFile },
    user,
  );
}

export function kubeconfigOptions(cluster, user) {
  const config = {
    'current-context': 'test',
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  };
  return { env: { KUBECONFIG: file(JSON.stringify(config), 'kubeconfig') } };
}

export function answer(response, code, message, headers = {}) {
  response
    .writeHead(code, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ kind: 'Status', code, message }));
  return true;
}
