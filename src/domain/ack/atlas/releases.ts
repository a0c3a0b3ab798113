// The releases in the atlas, the bundled facts about ACK's history. `service` may also be `runtime` or `ack-chart`.
import { remember } from '../../../lib/collections.ts';
import { compareVersions, isVersion } from '../../../lib/versions.ts';
import { chartNameOf } from '../names.ts';
import { readReleaseRows, readHistory, readTable } from './table.ts';

export const RUNTIME = 'runtime';
export const UMBRELLA = 'ack-chart';

export interface AtlasRelease {
  /** Without a leading `v`. */
  version: string;
  /** YYYY-MM-DD. */
  date: string;
  /** The version of ACK's runtime that it was built with. A few are Go pseudo-versions, such as `0.39.1-0.2024...`. */
  runtime?: string;
  /** The version of ACK's code generator that generated the controller. */
  generator?: string;
  /** The image's repository. */
  image?: string;
}

const releases = new Map<string, AtlasRelease[]>();
const byVersion = new Map<string, Map<string, AtlasRelease>>();

/** Oldest first. Empty for a service that the atlas lacks. */
export function listAtlasReleases(service: string): readonly AtlasRelease[] {
  return remember(releases, service, () =>
    readTable(service, 'releases').map(([version = '', date = '', runtime, generator, image]) => ({
      version,
      date,
      runtime: runtime || undefined,
      generator: generator || undefined,
      image: image || undefined,
    })),
  );
}

export function findAtlasRelease(service: string, version: string | undefined): AtlasRelease | undefined {
  const index = remember(
    byVersion,
    service,
    () => new Map(listAtlasReleases(service).map((release) => [release.version, release])),
  );
  return index.get(version?.replace(/^v/, '') ?? '');
}

/** The newest version in the atlas that is no later than `wanted`. */
export function findVersionUpTo(service: string, wanted: string | undefined): string | undefined {
  return listAtlasReleases(service).findLast(({ version }) => compareVersions(version, wanted) <= 0)?.version;
}

/** The last release that the atlas describes. A later one may be known to exist: see `findVersionAfterAtlas`. */
export function newestRelease(service: string): AtlasRelease | undefined {
  return listAtlasReleases(service).at(-1);
}

/** The newest version that the umbrella chart depends on, if the atlas does not describe that version. */
export function findVersionAfterAtlas(service: string): string | undefined {
  const versions = readHistory(UMBRELLA, 'members').flatMap(({ cells: [name, version] }) =>
    name === chartNameOf(service) && isVersion(version) ? version : [],
  );
  const newest = versions.sort(compareVersions).at(-1);
  return newest && (!newestRelease(service) || isNewerThanAtlas(service, newest)) ? newest : undefined;
}

/** Formats "no known release <does>", and mentions a release newer than the atlas if there is one. */
export function formatNoRelease(does: string, service: string): string {
  const [last, later] = [newestRelease(service)?.version, findVersionAfterAtlas(service)];
  return last && later
    ? `no release up to ${last} ${does}; ${later} is out, but was not checked`
    : `no known release ${does}`;
}

export function isNewerThanAtlas(service: string, version: string): boolean {
  return compareVersions(version, newestRelease(service)?.version) > 0;
}

export function atlasServices(): string[] {
  return readTable('index', 'sources')
    .map(([folder = '']) => folder)
    .filter((folder) => folder !== RUNTIME && folder !== UMBRELLA);
}

/** The date of the newest release in the whole atlas. A given service's may be much older: see `newestRelease`. */
export function atlasDate(): string {
  return readTable('index', 'sources').reduce((newest, [, , , date = '']) => (date > newest ? date : newest), '');
}

/** The charts that a release of the umbrella chart depends on. */
export function umbrellaMembers(version: string): { name: string; version: string }[] | undefined {
  return readReleaseRows(UMBRELLA, 'members', version)?.map(([name = '', member = '']) => ({ name, version: member }));
}
