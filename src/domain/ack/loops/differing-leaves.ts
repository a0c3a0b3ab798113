// A controller often logs a whole structure or list. This finds the fields inside it that differ.
import { canonical, isFields, own, sameValue, type Fields } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { isPairName, kindOfName } from '../../secrets/names.ts';
import { spellingOf } from './spellings.ts';

export interface Disagreement {
  path: Path;
  desired: unknown;
  actual: unknown;
  /** The values are a list's items that only this side has. */
  onlyIn?: 'spec' | 'aws';
  /** What identifies the list item that holds the field, such as a rule's number. */
  identifiers?: unknown[];
}

const DEEPEST = 20;
/** Items are paired by holding each against every other, so a longer run of unequal items is compared whole. */
const MOST_UNEQUAL_ITEMS = 100;
const IDENTIFYING =
  /^(?:key|name|id|sid|priority|egress|ruleNumber|(?:index|attribute|parameter|option|device|region|container|rule|header)Name|destination\w*(?:Block|ListID)|policyARN)$/i;

export function narrowed(whole: Disagreement): Disagreement[] {
  const { path, desired, actual } = whole;
  if (path.segments.length > DEEPEST || namesSecret(desired) || namesSecret(actual)) return [whole];
  const inner =
    isFields(desired) && isFields(actual)
      ? inFields(whole, desired, actual)
      : Array.isArray(desired) && Array.isArray(actual)
        ? inLists(path, desired, actual)
        : [];
  return inner.length > 0 ? inner : [whole];
}

/** A pair such as `{name: DB_PASSWORD, value: ...}` is kept whole, because only its name shows that its value is secret. */
export function namesSecret(value: unknown): boolean {
  return (
    isFields(value) &&
    Object.entries(value).some(
      ([key, name]) => typeof name === 'string' && isPairName(key) && kindOfName(name) === 'secret',
    )
  );
}

function inFields({ path, identifiers }: Disagreement, desired: Fields, actual: Fields): Disagreement[] {
  return Object.keys({ ...desired, ...actual })
    .map((key) => ({
      path: path.child(key),
      desired: own(desired, key) ?? null,
      actual: own(actual, key) ?? null,
      identifiers,
    }))
    .filter((field) => !sameValue(field.desired, field.actual))
    .flatMap(narrowed);
}

/** Paths have the spec's indexes, whatever order AWS returns the items in. */
function inLists(path: Path, desired: unknown[], actual: unknown[]): Disagreement[] {
  if (desired.length === 0 || actual.length === 0) return [];
  const [wanted, held] = [unequalItems(desired, actual), unequalItems(actual, desired)];
  if (Math.max(wanted.size, held.size) > MOST_UNEQUAL_ITEMS) return [];
  const pairs = [...wanted]
    .flatMap(([index, item]) => [...held].map(([at, other]) => ({ index, at, score: likeness(item, other) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const partners = new Map<number, unknown>();
  for (const { index, at } of pairs) if (!partners.has(index) && held.delete(at)) partners.set(index, actual[at]);
  return [
    ...[...wanted].flatMap(([index, item]): Disagreement[] => {
      const place = { path: path.child(index), desired: item };
      return partners.has(index)
        ? narrowed({ ...place, actual: partners.get(index), identifiers: identifiersOf(item) })
        : [{ ...place, actual: null, onlyIn: 'spec' }];
    }),
    ...(held.size > 0 ? [{ path, desired: null, actual: [...held.values()], onlyIn: 'aws' as const }] : []),
  ];
}

/** By index: the items that have no equal among the others. */
function unequalItems(items: unknown[], others: unknown[]): Map<number, unknown> {
  const known = new Set(others.map(canonical));
  return new Map([...items.entries()].filter(([, item]) => !known.has(canonical(item))));
}

function identifiersOf(item: unknown): unknown[] {
  return Object.entries(isFields(item) ? item : {}).flatMap(([key, value]) => (IDENTIFYING.test(key) ? [value] : []));
}

const isAlike = (a: unknown, b: unknown): boolean => sameValue(a, b) || spellingOf(a, b) !== undefined;

/** Zero for different items. Those with no identifying key are one item if at least half of their common fields agree. */
function likeness(a: unknown, b: unknown): number {
  if (!isFields(a) || !isFields(b)) return Number(isAlike(a, b));
  const common = Object.keys(a).filter((key) => a[key] !== null && (own(b, key) ?? null) !== null);
  const agreeing = common.filter((key) => isAlike(a[key], b[key]));
  const identifying = common.filter((key) => IDENTIFYING.test(key));
  if (identifying.length > 0) return identifying.every((key) => agreeing.includes(key)) ? 1 + agreeing.length : 0;
  if (common.length === 1 && typeof a[common[0] ?? ''] === 'object') return 0.5 + agreeing.length;
  return agreeing.length * 2 >= common.length ? agreeing.length : 0;
}
