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

/** Lays out columns as kubectl does. Only the last column is prose, and is wrapped. */
export function renderTable(rows: readonly (readonly Cell[])[], terminal: Terminal): string[] {
  const longest = (rows[0] ?? [])
    .slice(0, -1)
    .map((_, column) => rows.reduce((most, row) => Math.max(most, cellText(row[column]).length), 0));
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  // Narrow the gap between columns if a row would otherwise run past the terminal's edge.
  const gap = sum(longest) + GAP * (longest.length - 1) > terminal.width ? 1 : GAP;
  const widths = longest.map((length) => length + gap);
  const used = sum(widths);
  const pad = createPadder();
  return rows.flatMap((row) => {
    const start = widths
      .map((width, column) => {
        const cell = row[column];
        return pad(terminal.paint(cellText(cell), typeof cell === 'object' ? cell.colour : undefined), width);
      })
      .join('');
    const last = terminal.paint(cellText(row.at(-1)));
    if (used + last.length <= terminal.width) return (start + last).trimEnd();
    return terminal.width - used < MIN_LAST_WIDTH
      ? [start.trimEnd(), ...(last ? terminal.wrap(last, '    ') : [])]
      : fold(last, terminal.width - used).map((line, index) => (index === 0 ? start : ' '.repeat(used)) + line);
  });
}
