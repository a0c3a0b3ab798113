import { TERMINAL } from '../../domain/ack/lifecycle/conditions.ts';
import { withoutRequestIds } from '../../domain/ack/errors/aws-error.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { FIND_MISSING_CRD } from '../shared/apply-crd.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import {
  failingState,
  historyLines,
  isUnexplained,
  toAwsErrorDetails,
  summarizeAwsError,
  unknownErrorFix,
  type AwsErrorDetails,
} from './shared/unknown-error.ts';

export interface ResourceErrorDetails extends Quote, AwsErrorDetails {
  missingCrd: boolean;
}

export const resourceError: Code<ResourceErrorDetails, 'resource-error'> = defineCode({
  code: 'resource-error',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'state', threatensData: false },
  manual: {
    title: 'An error that the plugin cannot explain',
    severity: "warning; info if it is from a running controller's log and names no object",
    meaning: 'A condition or the log holds an error that no other check knows. The controller keeps retrying.',
    whatToDo: 'Start from the call and the fields that the finding gives.',
  },
  causes: ({ subject, details }, others) => (details.missingCrd ? [] : others.about(subject, 'explanation')),
  explains: ({ details }) => [{ of: 'error-meaning', key: details.message, strength: 'general' }],
  short: ({ awsCode }) => awsCode ?? 'unexplained error',
  describe: ({ details, causedBy, severity }, { now }) => {
    const evidence = [...quoteLines(details), ...(causedBy.length > 0 ? [] : historyLines(details, now))];
    if (details.missingCrd) return { summary: 'The controller needs a CRD that is not installed.', evidence };
    const summary = causedBy.length > 0 ? 'The controller keeps retrying' : summarizeAwsError(details);
    return {
      summary: `${summary ?? 'The controller reports an error of its own'}.`,
      ...(severity !== 'info' && failingState(details, now)),
      evidence,
      groupKey: details.message,
    };
  },
  fixes: ({ details, causedBy, severity }) => {
    if (details.missingCrd) return [FIND_MISSING_CRD];
    return causedBy.length > 0 || severity === 'info' ? [] : [unknownErrorFix(details)];
  },
});

export const unexplainedErrors = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'histories'],
  emits: [resourceError],
  run: ({ errors, controllers, histories }) => {
    const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
    return errors.flatMap((error) => {
      const { source, resource, controller, subject, kind, text, parsed } = error;
      const ownLog = !resource && controller !== undefined;
      // Skip errors that another finding quotes: those of Terminal objects, down controllers and deletions.
      if (
        !isUnexplained(error) ||
        source === TERMINAL ||
        (!resource && parsed.unservedKind) ||
        (ownLog && down.has(controller)) ||
        (resource?.object.metadata.deletionTimestamp && source !== 'message')
      )
        return [];
      // A healthy controller logs transient errors, such as a lost connection, so these are only info.
      const severity = ownLog && kind === 'unknown' ? 'info' : 'warning';
      const details = { ...toQuote(error), ...toAwsErrorDetails(error, histories), missingCrd: kind === 'missing-crd' };
      return resourceError.finding(severity, subject, details, { key: withoutRequestIds(text) });
    });
  },
});
