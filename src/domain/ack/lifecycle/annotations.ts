// The annotations that say how an object relates to its AWS resource.
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { ackAnnotation } from '../names.ts';

export const READ_ONLY = ackAnnotation('read-only');
export const ADOPTION_POLICY = ackAnnotation('adoption-policy');
export const ADOPTION_FIELDS = ackAnnotation('adoption-fields');
/** The controller sets this once it has adopted the resource. */
export const ADOPTED = ackAnnotation('adopted');

export const adoptionPolicyOf = (object: KubeObject): string | undefined => annotationOf(object, ADOPTION_POLICY);

export const wasAdopted = (object: KubeObject): boolean => annotationOf(object, ADOPTED) === 'true';

/** Checks only the annotation. A controller obeys it only while the ReadOnlyResources gate is on. */
export function isMarkedReadOnly(object: KubeObject): boolean {
  return annotationOf(object, READ_ONLY)?.toLowerCase() === 'true';
}

/** Whether the object has adopted its AWS resource, or is annotated to do so. */
export function isAdopting(object: KubeObject): boolean {
  return [ADOPTED, ADOPTION_POLICY].some((key) => annotationOf(object, key));
}

/** The object stands for a resource that may exist already, so ACK may not create it from the spec. */
export const isAdoptingOrReadOnly = (object: KubeObject): boolean => isAdopting(object) || isMarkedReadOnly(object);
