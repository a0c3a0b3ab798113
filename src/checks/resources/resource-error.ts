import { TERMINAL } from '../../domain/ack/lifecycle/conditions.ts';
import { withoutRequestIds } from '../../domain/ack/errors/messages.ts';
import { unservedKindIn } from '../../domain/ack/errors/start-failure.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { quote, quoted, type Quote } from '../shared/quote.ts';
import { answerIn, answerSummary, remainderFix, type AwsAnswer } from './common/remainder.ts';
import { isUnexplained } from './shared/unexplained.ts';

export interface ResourceErrorDetails extends Quote, AwsAnswer {
  missingCrd: boolean;
}

export const resourceError: Code<ResourceErrorDetails, 'resource-error'> = defineCode({
  code: 'resource-error',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: 'An error that the plugin cannot explain',
    severity: "warning; info if it is from a running controller's log and names no object",
    meaning:
      "A condition or the controller's log holds an error that no other check knows. It is quoted in full. The " +
      'controller keeps retrying.',
    whatToDo:
      "The finding gives AWS's code, the operation, and the field whose value the error repeats. If it says that a CRD is missing, the printed command " +
      'finds out which.',
  },
  causes: ({ subject, details }, others) => (details.missingCrd ? [] : others.about(subject, 'explanation')),
  explains: ({ details }) => [{ of: 'error-meaning', key: details.message, strength: 'hint' }],
  short: ({ awsCode }) => awsCode ?? 'unexplained error',
  describe: ({ details, causedBy, severity }) =>
    details.missingCrd
      ? {
          summary: 'The controller needs a CRD that is not installed.',
          evidence: quoted(details),
          fix: [
            {
              stage: 'inspect',
              text: 'Find the missing CRD, and the command that applies it:',
              step: 'find-missing-crd',
              action: { type: 'check-crds' },
            },
          ],
        }
      : {
          summary:
            causedBy.length > 0
              ? 'The controller keeps retrying.'
              : `${answerSummary(details) ?? 'The controller reports an error of its own'}.`,
          evidence: quoted(details),
          fix: causedBy.length > 0 || severity === 'info' ? [] : [remainderFix(details)],
          groupKey: details.message,
        },
});

export const unexplainedErrors = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers'],
  emits: [resourceError],
  run: ({ errors, controllers }) => {
    const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
    return errors.flatMap((reportedError) => {
      const { source, resource, controller, subject, kind, text } = reportedError;
      const ownLog = !resource && controller !== undefined;
      // Skip errors that another finding quotes: those of Terminal objects, down controllers and deletions.
      if (
        !isUnexplained(reportedError) ||
        source === TERMINAL ||
        (!resource && unservedKindIn(text)) ||
        (ownLog && down.has(controller)) ||
        (resource?.object.metadata.deletionTimestamp && source !== 'message')
      )
        return [];
      // A healthy controller logs passing errors, such as a lost connection, so these are only info.
      const severity = ownLog && kind === 'unknown' ? 'info' : 'warning';
      return resourceError.finding(
        severity,
        subject,
        { ...quote(reportedError), ...answerIn(reportedError), missingCrd: kind === 'missing-crd' },
        { key: withoutRequestIds(text) },
      );
    });
  },
});
