import { referencesFilling } from '../../domain/ack/identity/aws-identity.ts';
import { exclusiveFields } from '../../domain/ack/identity/naming-rules.ts';
import type { Path } from '../../domain/crd/path.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { errorsOfKind, quoteLines, toQuote, type Quote } from '../shared/quote.ts';

export interface ValueTakenDetails extends Quote {
  /** The fields in which the two objects agree, as this one writes them. */
  paths: Path[];
  holder: Subject;
  /** The holder is being deleted. */
  beingFreed: boolean;
}

export const valueTaken: Code<ValueTakenDetails, 'value-taken'> = defineCode({
  code: 'value-taken',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'skip', role: 'explanation', threatensData: false },
  manual: {
    title: 'Another object has a value that only one can have',
    severity: 'error; warning if the other object is being deleted',
    meaning: "Another object has the same value, such as a listener rule's priority.",
    whatToDo: 'Give this object its own value, or remove it if it is a copy.',
  },
  explains: ({ details: { message: key } }) => [{ of: 'error', key, strength: 'likely' }],
  scope: ({ paths }) => ({ fields: paths }),
  short: ({ holder }) => `conflicts with ${holder.kind} ${holder.name}`,
  describe: ({ details }) => ({
    summary: `It conflicts in AWS with ${formatSubject(details.holder)}, which has the same ${listOf(details.paths)}${details.beingFreed ? ' and is being deleted' : ''}.`,
    evidence: quoteLines(details),
  }),
  fixes: ({ details: { paths, holder, beingFreed } }) => {
    const field = String(paths.at(-1));
    const text = `Give ${field} a value that ${formatSubject(holder)} does not have, unless only one of the two is needed.`;
    return beingFreed ? [] : [{ stage: 'objects', text, edits: [field], reconciles: 'perhaps' }];
  },
});

export const takenValues = defineCheck({
  topic: 'resources',
  needs: ['errors', 'valueHolders'],
  emits: [valueTaken],
  run: ({ errors, valueHolders }) =>
    errorsOfKind(errors, 'unknown').flatMap((error) => {
      const { resource, subject, source } = error;
      const holder = resource && source.startsWith('ACK.') && valueHolders.get(resource.object);
      if (!holder) return [];
      const paths = exclusiveFields(resource.crd).map(
        (field) =>
          referencesFilling(resource, [field]).find(({ path }) => dig(resource.object, ...path.keys))?.path ?? field,
      );
      const beingFreed = Boolean(holder.metadata.deletionTimestamp);
      const details = { paths, holder: subjectOf(holder), beingFreed, ...toQuote(error) };
      return valueTaken.finding(beingFreed ? 'warning' : 'error', subject, details);
    }),
});
