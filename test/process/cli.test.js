import test from 'ava';
import { join } from 'node:path';
import { shellLine } from '../../src/output/shell.ts';
import { ackChart, depot } from '../support/builders.js';
import { report } from '../support/doctor.js';
import { run, scratchFolder } from '../support/run.js';
import { tools } from '../support/tools.js';

const [oldChart, newChart] = [ackChart('1.0.0', [depot.oldCrd]), ackChart('1.1.0', [depot.newCrd])];
const stale = ['crds', '--from', oldChart, '--chart', newChart];

test('a packaged chart reads as its folder does', async (t) => {
  const folder = scratchFolder();
  await run(tools.helm3, ['package', newChart, '-d', folder]);
  const packaged = await report(undefined, [
    'crds',
    '--from',
    oldChart,
    '--chart',
    join(folder, 'depot-chart-1.1.0.tgz'),
  ]);
  const unpacked = await report(undefined, stale);
  t.deepEqual([packaged.codes, unpacked.codes], [['crd-stale'], ['crd-stale']]);
  t.deepEqual(packaged.findings[0].details, unpacked.findings[0].details);
});

test('any text survives the shell as one word on one line', async (t) => {
  const words = [
    "it's",
    '$(echo x)',
    '`echo x`',
    'a b',
    '',
    '*',
    '~',
    '=x',
    '#',
    'line\nbreak\\',
    '\u001b[2J',
    'é\u202e!',
  ];
  const line = shellLine(['printf', '%s\\0', ...words]);
  t.notRegex(line, /\p{Cc}/u);
  t.deepEqual((await run('bash', ['-c', line])).stdout.split('\0').slice(0, -1), words);
});
