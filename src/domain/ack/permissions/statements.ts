// Lays out needed actions as policy documents that IAM accepts.
import { groupBy, sortBy, unique, uniqueBy } from '../../../lib/collections.ts';
import { toPatternList, type Statement } from '../../iam/policy.ts';
import { MANAGED_POLICY_LENGTH, policyLength, splitIntoPolicies, splitToFit } from '../../iam/size.ts';
import type { NeededAction } from './needs.ts';

/** The ends of the Sids, in the order of the statements. An action goes in the first that needs it. */
export const GROUPS = [
  'Always',
  'ForTheseSpecs',
  'ForEditsAndOtherSpecs',
  'CheckedByAws',
  'PassRoles',
  'UseKeys',
  'ServiceLinkedRole',
  'AssumeRoles',
] as const;

export interface Grant extends Pick<NeededAction, 'action' | 'resources' | 'context'> {
  /** Starts the Sid. */
  service: string;
  group: (typeof GROUPS)[number];
}

const BY_WHEN = { always: 'Always', 'in-use': 'ForTheseSpecs', optional: 'ForEditsAndOtherSpecs' } as const;
const BY_REASON = {
  related: 'CheckedByAws',
  'pass-role': 'PassRoles',
  keys: 'UseKeys',
  'linked-role': 'ServiceLinkedRole',
} as const;

export function toGrant(service: string, { action, when, reason, resources, context }: NeededAction): Grant {
  if (!reason) return { service, group: BY_WHEN[when], action };
  // ACK sends tags in every create, so the action is no extra even where AWS may not ask for it.
  return { service, group: reason === 'tags' ? 'Always' : BY_REASON[reason], action, resources, context };
}

const oneOrList = (items: string[]): string | string[] => (items.length === 1 ? (items[0] ?? '') : items.sort());

/** The result does not depend on the order of the objects. */
export function toStatements(grants: readonly Grant[]): Statement[] {
  const onEverything = new Set(
    grants.flatMap(({ action, resources, context }) => (resources || context ? [] : action)),
  );
  const single = grants.flatMap(({ resources = ['*'], ...grant }) =>
    resources.map((resource) => ({ ...grant, resource })),
  );
  const scopeOf = ({ resource, context }: (typeof single)[number]): string =>
    `${JSON.stringify(context ?? {})} ${resource}`;
  const needed = uniqueBy(
    sortBy(single, (grant) => `${GROUPS.indexOf(grant.group)} ${grant.service} ${scopeOf(grant)} ${grant.action}`),
    (grant) => `${grant.action} ${scopeOf(grant)}`,
  ).filter(({ action, resource, context }) => (resource === '*' && !context) || !onEverything.has(action));

  return [
    ...groupBy(needed, ({ service, group }) => service.replace(/^./, (first) => first.toUpperCase()) + group),
  ].flatMap(([sid, own]) => {
    const byResource = [...groupBy(own, scopeOf).values()];
    // Resources share a statement only if they need the same actions, so that none gets another's.
    const alike = groupBy(byResource, (same) => JSON.stringify([same[0].context, same.map(({ action }) => action)]));
    const statements = [...alike.values()].flatMap((sets) => {
      const [[{ context }]] = sets;
      const operator = Object.values(context ?? {}).some((value) => value.includes('*'))
        ? 'StringLike'
        : 'StringEquals';
      return splitToFit({
        // Leaves room for the number that tells statements of one name apart.
        Sid: `${sid}000`,
        Effect: 'Allow',
        Action: oneOrList(sets[0].map(({ action }) => action)),
        Resource: oneOrList(sets.map(([{ resource }]) => resource)),
        ...(context && { Condition: { [operator]: context } }),
      });
    });
    return statements.map((statement, at) => ({ ...statement, Sid: sid + (at > 0 ? at + 1 : '') }));
  });
}

/** One policy if the statements fit, with their Sids or else joined without them. Otherwise as many as it takes. */
export function toPolicies(statements: readonly Statement[]): Statement[][] {
  if (policyLength(statements) <= MANAGED_POLICY_LENGTH) return [[...statements]];
  const joined = [
    ...groupBy(statements, ({ Resource, Condition }) => JSON.stringify([Resource, Condition])).values(),
  ].map((same) => {
    const [{ Sid: _sid, ...first }] = same;
    return { ...first, Action: oneOrList(unique(same.flatMap(({ Action }) => toPatternList(Action)))) };
  });
  return policyLength(joined) <= MANAGED_POLICY_LENGTH ? [joined] : splitIntoPolicies(statements);
}
