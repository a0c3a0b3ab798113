import { RE2JS } from 're2js';
import { remember } from '../collections.ts';
import { canonical, dig, isFields, own, sameValue, textAt, type Fields } from '../values.ts';
import { typeName } from './compare-schemas.ts';
import { childSchema, type Schema } from './crd.ts';
import { withDefaults } from './defaults.ts';
import { fitsFormat } from './formats.ts';
import { Path } from './path.ts';

export interface Violation {
  path: Path;
  /** The schema keyword that the value fails. */
  keyword: string;
  expected?: unknown;
  value?: unknown;
  /** With validation ratcheting, an update is refused only if it changes something at or under this path. */
  refusedOnChangeOf: Path;
}

type Fault = [keyword: string, expected?: unknown];

/** Why the API server would refuse a pruned object. CEL rules are not evaluated. */
export function validate(object: Fields, schema: Schema): Violation[] {
  return violationsOf(withDefaults(object, schema), schema, Path.root, undefined);
}

/** `anchor` is the enclosing list, where its items have no identity to match old with new by. */
function violationsOf(value: unknown, schema: Schema, path: Path, anchor: Path | undefined): Violation[] {
  const refusedOnChangeOf = anchor ?? path;
  const here = faultsOf(value, schema).map(([keyword, expected]): Violation => ({
    path,
    keyword,
    expected,
    value,
    refusedOnChangeOf,
  }));
  if (here.some(({ keyword }) => keyword === 'type')) return here;
  if (Array.isArray(value) && schema.items) {
    const itemAnchor = anchor ?? (schema['x-kubernetes-list-type'] === 'map' ? undefined : path);
    const { items } = schema;
    return [...here, ...value.flatMap((item, index) => violationsOf(item, items, path.child(index), itemAnchor))];
  }
  if (!isFields(value)) return here;
  const missing = (schema.required ?? []).filter((key) => own(value, key) === undefined);
  if (schema['x-kubernetes-embedded-resource'])
    missing.push(...['apiVersion', 'kind'].filter((key) => !textAt(value, key)));
  return [
    ...here,
    ...missing.map((key): Violation => ({ path: path.child(key), keyword: 'required', refusedOnChangeOf })),
    ...Object.entries(value).flatMap(([key, child]) => {
      const node = childSchema(schema, key);
      return node ? violationsOf(child, node, path.child(key), anchor) : [];
    }),
  ];
}

function faultsOf(value: unknown, schema: Schema): Fault[] {
  if (!hasType(value, schema)) return [['type', typeName(schema)]];
  const faults: Fault[] = [];
  if (schema.enum?.length && (value === null || !schema.enum.some((allowed) => sameValue(allowed, value))))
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
  const isInteger = typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value);
  if (type === 'integer or string') return isInteger || typeof value === 'string';
  if (type === 'integer') return isInteger;
  if (type === 'number') return typeof value === 'number' || typeof value === 'bigint';
  if (type === 'array') return Array.isArray(value);
  return type === 'object' ? isFields(value) : typeof value === type;
}

function sizeFaults(size: number, unit: 'Length' | 'Items' | 'Properties', schema: Schema): Fault[] {
  const [least, most] = [schema[`min${unit}`], schema[`max${unit}`]];
  if (typeof least === 'number' && size < least) return [[`min${unit}`, least]];
  return typeof most === 'number' && size > most ? [[`max${unit}`, most]] : [];
}

const patterns = new Map<string, RE2JS | undefined>();

/** Go's regular expressions, which differ from JavaScript's and cannot backtrack for ever. */
function matches(text: string, pattern: string): boolean {
  const compiled = remember(patterns, pattern, () => {
    try {
      return RE2JS.compile(pattern);
    } catch {
      // The API server refuses such a CRD, so no object is ever held to it.
      return undefined;
    }
  });
  return compiled?.matcher(text).find() ?? true;
}

function stringFaults(text: string, schema: Schema): Fault[] {
  const faults = sizeFaults(Array.from(text).length, 'Length', schema);
  if (schema.pattern && !matches(text, schema.pattern)) faults.push(['pattern', schema.pattern]);
  if (schema.format && !fitsFormat(text, schema.format)) faults.push(['format', schema.format]);
  return faults;
}

function numberFaults(value: number | bigint, schema: Schema): Fault[] {
  const { minimum, maximum, multipleOf, exclusiveMinimum, exclusiveMaximum } = schema as Record<
    string,
    number | undefined
  >;
  const faults: Fault[] = [];
  if (minimum !== undefined && (exclusiveMinimum ? value <= minimum : value < minimum)) {
    faults.push([exclusiveMinimum ? 'exclusiveMinimum' : 'minimum', minimum]);
  }
  if (maximum !== undefined && (exclusiveMaximum ? value >= maximum : value > maximum)) {
    faults.push([exclusiveMaximum ? 'exclusiveMaximum' : 'maximum', maximum]);
  }
  const quotient = multipleOf ? Number(value) / multipleOf : 0;
  if (Math.abs(quotient - Math.round(quotient)) > 1e-9) faults.push(['multipleOf', multipleOf]);
  if (schema.format === 'int32' && (value < -(2 ** 31) || value >= 2 ** 31)) faults.push(['format', 'int32']);
  return faults;
}

function duplicateFaults(items: unknown[], schema: Schema): Fault[] {
  const listType = schema['x-kubernetes-list-type'];
  if (listType !== 'set' && listType !== 'map') return [];
  const keys = schema['x-kubernetes-list-map-keys'];
  const identities = items.map((item) => canonical(keys ? keys.map((key) => dig(item, key)) : item));
  return new Set(identities).size < items.length ? [['unique', keys]] : [];
}

function combinatorFaults(value: unknown, { allOf, anyOf, oneOf, not }: Schema): Fault[] {
  const fits = (branch: Schema): boolean => violationsOf(value, branch, Path.root, undefined).length === 0;
  const faults: Fault[] = [];
  if (allOf && !allOf.every(fits)) faults.push(['allOf', allOf]);
  if (anyOf?.length && !anyOf.some(fits)) faults.push(['anyOf', anyOf]);
  if (oneOf?.length && oneOf.filter(fits).length !== 1) faults.push(['oneOf', oneOf]);
  if (not && fits(not)) faults.push(['not', not]);
  return faults;
}
