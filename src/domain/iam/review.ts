// Evaluates whether a policy allows an action on a resource, and which statements decide that.
import { actionPrefix } from './actions.ts';
import type { RequiredPermission } from './allows.ts';
import { coversAction, coversResource, hasCondition, matchesResource } from './match.ts';
import { toPatternList, type PolicyFile, type Statement } from './policy.ts';

/** How one statement relates to the required action and resource. */
export type Remark =
  | 'allows'
  | 'denies'
  | 'allows-on-condition'
  | 'denies-on-condition'
  | 'allows-by-variable'
  | 'denies-by-variable'
  | 'lacks-action'
  | 'lacks-resource'
  | 'lacks-both'
  | 'resource-case'
  | 'excludes-action'
  | 'excludes-resource';

export interface StatementRemark {
  /** The statement's zero-based index. */
  index: number;
  sid?: string;
  remark: Remark;
  conditionKeys?: string[];
}

export interface PolicyEvaluation extends RequiredPermission {
  /** `open`: the verdict depends on details of the request that the error does not show. */
  verdict: 'allowed' | 'denied' | 'open' | 'not-allowed';
  /** The statements that decide the verdict, or else come nearest to matching. */
  statements: StatementRemark[];
}

const MAX_STATEMENTS_NAMED = 20;

export function evaluatePolicy({ statements, hasVariables }: PolicyFile, need: RequiredPermission): PolicyEvaluation {
  const remarks = statements.flatMap((statement, index): StatementRemark[] => {
    const remark = compareStatement(statement, need, hasVariables);
    if (!remark) return [];
    const keys = Object.values(statement.Condition ?? {}).flatMap((test) => Object.keys(test ?? {}));
    return [{ index, sid: statement.Sid, remark, ...(remark.endsWith('condition') && { conditionKeys: keys }) }];
  });
  const having = (...wanted: Remark[]): StatementRemark[] => remarks.filter(({ remark }) => wanted.includes(remark));
  const result = (verdict: PolicyEvaluation['verdict'], deciding: StatementRemark[]): PolicyEvaluation => ({
    ...need,
    verdict,
    statements: deciding.slice(0, MAX_STATEMENTS_NAMED),
  });
  const mayDeny = having('denies-on-condition', 'denies-by-variable');
  const mayAllow = having('allows-on-condition', 'allows-by-variable');
  const [allowing] = having('allows');
  if (having('denies').length > 0) return result('denied', having('denies'));
  if (allowing) return result(mayDeny.length > 0 ? 'open' : 'allowed', [allowing, ...mayDeny]);
  if (mayAllow.length > 0) return result('open', [...mayAllow, ...mayDeny]);

  const ofService = ({ index }: StatementRemark): boolean => mentionsService(statements[index], need.action);
  // Rank a statement that lists the resource above one whose Resource is `*`.
  const forEverything = ({ index }: StatementRemark): number =>
    Number(toPatternList(statements[index]?.Resource).includes('*'));
  const withAction = [...having('resource-case'), ...having('excludes-resource', 'lacks-resource')];
  const withResource = [...having('excludes-action'), ...having('lacks-action').filter(ofService)].sort(
    (a, b) => forEverything(a) - forEverything(b),
  );
  const near = [...withAction.slice(0, 1), ...withResource.slice(0, 1)];
  const nearest = near.length > 0 ? near : having('lacks-both').filter(ofService).slice(0, 1);
  return result('not-allowed', [...nearest, ...mayDeny]);
}

export function mentionsService(statement: Statement | undefined, action: string): boolean {
  return toPatternList(statement?.Action).some((listed) => actionPrefix(listed) === actionPrefix(action));
}

function compareStatement(statement: Statement, need: RequiredPermission, hasVariables: boolean): Remark | undefined {
  const action = coversAction(statement, need.action);
  const resource = coversResource(statement, need, hasVariables);
  const verb = statement.Effect === 'Allow' ? 'allows' : 'denies';
  if (action && resource !== 'no') {
    if (hasCondition(statement)) return `${verb}-on-condition`;
    return resource === 'maybe' ? `${verb}-by-variable` : verb;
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
