// Reads a role's trust policy.
import { tryParseJson } from '../../lib/json.ts';
import { dig, isFields } from '../../lib/values.ts';
import { parseArn, parsePrincipal, type IamPrincipal } from './arn.ts';
import { matchesWildcard } from './wildcard.ts';

/** Which of the actions no Allow grants to the caller, even under a Condition. Undefined if that cannot be told. */
export function findUntrustedActions(
  document: string | undefined,
  caller: IamPrincipal,
  actions: readonly string[],
): string[] | undefined {
  const statements = [dig(tryParseJson(document ?? ''), 'Statement')].flat();
  const isPlain = (statement: unknown): boolean =>
    isFields(statement) && !('NotPrincipal' in statement) && !('NotAction' in statement);
  if (!statements.every(isPlain)) return undefined;
  const textsAt = (...path: [unknown, ...string[]]): string[] =>
    [dig(...path)].flat().filter((each) => typeof each === 'string');
  const isCaller = (principal: string): boolean => {
    if (principal === '*' || principal === caller.account) return true;
    const arn = parseArn(principal);
    return (
      arn?.account === caller.account && (arn.resource === 'root' || parsePrincipal(principal)?.name === caller.name)
    );
  };
  const allowed = statements
    .filter((statement) => dig(statement, 'Effect') === 'Allow')
    .filter((statement) =>
      [...textsAt(statement, 'Principal'), ...textsAt(statement, 'Principal', 'AWS')].some(isCaller),
    )
    .flatMap((statement) => textsAt(statement, 'Action'));
  return actions.filter((action) => !allowed.some((each) => matchesWildcard(each.toLowerCase(), action.toLowerCase())));
}

export function isAssumeAction(action: string | undefined): boolean {
  return /^sts:(?:AssumeRole|TagSession|SetSourceIdentity)$/i.test(action ?? '');
}
