// Formats findings for the terminal, each symptom indented under its cause.
import { withoutTransportNoise } from '../../domain/ack/errors/aws-error.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';
import type { Severity } from '../../model/finding.ts';
import { capped, showLines, type Length, type ShownLine } from '../lines.ts';
import { firstSentences, type NextStep } from './next-step.ts';
import { subjectLabel, type Group, type Problem } from './outline.ts';
import type { Terminal } from './terminal.ts';

export const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const satisfies Record<
  Severity,
  string
>;
const LINE_COLOURS = { removed: 'red', added: 'green', context: undefined } as const;

/** Symptoms further down a chain than this are indented no further. */
const MAX_INDENT = 5;

/** Returns one block of lines for the cause, and one for each symptom. */
export function renderProblem(
  { groups }: Problem,
  next: NextStep | undefined,
  terminal: Terminal,
  length: Length,
  withLines = false,
): string[][] {
  const quoted = new Set<string>();
  // Skip an error that an earlier finding of this problem has quoted. The set grows only if the quote is new.
  const isNew = (line: ShownLine): boolean => {
    const quote = typeof line === 'string' ? /^[\w. ]{1,30}: "?(.{20,}?)"?$/s.exec(line)?.[1] : undefined;
    return length === 'whole' || quote === undefined || quoted.size < quoted.add(quote).size;
  };
  return groups.map(({ entries, depth }) => {
    const indent = '  '.repeat(Math.min(depth, MAX_INDENT));
    const step = next && depth === 0 ? [`Next, step ${next.number}: ${firstSentences(next.text)}`] : [];
    const evidence = evidenceLines(entries, length).filter(isNew);
    const names = unique(entries.map(({ subject }) => subjectLabel(subject)));
    const subjectList = `${listOf(names)}; -o wide shows each.${evidence.length > 0 ? ' The first:' : ''}`;
    const locations = withLines ? unique(entries.flatMap(formatLocation)) : [];
    const lines = [
      ...capped(locations, length),
      entries[0].summary,
      ...(entries.length > 1 ? [subjectList] : []),
      ...evidence,
      ...step,
    ];
    return [
      heading(entries[0], names, indent, terminal),
      ...lines.flatMap((line) =>
        typeof line === 'string'
          ? terminal.wrap(line, `${indent}  `)
          : [`${indent}    ${terminal.paint(line.text, LINE_COLOURS[line.style])}`],
      ),
    ];
  });
}

/** The location gets its own line, so that terminals and editors make it a link. */
function formatLocation({ location, inBase }: Entry): string[] {
  return location ? [`${location.file}:${location.line}${inBase ? ' (in the base too)' : ''}`] : [];
}

function heading({ severity, code, subject }: Entry, names: string[], indent: string, terminal: Terminal): string {
  const label = `${indent && 'causes '}${severity} ${code}:`;
  const title =
    names.length > 1
      ? count(names.length, subject.kind === 'CustomResourceDefinition' ? 'CRD' : 'object')
      : subjectLabel(subject);
  const separator = indent.length + label.length + title.length < terminal.width ? ' ' : `\n${indent}  `;
  return `${indent}${terminal.paint(label, SEVERITY_COLOURS[severity])}${separator}${terminal.paint(title, 'bold')}`;
}

/** The first entry's evidence, preceded by the affected objects unless it already mentions them. */
function evidenceLines([first]: Group['entries'], length: Length): ShownLine[] {
  const lines = showLines(first.evidence ?? [], length).map((line) =>
    length === 'brief' && typeof line === 'string' ? withoutTransportNoise(line) : line,
  );
  const affected = first.affects.filter(({ group }) => group !== undefined);
  const shownText = [subjectLabel(first.subject), ...lines.filter((line) => typeof line === 'string')].join(' ');
  return affected[0] && !shownText.includes(subjectLabel(affected[0]))
    ? [`It affects ${listOf(affected.map(subjectLabel), length === 'whole' ? Infinity : 3)}.`, ...lines]
    : lines;
}

/** One line that counts the notes that need no action. */
export function summarizeIdleNotes(problems: readonly Problem[]): string {
  const byCode = groupBy(
    problems.flatMap(({ groups }) => groups.flatMap(({ entries }) => entries)),
    ({ code }) => code,
  );
  const counts = [...byCode].map(([code, group]) => `${group.length} ${code}`);
  return `Notes with nothing to do: ${listOf(counts, Infinity)}; -o wide lists them.`;
}
