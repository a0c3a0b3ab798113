// Writes the plan as a shell script, which stops at the first failure and at each step that needs a person.
import type { Step } from '../model/fix.ts';
import type { Gap } from '../model/gap.ts';
import type { Report } from '../model/report.ts';
import { toAnswers, type Answer } from './answers.ts';
import { toLines, toScriptLines } from './command-layout.ts';
import type { CommandLines } from './command-lines.ts';
import { formatGap } from './gaps.ts';
import { groupIntoProblems, type Problem } from './problems.ts';
import { printable } from './shell.ts';
import { nameStepObjects, showStep, snippetBesideCommands } from './steps.ts';
import { fold } from './text/terminal.ts';
import { formatVerdict } from './verdict.ts';
import type { View } from './view.ts';

const WIDTH = 80;
const INDENT = '  ';
/** Something is left for a person. It is not 1 or 2, which the script's commands use. */
const EXIT_UNFINISHED = 3;

export function renderScript(report: Report, view: View, commands: CommandLines): string {
  const { entries, notChecked, plan } = report;
  const problems = groupIntoProblems(entries.filter(({ routine }) => !routine));
  const answers = toAnswers(problems, 'brief');
  const left = [
    ...toAnswers(findUnfixed(problems, plan), 'brief')
      .filter(({ severity }) => severity !== 'info')
      .map((answer) => `No step fixes this ${describeAnswer(answer)}`),
    ...notChecked.filter(({ affectsResult }) => affectsResult).map(describeGap),
  ];
  const verdict = formatVerdict(report, view);
  const header = [
    '#!/usr/bin/env bash',
    ...comment(`The plan of kubectl ack-doctor. ${verdict}`),
    ...[...answers.map(describeAnswer), ...notChecked.map(describeGap)].flatMap((text) => comment(text, '- ')),
  ];
  const steps = plan.flatMap((step, index) => {
    const isLast = index === plan.length - 1 && left.length === 0;
    return ['', ...stepLines(withOpenQuestions(step, left), index + 1, isLast, commands)];
  });
  const ending = plan.length > 0 ? left : [`The plan has no steps. ${verdict}`, ...left];
  const isUnfinished = left.length > 0 || (plan.length === 0 && view.isUnfinished);
  const lines = [
    ...header,
    ...(plan.length > 0 ? preamble(plan.length + (left.length > 0 ? 1 : 0)) : []),
    ...steps,
    ...(ending.length > 0 ? ['', ...message(ending.flatMap(indented), '')] : []),
    ...(isUnfinished ? [`exit ${EXIT_UNFINISHED}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}

/** Each cause for which neither it nor a symptom has a step, with those symptoms. */
function findUnfixed(problems: readonly Problem[], plan: readonly Step[]): Problem[] {
  const fixed = new Set(plan.flatMap(({ findings }) => findings));
  const chains = problems
    .flatMap(({ causes, symptoms }) => causes.map((cause, index) => [cause, ...(symptoms[index] ?? [])]))
    .filter((chain) => !chain.some(({ id }) => fixed.has(id)));
  return groupIntoProblems(chains.flat());
}

/** --preflight lets a warning pass, and a rollback does not undo what the new version has done in AWS. */
function withOpenQuestions(step: Step, left: readonly string[]): Step {
  if (left.length === 0 || !step.tasks.some(({ action }) => action.type === 'upgrade-release')) return step;
  const text = [...left.map((line) => line.replace(/\.?$/, '.')), step.text].join(' ');
  return { ...step, text, scriptable: false };
}

function preamble(lastStart: number): string[] {
  return [
    '#',
    ...comment(
      `Read it before you run it. It stops at the first failure, and with exit code ${EXIT_UNFINISHED} at whatever you must do or decide. To start at a later step, give that step's number as the argument.`,
    ),
    'set -euo pipefail',
    'first=${1:-1}',
    `if ! [[ $first =~ ^[1-9][0-9]{0,5}$ && $first -le ${lastStart} ]]; then`,
    `${INDENT}echo 'The argument must be the number of a step.' >&2`,
    `${INDENT}exit 2`,
    'fi',
    `trap 'echo "Step $step failed, so no later step was run." >&2' ERR`,
    'starts() { step=$1; [ "$step" -ge "$first" ]; }',
  ];
}

function describeAnswer({ severity, title, codes }: Answer): string {
  return `${severity}: ${title} (${codes.join(', ')})`;
}

function describeGap(gap: Gap): string {
  return `Not checked: ${formatGap(gap)}`;
}

/** Each line from a cluster must be indented or in quotes, so that none can end the here-document. */
function message(lines: readonly string[], indent: string): string[] {
  return [`${indent}cat >&2 <<'TEXT'`, ...lines, 'TEXT'];
}

function indented(text: string): string[] {
  return fold(text, WIDTH - INDENT.length).map((line) => INDENT + line);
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
  if (step.scriptable) {
    const changesCrds = !isLast && step.tasks.some(({ action }) => action.type === 'apply-crds');
    return [
      ...comment(text, `${number}. `),
      ...block([
        ...shown.commands.flatMap((command) => toScriptLines(command, INDENT, WIDTH)),
        ...(changesCrds ? [`${INDENT}sleep 5 # The API server takes a moment to serve a changed CRD.`] : []),
      ]),
    ];
  }
  return [
    ...comment('A manual step.', `${number}. `),
    ...block([
      ...message(
        [
          `Step ${number} is for you to do or decide:`,
          ...indented(text),
          ...snippetBesideCommands(shown).map((line) => INDENT + printable(line)),
          ...shown.commands.flatMap((command) => toLines(command, INDENT + INDENT, WIDTH)),
          isLast ? 'It is the last step.' : `Then run this script again, with the argument ${number + 1}.`,
        ],
        INDENT,
      ),
      `${INDENT}exit ${EXIT_UNFINISHED}`,
    ]),
  ];
}
