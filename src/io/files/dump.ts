// Reads a dump: objects that were saved from a cluster, as by `kubectl get -o yaml`.
import { textAt, timeAt } from '../../lib/values.ts';
import { writesOf } from '../../domain/kube/managed-fields.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import type { ClusterIdentity } from '../../domain/kube/subject.ts';
import { readManifests } from './manifests.ts';
import { lastModified } from './read.ts';

/** Picks an object whose uid identifies the cluster. A CRD is preferred, as it outlives the other objects. */
export function clusterIdentity(objects: readonly KubeObject[]): ClusterIdentity | undefined {
  // Skip objects without a uid: they never came from a cluster.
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

/** The objects in the files, and the latest time at which they can have been saved. */
export async function readDump(paths: readonly string[]): Promise<{ objects: KubeObject[]; time: number }> {
  if (paths.length === 0) return { objects: [], time: Date.now() };
  const { manifests, files } = await readManifests(paths);
  const objects = manifests.map(({ object }) => object);
  const fileTime = await lastModified(files);
  // Archives and package managers give files made-up times, so ignore a time that is earlier than an object's.
  const isNewerThanFiles = (object: KubeObject): boolean =>
    [timeAt(object.metadata, 'creationTimestamp'), ...writesOf(object).map(({ time }) => time)].some(
      (time) => time !== undefined && time > fileTime,
    );
  return { objects, time: Math.min(objects.some(isNewerThanFiles) ? Infinity : fileTime, Date.now()) };
}
