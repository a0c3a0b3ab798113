// With --aws: whose a resource is, by its tags, and which resources no object manages.
import test from 'ava';
import { AwsError } from '../../src/domain/aws/reader.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { crd, deployment, resource } from '../support/builders.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';

const ACCOUNT = '111122223333';
const KEY = 'services.k8s.aws/namespace';
const arn = (service, name, region = 'eu-west-1') => `arn:aws:${service}:${region}:${ACCOUNT}:${name}`;
const byAck = (service, namespace = 'shop') => ({
  [KEY]: namespace,
  'services.k8s.aws/controller-version': `${service}-1.0.0`,
});
const tagged = (service, name, tags = byAck(service), region = 'eu-west-1') => [arn(service, name, region), tags];

function object(type, spec, { arn: own, ...status } = {}, { conditions = synced, name = 'one', ...metadata } = {}) {
  const [service, kind] = type.split(' ');
  const made = managed(name, spec, conditions, { service, kind, namespace: 'shop', aws: { arn: own }, ...metadata });
  return { ...made, status: { ...made.status, ...status } };
}
const table = (name, options) =>
  object('dynamodb Table', { tableName: name }, { arn: arn('dynamodb', `table/${name}`) }, { name, ...options });
const vpc = object('ec2 VPC', {}, { vpcID: 'vpc-1' });

const CLUSTER = arn('eks', 'cluster/prod');
const capabilityIn = (region) => arn('eks', 'capability/prod/ack/ack/1', region);
const byCapability = (region) => ({
  'eks:kubernetes-namespace': 'shop',
  'eks:eks-capability-arn': capabilityIn(region),
});
const EKS = {
  'eks:DescribeCluster': { cluster: { arn: CLUSTER } },
  'eks:ListCapabilities': { capabilities: [{ type: 'ACK', capabilityName: 'ack' }] },
  'eks:DescribeCapability': {
    capability: { arn: capabilityIn(), status: 'ACTIVE', roleArn: arn('iam', 'role/ack', '') },
  },
};

async function examine(objects, listed, { selection, account = ACCOUNT, isDump, isRefused, isEks, ...options } = {}) {
  const calls = [];
  const aws = {
    async *pages(operation, { TagFilters, ResourceARNList }, region) {
      if (operation === 'sts:GetCallerIdentity') return yield { Arn: `arn:aws:iam::${account}:user/tester` };
      if (isEks && EKS[operation]) return yield EKS[operation];
      if (operation !== 'tag:GetResources' || isRefused) throw new AwsError(operation, 'forbidden');
      calls.push(`${region} ${TagFilters?.[0].Key ?? ResourceARNList.length}`);
      yield {};
      for (const [ResourceARN, tags] of listed) {
        const isAsked = ResourceARNList?.includes(ResourceARN) ?? TagFilters[0].Key in tags;
        const Tags = Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
        if (isAsked && (ResourceARN.split(':')[3] || 'us-east-1') === region)
          yield { ResourceTagMappingList: [{ ResourceARN, Tags }] };
      }
    },
  };
  const scope = { objects: { words: [], ...selection } };
  const request = requestAboutCluster(withCrds(objects), { aws, scope, ...options });
  request.cluster.clues = { hosts: [], names: isEks ? [CLUSTER] : [] };
  request.cluster.reader.isComplete = !isDump;
  const { entries, notChecked } = await diagnose(request, environment());
  const withCode = (wanted) => entries.filter(({ code }) => code === wanted);
  const [clash] = [...withCode('already-exists'), ...withCode('resource-disowned')];
  return {
    calls,
    notes: withCode('resource-orphaned'),
    orphans: withCode('resource-orphaned').flatMap(({ details }) => details.resources.map((each) => each.arn)),
    gaps: notChecked
      .filter(({ code, what }) => code === 'orphans-unknown' || what.includes('tags'))
      .map(({ code }) => code),
    madeBy: clash?.details.tagged?.madeBy,
    policy: clash?.fix.map(({ snippet = '' }) => /adoption-policy: (\S+)/.exec(snippet)?.[1]).find(Boolean),
    clash,
  };
}

const LEFT = tagged('dynamodb', 'table/orders');

test('a resource with no object is listed, although another kind has its name or refers to it', async (t) => {
  const queue = object('sqs Queue', { queueName: 'orders' }, { arn: arn('sqs', 'orders') });
  const subnet = object('ec2 Subnet', { vpcID: 'vpc-2' }, { subnetID: 'subnet-1' });
  const repository = object('ecr Repository', { name: 'api' }, { arn: arn('ecr', 'repository/api') });
  const left = [LEFT, tagged('ec2', 'vpc/vpc-2'), tagged('ecr', 'repository/team/api')];
  const kept = [tagged('dynamodb', 'table/carts'), tagged('sqs', 'orders'), tagged('ecr', 'repository/api')];
  const { orphans, gaps } = await examine([table('carts'), queue, vpc, subnet, repository], [...kept, ...left]);
  t.deepEqual([orphans, gaps], [left.map(([name]) => name), []]);
});

// Each is a kind, an object's spec and status, its resource's ARN, and that of one which has no object.
for (const [type, [spec, status, service, own, other]] of Object.entries({
  'ec2 VPC': [{}, { vpcID: 'vpc-1' }, 'ec2', 'vpc/vpc-1', 'vpc/vpc-2'],
  'ec2 ElasticIPAddress': [{}, { allocationID: 'eipalloc-1' }, 'ec2', 'elastic-ip/eipalloc-1', 'elastic-ip/eipalloc-2'],
  'rds DBInstance': [{ dbInstanceIdentifier: 'Orders' }, {}, 'rds', 'db:orders', 'db:orders-2'],
  'sqs Queue': [{ queueName: 'a' }, { queueURL: 'https://sqs/1/a' }, 'sqs', 'a', 'b'],
  'secretsmanager Secret': [{ name: 'shop/db' }, {}, 'secretsmanager', 'secret:shop/db-Ab12Cd', 'secret:x-Ab12Cd'],
  'cloudwatchlogs LogGroup': [
    { name: '/a' },
    { arn: arn('logs', 'log-group:/a:*') },
    'logs',
    'log-group:/a',
    'log-group:/b',
  ],
  'ecs TaskDefinition': [
    { family: 'a' },
    { arn: arn('ecs', 'task-definition/a:7') },
    'ecs',
    'task-definition/a:6',
    'task-definition/b:1',
  ],
  'kms Key': [{}, { arn: arn('kms', 'key/mrk-1', 'us-east-2') }, 'kms', 'key/mrk-1', 'key/mrk-2'],
  'eks Nodegroup': [{ name: 'a', clusterName: 'prod' }, {}, 'eks', 'nodegroup/prod/a/1f', 'nodegroup/prod/b/2e'],
  'efs FileSystem': [{}, { fileSystemID: 'fs-1' }, 'elasticfilesystem', 'file-system/fs-1', 'file-system/fs-2'],
}))
  test(`${type}: the object's resource is matched, and another is listed`, async (t) => {
    const listed = [own, other].map((name) => tagged(service, name, byAck(type.split(' ')[0])));
    t.deepEqual((await examine([object(type, spec, status)], listed)).orphans, [arn(service, other)]);
  });

test("what AWS makes with a parent's tags is no orphan", async (t) => {
  const objects = [
    object('ec2 Instance', {}, { instanceID: 'i-1' }),
    object('ec2 SecurityGroup', { name: 'a' }, { id: 'sg-1' }),
    object('rds DBSnapshot', { dbSnapshotIdentifier: 'a' }),
    object('elasticache ReplicationGroup', { replicationGroupID: 'a' }, { memberClusters: ['a-001'] }),
    object('elasticache CacheCluster', { cacheClusterID: 'b' }),
    object('sagemaker TrainingJob', { trainingJobName: 'a' }),
  ];
  const listed = [
    ...['volume/vol-1', 'network-interface/eni-1', 'security-group-rule/sgr-1'].map((name) => tagged('ec2', name)),
    tagged('ec2', 'security-group/sg-2', byAck('eks')),
    tagged('ec2', 'instance/i-2', { [KEY]: 'shop', 'aws:autoscaling:groupName': 'a' }),
    tagged('rds', 'snapshot:rds:orders-2026-01-01'),
    tagged('elasticache', 'cluster:a-001'),
    tagged('sagemaker', 'training-job/tuned-1'),
  ];
  t.deepEqual((await examine(objects, listed)).orphans, []);
});

test('an object that has no id yet leaves its kind in its namespace undecided', async (t) => {
  const fresh = resource('new', {}, { service: 'ec2', kind: 'VPC', namespace: 'shop' });
  const listed = [tagged('ec2', 'vpc/vpc-2'), tagged('ec2', 'vpc/vpc-3', byAck('ec2', 'lab'))];
  const { orphans, gaps } = await examine([vpc, fresh], listed);
  t.deepEqual([orphans, gaps], [[arn('ec2', 'vpc/vpc-3')], ['orphans-unknown']]);
});

test("-n judges that namespace's tag, and finds a manager in any namespace", async (t) => {
  const listed = [LEFT, tagged('dynamodb', 'table/moved'), tagged('dynamodb', 'table/x', byAck('dynamodb', 'lab'))];
  const { orphans } = await examine([table('moved', { namespace: 'lab' })], listed, {
    selection: { namespace: 'shop' },
  });
  t.deepEqual(orphans, [LEFT[0]]);
});

for (const [title, [options, gaps]] of Object.entries({
  'a type': [{ selection: { words: ['table'] } }, []],
  labels: [{ selection: { labelSelector: 'a=b' } }, []],
  'a dump': [{ isDump: true }, ['orphans-unknown']],
  'a refused read': [{ isRefused: true }, ['aws-unread']],
  'another account': [{ account: '999988887777' }, ['aws-other-account']],
  'rights in one namespace': [
    { selection: { namespace: 'shop' }, refuses: ({ plural }, { namespace }) => plural === 'tables' && !namespace },
    ['orphans-unknown'],
  ],
}))
  test(`nothing is called an orphan with ${title}`, async (t) => {
    const result = await examine([table('carts')], [LEFT], options);
    t.deepEqual([result.orphans, result.gaps], [[], gaps]);
  });

test("a controller whose tags are renamed is a gap, and one with the first releases' tags is not", async (t) => {
  const gapsWith = async (tags) =>
    (await examine([table('a'), deployment({ service: 'dynamodb', args: ['--resource-tags', tags] })], [])).gaps;
  t.deepEqual(await gapsWith('team=%K8S_NAMESPACE%'), ['orphans-unknown']);
  t.deepEqual(await gapsWith(`services.k8s.aws/managed=true,${KEY}=%KUBERNETES_NAMESPACE%`), []);
});

test('each region is read once, and global services in their own', async (t) => {
  const objects = [table('a'), table('b'), object('iam Role', { name: 'a' }), deployment({ service: 'dynamodb' })];
  const roles = ['role/app/a', 'role/b'].map((name) => tagged('iam', name, byAck('iam'), ''));
  const { calls, orphans } = await examine([...objects, deployment({ service: 'iam' })], roles);
  t.deepEqual([calls, orphans], [[`eu-west-1 ${KEY}`, `us-east-1 ${KEY}`], [roles[1][0]]]);
});

test("a Capability's tags are read too", async (t) => {
  const tags = { 'eks:kubernetes-namespace': 'shop', 'eks:kubernetes-api-group': 'dynamodb.services.k8s.aws' };
  t.deepEqual((await examine([table('a')], [[LEFT[0], tags]])).orphans, [LEFT[0]]);
});

test("a resource that a tool has imported, or that may be another cluster's, is no orphan", async (t) => {
  const judge = async (tags, options, more = []) => {
    const { orphans, gaps } = await examine([table('a'), ...more], [[LEFT[0], tags]], options);
    return [...orphans, ...gaps];
  };
  const imported = { ...LEFT[1], ManagedBy: 'terraform' };
  t.deepEqual(await judge(imported), ['orphans-unknown']);
  t.deepEqual(await judge({ ...LEFT[1], 'aws:cloudformation:stack-name': 'db' }), ['orphans-unknown']);
  const args = ['--resource-tags', `${KEY}=%K8S_NAMESPACE%,ManagedBy=terraform`];
  t.deepEqual(await judge(imported, {}, [deployment({ service: 'dynamodb', args })]), [LEFT[0]]);
  t.deepEqual(await judge(byCapability()), ['orphans-unknown']);
  t.deepEqual(await judge(byCapability(), { isEks: true }), [LEFT[0]]);
  t.deepEqual(await judge(byCapability('us-east-2'), { isEks: true }), []);
});

test('the orphans of all namespaces are one note, which counts them', async (t) => {
  const listed = ['a', 'b', 'c'].map((name) => tagged('dynamodb', `table/${name}`, byAck('dynamodb', name)));
  const { notes } = await examine([table('carts')], listed);
  t.is(notes.length, 1);
  t.regex(notes[0].summary, /on 3 resources/);
});

test('an orphan is found where no object of its kind, namespace or region is left', async (t) => {
  const abroad = object('sqs Queue', { queueName: 'a' });
  abroad.status.ackResourceMetadata.region = 'eu-north-1';
  const objects = [abroad, crd({ service: 'dynamodb', kind: 'Table' })];
  const left = tagged('dynamodb', 'table/orders', byAck('dynamodb', 'gone'), 'us-west-2');
  const running = deployment({ service: 'dynamodb', args: ['--aws-region', 'us-west-2'] });
  t.deepEqual((await examine([...objects, running], [left])).orphans, [left[0]]);
  t.deepEqual((await examine(objects.slice(1), [[LEFT[0], byCapability()]], { isEks: true })).orphans, [LEFT[0]]);
});

const [BEFORE, CREATED, AFTER] = ['2025-01-01T00:00:00Z', '2026-01-01T00:00:00Z', '2026-01-01T00:00:02Z'];
const UNOWNED = { conditions: terminal('Resource already exists'), finalizers: [], creationTimestamp: CREATED };
const clashing = (status, options) =>
  object('dynamodb Table', { tableName: 'orders' }, { arn: LEFT[0], ...status }, { ...UNOWNED, ...options });
const controller = deployment({ service: 'dynamodb', version: '1.9.0' });
const NEW = { creationDateTime: AFTER };

for (const [title, stuck, tags, madeBy, policy] of [
  ['newer than the object, but of any cluster', clashing(NEW), LEFT[1], 'this-namespace', 'adopt'],
  ['newer than the object, and of this cluster', clashing(NEW), byCapability(), 'this-object', 'adopt-or-create'],
  ['of a cluster of the same name', clashing(NEW), byCapability('us-east-2'), 'other-cluster', undefined],
  ['imported by Terraform', clashing(NEW), { ...LEFT[1], ManagedBy: 'terraform' }, 'other-tool', undefined],
  ['older than the object', clashing({ creationDateTime: BEFORE }), LEFT[1], 'earlier-object', 'adopt'],
  ['of an edited object', clashing(NEW, { generation: 2 }), byCapability(), 'this-namespace', 'adopt'],
  ['known only by name', clashing({ arn: undefined }), LEFT[1], 'this-namespace', 'adopt'],
  ['of another namespace', clashing(NEW), byAck('dynamodb', 'lab'), 'other-namespace', 'adopt'],
  ["CloudFormation's", clashing(NEW), { 'aws:cloudformation:stack-name': 'db' }, 'other-tool', undefined],
  ["Terraform's", clashing(NEW), { ManagedBy: 'terraform' }, 'other-tool', undefined],
  ['without tags', clashing(NEW), {}, undefined, 'adopt'],
])
  test(`an existing resource that is ${String(title)}`, async (t) => {
    const result = await examine([stuck, controller], [[LEFT[0], tags]], { isEks: true });
    t.deepEqual([result.madeBy, result.policy, result.orphans], [madeBy, policy, []]);
  });

test("a Capability's resource is not adopted in a cluster that is not known to be its own", async (t) => {
  const { madeBy, policy } = await examine([clashing(NEW), controller], [[LEFT[0], byCapability()]]);
  t.deepEqual([madeBy, policy], ['other-cluster', undefined]);
});

test('the free text of a tag is never shown', async (t) => {
  for (const tags of [
    { ManagedBy: 'terraform hunter2', password: 'hunter2' },
    { [KEY]: 'shop hunter2' },
    { ...LEFT[1], 'eks:eks-capability-arn': `${capabilityIn().split('/')[0]}/a hunter2/ack` },
  ]) {
    const { clash } = await examine([clashing(NEW), controller], [[LEFT[0], tags]]);
    t.notRegex(JSON.stringify(clash), /hunter2/);
  }
});

test('tags never lead to an adoption while a rival manages the resource', async (t) => {
  const { clash, policy } = await examine([clashing(NEW), table('orders'), controller], [LEFT]);
  t.is(policy, undefined);
  t.regex(clash.summary, /Table shop\/orders already manages/);
});

test('the tags of the resource that a renamed object had say nothing of the one that it meets', async (t) => {
  const [old] = tagged('dynamodb', 'table/orders-old');
  const { clash, madeBy } = await examine([clashing({ arn: old }, { generation: 2 }), controller], [[old, LEFT[1]]]);
  t.deepEqual([clash.code, madeBy], ['already-exists', undefined]);
});

test('an object that fails without its finalizer may adopt only what the tags give to it', async (t) => {
  const error = 'operation error DynamoDB: DescribeTimeToLive, api error AccessDeniedException: no';
  const objects = [clashing(NEW, { conditions: recoverable(error) }), controller];
  const withTags = (tags) => examine(objects, [[LEFT[0], tags]], { isEks: true });
  const [own, other] = [await withTags(byCapability()), await withTags(byAck('dynamodb', 'lab'))];
  t.is((await withTags(LEFT[1])).policy, undefined);
  t.deepEqual([own.clash.code, own.policy], ['resource-disowned', 'adopt-or-create']);
  t.deepEqual([other.madeBy, other.policy], ['other-namespace', undefined]);
});
