// Builds the fix that applies a CRD, which is also the first step of several other fixes.
import { toApplyConditions, type CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import type { Age } from '../../domain/crd/age.ts';
import { mayApply } from '../../domain/crd/apply.ts';
import type { UpgradeVerdict } from '../../domain/crd/upgrade.ts';
import type { MessageContext } from '../../model/code.ts';
import type { CrdFromChart, Fix, TargetChart } from '../../model/fix.ts';
import { CHECK_CRDS } from './run-plugin.ts';

/** A CRD that must change before other advice can be followed. */
export interface CrdPrerequisite extends CrdFromChart {
  state: 'missing' | Age['state'];
  safety?: UpgradeVerdict['safety'];
}

export function toTargetChart(status: CrdStatus): TargetChart {
  const { service, chart, controller } = status.target;
  return {
    controller: service,
    chart: chart.name,
    chartVersion: chart.version,
    shared: status.shared,
    named: !controller,
    umbrella: chart.umbrella,
    chartFlag: chart.chartFlag,
    fromAtlas: chart.fromAtlas,
    untrusted: toApplyConditions(status).untrusted,
  };
}

export function findCrdPrerequisite(status: CrdStatus | undefined): CrdPrerequisite | undefined {
  if (!status || status.state === 'ok') return undefined;
  return { crd: status.name, state: status.state, safety: status.upgrade?.safety, ...toTargetChart(status) };
}

/** Copies only the fields that identify the CRD and its chart, so that two findings about a CRD give equal actions. */
export function crdFromChart(
  crd: string,
  { controller, chart, chartVersion, shared, named, umbrella, chartFlag, fromAtlas }: TargetChart,
): CrdFromChart {
  return { crd, controller, chart, chartVersion, shared, named, umbrella, chartFlag, fromAtlas };
}

/** The HelmRelease setting that makes Flux upgrade CRDs. */
export const FLUX_UPGRADES_CRDS = 'spec:\n  upgrade:\n    crds: CreateReplace';

const WHEN = {
  before: ' before you upgrade the chart',
  after: ' after you upgrade the chart, as they remove what the old controller may still use',
};

/** The fix that applies a CRD. Its text promises that nothing is lost, so call it only if `mayApply` is true. */
export function applyCrdFix(crd: CrdFromChart, { upgrading }: MessageContext, order?: keyof typeof WHEN): Fix {
  const version = order || (upgrading && crd.named) ? `${crd.controller} ${crd.chartVersion}` : undefined;
  const what = version ? `of ${version}${order ? WHEN[order] : ''}` : 'from the chart';
  return {
    stage: order === 'after' ? 'controller' : 'crds',
    step: `apply-crds ${version} ${order}`,
    text: `Apply the CRDs ${what}. No stored value is lost; --force-conflicts only overrides their last writer:`,
    action: { type: 'apply-crds', crds: [crd] },
    // A script cannot tell when the old controller has gone.
    ...(order !== 'after' && { scriptable: true }),
  };
}

/** Replaces the apply fix if the chart is known only from a Helm release record that is not trusted. */
export function untrustedChartFix({ controller, chart, chartVersion }: TargetChart): Fix {
  return {
    stage: 'crds',
    text: `Do not apply the CRDs from the Helm release record: they are not known to be ACK's own, and others besides administrators may be able to write it. If you trust ${chart} ${chartVersion}, run \`kubectl ack-doctor crds ${controller}\` with --chart or --to.`,
  };
}

/** The step that must come before a field or kind can be used. */
export function prerequisiteFix(prerequisite: CrdPrerequisite, context: MessageContext): Fix {
  const { crd, state, chartVersion } = prerequisite;
  const target = crdFromChart(crd, prerequisite);
  if (prerequisite.untrusted) return untrustedChartFix(prerequisite);
  if (mayApply(prerequisite)) return applyCrdFix(target, context);
  const text =
    state === 'ahead'
      ? `The installed ${crd} is newer than chart ${chartVersion}'s, and must not be downgraded. Upgrade the chart, and rewrite the manifest for it. To see what changed:`
      : `Upgrading ${crd} is not known to be safe. See why, and how to proceed:`;
  return { stage: 'inspect', step: `review-crd ${crd}`, text, action: { type: 'review-crd', crd: target } };
}

/** The fix for a missing-CRD error in a run that has not compared the CRDs with their charts. */
export const FIND_MISSING_CRD: Fix = {
  stage: 'inspect',
  text: 'Find the missing CRD, and the command that applies it:',
  step: 'find-missing-crd',
  action: CHECK_CRDS,
};
