// Compares a Helm release's values with the keys that two versions of its chart read.
import { unique } from '../../../lib/collections.ts';
import { sameValue, textsAt } from '../../../lib/values.ts';
import { keysUnder, type ValueKeys } from '../../helm/values.ts';
import { readChartSettings } from '../atlas/settings.ts';
import type { Controller } from '../controller/controller.ts';
import type { Settings } from '../controller/settings.ts';
import type { ReleaseSpan } from './upgrade.ts';

export const IMAGE_TAG = 'image.tag';
export const KINDS = 'reconcile.resources';

/** The key under which an umbrella chart nests the controller's values. */
export function subchartName({ release, recorded, workload, lostWorkload, service }: Controller): string | undefined {
  return release && !recorded ? ((workload ?? lostWorkload)?.chartName ?? service) : undefined;
}

/** The keys that the user set. Undefined if neither a Helm release nor a repository provides them. */
export function userValueKeys(controller: Controller): ValueKeys | undefined {
  const [keys, subchart] = [controller.release?.content?.valueKeys ?? controller.valueKeys, subchartName(controller)];
  return keys && subchart ? keysUnder(keys, subchart) : keys;
}

/** Tests whether the chart reads a key. A key under one of the chart's maps, such as an annotation, counts too. */
export function keyMatcher(service: string, version: string): (key: string) => boolean {
  const toParent = (key: string): string => key.replace(/(?<!\\)\.(?:\\\.|[^.])*$/, '');
  const known = [...(readChartSettings(service, version)?.values.keys() ?? [])];
  const maps = unique([...known, ...known.map(toParent).filter((parent) => OPEN_MAPS.test(parent))]);
  return (key) => maps.some((name) => key === name || key.startsWith(`${name}.`) || name.startsWith(`${key}.`));
}

/** Maps that have defaults, and that the chart passes on whole, whatever their keys. */
const OPEN_MAPS = /^(?:featureGates|resources\.\w+|deployment\.nodeSelector)$/;

/** The user's keys that only the old chart reads (`dropped`), and that only the new chart reads (`newlyRead`). */
export function changedKeys(
  service: string,
  { from, to }: ReleaseSpan,
  keys: ValueKeys,
): { dropped: string[]; newlyRead: string[] } {
  const [before, after] = [keyMatcher(service, from), keyMatcher(service, to)];
  return {
    dropped: [...keys.keys()].filter((key) => before(key) && !after(key)),
    newlyRead: [...keys.keys()].filter((key) => !before(key) && after(key)),
  };
}

/**
 * The flags that `helm upgrade --reuse-values` would render empty, as it leaves out the new chart's defaults. The chart
 * writes `--enable-carm={{ .Values.enableCARM }}`, and an empty boolean flag stops a controller from starting.
 */
export function flagsLeftEmpty(service: string, { from, to }: ReleaseSpan, keys: ValueKeys | undefined): string[] {
  const [before, after] = [readChartSettings(service, from), readChartSettings(service, to)];
  const unset = [...(after?.values ?? [])]
    .filter(([key, value]) => typeof value === 'boolean' && !before?.values.has(key) && !keys?.has(key))
    .map(([key]) => key.toLowerCase());
  return [...(after?.flags.keys() ?? [])]
    .filter((flag) => unset.includes(flag.replaceAll('-', '')))
    .map((flag) => `--${flag}`);
}

/** If the values set `image.tag`: `plain` for a release's usual tag, and `custom` for any other tag or a digest. */
export function pinnedTagKind(controller: Controller): 'plain' | 'custom' | undefined {
  const { image = '' } = controller.workload ?? controller.lostWorkload ?? {};
  const isPinned = userValueKeys(controller)?.has(IMAGE_TAG);
  return isPinned ? (/:v?\d+\.\d+\.\d+$/.test(image) ? 'plain' : 'custom') : undefined;
}

/**
 * A controller's settings once the new chart has been rendered with the same values.
 * Without the Helm release's `keys`, a setting equal to the old chart's default is assumed to get the new default.
 */
export function projectSettings(
  service: string,
  span: ReleaseSpan,
  settings: Settings,
  keys: ValueKeys | undefined,
): Settings {
  const [before, after] = [readChartSettings(service, span.from), readChartSettings(service, span.to)];
  if (!before || !after) return settings;
  const isSetByUser = (key: string, live: unknown): boolean =>
    keys ? keys.has(key) : live !== undefined && !sameValue(live, before.values.get(key));
  const projectBoolean = (key: string, live: boolean | undefined): boolean | undefined => {
    const chosen = isSetByUser(key, live) ? (keys?.get(key) ?? live) : undefined;
    const byDefault = after.values.get(key);
    return chosen ?? (typeof byDefault === 'boolean' ? byDefault : undefined);
  };
  const flag = (key: string, name: string, live: boolean): boolean =>
    after.values.has(key) ? (projectBoolean(key, settings.flags.has(name) ? live : undefined) ?? live) : live;
  const setGates = [...(keys?.keys() ?? [])].flatMap((key) => /^featureGates\.(.+)/.exec(key)?.[1] ?? []);
  const gates = [...after.gates.keys(), ...settings.gates.keys(), ...setGates].flatMap((name) => {
    const on = projectBoolean(`featureGates.${name}`, settings.gates.get(name));
    return on === undefined ? [] : [[name, on] as const];
  });
  const liveKinds = settings.kinds.length > 0 ? settings.kinds : undefined;
  return {
    ...settings,
    gates: new Map(gates),
    carm: flag('enableCARM', 'enable-carm', settings.carm),
    crossNamespace: flag('enableCrossNamespace', 'enable-cross-namespace', settings.crossNamespace),
    kinds: isSetByUser(KINDS, liveKinds) ? settings.kinds : textsAt(after.values.get(KINDS)),
  };
}
