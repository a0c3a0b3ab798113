// Collects the evidence about each object, controller and user-supplied error, and matches it against known faults.
import { findAtlasRelease } from '../../../domain/ack/atlas/releases.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { findFaults, type RunningController } from '../../../domain/ack/faults/fault-matching.ts';
import type { FaultMatch, Observation } from '../../../domain/ack/faults/signs.ts';
import { EMPTY_HISTORY } from '../../../domain/ack/history/history.ts';
import { isSynced, isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import { WITHOUT_EVIDENCE_MS, lastSpecChangeTime, classifyWait } from '../../../domain/ack/lifecycle/waits.ts';
import { findCreationTimes, type RepeatedDelta } from '../../../domain/ack/logs/log-evidence.ts';
import type { Difference } from '../../../domain/ack/logs/log.ts';
import { findDifferingLeaves } from '../../../domain/ack/loops/differing-leaves.ts';
import { findLoggedLoops, type Loop } from '../../../domain/ack/loops/find-loops.ts';
import { mayBeOneUpdate } from '../../../domain/ack/loops/progress.ts';
import { findWriterConflicts } from '../../../domain/ack/loops/writer-conflicts.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import { ReferenceChains } from '../../../domain/ack/references/reference-chains.ts';
import { serviceNamedBy, type ManagedResource } from '../../../domain/ack/resource.ts';
import { Path } from '../../../domain/crd/path.ts';
import type { KubeObject } from '../../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../../domain/kube/subject.ts';
import { groupBy, once } from '../../../lib/collections.ts';
import { dig, textAt, timeAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { groupErrorsByObject, attributeError } from '../../shared/quote.ts';

export const NEEDS = ['resources', 'named', 'controllers', 'errors', 'deltas', 'histories', 'links', 'now'] as const;
type Needs = Pick<Facts, (typeof NEEDS)[number]>;

export interface SubjectFaults {
  subject: Subject;
  /** The running version, if it is in the atlas (the built-in record of ACK releases). */
  version?: string;
  /** Sorted with the best match first. */
  matches: FaultMatch[];
  /** The user asked about this object by name. */
  named?: boolean;
  /** The object is synced and has no error. */
  healthy?: boolean;
}

export function findSubjectFaults(facts: Needs): SubjectFaults[] {
  const errors = groupErrorsByObject(facts.errors);
  const deltas = groupBy(facts.deltas, ({ resource }) => resource?.object);
  const loops = groupBy(findLoggedLoops(facts), ({ resource }) => resource?.object);
  const chains = once(() => new ReferenceChains(facts.links));
  const waitsForItself = (object: KubeObject): boolean =>
    facts.links.get(object)?.some(({ found }) => typeof found === 'object' && chains().isCycle(object, found.object)) ??
    false;
  const ofObjects = facts.resources.flatMap((resource): SubjectFaults[] => {
    const { object, crd, owner, servedFromOutside } = resource;
    const service = serviceOfGroup(crd.spec.group);
    if (!service) return matchSharedKind(object, errors.get(object) ?? [], facts);
    const runningVersion = owner?.controller.runningVersion;
    const seen = observe(resource, errors.get(object) ?? [], deltas.get(object) ?? [], loops.get(object) ?? [], facts);
    seen.waitsForItself = waitsForItself(object);
    return match(subjectOf(object), { service, runningVersion, upToDate: Boolean(servedFromOutside) }, seen).map(
      (found) => ({ ...found, named: facts.named.has(object), healthy: isSynced(object) && !errors.has(object) }),
    );
  });
  return [...ofObjects, ...matchWithoutObjects(errors.get(undefined) ?? [], deltas.get(undefined) ?? [], facts)];
}

function match(subject: Subject, controller: RunningController, seen: Observation): SubjectFaults[] {
  const version = findAtlasRelease(controller.service ?? '', controller.runningVersion)?.version;
  const matches = findFaults(controller, seen).filter((each) => version !== undefined || isConclusive(each));
  return matches.length > 0 ? [{ subject, version, matches }] : [];
}

/** Whether a match is reliable without knowing the version: a panic, a certain error, or an unfixed fault's loop. */
function isConclusive({ fault, sign }: FaultMatch): boolean {
  return (
    sign.panic !== undefined ||
    (sign.error === undefined ? sign.loop !== undefined && !fault.fixedIn : sign.strength === 'proven')
  );
}

function observe(
  resource: ManagedResource,
  errors: ClassifiedError[],
  repeated: RepeatedDelta[],
  loops: Loop[],
  { histories, now }: Needs,
): Observation {
  const { object } = resource;
  const { log, reconciles, info = [] } = histories.get(object) ?? EMPTY_HISTORY;
  const lastLogged = log.at(-1)?.time ?? timeAt(object.metadata, 'creationTimestamp') ?? 0;
  // These are lazy, since few objects need them.
  const wait = once(() => classifyWait(resource, log, now));
  const changedAt = (): number => timeAt(object.metadata, 'deletionTimestamp') ?? lastSpecChangeTime(object) ?? 0;
  const isRecent = (): boolean => now - changedAt() < WITHOUT_EVIDENCE_MS && !isTerminal(object);
  const isWaiting = errors.some(({ kind }) => kind === 'wait');
  // A field that two writers fight over loops without any controller bug, so exclude it from `loops`.
  const contested = findWriterConflicts(resource, log, now).map(({ path }) => String(path).toLowerCase());
  return {
    kind: object.kind,
    object,
    errors: [...errors, ...errors.flatMap(({ context }) => (context ? { text: context } : []))],
    earlier: log.flatMap((entry) => (entry.type === 'error' ? entry.text : [])),
    info: info.flatMap(({ generation, time = 0, text }) =>
      generation === object.metadata.generation && time > lastLogged ? text : [],
    ),
    lastDeltas: reconciles
      .slice(reconciles.findLastIndex(({ outcome }) => outcome === 'created' || outcome === 'updated') + 1)
      .filter(({ generation }) => generation === object.metadata.generation)
      .flatMap(({ differences }) => differences.flatMap(differenceToPaths)),
    loops: [
      ...loops.map(({ details }) => String(details.path)),
      // A denied update is retried and logs the same diff each time, so that does not count as a loop.
      ...(errors.some(({ kind }) => kind === 'aws-refusal') ? [] : repeated)
        // `false` is `sameValue`: the two values are not known to be equivalent.
        .filter((delta) => loopsOnUnset(delta) || !mayBeOneUpdate(delta, Path.root, false, isWaiting && !wait()?.stall))
        .flatMap(differenceToPaths),
    ].filter((path) => !contested.includes(path.toLowerCase())),
    deltas: log.flatMap((entry) => (entry.type === 'delta' ? entry.differences.flatMap(differenceToPaths) : [])),
    createdTwice: findCreationTimes(log, object).length > 1,
    get justChanged() {
      return isRecent();
    },
    get inOrdinaryWait() {
      return isRecent() || (wait() !== undefined && !wait()?.stall);
    },
  };
}

/** A repeated diff on an unset field is a loop even if the resource is busy, since AWS has no change to apply. */
function loopsOnUnset({ desired, repeats, stopped, revertsSpec, resource }: RepeatedDelta): boolean {
  return desired === null && repeats > 2 && !stopped && !revertsSpec && !resource?.object.metadata.deletionTimestamp;
}

/** Keeps the Go field names: they differ from the schema's only in case, which fault matching ignores. */
function differenceToPaths({ parts, desired, actual }: Difference): string[] {
  return findDifferingLeaves({ path: Path.of(...parts), desired, actual }).map(({ path }) => String(path));
}

/** Matches an AdoptedResource or a FieldExport against the faults of the controller for the kind that it names. */
function matchSharedKind(object: KubeObject, errors: ClassifiedError[], { controllers }: Needs): SubjectFaults[] {
  const target = dig(object.spec, 'kubernetes') ?? dig(object.spec, 'from', 'resource');
  const service = serviceNamedBy(object);
  if (!service || errors.length === 0) return [];
  const [only, another] = controllers.filter(({ controller }) => controller.service === service);
  const runningVersion = another ? undefined : only?.controller.runningVersion;
  const kind = textAt(target, 'kind');
  return match(subjectOf(object), { service, runningVersion }, { kind, errors });
}

/** Matches a controller's general errors, and logs and messages about objects that were not fetched. */
function matchWithoutObjects(errors: ClassifiedError[], deltas: RepeatedDelta[], facts: Needs): SubjectFaults[] {
  const evidence = [
    ...errors.map((error) => ({ ...attributeError(error, facts.controllers), error, delta: undefined })),
    ...deltas.map((delta) => ({ ...attributeError(delta, facts.controllers), error: undefined, delta })),
  ];
  return [...groupBy(evidence, ({ subject }) => subjectKey(subject)).values()].flatMap((items) => {
    const [{ subject, controller = {} }] = items;
    const kind = ['Log', 'Message', 'Deployment'].includes(subject.kind) ? undefined : subject.kind;
    const loops = items.flatMap(({ delta }) => (delta && !delta.stopped ? differenceToPaths(delta) : []));
    return match(subject, controller, { kind, errors: items.flatMap(({ error }) => error ?? []), loops });
  });
}
