// The tables of controllers, for one cluster or several.
import { groupBy, sortBy, unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { toTable, type Table } from '../../output/view.ts';
import { controllerName } from '../shared/tables.ts';
import type { ControllerRow } from './rows.ts';

const DIFFERS = '*';

export function controllerTable(controllers: readonly ControllerRow[]): Table {
  // With several clusters, `comparisonTable` shows these columns side by side instead.
  const isOneCluster = controllers[0]?.context === undefined;
  const head = ['CONTROLLER', 'VERSION', ...(isOneCluster ? ['AGE', 'NEWEST', 'INSTALLER'] : []), 'CRDS'];
  return toTable([...head, 'READY', 'WAITING', 'FAILING', ''], controllers, (row, all) => {
    const { version = '-', newest = '-', installer = '-', objects } = row;
    const unknown = objects.unknown > 0 ? [`${count(objects.unknown, 'object')} in an unknown state`] : [];
    return [
      controllerName(row, all),
      version,
      ...(isOneCluster ? [formatAge(row), newest, installer] : []),
      formatCrds(row),
      ...[objects.ready, objects.waiting, objects.failing].map(String),
      [...(row.cause ? [row.cause] : []), ...unknown].join('; '),
    ];
  });
}

function formatAge({ ageInMonths }: ControllerRow): string {
  return ageInMonths === undefined ? '-' : `${ageInMonths || '<1'}mo`;
}

function formatCrds({ crds }: ControllerRow): string {
  const faulty = Object.entries(crds).filter(([state]) => state !== 'ok');
  const [only, another] = faulty;
  if (!only) return crds.ok ? 'ok' : '?';
  return another ? `${faulty.reduce((sum, [, number]) => sum + number, 0)} differ` : `${only[1]} ${only[0]}`;
}

/** Compares clusters, one per column. With `everySetting`, it includes the settings on which they agree. */
export function comparisonTable(
  controllers: readonly ControllerRow[],
  contexts: readonly string[],
  everySetting: boolean,
): Table {
  const columns = contexts.filter((context) => controllers.some((row) => row.context === context));
  const rows = sortBy(
    groupBy(controllers, ({ controller }) => controller),
    ([name]) => name,
  ).flatMap(([name, group]) => {
    const line = (label: string, pick: (row: ControllerRow) => string | undefined, always = false): string[][] => {
      const values = columns.map((context) =>
        unique(group.flatMap((row) => (row.context === context ? (pick(row) ?? []) : [])))
          .sort()
          .join('; '),
      );
      // A cluster that lacks the controller is marked on the version row only, not on every setting.
      const differs = unique(always ? values : values.filter(Boolean)).length > 1;
      if (!differs && !always && !everySetting) return [];
      return [[differs ? `${label} ${DIFFERS}` : label, ...values.map((value) => value || '-')]];
    };
    const formatVersion = (row: ControllerRow): string | undefined =>
      row.ageInMonths === undefined ? row.version : `${row.version} (${formatAge(row)})`;
    const newest = group.find((row) => row.newest)?.newest;
    return [
      ...line(newest ? `${name} (newest ${newest})` : name, formatVersion, true),
      ...line('  installer', ({ installer }) => installer),
      ...unique(group.flatMap(({ settings }) => Object.keys(settings))).flatMap((flag) =>
        line(`  ${flag}`, ({ settings }) => settings[flag]),
      ),
    ];
  });
  return { head: [`SETTING (${DIFFERS} differs)`, ...columns], rows: columns.length > 1 ? rows : [] };
}
