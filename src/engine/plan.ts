// Turns every finding's fixes into one list of steps.
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, once, unique, uniqueBy } from '../lib/collections.ts';
import { addSentence } from '../lib/phrases.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import { STAGES, type Action, type Fix, type Stage, type Step, type Task } from '../model/fix.ts';
import type { Report } from '../model/report.ts';

type EntryFix = { fix: Fix; entry: Entry };
type PlacedFix = Fix & { id: string; subject: Subject; isRepeat?: true };
type Fixes = [PlacedFix, ...PlacedFix[]];

/** `othersBlocked` is true if the run found CRDs that must not be applied. */
export function orderFixes(
  entries: readonly Pick<Entry, 'id' | 'subject' | 'fix'>[],
  othersBlocked: boolean,
): Pick<Report, 'plan' | 'prevention'> {
  const fixes = entries.flatMap(({ id, subject, fix }) => fix.map((item): PlacedFix => ({ ...item, id, subject })));
  const toSteps = (isLasting: boolean): Step[] => {
    const chosen = fixes.filter(({ stage }) => (stage === 'lasting') === isLasting);
    return inDependencyOrder(withoutRepeats(inStageOrder(chosen))).map((group) => toStep(group, othersBlocked));
  };
  return { plan: toSteps(false), prevention: toSteps(true) };
}

/** Fixes with the same key become one step. Without a `step` name, only identical fixes are merged. */
function stepKey({ step, text, snippet }: Fix): string {
  return step ?? canonical([text, snippet]);
}

/** The fixes that will make each step, with their entries. */
export function groupIntoSteps(entries: readonly Entry[]): [EntryFix, ...EntryFix[]][] {
  const fixes = entries.flatMap((entry) => entry.fix.map((fix) => ({ fix, entry })));
  return [...groupBy(fixes, ({ fix }) => stepKey(fix)).values()];
}

/** Adds a sentence to a fix, which then merges only with fixes that have the same. */
export function withNote(fix: Fix, note: string): Fix {
  const text = addSentence(fix.text, note);
  return fix.step === undefined ? { ...fix, text } : { ...fix, text, step: `${fix.step} ${note}` };
}

/** Groups fixes into steps, sorted by stage. */
function inStageOrder(fixes: readonly PlacedFix[]): Fixes[] {
  const byStage = groupBy(groupBy(fixes, stepKey).values(), latestStage);
  return STAGES.flatMap((stage) => byStage.get(stage) ?? []);
}

function latestStage(group: Fixes): Stage {
  return group.reduce((a, b) => (STAGES.indexOf(b.stage) > STAGES.indexOf(a.stage) ? b : a)).stage;
}

/** If two steps share an action, such as a restart, only the later step keeps it, and is then for both findings. */
function withoutRepeats(steps: Fixes[]): Fixes[] {
  const stepByAction = new Map<string, PlacedFix[]>();
  const kept = steps.toReversed().map((group) => {
    const own: PlacedFix[] = [];
    for (const fix of group) {
      const key = fix.action && canonical(fix.action);
      const keeper = key === undefined ? undefined : stepByAction.get(key);
      (keeper ?? own).push(keeper ? { ...fix, isRepeat: true } : fix);
      if (key !== undefined && !keeper) stepByAction.set(key, own);
    }
    return own;
  });
  return kept.filter((group): group is Fixes => group.length > 0).reverse();
}

function inDependencyOrder(steps: Fixes[]): Fixes[] {
  const stepByAction = once(
    () => new Map(steps.flatMap((group) => group.map(({ action }) => [canonical(action), group] as const))),
  );
  const [seen, ordered] = [new Set<Fixes>(), [] as Fixes[]];
  const visit = (group: Fixes | undefined): void => {
    if (!group || seen.has(group)) return;
    seen.add(group);
    for (const action of unique(group.flatMap(({ after = [], isRepeat }) => (isRepeat ? [] : after))))
      visit(stepByAction().get(canonical(action)));
    ordered.push(group);
  };
  steps.forEach(visit);
  return ordered;
}

function toStep(group: Fixes, othersBlocked: boolean): Step {
  const tasks = group.flatMap(({ action, after = [], isRepeat }) => (action && !isRepeat ? { action, after } : []));
  return {
    stage: latestStage(group),
    text: group[0].text,
    findings: unique(group.map(({ id }) => id)),
    subjects: uniqueBy(
      group.map(({ subject }) => subject),
      subjectKey,
    ),
    tasks: withAppliesJoined(tasks, othersBlocked),
    snippet: group[0].snippet,
    scriptable: group.every(({ action, scriptable }) => action && scriptable),
  };
}

/** Merges a step's safe `apply-crds` tasks into one. */
function withAppliesJoined(tasks: Task[], othersBlocked: boolean): Task[] {
  const applied = tasks.flatMap(({ action }) =>
    action.type === 'apply-crds' && !action.unsafe && !action.apart ? action.crds : [],
  );
  const [first, ...rest] = uniqueBy(applied, ({ crd }) => crd);
  if (!first || rest.length === 0) return tasks;
  const action: Action = { type: 'apply-crds', crds: [first, ...rest], ...(othersBlocked && { othersBlocked }) };
  return [{ action, after: unique(tasks.flatMap(({ after }) => after)) }];
}
