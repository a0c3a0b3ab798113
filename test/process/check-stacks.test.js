// The stacks that real controllers sync in the lab and in the live suite give `check` nothing to report.
import test from 'ava';
import { edited } from '../lab/stacks/format.js';
import { STACKS } from '../lab/stacks/index.js';
import { KINDS, manifest } from '../live/support/manifests.js';
import { check } from '../support/check.js';

const fromLab = Object.entries(STACKS).map(([service, stack]) => ({
  name: `the ${service} stack`,
  before: stack('shop').map(({ object }) => object),
  after: stack('shop').map(({ object, update = {} }) => edited(object, update)),
}));
// A reference names the sibling that is called after its kind.
const fromLiveSuite = {
  name: "the live suite's stack",
  before: Object.keys(KINDS).map((kind) => manifest(kind, 'shop', kind.toLowerCase())),
  after: Object.entries(KINDS).map(([kind, { change }]) => manifest(kind, 'shop', kind.toLowerCase(), change)),
};

for (const { name, before, after } of [...fromLab, fromLiveSuite])
  test(`no rule fires on ${name}, or on its updates`, async (t) => {
    const base = { 'stack.yaml': before };
    for (const result of [await check(base), await check({ 'stack.yaml': after }, { base })]) {
      t.deepEqual(result.found, []);
      t.deepEqual(result.gaps, []);
      t.true(result.checked.objects > 0);
    }
  });
