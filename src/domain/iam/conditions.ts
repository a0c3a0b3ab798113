// Evaluates a policy's Condition for a request of which only some keys are known, each with one value.
import { entriesOf, own } from '../../lib/values.ts';
import type { Match } from './match.ts';
import { matchesWildcard } from './wildcard.ts';

export interface Condition {
  operator: string;
  key: string;
  values: string[];
}

export function listConditions(block: unknown): Condition[] {
  return entriesOf(block).flatMap(([operator, keys]) =>
    entriesOf(keys).map(([key, values]) => ({
      operator: String(operator),
      key: String(key),
      values: [values].flat().map(String),
    })),
  );
}

/** A wildcard in an ARN does not reach across the colons between its six parts. */
function matchesArn(pattern: string, arn: string): boolean {
  const parts = arn.split(':');
  const wanted = pattern.split(':');
  return (
    pattern === '*' ||
    (wanted.length === parts.length && wanted.every((part, at) => matchesWildcard(part, parts[at] ?? '')))
  );
}

const COMPARISONS: Record<string, (wanted: string, value: string) => boolean> = {
  StringEquals: (wanted, value) => wanted === value,
  StringEqualsIgnoreCase: (wanted, value) => wanted.toLowerCase() === value.toLowerCase(),
  StringLike: matchesWildcard,
  ArnEquals: matchesArn,
  ArnLike: matchesArn,
};

const toMatch = (holds: boolean): Match => (holds ? 'yes' : 'no');

/** `value` is null if the request lacks the key, and undefined if that is not known. */
export function evaluateCondition({ operator, values }: Condition, value: string | null | undefined): Match {
  if (value === undefined) return 'maybe';
  if (operator === 'Null') return toMatch(values.some((each) => each.toLowerCase() === String(value === null)));
  const [, set, name = '', ifExists] = /^(?:(ForAllValues|ForAnyValue):)?(\w+?)(IfExists)?$/.exec(operator) ?? [];
  const isNegated = name.includes('Not');
  const compare = own(COMPARISONS, name.replace('Not', ''));
  if (!compare) return 'maybe';
  if (value === null) {
    if (set === 'ForAnyValue') return ifExists ? 'maybe' : 'no';
    return toMatch(Boolean(set ?? ifExists) || isNegated);
  }
  if (values.some((each) => compare(each, value))) return toMatch(!isNegated);
  return values.some((each) => each.includes('${')) ? 'maybe' : toMatch(isNegated);
}
