import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { RESYNC_HOURS } from '../../domain/ack/reconciliation.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { sentence } from '../../model/words.ts';
import { controllerSubject } from './controller-absent.ts';

export interface ControllerExternalDetails {
  services: string[];
}

export const controllerExternal: Code<ControllerExternalDetails> = defineCode({
  code: 'controller-external',
  inWait: 'report',
  manual: {
    title: 'ACK runs outside the cluster',
    severity: 'info',
    meaning:
      'No controller of these services is in the cluster, yet objects are being reconciled, as they are under an EKS ' +
      'Capability. AWS then keeps the CRDs current. A controller that was removed in the last ' +
      `${RESYNC_HOURS} hours can look the same, until an object falls due.`,
    whatToDo: 'Nothing. A controller in the cluster would act on the same objects.',
  },
  describe: ({ details: { services } }) => ({
    summary: 'Objects are reconciled with no controller in the cluster, as they are under an EKS Capability.',
    evidence: [
      sentence`This goes for ${{ names: services }}.`,
      `An object was reconciled in the last ${RESYNC_HOURS} hours. A controller that was removed since would look the same.`,
    ],
    fix: [],
  }),
});

export const externalControllers = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [controllerExternal],
  run: ({ crds: { absent } }) => {
    const served = absent.filter(({ activity }) => activity.state === 'reconciled');
    const services = served.map(({ service }) => service ?? SHARED_GROUP).sort();
    return served.length > 0 ? [controllerExternal.finding('info', controllerSubject(), { services })] : [];
  },
});
