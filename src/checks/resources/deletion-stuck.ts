import { downDeployments } from '../../domain/ack/controller/controller-state.ts';
import { calledRecordedAccountAndRegion, isOwnResourceGone } from '../../domain/ack/errors/resource-gone.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import {
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
  type Namespaces,
} from '../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { controllersWatching, type ManagedResource } from '../../domain/ack/resource.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { sentence } from '../../model/message.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { findPendingDeletions } from './shared/deletions.ts';
import { needsRetainAnnotation, retainFix } from './shared/retain.ts';

export type RequestedProtection = 'annotation' | 'namespace' | 'flag' | 'read-only';

export interface DeletionStuckDetails extends Partial<Quote> {
  since: string;
  finalizer: string;
  resource: string;
  /** What the deletion does in AWS. Undefined if not proven, and `none` for a kind with no AWS resource. */
  effect?: DeletionEffect;
  /** A setting that is meant to retain the AWS resource, but is not proven to work. */
  unprovenProtection?: RequestedProtection;
  /** The object should get the retain annotation. */
  needsRetain?: true;
  /** AWS reports that the resource no longer exists, in the account and region recorded in the status. */
  gone?: true;
  /** AWS reports that the resource does not exist, but the controller may have asked in another account or region. */
  perhapsGone?: true;
  /** No controller was found, and none has written to the object since its deletion. */
  unanswered?: true;
  /** The objects that still refer to it, if nothing shows that AWS's error is about them. */
  referrers?: Subject[];
}

export const deletionStuck: Code<DeletionStuckDetails, 'deletion-stuck'> = defineCode({
  code: 'deletion-stuck',
  traits: {
    wait: 'keep-waiting',
    status: 'failing',
    check: 'report',
    role: 'state',
    threatensData: ({ details }) => details.unprovenProtection !== undefined,
  },
  manual: {
    title: 'A deletion does not finish',
    severity: 'error',
    meaning:
      'The object was deleted, and ACK has not removed its finalizer: there is an error, no controller works on it, ' +
      'or 30 minutes have passed. The finding says what happens to the AWS resource once the deletion goes ahead, ' +
      'and calls it kept only [on proof](ownership.md#protection).',
    whatToDo:
      'To keep the AWS resource, first annotate the object with `services.k8s.aws/deletion-policy=retain`. Then ' +
      'fix what holds the deletion up. Removing the finalizer by hand leaves the AWS resource behind, unmanaged ' +
      'and still billed.',
  },
  causes: ({ subject }, others) => others.about(subject, 'blocker'),
  short: () => 'deletion stuck',
  describe: ({ details, causedBy }) => ({
    summary: details.gone
      ? 'Its deletion is stuck on its finalizer, although the AWS resource is already gone.'
      : `Its deletion is stuck on its finalizer; once that goes ahead, ${EFFECTS[details.effect ?? 'unknown']}.`,
    evidence: [
      `Deletion was asked for at ${details.since}.`,
      ...(details.unanswered ? ['No controller was found, and none has written to the object since.'] : []),
      ...(details.unprovenProtection ? [UNPROVEN_PROTECTIONS[details.unprovenProtection]] : []),
      ...(causedBy.length > 0 ? [] : quoteLines(details)),
      ...(details.referrers?.length && causedBy.length === 0
        ? [sentence`It may be held by what still refers to it: ${{ names: details.referrers.map(formatSubject) }}.`]
        : []),
    ],
    groupKey: details.message,
  }),
  fixes: deletionFixes,
});

export const stuckDeletions = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'dependents', 'allControllersSeen', 'namespaces', 'now'],
  emits: [deletionStuck],
  run: (facts) =>
    findPendingDeletions(facts)
      .filter(({ stuck }) => stuck)
      .map(({ resource, since, finalizer, error, unanswered, search }) => {
        const notFound = error !== undefined && isOwnResourceGone(error, facts.namespaces);
        const gone = notFound && calledRecordedAccountAndRegion(error);
        const effect = deletionEffect(resource, facts.namespaces);
        const requested = effect ? undefined : findRequestedProtection(resource, facts.namespaces);
        const details: DeletionStuckDetails = {
          since,
          finalizer,
          resource: resource.crd.metadata.name,
          effect,
          unprovenProtection: requested,
          needsRetain: (requested && needsRetainAnnotation(resource, facts.namespaces)) || undefined,
          gone: gone || undefined,
          perhapsGone: (notFound && !gone) || undefined,
          unanswered: unanswered || undefined,
          referrers:
            search?.dependents.length && !(search.blamed && error)
              ? search.dependents.map((each) => subjectOf(each.resource.object))
              : undefined,
          ...(error && toQuote(error)),
        };
        return deletionStuck.finding('error', subjectOf(resource.object), details, {
          dependsOn: downDeployments(resource.owner),
        });
      }),
});

/** Finds the setting that asks to retain the AWS resource. The most specific deletion policy wins. */
function findRequestedProtection(resource: ManagedResource, namespaces: Namespaces): RequestedProtection | undefined {
  const { object, candidates } = resource;
  const policies: [RequestedProtection, string | undefined][] = [
    ['annotation', ownDeletionPolicy(object)],
    ['namespace', annotationOf(namespaces.get(object.metadata.namespace ?? ''), namespacePolicyKey(resource))],
    [
      'flag',
      controllersWatching(object, candidates)
        .map(({ settings }) => settings?.deletionPolicy)
        .find((policy) => policy === 'retain'),
    ],
  ];
  const [source, policy = 'delete'] = policies.find(([, value]) => value !== undefined) ?? [];
  if (policy !== 'delete') return source;
  return isMarkedReadOnly(object) ? 'read-only' : undefined;
}

function deletionFixes({ subject, details, causedBy }: Finding<DeletionStuckDetails>): Fix[] {
  const { effect, needsRetain, unprovenProtection, resource, gone, perhapsGone, unanswered, finalizer } = details;
  if (effect === 'none' || gone) {
    const text =
      effect === 'none'
        ? 'An AdoptedResource or a FieldExport has no AWS resource of its own. If no controller will finish its deletion, its finalizer can be removed by hand.'
        : `Remove the finalizer ${finalizer} from the object. That leaves nothing behind, as its AWS resource no longer exists.`;
    return [{ stage: 'retry', text }];
  }
  const firstStep = unanswered
    ? 'See whether its controller still runs, and install it again if not.'
    : 'Fix what holds up the deletion.';
  const lastResort: Fix = {
    stage: 'retry',
    text: perhapsGone
      ? `Look the resource up yourself, in the account and region of status.ackResourceMetadata: the controller's role may now be in another. If it is gone, remove the finalizer ${finalizer} from the object. If it is there, that would leave it unmanaged: give the controller its former role back.`
      : `${firstStep} Removing a finalizer by hand is a last resort: the object goes, and the AWS resource stays behind, unmanaged and still billed.`,
  };
  // A cause has a better fix. But "not found" tempts one to remove the finalizer, so say what that does.
  const { saysNotFound } = parseError(details.message ?? '');
  const unblock = causedBy.length > 0 && !saysNotFound ? [] : [lastResort];
  if (effect === 'retains') return unblock;
  if (needsRetain) return [retainFix(objectRef(resource, subject), true), ...unblock];
  const text =
    unprovenProtection === 'annotation'
      ? 'Before you let a deletion go ahead, check that the controller is built on ACK runtime 0.22 (January 2023) or later. An older one ignores the retain policy.'
      : `The steps below let the stuck deletions go ahead. To keep an AWS resource that would be deleted, first annotate its object with ${ackAnnotation('deletion-policy')}=retain.`;
  return [{ stage: 'inspect', text }, ...unblock];
}

const EFFECTS: Record<DeletionEffect | 'unknown', string> = {
  deletes: 'the AWS resource is deleted',
  retains: 'the AWS resource is kept',
  none: 'nothing is deleted in AWS',
  unknown: 'the AWS resource may be deleted',
};

const UNPROVEN_PROTECTIONS: Record<RequestedProtection, string> = {
  annotation: 'Its deletion policy is retain, but nothing shows that the controller is new enough to obey that.',
  namespace: "Its namespace's deletion policy is retain, but nothing shows that the controller reads that.",
  flag: "A controller's --deletion-policy is retain, but its namespace or another controller may override that.",
  'read-only': 'It is marked read-only, but nothing shows that the controller obeys that.',
};
