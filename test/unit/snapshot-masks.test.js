// What a snapshot gives away, and what its masks do to a replay.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import test from 'ava';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { atlasServices, listAtlasReleases } from '../../src/domain/ack/atlas/releases.ts';
import { PODS } from '../../src/domain/kube/reader.ts';
import { KEPT_FIELDS } from '../../src/domain/snapshot/fields.ts';
import { redactSnapshot } from '../../src/domain/snapshot/redact.ts';
import { findMaskingGaps, compareWithReplay } from '../../src/engine/snapshot-masks.ts';
import { writeArchive } from '../../src/io/snapshot/archive.ts';
import { recordingReader } from '../../src/io/snapshot/recording-reader.ts';
import { replayReader } from '../../src/io/snapshot/replay-reader.ts';
import { deltaLine, denial, errorLine, managed, podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { ackChart, applied, chart, crd, deployment, file, resource, string, yamlOf } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { scratchFolder } from '../support/run.js';
import { snapshotAndReplay } from '../support/snapshots.js';

const ANYTHING = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const MASK = /^masked[\da-f]{8}$/i;
const DOCS = readFileSync(join(import.meta.dirname, '..', '..', 'docs', 'snapshot.md'), 'utf8');
const listed = [.../## What stays[^]*?\n\n(\|[^]*?)\n\n/.exec(DOCS)[1].matchAll(/^\| (`.*?) \|/gm)].flatMap(
  ([, cell]) => cell.replaceAll('`', '').split(', '),
);

/** Redacts as if a diagnosis had read all of these. */
function redacted(objects, { log, scope = {}, ...rest } = {}) {
  const logs = log ? [{ namespace: 'ack-system', name: 'pod', container: 'controller', answer: log }] : [];
  const empty = { reads: [], overviews: {}, reviews: [], schemas: {}, charts: [], chartVersions: {} };
  return redactSnapshot({ ...empty, scope, objects: { all: structuredClone(objects) }, logs, ...rest }).snapshot;
}

/** Helm's record of a release with these objects and CRD files. */
function recordOf(name, namespace, objects, files = []) {
  const packed = {
    metadata: { name, version: '1.0.0' },
    files: files.map((text) => ({ name: 'crds/zqfile.yaml', data: btoa(text) })),
  };
  const release = btoa(
    gzipSync(JSON.stringify({ namespace, chart: packed, manifest: yamlOf(...objects) })).toString('base64'),
  );
  const labels = { name, owner: 'helm', status: 'deployed', version: '1' };
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name, namespace, labels }, data: { release } };
}

const withRecords = (all, secrets, options) => redacted([], { objects: { all, secrets }, ...options });

/** Plants words that no one could guess, in the forms that secrets take, and tells which fields gave one away. */
class Canaries {
  state = Number(process.env.ACK_DOCTOR_TEST_SEED ?? 1);
  fields = new Map();
  values = [];

  next(bound) {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % bound;
  }

  plant(field) {
    const word = `zq${Array.from({ length: 10 }, () => 'bcdfghjklmnpqrstvwx'[this.next(19)]).join('')}`;
    const forms = [
      word,
      word.toUpperCase(),
      `${word}7`,
      `table-${word}`,
      `${word}-0a1b2c3d`,
      `my-${word}-1`,
      `mysql -u root -p${word}`,
      `https://example.com/hook/${word}?code=${word}`,
      `arn:aws:sqs:eu-west-1:111122223333:${word}`,
      JSON.stringify({ [word]: [word] }),
    ];
    this.fields.set(word, field);
    this.values.push(forms[this.next(forms.length)]);
    return this.values.at(-1);
  }

  valueFor(schema, path) {
    if (schema.type === 'string') return this.plant(path);
    if (schema.type === 'array') return [this.valueFor(schema.items, path)];
    if (schema.type !== 'object') return 1;
    if (schema.properties)
      return Object.fromEntries(
        Object.entries(schema.properties).map(([key, child]) => [key, this.valueFor(child, `${path}.${key}`)]),
      );
    const inner = typeof schema.additionalProperties === 'object' ? schema.additionalProperties : string;
    return { [this.plant(`a key of ${path}`)]: this.valueFor(inner, `${path}{}`) };
  }

  /** A copy with a canary for each string. */
  over(value, path) {
    if (typeof value === 'string') return this.plant(path);
    if (Array.isArray(value)) return value.map((item) => this.over(item, path));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, this.over(child, `${path}.${key}`)]));
  }

  foundIn(snapshot) {
    const words =
      JSON.stringify(snapshot)
        .toLowerCase()
        .match(/zq[a-z]{10}/g) ?? [];
    return [...new Set(words.map((word) => this.fields.get(word)))];
  }
}

/** Each CRD as the last release that had it shipped it. */
function kindsOf(service) {
  const all = listAtlasReleases(service).filter((_, index, { length }) => index % 10 === 0 || index === length - 1);
  return [
    ...new Map(
      all.flatMap(({ version }) => rebuildReleaseCrds(service, version)).map((each) => [each.metadata.name, each]),
    ).values(),
  ];
}

function plantedObject(canaries, { spec: { group, names, versions } }, namespace) {
  const { spec = ANYTHING, status = ANYTHING } = versions[0].schema.openAPIV3Schema.properties;
  const own = (path) => ({ [canaries.plant(`a key of ${path}`)]: canaries.plant(path) });
  const metadata = { name: 'a', namespace, labels: own('labels'), annotations: own('annotations') };
  const written = {
    apiVersion: `${group}/v1alpha1`,
    kind: names.kind,
    metadata,
    spec: canaries.valueFor(spec, 'spec'),
  };
  const object = applied(written, written.spec);
  const [label] = Object.keys(metadata.labels);
  const fieldsV1 = {
    'f:metadata': { 'f:labels': { [`f:${label}`]: {} } },
    [`k:${JSON.stringify(own('an item'))}`]: {},
  };
  object.metadata.managedFields = [{ manager: canaries.plant('manager'), fieldsV1 }];
  return { ...object, status: canaries.valueFor(status, 'status') };
}

/** The field as the docs name it. */
function generalised(field, kinds) {
  const [, kind, suffix] = /^spec\.(\w+)(Name|Identifier)$/.exec(field) ?? [];
  if (kinds.some(({ spec }) => spec.names.kind.toLowerCase() === kind?.toLowerCase())) return `spec.KIND${suffix}`;
  return field.replace(/^spec\..+\.from\.name$/, 'spec.*.from.name');
}

test('the docs list the fields that stay', (t) => {
  t.deepEqual(listed.toSorted(), KEPT_FIELDS.toSorted());
});

test('of a canary in every string field of every kind, only the listed fields keep theirs (exhaustive)', (t) => {
  const canaries = new Canaries();
  const survivors = new Set();
  for (const service of atlasServices()) {
    const kinds = kindsOf(service);
    const objects = kinds.map((kind) => plantedObject(canaries, kind, 'shop'));
    const echoes = canaries.values.splice(0).filter((_, index) => index % 7 === 0);
    const log = [
      ...objects.map(({ kind, spec }) => deltaLine([], spec, null, { kind, namespace: 'shop' })),
      ...echoes.map((value) => errorLine(`${value} is "${btoa(value)}", or ${encodeURIComponent(value)}`)),
      ...echoes.map((value) => `not JSON: ${value.toUpperCase()}`),
    ].join('\n');
    for (const field of canaries.foundIn(redacted([...kinds, ...objects], { log })))
      survivors.add(generalised(field, kinds));
    const elsewhere = redacted([...kinds, ...objects], { log, scope: { namespace: 'other' } });
    t.deepEqual(canaries.foundIn(elsewhere), [], `${service}, from another namespace`);
  }
  t.true(canaries.fields.size > 10_000);
  t.deepEqual([...survivors].toSorted(), listed.filter((field) => /^spec\.(?!template)/.test(field)).toSorted());
});

test("of a canary in every string of Kubernetes' own objects and of a refusal, only the listed fields keep theirs", (t) => {
  const canaries = new Canaries();
  const workload = deployment({ env: { AWS_EXTERNAL_ID: 'x' }, args: ['--note', 'x'] });
  const rules = [{ apiGroups: ['x'], resources: ['x'], resourceNames: ['x'], verbs: ['x'] }];
  const metadata = { name: 'x', annotations: { note: 'x' }, labels: { team: 'x' }, finalizers: ['x'] };
  const objects = [
    workload,
    podOf(workload, { lastState: { terminated: { message: 'x' } } }),
    ...['Namespace', 'ServiceAccount'].map((kind) => ({ apiVersion: 'v1', kind, metadata })),
    { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { 111122223333: 'x' } },
    { apiVersion: 'v1', kind: 'Role', metadata, rules },
    {
      apiVersion: 'v1',
      kind: 'RoleBinding',
      metadata,
      roleRef: { name: 'x' },
      subjects: [{ kind: 'User', name: 'x' }],
    },
  ];
  const failure = () => canaries.over({ message: 'x', caller: 'x' }, 'failure');
  for (let round = 0; round < 20; round++) {
    const planted = objects.map(({ apiVersion, kind, ...rest }) => ({ apiVersion, kind, ...canaries.over(rest, '') }));
    const snapshot = redacted(planted, {
      reads: [{ resource: 'pods', ...canaries.over({ name: 'x', labelSelector: 'x' }, 'read'), failure: failure() }],
      overviews: { 'deployments.apps': { answer: [canaries.over({ name: 'x', text: 'x' }, 'row')] } },
      reviews: [canaries.over({ spec: { user: 'x' }, answer: { reason: 'x', resourceRules: rules } }, 'review')],
      schemas: { v1: { failure: failure() } },
    });
    t.deepEqual(
      canaries.foundIn(snapshot).filter((field) => !listed.includes(field.slice(1))),
      [],
    );
  }
});

test('equal values stay equal, in a spec, a message and a log, and so do the ways in which two differ', (t) => {
  const [name, phrase, policy] = ['Zqx-Ledger', 'p@ss w0rd!', { Statement: [{ Resource: 'zqx' }] }];
  const spec = {
    first: name,
    lower: name.toLowerCase(),
    host: `${name}.`,
    arn: `arn:aws:sqs:eu-west-1:111122223333:${name}`,
    other: phrase,
    policies: [JSON.stringify(policy), JSON.stringify(policy, null, 2)],
  };
  const object = managed('a', spec, terminal(`Invalid: ${name} cannot have "${phrase}"`));
  const { objects, logs } = redacted([object], { log: deltaLine(['First'], name, name.toLowerCase()) });
  const [{ spec: masked, status }] = objects.all;
  t.regex(masked.first, MASK);
  t.regex(masked.other, MASK);
  t.not(masked.lower, masked.first);
  t.is(masked.lower.toLowerCase(), masked.first.toLowerCase());
  t.is(masked.host, `${masked.first}.`);
  t.is(masked.arn, `arn:aws:sqs:eu-west-1:999900000001:${masked.first}`);
  t.not(...masked.policies);
  t.deepEqual(...masked.policies.map((text) => JSON.parse(text)));
  t.is(status.conditions[0].message, `Invalid: ${masked.first} cannot have "${masked.other}"`);
  matches(t, JSON.parse(logs[0].answer).diff, [{ A: masked.first, B: masked.lower }]);
});

test('a password that is a known word is masked in a message, and a tag that is one costs the message nothing', (t) => {
  const spec = { password: 'welcome', pin: { password: '4711' }, tags: { note: 'table', other: 'the table' } };
  const said = (...values) => `the table refused ${values.join(' and ')}, and has no "${values[2]}"`;
  const [{ spec: masked, status }] = redacted([
    managed('a', spec, terminal(said('welcome', '4711', 'table').replace(' and table', ''))),
  ]).objects.all;
  const [tag] = Object.values(masked.tags);
  t.is(
    status.conditions[0].message,
    `the table refused ${masked.password} and ${masked.pin.password}, and has no "${tag}"`,
  );
});

test("another namespace's objects are anonymous, and still name the same AWS resource", (t) => {
  const theirs = (name) => managed(name, { name }, terminal(`no ${name} in storage`), { namespace: 'storage' });
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'storage', labels: { team: 'backup' } } };
  const log = [
    errorLine('no backup', { controllerKind: 'Crate', namespace: 'storage', name: 'backup' }),
    errorLine(
      'system:serviceaccount:billing:backup cannot list in the namespace "storage", or namespace "security"',
      {},
    ),
  ].join('\n');
  const objects = [
    managed('a', { name: 'orders' }, synced),
    theirs('backup'),
    theirs('orders'),
    namespace,
    theirs('Orders.'),
  ];
  const snapshot = redacted(objects, { log, scope: { namespace: 'default' } });
  t.notRegex(JSON.stringify(snapshot), /storage|backup|billing|security/);
  const [ours, , rival, standIn, respelt] = snapshot.objects.all;
  t.is(rival.spec.name, ours.spec.name);
  t.is(respelt.spec.name, 'Orders.');
  t.is(rival.metadata.namespace, standIn.metadata.name);
  t.is(snapshot.logs[0].answer.split('\n').length, 1);
});

test("what a release's Secret holds changes nothing in the file", (t) => {
  const spec = { engine: 'postgres', port: '5432', zone: 'eu-west-1', user: 'zqx', other: 'zqy' };
  const objects = [deployment(), managed('a', spec, terminal('no postgres password in eu-west-1'))];
  const holding = (stringData) => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData };
    return withRecords(objects, [recordOf('app', 'default', [secret])]);
  };
  t.deepEqual(holding({ a: 'postgres', b: 'password', c: '5432', d: 'eu-west-1', e: 'zqy' }), holding({}));
});

test('a password shares its mask with no other field, and hides no constant', (t) => {
  const [{ spec }] = redacted([
    managed('a', { password: 'zqx', user: 'zqx', adminPassword: 'postgres', engine: 'postgres' }),
  ]).objects.all;
  t.is(spec.engine, 'postgres');
  for (const masked of [spec.password, spec.user, spec.adminPassword]) t.regex(masked, MASK);
  t.not(spec.password, spec.user);
});

test("a key of the user's own passes for no field, and a document's long numbers and a message's names go", (t) => {
  const plain = '{ "Version": "2012-10-17",\n "Statement": [] }';
  const spec = {
    tags: { 'mail.from.name': 'zqa' },
    input: '{"mail":{"from":{"name":"zqb"}},"card":4111111111111111}',
    key: 'billing-data-backup',
    policy: plain,
  };
  const snapshot = redacted([managed('a', spec, terminal('key billing-data-backup does not exist'))]);
  t.notRegex(JSON.stringify(snapshot), /zq|41111|billing/);
  t.is(snapshot.objects.all[0].spec.policy, plain);
});

test("a controller's flags still lead to its variables when an object has a value of the same name", (t) => {
  const workload = deployment({ args: ['--aws-region', '$(AWS_REGION)'] });
  const [masked] = redacted([workload, managed('a', { first: 'AWS_REGION', second: 'aws-region' })]).objects.all;
  t.deepEqual(masked.spec.template.spec.containers[0].args, ['--aws-region', '$(AWS_REGION)']);
});

test("of a chart's CRDs, only ACK's schemas stay", (t) => {
  const ours = crd({ fields: { note: string } });
  ours.metadata.annotations = { owner: 'zqa' };
  ours.spec.conversion = { strategy: 'Webhook', webhook: { clientConfig: { url: 'https://zqb.example/zqc' } } };
  const theirs = crd({ fields: { note: { ...string, default: 'zqd' } } });
  [theirs.metadata.name, theirs.spec.group] = ['crates.zqe.example', 'zqe.example'];
  const record = recordOf('app', 'default', [theirs], [`# zqf\n${yamlOf(ours, theirs)}`]);
  const snapshot = withRecords([], [record], { charts: [{ name: 'app', version: '1.0.0', crds: [ours, theirs] }] });
  t.notRegex(JSON.stringify(snapshot), /zq/);
  const [{ text }] = snapshot.objects.secrets[0].release.crdFiles;
  t.deepEqual(JSON.parse(text).spec.versions, ours.spec.versions);
});

test("another team's own controller and its release are anonymous under -n", (t) => {
  const theirs = deployment({ name: 'zqa', namespace: 'zqb', args: ['--watch-namespace', 'zqb'] });
  const records = [recordOf('zqa', 'zqb', [theirs], [yamlOf(crd())]), recordOf('zqc', 'zqd', [], [yamlOf(crd())])];
  const logs = [{ namespace: 'zqb', name: 'zqa-0', container: 'controller', answer: denial('depot:CreateCrate', '*') }];
  const snapshot = withRecords([deployment(), theirs], records, { scope: { namespace: 'default' }, logs });
  t.notRegex(JSON.stringify(snapshot), /zq|assumed-role/);
  t.is(snapshot.objects.all[0].metadata.name, 'ack-depot');
  t.is(snapshot.objects.all[1].metadata.labels['helm.sh/chart'], 'depot-chart-1.0.0');
});

test("a replay refuses a question about other projects' CRDs, and does not call them missing", async (t) => {
  const theirs = crd();
  [theirs.metadata.name, theirs.spec.group] = ['crates.zqe.example', 'zqe.example'];
  const from = ['--from', file((await snapshotAndReplay([crd(), theirs, deployment()])).archive, 'a.tgz')];
  for (const flags of [['--all-charts'], ['--chart', chart({ name: 'theirs', crds: [theirs] })]])
    await t.throwsAsync(examine(['crds', ...flags, ...from]), { message: /other projects' CRDs/ });
});

test('a lost gap, a lost finding about a stand-in, and a command that the cluster did not get all fail the replay', (t) => {
  const entry = (name, fix = []) => ({
    code: 'resource-terminal',
    severity: 'error',
    subject: { kind: 'Crate', group: 'depot.services.k8s.aws', namespace: 'masked0000000a', name },
    fix,
  });
  const live = { entries: [entry('a'), entry('b')], notChecked: [{ code: 'releases-unread', affectsResult: true }] };
  const replayed = { entries: [entry('a', [{ action: { type: 'annotate' } }])], notChecked: [] };
  const masking = compareWithReplay(live, replayed, (subject) => subject);
  matches(t, masking.spurious, [{ subject: { name: 'a' } }]);
  const request = { cluster: { reader: { masking } }, topics: ['resources'], scope: { objects: { words: [] } } };
  const gaps = findMaskingGaps(request, [], [], []).filter(({ affectsResult }) => affectsResult);
  t.regex(gaps.map(({ what, reason }) => `${what} ${reason}`).join(), /\/a .*\/b .*releases-unread/);
});

test('a fault that a mask hides is listed in the replay, which does not pass', async (t) => {
  const role = (name, spec) => resource(name, { name, ...spec }, { service: 'iam', kind: 'Role' });
  const objects = [
    deployment({ service: 'iam', version: '1.3.20' }),
    role('a', { path: 'zqx' }),
    role('b', { path: '/zqx/' }),
  ];
  const { live, snapshot, archive } = await snapshotAndReplay(objects);
  const broken = { code: 'aws-rule-broken', subject: { name: 'a' } };
  matches(
    t,
    live.entries.filter(({ code }) => code === broken.code),
    [broken],
  );
  matches(t, snapshot.masking, { hidden: [broken], spurious: [] });
  const why = (name) => examine(['why', `role/${name}`, '-n', 'default', '--from', file(archive, 'a.tgz')]);
  const [hidden, other] = [await why('a'), await why('b')];
  matches(
    t,
    hidden.notChecked.filter(({ code }) => code === 'masked'),
    [{ affectsResult: true }],
  );
  t.not(hidden.code, 0);
  t.regex(unwrapped(hidden.text), /masks hide .* aws-rule-broken/);
  t.notRegex(other.stdout, /aws-rule-broken|"masked"/);
});

test('a mask is not held to a new pattern, and the CRD is not called safe', async (t) => {
  const { archive } = await snapshotAndReplay([
    crd({ fields: { note: string } }),
    managed('a', { note: 'zqx' }, synced),
  ]);
  const later = ackChart('2.0.0', [crd({ fields: { note: { ...string, pattern: '^z' } } })]);
  const { stdout, notChecked } = await examine(['crds', '--from', file(archive, 'a.tgz'), '--chart', later]);
  t.regex(stdout, /"safety": "unknown"/);
  t.notRegex(stdout, /"effect": "invalid"/);
  t.true(notChecked.some(({ code }) => code === 'masked'));
});

test('nothing to paste holds a mask', async (t) => {
  const denied = managed(
    'a',
    {},
    recoverable(denial('depot:CreateCrate', 'arn:aws:depot:eu-west-1:111122223333:crate/zqx')),
  );
  const { live, archive } = await snapshotAndReplay([denied]);
  t.regex(JSON.stringify(live.plan.map(({ snippet }) => snippet)), /zqx/);
  const { plan, codes, text } = await examine(['--from', file(archive, 'a.tgz')]);
  t.true(codes.includes('iam-denied'));
  t.notRegex(JSON.stringify(plan.map(({ snippet, commands }) => [snippet, commands])), /masked/);
  t.regex(unwrapped(text), /withheld/);
});

test('a selector that meets masked labels does not pass', async (t) => {
  const { archive } = await snapshotAndReplay([managed('a', {}, terminal('no'), { labels: { team: 'zqx' } })]);
  t.is((await examine(['why', '-A', '-l', 'team=zqx', '--from', file(archive, 'a.tgz')])).code, 2);
});

test('the file never takes the place of another, and leaves no draft', async (t) => {
  const folder = scratchFolder();
  const path = join(folder, 'a.tgz');
  await writeArchive(path, Buffer.from('first'));
  await t.throwsAsync(writeArchive(path, Buffer.from('second')), { message: /cannot write .*already exists/ });
  t.is(readFileSync(path, 'utf8'), 'first');
  t.is(statSync(path).mode & 0o777, 0o600);
  t.deepEqual(readdirSync(folder), ['a.tgz']);
});

test("the CRDs that are read to name an object's kro owner are left out", async (t) => {
  const fields = { password: { ...string, default: 'zqdefault' } };
  const theirs = ['Store', 'Zqother'].map((kind) => crd({ kind, group: 'kro.run', fields }));
  const labels = { 'kro.run/instance-name': 'main', 'kro.run/instance-kind': 'Store' };
  const failing = managed('a', { size: 1 }, recoverable('Frobbed: no'), { labels });
  const { live, snapshot, text } = await snapshotAndReplay([crd(), ...theirs, failing]);
  t.regex(live.plan[0].text, /kro writes/);
  t.deepEqual(text.match(/zq\w+/gi), null);
  t.deepEqual(snapshot.masking, { hidden: [], spurious: [] });
});

test('a read that had not finished when the snapshot was taken is not replayed as empty', async (t) => {
  const snapshot = { isComplete: true, scope: {}, reads: [], objects: {}, overviews: {} };
  void recordingReader({ list: () => new Promise(() => {}) }, snapshot).list(PODS, {}, Boolean);
  await t.throwsAsync(replayReader(snapshot).list(PODS, {}, Boolean), { message: /had not finished/ });
});
