// With --aws: what a role's own policies lack, before and after AWS refuses it.
import test from 'ava';
import { recommendedPolicies } from '../../src/domain/ack/atlas/policies.ts';
import { atlasServices, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { readReleaseRows } from '../../src/domain/ack/atlas/table.ts';
import { listNeededActions } from '../../src/domain/ack/permissions/needs.ts';
import { toGrant, toStatements } from '../../src/domain/ack/permissions/statements.ts';
import { findUnmetCalls } from '../../src/domain/ack/upgrade/new-calls.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { denial, managed, recoverable, synced } from '../support/ack-objects.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';
import { ISSUER, allow, deny, iamAnswers, irsaAccount, readerOf, roleArn } from '../support/iam-roles.js';
import { matches } from '../support/matches.js';
import { healthyTable, releaseDeployment, tableArn } from '../support/upgrades.js';
import { managedTable, namespace } from '../transcripts/scenarios/shop.js';

const orders = healthyTable('shop-orders');
const ORDERS = tableArn('shop-orders');
const READS = ['dynamodb:Describe*', 'dynamodb:Get*', 'dynamodb:List*'];
const WRITES = ['dynamodb:Create*', 'dynamodb:Tag*', 'dynamodb:Untag*', 'dynamodb:Update*', 'dynamodb:Put*'];
const NEEDED = ['CreateTable', 'DeleteTable', 'TagResource', 'UntagResource', 'UpdateTable'].map(
  (name) => `dynamodb:${name}`,
);
const NO_DELETE = [...READS, ...WRITES];

async function examine(objects, role, { service = 'dynamodb', policies, roles, answers, env, ...request } = {}) {
  const aws = readerOf({ ...iamAnswers({ [`ack-${service}`]: role, ...roles }, policies), ...answers });
  const controller = [releaseDeployment(service, newestRelease(service).version, { env }), irsaAccount(service)];
  const full = requestAboutCluster(withCrds([...controller, ...objects]), { aws, ...request });
  full.cluster.reader.issuer = async () => `https://${ISSUER}`;
  const { entries, notChecked } = await diagnose(full, environment());
  const found = entries.filter(({ code }) => code.startsWith('iam-'));
  const fixes = found.flatMap(({ fix }) => fix);
  return {
    found,
    missing: found.find(({ code }) => code === 'iam-missing'),
    steps: fixes.map(({ text }) => text).join('\n'),
    statements: fixes.flatMap(({ snippet }) => snippet?.statements ?? []),
    gaps: notChecked.filter(({ code }) => /^(?:iam|aws)-/.test(code)).map(({ what, reason }) => `${what}: ${reason}`),
    calls: aws.calls,
  };
}

const having = (...statements) => ({ inline: { own: statements } });
const NOTHING = { found: [], gaps: [] };

function isOnlyGap(t, { found, gaps }, reason) {
  t.deepEqual([found, gaps.length], [[], 1]);
  t.regex(gaps[0], reason);
}

test('a sufficient role raises nothing, even if it is limited to a prefix or spread over policies', async (t) => {
  matches(t, await examine([orders], having(allow('dynamodb:*', tableArn('shop-*')))), NOTHING);
  const role = { ...having(allow(READS)), attached: ['writes'], boundary: 'limit' };
  const policies = { writes: [allow([...WRITES, 'dynamodb:Delete*'])], limit: [allow('dynamodb:*')] };
  matches(t, await examine([orders], role, { policies }), NOTHING);
});

test('every missing action is named at once, on the ARNs that lack it, and the edit is enough', async (t) => {
  const role = having(allow(READS), allow('dynamodb:*', tableArn('shop-*')));
  const objects = [orders, healthyTable('carts')];
  const { missing, statements } = await examine(objects, role);
  const { actions, optional } = missing.details;
  matches(t, missing, { severity: 'warning', affects: [], details: { role: 'ack-dynamodb' } });
  t.deepEqual(actions.filter((action) => !optional.includes(action)).toSorted(), NEEDED);
  t.true(optional.includes('dynamodb:UpdateTimeToLive'));
  t.deepEqual(statements, [
    allow(actions.slice(0, NEEDED.length), [tableArn('carts')]),
    allow(optional, [tableArn('carts')]),
  ]);
  t.deepEqual(missing.details.statements, statements);
  matches(t, await examine(objects, having(...role.inline.own, ...statements)), NOTHING);
});

test('any one action that a kind calls is named; it is a note only if a rare edit alone needs it', async (t) => {
  const version = newestRelease('dynamodb').version;
  const needs = listNeededActions('dynamodb', version, new Map([['Table', [{ object: orders }]]]));
  for (const action of new Set(needs.map((need) => need.action))) {
    const { missing } = await examine([orders], having({ Effect: 'Allow', NotAction: action, Resource: '*' }));
    const isNeeded = NEEDED.includes(action) || needs.some((need) => need.action === action && need.purpose === 'read');
    matches(t, missing, { severity: isNeeded ? 'warning' : 'info', details: { actions: [action] } });
  }
});

test('an object with no status is judged in the region that its controller will use', async (t) => {
  const { status: _status, ...fresh } = healthyTable('carts');
  const shop = namespace('shop');
  shop.metadata.annotations = { 'services.k8s.aws/default-region': 'us-east-2' };
  const run = (region) => examine([shop, fresh], having(allow('dynamodb:*', tableArn('*', region))));
  matches(t, await run('us-east-2'), NOTHING);
  t.deepEqual((await run('eu-west-1')).statements[0].Resource, [tableArn('carts', 'us-east-2')]);
});

test('the edit for many objects fits in one policy', async (t) => {
  const tables = Array.from({ length: 300 }, (_, index) => healthyTable(`shop-${index}`));
  const { missing, statements } = await examine(tables, having(allow(READS)));
  t.deepEqual(
    statements.map(({ Resource }) => Resource),
    [[tableArn('shop-*')], [tableArn('shop-*')]],
  );
  t.regex(JSON.stringify(missing.evidence), /may cover others too/);
  matches(t, await examine(tables, having(allow(READS), ...statements)), NOTHING);
});

test('a Deny and a boundary are named, and get no Allow', async (t) => {
  const guard = [deny('dynamodb:DeleteTable', '*', { Sid: 'Keep' })];
  const denied = await examine([orders], { ...having(allow('*')), attached: ['guard'] }, { policies: { guard } });
  matches(t, denied, { missing: { details: { actions: ['dynamodb:DeleteTable'] } }, statements: [] });
  t.regex(denied.steps, /Deny in statement 1 \(Keep\) of managed policy guard/);

  const policies = { limit: [allow([...NO_DELETE, 'dynamodb:DeleteResourcePolicy'])] };
  const limited = await examine([orders], { ...having(allow('*')), boundary: 'limit' }, { policies });
  matches(t, limited, { missing: { details: { actions: ['dynamodb:DeleteTable'] } }, statements: [] });
  t.regex(limited.steps, /permissions boundary limit to let it allow dynamodb:DeleteTable/);
  // A boundary allows nothing by itself.
  const bare = await examine([orders], { boundary: 'all' }, { policies: { all: [allow('*')] } });
  t.true(bare.missing.details.actions.includes('dynamodb:DescribeTable'));
});

test('a Condition, a variable or an unknown ARN is a gap, and neither allowed nor missing', async (t) => {
  const Condition = { StringEquals: { 'aws:ResourceTag/team': 'shop' } };
  for (const [statements, reason] of [
    [[allow('*', '*', { Condition })], /Condition on aws:ResourceTag\/team in inline policy own/],
    [[allow('*'), deny('dynamodb:DeleteTable', '*', { Condition })], /dynamodb:DeleteTable.*Condition/],
    [[allow('*', tableArn('${aws:PrincipalTag/team}-*'))], /a variable/],
  ])
    isOnlyGap(t, await examine([orders], having(...statements)), reason);

  const vpc = managed('main', {}, synced, { service: 'ec2', kind: 'VPC' });
  const onVpc = (id) => having(allow(['ec2:Describe*', 'ec2:Revoke*']), allow('ec2:*', `arn:aws:ec2:*:*:${id}`));
  isOnlyGap(t, await examine([vpc], onVpc('vpc/vpc-1'), { service: 'ec2' }), /not known/);
  t.deepEqual((await examine([vpc], onVpc('vpc/*'), { service: 'ec2' })).gaps, []);
  const { missing } = await examine([vpc], onVpc('subnet/*'), { service: 'ec2' });
  t.true(missing.details.actions.includes('ec2:DeleteVpc'));
});

test('an action that AWS checks on the parent is not judged by the ARN of the child', async (t) => {
  const topic = 'arn:aws:sns:eu-west-1:111122223333:news';
  const options = { service: 'sns', kind: 'Subscription', aws: { arn: `${topic}:0b6941c3` } };
  const run = (arn) => examine([managed('a', {}, synced, options)], having(allow('sns:*', arn)), { service: 'sns' });
  matches(t, await run(`${topic}*`), NOTHING);
  t.deepEqual((await run(topic)).found, []);
  t.truthy((await run(`${topic}letter`)).missing);
});

test('if any policy is unread, nothing is called missing', async (t) => {
  const role = { ...having(allow(READS)), attached: ['more'] };
  for (const answers of [
    { 'iam:GetPolicyVersion': undefined },
    { 'iam:ListRolePolicies': undefined },
    { 'iam:GetPolicyVersion': () => ({ PolicyVersion: { Document: '%7B' } }) },
  ]) {
    const result = await examine([orders], role, { answers, policies: { more: [] } });
    isOnlyGap(t, result, /policies of IAM role ack-dynamodb/);
  }
});

test('a read-only object needs only reads, and a retained one no deletion', async (t) => {
  const annotated = (name, value) => healthyTable('a', { annotations: { [`services.k8s.aws/${name}`]: value } });
  matches(t, await examine([annotated('read-only', 'true')], having(allow(READS))), NOTHING);
  const role = having(allow('*'), deny('dynamodb:DeleteTable'));
  matches(t, await examine([annotated('deletion-policy', 'retain')], role), NOTHING);
});

test('a role that only assumes others needs just that, unless their trust names it', async (t) => {
  const selector = {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'IAMRoleSelector',
    metadata: { name: 'shop' },
    spec: { arn: roleArn('shop'), namespaceSelector: { names: ['shop'] } },
  };
  const run = (AWS, own = {}) => {
    const shop = { ...having(allow('*')), trust: { Effect: 'Allow', Principal: { AWS }, Action: 'sts:AssumeRole' } };
    return examine([orders, selector], own, {
      roles: { shop },
      policies: { limit: [allow('dynamodb:*')] },
      env: { FEATURE_GATES: 'IAMRoleSelector=true' },
    });
  };
  t.deepEqual((await run('arn:aws:iam::111122223333:root')).statements, [allow(['sts:AssumeRole'], [roleArn('shop')])]);
  matches(t, await run(roleArn('ack-dynamodb')), NOTHING);
  const limited = await run(roleArn('ack-dynamodb'), { boundary: 'limit' });
  t.regex(limited.steps, /^Ask the owner of permissions boundary limit to let it allow sts:AssumeRole[^\n]*$/);
});

test('a role in a spec needs iam:PassRole, and a Condition on the service that gets it is no doubt', async (t) => {
  const spec = { name: 'resize', role: roleArn('resize') };
  const lambda = managed('resize', spec, synced, { service: 'lambda', kind: 'Function' });
  const run = (service) => {
    const Condition = { StringEquals: { 'iam:PassedToService': `${service}.amazonaws.com` } };
    return examine([lambda], having(allow('lambda:*'), allow('iam:PassRole', '*', { Condition })), {
      service: 'lambda',
    });
  };
  matches(t, await run('lambda'), NOTHING);
  t.deepEqual((await run('ec2')).missing.details.statements, [allow(['iam:PassRole'], [roleArn('resize')])]);
});

test('one object is answered for itself alone', async (t) => {
  const backup = managed('weekly', {}, synced, { service: 'dynamodb', kind: 'Backup', namespace: 'shop' });
  const role = having(allow('*'), deny('dynamodb:*Backup'));
  matches(t, await examine([orders, backup], role), { missing: { details: { kinds: ['Backup'] } } });
  const scope = { objects: { words: ['table/shop-orders'], namespace: 'shop' } };
  matches(t, await examine([orders, backup], role, { scope }), NOTHING);
  matches(t, await examine([orders, healthyTable('carts')], having(allow('*', ORDERS)), { scope }), NOTHING);
});

test('requests do not grow with objects, and a shared policy is read once', async (t) => {
  const tables = Array.from({ length: 300 }, (_, index) => healthyTable(`t${index}`));
  const run = (objects) =>
    examine(objects, { attached: ['all'], boundary: 'all' }, { policies: { all: [allow(READS)] } });
  const { calls } = await run(tables);
  t.deepEqual(calls, (await run([orders])).calls);
  t.is(calls.filter((call) => call === 'iam:GetPolicyVersion').length, 1);
});

const refused = managedTable('shop-orders', recoverable(denial('dynamodb:CreateTable', ORDERS, 'ack-dynamodb')));

test('a denial and the other missing actions get one edit', async (t) => {
  const { found, missing, statements } = await examine([refused], having(allow(READS)));
  t.deepEqual(
    statements.map(({ Action }) => Action.toSorted()),
    [NEEDED, missing.details.optional.toSorted()],
  );
  matches(t, missing, { causedBy: [found.find(({ code }) => code === 'iam-denied').id] });
  t.deepEqual(statements.flatMap(({ Action }) => Action).toSorted(), missing.details.actions.toSorted());
});

test("the edit goes to the role's own policy, never to AWS's or to one that others have", async (t) => {
  const statements = [allow([...READS, ...WRITES.slice(1), 'dynamodb:Delete*'], [ORDERS], { Sid: 'Orders' })];
  const run = (name, roles) =>
    examine(
      [refused],
      { inline: { logs: [allow('logs:*')] }, attached: [name] },
      { roles, policies: { [name]: statements } },
    );
  t.regex(
    (await run('tables')).steps,
    /add dynamodb:CreateTable to the Action of statement 1 \(Orders\) in managed policy tables/,
  );
  t.is((await run('AmazonTables')).steps, 'Add this statement to a new policy of role ack-dynamodb.');
  t.regex(
    (await run('tables', { other: { attached: ['tables'] } })).steps,
    /new policy .* others have managed policy tables/,
  );
});

test('a denial that the policies do not explain was just fixed, or has another cause', async (t) => {
  const { found, steps, statements } = await examine([refused], having(allow('*')));
  t.deepEqual([found.length, statements], [1, []]);
  t.regex(steps, /allow dynamodb:CreateTable now.*organization/);
});

test('a denial is answered with the Deny or the boundary behind it', async (t) => {
  const because = (reason) =>
    managedTable(
      'shop-orders',
      recoverable(denial('dynamodb:CreateTable', ORDERS, 'ack-dynamodb').replace(/because.*/, reason)),
    );
  const role = having(allow('*'), deny('dynamodb:Create*', '*', { Sid: 'No' }));
  const denied = await examine([because('with an explicit deny in an identity-based policy')], role);
  matches(t, denied, { found: [{ code: 'iam-denied' }], statements: [] });
  t.regex(denied.steps, /statement 2 \(No\) of inline policy own/);
  const limited = await examine(
    [because('because no permissions boundary allows the action')],
    { ...having(allow('*')), boundary: 'limit' },
    { policies: { limit: [allow(READS)] } },
  );
  t.regex(limited.steps, /^Ask the owner of permissions boundary limit.*CreateTable.*DeleteTable[^\n]*$/);
});

test('what `policy` prints, the services that a kind always calls, or all but IAM, is enough for each kind', async (t) => {
  for (const service of atlasServices()) {
    const version = newestRelease(service)?.version;
    if (!version) continue;
    const objects = readReleaseRows(service, 'kinds', version).map(([kind]) =>
      managed('a', {}, synced, { service, kind }),
    );
    const needs = listNeededActions(service, version, new Map(objects.map((object) => [object.kind, [{ object }]])));
    const prefixes = needs.flatMap(({ action, when }) => (when === 'always' ? action.replace(/:.*/, ':*') : []));
    const roles = [toStatements(needs.map((need) => toGrant(service, need))), [allow(prefixes)]];
    if (!prefixes.some((each) => /^(?:iam|organizations):/.test(each)))
      roles.push([{ Effect: 'Allow', NotAction: ['iam:*', 'organizations:*', 'account:*'], Resource: '*' }]);
    for (const statements of roles) {
      const { found, gaps } = await examine(objects, having(...statements), { service });
      t.deepEqual([found, gaps], [[], []], service);
    }
  }
});

test('an upgrade does not wait for a read of a service that its objects do not use', (t) => {
  const object = managed('logs', { name: 'logs' }, synced, { service: 's3', kind: 'Bucket' });
  const bucket = { object, crd: { spec: { group: 's3.services.k8s.aws', names: { kind: 'Bucket' } } }, candidates: [] };
  const span = { from: '1.0.33', to: newestRelease('s3').version };
  const policies = [{ file: 'own', statements: [allow('s3:*')] }];
  const unmet = findUnmetCalls('s3', span, [{ now: bucket, next: bucket }], { policies }, roleArn('ack-s3'));
  matches(t, unmet, [{ call: { action: 's3express:ListAllMyDirectoryBuckets' }, isCertain: false }]);
});

test("ACK's recommended policy is enough for a plain object of each kind, unless it lacks the kind's own calls", async (t) => {
  const [lacking, noted] = [{}, {}];
  for (const service of atlasServices()) {
    const version = newestRelease(service)?.version;
    const policies = recommendedPolicies(service, version) ?? [];
    if (policies.length === 0 || policies.some(({ allows }) => !allows)) continue;
    const Condition = { StringEquals: { 'aws:ResourceTag/limit': 'unknown' } };
    const statements = policies.flatMap(({ allows }) => [
      allow(allows.outright),
      allow(allows.limited, '*', { Condition }),
    ]);
    const objects = readReleaseRows(service, 'kinds', version).map(([kind]) =>
      managed('a', {}, synced, { service, kind }),
    );
    const { missing } = await examine(objects, having(...statements), { service });
    if (missing?.severity === 'info') noted[service] = missing.details.actions;
    if (missing?.severity === 'warning') lacking[service] = missing.details.kinds.toSorted();
  }
  t.deepEqual(noted, { emrcontainers: ['emr-containers:UntagResource'] });
  t.deepEqual(lacking, {
    iam: ['Group', 'InstanceProfile', 'ServiceLinkedRole'],
    kinesis: ['Stream'],
    kms: ['Grant'],
    // It recommends Glue's policy.
    opensearchserverless: ['Collection', 'SecurityPolicy'],
    ssm: ['Parameter'],
  });
});
