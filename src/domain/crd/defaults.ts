import { remember } from '../../lib/collections.ts';
import { isEmpty, isFields, own } from '../../lib/values.ts';
import { childSchema, type Schema } from './crd.ts';

/** Fills in defaults and drops nulls from non-nullable fields, as the API server does before it validates. */
export function withDefaults(value: unknown, schema: Schema | undefined): unknown {
  if (!schema) return value;
  if (value === null && !schema.nullable && hasDefault(schema)) return withDefaults(schema.default, schema);
  if (Array.isArray(value)) return value.map((item) => withDefaults(item, schema.items));
  if (!isFields(value)) return value;
  const entries: [string, unknown][] = [];
  const keys = Object.keys(value);
  for (const key of keys) {
    const child = value[key];
    const node = childSchema(schema, key);
    const strayNull = child === null && node && !node.nullable && !hasDefault(node);
    if (key === 'metadata' && schema['x-kubernetes-embedded-resource'])
      entries.push([key, withoutEmptyFields(withDefaults(child, node))]);
    else if (!strayNull) entries.push([key, withDefaults(child, node)]);
  }
  for (const [key, node] of listDefaultedFields(schema)) {
    if (own(value, key) === undefined) entries.push([key, withDefaults(node.default, node)]);
  }
  const isSame = entries.length === keys.length && entries.every(([key, child]) => child === own(value, key));
  return isSame ? value : Object.fromEntries(entries);
}

const defaultedFields = new WeakMap<Schema, [string, Schema][]>();

function listDefaultedFields(schema: Schema): [string, Schema][] {
  return remember(defaultedFields, schema, () =>
    Object.entries(schema.properties ?? {}).filter(([, node]) => hasDefault(node)),
  );
}

/** The API server passes metadata through a Go struct, which omits empty fields. */
function withoutEmptyFields(metadata: unknown): unknown {
  if (!isFields(metadata)) return metadata;
  return Object.fromEntries(Object.entries(metadata).filter(([, value]) => !isEmpty(value)));
}

function hasDefault(schema: Schema): boolean {
  return schema.default !== undefined && schema.default !== null;
}
