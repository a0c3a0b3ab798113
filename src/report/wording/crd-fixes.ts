import { groupOfCrdName, serviceOfGroup } from '../../ack.ts';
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
    order || commands.context.upgrading
      ? `Apply the CRDs of ${apply.controller} ${apply.chartVersion}${order ? ` ${when[order]}` : ''}. No stored value is lost:`
      : 'Apply the CRDs from the chart, which Helm does not do on an upgrade. No stored value is lost:';
  return { stage: order === 'after' ? 'controller' : 'crds', text, command: commands.applyCrds([apply]), apply };
}

export function upgradeChartFix({ controller, chartVersion, applyOrder }: ChartOfCrd): Fix[] {
  return applyOrder ? [{ stage: 'chart', text: `Upgrade the ${controller} chart to ${chartVersion}.` }] : [];
}

/** For a CRD that is missing, or stale and safe to apply. */
export function safeUpgradeFixes(crd: string, details: ChartOfCrd, context: WordingContext): Fix[] {
  const { controller, chartVersion, applyOrder } = details;
  const [apply, chart] = [applyFix({ crd, controller, chartVersion }, context, applyOrder), upgradeChartFix(details)];
  return [...(applyOrder === 'after' ? [...chart, apply] : [apply, ...chart]), ...lastingFix(details)];
}

/** The step that must come before a field or kind can be used. */
export function prerequisiteFix({ crd, state, safety, chartVersion }: CrdPrerequisite, context: WordingContext): Fix {
  if (state === 'missing' || safety === 'safe') {
    return applyFix({ crd, chartVersion, controller: serviceOfGroup(groupOfCrdName(crd)) ?? crd }, context);
  }
  const text =
    state === 'ahead'
      ? `The installed ${crd} is newer than chart ${chartVersion}'s, and must not be downgraded. Upgrade the chart, and rewrite the manifest for it. To see what changed:`
      : `Upgrading ${crd} is not known to be safe. See why, and the way through:`;
  const target = context.commands.context.upgrading ? ['--to', chartVersion] : [];
  return {
    stage: 'inspect',
    text,
    command: context.commands.doctor('crds', crd, ...target, '-o', 'wide', '--fail-on', 'never'),
  };
}
