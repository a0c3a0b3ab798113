import type { NeededAllow } from '../../../domain/iam/allows.ts';
import type { PolicyType } from '../../../domain/iam/denial.ts';
import type { Statement } from '../../../domain/iam/policy.ts';
import { unique } from '../../../lib/collections.ts';
import { toJson } from '../../../lib/json.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Finding } from '../../../model/finding.ts';
import type { Fix } from '../../../model/fix.ts';
import type { Line, Message } from '../../../model/message.ts';
import type { IamDeniedDetails } from './details.ts';
import { alreadyAllowedFixes, denyFixes, editFixes, reviewLines } from './policy-words.ts';

const POLICY_NAMES: Record<PolicyType, string> = {
  identity: 'identity-based policy',
  resource: 'resource-based policy',
  scp: 'service control policy',
  rcp: 'resource control policy',
  boundary: 'permissions boundary',
  session: 'session policy',
  'vpc-endpoint': 'VPC endpoint policy',
  trust: 'role trust policy',
  unknown: 'policy',
};

const WHERE_THE_FIX_LIES: Record<PolicyType, string> = {
  identity: "Look for the Deny in the caller's attached and inline policies",
  resource: "Ask the resource's owner about its own policy, such as a key, bucket or queue policy",
  scp: 'Ask the administrators of your AWS organization about the service control policies over the account',
  rcp: "Ask the administrators of the resource's AWS organization about its resource control policies",
  boundary: "Ask the owner of the caller's permissions boundary about it",
  session: 'Look at the session policy that is passed when the role is assumed, as by a Pod Identity association',
  'vpc-endpoint': 'Ask the owner of the VPC endpoint that the cluster uses for this service about its policy',
  trust: 'Look at the trust policy of the role that is being assumed',
  unknown:
    "Look for the Deny in the caller's policies and boundary, the resource's policy, and the organization's policies",
};

function actionsOf({ denials }: IamDeniedDetails): string {
  return listOf(unique(denials.map(({ action }) => action)));
}

function summaryOf(details: IamDeniedDetails): string {
  const { action, policyType, explicit, otherReason } = details;
  const policy = POLICY_NAMES[policyType];
  if (!action) return 'AWS refused a request, and named no action.';
  const refused = `AWS refused ${actionsOf(details)}`;
  if (explicit) return `${refused} because of an explicit Deny in ${policyType === 'identity' ? 'an' : 'a'} ${policy}.`;
  if (otherReason) return `${refused} for a reason other than a missing Allow.`;
  if (policyType === 'unknown') return `${refused}, and did not say which kind of policy is the cause.`;
  return `${refused} because no ${policy} allows ${actionsOf(details) === action ? 'it' : 'them'}.`;
}

function inferenceLine({ resource, basis, action }: NeededAllow): string {
  if (basis === 'derived')
    return `AWS gave a name, not an ARN; ${resource} is inferred from it.${resource.includes(':iam:') ? ' Add the path, if it has one.' : ''}`;
  if (basis === 'unknown') return `AWS gave no ARN for ${action}, so ${resource} stands for it.`;
  if (basis === 'object') return `${resource} was not denied yet; it is taken from the object.`;
  return `${resource} was not denied yet. Its name is not known, so narrow the * if you can.`;
}

function evidenceOf(details: IamDeniedDetails): Line[] {
  const { message, denials, operation, resourceTypes = [], inferred = [], statement, policy, explicit } = details;
  const pairs = denials.map(({ action, resource }) => `- ${action}${resource ? ` on ${resource}` : ''}`);
  const types = resourceTypes.map(
    ({ action, types }) =>
      `${action} needs ${types.length === 2 ? 'both' : 'all these'} resource types allowed at once: ${listOf(types, Infinity)}. AWS names only one at a time.`,
  );
  return [
    `AWS said: ${message}`,
    ...(pairs.length > 1 ? ['Denied:', { items: pairs }] : []),
    ...(operation ? [`The call was ${operation}, which hints at the action; it may need others too.`] : []),
    ...(explicit ? [] : types),
    ...(policy ? reviewLines(policy) : []),
    ...(statement || policy?.edits.length ? [{ items: inferred.map(inferenceLine) }] : []),
  ];
}

function cloudTrail({ requestId }: IamDeniedDetails): string {
  return requestId ? `Find request id ${requestId} in CloudTrail` : 'Find the denied event in CloudTrail';
}

function unnamedActionFix(details: IamDeniedDetails): Fix {
  const text = details.encoded
    ? 'Decode the whole encoded message with `aws sts decode-authorization-message --encoded-message`, which needs sts:DecodeAuthorizationMessage. It names the action and resource; the action may be another, such as iam:PassRole.'
    : `${cloudTrail(details)}: it shows the caller and the call, and often the full reason. Until then, nothing shows that an Allow would help.`;
  return { stage: 'aws', text };
}

function elsewhereFix(details: IamDeniedDetails, who: string): Fix {
  const { policyType, explicit, policyArn } = details;
  const actions = actionsOf(details);
  const where = WHERE_THE_FIX_LIES[policyType].replace("the caller's", `${who}'s`);
  const change = explicit
    ? `A Deny${policyArn ? ` in ${policyArn}` : ''} covers ${actions}, and may be deliberate. No Allow overrides it.`
    : `It must allow ${actions} to ${who}; an Allow on ${who} alone ${policyType === 'resource' ? 'may not be' : 'is not'} enough.`;
  return { stage: 'aws', text: `${where}. ${change}` };
}

function caveatOf({ placeholders }: IamDeniedDetails): string {
  return placeholders ? ` It is not valid until you fill in ${listOf(placeholders)}.` : '';
}

/** Actions with which a role can come by permissions that it was not given. */
const RAISES_PRIVILEGE =
  /^iam:(?:PassRole|(?:Attach|Put)(?:Role|User|Group)Policy|CreatePolicyVersion|UpdateAssumeRolePolicy|CreateAccessKey|(?:Put|Delete)\w+PermissionsBoundary)$/i;

function privilegeWarning({ denials }: IamDeniedDetails, who: string): Line[] {
  const actions = unique(denials.map(({ action }) => action)).filter((action) => RAISES_PRIVILEGE.test(action));
  if (actions.length === 0) return [];
  return [
    `Warning: with ${listOf(actions)}, ${who} can gain further permissions. Never allow that on * or on itself; name the roles that it manages.`,
  ];
}

function allowFix(statements: Statement[], details: IamDeniedDetails, who: string): Fix {
  const text = `Add ${statements.length > 1 ? 'these statements' : 'this statement'} to a policy of ${who}.${caveatOf(details)}`;
  return { stage: 'aws', text, snippet: { statements } };
}

/** A role to be assumed, or a resource in another account, must agree as well. */
function otherSideFixes({ denials, otherAccounts }: IamDeniedDetails, who: string): Fix[] {
  const assuming = unique(denials.map(({ action }) => action)).filter((action) =>
    /^sts:(?:AssumeRole|TagSession|SetSourceIdentity)$/i.test(action),
  );
  if (assuming.length > 0) {
    const tags = assuming.some((action) => /TagSession/i.test(action))
      ? ' Pod Identity sessions carry tags, so they need sts:TagSession beside sts:AssumeRole.'
      : '';
    const text = `Check that the trust policy of the role being assumed allows ${listOf(assuming)} to ${who}.${tags}`;
    return [{ stage: 'aws', text }];
  }
  if (!otherAccounts) return [];
  const text = `Check that account ${listOf(otherAccounts)}, which owns the resource, allows ${who} too, in the resource's own policy. If the controller should act as a role of that account, correct its role mapping instead.`;
  return [{ stage: 'aws', text }];
}

function fixesOf(details: IamDeniedDetails, who: string): Fix[] {
  const { action, policyType, explicit, otherReason, statement, statements, policy } = details;
  const review = policy?.skipped ? undefined : policy;
  const denies = review ? denyFixes(review) : [];
  if (!action) return [unnamedActionFix(details)];
  if (otherReason)
    return [
      {
        stage: 'aws',
        text: `Act on the reason that AWS gave for refusing ${actionsOf(details)} to ${who}. Nothing shows that an Allow would help.`,
      },
    ];
  if (explicit && review?.judgements.every(({ verdict }) => verdict === 'denied')) return denies;
  if (explicit || (policyType !== 'identity' && policyType !== 'unknown'))
    return [...denies, elsewhereFix(details, who)];

  const certain = policyType === 'identity';
  const otherSide = otherSideFixes(details, who);
  if (review) {
    const opening = certain ? `For ${who},` : `If no other policy of ${who} allows it, this may be the cause:`;
    const edits = editFixes(
      review,
      opening,
      review.edits.some((edit) => toJson(edit.statement).includes('<')) ? caveatOf(details) : '',
    );
    const further: Fix[] =
      review.isFull && statement
        ? [
            {
              stage: 'aws',
              text: `${review.file} is too near IAM's limit on size to take more. Attach a new managed policy with this to ${who}.${caveatOf(details)}`,
              snippet: { statements: statements ?? [statement] },
            },
          ]
        : [];
    return [...denies, ...edits, ...further, ...alreadyAllowedFixes(review, who, certain), ...otherSide];
  }
  if (statement) return [allowFix(statements ?? [statement], details, who), ...otherSide];
  const text = `Check first whether a policy of ${who} allows ${actionsOf(details)} on the resource${policy ? '' : '; --policy FILE compares one'}. If one does, the cause is a Deny, a boundary, or a policy of the resource or the organization. ${cloudTrail(details)}, which may say more.`;
  return [{ stage: 'aws', text }, ...otherSide];
}

export function describeDenial({ subject, details }: Finding<IamDeniedDetails>): Message {
  const kind = { IAMRole: 'role', IAMUser: 'user' }[subject.kind];
  const who = kind ? `${kind} ${subject.name}` : 'the calling role';
  return {
    summary: summaryOf(details),
    evidence: [...evidenceOf(details), ...privilegeWarning(details, who)],
    fix: fixesOf(details, who),
  };
}
