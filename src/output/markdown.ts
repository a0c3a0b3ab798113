// Renders a report for a pull request or a ticket. Nothing is shortened, but routine findings are only counted.
import type { Step } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import { toAnswers, type Answer, type Passage } from './answers.ts';
import { toLines } from './command-layout.ts';
import type { CommandLines } from './command-lines.ts';
import { formatGap, showClosingLines } from './gaps.ts';
import { groupIntoProblems } from './problems.ts';
import { printable } from './shell.ts';
import { nameStepObjects, showStep, snippetBesideCommands } from './steps.ts';
import { cellText, type Cell } from './text/table.ts';
import { formatVerdict } from './verdict.ts';
import type { View } from './view.ts';

const COMMAND_WIDTH = 100;
/** A URL, an e-mail address, or a reference to an issue. */
const AUTOLINK = /:\/\/|www\.|[\w.+-]@[\w.-]|#\d|\bGH-\d/i;

export function renderMarkdown(report: Report, view: View, commands: CommandLines): string {
  const { title = 'ACK diagnosis', tables = [], routine } = view;
  const { entries, notChecked, plan, prevention } = report;
  const answers = toAnswers(groupIntoProblems(entries.filter((entry) => !entry.routine && !entry.inBase)), 'whole');
  const section = (name: string, blocks: string[]): string[] => (blocks.length > 0 ? [`### ${name}`, ...blocks] : []);
  const gaps = notChecked.map((gap) => `- ${escapeText(formatGap(gap))}`);
  const [leadIn, ...config] = showClosingLines(notChecked);
  const blocks = [
    `## ${title}`,
    escapeText(formatVerdict(report, view)),
    ...tables.flatMap(({ head, rows }) => (rows.length > 0 ? table(head.map(escapeText), rows) : [])),
    ...section('Findings', answers.flatMap(answerBlocks)),
    ...(routine ? [escapeText(routine)] : []),
    ...section('Not checked', gaps.length > 0 ? [gaps.join('\n')] : []),
    ...(leadIn ? [escapeText(leadIn), ...codeBlock(config, 'yaml')] : []),
    ...section(
      'Plan',
      plan.flatMap((step, index) => stepBlocks(step, `**${index + 1}.** `, commands)),
    ),
    ...section(
      'From now on',
      prevention.flatMap((step) => stepBlocks(step, '', commands)),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function answerBlocks({ severity, title, codes, rows }: Answer): string[] {
  return [
    `#### ${severity}: ${escapeText(title)} (${codes.map((code) => `\`${code}\``).join(', ')})`,
    ...rows.flatMap(({ label, passages }) => {
      const [first = '', ...rest] = passages.flatMap(passageBlocks);
      return first.startsWith('```') ? [`**${label}:**`, first, ...rest] : [`**${label}:** ${first}`, ...rest];
    }),
  ];
}

/** A paragraph for each line of prose, and a code block for each run of a diff's lines. */
function passageBlocks({ about, lines }: Passage): string[] {
  const parts: (string | string[])[] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (typeof line === 'string') parts.push(line);
    else if (Array.isArray(last)) last.push(line.text);
    else parts.push([line.text]);
  }
  if (about !== undefined && typeof parts[0] === 'string') parts[0] = `${about}: ${parts[0]}`;
  else if (about !== undefined) parts.unshift(`${about}:`);
  return parts.flatMap((part) => (typeof part === 'string' ? escapeText(part) : codeBlock(part, 'diff')));
}

/** No list indents the commands, so that they can be pasted from the Markdown's source too. */
function stepBlocks(step: Step, marker: string, commands: CommandLines): string[] {
  const shown = showStep(step, commands, 'whole');
  return [
    marker + escapeText(nameStepObjects(shown, 'whole') + shown.text),
    ...codeBlock(snippetBesideCommands(shown), ''),
    ...codeBlock(
      shown.commands.flatMap((command) => toLines(command, '', COMMAND_WIDTH)),
      'sh',
    ),
  ];
}

function table(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [head, head.map(() => '---'), ...rows.map((cells) => cells.map(cellText).map(escapeText))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** The fence is longer than any run of backticks inside it. */
function codeBlock(lines: readonly string[], language: string): string[] {
  const longest = lines.flatMap((line) => line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return lines.length > 0 ? [[fence + language, ...lines.map(printable), fence].join('\n')] : [];
}

/** Text from a cluster must not become a link, an image, HTML, or a mention that notifies someone. */
function escapeText(text: string): string {
  return printable(text)
    .replace(/[^\s`|\\<>"'()[\]]+|\S/g, escapeWord)
    .replace(/^[#+=-]|(?<=^\d+)[.)](?= )/, '\\$&');
}

/** GitHub links an address or a reference even if it is escaped, but not in a code span, from which it can be copied. */
function escapeWord(word: string): string {
  const [, name = '', punctuation = ''] = /^(.*[^.,:;!?])(.*)$/.exec(word) ?? [];
  if (AUTOLINK.test(name)) return `\`${name}\`${punctuation}`;
  return word.replace(/[\\`*_[\]<>|~&]/g, '\\$&').replace(/@(?=\w)/g, '@&#8203;');
}
