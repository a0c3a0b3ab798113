import type { Subject } from '../kube/subject.ts';

// ACK's naming conventions.

export const SHARED_GROUP = 'services.k8s.aws';
const GROUP_SUFFIX = `.${SHARED_GROUP}`;

export function isAckGroup(group: string): boolean {
  return group === SHARED_GROUP || group.endsWith(GROUP_SUFFIX);
}

/** `dynamodb` for dynamodb.services.k8s.aws. Undefined for the shared group or a non-ACK group. */
export function serviceOfGroup(group: string): string | undefined {
  return group.endsWith(GROUP_SUFFIX) ? group.slice(0, -GROUP_SUFFIX.length) : undefined;
}

export function groupOfService(service: string): string {
  return service + GROUP_SUFFIX;
}

export function groupOfCrdName(name: string): string {
  return name.slice(name.indexOf('.') + 1);
}

export function chartNameOf(service: string): string {
  return `${service}-chart`;
}

export function serviceOfChartName(name: string): string | undefined {
  return /^(.+)-chart$/.exec(name)?.[1];
}

export function ackAnnotation(name: string): string {
  return `${SHARED_GROUP}/${name}`;
}

/** The subject (what a finding is about) for a service's controller. The shared CRDs have no service, and use `ack`. */
export function controllerSubject(service = 'ack'): Subject {
  return { kind: 'Controller', name: service };
}
