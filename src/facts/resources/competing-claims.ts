// Searches the whole cluster, whatever the run's scope, for objects that claim an AWS resource about to be adopted.
import { failsWithoutFinalizer } from '../../domain/ack/errors/disowned.ts';
import { identifyingReferences } from '../../domain/ack/identity/aws-identity.ts';
import { namingRules } from '../../domain/ack/identity/naming-rules.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { adoptionPolicyOf, isAdopting } from '../../domain/ack/lifecycle/annotations.ts';
import { classifyRefusal } from '../../domain/ack/lifecycle/dependents.ts';
import { withControllers, type ManagedResource, type Resource } from '../../domain/ack/resource.ts';
import { createTargetFinder, ClaimIndex, type ClaimSearch } from '../../domain/ack/identity/competing-claims.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Providers } from '../sources.ts';

interface Listed {
  resources: Resource[];
  complete: boolean;
}

export async function findCompetingClaims(
  facts: Providers<'resources' | 'errors'>,
  inventory: Inventory,
): Promise<Map<KubeObject, ClaimSearch>> {
  const [examined, errors] = await Promise.all([facts.resources(), facts.errors()]);
  const withConflict = new Set(
    errors.flatMap((error) =>
      error.kind === 'already-exists' || error.kind === 'adoption' || failsWithoutFinalizer(error)
        ? [error.resource?.object]
        : [],
    ),
  );
  const isWaitingToAdopt = (object: KubeObject): boolean =>
    adoptionPolicyOf(object) !== undefined && !findAckFinalizer(object);
  const adopters = examined.filter(({ object }) => withConflict.has(object) || isWaitingToAdopt(object));

  const searches = [...groupBy(adopters, ({ crd }) => crd)].map(async ([crd, group]) => {
    const [all, targets] = await listPeers(crd, group, inventory);
    const peers = new ClaimIndex(
      withControllers(all.resources, group[0].candidates),
      createTargetFinder(targets.resources),
    );
    return group.map((resource) => [resource.object, { complete: all.complete, ...peers.search(resource) }] as const);
  });
  return new Map((await Promise.all(searches)).flat());
}

/**
 * The objects, in any namespace, that may manage the same AWS resource as an examined one, and the targets that
 * identify them. They are read only on a sign of a second manager: an adoption, a logged difference, a refused deletion.
 */
export async function findPossibleSharers(
  facts: Providers<'resources' | 'histories'>,
  inventory: Inventory,
): Promise<ManagedResource[]> {
  const [examined, histories] = await Promise.all([facts.resources(), facts.histories()]);
  const isSuspect = ({ object }: Resource): boolean =>
    isAdopting(object) ||
    classifyRefusal(object) !== undefined ||
    (histories.get(object)?.reconciles.some(({ differences }) => differences.length > 0) ?? false);
  const suspects = examined.filter((resource) => findAckFinalizer(resource.object) && isSuspect(resource));
  const lists = [...groupBy(suspects, ({ crd }) => crd)].map(async ([crd, group]) => {
    const [all, targets] = await listPeers(crd, group, inventory);
    return withControllers([...all.resources, ...targets.resources], group[0].candidates);
  });
  return (await Promise.all(lists)).flat();
}

/** The objects of the kinds that share the group's names in AWS, and those of the kinds that `references` point to. */
export function listPeers(
  crd: Crd,
  group: [Resource, ...Resource[]],
  inventory: Inventory,
  references = identifyingReferences(group[0]),
): Promise<[Listed, Listed]> {
  const findCrds = async (kinds: { service: string; kind: string }[]): Promise<Crd[]> => {
    const crds = await Promise.all(kinds.map(({ service, kind }) => inventory.definitions.findType(service, kind)));
    return crds.filter((found) => found !== undefined);
  };
  const namespaces = unique(group.map(({ object }) => object.metadata.namespace));
  const read = (crds: Crd[]): Promise<Listed> => listInAllOrOwnNamespaces(crds, namespaces, inventory);
  const { sharesNamesWith } = namingRules(crd);
  const ownKind = { service: serviceOfGroup(crd.spec.group) ?? '', kind: crd.spec.names.kind };
  const related = sharesNamesWith ? [{ ...ownKind, ...sharesNamesWith }] : [];
  return Promise.all([
    findCrds(related).then((others) => read([crd, ...others])),
    findCrds(references.map(({ target }) => target)).then(read),
  ]);
}

/** Falls back to the given namespaces, so that a user who may not list cluster-wide still finds conflicts there. */
export async function listInAllOrOwnNamespaces(
  crds: readonly Crd[],
  namespaces: readonly (string | undefined)[],
  inventory: Inventory,
): Promise<Listed> {
  let complete = inventory.reader.isComplete;
  const ofKinds = crds.map(async (crd) => {
    const everywhere = await inventory.objectsIfReadable(crd);
    if (!everywhere) complete = false;
    const lists = everywhere
      ? [everywhere]
      : await Promise.all(namespaces.map((namespace) => inventory.objectsIfReadable(crd, { namespace })));
    return lists.flatMap((objects) => objects ?? []).map((object) => ({ object, crd }));
  });
  const resources = (await Promise.all(ofKinds)).flat();
  return { resources, complete };
}
