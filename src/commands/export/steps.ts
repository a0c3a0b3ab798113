// `export --step`: prints the objects for one step of a move, but only if that step is safe now.
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import { findResourceMismatch, shortDigest, type Origin } from '../../domain/ack/export/manifest.ts';
import { findAdoptionSupport } from '../../domain/ack/identity/adoption.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import { isFieldExport } from '../../domain/ack/references/object-graph.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { findRecreator, findStrandedReferences, nameOf } from './needs.ts';

export const STEPS = ['retain', 'adopt', 'delete', 'activate'] as const;
export type StepName = (typeof STEPS)[number];

/** A manifest of the export, with the two stored objects that it stands between. */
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
    isFieldExport(resource) || deletionEffect(view.manage(resource), view.contents.namespaces) === 'retains';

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
  const wouldBeAdopted: Check = ({ copy, manifest }) => (copy ? undefined : destination.findObstacle(manifest)?.reason);
  const hasNoRival: Check = ({ manifest, origin }) => {
    const rival = origin.readOnly ? undefined : rivalFinders.map((find) => find(manifest)).find(Boolean);
    return rival && `${rival} may manage the same AWS resource`;
  };
  const copyHasResource: Check = ({ copy, manifest }) => {
    if (!copy || copy.object.metadata.deletionTimestamp) return 'it has no copy at the destination';
    if (isFieldExport(copy)) return undefined;
    if (!isSynced(copy.object)) return 'its copy is not synced; `kubectl ack-doctor why` says why';
    const differs = mismatch(destination, copy, manifest);
    if (differs) return `its copy has another AWS resource: ${differs}`;
    return !isKept(destination, copy) && 'its copy is not known to retain its resource';
  };
  const originalIsGone: Check = ({ original }) => original && 'the original still exists';

  const refusalsBy = (...checks: Check[]): StepResult['refusals'] =>
    pairs.flatMap((pair) => {
      const reason = checks.map((check) => check(pair)).find(Boolean);
      return reason ? { name: nameOf(pair.original ?? { object: pair.manifest }), reason } : [];
    });
  switch (step) {
    case 'retain':
      return {
        refusals: refusalsBy(originalIsAsExported),
        objects: [...originals].filter((each) => !isFieldExport(each)).map(toReference),
      };
    case 'adopt':
      return {
        refusals: refusalsBy(originalIsAsExported, originalIsKept, wouldBeAdopted, hasNoRival),
        objects: pairs.flatMap(({ copy, manifest }) => (copy ? [] : manifest)),
      };
    case 'delete': {
      const stranded = findStrandedReferences(originals, source.contents.graph).flatMap(({ referrer, original }) =>
        copies.has(referrer) ? [] : { name: nameOf(referrer), reason: `it still refers to ${nameOf(original)}` },
      );
      return {
        refusals: [...refusalsBy(originalIsAsExported, originalIsKept, copyHasResource), ...stranded],
        objects: [...originals].filter(({ object }) => !findRecreator(object)).map(toReference),
        skipped: [...originals].flatMap((original) => {
          const owner = findRecreator(original.object);
          return owner ? { name: nameOf(original), reason: `it is now safe to remove it from ${owner}` } : [];
        }),
      };
    }
    case 'activate':
      return {
        refusals: refusalsBy(originalIsGone, copyHasResource, hasNoRival),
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
