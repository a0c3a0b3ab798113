import { crdSubject } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { chartOf, crdRow } from './chart-details.ts';
import { differenceLines, differenceOf, originPhrase, type CrdDifference } from './shared/difference.ts';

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
    whatToDo: 'Nothing. Never apply the older copy: values in the fields that it lacks would be lost.',
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => 'CRD newer than its chart',
  describe: ({ details }) => {
    const origin = originPhrase(details);
    return {
      summary: `The installed CRD is ${origin ? `${origin}, ` : ''}newer than that of ${chartOf(details)}; there is nothing to apply.`,
      evidence: differenceLines(details, []),
      row: crdRow(details, 'ahead', origin, 'nothing to apply'),
    };
  },
  fixes: () => [],
});

export const newerCrds = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [crdAhead],
  run: ({ crds }) =>
    crds.statuses
      .filter(({ state }) => state === 'ahead')
      .map((status) => crdAhead.finding('info', crdSubject(status.name), differenceOf(status, crds))),
});
