// GitHub Actions' workflow commands, which it shows on the lines of a pull request.
import { SEVERITIES, type Finding, type Severity } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { printable } from '../../output/shell.ts';
import { formatVerdict } from '../../output/verdict.ts';
import { fileFromRoot, formatAnnotation, formatGapAnnotation } from './annotations.ts';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

export function renderGithub(report: Report, root: string): string {
  const { entries, notChecked } = report;
  // GitHub shows only the first few annotations of each level, so findings that the base has too come last.
  const rank = ({ severity, inBase }: Finding): number => (inBase ? SEVERITIES.length : SEVERITIES.indexOf(severity));
  const findings = entries
    .filter(({ routine }) => !routine)
    .toSorted((a, b) => rank(a) - rank(b))
    .map((entry) => {
      const file = fileFromRoot(entry, root);
      const title = entry.inBase ? `${entry.code} (in the base too)` : entry.code;
      return workflowCommand(
        entry.inBase ? 'notice' : LEVELS[entry.severity],
        { ...(file && { file, line: String(entry.location?.line) }), title },
        formatAnnotation(entry),
      );
    });
  const gaps = notChecked.map((gap) =>
    workflowCommand(gap.affectsResult ? 'error' : 'notice', { title: gap.code }, formatGapAnnotation(gap)),
  );
  return `${[...findings, ...gaps, formatVerdict(report)].join('\n')}\n`;
}

function workflowCommand(level: string, properties: Record<string, string>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([name, value]) => `${name}=${printable(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
