// Reads what is needed to decide whether a fix is safe to print.
import { type ControllerState, looksDown } from '../domain/ack/controller/controller-state.ts';
import { groupOfCrdName, serviceOfGroup } from '../domain/ack/names.ts';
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
 * Returns a function that gives the services whose controller may resume work once the subjects are fixed. If the
 * subjects do not show a controller, as with a CRD that all share, that is each one that is down.
 */
export async function createResumedServiceFinder(
  { controllers }: Sources,
  examined: readonly ControllerState[],
): Promise<(subjects: readonly Subject[]) => string[]> {
  const { all } = await controllers();
  const down = [...examined.flatMap(({ outage, controller }) => (outage ? controller : [])), ...all.filter(looksDown)];
  const byDeployment = new Map(
    all.flatMap(({ service, workload }) => (workload ? [[subjectKey(subjectOf(workload.deployment)), service]] : [])),
  );
  const installed = new Set([...all, ...down].map(({ service }) => service));
  return (subjects) => {
    const named = subjects.flatMap(
      (subject) => byDeployment.get(subjectKey(subject)) ?? serviceOfGroup(subject.group ?? '') ?? [],
    );
    // An uninstalled controller carries out its deletions once it is installed again.
    const removed = subjects.flatMap(({ kind, name, group }) => (kind === 'Controller' && !group ? name : []));
    // A CRD holds up only a controller that is down.
    const ofCrds = subjects.flatMap(({ kind, name }) =>
      kind === 'CustomResourceDefinition' ? [serviceOfGroup(groupOfCrdName(name))] : [],
    );
    const isUnknown = named.length + removed.length + ofCrds.length === 0 || ofCrds.includes(undefined);
    return unique([
      ...named.filter((service) => installed.has(service)),
      ...removed,
      ...down.map(({ service }) => service).filter((service) => isUnknown || ofCrds.includes(service)),
    ]);
  };
}

/** Finds what the controllers of these services would delete, in any namespace, once they work again. */
export async function findTypesBeingDeleted({ inventory }: Sources, services: string[]): Promise<PendingDeletions> {
  if (services.length === 0) return { types: [], unseen: [] };
  const crds = await inventory.definitions.types(ofServices(new Set(services)));
  if (!crds) return { types: [], unseen: services };
  const lists = await Promise.all(crds.map(async (crd) => ({ crd, objects: await inventory.objects(crd) })));
  return {
    types: lists
      .filter(({ objects }) => objects?.some(({ metadata }) => metadata.deletionTimestamp))
      .map(({ crd }) => crd.metadata.name),
    unseen: unique(lists.flatMap(({ crd, objects }) => (objects ? [] : (serviceOfGroup(crd.spec.group) ?? [])))),
  };
}
