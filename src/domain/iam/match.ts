// Whether one statement applies to an action and a resource.
import type { RequiredPermission } from './allows.ts';
import { formatArn, parseArn, findPlaceholders } from './arn.ts';
import { toPatternList, type Statement } from './policy.ts';
import { matchesWildcard } from './wildcard.ts';

/** `maybe`: it depends on a policy variable. */
export type Match = 'yes' | 'maybe' | 'no';

const VARIABLE = /\$\{[^${}]*\}/g;
const OPPOSITE = { yes: 'no', maybe: 'maybe', no: 'yes' } as const;

export function coversAction({ Action, NotAction }: Statement, action: string): boolean {
  const listed = toPatternList(Action ?? NotAction).some((pattern) =>
    matchesWildcard(pattern.toLowerCase(), action.toLowerCase()),
  );
  return listed === (Action !== undefined);
}

export function coversResource(statement: Statement, need: RequiredPermission, hasVariables: boolean): Match {
  const { Effect, Resource, NotResource } = statement;
  // If the resource's name is unknown, an Allow for any resource of that type counts as a match.
  const fits = need.basis === 'any-name' && Effect === 'Allow' && Resource !== undefined ? overlaps : matchesResource;
  const matches = toPatternList(Resource ?? NotResource).map((pattern): Match => {
    const widened = hasVariables ? pattern.replace(VARIABLE, '*') : pattern;
    if (!fits(widened, need.resource)) return 'no';
    return widened === pattern ? 'yes' : 'maybe';
  });
  const listed = (['yes', 'maybe'] as const).find((match) => matches.includes(match)) ?? 'no';
  return Resource === undefined ? OPPOSITE[listed] : listed;
}

export function hasCondition({ Condition }: Statement): boolean {
  return Object.keys(Condition ?? {}).length > 0;
}

export function matchesResource(pattern: string, resource: string): boolean {
  return matchesWildcard(pattern, fillPlaceholders(pattern, resource));
}

function overlaps(pattern: string, anyName: string): boolean {
  const [needed, listed] = [parseArn(fillPlaceholders(pattern, anyName)), parseArn(pattern)];
  if (!needed || !listed) return matchesResource(pattern, anyName);
  return (['partition', 'service', 'region', 'account', 'resource'] as const).every(
    (part) => matchesWildcard(listed[part], needed[part]) || matchesWildcard(needed[part], listed[part]),
  );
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
