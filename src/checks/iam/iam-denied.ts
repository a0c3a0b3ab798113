import { readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { wasAdopted } from '../../domain/ack/lifecycle/annotations.ts';
import type { RoleGrants } from '../../domain/aws/grants.ts';
import { isAccountId, parseArn } from '../../domain/iam/arn.ts';
import type { PolicyFile } from '../../domain/iam/policy.ts';
import type { PolicyEvaluation } from '../../domain/iam/review.ts';
import { isAssumeAction } from '../../domain/iam/trust.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { findAssumedRoles, type AssumedRole } from './denied/assumed-role.ts';
import type { IamDeniedDetails } from './denied/details.ts';
import { denialFixes, removalFixes } from './denied/fixes.ts';
import {
  findGrantsBehind,
  reviewDeniedRole,
  listNeededAllows,
  mayLackAllow,
  findPolicyOwners,
  reviewPolicy,
  uncoveredPermissions,
  suggestStatements,
} from './denied/needed-allows.ts';
import { describeDenial } from './denied/describe.ts';
import {
  callerSubject,
  collectEvidence,
  findFailedCalls,
  findTrustBehind,
  groupByCaller,
  listDeniedPairs,
  type DeniedCall,
  type NonEmpty,
} from './shared/failed-calls.ts';

export const iamDenied: Code<IamDeniedDetails, 'iam-denied'> = defineCode({
  code: 'iam-denied',
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'report', role: 'blocker', threatensData: false },
  manual: {
    title: 'AWS refused an action',
    severity: 'error',
    meaning: "AWS denied the controller's role a call.",
    whatToDo:
      'Add the printed statement; `--aws` or `--policy FILE` finds one to extend. Take a Deny, boundary or organization policy ' +
      'to its owner. See [IAM](iam.md#denials).',
  },
  explains: () => [{ of: 'failed-call', strength: 'proven' }],
  scope: ({ affects }) => ({ affects }),
  short: ({ denials, operation }) => `IAM denies ${denials[0]?.action ?? operation ?? 'a call'}`,
  describe: describeDenial,
  fixes: (finding) => [...removalFixes(finding.details), ...denialFixes(finding)],
});

export const deniedActions = defineCheck({
  topic: 'resources',
  needs: ['errors', 'policy', 'roleGrants', 'roleSelectors', 'roleObjects', 'roleTrust', 'namespaces'],
  emits: [iamDenied],
  run: ({ errors, policy, roleGrants, ...roleFacts }) => {
    // A role that --aws finds missing or untrusting is reported as aws-credentials.
    const refusals = findFailedCalls(errors).filter(
      (call): call is DeniedCall => !('cause' in call) && !findTrustBehind(call, roleFacts.roleTrust)?.faults.length,
    );
    const owners = policy ? findPolicyOwners(policy, refusals) : new Set<string>();
    const byRole = groupBy(groupByCaller(refusals, refusalKey), (calls) => {
      const [grants, ...others] = unique(calls.map((call) => findGrantsBehind(call, roleGrants)));
      return others.length === 0 ? grants : undefined;
    });
    const toFinding = (calls: NonEmpty<DeniedCall>, compare: Comparison): Finding =>
      deniedFinding(calls, compare, findAssumedRoles(calls, roleFacts));
    const unread = (byRole.get(undefined) ?? []).map((calls) => toFinding(calls, { policy, owners }));
    const read = roleGrants.flatMap((grants) => {
      const groups: NonEmpty<DeniedCall>[] = byRole.get(grants) ?? [];
      // The role's other missing permissions go into the fix for one denial only, so that no two edits overlap.
      const main = groups.find(([call]) => mayLackAllow(call.denial) && !findUnassumedAccount(call)) ?? groups[0];
      const elsewhere = new Set(
        groups.flatMap((calls) => (calls === main ? [] : calls.map(({ denial }) => denial.action?.toLowerCase()))),
      );
      const unmet = grants.unmet.flatMap(({ evaluation, isOptional }) =>
        isOptional || elsewhere.has(evaluation.action.toLowerCase()) ? [] : evaluation,
      );
      return groups.map((calls) => toFinding(calls, { policy, owners, grants, unmet: calls === main ? unmet : [] }));
    });
    return [...unread, ...read];
  },
});

interface Comparison {
  policy?: PolicyFile;
  owners: ReadonlySet<string>;
  grants?: RoleGrants;
  unmet?: PolicyEvaluation[];
}

function refusalKey(call: DeniedCall): string {
  const { identity, denial, operation } = call;
  const { policyType, explicit, action, otherReason, policyArn } = denial;
  const parts = [identity?.account, policyType, explicit, action === undefined, otherReason, policyArn, operation];
  return parts.concat(findUnassumedAccount(call) ?? []).join('\0');
}

/** The object's account, if the call went there from another: the controller did not assume a role in it. */
function findUnassumedAccount({ error, identity, denial }: DeniedCall): string | undefined {
  // An adopted resource may be another account's on purpose, and some kinds record the owner that AWS gives.
  if (!error.resource || wasAdopted(error.resource.object)) return undefined;
  const owner = readResourceMetadata(error.resource.object, 'ownerAccountID');
  if (!isAccountId(identity?.account) || owner === identity.account || isAssumeAction(denial.action)) return undefined;
  return owner === parseArn(denial.resource ?? undefined)?.account ? owner : undefined;
}

/** Tags are left out, and so are old versions, which a controller prunes to make room for a new one. */
const REMOVES_PART = /:(?:Delete|Detach|Revoke|Remove|Disassociate|Deregister)(?!\w{0,40}(?:Tag|Version))/;

function listRemovals(calls: readonly DeniedCall[]): string[] {
  const staying = calls.filter(({ error }) => error.resource && !error.resource.object.metadata.deletionTimestamp);
  return unique(staying.flatMap(({ denial: { action } }) => (action && REMOVES_PART.test(action) ? action : [])));
}

function deniedFinding(
  calls: NonEmpty<DeniedCall>,
  { policy, owners, grants, unmet = [] }: Comparison,
  assumedRoles: AssumedRole[] | undefined,
): Finding {
  const [first] = calls;
  const { denial, identity, operation } = first;
  const { policyType, explicit, requestId, encoded, otherReason, policyArn } = denial;
  const denials = listDeniedPairs(calls);
  const needs = listNeededAllows(calls);
  const removals = listRemovals(calls);
  // The wrong role made the call, so what its policies lack does not matter.
  const unassumedAccount = findUnassumedAccount(first);
  const ofRole = unassumedAccount ? undefined : grants && reviewDeniedRole(grants, needs, unmet);
  const review = unassumedAccount
    ? undefined
    : (ofRole?.policy ?? (policy && reviewPolicy(policy, first, needs, owners)));
  const otherAccounts = unique(denials.map(({ resource }) => parseArn(resource ?? undefined)?.account))
    .filter(isAccountId)
    .filter((account) => isAccountId(identity?.account) && account !== identity.account);
  const details: IamDeniedDetails = {
    principal: denial.principal ?? null,
    policyType,
    explicit,
    ...(identity?.kind === 'IAMRole' && { role: identity.name }),
    denials,
    ...(removals.length > 0 && { removals }),
    requestId,
    operation,
    encoded,
    cloudTrail: calls.map(({ error }) => error.cloudTrail).find((result) => result && result !== 'message'),
    otherReason,
    policyArn,
    assumedRoles,
    ...(otherAccounts.length > 0 && { otherAccounts }),
    unassumedAccount,
    ...(mayLackAllow(denial) &&
      !unassumedAccount &&
      suggestStatements(uncoveredPermissions(needs, review?.judgements), policyType === 'identity')),
    ...(review && { policy: review }),
    ...(ofRole && { statements: ofRole.statements, unusedFile: policy?.file }),
    ...collectEvidence(calls),
  };
  return iamDenied.finding('error', callerSubject(first), details, { key: refusalKey(first) });
}
