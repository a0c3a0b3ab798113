// What an ACK controller needs: what its chart grants it, and what its kinds and namespaces take.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { SHARED_GROUP, groupOfService } from '../../domain/ack/names.ts';
import { settingsOf, type Settings } from '../../domain/ack/controller/settings.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { Identity } from '../../domain/rbac/identity.ts';
import { PermissionBudget } from '../../domain/rbac/permission-budget.ts';
import { RoleSet, isRbacObject, placed, roleOf } from '../../domain/rbac/role-set.ts';
import { RBAC_GROUP, permissionsOf, type Rule } from '../../domain/rbac/rules.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import type { ControllerNeed } from '../../model/access-facts.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';

export async function needsOf(
  controller: Controller,
  identity: Identity,
  inventory: Inventory,
): Promise<ControllerNeed[]> {
  const { service, workload, namespace, release } = controller;
  const crds = (await controller.chart())?.crds() ?? [];
  if (!release)
    inventory.gaps.add(
      'permissions-unknown',
      `what the ${service} chart grants`,
      { cause: 'absent', message: 'there is no release record; only what its kinds need was checked' },
      false,
    );
  return [
    ...essentialNeeds(service, settingsOf(workload?.container, namespace), crds),
    ...grantedByChart(controller, identity, inventory),
  ];
}

/** What a controller with these settings and CRDs cannot work without. */
export function essentialNeeds(service: string, settings: Settings, crds: readonly Crd[]): ControllerNeed[] {
  const { watchNamespaces, kinds, carm, gates, leaderElection } = settings;
  const group = groupOfService(service);
  const plurals = crds
    .filter(
      ({ spec }) =>
        spec.group === group &&
        (kinds.length === 0 || kinds.some((kind) => kind.toLowerCase() === spec.names.kind.toLowerCase())),
    )
    .map(({ spec }) => spec.names.plural);
  const need = (namespace: string | undefined, ...rules: Rule[]): ControllerNeed => ({
    namespace,
    permissions: permissionsOf(rules),
    essential: true,
  });
  const watching = (apiGroup: string, resource: string): Rule => ({
    apiGroups: [apiGroup],
    resources: [resource],
    verbs: ['list', 'watch'],
  });
  const ownKinds = [
    { apiGroups: [group], resources: plurals, verbs: ['get', 'list', 'watch', 'patch'] },
    { apiGroups: [group], resources: plurals.map((plural) => `${plural}/status`), verbs: ['patch'] },
  ];
  const leases = { apiGroups: ['coordination.k8s.io'], resources: ['leases'], verbs: ['get', 'create', 'update'] };
  return [
    ...(watchNamespaces.length > 0 ? watchNamespaces : [undefined]).map((namespace) => need(namespace, ...ownKinds)),
    ...(carm && watchNamespaces.length === 0 ? [need(undefined, watching('', 'namespaces'))] : []),
    // IAMRoleSelectors are cluster-scoped, even for a controller that watches only some namespaces.
    ...(gates.get('IAMRoleSelector') ? [need(undefined, watching(SHARED_GROUP, 'iamroleselectors'))] : []),
    ...(leaderElection ? [need(leaderElection.namespace, leases)] : []),
  ];
}

function grantedByChart({ release }: Controller, identity: Identity, { gaps }: Inventory): ControllerNeed[] {
  // A revision that failed or is pending may not have applied its roles.
  if (release?.status !== 'deployed') return [];
  const objects = new ReleaseObjects([RBAC_GROUP], gaps).all(release).filter(isRbacObject);
  const roles = new RoleSet(
    objects.map((object) => placed(object, release.namespace)),
    false,
  );
  const budget = new PermissionBudget('checkedPermissions');
  return [...groupBy(roles.bindingsOf(identity), ({ metadata }) => metadata.namespace)].flatMap(
    ([namespace, bindings]) => {
      const rules = roles.rulesOf(...unique(bindings.flatMap((binding) => roles.find(roleOf(binding)) ?? [])));
      if (budget.trySpend(rules)) return { namespace, permissions: permissionsOf(rules), essential: false };
      gaps.add('permissions-unknown', `what Helm release ${qualifiedName(release)} grants`, {
        cause: 'unsupported',
        message: budget.refusal,
      });
      return [];
    },
  );
}
