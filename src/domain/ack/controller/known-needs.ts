// The RBAC permissions that an ACK controller is known to need, independent of any denial in a condition or a log.
import type { Crd } from '../../crd/crd.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { Need } from '../../rbac/grant.ts';
import { expandRules, findUngranted, type Permission, type Rule } from '../../rbac/rules.ts';
import type { Controller } from './controller.ts';
import { SHARED_GROUP, groupOfService, isAckGroup } from '../names.ts';
import { findReferences } from '../references/reference-targets.ts';
import { findSecretReferences } from '../references/secret-references.ts';
import { reconcilesKind, parseSettings, type Settings } from './settings.ts';

const WATCH = ['list', 'watch'];
const READ = ['get', ...WATCH];
const MANAGE = [...READ, 'create', 'update', 'patch', 'delete'];

function rule(group: string, resources: string | string[], verbs: string[]): Rule {
  return { apiGroups: [group], resources: [resources].flat(), verbs };
}

/** The permissions that a controller with these settings and CRDs cannot work without. */
export function essentialNeeds(service: string, settings: Settings, crds: readonly Crd[]): Need[] {
  const { watchNamespaces, kinds, carm, gates, leaderElection } = settings;
  const group = groupOfService(service);
  const plurals = crds
    .filter(({ spec }) => spec.group === group && reconcilesKind(kinds, spec.names.kind))
    .map(({ spec }) => spec.names.plural);
  const statuses = plurals.map((plural) => `${plural}/status`);
  const need = (namespace: string | undefined, ...rules: Rule[]): Need => ({
    namespace,
    permissions: expandRules(rules),
  });
  const ownKinds = [rule(group, plurals, [...READ, 'patch']), rule(group, statuses, ['patch'])];
  const leases = rule('coordination.k8s.io', 'leases', ['get', 'create', 'update']);
  return [
    ...(watchNamespaces.length > 0 ? watchNamespaces : [undefined]).map((namespace) => need(namespace, ...ownKinds)),
    ...(carm && watchNamespaces.length === 0 ? [need(undefined, rule('', 'namespaces', WATCH))] : []),
    // IAMRoleSelectors are cluster-scoped, even for a controller that watches only some namespaces.
    ...(gates.get('IAMRoleSelector') ? [need(undefined, rule(SHARED_GROUP, 'iamroleselectors', WATCH))] : []),
    ...(leaderElection ? [need(leaderElection.namespace, leases)] : []),
  ];
}

/** Whether ACK's runtime uses the permission in `namespace` (cluster-wide if undefined), given these settings. */
export function isUsedByRuntime(
  controller: Controller,
  permission: Permission,
  namespace: string | undefined,
): boolean {
  if (permission.url !== undefined || permission.resource.includes('*')) return false;
  const { watchNamespaces, leaderElection } = parseSettings(controller.workload?.container, controller.namespace);
  const isWatched = watchNamespaces.length === 0 || (namespace !== undefined && watchNamespaces.includes(namespace));
  const isIn = (expected: string | undefined): boolean => namespace !== undefined && namespace === expected;
  const used = [
    rule('', 'namespaces', READ),
    rule(SHARED_GROUP, 'iamroleselectors', READ),
    isWatched && rule(groupOfService(controller.service), '*', MANAGE),
    isWatched && rule(SHARED_GROUP, '*', MANAGE),
    isIn(controller.namespace) && rule('', 'configmaps', READ),
    isIn(leaderElection?.namespace) && rule('coordination.k8s.io', 'leases', MANAGE),
    isIn(leaderElection?.namespace) && rule('', 'events', ['create', 'patch']),
  ].filter((known) => known !== false);
  return findUngranted(used, [permission]).length === 0;
}

/**
 * Whether the permission is a `get` on one named object that the spec refers to. A Secret counts only if it is in the
 * object's namespace, because the spec's author can refer to anyone's Secret.
 */
export function readsOwnReference(object: KubeObject, permission: Permission, namespace: string | undefined): boolean {
  if (permission.url !== undefined || permission.verb !== 'get' || namespace === undefined) return false;
  const { group, resource, name } = permission;
  const { spec, metadata } = object;
  if (name === undefined || resource.includes('*') || group.includes('*')) return false;
  const isTarget = (target: { name?: unknown; namespace?: unknown }): boolean =>
    target.name === name && (target.namespace || metadata.namespace) === namespace;
  if (isAckGroup(group)) return findReferences(spec).some(isTarget);
  return (
    group === '' &&
    resource === 'secrets' &&
    namespace === metadata.namespace &&
    findSecretReferences(object).some(isTarget)
  );
}
