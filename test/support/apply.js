import { randomUUID } from 'node:crypto';
import { successBody } from './admin-api.js';
import { waitUntilChangesServed, waitUntilEstablished } from './crd-serving.js';
import { waitFor } from './daemon.js';

const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';

/** Server-side applies CRDs first, then the rest in order. Returns what the server stored, in the order given. */
export async function applyObjects(api, etcd, objects) {
  const resources = new Map();
  const namespaces = new Set();
  const stored = new Map();
  let changedCrd = false;

  async function apply(object) {
    const { apiVersion, kind, metadata } = object;
    const base = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
    const type = `${apiVersion} ${kind}`;
    if (!resources.has(type)) resources.set(type, await discoverResource(api, base, kind));
    const { name: plural, namespaced } = resources.get(type);
    const namespace = metadata.namespace ?? 'default';
    if (namespaced && !namespaces.has(namespace)) {
      const created = await api('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
      if (created.status !== 409) successBody(created);
      namespaces.add(namespace);
    }
    const path = `${base}${namespaced ? `/namespaces/${namespace}` : ''}/${plural}/${encodeURIComponent(metadata.name)}`;
    const response = await api('PATCH', `${path}?fieldManager=test-harness&force=true`, object, {
      contentType: 'application/apply-patch+yaml',
    });
    stored.set(object, successBody(response));
    changedCrd ||= isCrd(object) && response.status !== 201;
  }

  const crds = objects.filter(isCrd);
  for (const crd of crds) await apply(crd);
  await Promise.all(crds.map(({ metadata }) => waitUntilEstablished(api, metadata.name)));
  if (changedCrd) await waitUntilChangesServed(api, etcd);
  for (const object of objects) if (!isCrd(object)) await apply(object);
  return objects.map((object) => stored.get(object));
}

/** It waits, since Helm or kubectl may only just have created the kind's CRD. */
function discoverResource(api, base, kind) {
  return waitFor(`${base} to serve ${kind}`, async () => {
    const { resources } = (await api('GET', base)).body;
    return resources?.find((resource) => resource.kind === kind && !resource.name.includes('/'));
  });
}

/** Applies a namespaced custom object as NAME-0, and writes copies of what the server stored straight to etcd. */
export async function applyCopies(api, etcd, object, count) {
  const { name, namespace } = object.metadata;
  const [stored] = await applyObjects(api, etcd, [{ ...object, metadata: { ...object.metadata, name: `${name}-0` } }]);
  const folder = `${object.apiVersion.split('/')[0]}/${object.kind.toLowerCase()}s/${namespace}`;
  const copies = Array.from({ length: count - 1 }, (_, index) => {
    const metadata = {
      ...stored.metadata,
      name: `${name}-${index + 1}`,
      uid: randomUUID(),
      resourceVersion: undefined,
    };
    return [`${folder}/${metadata.name}`, JSON.stringify({ ...stored, metadata })];
  });
  await etcd.put(copies);
}
