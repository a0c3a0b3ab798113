// One controller's upgrade to another version, and its progress.
import { dig } from '../../../lib/values.ts';
import { compareVersions, isVersion } from '../../../lib/versions.ts';
import type { RolePolicies } from '../../aws/grants.ts';
import type { Crd } from '../../crd/crd.ts';
import type { Chart } from '../../helm/chart.ts';
import type { PolicyFile } from '../../iam/policy.ts';
import { qualifiedName } from '../../kube/object.ts';
import type { Need } from '../../rbac/grant.ts';
import { findAtlasRelease, findVersionUpTo, listAtlasReleases } from '../atlas/releases.ts';
import type { ControllerState } from '../controller/controller-state.ts';
import type { Controller } from '../controller/controller.ts';
import type { CrdStatus } from '../crds/crd-status.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { parseImageVersion } from '../controller/workloads.ts';
import type { Drift } from './drift.ts';

/** `unfinished`: the Deployment has the version, but not every pod runs it. `newer`: a later version runs. */
export type Progress = 'pending' | 'unfinished' | 'done' | 'newer';

/** The range of releases in the atlas (the bundled facts about ACK's releases) that an upgrade is reviewed against. */
export interface ReleaseSpan {
  from: string;
  to: string;
  /** Whether `from` and `to` are the upgrade's exact versions, and not merely the nearest in the atlas. */
  exact: boolean;
}

/** One object, paired with the running controller (`now`) and with the upgraded controller (`next`). */
export interface ObjectInUpgrade {
  now: ManagedResource;
  next: ManagedResource;
}

export interface Upgrade {
  service: string;
  from?: string;
  to: string;
  /** For `latest`: a later version that is known to exist. `wanted` is true unless a chart source was queried. */
  later?: { version: string; wanted: boolean };
  /** The chart of the target version. */
  chart: Chart;
  progress: Progress;
  now: ControllerState;
  /** The controller after the upgrade. Its `release` is the Helm revision whose values the upgrade reuses. */
  next: ControllerState;
  /** Set only if the upgrade is pending and the atlas has the service. */
  span?: ReleaseSpan;
  /** If Helm itself does the upgrade: what else the upgrade would change. */
  drift?: Drift;
  /** If another tool runs Helm: the Deployment's fields that were edited in the cluster, and that the tool reverts. */
  handEdits: string[];
  /** Under OLM: the variables that the new version's flags refer to, and that nothing sets. */
  unsetVariables: string[];
  /** The --policy files that belong to this controller. */
  policies: PolicyFile[];
  /** With --aws: the roles that will make new calls, if they could be read. */
  roles: RolePolicies[];
  /** With --aws: it is not known whether some new call is allowed. The report lists it as a gap. */
  isIamUnchecked?: boolean;
  /** Something that can keep the new version from starting could not be checked. The report lists it as a gap. */
  isStartUnchecked: boolean;
  /** Kinds in the Helm release that ACK's chart does not render. */
  foreignKinds: string[];
  /** The CRDs that the new chart ships. */
  crds: CrdStatus[];
  /** The installed CRDs that the new chart no longer ships, with the other services whose charts still ship them. */
  droppedCrds: { installed: Crd; neededBy: string[] }[];
  /** The objects that the controller watches. Empty unless the upgrade is pending. */
  objects: ObjectInUpgrade[];
  /** The objects of the shared kinds, such as AdoptedResource, that refer to this service. */
  sharedObjects: Resource[];
  /** Whether all of the objects could be listed, along with their namespaces, whose annotations affect them. */
  objectsRead: boolean;
  /** The objects are from a cluster, and not from files, which may leave some out. */
  objectsComplete: boolean;
  /**
   * Permissions that the new version needs and its ServiceAccount lacks, if the chart does not ship the roles.
   * Undefined if the cluster would not tell. The report lists that as a gap.
   */
  unmetNeeds?: Need[];
}

export type ReviewableUpgrade = Upgrade & { span: ReleaseSpan };

/** The upgrades in the same Helm release, which a single command carries out. */
export function upgradesInSameRelease(upgrade: Upgrade, all: readonly Upgrade[]): Upgrade[] {
  const { release } = upgrade.now.controller;
  return all.filter((other) => other === upgrade || (release && other.now.controller.release === release));
}

/** The namespace and name that distinguish the controllers of one service. */
export function installName({ now }: Upgrade): string {
  const { namespace, workload, release } = now.controller;
  return qualifiedName({ namespace, name: workload?.deployment.metadata.name ?? release?.name ?? '' });
}

/** Whether Helm is working on the release, or was interrupted. */
export function isReleaseBusy({ release }: Controller): boolean {
  return /^pending|^uninstalling/.test(release?.status ?? '');
}

export function runsNewerThan({ runningVersion, mismatchedChartVersion }: Controller, to: string): boolean {
  return [runningVersion, mismatchedChartVersion].some((version) => compareVersions(version, to) > 0);
}

export function upgradeProgress(state: ControllerState, to: string): Progress {
  const { runningVersion, mismatchedChartVersion = runningVersion, release } = state.controller;
  if (runsNewerThan(state.controller, to)) return 'newer';
  const isAt = (version: string | undefined): boolean => isVersion(version) && compareVersions(version, to) === 0;
  const isUnsettled = release?.status === 'failed' || isReleaseBusy(state.controller);
  if (!isAt(runningVersion) || !isAt(mismatchedChartVersion) || isUnsettled) return 'pending';
  return state.outage || isRollingOut(state) ? 'unfinished' : 'done';
}

/** The versions that pods still run, which the Deployment no longer asks for. */
export function oldPodVersions({ controller, otherImages = [] }: ControllerState): string[] {
  // An admission webhook may point a pod at a mirror, so only another version counts.
  return otherImages
    .flatMap((image) => parseImageVersion(image) ?? [])
    .filter((version) => compareVersions(version, controller.workload?.imageVersion) !== 0);
}

function isRollingOut(state: ControllerState): boolean {
  const deployment = state.controller.workload?.deployment;
  const isUnobserved = Number(dig(deployment?.status, 'observedGeneration')) < Number(deployment?.metadata.generation);
  return state.rollout !== undefined || isUnobserved || oldPodVersions(state).length > 0;
}

export function findReleaseSpan(service: string, from: string | undefined, to: string): ReleaseSpan | undefined {
  const [first, last] = [isVersion(from) && findVersionUpTo(service, from), findVersionUpTo(service, to)];
  const exact = Boolean(findAtlasRelease(service, from) && findAtlasRelease(service, to));
  return first && last ? { from: first, to: last, exact } : undefined;
}

const MONTH_MS = 30.44 * 86_400_000;

/** How far one release is behind another. Undefined unless the atlas has both. */
export function releaseDistance(
  service: string,
  from: string | undefined,
  to: string,
): { releases: number; months: number } | undefined {
  const [first, last] = [findAtlasRelease(service, from), findAtlasRelease(service, to)];
  const all = listAtlasReleases(service);
  return (
    first &&
    last && {
      releases: all.indexOf(last) - all.indexOf(first),
      months: Math.round((Date.parse(last.date) - Date.parse(first.date)) / MONTH_MS),
    }
  );
}
