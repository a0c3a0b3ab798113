// fast-check arbitraries for structural schemas: those that the API server accepts in a CRD.
import fc from 'fast-check';
import { withDefaults } from '../../../src/domain/crd/defaults.ts';
import { prune } from '../../../src/domain/crd/prune.ts';
import { validate } from '../../../src/domain/crd/validate.ts';
import { kubernetesMinor } from '../tools.js';
import { FORMAT_SAMPLES, INTEGERS, KEYS, NUMBERS, STRINGS } from './values.js';
import { field, isResourceField, mapOf, merged, pick, sometimes, arbitraryValues, weighted } from './values.js';

export const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
export const EMBEDDED = 'x-kubernetes-embedded-resource';
export const INT_OR_STRING = 'x-kubernetes-int-or-string';
export const LIST_TYPE = 'x-kubernetes-list-type';
export const MAP_KEYS = 'x-kubernetes-list-map-keys';

const PATTERNS = ['^[a-z]+$', 'b', '^\\d*$', '(?i)^a', '^\\p{L}+$', '^[[:alpha:]]{2}', '^.{2}$'];
const SIZES = pick([0, 1, 2, 3]);
// An older API server divides by zero, and panics, where a whole number meets a factor below one.
const FACTORS = kubernetesMinor >= 34 ? [0.1, 0.5, 1.5, 2] : [1.5, 2];

/** Schemas that only shape an object: every value of the right type passes. */
export function shapes(depth = 3) {
  const scalar = pick([
    ...['string', 'integer', 'number', 'boolean'].map((type) => ({ type })),
    { [INT_OR_STRING]: true },
  ]);
  const leaf = weighted([6, scalar], [1, fc.constant({ [PRESERVE]: true })], [1, fc.constant({ type: 'object' })]);
  return merged(
    depth === 0 ? leaf : containers(shapes(depth - 1), leaf),
    sometimes(15, fc.constant({ nullable: true })),
  );
}

function containers(inner, leaf) {
  const object = fc.constant({ type: 'object' });
  const preserving = sometimes(25, fc.constant({ [PRESERVE]: true }));
  const properties = (keys) => field('properties', mapOf(keys, inner, 1, 3));
  const ordinaryKeys = KEYS.filter((key) => !isResourceField(key));
  return weighted(
    [4, leaf],
    [5, merged(object, properties(KEYS), preserving)],
    [2, merged(object, field('additionalProperties', inner))],
    [1, merged(object, fc.constant({ additionalProperties: true }), sometimes(50, properties(KEYS)))],
    [1, merged(object, fc.constant({ [EMBEDDED]: true }), properties(ordinaryKeys), preserving)],
    [4, merged(fc.constant({ type: 'array' }), field('items', inner), preserving)],
  );
}

/** Rebuilds a schema from the leaves up. `change` gives an arbitrary for each node. */
function rebuilt(schema, change) {
  const parts = [fc.constant(schema)];
  if (schema.properties) {
    const properties = Object.entries(schema.properties).map(([key, node]) => field(key, rebuilt(node, change)));
    parts.push(field('properties', merged(...properties)));
  }
  for (const key of ['items', 'additionalProperties']) {
    if (typeof schema[key] === 'object') parts.push(field(key, rebuilt(schema[key], change)));
  }
  return merged(...parts).chain(change);
}

/** The schema with defaults here and there. A default that the server rejects fails the test at the CRD. */
export function defaulted(schema) {
  return rebuilt(schema, (node) => {
    const fits = (value) => {
      const [object, root] = [{ value }, { type: 'object', properties: { value: node } }];
      const whole = JSON.stringify(withDefaults(value, node)) === JSON.stringify(value);
      return value !== null && whole && prune(object, root).dropped.length + validate(object, root).length === 0;
    };
    const withDefault = arbitraryValues(node).map((value) => (fits(value) ? { ...node, default: value } : node));
    // The server validates an integer's format in a default, but not in an object.
    return weighted([4, fc.constant(node)], [/int32|int64/.test(JSON.stringify(node)) ? 0 : 1, withDefault]);
  });
}

/** The schema with value rules here and there. */
export function constrained(schema) {
  return rebuilt(schema, (node) => {
    const rule = rulesFor(node);
    if (!rule) return fc.constant(node);
    const branches = fc.array(rule, { minLength: 1, maxLength: 3 });
    const combinator = fc.oneof(...['allOf', 'anyOf', 'oneOf'].map((key) => field(key, branches)), field('not', rule));
    return merged(
      fc.constant(node),
      sometimes(40, rule),
      sometimes(10, rule),
      sometimes(12, combinator),
      listTypes(node),
    );
  });
}

function rulesFor(node) {
  const enums = (values) => field('enum', fc.subarray(node.nullable ? [...values, null] : values, { minLength: 1 }));
  const sizes = (unit) => fc.oneof(field(`min${unit}`, SIZES), field(`max${unit}`, pick([1, 2, 3])));
  const bounds = (values) =>
    fc.oneof(
      merged(field('minimum', pick(values)), sometimes(40, fc.constant({ exclusiveMinimum: true }))),
      merged(field('maximum', pick(values)), sometimes(40, fc.constant({ exclusiveMaximum: true }))),
    );
  const pattern = field('pattern', pick(PATTERNS));
  if (node[INT_OR_STRING]) return fc.oneof(pattern, bounds([0, 3]), sizes('Length'), enums([1, 2, 'a', '12']));
  switch (node.type) {
    case 'string':
      return fc.oneof(enums(STRINGS), sizes('Length'), pattern, field('format', pick(Object.keys(FORMAT_SAMPLES))));
    case 'integer':
      return fc.oneof(
        enums(INTEGERS),
        bounds([-1, 0, 3]),
        field('multipleOf', pick([2, 3])),
        field('format', pick(['int32', 'int64'])),
      );
    case 'number':
      return fc.oneof(enums(NUMBERS), bounds([-1, 0, 0.5, 1.5, 3]), field('multipleOf', pick(FACTORS)));
    case 'boolean':
      return enums([true, false]);
    case 'array':
      return sizes('Items');
    case 'object': {
      const keys = Object.keys(node.properties ?? {});
      if (keys.length === 0) return sizes('Properties');
      const inner = Object.entries(node.properties)
        .filter(([key, child]) => key !== 'metadata' && rulesFor(child))
        .map(([key, child]) => [1, field('properties', field(key, rulesFor(child)))]);
      // A rule for a property belongs inside a combinator; at the top it would replace the properties.
      const nested = inner.length > 0 ? [[1, field('allOf', fc.tuple(weighted(...inner)))]] : [];
      return weighted([4, field('required', fc.subarray(keys, { minLength: 1 }))], [1, sizes('Properties')], ...nested);
    }
    default:
      return undefined;
  }
}

function listTypes({ items }) {
  const isScalar = (node) => ['string', 'integer', 'number', 'boolean'].includes(node.type) && !node.nullable;
  if (!items || items.nullable) return fc.constant({});
  if (isScalar(items)) return sometimes(50, fc.constant({ [LIST_TYPE]: 'set' }));
  const keys = Object.keys(items.properties ?? {}).filter((key) => isScalar(items.properties[key]));
  if (keys.length === 0) return fc.constant({});
  const keyed = fc.subarray(keys, { minLength: 1 }).map((chosen) => ({
    [LIST_TYPE]: 'map',
    [MAP_KEYS]: chosen,
    items: { ...items, required: [...new Set([...(items.required ?? []), ...chosen])] },
  }));
  return sometimes(80, keyed);
}

/** A later release's shape: here and there a node is replaced, loses a property, or changes what it keeps. */
export function evolved(schema) {
  return rebuilt(schema, (node) => {
    const { nullable: _nullable, ...strict } = node;
    const changes = [
      [24, fc.constant(node)],
      [1, shapes(1)],
      [2, fc.constant(strict)],
    ];
    const entries = Object.entries(node.properties ?? {});
    if (entries.length > 0) {
      const { [PRESERVE]: _preserve, ...closed } = node;
      changes.push([3, fc.constant(closed)]);
      if (entries.length > 1)
        changes.push([4, fc.constant({ ...node, properties: Object.fromEntries(entries.slice(1)) })]);
      const canEmbed = !node.additionalProperties && !entries.some(([key]) => isResourceField(key));
      if (canEmbed && !node[PRESERVE]) changes.push([1, fc.constant({ ...node, [EMBEDDED]: true })]);
    }
    return weighted(...changes);
  });
}
