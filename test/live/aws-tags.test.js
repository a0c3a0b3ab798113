// With --aws, against moto's Tagging API: what real controllers leave behind is found, and recognised as theirs.
import test from 'ava';
import { doctor, report, unwrapped } from '../support/doctor.js';
import { ACCOUNT, REGION, sealedEnv } from './support/aws.js';
import { annotated, manifest } from './support/manifests.js';
import { current, needing } from './support/releases.js';
import { holds, isGone, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const withKms = needing(test, current.kms);
const ARGS = ['why', '-A', '--aws'];
const options = () => ({
  env: {
    ...sealedEnv(),
    NO_PROXY: '127.0.0.1',
    AWS_ENDPOINT_URL: stage.aws.url,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: 'invented',
    AWS_SECRET_ACCESS_KEY: 'invented',
  },
});

async function detailsOf(wanted) {
  await stage.node.report();
  const { findings } = await report(stage.cluster, ARGS, options());
  return findings.filter(({ code }) => code === wanted).map(({ details }) => details);
}

test.serial.before('run the controller', async () => {
  if (current.kms) await stage.run(current.kms);
  await stage.namespace('shop');
});

withKms('a resource left behind by retain is listed, and a managed one is not', async (t) => {
  const left = manifest('Key', 'shop', 'left', {}, annotated({ 'deletion-policy': 'retain' }));
  const both = [left, manifest('Key', 'shop', 'kept')];
  await stage.apply(both);
  const [{ status }] = await stage.until(both, isSynced);
  t.deepEqual(await detailsOf('resource-orphaned'), []);
  await stage.delete(left);
  await stage.until(left, isGone);
  t.deepEqual(await detailsOf('resource-orphaned'), [
    { resources: [{ arn: status.ackResourceMetadata.arn, kind: 'Key', service: 'kms', namespace: 'shop' }] },
  ]);
});

withKms('a half-made resource is recognised after the log has gone', async (t) => {
  const allow = stage.aws.deny('kms:EnableKeyRotation', `arn:aws:kms:${REGION}:${ACCOUNT}:key/1`);
  const key = manifest('Key', 'shop', 'half', { enableKeyRotation: true });
  await stage.apply(key);
  await stage.until(key, holds('ACK.Terminal'));
  allow();
  await stage.scale('kms', 0);
  await stage.scale('kms', 1);
  const [{ tagged, firstError }] = await detailsOf('already-exists');
  t.deepEqual([tagged?.madeBy, firstError], ['this-object', undefined]);
  const { stdout } = await doctor(stage.cluster, ARGS, options());
  t.log(stdout);
  t.regex(unwrapped(stdout), /own create stopped halfway.*adoption-policy: adopt-or-create/s);
});
