// Follows references from object to object within a repository.
import { knowledgeOf } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { referencesIn, type Link } from '../../domain/ack/references/reference-targets.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { isExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { inDifferentEnvironments } from '../../domain/repository/environments.ts';
import { groupBy } from '../../lib/collections.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';
import { needsReferences } from '../resources/reference-graph.ts';

export function resolveReferences(
  resolved: readonly ResolvedManifest[],
  objects: readonly RepoManifest[],
  environmentTokens: ReadonlySet<string>,
): Map<KubeObject, Link[]> {
  const byName = groupBy(
    objects,
    ({ object }) =>
      `${object.kind}.${groupOf(object)} ${isExpression(object.metadata.name) ? '' : object.metadata.name}`,
  );
  const links = new Map<KubeObject, Link[]>();
  for (const { manifest, served, controllerVersion } of resolved) {
    if (!served || !needsReferences(served.resource)) continue;
    const { object, bundle } = manifest;
    const { crd } = served.resource;
    const known = knowledgeOf(crd, [controllerVersion.state.controller]);
    const own = referencesIn(object.spec).flatMap((reference): Link[] => {
      const field = known?.references.find(({ path }) => path.describes(reference.fieldPath))?.target;
      if (!field) return [];
      const [type, namespace] = [
        `${field.kind}.${groupOfService(field.service)}`,
        reference.namespace ?? object.metadata.namespace,
      ];
      // An object with no namespace gets one when it is applied.
      const isThere = ({ object: { metadata }, bundle: other }: RepoManifest): boolean =>
        [namespace, metadata.namespace].some((name) => name === undefined || isExpression(name)) ||
        namespace === metadata.namespace
          ? other === bundle || !inDifferentEnvironments(bundle, other, environmentTokens)
          : false;
      const candidates = (byName.get(`${type} ${reference.name}`) ?? []).filter(isThere);
      const target = candidates.find((each) => each.bundle === bundle) ?? candidates[0];
      const mayBeUnnamed = byName.get(`${type} `)?.some((each) => each.bundle === bundle);
      // Only the target's object is looked at, so the referring CRD stands in for its own.
      const found = target ? { object: target.object, crd } : mayBeUnnamed ? 'unknown' : 'no-object';
      return [{ ...reference, kind: { service: field.service, kind: field.kind }, field, found }];
    });
    if (own.length > 0) links.set(object, own);
  }
  return links;
}
