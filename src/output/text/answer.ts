// Lays out one answer for the terminal, with its rows' labels in a column.
import { groupBy } from '../../lib/collections.ts';
import { canonical } from '../../lib/values.ts';
import type { Answer, Passage } from '../answers.ts';
import { subjectLabel } from '../problems.ts';
import type { Block, Paragraph } from './prose.ts';
import { SEVERITY_COLOURS, type Terminal } from './terminal.ts';

export const ROW_INDENT = ' '.repeat('  Evidence  '.length);

const LINE_COLOURS = { removed: 'red', added: 'green', context: undefined } as const;

/** A cause is given once, and later answers point to it. As a footnote it would be missing from every answer. */
export function withCausesOnce(answers: readonly Answer[]): Answer[] {
  const causes = answers.flatMap(({ subjects: [subject], rows }) =>
    rows
      .flatMap(({ passages }) => passages)
      .flatMap((passage) =>
        passage.code && subject ? { passage, pointer: `${passage.code}, as for ${subjectLabel(subject)} above` } : [],
      ),
  );
  const byPointer = groupBy(causes, ({ pointer }) => pointer);
  const repeats = new Map<Passage, Passage>();
  for (const [first, ...rest] of groupBy(causes, ({ passage }) => canonical([passage.code, passage.lines])).values())
    // An object may have several causes with one code, and a pointer would not say which is meant.
    if (byPointer.get(first.pointer)?.length === 1)
      for (const { passage } of rest) repeats.set(passage, { ...passage, lines: [first.pointer] });
  return answers.map((answer) => ({
    ...answer,
    rows: answer.rows.map((row) => ({ ...row, passages: row.passages.map((each) => repeats.get(each) ?? each) })),
  }));
}

export function renderAnswer(answer: Answer, terminal: Terminal): Block {
  const { severity, title, codes, rows, threatensData } = answer;
  const heading = `${severity}: ${title} (${[...codes, ...(threatensData ? ['data at risk'] : [])].join(', ')})`;
  return [
    ...terminal.wrap(heading, '  ', '').map((line) => terminal.paint(line, ['bold', SEVERITY_COLOURS[severity]])),
    ...rows.flatMap(({ label, passages }) =>
      withLabel(
        label,
        passages.flatMap((passage) => renderPassage(passage, answer, terminal)),
      ),
    ),
  ];
}

/** Writes the label over the indentation of the row's first line. */
export function withLabel(label: string, [first, ...rest]: Block): Block {
  if (first === undefined) return [];
  const over = (text: string): string => `  ${label}`.padEnd(ROW_INDENT.length) + text.slice(ROW_INDENT.length);
  return [typeof first === 'string' ? over(first) : { ...first, firstIndent: over(first.firstIndent ?? '') }, ...rest];
}

function renderPassage(passage: Passage, answer: Answer, terminal: Terminal): Block {
  const { about, lines } = passage;
  const section = about === undefined ? answer : passage;
  const toParagraph = (text: string): Paragraph => ({ text, indent: ROW_INDENT, section });
  const block = lines.map((line) =>
    typeof line === 'string' ? toParagraph(line) : ROW_INDENT + terminal.paint(line.text, LINE_COLOURS[line.style]),
  );
  if (about === undefined) return block;
  const [first, ...rest] = block;
  const lead = `${about}: `;
  return typeof first === 'object' ? [{ ...first, lead }, ...rest] : [{ ...toParagraph(''), lead }, ...block];
}
