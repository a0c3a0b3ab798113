// A release's values, compared with the keys that two versions of its chart read.
import { unique } from '../../../lib/collections.ts';
import { sameValue, textsAt } from '../../../lib/values.ts';
import { keysUnder, type ValueKeys } from '../../helm/values.ts';
import { readChartSettings } from '../atlas/settings.ts';
import type { Controller } from '../controller/controller.ts';
import type { Settings } from '../controller/settings.ts';
import type { ReleaseSpan } from './upgrade.ts';

export const IMAGE_TAG = 'image.tag';
export const KINDS = 'reconcile.resources';

/** The name under which an umbrella chart holds the controller's values. */
export function subchartName({ release, recorded, workload, lostWorkload, service }: Controller): string | undefined {
  return release && !recorded ? ((workload ?? lostWorkload)?.chartName ?? service) : undefined;
}

/** Absent where neither a Helm release nor a repository has them. */
export function userValueKeys(controller: Controller): ValueKeys | undefined {
  const [keys, subchart] = [controller.release?.content?.valueKeys ?? controller.valueKeys, subchartName(controller)];
  return keys && subchart ? keysUnder(keys, subchart) : keys;
}

/** A key under one of the chart's maps, such as an annotation, is read too. */
function keyMatcher(service: string, version: string): (key: string) => boolean {
  const toParent = (key: string): string => key.replace(/(?<!\\)\.(?:\\\.|[^.])*$/, '');
  const known = [...(readChartSettings(service, version)?.values.keys() ?? [])];
  const maps = unique([...known, ...known.map(toParent).filter((parent) => OPEN_MAPS.test(parent))]);
  return (key) => maps.some((name) => key === name || key.startsWith(`${name}.`) || name.startsWith(`${key}.`));
}

export function readsKey(service: string, version: string, key: string): boolean {
  return keyMatcher(service, version)(key);
}

/** Maps that have defaults, and that the chart passes on whole, whatever their keys. */
const OPEN_MAPS = /^(?:featureGates|resources\.\w+|deployment\.nodeSelector)$/;

/** The user's keys that only the old chart reads, and those that only the new one does. */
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
 * writes `--enable-carm={{ .Values.enableCARM }}`, and a controller does not start with an empty switch.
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

/** `plain` where the values pin the image to a release's own tag, and `custom` for any other, or a digest. */
export function pinnedTagKind(controller: Controller): 'plain' | 'custom' | undefined {
  const { image = '' } = controller.workload ?? controller.lostWorkload ?? {};
  const isPinned = userValueKeys(controller)?.has(IMAGE_TAG);
  return isPinned ? (/:v?\d+\.\d+\.\d+$/.test(image) ? 'plain' : 'custom') : undefined;
}

/**
 * A controller's settings once the new chart has been rendered with the same values.
 * Without the release's `keys`, a setting that is the old chart's default is taken to follow the new chart's.
 */
export function projectSettings(
  service: string,
  span: ReleaseSpan,
  settings: Settings,
  keys: ValueKeys | undefined,
): Settings {
  const [before, after] = [readChartSettings(service, span.from), readChartSettings(service, span.to)];
  if (!before || !after) return settings;
  const isChosen = (key: string, live: unknown): boolean =>
    keys ? keys.has(key) : live !== undefined && !sameValue(live, before.values.get(key));
  const projectBoolean = (key: string, live: boolean | undefined): boolean | undefined => {
    const chosen = isChosen(key, live) ? (keys?.get(key) ?? live) : undefined;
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
    kinds: isChosen(KINDS, liveKinds) ? settings.kinds : textsAt(after.values.get(KINDS)),
  };
}
