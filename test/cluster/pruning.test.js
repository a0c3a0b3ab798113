import { isDeepStrictEqual } from 'node:util';
import test from 'ava';
import fc from 'fast-check';
import { childSchema } from '../../src/domain/crd/crd.ts';
import { withDefaults } from '../../src/domain/crd/defaults.ts';
import { prune } from '../../src/domain/crd/prune.ts';
import { useControlPlane } from '../support/control-plane.js';
import { EMBEDDED, PRESERVE, defaulted, shapes } from '../support/generated/schemas.js';
import { assertAgreement, assertCoverage, sample, serveSchemas, trialKind } from '../support/generated/trials.js';
import { METADATA, arbitraryValues } from '../support/generated/values.js';

const cluster = useControlPlane(test);

const warningFor = ({ path }) => `unknown field "${path.keys.join('.')}"`;

/** The server writes a map's key now as `.key` and now as `[key]`, and never quotes it. */
const dotted = (warning) => warning.replace(/\[(.*?)\]/g, '.$1');

async function bothVerdicts({ path, root }, object) {
  const { status, body, warnings } = await cluster.api('POST', `${path}?dryRun=All&fieldValidation=Warn`, object);
  const { kept, dropped } = prune(object, root);
  // The server adds to the top metadata.
  const content = (whole) => ({ ...whole, metadata: undefined });
  return {
    server: { warnings: warnings.map(dotted).sort(), content: status === 201 ? content(body) : body.message },
    ours: { warnings: dropped.map(warningFor).sort(), content: content(withDefaults(kept, root)) },
  };
}

/** Names what pruning and defaulting have to get right in this value. */
function* casesIn(value, schema, within) {
  if (value === null && schema) {
    yield schema.nullable ? 'nullable null' : schema.default === undefined ? 'stray null' : 'defaulted null';
  }
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const item of value)
      if (schema?.items) yield* casesIn(item, schema.items, schema[PRESERVE] ? 'preserving list' : 'list');
    return;
  }
  for (const [key, node] of Object.entries(schema?.properties ?? {})) {
    if (node.default !== undefined && !Object.hasOwn(value, key)) yield 'default';
  }
  for (const [key, child] of Object.entries(value)) {
    const node = childSchema(schema, key);
    if (node) yield `known key ${key}`;
    if (node)
      yield* casesIn(child, node, schema[PRESERVE] ? 'preserving object' : schema.properties ? 'object' : 'map');
    else if (schema?.[EMBEDDED] && key === 'metadata')
      yield 'colour' in child ? 'unknown embedded metadata' : 'embedded metadata';
    else if (schema?.additionalProperties) yield* casesIn(child, undefined, 'additionalProperties: true');
    else if (schema?.[PRESERVE]) yield 'preserved key';
    else yield* [`unknown key ${key}`, `unknown key under ${within}`];
  }
}

test('prune and withDefaults do to an object what the API server does', async (t) => {
  const trials = sample(
    shapes()
      .chain(defaulted)
      .chain((schema) =>
        fc.record({
          schema: fc.constant(schema),
          values: fc.array(arbitraryValues(schema), { minLength: 5, maxLength: 5 }),
        }),
      ),
    400,
  );
  const slots = await serveSchemas(
    cluster,
    'pruning',
    trials.map(({ schema }) => schema),
  );

  const disagreements = [];
  await Promise.all(
    trials.map(async ({ schema, values }, index) => {
      for (const value of values) {
        const { server, ours } = await bothVerdicts(slots[index], slots[index].objectOf('new', value));
        if (!isDeepStrictEqual(server, ours)) disagreements.push({ schema, value, server, ours });
      }
    }),
  );

  assertAgreement(t, disagreements);
  assertCoverage(
    t,
    trials.flatMap(({ schema, values }) => values.flatMap((value) => [...casesIn(value, schema, 'object')])),
    [
      ...['list', 'map', 'preserving list', 'preserving object', 'additionalProperties: true'].map(
        (parent) => `unknown key under ${parent}`,
      ),
      ...['constructor', '__proto__', 'a.b/c', 'metadata'].flatMap((key) => [`known key ${key}`, `unknown key ${key}`]),
      'preserved key',
      'embedded metadata',
      'unknown embedded metadata',
      'nullable null',
      'stray null',
      'defaulted null',
      'default',
    ],
  );
});

for (const [index, [title, root]] of Object.entries({
  'a closed root': { type: 'object', properties: { metadata: { type: 'object' }, spec: { type: 'object' } } },
  'a root that keeps unknown fields': { type: 'object', [PRESERVE]: true, properties: { spec: { type: 'object' } } },
}).entries()) {
  test(`under ${title}, metadata and top-level fields are pruned as the API server prunes them`, async (t) => {
    const kind = trialKind(`root${index}.example.com`, root);
    await cluster.apply(kind.crd);
    for (const metadata of sample(METADATA, 20)) {
      const fields = { metadata: { name: 'new', ...metadata }, spec: { a: 1 }, sepc: { a: 1 } };
      const { server, ours } = await bothVerdicts(kind, kind.objectOf('new', fields));
      t.deepEqual(ours, server);
      t.true(server.warnings.includes('unknown field "spec.a"'));
    }
  });
}
