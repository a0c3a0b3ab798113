// What the controller was trying to change when it met an error: from its log, or else from the last edit of the spec.
import { unique } from '../../../lib/collections.ts';
import { lettersAndDigits } from '../../../lib/spelling.ts';
import { canonical, dig, fieldsAt, listAt, sameValue } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { fieldsOwnedIn, specWritesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import { lastReconciled } from '../controller/reconciliation.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { loggedPath } from '../errors/go-names.ts';
import { isRead } from '../errors/interrupted-create.ts';
import { parseError, type ParsedError } from '../errors/parsed-error.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import type { History, Reconcile } from '../history/history.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import { TERMINAL } from '../lifecycle/conditions.ts';
import type { Difference } from '../logs/log.ts';
import { findDifferingLeaves } from '../loops/differing-leaves.ts';
import { findSecretReferenceAt } from '../references/secret-references.ts';
import type { Resource } from '../resource.ts';
import { findEditEffect, findFillingReference } from './manifest-field.ts';

export interface Change {
  path: Path;
  /** What the controller wants, with references resolved. Null if the spec leaves the field unset. */
  desired: unknown;
  /** What AWS has, or what the spec had before the edit. Null if that is nothing, and undefined if it is not known. */
  actual?: unknown;
  /** The field that the log gives, of which `path` may be a part. */
  whole?: Change;
}

export interface RefusedUpdate {
  source: 'log' | 'edit';
  changes: Change[];
}

export function findRefusedUpdate(error: ClassifiedError, history: History): RefusedUpdate | undefined {
  const { parsed, resource } = error;
  if (!resource || resource.object.metadata.deletionTimestamp) return undefined;
  const last = history.reconciles.at(-1);
  // A reconcile that failed with no difference before it never got as far as an update.
  const isUpdate = mayBeUpdate(parsed, resource) && !(last?.outcome === 'failed' && last.differences.length === 0);
  if (isUpdate && last && last.differences.length > 0 && endedIn(last, error) && isAboutSpec(last, resource)) {
    // Many controllers see some difference at every reconcile. One that AWS has accepted before is not what it refuses.
    const earlier = history.reconciles.filter(
      ({ outcome, generation }) =>
        outcome === 'updated' && (last.outcome !== 'updated' || generation !== last.generation),
    );
    const accepted = new Set(earlier.flatMap(({ differences }) => differences.map(canonical)));
    const changes = last.differences
      .filter((difference) => difference.parts[0] === 'Spec' && !accepted.has(canonical(difference)))
      .flatMap((difference) => toChanges(difference, resource));
    return { source: 'log', changes };
  }
  if (!existsInAws(resource.object) || !(parsed.awsCode || parsed.rejectsValues)) return undefined;
  if (isEditSettled(resource.object, history)) return undefined;
  // Only an edit of what the controller finds the resource by can make a read fail, or lead to another create.
  const changes = listEditedFields(resource.object, history).filter(
    ({ path }) => isUpdate || findEditEffect(path, resource) === 'identifies',
  );
  return changes.length > 0 ? { source: 'edit', changes } : undefined;
}

/** The value that AWS has for a field that now differs, or that the spec had before its last edit. */
export function findOldValue(path: Path, resource: Resource, { reconciles, lastEdit }: History): unknown {
  const last = reconciles.findLast(({ differences }) => differences.length > 0);
  const logged = last && isAboutSpec(last, resource) ? last.differences : [];
  return (
    logged.find(({ parts }) => toPath(parts, resource).describes(path))?.actual ??
    lastEdit?.changes?.find((change) => change.path.describes(path))?.before
  );
}

const MIN_REPEATS = 3;

/** Whether the last few reconciles each read the resource, found the same differences, and failed with this error. */
export function failsAtEveryUpdate(error: ClassifiedError, { reconciles }: History): boolean {
  const last = reconciles.slice(-MIN_REPEATS);
  return (
    last.length === MIN_REPEATS &&
    last.every(
      (reconcile) => reconcile.outcome === 'failed' && reconcile.differences.length > 0 && endedIn(reconcile, error),
    ) &&
    unique(last.map(({ differences }) => canonical(differences))).length === 1
  );
}

function mayBeUpdate(parsed: ParsedError, resource: Resource): boolean {
  return !isRead(parsed.operation ?? '') && !isCreateCall(parsed, resource);
}

/** Whether the controller makes the failed call only to create a resource. */
export function isCreateCall({ operation }: ParsedError, { crd }: Resource): boolean {
  const { create = [], update = [] } = findKindKnowledge(crd, [])?.operations ?? {};
  const isIn = (calls: { name: string }[]): boolean => calls.some(({ name }) => name === operation);
  return isIn(create) && !isIn(update);
}

function endedIn({ outcome, error = '' }: Reconcile, { parsed, source }: ClassifiedError): boolean {
  const { awsCode, awsMessage, rejectsValues } = parsed;
  if (outcome === 'failed')
    return awsCode ? parseError(error).awsCode === awsCode : parseError(error).awsMessage.includes(awsMessage);
  // A controller that declines a change may say so only in a condition, and log the update as done.
  if (!awsCode && rejectsValues) return true;
  // ACK logs neither a Terminal error nor a wait, and a message of the controller's own may be a wait in new words.
  return outcome === 'unknown' && (awsCode !== undefined || source === TERMINAL);
}

/** The controller's own writes raise the generation too, so an older one counts if the spec still has its values. */
function isAboutSpec({ generation, differences }: Reconcile, resource: Resource): boolean {
  const { object } = resource;
  return (
    generation === object.metadata.generation ||
    differences.some(
      ({ parts, desired }) => desired !== null && sameValue(dig(object, ...toPath(parts, resource).keys), desired),
    )
  );
}

function toPath(parts: readonly string[], resource: Resource): Path {
  // Without the CRD the spelling is a guess, which the object's own keys correct.
  return loggedPath(parts, resource).keys.reduce((parent: Path, key) => {
    const keys = Object.keys(fieldsAt(resource.object, ...parent.keys));
    return parent.child(keys.find((own) => lettersAndDigits(own) === lettersAndDigits(String(key))) ?? key);
  }, Path.root);
}

function toChanges({ parts, desired, actual }: Difference, resource: Resource): Change[] {
  const whole = { path: toPath(parts, resource), desired, actual };
  // For a Secret, controllers log the old and the new reference, in either order, and never what AWS has.
  if (findSecretReferenceAt(whole.path, resource.object))
    return [{ path: whole.path, desired: dig(resource.object, ...whole.path.keys) }];
  // What the controller adds to a list, such as its own tags, shifts the items, so a part counts only if the spec has it.
  const isInSpec = ({ path, desired: value }: Change): boolean =>
    value !== null &&
    (sameValue(dig(resource.object, ...path.keys), value) || findFillingReference(path, resource) !== undefined);
  const all = findDifferingLeaves(whole);
  const leaves = all.filter(isInSpec).map((leaf): Change => {
    const lost = leaf.onlyIn && all.find(({ path, onlyIn }) => onlyIn === 'aws' && path.describes(leaf.path.parent));
    if (!lost) return { ...leaf, whole };
    // The item is not an addition if AWS has items that the spec lacks. It replaces one, or the list is to be put back.
    const [only, another] = listAt(lost.actual);
    const isSole = another === undefined && all.length === 2;
    return isSole ? { ...leaf, actual: only, whole } : whole;
  });
  return leaves.length > 0 ? unique(leaves) : [whole];
}

/** ACK reconciles an edit at once, and everything else within ten hours by default. */
const MAX_EDIT_AGE_MS = 24 * 60 * 60_000;

/** Whether AWS has taken the last edit, or it is so old that anything may have happened since. */
function isEditSettled(object: KubeObject, { lastEdit, reconciles }: History): boolean {
  const edited = lastEdit?.time;
  return (
    reconciles.some(({ outcome, generation }) => outcome === 'updated' && generation === object.metadata.generation) ||
    (edited !== undefined && (lastReconciled(object) ?? edited) - edited > MAX_EDIT_AGE_MS)
  );
}

function listEditedFields(object: KubeObject, { lastEdit }: History): Change[] {
  if (lastEdit?.changes)
    return lastEdit.changes.map(({ path, before = null, after = null }) => ({ path, desired: after, actual: before }));
  // A manager other than the one that created the object, such as `kubectl edit`, owns only the fields that it changed.
  const writes = specWritesOf(object).filter((write) => !isControllerWrite(write));
  const edit = writes.find(({ manager, time }) => manager === lastEdit?.manager && time === lastEdit.time);
  if (edit?.operation !== 'Update' || writes.length < 2) return [];
  const owned: unknown = JSON.parse(edit.spec ?? '{}');
  if (dig(owned, '.') !== undefined) return [];
  return fieldsOwnedIn(owned).map((field) => ({ path: Path.of('spec', field), desired: dig(object.spec, field) }));
}
