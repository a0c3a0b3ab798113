// What `tree` says of dumps. test/cluster/tree.test.js has what needs an API server or Helm.
import test from 'ava';
import { layOutTree } from '../../src/commands/tree/text.ts';
import { leaseOf, recoverable, terminal } from '../support/ack-objects.js';
import { jsonFile } from '../support/builders.js';
import { doctor, report, unwrapped } from '../support/doctor.js';
import { POLICY, RETAIN, bucket, inAws, namespaceNamed, ref, setUpFor, shopStack } from '../support/shop-stack.js';

const run = (args, objects, setUp = setUpFor(objects)) => [
  undefined,
  [...args.split(' '), '--from', jsonFile(setUp, objects)],
  { env: { COLUMNS: '80' } },
];

/** The JSON, with each object's fate by name, and the text. */
async function tree(args, objects, setUp) {
  const json = await report(...run(`tree ${args}`.trim(), objects, setUp));
  const { stdout, stderr } = await doctor(...run(`tree ${args}`.trim(), objects, setUp));
  const fates = Object.fromEntries(json.objects.map((row) => [row.name, `${row.onDelete} ${row.decidedBy}`]));
  return { ...json, fates, stderr, lines: stdout.split('\n'), text: unwrapped(stdout) };
}

const withStatus = (object, ...conditions) => ({ ...object, status: { conditions } });
const without = (kind, objects) => objects.filter((object) => object.kind !== kind);
const RETAINING = { env: { DELETION_POLICY: 'retain' } };

test('a stack is drawn by its references, and summed up', async (t) => {
  const { objects, text, code, plan, stderr } = await tree('-n shop', shopStack());
  t.like(
    objects.find(({ kind }) => kind === 'DBInstance'),
    { namespace: 'shop', name: 'orders', onDelete: 'deleted', holdsData: true },
  );
  t.deepEqual(
    objects
      .find(({ kind }) => kind === 'DBInstance')
      .refersTo.map(({ kind }) => kind)
      .sort(),
    ['DBSubnetGroup', 'SecurityGroup'],
  );
  t.regex(objects.find(({ kind }) => kind === 'VPC').awsId, /^vpc-0/);
  t.regex(
    text,
    /deletes 24 AWS resources; 6 hold data: Bucket shop\/assets, .* and Queue shop\/retries\. 1 stays in AWS/,
  );
  t.is(plan[0].commands.length, 1);
  t.notRegex(plan[0].commands[0], /invoices|--all/);
  t.regex(stderr, /replace YOUR_CONTEXT/);
  t.is(code, 0);
});

test('the text fits 80 columns, with every name and EC2 id whole', async (t) => {
  for (const prefix of ['', 'shop-production-', 'checkout-platform-production-eu-west-1-']) {
    const { lines, objects, text } = await tree('-n shop', shopStack(prefix));
    t.deepEqual(
      lines.filter((line) => line.length > 80),
      [],
    );
    for (const { kind, name, awsId } of objects)
      t.true(text.includes(`${kind.toLowerCase()}/${name} `) && (awsId.startsWith('arn:') || text.includes(awsId)));
  }
});

test('the annotation overrides the namespace, which overrides the controller', async (t) => {
  const objects = [
    bucket('flag'),
    bucket('own', { annotations: { [POLICY]: 'delete' } }),
    bucket('inherits', { namespace: 'lab' }),
    bucket('overrides', { namespace: 'lab', ...RETAIN }),
  ];
  const lab = namespaceNamed('lab', { 's3.services.k8s.aws/deletion-policy': 'delete' });
  const setUp = [...setUpFor(objects, RETAINING).filter(({ metadata }) => metadata.name !== 'lab'), lab];
  t.deepEqual((await tree('-A', objects, setUp)).fates, {
    flag: 'kept controller',
    own: 'deleted annotation',
    inherits: 'deleted namespace',
    overrides: 'kept annotation',
  });
});

test('what was not read is unknown, and the run does not pass', async (t) => {
  const objects = [bucket('a')];
  const setUp = setUpFor(objects, RETAINING);
  const rollingOut = setUp.map((each) =>
    each.kind === 'Deployment' ? { ...each, status: { replicas: 2, updatedReplicas: 1, availableReplicas: 1 } } : each,
  );
  for (const [files, fate] of [
    [without('Namespace', setUp), 'unknown namespace'],
    [without('Deployment', setUp), 'unknown controller'],
    [[...without('Deployment', setUp), leaseOf('s3')], 'unknown controller'],
    [rollingOut, 'unknown controller'],
  ]) {
    const { fates, text, code } = await tree('-n shop', objects, files);
    t.deepEqual([fates.a, code], [fate, 2]);
    t.regex(text, /may delete AWS resources\. For 1 resource the outcome is unknown; 1 holds data/);
  }
});

test('retain is not offered again to an object that has it', async (t) => {
  const objects = [bucket('a', RETAIN)];
  const { plan, text } = await tree('-n shop', objects, without('Deployment', setUpFor(objects)));
  t.deepEqual(plan, []);
  t.regex(text, /retain is set, and works unless/);
});

test('a flag keeps nothing if its controller is deleted too', async (t) => {
  const objects = [bucket('a', { namespace: 'ack-system' })];
  const { fates, text } = await tree('-n ack-system', objects, setUpFor(objects, RETAINING));
  t.deepEqual(fates, { a: 'unknown controller' });
  t.regex(text, /It also removes the s3 controller/);
});

test('a stopped controller delays a deletion, and does not prevent it', async (t) => {
  const objects = [bucket('a')];
  const { fates, text } = await tree('-n shop', objects, setUpFor(objects, { replicas: 0 }));
  t.deepEqual(fates, { a: 'deleted controller' });
  t.regex(text, /No s3 controller is running, so a deletion hangs, and goes ahead/);
});

test('"deletes nothing" needs every object to be kept', async (t) => {
  t.regex((await tree('-n shop', [bucket('a', RETAIN)])).text, /deletes nothing in AWS/);
  for (const object of [
    withStatus(bucket('b'), recoverable('Throttling: Rate exceeded')),
    withStatus(bucket('b', { finalizers: [] }), terminal('Resource already exists')),
  ]) {
    const { text } = await tree('-n shop', [bucket('a', RETAIN), object]);
    t.regex(text, /may delete AWS resources.* there may be one: Bucket shop\/b\./);
  }
});

test('a synced object counts even if its id is not known', async (t) => {
  const crate = inAws('depot Crate', 'a', {}, { aws: {}, annotations: { [POLICY]: 'delete' } });
  t.regex((await tree('-n shop', [crate])).text, /deletes 1 AWS resource; Crate shop\/a may hold data/);
});

test('a resource under two objects counts once, and goes if either deletes it', async (t) => {
  const twin = (name, options) => ({ ...bucket('a', options), metadata: bucket(name, options).metadata });
  const { fates, text } = await tree('-n shop', [bucket('a', RETAIN), twin('b'), twin('c', { namespace: 'lab' })]);
  t.deepEqual(fates, { a: 'deleted other-object', b: 'deleted controller' });
  t.regex(text, /deletes 1 AWS resource;.* Bucket shop\/a is needed by Bucket lab\/c/);
});

test('retain does not keep a part of a deleted parent, through whichever object it names that', async (t) => {
  const api = (name, options) => {
    const object = inAws('apigatewayv2 API', 'api', { name: 'api' }, options);
    return { ...object, metadata: { ...object.metadata, name }, status: { ...object.status, apiID: 'a1b2c3' } };
  };
  const stage = (name, apiRef, options) => inAws('apigatewayv2 Stage', name, { stageName: name, apiRef }, options);
  const objects = [
    api('api'),
    api('copy', { namespace: 'lab', ...RETAIN }),
    stage('direct', ref('api'), RETAIN),
    stage('indirect', ref('copy', 'lab'), RETAIN),
    stage('outside', ref('api', 'shop'), { namespace: 'lab' }),
  ];
  const { fates, text } = await tree('-n shop', objects);
  t.deepEqual(fates, { api: 'deleted controller', direct: 'unknown parent', indirect: 'unknown parent' });
  t.regex(text, /deletes at least 1 AWS resource.* AWS may delete Stage lab\/outside with a parent/);
});

test('an object that goes with an owner in the scope is not overlooked', async (t) => {
  const ownerReferences = [{ apiVersion: 's3.services.k8s.aws/v1alpha1', kind: 'Bucket', name: 'a', uid: '1' }];
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'shop' };
  for (const [args, owned] of [
    ['bucket/a -n shop', bucket('b', { ownerReferences })],
    ['-n shop', bucket('b', { namespace: 'lab', labels })],
  ]) {
    const { text, code } = await tree(args, [bucket('a', RETAIN), owned]);
    t.regex(text, /may delete AWS resources.* what deleting Bucket \w+\/b does: they are outside these/);
    t.is(code, 2);
  }
});

test('a dump does not speak for all of a service', async (t) => {
  const { text, objects } = await tree('S3', [bucket('a', RETAIN), bucket('b', { namespace: 'lab', ...RETAIN })]);
  t.is(objects.length, 2);
  t.regex(text, /Deleting these deletes nothing.* CRDs deletes their objects in every namespace, which may be more/);
});

test('no format shows an account with --redact, or passes on control codes', async (t) => {
  for (const format of ['table', 'wide', 'json', 'yaml', 'markdown', 'mermaid']) {
    const { stdout } = await doctor(...run(`tree -n shop --redact -o ${format}`, [bucket('a\u001B[2J-111122223333')]));
    t.true(stdout.includes('deleted') && !stdout.includes('111122223333') && !stdout.includes('\u001B'), format);
  }
});

test("a name cannot become Mermaid's syntax", async (t) => {
  const names = ['a"]-->x["b', '<img src=x>', '`**x**`', 'www.example.com', 'direction LR', '%%{init}%%', 'a\nb'];
  const { stdout } = await doctor(
    ...run(
      'tree -n shop -o mermaid',
      names.map((name) => bucket(name)),
    ),
  );
  const labels = [...stdout.matchAll(/^ {2}n\d+\["(.*)"\]:::deleted$/gm)].map(([, label]) => label);
  t.is(labels.length, names.length);
  for (const label of labels) t.notRegex(label.replace(/#\d+;|<br>/g, '_'), /["<>`*%#;:]|www\.|direction /);
});

test("a large diagram stays within Mermaid's limits, with the data at risk first (exhaustive)", async (t) => {
  const objects = Array.from({ length: 30 }, (_, index) => shopStack(`p${index}-`)).flat();
  const { stdout } = await doctor(...run('tree -n shop -o mermaid', objects));
  t.true(stdout.length <= 50_000 && (stdout.match(/ --> /g) ?? []).length <= 500);
  t.regex(stdout, /deletes 720 AWS resources.*Only \d+ of 750 objects fit/);
  t.is(stdout.match(/holds data<br>deleted/g).length, 180);
});

test('status shows the id and the policy in its wide and JSON forms', async (t) => {
  const objects = [inAws('ec2 VPC', 'main'), bucket('a', RETAIN)];
  const rows = (await report(...run('status -n shop', objects))).objects;
  t.like(
    rows.find(({ subject }) => subject.kind === 'VPC'),
    { awsId: objects[0].status.vpcID, onDelete: 'deleted' },
  );
  t.regex(
    (await doctor(...run('status s3 -o wide', objects))).stdout,
    /^bucket\/a +ready +kept +annotation\n +AWS ID: arn:\S+$/m,
  );
  t.notRegex((await doctor(...run('status -n shop', objects))).stdout, /ON DELETE/);
});

test('the layout shows every object once, under an object that it refers to', (t) => {
  let state = (Number(process.env.ACK_DOCTOR_TEST_SEED ?? 1) % 2_147_483_646) + 1;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const subject = (index) => ({ kind: 'Crate', name: String(index) });
  const graphOf = (length, targetsOf) =>
    Array.from({ length }, (_, index) => ({ ...subject(index), refersTo: targetsOf(index).map(subject) }));
  const random = Array.from({ length: 200 }, () => {
    const size = 1 + below(40);
    return graphOf(size, () => Array.from({ length: below(4) }, () => below(size + 3)));
  });
  for (const rows of [...random, graphOf(20_000, (index) => [(index + 1) % 20_000])]) {
    const seen = new Set();
    const misplaced = layOutTree(rows).filter(({ row, parent, prefix }) => {
      const isRight = !parent || (seen.has(parent) && row.refersTo.some(({ name }) => name === parent.name));
      return seen.size === seen.add(row).size || !isRight || prefix.length > 12;
    });
    t.deepEqual([misplaced, seen.size], [[], rows.length]);
  }
});
