// Builds the fixes for an IAM denial. An Allow is suggested only if it can help.
import type { PolicyType } from '../../../domain/iam/denial.ts';
import { isAssumeAction } from '../../../domain/iam/trust.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Finding } from '../../../model/finding.ts';
import type { Fix } from '../../../model/fix.ts';
import {
  addStatementsFix,
  awsSteps,
  blockedFixes,
  editFixes,
  listStatements,
  type PolicyReview,
} from '../../shared/policy-review.ts';
import { assumedRoleFix } from './assumed-role.ts';
import { formatActions, formatCaller } from './describe.ts';
import type { IamDeniedDetails } from './details.ts';

const WHERE_TO_LOOK: Record<PolicyType, string> = {
  identity: "Look for the Deny in the caller's attached and inline policies",
  resource: "Ask the resource's owner about its own policy, such as a key, bucket or queue policy",
  scp: "Ask your AWS organization's administrators about the account's service control policies",
  rcp: "Ask the administrators of the resource's AWS organization about its resource control policies",
  boundary: "Ask the owner of the caller's permissions boundary about it",
  session: 'Look at the session policy that is passed when the role is assumed, as by a Pod Identity association',
  'vpc-endpoint': 'Ask the owner of the VPC endpoint that the cluster uses for this service about its policy',
  trust: 'Look at the trust policy of the role that is being assumed',
  unknown:
    "Look for the Deny in the caller's policies and boundary, the resource's policy, and the organization's policies",
};

export function denialFixes({ subject, details }: Finding<IamDeniedDetails>): Fix[] {
  const { denials, policyType, explicit, otherReason, statements, policy } = details;
  const [who, actions] = [formatCaller(subject), formatActions(details)];
  if (details.unassumedAccount)
    return awsSteps(
      `Do not widen a policy for ${who}. Check that the namespace's owner-account-id annotation and the role map, or an IAMRoleSelector, give a role in account ${details.unassumedAccount}. If so, restart the controller: an old release keeps its own role if it reconciled before it read the map.`,
    );
  if (denials.length === 0) return awsSteps(formatUnnamedActionStep(details));
  if (otherReason)
    return awsSteps(
      `Find out why AWS's reason applies to ${who}: nothing shows that an Allow of ${actions} would help. ${formatCloudTrailHint(details)}.`,
    );
  const review = policy?.skipped ? undefined : policy;
  if (review?.isRole) return roleFixes(review, details, who);
  const denies = review ? blockedFixes(review) : [];
  if (explicit && review?.judgements.every(({ verdict }) => verdict === 'denied')) return denies;
  if (explicit || (policyType !== 'identity' && policyType !== 'unknown'))
    return [...denies, otherPolicyFix(details, who)];

  const otherSide = otherSideFixes(details, who);
  if (review)
    return [
      ...denies,
      ...editFixes(
        { policy: review, statements },
        who,
        policyType === 'identity' ? undefined : `If no other policy of ${who} allows it, this may be the cause:`,
      ),
      ...alreadyAllowedFixes(review, who, policyType === 'identity'),
      ...otherSide,
    ];
  if (statements) return [addStatementsFix(statements, `a policy of ${who}`), ...otherSide];
  if (details.assumedRoles && denials.every(({ action }) => isAssumeAction(action))) return otherSide;
  const text = `Check first whether a policy of ${who} allows ${actions} on the resource${policy ? '' : '; --policy FILE compares one'}. If so, look for a Deny, a boundary, or a resource or organization policy. ${formatCloudTrailHint(details)} for more.`;
  return [...awsSteps(text), ...otherSide];
}

/** The denial may be all that keeps a policy or a rule that was made outside ACK, as on an adopted resource. */
export function removalFixes({ removals }: IamDeniedDetails): Fix[] {
  if (!removals) return [];
  const text = `First compare the spec with AWS, and add what must stay: once allowed ${listOf(removals)}, the controller removes what the spec omits.`;
  return [{ stage: 'inspect', text }];
}

/** With all of the role's policies known, each action is lacking, blocked, open, or refused somewhere else. */
function roleFixes(review: PolicyReview, details: IamDeniedDetails, who: string): Fix[] {
  const { statements, explicit, policyType, assumedRoles } = details;
  const { judgements } = review;
  const isSettled = judgements.some(({ verdict }) => verdict !== 'allowed' && verdict !== 'open');
  const unmet = new Set(judgements.flatMap(({ action, verdict }) => (verdict === 'allowed' ? [] : action)));
  const allowed = unique(
    judgements.flatMap(({ action }) => (unmet.has(action) || isAssumeAction(action) ? [] : action)),
  );
  const isDenyElsewhere =
    explicit && policyType === 'unknown' && judgements.every(({ verdict }) => verdict !== 'denied');
  const others = "the organization's, the resource's or a VPC endpoint's policy";
  return [
    ...blockedFixes(review),
    ...editFixes({ policy: review, statements }, who),
    ...conditionFixes(review),
    ...awsSteps(
      allowed.length > 0
        ? `The policies of ${who} allow ${listOf(allowed)} now, so that was just fixed, or something else refuses. If the controller's next try fails too, look at ${others}.`
        : isDenyElsewhere && `AWS named a Deny, so look at ${others} too.`,
    ),
    ...(isSettled && assumedRoles?.every(({ state }) => state === 'trusted') ? [] : otherSideFixes(details, who)),
  ];
}

function formatCloudTrailHint({ requestId }: IamDeniedDetails): string {
  return requestId ? `Find request id ${requestId} in CloudTrail` : 'Find the denied event in CloudTrail';
}

function formatUnnamedActionStep(details: IamDeniedDetails): string {
  return details.encoded
    ? 'Decode the whole message with `aws sts decode-authorization-message`, which needs sts:DecodeAuthorizationMessage. It names the action, which may be another, such as iam:PassRole.'
    : `${formatCloudTrailHint(details)}, for the caller, the call and often the reason. So far, nothing shows that an Allow would help.`;
}

function otherPolicyFix(details: IamDeniedDetails, who: string): Fix {
  const { policyType, explicit, policyArn } = details;
  const actions = formatActions(details);
  const where = WHERE_TO_LOOK[policyType].replace("the caller's", `${who}'s`);
  const change = explicit
    ? `A Deny${policyArn ? ` in ${policyArn}` : ''} covers ${actions}, and may be deliberate. No Allow overrides it.`
    : `It must allow ${actions} to ${who}; the caller's own Allow ${policyType === 'resource' ? 'may not be' : 'is not'} enough.`;
  return { stage: 'aws', text: `${where}. ${change}` };
}

/** Fixes for the other side of the call: the trust policy of an assumed role, or a resource in another account. */
function otherSideFixes({ denials, otherAccounts, assumedRoles }: IamDeniedDetails, who: string): Fix[] {
  if (assumedRoles) return assumedRoles.map((role) => assumedRoleFix(role, who));
  const assuming = unique(denials.map(({ action }) => action)).filter(isAssumeAction);
  if (assuming.length > 0)
    return awsSteps(`Check that the trust policy of the role being assumed allows ${listOf(assuming)} to ${who}.`);
  if (!otherAccounts) return [];
  const text = `Check that the resource's own policy, in account ${listOf(otherAccounts)}, allows ${who} too. If the controller should act as a role of that account, correct its role mapping instead.`;
  return awsSteps(text);
}

function conditionFixes(review: PolicyReview): Fix[] {
  const conditional = listStatements(
    review,
    (remark) => remark === 'allows-on-condition' || remark === 'allows-by-variable',
  );
  const partial = listStatements(review, (remark) => remark === 'allows-some');
  return awsSteps(
    conditional &&
      `Check that the request meets the Condition or variable of ${conditional}. Prefer changing the request, such as its tags, to loosening the policy.`,
    partial && `Check that the Resource of ${partial} covers what was refused.`,
  );
}

/** Fixes for permissions that the policy already allows, with or without a Condition. */
function alreadyAllowedFixes(review: PolicyReview, who: string, typeIsKnown: boolean): Fix[] {
  const { file, judgements } = review;
  const allowed = judgements.some(
    ({ basis, statements }) => (basis === 'denied' || basis === 'derived') && statements[0]?.remark === 'allows',
  );
  const elsewhere = typeIsKnown ? '' : ' Otherwise another kind of policy refuses.';
  const text = `For what ${file} already allows, check that it is the policy's default version in IAM, and is attached to ${who}. If so, the error may be older than the change.${elsewhere}`;
  return [...conditionFixes(review), ...awsSteps(allowed && text)];
}
