// Validates an object against a CRD's schema, as the API server does.
import { groupBy, remember } from '../../lib/collections.ts';
import { matchesRe2 } from '../../lib/re2.ts';
import { canonical, dig, isFields, own, sameValue, textAt, type Fields } from '../../lib/values.ts';
import { containsMask } from '../secrets/values.ts';
import { typeName } from './compare-schemas.ts';
import { childSchema, type Schema } from './crd.ts';
import { withDefaults } from './defaults.ts';
import { fitsFormat, isStringFormat } from './formats.ts';
import { Path, type Key } from './path.ts';

export interface Violation {
  path: Path;
  /** The schema keyword that the value fails. */
  keyword: string;
  expected?: unknown;
  value?: unknown;
  /** With validation ratcheting, an update is refused only if it changes this path. The root path means always. */
  refusedOnChangeOf: Path;
  /** Set for duplicate list items, which Kubernetes tolerates in an update if the stored object already has some. */
  excusedOnceStored?: boolean;
}

/** The value that validation ratcheting compares with the stored one. If it is unchanged, a violation is excused. */
interface Anchor {
  /** The length of the value's path. */
  depth: number;
  value: unknown;
  schema: Schema;
}

type Fault = [keyword: string, expected?: unknown];

/** Why the API server would refuse a pruned object. CEL rules are not evaluated. */
export function validate(object: Fields, schema: Schema): Violation[] {
  return findViolations(withDefaults(object, schema), schema);
}

/** Tracks the position in `trail` and builds a Path only for a violation, because most values are valid. */
function findViolations(top: unknown, topSchema: Schema): Violation[] {
  const violations: Violation[] = [];
  const trail: Key[] = [];

  const violation = (path: Path, keyword: string, { depth, value, schema }: Anchor): Violation => ({
    path,
    keyword,
    refusedOnChangeOf: isComparable(value, schema) ? Path.of(...trail.slice(0, depth)) : Path.root,
  });

  const descend = (key: Key, value: unknown, schema: Schema, anchor: Anchor | undefined): void => {
    trail.push(key);
    visit(value, schema, anchor);
    trail.pop();
  };

  // `anchor` is the enclosing list, if its items have no keys. Ratcheting then compares that list as a whole.
  const visit = (value: unknown, schema: Schema, anchor: Anchor | undefined): void => {
    const self = anchor ?? { depth: trail.length, value, schema };
    for (const [keyword, expected] of findFaults(value, schema)) {
      violations.push({
        ...violation(Path.of(...trail), keyword, self),
        expected,
        value,
        ...(keyword === 'unique' && { excusedOnceStored: true }),
      });
      if (keyword === 'type') return;
    }
    if (Array.isArray(value) && schema.items) {
      for (const [index, item] of value.entries())
        descend(index, item, schema.items, anchor ?? (hasMapKeys(item, schema) ? undefined : self));
    }
    if (!isFields(value)) return;
    for (const key of schema.required ?? []) {
      if (own(value, key) === undefined) violations.push(violation(Path.of(...trail, key), 'required', self));
    }
    if (schema['x-kubernetes-embedded-resource']) violations.push(...embeddedViolations(value, Path.of(...trail)));
    for (const key of Object.keys(value)) {
      const node = childSchema(schema, key);
      if (node) descend(key, value[key], node, anchor);
    }
  };

  visit(top, topSchema, undefined);
  return violations;
}

/** Checks an embedded resource's apiVersion, kind and type of metadata. These violations are never ratcheted. */
function embeddedViolations(resource: Fields, path: Path): Violation[] {
  const refusedOnChangeOf = Path.root;
  const violations = ['apiVersion', 'kind']
    .filter((key) => !textAt(resource, key))
    .map((key): Violation => ({ path: path.child(key), keyword: 'required', refusedOnChangeOf }));
  const value = resource.metadata ?? {};
  if (isFields(value)) return violations;
  return [
    ...violations,
    { path: path.child('metadata'), keyword: 'type', expected: 'object', value, refusedOnChangeOf },
  ];
}

/** Whether the API server can tell that a value is unchanged. A key that no schema describes always looks changed. */
function isComparable(value: unknown, schema: Schema | undefined): boolean {
  if (!schema) return false;
  if (isFields(value))
    return Object.entries(value).every(([key, child]) => isComparable(child, childSchema(schema, key)));
  if (!Array.isArray(value) || schema['x-kubernetes-list-type'] !== 'map') return true;
  // The API server compares all items that share a key with the first of them.
  return [...groupBy(value, (item) => itemIdentity(item, schema)).values()].every(
    ([first, ...rest]) =>
      hasMapKeys(first, schema) && isComparable(first, schema.items) && rest.every((item) => sameValue(item, first)),
  );
}

function hasMapKeys(item: unknown, list: Schema): boolean {
  const isScalar = (value: unknown): boolean => value !== undefined && typeof value !== 'object';
  return list['x-kubernetes-list-map-keys']?.every((key) => isScalar(dig(item, key))) ?? false;
}

function itemIdentity(item: unknown, list: Schema): string {
  return canonical(list['x-kubernetes-list-map-keys']?.map((key) => dig(item, key)) ?? item);
}

/** The keywords that `findFaults` checks besides the type. Most fields have none, and so take a fast path. */
const CONSTRAINTS = [
  ...'enum pattern format minimum maximum multipleOf allOf anyOf oneOf not x-kubernetes-list-type'.split(' '),
  ...['Length', 'Items', 'Properties'].flatMap((unit) => [`min${unit}`, `max${unit}`]),
];
const constrained = new WeakMap<Schema, boolean>();

function findFaults(value: unknown, schema: Schema): Fault[] {
  if (!hasType(value, schema)) return [['type', typeName(schema)]];
  if (!remember(constrained, schema, () => CONSTRAINTS.some((keyword) => keyword in schema))) return [];
  // Skip a value that a snapshot has masked: the mask has neither its length nor its characters.
  if (typeof value === 'string' && containsMask(value)) return [];
  const faults: Fault[] = [];
  if (schema.enum?.length && (value === null || !schema.enum.some((allowed) => isEnumValue(value, allowed))))
    faults.push(['enum', schema.enum]);
  if (value === null) return faults;
  if (typeof value === 'string') faults.push(...stringFaults(value, schema));
  else if (typeof value === 'number' || typeof value === 'bigint') faults.push(...numberFaults(value, schema));
  else if (Array.isArray(value))
    faults.push(...sizeFaults(value.length, 'Items', schema), ...duplicateFaults(value, schema));
  else if (isFields(value)) faults.push(...sizeFaults(Object.keys(value).length, 'Properties', schema));
  return [...faults, ...combinatorFaults(value, schema)];
}

function hasType(value: unknown, schema: Schema): boolean {
  const type = typeName(schema);
  if (type === 'any' || (value === null && schema.nullable)) return true;
  // This copies a quirk of the API server: it accepts a list where a string with a format is expected.
  if (type === 'string' && Array.isArray(value)) return isStringFormat(schema.format);
  if (type === 'integer or string') return isInteger(value) || typeof value === 'string';
  if (type === 'integer') return isInteger(value);
  if (type === 'number') return typeof value === 'number' || typeof value === 'bigint';
  if (type === 'array') return Array.isArray(value);
  return type === 'object' ? isFields(value) : typeof value === type;
}

/** The API server converts the value to the enum entry's type before comparing, so 1.5 matches 1. */
function isEnumValue(value: unknown, allowed: unknown): boolean {
  return sameValue(allowed, typeof value === 'number' && isInteger(allowed) ? Math.trunc(value) : value);
}

function isInteger(value: unknown): boolean {
  return typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value);
}

function sizeFaults(size: number, unit: 'Length' | 'Items' | 'Properties', schema: Schema): Fault[] {
  const [least, most] = [schema[`min${unit}`], schema[`max${unit}`]];
  if (typeof least === 'number' && size < least) return [[`min${unit}`, least]];
  return typeof most === 'number' && size > most ? [[`max${unit}`, most]] : [];
}

function stringFaults(text: string, schema: Schema): Fault[] {
  const faults = sizeFaults(Array.from(text).length, 'Length', schema);
  if (schema.pattern && !matchesRe2(text, schema.pattern)) faults.push(['pattern', schema.pattern]);
  if (schema.format && !fitsFormat(text, schema.format)) faults.push(['format', schema.format]);
  return faults;
}

/** A number's format, such as int32, is not checked, because the API server ignores it. */
function numberFaults(value: number | bigint, schema: Schema): Fault[] {
  const { minimum, maximum, multipleOf, exclusiveMinimum, exclusiveMaximum } = schema as Record<
    string,
    number | undefined
  >;
  // When the value is an integer, the API server truncates a fractional limit before comparing.
  const isWhole = isInteger(value);
  const cut = (limit: number): number => (isWhole ? Math.trunc(limit) : limit);
  const faults: Fault[] = [];
  if (minimum !== undefined && (exclusiveMinimum ? value <= cut(minimum) : value < cut(minimum))) {
    faults.push([exclusiveMinimum ? 'exclusiveMinimum' : 'minimum', minimum]);
  }
  if (maximum !== undefined && (exclusiveMaximum ? value >= cut(maximum) : value > cut(maximum))) {
    faults.push([exclusiveMaximum ? 'exclusiveMaximum' : 'maximum', maximum]);
  }
  if (multipleOf !== undefined && !isMultiple(value, cut(multipleOf))) faults.push(['multipleOf', multipleOf]);
  return faults;
}

function isMultiple(value: number | bigint, factor: number): boolean {
  if (factor <= 0) return false;
  if (isInteger(value)) return BigInt(value) % BigInt(factor) === 0n;
  const quotient = Number(value) / factor;
  return Math.abs(quotient - Math.round(quotient)) <= 1e-9;
}

function duplicateFaults(items: unknown[], schema: Schema): Fault[] {
  const listType = schema['x-kubernetes-list-type'];
  if (listType !== 'set' && listType !== 'map') return [];
  const keys = schema['x-kubernetes-list-map-keys'];
  const identities = items.map((item) => itemIdentity(item, schema));
  return new Set(identities).size < items.length ? [['unique', keys]] : [];
}

function combinatorFaults(value: unknown, { allOf, anyOf, oneOf, not }: Schema): Fault[] {
  const fits = (branch: Schema): boolean => findViolations(value, branch).length === 0;
  const faults: Fault[] = [];
  if (allOf && !allOf.every(fits)) faults.push(['allOf', allOf]);
  if (anyOf?.length && !anyOf.some(fits)) faults.push(['anyOf', anyOf]);
  if (oneOf?.length && oneOf.filter(fits).length !== 1) faults.push(['oneOf', oneOf]);
  if (not && fits(not)) faults.push(['not', not]);
  return faults;
}
