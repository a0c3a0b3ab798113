// What a change deletes, by the rules of the tool that deploys each object.
import test from 'ava';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { resource, yamlOf } from '../support/builders.js';
import { check } from '../support/check.js';
import { examine } from '../support/engine.js';
import { RETAIN, bucket, runGit, pin, queue, createRepository, table } from '../support/repositories.js';

const object = (apiVersion, kind) => (name, spec, metadata) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  spec,
});
const marked = (annotations) => bucket('assets', {}, { annotations });
const CASCADE = { finalizers: ['resources-finalizer.argocd.argoproj.io'] };
const URL = 'https://git.example/shop';
const FROM_GIT = { kind: 'GitRepository', name: 'here' };

const appSpec = (source, spec) => ({
  source: { repoURL: URL, targetRevision: 'main', path: 'shop', ...source },
  destination: { name: 'in-cluster', namespace: 'shop' },
  syncPolicy: { automated: { prune: true } },
  ...spec,
});
const argo = (source, spec, metadata) =>
  object('argoproj.io/v1alpha1', 'Application')('shop', appSpec(source, spec), { ...CASCADE, ...metadata });
const set = (generators, source, spec, metadata) =>
  object('argoproj.io/v1alpha1', 'ApplicationSet')('all', {
    generators,
    template: { metadata: { name: '{{name}}', ...metadata }, spec: appSpec(source) },
    ...spec,
  });
const flux = (spec, metadata) =>
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization')(
    'shop',
    { path: './shop', prune: true, sourceRef: FROM_GIT, ...spec },
    metadata,
  );
const release = (spec, metadata) =>
  object('helm.toolkit.fluxcd.io/v2', 'HelmRelease')(
    'shop',
    { chart: { spec: { chart: './shop', sourceRef: FROM_GIT } }, ...spec },
    { namespace: 'shop', ...metadata },
  );
const source = (spec) => object('source.toolkit.fluxcd.io/v1', 'GitRepository')('here', { url: URL, ...spec });
const namespace = (annotations) => object('v1', 'Namespace')('shop', undefined, { annotations });
const holding = (kind, data) => ({ apiVersion: 'v1', kind, metadata: { name: 'vars' }, data });
const helmfile = (more) => ({ releases: [{ name: 'shop', namespace: 'shop', chart: './shop', ...more }] });
const graph = (resource, schema) =>
  object('kro.run/v1alpha1', 'ResourceGraphDefinition')('store', {
    schema: {
      apiVersion: 'v1alpha1',
      kind: 'Store',
      spec: { name: 'string', on: 'boolean | default=true' },
      ...schema,
    },
    resources: [
      { id: 'bucket', template: bucket('${schema.spec.name}'), includeWhen: ['${schema.spec.on}'], ...resource },
    ],
  });
const store = (spec, metadata, group = 'kro.run') =>
  object(`${group}/v1alpha1`, 'Store')('assets', { name: 'assets', ...spec }, { namespace: 'shop', ...metadata });
const CRD = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition')('buckets.s3.services.k8s.aws', {
  group: 's3.services.k8s.aws',
  names: { kind: 'Bucket' },
});

const [A, T, APP] = ['shop/a.yaml', 'shop/templates/a.yaml', 'apps/shop.yaml'];
const PLAIN = { [A]: bucket('assets'), 'shop/jobs.yaml': queue('jobs', {}, RETAIN) };
const OVERLAY = { ...PLAIN, 'shop/kustomization.yaml': 'resources: [a.yaml, jobs.yaml]' };
const CHART = {
  'shop/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0',
  [T]: bucket('assets'),
  'shop/templates/jobs.yaml': queue('jobs', {}, RETAIN),
};
const KRO = { 'shop/graph.yaml': graph(), [A]: store(), 'shop/jobs.yaml': queue('jobs', {}, RETAIN) };
const SWITCHED = { ...CHART, [T]: `{{- if .Values.logs }}\n${yamlOf(bucket('logs'))}{{- end }}` };
const VARIABLE = { ...PLAIN, [A]: bucket('assets-${env}') };
const ROOT = flux({ path: './apps' }, { name: 'root' });
const ARGO_ROOT = argo({ path: 'apps' }, {}, { name: 'root' });
const gone = undefined;

const NO_PRUNE = { 'argocd.argoproj.io/sync-options': 'Validate=false, Prune=false' };
const NO_DELETE = { 'argocd.argoproj.io/sync-options': 'Delete=false' };
const HELM_KEEP = { 'helm.sh/resource-policy': 'keep' };
const FLUX_KEEP = { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' };
const DELETE = [{ target: { kind: 'Bucket' }, patch: yamlOf({ ...bucket('assets'), $patch: 'delete' }) }];
const UNPROTECT = [{ target: { kind: 'Bucket' }, patch: '- {op: remove, path: /metadata/annotations}' }];
const SCALE = [{ target: { kind: 'Deployment' }, patch: '- {op: add, path: /spec/replicas, value: 2}' }];
const fromVars = (...kinds) => flux({ postBuild: { substituteFrom: kinds.map((kind) => ({ kind, name: 'vars' })) } });
const list = (...names) => [{ list: { elements: names.map((name) => ({ name })) } }];
const folders = (...more) => [{ git: { repoURL: URL, directories: [{ path: 'sh*' }, ...more] } }];
const byFolder = (generators) => set(generators, { path: '{{path}}' }, {}, { name: '{{path.basename}}' });
const clusters = (tier) => [{ clusters: { selector: { matchLabels: { tier } } } }];
const SCRIPT = `kubectl apply -f - <<EOF\n${yamlOf(bucket('logs'))}EOF\n`;

const chartOf = (name, ...dependencies) => ({ apiVersion: 'v2', name, version: '1.0.0', dependencies });
const SUBCHART = { name: 'shop', version: '1.0.0', repository: 'file://../shop' };
const ON = { ...SWITCHED, 'shop/values.yaml': 'logs: true', 'shop/ci/all-values.yaml': 'logs: true' };
const OUTSIDE = { ...ON, 'shop/values.yaml': 'logs: true\nimage: a', 'envs/prod/values.yaml': 'image: a' };
const PUBLISHED = { chart: { spec: { chart: 'shop', sourceRef: { kind: 'HelmRepository', name: 'own' } } } };
const withFiles = (...valuesFiles) =>
  release({ chart: { spec: { chart: './shop', sourceRef: FROM_GIT, valuesFiles } } });
const guarded = (condition) => `{{- if ${condition} }}\n${yamlOf(bucket('assets'))}{{- end }}`;
const BY_ENVIRONMENT = {
  ...CHART,
  'env.yaml': 'shop: true\ntag: a',
  'helmfile.yaml': `environments: {default: {values: [env.yaml]}}
---
releases:
  - name: shop
    chart: ./shop
    installed: {{ .Values.shop }}
  - name: web
    chart: other/web
    version: {{ .Values.tag }}`,
};
const piped = (element) =>
  set([{ list: { elements: [{ name: 'a', ...element }] } }], { helm: { valuesObject: { logs: '{{ .on | lower }}' } } });
const cluster = (labels) =>
  object('v1', 'Secret')('blue', undefined, { labels: { 'argocd.argoproj.io/secret-type': 'cluster', ...labels } });
const KEPT = { ...PLAIN, [A]: bucket('assets', {}, RETAIN) };
const TWO = { 'web/b.yaml': bucket('logs'), [APP]: [argo(), argo({ path: 'web' }, {}, { name: 'web' })] };
const INHERITED = {
  ...PLAIN,
  'shop/ns.yaml': namespace({ 's3.services.k8s.aws/deletion-policy': 'retain' }),
  'pin.yaml': pin('s3', '1.10.0'),
};
const BY_VARIABLE = marked({ 'services.k8s.aws/deletion-policy': '${POLICY}' });
const nodegroupOf = (name) =>
  resource('a', { name: 'a', clusterRef: { from: { name } } }, { service: 'eks', kind: 'Nodegroup' });

const policy = (value) => ({ 's3.services.k8s.aws/deletion-policy': value });
const managing = (annotations) =>
  argo({}, { syncPolicy: { syncOptions: ['CreateNamespace=true'], managedNamespaceMetadata: { annotations } } });
const RETAINING = { ...PLAIN, 'pin.yaml': pin('s3', '1.10.0', { deletionPolicy: 'retain' }) };
const subnetIn = (name, cidrBlock = '10.0.1.0/24') =>
  resource('a', { cidrBlock, vpcRef: { from: { name } } }, { service: 'ec2', kind: 'Subnet' });
const EKS = resource('a', { name: 'blue' }, { service: 'eks', kind: 'Cluster' });
const nodegroupIn = (clusterName) => resource('a', { name: 'a', clusterName }, { service: 'eks', kind: 'Nodegroup' });
const published = (version) => release({ chart: { spec: { ...PUBLISHED.chart.spec, version } } });
const selecting = (...names) => set([{ ...list(...names)[0], selector: { matchLabels: { live: 'y' } } }]);
const BY_CLUSTER = {
  ...ON,
  [APP]: set(clusters('a'), { helm: { valueFiles: ['/c/{{name}}/v.yaml'] } }),
  'c/one/v.yaml': 'web: {}',
};
const OVERRIDES = 'shop/.argocd-source-shop.yaml';
const OF_INSTANCES = {
  'graph.yaml': graph(),
  'shop/Chart.yaml': chartOf('shop'),
  [T]: `{{- if .Values.store }}\n${yamlOf(store())}{{- end }}`,
  'spokes/one/values.yaml': 'store: true',
};

/** The causes of the removals, the other codes, and the gaps that stop the run. */
function verdictOf({ code, findings, notChecked }) {
  const said = [
    ...findings
      .filter(({ severity, inBase }) => severity !== 'info' && !inBase)
      .map((each) => each.details.cause ?? each.code),
    ...notChecked.filter(({ affectsResult }) => affectsResult).map((gap) => gap.code),
  ];
  return code === 0 ? 'passes' : [...new Set(said)].join(' ');
}

// Each row has the verdict, the change in words, the base, and the files that change.
// prettier-ignore
const CHANGES = {
  'Argo CD': [
    ['passes', 'a prune obeys Prune=false', { ...PLAIN, [A]: marked(NO_PRUNE), [APP]: argo() }, { [A]: gone }],
    ['removed', "a prune ignores Helm's mark", { ...CHART, [T]: marked(HELM_KEEP), [APP]: argo() }, { [T]: gone }],
    ['removed', "a prune ignores Flux's mark and Delete=false", { ...PLAIN, [A]: marked({ ...FLUX_KEEP, ...NO_DELETE }), [APP]: argo() }, { [A]: gone }],
    ['passes', "a cascade obeys Helm's mark", { ...CHART, [T]: marked(HELM_KEEP), [APP]: argo() }, { [APP]: gone }],
    ['cascade', 'a renamed Application', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, {}, { name: 'store' }) }],
    ['passes', 'a renamed Application with no finalizer', { ...PLAIN, [APP]: argo({}, {}, { finalizers: [] }) }, { [APP]: argo({}, {}, { name: 'store', finalizers: [] }) }],
    ['removed', 'a suffix', { ...OVERLAY, [APP]: argo() }, { [APP]: argo({ kustomize: { nameSuffix: '-a' } }) }],
    ['withdrawn', 'an exclusion', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ directory: { exclude: '{a,b}.y*' } }) }],
    ['withdrawn', 'an inclusion', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ directory: { include: 'jobs.yaml' } }) }],
    ['passes', 'an exclusion of something else', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ directory: { exclude: 'test/*' } }) }],
    ['withdrawn', 'a move into a subfolder', { ...PLAIN, [APP]: argo() }, { [A]: gone, 'shop/s3/a.yaml': bucket('assets') }],
    ['passes', 'the same with recurse', { ...PLAIN, [APP]: argo() }, { [A]: gone, 'shop/s3/a.yaml': bucket('assets'), [APP]: argo({ directory: { recurse: true } }) }],
    ['withdrawn', 'a new kustomization that omits a file', { ...PLAIN, [APP]: argo() }, { 'shop/kustomization.yaml': 'resources: [jobs.yaml]' }],
    ['passes', 'a new kustomization that has all', { ...PLAIN, [APP]: argo() }, OVERLAY],
    ['withdrawn', 'the comment that skips a file', { ...PLAIN, [APP]: argo() }, { [A]: `# +argocd:skip-file-rendering\n${yamlOf(bucket('assets'))}` }],
    ['removed', 'a file that is set aside', { ...PLAIN, [APP]: argo() }, { [A]: gone, [`${A}.disabled`]: bucket('assets') }],
    ['removed', 'another default namespace', { [A]: bucket('assets', {}, { namespace: undefined }), [APP]: argo() }, { [APP]: argo({}, { destination: { name: 'in-cluster', namespace: 'web' } }) }],
    ['passes', 'the same where the object has its own', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { destination: { name: 'in-cluster', namespace: 'web' } }) }],
    ['removed', 'a patch that deletes', { ...OVERLAY, [APP]: argo() }, { [APP]: argo({ kustomize: { patches: DELETE } }) }],
    ['passes', 'a patch of something else, and an image', { ...OVERLAY, [APP]: argo() }, { [APP]: argo({ kustomize: { patches: SCALE, images: ['web:2'] } }) }],
    ['withdrawn', 'a component that is dropped', { ...OVERLAY, 'extra/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]', 'extra/a.yaml': bucket('logs'), [APP]: argo({ kustomize: { components: ['../extra'] } }) }, { [APP]: argo() }],
    ['protection-removed', 'a common retain that is dropped', { ...OVERLAY, [APP]: argo({ kustomize: { commonAnnotations: RETAIN.annotations } }) }, { [APP]: argo() }],
    ['removed', 'a release name that is in the names', { ...CHART, [T]: bucket('b-{{ .Release.Name }}'), [APP]: argo() }, { [APP]: argo({ helm: { releaseName: 'store' } }) }],
    ['passes', 'a release name that is not', { ...CHART, [APP]: argo() }, { [APP]: argo({ helm: { releaseName: 'store' } }) }],
    ['removed', 'a .helmignore', { ...CHART, [APP]: argo() }, { 'shop/.helmignore': 'templates/a.yaml' }],
    ['moved', 'a move to another Application', { ...PLAIN, 'web/b.yaml': bucket('logs'), [APP]: [argo(), argo({ path: 'web' }, {}, { name: 'web' })] }, { [A]: gone, 'web/a.yaml': bucket('assets') }],
    ['passes', 'the same where it prunes only on request', { ...PLAIN, 'web/b.yaml': bucket('logs'), [APP]: [argo({}, { syncPolicy: {} }), argo({ path: 'web' }, {}, { name: 'web' })] }, { [A]: gone, 'web/a.yaml': bucket('assets') }],
    ['passes', 'a move to another source of the same', { ...PLAIN, 'web/b.yaml': bucket('logs'), [APP]: argo({}, { source: undefined, sources: [appSpec().source, appSpec({ path: 'web' }).source] }) }, { [A]: gone, 'web/a.yaml': bucket('assets') }],
    ['recreated', 'a hook', { ...PLAIN, [APP]: argo() }, { [A]: marked({ 'argocd.argoproj.io/hook': 'PreSync' }) }],
    ['recreated', 'a forced replacement', { ...PLAIN, [APP]: argo() }, { [A]: marked({ 'argocd.argoproj.io/sync-options': 'Force=true,Replace=true' }) }],
    ['change-unjudged', 'Replace for all', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { syncPolicy: { automated: { prune: true }, syncOptions: ['Replace=true'] } }) }],
    ['change-unjudged', 'another cluster', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { destination: { name: 'other', namespace: 'shop' } }) }],
    ['change-unjudged', 'another revision', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ targetRevision: 'v1' }) }],
    ['change-unjudged', 'a setting of a later Argo CD', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { novel: 1 }) }],
    ['change-unjudged', 'overrides in the folder', { ...OVERLAY, [APP]: argo() }, { 'shop/.argocd-source.yaml': 'kustomize: {namePrefix: a-}' }],
    ['passes', 'images among them', { ...OVERLAY, [APP]: argo() }, { [OVERRIDES]: 'kustomize: {images: [web:2]}' }],
    ['passes', "an image's tag among them", { ...CHART, [APP]: argo() }, { [OVERRIDES]: 'helm: {parameters: [{name: image.tag, value: b}]}' }],
    ['change-unjudged', 'another parameter among them', { ...CHART, [APP]: argo() }, { [OVERRIDES]: 'helm: {parameters: [{name: logs, value: b}]}' }],
    ['passes', 'other spellings of the repository and the cluster', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ repoURL: `${URL}.git` }, { destination: { server: 'https://kubernetes.default.svc', namespace: 'shop' } }) }],
    ['change-unjudged', 'values from elsewhere', { ...CHART, [APP]: argo() }, { [APP]: argo({ helm: { valueFiles: ['$other/prod.yaml'] } }) }],
    ['change-unjudged', 'pruning that is turned on', { ...PLAIN, [APP]: argo({}, { syncPolicy: {} }) }, { [APP]: argo() }],
    ['passes', 'pruning that is turned off', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { syncPolicy: {} }) }],
    ['not-rendered', 'a plug-in', { ...PLAIN, [APP]: argo() }, { [APP]: argo({ plugin: { name: 'own' } }) }],
    ['change-unjudged', 'an Application that no longer parses', { ...PLAIN, [APP]: argo() }, { [APP]: `${yamlOf(argo())}\tbroken` }],
    ['passes', 'a retry, a label and options', { ...PLAIN, [APP]: argo() }, { [APP]: argo({}, { project: 'shop', syncPolicy: { automated: { prune: true, selfHeal: true }, retry: { limit: 3 }, syncOptions: ['CreateNamespace=true'] } }, { labels: { team: 'a' } }) }],
    ['passes', "another Application's revision", { ...PLAIN, [APP]: argo(), 'web/a.yaml': holding('ConfigMap'), 'apps/web.yaml': argo({ path: 'web' }, {}, { name: 'web' }) }, { 'apps/web.yaml': argo({ path: 'web', targetRevision: 'v2' }, {}, { name: 'web' }) }],
    ['cascade', 'the root of an app of apps', { ...PLAIN, [APP]: argo(), 'root.yaml': ARGO_ROOT }, { 'root.yaml': gone }],
    ['cascade', 'a child that the root excludes', { ...PLAIN, [APP]: argo(), 'root.yaml': ARGO_ROOT }, { 'root.yaml': argo({ path: 'apps', directory: { exclude: 'shop.yaml' } }, {}, { name: 'root' }) }],
    ['passes', 'a child that the root may not prune', { ...PLAIN, [APP]: argo({}, {}, { annotations: NO_PRUNE }), 'apps/keep.yaml': holding('ConfigMap'), 'root.yaml': ARGO_ROOT }, { [APP]: gone }],
    ['passes', 'a new root', { ...PLAIN, [APP]: argo() }, { 'root.yaml': ARGO_ROOT }],
    ['withdrawn', 'an exclusion at the top of the repository', { ...PLAIN, [APP]: argo({ path: '.', directory: { recurse: true } }) }, { [APP]: argo({ path: '.', directory: { recurse: true, exclude: 'shop/a*' } }) }],
  ],
  'an ApplicationSet': [
    ['cascade', 'an element that is dropped', { ...PLAIN, [APP]: set(list('a', 'b')) }, { [APP]: set(list('a')) }],
    ['passes', 'an element that is added', { ...PLAIN, [APP]: set(list('b')) }, { [APP]: set(list('a', 'b')) }],
    ['passes', 'resources that are preserved', { ...PLAIN, [APP]: set(list('a'), {}, { syncPolicy: { preserveResourcesOnDeletion: true } }) }, { [APP]: gone }],
    ['cascade', "the same with the template's own finalizer", { ...PLAIN, [APP]: set(list('a'), {}, { syncPolicy: { preserveResourcesOnDeletion: true } }, CASCADE) }, { [APP]: gone }],
    ['cascade', 'an excluded folder', { ...PLAIN, [APP]: byFolder(folders()) }, { [APP]: byFolder(folders({ path: 'shop', exclude: true })) }],
    ['cascade', 'a renamed folder', { [A]: bucket('assets'), [APP]: byFolder(folders()) }, { [A]: gone, 'shed/a.yaml': bucket('assets') }],
    ['passes', 'a new folder', { ...PLAIN, [APP]: byFolder(folders()) }, { 'shed/a.yaml': bucket('logs') }],
    ['cascade', 'a file of parameters that is deleted', { ...PLAIN, 'teams/a.json': '{"name": "a"}', 'teams/b.json': '{"name": "b"}', [APP]: set([{ git: { files: [{ path: 'teams/*.json' }] } }]) }, { 'teams/b.json': gone }],
    ['change-unjudged', 'a parameter in an expression', { ...ON, [APP]: piped({ on: 'a' }) }, { [APP]: piped({ on: 'b' }) }],
    ['passes', 'a parameter that is in none', { ...ON, [APP]: piped({ on: 'a' }) }, { [APP]: piped({ on: 'a', tag: 'b' }) }],
    ['change-unjudged', 'a parameter that a selector reads', { ...PLAIN, 't/a.json': '{"name": "a", "live": "y"}', [APP]: set([{ git: { files: [{ path: 't/*.json' }] }, selector: { matchLabels: { live: 'y' } } }]) }, { 't/a.json': '{"name": "a", "live": "n"}' }],
    ['change-unjudged', "a cluster's label", { ...PLAIN, 'c.yaml': cluster({ tier: 'a' }), [APP]: set(clusters('a')) }, { 'c.yaml': cluster({ tier: 'b' }) }],
    ['passes', 'a label that it does not read', { ...PLAIN, 'c.yaml': cluster({ tier: 'a' }), [APP]: set(clusters('a')) }, { 'c.yaml': cluster({ tier: 'a', owner: 'b' }) }],
    ['passes', 'one more cluster', { ...PLAIN, 'c.yaml': cluster({ tier: 'a' }), [APP]: set(clusters('a')) }, { 'd.yaml': { ...cluster(), metadata: { ...cluster({ tier: 'a' }).metadata, name: 'green' } } }],
    ['change-unjudged', 'one cluster fewer', { ...PLAIN, 'c.yaml': cluster({ tier: 'a' }), [APP]: set(clusters('a')) }, { 'c.yaml': gone }],
    ['removed', "a cluster's own values", BY_CLUSTER, { 'c/one/v.yaml': 'logs: false\nweb: {}\njobs: {}' }],
    ['passes', 'another of them', BY_CLUSTER, { 'c/one/v.yaml': 'web: {image: b}' }],
    ['passes', "one more cluster's values", BY_CLUSTER, { 'c/two/v.yaml': 'logs: true' }],
    ['passes', 'one more generator', { ...PLAIN, [APP]: set(list('a')) }, { [APP]: set([...clusters('a'), ...list('a')]) }],
    ['passes', 'one more element beside a selector', { ...PLAIN, [APP]: selecting('a') }, { [APP]: selecting('a', 'b') }],
    ['change-unjudged', 'a first selector', { ...PLAIN, [APP]: set(list('a')) }, { [APP]: selecting('a') }],
    ['change-unjudged', 'another choice of clusters', { ...PLAIN, [APP]: set(clusters('a')) }, { [APP]: set(clusters('b')) }],
    ['cascade', 'one whose path a cluster completes', { ...PLAIN, [APP]: set(clusters('a'), { path: 'sh{{name}}' }) }, { [APP]: gone }],
    ['change-unjudged', 'one whose path only a cluster knows', { ...PLAIN, [APP]: set(clusters('a'), { path: '{{name}}' }) }, { [APP]: gone }],
  ],
  'a Flux Kustomization': [
    ['passes', 'its own mark', { ...PLAIN, [A]: marked(FLUX_KEEP), [APP]: flux() }, { [A]: gone }],
    ['removed', "the other tools' marks", { ...PLAIN, [A]: marked({ ...NO_PRUNE, ...HELM_KEEP }), [APP]: flux() }, { [A]: gone }],
    ['removed', 'local configuration', { ...PLAIN, [APP]: flux() }, { [A]: marked({ 'config.kubernetes.io/local-config': 'true' }) }],
    ['passes', 'no pruning', { ...PLAIN, [APP]: flux({ prune: false }) }, { [A]: gone }],
    ['removed', 'pruning that is turned off too late', { ...PLAIN, [APP]: flux() }, { [A]: gone, [APP]: flux({ prune: false }) }],
    ['cascade', 'a deletion policy without pruning', { ...PLAIN, [APP]: flux({ prune: false, deletionPolicy: 'Delete' }) }, { [APP]: gone }],
    ['passes', 'orphans', { ...PLAIN, [APP]: flux({ deletionPolicy: 'Orphan' }) }, { [APP]: gone }],
    ['removed', 'a target namespace', { ...PLAIN, [APP]: flux() }, { [APP]: flux({ targetNamespace: 'web' }) }],
    ['passes', 'the target namespace that they have', { ...PLAIN, [APP]: flux() }, { [APP]: flux({ targetNamespace: 'shop' }) }],
    ['removed', 'a prefix', { ...OVERLAY, [APP]: flux() }, { [APP]: flux({ namePrefix: 'a-' }) }],
    ['withdrawn', 'a file that becomes JSON', { ...PLAIN, [APP]: flux() }, { [A]: gone, 'shop/a.json': JSON.stringify(bucket('assets')) }],
    ['passes', 'a move into a subfolder', { ...PLAIN, [APP]: flux() }, { [A]: gone, 'shop/s3/a.yaml': bucket('assets') }],
    ['withdrawn', 'a .sourceignore', { ...PLAIN, [APP]: flux() }, { '.sourceignore': 'a.yaml' }],
    ['withdrawn', "its source's patterns", { ...PLAIN, [APP]: [flux(), source()] }, { [APP]: [flux(), source({ ignore: '/shop/a.yaml' })] }],
    ['passes', 'patterns that keep the folder', { ...PLAIN, [APP]: [flux(), source()] }, { [APP]: [flux(), source({ ignore: '/*\n!/shop' })] }],
    ['change-unjudged', "its source's branch", { ...PLAIN, [APP]: [flux(), source()] }, { [APP]: [flux(), source({ ref: { branch: 'next' } })] }],
    ['removed', 'a variable in a ConfigMap', { ...VARIABLE, [APP]: [fromVars('ConfigMap'), holding('ConfigMap', { env: 'a' })] }, { [APP]: [fromVars('ConfigMap'), holding('ConfigMap', { env: 'b' })] }],
    ['change-unjudged', 'a variable in a Secret', { ...VARIABLE, [APP]: fromVars('Secret'), 's.yaml': holding('Secret', { env: 'YQ==' }) }, { 's.yaml': holding('Secret', { env: 'Yg==' }) }],
    ['passes', "the Secret's other variables", { ...VARIABLE, [APP]: fromVars('Secret'), 's.yaml': holding('Secret', { env: 'YQ==' }) }, { 's.yaml': holding('Secret', { env: 'YQ==', word: 'Yg==' }) }],
    ['change-unjudged', 'a Secret over the ConfigMap', { ...VARIABLE, [APP]: fromVars('ConfigMap'), 'c.yaml': holding('ConfigMap', { env: 'a' }) }, { [APP]: fromVars('ConfigMap', 'Secret') }],
    ['passes', 'a name that becomes a variable', { ...PLAIN, [APP]: flux() }, { [A]: bucket('${name:=assets}'), [APP]: flux({ postBuild: { substitute: { other: 'a' } } }) }],
    ['protection-removed', 'a patch that drops retain', { ...PLAIN, [A]: bucket('assets', {}, RETAIN), [APP]: flux() }, { [APP]: flux({ patches: UNPROTECT }) }],
    ['passes', 'a common retain', { ...PLAIN, [APP]: flux({ commonMetadata: RETAIN }) }, { [A]: gone }],
    ['removed', "a parent's patch of it", { ...PLAIN, [APP]: flux(), 'root.yaml': ROOT }, { 'root.yaml': flux({ path: './apps', patches: [{ target: { kind: 'Kustomization' }, patch: '- {op: add, path: /spec/namePrefix, value: a-}' }] }, { name: 'root' }) }],
    ['change-unjudged', "a parent's other cluster", { ...PLAIN, [APP]: flux(), 'root.yaml': ROOT }, { 'root.yaml': flux({ path: './apps', kubeConfig: { secretRef: { name: 'b' } } }, { name: 'root' }) }],
    ['change-unjudged', 'force', { ...PLAIN, [APP]: flux() }, { [APP]: flux({ force: true }) }],
    ['cascade', 'one of two clusters', { ...PLAIN, 'blue/all.yaml': [flux({ path: './blue' }, { name: 'root' }), flux()], 'green/all.yaml': [flux({ path: './green' }, { name: 'root' }), flux()] }, { 'blue/all.yaml': flux({ path: './blue' }, { name: 'root' }) }],
    ['passes', 'intervals, under a root that applies itself', { ...PLAIN, [APP]: flux(), 'apps/root.yaml': ROOT }, { [APP]: gone, 'apps/b/shop.yaml': flux({ interval: '1h', wait: true, dependsOn: [{ name: 'a' }], commonMetadata: { labels: { a: 'b' } } }) }],
  ],
  'a Helm release': [
    ['passes', "Helm's mark", { ...CHART, [T]: marked(HELM_KEEP), [APP]: release() }, { [T]: gone }],
    ['removed', "the Kustomization's mark", { ...CHART, [T]: marked(FLUX_KEEP), [APP]: release(), 'root.yaml': ROOT }, { [T]: gone }],
    ['uninstall', 'another storage namespace', { ...CHART, [APP]: release() }, { [APP]: release({ storageNamespace: 'web' }) }],
    ['uninstall', 'a target namespace, which is in the default name', { ...CHART, [APP]: release() }, { [APP]: release({ targetNamespace: 'shop' }) }],
    ['passes', 'the name that it had by default', { ...CHART, [APP]: release() }, { [APP]: release({ releaseName: 'shop', targetNamespace: 'shop' }) }],
    ['uninstall', 'a renamed chart', { ...CHART, [APP]: release() }, { 'shop/Chart.yaml': 'apiVersion: v2\nname: store\nversion: 1.0.0' }],
    ['removed', 'a post-renderer that deletes', { ...CHART, [APP]: release() }, { [APP]: release({ postRenderers: [{ kustomize: { patches: DELETE } }] }) }],
    ['passes', 'a post-renderer of something else', { ...CHART, [APP]: release() }, { [APP]: release({ postRenderers: [{ kustomize: { patches: SCALE } }] }) }],
    ['change-unjudged', 'an uninstall as the remedy', { ...CHART, [APP]: release() }, { [APP]: release({ upgrade: { remediation: { strategy: 'uninstall' } } }) }],
    ['change-unjudged', 'values in a Secret', { ...CHART, [APP]: release() }, { [APP]: release({ valuesFrom: [{ kind: 'Secret', name: 'vars' }] }) }],
    ['change-unjudged', 'a template that its source ignores', { ...CHART, [APP]: release() }, { '.sourceignore': 'a.yaml' }],
    ['passes', 'retries and values', { ...CHART, [APP]: release() }, { [APP]: release({ values: { replicas: 2 }, upgrade: { remediation: { retries: 3 } }, timeout: '9m' }) }],
    ['cascade', 'a helmfile that uninstalls', { ...CHART, 'helmfile.yaml': helmfile() }, { 'helmfile.yaml': helmfile({ installed: false }) }],
    ['change-unjudged', "a helmfile's patches", { ...CHART, 'helmfile.yaml': helmfile() }, { 'helmfile.yaml': helmfile({ jsonPatches: [{}] }) }],
    ['passes', "a helmfile's timeout", { ...CHART, 'helmfile.yaml': helmfile() }, { 'helmfile.yaml': helmfile({ timeout: 9 }) }],
    ['cascade', 'a chart that is published from here', { ...CHART, [APP]: release(PUBLISHED) }, { [APP]: gone }],
    ['change-unjudged', 'an earlier version of it', { ...CHART, [APP]: published('1.0.0') }, { [APP]: published('0.9.0') }],
    ['passes', 'a later version of it', { ...CHART, [APP]: published('0.9.0') }, { [APP]: published('1.0.0') }],
    ['removed', 'the values of that chart', { ...ON, [APP]: release(PUBLISHED) }, { [APP]: release({ ...PUBLISHED, values: { logs: false } }) }],
    ['passes', 'a chart of the same name that the local one wraps', { ...CHART, 'shop/Chart.yaml': chartOf('shop', { name: 'shop', repository: URL }), [APP]: release(PUBLISHED) }, { [APP]: gone }],
    ['removed', 'a dependency that is published from here', { ...CHART, 'top/Chart.yaml': chartOf('top', { name: 'shop', version: '0.9.0', repository: URL, condition: 'shop.enabled' }), [APP]: argo({ path: 'top' }) }, { 'top/values.yaml': 'shop: {enabled: false}' }],
    ['removed', "files of values, which replace the chart's own", { ...ON, 'shop/prod.yaml': 'tier: a', [APP]: release() }, { [APP]: withFiles('shop/prod.yaml') }],
    ['passes', "the same with the chart's own among them", { ...ON, 'shop/prod.yaml': 'tier: a', [APP]: release() }, { [APP]: withFiles('shop/values.yaml', 'shop/prod.yaml') }],
    ['removed', 'a parameter in capitals', { ...ON, [APP]: argo() }, { [APP]: argo({ helm: { parameters: [{ name: 'logs', value: 'False' }] } }) }],
    ['change-unjudged', 'an object that is only made where it is missing', { ...CHART, [APP]: release() }, { [T]: guarded('not (lookup "s3.services.k8s.aws/v1alpha1" "Bucket" "shop" "assets")') }],
    ['change-unjudged', 'one that is only made at first, by a helper', { ...CHART, [APP]: release() }, { [T]: guarded('include "first" .'), 'shop/templates/_first.tpl': '{{ define "first" }}{{ if .Release.IsInstall }}1{{ end }}{{ end }}' }],
    ['passes', "another template's lookup", { ...CHART, [APP]: release() }, { 'shop/templates/s.yaml': '{{ $old := lookup "v1" "Secret" "shop" "a" }}' }],
    ['change-unjudged', "a value of a helmfile's environment", BY_ENVIRONMENT, { 'env.yaml': 'shop: false\ntag: a' }],
    ['passes', 'one that only another release reads', BY_ENVIRONMENT, { 'env.yaml': 'shop: true\ntag: b' }],
    ['change-unjudged', "a helmfile's secrets", { ...CHART, 's.yaml': 'a: ENC[a]', 'helmfile.yaml': helmfile({ secrets: ['s.yaml'] }) }, { 's.yaml': 'a: ENC[b]' }],
    ['cascade', 'a nested helmfile', { ...CHART, 'helmfile.yaml': 'helmfiles: [all/a.yaml]', 'all/a.yaml': helmfile({ chart: '../shop' }) }, { 'all/a.yaml': helmfile({ chart: '../shop', installed: false }) }],
    ['cascade', "a helmfile's plain folder", { ...PLAIN, 'helmfile.yaml': helmfile() }, { 'helmfile.yaml': helmfile({ installed: false }) }],
    ['cascade', 'a chart that is named after its release', { ...CHART, 'helmfile.yaml': helmfile({ chart: './{{ .Release.Name }}' }) }, { 'helmfile.yaml': 'releases: []' }],
    ['change-unjudged', "a prefix over a kustomization's chart", { ...CHART, 'kustomization.yaml': 'helmGlobals: {chartHome: .}\nhelmCharts: [{name: shop}]' }, { 'kustomization.yaml': 'namePrefix: a-\nhelmGlobals: {chartHome: .}\nhelmCharts: [{name: shop}]' }],
  ],
  kro: [
    ['cascade', 'a deleted instance', { ...KRO, [APP]: flux() }, { [A]: gone }],
    ['passes', 'an instance that Flux keeps', { ...KRO, [A]: store({}, { annotations: FLUX_KEEP }), [APP]: flux() }, { [A]: gone }],
    ['cascade', "Flux's mark on the template", { ...KRO, 'shop/graph.yaml': graph({ template: marked(FLUX_KEEP) }), [APP]: flux() }, { [A]: gone }],
    ['passes', 'a template with retain', { ...KRO, 'shop/graph.yaml': graph({ template: bucket('assets', {}, RETAIN) }) }, { [A]: gone }],
    ['removed', 'a value that is in the name', KRO, { [A]: store({ name: 'images' }) }],
    ['removed', 'a value that turns it off', KRO, { [A]: store({ on: false }) }],
    ['cascade', "values outside an instance's chart", OF_INSTANCES, { 'spokes/one/values.yaml': 'store: false' }],
    ['passes', 'another value', KRO, { [A]: store({ team: 'a' }) }],
    ['passes', 'another expression for the same name', KRO, { 'shop/graph.yaml': graph({ template: bucket('${schema.metadata.name}') }) }],
    ['change-unjudged', 'a condition that is not worked out', KRO, { 'shop/graph.yaml': graph({ includeWhen: ['${size(schema.spec.name) > 9}'] }) }],
    ['change-unjudged', 'a default, with the instances elsewhere', { ...PLAIN, 'g.yaml': graph() }, { 'g.yaml': graph({}, { spec: { name: 'string', on: 'boolean | default=false' } }) }],
    ['removed', 'a deleted definition', KRO, { 'shop/graph.yaml': gone }],
    ['cascade', 'an instance of its own group', { ...KRO, 'shop/graph.yaml': graph({}, { group: 'shop.example' }), [A]: store({}, {}, 'shop.example') }, { [A]: gone }],
    ['change-unjudged', 'a value for a definition elsewhere', { ...PLAIN, 'store.yaml': store() }, { 'store.yaml': store({ name: 'images' }) }],
    ['passes', 'its image', { ...PLAIN, 'store.yaml': store({ image: 'a' }) }, { 'store.yaml': store({ image: 'b' }) }],
    ['change-unjudged', 'an instance of a definition elsewhere', { ...PLAIN, 'store.yaml': store() }, { 'store.yaml': gone }],
  ],
  'a Namespace or a CRD': [
    ['holder', 'a Namespace takes marked objects too', { ...PLAIN, [A]: marked(FLUX_KEEP), 'shop/ns.yaml': namespace(), [APP]: flux() }, { 'shop/ns.yaml': gone }],
    ['passes', 'a Namespace that is kept', { ...PLAIN, 'shop/ns.yaml': namespace(FLUX_KEEP), [APP]: flux() }, { 'shop/ns.yaml': gone }],
    ['passes', 'a Namespace that moves', { ...PLAIN, 'shop/ns.yaml': namespace(), [APP]: flux() }, { 'shop/ns.yaml': gone, 'shop/00.yaml': namespace() }],
    ['holder', "another deployer's overlay of Namespaces", { ...PLAIN, 'ns/a.yaml': namespace(), 'ns/kustomization.yaml': 'resources: [a.yaml]', [APP]: [flux(), flux({ path: 'ns' }, { name: 'ns' })] }, { [APP]: flux() }],
    ['holder', 'a Namespace that is given as values', { ...PLAIN, [APP]: release({ ...PUBLISHED, values: { resources: [namespace()] } }) }, { [APP]: release(PUBLISHED) }],
    ['holder', 'a CRD that Flux prunes', { ...PLAIN, 'shop/crd.yaml': CRD, [APP]: flux() }, { 'shop/crd.yaml': gone }],
    ['passes', 'a CRD, which Argo CD never prunes', { ...PLAIN, 'shop/crd.yaml': CRD, [APP]: argo() }, { 'shop/crd.yaml': gone }],
  ],
  protection: [
    ['protection-removed', 'retain is dropped in a move', { ...KEPT, ...TWO }, { [A]: gone, 'web/a.yaml': bucket('assets') }],
    ['immutable-changed', 'the name in AWS changes in a move', { ...KEPT, ...TWO }, { [A]: gone, 'web/a.yaml': bucket('assets', { name: 'images' }, RETAIN) }],
    ['passes', 'a move that keeps both', { ...KEPT, ...TWO }, { [A]: gone, 'web/a.yaml': KEPT[A] }],
    ['protection-removed', 'retain is dropped as the object is renamed', KEPT, { [A]: bucket('images', { name: 'assets' }) }],
    ['removed', "the Namespace's retain goes with the object", INHERITED, { [A]: gone, 'shop/ns.yaml': namespace() }],
    ['passes', "the Namespace's retain stays", INHERITED, { [A]: gone }],
    ['removed', "the controller's retain goes with the object", { ...PLAIN, 'pin.yaml': pin('s3', '1.10.0', { deletionPolicy: 'retain' }) }, { [A]: gone, 'pin.yaml': pin('s3', '1.10.0') }],
    ['removed', "another environment's controller retains", { 'prod/a.yaml': bucket('assets'), 'dev/pin.yaml': pin('s3', '1.10.0', { deletionPolicy: 'retain' }) }, { 'prod/a.yaml': gone }],
    ['protection-removed', 'retain is dropped as the deployer is deleted', { ...KEPT, [APP]: argo() }, { ...PLAIN, [APP]: gone }],
    ['removed', 'a policy that is a variable', { ...PLAIN, [A]: BY_VARIABLE }, { [A]: gone }],
    ['protection-removed', 'retain becomes a variable', KEPT, { [A]: BY_VARIABLE }],
    ['protection-removed', 'the variable is dropped', { [A]: BY_VARIABLE }, { [A]: bucket('assets') }],
    ['passes', 'the variable stays', { [A]: BY_VARIABLE }, {}],
    ['protection-removed', "AWS's deletion protection", { [A]: table('orders', { deletionProtectionEnabled: true }) }, { [A]: table('orders', { deletionProtectionEnabled: false }) }],
    ['protection-removed', "the deployer's mark", { ...PLAIN, [A]: marked(FLUX_KEEP), [APP]: flux() }, PLAIN],
    ['passes', 'a mark that it never obeyed', { ...PLAIN, [A]: marked(NO_PRUNE), [APP]: flux() }, PLAIN],
    ['immutable-changed', 'another region', { [A]: marked({ 'services.k8s.aws/region': 'us-east-1' }) }, { [A]: marked({ 'services.k8s.aws/region': 'eu-west-1' }) }],
    ['immutable-changed', "a region in place of the controller's", { [A]: marked({}) }, { [A]: marked({ 'services.k8s.aws/region': 'eu-west-1' }) }],
    ['immutable-changed', "the controller's in place of a region", { [A]: marked({ 'services.k8s.aws/region': 'eu-west-1' }) }, { [A]: marked({}) }],
    ['immutable-changed', 'a reference that names the resource', { [A]: nodegroupOf('blue') }, { [A]: nodegroupOf('green') }],
    ['immutable-changed', 'a value in place of that reference', { [A]: [EKS, nodegroupOf('a')] }, { [A]: [EKS, nodegroupIn('green')] }],
    ['passes', 'the value that it stood for', { [A]: [EKS, nodegroupOf('a')] }, { [A]: [EKS, nodegroupIn('blue')] }],
    ['immutable-changed', "a Subnet's VPC", { [A]: subnetIn('a') }, { [A]: subnetIn('b') }],
    ['immutable-changed', "a Subnet's addresses", { [A]: subnetIn('a') }, { [A]: subnetIn('a', '10.0.2.0/24') }],
    ['immutable-changed', "a Namespace's account is dropped", { ...PLAIN, 'ns.yaml': namespace({ 'services.k8s.aws/owner-account-id': '111122223333' }) }, { 'ns.yaml': namespace() }],
    ['removed', 'a Namespace that Argo CD makes deletes', { ...RETAINING, [APP]: managing(policy('delete')) }, { [A]: gone }],
    ['passes', 'one that retains', { ...PLAIN, 'pin.yaml': pin('s3', '1.10.0'), [APP]: managing(policy('retain')) }, { [A]: gone }],
    ['removed', 'its retain goes with the object', { ...PLAIN, 'pin.yaml': pin('s3', '1.10.0'), [APP]: managing(policy('retain')) }, { [A]: gone, 'shop/jobs.yaml': gone, [APP]: managing() }],
    ['removed', 'one of two manifests of the Namespace deletes', { ...RETAINING, 'a.yaml': namespace(), 'z.yaml': namespace(policy('delete')) }, { [A]: gone }],
    ['removed', 'an object that may be in such a Namespace', { ...RETAINING, [A]: bucket('assets', {}, { namespace: undefined }), 'z.yaml': namespace(policy('delete')) }, { [A]: gone }],
    ['change-unjudged', 'a retain that a suspended deployer may not have applied', { ...KEPT, [APP]: flux({ suspend: true }) }, { [A]: gone, [APP]: flux() }],
    ['protection-removed', 'an Application gains the finalizer', { ...PLAIN, [APP]: argo({}, {}, { finalizers: [] }) }, { [APP]: argo() }],
    ['protection-removed', 'Flux begins to prune', { ...PLAIN, [APP]: flux({ prune: false }) }, { [APP]: flux() }],
    ['passes', 'the same where all is retained', { ...KEPT, [APP]: flux({ prune: false }) }, { [APP]: flux() }],
  ],
  'no known deployer': [
    ['removed', 'no mark counts', { ...PLAIN, [A]: marked({ ...NO_PRUNE, ...FLUX_KEEP }) }, { [A]: gone }],
    ['removed', 'an object that only a new file of values turns on', { ...SWITCHED, 'shop/values.yaml': 'logs: true' }, { 'shop/values.yaml': 'logs: false', 'shop/ci/all-values.yaml': 'logs: true' }],
    ['change-unjudged', 'an Application in an overlay that does not build', { ...PLAIN, [APP]: argo(), 'apps/kustomization.yaml': 'resources: [shop.yaml, gone.yaml]' }, { 'apps/kustomization.yaml': 'resources: [gone.yaml]', [APP]: gone }],
    ['passes', 'the same overlay, left alone', { ...PLAIN, [APP]: argo(), 'apps/kustomization.yaml': 'resources: [shop.yaml, gone.yaml]' }, {}],
    ['removed', "nor does Helm's, as Argo CD may deploy the chart", { ...CHART, [T]: marked(HELM_KEEP) }, { [T]: gone }],
    ['removed', 'values outside the chart', { ...ON, 'envs/prod/values.yaml': 'logs: true' }, { 'envs/prod/values.yaml': 'logs: false' }],
    ['removed', 'such values that gain the key', OUTSIDE, { 'envs/prod/values.yaml': 'logs: false\nimage: a' }],
    ['passes', 'such values with another image', OUTSIDE, { 'envs/prod/values.yaml': 'image: b' }],
    ['change-unjudged', 'a first namespace', { [A]: bucket('assets', {}, { namespace: undefined }) }, { [A]: bucket('assets') }],
    ['passes', "another chart's values", { ...ON, 'web/Chart.yaml': chartOf('web'), 'envs/web.yaml': 'logs: true', 'b.yaml': 'logs: true\nport: 1' }, { 'envs/web.yaml': gone, 'b.yaml': gone }],
    ['moved', 'a dependency that is dropped', { ...CHART, 'top/Chart.yaml': chartOf('top', SUBCHART) }, { 'top/Chart.yaml': chartOf('top') }],
    ['passes', 'a chart that becomes a dependency', CHART, { 'top/Chart.yaml': chartOf('top', SUBCHART) }],
    ['moved', 'a move to another overlay', OVERLAY, { [A]: gone, 'shop/kustomization.yaml': 'resources: [jobs.yaml]', 'web/a.yaml': bucket('assets'), 'web/kustomization.yaml': 'resources: [a.yaml]' }],
    ['removed', "an object among a chart's CRDs", { ...CHART, 'shop/crds/b.yaml': bucket('logs') }, { 'shop/crds/b.yaml': gone }],
    ['change-unjudged', 'an Application that is given as values', { ...PLAIN, 'v.yaml': { applications: { shop: appSpec() } } }, { 'v.yaml': 'applications: {}' }],
    ['passes', 'another one beside it', { ...PLAIN, 'v.yaml': { applications: { shop: appSpec(), web: appSpec({ path: 'web' }) } } }, { 'v.yaml': { applications: { shop: appSpec() } } }],
    ['change-unjudged', 'an Application in Terraform', { ...PLAIN, 'a.tf': `source {\n  repo_url = "${URL}"\n  path = "shop"\n}` }, { 'a.tf': gone }],
    ['change-unjudged', 'a source that is a part of the repository', { 'deploy/shop/a.yaml': bucket('assets'), [APP]: flux() }, { [APP]: gone }],
    ['removed', 'a deployer of the root of any repository', { ...PLAIN, [APP]: flux({ path: './', prune: false }) }, { [A]: gone }],
    ['change-unjudged', 'a service that the atlas lacks', { ...PLAIN, 'b.yaml': resource('a', {}, { service: 'novelthing', kind: 'Thing' }) }, { 'b.yaml': gone }],
    ['passes', 'a first deployer', PLAIN, { [APP]: flux() }],
    ['immutable-changed', 'a name with a variable', { [A]: bucket('assets', { name: 'a-${STAGE}' }) }, { [A]: bucket('assets', { name: 'b-${STAGE}' }) }],
    ['removed', 'a template for envsubst', { ...PLAIN, 'b.yaml.tpl': bucket('logs') }, { 'b.yaml.tpl': gone }],
    ['change-unjudged', 'a script that applies one', { ...PLAIN, 'up.sh': SCRIPT }, { 'up.sh': gone }],
    ['passes', 'the same script, left alone', { ...PLAIN, 'up.sh': SCRIPT, 'README.md': SCRIPT }, { 'README.md': gone }],
    ['change-unjudged', 'a file that could not be read', { ...PLAIN, 'b.yaml': `${yamlOf(bucket('logs'))}\tbroken` }, { 'b.yaml': gone }],
    ['passes', 'the same file, mended', { ...PLAIN, 'b.yaml': `${yamlOf(bucket('logs'))}\tbroken` }, { 'b.yaml': bucket('logs') }],
  ],
};

for (const [tool, rows] of Object.entries(CHANGES))
  for (const [verdict, title, base, files] of rows)
    test.serial([tool, title].map(String).join(': '), async (t) => {
      const result = await check(files, { base });
      t.is(verdictOf(result), verdict, result.text);
    });

test('a link that a deployer follows is a file of its folder', async (t) => {
  const folder = createRepository(
    {},
    { 'common/a.yaml': bucket('assets'), 'shop/jobs.yaml': queue('jobs'), [APP]: argo() },
  );
  symlinkSync('../common/a.yaml', join(folder, A));
  runGit(folder, 'add', '.');
  runGit(folder, 'commit', '-m', 'link');
  rmSync(join(folder, A));
  t.is(verdictOf(await examine(['check', folder, '--base', 'HEAD'])), 'withdrawn');
});

test('a submodule that is not checked out stops the run where a deployer reaches it', async (t) => {
  const withSubmodule = (path) => {
    const folder = createRepository({}, { ...PLAIN, [APP]: flux() });
    mkdirSync(join(folder, path));
    runGit(folder, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},${path}`);
    return examine(['check', folder]);
  };
  t.is(verdictOf(await withSubmodule('shop/more')), 'not-rendered');
  t.is(verdictOf(await withSubmodule('theme')), 'passes');
});

test('a change that the API server refuses is said to delete the object where Flux forces it', async (t) => {
  const renamed = { [A]: bucket('assets', { name: 'images' }) };
  const { text } = await check(renamed, { base: { ...PLAIN, [APP]: flux({ force: true }) } });
  t.regex(text, /Flux is set to force it/);
});
