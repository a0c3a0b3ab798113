import { findInterruptedCreate } from '../../domain/ack/errors/interrupted-create.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import { adoptionFixes } from './existing/adoption-fixes.ts';
import { assessAdoption, type AdoptionAdvice } from './existing/assess-adoption.ts';

export interface AlreadyExistsDetails extends Quote, TerminalRetry {
  /** Undefined if the object itself was not fetched. */
  adoption?: AdoptionAdvice;
  /** The call that failed midway through the controller's create, after which the controller dropped its finalizer. */
  firstError?: Quote & { operation: string };
}

export const alreadyExists: Code<AlreadyExistsDetails, 'already-exists'> = defineCode({
  code: 'already-exists',
  traits: {
    // Allow a grace period: AWS may still be deleting a resource of this name, and ACK retries unless Terminal.
    wait: 'fail-after-grace',
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: "The AWS resource exists, and is not the object's",
    severity: 'error',
    meaning:
      'A resource of this name exists in AWS, and the object does not own it. Someone else made it, or ACK did and ' +
      'lost track of it when a later step of the create failed.',
    whatToDo:
      "If it is someone else's, choose another name. If it is yours, adopt it with the printed annotations, or on " +
      'older controllers the printed AdoptedResource. Those are printed only if that is [known to be ' +
      'safe](ownership.md#adoption). Once adopted, it is deleted with its object unless the policy is `retain`.',
  },
  // The cause is either a failed call that interrupted the create, or an adoption that the controller ignored.
  causes: ({ subject, details }, others) =>
    others.explaining(subject, details.firstError ? 'failed-call' : 'not-adopted'),
  short: () => 'already exists in AWS',
  describe: ({ details, causedBy }) =>
    details.firstError
      ? {
          summary: `The controller created the AWS resource, failed at ${details.firstError.operation}, and no longer treats the resource as its own.`,
          evidence: [...(causedBy.length > 0 ? [] : quoteLines(details.firstError)), ...quoteLines(details)],
        }
      : {
          summary: 'A resource of this name exists in AWS, and the object does not own it.',
          evidence: [
            ...quoteLines(details),
            'Either someone else created it, or ACK did and then lost track of it: an error during the create removes the finalizer that records ownership. CloudTrail shows who created it.',
          ],
        },
  fixes: ({ subject, details, causedBy }) => {
    if (causedBy.length > 0 && !details.firstError) return [];
    return adoptionFixes(subject, details.adoption, details.firstError !== undefined, retryFix(details));
  },
});

export const existingResources = defineCheck({
  topic: 'resources',
  needs: ['errors', 'resources', 'links', 'competingClaims', 'namespaces', 'histories'],
  emits: [alreadyExists],
  run: (facts) => {
    const errors = errorsOfKind(facts.errors, 'already-exists');
    if (errors.length === 0) return [];
    const byObject = new Map(facts.resources.map((resource) => [resource.object, resource]));
    return errors.map((error) => {
      const resource = error.resource && byObject.get(error.resource.object);
      const first = resource && findInterruptedCreate(resource.object, facts.histories.get(resource.object)?.log ?? []);
      return alreadyExists.finding('error', error.subject, {
        ...toQuote(error),
        ...terminalRetry(error.resource?.object, error.controller),
        adoption: resource && assessAdoption(resource, error, first !== undefined, facts),
        firstError: first && { operation: first.operation, ...toQuote({ text: first.text, source: 'log' }) },
      });
    });
  },
});
