// Loads the charts that --chart and --to refer to.
import { serviceOfChart, shipsAckCrds } from '../../domain/ack/crds/charts.ts';
import { matchesController, type Controller, type Controllers } from '../../domain/ack/controller/controller.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import { matchesType } from '../../domain/ack/type-names.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { loadLocalChart } from '../../io/files/local-chart.ts';
import { groupBy, remember, unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { isVersion } from '../../lib/versions.ts';
import type { ChartChoice, ChartReference } from '../../model/request.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Gaps } from '../gaps.ts';
import type { ChartCatalog } from './catalog.ts';

interface ChartRequest extends Pick<ChartChoice, 'given' | 'to'> {
  /** What the run is narrowed to: services, releases, kinds or CRDs. */
  names: readonly string[];
  namespace?: string;
}

export interface ChartSources {
  catalog: ChartCatalog;
  inventory: Inventory;
  controllers: () => Promise<Controllers>;
}

const NEEDS_VALUES = 'CRDs with template directives are read only from an installed release, by crds --all-charts';

export async function namedCharts(request: ChartRequest, sources: ChartSources): Promise<Chart[]> {
  const { given = [], to } = request;
  if (given.length > 0) return givenCharts(given, request, sources);
  const charts = to === undefined ? [] : await fetchTargetVersions(to, request, sources);
  addUnrenderedGaps(charts, request, sources);
  return charts;
}

async function givenCharts(
  given: readonly ChartReference[],
  request: ChartRequest,
  sources: ChartSources,
): Promise<Chart[]> {
  if (given.length > 1 && request.to !== undefined && isVersion(request.to))
    throw new UserError(`--to ${request.to} is a version of one chart; write each --chart as REFERENCE:VERSION`);
  const groups = await Promise.all(given.map((reference) => loadWithSubcharts(reference, request, sources)));
  if (given.length === 1) return groups.flat();

  const flagOfService = new Map<string, number>();
  for (const [flag, charts] of groups.entries()) {
    for (const chart of charts) {
      const service = serviceOfChart(chart);
      const first = remember(flagOfService, service, () => flag);
      if (first !== flag)
        throw new UserError(`--chart number ${first + 1} and number ${flag + 1} are both for ${service}; give one`);
      chart.chartFlag = flag;
    }
  }
  return groups.flat();
}

async function loadWithSubcharts(
  { reference, remote }: ChartReference,
  request: ChartRequest,
  sources: ChartSources,
): Promise<Chart[]> {
  const { to } = request;
  if (!remote && to !== undefined)
    throw new UserError(
      `--to picks a version from a registry, but ${reference} is a local chart; give one or the other`,
    );
  const located = remote && sources.catalog.locate(reference, to);
  const root = await (located ? sources.catalog.fetch(located.address, located.version) : loadLocalChart(reference));
  const charts = await withDependencies(root, request, sources);
  if (charts.length === 0) {
    const why = root.withSubcharts().some(({ unrendered }) => unrendered.length > 0) ? `; ${NEEDS_VALUES}` : '';
    throw new UserError(`the chart ${reference} ships no CRDs in crds/${why}`);
  }
  addUnrenderedGaps(root.withSubcharts(), request, sources);
  return charts;
}

function addUnrenderedGaps(charts: Chart[], { names }: ChartRequest, { inventory }: ChartSources): void {
  for (const chart of charts) {
    const isAskedFor = names.length === 0 || !shipsAckCrds(chart);
    for (const file of chart.unrendered)
      inventory.gaps.add('chart-unrendered', `the CRDs in ${file}`, NEEDS_VALUES, isAskedFor);
  }
}

/**
 * Returns the chart and its sub-charts, if they ship CRDs. An umbrella chart lists every ACK service, so sub-charts are
 * narrowed to `only`, or else to the services that are in use or requested, if there are any.
 */
export async function withDependencies(
  root: Chart,
  { names }: ChartRequest,
  { catalog, inventory, controllers }: ChartSources,
  only?: readonly string[],
): Promise<Chart[]> {
  const vendored = root.withSubcharts();
  const absent = root.dependencies.filter(
    ({ name }) => name.endsWith('-chart') && !vendored.some((chart) => chart.name === name),
  );
  if (vendored.length === 1 && absent.length === 0) return vendored.filter((chart) => chart.crds().length > 0);

  const installed = await inventory.definitions.services();
  const inUse = new Set(only ?? [...names, ...installed, ...(await controllers()).all.map(({ service }) => service)]);
  const candidates = [...vendored.slice(1), ...absent];
  const used = candidates.filter(({ name }) => inUse.has(name.replace(/-chart$/, '')));
  const isWanted = (candidate: (typeof candidates)[number]): boolean =>
    used.length === 0 || used.includes(candidate) || !candidate.name.endsWith('-chart');
  const pulled = absent
    .filter(isWanted)
    .map(({ name, repository, version }) => catalog.fetch(catalog.chartAddress(name, repository), version ?? 'latest'));
  const subcharts = [...vendored.slice(1).filter(isWanted), ...(await Promise.all(pulled))];
  for (const chart of subcharts) chart.umbrella = { name: root.name, version: root.version };
  return [root, ...subcharts].filter((chart) => chart.crds().length > 0);
}

/** The controllers that the names select, and the installed services that they match, even without a controller. */
export async function selectNamedControllers(
  { names, namespace }: Pick<ChartRequest, 'names' | 'namespace'>,
  { controllers, inventory }: ChartSources,
): Promise<{ chosen: Controller[]; servicesNamed: string[] }> {
  const [{ all }, crds] = await Promise.all([
    controllers(),
    names.length > 0 ? inventory.definitions.crds() : undefined,
  ]);
  const servicesNamed = [...(crds?.values() ?? [])].flatMap((crd) => {
    const service = serviceOfGroup(crd.spec.group);
    return service && names.some((name) => name === service || matchesType(name, crd)) ? [service] : [];
  });
  // Every controller ships the shared CRDs, so naming one of those selects them all.
  const namesShared = [...(crds?.values() ?? [])].some(
    (crd) => crd.spec.group === SHARED_GROUP && names.some((name) => matchesType(name, crd)),
  );
  const chosen = all
    .filter((controller) => !namespace || controller.namespace === namespace)
    .filter(
      (controller) =>
        names.length === 0 ||
        namesShared ||
        servicesNamed.includes(controller.service) ||
        names.some((name) => matchesController(name, controller)),
    );
  return { chosen, servicesNamed };
}

async function fetchTargetVersions(to: string, request: ChartRequest, sources: ChartSources): Promise<Chart[]> {
  const { names } = request;
  const { catalog, inventory } = sources;
  const { chosen, servicesNamed } = await selectNamedControllers(request, sources);
  const umbrella = servicesNamed.length === 0 ? await fetchTargetUmbrella(to, chosen, catalog) : undefined;
  if (umbrella) return withDependencies(umbrella, request, sources);

  const byService = groupBy(chosen, ({ service }) => service);
  const services = unique([...byService.keys(), ...servicesNamed]);
  if (services.length === 0)
    throw new UserError(
      `--to found no controller${names.length > 0 ? ` for ${names.join(', ')}` : ''}; name a service, or a chart with --chart`,
    );
  return fetchEach(services, String, to, inventory.gaps, async (service) => {
    const address = byService.has(service) ? byService.get(service)?.[0].address : catalog.serviceChartAddress(service);
    if (!address) throw new UserError(`Helm does not record where ${service} came from; pass --repo or --chart`);
    return [await catalog.fetch(address, to)];
  });
}

/** Fetches version `to` for each install. With several installs, `to` cannot be exact, and a failure is only a gap. */
export async function fetchEach<Install, Result>(
  installs: readonly Install[],
  getName: (install: Install) => string,
  to: string,
  gaps: Gaps,
  fetch: (install: Install) => Promise<Result[]>,
): Promise<Result[]> {
  if (installs.length > 1 && isVersion(to))
    throw new UserError(`--to ${to} is a version of one chart; name one of: ${installs.map(getName).join(', ')}`);
  const results = installs.map((install) =>
    fetch(install).catch((error: unknown) => {
      if (installs.length === 1) throw error;
      return gaps.addUserError('chart-unavailable', `${getName(install)} at ${to}`, error) ?? [];
    }),
  );
  return (await Promise.all(results)).flat();
}

/** If all chosen controllers are sub-charts of one release, `--to` is a version of that umbrella chart, if any. */
async function fetchTargetUmbrella(
  to: string,
  chosen: Controller[],
  catalog: ChartCatalog,
): Promise<Chart | undefined> {
  const [first] = chosen;
  const name = first?.release?.content?.chart.name;
  if (!first || !name || chosen.some(({ release, recorded }) => recorded || release !== first.release))
    return undefined;
  try {
    return await catalog.fetch(catalog.chartAddress(name, first.address?.repository), to);
  } catch (error) {
    if (error instanceof UserError && error.cause === 'absent') return undefined;
    throw error;
  }
}
