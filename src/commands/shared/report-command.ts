// The common shape of a command: diagnose each cluster, print the report, and set the exit code from the findings.
import { diagnose, type Diagnosis, type Environment } from '../../engine/diagnose.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { UserError } from '../../lib/errors.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import { computeExitCode, type Report } from '../../model/report.ts';
import type { Request } from '../../model/request.ts';
import type { Command, Io } from '../command.ts';
import { openAws, storeOptions } from './connect.ts';
import { forEachContext, isMultiCluster, selectContexts } from './contexts.ts';
import type { Flags } from './flags.ts';
import type { Query } from './query.ts';
import { printResult, toResult, type MakeView, type Result } from './result.ts';

declare const Bun: { gc(isSynchronous: boolean): void } | undefined;

export interface ReportCommand<Parsed extends Flags = Flags, Rows = object> extends Omit<Command<Parsed>, 'run'> {
  query(flags: Parsed, io: Io): Promise<Query>;
  /** Overrides the call to the engine, for a command that builds rows or adds to the report. */
  diagnose?(request: Request, environment: Environment): Promise<Diagnosis<Rows>>;
  view?: MakeView<Rows>;
  /** Remarks for stderr, after the report. */
  notes?(report: Report, request: Request): string[];
  /** Whether the command looks in the context's namespace if neither -n nor -A is given. */
  usesContextNamespace?(flags: Parsed): boolean;
}

/** Past this, a garbage collection before the output saves much memory for its tenth of a second. */
const MANY_FINDINGS = 5000;

/** Pass `run` only if the command can print something other than its report. */
export function defineReportCommand<Parsed extends Flags = Flags, Rows = object>(
  command: ReportCommand<Parsed, Rows> & Partial<Command<Parsed>>,
): ReportCommand<Parsed, Rows> & Command<Parsed> {
  return { run: (flags, io) => runReport(command, flags, io), ...command };
}

export async function runReport<Parsed extends Flags, Rows>(
  command: ReportCommand<Parsed, Rows>,
  flags: Parsed,
  io: Io,
): Promise<number> {
  const result = await collectResult(command, flags, io);
  printResult(result, command.view, flags, io);
  return computeExitCode(result.report.entries, result.report.notChecked, flags.failOn);
}

export async function collectResult<Parsed extends Flags, Rows>(
  command: ReportCommand<Parsed, Rows>,
  flags: Parsed,
  io: Io,
): Promise<Result<Rows>> {
  const sharedCharts = new ChartStore(storeOptions(flags, io));
  const sharedAws = openAws(flags, io);
  const runQuery = async (query: Query, runFlags: Parsed): Promise<Result<Rows>> => {
    const { charts = sharedCharts, aws = sharedAws, files } = query.connection ?? {};
    const request = { ...query.request, aws: sharedAws && aws };
    const environment = { charts, now: files?.time ?? Date.now(), signal: io.signal };
    const report = await (command.diagnose ?? diagnose<Rows>)(request, environment);
    // The facts are no longer needed, but Bun lets the heap triple before it looks at old objects again.
    if (report.entries.length > MANY_FINDINGS && typeof Bun !== 'undefined') Bun.gc(true);
    report.notChecked.push(...gapsOutsideSnapshot(query, runFlags));
    return { ...toResult(query, report, runFlags), notes: command.notes?.(report, request) ?? [] };
  };
  const examineCluster = async (runFlags: Parsed): Promise<Result<Rows>> => {
    const query = await command.query(runFlags, io);
    return runQuery(query, runFlags).catch((error: unknown) => {
      if (error instanceof UserError && query.fallback) return runQuery(query.fallback(error), runFlags);
      throw error;
    });
  };
  if (!isMultiCluster(flags)) return examineCluster(flags);
  const contexts = await selectContexts(flags, command.flags, command.usesContextNamespace?.(flags) ?? false, io);
  return forEachContext(contexts, (context) => examineCluster({ ...flags, context }), io);
}

/** A snapshot contains only what its -n and -l selected, so a wider query gets a gap. */
function gapsOutsideSnapshot({ request, connection }: Query, flags: Flags): Gap[] {
  const [asked, saved] = [request.scope.objects, connection?.snapshot?.scope];
  if (!asked || !saved) return [];
  const gap = (what: string, flag: string, affectsResult: boolean): Gap =>
    createGap(
      'objects-unread',
      what,
      { cause: 'absent', message: `the snapshot was taken with ${flag}` },
      affectsResult,
    );
  const { namespace, labelSelector } = saved;
  // With -l, a snapshot masks the name of any namespace that has no selected object, so report only the labels.
  if (labelSelector && flags.selector !== undefined && flags.selector !== labelSelector)
    return [gap('objects with other labels', `-l ${labelSelector}`, true)];
  const wantsOtherNamespaces = Boolean(flags.allNamespaces) || asked.namespace !== namespace;
  const gaps: Gap[] = [];
  if (namespace && wantsOtherNamespaces) gaps.push(gap('objects in other namespaces', `-n ${namespace}`, true));
  if (labelSelector && asked.labelSelector && flags.selector === undefined)
    gaps.push(gap('objects with other labels', `-l ${labelSelector}`, wantsOtherNamespaces || asked.words.length > 0));
  return gaps;
}
