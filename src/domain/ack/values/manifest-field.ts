// AWS and the controller's log speak of ids, even where the user wrote a reference from which the controller gets them.
import { dig, fieldsAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import { findPairedField, isReferenceField } from '../references/reference-fields.ts';
import type { Resource } from '../resource.ts';

/** The `...Ref` field of this object that fills in the path, such as `spec.subnetRefs` for `spec.subnetIDs[1]`. */
export function findFillingReference(path: Path, { object, crd }: Resource): Path | undefined {
  const end = path.segments.findLastIndex((segment) => typeof segment === 'string');
  const field = Path.of(...path.segments.slice(0, end + 1));
  if (isReferenceField(field.field ?? '') || dig(object, ...field.keys) !== undefined) return undefined;
  const references = Object.keys(fieldsAt(object, ...field.parent.keys)).filter(isReferenceField);
  if (references.length === 0) return undefined;
  const name = findPairedField(field, references, findKindKnowledge(crd, [])?.references);
  return name === undefined ? undefined : field.parent.child(name);
}

/** The field that the user edits to change what AWS gets at this path. */
export const toManifestField = (path: Path, resource: Resource): Path => findFillingReference(path, resource) ?? path;
