// Charts rebuilt from the atlas of ACK's releases. Their CRDs are only for comparison, and must never be applied.
import { Chart } from '../../helm/chart.ts';
import { ACK_REGISTRY } from '../crds/charts.ts';
import { serviceOfChartName } from '../names.ts';
import { rebuildReleaseCrds } from './crds.ts';
import { UMBRELLA, findAtlasRelease, listAtlasReleases, umbrellaMembers, type AtlasRelease } from './releases.ts';

export function atlasFolderOf(chartName: string): string {
  return chartName === UMBRELLA ? UMBRELLA : (serviceOfChartName(chartName) ?? '');
}

export function listChartReleases(name: string): readonly AtlasRelease[] {
  return listAtlasReleases(atlasFolderOf(name));
}

export function chartFromAtlas(name: string, wanted: string): Chart | undefined {
  const folder = atlasFolderOf(name);
  const version = findAtlasRelease(folder, wanted)?.version;
  if (!version) return undefined;
  const members = folder === UMBRELLA ? umbrellaMembers(version) : undefined;
  const dependencies = members?.map((member) => ({ ...member, repository: ACK_REGISTRY }));
  const chart = new Chart({ name, version, dependencies }, () =>
    rebuildReleaseCrds(folder, version).map((crd) => ({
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
