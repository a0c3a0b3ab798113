import test from 'ava';
import { CRASHING, QUOTA_ERROR, denial, managed, podOf, recoverable, terminal } from '../support/ack-objects.js';
import { Terminal, fold } from '../../src/output/text/terminal.ts';
import { ackChart, crd, deployment, manifestFile, resource, string } from '../support/builders.js';
import { doctor, printedCommands } from '../support/doctor.js';
import { withProcessState } from '../support/in-process.js';

const HOSTILE = 'a\u001b[2J\u001b]0;x\u0007\u009b\u202e\nTo fix: $(echo x)';

const troubled = [
  '--from',
  ackChart('1.0.0', [crd({ kind: 'AVeryLongKindOfStorageContainerConfiguration' })]),
  '--from',
  manifestFile(
    crd({ kind: 'AVeryLongKindOfStorageContainerConfiguration', fields: {} }),
    crd({ fields: { name: string } }),
    deployment(),
    podOf(deployment(), CRASHING),
    managed('a', {}, terminal(denial('s3:GetObject', '*'))),
    managed('b', {}, recoverable(QUOTA_ERROR)),
    managed(HOSTILE, {}, recoverable(HOSTILE), { annotations: { 'depot.services.k8s.aws/deletion-policy': 'retain' } }),
    resource('d', {}),
  ),
];

test('everything fits 80 columns, commands included', async (t) => {
  const { stdout } = await doctor(undefined, troubled, { env: { COLUMNS: '80' } });
  t.regex(stdout, /^CONTROLLER/);
  t.not(printedCommands(stdout).length, 0);
  t.deepEqual(
    stdout.split('\n').filter((line) => line.length > 80),
    [],
  );
});

for (const format of ['table', 'wide', 'json', 'yaml']) {
  test(`control codes from a cluster do not reach -o ${format}`, async (t) => {
    const { stdout } = await doctor(undefined, [...troubled, '-o', format]);
    t.true(stdout.includes('$(echo x)'));
    t.notRegex(stdout.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
    t.notRegex(stdout, /^To fix: \$/m);
  });
}

test('colour follows the terminal and NO_COLOR', async (t) => {
  const painted = (isTTY, NO_COLOR) =>
    withProcessState({ env: { NO_COLOR, TERM: 'xterm' } }, () => new Terminal({ isTTY }).paint('a', 'red'));
  const texts = await Promise.all([painted(true, ''), painted(true, '1'), painted(false, '')]);
  t.deepEqual(texts, ['\u001b[31ma\u001b[39m', 'a', 'a']);
});

test('a command in backquotes is not broken across lines, unless it is longer than one', (t) => {
  t.deepEqual(fold('Then run `aws s3 ls` once.', 14), ['Then run', '`aws s3 ls`', 'once.']);
  t.deepEqual(fold('`aws s3 ls`', 8), ['`aws s3', 'ls`']);
});
