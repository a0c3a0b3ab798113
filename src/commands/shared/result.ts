// Makes a diagnosis safe to print, and prints it in the -o format.
import type { Diagnosis } from '../../engine/diagnose.ts';
import { toJsonByItem } from '../../lib/json.ts';
import { toYamlByItem } from '../../lib/yaml.ts';
import type { Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import { ShellCommands, type CommandLines } from '../../output/command-lines.ts';
import { renderMarkdown } from '../../output/markdown.ts';
import { maskReport } from '../../output/mask/report.ts';
import { withoutAccountCommands, withoutMaskedCommands } from '../../output/mask/withhold.ts';
import { renderScript } from '../../output/script.ts';
import { toDocument } from '../../output/structured.ts';
import { renderText } from '../../output/text/report.ts';
import type { Terminal } from '../../output/text/terminal.ts';
import type { View } from '../../output/view.ts';
import type { Io } from '../command.ts';
import type { Flags } from './flags.ts';
import { withSharedFaultsJoined } from './merge-reports.ts';
import type { Query } from './query.ts';
import { UNKNOWN_CONTEXT, lacksContext, scopeArguments, shellContext } from './shell-context.ts';

export interface Result<Rows = object> {
  /** The report, with secrets masked. */
  report: Report;
  /** The command's table rows. Empty if none of several clusters was reached. */
  rows: Partial<Rows>;
  commands: CommandLines;
  /** The printed commands contain a placeholder for the context. */
  lacksContext?: boolean;
  /** Remarks for stderr, after the report. */
  notes: string[];
}

/** Returns what a command adds to the standard formats, or the full text of a command-specific format. */
export type MakeView<Rows> = (result: Result<Rows>, flags: Flags, terminal: Terminal) => View | string;

export function toResult<Rows>(query: Query, { rows, ...diagnosis }: Diagnosis<Rows>, flags: Flags): Result<Rows> {
  const found = { ...diagnosis, notChecked: diagnosis.notChecked.map((gap) => withAdminArgs(gap, query, flags)) };
  const masked = flags.showSecrets ? found : maskReport(found);
  const replayed = query.connection?.snapshot ? withoutMaskedCommands(masked) : masked;
  const commands = new ShellCommands(shellContext(query, flags));
  const report = flags.redact ? withoutAccountCommands(replayed, commands) : replayed;
  return { report, rows, commands, lacksContext: lacksContext(query, flags), notes: [] };
}

/** Suggests the full diagnosis to an administrator if the missing reads affect the result, and otherwise `why`. */
function withAdminArgs(gap: Gap, { request }: Query, flags: Flags): Gap {
  if (gap.code !== 'needs-administrator') return gap;
  const { words = [], namespace, labelSelector } = request.scope.objects ?? {};
  // The administrator has profiles of their own.
  const scope = [...scopeArguments({ namespace, labelSelector }), ...(flags.aws || flags.awsProfile ? ['--aws'] : [])];
  return { ...gap, adminArgs: gap.affectsResult || !namespace ? scope : ['why', ...words, ...scope] };
}

export function printResult<Rows>(
  result: Result<Rows>,
  makeView: MakeView<Rows> | undefined,
  flags: Flags,
  io: Io,
): void {
  const redacted = io.accountIds?.inData(result) ?? result;
  const isForPrograms = ['json', 'yaml', 'prometheus'].includes(flags.output);
  const shown = isForPrograms ? redacted : { ...redacted, report: withSharedFaultsJoined(redacted.report) };
  const view = makeView?.(shown, flags, io.terminal) ?? {};
  const text = typeof view === 'string' ? view : render(shown, view, flags.output, io.terminal);
  const pieces = typeof text === 'string' ? [text] : text;
  // An account id that is learnt late in the text must be replaced earlier in it too.
  if (io.accountIds) io.print(io.accountIds.inText([...pieces].join('')));
  else for (const piece of pieces) io.print(piece);
  const showsPlan =
    typeof view === 'string' ? ['table', 'wide'].includes(flags.output) : !view.tablesOnly || flags.output === 'script';
  if (showsPlan && result.report.plan.some(({ tasks }) => tasks.length > 0)) {
    if (flags.token || flags.password) io.note('the commands leave out your --token or --password; add it yourself');
    if (result.lacksContext) io.note(`replace ${UNKNOWN_CONTEXT} in the commands, or give --context`);
  }
  for (const note of result.notes) io.note(note);
}

function render(
  { report, commands }: Result,
  view: View,
  format: string,
  terminal: Terminal,
): string | Iterable<string> {
  if (format === 'json') return toJsonByItem(toDocument(report, view, commands));
  if (format === 'yaml') return toYamlByItem(toDocument(report, view, commands));
  if (format === 'markdown') return renderMarkdown(report, view, commands);
  if (format === 'script') return renderScript(report, view, commands);
  return renderText(report, view, commands, terminal, format === 'wide' ? 'whole' : 'brief');
}
