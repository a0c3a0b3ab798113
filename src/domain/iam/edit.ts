// The smallest change to a policy that allows what is needed, without granting what nobody asked for.
import { isOfType, listResourceTypes, actionPrefix } from './actions.ts';
import { allowsToStatements, withAlternatives, type RequiredPermission } from './allows.ts';
import { parseArn } from './arn.ts';
import { coversAction, coversResource, hasCondition, matchesResource } from './match.ts';
import { toPatternList, type PolicyFile, type Statement } from './policy.ts';
import { mentionsService } from './review.ts';
import { INLINE_POLICIES_LENGTH, MANAGED_POLICY_LENGTH, policyLength } from './size.ts';
import { hasWildcard } from './wildcard.ts';

export interface PolicyEdit {
  /** The statement's zero-based index. A new statement's index is past the policy's end. */
  index: number;
  sid?: string;
  isNew: boolean;
  addActions: string[];
  addResources: string[];
  /** The statement's other resources that an added action now applies to, beyond the one that was denied. */
  alsoReaches: string[];
  /** The whole statement, after the edit. */
  statement: Statement;
}

const READS = /:(?:Describe|Get|List|BatchGet)/i;
const DESTRUCTIVE_OR_PRIVILEGED = /^(?:iam|sts):(?!Get|List)|:(?:Delete|Terminate|Schedule|Put\w*Policy)/i;

/** Each edit is checked against all the earlier ones, so more permissions than this get new statements instead. */
export const MAX_EDITED = 200;

export interface EditPlan {
  /** The policy that the edits are for. Undefined if a new policy is needed. */
  target?: string;
  edits: PolicyEdit[];
  /** The edits would exceed IAM's policy size limit, so `edits` is empty. */
  isFull?: true;
  /** The policy for this service that was left alone, because others have it too. */
  shared?: string;
}

/** Picks the policy that takes the smallest edit. AWS's own cannot be edited, and a shared one would widen others. */
export function planPolicyEdits(policies: readonly PolicyFile[], needs: readonly RequiredPermission[]): EditPlan {
  if (needs.length === 0 || needs.length > MAX_EDITED) return { edits: [] };
  const relevant = policies.filter(
    ({ type, statements }) =>
      !type ||
      statements.some((each) => each.Effect === 'Allow' && needs.some(({ action }) => mentionsService(each, action))),
  );
  const plans = relevant
    .filter(({ type }) => type !== 'aws' && type !== 'shared')
    .map((policy) => ({ policy, edits: planEdits(policy.statements, withAlternatives(needs)) }));
  const added = ({ edits }: Pick<EditPlan, 'edits'>): number => edits.filter(({ isNew }) => isNew).length;
  const [best] = plans
    .filter(({ policy, edits }) => hasRoom(policy, edits, policies))
    .sort((a, b) => added(a) - added(b));
  if (best) return { target: best.policy.file, edits: best.edits };
  if (plans[0]) return { target: plans[0].policy.file, edits: [], isFull: true };
  return { edits: [], shared: relevant.find(({ type }) => type === 'shared')?.file };
}

function hasRoom(policy: PolicyFile, edits: readonly PolicyEdit[], all: readonly PolicyFile[]): boolean {
  const { type, role, statements } = policy;
  const edited = [...statements];
  for (const { index, statement } of edits) edited[index] = statement;
  // A file is taken for an inline policy if it gives a role name, or is already too long to be a managed policy.
  const isInline = type ? type === 'inline' : role !== undefined || policyLength(statements) > MANAGED_POLICY_LENGTH;
  if (!isInline) return policyLength(edited) <= MANAGED_POLICY_LENGTH;
  const others = all.filter((other) => other !== policy && other.type === 'inline');
  return (
    others.reduce((sum, other) => sum + policyLength(other.statements), policyLength(edited)) <= INLINE_POLICIES_LENGTH
  );
}

function planEdits(statements: readonly Statement[], needs: readonly RequiredPermission[]): PolicyEdit[] {
  const edits = new Map<number, PolicyEdit>();
  const needNewStatement: RequiredPermission[] = [];
  for (const need of needs) {
    const current = statements.map((statement, index) => edits.get(index)?.statement ?? statement);
    const plain = current.flatMap((statement, index) => (isPlainAllow(statement) ? { statement, index } : []));
    if (plain.some(({ statement }) => coversAction(statement, need.action) && listsResource(statement, need))) continue;
    const forAction = plain.find(({ statement }) => canAddActionTo(statement, need, current));
    const chosen = forAction ?? plain.find(({ statement }) => canAddResourceTo(statement, need));
    if (!chosen) {
      needNewStatement.push(need);
      continue;
    }
    const { statement, index } = chosen;
    const edit = edits.get(index) ?? { ...blankEdit(statement, index), sid: statement.Sid };
    if (forAction) {
      edit.addActions.push(need.action);
      edit.alsoReaches = toPatternList(statement.Resource).filter(
        (pattern) =>
          edit.alsoReaches.includes(pattern) || (pattern !== need.resource && !isIrrelevantType(pattern, need)),
      );
      edit.statement = { ...statement, Action: [...toPatternList(statement.Action), need.action] };
    } else {
      edit.addResources.push(need.resource);
      edit.statement = { ...statement, Resource: [...toPatternList(statement.Resource), need.resource] };
    }
    edits.set(index, edit);
  }
  const added = allowsToStatements(needNewStatement).map((statement, offset) => ({
    ...blankEdit(statement, statements.length + offset),
    isNew: true,
    addActions: toPatternList(statement.Action),
    addResources: toPatternList(statement.Resource),
  }));
  return [...edits.values(), ...added];
}

function blankEdit(statement: Statement, index: number): PolicyEdit {
  return { index, isNew: false, addActions: [], addResources: [], alsoReaches: [], statement };
}

function isPlainAllow(statement: Statement): boolean {
  const { Effect, Action, Resource } = statement;
  return Effect === 'Allow' && Action !== undefined && Resource !== undefined && !hasCondition(statement);
}

/** Treats `${...}` as a policy variable (the `true`), so a match that depends on one does not count. */
function listsResource(statement: Statement, need: RequiredPermission): boolean {
  return coversResource(statement, need, true) === 'yes';
}

/** A resource may be added only to a statement with just this action, or its other actions would gain it too. */
function canAddResourceTo({ Action }: Statement, { action }: RequiredPermission): boolean {
  const actions = toPatternList(Action);
  return actions.length === 1 && actions[0]?.toLowerCase() === action.toLowerCase();
}

function canAddActionTo(statement: Statement, need: RequiredPermission, policy: readonly Statement[]): boolean {
  const { action, resource } = need;
  const peers = toPatternList(statement.Action).filter((other) => actionPrefix(other) === actionPrefix(action));
  if (peers.length === 0 || !listsResource(statement, need)) return false;
  const extraResources = toPatternList(statement.Resource).filter(
    (pattern) => pattern !== resource && !isIrrelevantType(pattern, need),
  );
  if (extraResources.length === 0) return true;
  // If the action needs several resource types and is already allowed on another type, it is fine for it to also cover
  // other resources of this type, and the resources that it is already allowed on.
  const type = listResourceTypes(action).find((candidate) => isOfType(resource, candidate));
  const allowedOn = policy.flatMap((other) =>
    isPlainAllow(other) && coversAction(other, action) ? toPatternList(other.Resource) : [],
  );
  if (type && allowedOn.some((pattern) => !isOfType(pattern, type))) {
    return extraResources.every((pattern) => isOfType(pattern, type) || allowedOn.includes(pattern));
  }
  const wouldTurnReadIntoWrite = !READS.test(action) && peers.every((other) => READS.test(other));
  if (wouldTurnReadIntoWrite || DESTRUCTIVE_OR_PRIVILEGED.test(action)) return false;
  return extraResources.every(
    (pattern) => matchesResource(pattern, resource) && /^[^*?]/.test(parseArn(pattern)?.resource ?? ''),
  );
}

/** Whether the pattern is for a resource type that the action never applies to. */
function isIrrelevantType(pattern: string, { action }: RequiredPermission): boolean {
  const types = listResourceTypes(action);
  const arn = parseArn(pattern);
  const typeName = arn && /^[^/:]+(?=[/:])/.exec(arn.resource)?.[0];
  if (types.length === 0 || !arn || !typeName || hasWildcard(arn.service + typeName)) return false;
  return !types.some(({ shape }) => parseArn(shape)?.resource.split(/[/:]/)[0] === typeName);
}
