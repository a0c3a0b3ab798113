// The tables of `status`, for any format.
import { groupBy, sortBy, unique, uniqueBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Report } from '../../model/report.ts';
import { type ControllerRow, OBJECT_STATES, type ObjectRow } from '../../model/deploy.ts';

export interface Table {
  head: string[];
  rows: string[][];
}

const DIFFERS = '*';

/** With `everySetting`, clusters' settings are set side by side even where they agree. */
export function statusTables({ controllers, objects, contexts }: Report, everySetting: boolean): Table[] {
  const tables = [
    controllers && controllerTable(controllers),
    controllers && contexts && sideBySide(controllers, contexts, everySetting),
    objects && objectTable(objects),
  ];
  return tables.filter((table) => table !== undefined).filter(({ rows }) => rows.length > 0);
}

/** Rows of several clusters begin with their context. */
export function withContexts<Row extends { context?: string }>(
  head: readonly string[],
  rows: readonly Row[],
  cellsOf: (row: Row, ofItsCluster: readonly Row[]) => string[],
): Table {
  const byContext = groupBy(rows, ({ context }) => context);
  return {
    head: [...(rows[0]?.context === undefined ? [] : ['CONTEXT']), ...head],
    rows: rows.map((row) => [
      ...(row.context === undefined ? [] : [row.context]),
      ...cellsOf(row, byContext.get(row.context) ?? []),
    ]),
  };
}

function controllerTable(controllers: readonly ControllerRow[]): Table {
  // Several clusters have their versions side by side, in a table of their own.
  const isAlone = controllers[0]?.context === undefined;
  const head = ['CONTROLLER', 'VERSION', ...(isAlone ? ['AGE', 'NEWEST', 'INSTALLER'] : []), 'CRDS'];
  return withContexts([...head, 'READY', 'WAITING', 'FAILING', ''], controllers, (row, all) => {
    const { version = '-', newest = '-', installer = '-', objects } = row;
    const unknown = objects.unknown > 0 ? [`${count(objects.unknown, 'object')} in an unknown state`] : [];
    return [
      nameAmong(row, all),
      version,
      ...(isAlone ? [ageOf(row), newest, installer] : []),
      crdsOf(row),
      ...[objects.ready, objects.waiting, objects.failing].map(String),
      [...(row.cause ? [row.cause] : []), ...unknown].join('; '),
    ];
  });
}

function nameAmong({ controller, namespace, release }: ControllerRow, all: readonly ControllerRow[]): string {
  const twins = all.filter((other) => other.controller === controller);
  const where = twins.filter((other) => other.namespace === namespace).length > 1 ? release : namespace;
  return twins.length > 1 && where ? `${controller} (${where})` : controller;
}

function ageOf({ ageInMonths }: ControllerRow): string {
  return ageInMonths === undefined ? '-' : `${ageInMonths || '<1'}mo`;
}

function crdsOf({ crds }: ControllerRow): string {
  const faulty = Object.entries(crds).filter(([state]) => state !== 'ok');
  const [only, another] = faulty;
  if (!only) return crds.ok ? 'ok' : '?';
  return another ? `${faulty.reduce((sum, [, number]) => sum + number, 0)} differ` : `${only[1]} ${only[0]}`;
}

/** A column for each cluster that has a controller. */
function sideBySide(controllers: readonly ControllerRow[], contexts: readonly string[], everySetting: boolean): Table {
  const columns = contexts.filter((context) => controllers.some((row) => row.context === context));
  const rows = sortBy(
    groupBy(controllers, ({ controller }) => controller),
    ([name]) => name,
  ).flatMap(([name, same]) => {
    const line = (label: string, valueOf: (row: ControllerRow) => string | undefined, always = false): string[][] => {
      const values = columns.map((context) =>
        unique(same.flatMap((row) => (row.context === context ? (valueOf(row) ?? []) : [])))
          .sort()
          .join('; '),
      );
      // A cluster that lacks the controller differs in its version, and needs no mark on each setting too.
      const differs = unique(always ? values : values.filter(Boolean)).length > 1;
      if (!differs && !always && !everySetting) return [];
      return [[differs ? `${label} ${DIFFERS}` : label, ...values.map((value) => value || '-')]];
    };
    const versionOf = (row: ControllerRow): string | undefined =>
      row.ageInMonths === undefined ? row.version : `${row.version} (${ageOf(row)})`;
    const newest = same.find((row) => row.newest)?.newest;
    return [
      ...line(newest ? `${name} (newest ${newest})` : name, versionOf, true),
      ...line('  installer', ({ installer }) => installer),
      ...unique(same.flatMap(({ settings }) => Object.keys(settings))).flatMap((flag) =>
        line(`  ${flag}`, ({ settings }) => settings[flag]),
      ),
    ];
  });
  return { head: [`SETTING (${DIFFERS} differs)`, ...columns], rows: columns.length > 1 ? rows : [] };
}

/** The worst come first. */
function objectTable(objects: readonly ObjectRow[]): Table {
  const isSpread = unique(objects.map(({ subject }) => subject.namespace)).length > 1;
  const groupsOfKind = groupBy(
    uniqueBy(objects, ({ resource }) => resource),
    ({ subject }) => subject.kind,
  );
  const ordered = objects.toSorted((a, b) => OBJECT_STATES.indexOf(a.state) - OBJECT_STATES.indexOf(b.state));
  const head = [...(isSpread ? ['NAMESPACE'] : []), 'NAME', 'STATE', 'CAUSE'];
  return withContexts(head, ordered, ({ subject: { kind, group = '', namespace = '-', name }, state, cause = '' }) => {
    const service = (groupsOfKind.get(kind)?.length ?? 0) > 1 ? `.${group.split('.')[0]}` : '';
    return [...(isSpread ? [namespace] : []), `${kind.toLowerCase()}${service}/${name}`, state, cause];
  });
}
