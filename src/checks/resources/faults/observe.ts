// Pairs what was seen of each object, controller and given error with the faults that could explain it.
import { faultsOf, hasFault, isShared, type KnownFault } from '../../../domain/ack/atlas/faults.ts';
import { atlasServices, isNewerThanAtlas, releaseOf } from '../../../domain/ack/atlas/releases.ts';
import { isSynced, isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import type { Controller } from '../../../domain/ack/controller/controller.ts';
import { creationsIn } from '../../../domain/ack/logs/creations.ts';
import { narrowed } from '../../../domain/ack/loops/differing-leaves.ts';
import { matchFaults, type FaultMatch, type Observation } from '../../../domain/ack/faults/fault-matching.ts';
import type { RepeatedDelta } from '../../../domain/ack/logs/log-evidence.ts';
import type { Difference } from '../../../domain/ack/logs/log.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { WITHOUT_EVIDENCE_MS, lastChangeOf, waitOf } from '../../../domain/ack/lifecycle/waits.ts';
import { writerConflictsOf } from '../../../domain/ack/loops/writer-conflicts.ts';
import { Path } from '../../../domain/crd/path.ts';
import type { KubeObject } from '../../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../../domain/kube/subject.ts';
import { groupBy, once, remember } from '../../../lib/collections.ts';
import { textAt, timeAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { attributed } from '../../shared/attribution.ts';
import type { Loop } from '../loops/details.ts';
import { loggedLoops } from '../loops/logged.ts';
import { mayBeOneUpdate } from '../loops/progress.ts';

export const NEEDS = ['resources', 'named', 'controllers', 'errors', 'deltas', 'logged', 'now'] as const;
export type Needs = Pick<Facts, (typeof NEEDS)[number]>;

export interface Suspicion {
  subject: Subject;
  /** The running version, if the atlas has it. */
  version?: string;
  /** Best first. */
  matches: FaultMatch[];
  named: boolean;
  /** It is synced, and has no error. */
  well: boolean;
}

export function suspicionsIn(facts: Needs): Suspicion[] {
  const errors = groupBy(facts.errors, ({ resource }) => resource?.object);
  const deltas = groupBy(facts.deltas, ({ resource }) => resource?.object);
  const loops = groupBy(loggedLoops(facts), ({ resource }) => resource?.object);
  const candidates = new Map<string, readonly KnownFault[]>();
  const ofObjects = facts.resources.flatMap((resource): Suspicion[] => {
    const { object, crd, owner, servedFromOutside } = resource;
    const service = serviceOfGroup(crd.spec.group);
    if (!service) return ofAdoption(object, errors.get(object) ?? [], facts);
    const running = owner?.controller.runningVersion;
    const faults = remember(candidates, `${service} ${running} ${object.kind}`, () =>
      // AWS keeps an EKS Capability up to date.
      faultsIn(service, running, Boolean(servedFromOutside)).filter(
        ({ kinds }) => kinds?.includes(object.kind) ?? true,
      ),
    );
    if (faults.length === 0) return [];
    const seen = observe(resource, errors.get(object) ?? [], deltas.get(object) ?? [], loops.get(object) ?? [], facts);
    const version = releaseOf(service, running)?.version;
    const matches = matchFaults(faults, seen).filter((match) => version !== undefined || standsAlone(match));
    if (matches.length === 0) return [];
    const well = isSynced(object) && seen.errors.length === 0;
    return [{ subject: subjectOf(object), version, matches, named: facts.named.has(object), well }];
  });
  return [...ofObjects, ...withoutObjects(errors.get(undefined) ?? [], deltas.get(undefined) ?? [], facts)];
}

/** The faults that the version has or, where it is not known, may have. */
export function faultsIn(service: string, version: string | undefined, upToDate = false): readonly KnownFault[] {
  const release = releaseOf(service, version);
  const all = faultsOf(service);
  if (release) return all.filter((fault) => hasFault(release.version, fault));
  return upToDate || (version && isNewerThanAtlas(service, version)) ? all.filter(({ fixedIn }) => !fixedIn) : all;
}

/** With no version to go by, a match needs more than a shape or a state. Many faults loop, so a loop points only to an open one. */
function standsAlone({ fault, sign }: FaultMatch): boolean {
  return (
    sign.panic !== undefined ||
    (sign.error === undefined ? sign.loop !== undefined && !fault.fixedIn : sign.certain === true)
  );
}

function observe(
  resource: ManagedResource,
  errors: ClassifiedError[],
  repeated: RepeatedDelta[],
  proven: Loop[],
  { logged, now }: Needs,
): Observation {
  const { object } = resource;
  const log = logged.get(object) ?? [];
  // Few objects get as far as needing these.
  const wait = once(() => waitOf(resource, log, now));
  const begun = (): number => timeAt(object.metadata, 'deletionTimestamp') ?? lastChangeOf(object) ?? 0;
  const isYoung = (): boolean => now - begun() < WITHOUT_EVIDENCE_MS && !isTerminal(object);
  const waits = errors.some(({ kind }) => kind === 'wait');
  // A field that two writers fight over loops by no fault of the controller's.
  const contested = writerConflictsOf(resource, log, now).map(({ path }) => String(path).toLowerCase());
  return {
    kind: object.kind,
    object,
    errors: [...errors, ...errors.flatMap(({ context }) => (context ? { text: context } : []))],
    loops: [
      ...proven.map(({ details }) => String(details.path)),
      // A denied update is retried, and logs the same differences each time.
      ...(errors.some(({ kind }) => kind === 'aws-refusal') ? [] : repeated)
        .filter((delta) => wasNeverAsked(delta) || !mayBeOneUpdate(delta, Path.root, false, waits && !wait()?.stall))
        .flatMap(leafPathsOf),
    ].filter((path) => !contested.includes(path.toLowerCase())),
    deltas: log.flatMap((entry) => (entry.type === 'delta' ? entry.differences.flatMap(leafPathsOf) : [])),
    createdTwice: creationsIn(log, object).length > 1,
    get inOrdinaryWait() {
      return isYoung() || (wait() !== undefined && !wait()?.stall);
    },
  };
}

/** A field that the spec leaves unset is no change that AWS could still be making, however busy the resource is. */
function wasNeverAsked({ desired, repeats, stopped, revertsSpec, resource }: RepeatedDelta): boolean {
  return desired === null && repeats > 2 && !stopped && !revertsSpec && !resource?.object.metadata.deletionTimestamp;
}

/** An AdoptedResource is reconciled by the controller of the kind that it adopts. */
function ofAdoption(object: KubeObject, errors: ClassifiedError[], { controllers }: Needs): Suspicion[] {
  const service = serviceOfGroup(textAt(object.spec, 'kubernetes', 'group') ?? '');
  if (!service || errors.length === 0) return [];
  const kind = textAt(object.spec, 'kubernetes', 'kind');
  const [own, another] = controllers.filter(({ controller }) => controller.service === service);
  return suspect(
    subjectOf(object),
    { service, runningVersion: another ? undefined : own?.controller.runningVersion },
    { kind, errors, loops: [] },
  );
}

/** Go's names differ from the schema's only in case, which the comparison with a sign ignores. */
function leafPathsOf({ parts, desired, actual }: Difference): string[] {
  return narrowed({ path: Path.of(...parts), desired, actual }).map(({ path }) => String(path));
}

/** For a controller's own errors, and for logs and messages about objects that were not seen. */
function withoutObjects(errors: ClassifiedError[], deltas: RepeatedDelta[], { controllers }: Needs): Suspicion[] {
  const evidence = [
    ...errors.map((error) => ({ ...attributed(error, controllers), error, delta: undefined })),
    ...deltas.map((delta) => ({ ...attributed(delta, controllers), error: undefined, delta })),
  ];
  return [...groupBy(evidence, ({ subject }) => subjectKey(subject)).values()].flatMap((same): Suspicion[] => {
    const [{ subject, controller }] = same;
    const kind = ['Log', 'Message', 'Deployment'].includes(subject.kind) ? undefined : subject.kind;
    const loops = same.flatMap(({ delta }) => (delta && !delta.stopped ? leafPathsOf(delta) : []));
    return suspect(subject, controller, { kind, errors: same.flatMap(({ error }) => error ?? []), loops });
  });
}

/** A shared fault's versions are a service's, so it cannot be offered where the service is unknown. */
const faultsOfAnyService = once(() =>
  atlasServices()
    .flatMap(faultsOf)
    .filter((fault) => !isShared(fault)),
);

function suspect(
  subject: Subject,
  controller: Pick<Controller, 'service' | 'runningVersion'> | undefined,
  seen: Pick<Observation, 'kind' | 'errors' | 'loops'>,
): Suspicion[] {
  const faults = controller ? faultsIn(controller.service, controller.runningVersion) : faultsOfAnyService();
  const version = controller && releaseOf(controller.service, controller.runningVersion)?.version;
  const matches = matchFaults(
    faults.filter(({ kinds }) => !seen.kind || (kinds?.includes(seen.kind) ?? true)),
    { ...seen, deltas: [], createdTwice: false, inOrdinaryWait: false },
  ).filter((match) => version !== undefined || standsAlone(match));
  return matches.length > 0 ? [{ subject, version, matches, named: false, well: false }] : [];
}
