import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import { DELETION_POLICY, deletionEffect, type DeletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { textAt, textsAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ForeignFinalizerDetails {
  finalizers: string[];
  since: string;
  /** What ACK did in AWS before it removed its finalizer, if that is proven. */
  effect?: DeletionEffect;
}

/** Most finalizers are removed within seconds, so report one only after this long. */
const GRACE_MS = 5 * 60_000;

const EFFECTS: Record<DeletionEffect | 'unknown', string> = {
  deletes:
    'If the object owned its AWS resource, ACK has already deleted that: only its deletion policy could have kept it.',
  retains: 'ACK has finished, and kept the AWS resource.',
  none: 'ACK has finished.',
  unknown:
    'ACK has finished, and may already have deleted the AWS resource: only its deletion policy could have kept it.',
};

export const foreignFinalizer: Code<ForeignFinalizerDetails, 'foreign-finalizer'> = defineCode({
  code: 'foreign-finalizer',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'blocker', threatensData: false },
  manual: {
    title: "A deletion waits for a finalizer that is not ACK's",
    severity: 'warning',
    meaning:
      "The object was deleted more than five minutes ago, and only another tool's finalizer still holds it. Such a " +
      'finalizer holds the object alone: it does not keep ACK from deleting the AWS resource.',
    whatToDo:
      "Ask whoever set the finalizer to finish, or remove it. To protect an AWS resource, use ACK's `retain` policy.",
  },
  short: () => "held by another tool's finalizer",
  describe: ({ details: { finalizers, since, effect } }) => ({
    summary: `Its deletion waits for ${listOf(finalizers)}, which ${finalizers.length > 1 ? 'are' : 'is'} not ACK's.`,
    evidence: [`Deletion was asked for at ${since}.`, EFFECTS[effect ?? 'unknown']],
  }),
  fixes: ({ details: { finalizers } }) => [
    {
      stage: 'objects',
      text: `Have the owner of ${listOf(finalizers)} finish its work and remove it. To protect other AWS resources, annotate their objects with ${DELETION_POLICY}=retain.`,
    },
  ],
});

export const foreignFinalizers = defineCheck({
  topic: 'resources',
  needs: ['resources', 'namespaces', 'now'],
  emits: [foreignFinalizer],
  run: ({ resources, namespaces, now }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      const since = textAt(object.metadata, 'deletionTimestamp');
      if (!since || now - Date.parse(since) < GRACE_MS || findAckFinalizer(object)) return [];
      const finalizers = textsAt(object.metadata, 'finalizers');
      const details = { finalizers, since, effect: deletionEffect(resource, namespaces) };
      return finalizers.length > 0 ? foreignFinalizer.finding('warning', subjectOf(object), details) : [];
    }),
});
