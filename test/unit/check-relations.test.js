// What `check` finds by comparing the objects of a repository with each other.
import test from 'ava';
import { readDataYaml } from '#data';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { application } from '../support/repositories.js';

const ack = (service, kind, name, spec, metadata) =>
  resource(name, spec, { service, kind, namespace: 'shop', ...metadata });
const database = (spec) =>
  ack('rds', 'DBInstance', 'main', {
    dbInstanceIdentifier: 'main',
    dbInstanceClass: 'db.t4g.small',
    engine: 'postgres',
    ...spec,
  });
const from = (name) => ({ from: { name } });
const vpc = (name, spec, metadata) => ack('ec2', 'VPC', name, { cidrBlocks: ['10.0.0.0/16'], ...spec }, metadata);
const subnet = (name, cidrBlock, spec) => ack('ec2', 'Subnet', name, { cidrBlock, vpcRef: from('main'), ...spec });

/** Each error and warning as `SEVERITY CODE LINE`. */
async function judged(files) {
  const { findings, found } = await check(Array.isArray(files) ? { 'all.yaml': files } : files);
  return findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ severity, code }, index) => `${severity} ${code} ${found[index][2]}`);
}

test('a subnet must fit its VPC and the other subnets', async (t) => {
  t.deepEqual(
    await judged([
      vpc('main'),
      subnet('inner', '10.0.1.128/25'),
      subnet('outer', '10.0.0.0/23'),
      subnet('next', '10.0.2.0/24', { ipv6CIDRBlock: '2001:db8:0:1::/64' }),
      subnet('last', '10.0.3.0/24', { ipv6CIDRBlock: '2001:0db8:0:1:0:0:0:0/64' }),
      subnet('outside', '10.1.0.0/24'),
      subnet('tiny', '10.0.9.0/29'),
    ]).then((all) => all.sort()),
    [
      'error cidr-refused cidrBlock: 10.0.1.128/25',
      'error cidr-refused cidrBlock: 10.0.9.0/29',
      'error cidr-refused cidrBlock: 10.1.0.0/24',
      'error cidr-refused ipv6CIDRBlock: 2001:0db8:0:1:0:0:0:0/64',
    ],
  );
});

test('a VPC whose blocks are not all known is not held against a subnet', async (t) => {
  const readOnly = { annotations: { 'services.k8s.aws/read-only': 'true' } };
  for (const parent of [
    vpc('main', { cidrBlocks: ['10.0.0.0/16', '${EXTRA}'] }),
    vpc('main', { cidrBlocks: ['10.0.0.0/16', 'EXTRA_CIDR'] }),
    vpc('main', { ipv4IPAMPoolID: 'ipam-pool-0123abcd' }),
    vpc('main', {}, readOnly),
  ])
    t.deepEqual(await judged([parent, subnet('a', '10.1.0.0/24')]), []);
});

test('subnets overlap only if they are deployed together', async (t) => {
  const [a, b] = [subnet('a', '10.0.1.0/24'), subnet('b', '10.0.1.0/24')];
  t.deepEqual(await judged({ 'one/net.yaml': [vpc('main'), a], 'two/net.yaml': [vpc('main'), b] }), []);
  t.deepEqual(await judged({ 'dev.yaml': [vpc('main'), a], 'prod.yaml': [vpc('main'), b] }), []);
  t.deepEqual(await judged([vpc('main'), vpc('other'), a, subnet('b', '10.0.1.0/24', { vpcRef: from('other') })]), []);
  const folder = { 'net/vpc.yaml': vpc('main'), 'net/a.yaml': a, 'net/b.yaml': b };
  t.deepEqual(await judged(folder), ['warning cidr-refused cidrBlock: 10.0.1.0/24']);
  t.deepEqual(await judged({ ...folder, 'app.yaml': application('net', { path: 'net' }) }), [
    'error cidr-refused cidrBlock: 10.0.1.0/24',
  ]);
});

const zoned = (...zones) => [
  vpc('main'),
  ...zones.map((availabilityZone, index) => subnet(`s${index}`, `10.0.${index}.0/24`, { availabilityZone })),
];
const group = (...names) =>
  ack('rds', 'DBSubnetGroup', 'db', { name: 'db', description: 'db', subnetRefs: names.map(from) });

test('subnets that AWS needs in several zones', async (t) => {
  const [a, b] = ['eu-west-1a', 'eu-west-1b'];
  t.deepEqual(await judged([...zoned(a, a), group('s0', 's1')]), ['error network-mismatch subnetRefs:']);
  for (const zones of [[a, b], [a, undefined], ['${ZONE}', '${ZONE}'], Array(2).fill('us-west-2-lax-1a')])
    t.deepEqual(await judged([...zoned(...zones), group('s0', 's1')]), []);
  const balancer = (type, ...names) =>
    ack('elbv2', 'LoadBalancer', 'web', { name: 'web', type, subnetRefs: names.map(from) });
  t.deepEqual(await judged([...zoned(a), balancer('network', 's0')]), []);
  t.deepEqual(await judged([...zoned(a, b, a), balancer('network', 's0', 's1', 's2')]), [
    'error network-mismatch - from:',
  ]);
});

test('what an object refers to must be in one VPC', async (t) => {
  const network = [...zoned('eu-west-1a', 'eu-west-1b'), vpc('other')];
  const stray = subnet('stray', '10.0.5.0/24', { vpcRef: from('other') });
  t.deepEqual(await judged([...network, stray, group('s0', 'stray')]), ['error network-mismatch - from:']);
  const firewall = (name, vpcName, spec) =>
    ack('ec2', 'SecurityGroup', name, { name, description: name, vpcRef: from(vpcName), ...spec });
  const instance = database({ dbSubnetGroupRef: from('db'), vpcSecurityGroupRefs: [from('db')] });
  t.deepEqual(await judged([...network, group('s0', 's1'), firewall('db', 'main'), instance]), []);
  t.deepEqual(await judged([...network, group('s0', 's1'), firewall('db', 'other'), instance]), [
    'warning network-mismatch - from:',
  ]);
  const ingressRules = [{ ipProtocol: '-1', userIDGroupPairs: [{ groupRef: from('peer') }] }];
  t.deepEqual(await judged([...network, firewall('peer', 'other'), firewall('db', 'main', { ingressRules })]), []);
});

test('the network rules name kinds and fields that have references', (t) => {
  for (const [key, { anyVpc = [], ownRegion, ...aboutSubnets }] of Object.entries(readDataYaml('networks.yaml'))) {
    const [service, kind] = key.split(' ');
    const fields = kindFacts(service, newestRelease(service).version, kind).references.map(({ path }) => path.keys[1]);
    // `ownRegion` is about the references that lead to the kind, so the kind needs none of its own.
    const isOnlyTarget = ownRegion && Object.keys(aboutSubnets).length === 0;
    t.true((isOnlyTarget || fields.length > 0) && anyVpc.every((field) => fields.includes(field)), key);
  }
});

const core = (kind, name, rest, apiVersion = 'v1') => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'shop' },
  ...rest,
});
const withPassword = (more) =>
  database({ masterUserPassword: { namespace: 'shop', name: 'db', key: 'password', ...more } });
const external = (spec) =>
  core(
    'ExternalSecret',
    'source',
    { spec: { ...spec, target: { name: 'db', ...spec.target } } },
    'external-secrets.io/v1',
  );
const fieldExport = (path, source, to) =>
  core(
    'FieldExport',
    'export',
    {
      spec: {
        from: { path, resource: { group: 'rds.services.k8s.aws', kind: 'DBInstance', name: 'main', ...source } },
        to: { kind: 'configmap', name: 'settings', ...to },
      },
    },
    'services.k8s.aws/v1alpha1',
  );

test('a key that a Secret in the repository lacks', async (t) => {
  const plain = core('Secret', 'db', { stringData: { passwd: 'canary-value' } });
  const data = [{ secretKey: 'passwd', remoteRef: { key: 'db' } }];
  for (const secret of [
    plain,
    core('SealedSecret', 'db', { spec: { encryptedData: { passwd: 'canary-value' } } }, 'bitnami.com/v1alpha1'),
    external({ data }),
    external({ data: [{ secretKey: 'password' }], target: { template: { data: { passwd: '{{ .password }}' } } } }),
  ]) {
    t.deepEqual(await judged([secret, withPassword()]), ['error secret-missing key: password']);
    t.deepEqual(await judged([secret, withPassword({ key: 'passwd' })]), []);
    t.notRegex(JSON.stringify(await check({ 'all.yaml': [secret, withPassword()] })), /canary/);
  }
  for (const others of [
    [],
    [core('Secret', 'db')],
    [external({ data, dataFrom: [{ extract: { key: 'db' } }] })],
    [external({ data, target: { creationPolicy: 'Merge' } })],
    [{ ...plain, metadata: { ...plain.metadata, annotations: { 'generator.example/autogenerate': 'password' } } }],
    [plain, fieldExport('.status.endpoint.address', {}, { kind: 'secret', name: 'db', key: 'password' })],
  ])
    t.deepEqual(await judged([...others, withPassword()]), []);
  t.deepEqual(await judged({ 'dev/secret.yaml': plain, 'prod/db.yaml': withPassword() }), []);
});

test('a Secret in another namespace, or of a type that ACK does not read', async (t) => {
  const secret = core('Secret', 'db', { stringData: { password: 'x' } });
  t.deepEqual(await judged([secret, withPassword({ namespace: 'default' })]), [
    'warning secret-missing namespace: default',
  ]);
  t.deepEqual(await judged([{ ...secret, type: 'kubernetes.io/basic-auth' }, withPassword()]), [
    'error secret-missing name: db',
  ]);
});

test("a FieldExport's path is held against its source's CRD", async (t) => {
  const pathIn = async (path) => {
    const { findings } = await check({ 'all.yaml': [database(), core('ConfigMap', 'settings'), fieldExport(path)] });
    return findings.map(({ severity, details }) => `${severity} ${details.cause} ${details.didYouMean}`);
  };
  for (const path of [
    '.status.endpoint.address',
    '.status.ackResourceMetadata.arn',
    '.metadata.name',
    '.status.nothing // "x"',
    '${PATH}',
  ])
    t.deepEqual(await pathIn(path), [], path);
  t.deepEqual(await pathIn('.status.endpoint.adress'), ['error path-not-in-crd status.endpoint.address']);
  t.deepEqual(await pathIn('status.endpoint.address'), ['error path-not-in-crd status.endpoint.address']);
  t.deepEqual(await pathIn('.status.dbInstanceStatus.name'), ['error path-not-in-crd status.dbInstanceStatus']);
  t.deepEqual(await pathIn('.status.conditions.type'), ['error path-not-in-crd status.conditions[0].type']);
  t.deepEqual(await pathIn('.status.endpoint'), ['error not-one-value undefined']);
  t.deepEqual(await pathIn('.status.fromALaterRelease'), ['warning path-not-in-crd undefined']);
});

test("a FieldExport's source and target", async (t) => {
  const exported = (source, to) =>
    judged([database(), core('ConfigMap', 'settings'), fieldExport('.spec.engine', source, to)]);
  t.deepEqual(await exported({ name: 'mian' }), ['error export-not-written name: mian']);
  t.deepEqual(await exported({ kind: 'DbInstance' }), ['error export-not-written kind: DbInstance']);
  t.deepEqual(await exported({ group: 'rds.services.k8s.aws/v1alpha1' }), [
    'error export-not-written group: rds.services.k8s.aws/v1alpha1',
  ]);
  t.deepEqual(await exported({}, { name: 'setings' }), ['warning export-not-written name: setings']);
  t.deepEqual(await exported({ name: 'from-elsewhere' }, { name: 'from-elsewhere' }), []);
});

test('a record whose name repeats its zone', async (t) => {
  const zone = ack('route53', 'HostedZone', 'zone', { name: 'shop.example' });
  const record = (name) =>
    ack('route53', 'RecordSet', 'www', {
      name,
      recordType: 'A',
      ttl: 60,
      resourceRecords: [{ value: '192.0.2.1' }],
      hostedZoneRef: from('zone'),
    });
  t.deepEqual(await judged([zone, record('www.shop.example')]), ['warning zone-repeated name: www.shop.example']);
  t.deepEqual(await judged([zone, record('www.eu')]), []);
});
