// Formats gaps: the things that a run could not check.
import { formatRefusedRead } from '../domain/kube/reader.ts';
import { formatConfigEntries } from '../domain/repository/config.ts';
import { unique } from '../lib/collections.ts';
import type { Gap } from '../model/gap.ts';
import { toOneLine, type ShellCommand } from './command-layout.ts';

/** The command for an administrator to run. It has no connection flags, because their kubeconfig differs. */
export function adminCommand({ adminArgs }: Gap): ShellCommand | undefined {
  return adminArgs && [[{ args: ['kubectl', 'ack-doctor', ...adminArgs] }]];
}

export function adminCommandLine(gap: Gap): string | undefined {
  const command = adminCommand(gap);
  return command && toOneLine(command);
}

export function refusedReads({ refused }: Gap): string[] {
  return unique(refused.map(formatRefusedRead)).sort();
}

export function formatGap(gap: Gap): string {
  return `${formatGapSubject(gap)}: ${formatGapReason(gap)}`;
}

export function formatGapReason(gap: Gap): string {
  const line = adminCommandLine(gap);
  return line ? `${gap.reason}. Ask an administrator to run: ${line}` : gap.reason;
}

export function formatGapSubject({ what, context, code }: Gap): string {
  if (what === '.') return 'this folder';
  return context === undefined || code === 'context-unchecked' ? what : `${what} in ${context}`;
}

/** The lines of configuration that would close the gaps, as one YAML text. */
export function formatClosingLines(gaps: readonly Gap[]): string | undefined {
  return formatConfigEntries(gaps.flatMap(({ closedBy }) => closedBy ?? [])) || undefined;
}

/** A sentence that names the file, and then those lines. Empty if there are none. */
export function showClosingLines(gaps: readonly Gap[]): string[] {
  const file = gaps.find(({ closedBy }) => closedBy)?.closedBy?.file;
  const lines = formatClosingLines(gaps)?.trimEnd().split('\n');
  return lines ? [`To close ${gaps.length > 1 ? 'these gaps' : 'this gap'}, add to ${file}:`, ...lines] : [];
}
