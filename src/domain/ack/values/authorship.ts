// Whether a field of a stored spec was set by the user, or by the controller.
import { dig, isFields, sameValue } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { specWritesOf, type Write } from '../../kube/managed-fields.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { valuesAt } from '../../crd/field-path.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { ackAnnotation } from '../names.ts';

/**
 * `managed-fields`: the controller is the field's only manager. `record`: the value differs from what was last applied,
 * as it also would after a manual edit. `adoption`: no apply is recorded, and an adoption filled the spec.
 */
export type ProofOfRewrite = 'managed-fields' | 'record' | 'adoption';

interface Rewrite {
  proof: ProofOfRewrite;
  /** The value that the user applied. Undefined if the controller added the field, or no apply is recorded. */
  written?: unknown;
}

/** `applied` is the object as the user last applied it. Undefined if the user set the field, or that is unknown. */
export function findControllerRewrite(
  path: Path,
  object: KubeObject,
  applied: KubeObject | undefined,
): Rewrite | undefined {
  const [value, written] = [dig(object, ...path.keys), dig(applied, ...path.keys)];
  if (value === undefined || sameValue(value, written)) return undefined;
  // AWS fills in and reorders the contents of lists and nested objects, so those still count as the user's.
  if (written !== undefined && typeof value === 'object') return undefined;
  // The applied list may have the value at another index.
  if (valuesAt(applied, path.forAnyItem).some(([, other]) => sameValue(other, value))) return undefined;
  const writers = specWritesOf(object).filter((write) => ownsPath(write, path));
  if (!writers.every(isControllerWrite)) return undefined;
  // managedFields has one owner for a whole list, so only the applied object shows who wrote an item.
  const isInList = path.keys.some((key) => typeof key === 'number');
  if (writers.length > 0 && (applied || !isInList)) return { proof: 'managed-fields', written };
  if (applied) return { proof: 'record', written };
  return isFilledByAdoption(object) ? { proof: 'adoption' } : undefined;
}

export function ownsPath({ spec = '{}' }: Write, { keys }: Path): boolean {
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
