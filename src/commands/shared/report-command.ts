// Puts a command's question to the engine, and prints the answer.
import { diagnoseWithRows } from './rows.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { UserError } from '../../lib/errors.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import { exitCodeFor, type Report } from '../../model/report.ts';
import { Commands, type CommandLines } from '../../output/command-lines.ts';
import { renderGithub } from '../check/github.ts';
import { renderManifests } from '../crds/manifests.ts';
import { renderMarkdown } from '../../output/markdown.ts';
import { maskReport } from '../../output/mask/report.ts';
import { withoutAccountCommands, withoutStandIns } from '../../output/mask/stand-ins.ts';
import { preflightOf } from '../upgrade/view.ts';
import { renderSarif } from '../check/sarif.ts';
import { withSharedFaultsJoined } from '../../output/shared-faults.ts';
import { renderJson, renderYaml } from '../../output/structured.ts';
import { renderStatus, renderText } from '../../output/text/report.ts';
import { Terminal } from '../../output/text/terminal.ts';
import { UNKNOWN_CONTEXT, commandContextOf, lacksContext } from './shell-context.ts';
import { storeOptionsOf } from './charts.ts';
import type { Command, Question } from '../command.ts';
import type { Flags } from './flags.ts';
import { printNote, redactAccountIds } from '../../cli/notes.ts';
import { endProgress } from '../../cli/progress.ts';
import { streams, write } from '../../cli/streams.ts';

export interface Answer extends Pick<Question, 'backup' | 'rowsOnly'> {
  /** Masked, and so fit to print. */
  report: Report;
  commands: CommandLines;
  /** The commands hold a placeholder for the context. */
  lacksContext?: boolean;
  /** Remarks for stderr, after the report. */
  notes: string[];
}

export function chartStoreFor(flags: Flags): ChartStore {
  return new ChartStore(storeOptionsOf(flags));
}

export async function answerTo(
  command: Command,
  flags: Flags,
  signal: AbortSignal,
  charts = chartStoreFor(flags),
): Promise<Answer> {
  const answer = async (question: Question): Promise<Answer> => {
    const { request, replay, files } = question;
    const report = await diagnoseWithRows(request, {
      charts: replay?.charts ?? charts,
      now: files?.time ?? Date.now(),
      signal,
    });
    report.notChecked.push(...leftOutOfSnapshot(question, flags));
    return { ...shownAnswer(question, report, flags), notes: command.notes?.(report, request) ?? [] };
  };
  const question = await command.ask(flags);
  return answer(question).catch((error: unknown) => {
    if (error instanceof UserError && question.ifUnanswered) return answer(question.ifUnanswered(error));
    throw error;
  });
}

/** A replay takes over its snapshot's -n and -l. To a question about more than that, the answer is incomplete. */
function leftOutOfSnapshot({ request, replay }: Question, flags: Flags): Gap[] {
  const [asked, taken] = [request.scope.objects, replay?.scope];
  if (!asked || !taken) return [];
  const gap = (what: string, flag: string, affectsResult: boolean): Gap[] => [
    createGap(
      'objects-unread',
      what,
      { cause: 'absent', message: `the snapshot was taken with ${flag}` },
      affectsResult,
    ),
  ];
  const { namespace, labelSelector } = taken;
  // Under -l, a namespace with no selected object has a mask for its name.
  if (labelSelector && flags.selector !== undefined && flags.selector !== labelSelector)
    return gap('objects with other labels', `-l ${labelSelector}`, true);
  const asksForMore = Boolean(flags.allNamespaces) || asked.namespace !== namespace || asked.words.length > 0;
  return [
    ...(namespace && (asked.namespace !== namespace || flags.allNamespaces)
      ? gap('objects in other namespaces', `-n ${namespace}`, true)
      : []),
    ...(labelSelector && asked.labelSelector && flags.selector === undefined
      ? gap('objects with other labels', `-l ${labelSelector}`, asksForMore)
      : []),
  ];
}

export function shownAnswer(question: Question, found: Report, flags: Flags): Answer {
  const { backup, rowsOnly, replay } = question;
  const masked = flags.showSecrets ? found : maskReport(found);
  const replayed = replay ? withoutStandIns(masked) : masked;
  const commands = new Commands(commandContextOf(question, flags));
  const report = flags.redact ? withoutAccountCommands(replayed, commands) : replayed;
  return { report, commands, backup, rowsOnly, lacksContext: lacksContext(question, flags), notes: [] };
}

/** Returns the exit code. */
export function printAnswer(answer: Answer, flags: Flags): number {
  const { report } = answer;
  endProgress();
  if (flags.output === 'manifests') return printManifests(answer, flags);
  if (flags.preflight) return printPreflight(report, flags.lineId);
  const accounts = flags.redact ? redactAccountIds() : undefined;
  const text = render(accounts ? { ...answer, report: accounts.inData(report) } : answer, flags);
  write(streams.stdout, accounts?.inText(text) ?? text);
  const showsPlan = !answer.rowsOnly || flags.output !== 'table';
  if (showsPlan && report.plan.some(({ tasks }) => tasks.length > 0)) {
    if (flags.token || flags.password) printNote('the commands leave out your --token or --password; add it yourself');
    if (answer.lacksContext) printNote(`replace ${UNKNOWN_CONTEXT} in the commands, or give --context`);
  }
  for (const note of answer.notes) printNote(note);
  return exitCodeFor(report.entries, report.notChecked, flags.failOn);
}

export function render({ report, commands, rowsOnly }: Answer, { output }: Flags): string {
  if (output === 'json') return renderJson(report, commands);
  if (output === 'yaml') return renderYaml(report, commands);
  if (output === 'sarif') return renderSarif(report);
  if (output === 'github') return renderGithub(report);
  const joined = withSharedFaultsJoined(report);
  if (output === 'markdown') return renderMarkdown(joined, commands);
  const terminal = new Terminal(streams.stdout);
  if (output === 'wide') return renderText(joined, commands, terminal, 'whole');
  return rowsOnly ? renderStatus(joined, terminal) : renderText(joined, commands, terminal, 'brief');
}

/**
 * Prints the CRDs to apply. Applying them fixes their findings, so only CRDs that are left out can fail the run, or
 * gaps if nothing was printed.
 */
function printManifests({ report, backup }: Answer, flags: Flags): number {
  const { crds = [], entries, notChecked } = report;
  const { yaml, leftOut } = renderManifests(crds, {
    allowUnsafe: Boolean(flags.allowUnsafe),
    backup: backup && { objects: backup.manifests.map(({ object }) => object), id: flags.backupId },
  });
  const gaps = notChecked.filter(({ affectsResult }) => affectsResult);
  write(streams.stdout, yaml);
  for (const { name, reason } of leftOut) printNote(`${name}: ${reason}`, 'left out');
  for (const { what, reason } of gaps) printNote(`${what}: ${reason}`, 'not checked');
  if (yaml === '' && leftOut.length + gaps.length === 0) printNote('no CRD needs applying');
  const remaining = entries.filter(({ subject }) => leftOut.some(({ name }) => name === subject.name));
  return exitCodeFor(remaining, yaml === '' ? gaps : [], flags.failOn);
}

/** Says only what an upgrade still waits for, so that `helm upgrade` can follow `&&`. */
function printPreflight(report: Report, lineId: string | undefined): number {
  const { undone, unchecked, isBlind } = preflightOf(report, lineId);
  for (const doubt of unchecked) printNote(doubt, 'not checked');
  for (const step of undone) printNote(step, 'not ready');
  return undone.length > 0 ? 1 : isBlind ? 2 : 0;
}
