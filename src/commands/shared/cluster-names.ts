// The names in a cluster that the shell can complete.
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { NAMESPACES } from '../../domain/kube/reader.ts';
import { Inventory } from '../../facts/cluster/inventory.ts';
import { selectResources } from '../../facts/cluster/select-resources.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Completion } from '../command.ts';

/** The installed ACK types, each by its shortest name, and their services. */
export async function listAckTypes(completion: Completion): Promise<{ services: string[]; types: string[] }> {
  const { reader } = await completion.connect();
  const crds = (await new Inventory(reader).definitions.types()) ?? [];
  return {
    services: crds.flatMap(({ spec }) => serviceOfGroup(spec.group) ?? []),
    // If two services share a plural, use the full CRD names.
    types: [...groupBy(crds, ({ spec }) => spec.names.plural)].flatMap(([plural, matches]) =>
      matches.length > 1 ? matches.map(({ metadata }) => metadata.name) : plural,
    ),
  };
}

/** Completes `TYPE`, `TYPE NAME` and `TYPE/NAME`. */
export async function completeObjects(completion: Completion): Promise<string[]> {
  const { words, partial } = completion;
  const prefix = partial.slice(0, partial.indexOf('/') + 1);
  const type = prefix.slice(0, -1) || (words[0]?.includes('/') ? undefined : words[0]);
  if (!type) return (await listAckTypes(completion)).types;
  const { reader, scope } = await completion.connect();
  const { resources } = await selectResources(new Inventory(reader), { ...scope, words: [type] });
  return resources.map(({ object }) => prefix + object.metadata.name);
}

export async function completeNamespaces(completion: Completion): Promise<string[]> {
  return (await completion.connect()).reader.list(NAMESPACES, {}, ({ metadata }) => metadata.name);
}
