// What a comparison with a role's policies, or with a --policy file, found, and the steps that follow from it.
import type { RolePolicies } from '../../domain/aws/grants.ts';
import { allowsToStatements, widenToPrefixes, type RequiredPermission } from '../../domain/iam/allows.ts';
import { findPlaceholders } from '../../domain/iam/arn.ts';
import { planPolicyEdits, type EditPlan, type PolicyEdit } from '../../domain/iam/edit.ts';
import type { Statement } from '../../domain/iam/policy.ts';
import type { PolicyEvaluation, Remark, StatementRemark } from '../../domain/iam/review.ts';
import { MANAGED_POLICY_LENGTH, policyLength } from '../../domain/iam/size.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Fix } from '../../model/fix.ts';
import type { Line } from '../../model/message.ts';

export interface PolicyReview extends EditPlan {
  /** The file, or the role. */
  file: string;
  /** All the role's policies were read from IAM. */
  isRole?: true;
  /** Why the file was not compared with the denials. */
  skipped?: 'other-role' | 'several-roles' | 'other-policy-type' | 'no-action' | 'no-arn';
  judgements: PolicyEvaluation[];
  /** For a role: one example of each way in which an action that was not denied yet would be. */
  foreseen?: PolicyEvaluation[];
  /** How many of the needed permissions were not compared with the file. */
  leftOut?: number;
  /** The ARNs would not fit in one policy, so the statements have patterns for them. */
  isWidened?: true;
}

export interface RoleReview {
  policy: PolicyReview;
  /** Statements for all that an Allow would help. */
  statements?: Statement[];
}

/** `judgements` are for denials. `lacking` is what the edits must allow, if not all that is not allowed. */
export function reviewRole(
  { role, policies }: RolePolicies,
  judgements: PolicyEvaluation[],
  foreseen: readonly PolicyEvaluation[],
  lacking: readonly RequiredPermission[] = foreseen.filter(({ verdict }) => verdict === 'not-allowed'),
): RoleReview {
  const examples = uniqueBy(foreseen, ({ action, verdict, basis, statements, limitedBy }) =>
    toJson([action, verdict, basis, statements, limitedBy]),
  );
  const isWidened = policyLength(allowsToStatements(lacking)) > MANAGED_POLICY_LENGTH;
  const allows = isWidened ? widenToPrefixes(lacking) : lacking;
  return {
    policy: {
      file: `role ${role.name}`,
      isRole: true,
      judgements,
      foreseen: examples,
      ...planPolicyEdits(policies, allows),
      ...(isWidened && { isWidened }),
    },
    ...(lacking.length > 0 && { statements: allowsToStatements(allows) }),
  };
}

export function formatStatementName({ index, sid, policy }: Pick<StatementRemark, 'index' | 'sid' | 'policy'>): string {
  return `${index + 1}${sid ? ` (${sid})` : ''}${policy ? ` of ${policy}` : ''}`;
}

/** The statements with such a remark. Undefined if there is none. */
export function listStatements(review: PolicyReview, wanted: (remark: Remark) => boolean): string | undefined {
  const remarks = review.judgements.flatMap(({ statements }) => statements).filter(({ remark }) => wanted(remark));
  if (remarks.length === 0) return undefined;
  return `statement ${listOf(unique(remarks.map(formatStatementName)))}${review.isRole ? '' : ` of ${review.file}`}`;
}

/** Turns each non-empty text into a manual step in AWS. */
export function awsSteps(...texts: (string | false | undefined)[]): Fix[] {
  return texts.flatMap((text) => (text ? { stage: 'aws' as const, text } : []));
}

/** The steps for what no Allow of the role's can help. */
export function blockedFixes(review: PolicyReview): Fix[] {
  const { judgements, foreseen = [], isRole } = review;
  const all = [...judgements, ...foreseen];
  const actionsOf = (group: PolicyEvaluation[]): string => listOf(unique(group.map(({ action }) => action)), 10);
  const denied = all.filter(({ verdict }) => verdict === 'denied');
  const certain = listStatements({ ...review, judgements: denied }, (remark) => remark === 'denies');
  const possible = listStatements(review, (remark) => remark.startsWith('denies-'));
  const ask = 'No Allow overrides a Deny. It may be deliberate, so ask its owner before you narrow it.';
  return awsSteps(
    certain && `See the Deny in ${certain}${isRole ? `, which covers ${actionsOf(denied)}` : ''}. ${ask}`,
    possible && `Check whether the Deny in ${possible} applies to this request. ${ask}`,
    ...[...groupBy(all, ({ limitedBy }) => limitedBy)].map(
      ([limit, group]) =>
        limit &&
        `Ask the owner of ${limit} to let it allow ${actionsOf(group)}. No policy of the role can allow more than it does.`,
    ),
  );
}

function formatPlaceholders(statements: readonly Statement[]): string {
  const placeholders = unique(statements.flatMap(({ Resource = [] }) => [Resource].flat().flatMap(findPlaceholders)));
  return placeholders.length > 0 ? ` It is not valid until you fill in ${listOf(placeholders)}.` : '';
}

export function addStatementsFix(statements: readonly Statement[], where: string): Fix {
  const size = policyLength(statements) > MANAGED_POLICY_LENGTH ? ' They take more than one managed policy.' : '';
  const text = `Add ${statements.length > 1 ? 'these statements' : 'this statement'} to ${where}.${size}${formatPlaceholders(statements)}`;
  return { stage: 'aws', text, snippet: { statements: [...statements] } };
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

export function editFixes({ policy, statements }: RoleReview, who: string, opening = `For ${who},`): Fix[] {
  const { file, target = file, edits, isFull, isRole, shared } = policy;
  if (isFull && statements) {
    const text = `${isRole ? 'The ' : ''}${target} is too near IAM's limit on size to take more. Attach a new managed policy with this to ${who}.${formatPlaceholders(statements)}`;
    return [{ stage: 'aws', text, snippet: { statements } }];
  }
  if (isRole && edits.length === 0 && statements)
    return [addStatementsFix(statements, `a new policy of ${who}${shared ? `, since others have ${shared} too` : ''}`)];
  const added = isRole ? edits.flatMap(({ isNew, statement }) => (isNew ? statement : [])) : [];
  const changes = edits.filter(({ statement }) => !added.includes(statement));
  const caveat = formatPlaceholders(changes.map(({ statement }) => statement));
  return [
    ...changes.map((edit): Fix => ({
      stage: 'aws',
      text: `${opening} ${formatEdit(edit, target)}.${caveat}${isRole ? '' : ' Then update the policy in IAM:'}`,
      snippet: isRole ? { statements: [edit.statement] } : toJson(edit.statement, 2),
    })),
    ...(added.length > 0 ? [addStatementsFix(added, `${target} of ${who}`)] : []),
  ];
}

export function reviewFixes(review: RoleReview, who: string): Fix[] {
  return [...blockedFixes(review.policy), ...editFixes(review, who)];
}

export function wildcardNote({ foreseen = [], isWidened }: PolicyReview): Line[] {
  if (isWidened) return ['The ARNs would not fit in one policy. A * stands for many, and may cover others too.'];
  const isGuessed = foreseen.some(
    ({ verdict, basis, resource }) => verdict === 'not-allowed' && basis === 'unknown' && resource.includes('*'),
  );
  return isGuessed ? ['A * in an ARN stands for what is not known, so narrow it if you can.'] : [];
}

/** Actions with which a role can gain permissions that it was not given. */
const RAISES_PRIVILEGE =
  /^iam:(?:PassRole|(?:Attach|Put)(?:Role|User|Group)Policy|CreatePolicyVersion|UpdateAssumeRolePolicy|CreateAccessKey|(?:Put|Delete)\w+PermissionsBoundary)$/i;

export function privilegeWarning(granted: readonly string[], who: string): Line[] {
  const actions = unique(granted).filter((action) => RAISES_PRIVILEGE.test(action));
  if (actions.length === 0) return [];
  return [
    `Warning: with ${listOf(actions)}, ${who} can gain further permissions. Never allow that on * or on itself; name the roles that it manages.`,
  ];
}
