import type { AnyFinding } from '../../checks/index.ts';
import { count } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';

/** Summarises an upgrade's routine findings, which need no attention, in one sentence. */
export function summarizeRoutine(entries: readonly Entry[]): string | undefined {
  const routine = entries.filter((entry) => entry.routine) as Entry<AnyFinding>[];
  const stale = routine.filter((entry) => entry.code === 'crd-stale');
  const missing = routine.filter((entry) => entry.code === 'crd-missing');
  const fields = stale.flatMap(({ details }) => details.changes).filter(({ change }) => change === 'added');
  const fixed = routine.flatMap((entry) => (entry.code === 'upgrade-fixes-faults' ? entry.details.faults : []));
  const added = routine.flatMap((entry) => (entry.code === 'upgrade-has-faults' ? entry.details.faults : []));
  const parts = [
    stale.length > 0 && `${count(stale.length, 'CRD')} to update safely, with ${count(fields.length, 'new field')}`,
    missing.length > 0 && count(missing.length, 'new CRD'),
    fixed.length > 0 && `${count(fixed.length, 'known fault')} fixed`,
    added.length > 0 && `${count(added.length, 'known fault')} in the new versions`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Routine: ${parts.join('; ')}.` : undefined;
}
