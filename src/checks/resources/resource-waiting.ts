import { NOT_SYNCED, TERMINAL } from '../../domain/ack/lifecycle/conditions.ts';
import { classifyWait } from '../../domain/ack/lifecycle/waits.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { wideOnly } from '../../model/message.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { findPendingDeletions } from './shared/deletions.ts';
import { waitDetails, type WaitDetails } from './shared/wait-details.ts';

export interface ResourceWaitingDetails extends Quote, WaitDetails {}

export const resourceWaiting: Code<ResourceWaitingDetails, 'resource-waiting'> = defineCode({
  code: 'resource-waiting',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: 'An ordinary wait',
    severity: 'info',
    meaning: 'AWS is still at work, for [no longer than usual](why.md#waits).',
    whatToDo: 'Nothing.',
  },
  explains: () => [{ of: 'not-synced', strength: 'general' }],
  short: formatWait,
  describe: ({ subject, details }, { now }) => {
    const { state, statePath, since, source, message } = details;
    const isDeletion = source === 'metadata';
    const quote = isDeletion
      ? [`Its deletion began at ${since}.`]
      : state && message === NOT_SYNCED
        ? []
        : quoteLines(details);
    return {
      summary: 'An ordinary wait; the controller will look again.',
      state: subject.group ? formatWait(details) : undefined,
      evidence: [
        wideOnly(...(state ? [`${String(statePath)} is ${state}.`] : [])),
        ...(since ? [`It has waited for ${timeSince(since, now)}.`] : []),
        ...(state || isDeletion ? [wideOnly(...quote)] : quote),
      ],
    };
  },
  fixes: () => [],
});

function formatWait({ state, source }: ResourceWaitingDetails): string {
  return source === 'metadata' ? 'being deleted' : state ? `not synced yet, and ${state} in AWS` : 'not synced yet';
}

export const ordinaryWaits = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'dependents', 'histories', 'allControllersSeen', 'now'],
  emits: [resourceWaiting],
  run: (facts) => [
    ...errorsOfKind(facts.errors, 'wait')
      .filter(({ source, resource, controller }) => source !== TERMINAL && (resource || !controller))
      .filter(({ resource }) => !resource?.object.metadata.deletionTimestamp && !resource?.unserved)
      .flatMap((error) => {
        const { resource, subject } = error;
        const wait =
          (resource && classifyWait(resource, facts.histories.get(resource.object)?.log ?? [], facts.now)) ?? {};
        return wait.stall ? [] : resourceWaiting.finding('info', subject, { ...toQuote(error), ...waitDetails(wait) });
      }),
    ...findPendingDeletions(facts)
      .filter(({ stuck, error }) => !stuck && !error)
      .map(({ resource, since }) =>
        resourceWaiting.finding('info', subjectOf(resource.object), {
          message: `being deleted since ${since}`,
          source: 'metadata',
          since,
        }),
      ),
  ],
});
