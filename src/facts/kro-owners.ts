// Finds the ResourceGraphDefinition behind an object that kro writes, and how many instances it has.
import { groupOfCrdName } from '../domain/ack/names.ts';
import { labelOf, type KubeObject } from '../domain/kube/object.ts';
import { findKroOwner, KRO_DEFINITION_LABEL, type KroOwner } from '../domain/kube/owner.ts';
import { unlessUnreadable } from '../domain/kube/reader.ts';
import { getInstanceType, KRO_GROUP } from '../domain/repository/kro.ts';
import { remember } from '../lib/collections.ts';
import type { Inventory } from './cluster/inventory.ts';

const DEFINITIONS = {
  group: KRO_GROUP,
  version: 'v1alpha1',
  plural: 'resourcegraphdefinitions',
  kind: 'ResourceGraphDefinition',
};

type Definition = Pick<KroOwner, 'definition' | 'instanceCount'>;

export function createKroOwnerFinder(inventory: Inventory): (object: KubeObject) => Promise<KroOwner | undefined> {
  const definitions = new Map<string, Promise<Definition>>();
  return async (object) => {
    const owner = findKroOwner(object);
    if (!owner?.type) return owner;
    const { group, kind } = owner.type;
    const found = await remember(definitions, `${kind}.${group}`, () => readDefinition(inventory, group, kind));
    return { ...owner, ...found, definition: owner.definition ?? found.definition };
  };
}

/** Recent versions of kro put the definition's name on the instances' CRD, and no longer on the objects. */
async function readDefinition(inventory: Inventory, group: string, kind: string): Promise<Definition> {
  const mayList = !(await inventory.definitions.areForbidden());
  const crds = mayList ? await inventory.definitions.crds((name) => groupOfCrdName(name) === group) : undefined;
  const crd = [...(crds?.values() ?? [])].find(({ spec }) => spec.names.kind === kind);
  if (!crd) {
    const pick = (graph: KubeObject): string | undefined => {
      const type = getInstanceType(graph);
      return type.group === group && type.kind === kind ? graph.metadata.name : undefined;
    };
    return { definition: (await unlessUnreadable(inventory.reader.list(DEFINITIONS, {}, pick)))?.[0] };
  }
  const instances = inventory.reader.isComplete ? await inventory.objectsIfReadable(crd) : undefined;
  return { definition: labelOf(crd, KRO_DEFINITION_LABEL), instanceCount: instances?.length };
}
