// Helpers for the formats that annotate the lines of a pull request.
import { relative, sep } from 'node:path';
import type { Entry } from '../../model/entry.ts';
import type { Gap } from '../../model/gap.ts';
import { showClosingLines } from '../../output/gaps.ts';
import { showLines } from '../../output/lines.ts';
import { printable } from '../../output/shell.ts';
import { subjectLabel } from '../../output/problems.ts';

/** The finding's file, relative to the repository root. Undefined for stdin. */
export function fileFromRoot({ location }: Entry, root: string): string | undefined {
  if (!location || location.file === 'stdin') return undefined;
  return relative(root, location.file).replaceAll(sep, '/');
}

/** The finding's summary, evidence and fixes, each on a separate line. */
export function formatAnnotation({ subject, summary, evidence = [], fix }: Entry): string {
  const details = showLines(evidence, 'brief').filter((line) => typeof line === 'string');
  return [`${subjectLabel(subject)}: ${summary}`, ...details, ...fix.map(({ text }) => text)].map(printable).join('\n');
}

export function formatGapAnnotation(gap: Gap): string {
  return [`Not checked: ${gap.what}: ${gap.reason}`, ...showClosingLines([gap])].map(printable).join('\n');
}
