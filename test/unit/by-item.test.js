import test from 'ava';
import { Path } from '../../src/domain/crd/path.ts';
import { parseOwnJson, toJson, toJsonByItem } from '../../src/lib/json.ts';
import { withChanges } from '../../src/lib/values.ts';
import { toYaml, toYamlByItem } from '../../src/lib/yaml.ts';

const DOCUMENT = {
  absent: undefined,
  version: 1,
  none: [],
  findings: [
    { path: Path.of('spec', 'tags', 0), size: 2n ** 63n, details: { unset: undefined } },
    { text: 'two\nlines\n\n', nested: [[1], []] },
    'yes',
    null,
  ],
  checked: { objects: 2 },
};

test('a document is the same written item by item as whole', (t) => {
  // A terminal code anywhere changes how all of the YAML is quoted.
  for (const document of [DOCUMENT, { ...DOCUMENT, plan: ['a', 'b\u202E'] }]) {
    t.is([...toJsonByItem(document)].join(''), `${toJson(document, 2)}\n`);
    t.is(toYamlByItem(document), toYaml(parseOwnJson(toJson(document))));
  }
});

test('an object is copied only if a value changes', (t) => {
  const entry = { id: 'a', fix: ['one', 'two'] };
  t.is(withChanges(entry, { id: 'a', fix: ['one', 'two'], state: undefined }), entry);
  for (const changes of [{ id: undefined }, { fix: ['one'] }, { fix: ['two', 'one'] }, { state: 'failing' }])
    t.deepEqual(withChanges(entry, changes), { id: 'a', fix: ['one', 'two'], ...changes });
  t.deepEqual(entry, { id: 'a', fix: ['one', 'two'] });
});
