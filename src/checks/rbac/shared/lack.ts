import { isKubernetesOwn, type RbacGrant } from '../../../domain/rbac/grant.ts';
import { joined, type Rule } from '../../../domain/rbac/rules.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Fix } from '../../../model/fix.ts';
import type { Line } from '../../../model/message.ts';
import type { Quote } from '../../shared/quote.ts';
import { describeRule, nameOfUser } from '../../shared/rbac.ts';

export interface MissingRules extends Partial<Quote> {
  user: string;
  missing: Rule[];
  /** For a past refusal: whether the permissions are still missing. Absent when no cluster could be asked. */
  stillMissing?: boolean;
  /** Covers every finding of this code for this user, so that one apply mends them all. If it is very large, only the first finding has it. */
  grant: RbacGrant;
  /** Left out of the grant: only a text that someone else could have written says that these are needed. */
  unconfirmed?: Rule[];
}

export function ruleLines(missing: Rule[]): Line {
  return { items: joined(missing).map((rule) => `Lacks ${describeRule(rule)}`), most: 12 };
}

export function standing({ message, stillMissing }: MissingRules): Line[] {
  if (!message) return [];
  return [
    stillMissing === undefined
      ? 'Whether that is still so could not be checked.'
      : stillMissing
        ? 'That is still so.'
        : 'It has held these since; try again.',
  ];
}

export function unconfirmedFix({ user, unconfirmed }: MissingRules): Fix[] {
  if (!unconfirmed || isKubernetesOwn(user)) return [];
  const rules = listOf(joined(unconfirmed).map(describeRule));
  return [
    {
      stage: 'access',
      text: `No grant is offered for ${rules}: only the quoted text says that ${nameOfUser(user)} needs it, and others can write such a text. If you know that it does, pass the refusal to \`rbac --message\` for the grant.`,
    },
  ];
}
