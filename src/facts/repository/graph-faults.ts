// Checks the expressions of each kro graph against the CRDs of the pinned controllers.
import { schemaOf } from '../../domain/crd/crd.ts';
import { asObject, versionOf } from '../../domain/kube/object.ts';
import { isResourceGraph } from '../../domain/repository/kro.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy } from '../../lib/collections.ts';
import { dig, fieldsAt, isFields, listAt, textAt } from '../../lib/values.ts';
import type { GraphFault } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import type { RepoContents } from './contents.ts';
import { findService, resolveManifests } from './resolve.ts';

export async function findGraphFaults(contents: RepoContents, sources: Sources): Promise<GraphFault[]> {
  const graphOf = new Map<RepoManifest, RepoManifest>();
  for (const graph of contents.manifests.filter(isWholeGraph))
    for (const entry of listAt(graph.object.spec, 'resources')) {
      // An externalRef has a CRD too, so each entry is resolved as an object that is named after its id.
      const { apiVersion, kind } = fieldsAt(dig(entry, 'template') ?? dig(entry, 'externalRef'));
      const object = asObject({ apiVersion, kind, metadata: { name: textAt(entry, 'id') } });
      if (object && findService(object, contents.pins)) graphOf.set({ ...graph, object }, graph);
    }
  if (graphOf.size === 0) return [];
  // The CEL parser takes a while to load, and most runs need none.
  const { findExpressionFaults } = await import('../../domain/repository/kro-faults.ts');
  const { resolved } = await resolveManifests(contents, [...graphOf.keys()], sources);
  const versionsOf = groupBy(resolved, ({ manifest }) => manifest);
  return [...groupBy(graphOf.keys(), (entry) => graphOf.get(entry) ?? entry)].flatMap(([graph, entries]) => {
    const rounds = Math.max(1, ...entries.map((entry) => versionsOf.get(entry)?.length ?? 0));
    // A path reads one resource, so it is enough that each pinned version of each has its turn.
    return Array.from({ length: rounds }, (_, round) => {
      const byId = new Map(entries.map((entry) => [entry.object.metadata.name, versionsOf.get(entry)?.[round]]));
      const schemas = new Map(
        [...byId].map(([id, each]) => [
          id,
          each?.resource && schemaOf(each.resource.crd, versionOf(each.resource.object)),
        ]),
      );
      return findExpressionFaults(graph, schemas).map((fault) => ({
        graph,
        fault,
        target: fault.problem === 'unknown-field' ? byId.get(String(fault.field.segments[0])) : undefined,
      }));
    }).flat();
  });
}

/** Leaves out what may be a patch, and the drafts of kro's API that had no `schema` or ids. */
function isWholeGraph({ object, bundle }: RepoManifest): boolean {
  return (
    bundle.selected &&
    isResourceGraph(object) &&
    !bundle.mayBePatch &&
    isFields(dig(object.spec, 'schema')) &&
    listAt(object.spec, 'resources').every((entry) => textAt(entry, 'id') !== undefined)
  );
}
