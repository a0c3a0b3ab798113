import { hasHiddenScope, watchAlike } from '../../domain/ack/controller/overlap.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ControllerLeaseSharedDetails {
  controller: string;
  deployments: Subject[];
  leaseNamespace: string;
}

export const controllerLeaseShared: Code<ControllerLeaseSharedDetails, 'controller-lease-shared'> = defineCode({
  code: 'controller-lease-shared',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'stalls-controller',
    check: 'report',
    role: 'none',
    threatensData: false,
  },
  manual: {
    title: 'Controllers that watch different objects share a lease',
    severity: 'error',
    meaning:
      "A service's leader election lease has a fixed name, so only one of the controllers that keep it in one " +
      'namespace works. The others look ready, and nothing acts on the objects that only they watch.',
    whatToDo:
      'Make sure that no object is watched by two of them, and give each its own `leaderElection.namespace`. One ' +
      'that was waiting then acts on AWS, pending deletions included.',
  },
  scope: ({ deployments }) => ({ deployments }),
  short: () => 'controllers share a lease',
  describe: ({ details: { controller, deployments, leaseNamespace } }) => ({
    summary: `The ${controller} controllers watch different objects but share one lease, so only one of them works at a time.`,
    evidence: [`${listOf(deployments.map(qualifiedName))} keep their lease in namespace ${leaseNamespace}.`],
  }),
  fixes: ({ details: { controller } }) => [
    {
      stage: 'controller',
      text: `Make sure that no object is watched by two ${controller} controllers, and then give each its own leaderElection.namespace. One that was waiting then acts on AWS, pending deletions included.`,
    },
  ],
});

export const sharedLeases = defineCheck({
  topic: 'resources',
  needs: ['controllers'],
  emits: [controllerLeaseShared],
  run: ({ controllers }) => {
    const contenders = controllers.flatMap(({ controller: { service, workload }, settings, outage }) => {
      const leaseNamespace = settings?.leaderElection?.namespace;
      return workload && settings && leaseNamespace && !outage && !hasHiddenScope(workload.container)
        ? { service, leaseNamespace, settings, deployment: subjectOf(workload.deployment) }
        : [];
    });
    const byLease = groupBy(contenders, ({ service, leaseNamespace }) => `${service} ${leaseNamespace}`);
    return [...byLease.values()].flatMap((same) => {
      const [{ service, leaseNamespace, settings }] = same;
      if (same.every((other) => watchAlike(settings, other.settings))) return [];
      const deployments = sortBy(
        same.map(({ deployment }) => deployment),
        qualifiedName,
      );
      return controllerLeaseShared.finding(
        'error',
        controllerSubject(service),
        { controller: service, deployments, leaseNamespace },
        { key: leaseNamespace },
      );
    });
  },
});
