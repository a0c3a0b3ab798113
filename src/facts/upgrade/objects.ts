// The objects that an upgrade affects, under the controller that runs now and under the new one.
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { whyNotWatched } from '../../domain/ack/controller/settings.ts';
import { controllersWatching, serviceNamedBy, withControllers } from '../../domain/ack/resource.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { once, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Facts } from '../../model/facts.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { createProviders } from '../index.ts';
import type { Providers, Sources } from '../sources.ts';
import type { VersionChange } from './version-change.ts';

export type BeforeAndAfter = Record<'present' | 'future', Providers<keyof Facts>>;

/** The service's installed CRDs and the shared CRDs. Empty unless the upgrade is still pending. */
export async function affectedTypes({ service, progress }: VersionChange, { definitions }: Inventory): Promise<Crd[]> {
  return progress === 'pending' ? ((await definitions.types(ofServices([service, undefined]))) ?? []) : [];
}

/** Fact providers for the objects of the controllers being upgraded. Undefined if there are no objects. */
export async function objectProviders(
  changes: readonly VersionChange[],
  sources: Sources,
  now: number,
): Promise<BeforeAndAfter | undefined> {
  const { inventory, request } = sources;
  const types = unique((await Promise.all(changes.map((change) => affectedTypes(change, inventory)))).flat());
  const lists = await Promise.all(types.map((crd) => inventory.objects(crd)));
  const inUse = types.filter((_, index) => lists[index]?.length).map(({ metadata }) => metadata.name);
  if (inUse.length === 0) return undefined;
  const scope = { objects: { words: [inUse.join()] } };
  // AWS is read only for the new calls, so that no other doubt about it holds up the upgrade.
  const present = createProviders({ ...sources, aws: undefined, request: { ...request, scope } }, now);
  const pending = changes.filter(({ progress }) => progress === 'pending');
  const replaced = new Map(pending.map((change) => [change.now.controller, change.next]));
  const controllers = once(async () =>
    (await present.controllers()).map((state) => replaced.get(state.controller) ?? state),
  );
  const resources = once(async () => withControllers(await present.resources(), await controllers()));
  return { present, future: { ...present, controllers, resources } };
}

/** `byService` has the objects of every upgrade. Objects of the shared kinds are under the key `undefined`. */
export async function selectObjects(
  change: VersionChange,
  byService: ReadonlyMap<string | undefined, Upgrade['objects']>,
  namespaces: Facts['namespaces'] | undefined,
  inventory: Inventory,
): Promise<Pick<Upgrade, 'objects' | 'sharedObjects' | 'objectsComplete' | 'objectsRead'>> {
  const { service, to, now, next, progress } = change;
  const { gaps, definitions, reader } = inventory;
  const candidates = (key: string | undefined): Upgrade['objects'] =>
    (progress === 'pending' && byService.get(key)) || [];
  const lists = await Promise.all((await affectedTypes(change, inventory)).map((crd) => inventory.objects(crd)));
  const isNotInFiles = progress === 'pending' && !reader.isComplete && !byService.has(service);
  if (isNotInFiles) inventory.addNoObjectsGap(service);
  const objects = candidates(service).filter((pair) => controllersWatching(pair.now.object, [now, next]).length > 0);
  const sharedObjects = candidates(undefined)
    .map((pair) => pair.now)
    .filter(({ object }) => serviceNamedBy(object) === service)
    .filter(({ object }) => !now.settings || whyNotWatched(object, now.settings) !== 'namespace-not-watched');
  const unread = namespacesToRead(objects).filter((name) => !namespaces?.has(name));
  if (unread.length > 0)
    gaps.add(
      reader.isComplete ? 'upgrade-unreviewed' : 'not-in-files',
      `whether ${service} ${to} strands objects`,
      `their region and account can be set on a Namespace, and ${listOf(unread)} could not be read`,
    );
  const objectsRead =
    !isNotInFiles &&
    unread.length === 0 &&
    (await definitions.types(ofServices([service]))) !== undefined &&
    !lists.includes(undefined);
  return { objects, sharedObjects, objectsComplete: reader.isComplete, objectsRead };
}

/** The namespaces of objects whose region and account the new version checks but the old version did not. */
function namespacesToRead(objects: Upgrade['objects']): string[] {
  const guarded = objects.filter(
    ({ now, next }) =>
      featureSupport('drift-guards', now) === 'ignored' && featureSupport('drift-guards', next) !== 'ignored',
  );
  return unique(guarded.flatMap(({ now }) => now.object.metadata.namespace ?? []));
}
