// fast-check arbitraries for the values that a user might write under a schema.
import fc from 'fast-check';
import { kubernetesMinor } from '../tools.js';

export const KEYS = ['a', 'b', 'c', 'constructor', '__proto__', 'a.b/c', 'metadata', 'kind'];
export const STRINGS = ['', 'a', 'b', 'ab', 'abc', 'A1', '12', 'a\n', 'é', '😀😀'];
export const INTEGERS = [0, 1, 2, 3, 4, 6, 10, -1, -2, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), -(2 ** 31) - 1];
export const NUMBERS = [0, 1, 2, 3, -1, -2, 0.3, 0.5, 1.5, -1.5, 2.25, 2 ** 31];

// A server built with an older Go accepts this.
const OVERLONG_IPV6 = kubernetesMinor >= 34 ? ['2001:00db8::1'] : [];

/** For each format, texts on both sides of its edges. The first is a plain good one. */
// prettier-ignore
export const FORMAT_SAMPLES = {
  date: ['2024-02-29', '2023-02-29', '2024-13-01', '2024-1-01', '0000-01-01', '2024-02-29T00:00:00Z', '2024-01-01\n'],
  'date-time': [
    '2024-02-29T10:00:00Z', '2024-02-29t10:00:00.5z', '2024-02-29T10:00:00+05:30', '2024-02-29T10:00:00,5Z',
    '2024-02-29T24:00:00Z', '2024-02-29T23:59:60Z', '2024-02-29T10:00:00', '2024-02-29 10:00:00Z', '2024-02-29',
    '2023-02-29T10:00:00Z', '2024-02-29T10:00Z', '2024-02-29T10:00:00+99:99', '2024-02-29T10:00:00ZTail',
  ],
  byte: ['YWJj', 'YQ==', 'YWI=', 'YQ', 'Y===', '====', 'YW-_', 'YWJj\n', 'YQ==YQ=='],
  uuid: [
    '123e4567-e89b-12d3-a456-426614174000', '123E4567E89B12D3A456426614174000', '123e4567-e89b-12d3-a456-42661417400',
    'g23e4567-e89b-12d3-a456-426614174000',
  ],
  ipv4: ['192.0.2.1', '192.0.2.256', '192.0.2', '192.000.002.001', '0192.0.2.1', '::ffff:192.0.2.1', '::ffff:192.0.02.1', '2001:db8::1'],
  ipv6: ['2001:db8::1', '::', '::ffff:192.0.2.1', '::ffff:192.0.02.1', '192.0.2.1', '2001:db8:::1', '2001:db8::1%eth0', ...OVERLONG_IPV6],
  cidr: [
    '192.0.2.0/24', '192.0.2.1/32', '192.0.2.0/33', '192.0.2.0', '192.0.02.0/24', '192.0.2.0/024', '2001:db8::/128',
    '2001:db8::/129', '2001:00db8::/32', '::ffff:192.0.2.0/120', '2001:db8::%eth0/32',
  ],
  'not-a-format': ['a'],
};

export const pick = (values) => fc.constantFrom(...values);
export const weighted = (...options) => fc.oneof(...options.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const merged = (...parts) =>
  fc.tuple(...parts).map((objects) => Object.fromEntries(objects.flatMap((object) => Object.entries(object))));
export const sometimes = (percent, part) => weighted([percent, part], [100 - percent, fc.constant({})]);
export const field = (key, value) => value.map((generated) => ({ [key]: generated }));
export const mapOf = (keys, value, minLength, maxLength) =>
  fc.array(fc.tuple(pick(keys), value), { minLength, maxLength }).map(Object.fromEntries);

function anything(depth = 2) {
  const scalar = pick([null, true, 1, 0.5, 'a', '']);
  if (depth === 0) return scalar;
  const inner = anything(depth - 1);
  return weighted([2, scalar], [1, fc.array(inner, { maxLength: 2 })], [1, mapOf(KEYS, inner, 0, 2)]);
}
const ANYTHING = anything();

export const METADATA = merged(
  sometimes(50, fc.constant({ labels: { 'a.b/c': 'x' } })),
  sometimes(20, pick([{ annotations: {} }, { creationTimestamp: null }, { finalizers: [] }])),
  sometimes(30, field('colour', ANYTHING)),
  sometimes(20, fc.constant({ ownerReferences: [{ apiVersion: 'v1', kind: 'Pod', name: 'p', uid: 'u', role: 'x' }] })),
);

/** Values of the schema's shape, with unknown fields and nulls. `careless` adds wrong types and missing fields. */
export function arbitraryValues(schema, careless = false) {
  const shaped = shapedLike(schema, careless);
  const usual = schema.enum ? weighted([2, pick(schema.enum)], [1, shaped]) : shaped;
  return weighted([20, usual], [schema.nullable ? 4 : 0, fc.constant(null)], [careless ? 1 : 0, ANYTHING]);
}

function shapedLike(schema, careless) {
  if (schema['x-kubernetes-int-or-string']) return pick([...STRINGS, ...INTEGERS]);
  switch (schema.type) {
    case 'string':
      return pick(FORMAT_SAMPLES[schema.format] ?? STRINGS);
    case 'integer':
      return pick(INTEGERS);
    case 'number':
      return pick(NUMBERS);
    case 'boolean':
      return fc.boolean();
    case 'array': {
      const nulls = schema.items.default === undefined ? 0 : 1;
      return fc.array(weighted([4, arbitraryValues(schema.items, careless)], [nulls, fc.constant(null)]), {
        maxLength: 3,
      });
    }
    case 'object':
      return objectsOf(schema, careless);
    default:
      return ANYTHING;
  }
}

function objectsOf(schema, careless) {
  const { properties = {}, additionalProperties, required = [] } = schema;
  const embedded = schema['x-kubernetes-embedded-resource'];
  const orNull = (node) => weighted([8, arbitraryValues(node, careless)], [1, fc.constant(null)]);
  const declared = Object.entries(properties).map(([key, node]) =>
    sometimes(required.includes(key) ? 90 : 70, field(key, orNull(node))),
  );
  const undeclared = KEYS.filter((key) => !Object.hasOwn(properties, key) && !(embedded && isResourceField(key)));
  const others = typeof additionalProperties === 'object' ? orNull(additionalProperties) : ANYTHING;
  const parts = [...declared, sometimes(additionalProperties ? 90 : 35, mapOf(undeclared, others, 1, 2))];
  if (embedded) {
    const type = { apiVersion: 'v1', kind: 'Pod' };
    const broken = [{}, { apiVersion: 'v1' }, { ...type, kind: '' }];
    parts.push(weighted([5, fc.constant(type)], [careless ? 1 : 0, pick(broken)]));
    parts.push(sometimes(70, field('metadata', weighted([8, METADATA], [careless ? 1 : 0, pick(['a', []])]))));
  }
  return merged(...parts);
}

export function isResourceField(key) {
  return ['apiVersion', 'kind', 'metadata'].includes(key);
}

/** The object with one place in it rewritten, removed, or given another item. */
export function arbitraryEdits(value, schema) {
  const rewritten = arbitraryValues(schema, true);
  if (Array.isArray(value) && schema.items) {
    const inside = value.map((item, at) => [
      4,
      arbitraryEdits(item, schema.items).map((edited) => value.with(at, edited)),
    ]);
    const longer = arbitraryValues(schema.items, true).map((item) => [...value, item]);
    return weighted([1, rewritten], [2, longer], [1, fc.constant(value.slice(1))], ...inside);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return rewritten;
  const inside = Object.entries(value).flatMap(([key, child]) => {
    const node = Object.hasOwn(schema.properties ?? {}, key) ? schema.properties[key] : schema.additionalProperties;
    const { [key]: _, ...without } = value;
    const edited = typeof node === 'object' && arbitraryEdits(child, node).map((next) => ({ ...value, [key]: next }));
    return [[1, fc.constant(without)], ...(edited ? [[6, edited]] : [])];
  });
  return weighted([1, rewritten], ...inside);
}
