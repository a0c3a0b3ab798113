// What has happened to one object: its controller's reconciles, from the log, and the last edit of its spec.
import { isFields, own, sameValue, timeAt } from '../../../lib/values.ts';
import { isNoEarlier, specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { Path } from '../../crd/path.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { withoutRequestIds } from '../errors/aws-error.ts';
import { hasNoStatus, isTerminal } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS } from '../lifecycle/freshness.ts';
import type { Difference, InfoLine, LogEntry } from '../logs/log.ts';
import { SLOWEST_CHANGE_MS, creationOf } from './writes.ts';

export interface History {
  /** The log entries about this object, oldest first. Empty if no log was read. */
  log: LogEntry[];
  /** The same entries, grouped by reconcile. A reconcile that finds nothing to do logs nothing, and is not here. */
  reconciles: Reconcile[];
  /** The reconciles of deleted objects that had the same name. */
  previousObject: Reconcile[];
  /** The other info lines about an object of this name, oldest first. */
  info?: InfoLine[];
  /** The time of the log's first line. Nothing is known of earlier reconciles. */
  logStart?: number;
  /** Undefined if nothing shows that the spec was edited after the object was created. */
  lastEdit?: SpecEdit;
}

export interface Reconcile {
  time?: number;
  /** Undefined if the reconcile logged only an error, which carries no generation. */
  generation?: number;
  /** What the controller set out to update. */
  differences: Difference[];
  /** `unknown` if the log shows neither a success nor an error, as when the controller waits for AWS. */
  outcome: 'created' | 'updated' | 'deleted' | 'failed' | 'unknown';
  error?: string;
}

/** The last write to the spec by anyone but the controller. */
export interface SpecEdit {
  /** In whole seconds. Undefined if managedFields does not record it, as after an edit that only removes a field. */
  time?: number;
  manager?: string;
  /**
   * Known only while the API server keeps the earlier version (five minutes by default), or from Helm's revisions. It
   * is read only for a few objects: those that were named, are failing, have a logged difference or were just edited.
   */
  changes?: FieldChange[];
  /** Whether the object had its AWS resource before the edit. Only the API server's earlier version shows that. */
  existed?: boolean;
  /** The specs from before the one that was edited, as far back as they are known. */
  earlierSpecs?: unknown[];
  /** The spec that the object was created with is known: it is among those, or is the one that was edited. */
  hasFirstSpec?: boolean;
}

export type LoggedHistory = Omit<History, 'lastEdit'>;

export const EMPTY_HISTORY: History = { log: [], reconciles: [], previousObject: [] };

/** `entries` are all those with the object's kind, namespace and name. */
export function logToHistory(object: KubeObject, entries: readonly LogEntry[], logStart?: number): LoggedHistory {
  const sorted = entries.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0));
  const firstOwn = countPreviousObjectEntries(sorted, object);
  const log = sorted.slice(firstOwn);
  return {
    log,
    reconciles: groupIntoReconciles(log),
    previousObject: groupIntoReconciles(sorted.slice(0, firstOwn)),
    logStart,
  };
}

/**
 * The log's clock is not the API server's, so a timestamp from before the object's creation needs more evidence: later
 * entries, a generation that the object has not reached, no status yet, or a logged deletion.
 */
function countPreviousObjectEntries(entries: readonly LogEntry[], object: KubeObject): number {
  const { metadata } = object;
  const created = creationOf(object) ?? 0;
  const deleted = timeAt(metadata, 'deletionTimestamp') ?? Infinity;
  const early = entries.findLastIndex(({ time = created }) => time < created) + 1;
  const throughDeletion =
    entries.findLastIndex(
      (entry) => entry.type === 'success' && entry.outcome === 'deleted' && (entry.time ?? Infinity) < deleted,
    ) + 1;
  const isAhead = (entry: LogEntry): boolean =>
    entry.type === 'delta' && entry.generation > Number(metadata.generation);
  const isConfirmed = early < entries.length || hasNoStatus(object) || entries.some(isAhead);
  return Math.max(throughDeletion, isConfirmed ? early : 0);
}

function groupIntoReconciles(entries: readonly LogEntry[]): Reconcile[] {
  const reconciles: Reconcile[] = [];
  for (const entry of entries) {
    const { time } = entry;
    if (entry.type === 'delta') {
      reconciles.push({ time, generation: entry.generation, differences: entry.differences, outcome: 'unknown' });
      continue;
    }
    const result =
      entry.type === 'error' ? ({ outcome: 'failed', error: entry.text } as const) : { outcome: entry.outcome };
    const last = reconciles.at(-1);
    const endsUpdate =
      last?.outcome === 'unknown' &&
      ['updated', 'failed'].includes(result.outcome) &&
      (time ?? 0) - (last.time ?? time ?? 0) <= MAX_RECONCILE_MS;
    if (endsUpdate) Object.assign(last, result);
    else
      reconciles.push({
        time,
        generation: entry.type === 'success' ? entry.generation : undefined,
        differences: [],
        ...result,
      });
  }
  return reconciles;
}

/** The last edit, as far as managedFields shows it. A write may have changed only a label, so it is not certain. */
export function findLastWrite(object: KubeObject): SpecEdit | undefined {
  if (!(Number(object.metadata.generation) > 1)) return undefined;
  const afterCreation = (creationOf(object) ?? 0) + 1000;
  const [last] = specWritesOf(object)
    .filter((write) => !isControllerWrite(write) && write.time !== undefined && isNoEarlier(write, afterCreation))
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  return last && { time: last.time, manager: last.manager };
}

/** ACK retries an error within milliseconds, so one that lasts is logged a second time well within this. */
export const FIRST_RETRY_MS = 5000;
/** A create can take many seconds before it fails, so a new object's first failure is dated by its status. */
export const FIRST_RECONCILE_MS = 30_000;

/**
 * Whether the object has only just failed, once. The retry often succeeds, since AWS takes a moment to make a new
 * resource visible and some controllers need a second reconcile. Without a log, nothing shows that.
 */
export function isFirstFailure(object: KubeObject, { reconciles, logStart }: LoggedHistory, now: number): boolean {
  if (logStart === undefined || isTerminal(object)) return false;
  const [failure, again] = reconciles.slice(reconciles.findLastIndex(({ outcome }) => outcome !== 'failed') + 1);
  // The retry has just succeeded, and the controller has yet to write the status.
  const succeeded = failure ? undefined : reconciles.findLast(({ outcome }) => outcome !== 'unknown')?.time;
  if (isWithin(FIRST_RETRY_MS, succeeded, now) && (succeeded ?? 0) - (lastReconciled(object) ?? now) >= 1000)
    return true;
  // The status is written before the error is logged.
  const created = creationOf(object);
  const isFirstReconcile = reconciles.length === 0 && now - (created ?? 0) < FIRST_RECONCILE_MS;
  const written = isFirstReconcile ? lastReconciled(object) : findLastWrite(object)?.time;
  const time = failure ? failure.time : (written ?? created);
  const failedBefore =
    failure !== undefined &&
    reconciles.some(
      (reconcile) => reconcile !== failure && reconcile.outcome === 'failed' && sameError(reconcile, failure),
    );
  return !again && !failedBefore && isWithin(FIRST_RETRY_MS, time, now);
}

const sameError = (a: Reconcile, b: Reconcile): boolean =>
  withoutRequestIds(a.error ?? '') === withoutRequestIds(b.error ?? '');

/** kubectl and Helm send their requests one by one, and take about this long over a stack. */
const APPLY_MS = 15_000;

/**
 * Whether the apply or delete that sent a request at `time` may still be sending others. That holds only beside a
 * controller's log, as a dump or a manifest has no present moment.
 */
export function mayBeMidApply(time: number | undefined, history: LoggedHistory | undefined, now: number): boolean {
  return history?.logStart !== undefined && isWithin(APPLY_MS, time, now);
}

/** `now` is when the run began, so what it has read since may be a little later. */
export const isWithin = (limit: number, time: number | undefined, now: number): boolean =>
  time !== undefined && Math.abs(now - time) < limit;

/** A value is undefined where the field is unset. */
export interface FieldChange {
  path: Path;
  before: unknown;
  after: unknown;
}

/** The fields in which two specs differ. A list counts as one field, since its items have no stable position. */
export function compareSpecs(before: unknown, after: unknown, path: Path = Path.of('spec')): FieldChange[] {
  if (sameValue(before, after)) return [];
  if (!isFields(before) || !isFields(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    compareSpecs(own(before, key), own(after, key), path.child(key)),
  );
}

/** When the controller deleted the resource of an object of the same name, shortly before this one, which has none yet. */
export function findRecentDeletion(object: KubeObject, { previousObject, reconciles }: History): number | undefined {
  const last = previousObject.findLast(({ outcome }) => outcome !== 'failed');
  const created = creationOf(object);
  if (last?.outcome !== 'deleted' || last.time === undefined || created === undefined) return undefined;
  const hasOwn = reconciles.some(({ outcome }) => outcome === 'created' || outcome === 'updated');
  return !hasOwn && created - last.time <= SLOWEST_CHANGE_MS ? last.time : undefined;
}
