// The cluster's CRDs. Other projects' CRDs can total hundreds of megabytes, so each is fetched only on demand.
import { groupOfCrdName, groupOfService, isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import { mayNameType } from '../../domain/ack/type-names.ts';
import { findCrd, type Crd } from '../../domain/crd/crd.ts';
import { buildServedCrd, placeholderCrd } from '../../domain/crd/placeholder.ts';
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import { groupOf } from '../../domain/kube/object.ts';
import { CRDS, resourceName, tryRead, unlessUnreadable, type ClusterReader } from '../../domain/kube/reader.ts';
import { once, remember, sortBy, unique } from '../../lib/collections.ts';
import type { Gaps } from '../gaps.ts';
import { Search } from './search.ts';

/** Picks CRDs by their names, such as `tables.dynamodb.services.k8s.aws`. */
export type CrdFilter = (name: string) => boolean;

export const isAckCrdName: CrdFilter = (name) => isAckGroup(groupOfCrdName(name));

export function ofServices(services: Iterable<string | undefined>): CrdFilter {
  const wanted = new Set(services);
  return (name) => isAckCrdName(name) && wanted.has(serviceOfGroup(groupOfCrdName(name)));
}

export class Definitions {
  private readonly search: Search<Crd>;
  private readonly schemas = new Map<string, Promise<Record<string, unknown> | undefined>>();
  private readonly rebuilt = new Map<string, Crd>();

  constructor(
    private readonly reader: ClusterReader,
    private readonly gaps: Gaps,
  ) {
    this.search = new Search(reader, CRDS, (object) => withCompactWrites(object) as Crd);
  }

  /** The installed CRDs, by name. Undefined if they cannot be listed. */
  async crds(isWanted: CrdFilter = isAckCrdName): Promise<Map<string, Crd> | undefined> {
    const crds = await this.attempt(this.search.find(({ name }) => isWanted(name)));
    return crds && new Map(crds.map((crd) => [crd.metadata.name, crd]));
  }

  /**
   * Like `crds`, but with fallbacks that suffice for reading objects. If the user may not list CRDs, they are rebuilt
   * from API discovery. If a dump has an ACK object without its CRD, the kind gets a placeholder CRD.
   */
  async types(isWanted: CrdFilter = isAckCrdName): Promise<Crd[] | undefined> {
    if (await this.areForbidden()) return this.attempt(this.fromDiscovery(isWanted));
    const crds = await this.crds(isWanted);
    if (!crds) return undefined;
    return [...crds.values(), ...(await this.placeholders()).filter(({ metadata }) => isWanted(metadata.name))];
  }

  async findType(service: string, kind: string): Promise<Crd | undefined> {
    const isOwn = (name: string): boolean => groupOfCrdName(name) === groupOfService(service);
    const among = async (isWanted: CrdFilter): Promise<Crd | undefined> =>
      (await this.types(isWanted))?.find(({ spec }) => spec.names.kind === kind);
    return (await among((name) => isOwn(name) && mayNameType(kind, name))) ?? among(isOwn);
  }

  /** The API groups that have a custom type, found without fetching any full CRD. Empty if they cannot be listed. */
  readonly groups: () => Promise<string[]> = once(async () => {
    const groups = (await this.areForbidden())
      ? (await unlessUnreadable(this.discovered()))?.map(({ group }) => group)
      : (await unlessUnreadable(this.search.rows()))?.map(({ name }) => groupOfCrdName(name));
    return unique(groups ?? []);
  });

  /** The ACK services that have a CRD. */
  async services(): Promise<string[]> {
    return (await this.groups()).flatMap((group) => serviceOfGroup(group) ?? []).sort();
  }

  readonly areForbidden: () => Promise<boolean> = once(
    async () => (await tryRead(this.search.rows())).failure?.cause === 'forbidden',
  );

  private attempt<T>(read: Promise<T>): Promise<T | undefined> {
    return this.gaps.attempt('crds-unread', 'the installed CRDs', read);
  }

  private readonly discovered = once(() => this.reader.servedTypes(isAckGroup));

  private async fromDiscovery(isWanted: CrdFilter): Promise<Crd[]> {
    const types = sortBy(await this.discovered(), resourceName).filter((type) => isWanted(resourceName(type)));
    return Promise.all(
      types.map(async (type) => {
        const { group, version, kind } = type;
        const schemas = await remember(this.schemas, group, () =>
          this.gaps.attempt('crds-unread', `the schemas of ${group}`, this.reader.schemas(group, version), false),
        );
        return remember(this.rebuilt, resourceName(type), () => buildServedCrd(type, schemas?.[kind]));
      }),
    );
  }

  private readonly placeholders = once(async (): Promise<Crd[]> => {
    const samples = this.reader.samples.filter((object) => isAckGroup(groupOf(object)));
    const defined = samples.length > 0 ? [...((await this.crds())?.values() ?? [])] : [];
    return samples.filter((object) => !findCrd(defined, object)).map(placeholderCrd);
  });
}
