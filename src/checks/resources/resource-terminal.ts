import { TERMINAL } from '../../domain/ack/lifecycle/conditions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { TERMINAL_STATE, retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import {
  historyLines,
  isUnexplained,
  toAwsErrorDetails,
  summarizeAwsError,
  unknownErrorFix,
  type AwsErrorDetails,
} from './shared/unknown-error.ts';

export interface ResourceTerminalDetails extends Quote, TerminalRetry, AwsErrorDetails {
  /** Another check handles this kind of error and provides the fix. */
  explained: boolean;
}

export const resourceTerminal: Code<ResourceTerminalDetails, 'resource-terminal'> = defineCode({
  code: 'resource-terminal',
  traits: { wait: 'fail-if-current', status: 'failing', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: 'ACK has given up on an object',
    severity: 'error',
    meaning:
      'The object has the `ACK.Terminal` condition. ACK does not retry until the spec changes or the controller ' +
      'restarts.',
    whatToDo: 'Fix the cause. If that leaves the spec alone, restart the controller.',
  },
  causes: ({ subject, details }, others) => others.about(subject, details.explained ? 'blocker' : 'explanation'),
  short: ({ awsCode }) => `terminal${awsCode ? `: ${awsCode}` : ' error'}`,
  describe: ({ details, causedBy }, { now }) => ({
    summary:
      details.awsCode && causedBy.length === 0
        ? `${summarizeAwsError(details)}, and ACK will not retry by itself.`
        : 'ACK has given up on this object, and will not retry by itself.',
    state: TERMINAL_STATE,
    evidence:
      causedBy.length > 0
        ? []
        : [
            ...quoteLines(details),
            ...historyLines(details, now),
            ...(details.message.includes('kubernetes secret not found') ? [SECRET_HINT] : []),
          ],
    groupKey: details.message,
  }),
  fixes: ({ details, causedBy }) => [
    ...(details.explained || causedBy.length > 0 ? [] : [unknownErrorFix(details)]),
    ...retryFix(details),
  ],
});

export const terminalResources = defineCheck({
  topic: 'resources',
  needs: ['errors', 'histories'],
  emits: [resourceTerminal],
  run: ({ errors, histories }) =>
    errors
      .filter(({ source, kind }) => source === TERMINAL && kind !== 'already-exists' && kind !== 'adoption')
      .map((error) => {
        const explained = !isUnexplained(error) && error.kind !== 'wait';
        return resourceTerminal.finding('error', error.subject, {
          ...toQuote(error),
          ...terminalRetry(error.resource?.object, error.controller),
          ...toAwsErrorDetails(error, histories),
          explained,
        });
      }),
});

const SECRET_HINT = 'ACK says this of a missing Secret, key or permission alike.';
