import { isUpgradeStep } from '../../domain/ack/upgrade/crd-steps.ts';
import { mayApply } from '../../domain/crd/apply.ts';
import type { Change } from '../../domain/crd/change.ts';
import { mayWipeEdits, type UpgradeVerdict } from '../../domain/crd/upgrade.ts';
import { crdSubject, type Subject } from '../../domain/kube/subject.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import type { Line } from '../../model/message.ts';
import { changeLines, notableChanges, summarizeChanges } from './changes.ts';
import { chartOf, crdRow } from './chart-details.ts';
import {
  differenceLines,
  differenceOf,
  originPhrase,
  severityOfDifference,
  type CrdDifference,
} from './shared/difference.ts';
import { safeUpgradeFixes } from './shared/fixes.ts';

export interface CrdStaleDetails extends CrdDifference, Pick<UpgradeVerdict, 'safety' | 'objectsChecked'> {
  /** The installed CRD matches no known chart, and these changes may take away what someone added by hand. */
  handEdits?: Change[];
}

export const crdStale: Code<CrdStaleDetails, 'crd-stale'> = defineCode({
  code: 'crd-stale',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'state', threatensData: false },
  manual: {
    title: "A CRD is older than its chart's",
    severity: 'warning; info if only what kubectl displays differs',
    meaning:
      'The chart was upgraded and its CRD was not, because Helm applies CRDs only at the first install. The API ' +
      'server drops or refuses every field that the old CRD lacks. [Checking CRDs](crds.md) says how the age is ' +
      'told.',
    whatToDo:
      'If a command is printed, every stored object has been held to the new schema, and you can paste it. Then run ' +
      '`diff resource -A`: applying a CRD does not bring back values that were dropped. If the upgrade is unsafe, ' +
      'follow `crd-upgrade-unsafe`.',
  },
  explains: () => [{ of: 'missing-field', strength: 'proven' }],
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'stale CRD',
  describe: ({ details }, context) => {
    const origin = originPhrase(details);
    const changes = summarizeChanges(details.changes);
    return {
      summary: `The installed CRD is ${origin ? `still ${origin}, ` : ''}older than that of ${chartOf(details)}: ${changes}.`,
      evidence: [
        ...differenceLines(details, context.upgrading ? details.changes : notableChanges(details.changes)),
        ...staleNotes(details),
      ],
      ...(context.reviewing && details.safety === 'safe' && { routine: true }),
      row: crdRow(details, details.safety === 'unsafe' ? 'unsafe' : 'stale', origin && `still ${origin}`, changes),
    };
  },
  fixes: ({ subject, details }, context) =>
    details.untrusted || mayApply({ state: 'stale', safety: details.safety })
      ? safeUpgradeFixes(subject.name, details, context)
      : [holdBack(subject, details)],
});

export const staleCrds = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds', 'upgrades'],
  emits: [crdStale],
  run: ({ crds, upgrades }) =>
    crds.statuses
      .filter(({ state }) => state === 'stale')
      .map((status) =>
        crdStale.finding(
          isUpgradeStep(status, upgrades) ? 'info' : severityOfDifference(status),
          crdSubject(status.name),
          {
            safety: status.upgrade?.safety ?? 'unknown',
            objectsChecked: status.upgrade?.objectsChecked,
            ...differenceOf(status, crds),
            handEdits:
              status.upgrade && mayWipeEdits(status.upgrade)
                ? status.upgrade.obstacles.filter(({ reason }) => reason === 'hand-edit').map(({ change }) => change)
                : undefined,
          },
        ),
      ),
});

function staleNotes({ safety, objectsChecked, handEdits, unreleased, untrusted }: CrdStaleDetails): Line[] {
  if (untrusted) return [];
  if (handEdits)
    return [
      unreleased
        ? 'Applying would change:'
        : 'It matches no known chart, and may have been edited by hand. Applying would change:',
      { items: changeLines(handEdits) },
    ];
  const proof =
    objectsChecked === 0
      ? 'no object of this kind exists'
      : `${count(objectsChecked ?? 0, 'stored object')} checked, none affected`;
  return safety === 'safe' && objectsChecked !== undefined ? [`Safe to apply: ${proof}.`] : [];
}

function holdBack(subject: Subject, { safety, handEdits }: CrdStaleDetails): Fix {
  const crd = subject.name;
  if (handEdits) {
    return {
      stage: 'inspect',
      step: `keep-edits ${crd}`,
      text: `Ask whoever edited ${crd}, and carry the edits that are still wanted into the chart's copy, which -o manifests --allow-unsafe prints. This lists who wrote it:`,
      action: { type: 'list-writers', target: objectRef('crd', subject) },
    };
  }
  const text =
    safety === 'unsafe'
      ? `Do not apply ${crd} as it is; follow the steps for it below.`
      : `It is not known whether ${crd} is safe to apply, so -o manifests leaves it out. Check its changes against your objects; --allow-unsafe then includes it.`;
  return { stage: 'inspect', text };
}
