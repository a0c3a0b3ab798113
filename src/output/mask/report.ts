// The one stage that keeps secrets out of every format. It goes by the form of the data, and knows no finding's code.
import { maskShapes } from '../../domain/secrets/shapes.ts';
import { remember } from '../../lib/collections.ts';
import type { Entry } from '../../model/entry.ts';
import type { Fix, Snippet, Step, Task } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import { collectSecrets } from './known-secrets.ts';
import { Masker } from './masker.ts';
import { dependsOnWithheld, withheldActions, withheldText } from './withhold.ts';

export function maskReport(report: Report): Report {
  const { examined: _examined, ...shown } = report;
  if (report.entries.length + report.notChecked.length === 0) return shown;
  const known = collectSecrets(report);
  const texts = new Map<string, string>();
  const anywhere = (text: string): string => remember(texts, text, () => known.everywhere.mask(maskShapes(text)));
  const general = new Masker(anywhere);
  const maskers = new Map([...known.of].map(([entry, secrets]) => [entry, new Masker(anywhere, secrets)]));
  const maskerOf = (entry: Entry): Masker => maskers.get(entry) ?? general;
  const isWithheld = withheldActions(report.entries, (action, entry) => maskerOf(entry).data(action) !== action);
  const isBlocked = (task: Partial<Task>): boolean => dependsOnWithheld(task, isWithheld);
  const snippets = new Map<Snippet | undefined, Snippet | undefined>();
  const snippetOf = ({ snippet }: Fix | Step): Snippet | undefined =>
    remember(snippets, snippet, () => general.snippet(snippet));

  const maskFix = (fix: Fix, masker: Masker): Fix => {
    const masked = { ...fix, text: masker.prose(fix.text), snippet: snippetOf(fix) };
    if (!isBlocked(fix)) return masked;
    return { ...masked, text: withheldText(masked.text, false), action: undefined, after: undefined };
  };
  const maskStep = (step: Step): Step => {
    // The plan may have joined actions into one that no finding has.
    const tasks = step.tasks.filter((task) => !isBlocked(task) && general.data(task.action) === task.action);
    const text = general.prose(step.text);
    const isWhole = tasks.length === step.tasks.length;
    return { ...step, text: isWhole ? text : withheldText(text, tasks.length > 0), tasks, snippet: snippetOf(step) };
  };
  const maskEntry = (entry: Entry): Entry => {
    const masker = maskerOf(entry);
    // The details go first: the masker learns from them which errors the message quotes.
    const details = masker.data(entry.details);
    return {
      ...entry,
      details,
      affects: masker.data(entry.affects),
      summary: masker.summary(entry.summary),
      evidence: entry.evidence?.map((line) => masker.line(line)),
      fix: entry.fix.map((fix) => maskFix(fix, masker)),
      groupKey: entry.groupKey && masker.prose(entry.groupKey),
      row: masker.data(entry.row),
    };
  };
  return {
    ...shown,
    entries: report.entries.map(maskEntry),
    notChecked: report.notChecked.map((gap) => ({ ...gap, what: anywhere(gap.what), reason: anywhere(gap.reason) })),
    plan: report.plan.map(maskStep),
    prevention: report.prevention.map(maskStep),
  };
}
