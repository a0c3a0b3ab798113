// What `check` sees of a chart beyond one rendering: untaken branches, empty defaults and configured values.
import test from 'ava';
import { check } from '../support/check.js';
import { pin } from '../support/repositories.js';

const CLUSTER = `apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBCluster
metadata:
  name: main
spec:
  dbClusterIdentifier: main
  engine: aurora-postgresql
`;
const chart = (template, more = {}) => ({
  'Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 0.1.0\n',
  'templates/db.yaml': template,
  ...more,
});
const behindIf = (body, more) => chart(`${CLUSTER}  {{- if .Values.on }}\n${body}\n  {{- end }}\n`, more);
const linesOf = ({ found }) => found.map(([code, , line]) => `${code} ${line}`);

test('the fields and types in an untaken branch are judged, each at its line', async (t) => {
  for (const [body, expected] of [
    ['  prot: 5432', 'field-dropped prot: 5432'],
    ['  port: "5432"', 'object-refused port: "5432"'],
    ['  port: {{ .Values.port | quote }}', 'object-refused port: {{ .Values.port | quote }}'],
    ['  port: "{{ .Values.port }}"', 'object-refused port: "{{ .Values.port }}"'],
    ['  port: {{ if .Values.a }}1{{ else }}x{{ end }}', 'object-refused port: {{ if .Values.a }}1{{ else }}x{{ end }}'],
    ['  {{- if .Values.a }}\n  port: 1\n  {{- else }}\n  prot: 2\n  {{- end }}', 'field-dropped prot: 2'],
    ['  tags:\n  {{- range .Values.tags }}\n  - key: {{ . }}\n    valeu: x\n  {{- end }}', 'field-dropped valeu: x'],
    ['  prot:\n    {{- toYaml .Values.any | nindent 4 }}', 'field-dropped prot:'],
    ['  port: {{ quote .Values.port }}\n  {{- else }}\n  port: 5432', 'object-refused port: {{ quote .Values.port }}'],
    ['  prot: |\n    {{ .Values.text }}', 'field-dropped prot: |'],
  ])
    t.deepEqual(linesOf(await check(behindIf(body))), [expected]);
});

test('an untaken branch is followed into a named template and into default values', async (t) => {
  const helper = { 'templates/_db.tpl': '{{- define "extra" -}}\nport: 1\nprot: 2\n{{- end }}' };
  const included = await check(behindIf('  {{- include "extra" . | nindent 2 }}', helper));
  t.deepEqual(included.found, [['field-dropped', 'templates/_db.tpl', 'prot: 2']]);
  const body = '  serverlessV2ScalingConfiguration:\n    {{- toYaml .Values.scale | nindent 4 }}';
  const fromValues = await check(behindIf(body, { 'values.yaml': 'scale: {minCapacity: 1, most: 2}' }));
  t.deepEqual(linesOf(fromValues), ['field-dropped {{- toYaml .Values.scale | nindent 4 }}']);
});

test('a chart with sound optional fields and objects passes without configuration', async (t) => {
  const { code, found, checked } = await check(
    chart(`${CLUSTER}  {{- /* a comment, with }} in it */}}
  {{- with .Values.scale }}
  serverlessV2ScalingConfiguration:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  {{ if .Values.port -}}
  port: {{ .Values.port }}
  {{ else -}}
  port: 5432
  {{ end -}}
  databaseName: shop
  {{- if .Values.subnets }}
  dbSubnetGroupRef:
    from: {name: {{ .Values.subnets | quote }}}
  tags:
    - key: team
      {{- if .Values.team }}
      value: {{ .Values.team }}
      {{- end }}
    {{- range $key, $value := .Values.tags }}
    - {key: {{ $key }}, value: "{{ $value }}"}
    {{- end }}
  {{- end }}
{{- range .Values.roles }}
---
apiVersion: iam.services.k8s.aws/v1alpha1
kind: Role
metadata:
  name: {{ .name }}
spec:
  name: {{ .name }}
  assumeRolePolicyDocument: |
    {"Statement": [
    {{- range .trusted }}
      {"Principal": {{ toJson . }}},
    {{- end }}
    ]}
  inlinePolicies:
    {{- range $name, $text := .policies }}
    {{ $name }}: {{ $text | quote }}
    {{- end }}
{{- end }}
`),
  );
  t.deepEqual([code, found, checked.objects], [0, [], 1]);
});

test('a branch that only rendering can show is a gap, until some values turn it on', async (t) => {
  const files = chart(
    `${CLUSTER}  {{- if .Values.a }}
  scalingConfiguration:
  {{- else }}
  serverlessV2ScalingConfiguration:
  {{- end }}
    {{- if .Values.on }}
    minCapacity: 1
    {{- end }}
`,
  );
  const { code, found, gaps } = await check(files);
  t.deepEqual([code, found], [2, []]);
  t.regex(gaps.join(), /^templates\/db.yaml: no values in the repository turn on the branch at line 13/);
  t.is((await check({ ...files, 'ci/on.yaml': '"on": true' })).code, 0);
});

test('a branch that some values take is reported once, and one that waits for a newer controller not at all', async (t) => {
  const tags = '  tags:\n  - {key: a}\n  {{- if .Values.b }}\n  - {kye: b}\n  {{- end }}';
  t.is((await check(chart(CLUSTER + tags, { 'values-prod.yaml': 'b: true' }))).found.length, 1);
  const queue = `apiVersion: sqs.services.k8s.aws/v1alpha1\nkind: Queue\nmetadata: {name: a}\nspec:\n  queueName: a
  {{- if .Values.b }}\n  deduplicationScope: queue\n  {{- end }}`;
  t.deepEqual((await check(chart(queue, { 'pin.yaml': pin('sqs', '1.1.0') }))).found, []);
});

test('an empty default is an unknown value, and fails the run only if the name needs it', async (t) => {
  const values = { 'values.yaml': 'name: ""\nengine:\nsuffix: ""' };
  const unnamed = chart(CLUSTER.replaceAll('main', '{{ .Values.name }}'), values);
  const { code, found, gaps } = await check(unnamed);
  t.deepEqual([code, found], [2, []]);
  t.regex(gaps.join(), /it requires name,/);
  const given = await check({ ...unnamed, 'values-prod.yaml': 'name: main' });
  t.deepEqual([given.code, given.notChecked.filter((gap) => gap.code === 'not-rendered')], [0, []]);
  const template = CLUSTER.replace('aurora-postgresql', '{{ .Values.engine }}').replace(
    'main',
    'main{{ .Values.suffix }}',
  );
  const optional = await check(chart(template, values));
  t.is(optional.code, 0);
  t.regex(optional.text, /it prints engine,/);
});

const applicationSet = (helm) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'ApplicationSet',
  metadata: { name: 'shop' },
  spec: {
    generators: [{ clusters: {} }],
    template: { metadata: { name: 'shop' }, spec: { source: { path: '.', helm }, destination: { namespace: 'shop' } } },
  },
});

test("an ApplicationSet's parameter is an unknown value, even where YAML would need quotes", async (t) => {
  const template = `${CLUSTER}  port: {{ .Values.port }}\n  prot: 1`;
  for (const helm of [{ valuesObject: { port: '{{.metadata.labels.port}}' } }, { values: 'port: {{ .port }}' }]) {
    const result = await check(chart(template, { 'set.yaml': applicationSet(helm) }));
    t.deepEqual([linesOf(result), result.gaps], [['field-dropped prot: 1'], []]);
  }
});

test('a value that an install leaves empty is empty', async (t) => {
  const template = CLUSTER.replace('aurora-postgresql', '{{ .Values.engine }}');
  const { found, text } = await check(chart(template, { 'values.yaml': 'engine: ""', 'set.yaml': applicationSet({}) }));
  t.deepEqual(found, [['object-refused', 'values.yaml', 'engine: ""']]);
  t.notRegex(text, /through \.\./);
});

test('each set of values in the configuration is rendered, in place of the bare defaults', async (t) => {
  const files = chart(
    `{{ if not .Values.port }}{{ fail "no port" }}{{ end }}\n${CLUSTER}  port: {{ toJson .Values.port }}`,
  );
  t.is((await check(files)).code, 2);
  const good = { '.ack-doctor.yaml': 'charts:\n  - path: .\n    values: {port: 5432}\n' };
  t.is((await check({ ...files, ...good })).code, 0);
  t.is((await check({ ...files, ...good, 'set.yaml': applicationSet({}) })).code, 0);
  const two = `${good['.ack-doctor.yaml']}  - path: .\n    valuesFiles: [deploy/prod.yaml]\n`;
  const { found } = await check({ ...files, '.ack-doctor.yaml': two, 'deploy/prod.yaml': 'port: high' });
  t.deepEqual(found, [['object-refused', 'deploy/prod.yaml', 'port: high']]);
});

test('under --base, an object that is switched off may be edited, but not renamed unnoticed', async (t) => {
  const off = (text) => chart(`{{- if .Values.db }}\n${text}{{- end }}`);
  const base = off(CLUSTER);
  t.is((await check(off(`${CLUSTER}  port: 1\n`), { base })).code, 0);
  t.is((await check({ ...base, 'values.yaml': 'db: true' }, { base })).code, 0);
  const { code, gaps } = await check(off(CLUSTER.replace('name: main', 'name: other')), { base });
  t.is(code, 2);
  t.regex(gaps.join(), /it may have lost ACK objects/);
});
