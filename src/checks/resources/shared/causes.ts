// Links a finding to what is wrong with another object that it waits for.
import type { Subject } from '../../../domain/kube/subject.ts';
import type { OtherFindings } from '../../../model/code.ts';
import type { Finding } from '../../../model/finding.ts';

/** Limits the report's size when many objects wait for one that has many faults. */
export const MAX_CAUSES = 10;

/** What blocks the object, or else the finding that describes its state. */
export function findFaultsOf(subject: Subject, others: OtherFindings): Finding[] {
  const blockers = others.about(subject, 'blocker');
  return blockers.length > 0 ? blockers : others.about(subject, 'state');
}
