// Withholds each command that needs a masked value, since running it would write the mask to the cluster.
import { containsAccountId, containsPlaceholderAccount } from '../../domain/secrets/account-ids.ts';
import { containsMask } from '../../domain/secrets/values.ts';
import { remember } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { addSentence } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { mapFixes, type Entry } from '../../model/entry.ts';
import type { Action, Fix, Step, Task } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import { toOneLine } from '../command-layout.ts';
import type { CommandLines } from '../command-lines.ts';

type IsWithheld = (action: Action) => boolean;

/** For replaying a snapshot: withholds the commands and snippets that contain its masks. */
export function withoutMaskedCommands(report: Report): Report {
  const isWithheld = findWithheld(report.entries, (action) => {
    const json = toJson(action);
    return containsMask(json) || containsPlaceholderAccount(json);
  });
  const { entries, plan, ...rest } = withoutCommands(
    report,
    isWithheld,
    () => 'A command is withheld: it needs a value that the snapshot replaced; run the plugin on the cluster itself.',
  );
  return {
    ...rest,
    entries: entries.map((entry) => mapFixes(entry, withoutMaskedSnippet)),
    plan: plan.map(withoutMaskedSnippet),
  };
}

function withoutMaskedSnippet<T extends Fix | Step>(step: T): T {
  if (step.snippet === undefined || !containsMask(toJson(step.snippet))) return step;
  const notice = 'What to paste is withheld: it needs a value that the snapshot masked.';
  return { ...step, text: addSentence(step.text, notice), snippet: undefined };
}

/** For --redact. Also tests the command line, whose kube context or registry may contain an account id. */
export function withoutAccountCommands(report: Report, commands: CommandLines): Report {
  const isWithheld = findWithheld(
    report.entries,
    (action) =>
      containsAccountId(toJson(action)) || containsAccountId(toOneLine(commands.forTask({ action, after: [] }))),
  );
  return withoutCommands(report, isWithheld, () => 'A command is withheld: it needs a value that --redact replaces.');
}

/** Returns a test for actions that need a masked value, or that are safe only together with such an action. */
export function findWithheld(
  entries: readonly Entry[],
  needsMasked: (action: Action, entry?: Entry) => boolean,
): IsWithheld {
  const masked = entries.flatMap((entry) => listActions(entry).filter((action) => needsMasked(action, entry)));
  const withheld = new Set(masked.map(canonical));
  // An unsafe CRD apply loses values, so withhold it unless all the patches that restore them can be shown.
  const incomplete = new Set(masked.flatMap((action) => findPatchedCrd(action) ?? []));
  const isIncomplete = (action: Action): boolean =>
    action.type === 'apply-crds' && action.unsafe !== undefined && action.crds.some(({ crd }) => incomplete.has(crd));
  for (const actions of entries.map(listActions).filter((list) => list.some(isIncomplete)))
    for (const action of actions)
      if (action.type === 'patch' || action.type === 'stop') withheld.add(canonical(action));
  // The plan may merge actions into one that no finding has, so test `needsMasked` again.
  const verdicts = new Map<Action, boolean>();
  return (action) =>
    remember(
      verdicts,
      action,
      () => isIncomplete(action) || (withheld.size > 0 && withheld.has(canonical(action))) || needsMasked(action),
    );
}

/** Also withholds each command that must come after a withheld one. `notice` is added to the text in their place. */
export function withoutCommands(
  report: Report,
  isWithheld: IsWithheld,
  notice: (othersRemain: boolean) => string,
): Report {
  const isBlocked = ({ action, after = [] }: Partial<Task>): boolean =>
    action !== undefined && [action, ...after].some(isWithheld);
  const inFix = (fix: Fix): Fix =>
    isBlocked(fix) ? { ...fix, text: addSentence(fix.text, notice(false)), action: undefined, after: undefined } : fix;
  const inStep = (step: Step): Step => {
    const tasks = step.tasks.filter((task) => !isBlocked(task));
    if (tasks.length === step.tasks.length) return step;
    return { ...step, text: addSentence(step.text, notice(tasks.length > 0)), tasks, scriptable: false };
  };
  return {
    ...report,
    entries: report.entries.map((entry) => mapFixes(entry, inFix)),
    plan: report.plan.map(inStep),
    prevention: report.prevention.map(inStep),
  };
}

function listActions({ fix }: Entry): Action[] {
  return fix.flatMap(({ action }) => action ?? []);
}

/** A patch may name its type as PLURAL.VERSION.GROUP. */
function findPatchedCrd(action: Action): string | undefined {
  return action.type === 'patch' ? action.target.resource.replace(/^([^.]+)\.v\d\w*\./, '$1.') : undefined;
}
