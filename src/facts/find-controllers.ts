import type { Chart } from '../charts/chart.ts';
import type { Release } from '../charts/release.ts';
import { qualifiedName } from '../cluster/object.ts';
import { UserError } from '../errors.ts';
import type { Controller, Controllers } from './controller.ts';
import type { Inventory } from './inventory.ts';

export interface ControllerSearch {
  allCharts: boolean;
  /** The user asked for every release, so one that cannot be read leaves the answer open. */
  complete: boolean;
  /** Charts given with --from, which count as installed. */
  installedCharts: Chart[];
}

export async function findControllers(inventory: Inventory, search: ControllerSearch): Promise<Controllers> {
  const { latest, failure } = await inventory.releases.current(async () => ['ack-system']);
  if (failure) inventory.gaps.add('Helm release records', failure, search.complete);
  const fromReleases = latest.flatMap((release) => {
    const chart = chartOf(release, inventory, search.allCharts);
    return chart ? [controllerOf(chart, release)] : [];
  });
  return { all: [...fromReleases, ...search.installedCharts.map((chart) => controllerOf(chart))], failure };
}

function chartOf(release: Release, { gaps }: Inventory, allCharts: boolean): Chart | undefined {
  const what = `Helm release ${qualifiedName(release)}`;
  const chart = release.content?.chart;
  if (!chart) gaps.add(what, `the record of revision ${release.revision} is corrupt`);
  try {
    return (allCharts ? chart?.crds().length : chart?.shipsAckCrds()) ? chart : undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    gaps.add(what, error.message);
    return undefined;
  }
}

function controllerOf(chart: Chart, release?: Release): Controller {
  return {
    service: chart.service(),
    namespace: release?.namespace,
    version: chart.version,
    release,
    chart: async () => chart,
  };
}
