// Ties a finding to the line of a repository that a person would edit.
import type { Path } from '../domain/crd/path.ts';
import type { Pin } from '../domain/repository/pins.ts';
import { lineKey } from '../lib/positions.ts';
import type { Finding } from './finding.ts';
import type { Repository, ResolvedManifest } from './repository-facts.ts';

export type Placement = Pick<Finding, 'location' | 'field' | 'place' | 'appliesTo' | 'declaredBy' | 'duplicateKey'>;

/** Places a finding where the field's value is set or, with `part`, at its key or at that line of the value. */
export function placeAtField(
  { displayLocation }: Repository,
  { manifest, controllerVersion, pins }: ResolvedManifest,
  path: Path,
  part?: 'key' | number,
): Placement {
  const { service, chart, newerThanAtlas, isOverridden, configuredAt } = controllerVersion;
  const line = typeof part === 'number' ? part : 0;
  const field = manifest.locate(path.keys, part === 'key' ? part : undefined);
  const inner = line > 0 ? manifest.locate([...path.keys, lineKey(line)]) : field;
  // Only a literal block has the lines of its value.
  const isInBlock = inner.file === field.file && inner.line === field.line + line;
  const location = displayLocation(isInBlock ? inner : field);
  const appliesTo = {
    controller: service,
    version: newerThanAtlas ?? chart.version,
    via: manifest.bundle.type === 'file' ? undefined : displayLocation({ file: manifest.bundle.path, line: 1 }).file,
  };
  const pinned = isOverridden
    ? []
    : pins.flatMap((pin) => (pin.version ? { ...appliesTo, pinnedAt: displayLocation(pin.locateVersion()) } : []));
  if (configuredAt) pinned.push({ ...appliesTo, pinnedAt: configuredAt });
  return {
    location,
    place: `${location.file}:${location.line}`,
    appliesTo: pinned.length > 0 ? pinned : [appliesTo],
    declaredBy: manifest.object,
    field: String(path),
    duplicateKey: String(path),
  };
}

export function placeAtPin({ displayLocation }: Repository, pin: Pin): Placement {
  const location = displayLocation(pin.locateVersion());
  return { location, place: `${location.file}:${location.line}`, declaredBy: pin.object };
}
