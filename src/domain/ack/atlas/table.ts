// Reads the atlas: the bundled tables of facts about ACK's releases. docs/atlas.md describes the format.
import { readDataTable } from '#data';
import { remember } from '../../../lib/collections.ts';

/** A fact, and the unbroken range of releases for which it is true. */
export interface HistoryRow {
  cells: string[];
  first: string;
  /** Undefined if the fact is still true in the atlas's newest release. */
  last?: string;
}

const histories = new Map<string, HistoryRow[]>();

/** The rows below the heading. Empty when the atlas has no such table. */
export function readTable(folder: string, table: string): readonly string[][] {
  return readDataTable(`atlas/${folder}/${table}.tsv`);
}

export function toHistoryRow(row: string[]): HistoryRow {
  const [first = '', last] = (row.at(-1) ?? '').split('..');
  return { cells: row.slice(0, -1), first, last: last || undefined };
}

export function readHistory(folder: string, table: string): readonly HistoryRow[] {
  return remember(histories, `${folder}/${table}`, () => readTable(folder, table).map(toHistoryRow));
}

const versionNumbers = new Map<string, number>();

/** The atlas's versions are all MAJOR.MINOR.PATCH. As numbers they compare far faster than through semver. */
function versionToNumber(version: string): number {
  return remember(versionNumbers, version, () =>
    version.split('.').reduce((rank, part) => rank * 100_000 + Number(part), 0),
  );
}

/** `version` must be in the atlas: an open-ended row says nothing about later releases. */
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
