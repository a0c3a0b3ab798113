import test from 'ava';
import fc from 'fast-check';
import { matchesWildcard } from '../../src/domain/iam/wildcard.ts';
import { parseDocuments } from '../../src/lib/documents.ts';
import { stronglyConnected } from '../../src/lib/graph.ts';
import { managed, recoverable, terminal } from '../support/ack-objects.js';
import {
  COSTLY_INPUTS,
  SHAPES,
  crateText,
  escalation,
  rbacInstallArgs,
  referring,
  times,
  whyArgs,
  wideRule,
} from '../support/costly-inputs.js';
import { roleWithBinding } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { diagnoseObjects, examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const MAX_OUTPUT_BYTES = 5_000_000;

for (const [name, { args, refusal, exitCode = 1 }] of Object.entries(COSTLY_INPUTS)) {
  test.serial(`${name}: ${refusal ? 'refused by name' : 'answered briefly'}`, async (t) => {
    const { code, stdout, stderr } = await doctor(undefined, [...args(), '--offline', '-o', 'wide']);
    t.regex(stderr, refusal ?? /^(?:note: .*\n)*$/);
    t.is(code, refusal ? 2 : exitCode);
    t.true(stdout.length < MAX_OUTPUT_BYTES);
  });
}

for (const [name, shape] of Object.entries(SHAPES)) {
  test.serial(`the report on a ${name} grows in step with it`, async (t) => {
    for (const format of ['table', 'wide', 'json']) {
      const size = async (count) =>
        (await doctor(undefined, [...whyArgs(shape(count)), '--offline', '-o', format])).stdout.length;
      const growth = (await size(400)) / (await size(100));
      // The short text may count what it does not list.
      t.true((format === 'table' || growth > 3) && growth < 5, `${format} grew ${growth} times`);
    }
  });
}

test.serial('a chain that is longer than the call stack is deep is printed whole', async (t) => {
  const { code, stdout } = await doctor(undefined, [...whyArgs(SHAPES.chain(8000)), '--offline', '-o', 'wide']);
  t.deepEqual([code, new Set(stdout.match(/(?<=default\/)c\d+/g)).size], [1, 8000]);
});

test('a long ring is a cycle for its members, and not for what waits for it', async (t) => {
  const { entries } = await diagnoseObjects(referring(301, (index) => [(index + 1) % 300]));
  t.deepEqual(
    entries
      .filter(({ details }) => details.problem !== 'cycle')
      .map(({ subject, details }) => [subject.name, details.problem]),
    [['c300', 'target-unsynced']],
  );
  t.is(entries.length, 301);
});

test('nodes are grouped just when each can reach the other', (t) => {
  const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
  for (const edges of fc.sample(graphs, { seed: 1, numRuns: 200 })) {
    const reach = edges.map((_, start) => {
      const seen = new Set([start]);
      for (const node of seen) for (const next of edges[node]) seen.add(next);
      return seen;
    });
    const groups = stronglyConnected(edges.keys(), (node) => edges[node]);
    const place = (node) => groups.findIndex((group) => group.includes(node));
    const isRight = (a, b) =>
      (place(a) === place(b)) === (reach[a].has(b) && reach[b].has(a)) && (!reach[a].has(b) || place(b) <= place(a));
    t.true(edges.every((_, a) => edges.every((__, b) => isRight(a, b))));
  }
});

test('wildcards match as the regular expression that they stand for', (t) => {
  const pairs = fc.tuple(fc.stringMatching(/^[a/*?]{0,7}$/), fc.stringMatching(/^[a/]{0,8}$/));
  const asRegExp = (pattern) => new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
  t.deepEqual(
    fc
      .sample(pairs, { seed: 1, numRuns: 5000 })
      .filter(([pattern, text]) => matchesWildcard(pattern, text) !== asRegExp(pattern).test(text)),
    [],
  );
});

test('ordinary anchors in thousands of documents are read', (t) => {
  const tags = times(10, (n) => `{key: key-${n}, value: value-${n}}`);
  const text = crateText(`  a: &a {size: 1, tags: [${tags}]}\n  b: {<<: *a, size: 2}\n  c: [*a, *a]`);
  t.is(parseDocuments(text.repeat(5000), 'in.yaml').length, 5000);
});

test("a large operator's roles are judged", async (t) => {
  const rules = times(40, (n) => wideRule(`g${n}-`, 1, 10, 8));
  const roles = times(30, (n) => roleWithBinding(`r${n}`, rules, { namespace: 'ops', name: 'app' })).flat();
  const { code, findings, checked } = await examine(rbacInstallArgs(roles, rules));
  t.deepEqual([code, findings, checked.roles], [0, [], 60]);
});

test("one object's oversized refusal leaves the rest of the diagnosis standing", async (t) => {
  const hostile = managed('a', {}, recoverable(escalation('x', wideRule('g', 100, 100, 100))));
  const { entries, notChecked } = await diagnoseObjects([hostile, managed('b', {}, terminal('boom'))]);
  matches(t, entries, [{ code: 'resource-terminal', subject: { name: 'b' } }]);
  matches(
    t,
    notChecked.filter(({ code }) => code === 'permissions-unknown'),
    [{ what: 'a refusal in default/a' }],
  );
});
