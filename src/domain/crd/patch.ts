// Builds the merge patch or JSON patch that adds fields to an object.
import { uniqueBy } from '../../lib/collections.ts';
import { dig, isFields, own, type Fields } from '../../lib/values.ts';
import { childSchema, schemaOf, type Crd } from './crd.ts';
import { Path, type Key } from './path.ts';
import type { FieldValue } from './prune.ts';

export interface Patch {
  type: 'merge' | 'json';
  body: unknown;
}

// Builds a patch that adds these fields and touches nothing else. A merge patch would replace a whole list, and would
// treat null as a delete, so those cases get a JSON patch, whose `guards` fail if the list has changed meanwhile.
export function patchAdding(fields: readonly FieldValue[], guards: readonly FieldValue[] = []): Patch {
  const mergeable = fields.every(
    ({ path, value }) => path.keys.every((key) => typeof key === 'string') && !containsNull(value),
  );
  if (mergeable) return { type: 'merge', body: toMergePatch(fields) };
  const operation =
    (op: string) =>
    ({ path, value }: FieldValue) => ({ op, path: path.toPointer(), value });
  return {
    type: 'json',
    body: [...uniqueBy(guards, ({ path }) => String(path)).map(operation('test')), ...fields.map(operation('add'))],
  };
}

/**
 * Values for JSON patch `test` operations that identify each list item on the path. These are the item's scalar fields,
 * which still match after another patch adds to it, or the whole item if it has none.
 */
export function guardsAlong({ keys }: Path, object: unknown): FieldValue[] {
  return keys.flatMap((key, index) => {
    if (typeof key !== 'number') return [];
    const path = Path.of(...keys.slice(0, index + 1));
    const item = dig(object, ...path.keys);
    const scalars = Object.entries(isFields(item) ? item : {}).filter(([, value]) => typeof value !== 'object');
    return scalars.length > 0
      ? scalars.map(([name, value]) => ({ path: path.child(name), value }))
      : [{ path, value: item }];
  });
}

function containsNull(value: unknown): boolean {
  return value === null || (isFields(value) && Object.values(value).some(containsNull));
}

function toMergePatch(fields: readonly FieldValue[]): Fields {
  const root: Fields = {};
  for (const { path, value } of fields) {
    let node = root;
    for (const [index, key] of path.keys.entries()) {
      const child = index === path.keys.length - 1 ? value : (own(node, String(key)) ?? {});
      // Use defineProperty, not assignment, because the key may be `__proto__`.
      Object.defineProperty(node, key, { value: child, enumerable: true, configurable: true });
      node = child as Fields;
    }
  }
  return root;
}

/** A field's declaration in a CRD. A fix waits for it to appear, as proof that the CRD has been applied. */
export interface SchemaField {
  crd: string;
  /** JSONPath to the field's `type` in the CRD. */
  jsonPath: string;
  type: string;
}

/** Undefined if the field's schema has no `type`. */
export function schemaFieldAt(crd: Crd, version: string, path: Path): SchemaField | undefined {
  let node = schemaOf(crd, version);
  let jsonPath = `.spec.versions[${crd.spec.versions.findIndex(({ name }) => name === version)}].schema.openAPIV3Schema`;
  for (const key of path.keys) {
    const declared = typeof key === 'string' && own(node?.properties, key);
    jsonPath += declared
      ? `.properties.${key.replace(/\W/g, '\\$&')}`
      : typeof key === 'number'
        ? '.items'
        : '.additionalProperties';
    node = childSchema(node, key);
  }
  return node?.type ? { crd: crd.metadata.name, jsonPath: `${jsonPath}.type`, type: node.type } : undefined;
}

export interface Operation {
  op: string;
  path: string;
  value: unknown;
}

/** The same change as JSON patch operations, which unlike a merge patch can test the object first. */
export function toJsonPatch({ type, body }: Patch, object: unknown): Operation[] {
  if (type === 'json') return body as Operation[];
  const leaves = (value: unknown, path: Path): Operation[] =>
    isFields(value) && isFields(dig(object, ...path.keys))
      ? Object.entries(value).flatMap(([key, child]) => leaves(child, path.child(key)))
      : [{ op: 'add', path: path.toPointer(), value }];
  return leaves(body, Path.root);
}

export function keysOfPointer(pointer: string): Key[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~')));
}
