// Which ACK releases ship the installed CRD, or which is nearest to it, in a finding's details and in its evidence.
import type { Edition } from '../../domain/ack/atlas/crds.ts';
import type { Provenance, Unreleased } from '../../domain/ack/atlas/provenance.ts';
import { chartNameOf } from '../../domain/ack/names.ts';
import type { Change } from '../../domain/crd/change.ts';
import { monthOf } from '../../lib/phrases.ts';
import type { Line } from '../../model/message.ts';
import { changeLines } from './changes.ts';

/** An unbroken run of releases that ship the same CRD. Dates are YYYY-MM-DD. */
export interface ReleaseRange {
  chart: string;
  firstVersion: string;
  firstDate: string;
  lastVersion: string;
  lastDate: string;
}

export interface CrdProvenance {
  /** The releases that ship the installed CRD. */
  released?: ReleaseRange;
  /** The installed CRD matches no release that is known. */
  unreleased?: {
    /** `edited` when it cannot be from a release that is newer than the atlas. */
    cause: Unreleased['cause'];
    nearest: ReleaseRange;
    /** From the nearest release's copy to the installed one. */
    changes: Change[];
    newestKnownVersion: string;
    newestKnownDate: string;
  };
}

function toReleaseRange({ service, first, last }: Edition): ReleaseRange {
  return {
    chart: chartNameOf(service),
    firstVersion: first.version,
    firstDate: first.date,
    lastVersion: last.version,
    lastDate: last.date,
  };
}

export function provenanceDetails({ released, unreleased }: Provenance = {}): CrdProvenance {
  return {
    released: released && toReleaseRange(released),
    unreleased: unreleased && {
      cause: unreleased.cause,
      nearest: toReleaseRange(unreleased.nearest),
      changes: unreleased.changes,
      newestKnownVersion: unreleased.newestKnown.version,
      newestKnownDate: unreleased.newestKnown.date,
    },
  };
}

/** `1.2.15..1.2.19, February 2025`: the month is the last release's. The chart is named unless it is `ownChart`. */
export function rangePhrase({ chart, firstVersion, lastVersion, lastDate }: ReleaseRange, ownChart: string): string {
  const versions = firstVersion === lastVersion ? lastVersion : `${firstVersion}..${lastVersion}`;
  return `${chart === ownChart ? '' : `${chart} `}${versions}, ${monthOf(lastDate)}`;
}

export function unreleasedLines({ unreleased }: CrdProvenance, ownChart: string): Line[] {
  if (!unreleased) return [];
  const { cause, nearest, changes, newestKnownVersion, newestKnownDate } = unreleased;
  const verdict =
    cause === 'edited'
      ? 'It matches no release, so it has been edited, or built from unreleased source.'
      : `It matches no release up to ${newestKnownVersion} of ${newestKnownDate}, where the atlas ends: it is newer than that, or has been edited.`;
  if (changes.length === 0) return [`${verdict} Only its generator differs from ${rangePhrase(nearest, ownChart)}.`];
  return [
    `${verdict} The nearest is ${rangePhrase(nearest, ownChart)}, from which it differs by:`,
    { items: changeLines(changes) },
  ];
}
