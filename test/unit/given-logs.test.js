import test from 'ava';
import { denial, managed, synced, terminal } from '../support/ack-objects.js';
import { crd, file, manifestFile } from '../support/builders.js';
import { doctor, report, unwrapped } from '../support/doctor.js';
import { matches } from '../support/matches.js';

const dump = (condition) => ['--from', manifestFile(crd(), managed('a', {}, condition))];

for (const command of ['why', 'rbac']) {
  test(`${command} does not take an empty log alone for health`, async (t) => {
    const { code, stdout, stderr } = await doctor(undefined, [command, '--logs', '-'], { input: ' \n' });
    t.deepEqual([code, stderr], [2, '']);
    t.regex(unwrapped(stdout), /the log in stdin: it is empty, which does not show that all is well.* incomplete/);
    t.notRegex(stdout, /No problems/);
  });
}

test('beside objects, an empty log is listed as not checked, and changes no verdict', async (t) => {
  const notChecked = [{ code: 'logs-unread', affectsResult: false }];
  const logs = ['--logs', file('')];
  matches(t, await report(undefined, ['why', ...dump(synced), ...logs]), { code: 0, notChecked });
  matches(t, await report(undefined, ['why', ...dump(terminal('no')), ...logs]), { code: 1, notChecked });
});

test('the bare command reads --logs', async (t) => {
  const line = { level: 'error', msg: 'Reconciler error', error: denial('depot:CreateCrate', '*') };
  t.deepEqual((await report(undefined, dump(synced))).withCode('iam-denied'), []);
  const { withCode } = await report(undefined, [...dump(synced), '--logs', file(JSON.stringify(line))]);
  t.is(withCode('iam-denied').length, 1);
});
