// Compares an installed CRD with the charts' copies: which copy it should match, and whether it is older or newer.
import { unique } from '../../../lib/collections.ts';
import { catchUserError } from '../../../lib/errors.ts';
import { compareVersions } from '../../../lib/versions.ts';
import { compareAge, findSourceChart, newestCopies, type Age, type AgeEvidence, type CrdCopy } from '../../crd/age.ts';
import type { ApplyConditions, CrdState } from '../../crd/apply.ts';
import { affectsBehaviour, type Change } from '../../crd/change.ts';
import { behaveAlike, compareCrds } from '../../crd/compare.ts';
import { schemaWritesOf, type Crd } from '../../crd/crd.ts';
import type { Path } from '../../crd/path.ts';
import type { UpgradeVerdict } from '../../crd/upgrade.ts';
import type { Chart } from '../../helm/chart.ts';
import type { Release } from '../../helm/release.ts';
import { isNoEarlier, ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import { compareReleasedCopies } from '../atlas/crd-age.ts';
import type { Provenance } from '../atlas/provenance.ts';
import { serviceOfChart } from './charts.ts';
import type { Controller } from '../controller/controller.ts';
import type { Untrusted } from './crd-trust.ts';
import { SHARED_GROUP, groupOfCrdName } from '../names.ts';

export interface ShippedCopy extends CrdCopy<Chart> {
  service: string;
  /** Undefined for a chart that the user specified. */
  controller?: Controller;
}

export interface CrdComparison {
  name: string;
  /** Whether several services ship this CRD. */
  shared: boolean;
  installed?: Crd;
  /** The newest copy, which the installed CRD should be. */
  target: ShippedCopy;
  /** If the user specified the target chart: the copy in the same service's running chart. */
  running?: ShippedCopy;
  /** The copies in the charts that are installed now. */
  current: ShippedCopy[];
  /** The charts' copies differ, and none of them is known to be the newest. */
  disputed: boolean;
  changes: Change[];
}

export interface CrdStatus extends CrdComparison {
  state: CrdState;
  basis?: Age['basis'];
  /** The chart that the installed CRD came from. */
  origin?: Chart;
  /** What the atlas of ACK's releases says about the installed CRD. */
  provenance?: Provenance;
  /** For a stale CRD: what applying the target would do. */
  upgrade?: UpgradeVerdict;
  /** For a CRD that needs applying: why the target, taken from a Helm release record, cannot be trusted. */
  untrusted?: Untrusted;
}

export function findChartCopy(chart: Chart, name: string, service: string): ShippedCopy[] {
  // Only an old revision's chart can fail here, as the others were parsed earlier. It is just a hint, so skip it.
  const crd = catchUserError(
    () => chart.crd(name),
    () => undefined,
  );
  return crd ? [{ crd, chart, service }] : [];
}

/** A chart that the user specified replaces its service's running chart. Undefined if no chart ships the CRD. */
export function compareWithCharts(
  name: string,
  installed: Crd | undefined,
  current: ShippedCopy[],
  namedCharts: readonly Chart[],
): CrdComparison | undefined {
  const named = namedCharts.flatMap((chart) => findChartCopy(chart, name, serviceOfChart(chart)));
  const copies = [...named, ...current.filter(({ service }) => !named.some((copy) => copy.service === service))];
  const newest = newestCopies(copies, compareReleasedCopies);
  const target = newest.find(({ crd }) => !installed || !behaveAlike(installed, crd)) ?? newest[0];
  return (
    target && {
      name,
      shared: groupOfCrdName(name) === SHARED_GROUP || unique(copies.map(({ service }) => service)).length > 1,
      installed,
      target,
      running: named.includes(target) ? current.find(({ service }) => service === target.service) : undefined,
      current,
      disputed: newest.length > 1,
      changes: installed ? compareCrds(installed, target.crd) : [],
    }
  );
}

/** The copy, among earlier and current charts, that the installed CRD matches. The target's chart is tried first. */
export function findOriginChart(
  earlier: readonly Chart[],
  installed: Crd,
  { name, current, target, changes }: CrdComparison,
): CrdCopy<Chart> | undefined {
  const priority = ({ chart }: ShippedCopy): number => Number(chart.name === target.chart.name);
  const copies = [...earlier.flatMap((chart) => findChartCopy(chart, name, '')), ...current];
  return findSourceChart(
    installed,
    copies.toSorted((a, b) => priority(b) - priority(a)),
    changes,
  );
}

/** `runsSince` is when the target's version was deployed, if it has been. */
export function determineAge(
  evidence: Pick<AgeEvidence, 'origin' | 'history'>,
  installed: Crd,
  comparison: CrdComparison,
  runsSince: number | undefined,
): Age {
  const { target, current, shared, disputed } = comparison;
  if (disputed) return { state: 'diverged' };
  const runsNewer = current.some(
    ({ chart, controller }) =>
      chart.name === target.chart.name && compareVersions(controller?.runningVersion, target.chart.version) > 0,
  );
  const replacedSince =
    runsSince !== undefined &&
    Number(installed.metadata.generation) > 1 &&
    schemaWritesOf(installed).some((write) => isNoEarlier(write, runsSince));
  const named = !target.controller && !shared && !runsNewer;
  return compareAge({ ...comparison, ...evidence, installed, replacedSince, named });
}

/** The spec fields that this controller knows, and that the CRD lacks or will lack after an unsafe apply. */
export function findLostFields(controller: Controller, status: CrdStatus): Path[] {
  const { current, installed, target, state, upgrade, shared } = status;
  const ownCopy = current.find((copy) => copy.controller === controller);
  const replacement = upgrade?.safety === 'unsafe' ? target.crd : undefined;
  const served = state === 'stale' ? replacement : installed;
  if (!ownCopy || !served || shared) return [];
  return compareCrds(ownCopy.crd, served)
    .filter(({ change, path }) => change === 'removed' && path.segments[0] === 'spec')
    .map(({ path }) => path);
}

export function toApplyConditions({ state, upgrade, untrusted }: CrdStatus): ApplyConditions {
  // Files cannot show who may write a Helm release record. Allow it, since the printed command checks that first.
  return { state, safety: upgrade?.safety, untrusted: (untrusted && untrusted !== 'record-in-files') || undefined };
}

/** When the target's chart version was first deployed. Undefined if that version is not running. */
export function deployedSince({ target, running }: CrdComparison, history: readonly Release[]): number | undefined {
  const { controller } = running ?? target;
  if (!controller || compareVersions(target.chart.version, controller.runningVersion) > 0) return undefined;
  const revision = history.find(
    ({ content }) =>
      content?.chart.name === target.chart.name &&
      compareVersions(content.chart.version, controller.runningVersion) === 0,
  );
  const deployment = controller.workload?.deployment;
  const times = deployment
    ? specWritesOf(deployment)
        .filter((write) => ownsWithin(write, 'template'))
        .flatMap(({ time }) => time ?? [])
    : [];
  return revision?.content?.deployedAt ?? (times.length > 0 ? Math.min(...times) : undefined);
}

/**
 * CRDs are normally applied before the chart, because the new controller needs their additions at startup. If they only
 * remove things, and safely, they are applied after it, because the old controller may still use what is removed.
 */
export function chooseApplyOrder(statuses: readonly CrdStatus[]): 'before' | 'after' {
  const changes = statuses
    .filter(({ state }) => state === 'stale')
    .flatMap((status) => status.changes.filter(affectsBehaviour));
  const onlyRemoves =
    changes.length > 0 && changes.every(({ change }) => change === 'removed' || change === 'version-removed');
  return onlyRemoves && statuses.every(({ state, upgrade }) => state !== 'missing' && upgrade?.safety !== 'unsafe')
    ? 'after'
    : 'before';
}
