// Whether one statement applies to an action and a resource.
import type { Fields } from '../../lib/values.ts';
import type { RequiredPermission } from './allows.ts';
import { formatArn, parseArn, findPlaceholders } from './arn.ts';
import { toPatternList, type Statement } from './policy.ts';
import { matchesAction, matchesWildcard } from './wildcard.ts';

/** `maybe`: it depends on a policy variable, or on a part of the ARN that is not known. */
export type Match = 'yes' | 'maybe' | 'no';

const VARIABLE = /\$\{[^${}]*\}/g;
const OPPOSITE = { yes: 'no', maybe: 'maybe', no: 'yes' } as const;

export const allOf = (matches: Match[]): Match =>
  (['no', 'maybe'] as const).find((each) => matches.includes(each)) ?? 'yes';
export const anyOf = (matches: Match[]): Match =>
  (['yes', 'maybe'] as const).find((each) => matches.includes(each)) ?? 'no';

export function coversAction({ Action, NotAction }: Statement | Fields, action: string): boolean {
  const listed = toPatternList(Action ?? NotAction).some((pattern) => matchesAction(pattern, action));
  return listed === (Action !== undefined);
}

export function coversResource(statement: Statement, need: RequiredPermission, hasVariables: boolean): Match {
  const { Effect, Resource, NotResource } = statement;
  const { basis, alternatives = [] } = need;
  const patterns = toPatternList(Resource ?? NotResource);
  // Beside a denial, an Allow for any resource of the other type counts as a match.
  const fits = basis === 'any-name' && Effect === 'Allow' && Resource !== undefined ? overlaps : matchesResource;
  const [first, ...others] = [need.resource, ...alternatives].map((resource) => {
    const matches = patterns.map((pattern): Match => {
      const widened = hasVariables ? pattern.replace(VARIABLE, '*') : pattern;
      if (fits(widened, resource)) return widened === pattern ? 'yes' : 'maybe';
      // AWS checks some actions that take no resource against an ARN that it does not document.
      if (basis === 'derived' && resource === '*') return parseArn(widened)?.resource === '*' ? 'maybe' : 'no';
      return basis === 'unknown' && (!parseArn(resource) || overlaps(widened, resource)) ? 'maybe' : 'no';
    });
    return anyOf(matches);
  });
  const listed = first && others.every((match) => match === first) ? first : 'maybe';
  return Resource === undefined ? OPPOSITE[listed] : listed;
}

export function hasCondition({ Condition }: Statement): boolean {
  return Object.keys(Condition ?? {}).length > 0;
}

export function matchesResource(pattern: string, resource: string): boolean {
  return matchesWildcard(pattern, fillPlaceholders(pattern, resource));
}

/** Whether some ARN fits both patterns. */
function overlaps(pattern: string, anyName: string): boolean {
  const [needed, listed] = [parseArn(fillPlaceholders(pattern, anyName)), parseArn(pattern)];
  if (!needed || !listed) return mayBeEqual(pattern, anyName);
  return (['partition', 'service', 'region', 'account', 'resource'] as const).every((part) =>
    mayBeEqual(listed[part], needed[part]),
  );
}

function mayBeEqual(a: string, b: string): boolean {
  if (!a.includes('*') || !b.includes('*')) return matchesWildcard(a, b) || matchesWildcard(b, a);
  // Each star can take whatever the other pattern has in its middle, so only the two ends must agree.
  const [left, right] = [a.split('*'), b.split('*')];
  const agree = (x = '', y = '', widen: (end: string) => string): boolean =>
    matchesWildcard(widen(x), y) || matchesWildcard(widen(y), x);
  return agree(left[0], right[0], (end) => `${end}*`) && agree(left.at(-1), right.at(-1), (end) => `*${end}`);
}

/** Assumes that a redacted account or region equals the one in the pattern. */
function fillPlaceholders(pattern: string, resource: string): string {
  const arn = resource.includes('<') ? parseArn(resource) : undefined;
  const patternArn = arn && parseArn(pattern);
  if (!arn || !patternArn) return resource;
  const filled = (part: 'region' | 'account'): string =>
    findPlaceholders(arn[part]).length > 0 && patternArn[part] ? patternArn[part] : arn[part];
  return formatArn({ ...arn, region: filled('region'), account: filled('account') });
}
