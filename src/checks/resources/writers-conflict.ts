import { findWriterConflicts, type WriterConflict } from '../../domain/ack/loops/writer-conflicts.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export type WritersConflictDetails = WriterConflict;

export const writersConflict: Code<WritersConflictDetails, 'writers-conflict'> = defineCode({
  code: 'writers-conflict',
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'report', role: 'blocker', threatensData: false },
  manual: {
    title: 'Two writers undo each other',
    severity: 'warning',
    meaning:
      "The controller's log shows one field of the spec going back and forth, and each change is sent to AWS. The " +
      "writers' names are from the object's managedFields.",
    whatToDo: 'Let one writer own the field: take it out of the other, or make both write the same value.',
  },
  explains: ({ details }) => [{ of: 'loop', key: String(details.path), strength: 'proven' }],
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'two writers undo each other',
  describe: ({ details: { path, owners, rivals, reversals } }) => ({
    summary: `${String(path)} goes back and forth between ${listOf(owners)} and ${rivals.join(' or ')}, and each change is sent to AWS.`,
    evidence: [`The log shows it put back ${reversals} times. It was last written by ${listOf(owners)}.`],
  }),
  fixes: ({ details: { path } }) => [
    {
      stage: 'objects',
      text: `Let one writer own ${String(path)}: take it out of the other's source, or make both write the same value.`,
    },
  ],
});

export const conflictingWriters = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'now'],
  emits: [writersConflict],
  run: ({ resources, histories, now }) =>
    resources.flatMap((resource) =>
      findWriterConflicts(resource, histories.get(resource.object)?.log ?? [], now).map((conflict) =>
        writersConflict.finding('warning', subjectOf(resource.object), conflict, { key: String(conflict.path) }),
      ),
    ),
});
