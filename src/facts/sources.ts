// Opens what a request's facts are read from: the cluster or files, the controllers, and the charts.
import type { Capability } from '@aws-sdk/client-eks';
import { parseSettings } from '../domain/ack/controller/settings.ts';
import { isAckGroup, serviceOfGroup } from '../domain/ack/names.ts';
import { typeArguments } from '../domain/ack/type-names.ts';
import { runsNewerThan } from '../domain/ack/upgrade/upgrade.ts';
import { regionOfEksHost } from '../domain/aws/eks-names.ts';
import type { Chart } from '../domain/helm/chart.ts';
import { groupOf } from '../domain/kube/object.ts';
import type { ClusterReader } from '../domain/kube/reader.ts';
import { FileReader } from '../io/cluster/file-reader.ts';
import type { ChartStore } from '../io/registry/chart-store.ts';
import { once, unique } from '../lib/collections.ts';
import type { Facts } from '../model/facts.ts';
import type { Request, Scope } from '../model/request.ts';
import { findAckCapability, findEksCluster, type EksCluster } from './aws/eks-cluster.ts';
import { AwsSession } from './aws/session.ts';
import { ChartCatalog } from './charts/catalog.ts';
import { namedCharts } from './charts/named.ts';
import { VersionSearch } from './charts/version-search.ts';
import { Inventory } from './cluster/inventory.ts';
import { findTypes } from './cluster/select-resources.ts';
import { findControllers } from './controllers/find.ts';
import { CrdStatuses, type CrdSources } from './crds/statuses.ts';
import { upgradeTargets, type Target } from './upgrade/targets.ts';

export interface Sources extends CrdSources {
  request: Request;
  signal: AbortSignal;
  /** Undefined without --aws. */
  aws?: AwsSession;
  /** The issuer of service accounts' tokens, if the API server tells. */
  issuer: () => Promise<string | undefined>;
  eksCluster: () => Promise<EksCluster | undefined>;
  capability: () => Promise<Capability | undefined>;
  crdStatuses: CrdStatuses;
  upgradeTargets: () => Promise<Target[]>;
}

/** A lazy provider for each of these facts. */
export type Providers<Names extends keyof Facts> = { [Name in Names]: () => Promise<Facts[Name]> };

export function openSources(request: Request, store: ChartStore, signal: AbortSignal): Sources {
  const { cluster, scope, charts } = request;
  const reader: ClusterReader = cluster?.reader.until(signal) ?? new FileReader([]);
  const inventory = new Inventory(reader);
  const catalog = new ChartCatalog(store, charts, inventory.gaps, scope.upgrade !== undefined);
  const controllers = once(async () =>
    findControllers({
      inventory,
      catalog,
      allCharts:
        scope.otherProjects === 'as-needed' ? await namesOtherProject(scope, inventory) : scope.otherProjects === 'all',
      needsEveryRelease: scope.otherProjects === 'all',
      installedCharts: cluster?.installedCharts ?? [],
      valueKeys: cluster?.valueKeys,
    }),
  );
  const chartRequest = { ...charts, names: selectedNames(scope), namespace: scope.crds?.namespace };
  const chartSources = { catalog, inventory, controllers };
  const targets = once(async () => (scope.upgrade ? upgradeTargets(scope.upgrade, charts, chartSources) : []));
  const targetCharts = async (): Promise<Chart[]> =>
    unique(
      (await targets()).flatMap(({ controller, chart }) => (runsNewerThan(controller, chart.version) ? [] : chart)),
    );
  const sources = {
    ...chartSources,
    namedCharts: once(() => (scope.upgrade ? targetCharts() : namedCharts(chartRequest, chartSources))),
    search: charts.maySearch ? new VersionSearch(store, inventory.gaps) : undefined,
  };
  const homeRegion = once(async () => {
    const workloads = cluster ? (await controllers()).all.flatMap(({ workload }) => workload ?? []) : [];
    const regions = workloads.map(({ container }) => parseSettings(container, undefined).region);
    return [...regions, ...(cluster?.clues?.hosts ?? []).map(regionOfEksHost)].find(Boolean);
  });
  const aws = request.aws && new AwsSession(request.aws, inventory.gaps, signal, homeRegion);
  const issuer = once(async () => reader.issuer?.());
  const eksCluster = once(async () => aws && findEksCluster(cluster?.clues, await issuer(), aws));
  return {
    ...sources,
    aws,
    issuer,
    eksCluster,
    capability: once(async () => {
      const found = await eksCluster();
      return aws && found && findAckCapability(found, aws);
    }),
    request,
    signal,
    upgradeTargets: targets,
    crdStatuses: new CrdStatuses(sources, scope.crds),
  };
}

/** Whether a selected object's CRD is not ACK's, so that any release may have shipped it. */
async function namesOtherProject({ manifests, objects }: Scope, inventory: Inventory): Promise<boolean> {
  const groups = manifests
    ? await inventory.definitions.groups()
    : ((await findTypes(inventory, objects?.words ?? [], true)) ?? []).map(({ spec }) => spec.group);
  const inFiles = new Set(manifests?.manifests.map(({ object }) => groupOf(object)));
  return groups.some((group) => !isAckGroup(group) && (!manifests || inFiles.has(group)));
}

/** The services, releases or types that a run is narrowed to. */
function selectedNames({ crds, manifests, objects }: Scope): readonly string[] {
  if (crds) return crds.names;
  if (manifests) return unique(manifests.manifests.flatMap(({ object }) => serviceOfGroup(groupOf(object)) ?? []));
  return typeArguments(objects?.words ?? []);
}
