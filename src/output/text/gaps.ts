// Lays out what a run could not check.
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Gap } from '../../model/gap.ts';
import { toLines } from '../command-layout.ts';
import { adminCommand, formatGapReason, formatGapSubject, refusedReads } from '../gaps.ts';
import { capped, type Length } from '../lines.ts';
import type { Terminal } from './terminal.ts';

const TITLE = 'Not checked:';

/** Where a fault has been found, gaps that could not change the result are only named, unless there is just one. */
export function renderGaps(gaps: readonly Gap[], hasFaults: boolean, terminal: Terminal, length: Length): string[] {
  const minor = length === 'brief' && hasFaults ? gaps.filter((gap) => !gap.affectsResult && !gap.adminArgs) : [];
  const onlyNamed = new Set(unique(minor.map(formatGapReason)).length > 1 ? minor : []);
  const groups = [
    ...groupBy(
      gaps.filter((gap) => !onlyNamed.has(gap)),
      formatGapReason,
    ).values(),
  ];
  const format = (group: [Gap, ...Gap[]]): string =>
    `${listOf(group.map(formatGapSubject), length === 'whole' ? Infinity : 3)}: ${group[0].reason}`;
  const items = [
    ...capped(groups.filter(([first]) => !first.adminArgs).map(format), length).map((text) => ({ text, command: [] })),
    ...(onlyNamed.size > 0
      ? [{ text: `${listOf(minor.map(formatGapSubject), 2)}; -o wide says why`, command: [] }]
      : []),
    ...groups.flatMap((group) => {
      const command = adminCommand(group[0]);
      const refused = length === 'whole' ? ` (${refusedReads(group[0]).join('; ')})` : '';
      return command ? { text: `${format(group)}${refused}. Ask an administrator to run:`, command } : [];
    }),
  ];
  const lines = items.flatMap(({ text, command }) => [
    ...(items.length > 1 ? terminal.wrap(text, '    ', '  - ') : terminal.wrap(`${TITLE} ${text}`, '  ', '')),
    ...toLines(command, '      ', terminal.width).map((line) => terminal.paint(line, 'cyan')),
  ]);
  return (items.length > 1 ? [TITLE, ...lines] : lines).map((line, index) =>
    index === 0 ? line.replace(TITLE, terminal.paint(TITLE, 'yellow')) : line,
  );
}
