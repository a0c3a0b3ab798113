// Predicts whether the API server would let an account write these roles and bindings, without privilege escalation.
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { EVERYTHING, isBuiltInRole } from '../../domain/rbac/defaults.ts';
import type { Identity } from '../../domain/rbac/identity.ts';
import { PermissionBudget } from '../../domain/rbac/permission-budget.ts';
import { RoleSet, isBinding, boundRole } from '../../domain/rbac/role-set.ts';
import { RBAC_GROUP, expandRules, toRule, rulesAt, type Permission, type Rule } from '../../domain/rbac/rules.ts';
import { listAt } from '../../lib/values.ts';
import type { PlannedObject, RoleWrite } from '../../model/access-facts.ts';
import type { Inventory } from '../cluster/inventory.ts';

/** An object that could not be checked is left out, with a gap recorded. */
export async function reviewWrites(
  planned: readonly PlannedObject[],
  identity: Identity,
  inventory: Inventory,
): Promise<RoleWrite[]> {
  const existing = await inventory.access.roles();
  const plannedRoles = new RoleSet(
    planned.map(({ object }) => object),
    false,
  );
  const afterInstall = new RoleSet([...(existing?.objects ?? []), ...plannedRoles.objects], true);

  const [checked, lacked] = [new PermissionBudget('checkedPermissions'), new PermissionBudget('missingPermissions')];

  const rulesOfRole = async (role: Subject): Promise<Rule[] | 'absent' | 'unknown'> => {
    const installed = plannedRoles.find(role);
    if (installed) return afterInstall.rulesOf(installed);
    const found = await inventory.access.find(role);
    if (found === 'unknown' || (!found && !inventory.reader.isComplete && isBuiltInRole(role.name))) return 'unknown';
    return found ? (existing?.rulesOf(found) ?? rulesAt(found, 'rules')) : 'absent';
  };

  const reviews = planned.map(async (entry): Promise<RoleWrite[]> => {
    const { kind, metadata } = entry.object;
    const lacks = (...permissions: Permission[]): Promise<Permission[] | undefined> =>
      inventory.access.missing(identity, metadata.namespace, permissions);
    const on = (target: { kind: string }, verb: string, name?: string): Permission => ({
      verb,
      group: RBAC_GROUP,
      resource: `${target.kind.toLowerCase()}s`,
      name,
    });
    const stored = await inventory.access.find(subjectOf(entry.object));
    // A create is authorised before the object has a name, so only a resourceNames entry of "" matches it.
    const name = typeof stored === 'object' ? metadata.name : undefined;
    const verbs = name ? ['patch', 'update'] : ['create'];
    const role = isBinding(entry.object) ? boundRole(entry.object) : undefined;
    const [unwritable, noExemption] = await Promise.all([
      lacks(...verbs.map((verb) => on({ kind }, verb, name ?? ''))),
      lacks(role ? on(role, 'bind', role.name) : on({ kind }, 'escalate', name ?? '')),
    ]);
    if (!unwritable || !noExemption) return [];
    const review = {
      ...entry,
      role,
      write: unwritable.length === verbs.length ? verbs.slice(0, 1).map((verb) => on({ kind }, verb, name)) : [],
      missing: [],
      aggregates: false,
      roleAbsent: false,
    };
    if (noExemption.length === 0) return [review];

    const rules = role ? await rulesOfRole(role) : rulesAt(entry.object, 'rules');
    if (rules === 'absent') return [{ ...review, roleAbsent: true }];
    if (rules === 'unknown') {
      inventory.gaps.add('permissions-unknown', `${kind} ${metadata.name}`, {
        cause: inventory.reader.isComplete ? 'forbidden' : 'absent',
        message: `the rules of its ${role?.kind} ${role?.name} could not be read`,
      });
      return [];
    }
    checked.spend(rules);
    const missing = await inventory.access.missing(identity, metadata.namespace, expandRules(rules));
    lacked.spend(missing?.map(toRule) ?? []);
    const hasAggregation = [entry.object, stored].some(
      (object) => kind === 'ClusterRole' && listAt(object, 'aggregationRule', 'clusterRoleSelectors').length > 0,
    );
    const aggregates = hasAggregation && (await lacks(...expandRules(EVERYTHING)))?.length !== 0;
    return missing ? [{ ...review, missing, aggregates }] : [];
  });
  return (await Promise.all(reviews)).flat();
}
