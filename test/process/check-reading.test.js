// How `check` reads a repository: overlays, charts, pins, and the line that each finding points to.
import test from 'ava';
import { once } from 'node:events';
import { existsSync, symlinkSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { yamlOf } from '../support/builders.js';
import { check } from '../support/check.js';
import { doctor } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';
import {
  application,
  packageChart,
  bucket,
  kmsKey,
  pin,
  queue,
  createRepository,
  table,
} from '../support/repositories.js';
import { needingSharedData, sharedFile } from '../support/shared-data.js';

/** sqs gains this field in 1.4.0. */
const NEW_FIELD = { deduplicationScope: 'queue' };
const jobs = queue('jobs', { queueName: 'jobs.fifo', ...NEW_FIELD, fifoQueue: 'true' });
const versionsIn = ({ findings }) => findings.flatMap(({ appliesTo }) => appliesTo.map(({ version }) => version));

needingSharedData(test)('the shared repository has two faults, each at its line', async (t) => {
  const { findings, code } = await examine(['check', sharedFile('cases', 'gitops')]);
  t.deepEqual(
    findings.map(({ severity, location, details }) => [
      severity,
      location.file.replace(/.*gitops\//, ''),
      location.line,
      details.fields[0].path,
    ]),
    [
      ['error', 'kro/rgd.yaml', 12, 'spec.versionning'],
      ['error', 'apps/shop/base/ack.yaml', 9, 'spec.deduplicationScope'],
    ],
  );
  t.is(code, 1);
});

test('what .gitignore names, and what is no Kubernetes object, is passed over', async (t) => {
  const broken = bucket('a', { nmae: 'x' });
  const { found, code, checked } = await check({
    '.gitignore': 'build/\n*.out.yaml\n',
    'build/a.yaml': broken,
    'a.out.yaml': broken,
    'kept/.gitignore': '!b.out.yaml\n',
    'kept/b.out.yaml': bucket('b'),
    'ci.yaml': 'run: ${{ github.sha }}\n\tnot: yaml',
    'package.json': '{}',
  });
  matches(t, { found, code, checked }, { found: [], code: 0, checked: { objects: 1 } });
});

test('a repository with nothing of ACK does not pass', async (t) => {
  matches(t, await check({ 'values.yaml': 'a: 1' }), { code: 2, notChecked: [{ code: 'nothing-found' }] });
});

test('the line is right in a List, in JSON, after an anchor, and with CRLF', async (t) => {
  const broken = bucket('b', { versionning: {} });
  const { found } = await check({
    'list.yaml': { apiVersion: 'v1', kind: 'List', items: [bucket('a'), broken] },
    'one.json': JSON.stringify(bucket('c', { versionning: {} }), null, 2),
    'crlf.yaml': yamlOf(bucket('d'), bucket('e', { versionning: {} })).replaceAll('\n', '\r\n'),
    'anchor.yaml':
      'apiVersion: s3.services.k8s.aws/v1alpha1\nkind: Bucket\nmetadata: &m\n  name: f\n  labels: {}\nspec:\n  <<: *m\n',
  });
  t.deepEqual(found.map(([, file, line]) => `${file} ${line}`).sort(), [
    'anchor.yaml labels: {}',
    'crlf.yaml versionning: {}',
    'list.yaml versionning: {}',
    'one.json "versionning": {}',
  ]);
});

test('a finding points through overlays to the patch that wrote the field, and is reported once', async (t) => {
  const { found, findings } = await check({
    'base/kustomization.yaml': 'resources: [all.yaml]',
    'base/all.yaml': [bucket('logs', { fromBase: 1 }), bucket('logs-old'), table('orders')],
    'dev/kustomization.yaml': 'resources: [../base]\nnamePrefix: dev-',
    'prod/kustomization.yaml': [
      'resources: [../base]',
      'nameSuffix: -prod',
      'patches:',
      '  - path: merge.yaml',
      '  - target: {kind: Bucket, name: logs-old}',
      '    patch: |-',
      '      - op: add',
      '        path: /spec/fromInline',
      '        value: 1',
    ].join('\n'),
    'prod/merge.yaml': { ...table('orders'), spec: { deletionProtectionEnabled: 'sure' } },
  });
  t.deepEqual(found.sort(), [
    ['field-dropped', 'base/all.yaml', 'fromBase: 1'],
    ['field-dropped', 'prod/kustomization.yaml', 'path: /spec/fromInline'],
    ['object-refused', 'prod/merge.yaml', 'deletionProtectionEnabled: sure'],
  ]);
  t.is(findings.find(({ location }) => location.file.endsWith('all.yaml')).appliesTo.length, 2);
});

test('no remote base is fetched and no plug-in is run, and the run then cannot pass', async (t) => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close());
  const remote = `http://127.0.0.1:${server.address().port}`;
  const overlay = (name, rest) => ({
    [`${name}/a.yaml`]: bucket(name),
    [`${name}/kustomization.yaml`]: { resources: ['a.yaml'], ...rest },
  });
  const plugIn = {
    apiVersion: 'example.com/v1',
    kind: 'Run',
    metadata: { name: 'run', annotations: { 'config.kubernetes.io/function': 'exec: {path: ./run.sh}' } },
  };
  const { code, gaps, folder } = await check({
    ...overlay('base', { resources: ['a.yaml', `${remote}/base.yaml`] }),
    ...overlay('patch', { patches: [{ path: `${remote}/patch.yaml` }] }),
    ...overlay('inner', {
      transformers: [
        yamlOf({ apiVersion: 'builtin', kind: 'PatchTransformer', metadata: { name: 'p' }, path: `${remote}/p.yaml` }),
      ],
    }),
    ...overlay('plugin', { transformers: ['run.yaml'] }),
    'plugin/run.yaml': plugIn,
    'plugin/run.sh': '#!/bin/sh\ntouch ran',
  });
  t.deepEqual(requests, []);
  t.false(existsSync(join(folder, 'plugin', 'ran')));
  t.deepEqual([code, gaps.map((gap) => gap.split(':')[0])], [2, ['base', 'inner', 'patch', 'plugin']]);
});

test('what holds ACK objects and cannot be rendered fails the run, and anything else does not', async (t) => {
  const template =
    'apiVersion: sqs.services.k8s.aws/v1alpha1\nkind: Queue\nmetadata:\n  name: {{ required "x" .Values.name }}\n';
  const { code, gaps } = await check({
    'good.yaml': bucket('assets'),
    'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0',
    'chart/templates/queue.yaml': template,
    'loose.yaml': template,
    'overlay/kustomization.yaml': 'resources: [a.yaml, gone.yaml]',
    'overlay/a.yaml': bucket('overlay'),
    'other/Chart.yaml': 'apiVersion: v2\nname: other\nversion: 1.0.0',
    'other/templates/a.yaml': '{{ fail "no" }}',
    'another/kustomization.yaml': 'resources: [gone.yaml]',
  });
  t.deepEqual([code, gaps.map((gap) => gap.split(':')[0])], [2, ['chart', 'loose.yaml', 'overlay']]);
});

const CHART = {
  'chart/Chart.yaml':
    'apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies:\n  - {name: redis, version: 1.0.0, repository: "oci://registry.example/charts"}',
  'chart/values.yaml': 'name: assets\nextra: {}\nlock: false\n',
  'chart/templates/bucket.yaml': [
    'apiVersion: s3.services.k8s.aws/v1alpha1',
    'kind: Bucket',
    'metadata:',
    '  name: {{ .Values.name }}',
    'spec:',
    '  name: {{ .Values.name }}',
    '  objectLockEnabledForBucket: {{ .Values.lock }}',
    '  {{- if .Values.typo }}',
    '  versionning: {}',
    '  {{- end }}',
    '  logging:',
    '    {{- toYaml .Values.extra | nindent 4 }}',
  ].join('\n'),
};

test("a chart is rendered with an Application's values, and a finding points to the template or the value", async (t) => {
  t.deepEqual((await check(CHART)).found, [['field-dropped', 'chart/templates/bucket.yaml', 'versionning: {}']]);
  const helm = { valueFiles: ['values-prod.yaml'], values: 'typo: true\nlock: sure\n' };
  const { found } = await check({
    ...CHART,
    'chart/values-prod.yaml': 'extra:\n  loggingEnable: {}\n',
    'app.yaml': application('shop', { repoURL: 'https://git.example/shop', path: 'chart', helm }),
  });
  t.deepEqual(found.sort(), [
    ['field-dropped', 'chart/templates/bucket.yaml', 'versionning: {}'],
    ['field-dropped', 'chart/values-prod.yaml', 'loggingEnable: {}'],
    ['object-refused', 'app.yaml', 'lock: sure'],
  ]);
});

const helmRelease = (name, spec) => ({
  apiVersion: 'helm.toolkit.fluxcd.io/v2',
  kind: 'HelmRelease',
  metadata: { name },
  spec,
});

test("a chart is rendered with a HelmRelease's values, and with those of its ConfigMap", async (t) => {
  const { found } = await check({
    ...CHART,
    'release.yaml': [
      helmRelease('shop', {
        chart: { spec: { chart: './chart', sourceRef: { kind: 'GitRepository', name: 'here' } } },
        valuesFrom: [{ kind: 'ConfigMap', name: 'more' }],
        values: { typo: true },
      }),
      {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'more' },
        data: { 'values.yaml': 'name: assets\nlock: sure\n' },
      },
    ],
  });
  t.deepEqual(found.map(([, file, line]) => `${file} ${line}`).sort(), [
    'chart/templates/bucket.yaml versionning: {}',
    'release.yaml lock: sure',
  ]);
});

test("kro's expressions are unknown values, of any type", async (t) => {
  const template = {
    ...table('${schema.spec.name}', {
      deletionProtectionEnabled: '${schema.spec.keep}',
      tags: '${schema.spec.tags}',
      billingMod: 'x',
      sseSpecification: { kmsMasterKeyRef: { from: { name: '${key.metadata.name}' } } },
    }),
  };
  template.metadata.annotations = {
    'services.k8s.aws/adoption-policy': 'adopt',
    'services.k8s.aws/adoption-fields': '{"tableName": ${schema.spec.name}}',
  };
  const graph = {
    apiVersion: 'kro.run/v1alpha1',
    kind: 'ResourceGraphDefinition',
    metadata: { name: 'shop' },
    spec: { resources: [{ id: 'table', template }] },
  };
  t.deepEqual((await check({ 'graph.yaml': graph })).found, [['field-dropped', 'graph.yaml', 'billingMod: x']]);
});

test('rendered manifests come on stdin', async (t) => {
  const { code, stdout } = await doctor(undefined, 'check - --controller sqs=1.1.5', { input: yamlOf(jobs) });
  t.is(code, 1);
  t.regex(stdout, /stdin:9\n[^]*needs chart 1\.4\.0/);
});

const OCI = 'oci://registry.example/aws-controllers-k8s';
const applicationSet = (elements) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ApplicationSet',
  metadata: { name: 'ack' },
  spec: {
    generators: [{ list: { elements } }],
    template: { ...pin('{{ .service }}', '{{version}}'), apiVersion: undefined, kind: undefined },
  },
});

for (const [way, files, line] of [
  ['an Application', { 'pin.yaml': pin('sqs', '1.1.5') }, 'targetRevision: 1.1.5'],
  [
    'an ApplicationSet',
    {
      'pin.yaml': applicationSet([
        { service: 's3', version: '1.0.22' },
        { service: 'sqs', version: '1.1.5' },
      ]),
    },
    'version: 1.1.5',
  ],
  [
    'a HelmRelease',
    { 'pin.yaml': helmRelease('sqs', { chart: { spec: { chart: 'sqs-chart', version: '1.1.5' } } }) },
    'version: 1.1.5',
  ],
  [
    'an OCIRepository',
    {
      'release.yaml': helmRelease('sqs', { chartRef: { kind: 'OCIRepository', name: 'sqs' } }),
      'pin.yaml': {
        apiVersion: 'source.toolkit.fluxcd.io/v1',
        kind: 'OCIRepository',
        metadata: { name: 'sqs' },
        spec: { url: `${OCI}/sqs-chart`, ref: { tag: '1.1.5' } },
      },
    },
    'tag: 1.1.5',
  ],
  [
    'a dependency',
    {
      'ack/Chart.yaml': {
        apiVersion: 'v2',
        name: 'ack',
        version: '1.0.0',
        dependencies: [{ name: 'sqs-chart', repository: OCI, version: '1.1.5' }],
      },
    },
    'version: 1.1.5',
  ],
  [
    'a helmfile',
    {
      'helmfile.yaml.gotmpl': `{{ $x := 1 }}\nreleases:\n  - name: sqs-{{ .Environment.Name }}\n    chart: ${OCI}/sqs-chart\n    version: 1.1.5`,
    },
    'version: 1.1.5',
  ],
  [
    "Kustomize's helmCharts",
    { 'ack/kustomization.yaml': { helmCharts: [{ name: 'sqs-chart', repo: OCI, version: '1.1.5' }] } },
    'version: 1.1.5',
  ],
]) {
  test(`the version comes from ${JSON.stringify(way)}`, async (t) => {
    const { findings, folder } = await check({ 'jobs.yaml': jobs, ...files });
    matches(t, findings, [{ appliesTo: [{ controller: 'sqs', version: '1.1.5' }] }]);
    const { file, line: number } = findings[0].appliesTo[0].pinnedAt;
    const content = files[file.slice(folder.length + 1)];
    t.is((typeof content === 'string' ? content : yamlOf(content)).split('\n')[number - 1].trim(), line);
  });
}

test('the umbrella pins the members that are enabled', async (t) => {
  const umbrella = (values) => ({
    'jobs.yaml': jobs,
    'ack/Chart.yaml': {
      apiVersion: 'v2',
      name: 'ack',
      version: '1.0.0',
      dependencies: [{ name: 'ack-chart', repository: OCI, version: '46.24.0' }],
    },
    'ack/values.yaml': { 'ack-chart': values },
  });
  t.regex(versionsIn(await check(umbrella({ sqs: { enabled: true } }))).join(), /^1\.1\.\d+$/);
  matches(t, await check(umbrella({ s3: { enabled: true } })), { code: 0, notChecked: [{ code: 'version-assumed' }] });
});

test('with no pin the newest release is used and named, and --controller overrides a pin', async (t) => {
  const { code, text } = await check({ 'jobs.yaml': jobs });
  t.is(code, 0);
  t.regex(text, /sqs's version \(1\.\d+\.\d+ assumed\): no pin was found/);
  t.is(
    (await check({ 'jobs.yaml': jobs, 'pin.yaml': pin('sqs', '1.1.5') }, { args: ['--controller', 'sqs=1.4.0'] })).code,
    0,
  );
  await t.throwsAsync(check({}, { args: ['--controller', 'sqs=1.1.99'] }), { message: /no such release/ });
});

test('each environment is judged by its own pin, and what they share by all', async (t) => {
  const pins = {
    'clusters/production/sqs.yaml': pin('sqs', '1.1.5'),
    'clusters/staging/sqs.yaml': pin('sqs', '1.4.0'),
  };
  t.deepEqual(versionsIn(await check({ ...pins, 'apps/staging/jobs.yaml': jobs })), []);
  t.deepEqual(versionsIn(await check({ ...pins, 'apps/prod/jobs.yaml': jobs })), ['1.1.5']);
  t.deepEqual(versionsIn(await check({ ...pins, 'apps/jobs.yaml': jobs })), ['1.1.5']);
  const deployed = (environment) => ({
    [`clusters/${environment}/shop.yaml`]: application('shop', { path: 'shop' }),
    'shop/jobs.yaml': jobs,
  });
  t.deepEqual(versionsIn(await check({ ...pins, ...deployed('staging') })), []);
  t.deepEqual(versionsIn(await check({ ...pins, ...deployed('production') })), ['1.1.5']);
});

test('a part of a git repository is judged by the pins of the whole, and a patch through its overlay', async (t) => {
  const files = {
    'pin.yaml': pin('sqs', '1.1.5'),
    'other.yaml': bucket('other', { typo: 1 }),
    'shop/kustomization.yaml': 'resources: [jobs.yaml]\npatches: [{path: patch.yaml}]',
    'shop/jobs.yaml': queue('jobs'),
    'shop/patch.yaml': { ...jobs, spec: NEW_FIELD },
  };
  const { found } = await check(files, { base: {}, path: 'shop/patch.yaml' });
  t.deepEqual(found, [['field-dropped', 'shop/patch.yaml', 'deduplicationScope: queue']]);
});

const TYPO = { versionning: {} };
const chartNamed = (name, rest) => ({ apiVersion: 'v2', name, version: '1.0.0', ...rest });
const bucketTemplate = (name, ...lines) =>
  `apiVersion: s3.services.k8s.aws/v1alpha1\nkind: Bucket\nmetadata:\n  name: ${name}\nspec:\n  name: ${name}\n${lines.map((line) => `  ${line}\n`).join('')}`;

test('a kustomization that kustomize would refuse does not pass', async (t) => {
  for (const [text, reason] of [
    ['resources: [a.yaml]\npatchs: []', /kustomization.yaml:2: kustomize has no field patchs/],
    ['resource: [a.yaml]', /no field resource/],
    ['resources: a.yaml', /resources must be a list/],
    ['resources: [a.yaml]\npatches: [{patch: "[]", targets: {}}]', /a patch has no field targets/],
  ]) {
    const { code, gaps } = await check({ 'kustomization.yaml': text, 'a.yaml': bucket('assets') });
    t.is(code, 2);
    t.regex(gaps[0], reason);
  }
});

test('a patch means what it does to kustomize, for which yes is text', async (t) => {
  const { found, code } = await check({
    'kustomization.yaml':
      'resources: [a.yaml]\npatches: [{path: merge.yaml}, {path: json.yaml, target: {name: images}}]',
    'a.yaml': [bucket('assets'), bucket('images')],
    'merge.yaml': `# Tags\n---\n${bucketTemplate('assets', 'tagging: {tagSet: [{key: backup, value: yes}]}').replace('spec:', '  namespace: shop\nspec:')}---\n${yamlOf(bucket('images'))}`,
    'json.yaml': '- {op: add, path: /spec/tagging, value: {tagSet: [{key: a, value: "no"}]}}',
  });
  t.deepEqual([found, code], [[], 0]);
});

test('a finding points to a component, a transformer, a replacement or a common annotation', async (t) => {
  const transformer = `apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: p}\ntarget: {kind: Bucket}\npatch: |\n  - op: add\n    path: /spec/fromTransformer\n    value: 1\n`;
  const { found } = await check({
    'part/kustomization.yaml':
      'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: p.yaml}]',
    'part/p.yaml': bucket('assets', { fromComponent: 1 }),
    'prod/kustomization.yaml': {
      resources: ['a.yaml'],
      components: ['../part'],
      transformers: ['t.yaml'],
      commonAnnotations: { 'services.k8s.aws/deletionPolicy': 'retain' },
      replacements: [{ path: 'r.yaml' }],
    },
    'prod/r.yaml': {
      source: { kind: 'Bucket', fieldPath: 'spec.name' },
      targets: [{ select: { kind: 'Bucket' }, fieldPaths: ['spec.fromReplacement'], options: { create: true } }],
    },
    'prod/t.yaml': transformer,
    'prod/a.yaml': bucket('assets'),
  });
  t.deepEqual(found.map(([, file, line]) => `${file} ${line}`).sort(), [
    'part/p.yaml fromComponent: 1',
    'prod/kustomization.yaml services.k8s.aws/deletionPolicy: retain',
    'prod/r.yaml - spec.fromReplacement',
    'prod/t.yaml path: /spec/fromTransformer',
  ]);
});

test("no replacement brings a Secret's data into a finding", async (t) => {
  const { text, code } = await check({
    'kustomization.yaml': {
      resources: ['a.yaml'],
      replacements: [
        {
          source: { name: 'login', fieldPath: 'stringData.word' },
          targets: [{ select: { kind: 'Table' }, fieldPaths: ['spec.billingMode'] }],
        },
      ],
    },
    'a.yaml': [
      table('orders', { billingMode: 'PAY_PER_REQUEST' }),
      { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { word: 'hunter2' } },
    ],
  });
  t.deepEqual([code, text.includes('hunter2')], [2, false]);
});

test('the objects of a component that no overlay uses are checked', async (t) => {
  const { found } = await check({
    'part/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]',
    'part/a.yaml': bucket('assets', TYPO),
  });
  t.deepEqual(found, [['field-dropped', 'part/a.yaml', 'versionning: {}']]);
});

test("a patch of a chart's ACK object is not passed over in silence", async (t) => {
  const { code, gaps } = await check({
    'kustomization.yaml': 'resources: [a.yaml]\nhelmCharts: [{name: shop}]\npatches: [{path: p.yaml}]',
    'a.yaml': bucket('images'),
    'p.yaml': bucket('assets', TYPO),
    'charts/shop/Chart.yaml': chartNamed('shop'),
    'charts/shop/templates/a.yaml': bucket('assets'),
  });
  t.is(code, 2);
  t.regex(gaps[0], /its patch of a chart's Bucket is not applied/);
});

test('a library chart is rendered only through the charts that use it', async (t) => {
  const library = {
    'lib/Chart.yaml': chartNamed('lib', { type: 'library' }),
    'lib/templates/_bucket.tpl': `{{- define "lib.bucket" }}\n${bucketTemplate('assets', 'versionning: {}')}{{- end }}`,
  };
  t.is((await check({ ...library, 'a.yaml': bucket('images') })).code, 0);
  const { found } = await check({
    ...library,
    'shop/Chart.yaml': chartNamed('shop', {
      dependencies: [{ name: 'lib', version: '1.0.0', repository: 'file://../lib' }],
    }),
    'shop/templates/a.yaml': '{{ include "lib.bucket" . }}',
  });
  t.deepEqual(found, [['field-dropped', 'lib/templates/_bucket.tpl', 'versionning: {}']]);
});

test('a sub-chart under two aliases, in requirements.yaml too, is found in its own values', async (t) => {
  const dependencies = ['one', 'two', 'off'].map((alias) => ({
    name: 'sub',
    version: '1.0.0',
    alias,
    condition: `${alias}.enabled`,
  }));
  for (const declaring of [
    { 'Chart.yaml': chartNamed('shop', { dependencies }) },
    { 'Chart.yaml': chartNamed('shop', { apiVersion: 'v1' }), 'requirements.yaml': { dependencies } },
  ]) {
    const { found } = await check({
      ...declaring,
      'values.yaml': 'one: {lock: true}\ntwo: {lock: sure}\n"off": {enabled: false, lock: never}',
      'charts/sub/Chart.yaml': chartNamed('sub'),
      'charts/sub/templates/a.yaml': bucketTemplate(
        'b-{{ .Chart.Name }}',
        'objectLockEnabledForBucket: {{ .Values.lock }}',
      ),
    });
    t.deepEqual(found, [['object-refused', 'values.yaml', 'two: {lock: sure}']]);
  }
});

test('ACK objects are found in a packed sub-chart, in files that a template reads, and through a link', async (t) => {
  const packed = createRepository({
    'sub/Chart.yaml': chartNamed('sub'),
    'sub/templates/a.yaml': bucket('packed', TYPO),
  });
  const folder = createRepository({
    'a/Chart.yaml': chartNamed('a'),
    'a/charts/sub-1.0.0.tgz': packageChart(packed, 'sub'),
    'b/Chart.yaml': chartNamed('b'),
    'b/templates/all.yaml': '{{ tpl (.Files.Get "files/a.yaml") . }}',
    'b/files/a.yaml': bucketTemplate('read-{{ .Chart.Name }}', 'versionning: {}'),
    'c/Chart.yaml': chartNamed('c'),
    'c/templates/NOTES.txt': '',
    'shared/a.yaml': bucketTemplate('linked-{{ .Chart.Name }}', 'versionning: {}'),
  });
  symlinkSync('../../shared/a.yaml', join(folder, 'c/templates/a.yaml'));
  const { findings, notChecked } = await examine(['check', folder]);
  t.deepEqual(
    findings
      .map(({ subject, location }) => `${subject.name} ${relative(folder, location.file)}:${location.line}`)
      .sort(),
    ['linked-c shared/a.yaml:7', 'packed a/Chart.yaml:1', 'read-b b/files/a.yaml:7'],
  );
  matches(t, notChecked, [{ code: 'version-assumed' }]);
});

test('inside a range, the line is that of the item at fault', async (t) => {
  const { found } = await check({
    'Chart.yaml': chartNamed('shop'),
    'values.yaml': 'buckets:\n  assets: {lock: 7}\n  images: {lock: 7}\n  logs: {lock: true}\nmore: true',
    'templates/a.yaml': `{{- range $name, $each := .Values.buckets }}\n---\n${bucketTemplate('{{ $name }}', 'objectLockEnabledForBucket: {{ $each.lock }}', 'acl: 5', '{{- if $.Values.more }}', '{{- end }}')}{{- end }}`,
  });
  t.deepEqual(found.map(([, , line]) => line).sort(), ['acl: 5', 'assets: {lock: 7}', 'images: {lock: 7}']);
});

test('extraObjects are checked where they are written, whether or not their chart is here', async (t) => {
  const extraObjects = [bucket('assets', TYPO), bucket('images', { name: undefined })];
  const remote = (values) =>
    application('shop', { repoURL: 'https://charts.example', chart: 'web', helm: { valuesObject: values } });
  const dependencies = [{ name: 'web', version: '1.0.0', repository: 'https://charts.example' }];
  for (const files of [
    {
      'Chart.yaml': chartNamed('shop'),
      'values.yaml': { extraObjects },
      'templates/a.yaml': '{{- range .Values.extraObjects }}\n---\n{{ toYaml . }}\n{{- end }}',
    },
    { 'Chart.yaml': chartNamed('shop', { dependencies }), 'values.yaml': { web: { extraObjects } } },
    { 'app.yaml': remote({ extraObjects }) },
  ])
    t.deepEqual((await check(files)).found.map(([, , line]) => line).sort(), ['spec: {}', 'versionning: {}']);
  const asText = await check({
    'a.yaml': bucket('logs'),
    'app.yaml': remote({ extraObjects: [yamlOf(bucket('assets'))] }),
  });
  t.is(asText.code, 2);
  t.regex(asText.gaps[0], /^app.yaml: the values of shop hold an ACK object/);
});

test('each level of an app of apps is rendered with the values from the one above, and a circle ends', async (t) => {
  const installing = (path) =>
    yamlOf(application(path, { path, helm: { values: 'name: {{ required "name" .Values.name }}' } })).replace(
      /values: .*/,
      'values: \'name: {{ required "name" .Values.name }}\'',
    );
  const levels = ['root', 'team', 'group', 'area', 'leaf'];
  const { code, checked } = await check({
    ...Object.fromEntries(levels.map((name) => [`${name}/Chart.yaml`, chartNamed(name)])),
    ...Object.fromEntries(
      levels.slice(1).map((name, index) => [`${levels[index]}/templates/a.yaml`, installing(name)]),
    ),
    'root/values.yaml': 'name: assets',
    'area/templates/back.yaml': installing('team'),
    'leaf/templates/a.yaml': bucketTemplate('{{ required "name" .Values.name }}'),
  });
  t.deepEqual([code, checked.objects], [0, 1]);
});

test('a file that is named beside its folder is read once, and a file that is too large ends no run', async (t) => {
  const folder = createRepository({ 'a.yaml': bucket('assets'), 'data.json': '' });
  truncateSync(join(folder, 'data.json'), 300 * 1024 * 1024);
  matches(t, await examine(['check', join(folder, 'a.yaml'), folder]), {
    code: 0,
    checked: { objects: 1 },
    notChecked: [{ code: 'not-rendered' }, { code: 'version-assumed' }],
  });
});

test('values that are not applied are named', async (t) => {
  const { notChecked } = await check({
    ...CHART,
    'app.yaml': application('shop', { path: 'chart', helm: { valueFiles: ['gone.yaml'] } }),
  });
  t.regex(notChecked.map(({ reason }) => reason).join(), /without those values of shop/);
});

test('a list where a map belongs is one finding, whatever it holds, and no advice to remove its keys', async (t) => {
  const { found, findings } = await check({
    'a.yaml': queue('jobs', { tags: [{ key: '$KEY', value: '$VALUE' }] }),
    'b.yaml': bucket('assets', { tagging: { tagSet: { key: 'team', value: '$TEAM' } } }),
  });
  t.deepEqual(found.sort(), [
    ['object-refused', 'a.yaml', 'tags:'],
    ['object-refused', 'b.yaml', 'tagSet:'],
  ]);
  t.notRegex(JSON.stringify(findings), /remove/);
});

test('a chart that requires values from its installer is checked with those unknown, and cannot pass', async (t) => {
  const files = (field) => ({
    'chart/Chart.yaml': chartNamed('shop'),
    'chart/values.yaml': 'stack:\n  name: ""\n',
    'chart/templates/a.yaml': `${bucketTemplate('{{ required "name it" .Values.stack.name | lower }}')}\n  ${field}: {}`,
  });
  const [good, bad] = [await check(files('versioning')), await check(files('versionning'))];
  t.deepEqual([good.code, good.found, good.checked.objects], [2, [], 1]);
  t.regex(good.gaps.join(), /^chart: it requires stack\.name,/);
  t.deepEqual(bad.found, [['field-dropped', 'chart/templates/a.yaml', 'versionning: {}']]);
});

test('charts that require values share one sentence', async (t) => {
  const chart = (name) => ({
    [`${name}/Chart.yaml`]: chartNamed(name),
    [`${name}/templates/a.yaml`]: bucketTemplate(`{{ required "name it" .Values.${name} }}`),
  });
  const { text } = await check({ ...chart('shop'), ...chart('blog') });
  t.is(text.match(/requires/g).length, 1);
  t.regex(text, /path: blog, values: \{blog:[^]*path: shop, values: \{shop:/);
});

test('a file that git tracks is read though .gitignore names it, and its neighbour is not', async (t) => {
  const files = { 'out/a.yaml': bucket('assets', TYPO) };
  const { found } = await check({ ...files, '.gitignore': 'out/', 'out/b.yaml': bucket('images', TYPO) }, { base: {} });
  t.deepEqual(found, []);
  const folder = createRepository({ '.gitignore': 'out/', 'out/b.yaml': bucket('images', TYPO) }, files);
  const { findings } = await examine(['check', folder]);
  t.deepEqual(
    findings.map(({ subject }) => subject.name),
    ['assets'],
  );
});

test('a file that can yield ACK objects is judged, or stops the run', async (t) => {
  const text = yamlOf(bucket('assets'));
  for (const [name, content, code] of [
    ['a.yaml', `\`\`\`yaml\n---\n${text}---\n\`\`\`\n`, 2],
    ['a.yaml', `${text}---\nkind: Service\n\tbroken`, 2],
    ['a.yaml.j2', text.replace('assets', '{{ name }}'), 2],
    ['a.jsonnet', JSON.stringify(bucket('assets')), 2],
    ['manifest', yamlOf(bucket('assets', TYPO)), 1],
    ['README.md', `\`\`\`yaml\n${text}\`\`\`\n`, 0],
  ])
    t.is((await check({ 'good.yaml': bucket('images'), [name]: content })).code, code, name);
});

test('an apiVersion may come from a helper or a value', async (t) => {
  for (const apiVersion of ['{{ include "api" . }}', '{{ .Values.group }}/v1alpha1']) {
    const { found } = await check({
      'Chart.yaml': chartNamed('shop'),
      ...(apiVersion.includes('include')
        ? { 'templates/_api.tpl': '{{- define "api" -}}s3.services.k8s.aws/v1alpha1{{- end }}' }
        : { 'values.yaml': 'group: s3.services.k8s.aws' }),
      'templates/a.yaml': bucketTemplate('assets', 'versionning: {}').replace(/s3\..*/, apiVersion),
    });
    t.deepEqual(found, [['field-dropped', 'templates/a.yaml', 'versionning: {}']]);
  }
});

test("an object that no values turn on is listed, until one of the chart's files of values does", async (t) => {
  const chart = {
    'Chart.yaml': chartNamed('shop'),
    'templates/a.yaml': `${bucketTemplate('assets')}{{- if .Values.logs }}\n---\n${bucketTemplate('{{ .Release.Name }}-logs')}{{- end }}`,
  };
  const listOff = ({ notChecked }) =>
    notChecked.filter((gap) => gap.code === 'not-rendered').map(({ reason }) => reason);
  const off = await check(chart);
  t.is(off.code, 0);
  t.regex(listOff(off).join(), /^no values in the repository turn on its Bucket, so only its fields and their types/);
  for (const name of ['values-prod.yaml', 'ci/all-values.yaml']) {
    const on = await check({ ...chart, [name]: 'logs: true' });
    t.deepEqual([on.code, listOff(on)], [0, []]);
  }
});

test('a value that only a cluster fills in is not parsed into objects', async (t) => {
  const { found, checked, text } = await check({
    'chart/Chart.yaml': chartNamed('shop'),
    'chart/templates/a.yaml': `{{- range $name, $_ := .Values.teams | fromJson }}\n---\n${bucketTemplate('{{ $name }}')}{{- end }}`,
    'app.yaml': application('shop', { path: 'chart', helm: { valuesObject: { teams: '{{ .teams }}' } } }),
  });
  t.deepEqual([found, checked.objects], [[], 0]);
  t.regex(text, /turn on its\s+Bucket/);
});

test("an overlay's renamed target is suggested before one of the old name in another namespace", async (t) => {
  const { findings } = await check({
    'keys/key.yaml': kmsKey('key', {}, { namespace: 'other' }),
    'trial/all.yaml': [
      table('orders', { sseSpecification: { enabled: true, kmsMasterKeyRef: { from: { name: 'key' } } } }),
      kmsKey('key'),
    ],
    'trial/kustomization.yaml': 'resources: [all.yaml]\nnamePrefix: trial-',
  });
  t.deepEqual(
    findings.map(({ details }) => details.didYouMean?.name),
    ['trial-key'],
  );
});

test('in an overlay, a misspelling is suggested before a longer name', async (t) => {
  const { findings } = await check({
    'all.yaml': [
      table('orders', { sseSpecification: { enabled: true, kmsMasterKeyRef: { from: { name: 'order' } } } }),
      kmsKey('order-archive'),
      kmsKey('orders'),
    ],
    'kustomization.yaml': 'resources: [all.yaml]',
  });
  t.is(findings[0].details.didYouMean.name, 'orders');
});

test("Kustomize's prefix renames a target, and not the reference to it", async (t) => {
  const { found } = await check({
    'kustomization.yaml': 'resources: [all.yaml]\nnamePrefix: prod-',
    'all.yaml': [
      kmsKey('key'),
      table('orders', { sseSpecification: { enabled: true, kmsMasterKeyRef: { from: { name: 'key' } } } }),
    ],
  });
  t.deepEqual(found, [['reference-unresolved', 'all.yaml', 'name: key']]);
});
