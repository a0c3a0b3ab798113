// A controller's settings as they will be once the new chart has been rendered with the same values.
import { sameValue, textsAt } from '../../../lib/values.ts';
import type { ValueKeys } from '../../helm/values.ts';
import { readChartSettings } from '../atlas/settings.ts';
import type { Settings } from '../controller/settings.ts';
import type { ReleaseSpan } from './upgrade.ts';
import { KINDS } from './values.ts';

/** Without the release's `keys`, a setting that is the old chart's default is taken to follow the new chart's. */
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
