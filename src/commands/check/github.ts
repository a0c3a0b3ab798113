// GitHub Actions' workflow commands, which it shows on the lines of a pull request.
import { SEVERITIES, type Severity } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { fileFromRoot, messageOf } from './annotations.ts';
import { printable } from '../../output/shell.ts';
import { verdictOf } from '../../output/verdict.ts';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

export function renderGithub(report: Report): string {
  const { entries, notChecked, repository: { root = '.' } = {} } = report;
  // GitHub shows only the first few of each level, so what the base had too comes last.
  const rank = ({ severity, inBase }: Report['entries'][number]): number =>
    inBase ? SEVERITIES.length : SEVERITIES.indexOf(severity);
  const findings = entries
    .filter(({ routine }) => !routine)
    .toSorted((a, b) => rank(a) - rank(b))
    .map((entry) => {
      const file = fileFromRoot(entry, root);
      const title = entry.inBase ? `${entry.code} (in the base too)` : entry.code;
      return command(
        entry.inBase ? 'notice' : LEVELS[entry.severity],
        { ...(file && { file, line: String(entry.location?.line) }), title },
        messageOf(entry),
      );
    });
  const gaps = notChecked.map(({ code, what, reason, affectsResult }) =>
    command(affectsResult ? 'error' : 'notice', { title: code }, printable(`Not checked: ${what}: ${reason}`)),
  );
  return `${[...findings, ...gaps, verdictOf(report)].join('\n')}\n`;
}

function command(level: string, properties: Record<string, string>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([name, value]) => `${name}=${printable(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
