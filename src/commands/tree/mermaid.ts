// `tree -o mermaid`: a flowchart with every reference, which a tree cannot show.
import { formatSubject, subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { remember } from '../../lib/collections.ts';
import type { Gap } from '../../model/gap.ts';
import { printable } from '../../output/shell.ts';
import type { Tree, TreeRow } from './rows.ts';

const STYLES = {
  deleted: 'stroke:#d1242f,stroke-width:2px',
  kept: 'stroke:#1a7f37,stroke-width:2px',
  unknown: 'stroke:#9a6700,stroke-width:2px',
  outside: 'stroke-dasharray:4',
};

/** Mermaid draws nothing beyond these, and a diagram cannot raise them. */
const [MAX_EDGES, MAX_TEXT] = [500, 50_000];

/** A diagram that is too large has only the objects that are most at risk, and says so. */
export function renderMermaid({ objects }: Tree, summary: readonly string[], gaps: readonly Gap[]): string {
  const unchecked = gaps.flatMap((gap) => (gap.affectsResult ? `Not checked - ${gap.what} - ${gap.reason}` : []));
  const rank = ({ onDelete, holdsData }: TreeRow): number => (onDelete === 'kept' ? 2 : holdsData === false ? 1 : 0);
  const byRisk = objects.toSorted((a, b) => rank(a) - rank(b));
  for (let shown = objects.length; ; shown = Math.floor(shown * 0.8)) {
    const isCut = shown < objects.length;
    const note = isCut ? [`Only ${shown} of ${objects.length} objects fit. Select fewer to see every reference.`] : [];
    const { text, edges } = draw(byRisk.slice(0, shown), [...summary, ...unchecked, ...note], isCut);
    if (shown === 0 || (edges <= MAX_EDGES && text.length <= MAX_TEXT)) return text;
  }
}

/** With `isCut`, it leaves out each reference to or from an object that is not among the rows. */
function draw(rows: readonly TreeRow[], heading: string[], isCut: boolean): { text: string; edges: number } {
  const [ids, nodes] = [new Map<string, string>(), [] as string[]];
  const addNode = (subject: Subject, style: keyof typeof STYLES = 'outside', details: string[] = []): string =>
    remember(ids, subjectKey(subject), () => {
      nodes.push(`n${nodes.length}${toLabel([formatSubject(subject), ...details])}:::${style}`);
      return `n${nodes.length - 1}`;
    });
  for (const row of rows) {
    const { awsId, state, onDelete, decidedBy, holdsData } = row;
    const outcome = decidedBy === 'no-resource' ? [] : [`${onDelete} on delete (${decidedBy})`];
    addNode(row, onDelete, [...(awsId ? [awsId] : []), holdsData ? `${state}, holds data` : state, ...outcome]);
  }
  const isDrawn = (subject: Subject): boolean => !isCut || ids.has(subjectKey(subject));
  const edges = rows.flatMap((row) => [
    ...row.refersTo.filter(isDrawn).map((target) => `${addNode(row)} --> ${addNode(target)}`),
    ...row.dependents.filter(isDrawn).map((dependent) => `${addNode(dependent)} --> ${addNode(row)}`),
  ]);
  const styles = Object.entries(STYLES).map(([name, style]) => `classDef ${name} ${style}`);
  const lines = [`summary${toLabel(heading)}`, ...nodes, ...edges, ...styles];
  return { text: `flowchart RL\n${lines.map((line) => `  ${line}\n`).join('')}`, edges: edges.length };
}

/**
 * Mermaid reads HTML, Markdown and its own syntax inside a label, so all but plain characters become entity codes.
 * Markdown takes `www.` for a link, and Mermaid takes `direction LR` for a statement even inside quotes.
 */
function toLabel(lines: readonly string[]): string {
  const escape = (text: string): string =>
    printable(text).replace(/[^a-z\d .,/()-]|(?<=www)\.|(?<=direction) /giu, (each) => `#${each.codePointAt(0)};`);
  return `["${lines.map(escape).join('<br>')}"]`;
}
