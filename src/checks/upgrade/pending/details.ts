import type { Difference } from '../../../domain/ack/upgrade/drift.ts';
import type { Tool } from '../../../domain/kube/owner.ts';
import type { CrdFromChart, HelmUpgrade } from '../../../model/fix.ts';
import type { AboutUpgrade } from '../shared.ts';

/** Why no command may replace the controller yet. */
export type UpgradeObstacle =
  | 'crds-held-back'
  | 'release-busy'
  | 'version-unknown'
  | 'custom-image-tag'
  | 'downgrades-another'
  | 'release-differs'
  | 'helm-cannot-follow'
  | 'release-unread'
  | 'release-unproven';

/** These only keep the command from being printed. */
const WITHHOLDING = ['helm-cannot-follow', 'release-unread', 'release-unproven'] as const;

export type Blocker = Exclude<UpgradeObstacle, (typeof WITHHOLDING)[number]>;

export function blocks(obstacle: UpgradeObstacle): obstacle is Blocker {
  return !WITHHOLDING.some((other) => other === obstacle);
}

export interface UpgradePendingDetails extends AboutUpgrade {
  /** False where the new version already runs, and only its CRDs are left. */
  replacesController: boolean;
  /** `helm`, `own-chart`, `terraform`, `flux`, `argocd`, `kustomize`, `olm` or `manifests`. */
  route: string;
  tool?: Tool;
  /** Helm installed it, as a part of a chart that is not the one to go to. */
  isOwnChart: boolean;
  /** The release, HelmRelease or Application that sets the version. */
  source?: string;
  /** For a sub-chart: the chart that holds it. */
  parentChart?: string;
  /** The version to set there, which for ACK's umbrella chart is the umbrella's. */
  chartVersion: string;
  /** The CRDs to apply with kubectl, before the controller is replaced and after it. */
  crdsBefore: CrdFromChart[];
  crdsAfter: CrdFromChart[];
  /** The CRDs that their owner must apply. */
  crdsBySource: { crd: string; appliedBy: string }[];
  crdsHeldBack: string[];
  /** The shared CRDs that the new chart has an older copy of. */
  olderSharedCrds: string[];
  /** The flags that `helm upgrade --reuse-values` would render empty. */
  flagsLeftEmpty: string[];
  /** What `helm upgrade` would change beside the version. */
  differences: Difference[];
  /** What others have added to the release's objects, and Helm leaves in place. */
  kept: Difference[];
  /** The kinds that the release holds beside those of ACK's chart. */
  foreignKinds: string[];
  /** The tool that applies the rendered chart, where the Deployment shows it. */
  appliedBy?: string;
  obstacles: UpgradeObstacle[];
  helm?: HelmUpgrade;
}
