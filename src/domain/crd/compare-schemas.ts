import { own, sameValue } from '../../lib/values.ts';
import type { Change } from './change.ts';
import { mapValuesOf, type Schema } from './crd.ts';
import { compareKeywords } from './keyword-rules.ts';
import { ITEMS, Path, VALUES } from './path.ts';
import { likelyRenames } from './renames.ts';

/** Lists only the topmost added, removed or retyped path. */
export function compareSchemas(version: string, installed: Schema, wanted: Schema): Change[] {
  const changes: Change[] = [];
  const note = (path: Path, change: Omit<Change, 'version' | 'path'>): void =>
    void changes.push({ version, path, ...change });

  const compareNode = (from: Schema | undefined, to: Schema | undefined, path: Path): void => {
    if (!from || !to) {
      if (from !== to) note(path, { change: to ? 'added' : 'removed' });
      return;
    }
    if (equalIgnoringDescriptions(from, to)) return;
    if (typeName(from) !== typeName(to))
      return note(path, { change: 'retyped', from: typeName(from), to: typeName(to) });
    for (const change of compareKeywords(from, to)) note(path, change);
    if (from.properties || to.properties || from.required || to.required) compareFields(from, to, path);
    if (from.items || to.items) compareNode(from.items, to.items, path.child(ITEMS));
    if (from.additionalProperties || to.additionalProperties)
      compareNode(valuesOf(from), valuesOf(to), path.child(VALUES));
  };

  const compareFields = (from: Schema, to: Schema, path: Path): void => {
    const names = new Set([...fieldsOf(from), ...fieldsOf(to), ...(from.required ?? []), ...(to.required ?? [])]);
    const renames = likelyRenames(from.properties ?? {}, to.properties ?? {});
    for (const name of [...names].sort()) {
      const [before, after] = [own(from.properties, name), own(to.properties, name)];
      const [wasRequired, isRequired] = [from, to].map(({ required }) => required?.includes(name) ?? false);
      const field = path.child(name);
      // The API server keeps an object's own apiVersion, kind and metadata, declared or not.
      if (path === Path.root && ['apiVersion', 'kind', 'metadata'].includes(name) && !(before && after)) continue;
      if (before && !after) {
        const newName = renames.get(name);
        note(field, { change: 'removed', ...(newName && { likelyRenamedTo: path.child(newName) }) });
      } else if (after && !before) {
        note(field, { change: 'added', ...(isRequired && after.default === undefined && { required: true }) });
        // Values that were kept unchecked now have a schema to fit, and are pruned by it.
        if (from['x-kubernetes-preserve-unknown-fields']) note(field, { change: 'unknown-fields-pruned' });
      } else {
        if (wasRequired !== isRequired) note(field, { change: isRequired ? 'required-added' : 'required-removed' });
        compareNode(before, after, field);
      }
    }
  };

  compareNode(installed, wanted, Path.root);
  return changes;
}

/** A fast path: whether two schemas are equal apart from descriptions. A wrong `false` only costs a full comparison. */
function equalIgnoringDescriptions(from: Schema, to: Schema): boolean {
  for (const key in to) if (key !== 'description' && !(key in from)) return false;
  for (const key in from) {
    if (key === 'description' || from[key] === to[key]) continue;
    if (key === 'properties') {
      const before = from.properties;
      const after = to.properties;
      if (fieldsOf(from).length !== fieldsOf(to).length) return false;
      for (const name in before) {
        const a = before[name];
        const b = own(after, name);
        if (!a || !b || !equalIgnoringDescriptions(a, b)) return false;
      }
    } else if (key === 'items' && from.items && to.items) {
      if (!equalIgnoringDescriptions(from.items, to.items)) return false;
    } else if (!sameValue(from[key], to[key])) return false;
  }
  return true;
}

function fieldsOf(schema: Schema): string[] {
  return Object.keys(schema.properties ?? {});
}

function valuesOf(schema: Schema): Schema | undefined {
  return schema.additionalProperties === true ? {} : mapValuesOf(schema);
}

export function typeName(schema: Schema): string {
  return schema['x-kubernetes-int-or-string'] ? 'integer or string' : schema.type || 'any';
}
