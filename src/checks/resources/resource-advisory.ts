import { goNamesToPath } from '../../domain/ack/errors/go-names.ts';
import { listAdvisories } from '../../domain/ack/lifecycle/conditions.ts';
import { schemaOf, type Crd } from '../../domain/crd/crd.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ResourceAdvisoryDetails {
  message: string;
  reason?: string;
  /** The immutable fields that the notice says were changed. */
  fields: string[];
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
    meaning: 'An `ACK.Advisory` condition reports an ignored change, or a default that will change.',
    whatToDo: 'If a change had no effect, put the old value back.',
  },
  short: () => 'advisory condition',
  describe: ({ details: { message, reason, fields }, severity }) => ({
    summary:
      severity === 'info'
        ? 'The controller has left a notice.'
        : `The controller is not applying ${fields.length > 0 ? `the change of ${listOf(fields)}` : 'a part of the spec'}.`,
    evidence: [`ACK.Advisory${reason && reason !== message ? ` (${reason})` : ''}: "${message}"`],
    groupKey: message,
  }),
  fixes: ({ severity, details: { fields } }) => {
    const undo =
      fields.length > 0
        ? `Set ${listOf(fields, Infinity)} back to what AWS has.`
        : 'Compare the spec with the resource in AWS, and put back what AWS has.';
    const text = `${undo} Another value needs a new resource beside this one.`;
    return severity === 'info' ? [] : [{ stage: 'objects', text }];
  },
});

function listModifiedFields(message: string, crd: Crd): string[] {
  const names = /fields have been modified: ([\w.]{1,200}(?:, ?[\w.]{1,200}){0,20})/i.exec(message)?.[1]?.split(/, ?/);
  return (names ?? []).map((name) =>
    String(goNamesToPath(['spec', ...name.replace(/^Spec\.|\.$/gi, '').split('.')], schemaOf(crd))),
  );
}

export const advisories = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [resourceAdvisory],
  run: ({ resources }) =>
    resources.flatMap(({ object, crd }) =>
      listAdvisories(object).map((details) => {
        const announcesDefault = details.reason === 'CrossNamespaceOptInRequired';
        const severity =
          !announcesDefault && SPEC_IGNORED.test(`${details.reason} ${details.message}`) ? 'warning' : 'info';
        const fields = listModifiedFields(details.message, crd);
        const key = details.reason ?? details.message;
        return resourceAdvisory.finding(severity, subjectOf(object), { ...details, fields }, { key });
      }),
    ),
});
