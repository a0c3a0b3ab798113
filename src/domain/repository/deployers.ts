// What each deploying tool deletes, and which of its settings are known. The others may do anything.
import { unique } from '../../lib/collections.ts';
import { dig, isFields, sameValue, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { annotationOf, asObject, groupOf, labelOf, type KubeObject } from '../kube/object.ts';
import type { Deployer, RepoManifest } from './manifests.ts';

// Each pattern matches the settings that `check` applies itself, and those that can neither delete nor change an object.
const oneOf = (...paths: string[]): RegExp => new RegExp(`^(?:${paths.join('|')})$`);

const KNOWN_OF_APPLICATION = oneOf(
  'project|info|revisionHistoryLimit|ignoreDifferences|sources|destination.namespace',
  'syncPolicy.(?:retry|automated.(?:selfHeal|enabled)|managedNamespaceMetadata.labels)',
  'syncPolicy.syncOptions.(?:CreateNamespace|ServerSideApply|ClientSideApplyMigration|ApplyOutOfSyncOnly|Validate)',
  'syncPolicy.syncOptions.(?:SkipDryRunOnMissingResource|RespectIgnoreDifferences|FailOnSharedResource)',
  'syncPolicy.syncOptions.(?:Prune|PruneLast|PrunePropagationPolicy|Delete)',
  'source.(?:path|name|ref|directory.(?:recurse|include|exclude))',
  'source.kustomize.(?:namePrefix|nameSuffix|namespace|patches|components|ignoreMissingComponents|images|replicas)',
  'source.kustomize.(?:(?:common|forceCommon)(?:Labels|Annotations)|labelWithoutSelector|labelIncludeTemplates)',
  'source.helm.(?:valueFiles|values|valuesObject|parameters|releaseName|ignoreMissingValueFiles|passCredentials)',
  'source.helm.(?:skipCrds|skipTests|skipSchemaValidation)',
);
const OF_FLUX = 'interval|retryInterval|timeout|dependsOn|suspend|healthCheckExprs|targetNamespace|commonMetadata';
const KNOWN_OF_KUSTOMIZATION = oneOf(
  OF_FLUX,
  'path|prune|deletionPolicy|wait|healthChecks|decryption|serviceAccountName|buildMetadata',
  'namePrefix|nameSuffix|patches|images|components|ignoreMissingComponents|postBuild.substitute(?:From)?',
);
const KNOWN_OF_HELM_RELEASE = oneOf(
  OF_FLUX,
  'releaseName|storageNamespace|values|valuesFrom|postRenderers',
  'maxHistory|serviceAccountName|persistentClient|driftDetection|test|waitStrategy|install|uninstall',
  'chart.(?:metadata|spec.(?:chart|version|interval|reconcileStrategy|valuesFiles|ignoreMissingValuesFiles|verify))',
  '(?:upgrade|rollback).(?:timeout|disableWait|disableWaitForJobs|disable\\w+Validation|crds|serverSideApply)',
  'upgrade.(?:strategy|remediation.(?:retries|ignoreTestFailures|remediateLastFailure))',
);
const KNOWN_OF_SOURCE = oneOf('interval|timeout|suspend|secretRef|provider|proxySecretRef|verify|ignore');
const KNOWN_OF_HELMFILE = oneOf(
  'name|namespace|chart|version|values|set|installed|labels|needs|wait|waitForJobs|timeout|createNamespace|historyMax',
);

/** Turning one of these off is harmless. Turning it on is not. */
const DELETING = /(?:^|\.)(?:prune|allowEmpty|force|Force|Replace|cleanupOnFail)$/;

/** One more cluster gives an ApplicationSet more Applications, and changes none. */
const ADDING = /^clusters\./;

/** The settings that are not known, by their paths. */
function omitKnownSettings(value: unknown, known: RegExp, path = ''): Fields {
  if (value === undefined || value === null || known.test(path)) return {};
  if (!isFields(value)) return DELETING.test(path) && String(value as string) === 'false' ? {} : { [path]: value };
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) =>
      Object.entries(omitKnownSettings(child, known, path ? `${path}.${key}` : key)),
    ),
  );
}

export function findChangedSettings(before: Fields = {}, after: Fields = {}): string[] {
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (path) =>
      !sameValue(before[path], after[path]) &&
      !(DELETING.test(path) && after[path] === undefined) &&
      !(ADDING.test(path) && before[path] === undefined),
  );
}

/** `application` is the declaration itself, or what an ApplicationSet makes. Each source has its own settings. */
export function argoDeployer(declaration: RepoManifest, application: unknown, source: unknown): Deployer {
  const spec = dig(application, 'spec');
  const policy = dig(spec, 'syncPolicy');
  const options = textsAt(policy, 'syncOptions');
  const finalizers = textsAt(application, 'metadata', 'finalizers');
  // An ApplicationSet adds the finalizer only to a template that has none of its own.
  const getsFinalizer =
    declaration.object.kind === 'ApplicationSet' &&
    finalizers.length === 0 &&
    dig(declaration.object.spec, 'syncPolicy', 'preserveResourcesOnDeletion') !== true;
  const automated = dig(policy, 'automated');
  const prunes = dig(automated, 'prune') === true && dig(automated, 'enabled') !== false;
  const destination = dig(spec, 'destination');
  const isInCluster = textAt(destination, 'server') === 'https://kubernetes.default.svc';
  const [namespace, annotations] = [
    textAt(destination, 'namespace'),
    dig(policy, 'managedNamespaceMetadata', 'annotations'),
  ];
  const settings = {
    ...(isFields(spec) && spec),
    destination: {
      ...(isFields(destination) && destination),
      ...(isInCluster && { name: 'in-cluster', server: undefined }),
    },
    source: {
      ...(isFields(source) && source),
      repoURL: textAt(source, 'repoURL')?.replace(/(?:\.git)?\/?$/, ''),
      // The objects that are given as values to a published chart do not depend on its version.
      targetRevision: textAt(source, 'chart') ? undefined : dig(source, 'targetRevision'),
    },
    syncPolicy: {
      ...(isFields(policy) && policy),
      automated: { ...(isFields(automated) && automated), prune: prunes },
      syncOptions: Object.fromEntries(options.map((option) => [option.replace(/=.*/, ''), option.replace(/.*=/, '')])),
    },
  };
  return {
    tool: 'Argo CD',
    name: `Application ${textAt(application, 'metadata', 'name') ?? ''}`,
    declaration,
    cascades: getsFinalizer || finalizers.some((name) => name.startsWith('resources-finalizer.argocd')),
    prunes: prunes ? 'always' : 'on request',
    syncOptions: options,
    managedNamespace:
      annotations && options.includes('CreateNamespace=true')
        ? asObject({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, annotations } })
        : undefined,
    unknownSettings: omitKnownSettings(settings, KNOWN_OF_APPLICATION),
  };
}

/** `source` is the GitRepository, or the like, that it names. */
export function fluxDeployer(declaration: RepoManifest, source: RepoManifest | undefined): Deployer {
  const { kind, metadata, spec } = declaration.object;
  const common = { name: `${kind} ${metadata.name}`, declaration };
  const ofSource = Object.fromEntries(
    Object.entries(omitKnownSettings(source?.object.spec, KNOWN_OF_SOURCE)).map(([path, value]) => [
      `${path} of its ${source?.object.kind}`,
      value,
    ]),
  );
  if (kind === 'HelmRelease') {
    const placeOf = (field: string): string | undefined => textAt(spec, field) ?? metadata.namespace;
    return {
      ...common,
      tool: 'Helm',
      cascades: true,
      prunes: 'always',
      release: [fluxReleaseName(declaration.object), placeOf('targetNamespace'), placeOf('storageNamespace')].join(' '),
      unknownSettings: { ...omitKnownSettings(spec, KNOWN_OF_HELM_RELEASE), ...ofSource },
    };
  }
  const [prunes, policy = 'MirrorPrune'] = [dig(spec, 'prune') !== false, textAt(spec, 'deletionPolicy')];
  return {
    ...common,
    tool: 'Flux',
    cascades: policy === 'MirrorPrune' ? prunes : policy !== 'Orphan',
    prunes: prunes ? 'always' : 'never',
    unknownSettings: { ...omitKnownSettings(spec, KNOWN_OF_KUSTOMIZATION), ...ofSource },
  };
}

export function fluxReleaseName({ metadata, spec }: KubeObject): string {
  const target = textAt(spec, 'targetNamespace');
  return textAt(spec, 'releaseName') ?? (target ? `${target}-${metadata.name}` : metadata.name);
}

/** `around` is what else in the helmfile can change the release. */
export function helmfileDeployer(declaration: RepoManifest, around: Fields): Deployer {
  return {
    tool: 'Helm',
    name: `release ${declaration.object.metadata.name}`,
    declaration,
    cascades: true,
    prunes: 'always',
    unknownSettings: { ...omitKnownSettings(declaration.value, KNOWN_OF_HELMFILE), ...around },
  };
}

export function withUnknownSettings(deployer: Deployer, more: Fields): Deployer {
  return { ...deployer, unknownSettings: { ...deployer.unknownSettings, ...more } };
}

/** What deploys the object, then what deploys that, and so on. */
export function deployerChain(deployer: Deployer | undefined): Deployer[] {
  return deployer ? [deployer, ...deployerChain(deployer.declaration.bundle.deployer)] : [];
}

/** A tool prunes an object that it no longer finds, and cascades when what deploys the object is itself deleted. */
export type Deletion = 'prune' | 'cascade';

const parseSyncOptions = (object: KubeObject): string[] =>
  annotationOf(object, 'argocd.argoproj.io/sync-options')
    ?.split(',')
    .map((option) => option.trim()) ?? [];

const FLUX_PRUNE = 'kustomize.toolkit.fluxcd.io/prune';

/** The marks that ask a tool to leave an object in the cluster, each with the cases in which it is obeyed. */
const KEEP_ANNOTATIONS: {
  name: string;
  isOn: (object: KubeObject) => boolean;
  obeyed: `${Deployer['tool']} ${Deletion}`[];
}[] = [
  {
    name: 'Prune=false',
    isOn: (object) => parseSyncOptions(object).includes('Prune=false'),
    obeyed: ['Argo CD prune'],
  },
  {
    name: 'Delete=false',
    isOn: (object) => parseSyncOptions(object).includes('Delete=false'),
    obeyed: ['Argo CD cascade'],
  },
  {
    name: 'helm.sh/resource-policy: keep',
    isOn: (object) => annotationOf(object, 'helm.sh/resource-policy') === 'keep',
    obeyed: ['Helm prune', 'Helm cascade', 'Argo CD cascade'],
  },
  {
    name: `${FLUX_PRUNE}: disabled`,
    isOn: (object) => [annotationOf, labelOf].some((read) => read(object, FLUX_PRUNE) === 'disabled'),
    obeyed: ['Flux prune', 'Flux cascade'],
  },
];

export function findKeepAnnotations(object: KubeObject): string[] {
  return KEEP_ANNOTATIONS.filter(({ isOn }) => isOn(object)).map(({ name }) => name);
}

export function isKeptBy(tool: Deployer['tool'], deletion: Deletion, object: KubeObject): boolean {
  // Argo CD tracks no CRD, and so deletes none.
  if (tool === 'Argo CD' && groupOf(object) === 'apiextensions.k8s.io') return true;
  return KEEP_ANNOTATIONS.some(({ isOn, obeyed }) => obeyed.includes(`${tool} ${deletion}`) && isOn(object));
}

/** Whether Flux deletes the object, and makes it anew, when the API server refuses a change to it. */
export function isForced({ object, bundle: { deployer } }: RepoManifest): boolean {
  const isMarked = [annotationOf, labelOf].some(
    (read) => read(object, 'kustomize.toolkit.fluxcd.io/force')?.toLowerCase() === 'enabled',
  );
  return deployer?.tool === 'Flux' && (isMarked || dig(deployer.declaration.object.spec, 'force') === true);
}

/** The setting under which an edit of the object, such as a new `retain`, does not reach the cluster. */
export function findApplyBlocker({ object, bundle: { deployer } }: RepoManifest): string | undefined {
  const suspended = deployerChain(deployer).find(({ declaration }) => dig(declaration.object.spec, 'suspend') === true);
  if (suspended) return `${suspended.name} is suspended`;
  const key = 'kustomize.toolkit.fluxcd.io/ssa';
  const isOnce = deployer?.tool === 'Flux' && annotationOf(object, key)?.toLowerCase() === 'ifnotpresent';
  return isOnce ? `it has ${key}: IfNotPresent` : undefined;
}

/** The setting under which the tool deletes the object in order to apply it. */
export function findRecreateSetting({ object, bundle }: RepoManifest): string | undefined {
  const tool = bundle.deployer?.tool;
  const hook = ['argocd.argoproj.io/hook', 'helm.sh/hook'].find(
    (key) => ![undefined, 'Skip'].includes(annotationOf(object, key)),
  );
  if (tool === 'Flux' || tool === 'kro') return undefined;
  if (hook && (tool !== 'Helm' || hook === 'helm.sh/hook')) return `the annotation ${hook}`;
  const options = [...parseSyncOptions(object), ...(bundle.deployer?.syncOptions ?? [])];
  return tool !== 'Helm' && options.includes('Force=true') && options.includes('Replace=true')
    ? 'Force=true with Replace=true'
    : undefined;
}
