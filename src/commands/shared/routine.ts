import type { AnyFinding } from '../../checks/index.ts';
import { count } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';

/** Summarises an upgrade's routine findings, which need no attention, in one sentence. */
export function summarizeRoutine(entries: readonly Entry[]): string | undefined {
  const routine = entries.filter((entry) => entry.routine) as Entry<AnyFinding>[];
  const crds = routine.filter(({ code }) => code === 'crd-stale' || code === 'crd-missing');
  const fixed = routine.flatMap((entry) => (entry.code === 'upgrade-fixes-faults' ? entry.details.faults : []));
  const kept = routine.flatMap((entry) => (entry.code === 'upgrade-has-faults' ? entry.details.faults : []));
  const parts = [
    crds.length > 0 && `${count(crds.length, 'CRD')} to apply`,
    fixed.length > 0 && `${count(fixed.length, 'known fault')} fixed`,
    kept.length > 0 && `${count(kept.length, 'known fault')} in both versions`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Routine: ${parts.join(', ')}.` : undefined;
}
