// Reports an installed CRD that differs from its chart's copy: older, newer, or of unknown age.
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { isUpgradeStep } from '../../domain/ack/upgrade/crd-steps.ts';
import type { Age } from '../../domain/crd/age.ts';
import { mayApply } from '../../domain/crd/apply.ts';
import { affectsBehaviour, type Change } from '../../domain/crd/change.ts';
import { findDroppedStoredVersions, type UpgradeVerdict } from '../../domain/crd/upgrade.ts';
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
      'Helm applies CRDs only at the first install. The API server drops or refuses each field that the old CRD ' +
      'lacks.',
    whatToDo: 'Paste the [safe apply](crds.md#applying), then run `diff resource -A`: dropped values do not come back.',
  },
  explains: () => [{ of: 'missing-field', strength: 'proven' }],
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'stale CRD',
  describe: ({ details }, context) => {
    const origin = formatOrigin(details, details.chart);
    const changes = summarizeChanges(details.changes);
    // If the CRD is unsafe, crd-upgrade-unsafe shows the changes that matter.
    const isUnsafe = details.safety === 'unsafe';
    const isPreview = context.upgrading && !context.reviewing;
    const notable = isUnsafe ? [] : isPreview ? details.changes : notableChanges(details.changes);
    const isListed = isUnsafe || notable.length === details.changes.length || (context.reviewing && notable.length > 0);
    return {
      summary: `The installed CRD is ${origin ? `still ${origin}, ` : ''}older than that of ${details.chart} ${details.chartVersion}${isListed ? '' : `: ${changes}`}.`,
      evidence: [...differenceLines(details, notable), ...staleNotes(details)],
      ...(context.reviewing && details.safety === 'safe' && { routine: true }),
      row: crdRow(details, isUnsafe ? 'unsafe' : 'stale', origin && `still ${origin}`, changes),
    };
  },
  fixes: ({ subject, details }, context) =>
    details.untrusted || mayApply({ state: 'stale', safety: details.safety })
      ? safeUpgradeFixes(subject.name, details, context)
      : notApplyingFixes(subject, details),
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
    meaning: 'It may be hand-edited, or from another source. An apply could be a downgrade, so none is offered.',
    whatToDo: 'Run with access to the registry, or ask who wrote it. Apply only a newer copy.',
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD differs from its chart',
  describe: ({ details }) => ({
    summary: `The installed CRD differs from that of ${details.chart} ${details.chartVersion}, and nothing shows which is newer.`,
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
        ? `rewrite every object in a version that it has, once that is the storage version, then take ${listOf(droppedVersions)} out of status.storedVersions, and `
        : '';
    const text = `Find out where ${subject.name} came from; the plugin can date it with access to the registry. Only if the chart's copy is newer, ${migration}apply it yourself. This lists who wrote it:`;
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
    meaning: 'This is normal before an upgrade, after a rollback, and for shared CRDs.',
    whatToDo: 'Nothing. Never apply the older copy: that loses values.',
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
        handEdits: handEdits?.length ? handEdits : undefined,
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

const MAX_CHANGES_SHOWN = 8;

/** Lists every change. The `notable` changes are shown even in abbreviated output. */
function differenceLines(details: CrdDifference, notable = details.changes): Line[] {
  const withHeading = (changes: Change[]): Line[] =>
    changes.length > 0 ? ["The chart's copy changes:", ...changeLines(changes)] : [];
  return [
    { items: withHeading(details.changes), notable: withHeading(notable), most: MAX_CHANGES_SHOWN + 1 },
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

function notApplyingFixes(subject: Subject, { safety, handEdits }: CrdStaleDetails): Fix[] {
  const crd = subject.name;
  if (handEdits) {
    const text = `Ask whoever edited ${crd}, and carry the edits that are still wanted into the chart's copy, which -o manifests --allow-unsafe prints. This lists who wrote it:`;
    return [listWritersFix(subject, text)];
  }
  // crd-upgrade-unsafe has the steps.
  if (safety === 'unsafe') return [];
  const text = `Check the changes to ${crd} against your objects: it is not known to be safe to apply. \`crds -o manifests\` includes it only with --allow-unsafe.`;
  return [{ stage: 'inspect', text }];
}
