// The changes of an object's last edit that were made to a resource that already existed in AWS.
import { dig, sameValue } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { KindRelease } from '../atlas/edits.ts';
import { findRunningKnowledge, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import type { History, Reconcile, FieldChange } from '../history/history.ts';
import { creationOf, wasEditedAtMostOnce, findControllerWrite } from '../history/writes.ts';
import { generationOf } from '../lifecycle/freshness.ts';
import { classifyDifference, isEquivalentPattern } from '../loops/loop-patterns.ts';
import type { ManagedResource } from '../resource.ts';
import { mayBeReadOnly } from '../lifecycle/protection.ts';

export interface FieldEdit extends FieldChange {
  /** `new`: the field has never had this value. `former`: the edit puts back a value that it had before. */
  value: 'new' | 'former' | 'unknown';
  /** No earlier spec that is known had another value than `before`, so AWS got that one at the create. */
  replacesFirstValue: boolean;
}

/** Undefined unless the object's spec has changed, the controller may act on that, and the atlas has its kind. */
export function findEditedKind(resource: ManagedResource): (KindKnowledge & KindRelease) | undefined {
  const { object } = resource;
  if (!(generationOf(object) > 1) || object.metadata.deletionTimestamp || mayBeReadOnly(resource)) return undefined;
  const knowledge = findRunningKnowledge(resource);
  return knowledge && { ...knowledge, kind: object.kind };
}

/** Whether a change at most spells the same value in another way. */
export function keepsValue({ path, before, after }: FieldChange): boolean {
  return before !== undefined && isEquivalentPattern(classifyDifference({ path, desired: after, actual: before }));
}

/** Leaves out a removed field, and one that has changed again since. */
export function listFieldEdits(object: KubeObject, history: History): FieldEdit[] {
  const { changes = [], earlierSpecs = [], hasFirstSpec } = history.lastEdit ?? {};
  if (changes.length === 0 || !existedBeforeEdit(object, history)) return [];
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    if (after === undefined || !sameValue(dig(object, ...path.keys), after)) return [];
    const others = earlierSpecs.map((spec) => dig({ spec }, ...path.keys)).filter((value) => !sameValue(value, before));
    const edit = { ...change, replacesFirstValue: others.length === 0 };
    if (others.some((value) => keepsValue({ path, before: value, after }))) return { ...edit, value: 'former' };
    return { ...edit, value: wasEditedAtMostOnce(object) || hasFirstSpec ? 'new' : 'unknown' };
  });
}

/** An edit that fixes a spec which AWS refused to create changes no resource. */
export function existedBeforeEdit(object: KubeObject, history: History): boolean {
  const { existed, time } = history.lastEdit ?? {};
  if (existed !== undefined || time === undefined) return existed ?? false;
  const isEarlier = (moment: number | undefined): boolean => moment !== undefined && moment < time;
  if (
    history.reconciles.some(
      (reconcile) => ['created', 'updated'].includes(reconcile.outcome) && isEarlier(reconcile.time),
    )
  )
    return true;
  // A log of the object's whole life would show that it was created, unless it was adopted.
  const hasWholeLog = (history.logStart ?? Infinity) <= (creationOf(object) ?? 0);
  // The controller adds its finalizer just before a create, and takes it off if AWS refuses.
  return !hasWholeLog && isEarlier(findControllerWrite(object)?.time);
}

/** Whether the log reaches back to the last edit, and so has whatever the controller made of it. */
export function logCoversEdit({ logStart, lastEdit }: History): boolean {
  return logStart !== undefined && lastEdit?.time !== undefined && logStart <= lastEdit.time;
}

/** The create that followed the last edit. One at generation 1 came before any edit, even within the same second. */
export function findCreateAfterEdit({ reconciles, lastEdit }: History): Reconcile | undefined {
  const edited = lastEdit?.time ?? Infinity;
  return reconciles.findLast(
    ({ outcome, time = 0, generation }) => outcome === 'created' && generation !== 1 && time >= edited,
  );
}
