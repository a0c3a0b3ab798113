// Builds the summary and evidence for an IAM denial, including its comparison with the --policy file.
import { listResourceTypes } from '../../../domain/iam/actions.ts';
import type { RequiredPermission } from '../../../domain/iam/allows.ts';
import type { PolicyType } from '../../../domain/iam/denial.ts';
import type { PolicyEvaluation, Remark, StatementRemark } from '../../../domain/iam/review.ts';
import type { Subject } from '../../../domain/kube/subject.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { MessageContext } from '../../../model/code.ts';
import type { Finding } from '../../../model/finding.ts';
import { wideOnly, type Line, type Message } from '../../../model/message.ts';
import { awsWouldTell } from '../../shared/aws-hint.ts';
import { formatStatementName, privilegeWarning, wildcardNote, type PolicyReview } from '../../shared/policy-review.ts';
import { describeAssumedRole, describeRoleSource } from './assumed-role.ts';
import type { IamDeniedDetails } from './details.ts';
import { mayBeIdentityPolicy } from './needed-allows.ts';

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

export function describeDenial({ subject, details }: Finding<IamDeniedDetails>, context: MessageContext): Message {
  const { assumedRoles = [], denials, policyType, explicit, otherReason } = details;
  const who = formatCaller(subject);
  const causes =
    policyType === 'unknown' && !explicit && !otherReason
      ? assumedRoles.map((role) => describeAssumedRole(role, details.principal ? 'It' : 'The calling role'))
      : [];
  const isAll = causes.length === 1 && assumedRoles[0]?.actions.length === denials.length;
  return {
    summary: (isAll && causes[0]) || formatSummary(details),
    evidence: [
      ...(isAll ? [] : causes),
      ...assumedRoles.flatMap((role) => describeRoleSource(role, context)),
      ...denialLines(details, isAll),
      ...cloudTrailLines(details, context),
      ...evidenceLines(details),
      ...privilegeWarning(
        [...denials, ...(details.policy?.foreseen ?? [])].map(({ action }) => action),
        who,
      ),
      ...(mayLieWithRole(details)
        ? awsWouldTell("reads the role's policies, and finds all that they lack", context)
        : []),
    ],
  };
}

function mayLieWithRole({ role, denials, policyType, otherReason, assumedRoles, policy }: IamDeniedDetails): boolean {
  const isOwn = policyType === 'boundary' || mayBeIdentityPolicy({ policyType, otherReason });
  return isOwn && role !== undefined && denials.length > 0 && !assumedRoles && !policy;
}

export function formatCaller({ kind, name }: Subject): string {
  const type = { IAMRole: 'role', IAMUser: 'user' }[kind];
  return type ? `${type} ${name}` : 'the calling role';
}

export function formatActions({ denials }: IamDeniedDetails): string {
  return listOf(unique(denials.map(({ action }) => action)));
}

function formatSummary(details: IamDeniedDetails): string {
  const { policyType, explicit, otherReason } = details;
  const action = details.denials[0]?.action;
  const policy = POLICY_NAMES[policyType];
  if (!action) return 'AWS refused a request, and named no action.';
  const refused = `AWS refused ${formatActions(details)}`;
  if (details.unassumedAccount)
    return `${refused}: the controller did not assume a role in account ${details.unassumedAccount}, which owns the resource.`;
  if (explicit) return `${refused} because of an explicit Deny in ${policyType === 'identity' ? 'an' : 'a'} ${policy}.`;
  if (otherReason) return `${refused} for a reason other than a missing Allow.`;
  if (policyType === 'unknown') return `${refused}, and did not say which kind of policy is the cause.`;
  return `${refused} because no ${policy} allows ${formatActions(details) === action ? 'it' : 'them'}.`;
}

function inferenceLine({ resource, basis, action }: RequiredPermission): string {
  if (basis === 'derived')
    return `AWS gave a name, not an ARN; ${resource} is inferred from it.${resource.includes(':iam:') ? ' Add the path, if it has one.' : ''}`;
  if (basis === 'unknown') return `AWS gave no ARN for ${action}, so ${resource} is a placeholder.`;
  if (basis === 'object') return `${resource} was not denied yet; it is taken from the object.`;
  return `${resource} was not denied yet. Its name is not known, so narrow the * if you can.`;
}

function resourceTypesLine(action: string): string[] {
  const types = listResourceTypes(action).flatMap(({ name, required }) => (required ? name : []));
  const text = `${action} needs ${types.length === 2 ? 'both' : 'all these'} resource types allowed at once: ${listOf(types, Infinity)}.`;
  return types.length > 0 ? [text] : [];
}

/** AWS's sentence is long, so it is quoted only where it may hold more than was understood of it. */
function denialLines(details: IamDeniedDetails, isSummarized: boolean): Line[] {
  const { message, denials, principal, policyType, otherReason, statements, policy } = details;
  const quote = `AWS said: ${message}`;
  const isVague = policyType === 'resource' || (policyType === 'unknown' && !isSummarized);
  const isQuoted = isVague || otherReason || !principal || denials.length === 0;
  const pairs = denials.map(({ action, resource }) => `${action}${resource ? ` on ${resource}` : ''}`);
  const denied: Line[] =
    pairs.length > 1
      ? ['Denied:', { items: pairs.map((pair) => `- ${pair}`) }]
      : denials.flatMap(({ resource }) => (resource && !isQuoted ? `It was refused on ${resource}.` : []));
  const isNamedElsewhere = isSummarized || (policy && !policy.skipped ? pairs.length === 1 : statements);
  return [isQuoted ? quote : wideOnly(quote), ...(isNamedElsewhere ? [wideOnly(...denied)] : denied)];
}

function cloudTrailLines({ cloudTrail, denials }: IamDeniedDetails, context: MessageContext): string[] {
  if (cloudTrail === 'not-found')
    return ['The event was not found in CloudTrail, which lags by up to 15 minutes and lists no data events.'];
  if (cloudTrail === 'caller') return ['CloudTrail names the caller, but no action.'];
  const guessed = 'CloudTrail names only the call, so the action is inferred, and another may be missing';
  if (cloudTrail === 'call') return [`${guessed}.`];
  if (cloudTrail === 'encoded') return [`${guessed}; \`aws sts decode-authorization-message\` tells.`];
  return denials.length === 0 ? awsWouldTell('looks up the event in CloudTrail', context) : [];
}

function evidenceLines(details: IamDeniedDetails): Line[] {
  const { denials, operation, inferred = [], statements, policy, explicit } = details;
  return [
    ...(operation ? [`The call was ${operation}, which may need more than one action.`] : []),
    ...(explicit ? [] : unique(denials.map(({ action }) => action)).flatMap(resourceTypesLine)),
    ...(policy ? reviewLines(policy) : []),
    ...(details.unusedFile ? [`${details.unusedFile} was not compared, since --aws read the role itself.`] : []),
    ...(statements || policy?.edits.length ? [{ items: inferred.map(inferenceLine) }] : []),
  ];
}

const MAX_VERDICTS_SHOWN = 4;

const SKIPPED: Record<NonNullable<PolicyReview['skipped']>, string> = {
  'other-role': "it seems to be another role's policy",
  'several-roles': 'it could belong to more than one of the denied roles; ask about one object',
  'other-policy-type': "the cause is not in the caller's own permission policies",
  'no-action': 'there is no action to look for',
  'no-arn': 'there is no ARN to look for',
};

/** What one file does, and what a role's policies do. */
const VERDICTS: Record<PolicyEvaluation['verdict'], [string, string]> = {
  allowed: ['allows', 'allow'],
  denied: ['denies', 'deny'],
  open: ['may or may not allow', 'may or may not allow'],
  'not-allowed': ['does not allow', 'do not allow'],
  limited: ['would allow', 'would allow'],
};

const REMARKS: Record<Remark, string> = {
  allows: 'matches',
  denies: 'is a Deny that matches',
  'allows-on-condition': 'allows it only under a Condition',
  'denies-on-condition': 'denies it under a Condition',
  'allows-by-variable': 'allows it or not by the value of a policy variable',
  'denies-by-variable': 'denies it or not by the value of a policy variable',
  'allows-some': 'allows it on some resources',
  'denies-some': 'denies it on some resources',
  'lacks-action': 'covers the resource, but lacks the action',
  'lacks-resource': 'has the action, but only for other resources',
  'lacks-both': 'is for the same service, but has neither the action nor the resource',
  'resource-case': 'has the action, but its resource differs in letter case, which counts in an ARN',
  'excludes-action': 'leaves the action out with NotAction',
  'excludes-resource': 'leaves the resource out with NotResource',
};

function remarkSentence(statement: StatementRemark): string {
  const keys = statement.conditionKeys?.length ? ` on ${listOf(statement.conditionKeys)}` : '';
  return `Statement ${formatStatementName(statement)} ${REMARKS[statement.remark]}${keys}.`;
}

function verdictLine(evaluation: PolicyEvaluation, { file, isRole }: PolicyReview): string {
  const { verdict, action, resource, basis, statements, limitedBy } = evaluation;
  const qualifier = basis === 'any-name' && verdict !== 'not-allowed' ? 'at least some of ' : '';
  const [one, several] = VERDICTS[verdict];
  return [
    `${isRole ? `Its policies ${several}` : `${file} ${one}`} ${action} on ${qualifier}${resource}.`,
    ...(limitedBy ? [`It is outside ${limitedBy}.`] : []),
    ...(statements.length > 0 || isRole ? statements.map(remarkSentence) : ['No statement comes near.']),
  ].join(' ');
}

function reviewLines(review: PolicyReview): Line[] {
  const { file, skipped, judgements, leftOut } = review;
  if (skipped) return [`${file} was not compared: ${SKIPPED[skipped]}.`];
  const hasPlaceholders = judgements.some(({ resource }) => /<(?:account|region)>/.test(resource));
  return [
    { items: judgements.map((evaluation) => verdictLine(evaluation, review)), most: MAX_VERDICTS_SHOWN },
    ...wildcardNote(review),
    ...(hasPlaceholders ? ["An account or region that the message does not show was taken to be the policy's."] : []),
    ...(leftOut ? [`${leftOut} more were not compared with ${file}; -o json lists every denial.`] : []),
  ];
}
