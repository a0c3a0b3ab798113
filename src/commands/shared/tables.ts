import type { Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import type { Cell } from '../../output/text/table.ts';
import { toTable, type Table } from '../../output/view.ts';
import { OBJECT_STATES, type ObjectRow } from './object-rows.ts';

const COLOURS = { failing: 'red', unknown: 'yellow', waiting: undefined, ready: 'green' } as const;

/** A table of objects, worst state first. `more` has the cells of further columns, by their headings. */
export function objectTable<Row extends ObjectRow>(
  objects: readonly Row[],
  more: Record<string, (row: Row) => Cell> = {},
): Table {
  const showsNamespace = unique(objects.map(({ subject }) => subject.namespace)).length > 1;
  const nameOf = createNamer(objects);
  const ordered = objects.toSorted((a, b) => OBJECT_STATES.indexOf(a.state) - OBJECT_STATES.indexOf(b.state));
  const head = [...(showsNamespace ? ['NAMESPACE'] : []), 'NAME', 'STATE', ...Object.keys(more), 'CAUSE'];
  return toTable(head, ordered, (row) => [
    ...(showsNamespace ? [row.subject.namespace ?? '-'] : []),
    nameOf(row.subject),
    stateCell(row),
    ...Object.values(more).map((toCell) => toCell(row)),
    row.cause ?? '',
  ]);
}

export function stateCell({ state }: ObjectRow): Cell {
  return { text: state, colour: COLOURS[state] };
}

/** Names objects as kubectl does, with the service only for a kind that two services have. */
export function createNamer(objects: readonly ObjectRow[]): (subject: Subject) => string {
  const typesByKind = groupBy(
    uniqueBy(objects, ({ resource }) => resource),
    ({ subject }) => subject.kind,
  );
  return ({ kind, group = '', name }) =>
    `${kind.toLowerCase()}${(typesByKind.get(kind)?.length ?? 0) > 1 ? `.${group.split('.')[0]}` : ''}/${name}`;
}

interface Installed {
  controller: string;
  namespace?: string;
  release?: string;
}

/** The controller's service, plus its namespace or Helm release if the service has several controllers. */
export function controllerName({ controller, namespace, release }: Installed, all: readonly Installed[]): string {
  const sameService = all.filter((other) => other.controller === controller);
  const qualifier = sameService.filter((other) => other.namespace === namespace).length > 1 ? release : namespace;
  return sameService.length > 1 && qualifier ? `${controller} (${qualifier})` : controller;
}
