// Follows references from object to object within a repository.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { findReferences, type AbsentTarget, type Link } from '../../domain/ack/references/reference-targets.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { ManifestIndex, toDeclared } from '../../domain/repository/manifest-index.ts';
import { groupKind, type RepoManifest, type UnreadableSource } from '../../domain/repository/manifests.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';
import { needsReferences } from '../resources/reference-graph.ts';

export function resolveReferences(
  resolved: readonly ResolvedManifest[],
  objects: readonly RepoManifest[],
  environmentTokens: ReadonlySet<string>,
  unread: readonly UnreadableSource[],
): Map<KubeObject, Link[]> {
  const byType = groupBy(objects, ({ object }) => groupKind(object));
  const indexes = new Map<string, ManifestIndex>();
  // A chart that was rendered with some value unknown still shows which objects it has.
  const rendered = new Set(objects.flatMap(({ bundle }) => (bundle.type === 'chart' ? bundle : [])));
  const isComplete = unread.every(({ containsAck, bundle }) => !containsAck || rendered.has(bundle));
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
      const targets = remember(
        indexes,
        type,
        () => new ManifestIndex((byType.get(type) ?? []).map(toDeclared), environmentTokens),
      );
      const [name = '', namespace] = [reference.name, reference.namespace ?? object.metadata.namespace];
      const target = targets.findFirst(name, namespace, bundle)?.manifest;
      // The referrer's CRD is a placeholder here: only the target's object is ever read.
      const found = target
        ? { object: target.object, crd }
        : targets.hasTemplatedName(bundle)
          ? 'unknown'
          : 'no-object';
      const notInRepository = (): AbsentTarget => {
        const similar = targets.findSimilar(name, namespace, bundle)?.manifest;
        // A missing target may be in another repository. That is less likely if this one has its kind, or a similar name.
        return {
          didYouMean: similar && subjectOf(similar.object),
          isExpectedHere: isComplete && targets.hasAny(namespace, bundle),
        };
      };
      return [{ ...reference, kind: { service: field.service, kind: field.kind }, field, found, notInRepository }];
    });
    if (objectLinks.length > 0) links.set(object, objectLinks);
  }
  return links;
}
