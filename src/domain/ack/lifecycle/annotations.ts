// The annotations that say how an object relates to its AWS resource.
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { ackAnnotation } from '../names.ts';

export const READ_ONLY = ackAnnotation('read-only');

/** Checks only the annotation. A controller obeys it only while the ReadOnlyResources gate is on. */
export function isMarkedReadOnly(object: KubeObject): boolean {
  return annotationOf(object, READ_ONLY)?.toLowerCase() === 'true';
}

/** Whether the object has adopted its AWS resource, or is annotated to do so. */
export function isAdopting(object: KubeObject): boolean {
  return ['adopted', 'adoption-policy'].some((name) => annotationOf(object, ackAnnotation(name)));
}
