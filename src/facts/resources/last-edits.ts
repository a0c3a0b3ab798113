// Finds what the last edit of a spec changed, from the API server's earlier versions or else from Helm's revisions.
import {
  compareSpecs,
  EMPTY_HISTORY,
  findLastWrite,
  type History,
  type LoggedHistory,
  type SpecEdit,
  type FieldChange,
  type Reconcile,
} from '../../domain/ack/history/history.ts';
import { creationOf, listUserWrites } from '../../domain/ack/history/writes.ts';
import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import { findAckFinalizer, findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import { generationOf } from '../../domain/ack/lifecycle/freshness.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { LAST_APPLIED, ownsWithin, specWritesOf } from '../../domain/kube/managed-fields.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { remember, unique } from '../../lib/collections.ts';
import { tryParseJson } from '../../lib/json.ts';
import { canonical, dig, sameValue } from '../../lib/values.ts';
import { findEditEffect } from '../../domain/ack/values/manifest-field.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Sources } from '../sources.ts';
import { VERSIONS_KEPT_MS, readVersions } from './versions.ts';

/** Each object costs several reads, so a run compares the specs of only this many. */
const MAX_COMPARED = 50;

type Changes = Promise<(SpecEdit & { changes: FieldChange[] }) | undefined>;

/** The edit that led to a generation never changes, so `wait` reads it once for all of its polls. */
const changesByCluster = new WeakMap<object, Map<string, Changes>>();

export async function addLastEdits(
  resources: readonly Resource[],
  fromLogs: ReadonlyMap<KubeObject, LoggedHistory>,
  named: ReadonlySet<KubeObject>,
  { inventory, request }: Sources,
  now: number,
): Promise<Map<KubeObject, History>> {
  // The latest come first, so that a deploy's edits are among those that are compared.
  const edited = resources
    .filter(({ object }) => generationOf(object) > 1)
    .map((resource) => ({ resource, time: findLastWrite(resource.object)?.time ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ resource }) => resource);
  const whoseLogHas = (test: (reconcile: Reconcile) => boolean): Resource[] =>
    edited.filter(({ object }) => fromLogs.get(object)?.reconciles.some(test));
  const suspects = new Set([
    ...edited.filter(({ object }) => named.has(object)),
    ...edited.filter(({ object }) => findConditionError(object)),
    ...whoseLogHas(({ differences }) => differences.length > 0),
    // An edit that is ignored, or that renames the resource, leaves the object synced and may log no difference.
    ...whoseLogHas(({ outcome, generation = 1 }) => outcome === 'created' && generation > 1),
    ...edited.filter(({ object }) => now - (findLastWrite(object)?.time ?? 0) < VERSIONS_KEPT_MS),
  ]);
  const known = remember(changesByCluster, request.cluster?.reader ?? inventory, () => new Map<string, Changes>());
  // Many objects can come from one release, whose revisions are then parsed only once.
  const manifests = new ReleaseObjects(unique([...suspects].map(({ crd }) => crd.spec.group)));
  const compared = [...suspects].slice(0, MAX_COMPARED).map(async (resource) => {
    const { metadata } = resource.object;
    const key = canonical([subjectOf(resource.object), metadata.uid, metadata.generation]);
    return [resource, await remember(known, key, () => readChanges(resource, inventory, manifests, now))] as const;
  });
  const changesOf = new Map(await Promise.all(compared));

  const histories = new Map<KubeObject, History>(fromLogs);
  for (const resource of edited) {
    const { object } = resource;
    const [write, edit] = [findLastWrite(object), changesOf.get(resource) ?? compareWithApplied(object)];
    if (edit ? edit.changes.length > 0 : write)
      histories.set(object, { ...(fromLogs.get(object) ?? EMPTY_HISTORY), lastEdit: { ...write, ...edit } });
  }
  return histories;
}

/** Has no changes if the spec was never edited, and is undefined if that is not known. */
async function readChanges(resource: Resource, inventory: Inventory, manifests: ReleaseObjects, now: number): Changes {
  const writes = specWritesOf(resource.object);
  const lastManager = findLastWrite(resource.object)?.manager;
  const isByHelm = writes.some(({ manager, marksRelease }) => marksRelease && manager === lastManager);
  const readRevisions = async (): Changes => (isByHelm ? compareRevisions(resource, inventory, manifests) : undefined);
  const mayHaveVersions =
    inventory.reader.isComplete && writes.some((write) => now - (write.time ?? 0) < VERSIONS_KEPT_MS);
  const { edited, beforeEdit } = (mayHaveVersions && (await readVersions(resource, inventory.reader))) || {};
  if (!edited) return readRevisions();
  if (!beforeEdit) return { changes: [] };
  const changes = compareSpecs(beforeEdit.spec, edited.spec);
  // A later write, such as a chart's new version label, has moved the time in the current managedFields.
  const { time, manager } = findLastWrite(edited) ?? {};
  const existed = findAckFinalizer(beforeEdit) !== undefined && existsInAws(beforeEdit);
  const edit = { time, manager, changes, existed };
  const { object, crd } = resource;
  if (!existed || !changes.some(({ path }) => findEditEffect(path, { object, crd }))) return edit;

  // Only a still earlier spec tells an edit that AWS cannot take from one that takes such an edit back.
  const earlier = await readVersions({ ...resource, object: beforeEdit }, inventory.reader);
  if (earlier?.edited && !earlier.beforeEdit) return { ...edit, hasFirstSpec: true };
  const { earlierSpecs = [], hasFirstSpec } = (await readRevisions()) ?? {};
  return {
    ...edit,
    hasFirstSpec,
    earlierSpecs: [...earlierSpecs, ...(earlier?.beforeEdit ? [earlier.beforeEdit.spec] : [])],
  };
}

/** `kubectl patch` and `kubectl edit` own only what they changed, and leave the last applied manifest as it was. */
function compareWithApplied(object: KubeObject): Awaited<Changes> {
  const { manager } = findLastWrite(object) ?? {};
  const write = specWritesOf(object).find((each) => each.manager === manager);
  const record = write?.operation === 'Update' && !write.appliedClientSide && annotationOf(object, LAST_APPLIED);
  const applied = record && dig(tryParseJson(record), 'spec');
  if (!write || !applied) return undefined;
  const changes = compareSpecs(applied, object.spec).filter(
    ({ path, before }) => before !== undefined && ownsWithin(write, ...path.keys.slice(1).map(String)),
  );
  return changes.length > 0 ? { changes } : undefined;
}

async function compareRevisions(
  { object, crd }: Resource,
  { releases }: Inventory,
  manifests: ReleaseObjects,
): Changes {
  const revisions = await releases.history((await releases.owning(object)) ?? []);
  // A failed or pending revision may or may not have been applied, so nothing is known beyond one.
  const unsure = revisions.findLastIndex(({ status }) => !['deployed', 'superseded'].includes(status));
  const applied = revisions.slice(unsure + 1);
  const specs = applied.map((release) => manifests.find(release, crd, object)?.spec);
  const last = specs.findLastIndex((spec) => !sameValue(spec, specs.at(-1)));
  if (specs[last] === undefined || specs.at(-1) === undefined) return undefined;
  // managedFields has the time of Helm's last write, which in a later revision changed only labels or annotations.
  const editing = last + 2 < applied.length ? applied[last + 1] : undefined;
  const time = editing && (editing.recordedAt ?? editing.content?.deployedAt);
  if (time !== undefined && wasSuperseded(object, time)) return undefined;
  return {
    ...(time !== undefined && { time }),
    changes: compareSpecs(specs[last], specs.at(-1)),
    earlierSpecs: specs.slice(0, last),
    hasFirstSpec: applied[0]?.revision === 1 || specs.includes(undefined),
  };
}

/** Whether the object was created anew since Helm's edit at this time, or was written by someone else. */
function wasSuperseded(object: KubeObject, time: number): boolean {
  const byOthers = listUserWrites(object).filter(({ marksRelease }) => !marksRelease);
  return (creationOf(object) ?? 0) > time || byOthers.some((write) => (write.time ?? 0) > time);
}
