import { findCreationTimes } from '../../domain/ack/logs/log-evidence.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface CreatedAgainDetails {
  times: number;
  first: string;
  last: string;
}

export const createdAgain: Code<CreatedAgainDetails, 'created-again'> = defineCode({
  code: 'created-again',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The controller has created the AWS resource more than once',
    severity: 'warning',
    meaning:
      'The log shows several creates for one object. Either something deleted the AWS resource in between, or the ' +
      'controller lost track of it, as it does when a field that identifies it is edited. The earlier one is then ' +
      'left in AWS, unmanaged and still billed.',
    whatToDo:
      'Compare what is in AWS with the id in the status. Make sure that a spare one is unused before you delete it.',
  },
  causes: ({ subject }, others) => others.about(subject, 'explanation'),
  short: () => 'created more than once',
  describe: ({ details: { times, first, last } }) => ({
    summary: 'The controller has created its AWS resource more than once, so a duplicate may be left behind.',
    evidence: [
      `The log has ${times} creates, from ${first} to ${last}. Something else may have deleted the resource in between.`,
    ],
  }),
  fixes: () => [
    {
      stage: 'inspect',
      text: "Look in AWS or CloudTrail for an earlier resource than the one in the object's status. ACK will never delete it. Before you do, make sure that it holds no data and is unused.",
    },
  ],
});

export const repeatedCreations = defineCheck({
  topic: 'resources',
  needs: ['histories'],
  emits: [createdAgain],
  run: ({ histories }) =>
    [...histories].flatMap(([object, { log }]) => {
      const times = findCreationTimes(log, object).map((time) => new Date(time).toISOString());
      const [first = '', last = ''] = [times[0], times.at(-1)];
      return times.length > 1
        ? createdAgain.finding('warning', subjectOf(object), { times: times.length, first, last })
        : [];
    }),
});
