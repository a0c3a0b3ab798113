import { subjectKey } from '../domain/kube/subject.ts';
import { groupBy, unique } from '../lib/collections.ts';
import type { CausalRole, Code, OtherFindings } from '../model/code.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import { definitionOf, traitOf } from './codes.ts';

/** Fills in each finding's `causedBy`. A finding from `candidates` is included only if it is one of those causes. */
export function withCauses(findings: readonly Finding[], candidates: readonly Finding[]): Finding[] {
  const all = indexOf([...findings, ...candidates]);
  const standing = findings.filter((finding) => !definitionOf(finding.code).isOverruled?.(finding, all));
  const others = standing.length === findings.length ? all : indexOf([...standing, ...candidates]);
  const link = (finding: Finding): Finding => {
    const causes = definitionOf(finding.code).causes?.(finding, others) ?? [];
    return { ...finding, causedBy: unique([...finding.causedBy, ...causes.map(({ id }) => id)]) };
  };
  const linked = standing.map(link);
  const named = new Set(linked.flatMap(({ causedBy }) => causedBy));
  // A fault that checks of two topics report is among both.
  for (const { id } of linked) named.delete(id);
  return [...linked, ...candidates.filter(({ id }) => named.has(id)).map(link)];
}

function indexOf(findings: readonly Finding[]): OtherFindings {
  const byCode = groupBy(findings, ({ code }) => code);
  const mentions = findings.flatMap((finding) => {
    const subjects = affectedSubjects(finding);
    return rolesOf(finding).flatMap((role) =>
      unique(subjects.map(subjectKey)).map((key) => ({ key: `${role} ${key}`, finding })),
    );
  });
  const bySubject = new Map(
    [...groupBy(mentions, ({ key }) => key)].map(([key, same]) => [key, same.map(({ finding }) => finding)]),
  );
  return {
    about: (subject, role) => bySubject.get(`${role} ${subjectKey(subject)}`) ?? [],
    withCode: <Details>({ code }: Code<Details>) => (byCode.get(code) ?? []) as Finding<Details>[],
  };
}

function rolesOf(finding: Finding): CausalRole[] {
  const role = traitOf(finding, 'role');
  if (role === 'explanation') return finding.severity === 'info' ? [] : [role, 'blocker'];
  return role === 'none' ? [] : [role];
}
