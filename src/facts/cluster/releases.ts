import { CrdParser } from '../../domain/helm/crd-files.ts';
import { decodeRelease, helmOwnerOf, type Release, type ReleaseRef } from '../../domain/helm/release.ts';
import { labelOf, qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  CONFIG_MAPS,
  joinFailures,
  tryRead,
  SECRETS,
  type ClusterReader,
  type Query,
  type ReadFailure,
  type ResourceType,
} from '../../domain/kube/reader.ts';
import { groupBy, once, remember, sortBy, unique, uniqueBy } from '../../lib/collections.ts';
import type { Gaps } from '../gaps.ts';
import { FEW_REQUESTS } from './search.ts';

/** A Helm release record (a Secret or ConfigMap) as its labels describe it. `namespace` is where it is stored. */
export interface ReleaseIndexEntry {
  store: ResourceType;
  namespace: string;
  name: string;
  status?: string;
}

interface Listing<T> {
  found: T[];
  failure?: ReadFailure;
}

const STORES = [SECRETS, CONFIG_MAPS];
const CURRENT = 'owner=helm,status!=superseded';
const SUPERSEDED = 'owner=helm,status=superseded';
/** If a record's namespace has to be guessed, at most this many namespaces are tried. */
const MAX_NAMESPACES = 25;
/** More would make a URL too long for some proxies. */
const NAMES_PER_REQUEST = 80;

/** Finds these releases' records. Flux can store a record outside its release's namespace, so others are tried. */
export function findRecords(
  index: readonly ReleaseIndexEntry[],
  releases: readonly { namespace: string; name: string }[],
): ReleaseIndexEntry[] {
  const byName = groupBy(index, ({ name }) => name);
  return uniqueBy(releases, qualifiedName).flatMap(({ namespace, name }) => {
    const group = byName.get(name) ?? [];
    const inNamespace = group.filter((listed) => listed.namespace === namespace);
    return inNamespace.length > 0 ? inNamespace : group.slice(0, MAX_NAMESPACES);
  });
}

export function corruptRecord({ revision }: Release): ReadFailure {
  return { cause: 'failed', message: `the record of revision ${revision} is corrupt` };
}

/** Helm's release records, from Secrets and ConfigMaps. They contain secret values, so few are fetched in full. */
export class Releases {
  private readonly parser = new CrdParser();
  private readonly indexes = new Map<string, Promise<Listing<ReleaseIndexEntry>>>();
  private readonly records = new Map<string, Promise<Listing<Release>>>();
  private readonly namespacesTried = new Set<string>();
  private readonly entries = new Map<string, ReleaseIndexEntry>();

  constructor(
    private readonly reader: ClusterReader,
    private readonly gaps: Gaps,
  ) {}

  /**
   * The latest revision of each release that is not uninstalled, and a `failure` if some may be missing. `choose` picks
   * which records to fetch, by their labels; from files, all are read. `likelyNamespaces` says where to look if listing
   * across the cluster is forbidden.
   */
  async current(
    likelyNamespaces: () => Promise<string[]>,
    choose: (index: ReleaseIndexEntry[]) => ReleaseIndexEntry[] | Promise<ReleaseIndexEntry[]>,
  ): Promise<{ latest: Release[]; failure?: ReadFailure }> {
    const indexes = await this.index(likelyNamespaces);
    const index = indexes.flatMap(({ found }) => found);
    const listings = await this.read(this.reader.isComplete ? await choose(index) : index, CURRENT);
    const revisions = groupBy(
      listings.flatMap(({ found }) => found),
      qualifiedName,
    );
    const latest = [...revisions.values()]
      .map((all) => all.reduce((a, b) => (b.revision > a.revision ? b : a)))
      .filter(({ status }) => status !== 'uninstalled');
    const failures = unique([...indexes, ...listings].map(({ failure }) => failure));
    return { latest: sortBy(latest, qualifiedName), failure: joinFailures(failures) };
  }

  /** The latest revision of the release that manages this object, if there is one. Undefined if it could not be read. */
  async owning(object: KubeObject): Promise<Release[] | undefined> {
    const owner = helmOwnerOf(object);
    if (!owner) return [];
    const { latest, failure } = await this.current(
      async () => [owner.namespace],
      (index) => findRecords(index, [owner]),
    );
    const found = latest.filter((release) => qualifiedName(release) === qualifiedName(owner));
    if (found.length > 0 || !failure) return found;
    this.gaps.add('releases-unread', 'Helm release records', failure, false);
    return undefined;
  }

  /** Every revision of these releases, oldest first. The releases must have come from `current`. */
  async history(releases: readonly ReleaseRef[]): Promise<Release[]> {
    const wanted = new Set(releases.map(qualifiedName));
    const entries = [...wanted].flatMap((release) => this.entries.get(release) ?? []);
    const listings = (await Promise.all([CURRENT, SUPERSEDED].map((status) => this.read(entries, status)))).flat();
    for (const { failure } of listings)
      if (failure) this.gaps.add('releases-unread', 'Helm release history', failure, false);

    return listings
      .flatMap(({ found }) => found)
      .filter((record) => wanted.has(qualifiedName(record)))
      .sort((a, b) => a.revision - b.revision);
  }

  /** The deployed revision, and any that failed or are in progress. `current` has already fetched them. */
  async unsuperseded(release: ReleaseRef): Promise<Release[]> {
    const entry = this.entries.get(qualifiedName(release));
    const records = (await this.read(entry ? [entry] : [], CURRENT)).flatMap(({ found }) => found);
    return records.sort((a, b) => a.revision - b.revision);
  }

  private index(likelyNamespaces: () => Promise<string[]>): Promise<Listing<ReleaseIndexEntry>[]> {
    const namespaces = once(async () => unique(await likelyNamespaces()).filter((namespace) => this.mayTry(namespace)));
    return Promise.all(
      STORES.map(async (store) => {
        const everywhere = await this.listRecords(store, undefined);
        if (everywhere.failure?.cause !== 'forbidden') return everywhere;
        const partial = await Promise.all((await namespaces()).map((namespace) => this.listRecords(store, namespace)));
        return { found: partial.flatMap(({ found }) => found), failure: everywhere.failure };
      }),
    );
  }

  private mayTry(namespace: string): boolean {
    if (this.namespacesTried.size < MAX_NAMESPACES) this.namespacesTried.add(namespace);
    return this.namespacesTried.has(namespace);
  }

  private listRecords(store: ResourceType, namespace: string | undefined): Promise<Listing<ReleaseIndexEntry>> {
    const query: Query = { namespace, labelSelector: CURRENT, metadataOnly: true, mayLag: true };
    return remember(this.indexes, `${store.plural} ${namespace}`, () =>
      tryList(
        this.reader.list(store, query, (record) => {
          const [name, status] = [labelOf(record, 'name'), labelOf(record, 'status')];
          return name ? { store, namespace: record.metadata.namespace ?? 'default', name, status } : undefined;
        }),
      ),
    );
  }

  /** Sends one request per namespace or, if there are many namespaces, a few cluster-wide requests. */
  private async read(wanted: readonly ReleaseIndexEntry[], selector: string): Promise<Listing<Release>[]> {
    const cacheKey = ({ store, namespace, name }: ReleaseIndexEntry): string =>
      `${selector} ${store.plural} ${namespace} ${name}`;
    const unfetched = uniqueBy(wanted, cacheKey).filter((listed) => !this.records.has(cacheKey(listed)));
    const isAcrossCluster =
      this.namespacesTried.size === 0 && unique(unfetched.map(({ namespace }) => namespace)).length > FEW_REQUESTS;
    const queryNamespace = ({ namespace }: ReleaseIndexEntry): string | undefined =>
      isAcrossCluster ? undefined : namespace;

    for (const group of groupBy(unfetched, (listed) => `${listed.store.plural} ${queryNamespace(listed)}`).values()) {
      for (let start = 0; start < group.length; start += NAMES_PER_REQUEST) {
        const batch = group.slice(start, start + NAMES_PER_REQUEST);
        const listing = this.readBatch(group[0].store, queryNamespace(group[0]), batch, selector);
        for (const listed of batch) {
          const entryListing = listing.then(({ found, failure }) => ({
            found: found.flatMap(({ entry, release }) => (entry === listed ? release : [])),
            failure,
          }));
          this.records.set(cacheKey(listed), entryListing);
        }
      }
    }
    return Promise.all(unique(wanted.map(cacheKey)).flatMap((key) => this.records.get(key) ?? []));
  }

  private readBatch(
    store: ResourceType,
    namespace: string | undefined,
    batch: readonly ReleaseIndexEntry[],
    selector: string,
  ): Promise<Listing<{ entry: ReleaseIndexEntry; release: Release }>> {
    const byName = new Map(batch.map((listed) => [qualifiedName(listed), listed]));
    const labelSelector = `${selector},name in (${unique(batch.map(({ name }) => name))
      .sort()
      .join(',')})`;
    return tryList(
      this.reader.list(store, { namespace, labelSelector }, (record) => {
        const listed = byName.get(`${record.metadata.namespace ?? 'default'}/${labelOf(record, 'name')}`);
        const release = listed && decodeRelease(record, this.parser);
        if (!release) return undefined;
        this.entries.set(qualifiedName(release), listed);
        return { entry: listed, release };
      }),
    );
  }
}

async function tryList<T>(read: Promise<T[]>): Promise<Listing<T>> {
  const { value = [], failure } = await tryRead(read);
  return { found: value, failure };
}
