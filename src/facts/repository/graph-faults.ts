// Checks the expressions of each kro graph against the CRDs of the pinned controllers and of the repository.
import { schemaOf, type Schema } from '../../domain/crd/crd.ts';
import { asObject, groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { isResourceGraph } from '../../domain/repository/kro.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy, once, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { dig, fieldsAt, isFields, listAt, textAt } from '../../lib/values.ts';
import type { GraphFault } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';
import type { RepoContents } from './contents.ts';
import type { RepoFiles } from './files.ts';
import { findService, resolveManifests } from './resolve.ts';

export async function findGraphFaults(
  contents: RepoContents,
  files: RepoFiles,
  sources: Sources,
): Promise<GraphFault[]> {
  const graphOf = new Map<RepoManifest, RepoManifest>();
  for (const graph of contents.manifests.filter(isWholeGraph))
    for (const object of listEntries(graph))
      if (findService(object, contents.pins)) graphOf.set({ ...graph, object }, graph);
  if (graphOf.size === 0) return [];
  // The CEL parser takes a while to load, and most runs need none.
  const { findExpressionFaults } = await import('../../domain/repository/kro-faults.ts');
  const { resolved } = await resolveManifests(contents, [...graphOf.keys()], sources);
  const versionsOf = groupBy(resolved, ({ manifest }) => manifest);
  const findSchema = createSchemaFinder(files);
  return [...groupBy(graphOf.keys(), (entry) => graphOf.get(entry) ?? entry)].flatMap(([graph, entries]) => {
    const ackIds = new Set(entries.map(({ object }) => object.metadata.name));
    const others = new Map(
      listEntries(graph).flatMap((object) =>
        ackIds.has(object.metadata.name) ? [] : [[object.metadata.name, findSchema(object)] as const],
      ),
    );
    const rounds = Math.max(1, ...entries.map((entry) => versionsOf.get(entry)?.length ?? 0));
    // A field path reads one resource, so each pinned version is checked once, and not every combination of versions.
    return Array.from({ length: rounds }, (_, round) => {
      const byId = new Map(entries.map((entry) => [entry.object.metadata.name, versionsOf.get(entry)?.[round]]));
      const schemas = new Map(
        [...byId].map(([id, each]) => [
          id,
          each?.resource && schemaOf(each.resource.crd, versionOf(each.resource.object)),
        ]),
      );
      return findExpressionFaults(graph, schemas, others).map((fault) => ({
        graph,
        fault,
        target: fault.problem === 'unknown-field' ? byId.get(String(fault.field.segments[0])) : undefined,
      }));
    }).flat();
  });
}

/** An externalRef has a CRD too, so each entry becomes an object that is named after its id. */
function listEntries({ object }: RepoManifest): KubeObject[] {
  return listAt(object.spec, 'resources').flatMap((entry) => {
    const { apiVersion, kind } = fieldsAt(dig(entry, 'template') ?? dig(entry, 'externalRef'));
    return asObject({ apiVersion, kind, metadata: { name: textAt(entry, 'id') } }) ?? [];
  });
}

/** Finds the schema of a kind that exactly one plain file of the repository defines. CRDs are large, so few are parsed. */
function createSchemaFinder(files: RepoFiles): (object: KubeObject) => Schema | undefined {
  const filesByKind = once(() =>
    groupBy(
      files.tree.files.filter(isManifestName).flatMap((file) => {
        const text = files.tree.textIf(file, /^kind: CustomResourceDefinition\b/m) ?? '';
        return [...text.matchAll(/^ +kind: (\w+)\s*$/gm)].map(([, kind]) => ({ kind, file }));
      }),
      ({ kind }) => kind,
    ),
  );
  return (object) => {
    // Kubernetes's own groups have no dot, or no CRD.
    if (!groupOf(object).includes('.')) return undefined;
    const [only, another] = unique((filesByKind().get(object.kind) ?? []).map(({ file }) => file))
      .flatMap((file) => files.tryDocuments(file).map(({ value }) => dig(value, 'spec')))
      .filter((spec) => dig(spec, 'group') === groupOf(object) && dig(spec, 'names', 'kind') === object.kind);
    const version = listAt(another ? undefined : only, 'versions').find(
      (each) => dig(each, 'name') === versionOf(object),
    );
    const schema = dig(version, 'schema', 'openAPIV3Schema');
    return isFields(schema) && !schema['x-kubernetes-preserve-unknown-fields'] && schema.properties
      ? schema
      : undefined;
  };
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
