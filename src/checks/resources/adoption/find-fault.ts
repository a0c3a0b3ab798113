// Finds why an object's adoption annotations cannot work.
import {
  parseAdoptionFields,
  findAdoptionSupport,
  isWronglyMarkedAdopted,
  keyValuesFromObject,
  missingKeys,
  obeysAdoptionAnnotations,
  correctKeySpelling,
  type AdoptionSupport,
} from '../../../domain/ack/identity/adoption.ts';
import { findKindKnowledge } from '../../../domain/ack/atlas/kind-knowledge.ts';
import { readResourceMetadata } from '../../../domain/ack/identity/aws-identity.ts';
import { wasAdopted, adoptionPolicyOf, ADOPTION_FIELDS } from '../../../domain/ack/lifecycle/annotations.ts';
import { findAckFinalizer, isSynced, isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import type { ReportedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import type { ClaimSearch } from '../../../domain/ack/identity/competing-claims.ts';
import { annotationOf } from '../../../domain/kube/object.ts';
import { own } from '../../../lib/values.ts';
import { adoptionIdentity, findAdoptingRelease, type AdoptingRelease, type AdoptionIdentity } from './advice.ts';

export type AdoptionProblem =
  | 'unknown-policy'
  | 'fields-missing'
  | 'fields-malformed'
  | 'keys-missing'
  | 'unsupported'
  | 'gate-off'
  | 'not-found'
  | 'gone'
  | 'skipped'
  | 'marked-adopted'
  | 'corrected'
  | 'reported';

export interface AdoptionFault {
  problem: AdoptionProblem;
  value?: string;
  /** The keys that the running version needs, and that adoption-fields lacks. */
  missingKeys?: string[];
  /** The keys of adoption-fields that the running version does not read. */
  unknownKeys?: string[];
  /** The value that the adoption-fields annotation should have. */
  identity?: AdoptionIdentity;
  adoptsFrom?: AdoptingRelease;
}

const POLICIES = ['adopt', 'adopt-or-create'];

export function classifyError({ text, resource }: ReportedError): AdoptionProblem {
  const isNotFound = text.includes('resource not found');
  // An ARN in the status shows that the resource was found once, and so has since disappeared.
  if (isNotFound && resource && readResourceMetadata(resource.object, 'arn')) return 'gone';
  if (resource && isWronglyMarkedAdopted(resource)) return 'marked-adopted';
  if (isNotFound) return 'not-found';
  return (resource && compareWithAnnotations(text, resource)) ?? 'reported';
}

/** An edit of an annotation starts no reconcile, so the error may be about a value that has since been corrected. */
function compareWithAnnotations(text: string, { object }: ManagedResource): AdoptionProblem | undefined {
  const policy = adoptionPolicyOf(object);
  // The controller checks the policy at every reconcile, even for an object that it manages.
  if (policy !== undefined && !POLICIES.includes(policy)) return 'unknown-policy';
  const given = parseAdoptionFields(annotationOf(object, ADOPTION_FIELDS) ?? '');
  const missing = /required field missing: (\w+)/.exec(text)?.[1];
  const isCorrected = missing ? given && own(given, missing) : text.includes('unrecognized adoption policy');
  return isCorrected && isTerminal(object) ? 'corrected' : undefined;
}

/** Detects a skipped adoption: if an object has ACK's finalizer, ACK ignores the annotations and tries to create. */
export function checkSkippedAdoption(resource: ManagedResource): AdoptionFault | undefined {
  const { object } = resource;
  if (!adoptionPolicyOf(object) || !findAckFinalizer(object) || object.metadata.deletionTimestamp) return undefined;
  return obeysAdoptionAnnotations(resource) ? { problem: 'skipped' } : undefined;
}

/** Validates the adoption annotations, unless ACK already manages the object and so ignores them. */
export function checkAnnotations(
  resource: ManagedResource,
  search: ClaimSearch | undefined,
): AdoptionFault | undefined {
  const { object } = resource;
  const policy = adoptionPolicyOf(object);
  if (!policy || findAckFinalizer(object) || isSynced(object) || wasAdopted(object)) return undefined;
  const adoption = findAdoptionSupport(resource);
  if (adoption.method !== 'annotation') return { problem: 'unsupported', adoptsFrom: findAdoptingRelease(adoption) };
  if (adoption.gateOff) return { problem: 'gate-off' };
  if (!POLICIES.includes(policy)) return { problem: 'unknown-policy', value: policy };
  const value = annotationOf(object, ADOPTION_FIELDS);
  const given = value === undefined ? {} : parseAdoptionFields(value);
  const identity = (): AdoptionIdentity | undefined =>
    adoptionIdentity(adoption, intendedValues(resource, adoption, given, value, search));
  if (!given) return { problem: 'fields-malformed', value, identity: identity() };
  // With adopt-or-create, the controller skips keys that are missing.
  if (policy !== 'adopt') return undefined;
  if (value === undefined) return { problem: 'fields-missing', identity: identity() };
  const missing = adoption.known?.exact ? missingKeys(adoption.keys, Object.keys(given)) : [];
  if (missing.length === 0) return undefined;
  const unknownKeys = Object.keys(given).filter((name) => !adoption.keys.some(({ key }) => key === name));
  return { problem: 'keys-missing', value, missingKeys: missing, unknownKeys, identity: identity() };
}

/**
 * Older releases accept an annotation without every key that their lookup needs, and then report "not found" without
 * asking AWS. The newest release requires those keys.
 */
export function checkLookupKeys(resource: ManagedResource): AdoptionFault | undefined {
  const { object, crd } = resource;
  const value = annotationOf(object, ADOPTION_FIELDS);
  const given = parseAdoptionFields(value ?? '');
  if (!given || adoptionPolicyOf(object) !== 'adopt' || findAckFinalizer(object)) return undefined;
  const { keys, known } = findAdoptionSupport(resource);
  const present = Object.keys({ ...keyValuesFromObject(object, keys), ...given });
  const needed = missingKeys(findKindKnowledge(crd, [])?.adoptionFields ?? [], present);
  const missing = needed.filter((name) => known?.exact && keys.some(({ key }) => key === name));
  return missing.length > 0 ? { problem: 'keys-missing', value, missingKeys: missing } : undefined;
}

/**
 * Guesses the intended adoption-fields. The annotation wins over the spec, which `adopt` overwrites. A value found
 * only in the spec may mean another resource, so it is used only if every key is valid and the search was complete.
 */
function intendedValues(
  { object }: ManagedResource,
  { keys }: AdoptionSupport,
  given: Record<string, string> | undefined,
  annotation: string | undefined,
  search: ClaimSearch | undefined,
): Record<string, string> {
  const { values, strays } = correctKeySpelling(given ?? {}, keys);
  const tokens = listValues(annotation);
  const isUnderstood = given !== undefined && strays.length === 0 && search?.complete;
  const fromSpec = Object.entries(keyValuesFromObject(object, keys)).filter(
    ([, value]) => isUnderstood || tokens.includes(value),
  );
  return { ...Object.fromEntries(fromSpec), ...values };
}

/** The values of an adoption-fields annotation, or its words if it is not JSON. */
export function listValues(annotation = ''): string[] {
  const given = parseAdoptionFields(annotation);
  return given ? Object.values(given) : annotation.split(/[\s"'{},=]+/);
}
