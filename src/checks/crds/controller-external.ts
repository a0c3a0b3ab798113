import { controllerSubject, SHARED_GROUP } from '../../domain/ack/names.ts';
import { LEASE_NAMESPACE } from '../../domain/ack/controller/reconciliation.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { sentence } from '../../model/message.ts';

export interface ControllerExternalDetails {
  services: string[];
  /** What shows that it runs now. */
  sign: 'lease' | 'recent-sync';
}

export const controllerExternal: Code<ControllerExternalDetails, 'controller-external'> = defineCode({
  code: 'controller-external',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'ACK runs outside the cluster',
    severity: 'info',
    meaning:
      'No controller of these services is in the cluster, yet [one is at work](charts.md#no-controller-in-the-cluster), ' +
      'as under an EKS Capability. AWS then keeps the CRDs current.',
    whatToDo: 'Nothing. A controller in the cluster would act on the same objects.',
  },
  short: () => 'ACK runs outside the cluster',
  describe: ({ details: { services, sign } }) => ({
    summary: 'Objects are reconciled with no controller in the cluster, as they are under an EKS Capability.',
    evidence: [
      sentence`This goes for ${{ names: services }}.`,
      sign === 'lease'
        ? `Something holds ACK's Lease in ${LEASE_NAMESPACE}, and keeps renewing it.`
        : 'The CRDs of most services are installed, as a Capability does, and an object was reconciled minutes ago.',
    ],
  }),
  fixes: () => [],
});

export const externalControllers = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [controllerExternal],
  run: ({ crds: { absent } }) => {
    const served = absent.filter(({ presence }) => presence.sign);
    const services = served.map(({ service }) => service ?? SHARED_GROUP).sort();
    const sign = served[0]?.presence.sign;
    return sign ? [controllerExternal.finding('info', controllerSubject(), { services, sign })] : [];
  },
});
