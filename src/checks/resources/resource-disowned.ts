import { failsWithoutFinalizer, findDisowning, type Disowning } from '../../domain/ack/errors/disowned.ts';
import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import type { TaggedOwner } from '../../domain/aws/tags.ts';
import { findEnforcingTool } from '../../domain/kube/owner.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { toObjectRef, type Fix, type ObjectRef } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import { adoptOwnFix, annotationsFix, takeBackFix } from './adoption/adoption-fixes.ts';
import { ADOPTION_NEEDS, assessAdoption, type AdoptionAdvice } from './adoption/assess-adoption.ts';
import { describeOwner, isForeign, tagsWouldTell } from './adoption/tagged-owner.ts';
import { isComplete } from './adoption/advice.ts';

export interface ResourceDisownedDetails extends Pick<TerminalRetry, 'deployment'> {
  after: Disowning;
  arn?: string;
  /** Set only if the resource is the object's own, by proof or by its tags, and the annotations are safe. */
  adoption?: AdoptionAdvice;
  /** The object, if no tool would take a live annotation off it. */
  target?: ObjectRef;
  /** With --aws, if nothing else shows whose the resource is: what its tags say. */
  tagged?: TaggedOwner;
}

const SUMMARIES: Record<Disowning, string> = {
  edit: 'The edit led to a failed create, which dropped the finalizer: with the old value back, the object will stop with "Resource already exists".',
  create:
    'The create failed halfway, which dropped the finalizer: once the call succeeds, the object will stop with "Resource already exists".',
  unknown:
    'The object does not own the resource that was found in AWS: once the call succeeds, it will stop with "Resource already exists".',
};

const ASK_AGAIN: Fix = {
  stage: 'verify',
  text: "Then run `kubectl ack-doctor why` again. Do not adopt the resource before that: it may be someone else's.",
};

const LEAVE_IT: Fix = {
  stage: 'objects',
  text: 'For a resource of its own, give the object another name in the spec. Do not adopt this one while its owner manages it.',
};

export const resourceDisowned: Code<ResourceDisownedDetails, 'resource-disowned'> = defineCode({
  code: 'resource-disowned',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'Fixing the error will not be enough, since the object does not own its AWS resource',
    severity: 'warning',
    meaning: 'A failed create dropped ACK\'s finalizer, so "Resource already exists" comes next.',
    whatToDo: "Fix the error, and [adopt the resource](ownership.md#adoption) if it is the object's own.",
  },
  causes: ({ subject }, others) => others.explaining(subject, 'failure'),
  short: () => 'does not own its AWS resource',
  describe: ({ details: { after, arn, tagged } }, context) => ({
    summary: SUMMARIES[after],
    evidence: [
      ...(arn ? [wideOnly(`The resource is ${arn}.`)] : []),
      ...(tagged ? [describeOwner(tagged)] : []),
      'Deleting the object now would leave the resource in AWS.',
      ...(after === 'unknown' ? tagsWouldTell(context) : []),
    ],
  }),
  fixes: ({ details: { after, adoption, deployment, target, tagged } }) => {
    if (isForeign(tagged)) return [LEAVE_IT];
    if (!adoption) return [ASK_AGAIN];
    if (after === 'edit') return [takeBackFix(adoption)];
    const { identity, gateOff, ownershipMarks } = adoption;
    const isWhole = !tagged && target && identity && isComplete(identity) && !gateOff && ownershipMarks.length === 0;
    return [
      isWhole ? adoptOwnFix(target, identity) : annotationsFix(adoption, true, [], tagged),
      ...retryFix({ terminal: true, deployment }),
    ];
  },
});

export const disownedResources = defineCheck({
  topic: 'resources',
  needs: ADOPTION_NEEDS,
  emits: [resourceDisowned],
  run: (facts) =>
    uniqueBy(facts.errors.filter(failsWithoutFinalizer), ({ resource }) => resource?.object).flatMap((error) => {
      const { resource } = error;
      if (!resource) return [];
      const { object } = resource;
      const history = facts.histories.get(object) ?? EMPTY_HISTORY;
      const after = findDisowning(resource, error, history, facts.competingClaims.get(object));
      if (!after) return [];
      const tagged = after === 'unknown' ? facts.taggedOwners.get(object) : undefined;
      const isOwn = after !== 'unknown' || tagged?.madeBy === 'this-object';
      const adoption = assessAdoption(resource, error, !tagged, facts);
      return resourceDisowned.finding('warning', error.subject, {
        after,
        arn: readResourceMetadata(object, 'arn'),
        tagged,
        adoption: isOwn && adoption.method === 'annotation' && !adoption.obstacle ? adoption : undefined,
        target: findEnforcingTool(object) ? undefined : toObjectRef(resource),
        deployment: terminalRetry(object, error.controller).deployment,
      });
    }),
});
