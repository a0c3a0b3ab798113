// Reads the atlas's tables. docs/atlas.md describes the format.
import { readDataTable } from '#data';
import { remember } from '../../../lib/collections.ts';

/** A fact, and the unbroken run of releases in which it held. */
export interface HistoryRow {
  cells: string[];
  first: string;
  /** Absent when the fact holds in the newest release that the atlas has. */
  last?: string;
}

const histories = new Map<string, HistoryRow[]>();

/** The rows below the heading. Empty when the atlas has no such table. */
export function readTable(folder: string, table: string): readonly string[][] {
  return readDataTable(`atlas/${folder}/${table}.tsv`);
}

export function readHistory(folder: string, table: string): readonly HistoryRow[] {
  return remember(histories, `${folder}/${table}`, () =>
    readTable(folder, table).map((row) => {
      const [first = '', last] = (row.at(-1) ?? '').split('..');
      return { cells: row.slice(0, -1), first, last: last || undefined };
    }),
  );
}

const versionNumbers = new Map<string, number>();

/** The atlas's versions are all MAJOR.MINOR.PATCH. As numbers they compare far faster than through semver. */
function versionToNumber(version: string): number {
  return remember(versionNumbers, version, () =>
    version.split('.').reduce((rank, part) => rank * 100_000 + Number(part), 0),
  );
}

/** Only for a release that the atlas has: an open-ended row says nothing of the releases that came after. */
export function coversVersion({ first, last }: Omit<HistoryRow, 'cells'>, version: string): boolean {
  const rank = versionToNumber(version);
  return versionToNumber(first) <= rank && (last === undefined || rank <= versionToNumber(last));
}

/** The cells of each fact of one release. Undefined when the atlas lacks that release. */
export function readReleaseRows(folder: string, table: string, version: string): string[][] | undefined {
  if (!readTable(folder, 'releases').some(([known]) => known === version)) return undefined;
  return readHistory(folder, table)
    .filter((row) => coversVersion(row, version))
    .map(({ cells }) => cells);
}
