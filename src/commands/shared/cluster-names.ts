// What a command line may name: the types and objects of a cluster, and selectors.
import { atlasServices, isNewerThanAtlas, newestRelease, releaseOf } from '../../domain/ack/atlas/releases.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { NAMESPACES, type ClusterReader } from '../../domain/kube/reader.ts';
import { parseSelector } from '../../domain/kube/selector.ts';
import { resolveVersion } from '../../domain/repository/pins.ts';
import { Inventory } from '../../facts/cluster/inventory.ts';
import { selectResources } from '../../facts/cluster/select-resources.ts';
import { groupBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { ResourceSelection } from '../../model/request.ts';

/** The installed ACK types, each by its shortest name, and their services. */
export async function ackTypesIn(reader: ClusterReader): Promise<{ services: string[]; types: string[] }> {
  const crds = (await new Inventory(reader).definitions.types()) ?? [];
  return {
    services: crds.flatMap(({ spec }) => serviceOfGroup(spec.group) ?? []),
    // A plural that two services share needs its group.
    types: [...groupBy(crds, ({ spec }) => spec.names.plural)].flatMap(([plural, same]) =>
      same.length > 1 ? same.map(({ metadata }) => metadata.name) : plural,
    ),
  };
}

export async function objectNamesIn(reader: ClusterReader, selection: ResourceSelection): Promise<string[]> {
  const { resources } = await selectResources(new Inventory(reader), selection);
  return resources.map(({ object }) => object.metadata.name);
}

export function namespacesIn(reader: ClusterReader): Promise<string[]> {
  return reader.list(NAMESPACES, {}, ({ metadata }) => metadata.name);
}

/** Throws a UserError for a malformed label selector, which would otherwise look like a failed read. */
export function checkSelector(selector: string | undefined): void {
  parseSelector(selector);
}

/** Reads `SERVICE=VERSION`. Throws a UserError. */
export function versionsGiven(pairs: readonly string[]): Map<string, string> {
  const versions = new Map<string, string>();
  for (const pair of pairs.flatMap((each) => each.split(','))) {
    const [, service, wanted] = /^([a-z\d]+)=(.+)$/.exec(pair.trim()) ?? [];
    if (!service || !wanted)
      throw new UserError(`write --controller as SERVICE=VERSION, such as s3=1.0.22, and not "${pair}"`);
    const likely = newestRelease(service) ? undefined : likelySpelling(service, atlasServices());
    if (likely) throw new UserError(`--controller ${pair}: there is no such service. Did you mean ${likely}?`);
    const version = resolveVersion(service, wanted === 'latest' ? '*' : wanted);
    const isKnown =
      version && (releaseOf(service, version) ?? (!newestRelease(service) || isNewerThanAtlas(service, version)));
    if (!isKnown) throw new UserError(`--controller ${pair}: ${service} has no such release`);
    if ((versions.get(service) ?? version) !== version)
      throw new UserError(`--controller gives two versions of ${service}`);
    versions.set(service, version);
  }
  return versions;
}
