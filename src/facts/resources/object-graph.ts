// Reads the selected objects together with every other ACK object, since any of those may refer to them.
import { isAckGroup } from '../../domain/ack/names.ts';
import { ObjectGraph, resourceKey } from '../../domain/ack/references/object-graph.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { NotFoundError } from '../../lib/errors.ts';
import type { ResourceSelection } from '../../model/request.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { notFoundError, selectResources } from '../cluster/select-resources.ts';
import type { Sources } from '../sources.ts';
import { listInAllOrOwnNamespaces } from './competing-claims.ts';

/** Rejects if an object that was named does not exist. */
export async function selectAckObjects(inventory: Inventory, selection: ResourceSelection): Promise<Resource[]> {
  const { resources, notFound } = await selectResources(inventory, selection);
  if (notFound[0]) throw notFoundError(notFound[0], selection.namespace);
  return resources.filter(({ crd }) => isAckGroup(crd.spec.group));
}

/** Says why a selection is empty: a read that failed, or else what was looked for. */
export function emptySelectionError({ gaps }: Inventory, selection: ResourceSelection): NotFoundError {
  const gap = gaps.list().find(({ hides }) => hides.includes('objects'));
  if (gap) return new NotFoundError(`cannot read ${gap.what}: ${gap.reason}`);
  const { words, namespace, labelSelector, release } = selection;
  const parts = [
    `no ${words.length > 0 ? words.join(' ') : 'ACK'} objects were found`,
    release !== undefined && `in Helm release ${release}`,
    labelSelector && `with the labels ${labelSelector}`,
    namespace && `in namespace ${namespace}; try -n or -A`,
  ];
  return new NotFoundError(parts.filter(Boolean).join(' '));
}

/** The graph has the very objects of `scope`. `complete` is false unless every kind was listed in every namespace. */
export async function readObjectGraph(
  { inventory, controllers }: Sources,
  scope: readonly Resource[],
  namespaces = unique(scope.map(({ object }) => object.metadata.namespace)),
): Promise<{ graph: ObjectGraph; complete: boolean }> {
  const crds = await inventory.definitions.types();
  const [listed, { all }] = await Promise.all([
    listInAllOrOwnNamespaces(crds ?? [], namespaces, inventory),
    controllers(),
  ]);
  const graph = new ObjectGraph(uniqueBy([...scope, ...listed.resources], resourceKey), all);
  return { graph, complete: listed.complete && crds !== undefined };
}
