import { installerId } from '../../domain/ack/controller/installer.ts';
import { toApplyConditions, type CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { planCrdSteps } from '../../domain/ack/upgrade/crd-steps.ts';
import { findCrdApplier, findUpgradeTool, isHelmUpgrade, olderSharedCopies } from '../../domain/ack/upgrade/tools.ts';
import { isReleaseBusy, upgradesInSameRelease, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import {
  IMAGE_TAG,
  flagsLeftEmpty,
  pinnedTagKind,
  subchartName,
  userValueKeys,
} from '../../domain/ack/upgrade/values.ts';
import { isBlockedFromApply } from '../../domain/crd/apply.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { findEnforcingTool, findSourceName } from '../../domain/kube/owner.ts';
import { unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { CrdFromChart, Fix, HelmUpgrade } from '../../model/fix.ts';
import { crdFromChart, toTargetChart } from '../shared/apply-crd.ts';
import { differenceLine, keepAdvice } from './pending/differences.ts';
import {
  isBlocker,
  upgradeSteps,
  type Blocker,
  type UpgradeObstacle,
  type UpgradePendingDetails,
} from './pending/steps.ts';
import { upgradeFinding, upgradeScope, type UpgradeDetails, type UpgradeText } from './shared.ts';

export const upgradePending: Code<UpgradePendingDetails, 'upgrade-pending'> = defineCode({
  code: 'upgrade-pending',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'An upgrade has steps left',
    severity: 'warning; error if something keeps the controller from being replaced',
    meaning: 'The controller or one of its CRDs is not yet at the new version.',
    whatToDo: 'Follow the [plan](upgrade.md) in order. Run the review again at any point: it omits finished steps.',
  },
  scope: upgradeScope,
  short: () => 'upgrade has steps left',
  describe: ({ details }) => {
    const { controller, from = 'an unknown version', to, replacesController, differences } = details;
    const [blocker] = describeBlockers(details);
    const status = replacesController
      ? `${controller} is to go from ${from} to ${to}`
      : `${controller} runs ${to}, but not all of its CRDs are that version's`;
    const lead = replacesController ? `The upgrade to ${to} is blocked:` : `${controller} runs ${to}, but`;
    return {
      summary: blocker ? `${lead} ${blocker.summary}.` : `${status}.`,
      evidence: differences.length > 0 ? [{ items: differences.map(differenceLine), most: 5 }] : undefined,
      ...(!blocker && { routine: true }),
    };
  },
  fixes: ({ details }) => [
    ...describeBlockers(details).flatMap(({ advice }): Fix[] => (advice ? [{ stage: 'inspect', text: advice }] : [])),
    ...upgradeSteps(details),
  ],
  upgradeBlocker: ({ details }) => describeBlockers(details).flatMap(({ todo }) => (todo ? { todo } : []))[0],
});

export const pendingUpgrades = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades', 'upgradeSelection'],
  emits: [upgradePending],
  run: ({ upgrades, upgradeSelection }) =>
    upgrades.flatMap((upgrade) => {
      const details = pendingDetails(upgrade, upgrades, upgradeSelection?.helmCanConnect ?? false);
      const { replacesController, crdsBefore, crdsBySource, crdsHeldBack, obstacles } = details;
      if (!replacesController && crdsBefore.length + crdsBySource.length + crdsHeldBack.length === 0) return [];
      return upgradeFinding(upgradePending, upgrade, obstacles.some(isBlocker) ? 'error' : 'warning', details);
    }),
});

type OwnDetails = Omit<UpgradePendingDetails, keyof UpgradeDetails>;

function pendingDetails(upgrade: Upgrade, all: readonly Upgrade[], helmCanFollow: boolean): OwnDetails {
  // A single command carries out the upgrades in one Helm release.
  const together = upgradesInSameRelease(upgrade, all);
  const { chart, now, progress, drift, foreignKinds } = upgrade;
  const { installer, release, workload } = now.controller;
  const { before, after, bySource, separately, heldBack } = planCrdSteps(upgrade);
  const tool = findUpgradeTool(upgrade);
  const byHelm = isHelmUpgrade(upgrade);
  const replacesController = progress === 'pending';
  const fromChart = (status: CrdStatus): CrdFromChart => crdFromChart(status.name, toTargetChart(status));
  const applies: Record<UpgradeObstacle, boolean> = {
    // An unsafe CRD does not block, because its migration steps lead up to the upgrade.
    'crds-held-back': heldBack.some(({ upgrade: verdict }) => verdict?.safety !== 'unsafe'),
    'release-busy': replacesController && isReleaseBusy(now.controller),
    'version-unknown': together.some(({ from }) => from === undefined),
    'custom-image-tag': replacesController && together.some((each) => pinnedTagKind(each.next.controller) === 'custom'),
    'downgrades-another': replacesController && together.some((each) => each.progress === 'newer'),
    'release-differs': Boolean(drift?.differences.length),
    'release-unproven': drift?.unproven !== undefined,
    'helm-cannot-follow': byHelm && !helmCanFollow,
    'release-unread': byHelm && !release?.content,
  };
  const obstacles = (Object.keys(applies) as UpgradeObstacle[]).filter((obstacle) => applies[obstacle]);
  const applier = !tool && workload ? findEnforcingTool(workload.deployment) : undefined;
  const kustomization = applier === 'Flux' && workload && findSourceName(workload.deployment);
  const owner = installer.name
    ? { ...installer, name: installer.name }
    : (release ?? (workload && helmOwnerOf(workload.deployment)));
  // Without a Helm release, go by name: ACK's charts end in -chart, and an umbrella's sub-charts do not.
  const isSubchart = release
    ? subchartName(now.controller) !== undefined
    : /(?<!-chart)$/.test(workload?.chartName ?? '-chart');
  return {
    replacesController,
    route: tool === 'Helm' && !byHelm ? 'own-chart' : installerId(tool),
    source: owner && qualifiedName(owner),
    parentChart: isSubchart ? (release?.content?.chart.name ?? 'the umbrella chart') : undefined,
    chartVersion: (chart.umbrella ?? chart).version,
    crdsBefore: before.map(fromChart),
    crdsAfter: after.map(fromChart),
    crdsBySource: bySource.map((status) => ({ crd: status.name, appliedBy: findCrdApplier(upgrade, status) ?? '' })),
    crdsAppliedSeparately: separately.map(({ name }) => name),
    crdsHeldBack: heldBack.map(({ name }) => name),
    isAlone: all.length === 1,
    othersBlocked: all.some(({ crds }) => crds.map(toApplyConditions).some(isBlockedFromApply)),
    olderSharedCrds: byHelm || tool === 'OLM' ? [] : olderSharedCopies(upgrade),
    flagsLeftEmpty: unique(
      together.flatMap(({ service, span, next: state }) =>
        span ? flagsLeftEmpty(service, span, userValueKeys(state.controller)) : [],
      ),
    ),
    differences: drift?.differences ?? [],
    kept: drift?.kept ?? [],
    foreignKinds,
    appliedBy: kustomization ? `Flux's ${kustomization}` : applier,
    obstacles,
    helm: byHelm && replacesController && obstacles.length === 0 ? planHelmUpgrade(upgrade, together) : undefined,
  };
}

function planHelmUpgrade({ chart, now, drift }: Upgrade, together: Upgrade[]): HelmUpgrade | undefined {
  const { release } = now.controller;
  if (!release) return undefined;
  const { name, version } = chart.umbrella ?? chart;
  // Set a pinned image tag to the new version, because setting it to null would remove the chart's default too.
  const tags = together.flatMap(({ next: { controller }, chart: own }) =>
    pinnedTagKind(controller)
      ? [[[subchartName(controller), IMAGE_TAG].filter(Boolean).join('.'), own.appVersion ?? own.version]]
      : [],
  );
  const policies = together.flatMap(({ service, policies: own }) =>
    own.map(({ file }) => (together.length > 1 ? `${service}=${file}` : file)),
  );
  // Migrating an unsafe CRD scales the controller down, which takes ownership of `replicas` from Helm.
  const willBeStopped = together.some((each) => planCrdSteps(each).heldBack.length > 0);
  return {
    name: release.name,
    namespace: release.namespace,
    chart: name,
    version,
    chartFlag: chart.chartFlag,
    inConfigMap: release.inConfigMap || undefined,
    set: { ...drift?.set, ...(Object.fromEntries(tags) as Record<string, string>) },
    forceConflicts: (drift?.appliesServerSide && (drift.hasOtherManagers || willBeStopped)) || undefined,
    policies: policies.length > 0 ? policies : undefined,
  };
}

function describeBlockers(details: UpgradePendingDetails): UpgradeText[] {
  const { controller, source, crdsHeldBack, chartVersion, differences, obstacles } = details;
  const texts: Record<Blocker, UpgradeText> = {
    'crds-held-back': {
      summary: `${listOf(crdsHeldBack)} ${crdsHeldBack.length > 1 ? 'need' : 'needs'} a review`,
      todo: `review ${count(crdsHeldBack.length, 'CRD')}`,
    },
    'release-differs': {
      summary: `helm upgrade would change more of ${source} than its version`,
      todo: `keep ${count(differences.length, 'change')}`,
      advice: keepAdvice(differences, source, chartVersion),
    },
    'release-busy': {
      summary: `Helm is still working on the release ${source}, or was interrupted`,
      todo: 'let Helm finish',
      advice: `Let Helm finish with ${source}. If it is not running, roll the release back to its last deployed revision.`,
    },
    'version-unknown': {
      summary: 'neither its image nor its labels give a version, so it could be a downgrade',
      todo: 'find its version',
      advice: `Find out which version of ${controller} runs, and give its image that tag.`,
    },
    'custom-image-tag': {
      summary: `the release pins ${IMAGE_TAG} to a build of your own, which would go on running`,
      todo: 'change image.tag',
      advice: `Upgrade ${source} to ${chartVersion} yourself, after the other steps, with --reset-then-reuse-values and ${IMAGE_TAG} set to your build of the new version.`,
    },
    'downgrades-another': {
      summary: `another controller of the release ${source} runs a later version than that chart has`,
      todo: 'choose a later version',
      advice: `Choose a later version for ${source} with --to.`,
    },
  };
  return obstacles.filter(isBlocker).map((obstacle) => texts[obstacle]);
}
