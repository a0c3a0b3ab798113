// Builds the smallest roles and bindings that give a user the missing permissions.
import { groupBy, sortBy } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { subjectOfUser } from './identity.ts';
import {
  RBAC_GROUP,
  anyOfSubresource,
  asRules,
  mergeRules,
  findUngranted,
  type Permission,
  type Rule,
} from './rules.ts';

export interface Need {
  /** Undefined for cluster-wide permissions. */
  namespace?: string;
  permissions: readonly Permission[];
}

export interface RbacGrant {
  /** Empty if there is nothing that is safe to suggest. */
  manifests: unknown[];
  dangers: Danger[];
  /** Rules left out of `manifests`, because they amount to `escalate` or cluster-admin. */
  withheld: Rule[];
}

export type Danger =
  'wildcard' | 'secrets' | 'nodes-proxy' | 'pod-access' | 'workloads' | 'identity' | 'bind' | 'admission';

/** Each row is an API group, a resource, and then the dangerous verbs. */
const DANGERS: Record<Exclude<Danger, 'wildcard'>, string[][]> = {
  secrets: [['', 'secrets', 'get', 'list', 'watch', 'create', 'update', 'patch']],
  'nodes-proxy': [['', 'nodes/proxy', 'get', 'create']],
  'pod-access': [
    ['', 'pods/exec', 'get', 'create'],
    ['', 'pods/attach', 'get', 'create'],
    ['', 'pods/ephemeralcontainers', 'update', 'patch'],
  ],
  workloads: [
    ['', 'pods', 'create'],
    ['batch', 'jobs', 'create'],
    // An edit can change the service account of these too.
    ...['deployments', 'daemonsets', 'statefulsets', 'replicasets'].map((kind) => [
      'apps',
      kind,
      'create',
      'update',
      'patch',
    ]),
    ['batch', 'cronjobs', 'create', 'update', 'patch'],
    ['', 'replicationcontrollers', 'create', 'update', 'patch'],
  ],
  identity: [
    ['', 'serviceaccounts/token', 'create'],
    ['', 'serviceaccounts', 'impersonate'],
    ['', 'users', 'impersonate'],
    ['certificates.k8s.io', 'signers', 'approve'],
  ],
  bind: [[RBAC_GROUP, 'roles', 'bind']],
  admission: [['admissionregistration.k8s.io', 'mutatingwebhookconfigurations', 'create', 'update', 'patch']],
};

/** Each of these permissions lets its holder obtain any other. */
const ADMIN_EQUIVALENT = [
  [RBAC_GROUP, 'clusterroles', 'escalate', 'bind'],
  [RBAC_GROUP, 'roles', 'escalate'],
  ['', 'groups', 'impersonate'],
];

/** Whether the permission, with its wildcards, covers any row of the table. */
function grantsAnyOf(permission: Permission, table: readonly string[][]): boolean {
  if (permission.url !== undefined) return false;
  const { verb, group, resource } = permission;
  return table.some(
    (row) =>
      (group === '*' || group === row[0]) &&
      (resource === '*' || resource === row[1] || resource === anyOfSubresource(row[1] ?? '')) &&
      (verb === '*' || row.includes(verb, 2)),
  );
}

/** Kubernetes' built-in users, such as system:anonymous and the nodes. No grant is ever suggested for them. */
export function isSystemUser(user: string): boolean {
  return user.startsWith('system:') && subjectOfUser(user).kind === 'User';
}

export function allPermissions(needs: readonly Need[]): Permission[] {
  return needs.flatMap(({ permissions }) => permissions);
}

export function buildGrant(user: string, needs: readonly Need[]): RbacGrant {
  if (isSystemUser(user)) return { manifests: [], dangers: [], withheld: [] };
  const isWithheld = (permission: Permission): boolean => grantsAnyOf(permission, ADMIN_EQUIVALENT);
  const grantable = (some: readonly Need[] = []): Permission[] =>
    allPermissions(some).filter((each) => !isWithheld(each));
  const byScope = groupBy(needs, ({ namespace }) => namespace);
  const clusterWide = asRules(grantable(byScope.get(undefined)));
  const manifests = sortBy(byScope, ([namespace]) => namespace ?? '').flatMap(([namespace, scoped]) => {
    const rules = namespace ? asRules(findUngranted(clusterWide, grantable(scoped))) : clusterWide;
    return rules.length > 0 ? roleAndBinding(user, namespace, mergeRules(rules)) : [];
  });
  const granted = grantable(needs);
  const dangers = Object.entries(DANGERS).flatMap(([danger, table]) =>
    granted.some((permission) => grantsAnyOf(permission, table)) ? [danger as Danger] : [],
  );
  const hasWildcard = granted.some((permission) => Object.values(permission).some((part) => part?.includes('*')));
  return {
    manifests,
    dangers: hasWildcard ? ['wildcard', ...dangers] : dangers,
    withheld: mergeRules(asRules(allPermissions(needs).filter(isWithheld))),
  };
}

function roleAndBinding(user: string, namespace: string | undefined, rules: Rule[]): unknown[] {
  const subject = subjectOfUser(user);
  // The name includes a hash of the content, so that applying it never replaces an earlier grant.
  const digest = sha256(JSON.stringify([user, namespace, rules]));
  const name = `${subject.name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 40)}-grant-${digest.slice(0, 8)}`;
  // A Role cannot contain nonResourceURLs, so those need a ClusterRole.
  const kind = namespace && !rules.some(({ nonResourceURLs }) => nonResourceURLs) ? 'Role' : 'ClusterRole';
  const apiVersion = `${RBAC_GROUP}/v1`;
  return [
    { apiVersion, kind, metadata: { name, namespace: kind === 'Role' ? namespace : undefined }, rules },
    {
      apiVersion,
      kind: namespace ? 'RoleBinding' : 'ClusterRoleBinding',
      metadata: { name, namespace },
      roleRef: { apiGroup: RBAC_GROUP, kind, name },
      subjects: [subject],
    },
  ];
}
