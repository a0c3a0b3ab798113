import type { CrdFacts } from '../../facts/crd-facts.ts';
import { crdSubject, finding, type Finding } from '../../report/finding.ts';
import type { Crd } from '../../schema/crd.ts';
import { textAt } from '../../values.ts';

export function terminatingCrds({ statuses, orphans, unmanaged }: CrdFacts): Finding[] {
  return [...statuses.flatMap(({ installed }) => installed ?? []), ...orphans, ...unmanaged].flatMap(ifTerminating);
}

export function ifTerminating({ metadata }: Crd): Finding[] {
  const since = textAt(metadata, 'deletionTimestamp');
  return since ? [finding('crd-terminating', 'error', crdSubject(metadata.name), { since })] : [];
}
