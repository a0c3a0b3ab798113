// The API server takes up a written CRD a moment later. These wait for that, without guessing at a delay.
import { successBody } from './admin-api.js';
import { waitFor } from './daemon.js';

export const CRD_PATH = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
export const CRD_STORAGE = 'apiextensions.k8s.io/customresourcedefinitions/';

const AGGREGATED_DISCOVERY = 'application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json';

export async function waitUntilEstablished(api, name) {
  const { spec, status } = await waitFor(`${name} to be established`, async () => {
    const crd = successBody(await api('GET', `${CRD_PATH}/${name}`));
    return crd.status.conditions?.some(({ type, status }) => type === 'Established' && status === 'True') && crd;
  });
  // The server holds every create for two seconds while a CRD is newly established.
  const conditions = status.conditions.map((entry) => ({ ...entry, lastTransitionTime: '2020-01-01T00:00:00Z' }));
  successBody(await api('PATCH', `${CRD_PATH}/${name}/status`, { status: { conditions } }));
  for (const version of spec.versions.filter(({ served }) => served)) {
    await waitFor(`${name} to be discoverable`, () => isDiscoverable(api, spec, version.name));
  }
}

async function isDiscoverable(api, { group, names }, version) {
  const { resources } = (await api('GET', `/apis/${group}/${version}`)).body;
  if (!resources?.some(({ name }) => name === names.plural)) return false;
  const { groups, items } = (await api('GET', '/apis', undefined, { headers: { accept: AGGREGATED_DISCOVERY } })).body;
  if (groups) return groups.some(({ name }) => name === group);
  const listed = items.find(({ metadata }) => metadata.name === group)?.versions.find((v) => v.version === version);
  return listed?.resources?.some(({ resource }) => resource === names.plural);
}

let markers = 0;

/** The server takes up CRD changes in order, so once it serves a change to a throwaway CRD it serves all before it. */
export async function waitUntilChangesServed(api, etcd) {
  const group = `marker${++markers}.harness.test`;
  const name = `markers.${group}`;
  const version = { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } };
  const spec = { group, scope: 'Cluster', names: { kind: 'Marker', plural: 'markers' }, versions: [version] };
  const list = () => api('GET', `/apis/${group}/v1/markers`);

  successBody(await api('POST', CRD_PATH, { metadata: { name }, spec }));
  await waitFor('a new CRD to be served', async () => (await list()).status === 200);
  successBody(await api('PATCH', `${CRD_PATH}/${name}`, { spec: { versions: [{ ...version, deprecated: true }] } }));
  await waitFor('a changed CRD to be served', async () => (await list()).warnings.length > 0);
  await etcd.erase(CRD_STORAGE + name);
}
