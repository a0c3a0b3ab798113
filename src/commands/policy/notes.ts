// What `policy` says on stderr of the document that it prints.
import { GROUPS, type Grant } from '../../domain/ack/permissions/statements.ts';
import { toPatternList, type Statement } from '../../domain/iam/policy.ts';
import { unique } from '../../lib/collections.ts';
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

const GRANTS_RIGHTS = /^iam:(?:(?:Attach|Put)(?:Group|Role|User)Policy|CreatePolicyVersion)$/;

/** The resources that specs, selectors and maps chose. */
const listArns = (statements: readonly Statement[]): string[] =>
  unique(
    statements.flatMap(({ Action, Resource }) =>
      Action === 'iam:CreateServiceLinkedRole' ? [] : toPatternList(Resource),
    ),
  ).filter((arn) => arn !== '*');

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
      if (own.length === 0) return [];
      return [
        `  ${count(actionsOf(own), 'action')} ${MEANINGS[group]}${name}`,
        ...listArns(own).map((arn) => `    ${arn}`),
      ];
    }),
    `Resource is "*" for ${onAll} of ${count(actionsOf(statements), 'action')}: they reach every such resource in the account.`,
    ...(listArns(statements).length > 0 ? ['Review those ARNs: whoever can write a spec chose them.'] : []),
    ...(statements.some(({ Action }) => toPatternList(Action).some((action) => GRANTS_RIGHTS.test(action)))
      ? ['With its iam actions, whoever can write a spec can gain any right. Require a permissions boundary.']
      : []),
  ];
}
