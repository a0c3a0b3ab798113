// Changes and faults that the configuration, an old gap, an untaken branch or a doubtful pin must not hide.
import test from 'ava';
import { check } from '../support/check.js';
import { application, RETAIN, bucket, createRepository, packageChart, queue } from '../support/repositories.js';

const CONFIG = '.ack-doctor.yaml';
const [TEMPLATE, VALUES, HELPERS] = ['shop/templates/logs.yaml', 'shop/values.yaml', 'shop/templates/_helpers.tpl'];
const LOGS = `{{- if .Values.enabled }}
apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata:
  name: {{ include "name" . }}
  namespace: shop
  annotations:
    services.k8s.aws/deletion-policy: {{ .Values.policy }}
spec:
  name: logs
{{- end }}
`;
const DEFAULTS = { enabled: false, name: 'logs', policy: 'retain' };
const CHART = {
  'shop/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
  [HELPERS]: '{{- define "name" }}a-{{ .Values.name }}{{ end }}',
  [TEMPLATE]: LOGS,
  [VALUES]: DEFAULTS,
  'jobs.yaml': queue('jobs'),
};
const edit = (from, to) => ({ [TEMPLATE]: LOGS.replace(from, to) });
const configure = (set) => ({ [CONFIG]: { charts: [{ path: 'shop', ...set }] } });
const codes = ({ found }) => found.map(([code]) => code);

async function needsApproval(t, base, files) {
  const { code, notChecked, config } = await check(files, { base });
  const unjudged = notChecked.filter((gap) => gap.code === 'change-unjudged');
  t.deepEqual([code, unjudged.length], [2, 1], JSON.stringify(files));
  return config;
}

test('the name, condition and protection of a switched-off object change only with an approval', async (t) => {
  for (const files of [
    edit(/ {2}annotations:\n.*\n/, ''),
    edit('namespace: shop', 'namespace: other'),
    edit('.Values.enabled', '.Values.logs'),
    { [VALUES]: { ...DEFAULTS, name: 'other' } },
    { [HELPERS]: CHART[HELPERS].replace('a-', 'b-') },
  ])
    await needsApproval(t, CHART, files);
  await needsApproval(t, { ...CHART, 'app.yaml': application('shop', { path: 'shop' }) }, { 'app.yaml': undefined });
  const unprotected = { [VALUES]: { ...DEFAULTS, policy: 'delete' } };
  const approval = await needsApproval(t, CHART, unprotected);
  t.is((await check({ ...unprotected, [CONFIG]: approval }, { base: CHART })).code, 0);
  t.is((await check(edit('spec:', '  labels:\n    team: a\nspec:'), { base: CHART })).code, 0);
});

const DATABASE = `{{- if .Values.enabled }}
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBInstance
metadata:
  name: main
spec:
  dbInstanceIdentifier: {{ .Values.name | quote }}
  dbInstanceClass: db.t3.micro
  engine: postgres
  allocatedStorage: 20
  kmsKeyRef:
    from: {name: first}
  {{- toYaml .Values.more | nindent 2 }}
{{- end }}
`;

test('an immutable field of a switched-off object changes only with an approval', async (t) => {
  const values = { enabled: false, name: 'main', more: { masterUsername: 'a', backupRetentionPeriod: 1 } };
  const base = { ...CHART, [TEMPLATE]: DATABASE, [VALUES]: values };
  const change = (from, to) => ({ [TEMPLATE]: DATABASE.replace(from, to) });
  const setMore = (more) => ({ [VALUES]: { ...values, more: { ...values.more, ...more } } });
  for (const files of [
    change('| quote', '| upper'),
    change('20', '10'),
    change('first', 'second'),
    change('  engine:', '  storageEncrypted: true\n  engine:'),
    setMore({ masterUsername: 'b' }),
  ])
    await needsApproval(t, base, files);
  for (const files of [
    change('20', '30'),
    change('micro', 'large'),
    change('{{ .Values.name | quote }}', 'main'),
    change('  engine:', '  multiAZ: true\n  engine:'),
    setMore({ backupRetentionPeriod: 7 }),
  ])
    t.deepEqual((await check(files, { base })).gaps, [], JSON.stringify(files));
  const renamed = (name) => ({ [VALUES]: { ...values, name } });
  const approval = { [CONFIG]: await needsApproval(t, base, renamed('b')) };
  t.is((await check({ ...renamed('b'), ...approval }, { base })).code, 0);
  await needsApproval(t, base, { ...renamed('c'), ...approval });
});

test("so does one in a subchart that its parent's condition switches off", async (t) => {
  const dependencies = [{ name: 'logs', version: '1.0.0', condition: 'logs.enabled' }];
  const base = {
    'Chart.yaml': { ...CHART['shop/Chart.yaml'], dependencies },
    'values.yaml': { logs: { enabled: false } },
    'charts/logs/Chart.yaml': { ...CHART['shop/Chart.yaml'], name: 'logs' },
    'charts/logs/templates/a.yaml': bucket('logs'),
  };
  await needsApproval(t, base, { 'charts/logs/templates/a.yaml': bucket('logs', { name: 'other' }) });
});

test('a protection or an immutable field in an untaken branch changes only with an approval', async (t) => {
  const policy = (value) => `    services.k8s.aws/deletion-policy: ${value}`;
  const when = (condition, lines) => `    {{- ${condition} }}\n${lines}\n    {{- end }}`;
  const having = (lines, name = 'logs') => ({
    [TEMPLATE]: LOGS.replace(/ {4}services.*/, `    team: a\n${lines}`).replace('name: logs', `name: ${name}`),
  });
  const values = (more) => ({ [VALUES]: { ...DEFAULTS, enabled: true, ...more } });
  const kept = when('if .Values.prod', policy('retain'));
  const passedOn = when('with .Values.notes', '    {{- toYaml . | nindent 4 }}');
  const choice = (name) => `{{ if .Values.prod }}${name}{{ else }}logs{{ end }}`;
  for (const [before, after] of [
    [having(kept), having('')],
    [having(kept), having(kept.replace('retain', 'delete'))],
    [having(kept), having(kept.replace('prod', 'live'))],
    [having(when('if eq .Values.name "prod"', policy('retain'))), having('')],
    [having(when('if .Values.prod', policy('{{ .Values.policy }}'))), values({ policy: 'delete' })],
    [having(policy('{{ ternary "retain" "delete" (eq .Values.name "prod") }}')), having(policy('delete'))],
    [having(passedOn), having('')],
    [having(policy('retain'), choice('aaa')), having(when('if not .Values.prod', policy('retain')), choice('aaa'))],
    [having('', choice('aaa')), having('', choice('bbb'))],
    [{ ...having(kept), ...values({ enabled: false, prod: true }) }, values({ enabled: false, prod: false })],
  ])
    await needsApproval(t, { ...CHART, ...values(), ...before }, after);
  for (const [before, after] of [
    [having(kept), having(policy('retain'))],
    [having(kept), values({ prod: true })],
    [having(''), having(`${kept}\n${passedOn}`)],
    [having(passedOn), values({ notes: { owner: 'b' } })],
    [having(when('if .Values.prod', '    owner: b')), having('')],
    [having(policy('retain')), { ...having(when('if .Values.keep', policy('retain'))), ...values({ keep: true }) }],
  ]) {
    const { code, text } = await check(after, { base: { ...CHART, ...values(), ...before } });
    t.is(code, 0, text);
  }
});

test('a subchart in an archive is compared like one in a folder', async (t) => {
  const metadata = CHART['shop/Chart.yaml'];
  const dependencies = [{ name: 'shop', version: '1.0.0', alias: 'logs', condition: 'logs.installed' }];
  const packed = (files) => ({
    'charts/shop-1.0.0.tgz': packageChart(createRepository({ ...CHART, ...files }), 'shop'),
  });
  const values = (logs) => ({ 'values.yaml': { logs } });
  const parent = { 'Chart.yaml': { ...metadata, name: 'top', dependencies }, 'jobs.yaml': queue('jobs'), ...packed() };
  const [renamed, removed] = [packed(edit('name: logs', 'name: other')), packed({ [TEMPLATE]: undefined })];
  const labelled = packed(edit('spec:', '  labels:\n    team: a\nspec:'));
  for (const off of [{ installed: false, enabled: true }, { installed: true }]) {
    const base = { ...parent, ...values(off) };
    for (const files of [renamed, removed, values({ ...off, policy: 'delete' })]) await needsApproval(t, base, files);
    t.is((await check(labelled, { base })).code, 0);
  }
  const base = { ...parent, ...values({ installed: true, enabled: true }) };
  const shown = await check(renamed, { base });
  t.deepEqual([shown.findings.map(({ code }) => code), shown.gaps], [['immutable-changed'], []]);
  t.is((await check(removed, { base })).code, 0, 'it is retained');
});

test('a rendering does not vouch for the outcomes of a helper, a variable or a condition that it did not take', async (t) => {
  const either = (prod, other) => `{{ if .Values.prod }}${prod}{{ else }}${other}{{ end }}`;
  const chart = (from, to, helper, values) => ({
    ...CHART,
    ...edit(from, to),
    [HELPERS]: `${CHART[HELPERS]}{{ define "choose" }}${helper}{{ end }}`,
    [VALUES]: { ...DEFAULTS, enabled: true, ...values },
  });
  const call = '{{ include "choose" . }}';
  const named = (helper, action = call) => chart('name: logs', `name: ${action}`, helper);
  const when = (condition, helper = '') => chart('.Values.enabled', condition, helper);
  for (const make of [
    (word) => chart('{{ include "name" . }}', call, either(word, 'logs')),
    (word) => named(either(word, 'logs')),
    (word) => named(either(word, 'logs'), '{{ print (include "name" .) (include "choose" .) }}'),
    (word) => named(`{{ $a := "logs" }}{{ if .Values.prod }}{{ $a = "${word}" }}{{ end }}{{ $a }}`),
    (word) => named('', `{{ ternary "${word}" "logs" (eq .Values.name "prod") }}`),
    (word) => chart('name: logs', `name: ${call}`, either('{{ .Values.other }}', 'logs'), { other: word }),
    (word) => chart('{{ .Values.policy }}', call, either(word === 'aaa' ? 'retain' : 'delete', 'retain')),
    (word) => named('', `{{ get (dict "prod" "${word}" "logs" "logs") .Values.name }}`),
    (word) => named(`{{ $names := dict "prod" "${word}" "logs" "logs" }}{{ index $names .Values.name }}`),
    (word) => named('', `{{ coalesce .Values.${word} "logs" }}`),
    (word) => when(`or .Values.enabled .Values.${word}`),
    (word) => when('include "choose" .', `{{ if or .Values.enabled .Values.${word} }}yes{{ end }}`),
  ])
    await needsApproval(t, make('aaa'), make('bbb'));
  const base = named(either('aaa', 'logs'));
  const approval = { [CONFIG]: await needsApproval(t, base, named(either('bbb', 'logs'))) };
  t.is((await check({ ...named(either('bbb', 'logs')), ...approval }, { base })).code, 0);
  await needsApproval(t, base, { ...named(either('ccc', 'logs')), ...approval });
  const labelled = (word) => chart('spec:', `  labels:\n    team: ${call}\nspec:`, either(word, 'a'));
  for (const [before, after] of [
    [labelled('aaa'), labelled('bbb')],
    [named('logs'), base],
    [base, named(either('aaa', 'other'))],
    [when('or .Values.enabled .Values.prod'), { [TEMPLATE]: LOGS.replace(/\{\{- .*\n/g, '') }],
  ])
    t.deepEqual((await check(after, { base: before })).gaps, []);
});

test('a retained object moves into a path that is left out only as it is', async (t) => {
  const retained = bucket('assets', {}, RETAIN);
  const base = { 'shop/a.yaml': retained, 'jobs.yaml': queue('jobs'), [CONFIG]: { exclude: ['old/'] } };
  const patch = '[{"op": "remove", "path": "/metadata/annotations"}]';
  const overlay = { resources: ['a.yaml'], patches: [{ patch, target: { kind: 'Bucket' } }] };
  const chart = { 'old/Chart.yaml': CHART['shop/Chart.yaml'], 'old/templates/a.yaml': bucket('assets') };
  const moveTo = (files) => ({ 'shop/a.yaml': undefined, ...files });
  for (const files of [
    { 'old/a.yaml': bucket('assets', { name: 'other' }, RETAIN) },
    { 'old/a.yaml': bucket('renamed', { name: 'assets' }) },
    { 'old/a.yaml': retained, 'old/kustomization.yaml': overlay },
    chart,
    { ...chart, 'old/templates/b.yaml': '{{ fail "no" }}' },
  ])
    await needsApproval(t, base, moveTo(files));
  const unprotected = moveTo({ 'old/a.yaml': bucket('assets') });
  const approval = await needsApproval(t, base, unprotected);
  for (const files of [
    { ...unprotected, [CONFIG]: `exclude: [old/]\n${approval}` },
    moveTo({ 'old/a.yaml': retained }),
    moveTo({ 'old/a.yaml': bucket('other') }),
  ])
    t.is((await check(files, { base })).code, 0);
});

test('configured values that replace others must keep the objects and their protection', async (t) => {
  const on = { enabled: true, policy: 'delete' };
  const base = { ...CHART, ...configure({ values: on }) };
  await needsApproval(t, base, configure({ values: { ...on, enabled: false } }));
  await needsApproval(t, { ...CHART, ...configure({ values: { enabled: true } }) }, configure({ values: on }));
  t.is((await check(configure({ values: { ...on, size: 1 } }), { base })).code, 0);
});

test('values that are newly laid over a file do not mask an edit of it', async (t) => {
  const file = 'shop/values-prod.yaml';
  const base = { ...CHART, [file]: { enabled: true } };
  const masking = configure({ valuesFiles: [file], values: { policy: 'retain' } });
  const result = await check({ [file]: { enabled: true, policy: 'delete' }, ...masking }, { base });
  t.deepEqual(codes(result), ['protection-removed']);
});

test('a path that is left out cannot take the deployer or the Namespace of a checked object away', async (t) => {
  const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
  for (const holder of [namespace, application('shop', { repoURL: 'https://git.example/shop', path: 'shop' })]) {
    const base = { 'shop/a.yaml': bucket('assets'), 'infra/a.yaml': holder, [CONFIG]: { exclude: ['infra/'] } };
    await needsApproval(t, base, { 'infra/a.yaml': undefined });
    t.is((await check({ 'infra/a.yaml': undefined, 'infra/b.yaml': holder }, { base })).code, 0);
  }
});

test('an old gap is touched through the data that its source may read', async (t) => {
  const main = `resource "kubernetes_manifest" "a" {
  for_each = fileset(path.module, "teams/*.yaml")
  manifest = { apiVersion = "s3.services.k8s.aws/v1alpha1", spec = templatefile("spec.tftpl", {}) }
}`;
  const data = ['tf/teams/a.yaml', 'tf/spec.tftpl', 'tf/prod.tfvars.json', 'docs/a.yaml'];
  const base = { 'tf/main.tf': main, ...Object.fromEntries(data.map((name) => [name, '{"a": 1}'])) };
  for (const name of data)
    t.is((await check({ [name]: '{"a": 2}' }, { base })).code, name.startsWith('tf/') ? 2 : 0, name);
});

test('fields that a function makes in an untaken branch are a gap', async (t) => {
  for (const action of ['printf "polcy: %s" "a"', 'dict "polcy" "a" | toYaml | nindent 2']) {
    const { gaps } = await check({ ...CHART, ...edit('  name: logs', `  name: logs\n  {{ ${action} }}`) });
    t.regex(gaps.join(), /logs\.yaml: no values in the repository turn on/);
  }
});

const release = (lines) => `resource "helm_release" "s3" {
  repository = "oci://registry.example/aws-controllers-k8s"
  chart = "s3-chart"
  ${lines}
}
`;

test('a version that only some uses of a module get is not known', async (t) => {
  const files = {
    'a.yaml': bucket('a', { namespace: 'account-regional' }),
    'ack/main.tf': `${release('version = var.s3')}variable "s3" {\n default = "1.10.0"\n}`,
  };
  const call = (lines) => `module "a" {\n source = "../ack"\n ${lines}\n}`;
  t.deepEqual(codes(await check(files)), []);
  for (const more of [
    { 'dev/main.tf': call('s3 = "1.10.0"'), 'prod/main.tf': call('') },
    { 'ack/dev.tfvars': 's3 = "1.10.0"', 'ack/prod.tfvars': 'size = 1' },
    { 'ack/terraform.tfvars.json': '{"s3": "1.0.14"}' },
    { 'prod/terragrunt.hcl': 'inputs = { s3 = "1.0.14" }' },
  ])
    t.deepEqual(codes(await check({ ...files, ...more })), ['field-too-new'], Object.keys(more)[0]);
});

test("one environment's version of an add-on is not that of the others", async (t) => {
  const chart = { chartName: 's3-chart', chartRepository: 'registry.example/aws-controllers-k8s' };
  const result = await check({
    'a.yaml': bucket('a', { namespace: 'account-regional' }),
    'addons.yaml': { 'ack-s3': { ...chart, enabled: true, defaultVersion: '1.0.14' } },
    'dev/addons.yaml': { 'ack-s3': { defaultVersion: '1.10.0' } },
  });
  t.deepEqual(codes(result), ['field-too-new']);
});

test("a controller's retain policy that Terraform may not apply keeps nothing", async (t) => {
  const retain = 'version = "1.10.0"\nset {\n name = "deletionPolicy"\n value = "retain"\n}';
  for (const doubt of ['count = var.on ? 1 : 0', 'dynamic "set" {\n for_each = var.more\n}']) {
    const base = { 'main.tf': release(`${retain}\n${doubt}`), 'a.yaml': bucket('a'), 'b.yaml': bucket('b') };
    t.deepEqual(codes(await check({ 'a.yaml': undefined }, { base })), ['resource-removed']);
  }
});

test('a template or a Terraform value that is too deep to follow does not crash the run', async (t) => {
  const nested = '{{ if .Values.a }}\n  a: 1\n'.repeat(4000) + '{{ end }}'.repeat(4000);
  t.regex((await check({ ...CHART, [TEMPLATE]: LOGS + nested })).gaps.join(), /nested more than 100 deep/);
  t.is((await check({ ...CHART, [TEMPLATE]: LOGS + '{{ '.repeat(30_000) })).code, 2);
  const cycle = `${release('version = local.a')}locals {\n a = ${'['.repeat(26)}local.a${']'.repeat(26)}\n}`;
  t.is((await check({ 'main.tf': cycle, 'a.yaml': bucket('a') })).code, 0);
});
