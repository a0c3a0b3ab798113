// With --aws, against moto's Tagging API: what real controllers leave behind is found, and recognised as theirs.
import test from 'ava';
import { serviceOf } from '../lab/stacks/format.js';
import { STACKS } from '../lab/stacks/index.js';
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
  t.is((await listTagged(REGION)).length, 2);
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

const SERVICES = ['ec2', 'rds', 'iam', 's3', 'sqs', 'sns', 'dynamodb', 'secretsmanager'];
const releases = [...SERVICES, 'kms'].map((service) => current[service]);
const withStacks = needing(test, ...releases);

async function listTagged(region) {
  const input = { TagFilters: [{ Key: 'services.k8s.aws/namespace' }], ResourcesPerPage: 100 };
  const { output } = await stage.aws.ask('resourcegroupstaggingapi', 'GetResources', input, { region });
  return output.ResourceTagMappingList.map(({ ResourceARN }) => ResourceARN);
}

withStacks('no resource of a healthy stack is listed, and each is once retain has left it', async (t) => {
  await stage.clear();
  const values = { deletionPolicy: 'retain', 'reconcile.defaultResyncPeriod': 36_000 };
  for (const release of releases) await stage.run(release, values);
  const stacks = SERVICES.map(async (service) => {
    await stage.namespace(service);
    const parts = STACKS[service](service).filter(({ object }) => object.kind !== 'FieldExport');
    for (const { object } of parts) {
      await stage.apply(object);
      if (serviceOf(object)) await stage.until(object, isSynced);
    }
    return parts.map(({ object }) => object).filter(serviceOf);
  });
  const made = await Promise.all(stacks);
  const tagged = new Set((await Promise.all([REGION, 'us-east-1'].map(listTagged))).flat());
  t.deepEqual(await detailsOf('resource-orphaned'), []);

  // With no role to name it, only an object shows that the cluster uses this account.
  const kept = manifest('Key', 'sqs', 'kept');
  await stage.apply(kept);
  await stage.until(kept, isSynced);
  const removals = made.map(async (objects) => {
    for (const object of objects.toReversed()) {
      await stage.delete(object);
      await stage.until(object, isGone);
    }
  });
  await Promise.all(removals);
  const listed = (await detailsOf('resource-orphaned')).flatMap(({ resources }) => resources.map(({ arn }) => arn));
  t.true(tagged.size > SERVICES.length);
  t.deepEqual(listed.sort(), [...tagged].sort());
});
