import { qualifiedName } from '../../domain/kube/object.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Step } from '../../model/fix.ts';
import type { Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import { sentence, formatSentence } from '../../model/message.ts';
import type { CommandLines } from '../command-lines.ts';
import { handOverLine, reasonOf, refusedReads, whatOf } from '../gaps.ts';
import { capped, type Length } from '../lines.ts';
import { REVIEW_HEAD, reviewCells, routineSummary } from '../../commands/upgrade/view.ts';
import { showStep, type ShownStep } from '../steps.ts';
import { verdictOf } from '../verdict.ts';
import { isInTable, renderCrdTable } from '../../commands/crds/table.ts';
import { idleSummary, renderProblem } from './entries.ts';
import { SCREEN_LINES, renderLastScreen } from './last-screen.ts';
import { nextStepsIn } from './next-step.ts';
import { isIdle, problemsIn } from './outline.ts';
import { statusTables, withContexts, type Table } from '../../commands/status/tables.ts';
import { renderTable } from './table.ts';
import type { Terminal } from './terminal.ts';

/** The API server's own message for a failed test does not say so. */
const PATCH_NOTE = 'A patch is refused as invalid if its object has changed since this check.';

/** In a report with more problems than this, the notes that ask for nothing are only counted. */
const MOST_PROBLEMS_WITH_NOTES = 3;

export function renderText(report: Report, commands: CommandLines, terminal: Terminal, length: Length): string {
  const show = (step: Step): ShownStep => showStep(step, commands, length);
  const causes = new Set(report.entries.flatMap(({ causedBy }) => causedBy));
  const entries = report.entries.filter(
    (entry) =>
      causes.has(entry.id) ||
      !((report.crds && isInTable(entry, length)) || ((entry.routine ?? entry.inBase) && length === 'brief')),
  );
  const routine = length === 'brief' ? routineSummary(report.entries) : '';
  const all = problemsIn(entries, length);
  const idle =
    length === 'brief' && !report.upgrades && all.length > MOST_PROBLEMS_WITH_NOTES ? all.filter(isIdle) : [];
  const problems = idle.length > 0 ? all.filter((problem) => !isIdle(problem)) : all;
  const nextStepOf = nextStepsIn(report.plan);
  // Where the plan serves one problem alone, it follows at once, and need not be announced.
  const announce = problems.length > 1 && !report.repository;
  const findings = [
    report.crds ? renderCrdTable(report, terminal) : [],
    renderRows(withContexts(REVIEW_HEAD, report.upgrades ?? [], reviewCells), terminal),
    ...renderStatusTables(report, terminal, length),
    ...problems.flatMap((problem) =>
      renderProblem(
        problem,
        announce ? nextStepOf(problem) : undefined,
        terminal,
        length,
        report.repository !== undefined,
      ),
    ),
    idle.length > 0 ? terminal.wrap(idleSummary(idle), '') : [],
    routine ? terminal.wrap(routine, '') : [],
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
  const verdict = verdictOf(report);
  const text = joined([...findings, terminal.wrap(verdict, ''), ...advice]);
  const screens = (text.split('\n').length - 1) / SCREEN_LINES;
  if (length === 'whole' || screens <= 1 || !report.topics?.includes('resources')) return text;
  // The CRDs of the table count too.
  const serious = (entries.length === report.entries.length ? all : problemsIn(report.entries, length)).filter(
    ({ severity }) => severity !== 'info',
  );
  return serious.length > (screens > 2 ? 1 : 2)
    ? joined([...findings, ...advice, renderLastScreen(verdict, serious, nextStepOf, terminal)])
    : text;
}

function joined(blocks: readonly string[][]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

/** The rows alone, and where to go for the rest. */
export function renderStatus(report: Report, terminal: Terminal): string {
  const hasFaults = report.entries.some(({ severity }) => severity !== 'info');
  const more = hasFaults ? ' -o wide explains each, with its fix.' : '';
  return joined([
    ...renderStatusTables(report, terminal, 'brief'),
    renderGaps(report.notChecked, terminal, 'brief'),
    terminal.wrap(verdictOf(report) + more, ''),
  ]);
}

const STATE_COLOURS = new Map<string, 'red' | 'yellow' | 'green'>([
  ['blocked', 'red'],
  ['failing', 'red'],
  ['unfinished', 'yellow'],
  ['unchecked', 'yellow'],
  ['unknown', 'yellow'],
  ['ready', 'green'],
  ['done', 'green'],
]);

function renderRows({ head, rows }: Table, terminal: Terminal): string[] {
  const cells = rows.map((row) =>
    row.map((text, column) => (head[column] === 'STATE' ? { text, colour: STATE_COLOURS.get(text) } : text)),
  );
  return rows.length > 0 ? renderTable([head, ...cells], terminal) : [];
}

function renderStatusTables(report: Report, terminal: Terminal, length: Length): string[][] {
  return statusTables(report, length === 'whole').map((table) => renderRows(table, terminal));
}

function renderGaps(gaps: readonly Gap[], terminal: Terminal, length: Length): string[] {
  if (gaps.length === 0) return [];
  const blocks = [...groupBy(gaps, reasonOf).values()].map((same) => {
    const [first] = same;
    const text = `${listOf(same.map(whatOf), length === 'whole' ? Infinity : 3)}: ${first.reason}`;
    return { text, first };
  });
  return [
    terminal.paint('Not checked:', 'yellow'),
    ...capped(
      blocks.flatMap(({ text, first }) => (first.adminArgs ? [] : text)),
      length,
    ).flatMap((line) => terminal.wrap(line, '    ', '  - ')),
    ...blocks.flatMap(({ text, first }) => {
      const line = handOverLine(first);
      if (!line) return [];
      const refused = length === 'whole' ? ` (${refusedReads(first).join('; ')})` : '';
      return [
        ...terminal.wrap(`${text}${refused}. Ask an administrator to run:`, '    ', '  - '),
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
      ...(commands.length === 0 ? namesOf(subjects, text, length) : []).flatMap((line) => terminal.wrap(line, indent)),
      ...renderSnippet(snippet, `${indent}  `, terminal),
      ...commands.map((line) => `${indent}  ${terminal.paint(line, 'cyan')}`),
    ]),
  ];
}

/** The objects of a step that has no command to name them. */
export function namesOf(subjects: readonly Subject[], text: string, length: Length): string[] {
  const objects = subjects
    .filter(({ group }) => group !== undefined)
    .map((subject) => `${subject.kind} ${qualifiedName(subject)}`);
  return objects.every((name) => text.includes(name))
    ? []
    : [`For ${formatSentence(sentence`${{ names: objects }}`, length)}.`];
}
