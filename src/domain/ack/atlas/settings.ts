// What can be set in a release, with each default. A default is undefined where the source has no constant for it.
import { RUNTIME, releaseOf } from './releases.ts';
import { factsAt } from './table.ts';

interface KnownSettings {
  /** By key, as `helm --set` writes it. The runtime has none. */
  values: Map<string, unknown>;
  /** By name, without dashes. A chart's are those that its Deployment can pass. */
  flags: Map<string, unknown>;
  gates: Map<string, unknown>;
}

export function chartSettingsOf(service: string, version: string): KnownSettings | undefined {
  const release = releaseOf(service, version);
  const facts = release && factsAt(service, 'settings', release.version);
  const ofType = (wanted: string): Map<string, unknown> =>
    new Map(
      facts
        ?.filter(([type]) => type === wanted)
        .map(([, name = '', value]) => [name, value ? JSON.parse(value) : undefined]),
    );
  return facts && { values: ofType('value'), flags: ofType('flag'), gates: ofType('gate') };
}

/** The feature gates that a release accepts: all of them if the atlas has its runtime, or else those that its chart lists. */
export function gatesOfRelease(service: string, version: string): { gates: Set<string>; isWhole: boolean } {
  const runtime = runtimeSettingsOf(releaseOf(service, version)?.runtime ?? '');
  return { gates: new Set((runtime ?? chartSettingsOf(service, version))?.gates.keys()), isWhole: Boolean(runtime) };
}

export function runtimeSettingsOf(runtimeVersion: string): KnownSettings | undefined {
  return chartSettingsOf(RUNTIME, runtimeVersion);
}
