import { crdSubject } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { objectRef } from '../../model/fix.ts';
import { summarizeChanges } from './changes.ts';
import { chartOf, crdRow } from './chart-details.ts';
import {
  differenceLines,
  differenceOf,
  originPhrase,
  severityOfDifference,
  type CrdDifference,
} from './shared/difference.ts';

export type CrdDivergedDetails = CrdDifference;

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
      'Run the check with the registry at hand, which dates a CRD that is newer than the atlas. Otherwise the printed command lists who ' +
      "wrote it, and when. Apply the chart's copy yourself only once you know that it is the newer.",
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD differs from its chart',
  describe: ({ details }) => ({
    summary: `The installed CRD differs from that of ${chartOf(details)}, and nothing shows which is newer: ${summarizeChanges(details.changes)}.`,
    evidence: differenceLines(details),
    row: crdRow(details, 'diverged', originPhrase(details), summarizeChanges(details.changes)),
  }),
  fixes: ({ subject, severity }) =>
    severity === 'info'
      ? []
      : [
          {
            stage: 'inspect',
            text: `Find out who last wrote ${subject.name}. It may come from a newer chart; with the registry at hand, the plugin can tell. If it does not, apply the chart's copy yourself:`,
            step: `list-writers ${subject.name}`,
            action: { type: 'list-writers', target: objectRef('crd', subject) },
          },
        ],
});

export const divergedCrds = defineCheck({
  topic: ['crds', 'upgrade'],
  needs: ['crds'],
  emits: [crdDiverged],
  run: ({ crds }) =>
    crds.statuses
      .filter(({ state }) => state === 'diverged')
      .map((status) =>
        crdDiverged.finding(severityOfDifference(status), crdSubject(status.name), differenceOf(status, crds)),
      ),
});
