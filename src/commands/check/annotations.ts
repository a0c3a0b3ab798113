// What the formats that mark lines of a pull request have in common.
import { relative, sep } from 'node:path';
import type { Entry } from '../../model/entry.ts';
import { showLines } from '../../output/lines.ts';
import { printable } from '../../output/shell.ts';
import { subjectLabel } from '../../output/text/outline.ts';

/** A finding's file from the top of its repository. Nothing for stdin. */
export function fileFromRoot({ location }: Entry, root: string): string | undefined {
  if (!location || location.file === 'stdin') return undefined;
  return relative(root, location.file).replaceAll(sep, '/');
}

/** All that the finding says, a line for each part. */
export function formatAnnotation({ subject, summary, evidence = [], fix }: Entry): string {
  const details = showLines(evidence, 'brief').filter((line) => typeof line === 'string');
  return [`${subjectLabel(subject)}: ${summary}`, ...details, ...fix.map(({ text }) => text)].map(printable).join('\n');
}
