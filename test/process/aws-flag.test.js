// What --aws does to a run as a whole.
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { DIST, ROOT } from '../../scripts/build.js';
import { managed, recoverable } from '../support/ack-objects.js';
import { ACCOUNT, SECRET_KEY, awsError, awsStandIn } from '../support/aws-stand-in.js';
import { accountOf, deployment, file, manifestFile } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { cleanEnv, run, scratchFolder } from '../support/run.js';

function dumpOf(account = ACCOUNT) {
  const serviceAccount = accountOf('sqs');
  serviceAccount.metadata.annotations = { 'eks.amazonaws.com/role-arn': `arn:aws:iam::${account}:role/ack-sqs` };
  const queue = managed('a', {}, recoverable('InternalError: try again'), { service: 'sqs', kind: 'Queue' });
  return manifestFile(deployment({ service: 'sqs', version: '1.1.0' }), serviceAccount, queue);
}

const awsGaps = ({ notChecked }) => notChecked.filter(({ code }) => code.startsWith('aws-'));

test('without the flag, the SDK is not loaded and nothing is sent', async (t) => {
  const aws = await awsStandIn(t);
  const root = scratchFolder();
  const bundle = join(root, 'dist', 'ack-doctor.js');
  cpSync(join(DIST, 'ack-doctor.js'), bundle);
  for (const name of ['data', 'package.json']) symlinkSync(join(ROOT, name), join(root, name));
  const args = ['--offline', '--context', 'prod', '--from', dumpOf(), '-o', 'json'];
  const withoutSdk = (...more) => run(process.execPath, [bundle, ...args, ...more], { env: cleanEnv(aws.env) });
  t.like(await withoutSdk(), { code: 1, stderr: '' });
  t.regex(JSON.stringify(await withoutSdk('--aws')), /aws-sdk\.js/);
  t.deepEqual(aws.calls, []);
});

test('the built plugin reads AWS, and the SDK writes nothing to stderr', async (t) => {
  const aws = await awsStandIn(t);
  const env = { ...aws.env, AWS_PROFILE: 'p', AWS_CONFIG_FILE: file('[profile p]\noutput = json\n', 'config') };
  const args = ['--aws', '--context', 'prod', '--from', dumpOf()];
  t.is((await report(undefined, args, { env, executable: true })).stderr, '');
  t.is(aws.actions().filter((action) => action === 'sts:GetCallerIdentity').length, 1);
});

test('credentials that do not work are one gap, and the diagnosis stands', async (t) => {
  const aws = await awsStandIn(t);
  const args = ['--from', dumpOf()];
  const { codes } = await report(undefined, args);
  const answers = {
    'your credentials have expired': awsError('ExpiredToken'),
    'the answer to sts:GetCallerIdentity names no account': {},
  };
  for (const [reason, answer] of Object.entries(answers)) {
    aws.handlers['sts:GetCallerIdentity'] = answer;
    const found = await report(undefined, [...args, '--aws'], { env: aws.env });
    t.deepEqual(found.codes, codes);
    t.deepEqual(
      awsGaps(found).map((gap) => [gap.code, gap.what, gap.reason]),
      [['aws-unread', 'AWS', reason]],
    );
  }
  t.deepEqual(aws.actions(), ['sts:GetCallerIdentity', 'sts:GetCallerIdentity']);
});

test('a mistyped profile fails a run that needs nothing from AWS', async (t) => {
  const { env } = await awsStandIn(t);
  const args = ['why', '--message', 'nothing of note', '--fail-on', 'error', '--aws-profile', 'prod'];
  const found = await report(undefined, args, { env });
  t.like(awsGaps(found), [{ reason: 'there is no profile "prod". See: aws configure list-profiles' }]);
  t.is(found.code, 2);
});

test('-v 6 names each operation, and no secret', async (t) => {
  const aws = await awsStandIn(t);
  const env = { ...aws.env, AWS_SESSION_TOKEN: 'inventedsessiontoken' };
  const { stdout, stderr } = await doctor(undefined, ['--from', dumpOf(), '--aws', '-v', '6'], { env });
  t.regex(stderr, /POST http:\/\/127\.0\.0\.1:\d+\/ GetCallerIdentity 200 in/);
  for (const secret of [SECRET_KEY, env.AWS_SESSION_TOKEN, env.AWS_ACCESS_KEY_ID])
    t.false((stdout + stderr).includes(secret));
});

test('a snapshot holds nothing of AWS, and its replay sends nothing', async (t) => {
  const aws = await awsStandIn(t);
  const archive = join(scratchFolder(), 'prod.tgz');
  const take = (...args) => doctor(undefined, ['snapshot', archive, '--from', dumpOf(), ...args], { env: aws.env });
  const refused = await take('--aws');
  t.is(refused.code, 2);
  t.regex(refused.stderr, /--aws does not go with snapshot: it saves nothing of AWS/);
  t.is((await take()).code, 0);
  t.deepEqual(awsGaps(await report(undefined, ['--from', archive], { env: aws.env })), []);
  const gaps = awsGaps(await report(undefined, ['--from', archive, '--aws'], { env: aws.env }));
  t.deepEqual(
    gaps.map(({ what, reason }) => [what, reason]),
    [['AWS', 'a snapshot does not hold it; use --aws on the cluster']],
  );
  t.deepEqual(aws.calls, []);
});

test('--redact replaces an account id that only AWS gave', async (t) => {
  const { env } = await awsStandIn(t, {}, { account: '444455556666' });
  const output = async (...args) => (await doctor(undefined, ['--from', dumpOf(), '--aws', ...args], { env })).stdout;
  t.regex(await output('-o', 'wide'), /444455556666/);
  for (const format of ['wide', 'json', 'markdown']) t.notRegex(await output('--redact', '-o', format), /444455556666/);
});
