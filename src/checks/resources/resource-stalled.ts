import { valuesAt } from '../../domain/crd/field-path.ts';
import { findStateRule, findAwsReasons, type AwsReason } from '../../domain/ack/lifecycle/aws-state.ts';
import { NOT_SYNCED, findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import { findRunningKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { downControllersOf, type ManagedResource } from '../../domain/ack/resource.ts';
import { classifyWait, type Stall } from '../../domain/ack/lifecycle/waits.ts';
import type { Path } from '../../domain/crd/path.ts';
import { schemaOf } from '../../domain/crd/crd.ts';
import { goNamesToPath } from '../../domain/ack/errors/go-names.ts';
import { EMPTY_HISTORY, type Reconcile } from '../../domain/ack/history/history.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf, timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { formatSourceOf, type Fix } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { waitDetails, reasonLines, type WaitDetails } from './shared/wait-details.ts';

export interface ResourceStalledDetails extends WaitDetails, Partial<Quote> {
  reason: Stall;
  /** AWS's own explanations, from the status. */
  reasons: AwsReason[];
  /** For late initialisation: the fields that the controller waits for AWS to fill. */
  unsetFields?: Path[];
  /** The fields that differed from AWS at the last reconcile, and are not yet updated. */
  pending: Path[];
  /** Someone has stopped the resource. */
  stopped: boolean;
}

export const resourceStalled: Code<ResourceStalledDetails, 'resource-stalled'> = defineCode({
  code: 'resource-stalled',
  traits: {
    wait: ({ details }) => (details.stopped ? 'fail-after-grace' : 'keep-waiting'),
    status: 'failing',
    check: 'report',
    role: 'state',
    threatensData: false,
  },
  manual: {
    title: 'A wait that does not end',
    severity: 'warning; info if stopped with no change waiting',
    meaning:
      'With no error, the object has waited [too long](why.md#waits), or waits for a person, or its status is ' +
      'stale.',
    whatToDo: 'Fix its cause, or look in AWS.',
  },
  causes: ({ subject }, others) => others.about(subject, 'blocker'),
  explains: () => [{ of: 'aws-state', strength: 'general' }],
  scope: ({ pending }) => ({ fields: pending }),
  short: ({ state, stopped }) => (stopped ? `${state} in AWS` : state ? `stuck in ${state}` : 'stalled'),
  describe: ({ details, causedBy }, { now }) => {
    const { reason, since, state, statePath, message, stopped } = details;
    const quote = message === NOT_SYNCED ? [] : quoteLines(details);
    const hasCause = causedBy.length > 0;
    return {
      summary: formatStall(details)[0],
      state: formatState(details),
      age: since && !stopped ? timeSince(since, now) : undefined,
      evidence: [
        // A cause hides the summary, and here the heading does not have the state.
        ...(hasCause && reason === 'state-not-counted' && !stopped
          ? [{ items: [], notable: [`${String(statePath)} is ${state}.`] }]
          : []),
        wideOnly(...(since ? [`It has been so for ${timeSince(since, now)}, since ${since}.`] : [])),
        reasonLines(details.reasons),
        ...(hasCause || stopped ? [wideOnly(...quote)] : quote),
      ],
    };
  },
  fixes: ({ details, causedBy }) => {
    const [, text, external] = formatStall(details);
    return causedBy.length > 0 ? [] : [{ stage: 'inspect', text, ...external }];
  },
});

export const stalledResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'now'],
  emits: [resourceStalled],
  run: ({ resources, histories, now }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      const { log, reconciles } = histories.get(object) ?? EMPTY_HISTORY;
      const wait = classifyWait(resource, log, now);
      if (!wait?.stall) return [];
      const error = findConditionError(object);
      const details = {
        reason: wait.stall,
        ...waitDetails(wait),
        reasons: findAwsReasons(object),
        unsetFields: wait.stall === 'late-initialisation' ? findUnsetLateFields(resource) : undefined,
        pending: findPendingFields(resource, reconciles.at(-1)),
        stopped: wait.state?.nature === 'stopped',
        ...(error && toQuote(error)),
      };
      // People stop resources on purpose. A controller words its own message only if it has a change to send.
      const isIdle = details.stopped && details.pending.length === 0 && error?.text === NOT_SYNCED;
      const severity = isIdle ? 'info' : 'warning';
      return resourceStalled.finding(severity, subjectOf(object), details, { dependsOn: downControllersOf(resource) });
    }),
});

function findPendingFields({ object, crd }: ManagedResource, last: Reconcile | undefined): Path[] {
  if (last?.outcome === 'updated' || last?.generation !== object.metadata.generation) return [];
  return last?.differences.map(({ parts }) => goNamesToPath(parts, schemaOf(crd, versionOf(object)))) ?? [];
}

function findUnsetLateFields(resource: ManagedResource): Path[] {
  const { object } = resource;
  const fields = findRunningKnowledge(resource)?.lateInitialized ?? [];
  return fields.filter((path) => valuesAt(object, path).length === 0 && valuesAt(object, path.parent).length > 0);
}

function formatState({ reason, state, stopped }: ResourceStalledDetails): string {
  if (stopped) return `${state} in AWS`;
  if (reason === 'stale-state') return `shown as ${state}`;
  return state && (reason === 'overdue' || reason === 'awaiting-action') ? state : 'out of sync';
}

function formatStall(
  details: ResourceStalledDetails,
): [summary: string, step: string, external?: Pick<Fix, 'needs' | 'ifExternal' | 'edits' | 'sourceOf'>] {
  const { reason, state, statePath, unsetFields = [], pending, stopped, message } = details;
  // A flag's name stands for the state.
  const shown = `${String(statePath)} is ${state && state === statePath?.field ? 'true' : state}`;
  if (stopped) {
    const change = pending.length > 0 ? `The change to ${listOf(pending)}` : 'Any change to the spec';
    return [
      `${shown}, and the controller does not start it. ${change} waits until someone does.`,
      `Start the resource in AWS, unless it is meant to be ${state}.`,
    ];
  }
  switch (reason) {
    case 'overdue':
      return [
        state ? `${shown}, for longer than AWS should need.` : 'It has waited for longer than AWS should need.',
        "Look at the resource's events in AWS. If AWS has finished, see in the controller's log why it has not noticed.",
        { needs: 'log' },
      ];
    case 'awaiting-action':
      return [
        `${shown}: AWS waits for someone to act.`,
        `${findStateRule(state ?? '')?.step} If that is done, ${message ? "see in the controller's log why it has not noticed" : 'the status shows it at the next resync, hours later'}.`,
        message ? { needs: 'log' } : undefined,
      ];
    case 'state-not-counted':
      return [
        `${shown}, which AWS will not change by itself, and the controller does not count as synced.`,
        `Start or use the resource in AWS, unless it is meant to be ${state}.`,
      ];
    case 'late-initialisation':
      return [
        `Late initialisation never ends: the controller waits for AWS to give a default to ${unsetFields.length > 0 ? listOf(unsetFields, Infinity) : 'a field that the spec leaves unset'}.`,
        `Set ${listOf(unsetFields, Infinity) || 'the optional fields of the spec'} in ${formatSourceOf('object')}, to what the resource has in AWS.`,
        { edits: [], sourceOf: 'object' },
      ];
    case 'stale-state':
      return [
        `It is called synced, but ${shown}, long after that should have passed.`,
        'Look at the resource in AWS: the status cannot be trusted.',
      ];
    case 'no-progress':
      if (pending.length > 0)
        return [
          `${listOf(pending)} ${pending.length > 1 ? 'stay' : 'stays'} different from AWS, though ${state ? shown : 'there is no error'} and nothing is under way.`,
          'Compare the spec with the resource in AWS. If AWS has not taken the change, put the earlier value back.',
        ];
      return [
        `It is not synced, though it has no error${state ? `, and ${shown}` : ' and nothing is under way in AWS'}.`,
        "The cause is not known. Search its controller's log for its name, or pass that log with --logs.",
        { needs: 'log', ifExternal: '' },
      ];
  }
}
