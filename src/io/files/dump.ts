// What objects that were saved from a cluster show of that cluster, and of when they were saved.
import { textAt, timeAt } from '../../lib/values.ts';
import { writesOf } from '../../domain/kube/managed-fields.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import type { ClusterIdentity } from '../../domain/kube/subject.ts';

/** A CRD is preferred, as it outlives the other objects. Manifests that never came from a cluster have no uid. */
export function clusterIdentity(objects: readonly KubeObject[]): ClusterIdentity | undefined {
  const stored = objects.filter(
    ({ kind, metadata }) =>
      textAt(metadata, 'uid') && !metadata.deletionTimestamp && /^[A-Z]/.test(kind) && kind !== 'Secret',
  );
  const crd = stored.find(({ kind }) => kind === 'CustomResourceDefinition');
  const object = crd ?? stored.find((each) => groupOf(each).includes('.')) ?? stored[0];
  if (!object) return undefined;
  const { namespace, name, uid } = object.metadata;
  const resource = crd ? 'crd' : [object.kind.toLowerCase(), groupOf(object)].filter(Boolean).join('.');
  return { resource, namespace, name, uid: String(uid) };
}

/**
 * The latest time at which the objects can have been saved. A file's time is believed only if it is no earlier than
 * what the file holds, since archives and package managers give files made-up times.
 */
export function dumpedBy(objects: readonly KubeObject[], fileTime: number, now: number): number {
  const isLater = (object: KubeObject): boolean =>
    [timeAt(object.metadata, 'creationTimestamp'), ...writesOf(object).map(({ time }) => time)].some(
      (time) => time !== undefined && time > fileTime,
    );
  return objects.some(isLater) ? now : Math.min(fileTime, now);
}
