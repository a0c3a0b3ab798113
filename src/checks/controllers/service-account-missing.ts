import { isScaledToZero } from '../../domain/ack/controller/controller-state.ts';
import { serviceAccountSubject } from '../../domain/ack/controller/workloads.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ServiceAccountMissingDetails {
  controller: string;
  /** The Deployments that run as this ServiceAccount. */
  affects: Subject[];
}

export const serviceAccountMissing: Code<ServiceAccountMissingDetails, 'service-account-missing'> = defineCode({
  code: 'service-account-missing',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'failing',
    check: 'report',
    role: 'outage',
    threatensData: false,
  },
  manual: {
    title: "A controller's ServiceAccount does not exist",
    severity: 'error; warning if the controller is scaled to zero',
    meaning: "No new pod starts, and a running pod's token is refused.",
    whatToDo: "Restore it from its source, with its IAM role's annotation, then replace the pods.",
  },
  scope: ({ affects }) => ({ affects }),
  short: () => 'ServiceAccount missing',
  describe: ({ details: { controller } }) => ({
    summary: `The ${controller} controller's account does not exist, so it can neither reach the API server nor get a new pod.`,
  }),
  fixes: ({ subject }) => [
    {
      stage: 'controller',
      text: `Restore the ServiceAccount ${qualifiedName(subject)} from its source, with its IAM role's annotation if it had one, and replace the controller's pods. The controller then acts on AWS, pending deletions included.`,
    },
  ],
});

export const missingServiceAccounts = defineCheck({
  topic: 'rbac',
  needs: ['controllersWithoutAccount'],
  emits: [serviceAccountMissing],
  run: ({ controllersWithoutAccount }) => {
    const workloads = controllersWithoutAccount.flatMap(({ workload }) => workload ?? []);
    const byAccount = groupBy(workloads, ({ deployment }) => subjectKey(serviceAccountSubject(deployment)));
    return [...byAccount.values()].map((sharers) => {
      const [{ service, deployment }] = sharers;
      const severity = sharers.every((workload) => isScaledToZero(workload.deployment)) ? 'warning' : 'error';
      const details = { controller: service, affects: sharers.map((workload) => subjectOf(workload.deployment)) };
      return serviceAccountMissing.finding(severity, serviceAccountSubject(deployment), details);
    });
  },
});
