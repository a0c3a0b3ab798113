import { groupOfCrdName, serviceOfGroup } from '../../ack.ts';
import type { CrdApply } from '../commands.ts';
import type { CrdPrerequisite } from '../details/crds.ts';
import type { Fix, WordingContext } from './types.ts';

export function applyFix(apply: CrdApply, { commands }: WordingContext): Fix {
  const text = commands.context.upgrading
    ? `Apply the CRDs of ${apply.controller} ${apply.chartVersion} before you upgrade the chart. No stored value is lost:`
    : 'Apply the CRDs from the chart, which Helm does not do on an upgrade. No stored value is lost:';
  return { stage: 'crds', text, command: commands.applyCrds([apply]), apply };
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
  return { stage: 'inspect', text, command: context.commands.doctor('crds', crd, ...target, '-o', 'wide') };
}
