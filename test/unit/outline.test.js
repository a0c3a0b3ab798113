import test from 'ava';
import fc from 'fast-check';
import { readFileSync, readdirSync } from 'node:fs';
import { parseWithoutDescriptions } from '../../src/domain/crd/fast-parse.ts';
import { parseYaml, toYaml } from '../../src/lib/yaml.ts';
import { canonical } from '../../src/lib/values.ts';
import { ackChart, chart, crd, object, string } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { needingSharedData, sharedFile } from '../support/shared-data.js';

/** Everything but the descriptions of schemas and columns. One inside a default, or a field of that name, stays. */
function withoutProse(value, keysAreFields = false) {
  if (Array.isArray(value)) return value.map((item) => withoutProse(item));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([key]) => keysAreFields || key !== 'description');
  return Object.fromEntries(
    entries.map(([key, child]) => [
      key,
      key === 'default' && !keysAreFields ? child : withoutProse(child, !keysAreFields && key === 'properties'),
    ]),
  );
}

const essence = (value) => canonical(withoutProse(value));

needingSharedData(test)('the outline of every real CRD is what the parser reads (exhaustive)', (t) => {
  const charts = sharedFile('data', 'ack-charts');
  const names = readdirSync(charts, { recursive: true }).filter((name) => name.includes('/crds/'));
  const texts = new Set(names.map((name) => readFileSync(`${charts}/${name}`, 'utf8')));
  const outlined = [...texts].map((text) => [parseWithoutDescriptions(text), text]).filter(([outline]) => outline);
  t.true(outlined.length > 0.95 * texts.size);
  for (const [outline, text] of outlined) t.true(essence(outline) === essence(parseYaml(text)), outline.metadata.name);
});

test('an outline is absent or exact, whatever the schema holds (exhaustive)', (t) => {
  const word = fc.constantFrom(
    'a',
    'description',
    'properties',
    'default',
    'versions',
    'on',
    'y',
    '0755',
    'a: b',
    '- a',
    '# a',
    '&a',
    'two\nlines\n',
    'kept\n\n',
    '',
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.record(
      {
        description: word,
        pattern: word,
        enum: fc.array(word, { maxLength: 2 }),
        default: fc.dictionary(word, word, { maxKeys: 2 }),
        properties: fc.oneof({ maxDepth: 3 }, fc.constant({}), fc.dictionary(word, tie('schema'), { maxKeys: 3 })),
      },
      { requiredKeys: [] },
    ),
  }));
  let outlined = 0;
  const agrees = (spec, flowLevel) => {
    // As controller-gen does, this writes a list of versions without indenting it.
    const text = toYaml(crd({ spec, generator: 'v0.19.0' }), flowLevel).replace(/(?<=\n {2}versions:\n)[^]*/, (list) =>
      list.replace(/^ {2}/gm, ''),
    );
    const outline = parseWithoutDescriptions(text);
    if (outline) outlined++;
    return !outline || essence(outline) === essence(parseYaml(text));
  };
  fc.assert(fc.property(schema, fc.constantFrom(-1, -1, 9), agrees), { seed: 3, numRuns: 1000 });
  t.true(outlined > 500);
});

test('the CRD that is applied has its descriptions', async (t) => {
  const described = crd({
    generator: 'v0.19.0',
    spec: object({ name: string, size: { ...string, description: 'How large it is.' } }),
  });
  const text = toYaml(described).replace(/(?<=\n {2}versions:\n)[^]*/, (list) => list.replace(/^ {2}/gm, ''));
  const newer = chart({ name: 'depot-chart', version: '2.0.0', files: { 'crds/crates.yaml': text } });
  t.notRegex(JSON.stringify(parseWithoutDescriptions(text)), /How large/);
  t.regex(
    (await doctor(undefined, ['crds', '--from', ackChart('1.0.0', [crd()]), '--chart', newer, '-o', 'manifests']))
      .stdout,
    /How large it is/,
  );
});
