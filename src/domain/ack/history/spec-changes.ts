import { isFields, own, sameValue } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';

/** A value is undefined where the field is unset. */
export interface FieldChange {
  path: Path;
  before: unknown;
  after: unknown;
}

/** The fields in which two specs differ. A list counts as one field, since its items have no stable position. */
export function compareSpecs(before: unknown, after: unknown, path: Path = Path.of('spec')): FieldChange[] {
  if (sameValue(before, after)) return [];
  if (!isFields(before) || !isFields(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    compareSpecs(own(before, key), own(after, key), path.child(key)),
  );
}
