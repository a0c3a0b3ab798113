import { serviceOfGroup } from '../../ack.ts';
import type { CrdFacts } from '../../facts/crd-facts.ts';
import { crdSubject, finding, type Finding } from '../../report/finding.ts';

export function orphanedCrds({ orphans }: CrdFacts): Finding[] {
  return orphans.map(({ metadata, spec }) =>
    finding('crd-orphaned', 'info', crdSubject(metadata.name), { controller: serviceOfGroup(spec.group) }),
  );
}
