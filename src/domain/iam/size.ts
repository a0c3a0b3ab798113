// IAM's limits on the size of policies. IAM does not count white space.
import { toJson } from '../../lib/json.ts';
import { toPatternList, type Statement } from './policy.ts';

export const MANAGED_POLICY_LENGTH = 6144;
/** The limit for all inline policies of a role together. */
export const INLINE_POLICIES_LENGTH = 10_240;
/** The default quota of managed policies on one role. */
export const POLICIES_PER_ROLE = 10;

export function toPolicyDocument(statements: readonly Statement[]): {
  Version: string;
  Statement: readonly Statement[];
} {
  return { Version: '2012-10-17', Statement: statements };
}

export function policyLength(statements: readonly Statement[]): number {
  return toJson(toPolicyDocument(statements)).length;
}

/** Splits a statement into equivalent statements, each small enough for a managed policy. */
export function splitToFit(statement: Statement): Statement[] {
  if (policyLength([statement]) <= MANAGED_POLICY_LENGTH) return [statement];
  // The actions get at most half of the space, so that each group of actions leaves room for its resources.
  return packIntoGroups(toPatternList(statement.Action), MANAGED_POLICY_LENGTH / 2).flatMap((Action) => {
    const room = MANAGED_POLICY_LENGTH - policyLength([{ ...statement, Action, Resource: [] }]);
    return packIntoGroups(toPatternList(statement.Resource), room).map((Resource) => ({
      ...statement,
      Action,
      Resource,
    }));
  });
}

/** Distributes the statements over as many managed policies as they need. */
export function splitIntoPolicies(statements: readonly Statement[]): Statement[][] {
  return packIntoGroups(statements, MANAGED_POLICY_LENGTH - policyLength([]));
}

/** Splits the items into consecutive groups, each at most `room` characters long as a JSON list's items. */
function packIntoGroups<T>(items: readonly T[], room: number): T[][] {
  const groups: T[][] = [];
  let remaining = 0;
  for (const item of items) {
    const length = toJson(item).length + 1;
    if (length > remaining) {
      groups.push([]);
      remaining = room;
    }
    groups.at(-1)?.push(item);
    remaining -= length;
  }
  return groups;
}
