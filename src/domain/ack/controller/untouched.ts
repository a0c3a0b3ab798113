// Why an object has neither a status nor a finalizer.
import { annotationOf } from '../../kube/object.ts';
import { ackAnnotation, serviceOfGroup } from '../names.ts';
import type { ManagedResource } from '../resource.ts';
import { whyNotWatched, type WatchLimit } from './settings.ts';

export interface UntouchedReason {
  reason: WatchLimit | 'controller-down' | 'no-controller' | 'new' | 'unknown';
  controller: string;
  /** The namespaces, kinds or label selector that the controller is limited to. */
  watches?: string;
}

const NEW_FOR_MS = 2 * 60_000;

/**
 * Why no controller acts on the object. Undefined for the kinds in services.k8s.aws, which need no status. Also
 * undefined for an otherwise unexplained adoption: no status is written until the resource to adopt is found.
 */
export function whyUntouched(
  { object, crd, owner, candidates, servedFromOutside }: ManagedResource,
  { allControllersSeen, now }: { allControllersSeen: boolean; now: number },
): UntouchedReason | undefined {
  const controller = serviceOfGroup(crd.spec.group);
  if (!controller) return undefined;
  if (owner?.outage) return { controller, reason: 'controller-down' };
  const settings = owner ? undefined : candidates[0]?.settings;
  const limit = settings && whyNotWatched(object, settings);
  if (limit) {
    const scopeByLimit = {
      'namespace-not-watched': settings.watchNamespaces.join(),
      'kind-not-reconciled': settings.kinds.join(),
      'labels-not-watched': settings.watchSelector,
    };
    return { controller, reason: limit, watches: scopeByLimit[limit] };
  }
  if (allControllersSeen && !servedFromOutside && !candidates.some((state) => state.controller.workload))
    return { controller, reason: 'no-controller' };
  if (now - Date.parse(String(object.metadata.creationTimestamp)) < NEW_FOR_MS) return { controller, reason: 'new' };
  const policy = annotationOf(object, ackAnnotation('adoption-policy'));
  const adopting = policy && policy !== 'adopt-or-create' && object.metadata.creationTimestamp;
  return adopting ? undefined : { controller, reason: 'unknown' };
}
