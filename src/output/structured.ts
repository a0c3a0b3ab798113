import type { Report } from '../model/report.ts';
import { toOneLine } from './command-layout.ts';
import type { CommandLines } from './command-lines.ts';
import { adminCommandLine, formatClosingLines, refusedReads } from './gaps.ts';
import { showLines } from './lines.ts';
import { showFix, showStep } from './steps.ts';
import type { View } from './view.ts';

/** For JSON and YAML: everything that the text report says, with nothing shortened. */
export function toDocument(report: Report, view: View, commands: CommandLines): object {
  const { contexts, entries, plan, checked } = report;
  const findings = entries.map((entry) => ({
    id: entry.id,
    code: entry.code,
    severity: entry.severity,
    context: entry.context,
    subject: entry.subject,
    location: entry.location,
    appliesTo: entry.appliesTo,
    inBase: entry.inBase,
    summary: entry.summary,
    evidence: showLines(entry.evidence ?? [], 'whole').map((line) => (typeof line === 'string' ? line : line.text)),
    details: Object.fromEntries(
      Object.entries(entry.details as object).filter(([key]) => entry.publicDetails.includes(key)),
    ),
    causedBy: entry.causedBy,
    fix: entry.fix.map((each) => showFix(each, commands, entry.context)),
  }));
  const steps = plan.map((step) => {
    const shown = showStep(step, commands, 'whole');
    return { ...shown, commands: shown.commands.map(toOneLine) };
  });
  const notChecked = report.notChecked.map((gap) => ({
    context: gap.context,
    code: gap.code,
    cause: gap.cause,
    what: gap.what,
    reason: gap.reason,
    affectsResult: gap.affectsResult,
    refused: gap.adminArgs && refusedReads(gap),
    command: adminCommandLine(gap),
    config: formatClosingLines([gap]),
  }));
  const config = formatClosingLines(report.notChecked);
  return { schemaVersion: 1, contexts, findings, notChecked, config, plan: steps, checked, ...view.json };
}
