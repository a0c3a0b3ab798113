// Withholds each command that holds a placeholder for a masked value, since running it would write that to the cluster.
import { containsAccountId, containsPlaceholderAccount } from '../../domain/secrets/account-ids.ts';
import { containsMask } from '../../domain/secrets/values.ts';
import { toJson } from '../../lib/json.ts';
import type { Action, Fix, Step, Task } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import type { CommandLines } from '../command-lines.ts';
import { dependsOnWithheld, withheldActions, withNotice } from './withhold.ts';

/** For a snapshot's replay. */
export function withoutMaskedCommands(report: Report): Report {
  const notice = 'What to paste is withheld: it needs a value that the snapshot masked.';
  const withoutSnippet = <T extends Fix | Step>(advice: T): T =>
    advice.snippet !== undefined && containsMask(toJson(advice.snippet))
      ? { ...advice, text: withNotice(advice.text, notice), snippet: undefined }
      : advice;
  const { entries, plan, ...rest } = without(
    report,
    (action) => containsPlaceholder(toJson(action)),
    'the snapshot replaced; run the plugin on the cluster itself',
  );
  return {
    ...rest,
    entries: entries.map((entry) => ({ ...entry, fix: entry.fix.map(withoutSnippet) })),
    plan: plan.map(withoutSnippet),
  };
}

/** For --redact. The line also has the context and the registry, either of which may be named after an account. */
export function withoutAccountCommands(report: Report, commands: CommandLines): Report {
  return without(
    report,
    (action) => containsAccountId(toJson(action)) || containsAccountId(commands.toLine({ action, after: [] })),
    '--redact replaces',
  );
}

function containsPlaceholder(text: string): boolean {
  return containsMask(text) || containsPlaceholderAccount(text);
}

function without(report: Report, needsOne: (action: Action) => boolean, by: string): Report {
  const isWithheld = withheldActions(report.entries, needsOne);
  const isBlocked = (task: Partial<Task>): boolean =>
    dependsOnWithheld(task, (each) => needsOne(each) || isWithheld(each));
  const notice = `A command is withheld: it needs a value that ${by}.`;
  const fixOf = (fix: Fix): Fix =>
    isBlocked(fix) ? { ...fix, text: withNotice(fix.text, notice), action: undefined, after: undefined } : fix;
  const stepOf = (step: Step): Step =>
    step.tasks.some(isBlocked)
      ? { ...step, text: withNotice(step.text, notice), tasks: step.tasks.filter((task) => !isBlocked(task)) }
      : step;
  return {
    ...report,
    entries: report.entries.map((entry) => ({ ...entry, fix: entry.fix.map(fixOf) })),
    plan: report.plan.map(stepOf),
    prevention: report.prevention.map(stepOf),
  };
}
