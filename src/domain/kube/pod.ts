import { dig, fieldsAt, listAt, textAt, timeAt } from '../../lib/values.ts';
import { findCondition, type KubeObject } from './object.ts';
import { hasMatchLabels } from './selector.ts';

export interface Pod {
  name: string;
  namespace: string;
  labels: unknown;
  account: string;
  scheduled: boolean;
  containers: string[];
  /** In the order of `containers`. */
  images: string[];
  created?: number;
  spec: unknown;
  status: unknown;
}

/** Whether the Deployment selects a pod with these labels. */
export function selectsPod({ spec }: KubeObject, labels: unknown): boolean {
  const selector = dig(spec, 'selector');
  return Object.keys(fieldsAt(selector, 'matchLabels')).length > 0 && hasMatchLabels(selector, labels);
}

export function containerStatus(pod: Pod, container: string | undefined): unknown {
  return listAt(pod.status, 'containerStatuses').find((status) => textAt(status, 'name') === container);
}

/**
 * Also false if the node is lost. Kubernetes then marks the pod not ready with no reason, but its containers keep
 * their last state. A pod that is unready only because of a sidecar or a readiness gate does have a reason.
 */
export function isContainerReady(pod: Pod, container: string | undefined): boolean {
  const ready = findCondition(pod, 'Ready');
  const isNodeLost = ready?.status === 'False' && !ready.reason;
  return dig(containerStatus(pod, container), 'ready') === true && !isNodeLost;
}

/** When a pod that is not ready became so. */
export function unreadySince(pod: Pod): number | undefined {
  return falseSince(pod, 'Ready') ?? timeAt(pod.status, 'startTime') ?? pod.created;
}

/** When this condition of a pod or a Deployment turned false. Undefined if it is not false. */
export function falseSince(object: Pod | KubeObject, type: string): number | undefined {
  const condition = findCondition(object, type);
  return condition?.status === 'False' ? timeAt(condition, 'lastTransitionTime') : undefined;
}

/** The parts of a pod that a diagnosis needs. Undefined if the pod has finished or is terminating. */
export function asRunningPod({ metadata, spec, status }: KubeObject): Pod | undefined {
  if (metadata.deletionTimestamp || ['Succeeded', 'Failed'].includes(textAt(status, 'phase') ?? '')) return undefined;
  return {
    name: metadata.name,
    namespace: metadata.namespace ?? 'default',
    labels: metadata.labels,
    account: textAt(spec, 'serviceAccountName') ?? 'default',
    scheduled: textAt(spec, 'nodeName') !== undefined,
    containers: listAt(spec, 'containers').flatMap((container) => textAt(container, 'name') ?? []),
    images: listAt(spec, 'containers').map((container) => textAt(container, 'image') ?? ''),
    created: timeAt(metadata, 'creationTimestamp'),
    spec,
    status,
  };
}
