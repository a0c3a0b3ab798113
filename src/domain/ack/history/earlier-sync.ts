// Whether AWS had a field as the spec has it before an update. If not, the update only finishes a create or an edit.
import { isEmpty, toText } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { readAwsStates } from '../lifecycle/aws-state.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS } from '../lifecycle/freshness.ts';
import type { Leaf } from '../loops/loop-patterns.ts';
import { findPairedField } from '../references/reference-fields.ts';
import type { ManagedResource } from '../resource.ts';
import type { History, Reconcile } from './history.ts';
import {
  SLOWEST_CHANGE_MS,
  wasEditedAtMostOnce,
  SAME_MOMENT_MS,
  creationOf,
  findAwsCreation,
  findControllerWrite,
  latestOf,
  listUserWrites,
  wasNeverEdited,
} from './writes.ts';

/** A controller that waits for AWS looks again after 30 seconds. */
const BEFORE_REQUEUE_MS = 25_000;
/** Some creates are not logged, and their first update comes within this time. */
const FOLLOW_UP_MS = 2 * 60_000;
/** ACK's default, less an hour for clocks and queues. */
const DEFAULT_RESYNC_MS = 9 * 3_600_000;

export interface Update {
  resource: ManagedResource;
  history: History;
  /** The object as it was just before the update, if that was read. */
  version?: KubeObject;
  /** The reconciles before it. */
  earlier: Reconcile[];
  time: number;
  generation: number;
}

export interface EarlierSync {
  /**
   * - `seen`: a reconcile found the field equal.
   * - `quiet`: the log reaches back to an earlier reconcile, and nothing was left to do.
   * - `assumed`: the object was left alone for long, but the log has nothing on that time.
   * - `none`: the update came so soon after a create or an edit that it may be the rest of that.
   */
  evidence: 'seen' | 'quiet' | 'assumed' | 'none';
  /** When the controller last had other work on the object. */
  quietSince: number;
}

/** Undefined if a change of the spec explains the update. */
export function findEarlierSync(path: Path, leaves: readonly Leaf[], update: Update): EarlierSync | undefined {
  const { resource, history, earlier, time, generation } = update;
  const edited = findEditTime(path, update);
  if (edited === undefined) return undefined;
  // An update just after a change of the spec applies that change, whatever the status says: a reconcile that began
  // before it may write Synced after it. The controller changes the spec too, when it copies AWS's reply to a create.
  const previous = earlier.at(-1);
  const specChanged = latestOf(
    edited === creationOf(resource.object) ? undefined : edited,
    previous?.outcome === 'created' && previous.generation !== generation ? (previous.time ?? time) : undefined,
  );
  if (specChanged !== undefined && time - specChanged < MAX_RECONCILE_MS) return undefined;
  const quietSince = latestOf(edited, previous?.time, ...listWorkBefore(resource.object, time)) ?? edited;
  const wasEqual =
    versionShowsSync(leaves, edited, update) ||
    (time - quietSince >= SAME_MOMENT_MS && logShowsSync(leaves, edited, update));
  if (wasEqual) return { evidence: 'seen', quietSince };
  if (!hadSettled(edited, quietSince, update)) return { evidence: 'none', quietSince };
  const resyncMs = resource.owner?.settings?.longestResyncMs || DEFAULT_RESYNC_MS;
  const reachesBack =
    earlier.some(({ outcome }) => outcome !== 'failed') || time - (history.logStart ?? time) >= resyncMs;
  return { evidence: reachesBack ? 'quiet' : 'assumed', quietSince };
}

/** The latest time at which the field may have been edited. Undefined if that is unknown, or if an edit explains it. */
function findEditTime(
  path: Path,
  { resource: { object }, history, earlier, time, generation }: Update,
): number | undefined {
  const created = creationOf(object);
  if (wasNeverEdited(object, generation)) return created;
  const field = String(path.keys[1]);
  const names = [field, findPairedField(path, Object.keys(object.spec ?? {})) ?? field];
  const edited = latestOf(
    ...listUserWrites(object).map((write) => (names.some((name) => ownsWithin(write, name)) ? write.time : undefined)),
  );
  const changes = history.lastEdit?.changes;
  const wasLeftAlone = changes?.every((change) => !names.includes(String(change.path.keys[1])));
  // An edit of another field is often what brings on the reconcile that finds the change.
  if (wasLeftAlone && wasEditedAtMostOnce(object) && earlier.at(-1)?.outcome !== 'failed') return created;
  if (specWritesOf(object).length > 0 && (edited ?? 0) <= time) return edited ?? created;
  return earlier.find((reconcile) => reconcile.generation === generation)?.time;
}

/** A create or an adoption that the log may no longer have. */
function listWorkBefore(object: KubeObject, time: number): (number | undefined)[] {
  return [findControllerWrite(object)?.time, findAwsCreation(object)?.time].filter((at = 0) => at < time - 1000);
}

/** Whether an earlier version says Synced of this very spec, clearly before the update. */
function versionShowsSync(leaves: readonly Leaf[], edited: number, update: Update): boolean {
  const { version, time, generation, earlier } = update;
  if (!version) return false;
  const syncedAt = lastReconciled(version) ?? 0;
  // A create writes Synced without comparing, though it may have left settings for the first update.
  const { outcome, time: then = 0 } = earlier.at(-1) ?? {};
  if (outcome === 'created' && syncedAt - then < SAME_MOMENT_MS && leaves.every(({ actual }) => isOffOrDefault(actual)))
    return false;
  const isLatest = syncedAt > then - 1000;
  const isOfField = Number(version.metadata.generation) <= generation && syncedAt >= edited;
  return isSynced(version) && isLatest && isOfField && time - syncedAt >= SAME_MOMENT_MS;
}

/** Whether the reconcile just before shows that AWS had the spec's value: it updated only other fields, or created. */
function logShowsSync(leaves: readonly Leaf[], edited: number, update: Update): boolean {
  const { resource, earlier, time, generation } = update;
  const { outcome, generation: before, time: then = 0, differences = [] } = earlier.at(-1) ?? {};
  if (then < edited || (before !== generation && !wasNeverEdited(resource.object, generation))) return false;
  // AWS fills in some defaults only once the resource is ready.
  if (leaves.every(({ pattern }) => pattern === 'unset-against-default')) return false;
  const field = String(leaves[0]?.path.keys[1]).toLowerCase();
  if (outcome === 'updated')
    return differences.length > 0 && differences.every(({ parts }) => parts[1]?.toLowerCase() !== field);
  // What a create leaves for the first update is unset or off. After a slow create it can be anything, as from a snapshot.
  const mayBeSlow = time - then > BEFORE_REQUEUE_MS && readAwsStates(resource).length > 0;
  return (
    outcome === 'created' &&
    !mayBeSlow &&
    leaves.every(({ desired, actual }) => !isEmpty(desired) && !isOffOrDefault(actual))
  );
}

export const isOffOrDefault = (value: unknown): boolean =>
  isEmpty(value) ||
  (typeof value !== 'object' && /^(?:false|0|disabled?|none|off|suspended|default|standard)$/i.test(toText(value)));

/**
 * Unfinished work is retried within seconds, and each try is logged unless AWS is busy. So the spec had been in effect
 * if the controller left the object alone for long, or until a restart made it look at every object.
 */
function hadSettled(
  edited: number,
  quietSince: number,
  { resource, history, earlier, time, generation }: Update,
): boolean {
  const { object, owner } = resource;
  const previous = earlier.at(-1);
  if (previous?.outcome === 'failed' && time - (previous.time ?? time) < SLOWEST_CHANGE_MS) return false;
  const { logStart = time } = history;
  // An edit or an adoption that waited for a stopped controller is applied when it starts, however old it is.
  const claimed = findControllerWrite(object)?.time;
  const wasActedOn =
    (edited === creationOf(object) && !isAdopting(object)) ||
    earlier.some((reconcile) => reconcile.outcome !== 'failed' && reconcile.generation === generation) ||
    (claimed !== undefined && claimed >= edited && claimed < time - SAME_MOMENT_MS);
  const starts = [logStart, ...(owner?.logs.map(({ start }) => start ?? 0) ?? [])].filter((start) => start <= time);
  const started = Math.max(0, ...starts);
  if (!wasActedOn) return time - Math.max(quietSince, started) > SLOWEST_CHANGE_MS;
  const resyncMs = Math.max(owner?.settings?.longestResyncMs || Infinity, FOLLOW_UP_MS);
  return started > quietSince + FOLLOW_UP_MS || time - quietSince >= Math.min(resyncMs, SLOWEST_CHANGE_MS);
}
