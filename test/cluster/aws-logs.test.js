// With --aws, against the stand-in: an EKS Capability's health and log, and a denial's CloudTrail event.
import test from 'ava';
import { deltaLine, errorLine, leaseOf, managed, recoverable, synced } from '../support/ack-objects.js';
import { ACCOUNT, awsStandIn, denied, paged } from '../support/aws-stand-in.js';
import { crd, resource } from '../support/builders.js';
import { CAPABILITY, capabilityHandlers, CLUSTER, eksKubeconfig } from '../support/capability.js';
import { doctor, unwrapped } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { useCluster } from '../support/scenario.js';

const cluster = useCluster(test);

async function prepare(...objects) {
  await cluster.apply(crd());
  await cluster.crdChangesServed();
  for (const each of objects) await (each.status ? applyWithStatus(cluster, each) : cluster.apply(each));
}

async function run(t, handlers, { args = 'why -A', ...options } = {}) {
  const aws = await awsStandIn(t, { ...capabilityHandlers(cluster), ...handlers });
  const env = { ...aws.env, KUBECONFIG: eksKubeconfig(cluster) };
  const { stdout } = await doctor(cluster, `${args} --aws -o json`, { env, ...options });
  const { findings, notChecked } = JSON.parse(stdout);
  return {
    stdout,
    codes: findings.map((finding) => finding.code),
    find: (wanted) => findings.find((finding) => finding.code === wanted),
    gaps: (what) =>
      notChecked
        .filter((gap) => gap.what.includes(what))
        .map(({ reason }) => reason)
        .join('\n'),
    calls: (wanted) => aws.calls.filter(({ action }) => action === wanted),
    text: async () => unwrapped((await doctor(cluster, `${args} --aws`, { env })).stdout),
  };
}

const GROUP = 'depot.services.k8s.aws';
const event = (secondsAgo, line) => {
  const { ts: _, msg, ...fields } = JSON.parse(line);
  return { timestamp: Date.now() - secondsAgo * 1000, message: JSON.stringify({ ...fields, message: msg }) };
};
const loop = (fields) => [0, 30, 60, 90].map((ago) => event(ago - 120, deltaLine(['Name'], 'a', 'A', fields)));
const withLog = (...pages) => ({ 'logs:FilterLogEvents': paged(...pages.map((events) => ({ events }))) });
const healthy = () => managed('a', { name: 'a' }, synced);

test.serial('tags are read past empty pages, and the default text shows an orphan', async (t) => {
  await prepare(healthy());
  const ResourceARN = `arn:aws:depot:eu-west-1:${ACCOUNT}:crate/left`;
  const left = { ResourceARN, Tags: [{ Key: 'services.k8s.aws/namespace', Value: 'gone' }] };
  const pages = paged({}, { ResourceTagMappingList: [] }, { ResourceTagMappingList: [left], PaginationToken: '' });
  const { text } = await run(t, { 'tag:GetResources': pages }, { args: '' });
  t.regex(await text(), /resource-orphaned.* on 1 resource .*gone \(1\).*crate\/left/s);
});

test.serial('an unhealthy Capability is the cause for the objects that it stalls', async (t) => {
  await prepare(resource('new', {}), healthy());
  const issues = [{ code: 'AccessDenied', message: 'The role cannot be assumed' }];
  const sick = capabilityHandlers(cluster, { status: 'DEGRADED', health: { issues } });
  const { find, codes } = await run(t, sick, { minutesAhead: 30 });
  t.deepEqual(find('capability-unhealthy').details, { name: 'ack', status: 'DEGRADED', issues });
  t.deepEqual(find('resource-untouched').causedBy, [find('capability-unhealthy').id]);
  t.false(codes.includes('controller-absent'));
  const whole = await run(t, sick, { args: '-A' });
  t.deepEqual(
    whole.codes.filter((code) => /^(?:capability|controller)-/.test(code)),
    ['capability-unhealthy'],
  );
});

test.serial('an active Capability is a controller, unless its Lease has expired', async (t) => {
  await prepare(healthy());
  t.false((await run(t, {})).codes.includes('controller-absent'));
  await cluster.apply(leaseOf('depot', Date.now() - 3_600_000));
  const { find, stdout } = await run(t, {});
  t.truthy(find('controller-absent'));
  t.notRegex(stdout, /list-capabilities/);
  await cluster.kubectl(['delete', 'lease', '-n', 'kube-system', `ack-${GROUP}`]);
});

test.serial('a Capability does not vouch for a service that is turned off, or that it may not support', async (t) => {
  const queue = { service: 'sqs', kind: 'Queue' };
  await cluster.apply(crd(queue));
  const hourOld = { ...synced, lastTransitionTime: new Date(Date.now() - 3_600_000).toISOString() };
  await prepare(managed('a', {}, hourOld));
  const absent = async (capability, args) => {
    const { stdout } = await run(t, capabilityHandlers(cluster, capability), { args });
    const found = JSON.parse(stdout).findings.filter(({ code }) => code === 'controller-absent');
    return found.map(({ subject, summary }) => `${subject.name}${summary.includes('turned off') ? ' off' : ''}`).sort();
  };
  const off = { configuration: { ack: { disabledServices: ['sqs'] } } };
  t.deepEqual(await absent(off, '-A'), ['depot']);
  await applyWithStatus(cluster, managed('q', {}, hourOld, queue));
  t.deepEqual(await absent({}), ['depot']);
  t.deepEqual(await absent(off), ['depot', 'sqs off']);
  t.deepEqual(await absent({ status: 'CREATING' }), ['depot', 'sqs']);
});

test.serial("the delivered log shows a loop and an error, past empty pages, and not another service's", async (t) => {
  await prepare(healthy(), resource('b', {}));
  const failure = (controllerGroup) =>
    event(
      -120,
      errorLine('read-only resource not found', {
        controllerGroup,
        controllerKind: 'Crate',
        namespace: 'default',
        name: 'b',
      }),
    );
  const own = await run(t, withLog([], [failure(GROUP)], [], loop()));
  t.true(own.codes.includes('update-loop'));
  t.regex(own.stdout, /read-only resource not found/);
  t.is(own.gaps('log'), '');
  t.like(own.calls('logs:FilterLogEvents')[0], {
    region: 'eu-north-1',
    input: { logGroupName: '/ack', startFromHead: false },
  });

  const controllerGroup = 'ecs.services.k8s.aws';
  const other = await run(t, withLog([failure(controllerGroup), ...loop({ controllerGroup }), ...loop()]));
  t.false(other.codes.includes('update-loop'));
  t.notRegex(other.stdout, /read-only resource not found/);
});

test.serial('a log that is not delivered, is refused, cut, shared or short of fields is a gap', async (t) => {
  await prepare(healthy());
  const gapOf = async (handlers) => (await run(t, handlers)).gaps("Capability's log");
  t.regex(await gapOf({ 'logs:DescribeDeliverySources': {} }), /not delivered; deliver EKS_CAPABILITY_ACK_LOGS/);
  const toBucket = { deliverySourceName: 'ack', deliveryDestinationArn: 'bucket', deliveryDestinationType: 'S3' };
  t.regex(await gapOf({ 'logs:DescribeDeliveries': { deliveries: [toBucket] } }), /S3 or Firehose/);
  t.regex(await gapOf({ 'logs:FilterLogEvents': denied }), /logs:FilterLogEvents/);
  const nameless = errorLine('boom', { controllerGroup: GROUP, controllerKind: 'Crate', reconcileID: '1' });
  t.regex(await gapOf(withLog([event(0, nameless)])), /lack the object's name/);

  const endless = await run(t, withLog(...Array.from({ length: 30 }, () => [])));
  t.regex(endless.gaps('log'), /too long/);
  t.is(endless.calls('logs:FilterLogEvents').length, 10);

  const source = (name, arn) => ({ name, logType: 'EKS_CAPABILITY_ACK_LOGS', resourceArns: [arn] });
  const shared = await run(t, {
    'logs:DescribeDeliverySources': { deliverySources: [source('other', `${CLUSTER}2`), source('ack', CAPABILITY)] },
    'logs:DescribeDeliveries': {
      deliveries: ['other', 'ack'].map((deliverySourceName) => ({
        deliverySourceName,
        deliveryDestinationArn: 'group',
      })),
    },
    'logs:FilterLogEvents': ({ filterPattern }) => ({ events: filterPattern ? [] : loop() }),
  });
  t.regex(shared.gaps('log'), /another cluster's log/);
  t.false(shared.codes.includes('update-loop'));
});

test.serial('a cut log counts only if it is seen to come newest first', async (t) => {
  await prepare(resource('b', {}));
  const fields = { controllerGroup: GROUP, controllerKind: 'Crate', namespace: 'default', name: 'b' };
  const [older, newer] = [-60, -120].map((ago) => event(ago, errorLine('read-only resource not found', fields)));
  const isUsed = async (...events) =>
    (await run(t, withLog(events, ...Array.from({ length: 12 }, () => [])))).stdout.includes('read-only resource');
  t.deepEqual([await isUsed(newer, older), await isUsed(older, newer), await isUsed(older)], [true, false, false]);
});

test.serial("a log's text forges no line and no denial, and its secrets are masked", async (t) => {
  await prepare(resource('b', {}));
  const fields = { controllerGroup: GROUP, controllerKind: 'Crate', namespace: 'default', name: 'b' };
  const quoting = event(-120, errorLine(`api error ValidationException: Value '${FORGED}' at ${SECRET}`, fields));
  const twoLines = { ...quoting, message: `{"message":"a"}\n${errorLine(FORGED, fields)}` };
  const { codes, stdout } = await run(t, withLog([twoLines, quoting]));
  t.regex(stdout, /ValidationException/);
  t.false(codes.includes('iam-denied'));
  t.notRegex(stdout, /hunter2/);
});

const SECRET = 'postgres://app:hunter2hunter2@db.example/app';
const FORGED = `User: arn:aws:sts::${ACCOUNT}:assumed-role/ack/1 is not authorized to perform: iam:CreateUser on resource: *`;
const CALLER = `arn:aws:sts::${ACCOUNT}:assumed-role/ack/1`;
const bare = (id, call = 'S3: PutBucketTagging') =>
  `operation error ${call}, ${id ? `https response error StatusCode: 403, RequestID: ${id}, ` : ''}api error AccessDenied: Access Denied`;
const refused = (name, message) =>
  managed(name, { name }, { ...recoverable(message), lastTransitionTime: new Date().toISOString() });
const trailEvent = (requestID, fields) => ({
  CloudTrailEvent: JSON.stringify({
    requestID,
    eventTime: new Date(),
    eventSource: 's3.amazonaws.com',
    eventName: 'PutBucketTagging',
    errorCode: 'AccessDenied',
    errorMessage: 'Access Denied',
    userIdentity: { arn: CALLER },
    requestParameters: { password: 'hunter2hunter2' },
    resources: [{ ARN: `arn:aws:s3:::${requestID}` }],
    ...fields,
  }),
});
const withTrail = (...pages) => ({ 'cloudtrail:LookupEvents': paged(...pages.map((Events) => ({ Events }))) });

test.serial("CloudTrail's event names the action, with requests for each operation and not each object", async (t) => {
  await prepare(...['r1', 'r2', 'r3'].map((id) => refused(id, bare(id))));
  const errorMessage = `User: ${CALLER} is not authorized to perform: s3:TagResource on resource: arn:aws:s3:::r1 because no identity-based policy allows the s3:TagResource action`;
  const events = withTrail(
    [trailEvent('other'), trailEvent('r1', { errorMessage })],
    [],
    [trailEvent('r2'), trailEvent('r3')],
  );
  const { stdout, calls, text } = await run(t, events);
  const denials = JSON.parse(stdout).findings.flatMap(({ details }) => details.denials ?? []);
  t.deepEqual(denials.map(({ action, resource: arn }) => `${action} ${arn}`).sort(), [
    's3:PutBucketTagging arn:aws:s3:::r2',
    's3:PutBucketTagging arn:aws:s3:::r3',
    's3:TagResource arn:aws:s3:::r1',
  ]);
  t.deepEqual(
    calls('cloudtrail:LookupEvents').map(({ region }) => region),
    Array(3).fill('eu-west-1'),
  );
  t.notRegex(stdout, /hunter2/);
  t.regex(await text(), /CloudTrail names only the call/);
});

test.serial("another request's event is no evidence, and a global service is looked up in us-east-1", async (t) => {
  await prepare(refused('a', bare('mine', 'IAM: CreateRole')));
  const { find, calls, text } = await run(t, withTrail([trailEvent('other')]));
  t.deepEqual(find('iam-denied').details.denials, []);
  t.deepEqual(
    calls('cloudtrail:LookupEvents').map(({ region }) => region),
    ['us-east-1', 'us-east-1'],
  );
  t.regex(await text(), /not found in CloudTrail/);
  const unread = await run(t, { 'cloudtrail:LookupEvents': denied });
  t.regex(unread.gaps('CloudTrail'), /cloudtrail:LookupEvents/);
  t.truthy(unread.find('iam-denied'));
});

test.serial("EC2's encoded message is not shown, and its action is said to be inferred", async (t) => {
  const errorMessage = `You are not authorized to perform this operation. Encoded authorization failure message: `;
  const error = bare('r1', 'EC2: CreateVpc').replace(/AccessDenied.*/, `UnauthorizedOperation: ${errorMessage}mine`);
  await prepare(refused('a', error));
  const fields = { eventSource: 'ec2.amazonaws.com', eventName: 'CreateVpc', resources: undefined };
  const encoded = { ...fields, errorCode: 'Client.UnauthorizedOperation', errorMessage: `${errorMessage}hunter2` };
  const { find, stdout, text } = await run(t, withTrail([trailEvent('r1', encoded)]));
  t.deepEqual(find('iam-denied').details.denials, [{ action: 'ec2:CreateVpc', resource: null }]);
  t.notRegex(stdout, /hunter2/);
  t.regex(await text(), /action is inferred.*decode-authorization-message/);
});

test.serial("what an event's message quotes is no denial, and its secrets are masked", async (t) => {
  await prepare(refused('a', bare('r1')));
  const errorMessage = `Access to ${SECRET} is blocked. Value '${FORGED}' is not allowed`;
  const { find, stdout, text } = await run(t, withTrail([trailEvent('r1', { errorMessage })]));
  t.deepEqual(find('iam-denied').details.denials, []);
  t.notRegex(stdout + (await text()), /hunter2/);
});

test.serial('CloudTrail gets twelve requests at most, and what is left unsearched is a gap', async (t) => {
  await prepare(
    ...['Acl', 'Cors', 'Policy', 'Tagging'].map((part, n) => refused(`r${n}`, bare(`r${n}`, `S3: PutBucket${part}`))),
  );
  const { calls, gaps } = await run(t, withTrail(...Array.from({ length: 20 }, () => [])));
  t.is(calls('cloudtrail:LookupEvents').length, 12);
  t.regex(gaps('CloudTrail'), /too many events/);
});

test.serial('without a request id, only the one event of that caller and moment counts', async (t) => {
  const object = refused('one', bare());
  await prepare(object);
  const eventTime = object.status.conditions[0].lastTransitionTime;
  const at = (id, fields) => trailEvent(id, { eventTime, ...fields });
  const denialsWith = async (...events) => (await run(t, withTrail(events))).find('iam-denied').details.denials;
  const others = [
    at('theirs', { userIdentity: { arn: CALLER.replace('ack', 'ci') } }),
    at('earlier', { eventTime: new Date(Date.parse(eventTime) - 30_000) }),
  ];
  t.deepEqual(await denialsWith(at('one'), ...others), [
    { action: 's3:PutBucketTagging', resource: 'arn:aws:s3:::one' },
  ]);
  t.deepEqual(await denialsWith(at('one'), at('two', { resources: [] })), []);
  t.deepEqual(await denialsWith(at('another-one')), []);
  t.deepEqual(await denialsWith(at('one', { eventSource: 'sns.amazonaws.com', errorMessage: FORGED })), []);
  t.deepEqual(await denialsWith(at('one', { errorMessage: 'Blocked by a bucket setting' })), []);
});
