import { chartNameOf } from '../ack.ts';
import type { Chart } from '../charts/chart.ts';
import type { Release } from '../charts/release.ts';
import { compareVersions, isVersion } from '../charts/versions.ts';
import { qualifiedName } from '../cluster/object.ts';
import { DEPLOYMENTS, ReadError } from '../cluster/reader.ts';
import { once, sortBy } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { ChartCatalog } from './chart-catalog.ts';
import type { Controller, Controllers } from './controller.ts';
import type { Inventory } from './inventory.ts';
import { ReleaseObjects } from './release-objects.ts';
import { asWorkload, confirmedWorkloads, helmOwnerOf, installerOf, type Workload } from './workloads.ts';

export interface ControllerSearch {
  inventory: Inventory;
  catalog: ChartCatalog;
  allCharts: boolean;
  /** The user asked for every release, so one that cannot be read leaves the answer open. */
  complete: boolean;
  /** Charts given with --from, which count as installed. */
  installedCharts: Chart[];
}

/** Joins what Helm recorded with what runs. Either alone is enough. */
export async function findControllers(search: ControllerSearch): Promise<Controllers> {
  const { inventory, catalog } = search;
  const running = listWorkloads(inventory);
  const namespaces = async (): Promise<string[]> => [
    ...(await running).workloads.map(({ deployment }) => deployment.metadata.namespace ?? 'default'),
    'ack-system',
  ];
  const [{ latest, failure }, { workloads, unlisted }] = await Promise.all([
    inventory.releases.current(namespaces),
    running,
  ]);
  if (failure) inventory.gaps.add('Helm release records', failure, search.complete);
  if (unlisted) inventory.gaps.add("the controllers' Deployments", unlisted, false);

  const all = latest.flatMap((release) => {
    const chart = recordedChart(release, search);
    if (
      search.complete &&
      release.content?.chart.dependencies.length &&
      !workloads.some((workload) => belongsTo(workload, release))
    ) {
      inventory.gaps.add(
        `the sub-charts of ${qualifiedName(release)}`,
        'Helm does not record sub-charts; check them with --chart',
        false,
      );
    }
    const own = workloads.filter((workload) => belongsTo(workload, release));
    const deployed =
      own.length > 0 ? own : unlisted || !inventory.reader.live ? subchartWorkloads(release, inventory) : [];
    const controllers = deployed.map((workload) =>
      controllerOf(
        { workload, release, chart: chart?.service() === workload.service ? chart : undefined },
        search,
        own.includes(workload),
      ),
    );
    return chart && !controllers.some(({ recorded }) => recorded)
      ? [...controllers, controllerOf({ release, chart }, search, false)]
      : controllers;
  });
  for (const workload of workloads.filter(
    (candidate) => !all.some((controller) => controller.workload === candidate),
  )) {
    all.push(
      controllerOf(
        { workload, chart: search.installedCharts.find((chart) => chart.service() === workload.service) },
        search,
        true,
      ),
    );
  }
  for (const chart of search.installedCharts.filter(
    (given) => !all.some(({ service }) => service === given.service()),
  )) {
    all.push({ ...controllerOf({ chart }, search, false), address: catalog.addressOf(chart.name) });
  }
  const blind = unlisted && [failure, unlisted].filter(Boolean).join('; ');
  return { all: sortBy(all, ({ service, namespace }) => `${service} ${namespace}`), failure: blind };
}

async function listWorkloads(inventory: Inventory): Promise<{ workloads: Workload[]; unlisted?: string }> {
  try {
    const candidates = await inventory.reader.list(DEPLOYMENTS, {}, asWorkload);
    const crds = candidates.every(({ certain }) => certain) ? undefined : await inventory.crds();
    return {
      workloads: confirmedWorkloads(
        candidates,
        [...(crds?.values() ?? [])].map(({ spec }) => spec.group),
      ),
    };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return { workloads: [], unlisted: error.message };
  }
}

function belongsTo({ deployment }: Workload, release: Release): boolean {
  const owner = helmOwnerOf(deployment);
  return owner?.name === release.name && owner.namespace === release.namespace;
}

/** A record holds no sub-chart, but its manifest shows which controllers an umbrella deployed. */
function subchartWorkloads(release: Release, { gaps }: Inventory): Workload[] {
  if (!release.content?.chart.dependencies.length) return [];
  const deployments = new ReleaseObjects(['apps'], gaps).all(release).filter(({ kind }) => kind === 'Deployment');
  return confirmedWorkloads(
    deployments.flatMap((deployment) => asWorkload(deployment) ?? []),
    [],
  );
}

function recordedChart(release: Release, { inventory: { gaps }, allCharts }: ControllerSearch): Chart | undefined {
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

interface Evidence {
  workload?: Workload;
  release?: Release;
  chart?: Chart;
}

/** `live` is false for a workload that was read from a manifest. */
function controllerOf({ workload, release, chart }: Evidence, search: ControllerSearch, live: boolean): Controller {
  const { catalog } = search;
  const service = workload?.service ?? chart?.service() ?? '';
  // Helm overwrites a dependency's name with its alias.
  const dependency = release?.content?.chart.dependencies.find(({ name }) =>
    [service, chartNameOf(service), workload?.chartName].includes(name),
  );
  const deployedVersion = workload?.chartVersion ?? chart?.version ?? dependency?.version;
  const imageVersion = workload?.imageVersion;
  const imageIsTheCharts =
    compareVersions(imageVersion, deployedVersion) === 0 ||
    (isVersion(chart?.appVersion) && compareVersions(imageVersion, chart.appVersion) === 0);
  const isAck = workload !== undefined || chart?.shipsAckCrds();
  const controller: Controller = {
    service,
    namespace: workload?.deployment.metadata.namespace ?? release?.namespace,
    version: imageIsTheCharts ? (chart?.version ?? deployedVersion ?? imageVersion) : imageVersion,
    runningVersion: (imageIsTheCharts ? deployedVersion : undefined) ?? imageVersion,
    mismatchedChartVersion: imageIsTheCharts ? undefined : deployedVersion,
    release,
    recorded: chart !== undefined,
    workload: live ? workload : undefined,
    installer: workload && live ? installerOf(workload.deployment) : { tool: release ? 'helm' : 'manifests' },
    address: isAck
      ? catalog.addressOfService(service, dependency?.repository)
      : catalog.hasRepo
        ? catalog.addressOf(chart?.name ?? service)
        : undefined,
    chart: once(async () => (imageIsTheCharts && chart ? chart : ((await fetchChart(controller, search)) ?? chart))),
  };
  return controller;
}

async function fetchChart(
  { service, version, address, release, recorded }: Controller,
  { inventory, catalog }: ControllerSearch,
): Promise<Chart | undefined> {
  const what = `the CRDs that ${service}${version ? ` ${version}` : ''} needs`;
  if (!version || !address) {
    inventory.gaps.add(what, 'neither its image tag nor its labels give a version; pass --chart');
    return undefined;
  }
  const earlier = recorded && release ? await inventory.releases.history([release]) : [];
  const known = earlier
    .map(({ content }) => content?.chart)
    .find((chart) => isVersion(chart?.version) && compareVersions(chart.version, version) === 0);
  try {
    const chart = known ?? (await catalog.fetch(address, version));
    chart.crds();
    return chart;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    inventory.gaps.add(what, error.message);
    return undefined;
  }
}
