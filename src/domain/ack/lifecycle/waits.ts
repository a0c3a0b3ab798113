// Distinguishes an ordinary wait from one that will not end. A wait needs evidence, and has a time limit.
import { timeAt } from '../../../lib/values.ts';
import { specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { readAwsStates, isTransient, isStopped, type AwsState } from './aws-state.ts';
import { NOT_SYNCED, findConditionError, isLateInitialising, isSynced, isTerminal } from './conditions.ts';
import type { LogEntry } from '../logs/log.ts';
import { isAdopting } from './annotations.ts';
import { parseError } from '../errors/parsed-error.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import type { ManagedResource } from '../resource.ts';

export type Stall =
  /** AWS has taken far longer than usual. */
  | 'overdue'
  /** AWS waits for a person. */
  | 'awaiting-action'
  /** AWS is at rest, and the controller does not count that state as synced. */
  | 'state-not-counted'
  | 'late-initialisation'
  /** It is reported as synced in a state that should have passed long ago. */
  | 'stale-state'
  /** It is not synced, and nothing shows anything under way. */
  | 'no-progress';

export interface Wait {
  state?: AwsState;
  /** When it began, where that is known. */
  since?: number;
  /** Absent for an ordinary wait. */
  stall?: Stall;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** With nothing under way in AWS, a controller needs a few passes of 30 seconds. */
export const WITHOUT_EVIDENCE_MS = 30 * MINUTE;
/** Databases, clusters and distributions are ready in an hour or two. */
const USUAL_MS = 6 * HOUR;
/** Jobs, restores and changes to large volumes can legitimately take days. */
const LONG_MS = 7 * 24 * HOUR;
const LONG_RUNNING = /Job|Execution|Snapshot|Backup|optimiz|restor|backing|migrat/;

/** Undefined for an object that does not wait: it is healthy, has an error of its own, or is being deleted. */
export function classifyWait(resource: ManagedResource, log: readonly LogEntry[], present: number): Wait | undefined {
  const { object } = resource;
  const now = resource.fromDump ? estimateDumpTime(object, present) : present;
  const error = findConditionError(object);
  const waits = error ? parseError(error.text).kind === 'wait' : isSynced(object);
  if (!waits || isTerminal(object) || object.metadata.deletionTimestamp) return undefined;
  const states = readAwsStates(resource);
  const state = states.find(isTransient) ?? states[0];
  if (!error && state?.nature !== 'creating') return undefined;
  const created = isAdopting(object) ? undefined : timeAt(object.metadata, 'creationTimestamp');
  const waitWithLimit = (since: number | undefined, limit: number, stall: Stall): Wait => ({
    state,
    since,
    stall: since !== undefined && now - since > limit ? stall : undefined,
  });

  if (!error) {
    const stale = !state?.countsAsSynced && waitWithLimit(created, USUAL_MS, 'stale-state');
    return stale && stale.stall ? stale : undefined;
  }
  const limit = LONG_RUNNING.test(`${object.kind} ${state?.value}`) ? LONG_MS : USUAL_MS;
  if (state?.nature === 'awaiting') return waitWithLimit(created, HOUR, 'awaiting-action');
  if (state?.nature === 'creating') return waitWithLimit(created, limit, 'overdue');
  // AWS also starts changes by itself, such as a backup, so only the log can show how long this one has lasted.
  const hasSpecificMessage = error.text !== NOT_SYNCED && !isLateInitialising(object);
  if (state?.nature === 'changing' || (hasSpecificMessage && state?.nature !== 'steady'))
    return waitWithLimit(waitingSince(log, now), limit, 'overdue');

  const since = lastSpecChangeTime(object);
  const stall = isLateInitialising(object)
    ? 'late-initialisation'
    : state?.nature === 'steady' && (state.countsAsSynced === false || isStopped(state))
      ? 'state-not-counted'
      : 'no-progress';
  const allowed = state?.nature === 'unknown' || hasSpecificMessage ? limit : WITHOUT_EVIDENCE_MS;
  return { ...waitWithLimit(since ?? timeAt(object.metadata, 'creationTimestamp'), allowed, stall), since };
}

/** A controller rewrites a waiting object's status every few minutes, so a dump was taken soon after the last such write. */
export function estimateDumpTime(object: KubeObject, now: number): number {
  return Math.min(now, (lastReconciled(object) ?? now) + MAX_SILENCE_MS);
}

/** When the spec was last written. Unknown for an edited object in a dump without managedFields. */
export function lastSpecChangeTime(object: KubeObject): number | undefined {
  const times = specWritesOf(object).flatMap(({ time }) => time ?? []);
  if (times.length > 0) return Math.max(...times);
  return (object.metadata.generation ?? 1) === 1 ? timeAt(object.metadata, 'creationTimestamp') : undefined;
}

/** A controller that waits logs something every few minutes, so a longer silence ends one wait. */
const MAX_SILENCE_MS = 20 * MINUTE;

function waitingSince(log: readonly LogEntry[], now: number): number | undefined {
  const times = [...log.flatMap(({ time }) => time ?? []), now];
  const start = times.findLastIndex((time, index) => time - (times[index - 1] ?? -Infinity) > MAX_SILENCE_MS);
  return start < times.length - 1 ? times[start] : undefined;
}
