import test from 'ava';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamIo } from '../../src/cli/streams.ts';
import { AccountIds } from '../../src/domain/secrets/account-ids.ts';
import { doctor, unwrapped } from '../support/doctor.js';
import { withProcessState } from '../support/in-process.js';

const env = { COLUMNS: '40' };

function noted(...note) {
  const stderr = new PassThrough();
  return withProcessState({ env }, () => {
    new StreamIo({ stdout: stderr, stderr }).note(...note);
    return String(stderr.read());
  });
}

test('a usage error is wrapped to the terminal', async (t) => {
  const { stderr } = await doctor(undefined, 'crds -o xml', { env });
  t.regex(stderr, /^error: .{1,33}\n(?: {2}.{1,38}\n){2,}$/);
  t.regex(unwrapped(stderr), /cannot be "xml"; choose from .*"script"/);
});

test('a note keeps its own lines and their indentation, and a URL whole', async (t) => {
  const url = `https://charts.example.com/${'long-name/'.repeat(5)}index.yaml`;
  t.is(
    await noted(`could not fetch ${url} in time\n  a line of a list that is wider than the terminal`),
    `note: could not fetch\n  ${url}\n  in time\n  a line of a list that is wider than\n    the terminal\n`,
  );
});

test('a path with spaces in it stays on one line', async (t) => {
  const path = 'my logs of the day/before the last one/of all.log';
  for (const args of [['--logs', path], [`--logs=${path}`]])
    t.true((await doctor(undefined, ['why', ...args], { env })).stderr.includes(path));
});

test('the trace of a request is one line', async (t) => {
  const trace = 'GET https://cluster.example.com/apis 200 in 5 ms, 100 bytes';
  t.is(await noted(trace, 'request'), `request: ${trace}\n`);
});

test('--redact covers the spinner', async (t) => {
  const stderr = Object.assign(new PassThrough(), { isTTY: true, cursorTo() {}, moveCursor() {}, clearLine() {} });
  const io = Object.assign(new StreamIo({ stdout: stderr, stderr }), { accountIds: new AccountIds() });
  await withProcessState({ env: { TERM: 'xterm' } }, () => io.progress('Pulling 111122223333.dkr.ecr.example/chart'));
  await sleep(450);
  io.endProgress();
  t.regex(String(stderr.read()), /Pulling (?!111122223333)\d{12}\.dkr/);
});
