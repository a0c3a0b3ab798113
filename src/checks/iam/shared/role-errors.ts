// Which errors are about a role that --aws has read.
import { credentialsRules } from '../../../domain/ack/errors/credentials.ts';
import type { RoleTrust } from '../../../domain/aws/role.ts';
import { parsePrincipal } from '../../../domain/iam/arn.ts';
import { isAssumeAction } from '../../../domain/iam/trust.ts';
import type { CredentialsFailure, DeniedCall } from './failed-calls.ts';

/** What IAM shows of the role that this call failed to assume. A faulty one comes first. */
export function findTrustBehind(
  call: DeniedCall | CredentialsFailure,
  trusts: readonly RoleTrust[],
): RoleTrust | undefined {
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
