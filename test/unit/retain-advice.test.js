// Every step that relies on the retain policy says so if the controller is not proven to obey it.
import test from 'ava';
import { firstReleaseWith } from '../../src/domain/ack/controller/runtime.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { accountOf, deployment } from '../support/builders.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';

const UNPROVEN = /before ACK runtime 0\.22.* retain protects nothing/;
const ignoredUntil = (service) =>
  new RegExp(`ignores retain.* upgrade it to ${firstReleaseWith('deletion-policy', service).version} or later`);

async function stepsOf(code, service, version, ...objects) {
  const all = [...withCrds(objects), deployment({ service, version }), accountOf(service)];
  const { entries } = await diagnose(requestAboutCluster(all), environment());
  return entries.flatMap((entry) => (entry.code === code ? entry.fix.map(({ text }) => text) : [])).join('\n');
}

test("an object that holds another's id is not deleted on the strength of retain alone", async (t) => {
  const aws = { arn: 'arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/1/2' };
  const listener = (name, conditions, more) =>
    managed(name, { loadBalancerARN: 'arn:lb', port: 80 }, conditions, {
      service: 'elbv2',
      kind: 'Listener',
      aws,
      ...more,
    });
  const objects = [listener('b', terminal('Resource already exists'), { finalizers: [] }), listener('a', synced)];
  t.regex(await stepsOf('already-exists', 'elbv2', 'custom', ...objects), UNPROVEN);
  t.notRegex(await stepsOf('already-exists', 'elbv2', '1.3.0', ...objects), /protects nothing/);
});

test('two objects for one resource get the caution that fits their controller', async (t) => {
  const objects = ['a', 'b'].map((name) =>
    managed(name, { name: 'logs' }, synced, { service: 's3', kind: 'Bucket', aws: { arn: 'arn:aws:s3:::logs' } }),
  );
  t.regex(await stepsOf('resource-shared', 's3', 'custom', ...objects), UNPROVEN);
  t.regex(await stepsOf('resource-shared', 's3', '0.1.5', ...objects), ignoredUntil('s3'));
  t.notRegex(await stepsOf('resource-shared', 's3', '1.10.0', ...objects), /protects nothing/);
});
