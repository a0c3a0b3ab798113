// Follows references from object to object within a repository.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { findReferences, type AbsentTarget, type Link } from '../../domain/ack/references/reference-targets.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { groupKind, isExpression, type Bundle, type RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy } from '../../lib/collections.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';
import { needsReferences } from '../resources/reference-graph.ts';

/** `isComplete` says that every file with ACK objects could be read. */
export function resolveReferences(
  resolved: readonly ResolvedManifest[],
  objects: readonly RepoManifest[],
  environmentTokens: ReadonlySet<string>,
  isComplete: boolean,
): Map<KubeObject, Link[]> {
  const byName = groupBy(
    objects,
    ({ object }) =>
      `${object.kind}.${groupOf(object)} ${isExpression(object.metadata.name) ? '' : object.metadata.name}`,
  );
  const byType = groupBy(objects, ({ object }) => groupKind(object));
  const links = new Map<KubeObject, Link[]>();
  for (const { manifest, resource, controllerVersion } of resolved) {
    if (!resource || !needsReferences(resource)) continue;
    const { object, bundle } = manifest;
    const { crd } = resource;
    const knowledge = findKindKnowledge(crd, [controllerVersion.state.controller]);
    const objectLinks = findReferences(object.spec).flatMap((reference): Link[] => {
      const field = knowledge?.references.find(({ path }) => path.describes(reference.fieldPath))?.target;
      if (!field) return [];
      const type = `${field.kind}.${groupOfService(field.service)}`;
      const namespace = reference.namespace ?? object.metadata.namespace;
      // A missing or templated namespace is filled in at apply time, so it may match any other.
      const mayBeSameNamespace = (other?: string): boolean =>
        other === namespace || [namespace, other].some((name) => name === undefined || isExpression(name));
      const candidates = (byName.get(`${type} ${reference.name}`) ?? [])
        .filter((each) => mayBeSameNamespace(each.object.metadata.namespace))
        .filter((each) => each.bundle === bundle || !environmentsDiffer(bundle, each, environmentTokens));
      const target = candidates.find((each) => each.bundle === bundle) ?? candidates[0];
      const mayBeTemplatedName = byName.get(`${type} `)?.some((each) => each.bundle === bundle);
      // The referrer's CRD is a placeholder here: only the target's object is ever read.
      const found = target ? { object: target.object, crd } : mayBeTemplatedName ? 'unknown' : 'no-object';
      const notInRepository = (): AbsentTarget =>
        assessAbsence(reference.name ?? '', namespace, byType.get(type) ?? [], bundle, isComplete);
      return [{ ...reference, kind: { service: field.service, kind: field.kind }, field, found, notInRepository }];
    });
    if (objectLinks.length > 0) links.set(object, objectLinks);
  }
  return links;
}

/** A missing target may be in another repository. That is less likely if this one has its kind, or a similar name. */
function assessAbsence(
  name: string,
  namespace: string | undefined,
  ofKind: readonly RepoManifest[],
  from: Bundle,
  isComplete: boolean,
): AbsentTarget {
  const nearby = ofKind
    .filter(
      ({ bundle, object }) => bundle === from || (bundle.type === 'file' && object.metadata.namespace === namespace),
    )
    .map(({ object }) => object);
  const respelled = likelySpelling(
    name,
    nearby.map(({ metadata }) => metadata.name),
  );
  const similar =
    ofKind.find(({ object: { metadata } }) => metadata.name === name && metadata.namespace !== namespace)?.object ??
    nearby.find(
      ({ metadata }) => metadata.name === respelled || (from.type === 'overlay' && metadata.name.includes(name)),
    );
  return { didYouMean: similar && subjectOf(similar), isExpectedHere: nearby.length > 0 && isComplete };
}
