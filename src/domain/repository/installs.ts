// The ways in which a repository says "install this chart" or "apply this folder".
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { dig, isEmpty, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import type { Tool } from '../kube/owner.ts';
import { generateApplications, type RepositoryListing } from './application-sets.ts';
import {
  isExpression,
  itemsAt,
  valueAt,
  type Bundle,
  type Deployer,
  type LocatedValue,
  type Lookup,
  type RepoManifest,
  type SourceLocation,
} from './manifests.ts';
import { argoDeployer, fluxDeployer, fluxReleaseName, helmfileDeployer, withUnknownSettings } from './deployers.ts';
import { tokenize } from './environments.ts';
import { readVariables, type Variables } from './flux.ts';

/** Values as they stand in the declaration, or a file of them. `unknown` ones are kept outside the repository. */
export type ValuesSource = LocatedValue | { file: string; from: 'chart' | 'root' | 'declaration' } | 'unknown';

export interface Install {
  tool: Tool;
  /** Of the release or the Application. */
  name: string;
  /** The name of a chart in a registry, or the address of a git repository. */
  chart?: string;
  /** A folder of a git repository, which may be this one. */
  path?: string;
  version?: string;
  /** Where the version is written. */
  locateVersion: () => SourceLocation;
  namespace?: string;
  /** The later override the earlier. */
  values: ValuesSource[];
  /** Its files of values stand in place of the chart's own. */
  omitsDefaults?: boolean;
  /** Absent where that depends on how Helm is run. */
  upgradesCrds?: boolean;
  /** Words that may name its environment, beside those of its file. */
  tokens: string[];
  /** Its annotations can silence a finding about it. */
  object?: KubeObject;
  deployer?: Deployer;
  /** The address of the git repository, or else the name of Flux's source. */
  repository?: string;
  /** The tool's own additions to the kustomization, in the fields of one. */
  kustomize?: LocatedValue;
  /** Argo CD's choice among the files of a folder. */
  directory?: unknown;
  /** The patterns of Flux's source, beside those of .sourceignore files. */
  ignore?: string;
  variables?: Variables;
  /** The Secrets and ConfigMaps that give values which are not read. */
  valuesElsewhere?: unknown[];
  commonMetadata?: LocatedValue;
  /** Each has Kustomize patches for a chart's output. */
  postRenderers?: LocatedValue[];
  /** A plug-in of Argo CD makes the manifests. */
  usesPlugin?: boolean;
}

/** A version that YAML has read as a number, such as 1.2, is a range. */
export function versionAt(value: unknown, ...keys: string[]): string | undefined {
  const found = dig(value, ...keys);
  return typeof found === 'number' ? String(found) : textAt(found);
}

export function findInstalls(manifest: RepoManifest, lookUp: Lookup, listing: RepositoryListing): Install[] {
  const { object } = manifest;
  switch (`${object.kind}.${groupOf(object)}`) {
    case 'Application.argoproj.io':
      return applicationToInstalls(manifest, manifest);
    case 'ApplicationSet.argoproj.io':
      return generateApplications(manifest, listing).flatMap((each) =>
        applicationToInstalls(each, manifest, each.tokens, each.unknownSettings),
      );
    case 'HelmRelease.helm.toolkit.fluxcd.io':
      return [helmReleaseToInstall(manifest, lookUp)];
    case 'Kustomization.kustomize.toolkit.fluxcd.io':
      return [fluxKustomizationToInstall(manifest, lookUp)];
    default:
      return [];
  }
}

/** `fields` maps those of a kustomization to the tool's names for them. */
function asKustomization(settings: LocatedValue, fields: Record<string, string>): LocatedValue | undefined {
  const given = Object.entries(fields).flatMap(([field, name]) => {
    const value = dig(settings.value, name) ?? '';
    return value === '' || isEmpty(value) ? [] : [[field, value] as const];
  });
  if (given.length === 0) return undefined;
  return {
    value: Object.fromEntries(given),
    locate: ([field = '', ...keys], part) => settings.locate([fields[field] ?? field, ...keys], part),
  };
}

const SAME_NAMES = { namePrefix: 'namePrefix', nameSuffix: 'nameSuffix', patches: 'patches', components: 'components' };

function fluxKustomizationToInstall(manifest: RepoManifest, lookUp: Lookup): Install {
  const { spec, metadata } = manifest.object;
  const sourceName = textAt(spec, 'sourceRef', 'name');
  const source = lookUp(textAt(spec, 'sourceRef', 'kind') ?? '', sourceName);
  const variables = readVariables(dig(spec, 'postBuild'), lookUp);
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
    kustomize: asKustomization(valueAt(manifest, 'spec'), {
      ...SAME_NAMES,
      namespace: 'targetNamespace',
      images: 'images',
    }),
    ignore: textAt(source?.object.spec, 'ignore'),
    variables,
    commonMetadata: valueAt(manifest, 'spec', 'commonMetadata'),
  };
}

function applicationToInstalls(
  application: LocatedValue,
  declaration: RepoManifest,
  tokens: string[] = [],
  ofSet: Fields = {},
): Install[] {
  const { value } = application;
  const sources = dig(value, 'spec', 'sources')
    ? itemsAt(application, 'spec', 'sources')
    : [valueAt(application, 'spec', 'source')];
  const destination = dig(value, 'spec', 'destination');
  return sources.map((source) => {
    const helm = dig(source.value, 'helm');
    const files = textsAt(helm, 'valueFiles');
    const inline = dig(helm, 'valuesObject')
      ? valueAt(source, 'helm', 'valuesObject')
      : parseInlineValues(valueAt(source, 'helm', 'values'));
    const [chart, repository] = [textAt(source.value, 'chart'), textAt(source.value, 'repoURL')];
    return {
      tool: 'Argo CD',
      name: textAt(helm, 'releaseName') ?? textAt(value, 'metadata', 'name') ?? '',
      chart: chart ?? repository,
      path: chart ? undefined : textAt(source.value, 'path'),
      version: versionAt(source.value, 'targetRevision'),
      locateVersion: () => source.locate(['targetRevision']),
      namespace: textAt(destination, 'namespace'),
      values: [
        // `$name/` and `/` both stand for the root of a repository.
        ...files.map((file) => ({
          file: file.replace(/^(?:\$[\w-]+)?\//, ''),
          from: /^[$/]/.test(file) ? ('root' as const) : ('chart' as const),
        })),
        ...(inline ? [inline] : []),
        ...itemsAt(source, 'helm', 'parameters').map(parseSetValue),
      ],
      upgradesCrds: dig(helm, 'skipCrds') !== true,
      tokens: [
        ...tokens,
        ...tokenize(
          textAt(value, 'metadata', 'name'),
          textAt(destination, 'name'),
          textAt(destination, 'server'),
          ...files,
        ),
      ],
      object: declaration.object,
      deployer: withUnknownSettings(argoDeployer(declaration, value, source.value), {
        ...ofSet,
        'source.helm.parameters': findUnparsedSettings(itemsAt(source, 'helm', 'parameters')),
        'source.helm.values': inline === 'unknown' ? dig(helm, 'values') : undefined,
      }),
      repository,
      kustomize: asKustomization(valueAt(source, 'kustomize'), {
        ...SAME_NAMES,
        namespace: 'namespace',
        commonLabels: 'commonLabels',
        commonAnnotations: 'commonAnnotations',
      }),
      directory: dig(source.value, 'directory'),
      usesPlugin: isFields(dig(source.value, 'plugin')),
    };
  });
}

/** Values that are written as a block of text. */
function parseInlineValues(text: LocatedValue): ValuesSource | undefined {
  if (typeof text.value !== 'string') return undefined;
  try {
    return { ...text, value: parseDocuments(text.value, 'values')[0]?.value };
  } catch (error) {
    if (error instanceof UserError) return 'unknown';
    throw error;
  }
}

/** One `--set`, as `{name, value}`. */
function parseSetValue(setting: LocatedValue): ValuesSource {
  const [name = '', written] = [textAt(setting.value, 'name'), dig(setting.value, 'value')];
  if (name.includes('[')) return 'unknown';
  const isTyped =
    typeof written === 'string' &&
    dig(setting.value, 'forceString') !== true &&
    /^(?:true|false|null|0|[1-9]\d{0,14})$/i.test(written);
  const keys = name.split(/(?<!\\)\./).map((key) => key.replaceAll('\\.', '.'));
  const value = keys.reduceRight<unknown>(
    (inner, key) => ({ [key]: inner }),
    isTyped ? JSON.parse(written.toLowerCase()) : written,
  );
  return { value, locate: () => setting.locate(['value']) };
}

function findUnparsedSettings(settings: readonly LocatedValue[]): unknown[] {
  return settings.filter((setting) => parseSetValue(setting) === 'unknown').map(({ value }) => value);
}

function helmReleaseToInstall(release: RepoManifest, lookUp: Lookup): Install {
  const { spec, metadata } = release.object;
  const chart = valueAt(release, 'spec', 'chart', 'spec');
  const source = lookUp(textAt(spec, 'chartRef', 'kind') ?? '', textAt(spec, 'chartRef', 'name'));
  const template = source?.object.kind === 'HelmChart' ? valueAt(source, 'spec') : chart;
  const isInGit = ['GitRepository', 'Bucket'].includes(textAt(template.value, 'sourceRef', 'kind') ?? '');
  const git = isInGit ? lookUp('GitRepository', textAt(template.value, 'sourceRef', 'name')) : undefined;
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
      ...textsAt(template.value, 'valuesFiles').map((file) => ({
        file,
        from: isInGit ? ('root' as const) : ('chart' as const),
      })),
      ...listAt(spec, 'valuesFrom').flatMap((from) => valuesFrom(from, lookUp) ?? []),
      valueAt(release, 'spec', 'values'),
    ],
    omitsDefaults: textsAt(template.value, 'valuesFiles').length > 0,
    upgradesCrds: textAt(spec, 'upgrade', 'crds') === 'CreateReplace',
    tokens: tokenize(metadata.name),
    object: release.object,
    deployer: fluxDeployer(release, git),
    valuesElsewhere: listAt(spec, 'valuesFrom').filter((from) => valuesFrom(from, lookUp) === 'unknown'),
    ignore: textAt(git?.object.spec, 'ignore'),
    commonMetadata: valueAt(release, 'spec', 'commonMetadata'),
    postRenderers: itemsAt(release, 'spec', 'postRenderers').map((each) => valueAt(each, 'kustomize')),
  };
}

/** An OCIRepository or a GitRepository. */
export function parseSourceRef(repository: RepoManifest): Pick<Install, 'chart' | 'version' | 'locateVersion'> {
  const ref = dig(repository.object.spec, 'ref');
  const key = ['digest', 'commit', 'semver', 'tag', 'branch'].find((name) => dig(ref, name) !== undefined) ?? 'tag';
  // A tag beside a digest says which version that is.
  const known = key === 'semver' ? key : 'tag';
  return {
    chart: textAt(repository.object.spec, 'url'),
    version: versionAt(ref, known),
    locateVersion: () => repository.locate(['spec', 'ref', known]),
  };
}

function valuesFrom(from: unknown, lookUp: Lookup): ValuesSource | undefined {
  const map = textAt(from, 'kind') === 'ConfigMap' ? lookUp('ConfigMap', textAt(from, 'name')) : undefined;
  if (!map || textAt(from, 'targetPath')) return 'unknown';
  return parseInlineValues(valueAt(map, 'data', textAt(from, 'valuesKey') ?? 'values.yaml'));
}

/** `around` is what else in its file can change a release. */
export function helmfileToInstalls(
  helmfile: LocatedValue,
  bundle: Bundle,
  around: (release: LocatedValue) => Fields,
): Install[] {
  return itemsAt(helmfile, 'releases')
    .filter(({ value }) => dig(value, 'installed') !== false)
    .map((release) => {
      const [written, name = ''] = [textAt(release.value, 'chart'), textAt(release.value, 'name')];
      // A template that gives the chart nearly always names it after the release.
      const chart =
        written === undefined || isExpression(written.replace(/.*\/(?=\w)/, '')) ? `$UNKNOWN/${name}` : written;
      const metadata = { name, namespace: textAt(release.value, 'namespace') };
      const declaration = { ...release, bundle, object: { apiVersion: 'helmfile', kind: 'Release', metadata } };
      return {
        tool: 'helmfile',
        name,
        chart: chart.replace(/:[^:/]+$/, ''),
        path: chart.startsWith('oci://') ? undefined : chart,
        version: versionAt(release.value, 'version') ?? /:([^:/]+)$/.exec(chart)?.[1] ?? '*',
        locateVersion: () => release.locate(['version']),
        namespace: textAt(release.value, 'namespace'),
        values: [
          ...itemsAt(release, 'values').map((each): ValuesSource =>
            typeof each.value === 'string' ? { file: each.value, from: 'declaration' } : each,
          ),
          ...(dig(release.value, 'secrets') ? ['unknown' as const] : []),
          ...itemsAt(release, 'set').map(parseSetValue),
        ],
        tokens: tokenize(name, textAt(release.value, 'kubeContext')),
        deployer: helmfileDeployer(declaration, {
          ...around(release),
          set: findUnparsedSettings(itemsAt(release, 'set')),
        }),
      };
    });
}

export function kustomizationToInstalls(kustomization: LocatedValue): Install[] {
  const home = textAt(kustomization.value, 'helmGlobals', 'chartHome') ?? 'charts';
  return itemsAt(kustomization, 'helmCharts').map((chart) => {
    const name = textAt(chart.value, 'name') ?? '';
    const files = [...textsAt([dig(chart.value, 'valuesFile')]), ...textsAt(chart.value, 'additionalValuesFiles')];
    return {
      tool: 'Kustomize',
      name: textAt(chart.value, 'releaseName') ?? name,
      chart: name,
      path: textAt(chart.value, 'repo') ? undefined : `${home}/${name}`,
      version: versionAt(chart.value, 'version') ?? '*',
      locateVersion: () => chart.locate(['version']),
      namespace: textAt(chart.value, 'namespace') ?? textAt(kustomization.value, 'namespace'),
      values: [...files.map((file) => ({ file, from: 'declaration' as const })), valueAt(chart, 'valuesInline')],
      upgradesCrds: dig(chart.value, 'includeCRDs') === true,
      tokens: [],
    };
  });
}

/** Later maps override earlier ones, key by key. */
export function mergeValues(layers: readonly unknown[]): unknown {
  return layers.reduce<unknown>((merged, layer) => {
    if (!isFields(layer) || !isFields(merged)) return layer === undefined ? merged : layer;
    const keys = Object.keys({ ...merged, ...layer });
    return Object.fromEntries(keys.map((key) => [key, mergeValues([dig(merged, key), dig(layer, key)])]));
  }, undefined);
}
