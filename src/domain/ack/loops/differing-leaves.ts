// A controller often logs a whole nested object or list. This finds the fields inside it that differ.
import { canonical, isFields, own, sameValue, type Fields } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { isSecretPair } from '../../secrets/names.ts';
import { loopRules } from './rules.ts';
import { classifySpelling } from './spellings.ts';

export interface FieldDifference {
  path: Path;
  desired: unknown;
  actual: unknown;
  /** Set for list items that only this side has. */
  onlyIn?: 'spec' | 'aws';
  /** The values that identify the list item containing the field, such as a rule's number. */
  identifiers?: unknown[];
}

const MAX_DEPTH = 20;
/** Pairing items takes quadratic time, so a list with more unequal items than this is compared whole. */
const MAX_UNEQUAL_ITEMS = 100;

const isIdentifying = (key: string): boolean => loopRules().identifyingKey.test(key);

export function findDifferingLeaves(whole: FieldDifference): FieldDifference[] {
  const { path, desired, actual } = whole;
  // Keep a pair like `{name: DB_PASSWORD, value: ...}` whole, because only its name shows that the value is secret.
  if (path.segments.length > MAX_DEPTH || [desired, actual].filter(isFields).some(isSecretPair)) return [whole];
  const inner =
    isFields(desired) && isFields(actual)
      ? compareFields(whole, desired, actual)
      : Array.isArray(desired) && Array.isArray(actual)
        ? compareLists(path, desired, actual)
        : [];
  return inner.length > 0 ? inner : [whole];
}

function compareFields({ path, identifiers }: FieldDifference, desired: Fields, actual: Fields): FieldDifference[] {
  return Object.keys({ ...desired, ...actual })
    .map((key) => ({
      path: path.child(key),
      desired: own(desired, key) ?? null,
      actual: own(actual, key) ?? null,
      identifiers,
    }))
    .filter((field) => !sameValue(field.desired, field.actual))
    .flatMap(findDifferingLeaves);
}

/** The returned paths use the spec's indexes, whatever order AWS returns the items in. */
function compareLists(path: Path, desired: unknown[], actual: unknown[]): FieldDifference[] {
  if (desired.length === 0 || actual.length === 0) return [];
  const [inSpec, inAws] = [unequalItems(desired, actual), unequalItems(actual, desired)];
  if (Math.max(inSpec.size, inAws.size) > MAX_UNEQUAL_ITEMS) return [];
  const pairs = [...inSpec]
    .flatMap(([index, item]) => [...inAws].map(([at, other]) => ({ index, at, score: similarity(item, other) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const partners = new Map<number, unknown>();
  for (const { index, at } of pairs) if (!partners.has(index) && inAws.delete(at)) partners.set(index, actual[at]);
  return [
    ...[...inSpec].flatMap(([index, item]): FieldDifference[] => {
      const place = { path: path.child(index), desired: item };
      return partners.has(index)
        ? findDifferingLeaves({ ...place, actual: partners.get(index), identifiers: identifyingValues(item) })
        : [{ ...place, actual: null, onlyIn: 'spec' }];
    }),
    ...(inAws.size > 0 ? [{ path, desired: null, actual: [...inAws.values()], onlyIn: 'aws' as const }] : []),
  ];
}

/** The items that have no equal in `others`, keyed by index. */
function unequalItems(items: unknown[], others: unknown[]): Map<number, unknown> {
  const known = new Set(others.map(canonical));
  return new Map([...items.entries()].filter(([, item]) => !known.has(canonical(item))));
}

function identifyingValues(item: unknown): unknown[] {
  return Object.entries(isFields(item) ? item : {}).flatMap(([key, value]) => (isIdentifying(key) ? [value] : []));
}

const isAlike = (a: unknown, b: unknown): boolean => sameValue(a, b) || classifySpelling(a, b) !== undefined;

/** Zero for unrelated items. Items with no identifying key match if at least half of their common fields agree. */
function similarity(a: unknown, b: unknown): number {
  if (!isFields(a) || !isFields(b)) return Number(isAlike(a, b));
  const common = Object.keys(a).filter((key) => a[key] !== null && (own(b, key) ?? null) !== null);
  const agreeing = common.filter((key) => isAlike(a[key], b[key]));
  const identifying = common.filter(isIdentifying);
  if (identifying.length > 0) return identifying.every((key) => agreeing.includes(key)) ? 1 + agreeing.length : 0;
  if (common.length === 1 && typeof a[common[0] ?? ''] === 'object') return 0.5 + agreeing.length;
  return agreeing.length * 2 >= common.length ? agreeing.length : 0;
}
