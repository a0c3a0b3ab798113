// What a move needs besides the manifests, and what stands in its way.
import { parseExportSpec } from '../../domain/ack/references/field-export.ts';
import { EXPORT_SOURCE, isFieldExport, type ObjectGraph } from '../../domain/ack/references/object-graph.ts';
import { findReferences } from '../../domain/ack/references/reference-targets.ts';
import { resolveSecretReferences } from '../../domain/ack/references/secret-references.ts';
import type { ManagedResource, Resource } from '../../domain/ack/resource.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { findEnforcingTool, findSourceName } from '../../domain/kube/owner.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { listAt, textAt } from '../../lib/values.ts';

export const nameOf = ({ object }: Pick<Resource, 'object'>): string => formatSubject(subjectOf(object));

/** The Secrets and ConfigMaps that an object reads or writes. ACK creates none. */
export function findSecretsAndConfigMaps(resource: ManagedResource): Subject[] {
  return isFieldExport(resource)
    ? [parseExportSpec(resource.object).target]
    : resolveSecretReferences(resource).map(({ namespace, name }) => ({ kind: 'Secret', namespace, name }));
}

/** The tool, release or object that would create the object again if it were deleted by hand, and with it perhaps a second AWS resource. */
export function describeOwner(object: KubeObject): string | undefined {
  const [tool, release] = [findEnforcingTool(object), helmOwnerOf(object)];
  if (tool) return findSourceName(object) ?? tool;
  if (release) return `Helm release ${qualifiedName(release)}`;
  const [owner] = listAt(object.metadata, 'ownerReferences');
  return owner === undefined ? undefined : `${textAt(owner, 'kind')} ${textAt(owner, 'name')}`;
}

/** The references by name that objects which stay behind have to the originals. An id outlives the move. */
export function findDanglingReferences(
  originals: ReadonlySet<Resource>,
  graph: ObjectGraph,
): { referrer: Resource; original: Resource }[] {
  return [...originals].flatMap((original) =>
    graph.referrersOf(original).flatMap(({ resource: referrer, path }) => {
      if (originals.has(referrer)) return [];
      const isByName =
        path === EXPORT_SOURCE || findReferences(referrer.object.spec).some((each) => each.path.describes(path));
      return isByName ? { referrer, original } : [];
    }),
  );
}
