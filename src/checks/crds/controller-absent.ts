import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { LEASE_NAMESPACE, type Presence } from '../../domain/ack/controller/reconciliation.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';

export interface ControllerAbsentDetails {
  crds: string[];
  /** An object has fallen due, and nothing has been reconciled since. */
  neglected?: true;
  lastReconciled?: string;
  /** When its Lease was last renewed. It has run out since. */
  leaseRenewed?: string;
  /** Why the Leases, which would show an EKS Capability, could not be read. */
  leaseUnread?: string;
}

export const controllerAbsent: Code<ControllerAbsentDetails, 'controller-absent'> = defineCode({
  code: 'controller-absent',
  traits: {
    // A controller may yet be installed, or take its Lease. A fresh status is no sign: one just removed leaves the same.
    wait: 'keep-waiting-even-if-synced',
    status: 'unknown',
    check: 'report',
    role: 'outage',
    threatensData: false,
  },
  manual: {
    title: 'CRDs with no controller',
    severity: 'warning',
    meaning:
      "A service's CRDs are installed, but the cluster has no Deployment of its controller, and " +
      '[nothing shows one outside](charts.md#no-controller-in-the-cluster), such as an EKS Capability. Its objects ' +
      'keep their last status, so they count as unknown and not as ready.',
    whatToDo:
      'Install the controller again. If you know that ACK runs outside the cluster, pass ' +
      '`--ignore controller-absent`. Do not delete the CRDs: that deletes their objects.',
  },
  short: () => 'no controller',
  describe: ({ details: { crds, neglected, lastReconciled, leaseRenewed, leaseUnread } }) => ({
    summary: 'No controller runs in the cluster, and nothing shows one outside it.',
    evidence: [
      `If it was removed, nothing acts on ${listOf(crds)}, whatever their objects' status says.`,
      leaseUnread
        ? `The Leases, which would show an EKS Capability, could not be read: ${leaseUnread}.`
        : leaseRenewed
          ? `Its Lease in ${LEASE_NAMESPACE} has not been renewed since ${leaseRenewed}.`
          : `It has no Lease in ${LEASE_NAMESPACE}, where an EKS Capability would hold one.`,
      ...(neglected
        ? [`Its objects are overdue: none has been reconciled${lastReconciled ? ` since ${lastReconciled}` : ''}.`]
        : []),
    ],
  }),
  fixes: () => [
    {
      stage: 'controller',
      text: 'If `aws eks list-capabilities` shows an active ACK capability for this cluster, pass --ignore controller-absent. Otherwise install the controller again: it then carries out every change and deletion that is pending. Do not delete the CRDs: that deletes their objects.',
    },
  ],
});

export const absentControllers = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [controllerAbsent],
  run: ({ crds: { absent } }) =>
    absent
      // The shared CRDs belong to no service, so they get a finding only when no service's CRDs do.
      .filter(({ service, presence }) => !presence.sign && (service || absent.length === 1))
      .map(({ service, crds, presence }) => findingFor(service, crds, presence)),
});

/** A question about objects alone must hear of it too, since their conditions still look well. */
export const unservedObjects = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [controllerAbsent],
  run: ({ resources }) => {
    const byService = groupBy(
      resources.filter(({ unserved }) => unserved),
      ({ crd }) => serviceOfGroup(crd.spec.group),
    );
    return [...byService].map(([service, same]) =>
      findingFor(service, unique(same.map(({ crd }) => crd)), same[0].unserved ?? {}),
    );
  },
});

function findingFor(service: string | undefined, crds: readonly Crd[], presence: Presence): Finding {
  const { activity, leaseRenewed, leaseUnread } = presence;
  const dated = (time?: number): string | undefined => (time === undefined ? undefined : new Date(time).toISOString());
  return controllerAbsent.finding('warning', controllerSubject(service), {
    crds: unique(crds.map(({ metadata }) => metadata.name)),
    neglected: activity?.state === 'neglected' || undefined,
    lastReconciled: dated(activity?.last),
    leaseRenewed: dated(leaseRenewed),
    leaseUnread,
  });
}
