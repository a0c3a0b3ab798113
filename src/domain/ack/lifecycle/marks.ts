// The annotations that say how an object came by its AWS resource.
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { ackAnnotation } from '../names.ts';

/** Whether it has adopted its AWS resource, or may. */
export function isAdopting(object: KubeObject): boolean {
  return ['adopted', 'adoption-policy'].some((name) => annotationOf(object, ackAnnotation(name)));
}
