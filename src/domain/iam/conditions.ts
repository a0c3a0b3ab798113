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
  const [wanted, parts] = [splitArn(pattern), splitArn(arn)];
  return pattern === '*' || (parts.length > 0 && parts.every((part, at) => matchesWildcard(wanted[at] ?? '', part)));
}

/** Empty for a text with fewer parts. The last part may have colons of its own. */
const splitArn = (text: string): string[] =>
  /^([^:]*):([^:]*):([^:]*):([^:]*):([^:]*):(.*)$/.exec(text)?.slice(1) ?? [];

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
  // AWS does not document how these operators treat a text that is no whole ARN.
  const isOpen = (text: string): boolean => text.includes('${') || (compare === matchesArn && !splitArn(text)[0]);
  return [value, ...values].some(isOpen) ? 'maybe' : toMatch(isNegated);
}
