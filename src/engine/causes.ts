import { subjectKey } from '../domain/kube/subject.ts';
import { indexBy, unique } from '../lib/collections.ts';
import { withChanges } from '../lib/values.ts';
import type { OtherFindings } from '../model/code.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import { arbitrate } from './arbiter.ts';
import { definitionOf, rolesOf } from './codes.ts';

/**
 * Leaves out the findings that the arbiter drops, and fills in `causedBy` for the rest. A finding from `candidates` is
 * included only if it is one of those causes.
 */
export function resolveCauses(findings: readonly Finding[], candidates: readonly Finding[]): Finding[] {
  const { dropped, winnersOver, explaining } = arbitrate([...findings, ...candidates]);
  const remaining = findings.filter((finding) => !dropped.has(finding));
  const about = indexByRole([...remaining, ...candidates]);
  const link = (finding: Finding): Finding => {
    const causes = [
      ...finding.dependsOn.flatMap((subject) => about(subject, 'outage')),
      ...winnersOver(finding),
      ...(definitionOf(finding.code).causes?.(finding, { about, explaining }) ?? []),
    ];
    return withChanges(finding, { causedBy: unique([...finding.causedBy, ...causes.map(({ id }) => id)]) });
  };
  const linked = remaining.map(link);
  const causeIds = new Set(linked.flatMap(({ causedBy }) => causedBy));
  // A fault that checks of two topics report is in both lists, so do not add it again as a candidate.
  for (const { id } of linked) causeIds.delete(id);
  return [...linked, ...candidates.filter(({ id }) => causeIds.has(id)).map(link)];
}

function indexByRole(findings: readonly Finding[]): OtherFindings['about'] {
  const index = indexBy(findings, (finding) =>
    rolesOf(finding).flatMap((role) => {
      // An outage is indexed under its subject only: the objects that it affects are not themselves down.
      const subjects = role === 'outage' ? [finding.subject] : affectedSubjects(finding);
      return subjects.map((subject) => `${role} ${subjectKey(subject)}`);
    }),
  );
  return (subject, role) => index.get(`${role} ${subjectKey(subject)}`)?.slice() ?? [];
}
