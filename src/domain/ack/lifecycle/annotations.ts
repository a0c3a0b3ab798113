// The annotations that say how an object relates to its AWS resource.
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { ackAnnotation } from '../names.ts';

export const READ_ONLY = ackAnnotation('read-only');

/** What the object asks for. A controller obeys only while its ReadOnlyResources gate is on. */
export function isMarkedReadOnly(object: KubeObject): boolean {
  return annotationOf(object, READ_ONLY)?.toLowerCase() === 'true';
}

/** Whether it has adopted its AWS resource, or may. */
export function isAdopting(object: KubeObject): boolean {
  return ['adopted', 'adoption-policy'].some((name) => annotationOf(object, ackAnnotation(name)));
}
