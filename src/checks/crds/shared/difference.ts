// What the findings about a CRD that differs from its chart's have in common.
import type { CrdStatus } from '../../../domain/ack/crds/crd-status.ts';
import type { Age } from '../../../domain/crd/age.ts';
import { affectsBehaviour, type Change } from '../../../domain/crd/change.ts';
import { compareVersions } from '../../../lib/versions.ts';
import type { CrdFacts } from '../../../model/crd-facts.ts';
import type { Severity } from '../../../model/finding.ts';
import type { Line } from '../../../model/message.ts';
import { changeLines } from '../changes.ts';
import { chartOfCrd, releaseLines, type ChartOfCrd } from '../chart-details.ts';
import {
  provenanceDetails,
  rangePhrase,
  unreleasedLines,
  type CrdProvenance,
  type ReleaseRange,
} from '../provenance.ts';

export interface CrdDifference extends ChartOfCrd, CrdProvenance {
  changes: Change[];
  basis?: Age['basis'];
  matchesChart?: string;
  matchesChartVersion?: string;
}

export function differenceOf(status: CrdStatus, crds: CrdFacts): CrdDifference {
  const { basis, origin, changes } = status;
  const provenance = provenanceDetails(status.provenance);
  return {
    ...chartOfCrd(status, crds),
    basis,
    matchesChart: origin?.name ?? provenance.released?.chart,
    matchesChartVersion: origin?.version ?? provenance.released?.lastVersion,
    ...provenance,
    changes,
  };
}

export function severityOfDifference({ changes }: CrdStatus): Severity {
  return changes.some(affectsBehaviour) ? 'warning' : 'info';
}

export function originPhrase({
  matchesChart,
  matchesChartVersion,
  released,
  chart,
}: CrdDifference): string | undefined {
  // Where a chart at hand gave the origin, it is that chart which the age rests on.
  if (released?.chart === matchesChart && released && isWithin(matchesChartVersion, released))
    return `from ${rangePhrase(released, chart)}`;
  return matchesChartVersion && `${matchesChart === chart ? 'chart' : matchesChart} ${matchesChartVersion}'s`;
}

function isWithin(version: string | undefined, { firstVersion, lastVersion }: ReleaseRange): boolean {
  return compareVersions(firstVersion, version) <= 0 && compareVersions(version, lastVersion) <= 0;
}

/** Every change, of which the `notable` ones are shown even where room is short. */
export function differenceLines(details: CrdDifference, notable = details.changes): Line[] {
  return [
    { items: changeLines(details.changes), notable: changeLines(notable) },
    ...unreleasedLines(details, details.chart),
    ...releaseLines(details),
  ];
}
