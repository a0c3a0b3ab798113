import { isFields, own } from '../../lib/values.ts';
import { ITEMS, Path, VALUES, type Segment } from './path.ts';

/** Reads a path as the tables of kinds write it: spec.routes[].gatewayID. */
export function parseFieldPath(text: string): Path {
  const segments = text.match(/\[\]|\{\}|[^.[{]+/g) ?? [];
  return Path.of(...segments.map((segment) => (segment === '[]' ? ITEMS : segment === '{}' ? VALUES : segment)));
}

/** Each value of an object that a schema's path stands for, with its own path. */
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
