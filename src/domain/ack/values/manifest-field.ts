// What a user can do about a field: which field of the manifest stands for it, and whether an edit can reach AWS.
import { dig, fieldsAt } from '../../../lib/values.ts';
import { schemaAt, schemaOf } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import { versionOf } from '../../kube/object.ts';
import { findRunningKnowledge, findKindKnowledge } from '../atlas/kind-knowledge.ts';
import { findPairedField, isReferenceField } from '../references/reference-fields.ts';
import { findFieldLimit, type EditEffect } from '../atlas/edits.ts';
import type { ManagedResource, Resource } from '../resource.ts';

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

/** Undefined if the controller may send an edit of the field, or nothing is known. */
export function findEditEffect(path: Path, resource: ManagedResource | Resource): EditEffect | undefined {
  const known = findRunningKnowledge(resource);
  return known && findFieldLimit({ ...known, kind: resource.object.kind }, path)?.effect;
}

const TAG_FIELDS = [Path.of('spec', 'tags'), Path.of('spec', 'tagging', 'tagSet')];

/** The field for tags, if the kind has one and a new tag would reach AWS without a refusal or a replacement. */
export function findTagsField(resource: Resource, existsInAws: boolean): Path | undefined {
  const { object, crd } = resource;
  const schema = schemaOf(crd, versionOf(object));
  const field = TAG_FIELDS.find((path) => dig(object, ...path.keys) ?? schemaAt(schema, path));
  return field && !(existsInAws && findEditEffect(field, resource)) ? field : undefined;
}
