// Reports an installed CRD that differs from its chart's copy: older, newer, or of unknown age.
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { isUpgradeStep } from '../../domain/ack/upgrade/crd-steps.ts';
import type { Age } from '../../domain/crd/age.ts';
import { mayApply } from '../../domain/crd/apply.ts';
import { affectsBehaviour, type Change } from '../../domain/crd/change.ts';
import { findDroppedStoredVersions, mayWipeEdits, type UpgradeVerdict } from '../../domain/crd/upgrade.ts';
import { crdSubject, type Subject } from '../../domain/kube/subject.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import type { Line } from '../../model/message.ts';
import { changeLines, notableChanges, summarizeChanges } from './changes.ts';
import { chartDetails, crdRow, releaseLines, safeUpgradeFixes, type ChartDetails } from './chart-details.ts';
import { formatOrigin, provenanceDetails, unreleasedLines, type CrdProvenance } from './provenance.ts';

export interface CrdDifference extends ChartDetails, CrdProvenance {
  changes: Change[];
  basis?: Age['basis'];
}

export interface CrdStaleDetails extends CrdDifference, Pick<UpgradeVerdict, 'safety' | 'objectsChecked'> {
  /** Changes that may undo manual edits. Set if the installed CRD matches no known chart. */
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
      'found.',
    whatToDo:
      'If a command is printed, the new schema suits every stored object, and you can paste it. Then run ' +
      '`diff resource -A`: applying a CRD does not bring back values that were dropped. If the upgrade is unsafe, ' +
      'follow `crd-upgrade-unsafe`.',
  },
  explains: () => [{ of: 'missing-field', strength: 'proven' }],
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'stale CRD',
  describe: ({ details }, context) => {
    const origin = formatOrigin(details, details.chart);
    const changes = summarizeChanges(details.changes);
    return {
      summary: `The installed CRD is ${origin ? `still ${origin}, ` : ''}older than that of ${details.chart} ${details.chartVersion}: ${changes}.`,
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
      : [notApplyingFix(subject, details)],
});

export interface CrdDivergedDetails extends CrdDifference {
  /** The versions in status.storedVersions that the chart's copy lacks. */
  droppedVersions: string[];
}

export const crdDiverged: Code<CrdDivergedDetails, 'crd-diverged'> = defineCode({
  code: 'crd-diverged',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'state', threatensData: false },
  manual: {
    title: 'A CRD differs, and its age is unknown',
    severity: 'warning; info if only what kubectl displays differs',
    meaning:
      "The installed CRD differs from the chart's, and nothing shows which of the two is newer. It may have been " +
      'edited by hand, or have come from another source. No apply is offered, since it could be a downgrade.',
    whatToDo:
      'Run the check with access to the registry, which can date a CRD that is newer than the atlas. Otherwise the ' +
      "printed command lists who wrote it, and when. Apply the chart's copy yourself only once you know that it is the newer.",
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD differs from its chart',
  describe: ({ details }) => ({
    summary: `The installed CRD differs from that of ${details.chart} ${details.chartVersion}, and nothing shows which is newer: ${summarizeChanges(details.changes)}.`,
    evidence: [
      ...differenceLines(details),
      ...details.droppedVersions.map(
        (version) =>
          `${version} is in status.storedVersions, so the API server refuses the chart's copy, which lacks it.`,
      ),
    ],
    row: crdRow(details, 'diverged', formatOrigin(details, details.chart), summarizeChanges(details.changes)),
  }),
  fixes: ({ subject, severity, details: { droppedVersions } }) => {
    const migration =
      droppedVersions.length > 0
        ? `rewrite every object in a version that the chart's copy has, once that is the storage version. Only then take ${listOf(droppedVersions)} out of status.storedVersions, and `
        : '';
    const text = `Find out who last wrote ${subject.name}. It may come from a newer chart; with access to the registry, the plugin can tell. If it does not, ${migration}apply the chart's copy yourself${migration && '. This lists who wrote it'}:`;
    return severity === 'info' ? [] : [listWritersFix(subject, text)];
  },
});

export type CrdAheadDetails = CrdDifference;

export const crdAhead: Code<CrdAheadDetails, 'crd-ahead'> = defineCode({
  code: 'crd-ahead',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: "A CRD is newer than its chart's",
    severity: 'info',
    meaning:
      'The installed CRD comes from a later version than the chart. That is normal when the CRDs were applied ahead ' +
      'of an upgrade, after a rollback, and for the CRDs that all ACK charts share.',
    whatToDo:
      'Nothing, unless `why` reports `field-ignored`. Never apply the older copy: values in the fields that it lacks ' +
      'would be lost.',
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD newer than its chart',
  describe: ({ details }) => {
    const origin = formatOrigin(details, details.chart);
    return {
      summary: `The installed CRD is ${origin ? `${origin}, ` : ''}newer than that of ${details.chart} ${details.chartVersion}; there is nothing to apply.`,
      evidence: differenceLines(details, []),
      row: crdRow(details, 'ahead', origin, 'nothing to apply'),
    };
  },
  fixes: () => [],
});

export const differingCrds = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds', 'upgrades'],
  emits: [crdStale, crdDiverged],
  run: ({ crds, upgrades }) =>
    crds.statuses.flatMap((status): Finding | [] => {
      const { name, state, changes, upgrade, installed, target } = status;
      if (state !== 'stale' && state !== 'diverged') return [];
      const severity = changes.some(affectsBehaviour) && !isUpgradeStep(status, upgrades) ? 'warning' : 'info';
      if (state === 'diverged')
        return crdDiverged.finding(severity, crdSubject(name), {
          ...differenceDetails(status, crds),
          droppedVersions: installed ? findDroppedStoredVersions(installed, target.crd) : [],
        });
      const handEdits = upgrade?.obstacles.filter(({ reason }) => reason === 'hand-edit').map(({ change }) => change);
      return crdStale.finding(severity, crdSubject(name), {
        ...differenceDetails(status, crds),
        safety: upgrade?.safety ?? 'unknown',
        objectsChecked: upgrade?.objectsChecked,
        handEdits: upgrade && mayWipeEdits(upgrade) ? handEdits : undefined,
      });
    }),
});

export const newerCrds = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [crdAhead],
  run: ({ crds }) =>
    crds.statuses
      .filter(({ state }) => state === 'ahead')
      .map((status) => crdAhead.finding('info', crdSubject(status.name), differenceDetails(status, crds))),
});

function differenceDetails(status: CrdStatus, crds: CrdFacts): CrdDifference {
  return { ...chartDetails(status, crds), basis: status.basis, ...provenanceDetails(status), changes: status.changes };
}

/** Lists every change. The `notable` changes are shown even in abbreviated output. */
function differenceLines(details: CrdDifference, notable = details.changes): Line[] {
  return [
    { items: changeLines(details.changes), notable: changeLines(notable) },
    ...unreleasedLines(details, details.chart),
    ...releaseLines(details),
  ];
}

function staleNotes({ safety, objectsChecked, handEdits, unreleased, untrusted }: CrdStaleDetails): Line[] {
  if (untrusted) return [];
  if (handEdits)
    return [
      unreleased
        ? 'Applying would change:'
        : 'It matches no known chart, and may have been edited by hand. Applying would change:',
      { items: changeLines(handEdits) },
    ];
  if (safety !== 'safe' || objectsChecked === undefined) return [];
  const checked = `${count(objectsChecked, 'stored object')} checked, none affected`;
  return [`Safe to apply: ${objectsChecked === 0 ? 'no object of this kind exists' : checked}.`];
}

function listWritersFix(crd: Subject, text: string): Fix {
  const action = { type: 'list-writers', target: objectRef('crd', crd) } as const;
  return { stage: 'inspect', step: text, text, action };
}

function notApplyingFix(subject: Subject, { safety, handEdits }: CrdStaleDetails): Fix {
  const crd = subject.name;
  if (handEdits) {
    const text = `Ask whoever edited ${crd}, and carry the edits that are still wanted into the chart's copy, which -o manifests --allow-unsafe prints. This lists who wrote it:`;
    return listWritersFix(subject, text);
  }
  const text =
    safety === 'unsafe'
      ? `Do not apply ${crd} as it is; follow the steps for it below.`
      : `It is not known whether ${crd} is safe to apply, so -o manifests leaves it out. Check its changes against your objects; --allow-unsafe then includes it.`;
  return { stage: 'inspect', text };
}
