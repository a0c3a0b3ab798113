// Lays out a report for the terminal: tables, findings, gaps (things not checked), the verdict and the plan.
import { formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Step } from '../../model/fix.ts';
import type { Gap } from '../../model/gap.ts';
import { sentence, formatSentence } from '../../model/message.ts';
import type { Report } from '../../model/report.ts';
import type { CommandLines } from '../command-lines.ts';
import { adminCommandLine, formatGapReason, refusedReads, formatGapSubject } from '../gaps.ts';
import { capped, type Length } from '../lines.ts';
import { showStep, type ShownStep } from '../steps.ts';
import { formatVerdict } from '../verdict.ts';
import type { View } from '../view.ts';
import { summarizeIdleNotes, renderProblem } from './entries.ts';
import { SCREEN_LINES, renderLastScreen } from './last-screen.ts';
import { nextStepFinder } from './next-step.ts';
import { isIdle, groupIntoProblems } from './outline.ts';
import { renderTable } from './table.ts';
import type { Terminal } from './terminal.ts';

/** Shown because the API server's error for a failed JSON patch `test` does not explain the cause. */
const PATCH_NOTE = 'A patch is refused as invalid if its object has changed since this check.';

/** In a report with more problems than this, the notes that need no action are only counted. */
const MAX_PROBLEMS_WITH_NOTES = 3;

export function renderText(
  report: Report,
  view: View,
  commands: CommandLines,
  terminal: Terminal,
  length: Length,
): string {
  if (view.tablesOnly) return renderTablesOnly(report, view, terminal);
  const show = (step: Step): ShownStep => showStep(step, commands, length);
  const causes = new Set(report.entries.flatMap(({ causedBy }) => causedBy));
  const entries = report.entries.filter(
    (entry) =>
      causes.has(entry.id) ||
      !(view.findingTable?.replaces(entry, length) || ((entry.routine ?? entry.inBase) && length === 'brief')),
  );
  const all = groupIntoProblems(entries, length);
  const idle =
    length === 'brief' && !view.listsEveryNote && all.length > MAX_PROBLEMS_WITH_NOTES ? all.filter(isIdle) : [];
  const problems = idle.length > 0 ? all.filter((problem) => !isIdle(problem)) : all;
  const findNextStep = nextStepFinder(report.plan);
  // With only one problem the plan follows directly, so there is no need to point to its next step.
  const showsNextStep = problems.length > 1 && !view.showsLines;
  const findings = [
    view.findingTable?.lines ?? [],
    ...renderTables(view, terminal),
    ...problems.flatMap((problem) =>
      renderProblem(problem, showsNextStep ? findNextStep(problem) : undefined, terminal, length, view.showsLines),
    ),
    idle.length > 0 ? terminal.wrap(summarizeIdleNotes(idle), '') : [],
    length === 'brief' && view.routine ? terminal.wrap(`${view.routine} -o wide lists them.`, '') : [],
    renderGaps(report.notChecked, terminal, length),
  ];
  const advice = [
    renderPlan(report.plan.map(show), terminal, length),
    report.plan.some(({ tasks }) => tasks.some(({ action }) => action.type === 'patch'))
      ? terminal.wrap(PATCH_NOTE, '')
      : [],
    report.prevention
      .map(show)
      .flatMap(({ text, snippet }) => [...terminal.wrap(text, ''), ...renderSnippet(snippet, '  ', terminal)]),
  ];
  const verdict = formatVerdict(report, view);
  const text = joinBlocks([...findings, terminal.wrap(verdict, ''), ...advice]);
  const screens = (text.split('\n').length - 1) / SCREEN_LINES;
  if (length === 'whole' || screens <= 1 || !view.recap) return text;
  // Include the findings that were left out above, such as those that `findingTable` replaces.
  const serious = (entries.length === report.entries.length ? all : groupIntoProblems(report.entries, length)).filter(
    ({ severity }) => severity !== 'info',
  );
  // A recap is worth its space for three problems, or for two if the report is longer than two screens.
  return serious.length > (screens > 2 ? 1 : 2)
    ? joinBlocks([...findings, ...advice, renderLastScreen(verdict, serious, findNextStep, terminal)])
    : text;
}

function joinBlocks(blocks: readonly string[][]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

function renderTablesOnly(report: Report, view: View, terminal: Terminal): string {
  const hasFaults = report.entries.some(({ severity }) => severity !== 'info');
  const more = hasFaults ? ' -o wide explains each, with its fix.' : '';
  return joinBlocks([
    ...renderTables(view, terminal),
    renderGaps(report.notChecked, terminal, 'brief'),
    terminal.wrap(formatVerdict(report, view) + more, ''),
  ]);
}

function renderTables({ tables = [] }: View, terminal: Terminal): string[][] {
  return tables.map(({ head, rows }) => (rows.length > 0 ? renderTable([head, ...rows], terminal) : []));
}

function renderGaps(gaps: readonly Gap[], terminal: Terminal, length: Length): string[] {
  if (gaps.length === 0) return [];
  const groups = [...groupBy(gaps, formatGapReason).values()];
  const format = (group: [Gap, ...Gap[]]): string =>
    `${listOf(group.map(formatGapSubject), length === 'whole' ? Infinity : 3)}: ${group[0].reason}`;
  const bullet = (text: string): string[] => terminal.wrap(text, '    ', '  - ');
  return [
    terminal.paint('Not checked:', 'yellow'),
    ...capped(groups.filter(([first]) => !first.adminArgs).map(format), length).flatMap(bullet),
    ...groups.flatMap((group) => {
      const line = adminCommandLine(group[0]);
      if (!line) return [];
      const refused = length === 'whole' ? ` (${refusedReads(group[0]).join('; ')})` : '';
      return [
        ...bullet(`${format(group)}${refused}. Ask an administrator to run:`),
        `      ${terminal.paint(line, 'cyan')}`,
      ];
    }),
  ];
}

function renderSnippet(snippet: string | undefined, indent: string, terminal: Terminal): string[] {
  return (snippet?.trimEnd().split('\n') ?? []).map((line) => indent + terminal.paint(line));
}

/** A command is never wrapped: it must paste as one line. */
function renderPlan(plan: readonly ShownStep[], terminal: Terminal, length: Length): string[] {
  if (plan.length === 0) return [];
  const indent = ' '.repeat(String(plan.length).length + 2);
  return [
    terminal.paint(plan.length > 1 ? 'To fix, in this order:' : 'To fix:', 'bold'),
    ...plan.flatMap(({ text, subjects, commands, snippet }, index) => [
      ...terminal.wrap(text, indent, `${index + 1}.`.padEnd(indent.length)),
      ...(commands.length === 0 ? listStepObjects(subjects, text, length) : []).flatMap((line) =>
        terminal.wrap(line, indent),
      ),
      ...renderSnippet(snippet, `${indent}  `, terminal),
      ...commands.map((line) => `${indent}  ${terminal.paint(line, 'cyan')}`),
    ]),
  ];
}

/** Lists a step's objects, unless its text already does. For steps that have no command to show them. */
export function listStepObjects(subjects: readonly Subject[], text: string, length: Length): string[] {
  const objects = subjects.filter(({ group }) => group !== undefined).map(formatSubject);
  return objects.every((name) => text.includes(name))
    ? []
    : [`For ${formatSentence(sentence`${{ names: objects }}`, length)}.`];
}
