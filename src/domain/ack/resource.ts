import { groupBy } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { isUnhealthy, type CapabilityHealth } from '../aws/capability.ts';
import type { Crd } from '../crd/crd.ts';
import type { KubeObject } from '../kube/object.ts';
import type { Subject } from '../kube/subject.ts';
import { downDeployments, type ControllerState } from './controller/controller-state.ts';
import { controllerSubject, serviceOfGroup } from './names.ts';
import type { Presence } from './controller/reconciliation.ts';
import { whyNotWatched } from './controller/settings.ts';

/** A stored custom resource, with its CRD. */
export interface Resource {
  object: KubeObject;
  crd: Crd;
  /** It is from a file that may be merged into another, so a field that it lacks may still be set. */
  mayBePatch?: boolean;
}

export interface ManagedResource extends Resource {
  /** Every controller of its service. */
  candidates: ControllerState[];
  /** The object was read from files, so nothing is known about it after they were saved. */
  fromDump?: boolean;
  /** The controller that watches this object. */
  owner?: ControllerState;
  /** Its service has no controller in the cluster, and is reconciled from outside, as by an EKS Capability. */
  servedFromOutside?: boolean;
  /** Set if its service has no controller in the cluster, and there is no sign of one outside. */
  unserved?: Presence;
  /** With --aws: set if it is left to an EKS Capability that is not healthy. */
  failingCapability?: CapabilityHealth;
}

/** Pairs each object with its controllers. The owner is a working one if possible, and one scaled to zero last. */
export function withControllers(
  resources: readonly Resource[],
  states: readonly ControllerState[],
  presenceByService: ReadonlyMap<string | undefined, Presence> = new Map(),
): ManagedResource[] {
  const byService = groupBy(states, ({ controller }): string | undefined => controller.service);
  return resources.map((resource) => {
    const service = serviceOfGroup(resource.crd.spec.group);
    const candidates = byService.get(service) ?? [];
    const watching = controllersWatching(resource.object, candidates);
    const owner =
      watching.find(({ outage }) => !outage) ??
      watching.find(({ outage }) => outage?.state !== 'scaled-to-zero') ??
      watching[0];
    const presence = presenceByService.get(service);
    const servedFromOutside = presence?.sign !== undefined;
    const unserved = servedFromOutside ? undefined : presence;
    const failingCapability =
      presence?.capability && isUnhealthy(presence.capability) ? presence.capability : undefined;
    return { ...resource, candidates, owner, servedFromOutside, unserved, failingCapability };
  });
}

/** What should reconcile the object and is down: its controller's Deployment, or the EKS Capability. */
export function downControllersOf(resource: ManagedResource | undefined): Subject[] {
  return resource?.failingCapability ? [controllerSubject()] : downDeployments(resource?.owner);
}

/** A controller whose settings are unknown is assumed to watch everything. */
export function controllersWatching(object: KubeObject, candidates: readonly ControllerState[]): ControllerState[] {
  return candidates.filter(({ settings }) => !settings || !whyNotWatched(object, settings));
}

/** The service of the kind that an AdoptedResource adopts, or that a FieldExport reads. */
export function serviceNamedBy({ spec }: KubeObject): string | undefined {
  return serviceOfGroup(textAt(spec, 'kubernetes', 'group') ?? textAt(spec, 'from', 'resource', 'group') ?? '');
}
