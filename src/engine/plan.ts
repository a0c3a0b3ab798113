// Turns every finding's fixes into one list of steps.
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, once, unique, uniqueBy } from '../lib/collections.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { STAGES, type Action, type Fix, type Step, type Task } from '../model/fix.ts';
import type { Report } from '../model/report.ts';

type PlacedFix = Fix & { id: string; subject: Subject };
type Fixes = [PlacedFix, ...PlacedFix[]];

/** `othersBlocked` says that the run found CRDs which may not be applied. */
export function orderFixes(
  entries: readonly Pick<Entry, 'id' | 'subject' | 'fix'>[],
  othersBlocked: boolean,
): Pick<Report, 'plan' | 'prevention'> {
  const fixes = entries.flatMap(({ id, subject, fix }) => fix.map((each): PlacedFix => ({ ...each, id, subject })));
  const toSteps = (lasting: boolean): Step[] => {
    const chosen = fixes.filter(({ stage }) => (stage === 'lasting') === lasting);
    return inDependencyOrder(withoutRepeats(inStageOrder(chosen))).map((same) => toStep(same, othersBlocked));
  };
  return { plan: toSteps(false), prevention: toSteps(true) };
}

/** Fixes with the same key become one step. Without a `step` name, only identical fixes are merged. */
function stepKey({ step, text, snippet }: Fix): string {
  return step ?? canonical([text, snippet]);
}

/** Groups fixes into steps, sorted by stage. A step whose fixes have different stages takes the latest. */
function inStageOrder(fixes: readonly PlacedFix[]): Fixes[] {
  const latestStage = (same: Fixes): number =>
    same.reduce((latest, { stage }) => Math.max(latest, STAGES.indexOf(stage)), 0);
  return [...groupBy(fixes, stepKey).values()]
    .map((same) => ({ same, stage: latestStage(same) }))
    .sort((a, b) => a.stage - b.stage)
    .map(({ same }) => same);
}

/** An action that two steps share, such as a restart, is done in the later. */
function withoutRepeats(steps: Fixes[]): Fixes[] {
  const done = new Set<string>();
  const isNew = ({ action }: Fix): boolean => !action || done.size < done.add(canonical(action)).size;
  return steps
    .toReversed()
    .map((same) => same.filter(isNew))
    .filter((same): same is Fixes => same.length > 0)
    .reverse();
}

function inDependencyOrder(steps: Fixes[]): Fixes[] {
  const stepWith = once(
    () => new Map(steps.flatMap((same) => same.map(({ action }) => [canonical(action), same] as const))),
  );
  const [seen, ordered] = [new Set<Fixes>(), [] as Fixes[]];
  const place = (same: Fixes | undefined): void => {
    if (!same || seen.has(same)) return;
    seen.add(same);
    for (const action of unique(same.flatMap(({ after = [] }) => after))) place(stepWith().get(canonical(action)));
    ordered.push(same);
  };
  steps.forEach(place);
  return ordered;
}

function toStep(same: Fixes, othersBlocked: boolean): Step {
  const tasks = same.flatMap(({ action, after = [] }) => (action ? { action, after } : []));
  return {
    text: same[0].text,
    findings: unique(same.map(({ id }) => id)),
    subjects: uniqueBy(
      same.map(({ subject }) => subject),
      subjectKey,
    ),
    tasks: withAppliesJoined(tasks, othersBlocked),
    snippet: same[0].snippet,
  };
}

/** Safe applies of several CRDs become one. */
function withAppliesJoined(tasks: Task[], othersBlocked: boolean): Task[] {
  const applied = tasks.flatMap(({ action }) =>
    action.type === 'apply-crds' && !action.unsafe && !action.apart ? action.crds : [],
  );
  const [first, ...rest] = uniqueBy(applied, ({ crd }) => crd);
  if (!first || rest.length === 0) return tasks;
  const action: Action = { type: 'apply-crds', crds: [first, ...rest], ...(othersBlocked && { othersBlocked }) };
  return [{ action, after: unique(tasks.flatMap(({ after }) => after)) }];
}
