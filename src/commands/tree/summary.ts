// What deleting the objects of a tree comes to, in a few sentences.
import { formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { gapsHiding, type Gap } from '../../model/gap.ts';
import type { Length } from '../../output/lines.ts';
import type { Tree, TreeRow } from './rows.ts';

const MAX_NAMES = 5;

export function summarize(
  { objects, service, controllersInScope }: Tree,
  gaps: readonly Gap[],
  length: Length,
): string[] {
  const most = length === 'whole' ? Infinity : MAX_NAMES;
  const names = (subjects: readonly Subject[]): string => listOf(subjects.map(formatSubject), most);
  const each = (rows: readonly TreeRow[], say: (row: TreeRow) => string, rest: string): string[] => [
    ...rows.slice(0, most).map(say),
    ...(rows.length > most ? [`${rows.length - most} more ${rest}; -o wide lists them.`] : []),
  ];
  const resources = objects.filter(({ awsId, sameResourceAs }) => awsId !== null && !sameResourceAs);
  const [deleted = [], kept = [], unknown = []] = (['deleted', 'kept', 'unknown'] as const).map((fate) =>
    resources.filter(({ onDelete }) => onDelete === fate),
  );
  const withData = (rows: readonly TreeRow[]): string => {
    const holders = rows.filter(({ holdsData }) => holdsData);
    const unlisted = rows.filter(({ holdsData }) => holdsData === null);
    return [
      holders.length > 0 ? `; ${count(holders.length, 'holds', 'hold')} data: ${names(holders)}` : '',
      unlisted.length > 0 ? `; ${names(unlisted)} may hold data` : '',
    ].join('');
  };
  const subject = service?.isWhole ? `Deleting these, or the ${service.name} CRDs,` : 'Deleting these';
  const isCertain = unknown.length === 0 && gapsHiding('objects', gaps).length === 0;
  const sum =
    deleted.length > 0
      ? `${subject} deletes ${isCertain ? '' : 'at least '}${count(deleted.length, 'AWS resource')}${withData(deleted)}.`
      : isCertain
        ? `${subject} deletes nothing in AWS.`
        : `${subject} may delete AWS resources.`;
  const atRisk = objects.filter(({ onDelete }) => onDelete !== 'kept');
  const parts = unknown.filter(({ decidedBy }) => decidedBy === 'parent');
  const pending = atRisk.filter(({ awsId }) => awsId === null);
  const guarded = atRisk.filter(({ deletionProtection }) => deletionProtection);
  return [
    objects.length === 0 && isCertain ? `No ${service?.name} objects exist, so nothing is lost with their CRDs.` : sum,
    unknown.length > 0 && `For ${count(unknown.length, 'resource')} the outcome is unknown${withData(unknown)}.`,
    kept.length > 0 && `${count(kept.length, 'stays', 'stay')} in AWS.`,
    parts.length > 0 && `Retain cannot keep what AWS deletes with its parent: ${names(parts)}.`,
    pending.length > 0 && `Not counted, as the status shows no resource yet: ${names(pending)}.`,
    guarded.length > 0 && `AWS's deletion protection is on for ${names(guarded)}, so that deletion will hang.`,
    ...each(
      atRisk.filter(({ blockedBy }) => blockedBy.length > 0),
      (row) => `AWS may refuse to delete ${formatSubject(row)} while it is used by ${names(row.blockedBy)}.`,
      'may be refused',
    ),
    ...each(
      objects.filter(({ dependents }) => dependents.length > 0),
      (row) => `Outside these, ${formatSubject(row)} is needed by ${names(row.dependents)}.`,
      'are needed outside',
    ),
    controllersInScope.length > 0 &&
      `The namespace also runs the ${listOf(controllersInScope)} controller. Deleting it stops that, and deletions then hang.`,
  ].filter((sentence) => sentence !== false);
}
