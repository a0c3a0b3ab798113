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
    meaning:
      "The controller's Deployment names a ServiceAccount that is not in the cluster. No new pod can be created, and " +
      'the API server refuses the token of a pod that still runs.',
    whatToDo:
      "Restore the account from the chart or wherever it was defined, with its IAM role's annotation if it had one. " +
      'A bare `kubectl create serviceaccount` would lose that role. Then replace the pods, whose tokens stay invalid.',
  },
  scope: ({ affects }) => ({ affects }),
  short: () => 'ServiceAccount missing',
  describe: ({ details: { controller } }) => ({
    summary: `The ${controller} controller runs as this account, which does not exist, so it can neither reach the API server nor get a new pod.`,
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
