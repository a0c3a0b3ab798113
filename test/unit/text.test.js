// How a long report reads.
import test from 'ava';
import { withoutTransportNoise } from '../../src/domain/ack/errors/aws-error.ts';
import { layOut } from '../../src/output/text/prose.ts';
import { Terminal } from '../../src/output/text/terminal.ts';
import { denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

const REQUEST = 'RequestID: 4b1d, HostID: aG9zdA==';
const several = (length, make) => Array.from({ length }, (_, index) => make(index));

const why = (objects, ...flags) =>
  examine(['why', '-A', '--from', manifestFile(objects.flat()), ...flags], { env: { COLUMNS: '80' } });
const headings = (text) => text.match(/^(?:error|warning|info): .*/gm);

const crowd = () => [
  several(200, (n) => managed(`well-${n}`, {}, synced)),
  several(60, (n) => managed(`busy-${n}`, {}, recoverable('Crate is currently being created'))),
  several(30, (n) => managed(`denied-${n}`, {}, recoverable(denial('depot:Open', '*')))),
  several(9, (n) => managed(`odd-${n}`, {}, terminal(`Odd${'abcdefghi'[n]}: the crate is odd`))),
  managed('precious', {}, synced, { annotations: { 'depot.services.k8s.aws/deletion-policy': 'retain' } }),
];

test('data at risk comes first, and then what affects the most', async (t) => {
  const { text } = await why(crowd());
  t.deepEqual(headings(text).slice(0, 2), [
    'error: Crate default/precious (protection-ignored, data at risk)',
    'error: IAMRole ack-depot (iam-denied)',
  ]);
  t.regex(text, /^ {2}Affects +Crate default\/denied-\d+, [^]{0,80}27 more/m);
});

test('where a step must come first, there is one plan, and each answer names its steps', async (t) => {
  const { text } = await why(crowd());
  t.regex(text, /^(?:To fix|Then), in this order:\n1\. /m);
  t.regex(text, /data at risk\)\n(?: .*\n)*? {2}Fix +step 1 below\n/);
});

test('steps that do not depend on each other stand beside their answers', async (t) => {
  const { text } = await why([
    managed('denied', {}, recoverable(denial('depot:Open', '*'))),
    managed('odd', {}, recoverable('Odd: the crate is odd')),
  ]);
  t.is(text.match(/^ {2}Fix {7}[A-Z]/gm).length, 2);
  t.notRegex(text, /^To fix|below/m);
});

test('one problem is one answer, with the severity of its worst symptom, and no plan or verdict', async (t) => {
  const { text, findings } = await why([managed('a', {}, terminal(denial('depot:Open', '*')))]);
  t.deepEqual(
    findings.map(({ code }) => code),
    ['iam-denied', 'resource-terminal'],
  );
  t.deepEqual(headings(text), ['error: Crate default/a is Terminal (iam-denied)']);
  t.notRegex(text, /^To fix|^Checked|given up/m);
});

test('notes with nothing to do are counted, except in a short report or with -o wide', async (t) => {
  t.regex((await why(crowd())).text, /Notes with nothing to do: 60 resource-waiting/);
  t.is((await why(crowd(), '-o', 'wide')).text.match(/default\/busy-/g).length, 60);
  t.regex(headings((await why([crowd()[1][0]])).text).join(), /^info: Crate default\/busy-0 .*\(resource-waiting\)$/);
});

test('a sentence that two sections need becomes a footnote of both, and one section says it once', (t) => {
  const [first, second] = [{}, {}];
  const caution = 'Do not delete the object. It holds the only copy.';
  const paragraph = (text, section) => ({ text, section, indent: '' });
  const blocks = [
    [paragraph(`Set a to 1. ${caution}`, first), paragraph('Set a to 1.', first)],
    [paragraph(`Set b to 2. ${caution}`, second)],
  ];
  t.deepEqual(layOut(blocks, new Terminal({})), {
    blocks: [['Set a to 1. [1]'], ['Set b to 2. [1]']],
    footnotes: [`[1] ${caution}`],
  });
});

test("AWS's message is shown without its wrapping, which JSON and -o wide keep", async (t) => {
  const error = `operation error Depot: PutCrate, https response error StatusCode: 400, ${REQUEST}, api error Odd: too odd`;
  const objects = [managed('a', {}, recoverable(error))];
  const report = await why(objects);
  t.regex(report.text, /"PutCrate: Odd: too odd"/);
  t.is(report.findings[0].details.message, error);
  t.regex((await why(objects, '-o', 'wide')).text, /4b1d/);
});

test('both SDKs lose their noise', (t) => {
  t.deepEqual(
    [
      'Odd: too odd\n\tstatus code: 400, request id: 4b-1d, host id: aG9z/dA==',
      'operation error Route 53: GetZone, exceeded maximum number of attempts, 3, https response error StatusCode: 400, RequestID: , Throttling: slow down',
      'Odd: too odd\n{\n  RespMetadata: {\n    StatusCode: 400\n  },\n  Message_: "too odd"\n}',
      `Refused. Encoded authorization failure message: ${'x-'.repeat(200)}`,
    ].map(withoutTransportNoise),
    ['Odd: too odd', 'GetZone: Throttling: slow down', 'Odd: too odd', 'Refused.'],
  );
});
