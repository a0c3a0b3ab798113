import { groupBy } from '../lib/collections.ts';
import type { Entry } from '../model/entry.ts';
import type { Length } from './lines.ts';
import type { Cell } from './text/table.ts';

/** What a command adds to its report, and how it wants it laid out. */
export interface View {
  /** Of the Markdown. */
  title?: string;
  /** Keys to add to the JSON. */
  json?: object;
  /** Shown above the findings. */
  tables?: Table[];
  /** The text has the tables and the verdict, and no findings or plan. */
  tablesOnly?: boolean;
  /** For the text: a table that stands in for some findings. */
  findingTable?: { lines: string[]; replaces(entry: Entry, length: Length): boolean };
  /** Sentences in place of `found`, which counts the findings if there are any. */
  verdict?(found: string | undefined, isComplete: boolean): (string | undefined)[];
  /** One sentence in place of the findings that are marked as routine. */
  routine?: string;
  /** A long text ends with the problems that matter most. */
  recap?: boolean;
  /** Notes that ask for nothing are listed, and not just counted. */
  listsEveryNote?: boolean;
  /** Each finding is shown with its file and line. */
  showsLines?: boolean;
}

export interface Table {
  head: string[];
  rows: Cell[][];
}

/** Rows of several clusters begin with their context. */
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
