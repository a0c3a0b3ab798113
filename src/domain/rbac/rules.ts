// Expands, compares and merges RBAC rules as Kubernetes does.
import { groupBy, remember, sortBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listAt, textsAt } from '../../lib/values.ts';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';

export interface Rule {
  apiGroups?: string[];
  resources?: string[];
  resourceNames?: string[];
  nonResourceURLs?: string[];
  verbs: string[];
}

/** One verb on one resource or URL: the unit that the API server compares rules by. */
export type Permission =
  { verb: string; group: string; resource: string; name?: string; url?: undefined } | { verb: string; url: string };

export function rulesAt(value: unknown, ...keys: string[]): Rule[] {
  return listAt(value, ...keys).map((rule) => ({
    apiGroups: textsAt(rule, 'apiGroups'),
    resources: textsAt(rule, 'resources'),
    resourceNames: textsAt(rule, 'resourceNames'),
    nonResourceURLs: textsAt(rule, 'nonResourceURLs'),
    verbs: textsAt(rule, 'verbs'),
  }));
}

export function keyOfPermission(permission: Permission): string {
  return JSON.stringify(
    permission.url === undefined
      ? [permission.group, permission.resource, permission.name, permission.verb]
      : [permission.url, permission.verb],
  );
}

/** Charge rules from a file or a cluster to a `PermissionBudget` first, because the result can be huge. */
export function expandRules(rules: readonly Rule[]): Permission[] {
  const permissions = rules.flatMap(
    ({ apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [], verbs }): Permission[] => {
      const names = resourceNames.length > 0 ? resourceNames : [undefined];
      return verbs.flatMap((verb) => [
        ...apiGroups.flatMap((group) =>
          resources.flatMap((resource) => names.map((name) => ({ verb, group, resource, name }))),
        ),
        ...nonResourceURLs.map((url) => ({ verb, url })),
      ]);
    },
  );
  return uniqueBy(permissions, keyOfPermission);
}

const indexes = new WeakMap<readonly Rule[], RuleIndex>();

/** The permissions that no rule grants. Only `*` grants `*`, and only a rule with no resourceNames grants all names. */
export function findUngranted(held: readonly Rule[], wanted: readonly Permission[]): Permission[] {
  if (wanted.length === 0) return [];
  const index = remember(indexes, held, () => new RuleIndex(held));
  return wanted.filter((permission) => !index.covers(permission));
}

/** Maps each verb, group, resource, name and URL to a bitset of the rules that list it. */
class RuleIndex {
  private readonly verbs = new Map<string, bigint>();
  private readonly groups = new Map<string, bigint>();
  private readonly resources = new Map<string, bigint>();
  /** The key `undefined` has the rules with no resourceNames, which apply to every name. */
  private readonly names = new Map<string | undefined, bigint>();
  private readonly urls = new Map<string, bigint>();
  private readonly urlPrefixes = new Map<string, bigint>();
  private readonly byWantedUrl = new Map<string, bigint>();

  constructor(rules: readonly Rule[]) {
    let bit = 1n;
    const note = <Key>(index: Map<Key, bigint>, keys: readonly Key[]): void => {
      for (const key of keys) index.set(key, (index.get(key) ?? 0n) | bit);
    };
    for (const { apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [], verbs } of rules) {
      note(this.verbs, verbs);
      note(this.groups, apiGroups);
      note(this.resources, resources);
      note(this.names, resourceNames.length > 0 ? resourceNames : [undefined]);
      note(this.urls, nonResourceURLs);
      note(this.urlPrefixes, nonResourceURLs.filter((url) => url.endsWith('*')).map(withoutStars));
      bit <<= 1n;
    }
  }

  covers(wanted: Permission): boolean {
    const byVerb = rulesListing(this.verbs, '*', wanted.verb);
    if (wanted.url !== undefined) return (byVerb & rulesListing(this.names, undefined) & this.byUrl(wanted.url)) !== 0n;
    const byResource = rulesListing(this.resources, '*', wanted.resource, anyOfSubresource(wanted.resource));
    const byGroup = rulesListing(this.groups, '*', wanted.group);
    return (byVerb & byResource & byGroup & rulesListing(this.names, undefined, wanted.name)) !== 0n;
  }

  private byUrl(url: string): bigint {
    return remember(this.byWantedUrl, url, () => {
      let rules = rulesListing(this.urls, url);
      for (const [prefix, bits] of this.urlPrefixes) if (url.startsWith(prefix)) rules |= bits;
      return rules;
    });
  }
}

function rulesListing<Key>(index: Map<Key, bigint>, ...keys: Key[]): bigint {
  return keys.reduce((rules, key) => rules | (index.get(key) ?? 0n), 0n);
}

function withoutStars(url: string): string {
  return url.replace(/(?<!\*)\*+$/, '');
}

/** The wildcard for this subresource of any resource (a star and `/log` for `pods/log`), or else a plain star. */
export function anyOfSubresource(resource: string): string {
  return resource.includes('/') ? `*${resource.slice(resource.indexOf('/'))}` : '*';
}

export function toRule(permission: Permission): Rule {
  const verbs = [permission.verb];
  if (permission.url !== undefined) return { nonResourceURLs: [permission.url], verbs };
  const { group, resource, name } = permission;
  return { apiGroups: [group], resources: [resource], ...(name !== undefined && { resourceNames: [name] }), verbs };
}

/** Groups permissions into one rule per resource, as the API server does when it lists missing permissions. */
export function asRules(permissions: readonly Permission[]): Rule[] {
  const sorted = sortBy(permissions, keyOfPermission);
  const byResource = groupBy(sorted, (permission) => keyOfPermission({ ...permission, verb: '' }));
  return [...byResource.values()].map((list) => ({ ...toRule(list[0]), verbs: unique(list.map(({ verb }) => verb)) }));
}

/** Merges the rules that differ only in their resources. */
export function mergeRules(rules: readonly Rule[]): Rule[] {
  return [...groupBy(rules, ({ resources: _resources, ...rest }) => JSON.stringify(rest)).values()].map((group) =>
    group[0].resources ? { ...group[0], resources: group.flatMap(({ resources = [] }) => resources) } : group[0],
  );
}
