// Decides whether an object may safely adopt the AWS resource that already has its name, and by what means.
import {
  findAdoptionSupport,
  keyValuesFromObject,
  type AdoptionMethod,
} from '../../../domain/ack/identity/adoption.ts';
import { hasGlobalName } from '../../../domain/ack/identity/aws-identity.ts';
import { ADOPTED, wasAdopted } from '../../../domain/ack/lifecycle/annotations.ts';
import { readAwsStates } from '../../../domain/ack/lifecycle/aws-state.ts';
import { findAckFinalizer } from '../../../domain/ack/lifecycle/conditions.ts';
import { mentionsOtherAccountOrRegion } from '../../../domain/ack/errors/resource-gone.ts';
import { findRecentDeletion, type History } from '../../../domain/ack/history/history.ts';
import { deletionEffect } from '../../../domain/ack/lifecycle/protection.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import type { CompetingClaim, ClaimSearch } from '../../../domain/ack/identity/competing-claims.ts';
import { featureSupport } from '../../../domain/ack/controller/runtime.ts';
import { dig } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { adoptionIdentity, type AdoptionIdentity } from './advice.ts';

export const ADOPTION_NEEDS = [
  'errors',
  'links',
  'competingClaims',
  'namespaces',
  'histories',
  'taggedOwners',
] as const;
export type AdoptionFacts = Pick<Facts, (typeof ADOPTION_NEEDS)[number]>;

/** Why the resource is not offered for adoption. */
type AdoptionObstacle =
  'rival' | 'object-deleted' | 'being-deleted' | 'account-unproven' | 'unidentified' | 'not-searched';

export interface AdoptionAdvice {
  method: AdoptionMethod;
  /** If set, adoption is not recommended. */
  obstacle?: AdoptionObstacle;
  rival?: CompetingClaim;
  /** Undefined if the atlas (the built-in record of ACK releases) lacks the kind. */
  identity?: AdoptionIdentity;
  gateOff?: true;
  /** The finalizer and `adopted` annotation, if present. Either one makes ACK skip the adoption. */
  ownershipMarks: string[];
  /** Whether the object can be deleted, to make way for an AdoptedResource, with no risk to the AWS resource. */
  safeToDelete: boolean;
  /** Whether the controller is proven to obey the deletion-policy annotation. */
  canRetain: boolean;
  /** Whether the controller is proven to leave the resource alone when an object that does not own it is deleted. */
  sparesUnowned: boolean;
}

/** `halfMade`: the controller created the resource itself, and a later call of that create failed. */
export function assessAdoption(
  resource: ManagedResource,
  error: ClassifiedError,
  halfMade: boolean,
  { links, competingClaims, namespaces, histories }: AdoptionFacts,
): AdoptionAdvice {
  const { object } = resource;
  const adoption = findAdoptionSupport(resource);
  const finalizer = findAckFinalizer(object);
  return {
    method: adoption.method,
    obstacle: findObstacle(resource, error, halfMade, competingClaims.get(object), histories.get(object)),
    rival: competingClaims.get(object)?.rival,
    identity: adoptionIdentity(adoption, keyValuesFromObject(object, adoption.keys, links.get(object))),
    gateOff: adoption.gateOff || undefined,
    ownershipMarks: [
      ...(finalizer ? [`the finalizer ${finalizer}`] : []),
      ...(wasAdopted(object) ? [`the annotation ${ADOPTED}`] : []),
    ],
    // Require `retain`: these old versions can delete even a resource that the object never owned.
    safeToDelete: deletionEffect(resource, namespaces) === 'retains',
    canRetain: featureSupport('deletion-policy', resource) === 'works',
    sparesUnowned: !finalizer && featureSupport('spares-unowned', resource) === 'works',
  };
}

function findObstacle(
  resource: ManagedResource,
  error: ClassifiedError,
  halfMade: boolean,
  search: ClaimSearch | undefined,
  history: History | undefined,
): AdoptionObstacle | undefined {
  const { object } = resource;
  if (search?.rival) return 'rival';
  if (object.metadata.deletionTimestamp) return 'object-deleted';
  const wasJustDeleted = !halfMade && history !== undefined && findRecentDeletion(object, history) !== undefined;
  if (wasJustDeleted || isBeingDeleted(resource, error)) return 'being-deleted';
  if (!isInOwnAccount(resource, error)) return 'account-unproven';
  if (search && !search.named && !halfMade) return 'unidentified';
  return search?.complete ? undefined : 'not-searched';
}

/** Whether AWS is deleting the existing resource. The status shows its state even though the object does not own it. */
function isBeingDeleted(resource: ManagedResource, { text, context }: ClassifiedError): boolean {
  return (
    readAwsStates(resource).some(({ value }) => /delet|terminat|shutting|deprovision/i.test(value)) ||
    ['deletedDate', 'deletionDate'].some((field) => dig(resource.object.status, field) !== undefined) ||
    /\b(?:being deleted|deleting|(?:for|pending) deletion)\b/i.test(`${text} ${context}`)
  );
}

/** A global name (an S3 bucket's, say) counts as this account's only if AWS says so or the controller listed it. */
function isInOwnAccount(resource: ManagedResource, { parsed }: ClassifiedError): boolean {
  const { awsCode, awsMessage } = parsed;
  if (
    mentionsOtherAccountOrRegion(awsMessage, resource.object) ||
    /\b(?:another|other|different) (?:AWS )?account/i.test(awsMessage)
  )
    return false;
  if (!hasGlobalName(resource.crd)) return true;
  const reads = findAdoptionSupport(resource).known?.operations.read ?? [];
  return awsCode ? awsCode.endsWith('OwnedByYou') : reads.some(({ name }) => name === `List${resource.object.kind}s`);
}
