// Reports services that have CRDs installed but no controller in the cluster. A controller may run outside it.
import { LEASE_NAMESPACE, type ExternalSign, type Presence } from '../../domain/ack/controller/reconciliation.ts';
import { SHARED_GROUP, controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { isUnhealthy } from '../../domain/aws/capability.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { awsWouldTell } from '../shared/aws-hint.ts';

export interface ControllerAbsentDetails {
  crds: string[];
  /** An object's resync is overdue, and nothing has been reconciled since. */
  neglected?: true;
  lastReconciled?: string;
  /** When the controller's Lease, now expired, was last renewed. */
  leaseRenewed?: string;
  /** Why the Leases, which would show an EKS Capability, could not be read. */
  leaseUnread?: string;
  /** With --aws: the name of the cluster's ACK Capability, which is healthy. */
  capability?: string;
  /** The Capability has this service turned off. */
  disabled?: true;
}

export const controllerAbsent: Code<ControllerAbsentDetails, 'controller-absent'> = defineCode({
  code: 'controller-absent',
  traits: {
    // A controller may still be installed or acquire its Lease. A synced status may predate the controller's removal.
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
      'No controller is in the cluster, and [nothing shows one outside](charts.md#no-controller-in-the-cluster). ' +
      "The objects' status is unknown.",
    whatToDo: 'Reinstall it, or pass `--ignore controller-absent`. Deleting the CRDs deletes their objects.',
  },
  short: () => 'no controller',
  describe: (
    { details: { crds, neglected, lastReconciled, leaseRenewed, leaseUnread, capability, disabled } },
    context,
  ) => ({
    summary: disabled
      ? `No controller runs in the cluster, and the EKS Capability ${capability} has this service turned off.`
      : `No controller runs in the cluster, and nothing shows ${capability ? `that the EKS Capability ${capability} serves this service` : 'one outside it'}.`,
    evidence: [
      `${disabled ? 'Nothing' : 'If it was removed, nothing'} acts on ${listOf(crds, 1)}, whatever the objects' status says.`,
      leaseUnread
        ? `The Leases, which would show an EKS Capability, could not be read: ${leaseUnread}.`
        : leaseRenewed
          ? `Its Lease in ${LEASE_NAMESPACE} has not been renewed since ${leaseRenewed}.`
          : wideOnly(`It has no Lease in ${LEASE_NAMESPACE}, where an EKS Capability would hold one.`),
      ...(neglected
        ? [`Its objects are overdue: none has been reconciled${lastReconciled ? ` since ${lastReconciled}` : ''}.`]
        : []),
      ...awsWouldTell('looks for an EKS Capability, and reads its health and log', context),
    ],
  }),
  fixes: ({ details: { capability, disabled } }) => [
    {
      stage: 'controller',
      needs: 'nothing',
      text: disabled
        ? "Take the service out of the Capability's disabledServices, or install its controller. Either carries out every pending change and deletion."
        : capability
          ? 'Do not delete the CRDs: that deletes their objects. Install a controller only if the Capability does not support this service, since two would compete. If it does, ask AWS Support.'
          : 'Do not delete the CRDs: that deletes their objects. If `aws eks list-capabilities` shows an active ACK capability, pass --ignore controller-absent. Otherwise install the controller again, which carries out every pending change and deletion.',
    },
  ],
});

export interface ControllerExternalDetails {
  services: string[];
  /** The evidence that an external controller is running. */
  sign: ExternalSign;
}

export const controllerExternal: Code<ControllerExternalDetails, 'controller-external'> = defineCode({
  code: 'controller-external',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'ACK runs outside the cluster',
    severity: 'info',
    meaning: 'A controller [works from outside](charts.md#no-controller-in-the-cluster), as under an EKS Capability.',
    whatToDo: 'Nothing. Do not install a second.',
  },
  short: () => 'ACK runs outside the cluster',
  describe: ({ details: { services, sign } }, context) => ({
    summary:
      sign === 'capability'
        ? 'ACK runs as an EKS Capability, with no controller in the cluster.'
        : 'Objects are reconciled with no controller in the cluster, as they are under an EKS Capability.',
    evidence: [
      sentence`This goes for ${{ names: services }}.`,
      sign === 'lease'
        ? `Something holds ACK's Lease in ${LEASE_NAMESPACE}, and keeps renewing it.`
        : sign === 'capability'
          ? 'EKS reports no health issue.'
          : 'The CRDs of most services are installed, as a Capability does, and an object was reconciled minutes ago.',
      ...awsWouldTell("reads a Capability's health and log", context),
    ],
  }),
  fixes: () => [],
});

export const absentControllers = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [controllerAbsent, controllerExternal],
  run: ({ crds: { absent } }) => {
    const capability = absent[0]?.presence.capability;
    if (capability && isUnhealthy(capability)) return [];
    const external = absent.filter(({ presence }) => presence.sign);
    const services = external.map(({ service }) => service ?? SHARED_GROUP).sort();
    const sign = external[0]?.presence.sign;
    return [
      ...absent
        // The shared CRDs belong to no service, so report them only if there is no service to report.
        .filter(({ service, presence }) => !presence.sign && (service || absent.length === 1))
        // A service that is turned off keeps its CRDs, which is no fault while it has no objects.
        .filter(
          ({ presence: { disabled, activity } }) => !disabled || activity?.last || activity?.state === 'neglected',
        )
        .map(({ service, crds, presence }) => absenceFinding(service, crds, presence)),
      ...(sign ? [controllerExternal.finding('info', controllerSubject(), { services, sign })] : []),
    ];
  },
});

/** Reports a missing controller in runs that check only objects, whose conditions would still look healthy. */
export const objectsWithoutController = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [controllerAbsent],
  run: ({ resources }) => {
    const byService = groupBy(
      resources.filter(({ unserved }) => unserved),
      ({ crd }) => serviceOfGroup(crd.spec.group),
    );
    return [...byService].map(([service, serviceResources]) =>
      absenceFinding(service, unique(serviceResources.map(({ crd }) => crd)), serviceResources[0].unserved ?? {}),
    );
  },
});

function absenceFinding(service: string | undefined, crds: readonly Crd[], presence: Presence): Finding {
  const { activity, leaseRenewed, leaseUnread, capability, disabled } = presence;
  const toTimestamp = (time?: number): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  return controllerAbsent.finding('warning', controllerSubject(service), {
    crds: unique(crds.map(({ metadata }) => metadata.name)),
    neglected: activity?.state === 'neglected' || undefined,
    lastReconciled: toTimestamp(activity?.last),
    leaseRenewed: toTimestamp(leaseRenewed),
    leaseUnread,
    capability: capability?.name,
    disabled,
  });
}
