// The one stage that keeps secrets out of every output format. It goes by the data's shape, not by finding codes.
import { maskShapes } from '../../domain/secrets/shapes.ts';
import { remember } from '../../lib/collections.ts';
import { mapTexts, withChanges, type Fields } from '../../lib/values.ts';
import type { Entry } from '../../model/entry.ts';
import type { Fix, Snippet, Step } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import { collectSecrets } from './known-secrets.ts';
import { Masker } from './masker.ts';
import { findWithheld, withoutCommands } from './withhold.ts';

export function maskReport(report: Report): Report {
  const { examined: _examined, ...shown } = report;
  if (report.entries.length + report.notChecked.length === 0) return shown;
  const known = collectSecrets(report);
  const cache = new Map<string, string>();
  const maskAnywhere = (text: string): string => remember(cache, text, () => known.everywhere.mask(maskShapes(text)));
  const general = new Masker(maskAnywhere);
  const maskers = new Map([...known.byEntry].map(([entry, secrets]) => [entry, new Masker(maskAnywhere, secrets)]));
  const findMasker = (entry?: Entry): Masker => (entry && maskers.get(entry)) ?? general;
  const isWithheld = findWithheld(report.entries, (action, entry) => findMasker(entry).data(action) !== action);
  const snippets = new Map<Snippet | undefined, Snippet | undefined>();

  const maskStep = <T extends Fix | Step>(step: T, masker: Masker): T =>
    withChanges(step, {
      text: masker.prose(step.text),
      snippet: remember(snippets, step.snippet, () => general.snippet(step.snippet)),
    } as Partial<T>);
  const maskEntry = (entry: Entry): Entry => {
    const masker = findMasker(entry);
    // Mask the details first: the masker learns from them which errors the summary and the evidence quote.
    const details = masker.data(entry.details);
    return withChanges(entry, {
      details,
      affects: masker.data(entry.affects),
      summary: masker.summary(entry.summary),
      state: entry.state && masker.prose(entry.state),
      evidence: entry.evidence?.map((line) => masker.line(line)),
      fix: entry.fix.map((fix) => maskStep(fix, masker)),
      groupKey: entry.groupKey && masker.prose(entry.groupKey),
      row: masker.data(entry.row),
    });
  };
  const masked = {
    ...shown,
    entries: report.entries.map(maskEntry),
    notChecked: report.notChecked.map((gap) => ({
      ...gap,
      what: maskAnywhere(gap.what),
      reason: maskAnywhere(gap.reason),
      closedBy: gap.closedBy && { ...gap.closedBy, entry: mapTexts(gap.closedBy.entry, maskAnywhere) as Fields },
    })),
    plan: report.plan.map((step) => maskStep(step, general)),
    prevention: report.prevention.map((step) => maskStep(step, general)),
  };
  return withoutCommands(masked, isWithheld, (othersRemain) =>
    othersRemain
      ? 'Some commands are withheld, as they need masked values; --show-secrets prints them. The others:'
      : 'The command is withheld, as this fix needs a masked value; --show-secrets prints it.',
  );
}
