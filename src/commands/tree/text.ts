// `tree` as text: the drawing, the sum, the steps, and what was not checked.
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Length } from '../../output/lines.ts';
import { showStep } from '../../output/steps.ts';
import { renderGaps } from '../../output/text/gaps.ts';
import { renderInstructions } from '../../output/text/instructions.ts';
import { renderTable } from '../../output/text/table.ts';
import type { Terminal } from '../../output/text/terminal.ts';
import type { Table } from '../../output/view.ts';
import { AWS_COLUMNS } from '../shared/resource-rows.ts';
import type { Result } from '../shared/result.ts';
import { createNamer, stateCell } from '../shared/tables.ts';
import { layOutTree } from './layout.ts';
import type { Tree, TreeRow } from './rows.ts';

/** It fits the longest of EC2's ids. */
const MAX_ID_LENGTH = 26;

export function treeTable(objects: readonly TreeRow[], length: Length): Table {
  const showsNamespace = unique(objects.map(({ namespace }) => namespace)).length > 1;
  const nameOf = createNamer(objects);
  const isWhole = length === 'whole';
  const rows = layOutTree(objects).map(({ row, prefix, parent }) => {
    const others = row.refersTo.filter((target) => !parent || subjectKey(target) !== subjectKey(parent));
    const name = (target: Subject): string =>
      nameOf(target) + (target.namespace === row.namespace ? '' : ` in ${target.namespace}`);
    const shown = isWhole ? row : { ...row, awsId: row.awsId && shortenId(row.awsId) };
    const remarks = [row.cause, others.length > 0 && `refers to ${others.map(name).join(', ')}`];
    return [
      ...(showsNamespace ? [row.namespace ?? '-'] : []),
      prefix + nameOf(row) + (others.length > 0 && !isWhole ? ' +' : ''),
      stateCell(row),
      ...Object.values(AWS_COLUMNS).map((toCell) => toCell(shown)),
      ...(isWhole ? [remarks.filter(Boolean).join('; ')] : []),
    ];
  });
  const head = [...(showsNamespace ? ['NAMESPACE'] : []), 'NAME', 'STATE', ...Object.keys(AWS_COLUMNS)];
  return { head: [...head, ...(isWhole ? [''] : [])], rows };
}

/** An ARN ends in the resource's name or id. */
function shortenId(id: string): string {
  const last = id.startsWith('arn:') ? (id.split(/[:/]/).at(-1) ?? id) : id;
  return last.length > MAX_ID_LENGTH ? `${last.slice(0, MAX_ID_LENGTH - 3)}...` : last;
}

export function renderTree(
  { objects }: Tree,
  summary: readonly string[],
  { report, commands }: Result<Tree>,
  terminal: Terminal,
  length: Length,
): string {
  const { head, rows } = treeTable(objects, length);
  const table = rows.length > 0 ? renderTable([head, ...rows], terminal) : [];
  const hasMoreTargets = rows.some((cells) => cells.some((cell) => typeof cell === 'string' && cell.endsWith(' +')));
  const faults = report.entries.filter(({ severity }) => severity !== 'info').length;
  const hints = [
    hasMoreTargets && '+ refers to other objects too; -o wide names them.',
    faults > 0 && `\`kubectl ack-doctor why\` explains ${count(faults, 'problem')} here.`,
  ].filter((hint) => hint !== false);
  const wrap = (sentences: readonly string[]): string[] => sentences.flatMap((text) => terminal.wrap(text, '  ', ''));
  const steps = report.plan.map((step) => showStep(step, commands, length));
  const blocks = [
    [...table, ...wrap(hints)],
    wrap(summary),
    renderInstructions(steps, terminal),
    renderGaps(report.notChecked, false, terminal, length),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
