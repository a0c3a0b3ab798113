// Saves pulled charts in the snapshot and serves them on replay, as its reader may not reach the same registry.
import type { ChartAddress } from '../../domain/helm/address.ts';
import { Chart } from '../../domain/helm/chart.ts';
import type { Snapshot } from '../../domain/snapshot/snapshot.ts';
import { own } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { ChartStore, type StoreOptions, withoutV } from '../registry/chart-store.ts';

export class RecordingStore extends ChartStore {
  constructor(
    options: StoreOptions,
    private readonly snapshot: Snapshot,
  ) {
    super(options);
  }

  override async versions(address: ChartAddress, options?: { fresh?: boolean }): Promise<string[]> {
    return (this.snapshot.chartVersions[address.name] = await super.versions(address, options));
  }

  override async pull(address: ChartAddress, wanted: string): Promise<Chart> {
    const chart = await super.pull(address, wanted);
    const { name, version, appVersion } = chart;
    if (!this.snapshot.charts.some((other) => other.name === name && other.version === version))
      this.snapshot.charts.push({
        name,
        version,
        appVersion,
        crds: chart.crds().map(({ metadata }) => chart.wholeCrd(metadata.name)),
      });
    return chart;
  }
}

export class ReplayStore extends ChartStore {
  private readonly listed: Snapshot['chartVersions'];
  private readonly charts: Chart[];

  constructor(options: StoreOptions, { charts, chartVersions }: Snapshot) {
    super(options);
    this.listed = chartVersions;
    this.charts = charts.map(
      ({ crds, ...metadata }) =>
        new Chart(metadata, () => crds.map((crd) => ({ name: `${metadata.name} in the snapshot`, text: toYaml(crd) }))),
    );
  }

  override async versions(address: ChartAddress, options?: { fresh?: boolean }): Promise<string[]> {
    return (this.offline ? own(this.listed, address.name) : undefined) ?? super.versions(address, options);
  }

  override async resolve(address: ChartAddress, wanted: string, known?: string[]): Promise<string> {
    return this.find(address, wanted)?.version ?? super.resolve(address, wanted, known);
  }

  override async pull(address: ChartAddress, version: string): Promise<Chart> {
    return this.find(address, version) ?? super.pull(address, version);
  }

  private find({ name }: ChartAddress, version: string): Chart | undefined {
    return this.charts.find((chart) => chart.name === name && withoutV(chart.version) === withoutV(version.trim()));
  }
}
