import type { ChartAddress } from '../../domain/helm/address.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { once, remember, uniqueBy } from '../../lib/collections.ts';
import { UserError, messageOf } from '../../lib/errors.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import { checkAddress, versionSpellings, type CheckedAddress } from './address.ts';
import type { ChartSource, NetworkOptions } from './sources.ts';

export interface StoreOptions extends NetworkOptions {
  offline: boolean;
  progress(message: string): void;
}

interface Pulled {
  /** The version as the source spells it, with or without a `v`. */
  version: string;
  archive: Buffer;
  chart: Chart;
}

const LIST_LIFETIME_MS = 3_600_000;

/** Gets charts from the cache or their source. Throws a UserError, with cause `absent` if there is no such chart. */
export class ChartStore {
  private readonly pulls = new Map<string, Promise<Pulled>>();
  private readonly listings = new Map<string, Promise<string[]>>();
  // Loaded on demand, since most runs pull nothing.
  private readonly cache = once(async () => new (await import('./cache.ts')).ChartCache());
  private readonly sources = once(async () => (await import('./sources.ts')).createSources(this.options));

  constructor(private readonly options: StoreOptions) {}

  get offline(): boolean {
    return this.options.offline;
  }

  /** Released versions as the source spells them, oldest first. The list is cached for an hour unless `fresh`. */
  async versions(chartAddress: ChartAddress, { fresh = false }: { fresh?: boolean } = {}): Promise<string[]> {
    const address = checkAddress(chartAddress);
    const cache = await this.cache();
    const cached = await cache.versionList(address);
    if (this.options.offline) {
      const known = releasedVersions([...(cached?.versions ?? []), ...(await cache.archivedVersions(address))]);
      if (cached || known.length > 0) return known;
      throw notCached(`the list of ${address.name}'s versions`, address);
    }
    if (cached && !fresh && Math.abs(Date.now() - cached.listedAt) < LIST_LIFETIME_MS)
      return releasedVersions(cached.versions);
    return releasedVersions(await remember(this.listings, cacheKey(address), () => this.list(address)));
  }

  /**
   * Resolves an exact version, a range or `latest` (never a prerelease) to a version as the source spells it.
   * The `known` versions are candidates too, and are the only ones if the source's list cannot be fetched.
   */
  async resolve(address: ChartAddress, wanted: string, known: string[] = []): Promise<string> {
    if (isVersion(wanted.trim())) return (await this.pullOnce(address, wanted.trim())).version;
    const { default: validRange } = await import('semver/ranges/valid.js');
    const { default: maxSatisfying } = await import('semver/ranges/max-satisfying.js');
    const range = validRange(wanted === 'latest' ? '*' : wanted);
    if (range === null) throw new UserError(`${JSON.stringify(wanted)} is not a version, a range or "latest"`);
    const listed = await this.versions(address, { fresh: true }).catch((error: unknown) => {
      if (error instanceof UserError && known.length > 0) return [];
      throw error;
    });
    const versions = releasedVersions([...listed, ...known]);
    const best = maxSatisfying(versions, range);
    if (best) return best;
    const checked = checkAddress(address);
    const what = `version of ${address.name} that matches "${wanted}"`;
    if (this.options.offline) throw notCached(`a ${what}`, checked);
    const hint = versions.length > 0 ? `its newest is ${versions.at(-1)}` : 'check the name';
    throw new UserError(`${checked.repository} has no ${what}; ${hint}`, 'absent');
  }

  async pull(address: ChartAddress, version: string): Promise<Chart> {
    return (await this.pullOnce(address, version)).chart;
  }

  /** The path of the verified .tgz, for `helm template`. */
  async archivePath(address: ChartAddress, version: string): Promise<string> {
    const { archive } = await this.pullOnce(address, version);
    return (await this.cache()).toFile(archive);
  }

  private async list(address: CheckedAddress): Promise<string[]> {
    this.options.progress(`Listing the versions of ${address.name}`);
    const versions = releasedVersions(await this.fromRemote(address, (source) => source.versions(address.name)));
    await (await this.cache()).saveVersionList(address, versions);
    return versions;
  }

  private pullOnce(chartAddress: ChartAddress, version: string): Promise<Pulled> {
    const address = checkAddress(chartAddress);
    const spellings = versionSpellings(version);
    return remember(
      this.pulls,
      `${cacheKey(address)}:${withoutV(version)}`,
      async () => (await this.fromCache(address, spellings)) ?? this.fromSource(address, spellings),
    );
  }

  private async fromCache(address: CheckedAddress, spellings: string[]): Promise<Pulled | undefined> {
    for (const version of spellings) {
      const archive = await (await this.cache()).archive(address, version);
      if (archive) return unpack(address, version, archive);
    }
    return undefined;
  }

  private async fromSource(address: CheckedAddress, spellings: string[]): Promise<Pulled> {
    const what = `${address.name} ${spellings[0]}`;
    if (this.options.offline) throw notCached(what, address);
    this.options.progress(`Pulling ${what}`);
    for (const version of spellings) {
      const archive = await this.fromRemote(address, (source) => source.archive(address.name, version));
      if (!archive) continue;
      // Unpack before saving, so that an unusable chart is never cached.
      const result = await unpack(address, version, archive);
      await (await this.cache()).saveArchive(address, version, archive);
      return result;
    }
    throw new UserError(`${address.repository} has no ${what}; check the name and the version`, 'absent');
  }

  /** Turns any failure, such as a parser's, into a UserError, so that it fails this source and not the whole run. */
  private async fromRemote<T>(address: CheckedAddress, request: (source: ChartSource) => Promise<T>): Promise<T> {
    const getSource = await this.sources();
    return request(getSource(address)).catch((error: unknown) => {
      throw error instanceof UserError
        ? error
        : new UserError(`cannot read ${address.repository}: ${messageOf(error)}`);
    });
  }
}

async function unpack(address: CheckedAddress, version: string, archive: Buffer): Promise<Pulled> {
  const { loadChartArchive } = await import('../files/local-chart.ts');
  const chart = await loadChartArchive(archive, `${cacheKey(address)}:${version}`).catch((error: unknown) => {
    throw new UserError(messageOf(error));
  });
  return { version, archive, chart };
}

/** Drops ACK's `-stable` tags, which move between releases. A version tagged with and without `v` counts once. */
function releasedVersions(tags: string[]): string[] {
  const versions = tags.filter((tag) => isVersion(tag) && !tag.endsWith('-stable'));
  return uniqueBy(versions.sort(), withoutV).sort(compareVersions);
}

export function withoutV(version: string): string {
  return version.replace(/^v(?=\d)/, '');
}

function cacheKey({ repository, name }: CheckedAddress): string {
  return `${repository}/${name}`;
}

function notCached(what: string, { repository }: CheckedAddress): UserError {
  return new UserError(`${what} from ${repository} is not in the cache; run once without --offline`, 'unsupported');
}
