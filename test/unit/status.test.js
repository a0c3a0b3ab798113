import test from 'ava';
import { forEachContext } from '../../src/commands/shared/contexts.ts';
import { collectResult } from '../../src/commands/shared/report-command.ts';
import { printResult } from '../../src/commands/shared/result.ts';
import { denial, managed, podOf, recoverable, synced } from '../support/ack-objects.js';
import { accountOf, crd, deployment, manifestFile } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { commandLine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const service = 'opensearchservice';
const controller = deployment({ service, version: '1.0.2' });
const dump = manifestFile(
  crd({ service }),
  controller,
  podOf(controller),
  accountOf(service),
  managed('well', { name: 'a' }, synced, { service }),
  managed('denied', { name: 'b' }, [recoverable(denial('es:CreateDomain', '*'))], { service }),
);

test("a controller's row has its version, that release's age, the newest, and its objects", async (t) => {
  const { code, controllers } = await report(undefined, ['status', '--from', dump]);
  t.is(code, 1);
  matches(t, controllers, [{ controller: service, version: '1.0.2', objects: { ready: 1, waiting: 0, failing: 1 } }]);
  t.true(controllers[0].ageInMonths > 12);
  t.not(controllers[0].newest ?? '1.0.2', '1.0.2');
});

test('with a namespace there is a row for each object, the worst first', async (t) => {
  const { stdout } = await doctor(undefined, ['status', '-n', 'default', '--from', dump]);
  t.regex(stdout, /crate\/denied +failing +IAM denies es:CreateDomain\ncrate\/well +ready\n/);
});

test('the table fits 80 columns, with a long name in it', async (t) => {
  const { stdout } = await doctor(undefined, ['status', '--from', dump], { env: { COLUMNS: '80' } });
  t.regex(stdout, /^opensearchservice +1\.0\.2/m);
  t.deepEqual(
    stdout.split('\n').filter((line) => line.length > 80),
    [],
  );
});

function dumpWithArn(arn) {
  const object = managed('well', { name: 'a' }, synced, { service });
  const status = { ...object.status, ackResourceMetadata: { arn } };
  return manifestFile(crd({ service }), controller, podOf(controller), accountOf(service), { ...object, status });
}

for (const command of ['status', 'tree'])
  test(`${command} -o wide puts an ARN under its row if the table would not fit`, async (t) => {
    const arn = 'arn:aws:es:eu-west-1:111122223333:domain/orders-of-production';
    const args = [command, '-A', '-o', 'wide', '--from', dumpWithArn(arn)];
    const render = async (COLUMNS) => (await doctor(undefined, args, { env: { COLUMNS } })).stdout;
    const narrow = await render('80');
    t.deepEqual(
      narrow.split('\n').filter((line) => line.length > 80),
      [],
    );
    t.regex(narrow, new RegExp(`^crate/well +ready.*\n    AWS ID: ${arn}$`, 'm'));
    t.regex(await render('160'), new RegExp(`^crate/well +ready +${arn} `, 'm'));
  });

test("a row's ARN is masked like its id", async (t) => {
  const key = 'AKIAIOSFODNN7QWERTYU';
  const { objects } = await report(undefined, ['status', '-A', '--from', dumpWithArn(`arn:aws:es:::domain/${key}`)]);
  t.is(objects[0].arn, 'arn:aws:es:::domain/<masked>');
});

test('a fault that two clusters share is counted once, in the table as with -o wide', async (t) => {
  const { command, flags, io } = commandLine(['status', '--from', dump]);
  const examine = () => collectResult(command, flags, io);
  const countsIn = (result, output) => {
    let text = '';
    io.print = (printed) => (text += printed);
    printResult(result, command.view, { ...flags, output }, io);
    return /Found [^.]+/.exec(text.replaceAll('\n', ' '))[0];
  };
  const [one, both] = [await examine(), await forEachContext(['east', 'west'], examine, io)];
  for (const output of ['wide', 'table']) t.is(countsIn(both, output), countsIn(one, output), output);
});
