// How a long report reads.
import test from 'ava';
import { mergeReports } from '../../src/commands/shared/merge-reports.ts';
import { printResult } from '../../src/commands/shared/result.ts';
import { withoutTransportNoise } from '../../src/domain/ack/errors/aws-error.ts';
import { layOut } from '../../src/output/text/prose.ts';
import { Terminal } from '../../src/output/text/terminal.ts';
import { denial, managed, recoverable, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { manifestFile } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { commandLine, diagnoseObjects, examine } from '../support/engine.js';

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
    'error: IAM role ack-depot (iam-denied)',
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
  t.deepEqual(headings(text), ['error: Crate default/a is Terminal, not retried (iam-denied)']);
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

const RETAINED = { annotations: { 'services.k8s.aws/deletion-policy': 'retain' } };
const DENIED = recoverable(denial('depot:Open', '*'));
const referring = (name, target) =>
  managed(
    name,
    { crateRef: { from: { name: target } } },
    referenceFailure(`the referenced resource is not synced yet. resource:Crate, namespace:default, name:${target}`),
  );
const deleting = (name, condition, metadata) =>
  managed(name, {}, condition, {
    deletionTimestamp: '2026-01-01T00:00:00Z',
    aws: { arn: `arn:aws:depot:::${name}` },
    ...metadata,
  });

test('objects with one cause share an answer only if their state and their risk are the same', async (t) => {
  const quota = 'LimitExceededException: Too many crates';
  const { text } = await why([
    several(4, (n) => managed(`failing-${n}`, {}, recoverable(`${quota} ${n}`))),
    deleting('kept', recoverable(quota), RETAINED),
    deleting('lost', recoverable(quota)),
    managed('stopped', {}, terminal(quota)),
  ]);
  const stuck = 'is stuck in deletion, which may delete the AWS resource';
  t.deepEqual(unwrapped(text).match(/error: .*?\)/g), [
    `error: Crate default/kept ${stuck} (common-error, data at risk)`,
    'error: 4 objects are failing (common-error)',
    `error: Crate default/lost ${stuck} (common-error)`,
    'error: Crate default/stopped is Terminal, not retried (common-error)',
  ]);
});

test('a cause is given in full where it first stands, and later answers point to it', async (t) => {
  const misplaced = { annotations: { 'depot.services.k8s.aws/deletion-policy': 'retain' } };
  const odd = terminal('Odd: the crate is odd');
  const { text } = await why([managed('a', {}, odd, misplaced), managed('b', {}, odd)]);
  t.regex(text, /^ {2}Also +ACK has given up on this object/m);
  t.regex(text, /^ {2}Cause +resource-terminal, as for Crate default\/a above$/m);
  t.notRegex(text, /\[1\]/);
});

test('a long chain of waits hides neither the object that fails nor data at risk', async (t) => {
  const { text } = await why([
    managed('k0', {}, DENIED),
    several(12, (n) => referring(`k${n + 1}`, `k${n}`)),
    deleting('precious', DENIED, RETAINED),
  ]);
  t.regex(
    unwrapped(text),
    /Affects +Crate default\/k0\s+Crate default\/precious: stuck in deletion, [^:]*\(data at risk\)\s+Its policy is retain, but/,
  );
});

test('a step names its object although its text has a longer name that starts the same', async (t) => {
  const { text } = await why([referring('k1', 'k10')], '-o', 'markdown');
  t.regex(text, /\*\*1\.\*\* Crate default\/k1: Create Crate default\/k10/);
});

test("the advice to retain a resource comes before another answer's step that may let its deletion go ahead", async (t) => {
  const { text } = await why([
    managed('a', {}, terminal(DENIED.message)),
    managed('b', {}, DENIED),
    deleting('z', recoverable('OddException: it is odd')),
  ]);
  t.regex(text, /^1\. Crate default\/z: To keep the AWS resource[^]*Add this statement[^]*Restart the controller/m);
});

const layOutApart = (...texts) =>
  layOut(
    texts.map((text) => [{ text, section: {}, indent: '' }]),
    new Terminal({}),
  );

test('footnotes keep the order of the sentences', (t) => {
  const [before, after] = ['First take a backup.', 'Then delete the old one.'];
  t.deepEqual(layOutApart(`${before} Copy a. ${after}`, `${before} Copy b. ${after}`), {
    blocks: [['[1] Copy a. [2]'], ['[1] Copy b. [2]']],
    footnotes: [`[1] ${before}`, `[2] ${after}`],
  });
});

test('no footnote is cut out of a quoted value', (t) => {
  const texts = ['a', 'b'].map((field) => `Set ${field} to "Mine. Do not touch this one. Thanks" again.`);
  t.deepEqual(layOutApart(...texts), { blocks: texts.map((text) => [text]), footnotes: [] });
});

async function inClusters(clusters, output = 'table') {
  const reports = await Promise.all(
    Object.entries(clusters).map(async ([context, objects]) => ({ context, report: await diagnoseObjects(objects) })),
  );
  const report = { ...mergeReports(reports), contexts: Object.keys(clusters) };
  const { flags, io } = commandLine(['why']);
  let text = '';
  io.print = (printed) => (text += printed);
  printResult({ report, rows: {}, notes: [] }, undefined, { ...flags, output }, io);
  return text;
}

test('with several clusters, each step stands beside its answer, and the script knows what it fixes', async (t) => {
  const odd = (name) => managed(name, {}, recoverable('Odd: the crate is odd'));
  const clusters = { prod: [managed('denied', {}, DENIED), odd('a')], test: [odd('a')] };
  const text = await inClusters(clusters);
  t.regex(text, /\(iam-denied\)\n(?: .*\n)*? {2}Fix +In prod: Add this statement/);
  t.regex(text, /\(resource-error\)\n(?: .*\n)*? {2}Fix +In prod and test: /);
  t.notRegex(await inClusters(clusters, 'script'), /No step fixes/);
});

test('with several clusters, a state says where it holds, and no cluster hides the risk in another', async (t) => {
  const text = unwrapped(
    await inClusters({
      test: [managed('a', {}, terminal(DENIED.message)), deleting('b', DENIED), managed('c', {}, DENIED)],
      prod: [managed('a', {}, DENIED), deleting('b', DENIED, RETAINED), managed('d', {}, DENIED)],
    }),
  );
  t.regex(text, /Crate default\/a: Terminal, not retried in test\b(?! and)/);
  t.regex(text, /Crate default\/b: stuck in deletion, [^:]* in prod \(data at risk\)/);
  t.regex(text, /Crate default\/c and Crate default\/d/);
});
