// Looks up the Secrets that specs name. It asks the API server for their metadata only.
import { findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import {
  resolveSecretReferences,
  secretRules,
  type ReferencedSecret,
} from '../../domain/ack/references/secret-references.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { listDataKeys } from '../../domain/kube/data-keys.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { SECRETS, unlessUnreadable } from '../../domain/kube/reader.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { addUnreadSecretGaps, readNamed } from '../cluster/named-objects.ts';
import { FEW_REQUESTS } from '../cluster/search.ts';

export async function readReferencedSecrets(
  resources: readonly ManagedResource[],
  { reader, gaps }: Inventory,
): Promise<Map<KubeObject, ReferencedSecret[]>> {
  const users = resources
    .map((resource) => ({ resource, references: resolveSecretReferences(resource) }))
    .filter(({ references }) => references.length > 0);
  const names = users.flatMap(({ references }) => references);
  const lookups = await readNamed(reader, SECRETS, names, listDataKeys, { metadataOnly: true });
  addUnreadSecretGaps(gaps, lookups);

  const secrets = new Map(
    users.map(({ resource, references }) => {
      const { outputs = [] } = secretRules(resource);
      const referenced = references.map((reference): ReferencedSecret => {
        const lookup = lookups.get(qualifiedName(reference));
        const secret = lookup?.found ?? (lookup?.failure ? 'unknown' : 'absent');
        return { ...reference, secret, isOutput: outputs.includes(String(reference.path)) };
      });
      return [resource.object, referenced];
    }),
  );

  const absent = [...secrets].flatMap(([object, referenced]) =>
    findConditionError(object) ? referenced.filter(({ secret }) => secret === 'absent') : [],
  );
  const searches = [...groupBy(absent, ({ name }) => name)].slice(0, FEW_REQUESTS).map(async ([name, same]) => {
    const query = { name, asList: true, metadataOnly: true, mayLag: true } as const;
    const foundIn = await unlessUnreadable(reader.list(SECRETS, query, ({ metadata }) => metadata.namespace));
    for (const reference of same) reference.foundIn = foundIn;
  });
  await Promise.all(searches);
  return secrets;
}
