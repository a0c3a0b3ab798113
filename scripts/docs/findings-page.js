// Generates docs/findings.md from each code's manual and its transcript.
import wordWrap from 'word-wrap';
import { PUBLIC_DETAILS } from '../../src/checks/public-details.ts';
import { CODES, definitionOf } from '../../src/engine/codes.ts';
import { GAP_CODES } from '../../src/model/gap.ts';
import { recordedTranscript, parseRuns } from '../../test/transcripts/transcript.js';

const wrapped = (text) => wordWrap(text, { width: 120, indent: '', trim: true });

/** What was not checked says nothing about the code, and would only lengthen its example. */
function exampleOf(code) {
  const [{ command, stdout }] = parseRuns(recordedTranscript(code));
  return `$ ${command}\n${stdout.replace(/^Not checked:\n(?:.+\n)+\n/m, '')}`;
}

function sectionOf(code) {
  const { title, severity, meaning, whatToDo } = definitionOf(code).manual;
  return [
    `## ${code}`,
    wrapped(`**${title}.** ${meaning}`),
    wrapped(`Severity: ${severity}.`),
    `\`\`\`console\n${exampleOf(code)}\`\`\``,
    wrapped(`**What to do.** ${whatToDo}`),
    wrapped(`Details in JSON: ${PUBLIC_DETAILS[code].map((key) => `\`${key}\``).join(', ')}.`),
  ];
}

function table(head, rows) {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function findingsPage() {
  const blocks = [
    '<!-- Generated from src/checks by `npm run docs`. -->',
    '# Findings',
    wrapped(
      'Each finding has one of these codes, and `--ignore CODE` leaves a code out. The examples are real output for ' +
        'a made-up cluster that was dumped to a file. [What was not checked](#not-checked) has codes of its own.',
    ),
    table(
      ['Code', 'Means'],
      CODES.map((code) => [`[\`${code}\`](#${code})`, definitionOf(code).manual.title]),
    ),
    ...CODES.flatMap(sectionOf),
    '## Not checked',
    wrapped(
      'What a run could not check is listed with the reason, and with the permission that it needs. In JSON each entry ' +
        'of `notChecked` has one of these codes. If the answer depends on it and nothing else was found, the run exits 2.',
    ),
    table(
      ['Code', 'Means'],
      Object.entries(GAP_CODES).map(([code, { meaning }]) => [`\`${code}\``, meaning]),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
