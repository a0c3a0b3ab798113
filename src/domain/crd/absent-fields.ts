// Compares an object as its author sent it with the object as it is stored, to find the fields that were lost.
import { isFields, own, sameValue, type Fields } from '../../lib/values.ts';
import { childSchema, containsImmutable, isImmutable, type Schema } from './crd.ts';
import { matchItems } from './list-items.ts';
import { Path, type Key } from './path.ts';
import type { FieldValue } from './prune.ts';

/** A field that was sent, and is missing from the stored object although its parent is there. */
export interface AbsentField extends FieldValue {
  /** The field's path in the stored object, whose lists may be in another order. */
  storedPath: Path;
  /** Whether the schema declares the field. */
  declared: boolean;
  /** Whether the field is immutable, contains an immutable field, or is inside one. */
  frozen: boolean;
}

type Place = Pick<AbsentField, 'path' | 'storedPath' | 'frozen'>;

const UNCOMPARED_KEYS = new Set(['apiVersion', 'kind', 'metadata', 'status']);

/** Ignores changed values and removed list items and map entries, because pruning never causes those. */
export function absentFields(written: Fields, stored: Fields, schema: Schema): AbsentField[] {
  const absent: AbsentField[] = [];

  const visit = (sent: unknown, live: unknown, node: Schema | undefined, place: Place): void => {
    if (!node || sameValue(sent, live)) return;
    const frozen = place.frozen || isImmutable(node);
    const childPlace = (key: Key, storedKey: Key = key): Place => ({
      frozen,
      path: place.path.child(key),
      storedPath: place.storedPath.child(storedKey),
    });
    if (Array.isArray(sent) && Array.isArray(live)) {
      if (!sent.some((item) => typeof item === 'object')) return;
      for (const [index, at] of matchItems(sent, live, node).entries()) {
        if (at === undefined) continue;
        visit(sent[index], live[at], node.items, childPlace(index, at));
      }
    } else if (isFields(sent) && isFields(live)) {
      for (const [key, value] of Object.entries(sent)) {
        if (value === null || (place.path === Path.root && UNCOMPARED_KEYS.has(key))) continue;
        const declared = own(node.properties, key) !== undefined;
        if (!Object.hasOwn(live, key))
          absent.push({
            ...childPlace(key),
            value,
            declared,
            frozen: frozen || containsImmutable(value, childSchema(node, key)),
          });
        else if (typeof value === 'object') visit(value, live[key], childSchema(node, key), childPlace(key));
      }
    }
  };

  visit(written, stored, schema, { path: Path.root, storedPath: Path.root, frozen: false });
  return absent;
}
