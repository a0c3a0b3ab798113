// The smallest change to a policy that allows what is needed, without granting what nobody asked for.
import { isOfType, listResourceTypes, actionPrefix } from './actions.ts';
import { allowsToStatements, type RequiredPermission } from './allows.ts';
import { parseArn } from './arn.ts';
import { coversAction, coversResource, hasCondition, matchesResource } from './match.ts';
import { toPatternList, type Statement } from './policy.ts';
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

export function planEdits(statements: readonly Statement[], needs: readonly RequiredPermission[]): PolicyEdit[] {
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
