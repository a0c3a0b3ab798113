// Reads what is needed to decide whether a fix is safe to print.
import { type ControllerState, looksDown } from '../domain/ack/controller/controller-state.ts';
import type { Controller } from '../domain/ack/controller/controller.ts';
import { serviceOfGroup } from '../domain/ack/names.ts';
import { qualifiedName, type KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { unique } from '../lib/collections.ts';
import type { ObjectRef } from '../model/fix.ts';
import { ofServices } from './cluster/definitions.ts';
import { indexByName } from './cluster/inventory.ts';
import type { Sources } from './sources.ts';

/** Returns a function that finds an action's target object, as the run read it. */
export async function createTargetFinder(
  targets: readonly ObjectRef[],
  { inventory, controllers }: Sources,
): Promise<(target: ObjectRef) => KubeObject | undefined> {
  const read = async (resource: string): Promise<KubeObject[]> =>
    resource === 'deployment'
      ? (await controllers()).all.flatMap(({ workload }) => workload?.deployment ?? [])
      : inventory.objectsRead(resource);
  const indexes = unique(targets.map(({ resource }) => resource)).map(
    async (resource) => [resource, indexByName(await read(resource))] as const,
  );
  const byType = new Map(await Promise.all(indexes));
  return (target) => byType.get(target.resource)?.get(qualifiedName(target));
}

export interface PendingDeletions {
  /** The types that have an object which is being deleted. */
  types: string[];
  /** The services whose objects could not all be listed. */
  unseen: string[];
}

/**
 * Finds what down or blocked controllers would delete, in any namespace, once they work again. `blocked` lists the
 * controllers, Deployments or objects that show that a running controller is blocked.
 */
export async function pendingDeletions(
  { inventory, controllers }: Sources,
  examined: readonly ControllerState[],
  blocked: readonly Subject[],
): Promise<PendingDeletions> {
  const keys = new Set(blocked.map(subjectKey));
  const named = new Set(
    blocked.map(({ kind, name, group = '' }) => (kind === 'Controller' ? name : serviceOfGroup(group))),
  );
  const isBlocked = ({ service, workload }: Controller): boolean =>
    named.has(service) || (workload !== undefined && keys.has(subjectKey(subjectOf(workload.deployment))));
  const down = [
    ...examined.filter(({ outage }) => outage).map(({ controller }) => controller),
    ...(await controllers()).all.filter((controller) => looksDown(controller) || isBlocked(controller)),
  ];
  // An uninstalled controller is in neither list, but will carry out its deletions once it is reinstalled.
  const removed = blocked.flatMap(({ kind, name }) => (kind === 'Controller' ? name : []));
  const services = new Set<string | undefined>([...down.map(({ service }) => service), ...removed]);
  if (services.size === 0) return { types: [], unseen: [] };
  const crds = await inventory.definitions.types(ofServices(services));
  if (!crds) return { types: [], unseen: unique(down.map(({ service }) => service)) };
  const lists = await Promise.all(crds.map(async (crd) => ({ crd, objects: await inventory.objects(crd) })));
  return {
    types: lists
      .filter(({ objects }) => objects?.some(({ metadata }) => metadata.deletionTimestamp))
      .map(({ crd }) => crd.metadata.name),
    unseen: unique(lists.flatMap(({ crd, objects }) => (objects ? [] : (serviceOfGroup(crd.spec.group) ?? [])))),
  };
}
