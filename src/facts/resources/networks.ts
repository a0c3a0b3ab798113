// Finds the VPC and the other subnets of each subnet whose CIDR block AWS refuses, in any namespace.
import { readReferencedValue } from '../../domain/ack/identity/adoption.ts';
import { existsInAws, identifyingReferences, resolveAwsIdentity } from '../../domain/ack/identity/aws-identity.ts';
import { createTargetFinder } from '../../domain/ack/identity/competing-claims.ts';
import { findRefusedBlocks, type Network } from '../../domain/ack/references/cidr-blocks.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { listPeers } from './competing-claims.ts';

export async function findNetworks(
  resources: readonly Resource[],
  inventory: Inventory,
): Promise<Map<KubeObject, Network>> {
  const networks = new Map<KubeObject, Network>();
  const refused = resources.filter((resource) => findRefusedBlocks(resource).length > 0);
  for (const [crd, group] of groupBy(refused, (resource) => resource.crd)) {
    const parent = identifyingReferences(group[0])[0]?.target;
    if (!parent) continue;
    const [subnets, vpcs] = await listPeers(crd, group, inventory);
    const findTarget = createTargetFinder(vpcs.resources);
    const vpcIdOf = (subnet: Resource): string | undefined =>
      resolveAwsIdentity(subnet, findTarget).names[String(parent.twin)];
    const existing = subnets.resources.filter(({ object }) => existsInAws(object));
    const subnetsByVpc = groupBy(existing, vpcIdOf);
    const vpcsById = groupBy(vpcs.resources, (vpc) => readReferencedValue(vpc, parent));
    for (const subnet of group) {
      const id = vpcIdOf(subnet);
      if (id) networks.set(subnet.object, { vpc: vpcsById.get(id)?.[0].object, subnets: subnetsByVpc.get(id) ?? [] });
    }
  }
  return networks;
}
