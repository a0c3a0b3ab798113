// Two fixes for one object may each be right but conflict: for example, one keeps an id field, the other its reference.
import { subjectKey } from '../domain/kube/subject.ts';
import { groupBy } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import type { Stage } from '../model/fix.ts';

const REPAIR_STAGES: Stage[] = ['access', 'aws', 'objects'];

/** Drops a `fallback` fix, such as a workaround, if another finding has a fix for the same object. */
export function dropReplacedFallbacks(entries: Entry[]): Entry[] {
  if (!entries.some(({ fix }) => fix.some(({ fallback }) => fallback))) return entries;
  const repairs = groupBy(
    entries
      .filter(({ fix }) => fix.some(({ stage, fallback }) => REPAIR_STAGES.includes(stage) && !fallback))
      .flatMap((entry) => affectedSubjects(entry).map((subject) => ({ subject, entry }))),
    ({ subject }) => subjectKey(subject),
  );
  return entries.map((current) => {
    // Keep a cause's workaround unless its symptom has a patch, or says the same more exactly.
    const replaces = ({ entry }: { entry: Entry }): boolean =>
      entry !== current &&
      (!entry.causedBy.includes(current.id) ||
        entry.fix.some(({ action, replacesFallback }) => action?.type === 'patch' || replacesFallback));
    const isReplaced = repairs.get(subjectKey(current.subject))?.some(replaces);
    return isReplaced ? { ...current, fix: current.fix.filter(({ fallback }) => !fallback) } : current;
  });
}
