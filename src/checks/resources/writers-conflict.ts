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
    meaning: 'The log shows a spec field going back and forth, and each change reaches AWS.',
    whatToDo: 'Let one writer own the field.',
  },
  explains: ({ details }) => [{ of: 'loop', key: String(details.path), strength: 'proven' }],
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'two writers undo each other',
  describe: ({ details: { path, owners, rivals, reversals } }) => ({
    summary: `${String(path)} goes back and forth between ${listOf(owners)} and ${rivals.join(' or ')}, and each change is sent to AWS.`,
    state: 'in an update loop',
    evidence: [`The log shows it put back ${reversals} times. Its last writer is ${listOf(owners)}.`],
  }),
  fixes: ({ details: { path, owners, rivals } }) => [
    {
      stage: 'objects',
      text: `Let one writer own ${String(path)}: stop ${[...owners, ...rivals].join(' or ')} from writing it, or give them the same value.`,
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
