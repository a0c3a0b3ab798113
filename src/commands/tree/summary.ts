// What deleting the objects of a tree comes to, in a few sentences.
import { formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { gapsHiding, type Gap } from '../../model/gap.ts';
import type { Length } from '../../output/lines.ts';
import type { Tree, TreeRow } from './rows.ts';

const MAX_NAMES = 5;
/** Lost data cannot be had back, so more of these are named. */
const MAX_HOLDERS = 12;

export function summarize(tree: Tree, gaps: readonly Gap[], length: Length): string[] {
  const { objects, service, outsideParts, controllers } = tree;
  const most = length === 'whole' ? Infinity : MAX_NAMES;
  const names = (subjects: readonly Subject[], limit = most): string => listOf(subjects.map(formatSubject), limit);
  const each = (rows: readonly TreeRow[], say: (row: TreeRow) => string, rest: string): string[] => [
    ...rows.slice(0, most).map(say),
    ...(rows.length > most ? [`${rows.length - most} more ${rest}; -o wide lists them.`] : []),
  ];
  const resources = objects.filter(({ inAws, sameResourceAs }) => inAws && !sameResourceAs);
  const [deleted = [], kept = [], unknown = []] = (['deleted', 'kept', 'unknown'] as const).map((outcome) =>
    resources.filter(({ onDelete }) => onDelete === outcome),
  );
  const withData = (rows: readonly TreeRow[]): string => {
    const holders = rows.filter(({ holdsData }) => holdsData);
    const unlisted = rows.filter(({ holdsData }) => holdsData === null);
    const named = names(holders, Math.max(most, MAX_HOLDERS));
    return [
      holders.length > 0 ? `; ${count(holders.length, 'holds', 'hold')} data: ${named}` : '',
      unlisted.length > 0 ? `; ${names(unlisted)} may hold data` : '',
    ].join('');
  };
  const atRisk = objects.filter(({ onDelete }) => onDelete !== 'kept');
  const parts = unknown.filter(({ decidedBy }) => decidedBy === 'parent');
  // The controller looks for the resource again when the object is deleted, and deletes what it finds.
  const pending = atRisk.filter(({ inAws }) => !inAws);
  const guarded = atRisk.filter(({ deletionProtection }) => deletionProtection);
  const doubts = [unknown, pending, outsideParts, gapsHiding('objects', gaps)];
  const isCertain = doubts.every(({ length }) => length === 0) && !tree.gaps.some((gap) => gap.affectsResult);
  const subject = service?.isWhole ? `Deleting these, or the ${service.name} CRDs,` : 'Deleting these';
  const sum = (): string => {
    if (deleted.length > 0)
      return `${subject} deletes ${isCertain ? '' : 'at least '}${count(deleted.length, 'AWS resource')}${withData(deleted)}.`;
    if (!isCertain)
      return `${objects.length > 0 || service ? subject : 'Uninstalling the release'} may delete AWS resources.`;
    if (objects.length > 0) return `${subject} deletes nothing in AWS.`;
    return service
      ? `No ${service.name} objects exist, so nothing is lost with their CRDs.`
      : 'Uninstalling the release deletes no ACK object.';
  };
  const isNeeded = ({ dependents, decidedBy }: TreeRow): boolean => dependents.length > 0 && decidedBy !== 'helm-keep';
  const sayNeeded = (row: TreeRow): string =>
    `Outside these, ${formatSubject(row)} is needed by ${names(row.dependents)}${row.blockedBy[0] ? '; AWS may refuse to delete it' : ''}.`;
  return [
    sum(),
    unknown.length > 0 && `For ${count(unknown.length, 'resource')} the outcome is unknown${withData(unknown)}.`,
    kept.length > 0 && `${count(kept.length, 'stays', 'stay')} in AWS.`,
    parts.length > 0 && `Retain cannot keep what AWS deletes with its parent: ${names(parts)}.`,
    outsideParts.length > 0 && `Outside these, AWS may delete ${names(outsideParts)} with a parent.`,
    pending.length > 0 && `Not counted, as the status shows no resource, though there may be one: ${names(pending)}.`,
    guarded.length > 0 && `AWS's deletion protection is on for ${names(guarded)}, so that deletion will hang.`,
    ...each(objects.filter(isNeeded), sayNeeded, 'are needed outside'),
    ...each(
      atRisk.filter((row) => row.blockedBy.length > 0 && !isNeeded(row)),
      (row) => `AWS may refuse to delete ${formatSubject(row)} while it is used by ${names(row.blockedBy)}.`,
      'may be refused',
    ),
    service?.isWhole === false &&
      `Deleting the ${service.name} CRDs deletes their objects in every namespace, which may be more than these.`,
    controllers.stopped.length > 0 &&
      `No ${listOf(controllers.stopped)} controller is running, so a deletion hangs, and goes ahead when one starts.`,
    controllers.deleted.length > 0 &&
      `It also removes the ${listOf(controllers.deleted)} controller. Deletions that are not done by then hang until one returns.`,
  ].filter((sentence) => sentence !== false);
}
