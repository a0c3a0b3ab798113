import { SHARED_GROUP, groupOfCrdName, isAckGroup, serviceOfGroup } from '../ack.ts';
import type { Chart } from '../charts/chart.ts';
import { parseSelector } from '../cluster/selector.ts';
import { groupBy, unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import type { Crd } from '../schema/crd.ts';
import { likelySpelling } from '../schema/spelling.ts';
import { namesController, type Controller } from './controller.ts';
import type { CrdStatus } from './crd-survey.ts';
import { namesType } from './resource-types.ts';
import type { Sources } from './sources.ts';

export interface CrdSelection {
  /** Services, releases, kinds or CRDs. */
  names: readonly string[];
  /** The controllers' namespace. */
  namespace?: string;
  labelSelector?: string;
}

export interface CrdFacts {
  statuses: CrdStatus[];
  /** ACK CRDs that their controller's chart no longer ships. */
  orphans: Crd[];
  /** ACK CRDs whose service has no controller in the cluster. */
  unmanaged: Crd[];
  controllers: Controller[];
}

export async function gatherCrdFacts(sources: Sources, selection: CrdSelection): Promise<CrdFacts> {
  const { inventory, survey } = sources;
  const [installed, { all, failure }, named] = await Promise.all([
    inventory.crds(),
    sources.controllers(),
    sources.namedCharts(),
  ]);
  if (!installed) return { statuses: [], orphans: [], unmanaged: [], controllers: [] };
  const { names, namespace } = selection;
  const local = all.filter((controller) => !namespace || controller.namespace === namespace);
  const ackCrds = [...installed.values()].filter(({ spec }) => isAckGroup(spec.group));

  const matched = new Set<string>();
  const matches = (test: (name: string) => boolean): boolean =>
    names.filter(test).map((name) => matched.add(name)).length > 0 || names.length === 0;
  const picksCrd = (crd: Crd): boolean =>
    matches((name) => namesType(name, crd) || name === serviceOfGroup(crd.spec.group));
  const picksChart = (chart: Chart | undefined, controllers: Controller[]): boolean =>
    matches(
      (name) =>
        name === chart?.name ||
        name === chart?.service() ||
        controllers.some((controller) => namesController(name, controller)),
    );

  const shippers = sources.comparesNamed
    ? named.map((chart) => ({ chart, controllers: local.filter(({ service }) => service === chart.service()) }))
    : await Promise.all(
        local.map(async (controller) => ({ chart: await controller.chart(), controllers: [controller] })),
      );
  const wanted = shippers.flatMap(({ chart, controllers }) => {
    const whole = picksChart(chart, controllers);
    return (chart?.crds() ?? []).filter((crd) => picksCrd(crd) || whole);
  });
  const hasLabels = parseSelector(selection.labelSelector);
  const judged = await Promise.all(
    unique(wanted.map(({ metadata }) => metadata.name))
      .sort()
      .map((name) => survey.status(name)),
  );
  const statuses = judged
    .filter((status) => status !== undefined)
    .filter((status) => hasLabels((status.installed ?? status.target.crd).metadata.labels));

  const shipped = new Set(shippers.flatMap(({ chart }) => chart?.crds() ?? []).map(({ metadata }) => metadata.name));
  const inScope = (service: string | undefined): boolean =>
    (!sources.comparesNamed && !namespace) ||
    shippers.some(({ chart }) => service !== undefined && chart?.service() === service);
  const leftovers = ackCrds.filter(
    (crd) =>
      picksCrd(crd) &&
      !shipped.has(crd.metadata.name) &&
      hasLabels(crd.metadata.labels) &&
      inScope(serviceOfGroup(crd.spec.group)),
  );
  rejectUnknownNames(
    names.filter((name) => !matched.has(name)),
    all,
    failure,
    sources,
  );

  const facts: CrdFacts = {
    statuses,
    orphans: [],
    unmanaged: [],
    controllers: shippers
      .filter(
        ({ chart, controllers }) =>
          picksChart(chart, controllers) || statuses.some(({ shared, target }) => !shared && target.chart === chart),
      )
      .flatMap(({ controllers }) => controllers),
  };
  for (const [group, crds] of groupBy(leftovers, ({ metadata }) => groupOfCrdName(metadata.name))) {
    const owners =
      group === SHARED_GROUP
        ? shippers
        : shippers.filter(
            ({ chart, controllers }) => (chart?.service() ?? controllers[0]?.service) === serviceOfGroup(group),
          );
    if (owners.some(({ chart }) => !chart)) continue;
    if (owners.length > 0) facts.orphans.push(...crds);
    else if (inventory.reader.live && !failure) facts.unmanaged.push(...crds);
    else
      inventory.gaps.add(
        `the CRDs of ${group}`,
        `no chart to compare them with (${failure ?? 'the files hold no release or Deployment of it'}); pass --chart`,
      );
  }
  if (statuses.length === 0 && ackCrds.length === 0 && shippers.length === 0) {
    inventory.gaps.add(
      'ACK',
      `no ACK controller or CRD was found${failure ? ` (${failure})` : ''}; is this the right cluster?`,
    );
  } else if (namespace && shippers.length === 0) {
    inventory.gaps.add(`namespace ${namespace}`, 'no controller was found in it; leave out -n to check all namespaces');
  }
  return facts;
}

function rejectUnknownNames(
  names: string[],
  controllers: Controller[],
  failure: string | undefined,
  { inventory }: Sources,
): void {
  for (const name of names) {
    if (failure) {
      inventory.gaps.add(`"${name}"`, `nothing that could be read has this name (${failure})`);
      continue;
    }
    const services = unique(controllers.map(({ service }) => service));
    const likely = likelySpelling(name, services);
    const hint = likely
      ? `Did you mean ${likely}?`
      : `Found: ${services.join(', ') || 'nothing'}. A chart that is not ACK's takes --all-charts, and a sub-chart --chart.`;
    throw new UserError(`no service, release, kind or CRD is named "${name}". ${hint}`);
  }
}
