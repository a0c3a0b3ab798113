import type { Subject } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ControllerAbsentDetails {
  crds: string[];
  /** An object has fallen due, and nothing has been reconciled since. */
  neglected?: true;
  lastReconciled?: string;
}

export const controllerAbsent: Code<ControllerAbsentDetails> = defineCode({
  code: 'controller-absent',
  inWait: 'report',
  manual: {
    title: 'CRDs with no controller',
    severity: 'warning',
    meaning:
      "A service's CRDs are installed, but the cluster has no Deployment of its controller, and no object shows " +
      'that it is being reconciled. Either the controller was removed, and nothing acts on the objects, or ACK runs ' +
      'outside the cluster as an EKS Capability.',
    whatToDo:
      'With an EKS Capability, pass `--ignore controller-absent`. Otherwise install the controller again. Do not ' +
      'delete the CRDs: that deletes their objects.',
  },
  describe: ({ details }) => ({
    summary: 'Its CRDs are installed, but no controller runs in the cluster.',
    evidence: [
      `Either ACK runs outside the cluster as an EKS Capability, or the controller was removed and nothing acts on ${listOf(details.crds)}.`,
      ...(details.neglected
        ? [
            `Its objects are overdue: none has been reconciled${details.lastReconciled ? ` since ${details.lastReconciled}` : ''}.`,
          ]
        : []),
    ],
    fix: [
      {
        stage: 'inspect',
        text: 'With an EKS Capability, AWS keeps the CRDs current: pass --ignore controller-absent. Otherwise install the controller again. Do not delete the CRDs: that deletes their objects.',
      },
    ],
  }),
});

export const absentControllers = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [controllerAbsent],
  run: ({ crds: { absent } }) =>
    absent
      // The shared CRDs belong to no service, so they get a finding only when no service's CRDs do.
      .filter(({ service, activity }) => activity.state !== 'reconciled' && (service || absent.length === 1))
      .map(({ service, crds, activity: { state, last } }) =>
        controllerAbsent.finding('warning', controllerSubject(service), {
          crds: crds.map(({ metadata }) => metadata.name),
          neglected: state === 'neglected' || undefined,
          lastReconciled: last === undefined ? undefined : new Date(last).toISOString(),
        }),
      ),
});

/** The shared CRDs have no service, so their subject is named `ack`. */
export function controllerSubject(service = 'ack'): Subject {
  return { kind: 'Controller', name: service };
}
