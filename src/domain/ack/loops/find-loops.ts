// Finds update loops (the same update sent at every sync) in specs, quota errors and logs, with the errors they cause.
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { dig, sameValue } from '../../../lib/values.ts';
import { isImmutable, schemaAt, schemaOf } from '../../crd/crd.ts';
import { guardsAlong, patchAdding, type Patch } from '../../crd/patch.ts';
import { Path } from '../../crd/path.ts';
import { versionOf, type KubeObject } from '../../kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../kube/subject.ts';
import type { Controller } from '../controller/controller.ts';
import { loggedPath } from '../errors/go-names.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { isInTransition } from '../lifecycle/aws-state.ts';
import { isSynced, isTerminal } from '../lifecycle/conditions.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import type { RepeatedDelta } from '../logs/log-evidence.ts';
import type { History } from '../history/history.ts';
import type { Difference, LogEntry } from '../logs/log.ts';
import type { ManagedResource } from '../resource.ts';
import { findSecretReferenceAt } from '../references/secret-references.ts';
import { listSpecValues } from '../values/fields.ts';
import { mayBeReadOnly } from '../lifecycle/protection.ts';
import { findLoopEffect, findRefusedDowngrade, type LoopEffect } from './loop-errors.ts';
import { findLikelyCauses, isEquivalentPattern, mayBeSecret, type Leaf, type LoopPattern } from './loop-patterns.ts';
import { mayBeOneUpdate } from './progress.ts';
import { findKeyField, findLoopingKey, loopRules } from './rules.ts';

export interface LoopDetails {
  path: Path;
  pattern: LoopPattern;
  desired?: unknown;
  actual?: unknown;
  repeats?: number;
  generation?: number;
  /** Set if the spec was rewritten between the repeats, which then span this generation to `generation`. */
  firstGeneration?: number;
  /** The same fault in other items of the list. */
  alsoAt?: Path[];
  /** How the loop explains the object's error, or `busy` if it explains the object's wait. */
  effect?: LoopEffect | 'busy';
  /** The field may contain a secret, so AWS's value must not be copied into it. */
  secret?: true;
  patch?: Patch;
}

export interface Loop {
  subject: Subject;
  resource?: ManagedResource;
  controller?: Controller;
  details: LoopDetails;
  /** The error that the loop causes. */
  error?: ClassifiedError;
}

interface LogFacts {
  errors: readonly ClassifiedError[];
  deltas: readonly RepeatedDelta[];
  histories: ReadonlyMap<KubeObject, History>;
}

/** Evidence from the spec, a quota error and the log about the same field of an object is merged into one loop. */
export function findLoops(facts: LogFacts & { resources: readonly ManagedResource[] }): Loop[] {
  const all = [...facts.resources.flatMap(loopInSpec), ...facts.errors.flatMap(loopInError), ...findLoggedLoops(facts)];
  return [...groupBy(all, ({ subject, details }) => `${subjectKey(subject)} ${String(details.path)}`).values()].map(
    (group) => group.reduce((a, b) => ({ ...b, details: { ...a.details, ...b.details }, error: b.error ?? a.error })),
  );
}

function loopInSpec(resource: ManagedResource): Loop[] {
  const { object, owner } = resource;
  const key = findLoopingKey(resource);
  if (!key || object.metadata.deletionTimestamp || mayBeReadOnly(resource)) return [];
  const details = { ...key, pattern: 'alias-and-arn' } as const;
  return [{ subject: subjectOf(object), resource, controller: owner?.controller, details }];
}

function loopInError(error: ClassifiedError): Loop[] {
  const { kind, subject, resource, controller } = error;
  if (kind !== 'encryption-quota' || (resource && !findLoopingKey(resource))) return [];
  const field = resource ? findKeyField(resource.crd) : loopRules().keyFields.find(({ quota }) => quota);
  return field
    ? [{ subject, resource, controller, error, details: { path: field.path, pattern: 'alias-and-arn' } }]
    : [];
}

/** A field that differs. Without a `delta` (a repeated log entry) it was seen once, before the controller gave up. */
interface Candidate extends Leaf {
  delta?: RepeatedDelta;
  rolledBack: boolean;
  effect?: LoopEffect;
  error?: ClassifiedError;
}

const MAX_PER_OBJECT = 10;

export function findLoggedLoops({ errors, deltas, histories }: LogFacts): Loop[] {
  const errorsBySubject = groupBy(errors, ({ subject }) => subjectKey(subject));
  const deltasBySubject = groupBy(deltas, ({ subject }) => subjectKey(subject));
  return [...new Set([...deltasBySubject.keys(), ...errorsBySubject.keys()])].flatMap((key) => {
    const [ownErrors = [], ownDeltas = []] = [errorsBySubject.get(key), deltasBySubject.get(key)];
    const sample = ownDeltas[0] ?? ownErrors[0];
    if (!sample || sample.resource?.object.metadata.deletionTimestamp) return [];
    const { subject, resource, controller } = sample;
    const repeated = ownDeltas.flatMap(deltaToCandidates);
    const paths = new Set(repeated.map(({ path }) => String(path)));
    const seenOnce = (
      resource ? candidatesSeenOnce(resource, ownErrors, histories.get(resource.object)?.log) : []
    ).filter(({ path }) => !paths.has(String(path)));
    const candidates = [...repeated, ...uniqueBy(seenOnce, ({ path }) => String(path))];
    const changes = candidates.filter(mayBeRefusedChange);
    const loops = withoutSideEffects(candidates.flatMap((candidate) => confirm(candidate, changes, ownErrors) ?? []));
    // The same fault in each item of a list is one loop.
    const alike = groupBy(loops, ({ path, pattern }) => `${String(path).replace(/\[\d+\]/g, '[]')} ${pattern}`);
    return [...alike.values()]
      .slice(0, MAX_PER_OBJECT)
      .map((group) => ({ subject, resource, controller, ...summarise(group, resource, ownErrors) }));
  });
}

function differenceToLeaves({ parts, desired, actual }: Difference, resource: ManagedResource | undefined): Leaf[] {
  const path = loggedPath(parts, resource);
  // rds logs the reference that it last sent in place of the spec's, so an empty one does not mean an unset field.
  if (desired === '' && resource && findSecretReferenceAt(path, resource.object))
    return [{ path, desired, actual, pattern: 'unexplained' }];
  return findLikelyCauses({ path, desired, actual }).flatMap((leaf) => withEmptyLists(leaf, resource));
}

/** The log omits an empty list, so two values that read the same may differ in one that the spec has. */
function withEmptyLists(leaf: Leaf, resource: ManagedResource | undefined): Leaf[] {
  const hidden = listSpecValues(leaf.pattern === 'identical' ? resource?.object.spec : undefined).filter(
    ({ path, value }) => leaf.path.contains(path) && Array.isArray(value) && value.length === 0,
  );
  // AWS's side may hide empty lists too, so among several fields there is no telling which differs.
  return new Set(hidden.map(({ path }) => String(path).replace(/\[\d+\]/g, '[]'))).size === 1
    ? hidden.map(({ path }) => ({ path, desired: [], actual: null, pattern: 'empty-against-unset' }))
    : [leaf];
}

function deltaToCandidates(delta: RepeatedDelta): Candidate[] {
  return differenceToLeaves(delta, delta.resource).map((leaf) => ({
    ...leaf,
    pattern: delta.recurrence === 'back-and-forth' ? delta.recurrence : leaf.pattern,
    delta,
    rolledBack: delta.revertsSpec,
  }));
}

/** A Terminal error ends a loop in its first round, so also consider a difference that was logged only once. */
function candidatesSeenOnce(resource: ManagedResource, errors: ClassifiedError[], log: LogEntry[] = []): Candidate[] {
  const { object } = resource;
  const deltas = log.filter((entry) => entry.type === 'delta');
  const last = deltas.at(-1);
  const isCurrent = last && isTerminal(object) && !(Number(object.metadata.generation) > last.generation);
  const wasEverDesired = (value: unknown): boolean =>
    deltas.some(({ differences }) => differences.some(({ desired }) => sameValue(desired, value)));
  return [
    ...(isCurrent ? last.differences.flatMap((difference) => differenceToLeaves(difference, resource)) : []),
    ...errors.flatMap((error) => findRefusedDowngrade(error) ?? []),
  ].map((leaf) => ({ ...leaf, rolledBack: wasEverDesired(leaf.actual) }));
}

const isWait = ({ kind }: ClassifiedError): boolean => kind === 'wait';
const isFailure = ({ kind }: ClassifiedError): boolean => kind !== 'wait' && kind !== 'encryption-quota';
const wasAcceptedBefore = ({ delta }: Candidate): boolean => (delta?.accepted ?? 0) > 1;

function mayBeRefusedChange(candidate: Candidate): boolean {
  const { pattern } = candidate;
  return !isEquivalentPattern(pattern) && pattern !== 'unset-against-default' && !wasAcceptedBefore(candidate);
}

/** The candidate, with the error that it causes. Undefined if it is not a loop. */
function confirm(candidate: Candidate, changes: Candidate[], errors: ClassifiedError[]): Candidate | undefined {
  const { delta, path, pattern, rolledBack } = candidate;
  if (delta && mayBeOneUpdate(delta, path, isEquivalentPattern(pattern), errors.some(isWait))) return undefined;
  const hasOtherChange = changes.some((other) => other !== candidate);
  const history = { acceptedBefore: wasAcceptedBefore(candidate), rolledBack, hasOtherChange };
  for (const error of errors) {
    const effect = findLoopEffect(candidate, error, history);
    if (effect) return { ...candidate, effect, error };
  }
  // A real change that AWS rejects also repeats in the log. Skip it, or the advice would undo the user's change.
  const isLoop = isEquivalentPattern(pattern) || pattern === 'back-and-forth' || !errors.some(isFailure);
  return delta && isLoop ? candidate : undefined;
}

/** An update can drop another field from the spec, which then differs in some rounds only. Omit such side effects. */
function withoutSideEffects(loops: Candidate[]): Candidate[] {
  const max = loops.reduce((repeats, { delta }) => Math.max(repeats, delta?.repeats ?? 0), 0);
  return loops.filter(
    ({ pattern, delta }) =>
      !(pattern === 'unset-against-default' && delta?.recurrence === 'across-generations' && delta.repeats < max),
  );
}

function summarise(
  group: [Candidate, ...Candidate[]],
  resource: ManagedResource | undefined,
  errors: ClassifiedError[],
): Pick<Loop, 'details' | 'error'> {
  const first = group.find(({ error }) => error) ?? group[0];
  const { path, pattern, desired, actual, delta, effect, error } = first;
  const secret = group.some(mayBeSecret) || undefined;
  // Offer a patch only if the object is at rest. Otherwise AWS's value may no longer be the one in the log.
  const atRest =
    delta?.recurrence === 'steady' && !delta.stopped && !errors.some((other) => isFailure(other) || isWait(other));
  const details: LoopDetails = {
    path,
    pattern,
    repeats: delta?.repeats,
    generation: delta?.generation,
    firstGeneration: delta?.recurrence === 'steady' ? undefined : delta?.firstGeneration,
    alsoAt: group.length > 1 ? group.filter((other) => other !== first).map((other) => other.path) : undefined,
    secret,
    desired,
    actual,
    patch: resource && atRest && !secret ? patchToAwsValues(group, resource) : undefined,
    effect: effect ?? (errors.length > 0 && errors.every(isWait) ? 'busy' : undefined),
  };
  return { details, error };
}

/** Patterns for which AWS's value is safe to copy. Not aliases: one may point to another key by now. */
const COPYABLE: LoopPattern[] = ['letter-case', 'equal-json', 'white-space', 'trailing-mark', 'version-ahead'];

/** A patch that copies AWS's values into the spec, if that changes nothing in AWS. */
function patchToAwsValues(leaves: readonly Leaf[], resource: ManagedResource): Patch | undefined {
  const { object, crd } = resource;
  if (!isSynced(object) || isInTransition(resource)) return undefined;
  const schema = schemaOf(crd, versionOf(object));
  // A version older than AWS's may be deliberate: a rollback in an edited spec, or a choice made at adoption.
  const mayBeDeliberate = object.metadata.generation !== 1 || isAdopting(object);
  const isSafe = ({ path, pattern, desired }: Leaf): boolean =>
    COPYABLE.includes(pattern) &&
    !(pattern === 'version-ahead' && mayBeDeliberate) &&
    // Skip list items: at a list index, a JSON patch's `add` inserts an item instead of replacing it.
    path.field !== undefined &&
    !path.segments.some((_, index) => isImmutable(schemaAt(schema, Path.of(...path.segments.slice(0, index + 1))))) &&
    sameValue(dig(object, ...path.keys), desired);
  if (!leaves.every(isSafe)) return undefined;
  return patchAdding(
    leaves.map(({ path, actual }) => ({ path, value: actual })),
    leaves.flatMap(({ path }) => guardsAlong(path, object)),
  );
}
