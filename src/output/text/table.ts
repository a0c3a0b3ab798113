import Table from 'cli-table3';
import { remember } from '../../lib/collections.ts';
import { fold, type Terminal } from './terminal.ts';

export const GAP = 2;

const NO_PADDING = { 'padding-left': 0, 'padding-right': 0, head: [], border: [] };
const NO_LINES = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle'
    .split(' ')
    .map((part) => [part, '']),
);

/**
 * Pads cells to their column's width. The table library allows for colours and wide characters, and cuts long cells.
 * It is slow, so plain cells go without it, and the others are cached.
 */
export function createPadder(): (text: string, width: number) => string {
  const drawn = new Map<string, string>();
  return (text, width) =>
    text.length < width && /^[ -~]*$/.test(text)
      ? text.padEnd(width)
      : remember(drawn, `${width} ${text}`, () => {
          const table = new Table({ chars: NO_LINES, colWidths: [width], style: NO_PADDING });
          table.push([text]);
          return table.toString();
        });
}

export type Colour = 'red' | 'yellow' | 'green' | 'cyan';
export type Cell = string | { text: string; colour?: Colour };

export function cellText(cell: Cell = ''): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** With less room than this, a last cell that does not fit goes under its row. */
const MIN_LAST_WIDTH = 24;

const BELOW_INDENT = '    ';

/**
 * Lays out columns as kubectl does. Only the last column is prose, and is wrapped. While the table is too wide, the
 * columns with the headings in `movable` go under their rows, so that an ARN is neither cut nor broken.
 */
export function renderTable(
  rows: readonly (readonly Cell[])[],
  terminal: Terminal,
  movable: readonly string[] = [],
): string[] {
  const head = (rows[0] ?? []).slice(0, -1).map(cellText);
  const longest = head.map((_, column) => rows.reduce((most, row) => Math.max(most, cellText(row[column]).length), 0));
  const columns = new Map(longest.entries());
  const widthWith = (gap: number): number => [...columns.values()].reduce((sum, length) => sum + length + gap, 0);
  const isTooWide = (): boolean => widthWith(GAP) - GAP > terminal.width;
  const moved: number[] = [];
  for (const column of movable.map((title) => head.indexOf(title)))
    if (isTooWide() && columns.delete(column)) moved.push(column);
  // Narrow the gap between columns if a row would otherwise run past the terminal's edge.
  const gap = isTooWide() ? 1 : GAP;
  const used = widthWith(gap);
  const pad = createPadder();
  const renderRow = (row: readonly Cell[]): string[] => {
    const start = [...columns]
      .map(([column, length]) => {
        const cell = row[column];
        return pad(terminal.paint(cellText(cell), typeof cell === 'object' ? cell.colour : undefined), length + gap);
      })
      .join('');
    const last = terminal.paint(cellText(row.at(-1)));
    if (used + last.length <= terminal.width) return [(start + last).trimEnd()];
    return terminal.width - used < MIN_LAST_WIDTH
      ? [start.trimEnd(), ...(last ? terminal.wrap(last, BELOW_INDENT) : [])]
      : fold(last, terminal.width - used).map((line, index) => (index === 0 ? start : ' '.repeat(used)) + line);
  };
  const renderMoved = (row: readonly Cell[]): string[] =>
    moved.flatMap((column) => {
      const text = cellText(row[column]);
      return text === '-' ? [] : terminal.wrap(`${head[column]}: ${text}`, BELOW_INDENT);
    });
  return rows.flatMap((row, index) => [...renderRow(row), ...(index > 0 ? renderMoved(row) : [])]);
}
