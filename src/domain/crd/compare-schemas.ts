// Lists the differences between two OpenAPI schemas of one CRD version.
import { likelySpelling } from '../../lib/spelling.ts';
import { own, sameValue } from '../../lib/values.ts';
import type { Change } from './change.ts';
import { mapValuesOf, type Schema } from './crd.ts';
import { compareKeywords } from './keyword-rules.ts';
import { ITEMS, Path, VALUES } from './path.ts';

/** Reports only the topmost path of a subtree that was added, removed or retyped. */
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
      compareNode(mapValueSchema(from), mapValueSchema(to), path.child(VALUES));
  };

  const compareFields = (from: Schema, to: Schema, path: Path): void => {
    const names = new Set([
      ...propertyNames(from),
      ...propertyNames(to),
      ...(from.required ?? []),
      ...(to.required ?? []),
    ]);
    const renames = likelyRenames(from.properties ?? {}, to.properties ?? {});
    for (const name of [...names].sort()) {
      const [before, after] = [own(from.properties, name), own(to.properties, name)];
      const [wasRequired, isRequired] = [from, to].map(({ required }) => required?.includes(name) ?? false);
      const field = path.child(name);
      // The API server keeps the top-level apiVersion, kind and metadata anyway, so ignore whether they are declared.
      if (path === Path.root && ['apiVersion', 'kind', 'metadata'].includes(name) && !(before && after)) continue;
      if (before && !after) {
        const newName = renames.get(name);
        note(field, { change: 'removed', ...(newName && { likelyRenamedTo: path.child(newName) }) });
      } else if (after && !before) {
        note(field, { change: 'added', ...(isRequired && after.default === undefined && { required: true }) });
        // Values here used to be preserved unchecked, and will now be validated and pruned by the new field's schema.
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
      if (propertyNames(from).length !== propertyNames(to).length) return false;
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

function propertyNames(schema: Schema): string[] {
  return Object.keys(schema.properties ?? {});
}

function mapValueSchema(schema: Schema): Schema | undefined {
  return schema.additionalProperties === true ? {} : mapValuesOf(schema);
}

export function typeName(schema: Schema): string {
  return schema['x-kubernetes-int-or-string'] ? 'integer or string' : schema.type || 'any';
}

/** Maps old names to new, by pairing the removed properties of one object with similar added properties. */
function likelyRenames(from: Record<string, Schema>, to: Record<string, Schema>): Map<string, string> {
  const renames = new Map<string, string>();
  const removed = Object.keys(from).filter((name) => !Object.hasOwn(to, name));
  if (removed.length === 0) return renames;
  const added = Object.keys(to).filter((name) => !Object.hasOwn(from, name));
  for (const name of removed) {
    const sameType = added.filter((candidate) => to[candidate]?.type === from[name]?.type);
    const shortened = sameType.filter((candidate) => endsWithWords(name, candidate) || endsWithWords(candidate, name));
    const newName = likelySpelling(name, sameType) ?? (shortened.length === 1 ? shortened[0] : undefined);
    if (newName) renames.set(name, newName);
  }
  // If two removed fields map to the same new name, neither guess is trusted.
  const targets = [...renames.values()];
  return new Map([...renames].filter(([, newName]) => targets.indexOf(newName) === targets.lastIndexOf(newName)));
}

/** Detects a rename in which ACK dropped the kind: `replicationGroupDescription` becomes `description`. */
function endsWithWords(long: string, short: string): boolean {
  const start = long.length - short.length;
  return start > 0 && /[A-Z]/.test(long.charAt(start)) && long.slice(start).toLowerCase() === short.toLowerCase();
}
