// Evidence and fixes shared by the findings about missing RBAC permissions.
import { qualifiedName } from '../../domain/kube/object.ts';
import { isSystemUser, type Danger, type RbacGrant } from '../../domain/rbac/grant.ts';
import { subjectOfUser } from '../../domain/rbac/identity.ts';
import { mergeRules, type Rule } from '../../domain/rbac/rules.ts';
import { sha256 } from '../../lib/digest.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import type { Fix } from '../../model/fix.ts';
import { wideOnly, type Line } from '../../model/message.ts';
import { quoteLines, type Quote } from './quote.ts';

const DANGERS: Record<Danger, string> = {
  wildcard: 'a wildcard also covers whatever is added to the cluster later',
  secrets: "access to Secrets gives every credential in them, other accounts' tokens included",
  'nodes-proxy': "nodes/proxy reaches the kubelet's API, which can run commands in any pod",
  'pod-access': 'it can run commands inside pods',
  workloads: 'whoever can write a workload can run as any account of its namespace',
  identity: 'it can act as other users or accounts',
  bind: 'it can bind itself to any Role that this covers',
  admission: 'a mutating webhook can read and change every request',
};

export function formatUser(user: string): string {
  return qualifiedName(subjectOfUser(user));
}

export function formatRule({ apiGroups = [], resources = [], resourceNames, nonResourceURLs, verbs }: Rule): string {
  const group = apiGroups.filter(Boolean).join(', ');
  const target =
    (nonResourceURLs ?? resources).join(', ') +
    (group && ` (${group})`) +
    (resourceNames ? ` named ${resourceNames.join(', ')}` : '');
  return `${verbs.join(', ')} on ${target}`;
}

const MAX_REPEATED_BYTES = 500_000;

/**
 * Returns a function that gives the grant for the finding at an index. Every finding gets the whole grant, unless the
 * copies would make the report too large. Then only the first does, which is enough for the plan.
 */
export function createGrantLookup(grant: RbacGrant, findingCount: number): (index: number) => RbacGrant {
  const fits = JSON.stringify(grant).length * findingCount <= MAX_REPEATED_BYTES;
  return (index) => (fits || index === 0 ? grant : { manifests: [], dangers: [], withheld: [] });
}

export function grantFixes(user: string, { manifests, dangers, withheld }: RbacGrant, opening: string): Fix[] {
  if (isSystemUser(user)) {
    const text = `Grant nothing to ${user}: the request carried no credentials, or not its own. Give the caller a service account's token.`;
    return [{ stage: 'access', text }];
  }
  const fixes: Fix[] = [];
  if (manifests.length > 0) {
    const warning = dangers.length > 0 ? ` Warning: ${dangers.map((danger) => DANGERS[danger]).join('; ')}.` : '';
    fixes.push({
      stage: 'access',
      text: `${opening} ${formatUser(user)} just what is missing, or ask whoever owns the cluster's RBAC to.${warning}`,
      snippet: manifests.map((manifest) => toYaml(manifest, 3)).join('---\n'),
      step: `grant ${opening} ${sha256(canonical(manifests))}`,
      action: { type: 'apply-manifests', manifests },
    });
  }
  if (withheld.length > 0) {
    fixes.push({
      stage: 'access',
      text: `No grant is offered for ${listOf(withheld.map(formatRule))}: ${formatUser(user)} could then give itself anything. Have an administrator install the objects that need it.`,
    });
  }
  return fixes;
}

export interface MissingRules extends Partial<Quote> {
  user: string;
  missing: Rule[];
  /** Whether the permissions from a past refusal are still missing. Undefined if no cluster was queried. */
  stillMissing?: boolean;
  /** One grant for all of this user's findings of this code. If it is very large, only the first finding has it. */
  grant: RbacGrant;
  /** Rules left out of the grant, because the only evidence for them is text that someone else could have written. */
  unconfirmed?: Rule[];
}

export function ruleLines(missing: Rule[]): Line {
  return { items: mergeRules(missing).map((rule) => `Lacks ${formatRule(rule)}`), most: 12 };
}

/** The API server's sentence only repeats the missing rules, unless a step rests on who wrote it. */
export function refusalLines(details: MissingRules): Line[] {
  const quote = quoteLines(details);
  return details.missing.length === 0 || details.unconfirmed ? quote : [wideOnly(...quote)];
}

export function stillMissingLines({ message, stillMissing }: MissingRules): Line[] {
  if (!message) return [];
  if (stillMissing === undefined) return ['Whether that is still so could not be checked.'];
  return [stillMissing ? wideOnly('That is still so.') : 'It has held these since; try again.'];
}

export function unconfirmedFix({ user, unconfirmed }: MissingRules): Fix[] {
  if (!unconfirmed || isSystemUser(user)) return [];
  const rules = listOf(mergeRules(unconfirmed).map(formatRule));
  const text = `No grant is offered for ${rules}: only the quoted text says that ${formatUser(user)} needs it, and others can write such a text. If you know that it does, pass the refusal to \`rbac --message\`.`;
  return [{ stage: 'access', text }];
}
