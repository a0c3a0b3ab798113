// Evaluates whether a role's policies allow an action on a resource, and which statements decide that.
import { remember } from '../../lib/collections.ts';
import { own } from '../../lib/values.ts';
import { actionPrefix } from './actions.ts';
import type { RequiredPermission } from './allows.ts';
import { evaluateCondition, listConditions } from './conditions.ts';
import { coversAction, coversResource, hasCondition, matchesResource } from './match.ts';
import { toPatternList, type PolicyFile, type PolicySet, type Statement } from './policy.ts';

/** How one statement relates to the required action and resource. */
export type Remark =
  | 'allows'
  | 'denies'
  | 'allows-on-condition'
  | 'denies-on-condition'
  | 'allows-by-variable'
  | 'denies-by-variable'
  | 'allows-some'
  | 'denies-some'
  | 'lacks-action'
  | 'lacks-resource'
  | 'lacks-both'
  | 'resource-case'
  | 'excludes-action'
  | 'excludes-resource';

export interface StatementRemark {
  /** Set if the policy was read from IAM. */
  policy?: string;
  /** The statement's zero-based index. */
  index: number;
  sid?: string;
  remark: Remark;
  conditionKeys?: string[];
}

export interface PolicyEvaluation extends RequiredPermission {
  /**
   * `open`: it depends on details of the request that are not known. `limited`: only the boundary or session policy
   * in `limitedBy` keeps it from being allowed or open.
   */
  verdict: 'allowed' | 'denied' | 'open' | 'not-allowed' | 'limited';
  /** The statements that decide the verdict, or else come nearest to matching. */
  statements: StatementRemark[];
  /** The boundary or session policy that does not allow it. */
  limitedBy?: string;
}

const MAX_STATEMENTS_NAMED = 20;
const MAY_ALLOW: Remark[] = ['allows-on-condition', 'allows-by-variable', 'allows-some'];
const MAY_DENY: Remark[] = ['denies-on-condition', 'denies-by-variable', 'denies-some'];

const having = (remarks: StatementRemark[], ...wanted: Remark[]): StatementRemark[] =>
  remarks.filter(({ remark }) => wanted.includes(remark));

/** The organization's policies and the resource's own are not known, so `allowed` speaks for these policies alone. */
export function evaluatePolicies({ policies, limits = [] }: PolicySet, need: RequiredPermission): PolicyEvaluation {
  const remarksOn = (policy: PolicyFile): StatementRemark[] =>
    listRemarks(policy, findCovering(policy, need.action), need);
  // Each group must allow the request, and a Deny in any of them refuses it.
  const groups = [policies.flatMap(remarksOn), ...limits.map(remarksOn)];
  const result = (verdict: PolicyEvaluation['verdict'], deciding: StatementRemark[]): PolicyEvaluation => ({
    ...need,
    verdict,
    statements: deciding.slice(0, MAX_STATEMENTS_NAMED),
  });
  const [denying, mayDeny] = [having(groups.flat(), 'denies'), having(groups.flat(), ...MAY_DENY)];
  if (denying.length > 0) return result('denied', denying);
  const [granting = [], ...byLimit] = groups.map((remarks) => {
    const [allowing] = having(remarks, 'allows');
    return allowing ? [allowing] : having(remarks, ...MAY_ALLOW);
  });
  const limitedBy = limits.find((_, index) => byLimit[index]?.length === 0)?.file;
  if (limitedBy) return { ...result(granting.length > 0 ? 'limited' : 'not-allowed', []), limitedBy };
  if (granting.length === 0) return result('not-allowed', mayDeny);
  const doubts = [...having(byLimit.flat(), ...MAY_ALLOW), ...mayDeny];
  return result(granting[0]?.remark === 'allows' && doubts.length === 0 ? 'allowed' : 'open', [...granting, ...doubts]);
}

/** Adds the statements that come nearest to a permission which none allows. This reads every statement. */
export function withNearest({ policies }: PolicySet, evaluation: PolicyEvaluation): PolicyEvaluation {
  if (evaluation.verdict !== 'not-allowed') return evaluation;
  const sources = new Map(
    policies.flatMap((policy) =>
      listRemarks(policy, [...policy.statements.entries()], evaluation).map(
        (remark) => [remark, policy.statements[remark.index]] as const,
      ),
    ),
  );
  const of = (...wanted: Remark[]): StatementRemark[] => having([...sources.keys()], ...wanted);
  const ofService = (remark: StatementRemark): boolean => mentionsService(sources.get(remark), evaluation.action);
  // Rank a statement that lists the resource above one whose Resource is `*`.
  const forEverything = (remark: StatementRemark): number =>
    Number(toPatternList(sources.get(remark)?.Resource).includes('*'));
  const withAction = [...of('resource-case'), ...of('excludes-resource', 'lacks-resource')];
  const withResource = [...of('excludes-action'), ...of('lacks-action').filter(ofService)].sort(
    (a, b) => forEverything(a) - forEverything(b),
  );
  const near = [...withAction.slice(0, 1), ...withResource.slice(0, 1)];
  const nearest = near.length > 0 ? near : of('lacks-both').filter(ofService).slice(0, 1);
  return { ...evaluation, statements: [...nearest, ...evaluation.statements].slice(0, MAX_STATEMENTS_NAMED) };
}

type Indexed = [index: number, statement: Statement];

/** Thousands of objects need the same few actions, so each action is matched against a policy only once. */
const covering = new WeakMap<PolicyFile, Map<string, Indexed[]>>();

function findCovering(policy: PolicyFile, action: string): Indexed[] {
  return remember(
    remember(covering, policy, () => new Map<string, Indexed[]>()),
    action,
    () => [...policy.statements.entries()].filter(([, statement]) => coversAction(statement, action)),
  );
}

function listRemarks(policy: PolicyFile, statements: Indexed[], need: RequiredPermission): StatementRemark[] {
  const covered = findCovering(policy, need.action);
  return statements.flatMap(([index, statement]): StatementRemark[] => {
    const hasAction = statements === covered || covered.some(([other]) => other === index);
    const remark = compareStatement(statement, hasAction, need, policy.hasVariables);
    if (!remark) return [];
    const conditionKeys = remark.endsWith('condition') && {
      conditionKeys: listConditions(statement.Condition).map(({ key }) => key),
    };
    return [{ ...(policy.type && { policy: policy.file }), index, sid: statement.Sid, remark, ...conditionKeys }];
  });
}

export function mentionsService(statement: Statement | undefined, action: string): boolean {
  return toPatternList(statement?.Action).some((listed) => actionPrefix(listed) === actionPrefix(action));
}

function compareStatement(
  statement: Statement,
  action: boolean,
  need: RequiredPermission,
  hasVariables: boolean,
): Remark | undefined {
  const resource = coversResource(statement, need, hasVariables);
  const verb = statement.Effect === 'Allow' ? 'allows' : 'denies';
  if (action && resource !== 'no') {
    const holds = listConditions(statement.Condition).map((each) =>
      evaluateCondition(each, own(need.context, each.key)),
    );
    if (holds.includes('no')) return undefined;
    if (holds.length > 0 ? holds.includes('maybe') : hasCondition(statement)) return `${verb}-on-condition`;
    if (resource === 'yes') return verb;
    return need.basis === 'unknown' || need.resource === '*' ? `${verb}-some` : `${verb}-by-variable`;
  }
  if (statement.Effect === 'Deny') return undefined;
  if (!action && resource === 'no') return 'lacks-both';
  if (!action) return statement.NotAction === undefined ? 'lacks-action' : 'excludes-action';
  if (statement.NotResource !== undefined) return 'excludes-resource';
  const differsOnlyInCase = toPatternList(statement.Resource).some((pattern) =>
    matchesResource(pattern.toLowerCase(), need.resource.toLowerCase()),
  );
  return differsOnlyInCase ? 'resource-case' : 'lacks-resource';
}
