import { findVersionAfterAtlas, isNewerThanAtlas, newestRelease } from '../domain/ack/atlas/releases.ts';
import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import { serviceOfGroup } from '../domain/ack/names.ts';
import type { Gaps } from '../facts/gaps.ts';
import { unique } from '../lib/collections.ts';
import { listOf } from '../lib/phrases.ts';
import type { Entry } from '../model/entry.ts';

/** A problem under a release that the atlas lacks may be a bug of that release, which the run cannot name. */
export function addNewerControllerGap(entries: readonly Entry[], states: readonly ControllerState[], gaps: Gaps): void {
  const troubled = new Set(
    entries.flatMap(({ severity, subject }) => (severity === 'info' ? [] : serviceOfGroup(subject.group ?? ''))),
  );
  const newer = states.flatMap(({ controller: { service, runningVersion } }) => {
    if (!troubled.has(service) || !runningVersion) return [];
    // A service that the atlas lacks counts if the umbrella chart has it. No newer atlas would know any other.
    const isNewer = newestRelease(service) ? isNewerThanAtlas(service, runningVersion) : findVersionAfterAtlas(service);
    return isNewer ? `${service} ${runningVersion}` : [];
  });
  if (newer.length > 0)
    gaps.add('atlas-outdated', `bugs of ${listOf(unique(newer))}`, 'newer than the atlas; update the plugin', false);
}
