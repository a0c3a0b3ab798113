import { isFields, own, type Fields } from '../../lib/values.ts';
import { mapValuesOf, type Schema } from './crd.ts';
import { METADATA_TYPES } from './metadata.ts';
import { Path, type Key } from './path.ts';

export interface FieldValue {
  path: Path;
  value: unknown;
}

export interface Pruned {
  kept: Fields;
  /** The topmost unknown keys, which are the ones that the API server warns about. */
  dropped: FieldValue[];
}

const KEEP_ALL: Schema = { 'x-kubernetes-preserve-unknown-fields': true };
const keepAll = ({ properties = {} }: Schema = {}): Record<string, Schema> =>
  Object.fromEntries(Object.keys(properties).map((name) => [name, KEEP_ALL]));

/** Metadata is pruned only by the names of its fields. A value of the wrong type is left for validation. */
export const OBJECT_META: Schema = {
  properties: {
    ...keepAll(METADATA_TYPES),
    ownerReferences: { items: { properties: keepAll(METADATA_TYPES.properties?.ownerReferences?.items) } },
  },
};
const RESOURCE_FIELDS: Record<string, Schema> = { apiVersion: KEEP_ALL, kind: KEEP_ALL, metadata: OBJECT_META };

/** Removes the fields that the schema does not allow, as the API server does. Does not mutate `object`. */
export function prune(object: Fields, schema: Schema): Pruned {
  const dropped: FieldValue[] = [];
  const trail: Key[] = [];

  const descend = (key: Key, value: unknown, node: Schema | undefined, inherited: boolean): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    trail.push(key);
    const kept = visit(value, node, inherited, node?.['x-kubernetes-embedded-resource'] ?? false);
    trail.pop();
    return kept;
  };

  // preserve-unknown-fields is inherited by a list's items, but not by declared properties.
  const visit = (value: unknown, node: Schema | undefined, inherited: boolean, isResource: boolean): unknown => {
    const preserves = inherited || (node?.['x-kubernetes-preserve-unknown-fields'] ?? false);
    if (Array.isArray(value)) return value.map((item, index) => descend(index, item, node?.items, preserves));
    if (!isFields(value)) return value;
    const droppedBefore = dropped.length;
    const kept: [string, unknown][] = [];
    for (const key of Object.keys(value)) {
      const child = value[key];
      const declared = (isResource ? own(RESOURCE_FIELDS, key) : undefined) ?? own(node?.properties, key);
      if (declared) kept.push([key, descend(key, child, declared, false)]);
      else if (node?.additionalProperties !== undefined)
        kept.push([key, descend(key, child, mapValuesOf(node), false)]);
      else if (preserves) kept.push([key, child]);
      else dropped.push({ path: Path.of(...trail, key), value: child });
    }
    // A value that lost no field is returned as it is, to save a copy.
    return dropped.length > droppedBefore ? Object.fromEntries(kept) : value;
  };

  return { kept: visit(object, schema, false, true) as Fields, dropped };
}
