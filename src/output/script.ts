// Writes the plan as a shell script, which stops at the first failure and at each step that needs a person.
import type { Step } from '../model/fix.ts';
import type { Report } from '../model/report.ts';
import { toAnswers } from './answers.ts';
import { toLines } from './command-layout.ts';
import type { CommandLines } from './command-lines.ts';
import { formatGapReason, formatGapSubject } from './gaps.ts';
import { printable } from './shell.ts';
import { nameStepObjects, showStep, snippetBesideCommands } from './steps.ts';
import { fold } from './text/terminal.ts';
import { formatVerdict } from './verdict.ts';
import type { View } from './view.ts';

const WIDTH = 80;
const INDENT = '  ';
/** Not 1 or 2, which the script's commands use. */
const EXIT_AT_MANUAL_STEP = 3;

const PREAMBLE = [
  '# Read it before you run it. It stops at the first failure, and with exit code',
  `# ${EXIT_AT_MANUAL_STEP} at a step that you must do or decide. To start at a later step, give that`,
  "# step's number as the argument.",
  '# shellcheck disable=SC1003,SC1111,SC1112,SC2016 # Values are quoted on purpose.',
  'set -euo pipefail',
  'first=${1:-1}',
  `case $first in *[!0-9]*) echo 'The argument must be a number.' >&2; exit 2 ;; esac`,
  `trap 'echo "Step $step failed, so no later step was run." >&2' ERR`,
  'starts() { step=$1; [ "$step" -ge "$first" ]; }',
];

export function renderScript(report: Report, view: View, commands: CommandLines): string {
  const { entries, notChecked, plan } = report;
  const answers = toAnswers(
    entries.filter(({ routine }) => !routine),
    'brief',
  );
  const header = [
    '#!/usr/bin/env bash',
    ...comment(`The plan of kubectl ack-doctor. ${formatVerdict(report, view)}`),
    ...answers.flatMap(({ severity, title, codes }) => comment(`${severity}: ${title} (${codes.join(', ')})`, '- ')),
    ...notChecked.flatMap((gap) => comment(`Not checked: ${formatGapSubject(gap)}: ${formatGapReason(gap)}`, '- ')),
  ];
  const steps = plan.flatMap((step, index) => ['', ...stepLines(step, index + 1, index === plan.length - 1, commands)]);
  const body = plan.length > 0 ? ['#', ...PREAMBLE, ...steps] : ["echo 'The plan has no steps.' >&2"];
  return `${[...header, ...body].join('\n')}\n`;
}

function comment(text: string, marker = ''): string[] {
  return fold(text, WIDTH - 2 - marker.length).map(
    (line, index) => `# ${index === 0 ? marker : ' '.repeat(marker.length)}${line}`,
  );
}

function stepLines(step: Step, number: number, isLast: boolean, commands: CommandLines): string[] {
  const shown = showStep(step, commands, 'whole');
  const text = nameStepObjects(shown, 'whole') + shown.text;
  const block = (lines: string[]): string[] => [`if starts ${number}; then`, ...lines, 'fi'];
  if (step.unattended) {
    const changesCrds = !isLast && step.tasks.some(({ action }) => action.type === 'apply-crds');
    return [
      ...comment(text, `${number}. `),
      ...block([
        ...shown.commands.flatMap((command) => toLines(command, INDENT, WIDTH, '')),
        ...(changesCrds ? [`${INDENT}sleep 5 # The API server takes a moment to serve a changed CRD.`] : []),
      ]),
    ];
  }
  return [
    ...comment('A manual step.', `${number}. `),
    ...block([
      `${INDENT}cat >&2 <<'STEP'`,
      `Step ${number} is for you to do or decide:`,
      // Each line is indented or in quotes, so that no text from a cluster can end the here-document.
      ...[...fold(text, WIDTH - INDENT.length), ...snippetBesideCommands(shown)].map(
        (line) => INDENT + printable(line),
      ),
      ...shown.commands.flatMap((command) => toLines(command, INDENT + INDENT, WIDTH)),
      isLast ? 'It is the last step.' : `Then run this script again, with the argument ${number + 1}.`,
      'STEP',
      `${INDENT}exit ${EXIT_AT_MANUAL_STEP}`,
    ]),
  ];
}
