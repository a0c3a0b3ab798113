// The Helm values, flags and feature gates of an ACK release, with their defaults (undefined if not a constant).
import { RUNTIME, findAtlasRelease } from './releases.ts';
import { readReleaseRows } from './table.ts';

interface KnownSettings {
  /** Helm values, keyed as for `helm --set`. Empty for the runtime. */
  values: Map<string, unknown>;
  /** Keyed by name, without the leading dashes. For a chart, only the flags that its Deployment can pass. */
  flags: Map<string, unknown>;
  gates: Map<string, unknown>;
}

/** `service` may also be `RUNTIME`. */
export function readChartSettings(service: string, version: string): KnownSettings | undefined {
  const release = findAtlasRelease(service, version);
  const facts = release && readReleaseRows(service, 'settings', release.version);
  const ofType = (wanted: string): Map<string, unknown> =>
    new Map(
      facts
        ?.filter(([type]) => type === wanted)
        .map(([, name = '', value]) => [name, value ? JSON.parse(value) : undefined]),
    );
  return facts && { values: ofType('value'), flags: ofType('flag'), gates: ofType('gate') };
}

/** The feature gates that a release accepts: all of them if the atlas has its runtime, or else those in its chart. */
export function listFeatureGates(service: string, version: string): { gates: Set<string>; isWhole: boolean } {
  const runtime = readChartSettings(RUNTIME, findAtlasRelease(service, version)?.runtime ?? '');
  return { gates: new Set((runtime ?? readChartSettings(service, version))?.gates.keys()), isWhole: Boolean(runtime) };
}
