// Pairs the items of a list as its author sent it with the items of the stored list.
import { groupBy } from '../../lib/collections.ts';
import { canonical, dig, isFields, own, sameValue, type Fields } from '../../lib/values.ts';
import type { Schema } from './crd.ts';

const IDENTITY_FIELD = /^(?:name|key|id)$|(?:Name|ID)$/;
/** Matching the leftover items is quadratic, so it is skipped if it would compare more bytes than this. */
const MAX_BYTES_COMPARED = 4_000_000;

// For each item of `written`, the index of the stored item that it became. Other clients reorder and edit lists,
// so the index is undefined if there is no clear match.
export function matchItems(
  written: readonly unknown[],
  stored: readonly unknown[],
  schema: Schema,
): (number | undefined)[] {
  const matches: (number | undefined)[] = written.map(() => undefined);
  const free = new Set(stored.keys());
  const [writtenText, storedText] = [written.map(canonical), stored.map(canonical)];
  const claim = (candidatesFor: (item: unknown, index: number) => number[]): void => {
    for (const [index, item] of written.entries()) {
      const [only, ...others] = matches[index] === undefined ? candidatesFor(item, index) : [];
      if (only === undefined || others.length > 0) continue;
      matches[index] = only;
      free.delete(only);
    }
  };
  const inPlace = (index: number): number[] => (written.length === stored.length && free.has(index) ? [index] : []);
  const keys = schema['x-kubernetes-list-map-keys'];

  claim((_, index) => inPlace(index).filter((at) => storedText[at] === writtenText[index]));
  const freeByText = groupBy([...free].reverse(), (at) => storedText[at]);
  claim((_, index) => freeByText.get(writtenText[index])?.splice(-1) ?? []);
  if (keys) {
    const keyOf = (item: unknown): string =>
      canonical(keys.map((key) => dig(item, key) ?? own(schema.items?.properties, key)?.default));
    const freeByKey = groupBy(free, (at) => keyOf(stored[at]));
    claim((item) => (freeByKey.get(keyOf(item))?.slice(0, 2) ?? []).filter((at) => free.has(at)));
    return matches;
  }
  // If the lists differ only by pruned fields and defaults, the items have not moved, so match them by position.
  const onlyPruned = written.every((item, index) => isPrunedCopy(stored[index], item, schema.items));
  if (onlyPruned) claim((_, index) => inPlace(index));

  const unmatched = (): number[] => [...written.keys()].filter((index) => matches[index] === undefined);
  const unmatchedBytes = unmatched().reduce((sum, index) => sum + (writtenText[index]?.length ?? 0), 0);
  if (unmatchedBytes * free.size > MAX_BYTES_COMPARED) return matches;
  for (const fits of [agrees, sameIdentity]) {
    const fitting = new Map(
      unmatched().map((index) => [index, [...free].filter((at) => fits(written[index], stored[at]))]),
    );
    const claimants = stored.map(() => 0);
    const tally = (indexes: number[], change: number): void => {
      for (const at of indexes) claimants[at] = (claimants[at] ?? 0) + change;
    };
    for (const indexes of fitting.values()) tally(indexes, 1);
    claim((_, index) => {
      const indexes = fitting.get(index) ?? [];
      const uncontested = indexes.filter((at) => free.has(at) && claimants[at] === 1);
      // Once matched, an item no longer competes for its other candidates.
      if (uncontested.length === 1) tally(indexes, -1);
      return uncontested;
    });
  }
  return matches;
}

/** Whether `stored` contains nothing but parts of `written`, and defaults. */
function isPrunedCopy(stored: unknown, written: unknown, schema: Schema | undefined): boolean {
  if (Array.isArray(stored) && Array.isArray(written)) {
    return (
      stored.length === written.length &&
      stored.every((item, index) => isPrunedCopy(item, written[index], schema?.items))
    );
  }
  if (!isFields(stored) || !isFields(written)) return sameValue(stored, written);
  return Object.entries(stored).every(([key, value]) => {
    const node = own(schema?.properties, key);
    return isPrunedCopy(value, own(written, key) ?? node?.default, node);
  });
}

/** Whether the two items share at least one leaf field, and all shared leaves are equal. */
function agrees(written: unknown, stored: unknown): boolean {
  const pairs = sharedLeaves(written, stored);
  return pairs.length > 0 && pairs.every(([a, b]) => a === b);
}

function sharedLeaves(a: unknown, b: unknown): [unknown, unknown][] {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return [[a, b]];
  return Object.entries(a).flatMap(([key, value]) =>
    Object.hasOwn(b, key) ? sharedLeaves(value, (b as Fields)[key]) : [],
  );
}

function sameIdentity(written: unknown, stored: unknown): boolean {
  if (!isFields(written) || !isFields(stored)) return false;
  const names = Object.keys(written).filter((key) => IDENTITY_FIELD.test(key) && own(stored, key) !== undefined);
  return names.length > 0 && names.every((key) => sameValue(written[key], stored[key]));
}
