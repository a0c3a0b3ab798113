// Finds the zone of each DNS record whose name could repeat the zone's.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { findRelativeName } from '../../domain/ack/identity/record-names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { indexByName } from '../cluster/inventory.ts';
import type { Sources } from '../sources.ts';

/** Route 53 returns an id as /hostedzone/ID, and accepts it with or without that prefix. */
const bareId = (id: string | undefined): string | undefined => id?.split('/').at(-1);

export async function findZones(
  resources: readonly Resource[],
  { inventory, request }: Sources,
): Promise<Map<KubeObject, string>> {
  const names = new Map<KubeObject, string>();
  const byId = new WeakMap<KubeObject[], Map<string | undefined, KubeObject>>();
  for (const [crd, records] of groupBy(resources.filter(findRelativeName), (record) => record.crd)) {
    const { path, target } =
      findKindKnowledge(crd, [])?.references.find((each) => each.target?.kind.endsWith('Zone')) ?? {};
    const zoneCrd = target && (await inventory.definitions.findType(target.service, target.kind));
    if (!path || !target || !zoneCrd) continue;
    for (const { object } of records) {
      const name = textAt(object, ...path.keys, 'from', 'name');
      const namespace = textAt(object, ...path.keys, 'from', 'namespace') ?? object.metadata.namespace;
      // The same query as the run's own, where there is one, so that it is answered from the cache.
      const query = { namespace: request.scope.objects?.namespace && namespace };
      const zones = (await inventory.objectsIfReadable(zoneCrd, query)) ?? [];
      const id = bareId(textAt(object, ...target.twin.keys));
      const zone = name
        ? indexByName(zones).get(qualifiedName({ namespace, name }))
        : id &&
          remember(byId, zones, () => new Map(zones.map((each) => [bareId(textAt(each.status, 'id')), each]))).get(id);
      const zoneName = textAt(zone, 'spec', 'name');
      if (zoneName) names.set(object, zoneName);
    }
  }
  return names;
}
