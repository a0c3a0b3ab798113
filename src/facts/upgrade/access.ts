// The RBAC permissions that a new version needs, where the upgrade does not update the controller's roles.
import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { valuesAt } from '../../domain/crd/field-path.ts';
import { controllerIdentity, type Controller } from '../../domain/ack/controller/controller.ts';
import { essentialNeeds } from '../../domain/ack/controller/known-needs.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { findReferences } from '../../domain/ack/references/reference-targets.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { labelOf, type KubeObject } from '../../domain/kube/object.ts';
import { findSourceName } from '../../domain/kube/owner.ts';
import type { Need } from '../../domain/rbac/grant.ts';
import type { Identity } from '../../domain/rbac/identity.ts';
import { boundRole } from '../../domain/rbac/role-set.ts';
import { expandRules } from '../../domain/rbac/rules.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';

export async function findUnmetNeedsAfter(upgrade: Upgrade, inventory: Inventory): Promise<Upgrade['unmetNeeds']> {
  const { service, now, next, chart } = upgrade;
  const identity = controllerIdentity(now.controller);
  if (!identity || !next.settings || (await upgradeUpdatesRoles(now.controller, identity, inventory))) return [];
  const installed = (await inventory.definitions.types()) ?? [];
  const needs = [...essentialNeeds(service, next.settings, chart.crds()), ...referenceNeeds(upgrade, installed)];
  const lacking = await Promise.all(
    needs.map(({ namespace, permissions }) => inventory.access.missing(identity, namespace, permissions)),
  );
  if (lacking.includes(undefined)) return undefined;
  return needs.flatMap((need, index) => (lacking[index]?.length ? { ...need, permissions: lacking[index] } : []));
}

/** Whether the role that lets the controller manage its kinds is installed together with its Deployment. */
async function upgradeUpdatesRoles(controller: Controller, identity: Identity, inventory: Inventory): Promise<boolean> {
  const { service, release, workload } = controller;
  const group = groupOfService(service);
  const documents = release?.content?.manifest.split(/^---/m) ?? [];
  const renders = (kind: RegExp, text: string): boolean =>
    documents.some((document) => kind.test(document) && document.includes(text));
  if (
    renders(/^kind: (?:Cluster)?Role$/m, group) &&
    renders(/^kind: (?:Cluster)?RoleBinding$/m, identity.user.replace(/.*:/, ''))
  )
    return true;
  const roles = await inventory.access.roles();
  const managing = (roles?.bindingsOf(identity) ?? [])
    .flatMap((binding) => roles?.find(boundRole(binding)) ?? [])
    .filter((role) => roles?.rulesOf(role).some(({ apiGroups }) => apiGroups?.includes(group)));
  return managing.some((role) => workload && isInstalledTogether(role, workload.deployment, service));
}

function isInstalledTogether(role: KubeObject, deployment: KubeObject, service: string): boolean {
  const ownerLabels = (object: KubeObject): unknown[] => [
    helmOwnerOf(object) && canonical(helmOwnerOf(object)),
    labelOf(object, 'helm.sh/chart'),
    labelOf(object, 'olm.owner'),
  ];
  const labels = ownerLabels(deployment);
  if (ownerLabels(role).some((label, index) => label !== undefined && label === labels[index])) return true;
  // Older charts and the Kustomize bases do not label the role, so recognise it by its fixed name.
  return (
    role.metadata.name === `ack-${service}-controller` &&
    !helmOwnerOf(deployment) &&
    findSourceName(role) === findSourceName(deployment)
  );
}

/** The permissions to read the targets of references that only the new version resolves. */
function referenceNeeds({ service, span, objects }: Upgrade, installed: readonly Crd[]): Need[] {
  const needs = objects.flatMap(({ now: { object } }) => {
    if (findReferences(object.spec).length === 0) return [];
    const before = kindFacts(service, span?.from, object.kind)?.references ?? [];
    return (kindFacts(service, span?.to, object.kind)?.references ?? []).flatMap(({ path, target }) => {
      const isNew = !before.some((old) => old.target && old.path.describes(path));
      const group = groupOfService(target?.service ?? '');
      const crd = installed.find(({ spec }) => spec.group === group && spec.names.kind === target?.kind);
      if (!crd || !isNew || valuesAt(object, path).length === 0) return [];
      const rule = { apiGroups: [group], resources: [crd.spec.names.plural], verbs: ['get'] };
      return { namespace: object.metadata.namespace, permissions: expandRules([rule]) };
    });
  });
  return uniqueBy(needs, canonical);
}
