// Finds an update that undid a change in AWS: the field had been in sync, nobody has edited it, and the update ended it.
import { narrow, uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isEmpty, sameValue } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { listCorrectedFields } from '../atlas/edits.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { loggedPath } from '../errors/go-names.ts';
import { parseError } from '../errors/parsed-error.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import type { Difference } from '../logs/log.ts';
import { listTagKeys, findLikelyCauses, isEquivalentPattern, type Leaf } from '../loops/loop-patterns.ts';
import { findLoopingKey, loopRules } from '../loops/rules.ts';
import { serviceOfGroup } from '../names.ts';
import { findReferences } from '../references/reference-targets.ts';
import { findSecretReferences } from '../references/secret-references.ts';
import type { ManagedResource } from '../resource.ts';
import { findEditEffect, findFillingReference } from '../values/manifest-field.ts';
import { ownsData } from '../lifecycle/lost-data.ts';
import { findEarlierSync, isOffOrDefault, type EarlierSync, type Update } from './earlier-sync.ts';
import type { History, Reconcile } from './history.ts';
import { SLOWEST_CHANGE_MS, SAME_MOMENT_MS, creationOf, listUserWrites, wasNeverEdited } from './writes.ts';

export interface RevertedField {
  path: Path;
  desired: unknown;
  actual: unknown;
  /** The `...Ref` field that the manifest has in place of `path`. */
  reference?: Path;
  /**
   * What else would give the same update: a new target of a reference, a new controller, a first update that had been
   * held up, or a value that AWS always reports otherwise.
   */
  doubt?: 'reference' | 'upgrade' | 'never-applied' | 'never-equal';
}

export interface RevertedChange {
  time: number;
  fields: RevertedField[];
  /** False if the update came so soon after a create or an edit that it may be the rest of that. */
  hadSettled: boolean;
  /** When the controller last had other work on the object. */
  quietSince: number;
}

/** A controller that has just started reconciles every object within this time. */
const START_UP_MS = 10 * 60_000;
/** Only this many of the latest differences are examined, so that a long loop costs little. */
const MAX_EXAMINED = 30;

/** The last update that undid a change in AWS. `version` is the object as it was just before, if that was read. */
export function findRevertedChange(
  resource: ManagedResource,
  history: History,
  version?: KubeObject,
): RevertedChange | undefined {
  if (resource.object.metadata.deletionTimestamp) return undefined;
  // Many controllers log the same harmless differences at every update, so each difference is judged by itself.
  const logged = history.reconciles.flatMap((reconcile) =>
    reconcile.differences.map((difference) => ({ reconcile, difference })),
  );
  const changes = uniqueBy(logged.reverse(), ({ difference }) => canonical(difference))
    .slice(0, MAX_EXAMINED)
    .flatMap(({ reconcile, difference }) => examine(difference, reconcile, { resource, history, version }) ?? [])
    .reverse();
  const best = narrow(changes, [
    ({ hadSettled }) => hadSettled,
    ({ hadSettled, fields }) => hadSettled && fields.some(({ doubt }) => !doubt),
  ]);
  const time = Math.max(...best.map((change) => change.time));
  const latest = best.filter((change) => change.time === time);
  return latest[0] && { ...latest[0], fields: latest.flatMap(({ fields }) => fields) };
}

/** `last` is the last reconcile that logged the difference. */
function examine(
  difference: Difference,
  last: Reconcile,
  known: Pick<Update, 'resource' | 'history' | 'version'>,
): RevertedChange | undefined {
  const { resource, history } = known;
  const { object } = resource;
  // A later reconcile has synced the object without logging the difference, so AWS can hold the spec's value.
  const ended = history.log.find((entry) => entry.type !== 'delta' && (entry.time ?? 0) >= (last.time ?? 0))?.time;
  const finished = (last.outcome === 'updated' ? ended : undefined) ?? last.time ?? Infinity;
  const isConfirmed = isSynced(object) && (lastReconciled(object) ?? 0) > finished + SAME_MOMENT_MS;
  const first = findStartOfUpdate(difference, last, known, isConfirmed);
  if (first?.time === undefined || !first.generation) return undefined;
  const { time, generation } = first;
  // A later edit of the spec supersedes the update.
  if (generation !== object.metadata.generation && listUserWrites(object).some((write) => (write.time ?? 0) > time))
    return undefined;

  const earlier = history.reconciles.slice(0, history.reconciles.indexOf(first));
  const update = { ...known, earlier, time, generation };
  const path = loggedPath(difference.parts, resource);
  const leaves = listChangedLeaves(path, difference, update);
  const sync = leaves.length > 0 ? findEarlierSync(path, leaves, update) : undefined;
  if (!sync) return undefined;
  // Most kinds log AWS's defaults for unset fields at every update. A list is more often somebody's addition.
  const isDefault = isEmpty(difference.desired) && !(Array.isArray(difference.actual) && path.keys.length === 2);
  if (isDefault && sync.evidence !== 'seen' && !isConfirmed) return undefined;
  const doubt = findDoubtOfSpec(path, leaves, update) ?? findDoubtOfSync(difference, leaves, sync, isConfirmed);
  const fields = leaves.map(({ path: at, desired, actual }) => ({
    path: at,
    desired,
    actual,
    reference: findFillingReference(at, resource),
    doubt,
  }));
  return { time, fields, quietSince: sync.quietSince, hadSettled: sync.evidence !== 'none' };
}

/** The reconcile that began the one update which `last` ends. Undefined if AWS refused it, or it is sent in a loop. */
function findStartOfUpdate(
  { parts, desired, actual }: Difference,
  last: Reconcile,
  { resource, history: { reconciles } }: Pick<Update, 'resource' | 'history'>,
  isConfirmed: boolean,
): Reconcile | undefined {
  const isNear = ({ time = 0 }: Reconcile): boolean => Math.abs((last.time ?? 0) - time) < SLOWEST_CHANGE_MS;
  // A slow update is logged at each reconcile until AWS has finished, and in a loop AWS's value may vary.
  const repeats = reconciles.filter((reconcile) =>
    reconcile.differences.some(
      (other) =>
        sameValue(other.parts, parts) &&
        sameValue(other.desired, desired) &&
        (isNear(reconcile) || sameValue(other.actual, actual)),
    ),
  );
  const [first = last] = repeats;
  if (repeats.at(-1) !== last || (last.error !== undefined && parseError(last.error).kind !== 'wait')) return undefined;
  // A value that AWS is seen to keep, and that was missing once before, long ago, was lost again. A loop never ends.
  const wasEqualBetween = reconciles
    .slice(reconciles.indexOf(first), reconciles.indexOf(last))
    .some(({ differences }) => differences.length > 0 && differences.every((other) => other.parts[1] !== parts[1]));
  const isMissingAgain = repeats.length === 2 && isEmpty(actual) && last.outcome === 'updated' && !isNear(first);
  // Settings seldom loop together, but a resource that is created again lacks them all, as it did after its first create.
  const missing = last.differences.filter(
    (other) => other.parts.length === 2 && isEmpty(other.actual) && !isEmpty(other.desired),
  );
  const mayBeNew = missing.length > 1 && ownsData(resource);
  if (isMissingAgain && (isConfirmed || wasEqualBetween || mayBeNew)) return last;
  return repeats.filter(({ outcome }) => outcome === 'updated').length > 1 ? undefined : first;
}

/** Leaves out what nobody changed, such as other spellings and the controller's tags, and what no update can undo. */
function listChangedLeaves(path: Path, { desired, actual }: Difference, update: Update): Leaf[] {
  const { resource, history, earlier, generation } = update;
  const { object } = resource;
  const special = [...findSecretReferences(object), findLoopingKey(resource)];
  if (special.some((each) => each && path.contains(each.path))) return [];
  // An edit that only removes a field leaves no time in managedFields.
  const mayBeRemoved =
    !wasNeverEdited(object, generation) &&
    !history.lastEdit?.changes &&
    !earlier.some((reconcile) => reconcile.generation === generation);
  return findLikelyCauses({ path, desired, actual }).filter(
    (leaf) =>
      !isEquivalentPattern(leaf.pattern) &&
      !isControllerTag(leaf, { path, desired }, object) &&
      !sameValue(leaf.desired, leaf.actual) &&
      // Late initialisation copies AWS's value into the spec, and undoes nothing.
      !(isEmpty(leaf.desired) && sameValue(dig(object, ...leaf.path.keys), leaf.actual)) &&
      !(mayBeRemoved && isEmpty(leaf.desired) && dig(object, ...leaf.path.keys) === undefined) &&
      canUndo(leaf, resource),
  );
}

/** Whether the leaf is in a tag that the controller wants and the spec lacks: ACK's own, or one of --resource-tags. */
function isControllerTag({ path, desired }: Leaf, whole: Pick<Leaf, 'path' | 'desired'>, object: KubeObject): boolean {
  const end = path.keys.findIndex((key) => /^tag(?:s|Set|List)$/i.test(String(key))) + 1;
  if (end === 0 || isEmpty(desired)) return false;
  const inSpec = listTagKeys(dig(object, ...path.keys.slice(0, end)));
  const wanted = dig(whole.desired, ...path.keys.slice(whole.path.keys.length, end));
  const step = path.keys[end];
  const keys = listTagKeys(wanted).filter((key, index) => step === undefined || step === key || step === index);
  const isAdded = (key: string): boolean => loopRules().addedTag.test(key) || !inSpec.includes(key);
  return keys.length > 0 && keys.every(isAdded);
}

/** ACK logs "updated" even if it sent nothing, as after a failover, a minor upgrade or the growth of a disk. */
function canUndo({ path, pattern, desired, actual }: Leaf, resource: ManagedResource): boolean {
  const kind = { service: serviceOfGroup(resource.crd.spec.group) ?? '', kind: resource.object.kind };
  const hasGrown =
    Number(actual) > Number(desired) && listCorrectedFields(kind, 'onlyGrows').some((field) => field.contains(path));
  const effect = findEditEffect(path, resource);
  return pattern !== 'version-ahead' && !hasGrown && (effect === undefined || effect === 'doubtful');
}

/** What may have changed the desired value with no edit of the spec. */
function findDoubtOfSpec(
  path: Path,
  leaves: readonly Leaf[],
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
  return wasJustUpgraded ? 'upgrade' : undefined;
}

/** `isConfirmed` is whether a later reconcile found no such difference, so that AWS can hold the spec's value. */
function findDoubtOfSync(
  { desired, actual }: Difference,
  leaves: readonly Leaf[],
  { evidence }: EarlierSync,
  isConfirmed: boolean,
): RevertedField['doubt'] {
  if (evidence === 'seen') return undefined;
  const isAssumed = evidence === 'assumed';
  if (isAssumed && leaves.every((leaf) => !isEmpty(leaf.desired) && isOffOrDefault(leaf.actual)))
    return 'never-applied';
  const mayBeLoop = isEmpty(desired) || isEmpty(actual) || (isAssumed && !leaves.every(isPlain));
  return mayBeLoop && !isConfirmed ? 'never-equal' : undefined;
}

/** AWS returns a number or a word as it got it. It may rewrite an ARN, an alias, a document or a list. */
const isPlain = ({ desired, actual }: Leaf): boolean =>
  [desired, actual].every((value) => typeof value !== 'object' && !/[:/{]/.test(canonical(value)));
