// What scenario tests do to a cluster.
import { roleWithBinding } from './builders.js';
import { useControlPlane } from './control-plane.js';
import { requestsOfPlugin } from './doctor.js';

/** A control plane that is emptied before each test, and whose audit log must show that the plugin wrote nothing. */
export function useCluster(test, options) {
  const cluster = useControlPlane(test, options);
  test.serial.beforeEach('empty the cluster', () => cluster.reset());
  test.after('the plugin wrote nothing', (t) => {
    const requests = requestsOfPlugin(cluster);
    // An access review is a question that is sent as a create, and stores nothing.
    const writes = requests.filter(
      ({ verb, objectRef }) => !['get', 'list'].includes(verb) && objectRef?.apiGroup !== 'authorization.k8s.io',
    );
    t.true(requests.length > 0);
    t.deepEqual(writes, []);
  });
  return cluster;
}

/** Installs a chart, or upgrades to it. */
export async function install(
  cluster,
  release,
  chart,
  { namespace = 'ack-system', helm = 'helm3', args = [], ...options } = {},
) {
  // Validation doubles Helm's time. It stays on for the charts of applications, whose fields are what tests are about.
  const validation = namespace === 'ack-system' ? ['--disable-openapi-validation'] : [];
  const result = await cluster[helm](
    ['upgrade', '--install', release, chart, '-n', namespace, '--create-namespace', ...validation, ...args],
    options,
  );
  await cluster.crdChangesServed();
  return result;
}

export async function fetchObject(cluster, name, namespace = 'default') {
  return JSON.parse((await cluster.kubectl(['get', name, '-n', namespace, '-o', 'json'])).stdout);
}

export function mayRead(group, ...resources) {
  return { apiGroups: [group], resources, verbs: ['get', 'list'] };
}

/** Options that run the plugin as an account with just these rules. */
export async function asAccountWith(cluster, rules, name = 'limited') {
  await cluster.apply(roleWithBinding(name, rules, { name, namespace: 'default' }));
  return { env: { KUBECONFIG: await cluster.kubeconfigFor('default', name) } };
}
