// Puts together all that is known about each upgrade under review.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { isHelmUpgrade } from '../../domain/ack/upgrade/tools.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Release } from '../../domain/helm/release.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import type { Providers, Sources } from '../sources.ts';
import { findUnmetNeedsAfter } from './access.ts';
import { findDrift } from './compare-release.ts';
import { affectedTypes, objectProviders, selectObjects, type BeforeAndAfter } from './objects.ts';
import { assignPolicies } from './policies.ts';
import { findUpgradeRoles } from './roles.ts';
import { readVersionChange, type VersionChange } from './version-change.ts';

interface UpgradeProviders extends Providers<'upgrades'> {
  objectFacts: () => Promise<BeforeAndAfter | undefined>;
}

export function upgradeProviders(sources: Sources, { crds }: Providers<'crds'>, now: number): UpgradeProviders {
  const { inventory, request } = sources;
  const changes = once(async () => {
    const targets = await sources.upgradeTargets();
    inventory.pods.readTogether(targets.flatMap(({ controller }) => controller.workload?.deployment ?? []));
    return Promise.all(targets.map((target) => readVersionChange(target, sources, now)));
  });
  const objectFacts = once(async () => objectProviders(await changes(), sources, now));

  const drifts = new Map<Release, Promise<Upgrade['drift']>>();
  const driftAfter = async (change: VersionChange): Promise<Upgrade['drift']> => {
    const [latest, reused] = [change.now.controller.release, change.next.controller.release];
    if (change.progress !== 'pending' || !isHelmUpgrade(change) || !latest?.content || !reused) return undefined;
    const drift = await remember(drifts, latest, () => findDrift(unique([reused, latest]), change.chart, sources));
    if (drift?.unproven)
      inventory.gaps.add('upgrade-unreviewed', `what else helm upgrade would change in ${latest.name}`, drift.unproven);
    return drift;
  };

  const upgrades = once(async () => {
    const [all, { statuses }, facts] = await Promise.all([changes(), crds(), objectFacts()]);
    const [before = [], after = []] = await Promise.all([facts?.present.resources(), facts?.future.resources()]);
    const namespaces = await facts?.present.namespaces();
    const future = new Map(after.map((resource) => [resource.object, resource]));
    const objects = before.map((resource) => ({ now: resource, next: future.get(resource.object) ?? resource }));
    const byService = groupBy(objects, (pair) => serviceOfGroup(pair.now.crd.spec.group));
    const policies = await assignPolicies(all, request.scope.upgrade?.policies ?? [], inventory);
    return Promise.all(
      all.map(async (change): Promise<Upgrade> => {
        const selected = { ...change, ...(await selectObjects(change, byService, namespaces, inventory)) };
        const upgrade = {
          ...selected,
          ...(await findUpgradeRoles(selected, sources)),
          drift: await driftAfter(change),
          policies: policies.get(change) ?? [],
          crds: change.progress === 'newer' ? [] : statuses.filter(({ name }) => change.chart.crd(name)),
          droppedCrds: await findDroppedCrds(change, sources),
        };
        return {
          ...upgrade,
          unmetNeeds: change.progress === 'pending' ? await findUnmetNeedsAfter(upgrade, inventory) : [],
        };
      }),
    );
  });
  return { upgrades, objectFacts };
}

async function findDroppedCrds(
  change: VersionChange,
  { controllers, inventory }: Sources,
): Promise<Upgrade['droppedCrds']> {
  const { now, chart } = change;
  const ships = async (controller: Controller, { metadata }: Crd): Promise<boolean> =>
    (await controller.chart())?.crd(metadata.name) !== undefined;
  const others = (await controllers()).all.filter(
    (controller) => controller !== now.controller && !controller.crdsOnly,
  );
  const dropped = (await affectedTypes(change, inventory))
    .filter(({ metadata }) => !chart.crd(metadata.name))
    .map(async (installed) => {
      if (!(await ships(now.controller, installed))) return [];
      const needing = await Promise.all(
        others.map(async (other) => ((await ships(other, installed)) ? other.service : [])),
      );
      return { installed, neededBy: unique(needing.flat()) };
    });
  return (await Promise.all(dropped)).flat();
}
