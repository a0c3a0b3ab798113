import { DELETION_POLICY } from '../../domain/ack/lifecycle/protection.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Entry } from '../../model/entry.ts';
import { affectedSubjects, type Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import type { BehaviourChange, UpgradeChangesBehaviourDetails } from './behaviour/details.ts';
import { objectChangeTexts, objectChanges } from './behaviour/objects.ts';
import { settingChangeTexts, settingChanges } from './behaviour/settings.ts';
import { objectNames, reviewableUpgrades, upgradeFinding, upgradeScope, type UpgradeText } from './shared.ts';

/** Changes after which an AWS resource or a stored value can be lost. */
const RISKY_CHANGES = ['protection-ends', 'deletion-resumes', 'values-not-restored'];

export const upgradeChangesBehaviour: Code<UpgradeChangesBehaviourDetails, 'upgrade-changes-behaviour'> = defineCode({
  code: 'upgrade-changes-behaviour',
  traits: {
    wait: 'report',
    status: 'failing',
    // `check` already reports a predicted finding at the object's line in the repository, so skip this copy.
    check: ({ details }) => (details.predicted ? 'skip' : 'report'),
    role: 'none',
    threatensData: ({ details }) => details.predicted?.threatensData ?? RISKY_CHANGES.includes(details.change),
  },
  manual: {
    title: 'The new version treats objects or settings differently',
    severity:
      'error if an object would no longer be reconciled, or lose its protection, or the controller would not start; otherwise warning or info',
    meaning:
      'The new version would raise a finding, or obeys [something that the old one ' +
      'ignores](upgrade.md#what-it-finds).',
    whatToDo: 'Follow the step before you upgrade.',
  },
  scope: upgradeScope,
  short: () => 'behaviour changes',
  describe: ({ details }) => {
    const { change, objects, predicted } = details;
    const { summary, advice } = describeChange(details);
    const names = objects ? [sentence`${objectNames(objects)}.`] : [];
    return {
      summary,
      // A step names the objects too.
      evidence: predicted ? predicted.evidence : advice ? [wideOnly(...names)] : names,
      ...(change === 'gains-fields' && { routine: true }),
    };
  },
  fixes: ({ details }) => {
    const { predicted, change, toRetain } = details;
    if (predicted) return predicted.fix.filter(isSafeBeforeUpgrade);
    const { advice: text } = describeChange(details);
    if (!text) return [];
    if (!toRetain) return [{ stage: 'objects', text }];
    return toRetain.map((target): Fix => ({
      stage: 'protect',
      step: text,
      text,
      inSource: `Give ${qualifiedName(target)} the annotation ${DELETION_POLICY}: retain.`,
      action: { type: 'retain', target, beingDeleted: change === 'deletion-resumes' },
    }));
  },
  upgradeBlocker: ({ details }) => {
    const { todo } = describeChange(details);
    return todo ? { todo } : undefined;
  },
});

function describeChange(details: UpgradeChangesBehaviourDetails): UpgradeText {
  const { to, change, objects = [], predicted } = details;
  if (change !== 'new-finding') return { ...objectChangeTexts(details), ...settingChangeTexts(details) }[change];
  return {
    summary: `${predicted?.summary} This starts with ${to} (${predicted?.code}).`,
    todo: `fix ${objects.length > 1 ? count(objects.length, 'object') : predicted?.code}`,
  };
}

export const changedBehaviour = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades', 'upgradeFindings'],
  emits: [upgradeChangesBehaviour],
  run: ({ upgrades, upgradeFindings: { predicted, namespaces } }) => {
    const pending = upgrades.filter(({ progress }) => progress === 'pending');
    return [
      ...pending.flatMap((upgrade) => predictionFindings(upgrade, predicted)),
      ...reviewableUpgrades(upgrades).flatMap((upgrade) => changeFindings(upgrade, objectChanges(upgrade, namespaces))),
      ...pending.flatMap((upgrade) => changeFindings(upgrade, settingChanges(upgrade))),
    ];
  },
});

function changeFindings(upgrade: Upgrade, changes: readonly BehaviourChange[]): Finding[] {
  return changes.map(({ severity, ...details }) => {
    const key = `${details.change} ${details.setting ?? details.objects?.[0]?.kind}`;
    return upgradeFinding(upgradeChangesBehaviour, upgrade, severity, details, { key });
  });
}

function predictionFindings(upgrade: Upgrade, predictions: readonly Entry[]): Finding[] {
  // Skip known faults and the objects of removed kinds, which have findings of their own.
  const removed = upgrade.droppedCrds.map(({ installed }) => installed.metadata.name);
  const kept = upgrade.objects.filter(({ now }) => !removed.includes(now.crd.metadata.name));
  const watched = new Set(kept.map(({ now }) => subjectKey(subjectOf(now.object))));
  return predictions.flatMap((predicted) => {
    const { id, code, severity, subject, knownFault, publicDetails } = predicted;
    const objects = affectedSubjects(predicted).filter((each) => watched.has(subjectKey(each)));
    if (knownFault || severity === 'info' || objects.length === 0) return [];
    const printed = Object.entries(predicted.details as object).filter(([key]) => publicDetails.includes(key));
    const finding = { code, details: Object.fromEntries(printed) };
    const details = { change: 'new-finding' as const, objects, finding, predicted };
    return upgradeFinding(upgradeChangesBehaviour, upgrade, severity, details, { key: id, subject });
  });
}

/** Manual steps and annotations are safe. Any other command may need the new version, or would start the old one. */
function isSafeBeforeUpgrade({ action }: Fix): boolean {
  return !action || action.type === 'annotate' || action.type === 'retain';
}
