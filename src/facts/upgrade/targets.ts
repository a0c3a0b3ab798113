// Which controllers an upgrade is about, and the chart that each is upgraded to.
import {
  UMBRELLA,
  isNewerThanAtlas,
  findAtlasRelease,
  listAtlasReleases,
  umbrellaMembers,
} from '../../domain/ack/atlas/releases.ts';
import { serviceOfChart } from '../../domain/ack/crds/charts.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { chartNameOf } from '../../domain/ack/names.ts';
import { runsNewerThan } from '../../domain/ack/upgrade/upgrade.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { isVersion } from '../../lib/versions.ts';
import type { ChartChoice, UpgradeSelection } from '../../model/request.ts';
import {
  selectNamedControllers,
  fetchEach,
  namedCharts,
  withDependencies,
  type ChartSources,
} from '../charts/named.ts';
import { unknownNameError } from '../crds/selection.ts';

export interface Target {
  controller: Controller;
  chart: Chart;
}

type Controllers = [Controller, ...Controller[]];

export async function upgradeTargets(
  selection: UpgradeSelection,
  choice: ChartChoice,
  sources: ChartSources,
): Promise<Target[]> {
  const chosen = await chooseControllers(selection, sources);
  if (chosen.length === 0) return [];
  const { to = 'latest', given = [] } = choice;
  const targets =
    given.length > 0
      ? pairWithCharts(chosen, await namedCharts({ ...choice, ...selection }, sources))
      : await fetchTargets(chosen, to, selection, sources);
  if (given.length > 0 && targets.length === 0)
    throw new UserError('--chart is for none of the controllers that were found');
  const newer = targets.find(({ controller, chart }) => runsNewerThan(controller, chart.version));
  if (newer && isVersion(to) && targets.length === 1)
    throw new UserError(
      `${newer.controller.service} already runs a later version than ${newer.chart.version}; this command plans no downgrade`,
    );
  return targets;
}

async function chooseControllers(selection: UpgradeSelection, sources: ChartSources): Promise<Controller[]> {
  const [{ all, failure }, { chosen }] = await Promise.all([
    sources.controllers(),
    selectNamedControllers(selection, sources),
  ]);
  const { gaps } = sources.inventory;
  if (failure) gaps.add('controllers-unread', 'which versions run', failure);
  for (const name of failure ? [] : selection.names) {
    const named = await selectNamedControllers({ names: [name] }, sources);
    if (named.chosen.length + named.servicesNamed.length === 0) throw unknownNameError(name, all);
    if (named.chosen.length === 0) gaps.add('nothing-found', `the controller of ${name}`, NONE_IN_CLUSTER);
  }
  const running = chosen.filter(({ crdsOnly }) => !crdsOnly);
  if (running.length === 0 && !failure)
    gaps.add(
      'nothing-found',
      "ACK's controllers",
      selection.namespace
        ? `none was found in ${selection.namespace}; leave out -n to look everywhere`
        : NONE_IN_CLUSTER,
    );
  return running;
}

const NONE_IN_CLUSTER = 'none was found in the cluster; AWS itself upgrades an EKS Capability';

function pairWithCharts(controllers: readonly Controller[], charts: readonly Chart[]): Target[] {
  return controllers.flatMap((controller) => {
    const chart = charts.find((candidate) => serviceOfChart(candidate) === controller.service);
    return chart ? { controller, chart } : [];
  });
}

/** Controllers from one release of ACK's umbrella chart are upgraded together, unless selected individually. */
async function fetchTargets(
  chosen: Controller[],
  to: string,
  { names }: UpgradeSelection,
  sources: ChartSources,
): Promise<Target[]> {
  const umbrellaRelease = ({ release }: Controller): Controller['release'] =>
    release?.content?.chart.name === UMBRELLA && (names.length === 0 || names.includes(release.name))
      ? release
      : undefined;
  const groups = [...groupBy(chosen, (controller) => umbrellaRelease(controller) ?? controller.service).values()];
  const getName = ([first]: Controllers): string => umbrellaRelease(first)?.name ?? first.service;
  return fetchEach(groups, getName, to, sources.inventory.gaps, async (group) => {
    if (umbrellaRelease(group[0])) return pairWithCharts(group, await fetchUmbrellaMembers(group, to, sources));
    const chart = await fetchServiceChart(group, to, sources);
    return group.map((controller) => ({ controller, chart }));
  });
}

function fetchServiceChart(group: Controllers, to: string, { catalog }: ChartSources): Promise<Chart> {
  const [{ service, address = catalog.serviceChartAddress(service) }] = group;
  // The atlas of ACK's releases has no later version for a controller that is newer than it, so pull instead.
  const isPastAtlas = group.some(({ runningVersion = '' }) => isNewerThanAtlas(service, runningVersion));
  return isPastAtlas && !catalog.store.offline ? catalog.pull(address, to) : catalog.fetch(address, to);
}

async function fetchUmbrellaMembers(group: Controllers, to: string, sources: ChartSources): Promise<Chart[]> {
  const { catalog } = sources;
  const services = unique(group.map(({ service }) => service));
  const known =
    to === 'latest' && (!catalog.hasSource || catalog.store.offline) ? newestKnownUmbrella(services) : undefined;
  if (known) catalog.addAtlasEndGap();
  const umbrella = await catalog.fetch(catalog.chartAddress(UMBRELLA, group[0].address?.repository), known ?? to);
  const members = await withDependencies(umbrella, { names: services }, sources, services);
  const lacking = services.find((service) => !members.some((chart) => serviceOfChart(chart) === service));
  if (lacking) throw new UserError(`${UMBRELLA} ${umbrella.version} has no ${lacking} controller`);
  return members;
}

/** The newest umbrella version whose sub-charts are all in the atlas. Later ones may use versions that it lacks. */
function newestKnownUmbrella(services: readonly string[]): string | undefined {
  return listAtlasReleases(UMBRELLA).findLast(({ version }) => {
    const members = umbrellaMembers(version);
    return services.every((service) =>
      findAtlasRelease(service, members?.find(({ name }) => name === chartNameOf(service))?.version),
    );
  })?.version;
}
