import { TERMINAL } from '../../domain/ack/lifecycle/conditions.ts';
import { MAX_BACKOFF_MS } from '../../domain/ack/references/reference-targets.ts';
import type { Path } from '../../domain/crd/path.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { sortBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Message } from '../../model/message.ts';
import { quoteLines, toQuote, type Quote } from '../shared/quote.ts';
import { MAX_CAUSES, findFaultsOf } from './shared/causes.ts';
import { findPendingDeletions } from './shared/deletions.ts';

export interface StillInUseDetails extends Quote {
  /** The objects that still use the resource. Those that are not being deleted come first. */
  dependents: Dependent[];
  /** Whether every ACK kind was listed, in every namespace. */
  searchedEverywhere: boolean;
  /** The error's wording is not known: it only mentions the dependents, or their kind. */
  inferred?: true;
  /** No dependent is left, but an object was deleted so recently that the controller may not have tried since. */
  mayBeBackingOff?: true;
}

export interface Dependent {
  object: Subject;
  /** The field of its spec that refers to the resource. */
  path: Path;
  beingDeleted: boolean;
}

const MAX_SHOWN = 8;

const staying = ({ dependents }: StillInUseDetails): Dependent[] => dependents.filter((each) => !each.beingDeleted);

export const stillInUse: Code<StillInUseDetails, 'still-in-use'> = defineCode({
  code: 'still-in-use',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'AWS refuses a deletion, because the resource is in use',
    severity: 'error; info while what uses it is being deleted too',
    meaning: 'AWS keeps the resource while something depends on it. The finding lists the ACK objects that do.',
    whatToDo: 'Remove or move the dependents. To keep the resource, set `retain`.',
  },
  explains: ({ details: { message: key, inferred } }) => [
    { of: 'error', key, strength: inferred ? 'general' : 'likely' },
  ],
  causes: ({ details, severity }, others) =>
    severity === 'info' || staying(details).length > 0
      ? []
      : details.dependents
          .flatMap(({ object }) => findFaultsOf(object, others))
          .filter((cause) => cause.severity !== 'info')
          .slice(0, MAX_CAUSES),
  short: ({ dependents: [first] }) => (first ? `in use by ${first.object.kind} ${first.object.name}` : 'in use in AWS'),
  describe: describeUse,
  fixes: ({ subject, details, severity, causedBy }) => {
    if (severity === 'info' || causedBy.length > 0) return [];
    const [user, another] = staying(details);
    const release = user
      ? `first remove ${another ? 'the objects that use it, or move them' : `${formatSubject(user.object)}, or move it`} off it`
      : details.dependents.length > 0
        ? 'see that its dependents go first; where two use each other, remove one such link in AWS'
        : describeRelease(details.message);
    return [{ stage: 'objects', text: `If this ${subject.kind} is meant to go, ${release}.` }];
  },
});

/** What to do about a dependent that is no ACK object. AWS often says what it is. */
function describeRelease(error: string): string {
  const demand = /\bmust ((?:detach|remove|delete|disassociate|deregister) [\w -]{3,100})(?:[.,]|$)/i.exec(error)?.[1];
  if (demand) return `first do this in AWS: "${demand}"`;
  // EC2 never says.
  return error.includes('DependencyViolation')
    ? 'look in AWS for what uses it, starting with network interfaces, and remove that'
    : 'find in AWS what uses it, and detach that';
}

function describeUse({ details, severity }: Finding<StillInUseDetails>): Message {
  const { dependents, searchedEverywhere } = details;
  const users = staying(details).length;
  const items = dependents.map(
    ({ object, path, beingDeleted }) =>
      `${formatSubject(object)}, in ${String(path)}${beingDeleted && users > 0 ? ' (being deleted too)' : ''}`,
  );
  const summary = ((): string => {
    if (users > 0)
      return `AWS refuses to delete it, and ${count(users, 'object still refers', 'objects still refer')} to it:`;
    if (dependents.length > 0)
      return severity === 'info'
        ? 'An ordinary wait: AWS deletes it once these objects, which are being deleted too, have gone:'
        : 'AWS refuses to delete it until these objects, which are being deleted too, have gone:';
    if (severity === 'info')
      return 'AWS still finds it in use, though no object was found that uses it: what was deleted with it may take some minutes to go.';
    if (details.source === TERMINAL)
      return 'AWS found it in use at the last try, by something that has gone since or is not an ACK object.';
    return searchedEverywhere
      ? 'AWS refuses to delete it as it is in use, and no ACK object uses it: the dependent belongs to another controller, or is outside the cluster.'
      : 'AWS refuses to delete it as it is in use, by something that is not an ACK object or could not be read.';
  })();
  return {
    summary,
    evidence: [
      ...(items.length > 0 ? [{ items, most: MAX_SHOWN }] : []),
      ...(severity === 'info' && items.length > 0 ? [] : quoteLines(details)),
      ...(details.mayBeBackingOff && severity !== 'info'
        ? ['The dependent may have just been deleted: the controller tries again within 17 minutes.']
        : []),
      ...(users > 0 && !searchedEverywhere ? ['Not every ACK object could be read, so there may be more.'] : []),
    ],
  };
}

export const usedResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'dependents', 'allControllersSeen', 'now'],
  emits: [stillInUse],
  run: (facts) =>
    findPendingDeletions(facts).flatMap(({ resource, error, search, stuck }) => {
      if (!error || !search?.blamed) return [];
      const dependents = search.dependents.map(({ resource: { object }, path }) => ({
        object: subjectOf(object),
        path,
        beingDeleted: Boolean(object.metadata.deletionTimestamp),
      }));
      return stillInUse.finding(stuck ? 'error' : 'info', subjectOf(resource.object), {
        dependents: sortBy(dependents, ({ object, beingDeleted }) => `${beingDeleted} ${formatSubject(object)}`),
        searchedEverywhere: search.complete,
        inferred: search.refusal === 'other' || undefined,
        mayBeBackingOff:
          (dependents.length === 0 && facts.now - (search.lastDeletedWith ?? 0) < MAX_BACKOFF_MS) || undefined,
        ...toQuote(error),
      });
    }),
});
