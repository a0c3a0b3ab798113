import { formatSubject } from '../../domain/kube/subject.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { printable, shellLine } from '../../output/shell.ts';
import type { Terminal } from '../../output/text/terminal.ts';
import { formatVerdict } from '../../output/verdict.ts';
import { scopeArguments } from '../shared/shell-context.ts';
import type { TakenSnapshot } from './take.ts';

const MAX_LISTED = 10;

export function renderSummary(
  file: string,
  { archive, snapshot, report, replayGaps }: TakenSnapshot,
  terminal: Terminal,
): string {
  const { objects, logs, redactions, scope, masking } = snapshot;
  const counts = [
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
    ({ code, severity, subject }) => `${code} (${severity}): ${formatSubject(subject)}`,
  );
  const paragraphs = [
    terminal.wrap(
      `Wrote ${file} (${Math.ceil(archive.length / 1024)} KiB), with ${listOf(counts)}. ${formatVerdict(report)}`,
      '',
    ),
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
            `The masks hide ${count(hidden.length, 'finding')}, which a replay lists as not checked. For the details, read the output of \`${shellLine(['kubectl', 'ack-doctor', '--redact', ...scopeArguments(scope)])}\` and send it too.`,
            '',
          ),
          ...list(hidden.slice(0, MAX_LISTED)),
          ...(hidden.length > MAX_LISTED ? [`  and ${hidden.length - MAX_LISTED} more`] : []),
        ],
    replayGaps.length === 0
      ? []
      : ['A replay cannot check:', ...list(replayGaps.map(({ what, reason }) => `${what}: ${reason}`))],
    ['To replay it:', `  ${terminal.paint(shellLine(['kubectl', 'ack-doctor', '--from', file]), 'cyan')}`],
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
