// Whether a field of a stored spec is the user's, or was put there by the controller.
import { dig, isFields, sameValue } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { specWritesOf, type Write } from '../../kube/managed-fields.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { valuesAt } from '../../crd/field-path.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { ackAnnotation } from '../names.ts';

/**
 * `managed-fields`: the API server recorded the controller as its only writer. `record`: it differs from what was last
 * applied, as it would after an edit by hand too. `adoption`: there is no record, and an adoption filled the spec.
 */
export type ProofOfRewrite = 'managed-fields' | 'record' | 'adoption';

interface Rewrite {
  proof: ProofOfRewrite;
  /** What the user applied there. Absent if the field was added, or there is no record. */
  written?: unknown;
}

/** `applied` is the object as the user last wrote it. Undefined if the field is the user's, or if that is not known. */
export function findControllerRewrite(
  path: Path,
  object: KubeObject,
  applied: KubeObject | undefined,
): Rewrite | undefined {
  const [value, written] = [dig(object, ...path.keys), dig(applied, ...path.keys)];
  if (value === undefined || sameValue(value, written)) return undefined;
  // AWS fills in and reorders what a list or a structure holds, and it is the user's all the same.
  if (written !== undefined && typeof value === 'object') return undefined;
  // The applied list may have the value at another index.
  if (valuesAt(applied, path.forAnyItem).some(([, other]) => sameValue(other, value))) return undefined;
  const writers = specWritesOf(object).filter((write) => ownsPath(write, path));
  if (!writers.every(isControllerWrite)) return undefined;
  // A list has one writer for all that it holds, so only the applied object tells who wrote an item.
  const isInList = path.keys.some((key) => typeof key === 'number');
  if (writers.length > 0 && (applied || !isInList)) return { proof: 'managed-fields', written };
  if (applied) return { proof: 'record', written };
  return isFilledByAdoption(object) ? { proof: 'adoption' } : undefined;
}

function ownsPath({ spec = '{}' }: Write, { keys }: Path): boolean {
  let node: unknown = JSON.parse(spec);
  for (const [depth, key] of keys.slice(1).entries()) {
    const isOwnedWhole = depth > 0 && isFields(node) && Object.keys(node).length === 0;
    if (typeof key === 'number' || isOwnedWhole) return true;
    node = dig(node, `f:${key}`);
    if (node === undefined) return false;
  }
  return true;
}

export function isFilledByAdoption(object: KubeObject): boolean {
  const annotation = (name: string): string | undefined => annotationOf(object, ackAnnotation(name));
  return annotation('adopted') === 'true' && annotation('adoption-policy') !== 'adopt-or-create';
}
