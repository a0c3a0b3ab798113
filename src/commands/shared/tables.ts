import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { toTable, type Table } from '../../output/view.ts';
import { OBJECT_STATES, type ObjectRow } from './object-rows.ts';

const COLOURS = { failing: 'red', unknown: 'yellow', waiting: undefined, ready: 'green' } as const;

/** A table of objects, worst state first. */
export function objectTable(objects: readonly ObjectRow[]): Table {
  const showsNamespace = unique(objects.map(({ subject }) => subject.namespace)).length > 1;
  const typesByKind = groupBy(
    uniqueBy(objects, ({ resource }) => resource),
    ({ subject }) => subject.kind,
  );
  const ordered = objects.toSorted((a, b) => OBJECT_STATES.indexOf(a.state) - OBJECT_STATES.indexOf(b.state));
  const head = [...(showsNamespace ? ['NAMESPACE'] : []), 'NAME', 'STATE', 'CAUSE'];
  return toTable(head, ordered, ({ subject: { kind, group = '', namespace = '-', name }, state, cause = '' }) => {
    const service = (typesByKind.get(kind)?.length ?? 0) > 1 ? `.${group.split('.')[0]}` : '';
    const stateCell = { text: state, colour: COLOURS[state] };
    return [...(showsNamespace ? [namespace] : []), `${kind.toLowerCase()}${service}/${name}`, stateCell, cause];
  });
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
