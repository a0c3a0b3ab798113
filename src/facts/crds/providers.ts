// The facts for the CRD checks: each installed CRD paired with its chart's copy, and the CRDs that no chart ships.
import { setImmediate } from 'node:timers/promises';
import { isAsReleased } from '../../domain/ack/atlas/crd-age.ts';
import { serviceOfChart } from '../../domain/ack/crds/charts.ts';
import { SHARED_GROUP, isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { reworded } from '../../domain/kube/reader.ts';
import { parseSelector } from '../../domain/kube/selector.ts';
import { groupBy, once, unique } from '../../lib/collections.ts';
import type { AbsentController, CrdFacts } from '../../model/crd-facts.ts';
import { hasChartOverride, type CrdSelection } from '../../model/request.ts';
import { mayNameType } from '../../domain/ack/type-names.ts';
import { isAckCrdName, ofServices, type CrdFilter } from '../cluster/definitions.ts';
import type { ExternalControllers } from '../controllers/external.ts';
import type { Providers, Sources } from '../sources.ts';
import {
  narrowControllers,
  findCrdsLeavingTemplates,
  matchesChart,
  matchesCrd,
  unknownNameError,
  type ChartInUse,
} from './selection.ts';

const NO_CRDS: CrdFacts = {
  statuses: [],
  orphans: [],
  unmanaged: [],
  absent: [],
  controllers: [],
  leavingTemplates: [],
};

export function crdProviders(
  sources: Sources,
  external: ExternalControllers,
  { controllers }: Providers<'controllers'>,
): Providers<'crds'> {
  return {
    crds: once(async () => {
      const { crds } = sources.request.scope;
      if (crds) return gatherCrdFacts(sources, external, crds);
      // A missing CRD may be why a controller crashes, and a too-new CRD may be why it must stay stopped.
      const down = (await controllers()).filter(
        ({ outage }) => outage?.state === 'crashing' || outage?.state === 'scaled-to-zero',
      );
      const names = unique(down.map(({ controller }) => controller.service));
      return names.length > 0 ? gatherCrdFacts(sources, external, { names }) : NO_CRDS;
    }),
  };
}

async function gatherCrdFacts(
  sources: Sources,
  external: ExternalControllers,
  selection: CrdSelection,
): Promise<CrdFacts> {
  const { definitions } = sources.inventory;
  const { names } = selection;
  const hasNamedCharts = hasChartOverride(sources.request.charts);
  const listing = definitions.services().then((services) => definitions.crds(relevantCrds(names, services)));
  const [relevant] = await Promise.all([listing, warmCachesUntil(listing, sources), sources.namedCharts()]);
  if (!relevant) return NO_CRDS;
  const chartsInUse = await findChartsInUse(sources, selection, [...relevant.values()]);
  const shipped = new Set(chartsInUse.flatMap(shippedCrds).map(({ metadata }) => metadata.name));
  const isOfServiceInUse = ofServices(chartsInUse.map(({ service }) => service));
  const installed = await definitions.crds((name) => relevant.has(name) || isOfServiceInUse(name) || shipped.has(name));
  if (!installed) return NO_CRDS;
  const ackCrds = [...installed.values()].filter(({ spec }) => isAckGroup(spec.group));
  await checkSelection(sources, selection, chartsInUse, ackCrds);

  const isNamed = (crd: Crd): boolean => names.some((name) => matchesCrd(name, crd));
  const isChartSelected = (inUse: ChartInUse): boolean =>
    names.length === 0 || names.some((name) => matchesChart(name, inUse));
  const hasLabels = parseSelector(selection.labelSelector);
  const wanted = chartsInUse
    .flatMap((inUse) => shippedCrds(inUse).filter((crd) => isChartSelected(inUse) || isNamed(crd)))
    .filter((crd) => hasLabels((installed.get(crd.metadata.name) ?? crd).metadata.labels));
  const statuses = await Promise.all(
    unique(wanted.map(({ metadata }) => metadata.name))
      .sort()
      .map((name) => sources.crdStatuses.get(name)),
  );

  // Only a run over all installed charts can tell that no chart ships a CRD of another service.
  const seesAll = !hasNamedCharts && !selection.namespace;
  const unshipped = ackCrds.filter((crd) => {
    const owner = chartsInUse.find(({ service }) => service === serviceOfGroup(crd.spec.group));
    const selected = owner ? isChartSelected(owner) || isNamed(crd) : seesAll && (names.length === 0 || isNamed(crd));
    return selected && !shipped.has(crd.metadata.name) && hasLabels(crd.metadata.labels);
  });
  const { orphans, unmanaged } = await classifyUnshipped(unshipped, chartsInUse, sources);
  // A Helm release of only CRDs gives them a chart but no controller, so check the compared CRDs too.
  const compared = hasNamedCharts ? [] : statuses.flatMap((status) => status?.installed ?? []);
  const absent = await findAbsentControllers(unmanaged, compared, external);
  const served = new Set(absent.flatMap(({ crds, presence }) => ((presence.sign ?? presence.disabled) ? crds : [])));
  return {
    statuses: statuses.filter((status) => status !== undefined),
    controllers: chartsInUse
      .filter((inUse) => isChartSelected(inUse) || shippedCrds(inUse).some(isNamed))
      .flatMap(({ controllers }) => controllers),
    leavingTemplates: hasNamedCharts ? chartsInUse.flatMap((inUse) => findCrdsLeavingTemplates(inUse, installed)) : [],
    orphans,
    unmanaged: unmanaged.filter((crd) => !served.has(crd)),
    absent,
  };
}

/** A run about some services skips other services' CRDs, unless a name could also be a kind, like `backup`. */
function relevantCrds(names: readonly string[], services: readonly string[]): CrdFilter {
  if (names.length === 0 || names.some((name) => !services.includes(name))) return isAckCrdName;
  const isOwn = ofServices([...names, undefined]);
  return (crd) => isOwn(crd) || (isAckCrdName(crd) && names.some((name) => mayNameType(name, crd)));
}

/** Listing CRDs is slow, so use the wait to parse the charts and look them up in the atlas. The results are cached. */
async function warmCachesUntil(listing: Promise<unknown>, sources: Sources): Promise<void> {
  let listed = false;
  void Promise.allSettled([listing]).then(() => (listed = true));
  for (const { recorded, release } of (await sources.controllers()).all) {
    await setImmediate();
    if (listed) return;
    const chart = recorded ? release?.content?.chart : undefined;
    if (chart) for (const crd of chart.crds()) isAsReleased({ chart, crd });
  }
  for (const { chart } of await sources.upgradeTargets()) {
    await setImmediate();
    if (listed) return;
    chart.crds();
  }
}

async function findAbsentControllers(
  unmanaged: Crd[],
  compared: Crd[],
  external: ExternalControllers,
): Promise<AbsentController[]> {
  const services = await external.absentServices();
  const crds = [...unmanaged, ...compared.filter(({ spec }) => services.includes(serviceOfGroup(spec.group) ?? ''))];
  return Promise.all(
    [...groupBy(crds, ({ spec }) => serviceOfGroup(spec.group))].map(async ([service, group]) => ({
      service,
      crds: group,
      presence: await external.findPresence(service),
    })),
  );
}

function shippedCrds({ chart }: ChartInUse): Crd[] {
  return chart?.crds() ?? [];
}

async function findChartsInUse(
  sources: Sources,
  { names, namespace }: CrdSelection,
  ackCrds: Crd[],
): Promise<ChartInUse[]> {
  const local = (await sources.controllers()).all.filter(
    (controller) => !namespace || controller.namespace === namespace,
  );
  if (hasChartOverride(sources.request.charts)) {
    return (await sources.namedCharts()).map((chart) => ({
      service: serviceOfChart(chart),
      chart,
      controllers: local.filter(({ service }) => service === serviceOfChart(chart)),
    }));
  }
  return Promise.all(
    narrowControllers(names, local, ackCrds).map(async (controller) => ({
      service: controller.service,
      chart: await controller.chart(),
      controllers: [controller],
    })),
  );
}

/** Throws or records a gap if the selection matches nothing, so that the run does not look healthy. */
async function checkSelection(
  sources: Sources,
  { names, namespace }: CrdSelection,
  chartsInUse: ChartInUse[],
  ackCrds: Crd[],
): Promise<void> {
  const { gaps } = sources.inventory;
  const { all, failure } = await sources.controllers();
  const notInCharts = names.filter(
    (name) =>
      !chartsInUse.some(
        (inUse) => matchesChart(name, inUse) || shippedCrds(inUse).some((crd) => matchesCrd(name, crd)),
      ),
  );
  for (const name of notInCharts) {
    if (ackCrds.some((crd) => matchesCrd(name, crd))) continue;
    if (!failure) throw unknownNameError(name, all);
    const reason = `nothing that could be read has this name (${failure.message})`;
    gaps.add('controllers-unread', `"${name}"`, reworded(failure, reason));
  }
  if (chartsInUse.length > 0) {
    const unshipped = hasChartOverride(sources.request.charts) ? notInCharts : [];
    for (const name of unshipped) gaps.add('chart-unavailable', `"${name}"`, 'the chart ships no CRD of this name');
  } else if (ackCrds.length === 0) {
    gaps.add(
      'nothing-found',
      'ACK',
      `no ACK controller or CRD was found${failure ? ` (${failure.message})` : ''}; is this the right cluster?`,
    );
  } else if (namespace) {
    gaps.add(
      'nothing-found',
      `namespace ${namespace}`,
      'no controller was found in it; leave out -n to check all namespaces',
    );
  }
}

/** Sorts the CRDs that no chart in use ships: dropped by their chart, without a controller, or unchecked (a gap). */
async function classifyUnshipped(
  unshipped: Crd[],
  chartsInUse: ChartInUse[],
  { inventory, controllers }: Sources,
): Promise<Pick<CrdFacts, 'orphans' | 'unmanaged'>> {
  const { failure } = await controllers();
  const [orphans, unmanaged]: [Crd[], Crd[]] = [[], []];
  for (const [group, crds] of groupBy(unshipped, ({ spec }) => spec.group)) {
    const owners = chartsInUse.filter(({ service }) => group === SHARED_GROUP || service === serviceOfGroup(group));
    // An unavailable chart has already been reported as a gap.
    if (owners.some(({ chart }) => !chart)) continue;
    const reason =
      failure?.message ?? (inventory.reader.isComplete ? undefined : '--from has no release or Deployment of it');
    if (owners.length > 0) orphans.push(...crds);
    else if (reason)
      inventory.gaps.add('chart-unavailable', `the CRDs of ${group}`, {
        cause: failure?.cause ?? 'absent',
        message: `no chart to compare them with (${reason}); pass --chart`,
      });
    else unmanaged.push(...crds);
  }
  return { orphans, unmanaged };
}
