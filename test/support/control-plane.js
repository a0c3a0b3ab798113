// A real etcd and kube-apiserver on loopback. No kubelet runs, so no pod does.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { adminApi, successBody } from './admin-api.js';
import { applyCopies, applyObjects } from './apply.js';
import { createAuthority } from './certificates.js';
import { waitUntilChangesServed } from './crd-serving.js';
import { freePorts, startDaemon, waitFor } from './daemon.js';
import { startEtcd } from './etcd.js';
import { resetCluster } from './reset.js';
import { cleanEnv, run, scratchFolder } from './run.js';
import { tools } from './tools.js';

/** With rarer garbage collections and no threads spinning for work, the servers take far less processor time. */
const FRUGAL_GO = { GOGC: '400', GOMAXPROCS: '1' };

const AUDIT_POLICY = {
  apiVersion: 'audit.k8s.io/v1',
  kind: 'Policy',
  omitStages: ['RequestReceived'],
  rules: [{ level: 'None', users: ['system:apiserver'] }, { level: 'Metadata' }],
};

/**
 * Shares one control plane among a file's tests. The handle is filled in by ava's `before` hook.
 * With `executable`, `doctor` runs the built plugin against it, and not the source.
 */
export function useControlPlane(test, { executable, ...options } = {}) {
  const handle = { executable };
  // Serial, so that the file's own `before` hooks find it running.
  test.serial.before('start the control plane', async () => {
    Object.assign(handle, await startControlPlane(options));
  });
  test.after.always('stop the control plane', () => handle.stop?.());
  return handle;
}

export async function startControlPlane({ controllerManager = false, watchCache = false } = {}) {
  // Benchmarks leave the servers as real clusters have them.
  const serverEnv = watchCache ? {} : FRUGAL_GO;
  const folder = scratchFolder();
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const authority = await createAuthority();
  const serving = await authority.issue('CN=kube-apiserver');
  const caFile = write('ca.crt', authority.cert);
  const keyFile = write('server.key', serving.key);
  const auditLog = join(folder, 'audit.log');
  const adminToken = randomUUID();

  const etcd = await startEtcd(serverEnv);
  const [port] = await freePorts(1);
  const server = `https://127.0.0.1:${port}`;
  const { api, disconnect } = adminApi(server, authority.cert, adminToken);
  const kubeconfig = write('admin.kubeconfig', kubeconfigText(server, authority.cert, adminToken));
  const env = cleanEnv({ KUBECONFIG: kubeconfig });

  const apiServerFlags = [
    `--etcd-servers=${etcd.url}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    `--secure-port=${port}`,
    `--tls-cert-file=${write('server.crt', serving.cert)}`,
    `--tls-private-key-file=${keyFile}`,
    `--client-ca-file=${caFile}`,
    `--token-auth-file=${write('tokens.csv', `${adminToken},admin,admin,system:masters\n`)}`,
    '--authorization-mode=RBAC',
    `--service-account-issuer=${server}`,
    `--service-account-key-file=${keyFile}`,
    `--service-account-signing-key-file=${keyFile}`,
    '--service-cluster-ip-range=10.0.0.0/16',
    '--endpoint-reconciler-type=none',
    '--disable-admission-plugins=ServiceAccount',
    '--kubelet-preferred-address-types=InternalIP',
    // A cache answers 429 for a while after every CRD change, so only benchmarks have it on, as real clusters do.
    `--watch-cache=${watchCache}`,
    `--audit-policy-file=${write('audit-policy.json', JSON.stringify(AUDIT_POLICY))}`,
    `--audit-log-path=${auditLog}`,
    '--audit-log-mode=blocking',
  ];
  const answers = async (path) => (await api('GET', path)).status === 200;
  let apiServer;
  let manager;

  async function stopApiServer() {
    await apiServer?.stop();
    disconnect();
  }

  async function restartApiServer() {
    await stopApiServer();
    const isReady = async () => (await answers('/readyz')) && answers('/api/v1/namespaces/default');
    apiServer = await startDaemon(tools.kubeApiserver, apiServerFlags, isReady, serverEnv);
  }

  async function stop() {
    await Promise.all([manager?.stop(), stopApiServer(), etcd.stop()]);
  }

  try {
    await restartApiServer();
    if (controllerManager) manager = await startControllerManager(kubeconfig, api);
  } catch (error) {
    await stop();
    throw error;
  }

  const apply = (...objects) => applyObjects(api, etcd, objects.flat());

  /** A user who may not read CRDs gets their schemas from OpenAPI, which the API server publishes a moment later. */
  async function waitForOpenApi() {
    const group = 'depot.services.k8s.aws/v1alpha1';
    const isPublished = async () => !(await answers(`/apis/${group}/crates`)) || answers(`/openapi/v3/apis/${group}`);
    await waitFor(`OpenAPI to describe ${group}`, isPublished);
  }

  async function kubeconfigFor(namespace, name) {
    await waitForOpenApi();
    await apply({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace, name } });
    const request = await api('POST', `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`, { spec: {} });
    const { token } = successBody(request).status;
    return write(`${namespace}.${name}.kubeconfig`, kubeconfigText(server, authority.cert, token));
  }

  function auditEvents() {
    // What follows the last newline may be half written.
    const lines = readFileSync(auditLog, 'utf8').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter(({ stage }) => stage === 'ResponseComplete');
  }

  return {
    server,
    caFile,
    adminToken,
    kubeconfig,
    folder,
    env,
    kubectl: bindProgram(tools.kubectl, env),
    helm3: bindProgram(tools.helm3, env),
    helm4: bindProgram(tools.helm4, env),
    api,
    etcd,
    auditLog,
    apply,
    /** For thousands of objects, which would take the API server many seconds. */
    applyCopies: (object, count) => applyCopies(api, etcd, object, count),
    kubeconfigFor,
    auditEvents,
    /** `{cert, key}` that the API server trusts as a client's, and that a fake kubelet can serve with. */
    issueCertificate: authority.issue,
    /** Waits until the CRD changes that Helm or kubectl have made are in effect. */
    crdChangesServed: () => waitUntilChangesServed(api, etcd),
    reset: () => resetCluster(api, etcd),
    restartApiServer,
    stopApiServer,
    stop,
  };
}

/** Only role aggregation runs: other controllers would overwrite the pods and statuses that tests write. */
function startControllerManager(kubeconfig, api) {
  const flags = ['--controllers=clusterrole-aggregation', '--leader-elect=false', '--secure-port=0'];
  return startDaemon(tools.kubeControllerManager, [`--kubeconfig=${kubeconfig}`, ...flags], async () => {
    const { body } = await api('GET', '/apis/rbac.authorization.k8s.io/v1/clusterroles/admin');
    return body.rules?.some(({ resources }) => resources.includes('pods'));
  });
}

function bindProgram(program, baseEnv) {
  return async (args, { allowFailure = false, env, ...options } = {}) => {
    const result = await run(program, args, { ...options, env: { ...baseEnv, ...env } });
    if (result.code === 0 || allowFailure) return result;
    throw new Error(`${basename(program)} ${args.join(' ')} exited with ${result.code}:\n${result.stderr}`);
  };
}

function kubeconfigText(server, ca, token) {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': btoa(ca) } }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  };
  return JSON.stringify(config, null, 2);
}
