// Two ways out of one fault may each be right, and do harm together: one keeps the id, the other the reference.
import { subjectKey } from '../domain/kube/subject.ts';
import { groupBy } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import type { Stage } from '../model/fix.ts';

const MENDING: Stage[] = ['access', 'aws', 'objects'];

export function withoutSpareFallbacks(entries: Entry[]): Entry[] {
  if (!entries.some(({ fix }) => fix.some(({ fallback }) => fallback))) return entries;
  const mending = groupBy(
    entries
      .filter(({ fix }) => fix.some(({ stage, fallback }) => MENDING.includes(stage) && !fallback))
      .flatMap((entry) => affectedSubjects(entry).map((subject) => ({ subject, entry }))),
    ({ subject }) => subjectKey(subject),
  );
  return entries.map((own) => {
    // A symptom's advice is of one piece with its cause's, unless it has a command, which is the surer.
    const hasRival = mending
      .get(subjectKey(own.subject))
      ?.some(
        ({ entry }) =>
          entry !== own &&
          (!entry.causedBy.includes(own.id) || entry.fix.some(({ action }) => action?.type === 'patch')),
      );
    return hasRival ? { ...own, fix: own.fix.filter(({ fallback }) => !fallback) } : own;
  });
}
