// Arranges a graph as a tree: each object stands once, under one of the objects that it refers to.
import { subjectKey } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { stronglyConnected } from '../../lib/graph.ts';
import type { TreeRow } from './rows.ts';

export interface Branch {
  row: TreeRow;
  /** The lines that join it to its parent. */
  prefix: string;
  /** The lines that pass on to the rows below it. */
  below: string;
  parent?: TreeRow;
}

/** Each level costs columns, so a deeper object starts a tree of its own. */
const MAX_DEPTH = 6;

export function layOutTree(rows: readonly TreeRow[]): Branch[] {
  const byKey = new Map(rows.map((row) => [subjectKey(row), row]));
  const targetsOf = (row: TreeRow): TreeRow[] => row.refersTo.flatMap((target) => byKey.get(subjectKey(target)) ?? []);
  const places = new Map<TreeRow, { parent?: TreeRow; depth: number }>();
  const depthOf = (row: TreeRow | undefined): number => (row && places.get(row)?.depth) ?? -1;
  // Targets are placed first, and only a placed object can be a parent, which also breaks cycles.
  for (const row of stronglyConnected(rows, targetsOf).flat()) {
    const parent = targetsOf(row)
      .filter((target) => places.has(target) && depthOf(target) < MAX_DEPTH)
      .reduce<TreeRow | undefined>((best, target) => (depthOf(target) > depthOf(best) ? target : best), undefined);
    places.set(row, { parent, depth: depthOf(parent) + 1 });
  }
  const children = groupBy(rows, (row) => places.get(row)?.parent);
  const draw = (parent: TreeRow | undefined, indent: string): Branch[] =>
    (children.get(parent) ?? []).flatMap((row, index, { length }) => {
      const [joint, bar] = !parent ? ['', ''] : index === length - 1 ? ['└ ', '  '] : ['├ ', '│ '];
      const below = indent + bar + (children.has(row) ? '│' : '');
      return [{ row, parent, prefix: indent + joint, below }, ...draw(row, indent + bar)];
    });
  return draw(undefined, '');
}
