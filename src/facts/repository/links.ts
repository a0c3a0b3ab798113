// Follows references from object to object within a repository.
import { knowledgeOf } from '../../domain/ack/atlas/kind-knowledge.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { referencesIn, type Link } from '../../domain/ack/references/reference-targets.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { isUnknown, type Declared } from '../../domain/repository/declared.ts';
import { areApart } from '../../domain/repository/environments.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Judged } from '../../model/repository-facts.ts';
import { needsReferences } from '../resources/reference-graph.ts';

export function linksAmong(
  judged: readonly Judged[],
  objects: readonly Declared[],
  tellingWords: ReadonlySet<string>,
): Map<KubeObject, Link[]> {
  const byName = groupBy(
    objects,
    ({ object }) => `${object.kind}.${groupOf(object)} ${isUnknown(object.metadata.name) ? '' : object.metadata.name}`,
  );
  const links = new Map<KubeObject, Link[]>();
  for (const { declared, served, basis } of judged) {
    if (!served || !needsReferences(served.resource)) continue;
    const { object, unit } = declared;
    const { crd } = served.resource;
    const known = knowledgeOf(crd, [basis.state.controller]);
    const own = referencesIn(object.spec).flatMap((reference): Link[] => {
      const field = known?.references.find(({ path }) => path.describes(reference.fieldPath))?.target;
      if (!field) return [];
      const [type, namespace] = [
        `${field.kind}.${groupOfService(field.service)}`,
        reference.namespace ?? object.metadata.namespace,
      ];
      // An object with no namespace gets one when it is applied.
      const isThere = ({ object: { metadata }, unit: other }: Declared): boolean =>
        [namespace, metadata.namespace].some((name) => name === undefined || isUnknown(name)) ||
        namespace === metadata.namespace
          ? other === unit || !areApart(unit, other, tellingWords)
          : false;
      const candidates = (byName.get(`${type} ${reference.name}`) ?? []).filter(isThere);
      const target = candidates.find((each) => each.unit === unit) ?? candidates[0];
      const mayBeUnnamed = byName.get(`${type} `)?.some((each) => each.unit === unit);
      // Only the target's object is looked at, so the referring CRD stands in for its own.
      const found = target ? { object: target.object, crd } : mayBeUnnamed ? 'unknown' : 'no-object';
      return [{ ...reference, kind: { service: field.service, kind: field.kind }, field, found }];
    });
    if (own.length > 0) links.set(object, own);
  }
  return links;
}
