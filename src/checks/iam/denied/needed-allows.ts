// Works out the permissions that a denied role needs, and compares them with its policies or the --policy file.
import type { RoleGrants } from '../../../domain/aws/grants.ts';
import {
  denialToAllows,
  allowsToStatements,
  permissionKey,
  type RequiredPermission,
} from '../../../domain/iam/allows.ts';
import { parseArn, findPlaceholders, parsePrincipal, type IamPrincipal } from '../../../domain/iam/arn.ts';
import type { Denial } from '../../../domain/iam/denial.ts';
import { MAX_EDITED, planPolicyEdits } from '../../../domain/iam/edit.ts';
import type { PolicyFile } from '../../../domain/iam/policy.ts';
import { evaluatePolicies, mentionsService, withNearest, type PolicyEvaluation } from '../../../domain/iam/review.ts';
import { groupBy, unique, uniqueBy } from '../../../lib/collections.ts';
import { reviewRole, type PolicyReview, type RoleReview } from '../../shared/policy-review.ts';
import type { DeniedCall } from '../shared/failed-calls.ts';
import type { IamDeniedDetails } from './details.ts';

export function mayBeIdentityPolicy({ policyType, otherReason }: Pick<Denial, 'policyType' | 'otherReason'>): boolean {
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
  return uniqueBy([...needed.filter(({ basis }) => basis === 'denied'), ...needed], permissionKey);
}

function typeKey({ action, resource }: RequiredPermission): string {
  return `${action.toLowerCase()} ${parseArn(resource)?.resource.split(/[/:]/)[0]}`;
}

/** The needs that a new Allow should cover: those that the policy does not allow or deny, even conditionally. */
export function uncoveredPermissions(
  needs: readonly RequiredPermission[],
  judgements: readonly PolicyEvaluation[] = [],
): RequiredPermission[] {
  const covered = new Set(judgements.filter(({ verdict }) => verdict !== 'not-allowed').map(permissionKey));
  const deniedActions = new Set(judgements.filter(({ verdict }) => verdict === 'denied').map(({ action }) => action));
  const isOtherType = ({ basis }: RequiredPermission): boolean => basis === 'object' || basis === 'any-name';
  return needs.filter(
    (need) => !covered.has(permissionKey(need)) && !(isOtherType(need) && deniedActions.has(need.action)),
  );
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
  const { file } = policy;
  const { denial, identity } = call;
  const skip = (skipped: PolicyReview['skipped']): PolicyReview => ({ file, skipped, judgements: [], edits: [] });
  if (!denial.action) return skip('no-action');
  if (!mayBeIdentityPolicy(denial)) return skip('other-policy-type');
  const comparable = needs.filter(({ basis }) => basis !== 'unknown');
  if (comparable.length === 0) return skip('no-arn');
  const reviewed = comparable.slice(0, MAX_EDITED);
  // One role's permissions must not be written into another's policy.
  if (identity && !owners.has(roleKey(identity))) return skip('other-role');
  if (owners.size > 1) return skip('several-roles');
  const judgements = reviewed.map((need) =>
    withNearest({ policies: [policy] }, evaluatePolicies({ policies: [policy] }, need)),
  );
  const lacking = mayLackAllow(denial) ? uncoveredPermissions(reviewed, judgements) : [];
  const leftOut = needs.length - reviewed.length;
  const { edits, isFull } = planPolicyEdits([policy], lacking);
  return { file, judgements, edits, ...(isFull && { isFull }), ...(leftOut > 0 && { leftOut }) };
}

/** The role that made the call, if --aws has read its policies and they may be what refused. */
export function findGrantsBehind(
  { denial, identity, error }: DeniedCall,
  all: readonly RoleGrants[],
): RoleGrants | undefined {
  const { action, policyType, resource = '' } = denial;
  if (!action || !(mayBeIdentityPolicy(denial) || policyType === 'boundary' || policyType === 'session'))
    return undefined;
  const isCaller = ({ role }: RoleGrants): boolean =>
    identity?.kind === 'IAMRole' &&
    identity.name === role.name &&
    identity.account === parsePrincipal(role.arn)?.account;
  const candidates = identity ? all.filter(isCaller) : all;
  const grants =
    candidates.find(({ resources }) => error.resource && resources.has(error.resource)) ?? (identity && candidates[0]);
  return grants?.trustedBy.includes(resource) && policyType === 'unknown' ? undefined : grants;
}

/** `unmet` is what the role's objects will need besides, so that one edit covers both. */
export function reviewDeniedRole(
  grants: RoleGrants,
  denied: readonly RequiredPermission[],
  unmet: readonly PolicyEvaluation[],
): RoleReview {
  // Of two entries for one action, keep the one that has an ARN.
  const needs = denied.filter(
    (need) => need.basis !== 'unknown' || !unmet.some(({ action }) => action === need.action),
  );
  const [pairs, types] = [new Set(needs.map(permissionKey)), new Set(needs.map(typeKey))];
  const foreseen = unmet.filter(
    (need) => !(need.basis === 'unknown' ? types.has(typeKey(need)) : pairs.has(permissionKey(need))),
  );
  const judgements = needs.map((need) => evaluatePolicies(grants, need));
  const lacking = [
    ...uncoveredPermissions(needs, judgements),
    ...foreseen.filter(({ verdict }) => verdict === 'not-allowed'),
  ];
  const explained = judgements.map((each, index) => (index < MAX_EDITED ? withNearest(grants, each) : each));
  return reviewRole(grants, explained, foreseen, lacking);
}
