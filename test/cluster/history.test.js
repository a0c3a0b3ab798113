// An object's past on a real API server: its last edit, by real Helm, and a status that is left from an earlier try.
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { managed, recoverable, synced } from '../support/ack-objects.js';
import { ackChart, chart, crd, resource, string } from '../support/builders.js';
import { doctor, paste, printedCommands, report } from '../support/doctor.js';
import { createWithStatus } from '../support/kubelet.js';
import { matches } from '../support/matches.js';
import { asAccountWith, fetchObject, install, mayRead, useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
const TABLE = { service: 'dynamodb', kind: 'Table' };
const installController = (tableName = string) =>
  install(cluster, 'ack-dynamodb', ackChart('1.9.0', [crd({ ...TABLE, fields: { tableName } })], TABLE));

/** Deploys Table `orders`. managedFields has whole seconds, so each step waits for the next. */
async function deploy(tableName, release) {
  await sleep(2000 - (Date.now() % 1000));
  const templates = [resource('orders', { tableName }, { ...TABLE, labels: { release } })];
  await install(cluster, 'shop', chart({ name: 'shop', templates }), { namespace: 'default' });
}

/** Writes what the controller does once AWS has created the table. */
async function markCreated() {
  const { metadata, status } = managed(
    'orders',
    {},
    { ...synced, lastTransitionTime: new Date().toISOString() },
    TABLE,
  );
  const patch = (body, ...flags) =>
    cluster.kubectl(['patch', 'table/orders', '--field-manager=controller', '--type=merge', '-p', body, ...flags]);
  await patch(JSON.stringify({ metadata: { finalizers: metadata.finalizers } }));
  await patch(JSON.stringify({ status }), '--subresource=status');
}

/** Soon after an edit the API server has the earlier version. An hour later only Helm's revisions do. */
const TIMES = [0, 60];
const renames = async (minutesAhead, options) =>
  (await report(cluster, 'why table/orders', { minutesAhead, ...options })).withCode('resource-renamed');

test.serial('an edit is dated by the release that made it, not by a later one that changed a label', async (t) => {
  await installController();
  await deploy('not a name', 'one');
  await deploy('orders', 'two');
  await markCreated();
  await deploy('orders', 'three');
  for (const minutes of TIMES) t.deepEqual(await renames(minutes), [], 'the name was mended before the create');

  await deploy('orders-v2', 'four');
  await markCreated();
  for (const minutes of TIMES)
    matches(t, await renames(minutes), [{ details: { path: 'spec.tableName', old: 'orders', new: 'orders-v2' } }]);

  const withoutSecrets = await asAccountWith(cluster, [mayRead('dynamodb.services.k8s.aws', 'tables')]);
  t.is((await renames(0, withoutSecrets)).length, 1);
  t.deepEqual(await renames(60, withoutSecrets), []);
});

test.serial(
  'the command for a misleading status deletes nothing, and spares an object that owns a resource',
  async (t) => {
    await installController();
    const annotations = { 'services.k8s.aws/region': 'us-east-1' };
    const refused = recoverable('LimitExceededException: Too many tables');
    const unowned = (name) => managed(name, { tableName: name }, refused, { ...TABLE, annotations, finalizers: [] });
    await createWithStatus(cluster, unowned('orders'), unowned('owner'));
    const commandFor = async (name) => printedCommands((await doctor(cluster, `why table/${name}`)).stdout);
    const [forOrders, forOwner] = [await commandFor('orders'), await commandFor('owner')];

    // The stored object is no longer valid, so it could not be created again.
    await cluster.apply(crd({ ...TABLE, fields: { tableName: { ...string, minLength: 10 } } }));
    await cluster.crdChangesServed();
    const before = await fetchObject(cluster, 'table/orders');
    await paste(cluster, forOrders);
    const after = await fetchObject(cluster, 'table/orders');
    t.like(after, { metadata: { uid: before.metadata.uid }, spec: before.spec, status: undefined });

    const finalizers = managed('owner', {}, synced, TABLE).metadata.finalizers;
    await cluster.kubectl(['patch', 'table/owner', '--type=merge', '-p', JSON.stringify({ metadata: { finalizers } })]);
    await t.throwsAsync(paste(cluster, forOwner));
    t.truthy((await fetchObject(cluster, 'table/owner')).status);
  },
);
