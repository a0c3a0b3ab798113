import type { CrdFacts } from '../../facts/crd-facts.ts';
import { crdSubject, finding, type Finding } from '../../report/finding.ts';
import { affectsBehaviour } from '../../schema/change.ts';
import { chartOfCrd } from './describe.ts';

export function differentCrds(facts: CrdFacts): Finding[] {
  return facts.statuses.flatMap((status): Finding[] => {
    const { state, changes, basis, origin, upgrade } = status;
    if (state === 'ok' || state === 'missing') return [];
    const subject = crdSubject(status.name);
    const details = {
      ...chartOfCrd(status, facts),
      basis,
      matchesChart: origin?.name,
      matchesChartVersion: origin?.version,
      changes,
    };
    const severity = changes.some(affectsBehaviour) ? 'warning' : 'info';
    if (state === 'ahead') return [finding('crd-ahead', 'info', subject, details)];
    if (state === 'diverged') return [finding('crd-diverged', severity, subject, details)];
    return [
      finding('crd-stale', severity, subject, {
        safety: upgrade?.safety ?? 'unknown',
        objectsChecked: upgrade?.objectsChecked,
        ...details,
      }),
    ];
  });
}
