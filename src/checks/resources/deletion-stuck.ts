import { isDeletingInAws } from '../../domain/ack/lifecycle/aws-state.ts';
import { calledRecordedAccountAndRegion, isOwnResourceGone } from '../../domain/ack/errors/resource-gone.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import {
  DELETION_POLICY,
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
  type Namespaces,
} from '../../domain/ack/lifecycle/protection.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { controllersWatching, downControllersOf, type ManagedResource } from '../../domain/ack/resource.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { sentence, wideOnly, type Message } from '../../model/message.ts';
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
  /** The status shows that AWS has accepted the deletion. */
  deletingInAws?: true;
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
      "ACK's finalizer stays despite the deletion: after an error, with no controller, or for 30 minutes. The AWS " +
      'resource is called kept only [on proof](ownership.md#protection).',
    whatToDo: 'To keep it, first set `retain`. Removing the finalizer leaves it unmanaged and billed.',
  },
  causes: ({ subject }, others) => others.about(subject, 'blocker'),
  short: () => 'deletion stuck',
  describe: describeDeletion,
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
        const deletingInAws = isDeletingInAws(resource);
        const effect = deletingInAws ? 'deletes' : deletionEffect(resource, facts.namespaces);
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
          deletingInAws: deletingInAws || undefined,
          unanswered: unanswered || undefined,
          referrers:
            search?.dependents.length && !(search.blamed && error)
              ? search.dependents.map((each) => subjectOf(each.resource.object))
              : undefined,
          ...(error && toQuote(error)),
        };
        return deletionStuck.finding('error', subjectOf(resource.object), details, {
          dependsOn: downControllersOf(resource),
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

function describeDeletion({ details, causedBy }: Finding<DeletionStuckDetails>): Message {
  const { gone, deletingInAws, effect = 'unknown', since, unanswered, unprovenProtection, referrers } = details;
  const hasCause = causedBy.length > 0;
  const [outcome, clause] = EFFECTS[gone ? 'gone' : deletingInAws ? 'begun' : effect];
  return {
    summary: `The deletion is stuck on ACK's finalizer${outcome}.`,
    // Under a cause the summary is not shown, so the state must say what becomes of the AWS resource.
    state: hasCause ? `stuck in deletion, ${clause}` : 'stuck in deletion',
    evidence: [
      wideOnly(`Deletion was asked for at ${since}.`),
      ...(unanswered ? ['No controller was found, and none has written to the object since its deletion began.'] : []),
      ...(unprovenProtection ? [UNPROVEN_PROTECTIONS[unprovenProtection]] : []),
      ...(hasCause ? [] : quoteLines(details)),
      ...(referrers?.length && !hasCause
        ? [sentence`It may be held by what still refers to it: ${{ names: referrers.map(formatSubject) }}.`]
        : []),
    ],
    groupKey: details.message,
  };
}

function deletionFixes({ subject, details, causedBy }: Finding<DeletionStuckDetails>): Fix[] {
  const { effect, needsRetain, unprovenProtection, resource, gone, perhapsGone, unanswered, finalizer } = details;
  if (effect === 'none' || gone) {
    const text =
      effect === 'none'
        ? `If no controller will finish the deletion, remove the finalizer ${finalizer}: the ${subject.kind} has no AWS resource of its own.`
        : `Remove the finalizer ${finalizer}: that leaves nothing behind, as the AWS resource no longer exists.`;
    return [{ stage: 'retry', text }];
  }
  const firstStep = unanswered
    ? `If the ${serviceOfGroup(subject.group ?? '') ?? 'ACK'} controller no longer runs, install it again. `
    : causedBy.length > 0
      ? ''
      : `The cause is not known: see the resource in AWS, and CloudTrail for ${details.message ? 'the' : 'any'} failed call. `;
  const removal =
    effect === 'retains' && unanswered
      ? `Or remove the finalizer ${finalizer}: either way the AWS resource stays, unmanaged and still billed.`
      : `Remove the finalizer only as a last resort: ${details.deletingInAws ? 'unless AWS finishes, ' : ''}the AWS resource stays behind, unmanaged and still billed.`;
  const lastResort: Fix = {
    stage: 'retry',
    text: perhapsGone
      ? `Only if the resource is gone from the account and region of status.ackResourceMetadata, remove the finalizer ${finalizer}. If it is still there, the controller's role may now be in another: give its former role back.`
      : firstStep + removal,
  };
  // A cause has a better fix. But "not found" tempts one to remove the finalizer, so say what that does.
  const { saysNotFound } = parseError(details.message ?? '');
  const unblock = causedBy.length > 0 && !saysNotFound ? [] : [lastResort];
  if (effect === 'retains' || details.deletingInAws) return unblock;
  if (needsRetain) return [retainFix(objectRef(resource, subject), true), ...unblock];
  const keep: Fix =
    unprovenProtection === 'annotation'
      ? {
          stage: 'inspect',
          text: 'First check that the controller is built on ACK runtime 0.22 (January 2023) or later: an older one ignores the retain policy.',
        }
      : {
          stage: 'inspect',
          text: `To keep the AWS resource${perhapsGone ? ' in case it still exists' : ''}, first annotate the object with ${DELETION_POLICY}=retain.`,
          unlessRetained: true,
        };
  return [{ ...keep, guardsDeletion: true }, ...unblock];
}

const EFFECTS: Record<DeletionEffect | 'unknown' | 'begun' | 'gone', [inSummary: string, inState: string]> = {
  deletes: ['; finishing it deletes the AWS resource', 'which will delete the AWS resource'],
  retains: ['; finishing it keeps the AWS resource', 'which keeps the AWS resource'],
  none: ['; finishing it deletes nothing in AWS', 'which deletes nothing in AWS'],
  unknown: ['; finishing it may delete the AWS resource', 'which may delete the AWS resource'],
  begun: ['. AWS has begun to delete the resource, which retain cannot stop', 'which AWS has begun'],
  gone: [', although the AWS resource is already gone', 'with the AWS resource already gone'],
};

const UNPROVEN_PROTECTIONS: Record<RequestedProtection, string> = {
  annotation: 'Its policy is retain, but the controller may be too old to obey it.',
  namespace: "Its namespace's policy is retain, but the controller may ignore it.",
  flag: "A controller's --deletion-policy is retain, but its namespace or another controller may override that.",
  'read-only': 'It is marked read-only, but the controller may ignore that.',
};
