import test from 'ava';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { atlasServices, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { manifestFile, resource } from '../support/builders.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { runInProcess } from '../support/in-process.js';
import { cleanEnv } from '../support/run.js';

const ROLE = 'arn:aws:iam::111122223333:role/run';
const of = (service, kind, spec = {}, name = 'a') => resource(name, spec, { service, kind });
const queue = of('sqs', 'Queue');

async function policy(objects, args = '') {
  const { code, stdout, stderr } = await doctor(undefined, [
    'policy',
    '-f',
    manifestFile(objects),
    ...args.split(' ').filter(Boolean),
  ]);
  const statements = stdout ? JSON.parse(stdout).Statement : [];
  const actions = statements.flatMap(({ Action }) => Action);
  const withSid = (wanted) => statements.find(({ Sid }) => Sid === wanted);
  return { code, stdout, stderr: unwrapped(stderr), statements, actions, withSid };
}

function everyKind(service) {
  const { version } = newestRelease(service);
  const kinds = rebuildReleaseCrds(service, version).map(({ spec }) => spec.names.kind);
  return kinds.filter((kind) => kindFacts(service, version, kind)).map((kind) => of(service, kind));
}

/** IAM's rules for a managed policy: its size without white space, and Sids that are unique and alphanumeric. */
function expectAccepted(t, { stdout, statements, actions }) {
  t.true(stdout.replace(/\s/g, '').length <= 6144);
  const sids = statements.flatMap(({ Sid }) => Sid ?? []);
  t.deepEqual([...new Set(sids.filter((sid) => /^[A-Za-z\d]+$/.test(sid)))], sids);
  t.deepEqual(
    actions.filter((action) => action.includes('*')),
    [],
  );
}

test('a policy for files needs no cluster, and tells what only some specs need', async (t) => {
  const { code, stderr, withSid } = await policy(
    [of('s3', 'Bucket', { versioning: { status: 'Enabled' } })],
    '--to 1.6.0',
  );
  t.is(code, 0);
  t.true(withSid('S3Always').Action.includes('s3:ListAllMyBuckets'));
  t.is(withSid('S3ForTheseSpecs').Action, 's3:PutBucketVersioning');
  t.true(withSid('S3ForEditsAndOtherSpecs').Action.includes('s3:PutBucketCORS'));
  t.regex(
    stderr,
    /For s3 1\.6\.0: Bucket\..* 1 action only for fields that these specs set \(S3ForTheseSpecs\).* Resource is "\*"/,
  );
});

test('the version decides the actions, and one that is assumed is named', async (t) => {
  const table = [of('dynamodb', 'Table')];
  t.false((await policy(table, '--to 1.2.9')).actions.includes('dynamodb:GetResourcePolicy'));
  const { actions, stderr } = await policy(table);
  t.true(actions.includes('dynamodb:GetResourcePolicy'));
  t.regex(stderr, /newest release in the atlas; name yours with --to/);
});

test('every kind of any one service fits one policy', async (t) => {
  const objects = atlasServices().map(everyKind);
  for (const own of objects.filter((each) => each.length > 0)) {
    const result = await policy(own);
    t.is(result.code, 0, result.stderr);
    expectAccepted(t, result);
  }
});

test('several services share a document, and one that is too large is printed in parts', async (t) => {
  const small = await policy([queue, of('sns', 'Topic')]);
  t.is(small.code, 0);
  t.truthy(small.withSid('SnsAlways') && small.withSid('SqsAlways'));
  t.regex(small.stderr, /one role that serves 2 services/);

  const services = ['ec2', 'iam', 'rds', 's3'];
  const objects = services.flatMap(everyKind);
  const first = await policy(objects);
  t.is(first.code, 2);
  t.regex(first.stderr, /incomplete: this is part 1 of 2/);
  const parts = [await policy(objects, '--part 1'), await policy(objects, '--part 2')];
  for (const part of parts) expectAccepted(t, part);
  t.deepEqual(
    parts.map(({ code }) => code),
    [0, 0],
  );
  const alone = await Promise.all(services.map((service) => policy(objects, service)));
  const actionsOf = (results) => [...new Set(results.flatMap(({ actions }) => actions))].sort();
  t.deepEqual(actionsOf(parts), actionsOf(alone));
});

test('many roles stay exact, over as many documents as they need', async (t) => {
  const roles = Array.from({ length: 200 }, (_, at) => `${ROLE}-${at}`);
  const objects = roles.map((role, at) => of('lambda', 'Function', { role }, `f${at}`));
  const total = Number(/part 1 of (\d+)/.exec((await policy(objects)).stderr)[1]);
  const parts = await Promise.all(Array.from({ length: total }, (_, at) => policy(objects, `--part ${at + 1}`)));
  for (const part of parts) expectAccepted(t, part);
  const passes = parts
    .flatMap(({ statements }) => statements)
    .filter(({ Action }) => [Action].flat().includes('iam:PassRole'));
  t.deepEqual(passes.flatMap(({ Resource }) => Resource).sort(), roles.sort());
});

test('statements are joined if that makes one document of them', async (t) => {
  const base = ['ec2', 'iam'].flatMap(everyKind);
  const withRoles = (length) =>
    Array.from({ length }, (_, at) => of('sfn', 'StateMachine', { roleARN: `${ROLE}-${at}` }, `m${at}`));
  const results = await Promise.all(Array.from({ length: 20 }, (_, at) => policy([...base, ...withRoles(at * 3 + 1)])));
  const result = results.findLast(({ code }) => code === 0);
  expectAccepted(t, result);
  t.regex(result.stderr, /statements were joined/);
});

test('a role that a reference names is found, and one that is not gets no iam:PassRole', async (t) => {
  const user = of('lambda', 'Function', { roleRef: { from: { name: 'run' } } });
  const role = (name) => of('iam', 'Role', { name }, 'run');
  const found = await policy([user, role('shop-run')], 'lambda');
  t.is(found.withSid('LambdaPassRoles').Resource, 'arn:*:iam::*:role/shop-run');
  t.false(found.actions.includes('iam:CreateRole'));
  for (const roles of [[], [role('dev-run'), role('prod-run')], [role('${name}')]]) {
    const { code, actions, stderr } = await policy([user, ...roles], 'lambda');
    t.is(code, 2);
    t.false(actions.includes('iam:PassRole'));
    t.regex(stderr, /not checked: the role behind spec\.roleRef of Function default\/a is not known/);
  }
});

test("the kinds in kro's templates and in AdoptedResources count", async (t) => {
  const graph = {
    apiVersion: 'kro.run/v1alpha1',
    kind: 'ResourceGraphDefinition',
    metadata: { name: 'g' },
    spec: { resources: [{ id: 'q', template: queue }] },
  };
  const adoption = {
    ...of('s3', 'AdoptedResource', { kubernetes: { group: 'sns.services.k8s.aws', kind: 'Topic' } }),
    apiVersion: 'services.k8s.aws/v1alpha1',
  };
  const { actions } = await policy([graph, adoption]);
  t.true(actions.includes('sqs:CreateQueue') && actions.includes('sns:GetTopicAttributes'));
});

test('what the atlas lacks never passes for a whole policy', async (t) => {
  for (const [objects, args, reason] of [
    [[queue, of('sqs', 'Qeue')], '', /not checked: sqs \S+ has no kind Qeue/],
    [[queue, of('glue', 'Job')], '', /not checked: the atlas has no service glue/],
    [[queue], '--to 99.0.0', /not checked: sqs 99\.0\.0 may need more/],
  ]) {
    const { code, actions, stderr } = await policy(objects, args);
    t.is(code, 2);
    t.true(actions.includes('sqs:CreateQueue'));
    t.regex(stderr, reason);
  }
});

test('a request that has no answer prints no document', async (t) => {
  for (const [objects, args, reason] of [
    [[queue], 'dynamdb', /no service "dynamdb"\. Did you mean dynamodb\?/],
    [[queue], 'sns', /no sns objects are in the files/],
    [[queue], '--to 1.0.99', /sqs has no such release/],
    [[queue], '--part 2', /this policy has 1 part/],
    [[queue, of('sns', 'Topic')], '--to 1.5.2', /name the service: sns, sqs/],
    [[of('sqs', 'Qeue')], '', /has no kind Qeue/],
  ]) {
    const { code, stdout, stderr } = await policy(objects, args);
    t.deepEqual([code, stdout], [2, '']);
    t.regex(stderr, reason);
  }
});

test('the shell completes a service, with no cluster', async (t) => {
  const { stdout } = await runInProcess(['__complete', 'policy', 'dyn'], { env: cleanEnv() });
  t.regex(stdout, /^dynamodb$/m);
});

test('a spec that names no one resource gets no access to all of them', async (t) => {
  const replicated = (tableName) =>
    of('dynamodb', 'Table', { tableName, tableReplicas: [{ regionName: 'eu-west-1' }] });
  const encrypted = (provider) => of('eks', 'Cluster', { encryptionConfig: [{ provider }] });
  for (const [object, action] of [
    [replicated('*'), 'dynamodb:Scan'],
    [replicated('${aws:username}'), 'dynamodb:Scan'],
    [of('lambda', 'Function', { code: { s3BucketRef: { from: { name: 'b' } } } }), 's3:GetObject'],
    [encrypted({ keyARN: '*' }), 'kms:Decrypt'],
    [encrypted({ keyRef: { from: { name: 'k' } } }), 'kms:Decrypt'],
  ]) {
    const { code, actions, stderr } = await policy([object]);
    t.is(code, 2);
    t.false(actions.includes(action));
    t.regex(stderr, new RegExp(`not checked: the ARN behind spec\\S+ of some ${object.kind} .* allow .*${action}`));
  }
  const { code, withSid } = await policy([replicated('orders')]);
  t.is(code, 0);
  t.is(withSid('DynamodbCheckedByAws').Resource, 'arn:*:dynamodb:*:*:table/orders');
});

test('the user is shown what the specs chose, and what lets them gain any right', async (t) => {
  const { stderr } = await policy([of('lambda', 'Function', { role: ROLE })]);
  t.regex(stderr, /\(LambdaPassRoles\)\s+arn:aws:iam::111122223333:role\/run\s.*Review those ARNs/s);
  t.notRegex(stderr, /any right/);
  t.regex((await policy([of('iam', 'Role')])).stderr, /can gain any right/);
  t.notRegex((await policy([queue])).stderr, /Review/);
});

test("an ECS service's roles are known if its task definition is among the objects", async (t) => {
  const definition = of('ecs', 'TaskDefinition', { family: 'web', taskRoleARN: ROLE }, 'td');
  const codeFor = async (spec) => (await policy([definition, of('ecs', 'Service', spec)])).code;
  t.is(await codeFor({ taskDefinition: 'web:3' }), 0);
  t.is(await codeFor({ taskDefinitionRef: { from: { name: 'td' } } }), 0);
  t.is(await codeFor({ taskDefinition: 'other' }), 2);
  t.is(await codeFor({ taskDefinitionRef: { from: { name: 'td', namespace: 'other' } } }), 2);
});

test('a selector or a map whose role is a template is not checked, and the policy does not pass for whole', async (t) => {
  const selector = (arn) => ({
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'IAMRoleSelector',
    metadata: { name: 'team' },
    spec: { arn },
  });
  const data = { 111_122_223_333: 'arn:aws:iam::${ACCOUNT}:role/run' };
  const map = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'ack-role-account-map' }, data };
  const { code, stderr, actions } = await policy([queue, selector('${ROLE_ARN}'), map]);
  t.is(code, 2);
  t.regex(
    stderr,
    /a role in IAMRoleSelector team and ConfigMap ack-role-account-map is not known; allow sts:AssumeRole/,
  );
  t.false(actions.includes('sts:AssumeRole'));
  t.is((await policy([queue, selector(ROLE)])).code, 0);
});
