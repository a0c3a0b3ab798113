import type { CrdFacts } from '../../facts/crd-facts.ts';
import { crdSubject, finding, type Finding } from '../../report/finding.ts';
import { textAt } from '../../values.ts';

export function terminatingCrds({ statuses, orphans, unmanaged }: CrdFacts): Finding[] {
  return [...statuses.flatMap(({ installed }) => installed ?? []), ...orphans, ...unmanaged].flatMap(({ metadata }) => {
    const since = textAt(metadata, 'deletionTimestamp');
    return since ? finding('crd-terminating', 'error', crdSubject(metadata.name), { since }) : [];
  });
}
