// Compares an object as it was written with the object as it is stored, to find the fields that were lost.
import { isFields, own, sameValue, type Fields } from '../../lib/values.ts';
import { childSchema, containsImmutable, isImmutable, type Schema } from './crd.ts';
import { matchItems } from './list-items.ts';
import { Path, type Key } from './path.ts';
import type { FieldValue } from './prune.ts';

/** A field that was written, and that the stored object lacks although it has the field's parent. */
export interface AbsentField extends FieldValue {
  /** Where it belongs in the stored object, whose lists may be in another order. */
  storedPath: Path;
  /** Whether the schema declares it. */
  declared: boolean;
  /** It is, holds or lies inside a field that may not change once the object exists. */
  frozen: boolean;
}

type Place = Pick<AbsentField, 'path' | 'storedPath' | 'frozen'>;

const UNCOMPARED_KEYS = new Set(['apiVersion', 'kind', 'metadata', 'status']);

/** Changed values, and removed list items and map entries, are not listed: pruning does none of that. */
export function absentFields(written: Fields, stored: Fields, schema: Schema): AbsentField[] {
  const absent: AbsentField[] = [];

  const visit = (want: unknown, have: unknown, node: Schema | undefined, place: Place): void => {
    if (!node || sameValue(want, have)) return;
    const frozen = place.frozen || isImmutable(node);
    const step = (key: Key, storedKey: Key = key): Place => ({
      frozen,
      path: place.path.child(key),
      storedPath: place.storedPath.child(storedKey),
    });
    if (Array.isArray(want) && Array.isArray(have)) {
      if (!want.some((item) => typeof item === 'object')) return;
      for (const [index, at] of matchItems(want, have, node).entries()) {
        if (at === undefined) continue;
        visit(want[index], have[at], node.items, step(index, at));
      }
    } else if (isFields(want) && isFields(have)) {
      for (const [key, value] of Object.entries(want)) {
        if (value === null || (place.path === Path.root && UNCOMPARED_KEYS.has(key))) continue;
        const declared = own(node.properties, key) !== undefined;
        if (!Object.hasOwn(have, key))
          absent.push({
            ...step(key),
            value,
            declared,
            frozen: frozen || containsImmutable(value, childSchema(node, key)),
          });
        else if (typeof value === 'object') visit(value, have[key], childSchema(node, key), step(key));
      }
    }
  };

  visit(written, stored, schema, { path: Path.root, storedPath: Path.root, frozen: false });
  return absent;
}
