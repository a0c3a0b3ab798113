import { qualifiedName } from '../../domain/kube/object.ts';
import type { Snapshot } from '../../domain/snapshot/snapshot.ts';
import { count, listOf } from '../../lib/phrases.ts';
import type { Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import { printable, shellLine } from '../../output/shell.ts';
import { verdictOf } from '../../output/verdict.ts';
import { Terminal } from '../../output/text/terminal.ts';

const MOST_LISTED = 10;

export function renderSnapshotSummary(
  file: string,
  bytes: number,
  { objects, logs, redactions, scope, masking }: Snapshot,
  report: Report,
  unjudged: readonly Gap[],
  terminal: Terminal,
): string {
  const held = [
    count(Object.values(objects).flat().length, 'object'),
    count(logs.filter(({ answer }) => answer !== undefined).length, 'log'),
  ];
  const selected = [
    scope.namespace && ` in namespace ${scope.namespace}`,
    scope.labelSelector && ` with labels ${scope.labelSelector}`,
  ].join('');
  const contents = selected
    ? `It holds the ACK objects${selected}, the controllers' own install, and the CRDs. Whatever else a check needed is an anonymous stand-in.`
    : "It holds every namespace's ACK objects, the controllers and CRDs, and the names of all namespaces, roles and Helm releases.";
  const list = (items: string[]): string[] => items.flatMap((item) => terminal.wrap(printable(item), '    ', '  - '));
  const hidden = (masking?.hidden ?? []).map(
    ({ code, severity, subject }) => `${code} (${severity}): ${subject.kind} ${qualifiedName(subject)}`,
  );
  const narrowing = [
    ...(scope.namespace ? ['-n', scope.namespace] : []),
    ...(scope.labelSelector ? ['-l', scope.labelSelector] : []),
  ];
  const paragraphs = [
    terminal.wrap(`Wrote ${file} (${Math.ceil(bytes / 1024)} KiB), with ${listOf(held)}. ${verdictOf(report)}`, ''),
    terminal
      .wrap(
        `${contents} Objects' names, regions, versions, numbers and AWS's ids and constants stay. Other text is masked:`,
        '',
      )
      .concat(list(redactions.map(({ what, count: number }) => `${what}: ${number}`))),
    hidden.length === 0
      ? []
      : [
          ...terminal.wrap(
            `The masks hide ${count(hidden.length, 'finding')}, which a replay lists as not checked. For the details, read the output of \`${shellLine(['kubectl', 'ack-doctor', '--redact', ...narrowing])}\` and send it too.`,
            '',
          ),
          ...list(hidden.slice(0, MOST_LISTED)),
          ...(hidden.length > MOST_LISTED ? [`  and ${hidden.length - MOST_LISTED} more`] : []),
        ],
    unjudged.length === 0
      ? []
      : ['A replay cannot check:', ...list(unjudged.map(({ what, reason }) => `${what}: ${reason}`))],
    ['To replay it:', `  ${terminal.paint(shellLine(['kubectl', 'ack-doctor', '--from', file]), 'cyan')}`],
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
