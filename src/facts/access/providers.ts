// The facts for the RBAC checks: which accounts are examined, and what each needs, was refused, or is about to install.
import { crashingControllers } from '../../domain/ack/controller/controller-state.ts';
import { controllerIdentity, type Controller } from '../../domain/ack/controller/controller.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { isBuiltInRole } from '../../domain/rbac/defaults.ts';
import { matchesUser, serviceAccount, type Identity } from '../../domain/rbac/identity.ts';
import { boundRole, type RoleSet } from '../../domain/rbac/role-set.ts';
import { once, uniqueBy } from '../../lib/collections.ts';
import type { DanglingBinding, UnmetNeed } from '../../model/access-facts.ts';
import type { AccessSelection } from '../../model/request.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Providers, Sources } from '../sources.ts';
import { readControllerNeeds } from './controller-needs.ts';
import { gatherPlannedRoles } from './planned-install.ts';
import { gatherRefusals } from './refusals.ts';

type AccessFact =
  'accounts' | 'controllersWithoutAccount' | 'unmetNeeds' | 'danglingBindings' | 'refusals' | 'plannedRoles';

export function accessProviders(sources: Sources, facts: Providers<'controllers' | 'errors'>): Providers<AccessFact> {
  const { inventory, request } = sources;
  const { access } = request.scope;
  const named = access?.account && serviceAccount(access.account.namespace, access.account.name);
  const controllers = once(async () =>
    access ? selectControllers(sources, access, named) : crashingControllers(await facts.controllers()),
  );
  const accounts = once(async () =>
    uniqueBy(
      [named, ...(await controllers()).map(controllerIdentity)].filter((account) => account !== undefined),
      ({ user }) => user,
    ),
  );
  const errors = once(async () => {
    const selected = access?.controllers === 'selected' ? await controllers() : undefined;
    if (selected?.length === 0) return [];
    return (await facts.errors()).filter(
      ({ kind, controller }) => kind === 'rbac' && (!selected || !controller || selected.includes(controller)),
    );
  });

  return {
    accounts,
    controllersWithoutAccount: once(async () => {
      // Unlike a missing permission, a missing account may not crash a controller, so check every one involved.
      const examined = access ? await controllers() : (await facts.controllers()).map(({ controller }) => controller);
      const lacking = await Promise.all(
        examined.map(async ({ workload }) => workload && inventory.lacksAccount(workload.deployment)),
      );
      return examined.filter((_, index) => lacking[index]);
    }),
    unmetNeeds: once(async () =>
      (await Promise.all((await controllers()).map((controller) => findUnmetNeeds(controller, inventory)))).flat(),
    ),
    refusals: once(async () => gatherRefusals(sources, named, await errors(), await controllers())),
    plannedRoles: once(async () => named && access?.install && gatherPlannedRoles(sources, named, access.install)),
    danglingBindings: once(async () => {
      const examined = await accounts();
      const roles = request.cluster && examined.length > 0 ? await inventory.access.roles() : undefined;
      if (!roles) return [];
      if (named && ownBindings(named, roles).length === 0) {
        const isOnlyCheck = !access?.install && (await errors()).length === 0;
        inventory.gaps.add(
          'nothing-found',
          `whether ${named.user} is the right account`,
          'no binding names it',
          isOnlyCheck,
        );
      }
      return examined.flatMap((identity) => bindingsWithoutRole(identity, roles, inventory));
    }),
  };
}

async function selectControllers(
  sources: Sources,
  access: AccessSelection,
  named: Identity | undefined,
): Promise<Controller[]> {
  if (access.controllers === 'none') return [];
  const { all, failure } = await sources.controllers();
  if (access.controllers === 'all') return all;
  if (named) return all.filter((controller) => controllerIdentity(controller)?.user === named.user);
  const selected = all.filter(({ namespace, workload }) => workload && (access.namespace ?? namespace) === namespace);
  if (selected.length === 0)
    sources.inventory.gaps.add('nothing-found', "ACK's controllers", {
      cause: failure?.cause ?? 'absent',
      message: `${failure?.message ?? 'none was found'}; for another operator, pass --service-account`,
    });
  return selected;
}

async function findUnmetNeeds(controller: Controller, inventory: Inventory): Promise<UnmetNeed[]> {
  const identity = controllerIdentity(controller);
  if (!identity) return [];
  const needs = await readControllerNeeds(controller, identity, inventory);
  const unmet = await inventory.access.unmet(identity, needs, inventory.reader.isComplete);
  return unmet.map((need) => ({ ...need, user: identity.user, controller }));
}

/** The bindings whose subject is the account itself, not just a group that it belongs to. */
function ownBindings(identity: Identity, roles: RoleSet): KubeObject[] {
  return roles.bindingsOf(identity).filter((binding) => matchesUser(binding, identity));
}

function bindingsWithoutRole(identity: Identity, roles: RoleSet, { gaps, reader }: Inventory): DanglingBinding[] {
  return ownBindings(identity, roles).flatMap((binding) => {
    const role = boundRole(binding);
    if (roles.find(role)) return [];
    if (reader.isComplete || !isBuiltInRole(role.name)) return [{ user: identity.user, binding }];
    gaps.add(
      'not-in-files',
      `what ${identity.user} holds through ${role.name}`,
      `the files lack that built-in ${role.kind}; add it with kubectl get -o yaml`,
    );
    return [];
  });
}
