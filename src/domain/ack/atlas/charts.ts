// Charts rebuilt from the atlas. Their CRDs can be compared with, but must never be applied.
import { Chart } from '../../helm/chart.ts';
import { ACK_REGISTRY } from '../crds/charts.ts';
import { serviceOfChartName } from '../names.ts';
import { crdsAt } from './crds.ts';
import { UMBRELLA, releaseOf, releasesOf, umbrellaMembers, type AtlasRelease } from './releases.ts';

function chartToFolder(chartName: string): string {
  return chartName === UMBRELLA ? UMBRELLA : (serviceOfChartName(chartName) ?? '');
}

export function releasesOfChart(name: string): readonly AtlasRelease[] {
  return releasesOf(chartToFolder(name));
}

export function chartFromAtlas(name: string, wanted: string): Chart | undefined {
  const folder = chartToFolder(name);
  const version = releaseOf(folder, wanted)?.version;
  if (!version) return undefined;
  const members = folder === UMBRELLA ? umbrellaMembers(version) : undefined;
  const dependencies = members?.map((member) => ({ ...member, repository: ACK_REGISTRY }));
  const chart = new Chart({ name, version, dependencies }, () =>
    crdsAt(folder, version).map((crd) => ({
      name: `the atlas's ${crd.metadata.name}`,
      crd,
      get text() {
        return JSON.stringify(crd);
      },
    })),
  );
  chart.fromAtlas = true;
  return chart;
}
