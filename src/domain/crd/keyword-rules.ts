// Classifies a change to one JSON Schema keyword, such as a narrowed enum or a tightened bound.
import { canonical, isFields, sameValue } from '../../lib/values.ts';
import type { Change, ChangeKind } from './change.ts';
import { isImmutabilityRule, type Schema } from './crd.ts';

type KeywordChange = Pick<Change, 'change' | 'from' | 'to'>;
/** Classifies the change between two unequal values of a keyword. An empty result means that they behave alike. */
type Rule = (from: unknown, to: unknown) => KeywordChange[];

const PROSE = new Set(['description', 'title', 'example', 'externalDocs']);
/** Structural keywords, which compare-schemas.ts handles as it walks the schema. */
const STRUCTURE = new Set([
  'type',
  'properties',
  'items',
  'additionalProperties',
  'required',
  'x-kubernetes-int-or-string',
]);
/** Values that mean the same as leaving the keyword out. */
const IMPLIED: Record<string, unknown> = {
  'x-kubernetes-list-type': 'atomic',
  'x-kubernetes-map-type': 'granular',
  minLength: 0,
  minItems: 0,
  minProperties: 0,
};

const always =
  (change: ChangeKind): Rule =>
  (from, to) => [{ change, from, to }];
const setOrUnset =
  (set: ChangeKind, unset: ChangeKind): Rule =>
  (from, to) => [{ change: to === undefined ? unset : set, from, to }];
const bound =
  (direction: 1 | -1): Rule =>
  (from, to) => {
    const tighter = to !== undefined && (from === undefined || direction * (Number(to) - Number(from)) > 0);
    return [{ change: tighter ? 'bound-tightened' : 'bound-loosened', from, to }];
  };

function without(list: unknown, others: unknown): unknown[] {
  const known = new Set(((others ?? []) as unknown[]).map(canonical));
  return ((list ?? []) as unknown[]).filter((item) => !known.has(canonical(item)));
}

const enumRule: Rule = (from, to) => {
  if (to !== undefined && (from === undefined || without(from, to).length > 0))
    return [{ change: 'enum-narrowed', from, to }];
  return to === undefined || without(to, from).length > 0 ? [{ change: 'enum-widened', from, to }] : [];
};

const celRule: Rule = (from, to) => {
  const rulesOf = (rules: unknown): string[] =>
    ((rules ?? []) as NonNullable<Schema['x-kubernetes-validations']>).map(({ rule, optionalOldSelf }) => {
      const text = isImmutabilityRule(rule) ? 'self == oldSelf' : rule.trim().replace(/\s+/g, ' ');
      return optionalOldSelf ? `${text} (optionalOldSelf)` : text;
    });
  const [before, after] = [rulesOf(from), rulesOf(to)];
  return [
    ...after
      .filter((rule) => !before.includes(rule))
      .map((rule): KeywordChange => ({
        change: isImmutabilityRule(rule) ? 'becomes-immutable' : 'rule-added',
        to: rule,
      })),
    ...before
      .filter((rule) => !after.includes(rule))
      .map((rule): KeywordChange => ({ change: 'rule-removed', from: rule })),
  ];
};

/** A sub-schema without its descriptions, and with its lists sorted. */
function normalizeSchema(value: unknown, keysAreFields = false): unknown {
  if (Array.isArray(value)) return value.map((item) => canonical(normalizeSchema(item))).sort();
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([key]) => keysAreFields || !PROSE.has(key));
  return Object.fromEntries(
    entries.map(([key, child]) => [key, normalizeSchema(child, !keysAreFields && key === 'properties')]),
  );
}

const unlessReordered =
  (change: ChangeKind): Rule =>
  (from, to) =>
    sameValue(normalizeSchema(from), normalizeSchema(to)) ? [] : [{ change, from, to }];

const RULES = new Map<string, Rule>([
  ['enum', enumRule],
  ...['minimum', 'minLength', 'minItems', 'minProperties'].map((key): [string, Rule] => [key, bound(1)]),
  ...['maximum', 'maxLength', 'maxItems', 'maxProperties'].map((key): [string, Rule] => [key, bound(-1)]),
  ...['exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'].map((key): [string, Rule] => [
    key,
    setOrUnset('bound-tightened', 'bound-loosened'),
  ]),
  ['pattern', setOrUnset('pattern-changed', 'pattern-removed')],
  ['format', setOrUnset('format-changed', 'format-removed')],
  ['default', always('default-changed')],
  ['nullable', setOrUnset('nullable-added', 'nullable-removed')],
  ['x-kubernetes-validations', celRule],
  ['x-kubernetes-preserve-unknown-fields', setOrUnset('unknown-fields-kept', 'unknown-fields-pruned')],
  ['x-kubernetes-embedded-resource', always('embedded-resource-changed')],
  ['x-kubernetes-list-type', always('list-type-changed')],
  ['x-kubernetes-list-map-keys', unlessReordered('list-type-changed')],
  ['x-kubernetes-map-type', always('map-type-changed')],
]);

/** A keyword's value, or undefined if it is implied or empty: the API server drops empty values from a CRD. */
function effectiveValue(schema: Schema, keyword: string): unknown {
  const value = schema[keyword] ?? undefined;
  if (keyword === 'default') return value;
  const empty = value === false || value === '' || (Array.isArray(value) && value.length === 0);
  return empty || value === IMPLIED[keyword] ? undefined : value;
}

/** How the keywords of one schema node differ, apart from its type and its children. */
export function compareKeywords(from: Schema, to: Schema): (KeywordChange & { keyword: string })[] {
  const changes = [];
  for (const keyword in { ...from, ...to }) {
    if (PROSE.has(keyword) || STRUCTURE.has(keyword)) continue;
    const [before, after] = [effectiveValue(from, keyword), effectiveValue(to, keyword)];
    if (sameValue(before, after)) continue;
    const rule = RULES.get(keyword) ?? unlessReordered('unclassified');
    changes.push(...rule(before, after).map((change) => ({ ...change, keyword })));
  }
  return changes;
}
