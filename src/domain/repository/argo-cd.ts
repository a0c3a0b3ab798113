// What an Argo CD Application installs, and when it deletes objects.
import { dig, fieldsAt, isFields, textAt, textsAt } from '../../lib/values.ts';
import { asObject } from '../kube/object.ts';
import type { GeneratedApplication } from './application-sets.ts';
import { omitKnownSettings, oneOf, withUnknownSettings } from './deployers.ts';
import { tokenize } from './environments.ts';
import {
  asKustomization,
  findUnparsedSettings,
  parseInlineValues,
  parseSetValue,
  versionAt,
  type Install,
  type ValuesSource,
} from './installs.ts';
import { itemsAt, valueAt, type Deployer, type RepoManifest } from './manifests.ts';

const KNOWN_APPLICATION_SETTINGS = oneOf(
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

/** `generated` is given if the declaration is an ApplicationSet. */
export function applicationToInstalls(declaration: RepoManifest, generated?: GeneratedApplication): Install[] {
  const application = generated ?? declaration;
  const { value } = application;
  const sources = dig(value, 'spec', 'sources')
    ? itemsAt(application, 'spec', 'sources')
    : [valueAt(application, 'spec', 'source')];
  const destination = dig(value, 'spec', 'destination');
  const name = textAt(value, 'metadata', 'name');
  return sources.map((source) => {
    const helm = dig(source.value, 'helm');
    const files = textsAt(helm, 'valueFiles');
    const parameters = itemsAt(source, 'helm', 'parameters');
    const inline = dig(helm, 'valuesObject')
      ? valueAt(source, 'helm', 'valuesObject')
      : parseInlineValues(valueAt(source, 'helm', 'values'));
    const [chart, repository] = [textAt(source.value, 'chart'), textAt(source.value, 'repoURL')];
    return {
      tool: 'Argo CD',
      name: textAt(helm, 'releaseName') ?? name ?? '',
      chart: chart ?? repository,
      path: chart ? undefined : textAt(source.value, 'path'),
      version: versionAt(source.value, 'targetRevision'),
      locateVersion: () => source.locate(['targetRevision']),
      namespace: textAt(destination, 'namespace'),
      values: [
        // A leading `$name/` or `/` means the root of a repository.
        ...files.map((file): ValuesSource => ({
          file: file.replace(/^(?:\$[\w-]+)?\//, ''),
          from: /^[$/]/.test(file) ? 'root' : 'chart',
        })),
        ...(inline ? [inline] : []),
        ...parameters.map(parseSetValue),
      ],
      upgradesCrds: dig(helm, 'skipCrds') !== true,
      tokens: [
        ...(generated?.tokens ?? []),
        ...tokenize(name, textAt(destination, 'name'), textAt(destination, 'server'), ...files),
      ],
      object: declaration.object,
      deployer: withUnknownSettings(argoDeployer(declaration, value, source.value), {
        ...generated?.unknownSettings,
        'source.helm.parameters': findUnparsedSettings(parameters),
        'source.helm.values': inline === 'unknown' ? dig(helm, 'values') : undefined,
      }),
      repository,
      kustomize: asKustomization(valueAt(source, 'kustomize'), {
        namespace: 'namespace',
        commonLabels: 'commonLabels',
        commonAnnotations: 'commonAnnotations',
      }),
      directory: dig(source.value, 'directory'),
      usesPlugin: isFields(dig(source.value, 'plugin')),
    };
  });
}

/** `application` is the declaration, or an Application that it generates. Each source gets its own deployer. */
function argoDeployer(declaration: RepoManifest, application: unknown, source: unknown): Deployer {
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
  const namespace = textAt(destination, 'namespace');
  const annotations = dig(policy, 'managedNamespaceMetadata', 'annotations');
  const settings = {
    ...fieldsAt(spec),
    destination: {
      ...fieldsAt(destination),
      ...(isInCluster && { name: 'in-cluster', server: undefined }),
    },
    source: {
      ...fieldsAt(source),
      repoURL: textAt(source, 'repoURL')?.replace(/(?:\.git)?\/?$/, ''),
      // Ignore a published chart's version: the objects passed to it as values do not depend on that.
      targetRevision: textAt(source, 'chart') ? undefined : dig(source, 'targetRevision'),
    },
    syncPolicy: {
      ...fieldsAt(policy),
      automated: { ...fieldsAt(automated), prune: prunes },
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
    unknownSettings: omitKnownSettings(settings, KNOWN_APPLICATION_SETTINGS),
  };
}
