// Roles and bindings from a small vocabulary, so that what is held and what is wanted often overlap.
import fc from 'fast-check';
import { RBAC } from '../builders.js';
import { weighted } from './values.js';

export const NAMESPACES = ['east', 'west'];
const ACCOUNTS = NAMESPACES.flatMap((namespace) => ['ann', 'bob'].map((name) => ({ namespace, name })));

export const accountUsername = ({ namespace, name }) => `system:serviceaccount:${namespace}:${name}`;

export function rbacObject(kind, metadata, fields) {
  return { apiVersion: `${RBAC}/v1`, kind, metadata, ...fields };
}

const one = (...values) => fc.constantFrom(...values);
const some = (...values) => fc.uniqueArray(one(...values), { minLength: 1, maxLength: 2 });
const few = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength, size: 'max' });
const rarely = (arbitrary) => weighted([3, one(undefined)], [1, arbitrary]);

const RESOURCE_RULE = fc.record({
  apiGroups: some('', '', 'apps', '*'),
  resources: some('pods', 'pods/log', 'pods/*', 'nodes', 'nodes/log', '*/log', '*/*', '*'),
  resourceNames: rarely(some('a', 'b', '*', '')),
  verbs: some('get', 'get', 'list', '*'),
});
const URL_RULE = fc.record({
  nonResourceURLs: some('/logs', '/logs/a', '/logs/*', '/log*', '*', '/healthz', '/apis/a', '/openid/v1/jwks'),
  verbs: some('get', 'get', 'post', '*'),
});
const CREATE_RULE = fc.record({
  apiGroups: one([RBAC]),
  resources: fc.subarray(['roles', 'rolebindings', 'clusterroles', 'clusterrolebindings'], { minLength: 3 }),
  resourceNames: rarely(some('new', '')),
  verbs: one(['create']),
});

/** One cluster's roles and bindings, and what each account tries to create. `id` keeps its names from the others'. */
export function rbacSetups(id) {
  const [plain, inner, outer, absent] = [['a', 'b', 'c', 'd'].map((n) => id + n), `${id}in`, `${id}out`, `${id}none`];
  const exemption = fc.record({
    apiGroups: some(RBAC, RBAC, '*'),
    resources: some('roles', 'clusterroles'),
    resourceNames: fc.oneof(one(undefined), fc.subarray([...plain, absent, 'new', ''], { minLength: 2 })),
    verbs: some('escalate', 'bind'),
  });
  const ruleFor = (kind) => (kind === 'Role' ? RESOURCE_RULE : weighted([2, RESOURCE_RULE], [1, URL_RULE]));
  const heldRules = (kind) => few(weighted([6, ruleFor(kind)], [1, CREATE_RULE], [1, exemption]), 1, 4);

  // Every selector needs its key, or it would take in the built-in roles and those of other setups.
  const aggregationRule = (key) => {
    const exists = { key, operator: 'Exists' };
    const selector = one(
      { matchLabels: { [key]: 'x' } },
      { matchExpressions: [exists] },
      { matchExpressions: [{ key, operator: 'In', values: ['y', 'z'] }] },
      { matchExpressions: [exists, { key, operator: 'NotIn', values: ['x'] }] },
      { matchExpressions: [exists, { key: 'private', operator: 'DoesNotExist' }] },
    );
    return fc.record({ clusterRoleSelectors: few(selector, 1, 2) });
  };
  const labels = (...keys) =>
    fc.record(Object.fromEntries(keys.map((key) => [key, one('x', 'y')])), { requiredKeys: [] });
  const object = (kind, metadata, fields) =>
    fc.tuple(fc.record(metadata), fc.record(fields)).map((parts) => rbacObject(kind, ...parts));
  const clusterRole = (name, keys, fields) =>
    object('ClusterRole', { name: one(name), labels: labels(...keys) }, fields);
  const aggregated = (name, keys) =>
    clusterRole(name, keys, { aggregationRule: aggregationRule(name), rules: rarely(heldRules('ClusterRole')) });

  const ref = (kind, name) => ({ apiGroup: RBAC, kind, name });
  const clusterRef = weighted([16, one(...plain, inner, outer, absent)], [1, one('cluster-admin')]).map((name) =>
    ref('ClusterRole', name),
  );
  const roleRef = one(...plain.slice(0, 3)).map((name) => ref('Role', name));
  const groups = ['system:authenticated', 'system:serviceaccounts', 'system:serviceaccounts:east', 'strangers'];
  const subject = fc.oneof(
    one(...ACCOUNTS).map((account) => ({ kind: 'ServiceAccount', ...account })),
    one(...ACCOUNTS.map(accountUsername), 'ann').map((name) => ({ kind: 'User', name })),
    one(...groups, accountUsername(ACCOUNTS[0])).map((name) => ({ kind: 'Group', name })),
  );
  const localSubject = weighted([4, subject], [1, one({ kind: 'ServiceAccount', name: 'ann' })]);
  const namespace = one(...NAMESPACES);
  const clusterBinding = (name) =>
    object('ClusterRoleBinding', { name: one(name) }, { roleRef: clusterRef, subjects: few(subject, 1, 2) });
  const binding = (name) =>
    object(
      'RoleBinding',
      { name: one(name), namespace },
      { roleRef: fc.oneof(clusterRef, roleRef), subjects: few(localSubject, 1, 2) },
    );

  // Without the plain right to create, the server never looks at the rules, so most accounts get it.
  const writer = { apiGroups: [RBAC], resources: ['*'], verbs: ['create'] };
  const writers = fc
    .subarray(ACCOUNTS, { minLength: 2 })
    .map((accounts) => accounts.map((account) => ({ kind: 'ServiceAccount', ...account })));
  const held = fc.tuple(
    ...plain.map((name) => clusterRole(name, [inner, outer, 'private'], { rules: heldRules('ClusterRole') })),
    aggregated(inner, [outer]),
    aggregated(outer, []),
    ...plain.slice(0, 3).map((name) => object('Role', { name: one(name), namespace }, { rules: heldRules('Role') })),
    clusterRole(`${id}writer`, [], { rules: one([writer]) }),
    object(
      'ClusterRoleBinding',
      { name: one(id) },
      { roleRef: one(ref('ClusterRole', `${id}writer`)), subjects: writers },
    ),
    ...plain.slice(0, 3).map(clusterBinding),
    ...plain.map(binding),
  );
  const name = one('new');
  const wanted = fc.oneof(
    object('Role', { name, namespace }, { rules: few(ruleFor('Role'), 1, 2) }),
    object(
      'ClusterRole',
      { name },
      { rules: few(ruleFor('ClusterRole'), 0, 2), aggregationRule: rarely(aggregationRule(inner)) },
    ),
    binding('new'),
    clusterBinding('new'),
  );
  const attempts = fc.tuple(
    ...ACCOUNTS.map((account) => fc.record({ account: one(account), objects: few(wanted, 8, 8) })),
  );
  // As if read from a file: no undefined values.
  return fc.record({ held, attempts }).map((setup) => JSON.parse(JSON.stringify(setup)));
}
