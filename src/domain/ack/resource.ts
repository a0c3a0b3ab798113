import { groupBy } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import type { Crd } from '../crd/crd.ts';
import type { KubeObject } from '../kube/object.ts';
import type { ControllerState } from './controller/controller-state.ts';
import { serviceOfGroup } from './names.ts';
import type { Presence } from './controller/reconciliation.ts';
import { whyNotWatched } from './controller/settings.ts';

/** A stored custom object, with its definition. */
export interface Resource {
  object: KubeObject;
  crd: Crd;
}

export interface ManagedResource extends Resource {
  /** Every controller of its service. */
  candidates: ControllerState[];
  /** It was read from files, which show nothing of what became of it after they were saved. */
  fromDump?: boolean;
  /** The controller that watches this object. */
  owner?: ControllerState;
  /** Its service has no controller in the cluster, and is reconciled from outside, as by an EKS Capability. */
  servedFromOutside?: boolean;
  /** Its service has no controller in the cluster, and nothing shows one outside. */
  unserved?: Presence;
}

/** Pairs each object with its controllers. Its owner is a working one if possible, and a stopped one last. */
export function withControllers(
  resources: readonly Resource[],
  states: readonly ControllerState[],
  absent: ReadonlyMap<string | undefined, Presence> = new Map(),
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
    const presence = absent.get(service);
    const servedFromOutside = presence?.sign !== undefined;
    return { ...resource, candidates, owner, servedFromOutside, unserved: servedFromOutside ? undefined : presence };
  });
}

/** A controller whose settings were not seen is taken to watch everything. */
export function controllersWatching(object: KubeObject, candidates: readonly ControllerState[]): ControllerState[] {
  return candidates.filter(({ settings }) => !settings || !whyNotWatched(object, settings));
}

/** An AdoptedResource names the kind that it adopts, and a FieldExport the kind that it reads. */
export function serviceNamedBy({ spec }: KubeObject): string | undefined {
  return serviceOfGroup(textAt(spec, 'kubernetes', 'group') ?? textAt(spec, 'from', 'resource', 'group') ?? '');
}
