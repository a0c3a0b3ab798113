// Ties a finding to the line of a repository that a person would edit.
import type { Path } from '../domain/crd/path.ts';
import type { Pin } from '../domain/repository/pins.ts';
import type { Finding } from './finding.ts';
import type { Repository, ResolvedManifest } from './repository-facts.ts';

export type Placement = Pick<Finding, 'location' | 'field' | 'place' | 'appliesTo' | 'declaredBy' | 'duplicateKey'>;

/** With `part`, the line is that of the field's key, and not that of whatever gives its value. */
export function placeAtField(
  { displayLocation }: Repository,
  { manifest, controllerVersion, pins }: ResolvedManifest,
  path: Path,
  part?: 'key',
): Placement {
  const { service, chart, newerThanAtlas, isOverridden } = controllerVersion;
  const location = displayLocation(manifest.locate(path.keys, part));
  const release = {
    controller: service,
    version: newerThanAtlas ?? chart.version,
    via: manifest.bundle.type === 'file' ? undefined : displayLocation({ file: manifest.bundle.path, line: 1 }).file,
  };
  const pinned = pins
    .filter(({ version }) => version !== undefined && !isOverridden)
    .map((pin) => ({ ...release, pinnedAt: displayLocation(pin.locateVersion()) }));
  return {
    location,
    place: `${location.file}:${location.line}`,
    appliesTo: pinned.length > 0 ? pinned : [release],
    declaredBy: manifest.object,
    field: String(path),
    duplicateKey: String(path),
  };
}

export function placeAtPin({ displayLocation }: Repository, pin: Pin): Placement {
  const location = displayLocation(pin.locateVersion());
  return { location, place: `${location.file}:${location.line}`, declaredBy: pin.object };
}
