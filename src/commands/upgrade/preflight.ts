// --preflight prints only what still blocks an upgrade, so that it can guard a command: `... && helm upgrade`.
import { gapsHiding } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import type { Io } from '../command.ts';
import { helmLineId } from './arguments.ts';
import type { UpgradeRow } from './rows.ts';

/** `lineId` identifies the `helm upgrade` command that will follow. Returns the exit code. */
export function printPreflight(
  { notChecked, entries }: Report,
  upgrades: readonly UpgradeRow[],
  lineId: string | undefined,
  io: Io,
): number {
  const isIncomplete = gapsHiding('upgrade-blockers', notChecked).length > 0;
  const pending = upgrades.flatMap(({ controller, state, waitsFor }) =>
    (state === 'newer' ? ['it already runs a later version'] : waitsFor).map((step) => `${controller}: ${step}`),
  );
  const ids = entries
    .flatMap(({ fix }) => fix)
    .flatMap(({ action }) => (action?.type === 'upgrade-release' ? helmLineId(action) : []));
  if (lineId !== undefined && !ids.includes(lineId) && pending.length === 0 && !isIncomplete)
    pending.push('the release has changed since this line was printed; run the review again');

  for (const { what, reason, affectsResult } of notChecked)
    if (affectsResult) io.note(`${what}: ${reason}`, 'not checked');
  for (const { upgradeBlocker, subject, code } of entries)
    if (upgradeBlocker?.unverifiable)
      io.note(`${subject.name}: ${upgradeBlocker.todo} (${code}), which the cluster does not show`, 'not checked');
  for (const step of pending) io.note(step, 'not ready');
  return pending.length > 0 ? 1 : isIncomplete ? 2 : 0;
}
