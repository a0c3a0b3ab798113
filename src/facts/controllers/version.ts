// Works out one controller's version, and where its chart can be fetched.
import { deploysNothing } from '../../domain/ack/controller/release-record.ts';
import { serviceOfChart, shipsAckCrds } from '../../domain/ack/crds/charts.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { detectInstaller, type Installer } from '../../domain/ack/controller/installer.ts';
import { chartNameOf } from '../../domain/ack/names.ts';
import type { Workload } from '../../domain/ack/controller/workloads.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { once } from '../../lib/collections.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import type { ChartSources } from '../charts/named.ts';

export type ChartSupply = Pick<ChartSources, 'inventory' | 'catalog'>;

interface Evidence extends Pick<Controller, 'release' | 'formerRelease' | 'valueKeys'> {
  workload?: Workload;
  /** The workload was read from the release's manifest, and not from the cluster. */
  fromManifest?: boolean;
  /** The workload from the manifest is known to be gone from the cluster. */
  lost?: boolean;
  chart?: Chart;
}

export function createController(evidence: Evidence, search: ChartSupply): Controller {
  const { workload, fromManifest, lost, release, formerRelease, chart, valueKeys } = evidence;
  const { catalog } = search;
  const service = workload?.service ?? (chart ? serviceOfChart(chart) : '');
  // Helm overwrites a dependency's name with its alias, so try each name that it may have.
  const dependency = (release ?? formerRelease)?.content?.chart.dependencies.find(({ name }) =>
    [service, chartNameOf(service), workload?.chartName].includes(name),
  );
  const deployedVersion = workload?.chartVersion ?? chart?.version ?? dependency?.version;
  const imageVersion = workload?.imageVersion;
  const imageMatchesChart =
    compareVersions(imageVersion, deployedVersion) === 0 ||
    (isVersion(chart?.appVersion) && compareVersions(imageVersion, chart.appVersion) === 0);
  const isAck = workload !== undefined || (chart && shipsAckCrds(chart));
  const controller: Controller = {
    service,
    namespace: workload?.deployment.metadata.namespace ?? release?.namespace,
    version: imageMatchesChart ? (chart?.version ?? deployedVersion ?? imageVersion) : imageVersion,
    runningVersion: (imageMatchesChart ? deployedVersion : undefined) ?? imageVersion,
    mismatchedChartVersion: imageMatchesChart ? undefined : deployedVersion,
    release,
    recorded: chart !== undefined,
    workload: fromManifest ? undefined : workload,
    lostWorkload: lost ? workload : undefined,
    crdsOnly: isAck && !workload && release && deploysNothing(release),
    formerRelease,
    installer: inferInstaller(evidence),
    valueKeys,
    address: isAck
      ? catalog.serviceChartAddress(service, dependency?.repository)
      : catalog.hasRepo
        ? catalog.chartAddress(chart?.name ?? service)
        : undefined,
    chart: once(async () => (imageMatchesChart && chart ? chart : ((await fetchChart(controller, search)) ?? chart))),
  };
  return controller;
}

function inferInstaller({ workload, fromManifest, release, formerRelease }: Evidence): Installer {
  if (!workload || fromManifest) return release ? { tool: 'Helm' } : {};
  const installer = detectInstaller(workload.deployment);
  return formerRelease && (installer.tool === 'Helm' || installer.tool === 'Terraform') ? {} : installer;
}

async function fetchChart(
  { service, version, address, release, recorded }: Controller,
  { inventory, catalog }: ChartSupply,
): Promise<Chart | undefined> {
  const what = `the CRDs that ${service}${version ? ` ${version}` : ''} needs`;
  if (!version || !address) {
    inventory.gaps.add('chart-unavailable', what, 'neither its image tag nor its labels give a version; pass --chart');
    return undefined;
  }
  const earlier = recorded && release ? await inventory.releases.history([release]) : [];
  const fromHistory = earlier
    .map(({ content }) => content?.chart)
    .find((chart) => isVersion(chart?.version) && compareVersions(chart.version, version) === 0);
  try {
    const chart = fromHistory ?? (await catalog.fetch(address, version, true));
    // Parse now, so that a broken chart becomes a gap here.
    chart.crds();
    return chart;
  } catch (error) {
    return inventory.gaps.addUserError('chart-unavailable', what, error);
  }
}
