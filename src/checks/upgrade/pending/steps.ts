// Builds the steps of an upgrade for the tool that installed the controller.
import { UMBRELLA } from '../../../domain/ack/atlas/releases.ts';
import { chartNameOf } from '../../../domain/ack/names.ts';
import type { Difference } from '../../../domain/ack/upgrade/drift.ts';
import { groupBy } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { CrdFromChart, Fix, HelmUpgrade } from '../../../model/fix.ts';
import { FLUX_UPGRADES_CRDS } from '../../shared/apply-crd.ts';
import type { UpgradeDetails } from '../shared.ts';
import { formatFields } from './differences.ts';
import { DIAGNOSE_ALL, reviewUpgrade } from '../../shared/run-plugin.ts';

/** An obstacle that blocks the upgrade itself. */
export type Blocker =
  'crds-held-back' | 'release-busy' | 'version-unknown' | 'custom-image-tag' | 'downgrades-another' | 'release-differs';

/** These obstacles do not block the upgrade. They only prevent printing the `helm upgrade` command. */
const NO_COMMAND = ['helm-cannot-follow', 'release-unread', 'release-unproven'] as const;

export type UpgradeObstacle = Blocker | (typeof NO_COMMAND)[number];

export function isBlocker(obstacle: UpgradeObstacle): obstacle is Blocker {
  return !NO_COMMAND.some((other) => other === obstacle);
}

export interface UpgradePendingDetails extends UpgradeDetails {
  /** False if the new version already runs, and only its CRDs remain to be applied. */
  replacesController: boolean;
  /**
   * How to upgrade: `helm`, `terraform`, `flux`, `argocd`, `kustomize`, `olm` or `manifests`.
   * `own-chart` means that Helm installed the controller as part of a chart other than the target chart.
   */
  route: string;
  /** The Helm release, Flux HelmRelease or Argo CD Application that sets the version. */
  source?: string;
  /** For a sub-chart: the chart that contains it. */
  parentChart?: string;
  /** The version to set in `source`. For ACK's umbrella chart, this is the umbrella's version. */
  chartVersion: string;
  /** The CRDs to apply with kubectl before and after the controller is replaced. */
  crdsBefore: CrdFromChart[];
  crdsAfter: CrdFromChart[];
  /** The CRDs that must be applied by the tool that manages them. */
  crdsBySource: { crd: string; appliedBy: string }[];
  /** The names of those that need a step of their own. */
  crdsAppliedSeparately: string[];
  crdsHeldBack: string[];
  /** No other controller is under review, so no other chart has a newer copy of the shared CRDs. */
  isAlone: boolean;
  /** Some CRD of the run cannot be applied, which must not make an apply of the others fail. */
  othersBlocked: boolean;
  /** The shared CRDs for which the new chart's copy is older than the cluster's. */
  olderSharedCrds: string[];
  /** The flags that `helm upgrade --reuse-values` would render empty. */
  flagsLeftEmpty: string[];
  /** What `helm upgrade` would change besides the version. */
  differences: Difference[];
  /** Additions that others made to the Helm release's objects, which Helm leaves in place. */
  kept: Difference[];
  /** The kinds in the Helm release that ACK's chart does not have. */
  foreignKinds: string[];
  /** The tool that applies the rendered chart, if the Deployment's metadata shows it. */
  appliedBy?: string;
  obstacles: UpgradeObstacle[];
  helm?: HelmUpgrade;
}

export function upgradeSteps(details: UpgradePendingDetails): Fix[] {
  const { replacesController, crdsBefore, crdsAfter, crdsBySource, isAlone, obstacles } = details;
  const own = crdsBefore.find((crd) => !crd.shared);
  // One command, which names the service, applies its own CRDs and its chart's copy of the shared ones.
  const comesWithOwn = (crd: CrdFromChart): boolean =>
    isAlone && crdsBySource.length === 0 && own !== undefined && chartKey(crd) === chartKey(own);
  const first = crdsBefore.filter((crd) => crd.shared && !comesWithOwn(crd));
  const second = crdsBefore.filter((crd) => !first.includes(crd)).sort((a, b) => Number(a.shared) - Number(b.shared));
  const isBlocked = replacesController && obstacles.some(isBlocker);
  return [
    // Apply the shared CRDs first, because applying a service's CRDs would bring in that chart's copy of them.
    ...applySteps(first, 'shared-crds', details),
    ...applySteps(second, 'crds', details),
    ...crdSourceSteps(details),
    ...(replacesController ? replaceSteps(details) : []),
    ...applySteps(crdsAfter, 'afterwards', details),
    ...(isBlocked ? [] : VERIFY),
    ...(replacesController ? [ROLLBACK] : []),
  ];
}

const APPLY_TEXTS = {
  'shared-crds': 'Apply the CRDs that all ACK charts share, which loses no stored value:',
  crds: 'Apply the new CRDs. No stored value is lost:',
  afterwards: 'Once the old controller has gone, apply the CRDs that only remove what it used:',
};

const chartKey = ({ chart, chartVersion }: CrdFromChart): string => `${chart} ${chartVersion}`;

function applySteps(
  crds: readonly CrdFromChart[],
  stage: keyof typeof APPLY_TEXTS,
  { othersBlocked }: UpgradePendingDetails,
): Fix[] {
  return [...groupBy(crds, chartKey).values()].map((group) => ({
    stage,
    step: `apply ${stage}`,
    text: APPLY_TEXTS[stage],
    action: { type: 'apply-crds', crds: group, apart: true, ...(othersBlocked && { othersBlocked }) },
    // A script cannot tell when the old controller has gone.
    ...(stage !== 'afterwards' && { scriptable: true }),
  }));
}

function crdSourceSteps({ controller, to, crdsBySource, crdsAppliedSeparately }: UpgradePendingDetails): Fix[] {
  const separate = crdsBySource.filter(({ crd }) => crdsAppliedSeparately.includes(crd));
  return [...groupBy(separate, ({ appliedBy }) => appliedBy)].map(([appliedBy, group]) => ({
    stage: 'crds',
    text: `Have ${appliedBy} apply ${listOf(group.map(({ crd }) => crd))} from ${chartNameOf(controller)} ${to}. ${CRD_SETTINGS[appliedBy] ?? 'It would undo a kubectl apply.'}`,
  }));
}

const CRD_SETTINGS: Partial<Record<string, string>> = {
  Flux: 'In a HelmRelease, that takes spec.upgrade.crds: CreateReplace.',
  'Argo CD': 'It does so unless the Application has helm.skipCrds.',
};

function replaceSteps(details: UpgradePendingDetails): Fix[] {
  const { controller, to, route, source, parentChart, helm, flagsLeftEmpty, obstacles, kept } = details;
  if (helm) {
    const harm = flagsLeftEmpty.length > 0 ? 'would crash the controller' : 'keeps the old image';
    const text = `Upgrade with Helm ${helm.forceConflicts ? '4' : '3.14 or later'}; --preflight stops it if anything blocks. Do not use --reuse-values, which ${harm}:`;
    const additions = kept.map(({ object, fields }) => `${formatFields(fields)} of ${object}`);
    const note = `The upgrade keeps what was added outside Helm, and a reinstall would not: ${additions.join('; ')}.`;
    return [
      { stage: 'upgrade', step: text, text, action: { type: 'upgrade-release', ...helm }, scriptable: true },
      ...(kept.length > 0 ? [{ stage: 'lasting', text: note } as const] : []),
    ];
  }
  if (route === 'own-chart' && parentChart === UMBRELLA && source) {
    const text = `${controller} is part of the ${UMBRELLA} release ${source}, whose controllers move together. Review that upgrade:`;
    const resource = source.replace(/.*\//, '');
    return [{ stage: 'upgrade', step: text, text, action: reviewUpgrade(resource, 'latest') }];
  }
  if (obstacles.some(isBlocker))
    return [{ stage: 'upgrade', text: `Run this review again for the step that upgrades ${controller} to ${to}.` }];
  const upgradesCrds = route === 'flux' && details.olderSharedCrds.length === 0;
  return [{ stage: 'upgrade', text: sourceChange(details), ...(upgradesCrds && { snippet: FLUX_UPGRADES_CRDS }) }];
}

/** Says where to set the new version, for when no command can be printed. */
function sourceChange(details: UpgradePendingDetails): string {
  const { controller, to, route, source = '', parentChart, chartVersion } = details;
  const { olderSharedCrds, obstacles, foreignKinds, appliedBy } = details;
  const chart = chartNameOf(controller);
  const named = (what: string): string => `${what} ${source || `of ${controller}`}`;
  const older =
    olderSharedCrds.length > 0
      ? ` Leave out its ${listOf(olderSharedCrds)}: that is older than the cluster's, and would replace it.`
      : '';
  const version =
    parentChart && chartVersion === to ? `a version of ${parentChart} that has ${chart} ${to}` : chartVersion;
  switch (route) {
    case 'flux':
      return olderSharedCrds.length > 0
        ? `In the source of ${named('the HelmRelease')}, set the chart's version to ${version}, with spec.upgrade.preserveValues off, and spec.upgrade.crds to Skip: its ${listOf(olderSharedCrds)} is older than the cluster's, and would replace it.`
        : `In the source of ${named('the HelmRelease')}, set spec.chart.spec.version, or its OCIRepository's spec.ref.tag, to ${version}, with spec.upgrade.preserveValues off. In the same commit, have Flux upgrade the CRDs:`;
    case 'argocd':
      return `In the source of ${named('the Argo CD Application')}, set the chart's targetRevision to ${version}, and sync. ${older ? `Set helm.skipCrds, and sync the chart's CRDs from a folder instead.${older}` : 'Leave helm.skipCrds off, so that the CRDs come with it.'}`;
    case 'terraform':
      return `In Terraform, set version to ${version} in the helm_release of ${source}, with reuse_values off, and apply.`;
    case 'kustomize':
      return `In the kustomization of ${controller}, set the base's ref to v${to} and the image's newTag to ${to}, and roll that out as usual. The base brings the CRDs.${older}`;
    case 'olm':
      return `In the Subscription of ack-${controller}-controller, approve the InstallPlans up to ack-${controller}-controller.v${to}. OLM upgrades the service's own CRDs with it.`;
    case 'own-chart':
      return `The release ${source} is not of ACK's chart alone, so upgrading it to that chart would delete the rest${foreignKinds.length > 0 ? `, such as each ${listOf(foreignKinds)}` : ''}. Put ${chart} ${to} into your own chart, and upgrade with --reset-then-reuse-values.`;
    case 'helm':
      if (obstacles.includes('release-unproven'))
        return `There is no helm upgrade line for ${source}, since nothing shows that one would keep what runs. Run this review again on the cluster itself, with helm on PATH and without --offline.`;
      return `Upgrade the Helm release ${source} to ${version} with --reset-then-reuse-values. There is no command, since ${obstacles.includes('release-unread') ? "its record could not be read: check first that it is of ACK's chart alone, and pins no image.tag" : 'Helm lacks a flag that chose this cluster or user'}.`;
    default:
      return `Where ${chart} is rendered${appliedBy ? ` for ${appliedBy}` : ''}, set its version to ${version} and include its CRDs, and roll that out as usual.${older}`;
  }
}

const VERIFY: Fix[] = [{ type: 'run-again' } as const, DIAGNOSE_ALL].map((action) => ({
  stage: 'verify',
  step: 'verify',
  text: 'When the new pods run, check that no step is left and no object is stuck:',
  action,
}));

const ROLLBACK: Fix = {
  stage: 'lasting',
  text: 'If you roll back, keep the new CRDs and do not reinstall: older CRDs drop stored values. A rollback does not undo changes to AWS or to specs.',
};
