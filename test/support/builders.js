// Valid objects and charts, for a test to change in one place.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toYaml } from '../../src/lib/yaml.ts';
import { scratchFolder } from './run.js';

export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties, extra = {}) => ({ type: 'object', properties, ...extra });
export const list = (items, extra = {}) => ({ type: 'array', items, ...extra });
export const reference = object({ from: object({ name: string, namespace: string }) });

export function crd({
  kind = 'Crate',
  service = 'depot',
  group = `${service}.services.k8s.aws`,
  fields = { name: string },
  ...options
} = {}) {
  const { spec = object(fields), scope = 'Namespaced', shortNames, generator, version = {} } = options;
  const plural = `${kind.toLowerCase()}s`;
  const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      name: `${plural}.${group}`,
      annotations: generator && { 'controller-gen.kubebuilder.io/version': generator },
    },
    spec: {
      group,
      scope,
      names: { kind, plural, shortNames },
      versions: [
        {
          name: 'v1alpha1',
          served: true,
          storage: true,
          subresources: { status: {} },
          schema: { openAPIV3Schema: object({ spec, status }) },
          ...version,
        },
      ],
    },
  };
}

export function sharedCrd(fields, options) {
  return crd({ kind: 'Selector', group: 'services.k8s.aws', scope: 'Cluster', fields, ...options });
}

export function resource(name, spec, { kind = 'Crate', service = 'depot', status, ...metadata } = {}) {
  return {
    apiVersion: `${service}.services.k8s.aws/v1alpha1`,
    kind,
    metadata: { name, namespace: 'default', ...metadata },
    spec,
    ...(status && { status }),
  };
}

/** A stored object as `kubectl apply` leaves it. */
export function applied(written, storedSpec) {
  const annotations = {
    ...written.metadata.annotations,
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(written),
  };
  return { ...written, metadata: { ...written.metadata, annotations }, spec: storedSpec };
}

/** The variables that do nothing unless a flag passes them on, as ACK's charts do. */
const FLAG_OF_VARIABLE = {
  ACK_WATCH_NAMESPACE: 'watch-namespace',
  ACK_WATCH_SELECTORS: 'watch-selectors',
  RECONCILE_RESOURCES: 'reconcile-resources',
  DELETION_POLICY: 'deletion-policy',
  FEATURE_GATES: 'feature-gates',
};

const flagsPassing = (env) =>
  Object.keys(env).flatMap((key) => (FLAG_OF_VARIABLE[key] ? [`--${FLAG_OF_VARIABLE[key]}`, `$(${key})`] : []));

export function deployment({
  service = 'depot',
  version = '1.0.0',
  namespace = 'ack-system',
  env = {},
  args = flagsPassing(env),
  ...options
} = {}) {
  const {
    image = `registry.example/aws-controllers-k8s/${service}-controller:${version}`,
    chartLabel = `${service}-chart-${version}`,
  } = options;
  const { name = `ack-${service}`, annotations } = options;
  const selector = { 'app.kubernetes.io/name': `${service}-chart`, 'app.kubernetes.io/instance': name };
  const variables = Object.entries({ ACK_SYSTEM_NAMESPACE: namespace, AWS_REGION: 'eu-west-1', ...env });
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace, annotations, labels: { ...selector, 'helm.sh/chart': chartLabel, ...options.labels } },
    spec: {
      replicas: options.replicas ?? 1,
      selector: { matchLabels: selector },
      template: {
        metadata: { labels: selector },
        spec: {
          serviceAccountName: `ack-${service}-controller`,
          containers: [
            { name: 'controller', image, args, env: variables.map(([key, value]) => ({ name: key, value })) },
          ],
        },
      },
    },
  };
}

/** The account that `deployment` runs as. */
export function accountOf(service = 'depot', namespace = 'ack-system') {
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: `ack-${service}-controller`, namespace } };
}

export const RBAC = 'rbac.authorization.k8s.io';

export function roleWithBinding(name, rules, account, namespace) {
  const kind = namespace ? 'Role' : 'ClusterRole';
  const metadata = { name, namespace };
  const subjects = [{ kind: 'ServiceAccount', ...account }];
  return [
    { apiVersion: `${RBAC}/v1`, kind, metadata, rules },
    { apiVersion: `${RBAC}/v1`, kind: `${kind}Binding`, metadata, roleRef: { apiGroup: RBAC, kind, name }, subjects },
  ];
}

export function yamlOf(...documents) {
  return documents
    .flat()
    .map((document) => `---\n${toYaml(document)}`)
    .join('');
}

export function writeFiles(files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function file(content, name = 'input.yaml') {
  return join(writeFiles({ [name]: content }), name);
}

export function manifestFile(...documents) {
  return file(yamlOf(...documents));
}

/** Much quicker to write and to read than YAML, for large dumps. */
export function jsonFile(...documents) {
  const lines = documents.flat().map((document) => JSON.stringify(document));
  return file(lines.join('\n'), 'input.json');
}

/** Writes a chart folder and returns its path. */
export function chart({ name, version = '1.0.0', crds = [], templates = [], dependencies, files = {} }) {
  return writeFiles({
    'Chart.yaml': toYaml({ apiVersion: 'v2', name, version, dependencies }),
    ...Object.fromEntries(crds.map((definition) => [`crds/${definition.metadata.name}.yaml`, yamlOf(definition)])),
    'templates/objects.yaml': yamlOf(templates),
    ...files,
  });
}

export function ackChart(version, crds, { service = 'depot', templates = [], ...options } = {}) {
  const rules = [
    { apiGroups: [`${service}.services.k8s.aws`], resources: ['*'], verbs: ['get', 'list', 'watch', 'patch'] },
    { apiGroups: [''], resources: ['namespaces', 'secrets'], verbs: ['get', 'list', 'watch'] },
  ];
  const access = roleWithBinding(`ack-${service}`, rules, {
    name: `ack-${service}-controller`,
    namespace: 'ack-system',
  });
  return chart({
    name: `${service}-chart`,
    version,
    crds,
    templates: [
      deployment({ service, version, ...options }),
      accountOf(service, options.namespace),
      ...access,
      ...templates,
    ],
  });
}

/** Fixtures for a field that a stale CRD drops: `keyRef` arrives in 1.1.0. */
export const depot = {
  oldCrd: crd({ fields: { name: string, lock: object({ enabled: { type: 'boolean' }, keyID: string }) } }),
  newCrd: crd({
    fields: { name: string, lock: object({ enabled: { type: 'boolean' }, keyID: string, keyRef: reference }) },
  }),
  oldChart: () => ackChart('1.0.0', [depot.oldCrd]),
  newChart: () => ackChart('1.1.0', [depot.newCrd]),
  crate: resource('tools', { name: 'tools', lock: { enabled: true, keyRef: { from: { name: 'depot-key' } } } }),
};
