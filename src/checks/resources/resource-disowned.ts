import { failsWithoutFinalizer, findDisowning, type Disowning } from '../../domain/ack/errors/disowned.ts';
import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Fix } from '../../model/fix.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import { annotationsFix, takeBackFix } from './existing/adoption-fixes.ts';
import { assessAdoption, type AdoptionAdvice } from './existing/assess-adoption.ts';

export interface ResourceDisownedDetails extends Pick<TerminalRetry, 'deployment'> {
  after: Disowning;
  arn?: string;
  /** Set only if the resource is known to be the object's own, and the annotations are safe. */
  adoption?: AdoptionAdvice;
}

const SUMMARIES: Record<Disowning, string> = {
  edit: 'After the edit, the controller tried to create another resource, failed, and dropped its finalizer. With the old value back, it will stop with "Resource already exists".',
  create:
    'The controller made the AWS resource, failed at a later call, and dropped its finalizer. Once that call succeeds, it will stop with "Resource already exists".',
  unknown:
    'The controller has found a resource in AWS that the object does not own. Once the call succeeds, it will stop with "Resource already exists".',
};

const ASK_AGAIN: Fix = {
  stage: 'verify',
  text: 'If the object then stops with "Resource already exists", run `kubectl ack-doctor why` on it again. Do not adopt the resource before that: it may be someone else\'s.',
};

export const resourceDisowned: Code<ResourceDisownedDetails, 'resource-disowned'> = defineCode({
  code: 'resource-disowned',
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'Fixing the error will not be enough, since the object does not own its AWS resource',
    severity: 'warning',
    meaning:
      "A call to AWS fails, and the object lacks ACK's finalizer although its resource exists. ACK takes the finalizer " +
      'off when a create fails. Once the error is fixed, the object becomes Terminal with "Resource already exists".',
    whatToDo:
      'Fix the error, and add the printed annotations. They are printed only if the resource is known to be the ' +
      "object's own. See [Adoption](ownership.md#adoption).",
  },
  causes: ({ subject }, others) => others.explaining(subject, 'failure'),
  short: () => 'does not own its AWS resource',
  describe: ({ details: { after, arn } }) => ({
    summary: SUMMARIES[after],
    evidence: [`${arn ? `The resource is ${arn}. ` : ''}Deleting the object now would leave it in AWS.`],
  }),
  fixes: ({ details: { after, adoption, deployment } }) => {
    if (!adoption) return [ASK_AGAIN];
    if (after === 'edit') return [takeBackFix(adoption)];
    return [annotationsFix(adoption, true), ...retryFix({ terminal: true, deployment })];
  },
});

export const disownedResources = defineCheck({
  topic: 'resources',
  needs: ['errors', 'links', 'competingClaims', 'namespaces', 'histories'],
  emits: [resourceDisowned],
  run: (facts) =>
    uniqueBy(facts.errors.filter(failsWithoutFinalizer), ({ resource }) => resource?.object).flatMap((error) => {
      const { resource } = error;
      if (!resource) return [];
      const { object } = resource;
      const history = facts.histories.get(object) ?? EMPTY_HISTORY;
      const after = findDisowning(resource, error, history, facts.competingClaims.get(object));
      if (!after) return [];
      const adoption = assessAdoption(resource, error, true, facts);
      return resourceDisowned.finding('warning', error.subject, {
        after,
        arn: readResourceMetadata(object, 'arn'),
        adoption: after !== 'unknown' && adoption.method === 'annotation' && !adoption.obstacle ? adoption : undefined,
        deployment: terminalRetry(object, error.controller).deployment,
      });
    }),
});
