import { failsToCreateAgain } from '../../domain/ack/errors/resource-gone.ts';
import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';

export interface ResourceGoneDetails {
  /** The call that fails. */
  operation?: string;
  holdsData: boolean;
}

export const resourceGone: Code<ResourceGoneDetails, 'resource-gone'> = defineCode({
  code: 'resource-gone',
  // The failed create has a finding of its own, and that decides whether a deploy fails.
  traits: {
    wait: 'keep-waiting',
    status: 'failing',
    check: 'skip',
    role: 'blocker',
    threatensData: ({ details }) => details.holdsData,
  },
  manual: {
    title: 'The AWS resource is gone, and the controller cannot create it again',
    severity: 'error',
    meaning: 'The status records a resource, yet the call that fails is its create.',
    whatToDo: 'Restore any data before you fix the create.',
  },
  explains: () => [{ of: 'created', strength: 'general' }],
  saysResourceIsGone: true,
  short: () => 'its AWS resource is gone',
  describe: ({ details: { operation } }) => ({
    summary: 'Its AWS resource is gone, most likely deleted outside ACK, and the controller fails to create it again.',
    evidence: [`The status records a resource, yet the call that fails is ${operation}.`],
  }),
  fixes: ({ details: { holdsData } }) => [
    {
      stage: 'inspect',
      text: holdsData
        ? 'If its data is needed, restore it from a backup under the same name before any other step: once the create works, ACK makes an empty one. CloudTrail shows who deleted it.'
        : 'Look in CloudTrail for who deleted the resource. If it was meant to go, remove the object from its source.',
    },
  ],
});

export const goneResources = defineCheck({
  topic: 'resources',
  needs: ['errors', 'histories', 'namespaces'],
  emits: [resourceGone],
  run: ({ errors, histories, namespaces }) => {
    const failing = errors.filter(
      (error) =>
        error.resource && failsToCreateAgain(error, histories.get(error.resource.object) ?? EMPTY_HISTORY, namespaces),
    );
    return uniqueBy(failing, ({ resource }) => resource).flatMap(({ resource, subject, parsed: { operation } }) =>
      resource ? resourceGone.finding('error', subject, { operation, holdsData: ownsData(resource) }) : [],
    );
  },
});
