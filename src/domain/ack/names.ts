import type { Subject } from '../kube/subject.ts';

// ACK's naming conventions.

export const SHARED_GROUP = 'services.k8s.aws';

export function isAckGroup(group: string): boolean {
  return group === SHARED_GROUP || group.endsWith(`.${SHARED_GROUP}`);
}

/** `dynamodb` for dynamodb.services.k8s.aws. Undefined for the shared group or a non-ACK group. */
export function serviceOfGroup(group: string): string | undefined {
  return group.endsWith(`.${SHARED_GROUP}`) ? group.slice(0, -SHARED_GROUP.length - 1) : undefined;
}

export function groupOfService(service: string): string {
  return `${service}.${SHARED_GROUP}`;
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
