import { shouldBeRunning, wasRedeployedElsewhere } from '../../domain/ack/controller/release-record.ts';
import { serviceOfChart, shipsAckCrds } from '../../domain/ack/crds/charts.ts';
import type { Controller, Controllers } from '../../domain/ack/controller/controller.ts';
import { scopesOverlap } from '../../domain/ack/controller/overlap.ts';
import { parseSettings, type Settings } from '../../domain/ack/controller/settings.ts';
import { asWorkload, type Workload } from '../../domain/ack/controller/workloads.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { helmOwnerOf, type Release } from '../../domain/helm/release.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { DEPLOYMENTS, joinFailures, tryRead } from '../../domain/kube/reader.ts';
import { sortBy, uniqueBy } from '../../lib/collections.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { recordedWorkloads } from '../cluster/release-objects.ts';
import { corruptRecord, type ReleaseIndexEntry } from '../cluster/releases.ts';
import { Search } from '../cluster/search.ts';
import { mayBeController, mentionsAck, findServiceRecords, findWorkloadRecords } from './candidates.ts';
import { createController, type ChartSupply } from './version.ts';

interface ControllerSearch extends ChartSupply {
  allCharts: boolean;
  /** The user asked for every release, so a failure to list releases makes the check incomplete. */
  needsEveryRelease: boolean;
  /** Charts given with --from, which count as installed. */
  installedCharts: Chart[];
  valueKeys?: Controller['valueKeys'];
}

/** Finds controllers in Helm release records and in Deployments, and pairs them up. Either source is enough. */
export async function findControllers(search: ControllerSearch): Promise<Controllers> {
  const { inventory } = search;
  const running = tryRead(listWorkloads(inventory));
  const namespaces = async (): Promise<string[]> => [
    ...((await running).value ?? []).map(({ deployment }) => deployment.metadata.namespace ?? 'default'),
    'ack-system',
  ];
  const choose = async (index: ReleaseIndexEntry[]): Promise<ReleaseIndexEntry[]> => {
    if (search.allCharts) return index;
    const [{ value: workloads = [] }, services] = await Promise.all([running, inventory.definitions.services()]);
    const unserved = services.filter((service) => !workloads.some((workload) => workload.service === service));
    const isAllFound = workloads.length > 0 && unserved.length === 0;
    const others = isAllFound ? [] : await findServiceRecords(index, unserved, inventory);
    return [...index.filter(mentionsAck), ...findWorkloadRecords(index, workloads), ...others];
  };
  const [{ latest, failure }, { value: workloads = [], failure: listFailure }] = await Promise.all([
    inventory.releases.current(namespaces, choose),
    running,
    // Prefetch the releases with ACK in their names, as most controllers' have, without waiting for the Deployments.
    inventory.releases.current(namespaces, (index) => index.filter(mentionsAck)),
  ]);
  if (failure) inventory.gaps.add('releases-unread', 'Helm release records', failure, search.needsEveryRelease);
  if (listFailure) inventory.gaps.add('controllers-unread', "the controllers' Deployments", listFailure, false);

  const withRelease = latest.flatMap((release) =>
    controllersOfRelease(release, workloads, Boolean(listFailure) || !inventory.reader.isComplete, search),
  );
  const givenChart = ({ service }: Workload): Chart | undefined =>
    search.installedCharts.find((chart) => serviceOfChart(chart) === service);
  const withoutRelease = workloads
    .filter((workload) => !withRelease.some((controller) => controller.workload === workload))
    .map((workload) =>
      createController({ workload, chart: givenChart(workload), valueKeys: search.valueKeys }, search),
    );
  // Two Helm releases can list the same Deployment, if it was installed under one name and then under another.
  const found = uniqueBy([...withRelease, ...withoutRelease], (controller) => controller.workload ?? controller);
  const given = search.installedCharts
    .filter((chart) => !found.some(({ service }) => service === serviceOfChart(chart)))
    .map((chart) => createController({ chart }, search));
  return {
    all: sortBy([...found, ...given], ({ service, namespace }) => `${service} ${namespace}`),
    // Every controller has a Deployment, so the list can be incomplete only if Deployments could not be listed.
    failure: listFailure && joinFailures([failure, listFailure]),
  };
}

/** `mayBeUnlisted` is true if a Deployment may exist although it is not in `workloads`. */
function controllersOfRelease(
  release: Release,
  workloads: Workload[],
  mayBeUnlisted: boolean,
  search: ControllerSearch,
): Controller[] {
  const chart = recordedChart(release, search);
  const ownChart = ({ service }: Workload): Chart | undefined =>
    chart && serviceOfChart(chart) === service ? chart : undefined;
  const owned = workloads.filter((workload) => belongsTo(workload, release));
  // A release record omits sub-charts, so only its manifest shows which controllers an umbrella chart deployed.
  const needsManifest = owned.length === 0 || Boolean(release.content?.chart.dependencies.length);
  const recorded = needsManifest ? recordedWorkloads(release, search.inventory.gaps) : [];
  // A tool that takes over a Deployment may drop Helm's annotations, so also match against the release's manifest.
  const takenOver = workloads.filter(
    (workload) => !helmOwnerOf(workload.deployment) && recorded.some((other) => isSameDeployment(workload, other)),
  );
  const running = [...owned, ...takenOver].map((workload) => {
    const version =
      ownChart(workload)?.version ?? recorded.find((other) => isSameDeployment(workload, other))?.chartVersion;
    return createController(
      wasRedeployedElsewhere(workload, release, version)
        ? { workload, formerRelease: release }
        : { workload, release, chart: ownChart(workload) },
      search,
    );
  });
  const lost = !mayBeUnlisted && shouldBeRunning(release);
  // A recorded Deployment is not missing if another now does its work: the release record is just left over.
  const missing = recorded
    .filter((workload) => !workloads.some((other) => isSameDeployment(workload, other) || replaces(other, workload)))
    .map((workload) =>
      createController({ workload, fromManifest: true, lost, release, chart: ownChart(workload) }, search),
    );
  const controllers = [...running, ...missing];
  if (search.needsEveryRelease && controllers.length === 0 && release.content?.chart.dependencies.length) {
    search.inventory.gaps.add(
      'chart-unavailable',
      `the sub-charts of ${qualifiedName(release)}`,
      'Helm does not record sub-charts; check them with --chart',
      false,
    );
  }
  return chart && ![...owned, ...recorded].some(ownChart)
    ? [...controllers, createController({ release, chart }, search)]
    : controllers;
}

async function listWorkloads({ reader, definitions }: Inventory): Promise<Workload[]> {
  const search = new Search(reader, DEPLOYMENTS, asWorkload);
  const [, services] = await Promise.all([search.rows(), definitions.services()]);
  const candidates = await search.find(reader.isComplete ? mayBeController(services) : () => true);
  const confirmed = candidates.filter(({ certain, service }) => certain || services.includes(service));
  return sortBy(confirmed, ({ deployment }) => qualifiedName(deployment.metadata));
}

function belongsTo({ deployment }: Workload, release: Release): boolean {
  const owner = helmOwnerOf(deployment);
  return owner?.name === release.name && owner.namespace === release.namespace;
}

function isSameDeployment(a: Workload, b: Workload): boolean {
  return qualifiedName(a.deployment.metadata) === qualifiedName(b.deployment.metadata);
}

function replaces(running: Workload, recorded: Workload): boolean {
  const settings = ({ container, deployment }: Workload): Settings =>
    parseSettings(container, deployment.metadata.namespace);
  return running.service === recorded.service && scopesOverlap(settings(running), settings(recorded));
}

function recordedChart(release: Release, { inventory: { gaps }, allCharts }: ControllerSearch): Chart | undefined {
  const what = `Helm release ${qualifiedName(release)}`;
  const chart = release.content?.chart;
  if (!chart) gaps.add('releases-unread', what, corruptRecord(release));
  try {
    return (allCharts ? chart?.crds().length : chart && shipsAckCrds(chart)) ? chart : undefined;
  } catch (error) {
    return gaps.addUserError('releases-unread', what, error);
  }
}
