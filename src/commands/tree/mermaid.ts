// `tree -o mermaid`: a flowchart with every reference, which a tree cannot show.
import { formatSubject, subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { remember } from '../../lib/collections.ts';
import type { Gap } from '../../model/gap.ts';
import { printable } from '../../output/shell.ts';
import type { Tree } from './rows.ts';

const STYLES = {
  deleted: 'stroke:#d1242f,stroke-width:2px',
  kept: 'stroke:#1a7f37,stroke-width:2px',
  unknown: 'stroke:#9a6700,stroke-width:2px',
  outside: 'stroke-dasharray:4',
};

export function renderMermaid({ objects }: Tree, summary: readonly string[], gaps: readonly Gap[]): string {
  const [ids, nodes] = [new Map<string, string>(), [] as string[]];
  const addNode = (subject: Subject, style: keyof typeof STYLES = 'outside', details: string[] = []): string =>
    remember(ids, subjectKey(subject), () => {
      nodes.push(`n${nodes.length}${toLabel([formatSubject(subject), ...details])}:::${style}`);
      return `n${nodes.length - 1}`;
    });
  for (const row of objects) {
    const { awsId, state, onDelete, decidedBy, holdsData } = row;
    const fate = decidedBy === 'no-resource' ? [] : [`on delete: ${onDelete} (${decidedBy})`];
    addNode(row, onDelete, [...(awsId ? [awsId] : []), holdsData ? `${state}, holds data` : state, ...fate]);
  }
  const edges = objects.flatMap((row) => [
    ...row.refersTo.map((target) => `${addNode(row)} --> ${addNode(target)}`),
    ...row.dependents.map((dependent) => `${addNode(dependent)} --> ${addNode(row)}`),
  ]);
  const unchecked = gaps.flatMap((gap) => (gap.affectsResult ? `Not checked: ${gap.what}: ${gap.reason}` : []));
  const lines = [
    `summary${toLabel([...summary, ...unchecked])}`,
    ...nodes,
    ...edges,
    ...Object.entries(STYLES).map(([name, style]) => `classDef ${name} ${style}`),
  ];
  return `flowchart RL\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** Mermaid reads HTML, Markdown and its own syntax inside a label, so all but plain characters become entity codes. */
function toLabel(lines: readonly string[]): string {
  const escape = (text: string): string =>
    printable(text).replace(/[^a-z\d .,/()-]/giu, (character) => `#${character.codePointAt(0)};`);
  return `["${lines.map(escape).join('<br>')}"]`;
}
