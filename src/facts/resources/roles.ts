// Reads what decides the IAM role that a controller assumes for an object.
import { findMatchingSelectors, isValidSelector, ROLE_SELECTORS } from '../../domain/ack/controller/role-selectors.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { isUntouched } from '../../domain/ack/lifecycle/conditions.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { parseDenials } from '../../domain/iam/denial.ts';
import { isAssumeAction } from '../../domain/iam/trust.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { unique } from '../../lib/collections.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Providers } from '../sources.ts';
import { listInAllOrOwnNamespaces } from './competing-claims.ts';

/** The gate is off by default, so for most controllers in the cluster this reads nothing. */
export async function findRoleSelectors(
  facts: Providers<'resources' | 'namespaces'>,
  inventory: Inventory,
): Promise<Map<KubeObject, KubeObject[]>> {
  const resources = (await facts.resources()).filter((resource) => {
    const isWatched = resource.owner !== undefined || resource.candidates.length === 0;
    return (
      serviceOfGroup(resource.crd.spec.group) && isWatched && featureSupport('role-selectors', resource) !== 'ignored'
    );
  });
  const [crd] = (resources.length > 0 && (await inventory.definitions.types((name) => name === ROLE_SELECTORS))) || [];
  if (!crd) return new Map();
  const listed = await inventory.objectsIfReadable(crd);
  if (!listed && resources.some(({ object }) => isUntouched(object))) {
    const message = `that needs "list" on ${ROLE_SELECTORS}`;
    inventory.gaps.add('objects-unread', 'whether IAMRoleSelectors overlap', { cause: 'forbidden', message }, false);
  }
  const selectors = listed?.filter(isValidSelector) ?? [];
  if (selectors.length === 0) return new Map();
  const namespaces = await facts.namespaces();
  return new Map(
    resources.map((resource) => {
      const namespace = namespaces.get(resource.object.metadata.namespace ?? '');
      return [resource.object, findMatchingSelectors(resource, namespace, selectors)];
    }),
  );
}

/** Falls back to the failing objects' namespaces if the user may not list Roles across the cluster. */
export async function findRoleObjects(
  facts: Providers<'errors' | 'roleTrust'>,
  inventory: Inventory,
): Promise<KubeObject[]> {
  const failing = (await facts.errors()).filter(
    ({ kind, text, context = '' }) =>
      kind === 'aws-refusal' && parseDenials(`${text}\n${context}`).some(({ action }) => isAssumeAction(action)),
  );
  const isFaulty = (await facts.roleTrust()).some(({ faults }) => faults.length > 0);
  const crd = (failing.length > 0 || isFaulty) && (await inventory.definitions.findType('iam', 'Role'));
  if (!crd) return [];
  const namespaces = unique(failing.flatMap(({ resource }) => resource?.object.metadata.namespace ?? []));
  return (await listInAllOrOwnNamespaces([crd], namespaces, inventory)).resources.map(({ object }) => object);
}
