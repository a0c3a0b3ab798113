// An install is a repository's "install this chart" or "apply this folder", whichever tool it is written for.
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { dig, isEmpty, isFields, textAt, textsAt } from '../../lib/values.ts';
import { withValues } from '../helm/values.ts';
import type { KubeObject } from '../kube/object.ts';
import type { Tool } from '../kube/owner.ts';
import { itemsAt, valueAt, type Deployer, type LocatedValue, type SourceLocation } from './manifests.ts';
import type { Variables } from './post-build.ts';

/** Inline values, or a file of them. `unknown` ones are kept outside the repository. */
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
  locateVersion: () => SourceLocation;
  namespace?: string;
  /** Later ones override earlier ones. */
  values: ValuesSource[];
  /** Its values files replace the chart's values.yaml. */
  omitsDefaults?: boolean;
  /** Absent where that depends on how Helm is run. */
  upgradesCrds?: boolean;
  /** Tokens that may name its environment, beside those of its file. */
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
  /** What Flux's source ignores, in addition to the .sourceignore files. */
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

const SAME_NAMES = { namePrefix: 'namePrefix', nameSuffix: 'nameSuffix', patches: 'patches', components: 'components' };

/** A tool's settings as a kustomization. `more` maps further fields of a kustomization to the tool's names for them. */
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

/** Values that are written as a block of text. */
export function parseInlineValues(text: LocatedValue): ValuesSource | undefined {
  const { value } = text;
  if (typeof value !== 'string') return undefined;
  return catchUserError<ValuesSource>(
    () => ({ ...text, value: parseDocuments(value, 'values')[0]?.value }),
    () => 'unknown',
  );
}

/** One `--set`, as `{name, value}`. */
export function parseSetValue(setting: LocatedValue): ValuesSource {
  const [name = '', written] = [textAt(setting.value, 'name'), dig(setting.value, 'value')];
  if (name.includes('[')) return 'unknown';
  const isTyped =
    typeof written === 'string' &&
    dig(setting.value, 'forceString') !== true &&
    /^(?:true|false|null|0|[1-9]\d{0,14})$/i.test(written);
  const value = withValues({}, [[name, isTyped ? JSON.parse(written.toLowerCase()) : written]]);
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
