import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { groupOfCrdName, isAckGroup } from '../../domain/ack/names.ts';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';
import { showLines, type Length } from '../../output/lines.ts';
import { printable } from '../../output/shell.ts';
import { GAP, createPadder, type Colour } from '../../output/text/table.ts';
import { SEVERITY_COLOURS, fold, type Terminal } from '../../output/text/terminal.ts';
import type { View } from '../../output/view.ts';
import type { Flags } from '../shared/flags.ts';
import type { Result } from '../shared/result.ts';

interface Row {
  cells: [controller: string, chart: string, crd: string, state: string];
  detail: string;
  colour?: Colour;
}

const HEAD: Row = { cells: ['CONTROLLER', 'CHART', 'CRD', 'STATE'], detail: 'DETAIL' };
/** With fewer columns than this to spare, the detail is printed under its row. */
const MIN_DETAIL_WIDTH = 44;

/**
 * A table of the CRD findings. Undefined if several clusters were examined. With `statuses` it lists every CRD, and
 * otherwise only the findings that no answer explains.
 */
export function crdTable(
  { report: { contexts, entries } }: Result,
  { output }: Flags,
  terminal: Terminal,
  statuses?: readonly CrdStatus[],
): View['findingTable'] {
  if (contexts) return undefined;
  const causes = new Set(entries.flatMap(({ causedBy }) => causedBy));
  const rows = entries.flatMap((entry) => {
    if (!causes.has(entry.id) && replaces(entry, output === 'wide' ? 'whole' : 'brief')) return entryRow(entry);
    return statuses ? entryRow(entry).map((row) => ({ ...row, detail: '' })) : [];
  });
  return { lines: renderRows([...rows, ...healthyRows(statuses ?? [])], terminal), replaces };
}

function renderRows(unsorted: readonly Row[], terminal: Terminal): string[] {
  const rows = sortBy(unsorted, ({ cells: [controller, , crd, state] }) =>
    [Number(controller === '(shared)'), controller, Number(state === 'ok'), crd].join('\0'),
  );
  if (rows.length === 0) return [];
  rows.unshift(rows.some(({ detail }) => detail) ? HEAD : { ...HEAD, detail: '' });
  const widths = HEAD.cells.map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)) + GAP);
  const overflow = widths.reduce((a, b) => a + b) - terminal.width;
  const inline = -overflow >= MIN_DETAIL_WIDTH;
  if (overflow > 0) widths[2] = Math.max((widths[2] ?? 0) - overflow, 12);

  const pad = createPadder();
  return rows.flatMap(({ cells, detail, colour }) => {
    const [controller, chart, crd, state] = cells;
    const painted = terminal.paint(state, colour);
    const lines = fold(crd, (widths[2] ?? 0) - GAP, true).map((part, index) =>
      (index === 0 ? [printable(controller), printable(chart), part, painted] : ['', '', part, ''])
        .map((text, column) => pad(text, widths[column] ?? 0))
        .join(''),
    );
    const [first, ...more] = inline ? fold(detail, -overflow) : [];
    if (first === undefined)
      return [...lines.map((line) => line.trimEnd()), ...(colour && detail ? terminal.wrap(detail, '    ') : [])];
    return [`${lines.join('')}${first}`.trimEnd(), ...more.map((line) => ' '.repeat(terminal.width + overflow) + line)];
  });
}

/** Whether the table row says everything that the entry would, so that the entry can be omitted. */
function replaces({ row, evidence = [] }: Entry, length: Length): boolean {
  return row !== undefined && showLines(evidence, length).length === 0;
}

function entryRow({ row, subject: { name }, severity }: Entry): Row[] {
  if (!row) return [];
  const crd = isAckGroup(groupOfCrdName(name)) ? name.slice(0, name.indexOf('.')) : name;
  const { controller, chartVersion, state, detail } = row;
  return [{ cells: [controller, chartVersion, crd, state], detail, colour: SEVERITY_COLOURS[severity] }];
}

function healthyRows(statuses: readonly CrdStatus[]): Row[] {
  const healthy = statuses.filter(({ state }) => state === 'ok');
  const ownerCells = ({ shared, target }: CrdStatus): [string, string] =>
    shared ? ['(shared)', '-'] : [target.service, target.chart.version];
  return [...groupBy(healthy, (status) => ownerCells(status).join(' ')).values()].map((group) => ({
    cells: [...ownerCells(group[0]), count(group.length, 'CRD'), 'ok'],
    detail: '',
    colour: 'green',
  }));
}
