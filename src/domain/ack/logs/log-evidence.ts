// Reduces logs to what is still wrong: errors that no success has followed, and spec differences (deltas) that repeat.
import { groupBy, unique } from '../../../lib/collections.ts';
import { dig, sameValue } from '../../../lib/values.ts';
import { qualifiedName, type KubeObject } from '../../kube/object.ts';
import { subjectOf, type Subject } from '../../kube/subject.ts';
import { findConditionError, hasNoStatus, isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS } from '../lifecycle/freshness.ts';
import type { Controller } from '../controller/controller.ts';
import { findInterruptedCreate } from '../errors/interrupted-create.ts';
import { findWrappedDenial } from '../errors/wrapped-denial.ts';
import { loggedPath } from '../errors/go-names.ts';
import { EMPTY_HISTORY, logToHistory, type LoggedHistory } from '../history/history.ts';
import type { Log, LogEntry, LoggedObject } from './log.ts';
import { withoutRequestIds } from '../errors/aws-error.ts';
import { parseError } from '../errors/parsed-error.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { RECENT_MS, findRepetitions, type Repetition } from '../loops/repeated-deltas.ts';
import type { ReportedError } from '../errors/reported-error.ts';
import { parseNamedTargets } from '../references/reference-targets.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { creationOf } from '../history/writes.ts';

export interface RepeatedDelta extends Repetition {
  subject: Subject;
  resource?: ManagedResource;
  controller?: Controller;
}

interface LogSource {
  logs: readonly (Log & { previous?: boolean })[];
  /** The subject to report for errors that mention no object. */
  subject: Subject;
  controller?: Controller;
  /** The objects being diagnosed. */
  resources: readonly ManagedResource[];
  /** Whether old errors count too, because the user supplied this log or the controller is down. */
  wholeLog: boolean;
  /** Whether objects that are not among `resources` count too. */
  anyObject: boolean;
  /** When the logs were fetched, if from a running controller. It logged nothing between the last line and then. */
  readAt?: number;
}

export interface LogEvidence {
  errors: ReportedError[];
  deltas: RepeatedDelta[];
  histories: Map<KubeObject, LoggedHistory>;
}

/** Errors that the controller only logs, without updating the object's conditions. */
const ONLY_LOGGED =
  /already exists in (?:region|account)|matching IAMRoleSelectors found|parsing role ARN|(?:read-only|adopted) resource not found|^panic: |unmarshalling adoption-fields/;

type LoggedError = Extract<LogEntry, { type: 'error' }>;

export const loggedObjectKey = ({ kind, ...name }: LoggedObject): string => `${kind} ${qualifiedName(name)}`;

export function findLogEvidence(source: LogSource): LogEvidence {
  const { logs, controller, wholeLog } = source;
  const resources = new Map(
    source.resources.map((resource) => [loggedObjectKey(subjectOf(resource.object)), resource]),
  );
  const end = Math.max(...logs.map((log) => log.end ?? 0), 0);
  const start = logs.flatMap((log) => log.start ?? []).sort((a, b) => a - b)[0];
  const isRecent = ({ time }: LogEntry): boolean => time === undefined || end - time <= RECENT_MS;
  const entries = logs.flatMap((log) =>
    log.previous && !wholeLog ? log.entries.filter(({ object }) => object) : log.entries,
  );
  const evidence: LogEvidence = { errors: [], deltas: [], histories: new Map() };

  for (const [key, group] of groupBy(entries, ({ object }) => object && loggedObjectKey(object))) {
    const resource = resources.get(key ?? '');
    if (key !== undefined && !resource && !source.anyObject) continue;
    const subject = resource ? subjectOf(resource.object) : (group[0].object ?? source.subject);
    const history = resource && logToHistory(resource.object, group, start);
    if (history) evidence.histories.set(resource.object, history);
    const own = history?.log ?? group;
    const unresolved = own
      .slice(own.findLastIndex(({ type }) => type === 'success') + 1)
      .filter((entry) => wholeLog || isRecent(entry));
    const errors = unresolved.filter((entry) => entry.type === 'error').reverse();
    for (const repeats of groupBy(errors, ({ text }) => failureKey(text)).values()) {
      const { text, frames } = repeats.find((entry) => entry.frames?.length) ?? repeats[0];
      if (!resource || addsToConditions(repeats, resource))
        evidence.errors.push({ text, frames, source: 'log', subject, resource, controller });
    }
    // A denial during a create is logged only once and probably still applies, so report it however old it is.
    const interrupted = resource && findInterruptedCreate(resource.object, own);
    if (interrupted && isDenial(interrupted.text, resource))
      evidence.errors.push({ text: interrupted.text, source: 'log', subject, resource, controller });
    for (const delta of key === undefined ? [] : findRepetitions(own, end, source.readAt)) {
      if (!resource || isAboutCurrentSpec(delta, resource))
        evidence.deltas.push({ ...delta, subject, resource, controller });
    }
  }
  // That the log has nothing about an object is evidence too.
  if (start !== undefined)
    for (const { object } of source.resources)
      if (!evidence.histories.has(object)) evidence.histories.set(object, { ...EMPTY_HISTORY, logStart: start });
  const info = logs.flatMap((log) => log.info ?? []);
  for (const [key, lines] of groupBy(info, ({ object }) => loggedObjectKey(object))) {
    const object = resources.get(key)?.object;
    if (object) evidence.histories.set(object, { ...(evidence.histories.get(object) ?? EMPTY_HISTORY), info: lines });
  }
  return evidence;
}

/** When the log says that this object's AWS resource was created. An earlier object of the same name does not count. */
export function findCreationTimes(log: readonly LogEntry[], object: KubeObject): number[] {
  const times = log.flatMap((entry) =>
    entry.type === 'success' && entry.outcome === 'created' ? (entry.time ?? []) : [],
  );
  return unique(times.filter((time) => time >= (creationOf(object) ?? Infinity)));
}

const isDenial = (text: string, resource: Resource): boolean =>
  parseError(text).kind === 'aws-refusal' || findWrappedDenial(text, resource) !== undefined;

/** A panic is logged twice, with its stack and as the reconcile's error. Both get the same key. */
function failureKey(text: string): string {
  return withoutRequestIds(text).replace(/ \[recovered\]$/, '');
}

/** Whether a logged error says something that the object's conditions do not. If not, the conditions are used. */
function addsToConditions([{ text, time }, earlier]: [LoggedError, ...LoggedError[]], resource: Resource): boolean {
  const { object } = resource;
  // ACK puts a reference's error in the conditions, except during a deletion. If it is not there, the object and the log
  // were read at different moments.
  if (parseNamedTargets(text).length > 0 && !object.metadata.deletionTimestamp) return false;
  const syncedAt = lastReconciled(object);
  // A later status write means that a reconcile got past the error. Status times are in whole seconds, so a sync in the
  // same second counts too: an error that persists is retried, and logged again later.
  const leeway = isSynced(object) ? -1000 : MAX_RECONCILE_MS;
  const isOutdated = time !== undefined && syncedAt !== undefined && syncedAt - time > leeway;
  if ((ONLY_LOGGED.test(text) && !isOutdated) || hasNoStatus(object)) return true;
  // Two reconciles have failed since the status was last written, so this error is blocking the status update.
  if (syncedAt !== undefined && (earlier?.time ?? 0) - syncedAt > MAX_RECONCILE_MS && isSynced(object))
    return parseError(text).kind !== 'wait';
  const reported = findConditionError(object);
  if (!reported) return !isSynced(object) || Boolean(object.metadata.deletionTimestamp);
  if (parseError(reported.text).kind !== 'wait') return false;
  // The wait is left over if reconciles have failed since, without writing the status.
  const failsSince = (earlier?.time ?? 0) - (syncedAt ?? Infinity) > 1000 && parseError(text).kind !== 'wait';
  return failsSince || isDenial(text, resource);
}

/** A delta from an earlier generation is about an old spec, unless the spec changes in every round of the loop. */
function isAboutCurrentSpec(delta: Repetition, resource: Resource): boolean {
  const { object } = resource;
  if (!(Number(object.metadata.generation) > delta.generation)) return true;
  if (delta.recurrence === 'steady') return false;
  const value = dig(object, ...loggedPath(delta.parts, resource).keys) ?? null;
  // AWS's value in the spec is either the other writer's doing or the user's fix. A silent log means it is the fix.
  return sameValue(value, delta.desired) || delta.silenceMs <= RECENT_MS;
}
