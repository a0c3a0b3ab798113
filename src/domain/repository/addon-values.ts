// Reads the add-ons in GitOps Bridge values, from which a chart makes an ApplicationSet for each.
import { dig, entriesOf, fieldsAt, isFields, textAt } from '../../lib/values.ts';
import { versionAt, type Install } from './installs.ts';
import { valueAt, type LocatedValue } from './manifests.ts';
import { parseAckChartName } from './pins.ts';

const CHART_KEYS = ['chartName', 'chart', 'addonChart'];
const VERSION_KEYS = ['defaultVersion', 'targetRevision', 'chartVersion', 'addonChartVersion', 'version'];

/** A map at the top of a values file, or under a key there such as `addons`. */
export interface Addon extends LocatedValue {
  name: string;
}

export function listAddons(document: LocatedValue): Addon[] {
  const listChildren = (parent: LocatedValue): Addon[] =>
    entriesOf(parent.value).flatMap(([key, value]) =>
      typeof value === 'object' && value ? { ...valueAt(parent, key), name: typeof key === 'string' ? key : '' } : [],
    );
  if (dig(document.value, 'apiVersion') !== undefined) return [];
  return listChildren(document)
    .flatMap((child) => [child, ...listChildren(child)])
    .filter(({ value }) => isFields(value));
}

function chartOfAddon({ value }: Addon): string | undefined {
  return CHART_KEYS.map((key) => textAt(value, key)).find(Boolean);
}

export function isAckAddon(addon: Addon): boolean {
  return parseAckChartName(chartOfAddon(addon)) !== undefined;
}

/** Whether it could switch on, or set the version or values of, an add-on that another file defines. */
export function isOverride(addon: Addon): boolean {
  return (
    !chartOfAddon(addon) &&
    ['enabled', 'values', 'valuesObject', ...VERSION_KEYS].some((key) => dig(addon.value, key) !== undefined)
  );
}

/** Whether a cluster's labels, which the repository does not hold, have a say in where the add-on is installed. */
export function hasSelector({ value }: Addon): boolean {
  return Object.keys(fieldsAt(value)).some((key) => key.startsWith('selector'));
}

/** `override` is the add-on of the same name in an environment's file. Undefined if the add-on is not installed. */
export function addonToInstall(addon: Addon, override?: Addon): Install | undefined {
  const layers = override ? [override, addon] : [addon];
  const find = (...keys: string[]): LocatedValue | undefined =>
    layers.flatMap((layer) => keys.map((key) => valueAt(layer, key))).find(({ value }) => value !== undefined);
  const version = find(...VERSION_KEYS);
  // In some versions of the chart, a cluster's labels can turn on an add-on that the values leave off.
  const mayBeTurnedOn = !override && hasSelector(addon);
  if (!version || (find('enabled')?.value === false && !mayBeTurnedOn)) return undefined;
  const values = layers.toReversed().flatMap((layer) => [valueAt(layer, 'values'), valueAt(layer, 'valuesObject')]);
  return {
    tool: 'Argo CD',
    name: addon.name,
    chart: chartOfAddon(addon),
    version: versionAt(version.value),
    locateVersion: () => version.locate([]),
    namespace: textAt(find('namespace')?.value),
    // The ApplicationSet also reads values files, at paths that depend on the cluster.
    values: ['unknown', ...values.filter(({ value }) => isFields(value))],
    upgradesCrds: true,
    tokens: [],
  };
}
