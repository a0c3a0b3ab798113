// AWS takes a while to delete a resource, and holds some names for longer. An object that is applied again meets that.
import { timeAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { History } from '../history/history.ts';

/** Databases and clusters take the longest to go. */
const MAX_DELETION_MS = 60 * 60_000;

/** When the controller deleted the resource of an object of the same name, shortly before this one, which has none yet. */
export function findRecentDeletion(object: KubeObject, { previousObject, reconciles }: History): number | undefined {
  const last = previousObject.findLast(({ outcome }) => outcome !== 'failed');
  const created = timeAt(object.metadata, 'creationTimestamp');
  if (last?.outcome !== 'deleted' || last.time === undefined || created === undefined) return undefined;
  const hasOwn = reconciles.some(({ outcome }) => outcome === 'created' || outcome === 'updated');
  return !hasOwn && created - last.time <= MAX_DELETION_MS ? last.time : undefined;
}
