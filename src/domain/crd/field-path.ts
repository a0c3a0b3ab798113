// Parses schema paths, such as spec.routes[].gatewayID, and finds the values that they match in an object.
import { fieldsAt, isFields, listAt, own } from '../../lib/values.ts';
import { ITEMS, Path, VALUES, type Key } from './path.ts';

export function parseFieldPath(text: string): Path {
  const segments = text.match(/\[\]|\{\}|[^.[{]+/g) ?? [];
  return Path.of(...segments.map((segment) => (segment === '[]' ? ITEMS : segment === '{}' ? VALUES : segment)));
}

/** Each value that the schema path matches, with its own path in the object. */
export function valuesAt(object: unknown, { segments }: Path): [Path, unknown][] {
  const found: [Path, unknown][] = [];
  const trail: Key[] = [];
  const descend = (key: Key, value: unknown): void => {
    if (value === undefined) return;
    trail.push(key);
    visit(value);
    trail.pop();
  };
  const visit = (value: unknown): void => {
    const next = segments[trail.length];
    if (next === undefined) found.push([Path.of(...trail), value]);
    else if (next === ITEMS) listAt(value).forEach((item, index) => descend(index, item));
    else if (next === VALUES) for (const [key, child] of Object.entries(fieldsAt(value))) descend(key, child);
    else if (isFields(value)) descend(String(next), own(value, String(next)));
  };
  if (object !== undefined) visit(object);
  return found;
}
