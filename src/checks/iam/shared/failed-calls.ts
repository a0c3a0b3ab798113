// Finds the failed AWS calls in error texts, groups them by caller and fault, and ties them to the roles that --aws read.
import { parseSettings } from '../../../domain/ack/controller/settings.ts';
import {
  credentialsRules,
  findCredentialsFault,
  parseRoleMapping,
  type RoleMapping,
} from '../../../domain/ack/errors/credentials.ts';
import type { ClassifiedError, ReportedError } from '../../../domain/ack/errors/reported-error.ts';
import { findWrappedDenial } from '../../../domain/ack/errors/wrapped-denial.ts';
import { controllerSubject } from '../../../domain/ack/names.ts';
import type { RoleTrust } from '../../../domain/aws/role.ts';
import { permissionKey } from '../../../domain/iam/allows.ts';
import { parsePrincipal, type IamPrincipal } from '../../../domain/iam/arn.ts';
import { withoutUserInput, parseDenials, findFailedOperation, type Denial } from '../../../domain/iam/denial.ts';
import { formatExcerpt } from '../../../domain/iam/pasted-text.ts';
import { isAssumeAction } from '../../../domain/iam/trust.ts';
import { subjectKey, type Subject } from '../../../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { errorsOfKind } from '../../shared/quote.ts';

export interface DeniedPair {
  action: string;
  resource: string | null;
}

export interface CallEvidence {
  message: string;
  affects: Subject[];
}

export type NonEmpty<T> = readonly [T, ...T[]];

export type FailedCall = DeniedCall | CredentialsFailure;

interface Call {
  error: ReportedError;
  /** The error text after `withoutUserInput`. `at` is the offset of the failure in this text. */
  text: string;
  at: number;
  identity?: IamPrincipal;
}

export interface DeniedCall extends Call {
  denial: Denial;
  operation?: string;
}

export interface CredentialsFailure extends Call {
  /** The id of a rule in data/errors/credentials.yaml. */
  cause: string;
  denial?: Denial;
  mapping?: RoleMapping;
}

function parseFailedCalls(error: ClassifiedError): FailedCall[] {
  const wrapped = error.parsed.kind === 'aws-refusal' ? undefined : findWrappedDenial(error.text, error.resource);
  const errorText = wrapped ?? withoutUserInput(error.text);
  const context = withoutUserInput(error.context ?? '');
  const errorDenials = parseDenials(errorText);
  const hasAction = errorDenials.some(({ action }) => action);
  // `context` may have details that the error's own text lacks: the operation, or why no role was found.
  const text = hasAction || context === '' || errorText.includes(context) ? errorText : `${errorText}\n${context}`;
  const credentials = wrapped ? undefined : findCredentialsFault(text);
  const denials = (text === errorText ? errorDenials : parseDenials(text)).filter(
    ({ principal, action }) => !credentials || (principal && action),
  );
  const refusals = denials.map((denial): FailedCall => {
    const identity = parsePrincipal(denial.principal);
    const call = { error, text, at: denial.at, identity, denial };
    if (identity?.instance) return { ...call, cause: 'node-role' };
    if (denial.action) return call;
    const requestId = denial.requestId ?? parseDenials(context)[0]?.requestId;
    return { ...call, denial: { ...denial, requestId }, operation: findFailedOperation(text) };
  });
  if (!credentials) return refusals;
  const cause =
    credentials.cause === 'invalid-keys' && bypassesEndpoint(error) ? 'identity-endpoint' : credentials.cause;
  return [{ error, text, ...credentials, cause, mapping: parseRoleMapping(text) }, ...refusals];
}

/** Whether the identity check at start-up went to AWS, though the keys are meant for an endpoint outside AWS. */
function bypassesEndpoint({ text, controller }: ClassifiedError): boolean {
  if (!controller?.workload || !/caller ?identity/i.test(text)) return false;
  const { endpointHost, hasIdentityEndpoint } = parseSettings(controller.workload.container, controller.namespace);
  return endpointHost !== undefined && !hasIdentityEndpoint && !/\.(?:amazonaws\.com(?:\.cn)?|aws)$/.test(endpointHost);
}

export function callerSubject({ identity, error: { controller, subject } }: FailedCall): Subject {
  if (identity) return { kind: identity.kind, name: identity.name };
  if (!controller) return subject;
  return { ...controllerSubject(controller.service), ...(controller.namespace && { namespace: controller.namespace }) };
}

export function groupByCaller<T extends FailedCall>(calls: readonly T[], keyOf: (call: T) => string): NonEmpty<T>[] {
  return [...groupBy(calls, (call) => `${subjectKey(callerSubject(call))}\0${keyOf(call)}`).values()];
}

export function collectEvidence(calls: NonEmpty<FailedCall>): CallEvidence {
  const subjects = calls.map(({ error }) => error.subject);
  return { message: formatExcerpt(calls[0].text, calls[0].at), affects: uniqueBy(subjects, subjectKey) };
}

export function listDeniedPairs(calls: readonly { denial?: Denial }[]): DeniedPair[] {
  const pairs = calls.flatMap(({ denial }) =>
    denial?.action ? { action: denial.action, resource: denial.resource ?? null } : [],
  );
  return uniqueBy(pairs, permissionKey);
}

/** Finds every call that AWS denied or that had no usable credentials. */
export function findFailedCalls(errors: readonly ClassifiedError[]): FailedCall[] {
  return errorsOfKind(errors, 'aws-refusal').flatMap(parseFailedCalls);
}

/** What IAM shows of the role that this call failed to assume. If several fit, a faulty one is preferred. */
export function findTrustBehind(call: FailedCall, trusts: readonly RoleTrust[]): RoleTrust | undefined {
  const matching = 'cause' in call ? matchCredentials(call, trusts) : matchDenial(call, trusts);
  return matching.find(({ faults }) => faults.length > 0) ?? matching[0];
}

function matchDenial({ denial, identity }: DeniedCall, trusts: readonly RoleTrust[]): RoleTrust[] {
  const { action, resource, policyType, explicit } = denial;
  // If AWS names another policy, that is a fault of its own.
  if (!isAssumeAction(action) || (policyType !== 'trust' && (policyType !== 'unknown' || explicit))) return [];
  return trusts.filter(
    ({ role, caller }) =>
      role.arn === resource && (role.found === 'absent' || parsePrincipal(caller)?.name === identity?.name),
  );
}

function matchCredentials({ cause, error }: CredentialsFailure, trusts: readonly RoleTrust[]): RoleTrust[] {
  const { mechanism, ofProvider } = credentialsRules().find(({ id }) => id === cause) ?? {};
  const own = trusts.filter(
    ({ role }) => role.source === mechanism && (error.controller ?? role.controller) === role.controller,
  );
  // A pasted error does not say which controller it is from.
  if (own.some(({ role }) => role.controller !== own[0]?.role.controller)) return [];
  return ofProvider ? own.filter(({ faults }) => faults.some((fault) => fault.cause.startsWith('provider-'))) : own;
}
