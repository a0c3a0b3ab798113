import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import type { Report } from '../../model/report.ts';
import type { Cell, Colour } from '../../output/text/table.ts';
import { toTable, type View } from '../../output/view.ts';
import { summarizeRoutine } from '../shared/routine.ts';
import { controllerName } from '../shared/tables.ts';
import type { UpgradeRow } from './rows.ts';

/** In the order in which the summary line lists them. */
const STATES: Record<UpgradeRow['state'], { label: string; colour?: Colour }> = {
  blocked: { label: 'blocked', colour: 'red' },
  unfinished: { label: 'unfinished', colour: 'yellow' },
  unchecked: { label: 'not fully checked', colour: 'yellow' },
  ready: { label: 'ready', colour: 'green' },
  done: { label: 'done', colour: 'green' },
  newer: { label: 'already newer' },
};

export function upgradeView({ entries }: Report, upgrades: readonly UpgradeRow[]): View {
  return {
    title: 'ACK upgrade review',
    json: { upgrades },
    tables: [toTable(['CONTROLLER', 'FROM', 'TO', 'BEHIND', 'STATE', 'TO DO'], upgrades, toCells)],
    verdict: (_found, isComplete) => [countStates(upgrades, isComplete), noteLaterVersions(upgrades)],
    routine: summarizeRoutine(entries),
    listsEveryNote: true,
    onePlan: true,
  };
}

function toCells(row: UpgradeRow, all: readonly UpgradeRow[]): Cell[] {
  const { from = '?', to, behind, state, first = '' } = row;
  const distance =
    !behind || behind.releases <= 0
      ? '-'
      : behind.months > 0
        ? count(behind.months, 'month')
        : count(behind.releases, 'release');
  return [controllerName(row, all), from, to, distance, { text: state, colour: STATES[state].colour }, first];
}

function countStates(rows: readonly UpgradeRow[], isComplete: boolean): string | undefined {
  if (rows.length === 0) return undefined;
  if (isComplete && rows.every(({ state }) => state === 'done' || state === 'newer')) return 'Nothing is left to do.';
  const byState = groupBy(rows, ({ state }): string => state);
  const counts = Object.entries(STATES).flatMap(([state, { label }]) =>
    byState.has(state) ? `${byState.get(state)?.length} ${label}` : [],
  );
  return `Upgrades: ${listOf(counts, Infinity)}.`;
}

function noteLaterVersions(rows: readonly UpgradeRow[]): string | undefined {
  const newer = unique(rows.flatMap(({ controller, later: version }) => (version ? `${controller} ${version}` : [])));
  return newer.length > 0 ? `${listOf(newer)} ${newer.length > 1 ? 'are' : 'is'} out too.` : undefined;
}
