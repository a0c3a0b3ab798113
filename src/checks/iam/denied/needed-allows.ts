// Works out the permissions that a denied role needs, and compares them with the --policy file.
import { denialToAllows, allowsToStatements, type RequiredPermission } from '../../../domain/iam/allows.ts';
import { parseArn, findPlaceholders, type IamPrincipal } from '../../../domain/iam/arn.ts';
import type { Denial } from '../../../domain/iam/denial.ts';
import { planEdits } from '../../../domain/iam/edit.ts';
import type { PolicyFile } from '../../../domain/iam/policy.ts';
import { evaluatePolicy, mentionsService, type PolicyEvaluation } from '../../../domain/iam/review.ts';
import { INLINE_POLICIES_LENGTH, MANAGED_POLICY_LENGTH, policyLength } from '../../../domain/iam/size.ts';
import { groupBy, unique, uniqueBy } from '../../../lib/collections.ts';
import { pairKey, type DeniedCall } from '../shared/failed-calls.ts';
import type { IamDeniedDetails, PolicyReview } from './details.ts';

/** Limits the permissions compared with a policy, since each edit is checked against all the earlier edits. */
const MAX_REVIEWED = 200;

function mayBeIdentityPolicy({ policyType, otherReason }: Denial): boolean {
  return policyType === 'identity' || (policyType === 'unknown' && !otherReason);
}

export function mayLackAllow(denial: Denial): boolean {
  return mayBeIdentityPolicy(denial) && !denial.explicit;
}

export function listNeededAllows(calls: readonly DeniedCall[]): RequiredPermission[] {
  const needs = calls.flatMap(({ denial, error }) =>
    // For an explicit Deny, keep only the denied permission and drop the inferred ones.
    denialToAllows(denial, error.resource?.object).slice(0, denial.explicit ? 1 : undefined),
  );
  // Drop a wildcard ARN if the same action already has a named resource of that type.
  const named = new Set(needs.filter(({ basis }) => basis !== 'any-name').map(typeKey));
  const needed = needs.filter((need) => need.basis !== 'any-name' || !named.has(typeKey(need)));
  return uniqueBy([...needed.filter(({ basis }) => basis === 'denied'), ...needed], pairKey);
}

function typeKey({ action, resource }: RequiredPermission): string {
  return `${action.toLowerCase()} ${parseArn(resource)?.resource.split(/[/:]/)[0]}`;
}

/** The needs that a new Allow should cover: those that the policy does not allow or deny, even conditionally. */
export function uncoveredPermissions(
  needs: readonly RequiredPermission[],
  judgements: readonly PolicyEvaluation[] = [],
): RequiredPermission[] {
  const covered = new Set(judgements.filter(({ verdict }) => verdict !== 'not-allowed').map(pairKey));
  const deniedActions = new Set(judgements.filter(({ verdict }) => verdict === 'denied').map(({ action }) => action));
  const isOtherType = ({ basis }: RequiredPermission): boolean => basis === 'object' || basis === 'any-name';
  return needs.filter((need) => !covered.has(pairKey(need)) && !(isOtherType(need) && deniedActions.has(need.action)));
}

export function suggestStatements(
  needs: readonly RequiredPermission[],
  allowHelps: boolean,
): Partial<IamDeniedDetails> {
  const statements = allowHelps ? allowsToStatements(needs) : [];
  const inferred = needs.filter(({ basis }) => basis !== 'denied');
  const placeholders = unique(needs.flatMap(({ resource }) => findPlaceholders(resource)));
  return {
    ...(statements.length > 0 && { statements }),
    ...(inferred.length > 0 && { inferred }),
    ...(placeholders.length > 0 && { placeholders }),
  };
}

function roleKey({ account, name }: IamPrincipal): string {
  return `${account} ${name}`;
}

/** The denied roles that the policy file may belong to, matched by role name, or else by the services it mentions. */
export function findPolicyOwners({ role, statements }: PolicyFile, calls: readonly DeniedCall[]): Set<string> {
  const known = calls.flatMap(({ identity, denial }) => (identity ? { identity, action: denial.action ?? '' } : []));
  const byRole = [...groupBy(known, ({ identity }) => roleKey(identity))];
  const mayOwn = (roleCalls: typeof known): boolean =>
    role
      ? roleCalls[0]?.identity.name === role
      : byRole.length === 1 ||
        unique(roleCalls.map(({ action }) => action)).some((action) =>
          statements.some((candidate) => mentionsService(candidate, action)),
        );
  return new Set(byRole.flatMap(([key, roleCalls]) => (mayOwn(roleCalls) ? key : [])));
}

export function reviewPolicy(
  policy: PolicyFile,
  call: DeniedCall,
  needs: readonly RequiredPermission[],
  owners: ReadonlySet<string>,
): PolicyReview {
  const { file, statements, role } = policy;
  const { denial, identity } = call;
  const skip = (skipped: PolicyReview['skipped']): PolicyReview => ({ file, skipped, judgements: [], edits: [] });
  if (!denial.action) return skip('no-action');
  if (!mayBeIdentityPolicy(denial)) return skip('other-policy-type');
  const comparable = needs.filter(({ basis }) => basis !== 'unknown');
  if (comparable.length === 0) return skip('no-arn');
  const reviewed = comparable.slice(0, MAX_REVIEWED);
  // One role's permissions must not be written into another's policy.
  if (identity && !owners.has(roleKey(identity))) return skip('other-role');
  if (owners.size > 1) return skip('several-roles');
  const judgements = reviewed.map((need) => evaluatePolicy(policy, need));
  const lacking = mayLackAllow(denial) ? uncoveredPermissions(reviewed, judgements) : [];
  const leftOut = needs.length - reviewed.length;
  const edits = planEdits(statements, lacking);
  const edited = [...statements];
  for (const { index, statement } of edits) edited[index] = statement;
  // Assume an inline policy if the file gives a role name, or is already too long to be a managed policy.
  const isInline = role !== undefined || policyLength(statements) > MANAGED_POLICY_LENGTH;
  const isFull = edits.length > 0 && policyLength(edited) > (isInline ? INLINE_POLICIES_LENGTH : MANAGED_POLICY_LENGTH);
  return { file, judgements, edits: isFull ? [] : edits, ...(isFull && { isFull }), ...(leftOut > 0 && { leftOut }) };
}
