// An error with where it was found, and its kind, which depends on both. The checks read these as the `errors` fact.
import type { TrailResult } from '../../aws/cloudtrail.ts';
import type { Subject } from '../../kube/subject.ts';
import { isAwaitingAdoption, isWronglyMarkedAdopted } from '../identity/adoption.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import { REFERENCES, findAckFinalizer } from '../lifecycle/conditions.ts';
import type { Controller } from '../controller/controller.ts';
import { parseError, type ErrorKind, type ParsedError } from './parsed-error.ts';
import type { StackFrame } from './panic.ts';
import type { ManagedResource } from '../resource.ts';
import { isRefusedForOwnState } from './own-state.ts';
import { containsDenialText, findWrappedDenial } from './wrapped-denial.ts';

/** An error text, from wherever it was found. */
export interface ReportedError {
  text: string;
  /** A condition's type, such as `ACK.Terminal`, or `log`, or `message` for --message. */
  source: string;
  /** The object that the error is about, or else the controller's Deployment, or else the message or log itself. */
  subject: Subject;
  /** The same error from another condition: ResourceSynced keeps the AWS operation that Recoverable drops. */
  context?: string;
  /** For a panic whose stack was logged. */
  frames?: StackFrame[];
  /** With --aws, for a denial that names no action. What was found has been added to `text`. */
  cloudTrail?: TrailResult;
  resource?: ManagedResource;
  controller?: Controller;
}

export interface ClassifiedError extends ReportedError {
  parsed: ParsedError;
  /** Decides which checks handle the error. */
  kind: ErrorKind;
}

export function classifyErrors(errors: readonly ReportedError[]): ClassifiedError[] {
  return errors.map((error) => {
    const parsed = parseError(error.text, error.context);
    return { ...error, parsed, kind: kindInContext(parsed, error) };
  });
}

function kindInContext(parsed: ParsedError, { text, source, resource }: ReportedError): ErrorKind {
  const { kind } = parsed;
  if ((kind === 'rbac' || kind === 'aws-refusal') && resource && containsDenialText(resource)) return 'unknown';
  if (kind !== 'aws-refusal' && findWrappedDenial(text, resource)) return 'aws-refusal';
  if (kind === 'unknown' && resource && isRefusedForOwnState(parsed, resource)) return 'wait';
  // These errors happen before a controller reconciles anything, so they never appear in an object's conditions.
  if (kind === 'unknown' && (!resource || source === 'message')) {
    if (parsed.settingFault) return 'misconfigured';
    if (!resource && parsed.decodeFailure) return 'undecodable';
    if (parsed.undeclaredFields.length > 0) return 'undeclared-field';
  }
  // The adopt policy needs no references, so this error shows that the adoption did not run.
  if ((kind === 'reference' || source === REFERENCES) && resource && isWronglyMarkedAdopted(resource))
    return 'adoption';
  // This is all that the controller says of a missing adoption-fields annotation.
  if (text === 'unexpected end of JSON input' && resource && isAwaitingAdoption(resource)) return 'adoption';
  if (source === REFERENCES && (kind === 'unknown' || kind === 'missing-crd')) return 'reference';
  // If the object already owns its AWS resource, "already exists" is about a part of it, such as a route.
  const owns = resource && findAckFinalizer(resource.object) && existsInAws(resource.object);
  return kind === 'already-exists' && owns ? 'unknown' : kind;
}
