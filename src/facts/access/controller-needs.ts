// The RBAC permissions that an ACK controller needs: the essential ones, and any others that its chart grants.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { essentialNeeds } from '../../domain/ack/controller/known-needs.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { Identity } from '../../domain/rbac/identity.ts';
import { PermissionBudget } from '../../domain/rbac/permission-budget.ts';
import { RoleSet, isRbacObject, withStoredNamespace, boundRole } from '../../domain/rbac/role-set.ts';
import { RBAC_GROUP, expandRules } from '../../domain/rbac/rules.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import type { ControllerNeed } from '../../model/access-facts.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';

export async function readControllerNeeds(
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
      { cause: 'absent', message: 'there is no Helm release record' },
      false,
    );
  const essential = essentialNeeds(service, parseSettings(workload?.container, namespace), crds);
  return [
    ...essential.map((need) => ({ ...need, essential: true })),
    ...grantedByChart(controller, identity, inventory),
  ];
}

function grantedByChart({ release }: Controller, identity: Identity, { gaps }: Inventory): ControllerNeed[] {
  // A revision that failed or is pending may not have applied its roles.
  if (release?.status !== 'deployed') return [];
  const objects = new ReleaseObjects([RBAC_GROUP], gaps).all(release).map(({ object }) => object);
  const rbac = objects.filter(isRbacObject).map((object) => withStoredNamespace(object, release.namespace));
  const roles = new RoleSet(rbac, false);
  const budget = new PermissionBudget('checkedPermissions');
  return [...groupBy(roles.bindingsOf(identity), ({ metadata }) => metadata.namespace)].flatMap(
    ([namespace, bindings]) => {
      const rules = roles.rulesOf(...unique(bindings.flatMap((binding) => roles.find(boundRole(binding)) ?? [])));
      if (budget.trySpend(rules)) return { namespace, permissions: expandRules(rules), essential: false };
      gaps.add('permissions-unknown', `what Helm release ${qualifiedName(release)} grants`, {
        cause: 'unsupported',
        message: budget.refusal,
      });
      return [];
    },
  );
}
