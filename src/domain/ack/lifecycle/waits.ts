// Distinguishes an ordinary wait from one that will not end. A wait needs evidence, and has a time limit.
import { specWritesOf, writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { readAwsStates, isTransient, showsWorkUnderWay, type AwsState } from './aws-state.ts';
import { NOT_SYNCED, findConditionError, isLateInitialising, isSynced, isTerminal } from './conditions.ts';
import type { LogEntry } from '../logs/log.ts';
import { findCreationTimes } from '../logs/log-evidence.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { creationOf, latestOf } from '../history/writes.ts';
import { isAdopting } from './annotations.ts';
import { isRefusedForOwnState } from '../errors/own-state.ts';
import { parseError } from '../errors/parsed-error.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import type { ManagedResource } from '../resource.ts';

export type Stall =
  /** AWS has taken far longer than usual. */
  | 'overdue'
  /** AWS waits for a person. */
  | 'awaiting-action'
  /** The AWS resource is in a steady state that the controller does not count as synced. */
  | 'state-not-counted'
  | 'late-initialisation'
  /** The object is reported as synced, in a state that should have ended long ago. */
  | 'stale-state'
  /** The object is not synced, and there is no sign of work under way. */
  | 'no-progress';

export interface Wait {
  state?: AwsState;
  /** When the wait began, if known. */
  since?: number;
  /** Why the wait looks stuck. Undefined for an ordinary wait. */
  stall?: Stall;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** The time limit if nothing is under way in AWS. A controller then needs only a few 30-second requeues. */
export const WITHOUT_EVIDENCE_MS = 30 * MINUTE;
/** AWS shows an update that it has accepted, as a new value or a passing state, well within this time. */
const UPDATE_SHOWS_MS = 10 * MINUTE;
/** Databases, clusters and distributions are ready in an hour or two. */
const USUAL_LIMIT_MS = 6 * HOUR;
/** Jobs, restores and changes to large volumes can legitimately take days. */
const LONG_LIMIT_MS = 7 * 24 * HOUR;
const LONG_RUNNING = /Job|Execution|Snapshot|Backup|optimiz|restor|backing|migrat/;

/** Undefined for an object that is not waiting: it is healthy, has a real error, or is being deleted. */
export function classifyWait(resource: ManagedResource, log: readonly LogEntry[], clock: number): Wait | undefined {
  const { object } = resource;
  const error = findConditionError(object);
  const parsed = error && parseError(error.text, error.context);
  const isWaiting = parsed ? parsed.kind === 'wait' || isRefusedForOwnState(parsed, resource) : isSynced(object);
  if (!isWaiting || isTerminal(object) || object.metadata.deletionTimestamp) return undefined;
  const states = readAwsStates(resource);
  const state = states.find(isTransient) ?? states.find(({ nature }) => nature === 'stopped') ?? states[0];
  if (!error && state?.nature !== 'creating' && state?.nature !== 'awaiting') return undefined;
  const now = resource.fromDump ? estimateDumpTime(object, clock) : clock;
  // The controller will not start the resource in order to change it, so there is nothing to wait for.
  if (state?.nature === 'stopped') return { state, since: waitingSince(log, now), stall: 'state-not-counted' };
  const created = isAdopting(object) ? undefined : estimateCreateTime(object, log);
  const waitWithLimit = (since: number | undefined, limit: number, stall: Stall): Wait => ({
    state,
    since,
    stall: since !== undefined && now - since > limit ? stall : undefined,
  });

  if (!error && state?.nature === 'awaiting') {
    // A synced object is read only every few hours, so the wait is known to have lasted only until then.
    const waited = (lastReconciled(object) ?? 0) - (created ?? Infinity);
    return waited > HOUR ? { state, since: created, stall: 'awaiting-action' } : undefined;
  }
  if (!error) {
    const stale = !state?.countsAsSynced && waitWithLimit(created, USUAL_LIMIT_MS, 'stale-state');
    return stale && stale.stall ? stale : undefined;
  }
  const limit = LONG_RUNNING.test(`${object.kind} ${state?.value}`) ? LONG_LIMIT_MS : USUAL_LIMIT_MS;
  if (state?.nature === 'awaiting') return waitWithLimit(created, HOUR, 'awaiting-action');
  if (state?.nature === 'creating') return waitWithLimit(created, limit, 'overdue');
  // AWS also starts changes by itself, such as a backup, so only the log can show how long this one has lasted.
  const hasSpecificMessage = error.text !== NOT_SYNCED && !isLateInitialising(object);
  if (state?.nature === 'changing' || (hasSpecificMessage && state?.nature !== 'steady'))
    return waitWithLimit(waitingSince(log, now), limit, 'overdue');

  const since = latestOf(lastSpecChangeTime(object), lastProgressTime(log, now));
  const isNotCounted = state?.nature === 'steady' && state.countsAsSynced === false;
  const stall = isLateInitialising(object) ? 'late-initialisation' : isNotCounted ? 'state-not-counted' : 'no-progress';
  const differsAgain = log.length > 1 && log.slice(-2).every(({ type }) => type === 'delta');
  if (differsAgain && state?.nature === 'steady' && !showsWorkUnderWay(object))
    return waitWithLimit(latestOf(since, waitingSince(log, now)), UPDATE_SHOWS_MS, stall);
  const allowed = state?.nature === 'unknown' || (hasSpecificMessage && !isNotCounted) ? limit : WITHOUT_EVIDENCE_MS;
  return { ...waitWithLimit(since ?? creationOf(object), allowed, stall), since };
}

/**
 * When AWS accepted the create. That can be long after the object's creation, if a reference or a denial held it up.
 * Without a log, the controller's finalizer shows it: it is added just before the create, and removed if that fails.
 */
function estimateCreateTime(object: KubeObject, log: readonly LogEntry[]): number | undefined {
  const claim = writesOf(object).find((write) => isControllerWrite(write) && write.finalizers.length > 0);
  return findCreationTimes(log, object).at(-1) ?? latestOf(creationOf(object), claim?.time);
}

/** When AWS accepted the create or update that began this wait. Several may be a loop, which is no progress. */
function lastProgressTime(log: readonly LogEntry[], now: number): number | undefined {
  const start = waitingSince(log, now) ?? Infinity;
  const [accepted, again] = log.filter(({ type, time = 0 }) => type === 'success' && time >= start);
  return again ? undefined : accepted?.time;
}

/** A waiting object's status is rewritten every few minutes, so assume the dump closely followed the last write. */
export function estimateDumpTime(object: KubeObject, now: number): number {
  return Math.min(now, (lastReconciled(object) ?? now) + MAX_SILENCE_MS);
}

/** When the spec was last written. Unknown for an edited object in a dump without managedFields. */
export function lastSpecChangeTime(object: KubeObject): number | undefined {
  const created = (object.metadata.generation ?? 1) === 1 ? creationOf(object) : undefined;
  return latestOf(...specWritesOf(object).map(({ time }) => time)) ?? created;
}

/** A waiting controller logs every few minutes, so a longer silence separates two waits. */
const MAX_SILENCE_MS = 20 * MINUTE;

function waitingSince(log: readonly LogEntry[], now: number): number | undefined {
  const times = [...log.flatMap(({ time }) => time ?? []), now];
  const start = times.findLastIndex((time, index) => time - (times[index - 1] ?? -Infinity) > MAX_SILENCE_MS);
  return start < times.length - 1 ? times[start] : undefined;
}
