import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Entry } from '../../model/entry.ts';
import { affectedSubjects, type Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { sentence, formatSentence } from '../../model/message.ts';
import type { ChangeWords, ObjectChange, SettingChange, UpgradeChangesBehaviourDetails } from './behaviour/details.ts';
import { objectChanges, objectWords } from './behaviour/objects.ts';
import { settingChanges, settingWords } from './behaviour/settings.ts';
import { aboutUpgrade, findingAbout, namesOf, reviewable, upgradeScope } from './shared.ts';

export const upgradeChangesBehaviour: Code<UpgradeChangesBehaviourDetails, 'upgrade-changes-behaviour'> = defineCode({
  code: 'upgrade-changes-behaviour',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ details, predicted }) =>
      predicted?.threatensData ??
      ['protection-ends', 'deletion-resumes', 'values-not-restored'].includes(details.change),
  },
  manual: {
    title: 'The new version treats objects or settings differently',
    severity:
      'error if an object would be stranded or lose its protection, or the controller would not start; otherwise warning or info',
    meaning:
      'The checks were run as if the new version were there, and found something new. Or the new version obeys an ' +
      'annotation, compares a field or reads a value that the old one ignores. See [Upgrading](upgrade.md#what-it-finds).',
    whatToDo: 'Do what the finding says before you replace the controller.',
  },
  scope: upgradeScope,
  short: () => 'behaviour changes',
  describe: ({ details, predicted }) => {
    const { controller, to, change, objects, finding } = details;
    if (predicted)
      return {
        summary: `With ${controller} ${to} (${finding?.code}): ${predicted.summary}`,
        evidence: predicted.evidence,
      };
    return {
      summary: describeChange(details).says,
      evidence: objects && [sentence`${namesOf(objects)}.`],
      ...(change === 'gains-fields' && { routine: true }),
    };
  },
  fixes: ({ details, predicted }) => {
    if (predicted) return predicted.fix.filter(isSafeBeforeUpgrade);
    const { advice } = describeChange(details);
    const which = details.objects ? formatSentence(sentence` For ${namesOf(details.objects)}.`, 'brief') : '';
    return advice ? [{ stage: 'objects', text: advice + which }] : [];
  },
  upgradeBlocker: ({ details }) => {
    const { objects = [], finding } = details;
    if (finding) return { todo: `fix ${objects.length > 1 ? count(objects.length, 'object') : finding.code}` };
    const { todo } = describeChange(details);
    return todo ? { todo } : undefined;
  },
});

function describeChange(details: UpgradeChangesBehaviourDetails): ChangeWords {
  const { change, setting } = details;
  return setting ? settingWords(change as SettingChange, details) : objectWords(change as ObjectChange, details);
}

export const changedBehaviour = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades', 'foresight'],
  emits: [upgradeChangesBehaviour],
  run: ({ upgrades, foresight: { foreseen, namespaces } }) => {
    const pending = upgrades.filter(({ progress }) => progress === 'pending');
    const changes = [
      ...reviewable(upgrades).flatMap((upgrade) =>
        objectChanges(upgrade, namespaces).map((change) => ({ upgrade, ...change })),
      ),
      ...pending.flatMap((upgrade) => settingChanges(upgrade).map((change) => ({ upgrade, ...change }))),
    ];
    return [
      ...pending.flatMap((upgrade) => newFindings(foreseen, upgrade)),
      ...changes.map(({ upgrade, severity, ...details }) =>
        findingAbout(
          upgradeChangesBehaviour,
          upgrade,
          severity,
          details,
          `${details.change} ${details.setting ?? details.objects?.[0]?.kind}`,
        ),
      ),
    ];
  },
});

function newFindings(foreseen: readonly Entry[], upgrade: Upgrade): Finding[] {
  // Known faults have a finding of their own, and so have the objects of a removed kind.
  const removed = upgrade.droppedCrds.map(({ installed }) => installed.metadata.name);
  const watched = new Set(
    upgrade.objects.flatMap(({ now }) =>
      removed.includes(now.crd.metadata.name) ? [] : subjectKey(subjectOf(now.object)),
    ),
  );
  return foreseen
    .filter(({ code, severity }) => code !== 'known-fault' && severity !== 'info')
    .flatMap((entry) => {
      const { id, code, severity, subject, details } = entry;
      const objects = affectedSubjects(entry).filter((each) => watched.has(subjectKey(each)));
      if (objects.length === 0) return [];
      const own = { ...aboutUpgrade(upgrade), change: 'new-finding' as const, objects, finding: { code, details } };
      return upgradeChangesBehaviour.finding(severity, subject, own, { key: `${own.install} ${id}`, predicted: entry });
    });
}

/** Manual steps and annotations are safe. Any other command may need the new version, or would start the old one. */
function isSafeBeforeUpgrade({ action }: Fix): boolean {
  return !action || action.type === 'annotate' || action.type === 'retain';
}
