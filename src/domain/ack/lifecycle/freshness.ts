// Whether an object's status describes its current spec. ACK sets no observedGeneration, so this compares write times.
import { listAt, sameValue, timeAt } from '../../../lib/values.ts';
import { isNoEarlier, specWritesOf, wholeSeconds, writesOf, type Write } from '../../kube/managed-fields.ts';
import { groupOf, type KubeObject } from '../../kube/object.ts';
import { findAckFinalizer, isSynced, isTerminal } from './conditions.ts';
import type { LogEntry } from '../logs/log.ts';
import { SHARED_GROUP } from '../names.ts';
import { adoptionPolicyOf, isMarkedReadOnly } from './annotations.ts';
import { NOT_A_CONTROLLER } from '../controller/reconciliation.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { creationOf, latestOf } from '../history/writes.ts';

/**
 * - `first`: the controller wrote the status, and the spec has never changed.
 * - `current`: the status was written after the last spec change.
 * - `overlapping`: the status was written so close to that change that it may describe the previous spec.
 * - `overtaken`: the spec changed while the resource was being created, and the status was written only once since.
 * - `former`: the spec has changed since the status was written.
 * - `read-only`: the status dates from when the object was read-only, so Synced does not mean that AWS has the spec.
 * - `unknown`: something was written since, and nothing shows whether that changed the spec.
 * - `none`: the object has no conditions that the controller wrote.
 */
export type Freshness = 'first' | 'current' | 'overlapping' | 'overtaken' | 'former' | 'read-only' | 'unknown' | 'none';

/** The longest that one reconcile of an object takes. */
export const MAX_RECONCILE_MS = 60_000;

export const generationOf = ({ metadata }: KubeObject): number => Number(metadata.generation);

/** When ACK's controller wrote the conditions. Undefined if there are none, or another field manager wrote them. */
export function statusWriteTime(object: KubeObject): number | undefined {
  const conditions = listAt(object, 'status', 'conditions');
  const writes = writesOf(object);
  if (conditions.length === 0) return undefined;
  // If the cluster strips managedFields, fall back to the conditions' own timestamps.
  const times =
    writes.length === 0 && findAckFinalizer(object)
      ? conditions.map((condition) => timeAt(condition, 'lastTransitionTime'))
      : writes.filter((write) => write.ownsConditions && isWrittenByController(write, object)).map(({ time }) => time);
  // Ignore writes older than the object: they were restored from a backup, and are not this controller's.
  const created = writes.length === 0 ? 0 : (creationOf(object) ?? 0);
  return latestOf(...times.filter((time = 0) => time >= created));
}

/** A renamed controller adds no finalizer to a read-only object, so also accept the writer of ackResourceMetadata. */
function isWrittenByController({ manager, ownsResourceMetadata }: Write, object: KubeObject): boolean {
  const byAck = writesOf(object).filter((write) => isControllerWrite(write) && !NOT_A_CONTROLLER.test(write.manager));
  if (byAck.some((write) => write.manager === manager)) return true;
  return (
    !NOT_A_CONTROLLER.test(manager) &&
    byAck.every((write) => write.manager !== 'controller') &&
    (ownsResourceMetadata || groupOf(object) === SHARED_GROUP)
  );
}

/** The writes of people and tools that may have changed the spec since the status was written. */
export function writesSinceStatus(object: KubeObject): Write[] {
  const statusTime = statusWriteTime(object) ?? 0;
  return specWritesOf(object).filter((write) => !isControllerWrite(write) && isNoEarlier(write, statusTime));
}

/** Judges by this one version. Removing a field leaves no timestamp, so prefer the object's history if there is one. */
export function assessFreshness(object: KubeObject): Freshness {
  const statusTime = statusWriteTime(object);
  if (statusTime === undefined) return 'none';
  if (generationOf(object) === 1) return 'first';
  if (generationOf(object) === 2 && controllerWroteSpecSince(object, 0)) return 'current';
  if (writesOf(object).length === 0) return 'unknown';
  const laterWrites = writesSinceStatus(object);
  if (laterWrites.length === 0) return 'current';
  // The API server dates writes in whole seconds.
  return laterWrites.every(({ time }) => time === statusTime) ? 'overlapping' : 'unknown';
}

/** A controller's write to the spec raises the generation, just as a user's edit does. */
function controllerWroteSpecSince(object: KubeObject, since: number): boolean {
  const start = Math.max(since, creationOf(object) ?? 0);
  return specWritesOf(object).some((write) => isControllerWrite(write) && isNoEarlier(write, start));
}

/** Whether the controller wrote the status between two versions of an object. */
export function wasStatusWritten(before: KubeObject, after: KubeObject): boolean {
  const time = statusWriteTime(after);
  return (
    time !== undefined &&
    (time !== statusWriteTime(before) || !sameValue(listConditions(before), listConditions(after)))
  );
}

const listConditions = (object: KubeObject): unknown => listAt(object, 'status', 'conditions');

/** Whether someone other than the controller may have changed the spec between two versions of an object. */
export function wasEdited(before: KubeObject, after: KubeObject): boolean {
  const changes = generationOf(after) - generationOf(before);
  const isNew = (write: Write): boolean => {
    const earlier = specWritesOf(before).find(({ manager }) => manager === write.manager);
    return !earlier || earlier.time !== write.time || (earlier.spec?.length ?? 0) < (write.spec?.length ?? 0);
  };
  return changes > (specWritesOf(after).filter(isControllerWrite).some(isNew) ? 1 : 0);
}

/**
 * Whether the object stopped being read-only with a spec that AWS may not have. That change triggers no reconcile. A
 * spec that was filled in by an adoption and never edited came from AWS, so it does not count.
 */
export function wasMadeWritable(before: KubeObject, after: KubeObject): boolean {
  const isAsAdopted = adoptionPolicyOf(before) === 'adopt' && generationOf(before) <= 2;
  return isMarkedReadOnly(before) && !isMarkedReadOnly(after) && isSynced(before) && !isAsAdopted;
}

/** Whether the controller had no reconcile under way, and none due soon. */
export function wasIdle(object: KubeObject): boolean {
  return (isSynced(object) || isTerminal(object)) && assessFreshness(object) !== 'none';
}

/**
 * Judges by the controller's log, which gives the generation of each update. `editedAt` is the generation that the last
 * edit produced, if known.
 */
export function freshnessByLog(
  object: KubeObject,
  log: readonly LogEntry[],
  editedAt: number | undefined,
): Freshness | undefined {
  const created = creationOf(object) ?? 0;
  const index = log.findLastIndex(({ type, time = 0 }) => type === 'delta' && time >= created);
  const [update, next, statusTime] = [log[index], log[index + 1], statusWriteTime(object)];
  if (update?.type !== 'delta' || update.time === undefined || statusTime === undefined) return undefined;
  // An update has begun since the status was written.
  if (!next) return isSynced(object) && update.time >= statusTime ? 'former' : undefined;
  if (next.type !== 'success' || next.time === undefined || wholeSeconds(next.time) > statusTime) return undefined;
  const controllerEdits = controllerWroteSpecSince(object, update.time) ? 1 : 0;
  if (update.generation >= (editedAt ?? generationOf(object) - controllerEdits)) return 'current';
  // The edit came during this update, whose reconcile then wrote the status.
  const start = update.time;
  const isOvertaken = specWritesOf(object).some((write) => !isControllerWrite(write) && (write.time ?? 0) > start);
  return editedAt !== undefined && isOvertaken && wholeSeconds(next.time) === statusTime ? 'former' : undefined;
}
