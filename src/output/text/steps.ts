// Decides which steps stand beside their answer and which in one plan, and lays them out.
import { subjectKey } from '../../domain/kube/subject.ts';
import { groupBy, indexBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { INDEPENDENT_STAGES, type Step } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import type { Answer } from '../answers.ts';
import type { CommandLines } from '../command-lines.ts';
import type { Length } from '../lines.ts';
import { nameStepObjects, showStep, snippetBesideCommands } from '../steps.ts';
import { ROW_INDENT, withLabel } from './answer.ts';
import type { Block } from './prose.ts';
import type { Terminal } from './terminal.ts';

export interface StepLayout {
  commands: CommandLines;
  terminal: Terminal;
  length: Length;
}

export interface PlacedSteps {
  /** The rows that end an answer. */
  rowsOf: (answer: Answer) => Block;
  plan: Block;
  prevention: Block;
}

/** A command stands further left than the text of its row, since it needs the width. */
const COMMAND_INDENT = '    ';

export function placeSteps(
  report: Report,
  answers: readonly Answer[],
  onePlan: boolean,
  layout: StepLayout,
): PlacedSteps {
  const answerOf = new Map(answers.flatMap((answer) => answer.entries.map(({ id }) => [id, answer] as const)));
  const reported = new Set(report.entries.map(({ id }) => id));
  const answersOf = ({ findings }: Step): Answer[] => unique(findings.flatMap((id) => answerOf.get(id) ?? []));
  // A finding may be reported by a table's row, and then has no answer for its step to stand beside.
  const isAnswered = ({ findings }: Step): boolean => findings.every((id) => answerOf.has(id) || !reported.has(id));
  const only = !onePlan && answers.length === 1 && report.plan.every(isAnswered) ? answers[0] : undefined;
  const ownerOf = (step: Step): Answer | undefined => {
    const [answer, another] = answersOf(step);
    return only ?? (onePlan || another || !isAnswered(step) ? undefined : answer);
  };
  // From the first step that several answers share or depend on, the order matters.
  const guardsDeletion = report.entries.some(({ fix }) => fix.some((each) => each.guardsDeletion));
  const isOrdered = (step: Step): boolean =>
    guardsDeletion || !ownerOf(step) || !INDEPENDENT_STAGES.includes(step.stage);
  const end = only ? -1 : report.plan.findIndex(isOrdered);
  const plan = end < 0 ? [] : report.plan.slice(end);
  const beside = groupBy(end < 0 ? report.plan : report.plan.slice(0, end), ownerOf);
  const lasting = groupBy(report.prevention, ownerOf);
  const indexes = indexBy(plan.entries(), ([, step]) => answersOf(step));

  const rowsOf = (answer: Answer): Block => {
    const own = beside.get(answer) ?? [];
    const later = answers.length > 1 ? (indexes.get(answer) ?? []).map(([index]) => index + 1) : [];
    const pointer = `${own.length > 0 ? 'then ' : ''}step${later.length > 1 ? 's' : ''} ${listOf(later, Infinity)} below`;
    const fix = [
      ...own.flatMap((step, index) => renderBeside(step, own.length > 1 ? `${index + 1}. ` : '', answer, layout)),
      ...(later.length > 0 ? layout.terminal.wrap(pointer, ROW_INDENT) : []),
    ];
    const advice = (lasting.get(answer) ?? []).flatMap((step) => renderBeside(step, '', answer, layout));
    return [...withLabel('Fix', fix), ...withLabel(fix.length > 0 ? 'Later' : 'Fix', advice)];
  };
  const markerWidth = String(plan.length).length + 2;
  const title = `${end > 0 ? 'Then' : 'To fix'}${plan.length > 1 ? ', in this order' : ''}:`;
  return {
    rowsOf,
    plan: [
      ...(plan.length > 0 ? [layout.terminal.paint(title, 'bold')] : []),
      ...plan.flatMap((step, index) =>
        renderStep(step, `${index + 1}.`.padEnd(markerWidth), ' '.repeat(markerWidth + 2), layout),
      ),
    ],
    prevention: (lasting.get(undefined) ?? []).flatMap((step) =>
      renderStep({ ...step, subjects: [] }, '', '  ', layout),
    ),
  };
}

function renderBeside(step: Step, marker: string, answer: Answer, layout: StepLayout): Block {
  // The heading names the objects, so a step names them only if it is for some of them, or for others.
  const own = new Set(step.subjects.map(subjectKey));
  const isForAll = own.size === answer.subjects.length && answer.subjects.every((each) => own.has(subjectKey(each)));
  return renderStep(isForAll ? { ...step, subjects: [] } : step, ROW_INDENT + marker, COMMAND_INDENT, layout);
}

function renderStep(
  step: Step,
  firstIndent: string,
  commandIndent: string,
  { commands, terminal, length }: StepLayout,
): Block {
  const shown = showStep(step, commands, length);
  return [
    {
      lead: nameStepObjects(shown, length),
      text: shown.text,
      indent: ' '.repeat(firstIndent.length),
      firstIndent,
      section: step,
    },
    ...snippetBesideCommands(shown).map((line) => commandIndent + terminal.paint(line)),
    ...terminal.commands(shown.commands, commandIndent),
  ];
}
