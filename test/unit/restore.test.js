import test from 'ava';
import { matchItems } from '../../src/domain/crd/list-items.ts';
import { ackChart, applied, crd, depot, list, manifestFile, object, resource, string } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const MATCHES = {
  'pruned in place': [
    [{ a: 1 }, { a: 2 }],
    [{}, {}],
    [0, 1],
  ],
  reordered: [
    [
      { k: 1, a: 1 },
      { k: 2, a: 2 },
    ],
    [{ k: 2 }, { k: 1 }],
    [1, 0],
  ],
  'edited by another, under one name': [
    [{ name: 'x', v: 1, a: 1 }],
    [
      { name: 'y', v: 1 },
      { name: 'x', v: 2 },
    ],
    [1],
  ],
  replaced: [[{ key: 'a', v: 1, extra: 1 }], [{ key: 'b', v: 1 }], [undefined]],
  'replaced by something unrelated': [[{ a: 1 }], [{ b: 2 }], [undefined]],
  'two that could be the survivor': [
    [
      { k: 1, a: 1 },
      { k: 1, a: 2 },
    ],
    [{ k: 1 }],
    [undefined, undefined],
  ],
};

for (const [name, [written, stored, expected]] of Object.entries(MATCHES)) {
  test(`list items: ${name}`, (t) => t.deepEqual(matchItems(written, stored, list(object({}))), expected));
}

const diff = async (...objects) => (await examine(['diff', 'resource', '--from', manifestFile(objects)])).findings;

test('no patch adds a reference beside an id that someone has set in its place', async (t) => {
  const findings = await diff(
    depot.newCrd,
    applied(depot.crate, { name: 'tools', lock: { enabled: true, keyID: 'k' } }),
  );
  matches(t, findings, [
    { code: 'field-not-restored', details: { fields: [{ conflictsWith: 'spec.lock.keyID' }] }, fix: [] },
  ]);
});

test('a nested reference that the controller replaced with its id is a note, with no patch', async (t) => {
  const stored = applied(depot.crate, { name: 'tools', lock: { enabled: true, keyID: 'k' } });
  Object.assign(stored.metadata, { generation: 2, finalizers: ['finalizers.depot.services.k8s.aws/Crate'] });
  const findings = await diff(depot.newCrd, stored);
  matches(t, findings, [{ code: 'field-not-restored', severity: 'info' }]);
  t.regex(findings[0].summary, /replaced spec\.lock\.keyRef with spec\.lock\.keyID/);
  t.false(findings[0].fix.some(({ command }) => command));
});

test('no patch is printed that an immutable parent would refuse', async (t) => {
  const frozen = crd({
    fields: { lock: object({ a: string }, { 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] }) },
  });
  const findings = await diff(frozen, applied(resource('a', { lock: { a: 'x' } }), { lock: {} }));
  matches(t, findings, [{ code: 'field-not-restored', details: { fields: [{ frozen: true }] }, fix: [] }]);
});

test('nulls, empty lists, map entries and changed values are not missing fields', async (t) => {
  const fields = { a: string, b: list(string), c: { type: 'object', additionalProperties: string }, d: string };
  t.deepEqual(
    await diff(crd({ fields }), applied(resource('a', { a: null, b: [], c: { k: 'v' }, d: 'x' }), { c: {}, d: 'y' })),
    [],
  );
});

test('a spec that adoption replaced is a note, with no patch', async (t) => {
  const adopted = resource('a', { name: 'x' }, { annotations: { 'services.k8s.aws/adoption-policy': 'adopt' } });
  matches(t, await diff(crd(), applied(adopted, {})), [{ code: 'field-not-restored', severity: 'info', fix: [] }]);
});

test('no patch is printed for a value that would be refused, or half pruned', async (t) => {
  for (const { keyRef, path, others } of [
    { keyRef: 'a-key', path: 'spec.lock.keyRef', others: [] },
    { keyRef: { from: { nmae: 'a-key' } }, path: 'spec.lock.keyRef.from.nmae', others: [{ code: 'field-dropped' }] },
  ]) {
    const findings = await diff(depot.newCrd, applied(resource('a', { lock: { keyRef } }), { lock: {} }));
    matches(t, findings, [
      ...others,
      { code: 'field-not-restored', details: { fields: [{ unfit: { path } }], patch: undefined } },
    ]);
  }
});

test('a field that only the named chart knows needs that chart, not just its CRD', async (t) => {
  const from = [
    '--from',
    ackChart('1.0.0', [depot.oldCrd]),
    '--from',
    manifestFile(applied(depot.crate, { name: 'tools', lock: { enabled: true } })),
  ];
  const { findings } = await examine(['diff', ...from, '--chart', ackChart('1.1.0', [depot.newCrd])]);
  matches(t, findings, [
    {
      code: 'field-dropped',
      details: { fields: [{ cause: 'needs-newer-chart', needsChartVersion: '1.1.0' }], patch: undefined },
    },
  ]);
});
