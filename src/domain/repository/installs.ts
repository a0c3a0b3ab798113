// An install is a repository's "install this chart" or "apply this folder", whichever tool it is written for.
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { dig, isEmpty, isFields, textAt, textsAt } from '../../lib/values.ts';
import { withValues } from '../helm/values.ts';
import type { KubeObject } from '../kube/object.ts';
import type { Tool } from '../kube/owner.ts';
import { itemsAt, valueAt, type Deployer, type LocatedValue, type SourceLocation } from './manifests.ts';
import type { Variables } from './post-build.ts';

/** Inline values, a values file, or `unknown` for values that cannot be read from the repository. */
export type ValuesSource = LocatedValue | { file: string; from: 'chart' | 'root' | 'declaration' } | 'unknown';

export interface Install {
  tool: Tool;
  /** The name of the Helm release or the Application. */
  name: string;
  /** The name of a chart in a registry, or the address of a git repository. */
  chart?: string;
  /** A folder of a git repository, which may be this one. */
  path?: string;
  version?: string;
  locateVersion: () => SourceLocation;
  namespace?: string;
  /** Later ones override earlier ones. */
  values: ValuesSource[];
  /** True if the values files replace the chart's values.yaml. */
  omitsDefaults?: boolean;
  /** Whether an upgrade also updates the CRDs. Undefined if that depends on how Helm is run. */
  upgradesCrds?: boolean;
  /** Words that may identify the environment, in addition to those in the file's path. */
  tokens: string[];
  /** The object that declares the install. Its annotations can silence a finding. */
  object?: KubeObject;
  deployer?: Deployer;
  /** The address of the git repository, or else the name of Flux's source. */
  repository?: string;
  /** What the tool adds to the kustomization, expressed as kustomization fields. */
  kustomize?: LocatedValue;
  /** Argo CD's `source.directory`, which chooses among the folder's files. */
  directory?: unknown;
  /** What Flux's source ignores, in addition to the .sourceignore files. */
  ignore?: string;
  variables?: Variables;
  /** References to the Secrets and ConfigMaps whose values could not be read. */
  valuesElsewhere?: unknown[];
  commonMetadata?: LocatedValue;
  /** Each has Kustomize patches for a chart's output. */
  postRenderers?: LocatedValue[];
  /** True if an Argo CD plug-in generates the manifests. */
  usesPlugin?: boolean;
}

/** Also accepts a number, because YAML reads a version range such as 1.2 as one. */
export function versionAt(value: unknown, ...keys: string[]): string | undefined {
  const found = dig(value, ...keys);
  return typeof found === 'number' ? String(found) : textAt(found);
}

const SAME_NAMES = { namePrefix: 'namePrefix', nameSuffix: 'nameSuffix', patches: 'patches', components: 'components' };

/** Converts a tool's settings to a kustomization. `more` maps extra kustomization fields to the tool's names. */
export function asKustomization(settings: LocatedValue, more: Record<string, string>): LocatedValue | undefined {
  const fields: Record<string, string> = { ...SAME_NAMES, ...more };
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

export function parseInlineValues(text: LocatedValue): ValuesSource | undefined {
  const { value } = text;
  if (typeof value !== 'string') return undefined;
  const parse = (yaml: string, otherwise: () => ValuesSource): ValuesSource =>
    catchUserError(() => ({ ...text, value: parseDocuments(yaml, 'values')[0]?.value }), otherwise);
  // A parameter is one unknown value, but control flow or `toYaml` may add any keys.
  const addsKeys = /\{\{-? *(?:if|with|range)\b|\{\{[^}]*(?:toYaml|indent)|^\s*\{\{[^}]*\}\}\s*$/m.test(value);
  return parse(value, () => (addsKeys ? 'unknown' : parse(withPlainPlaceholders(value), () => 'unknown')));
}

/** Rewrites an ApplicationSet's `{{.name}}` as `$(name)`: still an unknown value, but valid YAML without quotes. */
export function withPlainPlaceholders(text: string): string {
  return text.replace(/\{\{(.*?)\}\}/g, (_, inner: string) => `$(${inner.match(/\w+/g)?.join('.') ?? ''})`);
}

/** Parses the equivalent of one `--set`, given as `{name, value}`. */
export function parseSetValue(setting: LocatedValue): ValuesSource {
  const [name = '', raw] = [textAt(setting.value, 'name'), dig(setting.value, 'value')];
  if (name.includes('[')) return 'unknown';
  const isNonString =
    typeof raw === 'string' &&
    dig(setting.value, 'forceString') !== true &&
    /^(?:true|false|null|0|[1-9]\d{0,14})$/i.test(raw);
  const value = withValues({}, [[name, isNonString ? JSON.parse(raw.toLowerCase()) : raw]]);
  return { value, locate: () => setting.locate(['value']) };
}

export function findUnparsedSettings(settings: readonly LocatedValue[]): unknown[] {
  return settings.filter((setting) => parseSetValue(setting) === 'unknown').map(({ value }) => value);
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
