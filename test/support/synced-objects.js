// Objects that say Synced, with the managedFields and the log lines that tell what happened to them.
import { managed, synced } from './ack-objects.js';
import { resource } from './builders.js';

export const NOW = Date.parse('2025-03-10T12:00:00Z');
export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The timestamp of so many seconds ago. */
export const ago = (seconds) => new Date(NOW - seconds * 1000).toISOString().replace('.000', '');

const owning = (names) => Object.fromEntries(names.map((name) => [`f:${name}`, {}]));

/** A managedFields entry. `fields` maps a top-level field, such as `spec` or `labels`, to the keys owned in it. */
export function write(manager, age, { labels, ...fields } = {}) {
  const fieldsV1 = Object.fromEntries(Object.entries(fields).map(([field, names]) => [`f:${field}`, owning(names)]));
  if (labels) fieldsV1['f:metadata'] = { 'f:labels': owning(labels) };
  return { manager, operation: 'Update', time: ago(age), fieldsType: 'FieldsV1', fieldsV1 };
}

/** `age` is the object's, and `syncedAgo` that of its last reconcile. Unless `writes` says more, nobody has edited it. */
export function syncedObject(spec, { name = 'a', age = 3 * DAY, syncedAgo = MINUTE, writes, status, ...rest } = {}) {
  const object = managed(
    name,
    spec,
    { ...synced, lastTransitionTime: ago(syncedAgo) },
    {
      namespace: 'shop',
      creationTimestamp: ago(age),
      managedFields: writes ?? [write('kubectl', age, { spec: Object.keys(spec) }), write('controller', age)],
      ...rest,
    },
  );
  return { ...object, status: { ...object.status, ...status } };
}

/** Builds log lines about the object. Each takes its age in seconds. */
export function logLines({ kind, metadata: { namespace, name, generation } }) {
  const line = (age, msg, fields) =>
    JSON.stringify({ level: 'info', ts: ago(age), msg, kind, namespace, name, generation, ...fields });
  const differs = (age, field, A, B, fields) =>
    line(age, 'desired resource state has changed', { diff: [{ Path: { Parts: ['Spec', field] }, A, B }], ...fields });
  return {
    started: (age) => JSON.stringify({ level: 'info', ts: ago(age), msg: 'starting manager' }),
    created: (age, fields) => line(age, 'created new resource', fields),
    failed: (age, error) => line(age, 'Reconciler error', { level: 'error', error }),
    differs,
    updated: (age, field, A, B, fields) => [differs(age, field, A, B, fields), line(age, 'updated resource', fields)],
  };
}

/** A Secret as a read of its metadata returns it. */
export function secretMetadata(name, writes, metadata) {
  return {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name, namespace: 'shop', creationTimestamp: ago(4 * DAY), managedFields: writes, ...metadata },
  };
}

export function fieldExport(source, path, to, { name = 'e', age = HOUR, ...metadata } = {}) {
  const from = {
    path,
    resource: { group: source.apiVersion.split('/')[0], kind: source.kind, name: source.metadata.name },
  };
  const options = {
    kind: 'FieldExport',
    namespace: 'shop',
    generation: 1,
    creationTimestamp: ago(age),
    finalizers: ['finalizers.services.k8s.aws/FieldExport'],
    ...metadata,
  };
  return { ...resource(name, { from, to }, options), apiVersion: 'services.k8s.aws/v1alpha1' };
}

export function configMap(name, data) {
  return { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'shop' }, data };
}
