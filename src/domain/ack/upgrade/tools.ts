// Which tool sets a controller's version, and so must carry out its upgrade.
import { helmOwnerOf } from '../../helm/release.ts';
import { qualifiedName } from '../../kube/object.ts';
import { findEnforcingTool, type Tool } from '../../kube/owner.ts';
import type { Crd } from '../../crd/crd.ts';
import { compareCrds } from '../../crd/compare.ts';
import { isGain } from '../../crd/change.ts';
import type { CrdStatus } from '../crds/crd-status.ts';
import type { Upgrade } from './upgrade.ts';

type Target = Pick<Upgrade, 'now' | 'chart' | 'foreignKinds'>;

/** The tool whose configuration sets the version. Undefined for rendered manifests. */
export function findUpgradeTool({ now }: Target): Tool | undefined {
  const { installer, workload } = now.controller;
  // A tool that took over from Helm leaves Helm's annotations in place, so do not trust them in that case.
  return installer.tool === 'Helm' && workload && findEnforcingTool(workload.deployment) ? undefined : installer.tool;
}

/** Whether the user can run `helm upgrade` with the new chart. Not if the release contains more than that chart. */
export function isHelmUpgrade(upgrade: Target): boolean {
  const { now, chart, foreignKinds } = upgrade;
  const content = now.controller.release?.content;
  // Upgrading a release to a different chart would delete the objects that only its current chart renders.
  const isSameChart = !content || (content.chart.name === (chart.umbrella ?? chart).name && foreignKinds.length === 0);
  return findUpgradeTool(upgrade) === 'Helm' && isSameChart;
}

/** The tools that apply a chart's CRDs along with the chart. Flux does so only when configured to. */
const APPLY_CRDS: readonly Tool[] = ['Flux', 'Argo CD', 'Kustomize', 'OLM'];

/** The tool that applies the CRD in the same step as it replaces the controller. */
export function findChartApplier(upgrade: Upgrade, { name, shared }: CrdStatus): string | undefined {
  const tool = findUpgradeTool(upgrade);
  if (!tool) return 'the rendered chart';
  // OLM's bundles leave out the shared CRDs, and Flux must skip the CRDs of a chart whose shared ones are older.
  if ((tool === 'OLM' && shared) || (tool === 'Flux' && olderSharedCopies(upgrade).length > 0)) return undefined;
  if (APPLY_CRDS.includes(tool)) return tool;
  return upgrade.chart.shipsAsTemplate(name) ? 'Helm' : undefined;
}

/** The tool that applies the CRD, and would restore its own copy after a `kubectl apply`. */
export function findCrdApplier(upgrade: Upgrade, status: CrdStatus): string | undefined {
  return findChartApplier(upgrade, status) ?? (status.installed && findCrdManager(status.installed));
}

/** The tool or Helm release that manages the CRD separately from the controller. */
function findCrdManager(installed: Crd): string | undefined {
  const release = helmOwnerOf(installed);
  return findEnforcingTool(installed) ?? (release && `Helm release ${qualifiedName(release)}`);
}

/** The shared CRDs for which the new chart's copy lacks something that the cluster has, or is about to have. */
export function olderSharedCopies({ crds, chart }: Upgrade): string[] {
  return crds.flatMap(({ name, shared, state, installed, target }) => {
    const [own, kept] = [shared && chart.crd(name), state === 'ahead' || state === 'diverged' ? installed : target.crd];
    return own && kept && compareCrds(own, kept).some(isGain) ? name : [];
  });
}
