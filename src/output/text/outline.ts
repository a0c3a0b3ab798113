// Arranges findings as problems: each cause with its symptoms beneath it, the most harmful first.
import { withoutTransportNoise } from '../../domain/ack/errors/aws-error.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import type { Entry } from '../../model/entry.ts';
import { SEVERITIES, type Severity } from '../../model/finding.ts';
import type { Length } from '../lines.ts';

/** Findings that say the same thing about different subjects. `depth` is 0 for a cause, 1 for its symptoms, etc. */
export interface Group {
  entries: [Entry, ...Entry[]];
  depth: number;
}

export interface Problem {
  /** The cause, and then its symptoms in the order in which they are shown. */
  groups: [Group, ...Group[]];
  threatensData: boolean;
  /** The worst severity among the cause and its symptoms. */
  severity: Severity;
  /** Everything that the cause or a symptom is about. */
  affected: Subject[];
}

/** If more subjects than this have the same finding, they are shown as one entry. */
const MAX_SEPARATE_ENTRIES = 3;

export function groupIntoProblems(entries: readonly Entry[], length: Length): Problem[] {
  const ids = new Set(entries.map(({ id }) => id));
  const byCause = groupBy(entries, ({ causedBy }) => causedBy.find((id) => ids.has(id)));
  const problems = groupAlike(byCause.get(undefined) ?? [], length).map((cause) => {
    const groups: Problem['groups'] = [{ entries: cause, depth: 0 }];
    // Use a stack, not recursion, because a chain of symptoms can be longer than the call stack is deep.
    const pending: Group[] = [];
    for (let next: Group | undefined = groups[0]; next; next = pending.pop()) {
      if (next.depth > 0) groups.push(next);
      const symptoms = next.entries.flatMap(({ id }) => byCause.get(id) ?? []);
      for (const list of groupAlike(symptoms, length).reverse()) pending.push({ entries: list, depth: next.depth + 1 });
    }
    return toProblem(groups);
  });
  return problems.sort(
    (a, b) =>
      Number(b.threatensData) - Number(a.threatensData) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      b.affected.length - a.affected.length,
  );
}

function groupAlike(level: readonly Entry[], length: Length): Group['entries'][] {
  const alike = groupBy(
    level,
    ({ code, severity, summary, groupKey = '' }) =>
      `${code} ${severity} ${summary} ${withoutTransportNoise(groupKey).replace(/\S+/g, (word) => (/[\d'"]/.test(word) ? '' : word))}`,
  );
  return [...alike.values()].flatMap((group) =>
    length === 'whole' || group.length <= MAX_SEPARATE_ENTRIES ? group.map((entry): [Entry] => [entry]) : [group],
  );
}

function toProblem(groups: Problem['groups']): Problem {
  const entries = groups.flatMap((group) => group.entries);
  return {
    groups,
    threatensData: entries.some(({ threatensData }) => threatensData),
    severity: SEVERITIES.find((severity) => entries.some((entry) => entry.severity === severity)) ?? 'info',
    affected: uniqueBy(
      entries.flatMap((entry) => (entry.affects.length > 0 ? entry.affects : entry.subject)),
      subjectKey,
    ),
  };
}

/** Whether there is nothing to fix and nothing to do, as with an ordinary wait. */
export function isIdle({ severity, groups }: Problem): boolean {
  return severity === 'info' && groups.every(({ entries }) => entries.every(({ fix }) => fix.length === 0));
}

export function subjectLabel(subject: Subject): string {
  return `${subject.kind === 'CustomResourceDefinition' ? 'CRD' : subject.kind} ${qualifiedName(subject)}`.trim();
}
