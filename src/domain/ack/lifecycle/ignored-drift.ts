// The fields that an object's ignore-field-drift annotation keeps out of every update.
import type { Path } from '../../crd/path.ts';
import { annotationOf } from '../../kube/object.ts';
import { featureSupport, type Support } from '../controller/runtime.ts';
import { ackAnnotation } from '../names.ts';
import type { ManagedResource } from '../resource.ts';

/** Whether the annotation takes effect for a field. Undefined if it lists neither the field nor one around it. */
export function ignoredDriftSupport(resource: ManagedResource, path: Path): Support | undefined {
  // ACK compares the names in any case.
  const listed = annotationOf(resource.object, ackAnnotation('ignore-field-drift'))?.toLowerCase().split(',') ?? [];
  const field = `${path.keys.join('.').toLowerCase()}.`;
  return listed.some((each) => field.startsWith(`${each.trim()}.`))
    ? featureSupport('ignore-field-drift', resource)
    : undefined;
}
