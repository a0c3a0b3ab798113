// Lays out what a run could not check.
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { affectsFindings, type Gap } from '../../model/gap.ts';
import { adminCommand, formatGapReason, formatGapSubject, refusedReads, showClosingLines } from '../gaps.ts';
import { capped, type Length } from '../lines.ts';
import type { Terminal } from './terminal.ts';

const TITLE = 'Not checked:';
const MAX_NAMES = 3;
const LACKS_VALUES =
  'each requires values that the repository does not give (below), and was checked with those unknown';

/** Where a fault has been found, gaps that could not change the result are only named, if there are several. */
export function renderGaps(gaps: readonly Gap[], hasFaults: boolean, terminal: Terminal, length: Length): string[] {
  const wrap = (text: string): string[] => terminal.wrap(`${TITLE} ${text}`, '  ', '');
  const fits = (text: string): boolean => wrap(text).length === 1;
  const format = (group: [Gap, ...Gap[]]): string =>
    `${listOf(group.map(formatGapSubject), length === 'whole' ? Infinity : MAX_NAMES)}: ${group[0].reason}`;
  const minor =
    length === 'brief' && hasFaults
      ? gaps.filter((gap) => !gap.affectsResult && !gap.adminArgs && !affectsFindings(gap))
      : [];
  const [alike, others] = groupBy(minor, formatGapReason).values();
  const onlyNamed = new Set(alike && (others || (alike.length > 1 && !fits(format(alike)))) ? minor : []);
  // The closing lines name each chart's values, so one sentence will do for all.
  const charts = new Set(
    gaps.filter((gap) => length !== 'whole' && gap.affectsResult && gap.closedBy?.key === 'charts'),
  );
  const groups = [
    ...groupBy(
      gaps
        .filter((gap) => !onlyNamed.has(gap))
        .map((gap) => (charts.size > 1 && charts.has(gap) ? { ...gap, reason: LACKS_VALUES } : gap)),
      formatGapReason,
    ).values(),
  ];
  const items = [
    ...capped(groups.filter(([first]) => !first.adminArgs).map(format), length).map((text) => ({ text, command: [] })),
    ...(onlyNamed.size > 0 ? [{ text: nameGaps(minor, fits), command: [] }] : []),
    ...groups.flatMap((group) => {
      const command = adminCommand(group[0]);
      const refused = length === 'whole' ? ` (${refusedReads(group[0]).join('; ')})` : '';
      return command ? { text: `${format(group)}${refused}. Ask an administrator to run:`, command } : [];
    }),
  ];
  const lines = items.flatMap(({ text, command }) => [
    ...(items.length > 1 ? terminal.wrap(text, '    ', '  - ') : wrap(text)),
    ...terminal.commands([command], '      '),
  ]);
  // The lines are neither wrapped nor indented, so that they can be pasted as they are.
  const [leadIn, ...config] = showClosingLines(gaps.filter((gap) => gap.closedBy && !minor.includes(gap)));
  if (leadIn) lines.push(...terminal.wrap(leadIn, ''), '', ...config.map((line) => terminal.paint(line, 'cyan')), '');
  return (items.length > 1 ? [TITLE, ...lines] : lines).map((line, index) =>
    index === 0 ? line.replace(TITLE, terminal.paint(TITLE, 'yellow')) : line,
  );
}

/** Names as many as fit in one line, the shortest first, and counts the rest. */
function nameGaps(gaps: readonly Gap[], fits: (text: string) => boolean): string {
  const names = unique(gaps.map(formatGapSubject)).sort((a, b) => a.length - b.length);
  const format = (most: number): string => `${listOf(names, most)}; -o wide says why`;
  return [MAX_NAMES, 2].map(format).find(fits) ?? format(1);
}
