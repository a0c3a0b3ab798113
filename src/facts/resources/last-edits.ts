// Finds what the last edit of a spec changed, from the API server's earlier versions or else from Helm's revisions.
import { EMPTY_HISTORY, findLastWrite, type History, type LoggedHistory } from '../../domain/ack/history/history.ts';
import { compareSpecs, type FieldChange } from '../../domain/ack/history/spec-changes.ts';
import { findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import { generationOf } from '../../domain/ack/lifecycle/freshness.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { specWritesOf } from '../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { remember } from '../../lib/collections.ts';
import { canonical, sameValue } from '../../lib/values.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Sources } from '../sources.ts';
import { VERSIONS_KEPT_MS, readVersions } from './versions.ts';

/** Each object costs several reads, so a run compares the specs of only this many. */
const MAX_COMPARED = 50;

type Changes = Promise<FieldChange[] | undefined>;

/** The edit that led to a generation never changes, so `wait` reads it once for all of its polls. */
const changesByCluster = new WeakMap<object, Map<string, Changes>>();

export async function addLastEdits(
  resources: readonly Resource[],
  fromLogs: ReadonlyMap<KubeObject, LoggedHistory>,
  named: ReadonlySet<KubeObject>,
  { inventory, request }: Sources,
  now: number,
): Promise<Map<KubeObject, History>> {
  const edited = resources.filter(({ object }) => generationOf(object) > 1);
  const suspects = new Set([
    ...edited.filter(({ object }) => named.has(object)),
    ...edited.filter(({ object }) => findConditionError(object)),
    ...edited.filter(({ object }) => fromLogs.get(object)?.passes.some(({ differences }) => differences.length > 0)),
  ]);
  const known = remember(changesByCluster, request.cluster?.reader ?? inventory, () => new Map<string, Changes>());
  const compared = [...suspects].slice(0, MAX_COMPARED).map(async (resource) => {
    const { kind, metadata } = resource.object;
    const key = canonical([kind, metadata.namespace, metadata.name, metadata.uid, metadata.generation]);
    return [resource, await remember(known, key, () => readChanges(resource, inventory, now))] as const;
  });
  const changesOf = new Map(await Promise.all(compared));

  const histories = new Map<KubeObject, History>(fromLogs);
  for (const resource of edited) {
    const { object } = resource;
    const [write, changes] = [findLastWrite(object), changesOf.get(resource)];
    if (changes ? changes.length > 0 : write)
      histories.set(object, { ...(fromLogs.get(object) ?? EMPTY_HISTORY), lastEdit: { ...write, changes } });
  }
  return histories;
}

/** Empty if the spec was never edited, and undefined if that is not known. */
async function readChanges(resource: Resource, inventory: Inventory, now: number): Changes {
  const writes = specWritesOf(resource.object);
  if (inventory.reader.isComplete && writes.some(({ time = 0 }) => now - time < VERSIONS_KEPT_MS)) {
    const { edited, beforeEdit } = (await readVersions(resource, inventory.reader)) ?? {};
    if (edited) return beforeEdit ? compareSpecs(beforeEdit.spec, edited.spec) : [];
  }
  const lastManager = findLastWrite(resource.object)?.manager;
  const isByHelm = writes.some(({ manager, marksRelease }) => marksRelease && manager === lastManager);
  return isByHelm ? compareRevisions(resource, inventory) : undefined;
}

async function compareRevisions({ object, crd }: Resource, { releases }: Inventory): Changes {
  const manifests = new ReleaseObjects([crd.spec.group]);
  const revisions = await releases.history(await releases.owning(object));
  // A failed or pending revision may or may not have been applied, so nothing is known beyond one.
  const unsure = revisions.findLastIndex(({ status }) => !['deployed', 'superseded'].includes(status));
  const specs = revisions.slice(unsure + 1).map((release) => manifests.find(release, crd, object)?.spec);
  const before = specs[specs.findLastIndex((spec) => !sameValue(spec, specs.at(-1)))];
  return before === undefined || specs.at(-1) === undefined ? undefined : compareSpecs(before, specs.at(-1));
}
