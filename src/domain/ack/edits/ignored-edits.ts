// Finds the edits of a spec that AWS does not have, and that the controller will never bring about.
import { uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, fieldsAt, isEmpty, isFields, sameValue, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { ownsWithin, writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import {
  findFieldLimit,
  hasNameInArn,
  listCorrectedFields,
  listFieldLimits,
  type FieldLimit,
  type KindRelease,
} from '../atlas/edits.ts';
import type { KindKnowledge } from '../atlas/kind-knowledge.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { loggedPath } from '../errors/go-names.ts';
import type { History, Reconcile } from '../history/history.ts';
import { existsInAws, isOwnNameField, readResourceMetadata } from '../identity/aws-identity.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { findAckFinalizer, isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS, generationOf, statusWriteTime } from '../lifecycle/freshness.ts';
import { ignoredDriftSupport } from '../lifecycle/ignored-drift.ts';
import type { Difference } from '../logs/log.ts';
import { findLikelyCauses, isEquivalentPattern, type Leaf } from '../loops/loop-patterns.ts';
import { loopRules } from '../loops/rules.ts';
import type { ManagedResource } from '../resource.ts';
import { findControllerRewrite, isFilledByAdoption } from '../values/authorship.ts';
import {
  findCreateAfterEdit,
  findEditedKind,
  keepsValue,
  listFieldEdits,
  logCoversEdit,
  type FieldEdit,
} from './field-edits.ts';

export interface IgnoredEdit {
  /** The field in the user's manifest. For a `...Ref`, the values are those that it resolves to, if the log has them. */
  path: Path;
  /** `drift-ignored`: the object's ignore-field-drift annotation lists the field. */
  limit: 'create-only' | 'not-sent' | 'drift-ignored';
  desired: unknown;
  /** Null if AWS has no value. */
  actual: unknown;
  /** Where `actual` comes from. With `edit` it is the spec's former value, and AWS's own was not seen. */
  seenIn: 'log' | 'status' | 'edit';
  /** Nothing harmless can explain it, such as an edit that puts back what AWS has. */
  certain: boolean;
  /** The controller has written AWS's value over the edit. */
  overwritten?: true;
  /** The paths at which the log shows the difference, which differ from `path` for a list or a reference. */
  loggedAt?: Path[];
}

interface Context {
  resource: ManagedResource;
  object: KubeObject;
  history: History;
  release: KindKnowledge & KindRelease;
  edits: FieldEdit[];
}

export function findIgnoredEdits(resource: ManagedResource, history: History): IgnoredEdit[] {
  const { object } = resource;
  const release = findEditedKind(resource);
  if (!release || !findAckFinalizer(object) || !existsInAws(object)) return [];
  const context = { resource, object, history, release, edits: listFieldEdits(object, history) };
  const found = [...findInLog(context), ...findInArn(context), ...findParentInArn(context), ...findInLastEdit(context)];
  return (
    uniqueBy(found, ({ path }) => String(path))
      .filter(({ path }, index, all) => !all.slice(0, index).some((other) => other.path.overlaps(path)))
      // Another release than the atlas's may have learnt to send the field.
      .map((edit) => (edit.limit === 'not-sent' && !release.exact ? { ...edit, certain: false } : edit))
  );
}

const toLimit = ({ effect }: FieldLimit): IgnoredEdit['limit'] => (effect === 'not-sent' ? effect : 'create-only');

/** Without the CRD the spelling of a Go name is a guess, which the atlas's own paths correct. */
function toPath({ parts }: Difference, { resource, release }: Context): Path {
  const guess = loggedPath(parts, resource);
  const known = listFieldLimits(release).find(({ path }) =>
    path.keys.every((key, index) => String(key).toLowerCase() === parts[index]?.toLowerCase()),
  );
  return known ? Path.of(...known.path.keys, ...guess.keys.slice(known.path.keys.length)) : guess;
}

function listLeaves({ differences }: Reconcile, context: Context): Leaf[] {
  return differences.flatMap((difference) =>
    findLikelyCauses({ path: toPath(difference, context), desired: difference.desired, actual: difference.actual }),
  );
}

/** The differences of the last reconcile that logged any. */
function findInLog(context: Context): IgnoredEdit[] {
  const { reconciles } = context.history;
  const sinceCreate = reconciles.slice(reconciles.findLastIndex(({ outcome }) => outcome === 'created') + 1);
  const differing = sinceCreate.filter(({ differences }) => differences.length > 0);
  const last = differing.at(-1);
  if (!last || !((last.generation ?? 0) > 1)) return [];
  return listLeaves(last, context).flatMap((leaf) => judgeDifference(leaf, last, differing, context) ?? []);
}

function judgeDifference(
  leaf: Leaf,
  reconcile: Reconcile,
  reconciles: Reconcile[],
  context: Context,
): IgnoredEdit | undefined {
  const { object, history, release } = context;
  const limit = findFieldLimit(release, leaf.path);
  if (!limit || limit.effect === 'doubtful' || !isRealDifference(leaf) || isAddedTag(leaf)) return undefined;
  const field = toManifestField(leaf, reconcile, context);
  const state = findEditState(field, reconcile, context);
  if (!state || (limit.effect === 'not-sent' && wasCleanSince(reconcile, object))) return undefined;

  const hasIt = (other: Reconcile): boolean =>
    listLeaves(other, context).some(
      ({ path, desired }) => path.describes(leaf.path) && sameValue(desired, leaf.desired),
    );
  const first = reconciles.find(hasIt) ?? reconcile;
  const isEdited = history.lastEdit?.changes?.some(({ path }) => path.overlaps(field.path));
  // A difference that was there from the start is AWS's way of writing the value, or came with an adoption.
  if (first.generation === 1) return undefined;
  const isFilledIn = state === 'kept' && findControllerRewrite(field.path, object, undefined) !== undefined;
  if (!isEdited && ((isFilledIn && !isAdopting(object)) || !mayBeEdit(field.path, context))) return undefined;
  const isNew = reconciles.some((other) => (other.generation ?? 0) < (first.generation ?? 0) && !hasIt(other));
  // AWS never returns some fields, and adds to some lists, so such a difference may always have been there.
  const isOtherValue = leaf.pattern === 'unexplained' || leaf.onlyIn === 'spec';
  if (!isOtherValue && !isEdited && !isNew) return undefined;
  // A field that AWS can change may have been changed there instead.
  const isSure = limit.effect === 'not-sent' ? (isEdited ?? isNew) : isNew || isEdited !== false;
  return {
    ...field,
    limit: toLimit(limit),
    seenIn: 'log',
    certain: limit.effect !== 'identifies' && isSure,
    overwritten: state === 'overwritten' || undefined,
    loggedAt: [leaf.path],
  };
}

/** Whether a value, or each member of it, is what AWS usually means by leaving it out. SQS and SNS have only strings. */
function isZeroValue(value: unknown): boolean {
  if (isFields(value)) return Object.values(value).every(isZeroValue);
  return isEmpty(value) || [false, 'false', 0, '0'].some((off) => off === value);
}

/** Not another spelling, a default that the spec leaves to AWS or spells out, or a value that AWS masks. */
function isRealDifference({ pattern, desired, actual }: Leaf): boolean {
  if (isEquivalentPattern(pattern) || pattern === 'unset-against-default' || pattern === 'version-ahead') return false;
  return !(isEmpty(actual) && isZeroValue(desired)) && !/\*{3}/.test(canonical(actual));
}

/** The controller adds tags to every spec that it compares, and the one with its version changes at each upgrade. */
function isAddedTag({ path, desired, identifiers = [] }: Leaf): boolean {
  const keys = [path.field, textAt(desired, 'key'), ...identifiers];
  return path.keys[1] === 'tags' && keys.some((key) => typeof key === 'string' && loopRules().addedTag.test(key));
}

type Field = Pick<IgnoredEdit, 'path' | 'desired' | 'actual'>;

/** The field itself, the whole list that lacks or gains an item, or the `...Ref` that the controller has resolved into the field. */
function toManifestField(leaf: Leaf, { differences }: Reconcile, context: Context): Field {
  const { object, release } = context;
  const inList = leaf.path.keys.findIndex((key) => typeof key === 'number');
  const isInSpec = leaf.path.field !== undefined && sameValue(dig(object, ...leaf.path.keys), leaf.desired);
  if (isInSpec) return { path: leaf.path, desired: leaf.desired, actual: leaf.actual };
  const path = inList < 0 ? leaf.path : Path.of(...leaf.path.keys.slice(0, inList));
  const whole = differences.find((difference) => toPath(difference, context).contains(path));
  const valueIn = (side: 'desired' | 'actual'): unknown =>
    dig(whole?.[side], ...path.keys.slice(whole?.parts.length)) ?? null;
  const reference = release.references.find(
    (each) => each.target?.twin.describes(path) && dig(object, ...each.path.keys) !== undefined,
  );
  return { path: reference?.path ?? path, desired: valueIn('desired'), actual: valueIn('actual') };
}

/** Whether the logged difference still holds. A reconcile after the edit was taken back logs nothing. */
function findEditState(
  { path, desired, actual }: Field,
  reconcile: Reconcile,
  context: Context,
): 'kept' | 'overwritten' | undefined {
  const { object, history } = context;
  const value = dig(object, ...path.keys);
  if (reconcile.generation === generationOf(object) || sameValue(value, desired)) return 'kept';
  const isUntouchedSince =
    reconcile.generation === generationOf(object) - 1 && (history.lastEdit?.time ?? 0) <= (reconcile.time ?? 0);
  return isUntouchedSince && sameValue(value, actual) && findControllerRewrite(path, object, undefined)
    ? 'overwritten'
    : undefined;
}

/** A later reconcile found no difference, so someone has made the change in AWS. */
function wasCleanSince({ time }: Reconcile, object: KubeObject): boolean {
  return time !== undefined && isSynced(object) && (statusWriteTime(object) ?? 0) > time + MAX_RECONCILE_MS;
}

function logCoversLastSync(object: KubeObject, { logStart = Infinity }: History): boolean {
  return isSynced(object) && logStart + MAX_RECONCILE_MS <= (statusWriteTime(object) ?? 0);
}

const isAmong = (fields: readonly Path[], path: Path): boolean => fields.some((field) => field.contains(path));

/** A field that AWS fills in and no user may change, such as a database's zone, which a failover moves. */
function mayBeMovedByAws(path: Path, { lateInitialized, immutable }: KindKnowledge): boolean {
  return isAmong(lateInitialized, path) && isAmong(immutable, path);
}

/** Whether a user may have edited the field, where the last edit's changes do not show it. */
function mayBeEdit(path: Path, { object, history, release }: Context): boolean {
  const isUserField = writesOf(object).some(
    (write) => !isControllerWrite(write) && ownsWithin(write, String(path.keys[1])),
  );
  if (mayBeMovedByAws(path, release) || (isAmong(release.lateInitialized, path) && !isUserField)) return false;
  if (isAdopting(object) && !(isFilledByAdoption(object) && generationOf(object) > 2)) return false;
  // Without managedFields, only the generation shows that there was an edit.
  return history.lastEdit !== undefined || writesOf(object).length === 0;
}

/** Where the controller finds the resource by its ARN or URL, the status keeps the name that the resource really has. */
function findInArn({ object, release }: Context): IgnoredEdit[] {
  const arn = readResourceMetadata(object, 'arn');
  if (!arn?.startsWith('arn:') || isAdopting(object) || !hasNameInArn(release.service, release.kind)) return [];
  return Object.entries(fieldsAt(object, 'spec')).flatMap(([field, desired]) => {
    const path = Path.of('spec', field);
    const isFixedName = isOwnNameField(field, object.kind) && /name$/i.test(field);
    if (!isFixedName || typeof desired !== 'string' || findFieldLimit(release, path)?.effect !== 'create-only')
      return [];
    const actual = arn.split(/[:/]/).at(-1) ?? '';
    return /^[\w.-]+$/.test(desired) && desired.toLowerCase() !== actual.toLowerCase()
      ? { path, limit: 'create-only', desired, actual, seenIn: 'status', certain: true }
      : [];
  });
}

function findParentInArn({ object, release }: Context): IgnoredEdit[] {
  const arn = readResourceMetadata(object, 'arn');
  if (!arn?.startsWith('arn:') || isAdopting(object)) return [];
  const actual = arn.slice(0, arn.lastIndexOf(':'));
  return listCorrectedFields(release, 'startsArn').flatMap((path) => {
    const desired = dig(object, ...path.keys);
    return desired === undefined || desired === actual
      ? []
      : { path, limit: 'create-only', desired, actual, seenIn: 'status', certain: true };
  });
}

/** With no logged difference, the former spec stands in for AWS. */
function findInLastEdit({ resource, object, history, release, edits }: Context): IgnoredEdit[] {
  // After a rename the controller creates another resource, with the whole of the new spec.
  const isRenamed = edits.some(({ path }) => findFieldLimit(release, path)?.effect === 'identifies');
  if (isRenamed || findCreateAfterEdit(history)) return [];
  return edits.flatMap((edit) => {
    const { path, before, after, value, replacesFirstValue } = edit;
    if (keepsValue(edit) || value === 'former') return [];
    const limit = findFieldLimit(release, path);
    const isDriftIgnored = ignoredDriftSupport(resource, path) === 'works';
    const unsent = { path, desired: after, actual: before ?? null, seenIn: 'edit' } as const;
    if (!limit?.isProperty || !['create-only', 'not-sent'].includes(limit.effect))
      return isDriftIgnored ? { ...unsent, limit: 'drift-ignored', certain: false } : [];
    // The controller would have logged a difference, so AWS has the value.
    if (limit.isCompared && !isDriftIgnored && (logCoversEdit(history) || logCoversLastSync(object, history)))
      return [];
    // A plain value that is added may only spell out AWS's default, and a reference may replace the same id.
    const isReference = !limit.path.contains(path.forAnyItem);
    if (before === undefined && (typeof after !== 'object' || isZeroValue(after) || isReference)) return [];
    // The edit may only bring the spec into line with AWS.
    if (isAdopting(object) || mayBeMovedByAws(path, release)) return [];
    const isNewToAws = value === 'new' && replacesFirstValue && before !== undefined && !isReference;
    const certain = limit.effect === 'create-only' && isNewToAws;
    return { ...unsent, limit: toLimit(limit), certain };
  });
}
