import type { CrdApply } from '../commands.ts';
import type { ChartOfCrd, CrdPrerequisite } from '../details/crds.ts';
import { lastingFix } from './lasting.ts';
import type { Fix, WordingContext } from './types.ts';

function applyFix(apply: CrdApply, { commands }: WordingContext, order?: ChartOfCrd['applyOrder']): Fix {
  const when = {
    before: 'before you upgrade the chart: the new controller needs them from its start',
    after: 'after you upgrade the chart: they only remove what the old controller may still use',
  };
  const text =
    order || (commands.context.upgrading && apply.named)
      ? `Apply the CRDs of ${apply.controller} ${apply.chartVersion}${order ? ` ${when[order]}` : ''}. No stored value is lost:`
      : 'Apply the CRDs from the chart, which Helm does not do on an upgrade. No stored value is lost:';
  return { stage: order === 'after' ? 'controller' : 'crds', text, command: commands.applyCrds([apply]), apply };
}

export function upgradeChartFix({ controller, chartVersion, applyOrder, umbrella }: ChartOfCrd): Fix[] {
  const target = umbrella ? `${umbrella.name} to ${umbrella.version}` : `the ${controller} chart to ${chartVersion}`;
  return applyOrder ? [{ stage: 'chart', text: `Upgrade ${target}.` }] : [];
}

/** For a CRD that is missing, or stale and safe to apply. */
export function safeUpgradeFixes(crd: string, details: ChartOfCrd, context: WordingContext): Fix[] {
  const [apply, chart] = [applyFix({ ...details, crd }, context, details.applyOrder), upgradeChartFix(details)];
  return [...(details.applyOrder === 'after' ? [...chart, apply] : [apply, ...chart]), ...lastingFix(details)];
}

/** The step that must come before a field or kind can be used. */
export function prerequisiteFix(prerequisite: CrdPrerequisite, context: WordingContext): Fix {
  const { crd, state, safety, chartVersion } = prerequisite;
  if (state === 'missing' || safety === 'safe') return applyFix(prerequisite, context);
  const text =
    state === 'ahead'
      ? `The installed ${crd} is newer than chart ${chartVersion}'s, and must not be downgraded. Upgrade the chart, and rewrite the manifest for it. To see what changed:`
      : `Upgrading ${crd} is not known to be safe. See why, and the way through:`;
  return {
    stage: 'inspect',
    text,
    command: context.commands.checkCrds([prerequisite], '-o', 'wide', '--fail-on', 'never'),
  };
}
