import { findRename, type Rename } from '../../domain/ack/edits/renames.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { formatForStep } from '../../domain/secrets/step-value.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import { formatSourceOf } from '../../model/fix.ts';
import { sentence } from '../../model/message.ts';
import { groupErrorsByObject, quoteLines, toQuote, type Quote } from '../shared/quote.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';

export interface ResourceRenamedDetails extends Rename, Partial<Quote> {
  /** Deleting a resource of this kind destroys data. */
  holdsData: boolean;
  /** The controller took its finalizer off when the create failed, so it no longer counts the old resource as its own. */
  unmanaged?: true;
}

const OUTCOMES: Record<Rename['outcome'], string> = {
  created: 'has created a second one',
  failing: 'now looks for another, and fails',
  'taken-over': 'now manages another that already existed',
  unseen: 'now finds or creates another',
};

export const resourceRenamed: Code<ResourceRenamedDetails, 'resource-renamed'> = defineCode({
  code: 'resource-renamed',
  traits: {
    wait: ({ details }) => (details.outcome === 'failing' ? 'fail-after-grace' : 'report'),
    status: 'failing',
    check: 'skip',
    role: ({ details }) => (details.outcome === 'failing' ? 'explanation' : 'none'),
    threatensData: false,
  },
  manual: {
    title: 'An edit has made the object lose its AWS resource',
    severity: 'warning; error if the object fails, or data is left behind',
    meaning:
      'A field that identifies the resource was edited. ACK renames nothing: it creates another, and leaves the ' +
      'old one unmanaged.',
    whatToDo: 'Put the old value back, or move to the new resource.',
  },
  explains: ({ details: { message } }): Explanation[] => [
    { of: 'created', strength: 'proven' },
    ...(message ? [{ of: 'error', key: message, strength: 'likely', ifOutranked: 'keep' } as const] : []),
  ],
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'renamed; the old resource is left behind',
  describe: ({ details }) => {
    const { path, outcome } = details;
    if (details.old === undefined)
      return {
        summary: `The controller created a second resource right after an edit, most likely of ${String(path)}, by which it finds the resource. The old one is then left behind in AWS.`,
        evidence: [
          sentence`It is now ${{ value: details.new, path }}. The source's history has the old value.`,
          ...(details.holdsData ? ['The new resource has none of the data.'] : []),
        ],
      };
    return {
      summary: `${String(path)} identifies the resource and was edited, so the controller ${OUTCOMES[outcome]}. The old one is left behind in AWS.`,
      evidence: [
        sentence`It was ${{ value: details.old, path }}, and is now ${{ value: details.new, path }}.`,
        ...(details.holdsData && outcome === 'created' ? ['The data is in the old one, and was not copied.'] : []),
        ...quoteLines(details),
      ],
    };
  },
  fixes: ({ subject, details: { path, old, outcome, holdsData, unmanaged, losesId } }) => {
    const value = formatForStep(path, old);
    const putBack = `Put ${String(path)} back${value ? ` to ${value}` : ''} in ${formatSourceOf(subject.kind)}`;
    const goBack = unmanaged
      ? `${putBack}, and then adopt the old resource, which the controller no longer counts as its own.`
      : losesId
        ? `${putBack}, and adopt the old resource by its id, or the controller tries to create a third.`
        : `${putBack}.`;
    const cleanUp = `ACK never deletes the one that you leave: do that in AWS, once nothing uses it${holdsData ? ' and its data is saved' : ''}.`;
    const rest = {
      failing: 'For another name, add a second object.',
      'taken-over': 'Then check the other resource, which the controller has changed to match this spec.',
      created: `Or keep the new resource. ${cleanUp}`,
      unseen: `Or keep the new resource. ${cleanUp}`,
    }[outcome];
    const caution = `If the edit left ${String(path)} alone, the old resource may have been deleted outside ACK: look in CloudTrail${holdsData ? ', and secure its backups' : ''}.`;
    const text = [goBack, rest, ...(old === undefined ? [caution] : [])].join(' ');
    return [{ stage: 'objects', text, sourceOf: subject.kind, edits: [] }];
  },
});

export const renamedResources = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'errors'],
  emits: [resourceRenamed],
  run: ({ resources, histories, errors }) => {
    const errorsOf = groupErrorsByObject(errors);
    return resources.flatMap((resource) => {
      const { object } = resource;
      const history = histories.get(object);
      const error = errorsOf.get(object)?.find(({ kind }) => kind !== 'wait');
      const rename = history && findRename(resource, history, error !== undefined);
      if (!rename) return [];
      const isFailing = rename.outcome === 'failing';
      const details = {
        ...rename,
        ...(error && isFailing && toQuote(error)),
        holdsData: ownsData(resource),
        unmanaged: findAckFinalizer(object) ? undefined : (true as const),
      };
      const isError = isFailing || (details.holdsData && rename.outcome !== 'unseen');
      return resourceRenamed.finding(isError ? 'error' : 'warning', subjectOf(object), details);
    });
  },
});
