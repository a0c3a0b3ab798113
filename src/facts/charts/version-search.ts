// Bisects a chart's versions in the registry, for what the bundled atlas does not know. Pulls per run are capped.
import pLimit from 'p-limit';
import type { FieldQuery } from '../../domain/ack/atlas/field-history.ts';
import { likelyOrder, type CrdCopy } from '../../domain/crd/age.ts';
import { behaveAlike } from '../../domain/crd/compare.ts';
import { keepsField, schemaOf, type Crd } from '../../domain/crd/crd.ts';
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import type { ChartStore } from '../../io/registry/chart-store.ts';
import { remember } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Gaps } from '../gaps.ts';

const MAX_SEARCH_PULLS = 24;

export class VersionSearch {
  /** Searches run one at a time, so that the same searches fit within MAX_SEARCH_PULLS in every run. */
  private readonly queue = pLimit(1);
  private readonly probed = new Set<string>();
  private readonly firstVersions = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly store: ChartStore,
    private readonly gaps: Gaps,
  ) {}

  /** The first version that has the field, if the latest has it. */
  firstWithField(address: ChartAddress, { crd, apiVersion, path, after }: FieldQuery): Promise<string | undefined> {
    const field = String(path).replace(/\[\d+\]/g, '[]');
    return remember(this.firstVersions, `${crd} ${apiVersion} ${field}`, () =>
      this.search(`whether a newer ${address.name} has ${field}`, address, async (all) => {
        const versions = all.filter((version) => !after || compareVersions(version, after) > 0);
        const hasField = async (index: number): Promise<boolean> => {
          const copy = (await this.probe(address, versions[index] ?? '')).crd(crd);
          return copy !== undefined && keepsField(schemaOf(copy, apiVersion), path);
        };
        let [low, high] = [0, versions.length - 1];
        if (high < 0 || !(await hasField(high))) return undefined;
        while (low < high) {
          const middle = Math.floor((low + high) / 2);
          if (await hasField(middle)) high = middle;
          else low = middle + 1;
        }
        return versions[high];
      }),
    );
  }

  /** Finds a chart version whose CRD behaves like the installed CRD. Versions up to `knownUpTo` are skipped. */
  matching(
    address: ChartAddress,
    installed: Crd,
    target: CrdCopy<Chart>,
    knownUpTo?: string,
  ): Promise<CrdCopy<Chart> | undefined> {
    return this.search(`which ${address.name} version the installed CRDs match`, address, async (all) => {
      const versions = all.filter((version) => !knownUpTo || compareVersions(version, knownUpTo) > 0);
      const side = (sign: number): string[] =>
        versions.filter((version) => sign * compareVersions(version, target.chart.version) > 0);
      // Each side is ordered outward from the target, and its nearest version, the likeliest, is tried first.
      const sides: [number, string[]][] = [
        [-1, side(-1).reverse()],
        [1, side(1)],
      ];
      for (const [sign, outward] of likelyOrder(installed, target.crd) > 0 ? sides.reverse() : sides) {
        for (let low = 0, high = outward.length - 1, middle = 0; low <= high; middle = Math.floor((low + high) / 2)) {
          const chart = await this.probe(address, outward[middle] ?? '');
          const crd = chart.crd(installed.metadata.name);
          if (crd && behaveAlike(installed, crd)) return { crd, chart };
          if (crd && sign * likelyOrder(installed, crd) >= 0) low = middle + 1;
          else high = middle - 1;
        }
      }
      return undefined;
    });
  }

  private search<T>(
    what: string,
    address: ChartAddress,
    find: (versions: string[]) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    return this.queue(async () => {
      try {
        return await find((await this.store.versions(address)).filter((version) => !/^[^+]*-/.test(version)));
      } catch (error) {
        // Offline, a search is expected to fail, so record no gap.
        if (this.store.offline && error instanceof UserError) return undefined;
        return this.gaps.addUserError('versions-unsearched', what, error, false);
      }
    });
  }

  private async probe(address: ChartAddress, version: string): Promise<Chart> {
    const key = `${address.name} ${version}`;
    if (!this.probed.has(key) && this.probed.size >= MAX_SEARCH_PULLS) {
      throw new UserError(
        `a run searches at most ${MAX_SEARCH_PULLS} chart versions; name one service or type`,
        'unsupported',
      );
    }
    this.probed.add(key);
    return this.store.pull(address, version);
  }
}
