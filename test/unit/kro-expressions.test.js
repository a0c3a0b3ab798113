// What `check` finds in the expressions of a kro ResourceGraphDefinition.
import test from 'ava';
import { resource } from '../support/builders.js';
import { check } from '../support/check.js';
import { matches } from '../support/matches.js';
import { bucket, kmsKey, pin, queue, table } from '../support/repositories.js';

const SPEC = {
  name: 'string | required=true',
  size: 'integer | default=1',
  ratio: 'float',
  keep: 'boolean | default=false',
  zones: '[]string | required=true',
  labels: 'map[string]string | default={}',
  tags: '[]Tag | default=[]',
  rotate: 'boolean',
  extras: '[]string',
  limits: 'Limits | default={"strict": true}',
  free: 'object',
  nested: { depth: 'integer' },
};
const graph = (resources, status) => ({
  apiVersion: 'kro.run/v1alpha1',
  kind: 'ResourceGraphDefinition',
  metadata: { name: 'shop' },
  spec: {
    schema: {
      apiVersion: 'v1alpha1',
      kind: 'Shop',
      types: { Tag: { key: 'string', value: 'string' }, Limits: { strict: 'boolean' } },
      spec: SPEC,
      status,
    },
    resources,
  },
});
const jobs = { id: 'jobs', template: queue('jobs') };
const configMap = (data) => ({
  id: 'config',
  template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data },
});
const withKey = (description, more) => graph([jobs, { id: 'key', template: kmsKey('key', { description }), ...more }]);
const withTable = (spec, metadata) => graph([{ id: 'orders', template: table('orders', spec, metadata) }]);

async function faultsIn(definition, files) {
  const { findings } = await check({ 'graph.yaml': definition, ...files });
  return findings
    .filter(({ code }) => code === 'expression-invalid')
    .map(({ severity, details: { problem, didYouMean, needsChartVersion } }) =>
      [severity, problem, didYouMean, needsChartVersion].filter(Boolean).join(' '),
    );
}

test('valid expressions raise nothing', async (t) => {
  const valid = [
    '${jobs.status.ackResourceMetadata.arn}/${jobs.metadata.name}',
    '${jobs.?status.?queueURL.orValue("none")}',
    '${jobs.metadata.labels["a/b"]}${jobs.spec.tags.team}${jobs.kind}',
    '${string(jobs.status.conditions.exists(c, c.type == "Ready" && c.status == "True"))}',
    '${jobs.status.conditions.filter(c, has(c.reason))[0].message}',
    '${schema.spec.tags.map(jobs, jobs.key != "", jobs.value).join(",")}',
    '${schema.spec.labels.transformList(k, v, k + v).join(",")}',
    '${cel.bind(n, schema.spec.nested, string(n.depth))}',
    '${json.marshal({"a": {"b": [?jobs.status.?queueURL]}, ?"c": schema.spec.?name})}',
    '${random.seededString(8, schema.metadata.uid)} ${schema.metadata.namespace}',
    '${type(schema.spec.free.any.thing) == string ? "a" : "b"}',
    '${schema.spec.keep ? schema.spec.name : omit()}',
    '${has(schema.spec.rotate) && schema.spec.rotate ? "a" : "b"} ${schema.spec.?extras.orValue([]).join()}',
    '${"rotate" in schema.spec ? string(schema.spec.rotate) : ""} {{ $labels.name }} {{ .spec.other }}',
    '${jobs.status.?queueURL.orValue(null) == null || jobs.status.?queueURL == optional.none() ? "a" : "b"}',
    '${(schema.spec.keep ? "a" : "") + "b"} ${schema.spec.keep ? "a" : "b" + schema.spec.name}',
    '${schema.spec.keep ? schema.spec.extras.join() : ""} ${string(schema.spec.limits.strict)}',
    '${schema.spec.keep ? "" : "" + schema.spec.name} ${"{{ .spec.name }}"}',
    '${string(.5)} ${"${literal}"} ${AWS_REGION} ${schema.spec.${FIELD}} $${schema.spec.name}',
  ];
  t.deepEqual(await faultsIn(withKey(valid.join(' '))), []);
  t.deepEqual(
    await faultsIn(withTable({ tags: '${schema.spec.tags}', deletionProtectionEnabled: '${schema.spec.size > 1}' })),
    [],
  );
});

for (const [text, ...expected] of [
  ['${jobs.status.queueUrl}', 'error unknown-field jobs.status.queueURL'],
  ['${jobs.status.arn}', 'error unknown-field jobs.status.ackResourceMetadata.arn'],
  ['${jobs.status.queueName}', 'error unknown-field jobs.spec.queueName'],
  ['${jobs.metadata.nmae}', 'error unknown-field jobs.metadata.name'],
  ['${jobs.status.conditions.type}', 'error unknown-field'],
  ['${jobs.status.conditions.map(c, c.reasn)[0]}', 'error unknown-field jobs.status.conditions[].reason'],
  ['${jobs.?status.nothing.orValue("")}', 'warning unknown-field'],
  ['${has(jobs.status.nothing) ? jobs.status.nothing : ""}', 'warning unknown-field'],
  ['${schema.spec.nmae}', 'error unknown-field schema.spec.name'],
  ['${schema.spec.tags[0].valeu}', 'error unknown-field schema.spec.tags[].value'],
  ['${jbos.status.queueURL}', 'error unknown-variable jobs'],
  ['${spec.name}', 'error unknown-variable schema.spec'],
  ['${region}', 'warning unknown-variable'],
  ['${schema.spec.name +}', 'error syntax'],
  ['home/${aws:username}', 'error syntax'],
  ['${schema.spec.name-${schema.spec.name}}', 'error syntax'],
  ['${schema.spec.name', 'error unclosed'],
  ['${schema.spec.size}', 'error wrong-type'],
  ['a-${schema.spec.zones}', 'error not-a-string'],
  ['a-${schema.spec.size}', 'warning not-a-string'],
  ['${jobs.status.?queueURL.trim()}', 'warning optional-as-value'],
  ['${jobs.?status.queueURL != null ? "a" : "b"}', 'warning optional-as-value'],
  ['${schema.spec.keep ? "a" : "" + "b" + "c"}', 'warning ternary-precedence'],
  ['${(schema.spec.keep ? ["a"] : [] + schema.spec.zones).join()}', 'warning ternary-precedence'],
  ['${string(schema.spec.rotate)} ${schema.spec.rotate ? "a" : "b"}', 'warning may-be-unset'],
  ['${schema.spec.extras.join()}', 'warning may-be-unset'],
  ['a{{ if .spec.keep }}b{{ end }}', 'warning go-template'],
  ['${key.metadata.name}', 'error cycle'],
])
  test(`the expression ${text}`, async (t) => t.deepEqual(await faultsIn(withKey(text)), expected));

test('the type must fit the field', async (t) => {
  const capacity = (readCapacityUnits) => withTable({ provisionedThroughput: { readCapacityUnits } });
  for (const [definition, expected] of [
    [capacity('${schema.spec.name}'), 'error wrong-type'],
    [capacity('${schema.spec.ratio}'), 'warning wrong-type'],
    [capacity('${schema.spec.size}\n'), 'error not-standalone'],
    [withTable({ tags: '${schema.spec.zones}' }), 'error wrong-type'],
    [withTable({ tags: '${schema.spec.labels}' }), 'error wrong-type'],
    [withTable({}, { annotations: { keep: '${schema.spec.keep}' } }), 'error wrong-type'],
  ])
    t.deepEqual(await faultsIn(definition), [expected]);
});

test('conditions are whole boolean expressions, and readyWhen reads only its own resource', async (t) => {
  for (const [more, ...expected] of [
    [{ readyWhen: ['${key.status.keyState == "Enabled"}'], includeWhen: ['${jobs.status.queueURL != ""}'] }],
    [{ readyWhen: ['${jobs.status.queueURL != ""}'] }, 'error not-own-resource'],
    [{ readyWhen: ['${key.status.keyState}'] }, 'error wrong-type'],
    [{ includeWhen: ['${schema.spec.size} > 1'] }, 'error not-standalone'],
    [{ includeWhen: ['schema.spec.keep'] }, 'error not-standalone'],
  ])
    t.deepEqual(await faultsIn(withKey('a', more)), expected);
});

test('forEach binds its variables, and makes the resource a list', async (t) => {
  const keys = (description, condition, list = '${schema.spec.tags}') => ({
    id: 'keys',
    forEach: [{ tag: list }],
    readyWhen: [condition],
    template: kmsKey('${tag.key}', { description }),
  });
  const sound = keys('${tag.value}', '${each.status.enabled}');
  t.deepEqual(await faultsIn(graph([sound], { ids: '${keys.map(k, k.status.keyID)}' })), []);
  t.deepEqual(await faultsIn(graph([sound], { id: '${keys.status.keyID}' })), ['error unknown-field']);
  t.deepEqual(await faultsIn(graph([keys('${tag.valeu}', '${each.status.enabeld}')])), [
    'error unknown-field schema.spec.tags[].value',
    'error unknown-field keys[].status.enabled',
  ]);
  t.deepEqual(await faultsIn(graph([keys('a', '${true}', '${schema.spec.labels}')])), ['error wrong-type']);
});

test('outside ACK resources, only what reads one is judged', async (t) => {
  const external = { id: 'assets', externalRef: { ...bucket('assets'), spec: undefined } };
  const data = { a: '${assets.status.locaton}', b: '${schema.spec.nothing}', c: '${other.thing}' };
  t.deepEqual(await faultsIn(graph([jobs, external, configMap(data)], { d: '${config.data.a}', e: '${jbos.kind}' })), [
    'error unknown-variable jobs',
    'error unknown-field assets.status.location',
  ]);
});

test('a field that includeWhen tests for may be read without a default', async (t) => {
  const includeWhen = ['${has(schema.spec.extras)}'];
  t.deepEqual(await faultsIn(withKey('${schema.spec.extras.join()}', { includeWhen })), []);
});

test('a field may have no default if a flag turns on what reads it, or only the status does', async (t) => {
  t.deepEqual(await faultsIn(withKey('${schema.spec.extras.join()}', { includeWhen: ['${schema.spec.keep}'] })), []);
  t.deepEqual(await faultsIn(graph([jobs], { url: '${schema.spec.rotate ? jobs.status.queueURL : ""}' })), []);
});

test("a field's path is shown though a secret reads it, and the rest of the secret is not", async (t) => {
  const environment = { variables: { DB_PASSWORD: 'hunter2-hunter2 ${jobs.status.queueAddress}' } };
  const template = resource('run', { name: 'run', environment }, { service: 'lambda', kind: 'Function' });
  const { findings } = await check({ 'graph.yaml': graph([jobs, { id: 'run', template }]) });
  t.regex(JSON.stringify(findings), /jobs\.status\.queueAddress is not a field/);
  t.notRegex(JSON.stringify(findings), /hunter2/);
});

test('the fields of a kind that the pinned version lacks are held to the first release that has it', async (t) => {
  const spec = { configuration: { argoCd: {} } };
  const { findings } = await check({
    'a.yaml': resource('argo', spec, { service: 'eks', kind: 'Capability' }),
    'pin.yaml': pin('eks', '1.6.0'),
  });
  const codes = findings.map(({ code }) => code);
  t.true(codes.includes('kind-not-served') && codes.includes('field-dropped'), codes.join());
});

test("a path into another kind is held to the repository's only CRD for it", async (t) => {
  const object = (properties) => ({ type: 'object', properties });
  const crd = (fields) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'teams.example.com' },
    spec: {
      group: 'example.com',
      names: { kind: 'Team' },
      versions: [{ name: 'v1', schema: { openAPIV3Schema: object({ spec: object(fields) }) } }],
    },
  });
  const team = { id: 'team', externalRef: { apiVersion: 'example.com/v1', kind: 'Team', metadata: { name: 'a' } } };
  const reading = (description) => graph([team, { id: 'key', template: kmsKey('key', { description }) }]);
  const files = { 'crd.yaml': crd({ owner: { type: 'string' } }) };
  t.deepEqual(await faultsIn(reading('${team.spec.owner}'), files), []);
  t.deepEqual(await faultsIn(reading('${team.spec.ownr}'), files), ['warning unknown-field team.spec.owner']);
  t.deepEqual(await faultsIn(reading('${team.spec.ownr}'), { ...files, 'other.yaml': crd({}) }), []);
});

test("an object needs the region of the cluster that it is added to, but not a role's", async (t) => {
  const entry = (id, service, kind, spec, region) => {
    const template = resource(id, spec, { service, kind });
    if (region) template.metadata.annotations = { 'services.k8s.aws/region': region };
    return { id, template };
  };
  const addon = { name: 'coredns', clusterName: '${main.spec.name}', serviceAccountRoleARN: '${role.spec.name}' };
  for (const [ofCluster, ofAddon, ...expected] of [
    ['${schema.spec.name}', undefined, 'warning other-region'],
    ['eu-west-1', 'us-east-1', 'warning other-region'],
    ['${schema.spec.name}', '${schema.spec.name}'],
    ['${schema.spec.name}', 'us-east-1'],
    ['eu-west-1', undefined],
    ['${AWS_REGION}', undefined],
  ]) {
    const { findings } = await check({
      'graph.yaml': graph([
        entry('role', 'iam', 'Role', { name: 'a' }, 'us-west-2'),
        entry('main', 'eks', 'Cluster', { name: 'main' }, ofCluster),
        entry('dns', 'eks', 'Addon', addon, ofAddon),
      ]),
    });
    t.deepEqual(
      findings.flatMap(({ code, severity, details }) =>
        code === 'network-mismatch' ? `${severity} ${details.problem}` : [],
      ),
      expected,
    );
  }
});

test('a cycle may pass through a resource of another kind', async (t) => {
  const resources = [{ id: 'jobs', template: queue('${config.data.a}') }, configMap({ a: '${jobs.status.queueURL}' })];
  matches(t, (await check({ 'graph.yaml': graph(resources) })).findings, [
    { details: { problem: 'cycle', cycle: ['config', 'jobs'] } },
  ]);
});

test('a path is held to each pinned version', async (t) => {
  const definition = graph([jobs], { scope: '${jobs.spec.deduplicationScope}' });
  const newer = { 'staging/pin.yaml': pin('sqs', '1.4.0') };
  t.deepEqual(await faultsIn(definition, newer), []);
  t.deepEqual(await faultsIn(definition, { ...newer, 'prod/pin.yaml': pin('sqs', '1.1.5') }), [
    'error unknown-field 1.4.0',
  ]);
  t.deepEqual(await faultsIn(graph([jobs], { a: '${jobs.status.brandNew}' }), { 'pin.yaml': pin('sqs', '99.0.0') }), [
    'warning unknown-field',
  ]);
});

test('a finding is at its line, and keeps its id when the resources are reordered', async (t) => {
  const { resources } = withKey('${jobs.status.queueUrl}').spec;
  const before = await check({ 'graph.yaml': graph(resources) });
  matches(t, await check({ 'graph.yaml': graph(resources.toReversed()) }), {
    findings: [{ id: before.findings[0].id }],
    found: [['expression-invalid', 'graph.yaml', 'description: ${jobs.status.queueUrl}']],
  });
});

test('an expression links two objects as a reference does', async (t) => {
  const entry = (id, service, kind, spec) => ({
    id,
    template: resource(`\${schema.spec.name}-${id}`, spec, { service, kind }),
  });
  const network = (cidrBlock, availabilityZone) =>
    graph([
      entry('vpc', 'ec2', 'VPC', { cidrBlocks: ['10.0.0.0/16'] }),
      entry('a', 'ec2', 'Subnet', {
        vpcID: '${vpc.status.vpcID}',
        cidrBlock: '10.0.1.0/24',
        availabilityZone: 'eu-west-1a',
      }),
      entry('b', 'ec2', 'Subnet', { vpcRef: { from: { name: '${vpc.metadata.name}' } }, cidrBlock, availabilityZone }),
      entry('group', 'rds', 'DBSubnetGroup', {
        name: 'db',
        description: 'db',
        subnetIDs: ['${a.status.subnetID}', '${b.status.?subnetID.orValue("")}'],
      }),
    ]);
  for (const [definition, ...expected] of [
    [network('10.0.2.0/24', 'eu-west-1b')],
    [network('10.9.2.0/24', 'eu-west-1b'), 'cidr-refused'],
    [network('10.0.1.0/25', 'eu-west-1b'), 'cidr-refused'],
    [network('10.0.2.0/24', 'eu-west-1a'), 'network-mismatch'],
  ])
    t.deepEqual(
      (await check({ 'graph.yaml': definition })).found.map(([code]) => code),
      expected,
    );
});
