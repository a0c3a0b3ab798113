// Objects whose spec has been edited, with the log lines and Helm records that show it.
import { deltaLine, managed, synced } from './ack-objects.js';

const START = Date.parse('2025-03-01T10:00:00Z');
/** The object is created at minute 0, and edited at minute 60. */
export const minute = (count) => new Date(START + count * 60_000).toISOString();

/** A synced object that Helm has edited once. */
export function editedObject(service, kind, spec, { conditions = synced, writes = [], ...rest } = {}) {
  const annotations = { 'meta.helm.sh/release-name': 'shop', 'meta.helm.sh/release-namespace': 'shop' };
  const write = (manager, at, fieldsV1, subresource) => ({
    manager,
    operation: 'Update',
    time: minute(at),
    fieldsV1,
    subresource,
  });
  const managedFields = [
    write('helm', 60, {
      'f:metadata': { 'f:annotations': { 'f:meta.helm.sh/release-name': {} } },
      'f:spec': Object.fromEntries(Object.keys(spec).map((field) => [`f:${field}`, {}])),
    }),
    write('controller', 0, {
      'f:metadata': { 'f:finalizers': { [`v:"finalizers.${service}.services.k8s.aws/${kind}"`]: {} } },
    }),
    write('controller', 60.1, { 'f:status': { 'f:conditions': {} } }, 'status'),
    ...writes,
  ];
  const metadata = { namespace: 'shop', generation: 2, creationTimestamp: minute(0), managedFields, ...rest };
  return managed('main', spec, conditions, {
    service,
    kind,
    ...metadata,
    annotations: { ...annotations, ...rest.annotations },
  });
}

const about = ({ kind }, at, generation) => ({ kind, namespace: 'shop', name: 'main', generation, ts: minute(at) });

export const createdLine = (object, at = 0, generation = 1) =>
  JSON.stringify({ level: 'info', msg: 'created new resource', ...about(object, at, generation) });

/** A reconcile that finds one difference and reports success. */
export const updateLines = (object, field, desired, actual, at = 60.1, generation = 2) => [
  deltaLine(field.split('.'), desired, actual, about(object, at, generation)),
  JSON.stringify({ level: 'info', msg: 'updated resource', ...about(object, at, generation) }),
];
