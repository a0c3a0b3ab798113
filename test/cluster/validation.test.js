import { isDeepStrictEqual } from 'node:util';
import test from 'ava';
import fc from 'fast-check';
import { childSchema, schemaAt } from '../../src/domain/crd/crd.ts';
import { withDefaults } from '../../src/domain/crd/defaults.ts';
import { prune } from '../../src/domain/crd/prune.ts';
import { validate } from '../../src/domain/crd/validate.ts';
import { dig } from '../../src/lib/values.ts';
import { successBody } from '../support/admin-api.js';
import { useControlPlane } from '../support/control-plane.js';
import {
  INT_OR_STRING,
  LIST_TYPE,
  MAP_KEYS,
  constrained,
  defaulted,
  evolved,
  shapes,
} from '../support/generated/schemas.js';
import { assertAgreement, assertCoverage, sample, serveSchemas, trialKind } from '../support/generated/trials.js';
import { FORMAT_SAMPLES, arbitraryEdits, arbitraryValues, weighted } from '../support/generated/values.js';
import { kubernetesMinor } from '../support/tools.js';

const cluster = useControlPlane(test);
// These fail in the decoder, before validation, and so with another status.
const MALFORMED_EMBEDDED = /\.(?:metadata|kind): Invalid value/;
const RATCHETS = kubernetesMinor >= 30;

const several = (count, arbitrary) => fc.array(arbitrary, { minLength: count, maxLength: count });
const summaryOf = (violations) =>
  violations.map((v) => `${v.keyword} at ${v.path}, on change of ${v.refusedOnChangeOf}`);

// Lists of objects are too rare among shapes for keyed lists to come up often.
const listsOfObjects = fc.record({ a: shapes(0), b: shapes(0), c: shapes(1) }).map((properties) => ({
  type: 'array',
  items: { type: 'object', properties: { ...properties } },
}));
const SHAPES = weighted([3, shapes(0)], [3, shapes(1)], [3, shapes(2)], [2, shapes(3)], [3, listsOfObjects]);

/** The server's reason, or undefined where it accepts the write. */
async function refusalOf(method, path, object) {
  const response = await cluster.api(method, `${path}?dryRun=All&fieldValidation=Ignore`, object);
  if (response.status === 422 || MALFORMED_EMBEDDED.test(response.body.message)) return response.body.message;
  successBody(response);
  return undefined;
}

async function judgeCreates(label, trials) {
  const slots = await serveSchemas(
    cluster,
    label,
    trials.map(({ schema }) => schema),
  );
  const verdicts = trials.flatMap(({ schema, values }, index) =>
    values.map(async (value) => {
      const { root, path, objectOf } = slots[index];
      const object = objectOf('new', value);
      const violations = validate(prune(object, root).kept, root);
      return { schema, value, root, violations, refusal: await refusalOf('POST', path, object) };
    }),
  );
  const judged = await Promise.all(verdicts);
  const disagreements = judged
    .filter(({ violations, refusal }) => violations.length > 0 !== Boolean(refusal))
    .map(({ schema, value, violations, refusal }) => ({ schema, value, ours: summaryOf(violations), refusal }));
  return { judged, disagreements };
}

test.serial('validate finds a violation exactly when the API server refuses a create', async (t) => {
  const trials = SHAPES.chain(constrained)
    .chain(defaulted)
    .chain((schema) => fc.record({ schema: fc.constant(schema), values: several(6, arbitraryValues(schema, true)) }));
  const { judged, disagreements } = await judgeCreates('create', sample(trials, 700));

  assertAgreement(t, disagreements);
  // Only a lone violation shows that the server holds an object to that keyword.
  const seen = judged.flatMap(({ value, root, violations }) => {
    if (violations.length === 0) return value === null ? 'accepted null' : 'accepted';
    if (violations.length > 1) return [];
    const [{ keyword, path }] = violations;
    const node = schemaAt(root, path);
    return [keyword, `${keyword} of ${node?.[INT_OR_STRING] ? 'int-or-string' : (node?.[LIST_TYPE] ?? node?.format)}`];
  });
  // prettier-ignore
  assertCoverage(t, seen, [
    'accepted', 'accepted null', 'type', 'type of int-or-string', 'required', 'enum', 'pattern', 'format',
    'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf',
    'minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties',
    'unique of set', 'unique of map', 'allOf', 'anyOf', 'oneOf', 'not',
  ]);
});

test.serial('formats and integers end where the API server ends them', async (t) => {
  const strings = Object.entries(FORMAT_SAMPLES).map(([format, texts]) => ({
    schema: { type: 'string', format },
    values: [...texts, '', 1, [], {}],
  }));
  const edges = [31n, 53n, 63n].flatMap((bits) => [2n ** bits - 1n, 2n ** bits, -(2n ** bits), -(2n ** bits) - 1n]);
  const numbers = [
    ...['int32', 'int64', undefined].map((format) => ({ type: 'integer', format })),
    ...['float', 'double', 'int32', undefined].map((format) => ({ type: 'number', format })),
    { [INT_OR_STRING]: true },
  ].map((schema) => ({ schema, values: [...edges, 1.5, 1e30, 1e39, '1', []] }));
  const { judged, disagreements } = await judgeCreates('formats', [...strings, ...numbers]);

  assertAgreement(t, disagreements);
  assertCoverage(
    t,
    judged.map(({ refusal }) => (refusal ? 'refused' : 'accepted')),
    ['refused', 'accepted'],
  );
});

/** Whether a path of the new object holds what it held before. Items of a keyed list are matched by their keys. */
function isUnchanged(before, after, schema, [key, ...rest]) {
  if (key === undefined) return isDeepStrictEqual(before, after);
  const child = dig(after, key);
  const keys = schema[MAP_KEYS];
  const isSameItem = (item) => keys.every((name) => isDeepStrictEqual(dig(item, name), dig(child, name)));
  const earlier = keys && Array.isArray(before) ? before.find(isSameItem) : dig(before, key);
  return isUnchanged(earlier, child, childSchema(schema, key), rest);
}

/** What `validate` says of an update, read as the documentation of Violation tells its callers to. */
function predictUpdate(stored, sent, root) {
  const { kept } = prune(sent, root);
  const violations = validate(kept, root);
  const excused = validate(stored, root).some(({ excusedOnceStored }) => excusedOnceStored);
  const blocking = violations
    .filter(({ excusedOnceStored }) => !(excused && excusedOnceStored))
    .filter(
      ({ excusedOnceStored, refusedOnChangeOf }) =>
        excusedOnceStored || !RATCHETS || !isUnchanged(stored, withDefaults(kept, root), root, refusedOnChangeOf.keys),
    );
  return { violations, refused: blocking.length > 0 };
}

const labelled = (object) => ({ ...object, metadata: { ...object.metadata, labels: { touched: 'yes' } } });

test.serial('after a CRD changes, reads and updates of stored objects go as prune and validate foretell', async (t) => {
  const trials = sample(
    SHAPES.chain((before) =>
      fc.record({
        before: fc.constant(before),
        after: evolved(before).chain(constrained).chain(defaulted),
        values: several(3, arbitraryValues(before)),
      }),
    ),
    400,
  );
  const oldSlots = await serveSchemas(
    cluster,
    'update',
    trials.map(({ before }) => before),
  );
  const objects = await Promise.all(
    trials.flatMap(({ values }, index) =>
      values.map(async (value, number) => {
        const { path, objectOf } = oldSlots[index];
        return { index, created: successBody(await cluster.api('POST', path, objectOf(number, value))) };
      }),
    ),
  );
  const slots = await serveSchemas(
    cluster,
    'update',
    trials.map(({ after }) => after),
  );

  const disagreements = [];
  const seen = [];
  await Promise.all(
    objects.map(async ({ index, created }) => {
      const { slot, root, path } = slots[index];
      const schema = trials[index].after;
      const url = `${path}/${created.metadata.name}`;
      const read = await cluster.api('GET', url);
      const { kept, dropped } = prune(created, root);
      if (MALFORMED_EMBEDDED.test(read.body.message)) {
        t.true(
          validate(kept, root).some(({ path }) => path.field === 'metadata'),
          'an unreadable object is invalid',
        );
        return;
      }
      const stored = successBody(read);
      if (dropped.length > 0) seen.push('value vanishes');
      if (!isDeepStrictEqual(withDefaults(kept, root), stored)) {
        disagreements.push({
          schema,
          created: created[slot],
          read: stored[slot],
          ours: withDefaults(kept, root)[slot],
        });
      }

      const edits = sample(arbitraryEdits(stored[slot].spec, schema), 2, index);
      for (const [kind, spec] of [['label', stored[slot].spec], ...edits.map((edit) => ['edit', edit])]) {
        const sent = labelled({ ...stored, [slot]: { spec } });
        const { violations, refused } = predictUpdate(stored, sent, root);
        const refusal = await refusalOf('PUT', url, sent);
        if (violations.length > 0) seen.push(`${kind} ${refused ? 'refused' : 'passes a violation'}`);
        if (refused !== Boolean(refusal)) {
          disagreements.push({ schema, stored: stored[slot].spec, sent: spec, ours: summaryOf(violations), refusal });
        }
      }
    }),
  );

  assertAgreement(t, disagreements);
  assertCoverage(t, seen, [
    'value vanishes',
    'label refused',
    'edit refused',
    'label passes a violation',
    'edit passes a violation',
  ]);
});

test.serial('a newly required top-level field blocks every write', async (t) => {
  const root = { type: 'object', properties: { spec: { type: 'object' } } };
  const before = trialKind('required.example.com', root);
  const after = trialKind('required.example.com', { ...root, required: ['spec'] });
  const [, stored] = await cluster.apply(before.crd, before.objectOf('old', {}));
  await cluster.apply(after.crd);

  t.deepEqual(
    validate(stored, after.root).map(({ refusedOnChangeOf }) => refusedOnChangeOf.segments),
    [[]],
  );
  t.regex(await refusalOf('PUT', `${after.path}/old`, labelled(stored)), /spec: Required value/);
});
