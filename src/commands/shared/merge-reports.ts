import { subjectKey } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import type { Entry } from '../../model/entry.ts';
import type { Step } from '../../model/fix.ts';
import type { Checked, Report } from '../../model/report.ts';

interface ClusterReport {
  context: string;
  report: Report;
}

export function mergeReports(reports: readonly ClusterReport[]): Report {
  const withContexts = <Item>(pick: (report: Report) => Item[]): Item[] =>
    reports.flatMap(({ context, report }) => pick(report).map((item) => ({ context, ...item })));
  const checked: Checked = {};
  for (const { report } of reports)
    for (const [key, number] of Object.entries(report.checked) as [keyof Checked, number | undefined][])
      if (number !== undefined) checked[key] = (checked[key] ?? 0) + number;

  return {
    entries: withContexts(({ entries }) => entries),
    notChecked: withContexts(({ notChecked }) => notChecked),
    plan: mergeSteps(reports, ({ plan }) => plan).map((step) => ({
      ...step,
      text: `In ${listOf(step.contexts, Infinity)}: ${step.text}`,
    })),
    prevention: mergeSteps(reports, ({ prevention }) => prevention),
    checked,
    ignored: reports.reduce((sum, { report }) => sum + report.ignored, 0),
  };
}

/** Merges identical steps across clusters, as long as each cluster's plan keeps its order. */
function mergeSteps(
  reports: readonly ClusterReport[],
  pickSteps: (report: Report) => Step[],
): (Step & { contexts: string[] })[] {
  const merged: { key: string; step: Step; contexts: string[] }[] = [];
  for (const { context, report } of reports) {
    let next = 0;
    for (const step of pickSteps(report)) {
      const tasks = step.tasks.map((task) => ({ ...task, context }));
      // A step with no command identifies its targets only by its subjects, so they are part of its key.
      const key = canonical([step.text, step.snippet, step.scriptable, tasks.length > 0 || step.subjects]);
      const index = merged.findIndex((other, position) => position >= next && other.key === key);
      const match = merged[index];
      if (match) {
        const subjects = uniqueBy([...match.step.subjects, ...step.subjects], subjectKey);
        const findings = unique([...match.step.findings, ...step.findings]);
        match.step = { ...match.step, subjects, findings, tasks: [...match.step.tasks, ...tasks] };
        match.contexts.push(context);
        next = index + 1;
      } else merged.splice(next++, 0, { key, step: { ...step, tasks }, contexts: [context] });
    }
  }
  return merged.map(({ step, contexts }) => ({ ...step, contexts }));
}

/** For human-readable output: merges a fault that several clusters share into one entry that lists them. */
export function withSharedFaultsJoined(report: Report): Report {
  if (!report.contexts) return report;
  const toKey = ({ id, severity, summary, state, threatensData }: Entry): string =>
    canonical([id, severity, summary, state, threatensData]);
  const keys = new Map(report.entries.map((entry) => [canonical([entry.context, entry.id]), toKey(entry)]));
  const keysIn = (context: string | undefined, ids: readonly string[]): string[] =>
    ids.flatMap((id) => keys.get(canonical([context, id])) ?? []);
  const entries = [...groupBy(report.entries, toKey)].map(([id, group]): Entry => {
    const [first] = group;
    const contexts = group.map(({ context }) => context);
    const isAlike = group.every(({ evidence }) => canonical(evidence) === canonical(first.evidence));
    const causeKeys = ({ context, causedBy }: Entry): string[] => keysIn(context, causedBy);
    return {
      ...first,
      id,
      // Keep a cause only if it causes the fault in every cluster.
      causedBy: causeKeys(first).filter((cause) => group.every((entry) => causeKeys(entry).includes(cause))),
      summary: `In ${listOf(contexts, Infinity)}: ${first.summary}`,
      // The state may be shown in place of the summary, so it too says where it holds.
      state: first.state && `${first.state} in ${listOf(contexts)}`,
      age: group.every(({ age }) => age === first.age) ? first.age : undefined,
      affects: uniqueBy(
        group.flatMap(({ affects }) => affects),
        subjectKey,
      ),
      evidence: isAlike ? first.evidence : [`The details differ. In ${first.context}:`, ...(first.evidence ?? [])],
    };
  });
  const relink = (step: Step): Step => ({
    ...step,
    findings: unique((step.contexts ?? []).flatMap((context) => keysIn(context, step.findings))),
  });
  return { ...report, entries, plan: report.plan.map(relink), prevention: report.prevention.map(relink) };
}
