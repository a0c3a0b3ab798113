// The usual command: it runs one diagnosis of each cluster, prints the report, and exits by its findings.
import { diagnose, type Diagnosis, type Environment } from '../../engine/diagnose.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { UserError } from '../../lib/errors.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import { computeExitCode, type Report } from '../../model/report.ts';
import type { Request } from '../../model/request.ts';
import type { Command, Io } from '../command.ts';
import { storeOptions } from './connect.ts';
import { forEachContext, namesSeveralClusters, selectContexts } from './contexts.ts';
import type { Flags } from './flags.ts';
import type { Query } from './query.ts';
import { printResult, toResult, type MakeView, type Result } from './result.ts';

export interface ReportCommand<Parsed extends Flags = Flags, Rows = object> extends Omit<Command<Parsed>, 'run'> {
  query(flags: Parsed, io: Io): Promise<Query>;
  /** Calls the engine, where the command has rows of its own or adds to the report. */
  diagnose?(request: Request, environment: Environment): Promise<Diagnosis<Rows>>;
  view?: MakeView<Rows>;
  /** Remarks for stderr, after the report. */
  notes?(report: Report, request: Request): string[];
  /** Whether it looks in the context's namespace, unless -n or -A is given. */
  usesContextNamespace?(flags: Parsed): boolean;
}

/** `run` is for a command that can print something other than its report. */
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
  const runQuery = async (query: Query, own: Parsed): Promise<Result<Rows>> => {
    const { request, connection: { charts = sharedCharts, files } = {} } = query;
    const environment = { charts, now: files?.time ?? Date.now(), signal: io.signal };
    const report = await (command.diagnose ?? diagnose<Rows>)(request, environment);
    report.notChecked.push(...gapsOutsideSnapshot(query, own));
    return { ...toResult(query, report, own), notes: command.notes?.(report, request) ?? [] };
  };
  const examineCluster = async (own: Parsed): Promise<Result<Rows>> => {
    const query = await command.query(own, io);
    return runQuery(query, own).catch((error: unknown) => {
      if (error instanceof UserError && query.fallback) return runQuery(query.fallback(error), own);
      throw error;
    });
  };
  if (!namesSeveralClusters(flags)) return examineCluster(flags);
  const contexts = await selectContexts(flags, command.flags, command.usesContextNamespace?.(flags) ?? false, io);
  return forEachContext(contexts, (context) => examineCluster({ ...flags, context }), io);
}

/** A replay takes over its snapshot's -n and -l. A query about more than that gets an incomplete answer. */
function gapsOutsideSnapshot({ request, connection }: Query, flags: Flags): Gap[] {
  const [asked, taken] = [request.scope.objects, connection?.snapshot?.scope];
  if (!asked || !taken) return [];
  const gap = (what: string, flag: string, affectsResult: boolean): Gap =>
    createGap(
      'objects-unread',
      what,
      { cause: 'absent', message: `the snapshot was taken with ${flag}` },
      affectsResult,
    );
  const { namespace, labelSelector } = taken;
  // Under -l, a namespace with no selected object has a mask for its name.
  if (labelSelector && flags.selector !== undefined && flags.selector !== labelSelector)
    return [gap('objects with other labels', `-l ${labelSelector}`, true)];
  const wantsOtherNamespaces = Boolean(flags.allNamespaces) || asked.namespace !== namespace;
  const gaps: Gap[] = [];
  if (namespace && wantsOtherNamespaces) gaps.push(gap('objects in other namespaces', `-n ${namespace}`, true));
  if (labelSelector && asked.labelSelector && flags.selector === undefined)
    gaps.push(gap('objects with other labels', `-l ${labelSelector}`, wantsOtherNamespaces || asked.words.length > 0));
  return gaps;
}
