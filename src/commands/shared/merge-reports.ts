// Makes one report of the reports on several clusters.
import type { ReadFailure } from '../../domain/kube/reader.ts';
import { subjectKey } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import type { Step } from '../../model/fix.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import type { Checked, Report } from '../../model/report.ts';

/** A cluster's report, or why there is none. */
export type ClusterAnswer = { context: string } & ({ report: Report } | { failure: ReadFailure });

type Reported = Extract<ClusterAnswer, { report: Report }>;

export function mergeReports(answers: readonly ClusterAnswer[]): Report {
  const reported = answers.filter((answer) => 'report' in answer);
  const tagged = <Row>(rowsOf: (report: Report) => readonly Row[] | undefined): Row[] | undefined =>
    reported.some(({ report }) => rowsOf(report))
      ? reported.flatMap(({ context, report }) => (rowsOf(report) ?? []).map((row) => ({ context, ...row })))
      : undefined;
  const checked: Checked = {};
  for (const { report } of reported)
    for (const [key, number] of Object.entries(report.checked) as [keyof Checked, number | undefined][])
      if (number !== undefined) checked[key] = (checked[key] ?? 0) + number;

  return {
    contexts: answers.map(({ context }) => context),
    topics: reported[0]?.report.topics ?? [],
    entries: tagged(({ entries }) => entries) ?? [],
    notChecked: [
      ...answers.flatMap(({ context, ...answer }): Gap[] =>
        'failure' in answer
          ? [{ ...createGap('context-unchecked', `context ${context}`, answer.failure), context }]
          : [],
      ),
      ...(tagged(({ notChecked }) => notChecked) ?? []),
    ],
    plan: mergedSteps(reported, ({ plan }) => plan).map(({ step, contexts }) => ({
      ...step,
      text: `In ${listOf(contexts, Infinity)}: ${step.text}`,
    })),
    prevention: mergedSteps(reported, ({ prevention }) => prevention).map(({ step }) => step),
    checked,
    ignored: reported.reduce((sum, { report }) => sum + report.ignored, 0),
    upgrades: tagged(({ upgrades }) => upgrades),
    controllers: tagged(({ controllers }) => controllers),
    objects: tagged(({ objects }) => objects),
  };
}

/** Steps that say the same become one, as far as that keeps the order of every cluster's own plan. */
function mergedSteps(
  reported: readonly Reported[],
  stepsOf: (report: Report) => Step[],
): { step: Step; contexts: string[] }[] {
  const merged: { key: string; step: Step; contexts: string[] }[] = [];
  for (const { context, report } of reported) {
    let next = 0;
    for (const step of stepsOf(report)) {
      const tasks = step.tasks.map((task) => ({ ...task, context }));
      // Only its subjects say what a step with no command is to be done to.
      const key = canonical([step.text, step.snippet, tasks.length > 0 || step.subjects]);
      const index = merged.findIndex((other, place) => place >= next && other.key === key);
      const same = merged[index];
      if (same) {
        const subjects = uniqueBy([...same.step.subjects, ...step.subjects], subjectKey);
        same.step = { ...same.step, subjects, tasks: [...same.step.tasks, ...tasks] };
        same.contexts.push(context);
        next = index + 1;
      } else merged.splice(next++, 0, { key, step: { ...step, tasks }, contexts: [context] });
    }
  }
  return merged;
}
