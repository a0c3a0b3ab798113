import { hasIdFromCreate } from '../../domain/ack/errors/disowned.ts';
import { findInterruptedCreate } from '../../domain/ack/errors/interrupted-create.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import type { History } from '../../domain/ack/history/history.ts';
import { findAdoptionSupport } from '../../domain/ack/identity/adoption.ts';
import { namingFields } from '../../domain/ack/identity/aws-identity.ts';
import type { ClaimSearch } from '../../domain/ack/identity/competing-claims.ts';
import { isAdopting } from '../../domain/ack/lifecycle/annotations.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { parseFieldPath } from '../../domain/crd/field-path.ts';
import { formatSubject } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code, type MessageContext } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { wideOnly, type Message } from '../../model/message.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import { adoptionFixes, type Clash } from './adoption/adoption-fixes.ts';
import { ADOPTION_NEEDS, assessAdoption, type AdoptionFacts } from './adoption/assess-adoption.ts';
import { describeOwner, isForeign, tagsWouldTell } from './adoption/tagged-owner.ts';
import { findAdoptingRelease } from './adoption/advice.ts';
import { clearStatusFixes, toStaleStatus, type StaleStatus } from './shared/clear-status.ts';
import { findRetainTarget } from './shared/retain.ts';

export interface AlreadyExistsDetails extends Quote, TerminalRetry, Clash {
  /** The call that failed midway through the controller's create, after which the controller dropped its finalizer. */
  firstError?: Quote & { operation: string };
  /** The spec has another name by now, so only `heldId` is in the way. */
  renamed?: true;
  staleStatus?: StaleStatus;
  /** The identifying fields in which another object has the same values. */
  sameFields?: string[];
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
    meaning: 'Someone else made it, or ACK did and lost track of it.',
    whatToDo:
      'Choose another name, or [adopt it](ownership.md#adoption) if it is yours. Without `retain`, it is then ' +
      'deleted with its object.',
  },
  // The cause is either a failed call that interrupted the create, or an adoption that the controller ignored.
  causes: ({ subject, details }, others) =>
    others.explaining(subject, details.firstError ? 'failed-call' : 'not-adopted'),
  short: () => 'already exists in AWS',
  describe: describeClash,
  fixes: ({ subject, details, causedBy }) => {
    if (details.staleStatus) return clearStatusFixes(details.staleStatus);
    if (causedBy.length > 0 && !details.firstError) return [];
    return adoptionFixes(subject, details, details.firstError !== undefined, retryFix(details));
  },
});

function describeClash({ details, causedBy }: Finding<AlreadyExistsDetails>, context: MessageContext): Message {
  const { firstError, adoption, heldId, renamed, sameFields, namedBy, tagged } = details;
  const rival = adoption?.rival;
  if (renamed && heldId)
    return {
      summary: `${heldId.path} still has ${heldId.id}, the resource ${rival ? `of ${formatSubject(rival.object)}` : 'that it clashed with'}. The controller looks that up, so the new name does not help.`,
      evidence: [wideOnly(...quoteLines(details))],
    };
  if (firstError) {
    const { awsCode } = parseError(firstError.message);
    return {
      summary: `The create stopped halfway: the controller made the AWS resource, failed at ${firstError.operation}${awsCode ? ` with ${awsCode}` : ''}, and no longer treats it as its own.`,
      evidence: [...(causedBy.length > 0 ? [] : quoteLines(firstError)), wideOnly(...quoteLines(details))],
    };
  }
  if (rival?.claim === 'manages' || rival?.claim === 'deletes')
    return {
      summary: `It asks for the AWS resource that ${formatSubject(rival.object)} already manages${rival.claim === 'deletes' ? ', and that object is being deleted' : ''}.`,
      evidence: [
        ...(sameFields ? [`Both come to the same ${listOf(sameFields, Infinity)}.`] : []),
        ...quoteLines(details),
      ],
    };
  if (adoption?.obstacle === 'being-deleted')
    return {
      summary: 'The controller met an earlier resource of this name, which AWS was still deleting.',
      evidence: quoteLines(details),
    };
  const state = causedBy.length > 0 ? 'not adopted' : undefined;
  // A rival in the same namespace would have set the same tags.
  if (tagged && (!rival || isForeign(tagged)) && adoption?.obstacle !== 'unidentified')
    return {
      summary: `The resource already exists in AWS. ${describeOwner(tagged)}`,
      state,
      evidence: [...quoteLines(details), wideOnly(`The resource is ${tagged.arn}.`)],
    };
  return {
    summary:
      adoption?.obstacle === 'unidentified'
        ? "The controller's look-up found a resource that exists in AWS, but is not the object's."
        : `A resource ${namedBy ? `with this ${listOf(namedBy, Infinity)}` : 'of this name'} exists in AWS, but is not the object's.`,
    state,
    evidence: [
      ...quoteLines(details),
      wideOnly(
        'Someone else created it, or ACK did and lost track of it when the create failed. CloudTrail shows who.',
      ),
      ...(adoption && !rival && !state ? tagsWouldTell(context) : []),
    ],
  };
}

export const existingResources = defineCheck({
  topic: 'resources',
  needs: ADOPTION_NEEDS,
  emits: [alreadyExists],
  run: (facts) =>
    errorsOfKind(facts.errors, 'already-exists').map((error) =>
      alreadyExists.finding('error', error.subject, {
        ...toQuote(error),
        ...terminalRetry(error.resource?.object, error.controller),
        ...(error.resource && examineClash(error.resource, error, facts)),
      }),
    ),
});

function examineClash(
  resource: ManagedResource,
  error: ClassifiedError,
  facts: AdoptionFacts,
): Partial<AlreadyExistsDetails> {
  const { object } = resource;
  const tagged = facts.taggedOwners.get(object);
  const history = facts.histories.get(object);
  const search = facts.competingClaims.get(object);
  const first = isForeign(tagged) ? undefined : findInterruptedCreate(object, history?.log ?? []);
  const renamed = !first && wasRenamed(resource, search, history);
  // A look-up that nothing narrows can find any resource of the namespace, so then the tags are not enough.
  const isOwn = tagged?.madeBy === 'this-object' && hasIdFromCreate(resource, search);
  return {
    adoption: assessAdoption(resource, error, Boolean(first ?? isOwn), facts),
    toRetain: findRetainTarget(resource, facts.namespaces),
    adoptsFrom: findAdoptingRelease(findAdoptionSupport(resource)),
    tagged,
    heldId: search?.heldId,
    renamed: renamed || undefined,
    staleStatus: renamed ? toStaleStatus(resource) : undefined,
    sameFields: search?.sameFields,
    namedBy: search?.named ? listFieldsInPlaceOfName(resource) : undefined,
    firstError: first && { operation: first.operation, ...toQuote({ text: first.text, source: 'log' }) },
  };
}

function listFieldsInPlaceOfName(resource: ManagedResource): string[] | undefined {
  const fields = namingFields(resource).filter(
    (field) => dig(resource.object, ...parseFieldPath(field).keys) !== undefined,
  );
  return fields.length === 0 || fields.some((field) => /(?:name|identifier)$/i.test(field)) ? undefined : fields;
}

/** Whether the spec no longer names the resource whose id the status has. */
function wasRenamed(resource: ManagedResource, search: ClaimSearch | undefined, history: History | undefined): boolean {
  const { metadata } = resource.object;
  if (!search?.heldId || metadata.deletionTimestamp || isAdopting(resource.object)) return false;
  if (search.rival) return search.onlyById === true && metadata.generation !== 1;
  // `kubectl replace` drops the finalizer in the same write that edits the name, and the id is then the object's own.
  if (history?.lastEdit?.existed) return false;
  const fields = namingFields(resource);
  return history?.lastEdit?.changes?.some(({ path }) => fields.includes(String(path))) ?? false;
}
