import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { chartFromAtlas, listChartReleases } from '../../domain/ack/atlas/charts.ts';
import { atlasDate, findVersionAfterAtlas } from '../../domain/ack/atlas/releases.ts';
import { ACK_REGISTRY } from '../../domain/ack/crds/charts.ts';
import { chartNameOf, serviceOfChartName } from '../../domain/ack/names.ts';
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { reworded } from '../../domain/kube/reader.ts';
import type { ChartStore } from '../../io/registry/chart-store.ts';
import { UserError } from '../../lib/errors.ts';
import { formatMonth } from '../../lib/phrases.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import type { ChartChoice } from '../../model/request.ts';
import type { Gaps } from '../gaps.ts';

/** Decides where a chart comes from: a registry, a Helm repository or the atlas (bundled data on ACK's releases). */
export class ChartCatalog {
  /** With `atlasFirst`, a chart that the atlas has is pulled only if the user gave --registry or --repo. */
  constructor(
    readonly store: ChartStore,
    private readonly options: Pick<ChartChoice, 'registry' | 'repo'>,
    private readonly gaps: Gaps,
    private readonly atlasFirst: boolean,
  ) {}

  /** `declared` is the repository that an umbrella chart lists for the sub-chart. The user's flags override it. */
  chartAddress(name: string, declared?: string): ChartAddress {
    const usable = /^(?:oci|https?):\/\//.test(declared ?? '') ? declared : undefined;
    return { name, repository: this.options.repo ?? this.options.registry ?? usable ?? ACK_REGISTRY };
  }

  serviceChartAddress(service: string, declared?: string): ChartAddress {
    return this.chartAddress(chartNameOf(service), declared);
  }

  /** Parses a remote --chart: `NAME` or `oci://HOST/PREFIX/NAME`, with an optional `:VERSION` that `to` overrides. */
  locate(reference: string, to?: string): { address: ChartAddress; version: string } {
    const [, path = reference, tag] = /^(.*):([^:/]+)$/.exec(reference) ?? [];
    const version = to ?? tag?.replaceAll('_', '+') ?? 'latest';
    if (!path.startsWith('oci://')) return { address: this.chartAddress(path), version };
    const slash = path.lastIndexOf('/');
    const given = path.slice(0, slash);
    const repository = given === ACK_REGISTRY ? (this.options.registry ?? given) : given;
    return { address: { name: path.slice(slash + 1), repository }, version };
  }

  get hasSource(): boolean {
    return this.hasRepo || this.options.registry !== undefined;
  }

  get hasRepo(): boolean {
    return this.options.repo !== undefined;
  }

  /**
   * `wanted` is a version, a range or `latest`. Offline, an uncached ACK chart comes from the atlas. So does an
   * installed chart (`isInstalled`) that a mirror lacks, since a mirror may have only the umbrella chart.
   */
  async fetch(address: ChartAddress, wanted: string, isInstalled = false): Promise<Chart> {
    const known = this.atlasFirst && this.isInAtlas(address) ? this.fromAtlas(address, wanted) : undefined;
    if (!known) return this.pull(address, wanted);
    if (!this.hasSource || (this.store.offline && !isVersion(wanted.trim()))) {
      if (!isVersion(wanted.trim())) this.addAtlasEndGap();
      return this.hasSource ? this.pull(address, known.version) : known;
    }
    return this.pull(address, wanted).catch((error: unknown) => {
      if (!(error instanceof UserError) || (error.cause === 'absent' && !isInstalled)) throw error;
      const why = reworded(error, `the atlas was used; ${error.message}`);
      this.gaps.add('chart-from-atlas', `${address.name} ${known.version} itself`, why, false);
      return known;
    });
  }

  /** Pulls from the registry or repository, even if the atlas has the chart. */
  async pull(address: ChartAddress, wanted: string): Promise<Chart> {
    if (!this.store.offline || !this.isInAtlas(address))
      return this.store.pull(address, await this.store.resolve(address, wanted));
    const version = isVersion(wanted.trim()) ? wanted.trim() : await this.newestKnown(address, wanted);
    try {
      return await this.store.pull(address, version);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return this.fallBackToAtlas(address, version, error);
    }
  }

  private fromAtlas({ name }: ChartAddress, wanted: string): Chart | undefined {
    const versions = listChartReleases(name).map(({ version }) => version);
    const version = maxSatisfying(versions, wanted === 'latest' ? '*' : wanted);
    return version ? chartFromAtlas(name, version) : undefined;
  }

  addAtlasEndGap(): void {
    const reason = `the atlas ends at ${atlasDate()}; try --to VERSION`;
    this.gaps.add('versions-unsearched', 'later versions', reason, false);
  }

  /** The atlas covers only ACK's registry and its --registry mirror. Any other repository may have a fork. */
  private isInAtlas({ name, repository }: ChartAddress): boolean {
    return [ACK_REGISTRY, this.options.registry].includes(repository) && listChartReleases(name).length > 0;
  }

  private async newestKnown(address: ChartAddress, wanted: string): Promise<string> {
    const releases = listChartReleases(address.name);
    const version = await this.store.resolve(
      address,
      wanted,
      releases.map((release) => release.version),
    );
    const date = releases.find((release) => release.version === version.replace(/^v/, ''))?.date;
    const later = findVersionAfterAtlas(serviceOfChartName(address.name) ?? '');
    if (later && compareVersions(later, version) > 0 && maxSatisfying([later], wanted === 'latest' ? '*' : wanted))
      this.gaps.add(
        'versions-unsearched',
        `${address.name} ${later}, which "${wanted}" means at least`,
        `offline, neither the cache nor the atlas has it, so ${version} was taken`,
      );
    else
      this.gaps.add(
        'versions-unsearched',
        `whether ${address.name} has a version after ${version}`,
        `offline, "${wanted}" means the newest known, which ${date ? `is of ${date}` : 'the cache lists'}`,
        false,
      );
    return version;
  }

  private fallBackToAtlas({ name }: ChartAddress, version: string, notCached: UserError): Chart {
    const chart = chartFromAtlas(name, version);
    if (!chart) {
      const newest = listChartReleases(name).at(-1);
      const extent = newest ? `, which ends at ${newest.version} of ${formatMonth(newest.date)}` : '';
      throw new UserError(`${notCached.message} (that version is unknown to the atlas${extent})`, notCached.cause);
    }
    this.gaps.add(
      'chart-from-atlas',
      `${name} ${chart.version} itself`,
      'not in the cache, so the atlas was used',
      false,
    );
    return chart;
  }
}
