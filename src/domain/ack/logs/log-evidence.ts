// Turns logs into what is still wrong: the errors that no success has followed, and the deltas that repeat.
import { groupBy, unique } from '../../../lib/collections.ts';
import { dig, sameValue, timeAt } from '../../../lib/values.ts';
import { schemaOf } from '../../crd/crd.ts';
import { qualifiedName, versionOf, type KubeObject } from '../../kube/object.ts';
import { subjectOf, type Subject } from '../../kube/subject.ts';
import { findConditionError, hasNoStatus, isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS } from '../lifecycle/freshness.ts';
import type { Controller } from '../controller/controller.ts';
import { findInterruptedCreate } from '../errors/interrupted-create.ts';
import { goNamesToPath } from '../errors/go-names.ts';
import type { Log, LogEntry, LoggedObject } from './log.ts';
import { withoutRequestIds } from '../errors/aws-error.ts';
import { parseError } from '../errors/parsed-error.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { RECENT_MS, findRepetitions, type Repetition } from '../loops/repeated-deltas.ts';
import type { ReportedError } from '../errors/reported-error.ts';
import type { ManagedResource, Resource } from '../resource.ts';

export interface RepeatedDelta extends Repetition {
  subject: Subject;
  resource?: ManagedResource;
  controller?: Controller;
}

interface LogSource {
  logs: readonly (Log & { previous?: boolean })[];
  /** The subject for errors that name no object. */
  subject: Subject;
  controller?: Controller;
  /** The objects that the run is about. */
  resources: readonly ManagedResource[];
  /** The user gave this log, or the controller is down, so that old errors count too. */
  wholeLog: boolean;
  /** Objects that are not among `resources` count too. */
  anyObject: boolean;
  /** When the logs were read, if they come from a running controller. Until then it has logged nothing more. */
  readAt?: number;
}

export interface LogEvidence {
  errors: ReportedError[];
  deltas: RepeatedDelta[];
  /** All that the log says of each examined object, oldest first. */
  histories: Map<KubeObject, LogEntry[]>;
}

/** Errors that the controller only logs, without updating the object's conditions. */
const ONLY_LOGGED =
  /already exists in (?:region|account)|matching IAMRoleSelectors found|parsing role ARN|(?:read-only|adopted) resource not found|^panic: |unmarshalling adoption-fields/;

type LoggedError = Extract<LogEntry, { type: 'error' }>;

const objectKey = ({ kind, ...name }: LoggedObject): string => `${kind} ${qualifiedName(name)}`;

export function findLogEvidence(source: LogSource): LogEvidence {
  const { logs, controller, wholeLog } = source;
  const resources = new Map(source.resources.map((resource) => [objectKey(subjectOf(resource.object)), resource]));
  const end = Math.max(...logs.map((log) => log.end ?? 0), 0);
  const isRecent = ({ time }: LogEntry): boolean => time === undefined || end - time <= RECENT_MS;
  const entries = logs.flatMap((log) =>
    log.previous && !wholeLog ? log.entries.filter(({ object }) => object) : log.entries,
  );
  const evidence: LogEvidence = { errors: [], deltas: [], histories: new Map() };

  for (const [key, about] of groupBy(entries, ({ object }) => object && objectKey(object))) {
    const resource = resources.get(key ?? '');
    if (key !== undefined && !resource && !source.anyObject) continue;
    const subject = resource ? subjectOf(resource.object) : (about[0].object ?? source.subject);
    const unresolved = about
      .slice(about.findLastIndex(({ type }) => type === 'success') + 1)
      .filter((entry) => wholeLog || isRecent(entry));
    if (resource)
      evidence.histories.set(
        resource.object,
        about.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0)),
      );
    const errors = unresolved.filter((entry) => entry.type === 'error').reverse();
    for (const same of groupBy(errors, ({ text }) => failureKey(text)).values()) {
      const { text, frames } = same.find((entry) => entry.frames?.length) ?? same[0];
      if (!resource || addsToConditions(same, resource))
        evidence.errors.push({ text, frames, source: 'log', subject, resource, controller });
    }
    // It is logged once, however long ago, and the denial probably still applies.
    const first = resource && findInterruptedCreate(resource.object, about);
    if (first && parseError(first.text).kind === 'aws-refusal')
      evidence.errors.push({ text: first.text, source: 'log', subject, resource, controller });
    const own = resource ? sinceCreation(about, resource.object) : about;
    for (const delta of key === undefined ? [] : findRepetitions(own, end, source.readAt)) {
      if (!resource || isAboutCurrentSpec(delta, resource))
        evidence.deltas.push({ ...delta, subject, resource, controller });
    }
  }
  return evidence;
}

/**
 * Leaves out what was logged about an earlier object of the same name. The log's clock is not the API server's, so an earlier
 * time counts only with more evidence: later entries, a generation that the object has not reached, or no status yet.
 */
function sinceCreation(entries: LogEntry[], object: KubeObject): LogEntry[] {
  const created = timeAt(object.metadata, 'creationTimestamp') ?? 0;
  const later = entries.filter(({ time = created }) => time >= created);
  const isAhead = (entry: LogEntry): boolean =>
    entry.type === 'delta' && Number(entry.generation) > Number(object.metadata.generation);
  return later.length > 0 || hasNoStatus(object) || entries.some(isAhead) ? later : entries;
}

/** When the log says that this object's AWS resource was created. An earlier object of the same name does not count. */
export function findCreationTimes(log: readonly LogEntry[], { metadata }: KubeObject): number[] {
  const times = log.flatMap((entry) => (entry.type === 'success' && entry.created ? (entry.time ?? []) : []));
  const created = times.length > 0 ? timeAt(metadata, 'creationTimestamp') : undefined;
  return created === undefined ? [] : unique(times.filter((time) => time >= created));
}

/** A panic is logged twice: with its stack, and as the reconcile's error. */
function failureKey(text: string): string {
  return withoutRequestIds(text).replace(/ \[recovered\]$/, '');
}

/** Whether a logged error says something that the object's conditions do not. If not, the newer conditions win. */
function addsToConditions([{ text, time }, earlier]: [LoggedError, ...LoggedError[]], { object }: Resource): boolean {
  const written = lastReconciled(object);
  // A reconcile that wrote the status since has got past the error. A status is dated in whole seconds, so a sync in the
  // error's own second counts too: an error that goes on is retried, and logged again later.
  const leeway = isSynced(object) ? -1000 : MAX_RECONCILE_MS;
  const isOutdated = time !== undefined && written !== undefined && written - time > leeway;
  if ((ONLY_LOGGED.test(text) && !isOutdated) || hasNoStatus(object)) return true;
  // Two reconciles have failed since the status was last written, so this error keeps it from being written.
  if (written !== undefined && (earlier?.time ?? 0) - written > MAX_RECONCILE_MS && isSynced(object))
    return parseError(text).kind !== 'wait';
  const own = findConditionError(object);
  return own
    ? parseError(own.text).kind === 'wait' && parseError(text).kind === 'aws-refusal'
    : !isSynced(object) || Boolean(object.metadata.deletionTimestamp);
}

/** A delta of an earlier generation is about a spec that has since changed, unless the spec changes at every round. */
function isAboutCurrentSpec(delta: Repetition, { object, crd }: Resource): boolean {
  if (!(Number(object.metadata.generation) > delta.generation)) return true;
  if (delta.recurrence === 'steady') return false;
  const value = dig(object, ...goNamesToPath(delta.parts, schemaOf(crd, versionOf(object))).keys) ?? null;
  // AWS's value in the spec is either the other writer's turn, or the user's fix. Only the log's silence tells which.
  return sameValue(value, delta.desired) || delta.silenceMs <= RECENT_MS;
}
