import type { Outage } from '../../domain/ack/controller/controller-state.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { describePod } from '../../model/fix.ts';
import { quoteLines } from '../shared/quote.ts';

export interface RolloutStuckDetails extends Pick<Outage, 'reason' | 'message' | 'pod'> {
  controller: string;
  /** The image that the Deployment asks for. */
  image: string;
}

export const rolloutStuck: Code<RolloutStuckDetails, 'rollout-stuck'> = defineCode({
  code: 'rollout-stuck',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "A controller's new pods do not start, and an old one still runs",
    severity: 'warning',
    meaning: 'The earlier version and flags still run, whatever Helm reported.',
    whatToDo: 'Fix the new pod or roll back. Keep the old pod.',
  },
  short: () => 'rollout stuck',
  describe: ({ details: { controller, image, reason, message } }) => ({
    summary: `The ${controller} controller's new pods do not start${reason ? ` (${reason})` : ''}, so an earlier version or configuration still runs.`,
    evidence: [`The Deployment asks for ${image}.`, ...quoteLines({ message, source: 'Kubernetes' })],
  }),
  fixes: ({ subject, details: { pod } }) => [
    {
      stage: 'inspect',
      text: 'Do not delete the old pod. Find out why the new pod fails, and fix that or roll back:',
      step: 'describe-new-pod',
      action: describePod(subject, pod),
    },
  ],
});

export const stuckRollouts = defineCheck({
  topic: 'resources',
  needs: ['controllers'],
  emits: [rolloutStuck],
  run: ({ controllers }) =>
    controllers.flatMap(({ controller: { service, workload }, rollout }) => {
      if (!workload || !(rollout?.stuck || rollout?.failure?.state === 'crashing')) return [];
      const { reason, message, pod } = rollout.failure ?? {};
      const details = { controller: service, image: workload.image, reason, message, pod };
      return rolloutStuck.finding('warning', subjectOf(workload.deployment), details);
    }),
});
