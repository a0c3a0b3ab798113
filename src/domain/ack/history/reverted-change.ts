// Finds an update that no edit of the spec called for, which means that the resource had changed in AWS.
import { uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isEmpty, sameValue, toText } from '../../../lib/values.ts';
import { schemaOf } from '../../crd/crd.ts';
import type { Path } from '../../crd/path.ts';
import { ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import { versionOf, type KubeObject } from '../../kube/object.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { goNamesToPath } from '../errors/go-names.ts';
import { parseError } from '../errors/parsed-error.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { readAwsStates } from '../lifecycle/aws-state.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import type { Difference } from '../logs/log.ts';
import { findLikelyCauses, isEquivalentPattern, type Leaf } from '../loops/loop-patterns.ts';
import { findLoopingKey, loopRules } from '../loops/rules.ts';
import { findPairedField } from '../references/reference-fields.ts';
import { findReferences } from '../references/reference-targets.ts';
import { findSecretReferences } from '../references/secret-references.ts';
import type { ManagedResource } from '../resource.ts';
import type { History, Pass } from './history.ts';
import {
  SAME_MOMENT_MS,
  creationOf,
  findAwsCreation,
  findControllerWrite,
  latestOf,
  listUserWrites,
  wasNeverEdited,
} from './writes.ts';

export interface RevertedField {
  path: Path;
  desired: unknown;
  actual: unknown;
  /** What else would give the same update: a new target of a reference, a new controller, or a value that AWS omits. */
  doubt?: 'reference' | 'upgrade' | 'never-equal';
}

export interface RevertedChange {
  time: number;
  fields: RevertedField[];
  /** False if the update came so soon after a create or an edit that it may be the rest of that. */
  hadSettled: boolean;
  /** When the controller last had other work on the object. */
  quietSince: number;
}

/** Longer than a create or an update takes, during which some controllers log nothing. */
const SLOWEST_CHANGE_MS = 3_600_000;
/** A controller that has just started reconciles every object within this time. */
const START_UP_MS = 10 * 60_000;
/** A controller that waits for AWS looks again after 30 seconds. */
const BEFORE_REQUEUE_MS = 25_000;
/** Some creates are not logged, and their first update comes within this time. */
const FOLLOW_UP_MS = 2 * 60_000;
/** Only this many of the latest differences are examined, so that a long loop costs little. */
const MAX_EXAMINED = 30;

/** The last update that undid a change in AWS. `versions` are the object's earlier versions, if they were read. */
export function findRevertedChange(
  resource: ManagedResource,
  history: History,
  versions: readonly KubeObject[] = [],
): RevertedChange | undefined {
  if (resource.object.metadata.deletionTimestamp) return undefined;
  // Many controllers log the same harmless differences at every update, so each difference is judged by itself.
  const logged = history.passes.flatMap((pass) => pass.differences.map((difference) => ({ pass, difference })));
  const changes = uniqueBy(logged.reverse(), ({ difference }) => canonical(difference))
    .slice(0, MAX_EXAMINED)
    .flatMap(({ pass, difference }) => examine(difference, pass, resource, history, versions) ?? [])
    .reverse();
  const certain = changes.filter((change) => change.hadSettled && change.fields.some(({ doubt }) => !doubt));
  const best = [certain, changes.filter((change) => change.hadSettled), changes].find(({ length }) => length > 0) ?? [];
  const time = Math.max(...best.map((change) => change.time));
  const latest = best.filter((change) => change.time === time);
  return latest[0] && { ...latest[0], fields: latest.flatMap(({ fields }) => fields) };
}

/** `last` is the last reconcile that logged the difference. */
function examine(
  difference: Difference,
  last: Pass,
  resource: ManagedResource,
  history: History,
  versions: readonly KubeObject[],
): RevertedChange | undefined {
  const { object, crd } = resource;
  const { passes } = history;
  // A slow update is logged at each reconcile until AWS has finished, and in a loop AWS's value may vary.
  const isRepeat = ({ differences, time = 0 }: Pass): boolean =>
    differences.some(
      (other) =>
        sameValue(other.parts, difference.parts) &&
        sameValue(other.desired, difference.desired) &&
        (Math.abs((last.time ?? 0) - time) < SLOWEST_CHANGE_MS || sameValue(other.actual, difference.actual)),
    );
  const all = passes.filter(isRepeat);
  // A reconcile after this one has ended, and did not log the difference.
  const ended = history.log.find((entry) => entry.type !== 'delta' && (entry.time ?? 0) >= (last.time ?? 0))?.time;
  const isEndedByLog = last.outcome === 'updated' && ended !== undefined;
  const isConfirmed =
    isSynced(object) &&
    (lastReconciled(object) ?? 0) > ((isEndedByLog ? ended : last.time) ?? Infinity) + SAME_MOMENT_MS;
  // A value that AWS is seen to keep, and that was missing once before, long ago, was lost again. A loop never ends.
  const isLongAfter = (last.time ?? 0) - (all[0]?.time ?? 0) >= SLOWEST_CHANGE_MS;
  const isLostAgain = all.length === 2 && isEmpty(difference.actual) && isEndedByLog && isConfirmed && isLongAfter;
  const repeats = isLostAgain ? all.slice(1) : all;
  const [first = last] = repeats;
  const { time, generation } = first;
  const isRefused = last.error !== undefined && parseError(last.error).kind !== 'wait';
  const isLoop = repeats.filter(({ outcome }) => outcome === 'updated').length > 1;
  if (time === undefined || !generation || isLoop || isRefused || repeats.at(-1) !== last) return undefined;
  // Whoever has edited the spec since has had the last word.
  if (generation !== object.metadata.generation && listUserWrites(object).some((write) => (write.time ?? 0) > time))
    return undefined;

  const earlier = passes.slice(0, passes.indexOf(first));
  const update = { resource, history, earlier, time, generation };
  const path = goNamesToPath(difference.parts, schemaOf(crd, versionOf(object)));
  const edited = findEditTime(path, update);
  const leaves = listChangedLeaves(path, difference, update);
  if (edited === undefined || leaves.length === 0) return undefined;

  const quietSince = latestOf(edited, earlier.at(-1)?.time, ...listWorkBefore(object, time)) ?? edited;
  const wasEqual =
    versions.some((version) => showsInSync(version, edited, update)) ||
    (time - quietSince >= SAME_MOMENT_MS && showsEqualBefore(leaves, edited, update));
  const doubt = findDoubt(path, difference, leaves, wasEqual || isConfirmed, update);
  // Most kinds log AWS's defaults for unset fields at every update. A list is more often somebody's addition.
  const isDefault = isEmpty(difference.desired) && !(Array.isArray(difference.actual) && path.keys.length === 2);
  if (isDefault && !wasEqual && !isConfirmed) return undefined;
  const fields = leaves.map(({ path: at, desired, actual }) => ({ path: at, desired, actual, doubt }));
  return { time, fields, quietSince, hadSettled: wasEqual || hadSettled(edited, quietSince, update) };
}

interface Update {
  resource: ManagedResource;
  history: History;
  /** The reconciles before it. */
  earlier: Pass[];
  time: number;
  generation: number;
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
  const isOnlyEdit = Number(object.metadata.generation) <= (findControllerWrite(object)?.spec ? 3 : 2);
  if (wasLeftAlone && isOnlyEdit && earlier.at(-1)?.outcome !== 'failed') return created;
  if (specWritesOf(object).length > 0 && (edited ?? 0) <= time) return edited ?? created;
  return earlier.find((pass) => pass.generation === generation)?.time;
}

/** A create or an adoption that the log may no longer have. */
function listWorkBefore(object: KubeObject, time: number): (number | undefined)[] {
  return [findControllerWrite(object)?.time, findAwsCreation(object)?.time].filter((at = 0) => at < time - 1000);
}

/** Leaves out the differences that nobody made: other spellings, ACK's own tags, and AWS's minor upgrades. */
function listChangedLeaves(path: Path, { desired, actual }: Difference, update: Update): Leaf[] {
  const { resource, history, earlier, generation } = update;
  const { object } = resource;
  const special = [...findSecretReferences(object), findLoopingKey(resource)];
  if (special.some((each) => each && path.contains(each.path))) return [];
  // An edit that only removes a field leaves no time in managedFields.
  const mayBeRemoved =
    !wasNeverEdited(object, generation) &&
    !history.lastEdit?.changes &&
    !earlier.some((pass) => pass.generation === generation);
  const isAddedTag = (leaf: Leaf): boolean => {
    const item = dig(desired, ...leaf.path.keys.slice(path.keys.length, path.keys.length + 1)) ?? leaf.desired;
    const keys = [leaf.path.field, dig(item, 'key'), dig(item, 'tagKey')];
    return /tag/i.test(String(path)) && keys.some((key) => typeof key === 'string' && loopRules().addedTag.test(key));
  };
  return findLikelyCauses({ path, desired, actual }).filter(
    (leaf) =>
      !isEquivalentPattern(leaf.pattern) &&
      leaf.pattern !== 'version-ahead' &&
      !isAddedTag(leaf) &&
      !sameValue(leaf.desired, leaf.actual) &&
      // Late initialisation copies AWS's value into the spec, and undoes nothing.
      !(isEmpty(leaf.desired) && sameValue(dig(object, ...leaf.path.keys), leaf.actual)) &&
      !(mayBeRemoved && isEmpty(leaf.desired) && dig(object, ...leaf.path.keys) === undefined),
  );
}

/** Whether an earlier version says Synced of this very spec, clearly before the update. */
function showsInSync(version: KubeObject, edited: number, { time, generation, earlier }: Update): boolean {
  const syncedAt = lastReconciled(version) ?? 0;
  const isLatest = syncedAt > (earlier.at(-1)?.time ?? 0) - 1000;
  const isOfField = Number(version.metadata.generation) <= generation && syncedAt >= edited;
  return isSynced(version) && isLatest && isOfField && time - syncedAt >= SAME_MOMENT_MS;
}

/** Whether the reconcile just before shows that AWS had the spec's value: it updated only other fields, or created. */
function showsEqualBefore(leaves: readonly Leaf[], edited: number, update: Update): boolean {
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
    outcome === 'created' && !mayBeSlow && leaves.every(({ desired, actual }) => !isEmpty(desired) && !isOff(actual))
  );
}

const isOff = (value: unknown): boolean =>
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
    earlier.some((pass) => pass.outcome !== 'failed' && pass.generation === generation) ||
    (claimed !== undefined && claimed >= edited && claimed < time - SAME_MOMENT_MS);
  const starts = [logStart, ...(owner?.logs.map(({ start }) => start ?? 0) ?? [])].filter((start) => start <= time);
  const started = Math.max(0, ...starts);
  if (!wasActedOn) return time - Math.max(quietSince, started) > SLOWEST_CHANGE_MS;
  const resyncMs = Math.max(owner?.settings?.longestResyncMs || Infinity, FOLLOW_UP_MS);
  return started > quietSince + FOLLOW_UP_MS || time - quietSince >= Math.min(resyncMs, SLOWEST_CHANGE_MS);
}

/** `wasEqual` is whether some reconcile, before or after, found no such difference. */
function findDoubt(
  path: Path,
  difference: Difference,
  leaves: readonly Leaf[],
  wasEqual: boolean,
  { resource: { object, owner }, time }: Update,
): RevertedField['doubt'] {
  const stored = dig(object, ...path.keys);
  const references = findReferences(object.spec);
  const hasInner = references.some((reference) => path.contains(reference.path));
  const isResolved = ({ path: at, desired }: Leaf): boolean =>
    !isEmpty(desired) && (stored === undefined || hasInner) && !sameValue(dig(object, ...at.keys), desired);
  if (references.length > 0 && leaves.some(isResolved)) return 'reference';

  const deployment = owner?.controller.workload?.deployment;
  const wasJustUpgraded =
    deployment &&
    specWritesOf(deployment).some(
      (write) =>
        ownsWithin(write, 'template', 'spec', 'containers') &&
        (write.time ?? 0) > (creationOf(object) ?? 0) &&
        (write.time ?? 0) <= time &&
        time - (write.time ?? 0) < START_UP_MS,
    );
  if (wasJustUpgraded) return 'upgrade';
  return !wasEqual && (isEmpty(difference.desired) || isEmpty(difference.actual)) ? 'never-equal' : undefined;
}
