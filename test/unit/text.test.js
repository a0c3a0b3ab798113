// How a long report reads.
import test from 'ava';
import { withoutTransportNoise } from '../../src/domain/ack/errors/aws-error.ts';
import { denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

const REQUEST = 'RequestID: 4b1d, HostID: aG9zdA==';
const several = (length, make) => Array.from({ length }, (_, index) => make(index));

const why = (objects, ...flags) =>
  examine(['why', '-A', '--from', manifestFile(objects.flat()), ...flags], { env: { COLUMNS: '80' } });
const headings = (text) => text.match(/^(?:error|warning|info) \S+/gm);

const crowd = () => [
  several(200, (n) => managed(`well-${n}`, {}, synced)),
  several(60, (n) => managed(`busy-${n}`, {}, recoverable('Crate is currently being created'))),
  several(30, (n) => managed(`denied-${n}`, {}, recoverable(denial('depot:Open', '*')))),
  several(9, (n) => managed(`odd-${n}`, {}, terminal(`Odd${'abcdefghi'[n]}: the crate is odd`))),
  managed('precious', {}, synced, { annotations: { 'depot.services.k8s.aws/deletion-policy': 'retain' } }),
];

test('data at risk comes first, and then what affects the most', async (t) => {
  const { text } = await why(crowd());
  t.deepEqual(headings(text).slice(0, 2), ['error protection-ignored:', 'error iam-denied:']);
});

test('the last screen stands alone', async (t) => {
  const { text } = await why(crowd());
  const screen = text.trimEnd().split('\n').slice(-21);
  t.true(screen.every((line) => line.length <= 80 || /^ {5,}\S/.test(line)));
  const recap = screen.slice(screen.findIndex((line) => line.startsWith('Checked 300 objects'))).join('\n');
  t.regex(recap, /^Checked[^]*Data at risk: Crate default\/precious\n.*\n.*\n {2}Step 1: Put the retain policy/);
  t.regex(recap, /IAMRole \S+, Crate default\/denied-\d+ and 29 more\n {2}AWS refused depot:Open/);
  t.notRegex(recap, /kubectl/, 'a command outside the plan would be pasted twice');
});

test('a denial names its objects, and each entry has its next step', async (t) => {
  const { text } = await why(crowd());
  t.regex(text, /iam-denied:[^]{0,200}It affects Crate default\/denied-/);
  t.is(text.match(/^ {2}Next, step \d+: /gm).length, headings(text).length);
});

test('notes with nothing to do are counted, except in a short report or with -o wide', async (t) => {
  t.regex((await why(crowd())).text, /Notes with nothing to do: 60 resource-waiting/);
  t.is(headings((await why(crowd(), '-o', 'wide')).text).filter((line) => line.includes('waiting')).length, 60);
  t.deepEqual(headings((await why([crowd()[1][0]])).text), ['info resource-waiting:']);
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
