// For an object that meets a conflict in AWS, finds the one that has a value which only one resource can have.
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { says } from '../../domain/ack/errors/patterns.ts';
import { findElsewhere } from '../../domain/ack/errors/siblings.ts';
import { existsInAws, referencesFilling, resolveSpecField } from '../../domain/ack/identity/aws-identity.ts';
import { createTargetFinder } from '../../domain/ack/identity/competing-claims.ts';
import { exclusiveFields } from '../../domain/ack/identity/naming-rules.ts';
import { findAckFinalizer, findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { listPeers } from './competing-claims.ts';

function meetsConflict({ object, crd }: Resource): boolean {
  const error = object.metadata.deletionTimestamp ? undefined : findConditionError(object);
  if (!error || exclusiveFields(crd).length === 0) return false;
  const { kind, awsCode, awsMessage } = parseError(error.text);
  return kind === 'unknown' && says('taken', `${awsCode}: ${awsMessage}`);
}

export async function findValueHolders(
  resources: readonly Resource[],
  inventory: Inventory,
): Promise<Map<KubeObject, KubeObject>> {
  const holders = new Map<KubeObject, KubeObject>();
  for (const [crd, group] of groupBy(resources.filter(meetsConflict), (resource) => resource.crd)) {
    const fields = exclusiveFields(crd);
    const [peers, targets] = await listPeers(crd, group, inventory, referencesFilling(group[0], fields));
    const findTarget = createTargetFinder(targets.resources);
    const keyOf = (resource: Resource): string | undefined => {
      const values = fields.map((field) => resolveSpecField(resource, field, findTarget));
      return values.includes(undefined) ? undefined : canonical(values);
    };
    // An object that meets the same conflict does not have the value either.
    const existing = peers.resources.filter(
      (peer) => findAckFinalizer(peer.object) && existsInAws(peer.object) && !meetsConflict(peer),
    );
    const byValues = groupBy(existing, keyOf);
    for (const resource of group) {
      const { object } = resource;
      const key = keyOf(resource);
      const holder = key === undefined ? undefined : byValues.get(key)?.find((peer) => !findElsewhere(object, peer));
      if (holder) holders.set(object, holder.object);
    }
  }
  return holders;
}
