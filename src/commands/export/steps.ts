// `export --step`: prints the objects for one step of a move, but only if that step is safe now.
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import { findKindObstacle } from '../../domain/ack/export/kind-rules.ts';
import {
  findResourceMismatch,
  isGuarded,
  originOf,
  shortDigest,
  type Origin,
} from '../../domain/ack/export/manifest.ts';
import { findAdoptionSupport } from '../../domain/ack/identity/adoption.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { isFieldExport } from '../../domain/ack/references/object-graph.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { describeOwner, findDanglingReferences, nameOf } from './needs.ts';

export const STEPS = ['retain', 'adopt', 'delete', 'activate'] as const;
export type StepName = (typeof STEPS)[number];

/** An exported manifest, with its original and its copy if the clusters have them. */
export interface Pair {
  manifest: KubeObject;
  origin: Origin;
  original?: Resource;
  copy?: Resource;
}

export interface StepResult {
  objects: KubeObject[];
  /** If there is any, nothing may be printed. */
  refusals: { name: string; reason: string }[];
  /** Objects that the step leaves to their owner. */
  skipped?: { name: string; reason: string }[];
}

export function checkStep(
  step: StepName,
  pairs: readonly Pair[],
  source: ClusterView,
  destination: ClusterView,
): StepResult {
  const originals = new Set(pairs.flatMap(({ original }) => original ?? []));
  const copies = new Set(pairs.flatMap(({ copy }) => copy ?? []));
  const own = new Set([...originals, ...copies]);
  const rivalFinders = [...new Set([source, destination])].map((view) => view.rivalFinder(own));

  type Check = (pair: Pair) => string | false | undefined;
  const mismatch = (view: ClusterView, resource: Resource, manifest: KubeObject): string | undefined => {
    const managed = view.manage(resource);
    return findResourceMismatch(managed, manifest, findAdoptionSupport(managed).keys, view.contents.graph.findTarget);
  };
  const isKept = (view: ClusterView, resource: Resource): boolean =>
    (deletionEffect(view.manage(resource), view.contents.namespaces) ?? 'deletes') !== 'deletes';

  const originalIsFound: Check = ({ original, copy }) => !original && !copy && 'the original is not in this cluster';
  const originalIsAsExported: Check = ({ original, copy, manifest, origin }) => {
    if (!original) return undefined;
    if (original.object.metadata.uid === copy?.object.metadata.uid) return 'the destination is where it is now';
    const differs = mismatch(source, original, manifest);
    if (differs) return `the original has another AWS resource: ${differs}`;
    return (
      shortDigest(original.object.spec) !== origin.spec &&
      'the original has changed; delete its copy, if it has one, and export again'
    );
  };
  const originalIsKept: Check = ({ original }) =>
    original && !isKept(source, original) && 'the original is not known to retain its resource; do the first step';
  const wouldBeAdopted: Check = ({ copy, manifest }) => {
    if (copy) return undefined;
    if (groupOf(manifest) !== SHARED_GROUP && !isGuarded(manifest))
      return "its manifest no longer has the export's annotations; export again";
    return destination.findObstacle(manifest)?.reason;
  };
  // A read-only copy keeps the spec that it adopted, so an older one would undo the original's later edits.
  const copyIsOfThisExport: Check = ({ copy, origin }) => {
    const stored = copy && originOf(copy.object);
    if (copy && !stored) return 'the destination has another object of its name';
    return (
      stored && stored.spec !== origin.spec && 'its copy is from an earlier export; delete the copy, and adopt again'
    );
  };
  const hasNoRival: Check = ({ manifest, origin }) => {
    const rival = origin.readOnly ? undefined : rivalFinders.map((find) => find(manifest)).find(Boolean);
    return rival && `${rival} may manage the same AWS resource`;
  };
  const copyHasResource: Check = ({ copy, manifest }) => {
    if (!copy || copy.object.metadata.deletionTimestamp) return 'it has no copy at the destination';
    if (isFieldExport(copy)) return undefined;
    if (!isSynced(copy.object)) return 'its copy is not synced; `kubectl ack-doctor why` says why';
    if (!findAckFinalizer(copy.object)) return 'its copy has not adopted the resource';
    const differs = mismatch(destination, copy, manifest);
    if (differs) return `its copy has another AWS resource: ${differs}`;
    return isKept(destination, copy) ? findKindObstacle(copy) : 'its copy is not known to retain its resource';
  };
  const originalIsGone: Check = ({ original, manifest, origin }) => {
    if (original) return 'the original still exists';
    const isSameCluster = origin.cluster !== undefined && origin.cluster === source.findCrd(manifest)?.metadata.uid;
    return !isSameCluster && 'this is not known to be the cluster that it came from, so the original may still exist';
  };

  const refusalsBy = (...checks: Check[]): StepResult['refusals'] =>
    pairs.flatMap((pair) => {
      const reason = checks.map((check) => check(pair)).find(Boolean);
      return reason ? { name: nameOf(pair.original ?? { object: pair.manifest }), reason } : [];
    });
  switch (step) {
    case 'retain':
      return {
        refusals: refusalsBy(originalIsFound, originalIsAsExported),
        objects: [...originals].filter((each) => !isFieldExport(each)).map(toReference),
      };
    case 'adopt':
      return {
        refusals: refusalsBy(originalIsAsExported, originalIsKept, copyIsOfThisExport, wouldBeAdopted, hasNoRival),
        objects: pairs.flatMap(({ copy, manifest }) => (copy ? [] : manifest)),
      };
    case 'delete': {
      const uids = new Set([...copies].map(({ object }) => object.metadata.uid));
      const dangling = findDanglingReferences(originals, source.contents.graph).flatMap(({ referrer, original }) =>
        uids.has(referrer.object.metadata.uid)
          ? []
          : { name: nameOf(referrer), reason: `it still refers to ${nameOf(original)}` },
      );
      const checks = [originalIsAsExported, originalIsKept, copyIsOfThisExport, copyHasResource, hasNoRival];
      // Removing a whole release or instance also deletes its objects that were not exported.
      const atRisk = groupBy(
        source.contents.graph.resources.filter((each) => !originals.has(each) && !isKept(source, each)),
        ({ object }) => describeOwner(object),
      );
      const advice = (owner: string): string => {
        const others = atRisk.get(owner)?.map(nameOf);
        const warning = others ? `, but do not remove ${listOf(others)}, which may be deleted in AWS too` : '';
        return `it is now safe to remove it from ${owner}${warning}`;
      };
      const byOwner = groupBy(originals, ({ object }) => describeOwner(object));
      return {
        refusals: [...refusalsBy(...checks), ...dangling],
        objects: byOwner.get(undefined)?.map(toReference) ?? [],
        skipped: [...byOwner].flatMap(([owner, owned]) => {
          const reason = owner && advice(owner);
          return reason ? owned.map((original) => ({ name: nameOf(original), reason })) : [];
        }),
      };
    }
    case 'activate':
      return {
        refusals: refusalsBy(originalIsGone, copyIsOfThisExport, copyHasResource, hasNoRival),
        objects: pairs.flatMap(({ copy, origin }) =>
          copy && isMarkedReadOnly(copy.object) && !origin.readOnly ? toReference(copy) : [],
        ),
      };
  }
}

/** As much of an object as `kubectl -f` needs to find it. */
function toReference({ object: { apiVersion, kind, metadata } }: Resource): KubeObject {
  return { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
}
