// Renders a report for a pull request or a ticket. Nothing is shortened, but routine findings are only counted.
import type { Entry } from '../model/entry.ts';
import type { Step } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import type { CommandLines } from './command-lines.ts';
import { formatGapReason, formatGapSubject } from './gaps.ts';
import { showLines } from './lines.ts';
import { printable } from './shell.ts';
import { showStep } from './steps.ts';
import { subjectLabel, groupIntoProblems } from './text/outline.ts';
import { listStepObjects } from './text/report.ts';
import { cellText, type Cell } from './text/table.ts';
import { formatVerdict } from './verdict.ts';
import type { View } from './view.ts';

export function renderMarkdown(report: Report, view: View, commands: CommandLines): string {
  const { title = 'ACK diagnosis', tables = [], routine } = view;
  const { entries, notChecked, plan, prevention } = report;
  const ordered = groupIntoProblems(
    entries.filter((entry) => !entry.routine && !entry.inBase),
    'whole',
  ).flatMap(({ groups }) => groups.flatMap((group) => group.entries));
  const section = (name: string, blocks: string[]): string[] => (blocks.length > 0 ? [`### ${name}`, ...blocks] : []);
  const blocks = [
    `## ${title}`,
    escapeText(formatVerdict(report, view)),
    ...tables.flatMap(({ head, rows }) => (rows.length > 0 ? table(head.map(escapeText), rows) : [])),
    ...section('Findings', ordered.flatMap(entryBlocks)),
    ...(routine ? [escapeText(routine)] : []),
    ...section(
      'Not checked',
      notChecked.length > 0 ? [list(notChecked.map((gap) => `${formatGapSubject(gap)}: ${formatGapReason(gap)}`))] : [],
    ),
    ...section(
      'Plan',
      plan.map((step, index) => stepBlock(step, `${index + 1}. `, commands)),
    ),
    ...section(
      'From now on',
      prevention.map((step) => stepBlock(step, '- ', commands)),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function entryBlocks({ severity, code, subject, location, summary, evidence = [] }: Entry): string[] {
  const lines = showLines(evidence, 'whole');
  const prose = lines.filter((line) => typeof line === 'string');
  const diff = lines.flatMap((line) => (typeof line === 'string' ? [] : line.text));
  return [
    `#### ${severity} \`${code}\`: ${escapeText(subjectLabel(subject))}`,
    escapeText(location ? `${location.file}:${location.line}: ${summary}` : summary),
    ...(prose.length > 0 ? [list(prose)] : []),
    ...(diff.length > 0 ? [codeBlock(diff, 'diff').join('\n')] : []),
  ];
}

function stepBlock(step: Step, marker: string, commands: CommandLines): string {
  const { text, subjects, snippet, commands: lines } = showStep(step, commands, 'whole');
  const body = [
    ...(lines.length === 0 ? listStepObjects(subjects, text, 'whole').map(escapeText) : []),
    ...(snippet ? ['', ...codeBlock(snippet.trimEnd().split('\n'), '')] : []),
    ...(lines.length > 0 ? ['', ...codeBlock(lines, 'sh')] : []),
  ];
  return [marker + escapeText(text), ...body.map((line) => line && ' '.repeat(marker.length) + line)].join('\n');
}

function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [head, head.map(() => '---'), ...rows.map((cells) => cells.map(cellText).map(escapeText))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${escapeText(item)}`).join('\n');
}

/** The fence is longer than any run of backticks inside it. */
function codeBlock(lines: readonly string[], language: string): string[] {
  const longest = lines.flatMap((line) => line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence + language, ...lines.map(printable), fence];
}

/** Text from a cluster must not become a link, an image, HTML, or a mention that notifies someone. */
function escapeText(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&]|^[#+=-]|(?<=^\d+)[.)](?= )/g, '\\$&')
    .replace(/(?<!\w)@(?=\w)/g, '@&#8203;');
}
