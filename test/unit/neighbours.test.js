// What other objects show about one that fails: its VPC and siblings, a second object for its resource, its targets.
import test from 'ava';
import { diagnose } from '../../src/engine/diagnose.ts';
import { managed, recoverable, referenceFailure, synced, terminal } from '../support/ack-objects.js';
import { accountOf, deployment } from '../support/builders.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';

const NOW = Date.parse('2026-03-01T12:00:00Z');
const ago = (minutes) => new Date(NOW - minutes * 60_000).toISOString();
const to = (name, namespace) => ({ from: { name, namespace } });
const VERSIONS = { ec2: '1.15.1', eks: '1.15.0', rds: '1.9.3', elbv2: '1.3.0' };

function object(type, name, spec, conditions = synced, { status, ...more } = {}) {
  const [service, kind] = type.split(' ');
  const made = managed(name, spec, conditions, { service, kind, namespace: 'shop', ...more });
  Object.assign(made.status, status);
  return made;
}

/** The findings about ACK objects, when only the first object is asked about. */
async function why(...objects) {
  const services = new Set(objects.map(({ apiVersion }) => apiVersion.split('.')[0]));
  const controllers = [...services].map((service) => deployment({ service, version: VERSIONS[service] }));
  const [{ kind, metadata }] = objects;
  const scope = { objects: { words: [`${kind.toLowerCase()}/${metadata.name}`], namespace: 'shop' } };
  const all = [...withCrds(objects), ...controllers, ...[...services].map((service) => accountOf(service))];
  const { entries } = await diagnose(requestAboutCluster(all, { scope }), environment({ now: NOW }));
  return entries.filter(({ subject, code }) => subject.group?.endsWith('.aws') && code !== 'known-fault');
}
const only = async (code, ...objects) => (await why(...objects)).filter((finding) => finding.code === code);

const VPC = 'vpc-0000000a';
const vpc = (status, more) =>
  object('ec2 VPC', 'main', { cidrBlocks: ['10.0.0.0/16'] }, synced, { status: { vpcID: VPC, ...status }, ...more });
const subnet = (name, spec, more) => object('ec2 Subnet', name, { vpcID: VPC, ...spec }, synced, more);
const refused = (code, spec, quoted = Object.values(spec)[0]) =>
  object(
    'ec2 Subnet',
    'new',
    { vpcRef: to('main'), ...spec },
    recoverable(`InvalidSubnet.${code}: The CIDR '${quoted}' is refused`),
    { finalizers: [] },
  );

test('a refused block is held against the subnets of its own VPC, in any namespace', async (t) => {
  const found = await only(
    'cidr-refused',
    refused('Conflict', { cidrBlock: '10.0.1.128/25' }),
    vpc(),
    subnet('far', { cidrBlock: '10.0.1.0/24' }, { namespace: 'web' }),
    subnet('apart', { cidrBlock: '10.0.2.0/24' }),
    subnet('other-vpc', { cidrBlock: '10.0.1.0/24', vpcID: 'vpc-0000000b' }),
  );
  matches(t, found, [{ details: { problem: 'overlaps', overlapping: [{ object: { name: 'far' } }] } }]);
  matches(t, await only('cidr-refused', refused('Conflict', { cidrBlock: '10.0.1.0/24' }), vpc()), [
    { details: { problem: 'overlaps-unknown' } },
  ]);
});

test("a refused block is held against its VPC's current blocks, of either IP version", async (t) => {
  const association = (ipv6CIDRBlock, state) => ({ ipv6CIDRBlock, ipv6CIDRBlockState: { state } });
  const dualStack = vpc({
    ipv6CIDRBlockAssociationSet: [
      association('2001:db8:0:100::/56', 'associated'),
      association('2001:db8:0:200::/56', 'disassociated'),
    ],
  });
  const problems = async (...args) =>
    (await only('cidr-refused', refused('Range', ...args), dualStack)).map(({ details }) => details);
  matches(t, await problems({ ipv6CIDRBlock: '2001:db8:0:201::/64', cidrBlock: '10.0.1.0/24' }), [
    { problem: 'outside-vpc', vpcBlocks: ['2001:db8:0:100::/56'] },
  ]);
  matches(t, await problems({ cidrBlock: '10.0.0.0/15' }), [{ problem: 'outside-vpc' }]);
  matches(t, await problems({ cidrBlock: '10.0.0.0/29' }), [{ problem: 'size' }]);
  t.deepEqual(await problems({ ipv6CIDRBlock: '2001:db8:0:101::/64' }), []);
  t.deepEqual(await problems({ cidrBlock: '10.0.300.0/24' }), []);
  t.deepEqual(await problems({ cidrBlock: '10.9.0.0/24' }, '10.8.0.0/24'), [], 'the error is about an earlier spec');
});

const EXISTS = terminal('Resource already exists');
const cluster = (name) => object('eks Cluster', name, { name });

test('a second object for one resource is found by parent and name, however it gives the parent', async (t) => {
  const second = object('eks Nodegroup', 'b', { name: 'web', clusterRef: to('main') }, EXISTS, { finalizers: [] });
  const first = (clusterName, more) => object('eks Nodegroup', 'a', { name: 'web', clusterName }, synced, more);
  const rival = async (other) =>
    (await only('already-exists', second, cluster('main'), other))[0].details.adoption.rival;
  t.like(await rival(first('main', { namespace: 'web' })), { object: { name: 'a' }, claim: 'manages' });
  t.is(await rival(first('test')), undefined);
  t.is(await rival(first('main', { aws: { region: 'us-east-1' } })), undefined);
  t.is(await rival(first('main', { aws: { ownerAccountID: '444455556666' } })), undefined);
});

test('two synced objects for one resource are found from the one that adopted it', async (t) => {
  const arn = (id) => ({ arn: `arn:aws:eks:eu-west-1:111122223333:nodegroup/main/web/${id}` });
  const annotations = { 'services.k8s.aws/adopted': 'true' };
  const adopter = object('eks Nodegroup', 'b', { name: 'web', clusterRef: to('main') }, synced, {
    annotations,
    aws: arn(1),
  });
  const other = (name, id) =>
    object('eks Nodegroup', name, { name: 'web', clusterName: 'main' }, synced, { namespace: 'web', aws: arn(id) });
  matches(t, await only('resource-shared', adopter, cluster('main'), other('a', 1)), [
    { details: { affects: [{ name: 'b' }, { name: 'a', namespace: 'web' }] } },
  ]);
  t.deepEqual(await only('resource-shared', adopter, cluster('main'), other('a', 2), other('c', 2)), []);
});

test("an object whose status has another's id has it cleared only once it has a name of its own", async (t) => {
  const aws = { arn: 'arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/1/2' };
  const listener = (name, port, conditions, more) =>
    object('elbv2 Listener', name, { loadBalancerARN: 'arn:lb', port }, conditions, { aws, ...more });
  const fixes = async (port, finalizers = []) =>
    (await only('already-exists', listener('b', port, EXISTS, { generation: 2, finalizers }), listener('a', 80)))[0]
      .fix;
  matches(t, await fixes(8080), [
    { action: { type: 'clear-status', target: { name: 'b' } } },
    { action: { type: 'restart' } },
  ]);
  const [same] = await fixes(80);
  t.is(same.action, undefined);
  t.regex(same.text, /another spec\.loadBalancerARN or spec\.port\. Then delete the object and apply it again/);
  const [held] = await fixes(8080, ['example.com/backup']);
  t.like(held.action, { type: 'clear-status', finalizers: ['example.com/backup'] });
  t.notRegex(held.text, /delete the object/);
});

test('a region in the status is pinned only if the object owns a resource there', async (t) => {
  const annotations = { 'services.k8s.aws/region': 'us-east-1' };
  const moved = (more) =>
    object('rds DBSubnetGroup', 'g', { name: 'g' }, recoverable('InvalidSubnet: No such subnet'), {
      annotations,
      ...more,
    });
  matches(t, await why(moved({ finalizers: [] })), [
    { code: 'region-drift', fix: [{ action: { type: 'clear-status' } }] },
  ]);
  matches(t, await only('region-drift', moved()), [{ fix: [{ action: { type: 'annotate' } }] }]);
  const lostFinalizer = moved({ finalizers: [], aws: { arn: 'arn:aws:rds:eu-west-1:111122223333:subgrp:g' } });
  matches(t, await only('region-drift', lostFinalizer), [
    { details: { ownsNothing: undefined }, fix: [{ action: undefined }] },
  ]);
});

test('an id that AWS cannot find is traced to an object in another region', async (t) => {
  const missing = recoverable(`InvalidVpcID.NotFound: The vpc ID '${VPC}' does not exist`);
  for (const spec of [{ vpcRef: to('main') }, { vpcID: VPC }]) {
    const table = object('ec2 RouteTable', 'r', spec, missing, { finalizers: [] });
    const [first] = await why(table, vpc({}, { aws: { region: 'us-east-1' } }));
    t.like(first, { code: 'sibling-needed', details: { elsewhere: { own: 'eu-west-1', theirs: 'us-east-1' } } });
    t.false((await why(table, vpc())).some(({ details }) => details.elsewhere));
  }
});

test('an object is told to move by a deletion only if it has no AWS resource', async (t) => {
  const id = 'subnet-0123abcd';
  const missing = recoverable(`InvalidSubnetID.NotFound: The subnet ID '${id}' does not exist`);
  const far = object('ec2 Subnet', 's', {}, synced, { aws: { region: 'us-east-1' }, status: { subnetID: id } });
  const stepFor = async (aws) => {
    const user = object('rds DBSubnetGroup', 'g', { name: 'g', subnetIDs: [id] }, missing, { finalizers: [], aws });
    return (await only('sibling-needed', user, far))[0].fix[0].text;
  };
  t.regex(await stepFor({}), /delete it/);
  t.notRegex(await stepFor({ arn: 'arn:aws:rds:eu-west-1:111122223333:subgrp:g' }), /delete it/);
});

test('a list of references gives way to the id field as a whole, since ACK refuses a mixture', async (t) => {
  const stepFor = async (spec) =>
    (await only('reference-unresolved', { ...group, spec }, subnet('a', {})))[0].fix[0].text;
  t.regex(await stepFor({ subnetRefs: [to('a'), to('subnet-0123abcd')] }), /remove spec\.subnetRefs, moving any other/);
  t.regex(await stepFor({ subnetRefs: [to('a')], subnetIDs: ['subnet-0123abcd'] }), /either spec\.subnetRefs or /);
});

test('a bucket that a spec names by its address is a sibling, in whichever region', async (t) => {
  const refusal = terminal('InvalidArgument: The parameter Origin DomainName does not refer to a valid S3 bucket.');
  const bucket = object('s3 Bucket', 'b', { name: 'my.site' }, synced, { aws: { region: 'us-east-1' } });
  const blamed = async (domainName) =>
    (
      await only(
        'sibling-needed',
        object('cloudfront Distribution', 'd', { origins: [{ domainName }] }, refusal),
        bucket,
      )
    ).length;
  for (const address of ['my.site.s3.amazonaws.com', 'my.site.s3.us-east-1.amazonaws.com', 's3://my.site/www'])
    t.is(await blamed(address), 1, address);
  for (const other of ['my.site', 'not-my.site.s3.amazonaws.com', 's3://my.site2', 'my.site.s3.example.com'])
    t.is(await blamed(other), 0, other);
});

test('a value that only one resource can have is traced to the object that has it', async (t) => {
  const address = object('ec2 ElasticIPAddress', 'out', {}, synced, { status: { allocationID: 'eipalloc-0000000a' } });
  const gateway = (name, allocationID, conditions) => object('ec2 NATGateway', name, { allocationID }, conditions);
  const second = (error) => object('ec2 NATGateway', 'b', { allocationRef: to('out') }, recoverable(error));
  const taken = 'Resource.AlreadyAssociated: The address has an owner';
  const [first] = await why(second(taken), address, gateway('a', 'eipalloc-0000000a'));
  t.like(first, { code: 'value-taken', details: { holder: { name: 'a' } } });
  t.deepEqual(first.details.paths.map(String), ['spec.allocationRef']);
  for (const [error, other] of [
    [taken, gateway('a', 'eipalloc-0000000b')],
    [taken, gateway('a', 'eipalloc-0000000a', recoverable(taken))],
    ['NatGatewayLimitExceeded: Too many', gateway('a', 'eipalloc-0000000a')],
  ])
    t.deepEqual(await only('value-taken', second(error), address, other), []);

  // Removing the other object frees the value too, and then only a restart retries a Terminal object.
  const stopped = object('ec2 NATGateway', 'b', { allocationID: 'eipalloc-0000000a' }, terminal(taken));
  const findings = await why(stopped, address, gateway('a', 'eipalloc-0000000a'));
  t.is(findings[0].code, 'value-taken');
  t.true(findings.some(({ fix }) => fix.some(({ action }) => action?.type === 'restart')));
});

const notSynced = (kind, name) =>
  referenceFailure(`the referenced resource is not synced yet. resource:${kind}, namespace:shop, name:${name}`);
const group = object('rds DBSubnetGroup', 'g', { name: 'g', subnetRefs: [to('net-a')] }, notSynced('Subnet', 'net-a'));
const database = object('rds DBInstance', 'db', { dbSubnetGroupRef: to('g') }, notSynced('DBSubnetGroup', 'g'));
const severities = (findings) => findings.map(({ severity }) => severity);

test('a back-off is a note for as long as it can last after the target became ready', async (t) => {
  const readyFor = (minutes) => object('ec2 Subnet', 'net-a', {}, { ...synced, lastTransitionTime: ago(minutes) });
  const waiting = await why(database, group, readyFor(10));
  t.deepEqual(severities(waiting), ['info', 'info']);
  t.is(String(waiting.find(({ subject }) => subject.name === 'g').details.path), 'spec.subnetRefs[0]');
  t.deepEqual(severities(await why(database, group, readyFor(60))).sort(), ['error', 'warning']);
});

test("a target's recent sync is no back-off if the object's own tries show otherwise", async (t) => {
  const target = object('ec2 Subnet', 'net-a', {}, { ...synced, lastTransitionTime: ago(5) });
  const triedAgo = async (minutes) => {
    const failure = {
      ...referenceFailure('subnets.ec2.services.k8s.aws "net-a" not found'),
      lastTransitionTime: ago(minutes),
    };
    return only('reference-unresolved', object('rds DBSubnetGroup', 'g', group.spec, failure), target);
  };
  matches(t, await triedAgo(8), [{ severity: 'info', details: { problem: 'retry-pending' } }]);
  matches(t, await triedAgo(60), [{ severity: 'warning', details: { problem: 'retry-overdue' } }]);
  matches(t, await triedAgo(1), [{ severity: 'error', details: { problem: 'reported' } }]);
});

test('a chain is a note only while its root is an ordinary wait, and the root comes first', async (t) => {
  const unsynced = (minutes, state) =>
    object(
      'ec2 Subnet',
      'net-a',
      {},
      { type: 'ACK.ResourceSynced', status: 'False' },
      { creationTimestamp: ago(minutes), status: { state } },
    );
  t.deepEqual(severities(await why(database, group, unsynced(2, 'pending'))), ['info', 'info', 'info']);
  const stalled = await why(database, group, unsynced(3000, 'available'));
  t.false(severities(stalled).includes('info'));
  t.deepEqual(
    stalled.map(({ subject }) => subject.name),
    ['net-a', 'g', 'db'],
  );
});

test('a missing target gets a suggestion, but not one that the object already refers to', async (t) => {
  const meant = async (...names) => {
    const asking = { ...group, spec: { subnetRefs: names.map((name) => to(name)) } };
    return (await only('reference-unresolved', asking, subnet('private-a', {})))[0].details.didYouMean?.name;
  };
  t.is(await meant('privat-a'), 'private-a');
  t.is(await meant('private-a', 'private-b'), undefined);
  const elsewhere = { ...group, spec: { subnetRefs: [to('a', 'default')] } };
  const [{ details }] = await only('reference-unresolved', elsewhere, subnet('a', {}));
  t.like(details.didYouMean, { namespace: 'shop', name: 'a' });
});
