import { listAdvisories } from '../../domain/ack/lifecycle/conditions.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ResourceAdvisoryDetails {
  message: string;
  reason?: string;
}

/** Matches an advisory which says that the controller is not applying part of the spec. */
const SPEC_IGNORED = /immutable|cannot|can not|not supported|ignor|will not/i;

export const resourceAdvisory: Code<ResourceAdvisoryDetails, 'resource-advisory'> = defineCode({
  code: 'resource-advisory',
  traits: {
    wait: ({ details: { reason, message } }) =>
      /immutable/i.test(`${reason} ${message}`) ? 'fail-if-current' : 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: false,
  },
  manual: {
    title: 'The controller has left a notice',
    severity: 'warning if it says that a part of the spec has no effect; otherwise info',
    meaning:
      'The object has an `ACK.Advisory` condition, and may be synced all the same. Controllers use it for a change ' +
      'to an immutable field, and for a setting whose default is about to change.',
    whatToDo: 'Read the notice. If a change had no effect, put the old value back, so that the spec says what AWS has.',
  },
  short: () => 'advisory condition',
  describe: ({ details: { message, reason }, severity }) => ({
    summary:
      severity === 'info' ? 'The controller has left a notice.' : 'The controller is not applying a part of the spec.',
    evidence: [`ACK.Advisory${reason && reason !== message ? ` (${reason})` : ''}: "${message}"`],
    groupKey: message,
  }),
  fixes: ({ severity }) => {
    const text =
      'Put back the value that AWS has in the fields that the notice names. To change those, make a new resource beside this one.';
    return severity === 'info' ? [] : [{ stage: 'objects', text }];
  },
});

export const advisories = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [resourceAdvisory],
  run: ({ resources }) =>
    resources.flatMap(({ object }) =>
      listAdvisories(object).map((details) => {
        const announcesDefault = details.reason === 'CrossNamespaceOptInRequired';
        const severity =
          !announcesDefault && SPEC_IGNORED.test(`${details.reason} ${details.message}`) ? 'warning' : 'info';
        return resourceAdvisory.finding(severity, subjectOf(object), details, {
          key: details.reason ?? details.message,
        });
      }),
    ),
});
