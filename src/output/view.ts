import { groupBy } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import type { Length } from './lines.ts';
import type { Cell } from './text/table.ts';

/** What a command adds to its report, and how the report is laid out. */
export interface View {
  /** The title of the Markdown report. */
  title?: string;
  /** Keys to add to the JSON. */
  json?: object;
  /** Shown above the findings. */
  tables?: Table[];
  /** The text report shows only the tables, the gaps and the verdict, with no findings or plan. */
  tablesOnly?: boolean;
  /** A table that replaces some findings in the text report. */
  findingTable?: { lines: string[]; replaces(entry: Entry, length: Length): boolean };
  /** Replaces the verdict's `found` sentence ("Found 2 errors."), which is undefined if there are no findings. */
  verdict?(found: string | undefined, isComplete: boolean): (string | undefined)[];
  /** The run has failed although it may have found no fault, as when `wait` times out. */
  isUnfinished?: boolean;
  /** One sentence in place of the findings that are marked as routine. */
  routine?: string;
  /** Put every step into one plan, and none beside its problem. */
  onePlan?: boolean;
  /** List the notes that need no action, instead of only counting them. */
  listsEveryNote?: boolean;
}

export interface Table {
  head: string[];
  rows: Cell[][];
  /** The headings of the columns that may go under their rows in a narrow terminal, in that order. */
  movable?: readonly string[];
}

/** Adds a CONTEXT column if the rows come from several clusters. */
export function toTable<Row extends { context?: string }>(
  head: readonly string[],
  rows: readonly Row[],
  toCells: (row: Row, sameCluster: readonly Row[]) => Cell[],
): Table {
  const byContext = groupBy(rows, ({ context }) => context);
  return {
    head: [...(rows[0]?.context === undefined ? [] : ['CONTEXT']), ...head],
    rows: rows.map((row) => [
      ...(row.context === undefined ? [] : [row.context]),
      ...toCells(row, byContext.get(row.context) ?? []),
    ]),
  };
}
