// Parses schema paths, such as spec.routes[].gatewayID, and finds the values that they match in an object.
import { isFields, own } from '../../lib/values.ts';
import { ITEMS, Path, VALUES, type Segment } from './path.ts';

export function parseFieldPath(text: string): Path {
  const segments = text.match(/\[\]|\{\}|[^.[{]+/g) ?? [];
  return Path.of(...segments.map((segment) => (segment === '[]' ? ITEMS : segment === '{}' ? VALUES : segment)));
}

/** Each value that the schema path matches, with its own path in the object. */
export function valuesAt(object: unknown, { segments }: Path): [Path, unknown][] {
  const visit = (value: unknown, [next, ...rest]: readonly Segment[], at: Path): [Path, unknown][] => {
    if (next === undefined) return value === undefined ? [] : [[at, value]];
    if (next === ITEMS)
      return Array.isArray(value) ? value.flatMap((item, index) => visit(item, rest, at.child(index))) : [];
    if (!isFields(value)) return [];
    const keys = next === VALUES ? Object.keys(value) : [String(next)];
    return keys.flatMap((key) => visit(own(value, key), rest, at.child(key)));
  };
  return visit(object, segments, Path.root);
}
