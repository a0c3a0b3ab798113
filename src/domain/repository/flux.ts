// What a Flux Kustomization or HelmRelease installs, and when it deletes objects.
import { dig, listAt, textAt, textsAt } from '../../lib/values.ts';
import type { KubeObject } from '../kube/object.ts';
import { omitKnownSettings, oneOf } from './deployers.ts';
import { tokenize } from './environments.ts';
import { asKustomization, parseInlineValues, versionAt, type Install, type ValuesSource } from './installs.ts';
import { itemsAt, valueAt, type Deployer, type Lookup, type RepoManifest } from './manifests.ts';
import { readVariables } from './post-build.ts';

const COMMON = 'interval|retryInterval|timeout|dependsOn|suspend|healthCheckExprs|targetNamespace|commonMetadata';
const KNOWN_KUSTOMIZATION_SETTINGS = oneOf(
  COMMON,
  'path|prune|deletionPolicy|wait|healthChecks|decryption|serviceAccountName|buildMetadata',
  'namePrefix|nameSuffix|patches|images|components|ignoreMissingComponents|postBuild.substitute(?:From)?',
);
const KNOWN_HELM_RELEASE_SETTINGS = oneOf(
  COMMON,
  'releaseName|storageNamespace|values|valuesFrom|postRenderers',
  'maxHistory|serviceAccountName|persistentClient|driftDetection|test|waitStrategy|install|uninstall',
  'chart.(?:metadata|spec.(?:chart|version|interval|reconcileStrategy|valuesFiles|ignoreMissingValuesFiles|verify))',
  '(?:upgrade|rollback).(?:timeout|disableWait|disableWaitForJobs|disable\\w+Validation|crds|serverSideApply)',
  'upgrade.(?:strategy|remediation.(?:retries|ignoreTestFailures|remediateLastFailure))',
);
const KNOWN_SOURCE_SETTINGS = oneOf('interval|timeout|suspend|secretRef|provider|proxySecretRef|verify|ignore');

export function fluxKustomizationToInstall(manifest: RepoManifest, lookUp: Lookup): Install {
  const { spec, metadata } = manifest.object;
  const sourceName = textAt(spec, 'sourceRef', 'name');
  const source = lookUp(textAt(spec, 'sourceRef', 'kind') ?? '', sourceName);
  return {
    tool: 'Flux',
    name: metadata.name,
    path: textAt(spec, 'path') ?? '.',
    namespace: textAt(spec, 'targetNamespace'),
    values: [],
    tokens: [],
    locateVersion: () => manifest.locate(['spec', 'path']),
    deployer: fluxDeployer(manifest, source),
    repository: textAt(source?.object.spec, 'url') ?? sourceName,
    kustomize: asKustomization(valueAt(manifest, 'spec'), { namespace: 'targetNamespace', images: 'images' }),
    ignore: textAt(source?.object.spec, 'ignore'),
    variables: readVariables(dig(spec, 'postBuild'), lookUp),
    commonMetadata: valueAt(manifest, 'spec', 'commonMetadata'),
  };
}

export function helmReleaseToInstall(release: RepoManifest, lookUp: Lookup): Install {
  const { spec, metadata } = release.object;
  const chart = valueAt(release, 'spec', 'chart', 'spec');
  const source = lookUp(textAt(spec, 'chartRef', 'kind') ?? '', textAt(spec, 'chartRef', 'name'));
  const template = source?.object.kind === 'HelmChart' ? valueAt(source, 'spec') : chart;
  const isInGit = ['GitRepository', 'Bucket'].includes(textAt(template.value, 'sourceRef', 'kind') ?? '');
  const git = isInGit ? lookUp('GitRepository', textAt(template.value, 'sourceRef', 'name')) : undefined;
  const valuesFiles = textsAt(template.value, 'valuesFiles');
  const repository = source?.object.kind === 'OCIRepository' ? source : git;
  return {
    tool: 'Flux',
    name: fluxReleaseName(release.object),
    ...(repository
      ? parseSourceRef(repository)
      : {
          chart: textAt(template.value, 'chart'),
          version: versionAt(template.value, 'version') ?? '*',
          locateVersion: () => template.locate(['version']),
        }),
    path: isInGit ? textAt(template.value, 'chart') : undefined,
    namespace: textAt(spec, 'targetNamespace') ?? metadata.namespace,
    values: [
      ...valuesFiles.map((file): ValuesSource => ({ file, from: isInGit ? 'root' : 'chart' })),
      ...listAt(spec, 'valuesFrom').flatMap((from) => readValuesFrom(from, lookUp) ?? []),
      valueAt(release, 'spec', 'values'),
    ],
    omitsDefaults: valuesFiles.length > 0,
    upgradesCrds: textAt(spec, 'upgrade', 'crds') === 'CreateReplace',
    tokens: tokenize(metadata.name),
    object: release.object,
    deployer: fluxDeployer(release, git),
    valuesElsewhere: listAt(spec, 'valuesFrom').filter((from) => readValuesFrom(from, lookUp) === 'unknown'),
    ignore: textAt(git?.object.spec, 'ignore'),
    commonMetadata: valueAt(release, 'spec', 'commonMetadata'),
    postRenderers: itemsAt(release, 'spec', 'postRenderers').map((each) => valueAt(each, 'kustomize')),
  };
}

/** Reads the URL and the version of an OCIRepository or a GitRepository. */
export function parseSourceRef(repository: RepoManifest): Pick<Install, 'chart' | 'version' | 'locateVersion'> {
  const ref = dig(repository.object.spec, 'ref');
  const key = ['digest', 'commit', 'semver', 'tag', 'branch'].find((name) => dig(ref, name) !== undefined) ?? 'tag';
  // Even if a digest or a commit takes precedence, a tag beside it says which version that is.
  const versionKey = key === 'semver' ? key : 'tag';
  return {
    chart: textAt(repository.object.spec, 'url'),
    version: versionAt(ref, versionKey),
    locateVersion: () => repository.locate(['spec', 'ref', versionKey]),
  };
}

function readValuesFrom(from: unknown, lookUp: Lookup): ValuesSource | undefined {
  const configMap = textAt(from, 'kind') === 'ConfigMap' ? lookUp('ConfigMap', textAt(from, 'name')) : undefined;
  if (!configMap || textAt(from, 'targetPath')) return 'unknown';
  return parseInlineValues(valueAt(configMap, 'data', textAt(from, 'valuesKey') ?? 'values.yaml'));
}

/** `source` is the Flux source, such as a GitRepository, that the declaration refers to. */
function fluxDeployer(declaration: RepoManifest, source: RepoManifest | undefined): Deployer {
  const { kind, metadata, spec } = declaration.object;
  const common = { name: `${kind} ${metadata.name}`, declaration };
  const sourceSettings = Object.fromEntries(
    Object.entries(omitKnownSettings(source?.object.spec, KNOWN_SOURCE_SETTINGS)).map(([path, value]) => [
      `${path} of its ${source?.object.kind}`,
      value,
    ]),
  );
  if (kind === 'HelmRelease') {
    const namespaceIn = (field: string): string | undefined => textAt(spec, field) ?? metadata.namespace;
    return {
      ...common,
      tool: 'Helm',
      cascades: true,
      prunes: 'always',
      release: [
        fluxReleaseName(declaration.object),
        namespaceIn('targetNamespace'),
        namespaceIn('storageNamespace'),
      ].join(' '),
      unknownSettings: { ...omitKnownSettings(spec, KNOWN_HELM_RELEASE_SETTINGS), ...sourceSettings },
    };
  }
  const [prunes, policy = 'MirrorPrune'] = [dig(spec, 'prune') !== false, textAt(spec, 'deletionPolicy')];
  return {
    ...common,
    tool: 'Flux',
    cascades: policy === 'MirrorPrune' ? prunes : policy !== 'Orphan',
    prunes: prunes ? 'always' : 'never',
    unknownSettings: { ...omitKnownSettings(spec, KNOWN_KUSTOMIZATION_SETTINGS), ...sourceSettings },
  };
}

function fluxReleaseName({ metadata, spec }: KubeObject): string {
  const target = textAt(spec, 'targetNamespace');
  return textAt(spec, 'releaseName') ?? (target ? `${target}-${metadata.name}` : metadata.name);
}
