// Which versions of each controller a repository's manifests are checked against.
import { chartFromAtlas } from '../../domain/ack/atlas/charts.ts';
import { isNewerThanAtlas, newestRelease, findVersionUpTo } from '../../domain/ack/atlas/releases.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { serviceOfChart } from '../../domain/ack/crds/charts.ts';
import { chartNameOf } from '../../domain/ack/names.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import type { ConfiguredPin } from '../../domain/repository/config.ts';
import { pinToDeployment } from '../../domain/repository/pinned-controller.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { groupBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { canonical, listAt } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { ControllerVersion } from '../../model/repository-facts.ts';
import type { Sources } from '../sources.ts';

/**
 * One entry per distinct version and flags that the controller is pinned at. Empty for an unknown service.
 * `configured`, like --controller, sets only the version: the settings still come from the pins.
 */
export async function findControllerVersions(
  service: string,
  pins: readonly Pin[],
  configured: ConfiguredPin | undefined,
  sources: Sources,
): Promise<ControllerVersion[]> {
  const userChart = (await sources.namedCharts()).find((chart) => serviceOfChart(chart) === service);
  const byFlag = userChart?.version ?? sources.request.scope.repository?.versions.get(service);
  const wanted = byFlag ?? configured?.version;
  const [isOverridden, configuredAt] = [wanted !== undefined, byFlag ? undefined : configured?.location];
  const versions = (pins.length > 0 ? pins : [undefined]).map(async (pin): Promise<ControllerVersion[]> => {
    const version = wanted ?? pin?.version;
    const chart = userChart ?? (await loadChart(service, version, sources));
    if (!chart) return [];
    const isNewerThanChart = version !== undefined && compareVersions(version, chart.version) > 0;
    const newerThanAtlas = isNewerThanChart && isNewerThanAtlas(service, version) ? version : undefined;
    const deployment = pin && pinToDeployment(pin, findNewestKnown(service, chart.version) ?? '');
    const [container] = listAt(deployment, 'spec', 'template', 'spec', 'containers');
    const controller: Controller = {
      service,
      namespace: pin?.namespace,
      version: chart.version,
      runningVersion: chart.version,
      recorded: false,
      installer: {},
      chart: async () => chart,
    };
    const state = { controller, settings: container ? parseSettings(container, pin?.namespace) : undefined, logs: [] };
    return [{ service, chart, state, newerThanAtlas, isOverridden, configuredAt, pins: pin ? [pin] : [] }];
  });
  const groups = groupBy((await Promise.all(versions)).flat(), ({ chart, newerThanAtlas, state }) => {
    const { gates = [], unreadFlags = [], region: _region, ...settings } = state.settings ?? {};
    return canonical([
      chart.version,
      newerThanAtlas,
      state.controller.namespace,
      settings,
      [...gates],
      [...unreadFlags],
    ]);
  });
  return [...groups.values()].map((group) => ({ ...group[0], pins: group.flatMap((each) => each.pins) }));
}

function findNewestKnown(service: string, wanted: string | undefined): string | undefined {
  return findVersionUpTo(service, wanted) ?? newestRelease(service)?.version;
}

/** Uses the atlas (the built-in data on ACK's releases). Pulls only if it lacks the version and a source was given. */
async function loadChart(
  service: string,
  wanted: string | undefined,
  { catalog, inventory }: Sources,
): Promise<Chart | undefined> {
  const known = findNewestKnown(service, wanted);
  if (catalog.hasSource && (known === undefined || (wanted !== undefined && compareVersions(known, wanted) !== 0))) {
    try {
      return await catalog.pull(catalog.serviceChartAddress(service), wanted ?? 'latest');
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      inventory.gaps.add('chart-unavailable', `${service} ${wanted ?? ''}`.trim(), error, false);
    }
  }
  return known === undefined ? undefined : chartFromAtlas(chartNameOf(service), known);
}
