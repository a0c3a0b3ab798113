// Builds the fixes for an IAM denial. An Allow is suggested only if it can help.
import type { PolicyType } from '../../../domain/iam/denial.ts';
import type { PolicyEdit } from '../../../domain/iam/edit.ts';
import type { Remark } from '../../../domain/iam/review.ts';
import { isAssumeAction } from '../../../domain/iam/trust.ts';
import { unique } from '../../../lib/collections.ts';
import { toJson } from '../../../lib/json.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Finding } from '../../../model/finding.ts';
import type { Fix } from '../../../model/fix.ts';
import { assumedRoleFix } from './assumed-role.ts';
import { formatActions, formatCaller, formatStatementName } from './describe.ts';
import type { IamDeniedDetails, PolicyReview } from './details.ts';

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
  if (denials.length === 0) return awsSteps(formatUnnamedActionStep(details));
  if (otherReason)
    return awsSteps(
      `Find out why AWS's reason applies to ${who}: nothing shows that an Allow of ${actions} would help. ${formatCloudTrailHint(details)}.`,
    );
  const review = policy?.skipped ? undefined : policy;
  const denies = review ? denyFixes(review) : [];
  if (explicit && review?.judgements.every(({ verdict }) => verdict === 'denied')) return denies;
  if (explicit || (policyType !== 'identity' && policyType !== 'unknown'))
    return [...denies, otherPolicyFix(details, who)];

  const otherSide = otherSideFixes(details, who);
  if (review)
    return [
      ...denies,
      ...editFixes(review, details, who),
      ...alreadyAllowedFixes(review, who, policyType === 'identity'),
      ...otherSide,
    ];
  if (statements) {
    const text = `Add ${statements.length > 1 ? 'these statements' : 'this statement'} to a policy of ${who}.${formatPlaceholders(details)}`;
    return [{ stage: 'aws', text, snippet: { statements } }, ...otherSide];
  }
  if (details.assumedRoles && denials.every(({ action }) => isAssumeAction(action))) return otherSide;
  const text = `Check first whether a policy of ${who} allows ${actions} on the resource${policy ? '' : '; --policy FILE compares one'}. If so, look for a Deny, a boundary, or a resource or organization policy. ${formatCloudTrailHint(details)} for more.`;
  return [...awsSteps(text), ...otherSide];
}

/** Turns each non-empty text into a manual step in AWS. */
function awsSteps(...texts: string[]): Fix[] {
  return texts.filter(Boolean).map((text) => ({ stage: 'aws', text }));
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

function formatPlaceholders({ placeholders }: IamDeniedDetails): string {
  return placeholders ? ` It is not valid until you fill in ${listOf(placeholders)}.` : '';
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

function formatEdit(edit: PolicyEdit, file: string): string {
  if (edit.isNew)
    return `add this statement to ${file}, as extending one that is there could grant more than is needed`;
  const additions = [
    ...(edit.addActions.length > 0 ? [`${listOf(edit.addActions)} to the Action`] : []),
    ...(edit.addResources.length > 0 ? [`${listOf(edit.addResources)} to the Resource`] : []),
  ];
  const reach = edit.alsoReaches.length > 0 ? `. That also allows it on ${listOf(edit.alsoReaches, Infinity)}` : '';
  return `add ${additions.join(' and ')} of statement ${formatStatementName(edit)} in ${file}${reach}`;
}

function editFixes({ file, edits, isFull }: PolicyReview, details: IamDeniedDetails, who: string): Fix[] {
  const { policyType, statements } = details;
  if (isFull && statements) {
    const text = `${file} is too near IAM's limit on size to take more. Attach a new managed policy with this to ${who}.${formatPlaceholders(details)}`;
    return [{ stage: 'aws', text, snippet: { statements } }];
  }
  const opening =
    policyType === 'identity' ? `For ${who},` : `If no other policy of ${who} allows it, this may be the cause:`;
  const caveat = edits.some((edit) => toJson(edit.statement).includes('<')) ? formatPlaceholders(details) : '';
  return edits.map((edit) => ({
    stage: 'aws',
    text: `${opening} ${formatEdit(edit, file)}.${caveat} Then update the policy in IAM:`,
    snippet: toJson(edit.statement, 2),
  }));
}

function listStatements({ judgements }: PolicyReview, wanted: (remark: Remark) => boolean): string {
  const remarks = judgements.flatMap(({ statements }) => statements).filter(({ remark }) => wanted(remark));
  return listOf(unique(remarks.map(formatStatementName)));
}

function denyFixes(review: PolicyReview): Fix[] {
  const certain = listStatements(review, (remark) => remark === 'denies');
  const possible = listStatements(review, (remark) => remark.startsWith('denies-'));
  const ask = 'No Allow overrides a Deny. It may be deliberate, so ask its owner before you narrow it.';
  return awsSteps(
    certain && `See the Deny in statement ${certain} of ${review.file}. ${ask}`,
    possible && `Check whether the Deny in statement ${possible} of ${review.file} applies to this request. ${ask}`,
  );
}

/** Fixes for permissions that the policy already allows, with or without a Condition. */
function alreadyAllowedFixes(review: PolicyReview, who: string, typeIsKnown: boolean): Fix[] {
  const { file, judgements } = review;
  const conditional = listStatements(review, (remark) => remark.startsWith('allows-'));
  const allowed = judgements.some(
    ({ basis, statements }) => (basis === 'denied' || basis === 'derived') && statements[0]?.remark === 'allows',
  );
  const elsewhere = typeIsKnown ? '' : ' Otherwise another kind of policy refuses.';
  return awsSteps(
    conditional &&
      `Check that the request meets the Condition or variable of statement ${conditional} in ${file}. Prefer changing the request, such as its tags, to loosening the policy.`,
    allowed
      ? `For what ${file} already allows, check that it is the policy's default version in IAM, and is attached to ${who}. If so, the error may be older than the change.${elsewhere}`
      : '',
  );
}
