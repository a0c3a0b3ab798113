// What an ACK controller is known to need, whatever a condition or a log says that it was refused.
import { isFields, textAt, type Fields } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { uncovered, type Permission, type Rule } from '../../rbac/rules.ts';
import type { Controller } from './controller.ts';
import { SHARED_GROUP, groupOfService, isAckGroup } from '../names.ts';
import { referencesIn } from '../references/reference-targets.ts';
import { settingsOf } from './settings.ts';

const READ = ['get', 'list', 'watch'];
const MANAGE = [...READ, 'create', 'update', 'patch', 'delete'];

/** Whether every ACK controller with these settings uses the permission in this namespace, or across the cluster. */
export function isUsedByRuntime(
  controller: Controller,
  permission: Permission,
  namespace: string | undefined,
): boolean {
  if (permission.url !== undefined || permission.resource.includes('*')) return false;
  const { watchNamespaces, leaderElection } = settingsOf(controller.workload?.container, controller.namespace);
  const isWatched = watchNamespaces.length === 0 || (namespace !== undefined && watchNamespaces.includes(namespace));
  const rule = (group: string, resource: string, verbs: string[]): Rule => ({
    apiGroups: [group],
    resources: [resource],
    verbs,
  });
  const isAt = (home: string | undefined): boolean => namespace !== undefined && namespace === home;
  const used = [
    rule('', 'namespaces', READ),
    rule(SHARED_GROUP, 'iamroleselectors', READ),
    isWatched && rule(groupOfService(controller.service), '*', MANAGE),
    isWatched && rule(SHARED_GROUP, '*', MANAGE),
    isAt(controller.namespace) && rule('', 'configmaps', READ),
    isAt(leaderElection?.namespace) && rule('coordination.k8s.io', 'leases', MANAGE),
    isAt(leaderElection?.namespace) && rule('', 'events', ['create', 'patch']),
  ].filter((known) => known !== false);
  return uncovered(used, [permission]).length === 0;
}

/**
 * Whether the permission reads just one thing that the object's spec refers to. A Secret counts only in the object's
 * own namespace, since its author can name anyone's.
 */
export function readsReferenceOf(
  { spec, metadata }: KubeObject,
  permission: Permission,
  namespace: string | undefined,
): boolean {
  if (permission.url !== undefined || permission.verb !== 'get' || namespace === undefined) return false;
  const { group, resource, name } = permission;
  if (name === undefined || resource.includes('*') || group.includes('*')) return false;
  const isIt = (target: { name?: unknown; namespace?: unknown }): boolean =>
    target.name === name && (target.namespace || metadata.namespace) === namespace;
  if (isAckGroup(group)) return referencesIn(spec).some(isIt);
  return group === '' && resource === 'secrets' && namespace === metadata.namespace && secretsNamedIn(spec).some(isIt);
}

function secretsNamedIn(value: unknown): Fields[] {
  if (typeof value !== 'object' || value === null) return [];
  return isFields(value) && textAt(value, 'name') && textAt(value, 'key')
    ? [value]
    : Object.values(value).flatMap(secretsNamedIn);
}
