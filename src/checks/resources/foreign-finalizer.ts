import { isControllerWrite } from '../../domain/ack/crds/write-record.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import {
  findDeletionPolicy,
  DELETION_POLICY,
  deletionEffect,
  type Namespaces,
  type DeletionEffect,
} from '../../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { isNoEarlier, writesOf } from '../../domain/kube/managed-fields.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { textAt, textsAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { wideOnly } from '../../model/message.ts';

export interface ForeignFinalizerDetails {
  finalizers: string[];
  since: string;
  /** What ACK did in AWS before it removed its finalizer, if that is proven. */
  effect?: DeletionEffect;
  /** The object's policy keeps the AWS resource, but may have been set after ACK had acted. */
  mayRetainTooLate?: true;
}

/** Most finalizers are removed within seconds, so report one only after this long. */
const GRACE_MS = 5 * 60_000;

const EFFECTS: Record<DeletionEffect | 'unknown' | 'too-late', string> = {
  deletes: 'ACK has already deleted the AWS resource, if the object owned it.',
  retains: 'ACK has finished, and kept the AWS resource.',
  'too-late': 'ACK has finished, and kept the AWS resource only if its present policy was set before then.',
  none: 'ACK has finished.',
  unknown: 'ACK has finished, and may already have deleted the AWS resource.',
};

export const foreignFinalizer: Code<ForeignFinalizerDetails, 'foreign-finalizer'> = defineCode({
  code: 'foreign-finalizer',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'blocker', threatensData: false },
  manual: {
    title: "A deletion waits for a finalizer that is not ACK's",
    severity: 'warning',
    meaning: "Five minutes on, another tool's finalizer holds the object. It does not protect the AWS resource.",
    whatToDo: 'Have its owner remove it. Only `retain` protects.',
  },
  short: () => "held by another tool's finalizer",
  describe: ({ details: { finalizers, since, effect, mayRetainTooLate } }) => ({
    summary: `${EFFECTS[effect ?? (mayRetainTooLate ? 'too-late' : 'unknown')]} The deletion waits for ${listOf(finalizers)}, which ${finalizers.length > 1 ? 'are' : 'is'} not ACK's.`,
    state: 'stuck in deletion',
    evidence: [wideOnly(`Deletion was asked for at ${since}.`)],
  }),
  fixes: ({ details: { finalizers, effect } }) => [
    {
      stage: 'objects',
      text:
        `Have the owner of ${listOf(finalizers)} remove ${finalizers.length > 1 ? 'those finalizers' : 'that finalizer'}.` +
        (effect === 'retains' || effect === 'none'
          ? ''
          : ` A finalizer protects nothing in AWS: next time, set ${DELETION_POLICY}=retain before you delete.`),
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
      const effect = deletionEffect(resource, namespaces);
      const details: ForeignFinalizerDetails =
        effect === 'retains' && !wasPolicySetBefore(Date.parse(since), resource, namespaces)
          ? { finalizers, since, mayRetainTooLate: true }
          : { finalizers, since, effect };
      return finalizers.length > 0 ? foreignFinalizer.finding('warning', subjectOf(object), details) : [];
    }),
});

/** People set retain when they see a deletion hang. Only the object's own annotations can be dated, by managedFields. */
function wasPolicySetBefore(time: number, resource: ManagedResource, namespaces: Namespaces): boolean {
  const { source } = findDeletionPolicy(resource, namespaces);
  const writes = writesOf(resource.object).filter((write) => !isControllerWrite(write));
  const isOnObject = source === 'annotation' || source === 'read-only';
  return isOnObject && writes.length > 0 && !writes.some((write) => isNoEarlier(write, time));
}
