// Gathers findings into problems: all that is wrong with one object, or all that one cause has broken.
import { isAckGroup } from '../domain/ack/names.ts';
import { qualifiedName } from '../domain/kube/object.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../lib/collections.ts';
import { reachableFrom } from '../lib/graph.ts';
import { own } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { SEVERITIES, affectedSubjects, compareSeverity, type Severity } from '../model/finding.ts';

export interface Problem {
  /** The ACK object that suffers, if there is only one. Otherwise the subject of the cause. */
  subject: Subject;
  /** The findings that nothing else causes, the gravest first. */
  causes: [Entry, ...Entry[]];
  /** The symptoms of each cause, in the same order. */
  symptoms: Entry[][];
  /** The worst among the causes and their symptoms. */
  severity: Severity;
  threatensData: boolean;
}

/** The most harmful problem comes first. */
export function groupIntoProblems(entries: readonly Entry[]): Problem[] {
  const ids = new Set(entries.map(({ id }) => id));
  const byCause = groupBy(entries, ({ causedBy }) => causedBy.find((id) => ids.has(id)));
  const single = (byCause.get(undefined) ?? []).map((cause): Problem => {
    const found = [...reachableFrom([cause], ({ id }) => byCause.get(id) ?? [])];
    const objects = found.flatMap(affectedSubjects).filter(({ group }) => group !== undefined && isAckGroup(group));
    const [object, another] = uniqueBy(objects, subjectKey);
    return {
      subject: object && !another && !cause.location ? object : cause.subject,
      causes: [cause],
      symptoms: [found.slice(1)],
      severity: SEVERITIES.find((severity) => found.some((entry) => entry.severity === severity)) ?? 'info',
      threatensData: found.some(({ threatensData }) => threatensData),
    };
  });
  single.sort((a, b) => compareSeverity(a, b) || Number(b.threatensData) - Number(a.threatensData));
  // In a repository each line is fixed by itself.
  const bySubject = groupBy(single, ({ subject, causes: [cause] }) => (cause.location ? cause : subjectKey(subject)));
  return [...bySubject.values()]
    .map(([first, ...others]): Problem => ({
      ...first,
      causes: [...first.causes, ...others.flatMap(({ causes }) => causes)],
      symptoms: [first, ...others].flatMap(({ symptoms }) => symptoms),
      threatensData: [first, ...others].some(({ threatensData }) => threatensData),
    }))
    .sort(compareHarm);
}

export function compareHarm(a: Harm, b: Harm): number {
  return Number(b.threatensData) - Number(a.threatensData) || compareSeverity(a, b);
}

type Harm = Pick<Problem, 'severity' | 'threatensData'>;

const KIND_LABELS: Record<string, string> = {
  CustomResourceDefinition: 'CRD',
  // Written as one word, these would look like Kubernetes kinds.
  IAMRole: 'IAM role',
  IAMUser: 'IAM user',
};

export function subjectLabel(subject: Subject): string {
  const name = subject.namespace && !subject.name ? `with no name in ${subject.namespace}` : qualifiedName(subject);
  return `${own(KIND_LABELS, subject.kind) ?? subject.kind} ${name}`.trim();
}
