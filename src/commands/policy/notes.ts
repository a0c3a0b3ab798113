// What `policy` says on stderr of the document that it prints.
import { GROUPS, type Grant } from '../../domain/ack/permissions/statements.ts';
import { toPatternList, type Statement } from '../../domain/iam/policy.ts';
import { count } from '../../lib/phrases.ts';
import type { ServiceGrants } from './grants.ts';

const MEANINGS: Record<Grant['group'], string> = {
  Always: 'for every object',
  ForTheseSpecs: 'only for fields that these specs set',
  ForEditsAndOtherSpecs: 'only for edits, or for other specs',
  CheckedByAws: 'that AWS may check when it acts for the controller',
  PassRoles: 'on the roles that these specs name',
  UseKeys: 'on the KMS keys that these specs name',
  ServiceLinkedRole: 'for the first use of a service in an account',
  AssumeRoles: 'on the roles of selectors and maps, which need the other statements',
};

/** `hasSids` is false if the statements were joined to fit. */
export function describePolicy(
  services: readonly ServiceGrants[],
  statements: readonly Statement[],
  hasSids: boolean,
): string[] {
  const actionsOf = (some: readonly Statement[]): number =>
    new Set(some.flatMap(({ Action }) => toPatternList(Action))).size;
  const onAll = actionsOf(statements.filter(({ Resource }) => Resource === '*'));
  return [
    ...services.map(({ service, versions, kinds }) => `For ${service} ${versions.join(' and ')}: ${kinds.join(', ')}.`),
    ...GROUPS.flatMap((group) => {
      const own = statements.filter(({ Sid = '' }) => Sid.replace(/\d+$/, '').endsWith(group));
      const name = !hasSids ? '' : ` (${services.length > 1 ? `...${group}` : own[0]?.Sid})`;
      return own.length > 0 ? `  ${count(actionsOf(own), 'action')} ${MEANINGS[group]}${name}` : [];
    }),
    `Resource is "*" for ${onAll} of ${count(actionsOf(statements), 'action')}: they reach every such resource in the account.`,
  ];
}
