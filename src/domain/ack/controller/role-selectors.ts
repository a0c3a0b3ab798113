// Matches IAMRoleSelectors against an object, as the runtime does in pkg/runtime/iamroleselector.
import { dig, listAt, textAt, timeAt } from '../../../lib/values.ts';
import { parseArn } from '../../iam/arn.ts';
import { writesOf } from '../../kube/managed-fields.ts';
import { findCondition, groupOf, isSystemNamespace, versionOf, type KubeObject } from '../../kube/object.ts';
import { hasMatchLabels } from '../../kube/selector.ts';
import type { ManagedResource } from '../resource.ts';
import { lastReconciled } from './reconciliation.ts';
import { inferRuntimeRange, runtimeSupport } from './runtime.ts';

export const ROLE_SELECTORS = 'iamroleselectors.services.k8s.aws';

/** The runtime leaves an invalid selector out of its cache, and says so only in its log. */
export function isValidSelector({ spec }: KubeObject): boolean {
  const names = listAt(spec, 'namespaceSelector', 'names');
  const types = listAt(spec, 'resourceTypeSelector').map((type) => typeParts(type).join('/'));
  const isSet = (items: unknown[], empty: string): boolean =>
    !items.includes(empty) && new Set(items).size === items.length;
  return parseArn(textAt(spec, 'arn')) !== undefined && isSet(names, '') && isSet(types, '//');
}

function typeParts(type: unknown): string[] {
  return ['group', 'version', 'kind'].map((part) => textAt(type, part) ?? '');
}

/** Every part of a selector must match, and an empty part matches all. A namespace that was not read has no labels. */
export function findMatchingSelectors(
  { object, owner }: ManagedResource,
  namespace: KubeObject | undefined,
  selectors: readonly KubeObject[],
): KubeObject[] {
  // The runtime's cache of namespaces leaves out those of Kubernetes itself.
  const namespaceLabels = isSystemNamespace(object.metadata.namespace) ? undefined : namespace?.metadata.labels;
  const readsLabels = runtimeSupport('role-selector-labels', inferRuntimeRange(object, owner)) !== 'ignored';
  const ownType = [groupOf(object), versionOf(object), object.kind];
  const isOwnType = (type: unknown): boolean => typeParts(type).every((part, at) => !part || part === ownType[at]);
  return selectors.filter(({ spec }) => {
    const [names, types] = [listAt(spec, 'namespaceSelector', 'names'), listAt(spec, 'resourceTypeSelector')];
    return (
      (names.length === 0 || names.includes(object.metadata.namespace)) &&
      (types.length === 0 || types.some(isOwnType)) &&
      hasMatchLabels(dig(spec, 'namespaceSelector', 'labelSelector'), namespaceLabels) &&
      (!readsLabels || hasMatchLabels(dig(spec, 'resourceLabelSelector'), object.metadata.labels))
    );
  });
}

/** The selector and role that the controller used in its last reconcile, from the condition ACK.IAMRoleSelected. */
export function findSelectedRole(object: KubeObject): { role: string; selector: string } | undefined {
  const condition = findCondition(object, 'ACK.IAMRoleSelected');
  const [, role, selector] = /^roleARN: (\S+), selectorName: (\S+),/.exec(textAt(condition, 'message') ?? '') ?? [];
  return role && selector ? { role, selector } : undefined;
}

/** An overlap stops every reconcile before the status is written, so a later status shows that the controller sees none. */
export function wasReconciledSince(object: KubeObject, inputs: readonly KubeObject[]): boolean {
  const last = lastReconciled(object);
  const isOlder = (input: KubeObject): boolean => {
    const writes = writesOf(input).filter(({ subresource }) => !subresource);
    if (writes.length === 0 && input !== object && Number(input.metadata.generation) > 1) return false;
    const times = [timeAt(input.metadata, 'creationTimestamp'), ...writes.map(({ time }) => time)];
    return times.every((time) => time === undefined || time <= (last ?? 0));
  };
  return last !== undefined && [object, ...inputs].every(isOlder);
}
