// Describes which ACK releases ship the installed CRD or, if none does, which release is the closest match.
import type { CrdRevision } from '../../domain/ack/atlas/crds.ts';
import type { Unreleased } from '../../domain/ack/atlas/provenance.ts';
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { chartNameOf } from '../../domain/ack/names.ts';
import type { Change } from '../../domain/crd/change.ts';
import { formatMonth } from '../../lib/phrases.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Line } from '../../model/message.ts';
import { changeLines } from './changes.ts';

/** An unbroken run of releases that ship the same CRD. Dates are YYYY-MM-DD. */
interface ReleaseRange {
  chart: string;
  firstVersion: string;
  firstDate: string;
  lastVersion: string;
  lastDate: string;
}

export interface CrdProvenance {
  matchesChart?: string;
  matchesChartVersion?: string;
  /** The releases that ship the installed CRD. */
  released?: ReleaseRange;
  /** Set if the installed CRD matches no known release. */
  unreleased?: {
    /** `edited` if the CRD cannot come from a release newer than the atlas (the built-in record of ACK releases). */
    cause: Unreleased['cause'];
    nearest: ReleaseRange;
    /** The diff from the nearest release's CRD to the installed CRD. */
    changes: Change[];
    newestKnownVersion: string;
    newestKnownDate: string;
  };
}

function toReleaseRange({ service, first, last }: CrdRevision): ReleaseRange {
  return {
    chart: chartNameOf(service),
    firstVersion: first.version,
    firstDate: first.date,
    lastVersion: last.version,
    lastDate: last.date,
  };
}

export function provenanceDetails({ origin, provenance }: CrdStatus): CrdProvenance {
  const { released, unreleased } = provenance ?? {};
  const range = released && toReleaseRange(released);
  return {
    matchesChart: origin?.name ?? range?.chart,
    matchesChartVersion: origin?.version ?? range?.lastVersion,
    released: range,
    unreleased: unreleased && {
      cause: unreleased.cause,
      nearest: toReleaseRange(unreleased.nearest),
      changes: unreleased.changes,
      newestKnownVersion: unreleased.newestKnown.version,
      newestKnownDate: unreleased.newestKnown.date,
    },
  };
}

/** Formats as `1.2.15..1.2.19, February 2025` (the last release's month), prefixed by the chart unless `ownChart`. */
function formatRange({ chart, firstVersion, lastVersion, lastDate }: ReleaseRange, ownChart: string): string {
  const versions = firstVersion === lastVersion ? lastVersion : `${firstVersion}..${lastVersion}`;
  return `${chart === ownChart ? '' : `${chart} `}${versions}, ${formatMonth(lastDate)}`;
}

export function formatOrigin(provenance: CrdProvenance, ownChart: string): string | undefined {
  const { matchesChart: chart, matchesChartVersion: version, released } = provenance;
  // If the matching chart is outside the released range, that chart is what the CRD was matched with, so cite it instead.
  const isReleased =
    released &&
    released.chart === chart &&
    compareVersions(released.firstVersion, version) <= 0 &&
    compareVersions(version, released.lastVersion) <= 0;
  if (isReleased) return `from ${formatRange(released, ownChart)}`;
  return version && `${chart === ownChart ? 'chart' : chart} ${version}'s`;
}

export function unreleasedLines({ unreleased }: CrdProvenance, ownChart: string): Line[] {
  if (!unreleased) return [];
  const { cause, nearest, changes, newestKnownVersion, newestKnownDate } = unreleased;
  const verdict =
    cause === 'edited'
      ? 'It matches no release, so it has been edited, or built from unreleased source.'
      : `It matches no release up to ${newestKnownVersion} of ${newestKnownDate}, the newest that this plugin knows: it is newer than that, or has been edited.`;
  if (changes.length === 0) return [`${verdict} Only its generator differs from ${formatRange(nearest, ownChart)}.`];
  return [
    `${verdict} The nearest is ${formatRange(nearest, ownChart)}, from which it differs by:`,
    { items: changeLines(changes) },
  ];
}
