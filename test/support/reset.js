import { successBody } from './admin-api.js';
import { CRD_PATH, CRD_STORAGE } from './crd-serving.js';

// As etcd names them: "minions" are Nodes.
const ERASED_WHOLE = [
  'secrets',
  'configmaps',
  'serviceaccounts',
  'events',
  'leases',
  'minions',
  'validatingwebhookconfigurations',
  'deployments',
  'replicasets',
  'statefulsets',
  'daemonsets',
  'jobs',
  'pods',
  'mutatingwebhookconfigurations',
];
const RBAC = ['roles', 'rolebindings', 'clusterroles', 'clusterrolebindings'];
const METADATA_ONLY = { headers: { accept: 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1' } };

/** Removes what tests create, but for namespaces. It goes to etcd, since no controller is there to run finalizers. */
export async function resetCluster(api, etcd) {
  const list = async (path) =>
    (successBody(await api('GET', path, undefined, METADATA_ONLY)).items ?? []).map(({ metadata }) => metadata);

  const paths = ERASED_WHOLE.map((plural) => `${plural}/`);
  for (const { name } of await list(CRD_PATH)) paths.push(`${name.slice(name.indexOf('.') + 1)}/`);
  for (const plural of RBAC) {
    const added = await list(`/apis/rbac.authorization.k8s.io/v1/${plural}?labelSelector=!kubernetes.io/bootstrapping`);
    paths.push(...added.map(({ namespace, name }) => [plural, namespace, name].filter(Boolean).join('/')));
  }
  await etcd.erase(...new Set(paths), CRD_STORAGE);
  // Through the API, which frees their addresses.
  for (const { namespace, name } of await list('/api/v1/services?fieldSelector=metadata.name!=kubernetes')) {
    successBody(await api('DELETE', `/api/v1/namespaces/${namespace}/services/${name}`));
  }
}
