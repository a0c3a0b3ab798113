// `tree` against the real API server, kubectl and Helm. An object's finalizer keeps it in sight once it is deleted.
import test from 'ava';
import { leaseOf } from '../support/ack-objects.js';
import { ackChart, chart, roleWithBinding } from '../support/builders.js';
import { doctor, paste, report, unwrapped } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { asAccountWith, install, mayRead, useCluster } from '../support/scenario.js';
import { POLICY, RETAIN, bucket, inAws, namespaceNamed, setUpFor, shopStack } from '../support/shop-stack.js';

const cluster = useCluster(test);
const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } };
const S3 = 's3.services.k8s.aws';
const [bucketCrd] = setUpFor([bucket('a')]);

const textOf = async (args, options) => unwrapped((await doctor(cluster, args, options)).stdout);
const namesOf = (rows, fate) => rows.flatMap(({ name, onDelete }) => (onDelete === fate ? name : [])).sort();
const asTemplate = ({ status: _status, metadata: { generation: _generation, ...metadata }, ...object }) => ({
  ...object,
  metadata,
});

async function create(objects) {
  await cluster.apply(setUpFor(objects));
  await applyWithStatus(cluster, objects);
}

async function bucketsWhere(isWanted) {
  const { items } = JSON.parse((await cluster.kubectl(['get', 'buckets', '-A', '-o', 'json'])).stdout);
  return items.flatMap(({ metadata }) => (isWanted(metadata) ? metadata.name : [])).sort();
}

const retained = () => bucketsWhere(({ annotations }) => annotations?.[POLICY] === 'retain');

async function pasteProtection(args, options) {
  const { stdout } = await doctor(cluster, args, { env: { COLUMNS: '80', ...options?.env } });
  await paste(cluster, stdout.match(/^ +kubectl annotate(?:.*(?:\\|&&)\n)*.*/m), options);
}

/** Options that run the plugin as an account with these rules in `shop` alone. */
async function asTenant(...rules) {
  await cluster.apply(roleWithBinding('tenant', rules, { name: 'tenant', namespace: 'shop' }, 'shop'));
  return { env: { KUBECONFIG: await cluster.kubeconfigFor('shop', 'tenant') } };
}

test.serial('the printed command protects every object of the scope, and no other', async (t) => {
  await create([...shopStack(), bucket('other', { namespace: 'lab' }), bucket('third', { namespace: 'default' })]);
  await pasteProtection('tree bucket/assets -n shop');
  t.deepEqual(await retained(), ['assets', 'invoices']);
  await pasteProtection('tree -n shop');
  t.deepEqual(await retained(), ['assets', 'exports', 'invoices']);
  t.regex(await textOf('tree -n shop'), /deletes nothing in AWS\. 25 stay in AWS\. $/);
  await pasteProtection('tree s3');
  t.regex(await textOf('tree s3'), /Deleting these, or the s3 CRDs, deletes nothing in AWS\. 5 stay/);
});

test.serial('the command keeps to a selector', async (t) => {
  const labelled = Array.from({ length: 12 }, (_, index) => bucket(`pay-${index}`, { labels: { team: 'pay' } }));
  await create([...labelled, bucket('other')]);
  await pasteProtection(['tree', '-n', 'shop', '-l', 'team in (pay)']);
  t.deepEqual(await retained(), labelled.map(({ metadata }) => metadata.name).sort());
});

for (const helm of ['helm3', 'helm4'])
  test.serial(`--release says what ${helm} uninstall then deletes`, async (t) => {
    await create([bucket('stranger'), bucket('neighbour', { namespace: 'lab' })]);
    const lasting = [
      bucket('plain'),
      bucket('kept', KEEP),
      bucket('kept-live'),
      bucket('unmarked'),
      bucket('elsewhere', { namespace: 'lab' }),
      bucket('hook', { annotations: { 'helm.sh/hook': 'post-install' } }),
    ];
    const deploy = (objects) =>
      install(cluster, 'shop', chart({ name: 'shop', templates: objects.map(asTemplate) }), {
        namespace: 'shop',
        helm,
        args: ['--wait=false'],
      });
    await deploy([...lasting, bucket('dropped', KEEP)]);
    await deploy(lasting);
    await cluster.kubectl(['annotate', '-n', 'shop', 'bucket/kept-live', 'helm.sh/resource-policy=keep']);
    await cluster.kubectl(['annotate', '-n', 'shop', 'bucket/unmarked', 'meta.helm.sh/release-name-']);

    const { objects } = await report(cluster, 'tree --release shop -n shop');
    t.deepEqual(namesOf(objects, 'kept'), ['dropped', 'kept']);
    t.deepEqual(namesOf(objects, 'deleted'), ['elsewhere', 'kept-live', 'plain', 'unmarked']);
    await pasteProtection('tree --release shop -n shop');
    t.deepEqual(await retained(), namesOf(objects, 'deleted'));
    await cluster[helm](['uninstall', 'shop', '-n', 'shop']);
    const gone = await bucketsWhere(({ deletionTimestamp }) => deletionTimestamp);
    t.deepEqual(gone, namesOf(objects, 'deleted'));
  });

test.serial("--release includes what goes with the release's namespaces and owners", async (t) => {
  await cluster.apply(setUpFor([bucket('a')]));
  const owner = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'owner' } };
  const templates = [namespaceNamed('data'), namespaceNamed('spared', KEEP.annotations), owner];
  const inData = asTemplate(bucket('marked', { namespace: 'data', ...KEEP }));
  await install(cluster, 'shop', chart({ name: 'shop', templates: [...templates, inData] }), { namespace: 'shop' });
  await applyWithStatus(
    cluster,
    bucket('inside', { namespace: 'data' }),
    bucket('spared', { namespace: 'spared' }),
    bucket('owned', { ownerReferences: [{ apiVersion: 'v1', kind: 'ConfigMap', name: 'owner', uid: '1' }] }),
  );
  const { objects } = await report(cluster, 'tree --release shop -n shop');
  t.deepEqual([objects.length, namesOf(objects, 'deleted')], [3, ['inside', 'marked', 'owned']]);
});

test.serial("a controller's release is safe to uninstall only if it has no CRD among its templates", async (t) => {
  await install(cluster, 'ack-s3', ackChart('1.0.30', [bucketCrd], { service: 's3' }));
  t.regex(await textOf('tree s3'), /^No s3 objects exist/);
  await applyWithStatus(cluster, bucket('a', { namespace: 'default' }));
  t.regex(
    await textOf('tree s3'),
    /export its 1 object.* Uninstall Helm release ack-system\/ack-s3\. That leaves the CRDs/,
  );
  t.regex(
    await textOf('tree --release ack-s3 -n ack-system'),
    /deletes no ACK object\. It also removes the s3 controller/,
  );
  await cluster.helm3(['uninstall', 'ack-s3', '-n', 'ack-system']);
  t.deepEqual(await bucketsWhere(({ deletionTimestamp }) => !deletionTimestamp), ['a']);

  await install(cluster, 'ack-s3', ackChart('1.0.30', [], { service: 's3', templates: [bucketCrd] }), {
    args: ['--take-ownership'],
  });
  t.regex(await textOf('tree s3'), /ack-system\/ack-s3 may have more than the controller/);
  t.regex(
    await textOf('tree --release ack-s3 -n ack-system'),
    /deletes 1 AWS resource; 1 holds data: Bucket default\/a/,
  );
});

test.serial('a controller that is absent, or outside the cluster, is not to be uninstalled', async (t) => {
  await cluster.apply(bucketCrd, namespaceNamed('shop'));
  await applyWithStatus(cluster, bucket('a'));
  const absent = await textOf('tree s3');
  t.regex(absent, /outcome is unknown.* No s3 controller is running/);
  t.notRegex(absent, /Remove the controller/);
  await cluster.apply(leaseOf('s3'));
  t.regex(await textOf('tree s3'), /outcome is unknown.* The controller runs outside the cluster/);
});

test.serial('with rights in one namespace, nothing is called kept without proof', async (t) => {
  await create([bucket('plain'), bucket('marked', RETAIN), bucket('doomed', { annotations: { [POLICY]: 'delete' } })]);
  const tenant = await asTenant({ ...mayRead(S3, '*'), verbs: ['get', 'list', 'patch'] });
  const { objects, code } = await report(cluster, 'tree -n shop', tenant);
  t.deepEqual([namesOf(objects, 'deleted'), namesOf(objects, 'unknown'), code], [['doomed'], ['marked', 'plain'], 2]);
  await pasteProtection('tree -n shop', tenant);
  t.deepEqual(await retained(), ['doomed', 'marked', 'plain']);
  t.regex((await doctor(cluster, 'tree s3', tenant)).stderr, /^error: cannot read /);
});

test.serial('a refused read never passes for a whole answer', async (t) => {
  await create([bucket('a', RETAIN), inAws('sqs Queue', 'jobs', { queueName: 'jobs' })]);
  const limited = await asAccountWith(cluster, [
    mayRead(S3, '*'),
    mayRead('apps', 'deployments'),
    mayRead('', 'namespaces', 'pods'),
    mayRead('apiextensions.k8s.io', 'customresourcedefinitions'),
  ]);
  const { code, stdout } = await doctor(cluster, 'tree -n shop', limited);
  t.regex(unwrapped(stdout), /may delete AWS resources.* objects of queues\.sqs/);
  t.is(code, 2);
  for (const args of ['tree sqs', 'tree --release shop -n shop'])
    t.like(await doctor(cluster, args, limited), { code: 2, stdout: '' });
});

test.serial('a mistyped name or an empty scope is an error', async (t) => {
  await create([bucket('assets')]);
  await install(cluster, 'store', chart({ name: 'store', templates: [asTemplate(bucket('b'))] }), {
    namespace: 'shop',
  });
  for (const [args, message] of [
    ['bucket/asets -n shop', /"asets" was not found in namespace shop/],
    ['bukets -n shop', /Did you mean buckets\?/],
    ['-n shopp', /namespace "shopp" does not exist\. Did you mean shop\?/],
    ['-n default', /no ACK objects were found in namespace default/],
    ['-n shop -l a=b', /no ACK objects were found with the labels a=b/],
    ['--release storee -n shop', /Helm release "storee" was not found in namespace shop\. Did you mean store\?/],
    ['--release store -n default', /Helm release "store" was not found in namespace default/],
  ]) {
    const { code, stdout, stderr } = await doctor(cluster, `tree ${args}`);
    t.deepEqual([code, stdout], [2, ''], args);
    t.regex(unwrapped(stderr), message);
  }
});

test.serial('a snapshot gives the same fates as its cluster', async (t) => {
  await create([bucket('a'), bucket('b', RETAIN)]);
  await install(cluster, 'shop', chart({ name: 'shop', templates: [bucket('c'), bucket('d', KEEP)].map(asTemplate) }), {
    namespace: 'shop',
  });
  const file = `${cluster.folder}/tree.tgz`;
  await doctor(cluster, ['snapshot', file]);
  for (const args of ['tree -n shop', 'tree --release shop -n shop']) {
    const fates = async (from) =>
      (await report(cluster, args + from)).objects.map(({ name, onDelete }) => [name, onDelete]);
    t.deepEqual(await fates(` --from ${file}`), await fates(''));
  }
});

test.serial('a snapshot of one namespace does not speak for a service', async (t) => {
  await create([bucket('a', RETAIN), bucket('b', { namespace: 'lab' })]);
  const file = `${cluster.folder}/shop.tgz`;
  await doctor(cluster, ['snapshot', file, '-n', 'shop']);
  const { code, stdout } = await doctor(cluster, ['tree', 's3', '--from', file]);
  t.regex(unwrapped(stdout), /deletes at least 1 AWS resource.* A command is withheld.* taken with -n shop/);
  t.is(code, 2);
});

test.serial('the other commands take a service too', async (t) => {
  await create([bucket('a'), bucket('b', { namespace: 'lab' }), inAws('sqs Queue', 'jobs', { queueName: 'jobs' })]);
  for (const command of ['status', 'why', 'wait --timeout 0'])
    t.is((await report(cluster, `${command} s3 -n shop`)).checked.objects, 1, command);
});
