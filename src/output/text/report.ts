// Lays out a report for the terminal: tables, answers, the plan, gaps (things not checked) and the verdict.
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Report } from '../../model/report.ts';
import { toAnswers, type Answer } from '../answers.ts';
import type { CommandLines } from '../command-lines.ts';
import type { Length } from '../lines.ts';
import { groupIntoProblems } from '../problems.ts';
import { formatVerdict } from '../verdict.ts';
import type { View } from '../view.ts';
import { renderAnswer, withCausesOnce } from './answer.ts';
import { renderGaps } from './gaps.ts';
import { layOut } from './prose.ts';
import { placeSteps } from './steps.ts';
import { renderTable } from './table.ts';
import type { Terminal } from './terminal.ts';

/** Shown because the API server's error for a failed JSON patch `test` does not explain the cause. */
const PATCH_NOTE = 'If an object changes after this check, its patch will fail as "invalid".';
const GUARD_NOTE = '`kubectl wait` is a guard against a wrong cluster or a skipped step.';

/** In a report with more answers than this, the notes that need no action are only counted. */
const MAX_ANSWERS_WITH_NOTES = 3;

export function renderText(
  report: Report,
  view: View,
  commands: CommandLines,
  terminal: Terminal,
  length: Length,
): string {
  const hasFaults = report.entries.some(({ severity, inBase }) => severity !== 'info' && !inBase);
  const tables = (view.tables ?? []).map(({ head, rows, movable }) =>
    rows.length > 0 ? renderTable([head, ...rows], terminal, movable) : [],
  );
  const gaps = renderGaps(report.notChecked, hasFaults, terminal, length);
  const verdict = formatVerdict(report, view);
  if (view.tablesOnly) {
    const more = hasFaults ? ' -o wide explains each, with its fix.' : '';
    return joinBlocks([...tables, [...gaps, ...terminal.wrap(verdict + more, '')]]);
  }

  const causes = new Set(report.entries.flatMap(({ causedBy }) => causedBy));
  const entries = report.entries.filter(
    (entry) =>
      causes.has(entry.id) ||
      !(view.findingTable?.replaces(entry, length) || ((entry.routine ?? entry.inBase) && length === 'brief')),
  );
  const all = toAnswers(groupIntoProblems(entries), length);
  const idle =
    length === 'brief' && !view.listsEveryNote && all.length > MAX_ANSWERS_WITH_NOTES ? all.filter(isIdle) : [];
  const answers = withCausesOnce(idle.length > 0 ? all.filter((answer) => !isIdle(answer)) : all);
  const steps = placeSteps(report, answers, view.onePlan ?? false, { commands, terminal, length });
  const { blocks, footnotes } = layOut(
    [
      view.findingTable?.lines ?? [],
      ...tables,
      ...answers.map((answer) => [...renderAnswer(answer, terminal), ...steps.rowsOf(answer)]),
      idle.length > 0 ? terminal.wrap(summarizeIdleNotes(idle), '') : [],
      length === 'brief' && view.routine ? terminal.wrap(`${view.routine} -o wide lists them.`, '') : [],
      steps.plan,
      steps.prevention,
    ],
    terminal,
  );
  const tasks = report.plan.flatMap((step) => step.tasks);
  const patches = tasks.some(({ action }) => action.type === 'patch');
  const isWholeStory = length === 'brief' && hasFaults && all.length === 1 && entries.length === report.entries.length;
  const guards = tasks.some((task) => commands.forTask(task).some(([first]) => first?.isGuard));
  const notes = [...(guards ? [GUARD_NOTE] : []), ...(patches ? [PATCH_NOTE] : [])];
  const remarks = [...notes.flatMap((note) => terminal.wrap(note, '')), ...gaps];
  if (isWholeStory && !hasMoreToSay(report, view))
    return joinBlocks([...blocks, footnotes]) + remarks.map((line) => `${line}\n`).join('');
  return joinBlocks([...blocks, footnotes, [...remarks, ...terminal.wrap(verdict, '')]]);
}

/** Whether the verdict says more than that the one answer above it was found. */
function hasMoreToSay({ contexts, ignored, checked, notChecked }: Report, view: View): boolean {
  return (
    view.verdict !== undefined ||
    contexts !== undefined ||
    Boolean(checked.silenced) ||
    ignored > 0 ||
    notChecked.some(({ affectsResult }) => affectsResult)
  );
}

function joinBlocks(blocks: readonly string[][]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

/** Whether there is nothing to fix and nothing to do, as with an ordinary wait. */
function isIdle({ severity, entries }: Answer): boolean {
  return severity === 'info' && entries.every(({ fix }) => fix.length === 0);
}

function summarizeIdleNotes(answers: readonly Answer[]): string {
  const byCode = groupBy(
    answers.flatMap(({ entries }) => entries),
    ({ code }) => code,
  );
  const counts = [...byCode].map(([code, group]) => `${group.length} ${code}`);
  return `Notes with nothing to do: ${listOf(counts, Infinity)}; -o wide lists them.`;
}
