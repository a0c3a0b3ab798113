// The table and the verdict of an upgrade's review, for any format.
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { listAt, textAt } from '../../lib/values.ts';
import type { Entry } from '../../model/entry.ts';
import { gapsHiding } from '../../model/gap.ts';
import type { Report, UpgradeRow } from '../../model/report.ts';
import { idOfHelmLine } from '../../output/helm.ts';

export const REVIEW_HEAD = ['CONTROLLER', 'FROM', 'TO', 'BEHIND', 'STATE', 'FIRST'];

export function reviewCells(row: UpgradeRow, all: readonly UpgradeRow[]): string[] {
  const { controller, namespace, release, from = '?', to, behind, state, first = '' } = row;
  const twins = all.filter((other) => other.controller === controller);
  const where = twins.filter((other) => other.namespace === namespace).length > 1 ? release : namespace;
  const distance =
    !behind || behind.releases <= 0
      ? '-'
      : behind.months > 0
        ? count(behind.months, 'month')
        : count(behind.releases, 'release');
  return [twins.length > 1 && where ? `${controller} (${where})` : controller, from, to, distance, state, first];
}

const STATES: Record<UpgradeRow['state'], string> = {
  blocked: 'blocked',
  unfinished: 'unfinished',
  unchecked: 'not fully checked',
  ready: 'ready',
  done: 'done',
  newer: 'already newer',
};

export function reviewVerdict(rows: readonly UpgradeRow[], isComplete: boolean): string {
  const later = unique(rows.flatMap(({ controller, later: version }) => (version ? `${controller} ${version}` : [])));
  const verb = later.length > 1 ? 'are' : 'is';
  const note = later.length > 0 && `${listOf(later)} ${verb} out too, and ${verb} not reviewed here.`;
  return [statesOf(rows, isComplete), note].filter(Boolean).join(' ');
}

function statesOf(rows: readonly UpgradeRow[], isComplete: boolean): string {
  const byState = groupBy(rows, ({ state }): string => state);
  if (rows.length > 0 && isComplete && rows.every(({ state }) => state === 'done' || state === 'newer'))
    return 'Nothing is left to do.';
  const counts = Object.entries(STATES).flatMap(([state, words]) =>
    byState.has(state) ? `${byState.get(state)?.length} ${words}` : [],
  );
  return counts.length > 0 ? `Upgrades: ${listOf(counts, Infinity)}.` : '';
}

/** What must still come before `helm upgrade`, and what could not be checked. `lineId` is of the line that is to follow. */
export function preflightOf(
  { upgrades = [], notChecked, entries }: Report,
  lineId: string | undefined,
): { undone: string[]; unchecked: string[]; isBlind: boolean } {
  const gaps = notChecked.filter(({ affectsResult }) => affectsResult);
  const isBlind = gapsHiding('upgrade-blockers', gaps).length > 0;
  const undone = upgrades.flatMap(({ controller, state, waitsFor }) =>
    (state === 'newer' ? ['it already runs a later version'] : waitsFor).map((step) => `${controller}: ${step}`),
  );
  const ids = entries
    .flatMap(({ fix }) => fix)
    .flatMap(({ action }) => (action?.type === 'upgrade-release' ? idOfHelmLine(action) : []));
  if (lineId !== undefined && !ids.includes(lineId) && undone.length === 0 && !isBlind)
    undone.push('the release has changed since this line was printed; run the review again');
  const unseen = entries.flatMap(({ upgradeBlocker, subject, code }) =>
    upgradeBlocker?.unverifiable
      ? `${subject.name}: ${upgradeBlocker.todo} (${code}), which the cluster does not show`
      : [],
  );
  return { undone, unchecked: [...gaps.map(({ what, reason }) => `${what}: ${reason}`), ...unseen], isBlind };
}

/** One sentence in place of the findings that need no reading. */
export function routineSummary(entries: readonly Entry[]): string {
  const withCode = (wanted: string): Entry[] => entries.filter(({ code, routine }) => routine && code === wanted);
  const [stale, missing] = [withCode('crd-stale'), withCode('crd-missing')];
  const fields = stale
    .flatMap(({ details }) => listAt(details, 'changes'))
    .filter((change) => textAt(change, 'change') === 'added');
  const faults = (code: string): number => withCode(code).flatMap(({ details }) => listAt(details, 'faults')).length;
  const parts = [
    stale.length > 0 && `${count(stale.length, 'CRD')} to update safely, with ${count(fields.length, 'new field')}`,
    missing.length > 0 && count(missing.length, 'new CRD'),
    faults('upgrade-fixes-faults') > 0 && `${count(faults('upgrade-fixes-faults'), 'known fault')} fixed`,
    faults('upgrade-has-faults') > 0 && `${count(faults('upgrade-has-faults'), 'known fault')} in the new versions`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Routine: ${parts.join('; ')}. -o wide lists them.` : '';
}
