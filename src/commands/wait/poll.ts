// The loop of `wait`: one diagnosis after another, until the objects are ready, one fails, or the time is up.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnosis, Environment } from '../../engine/diagnose.ts';
import { ChartStore } from '../../io/registry/chart-store.ts';
import { MAX_TIMER_MS, abortable } from '../../lib/abort.ts';
import { unique } from '../../lib/collections.ts';
import { NotFoundError, UserError } from '../../lib/errors.ts';
import type { DeployState } from '../../model/deploy.ts';
import { gapsHiding } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import type { View } from '../../output/view.ts';
import type { Io } from '../command.ts';
import { connect, storeOptions } from '../shared/connect.ts';
import { parseMilliseconds, type Flags } from '../shared/flags.ts';
import type { ObjectRow } from '../shared/object-rows.ts';
import type { Query } from '../shared/query.ts';
import { printResult, toResult, type Result } from '../shared/result.ts';
import { objectTable } from '../shared/tables.ts';
import { prepareWait } from './prepare.ts';
import { ReadinessTracker, diagnoseDeploy, type Observation, type WaitStatus } from './readiness.ts';

export interface WaitFlags extends Flags {
  timeout: string;
  grace: string;
}

interface WaitRows {
  outcome: WaitStatus['outcome'];
  objects?: ObjectRow[];
}

const MIN_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 10_000;
/** The pause is this fraction of the time spent so far, so that a long wait polls less often. */
const PAUSE_SHARE = 0.1;
/** Repeat the progress line this often, because some CI systems kill a job that prints nothing. */
const HEARTBEAT_MS = 60_000;
/** The minimum time for the first poll, and the extra time given to a verdict that is settling at the timeout. */
const OVERTIME_MS = 8000;
const FRESHNESS_NOTES: Partial<Record<DeployState['freshness'], string>> = {
  unknown: 'the cluster no longer shows whether a write changed the spec',
  'read-only': 'ending read-only wakes no controller, so AWS may not have the spec',
};
const EXIT_CODES = { ready: 0, failed: 1, waiting: 2 } as const;

export async function pollUntilReady(makeQuery: () => Promise<Query>, flags: WaitFlags, io: Io): Promise<number> {
  const timeoutMs = parseMilliseconds('timeout', flags.timeout);
  const graceMs = parseMilliseconds('grace', flags.grace);
  const { signal } = io;
  const charts = new ChartStore(storeOptions(flags, io));
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;

  const abortAfter = (ms: number): AbortSignal =>
    AbortSignal.timeout(Math.ceil(Math.min(Math.max(ms, 1), MAX_TIMER_MS)));
  const environment = (deadline: AbortSignal): Environment => ({
    charts,
    now: Date.now(),
    signal: AbortSignal.any([signal, deadline]),
  });
  const tooSlow = new UserError(`the cluster did not answer within ${flags.timeout}`);
  // With --timeout 0 there is a single poll, and it has no deadline.
  const firstDeadline = abortAfter(timeoutMs === 0 ? Infinity : Math.max(timeoutMs, OVERTIME_MS));
  const beforeDeadline = <T>(work: Promise<T>, timeoutError: UserError): Promise<T> =>
    abortable(work, firstDeadline).catch((error: unknown) => {
      throw firstDeadline.aborted ? timeoutError : error;
    });

  // A file may be a pipe whose writer hangs, so reading the input has a deadline too.
  const query = await beforeDeadline(makeQuery(), new UserError(`the input did not end within ${flags.timeout}`));
  const { request, files, refusal } = await beforeDeadline(
    prepareWait(query.request, environment(firstDeadline)),
    tooSlow,
  );
  const print = (report: Report, rows: WaitRows): void =>
    printResult(toResult({ ...query, request }, { ...report, rows }, flags), waitView, flags, io);
  if (refusal) {
    print(refusal, { outcome: 'failed' });
    return EXIT_CODES.failed;
  }
  const tracker = new ReadinessTracker(graceMs, files);
  const showProgress = progressPrinter(elapsed, io);
  let { cluster } = request;
  const previous = new Map<string, DeployState>();
  let last: (WaitStatus & { report: Diagnosis<Observation> }) | undefined;
  let firstPollMs = 0;
  let lastError: UserError | undefined;

  const remainingMs = (): number =>
    (last?.isSettling ? Math.max(timeoutMs, firstPollMs) + OVERTIME_MS : timeoutMs) - elapsed();
  for (let isFirst = true; ; isFirst = false) {
    const deadline = isFirst ? firstDeadline : abortAfter(remainingMs());
    try {
      // A client that has lost its server stays failed, so each poll after an error gets a new one.
      cluster ??= (await connect({ ...flags, context: query.connection?.context }, io)).cluster;
      const report = await diagnoseDeploy({ ...request, cluster }, { files, previous }, environment(deadline));
      // If this poll could not read an object's history, keep what an earlier poll saw.
      for (const [key, state] of report.rows.states) if (state.history) previous.set(key, state);
      if (isFirst) firstPollMs = elapsed();
      last = { ...tracker.observe(report, elapsed()), report };
      lastError = undefined;
      if (report.notChecked.some(({ cause }) => cause === 'unreachable' || cause === 'unauthenticated'))
        cluster = undefined;
      if (last.outcome !== 'waiting' || (cannotSucceed(last) && elapsed() >= graceMs)) break;
      showProgress(last.rows.length > 0 ? formatProgress(last.rows) : explainNoRows(report));
    } catch (error) {
      if (deadline.aborted && !signal.aborted) break;
      const mayClear = error instanceof NotFoundError ? elapsed() < graceMs : !isFirst || files.size > 0;
      if (!(error instanceof UserError) || !mayClear) throw error;
      lastError = error;
      if (!(error instanceof NotFoundError)) cluster = undefined;
      showProgress(error.message);
    }
    // Near the timeout the pauses shrink again, so that the last poll is recent.
    const pauseMs = Math.min(
      Math.max(last?.isSettling ? 0 : Math.min(elapsed() * PAUSE_SHARE, remainingMs() / 2), MIN_PAUSE_MS),
      MAX_PAUSE_MS,
    );
    await sleep(Math.max(Math.min(pauseMs, remainingMs()), 0), undefined, { signal });
    if (remainingMs() <= 0) break;
  }

  if (!last) throw lastError ?? tooSlow;
  print(last.report, { outcome: last.outcome, objects: last.rows });
  if (lastError) io.note(`the above is the last that was seen: ${lastError.message}`);
  if (last.rows.length === 0) io.note(explainNoRows(last.report), 'error');
  else if (last.outcome === 'waiting' && elapsed() >= timeoutMs) io.note(`not ready after ${flags.timeout}`, 'error');
  const states = last.outcome === 'waiting' ? [...last.report.rows.states.values()] : [];
  for (const note of unique(states.flatMap(({ freshness }) => FRESHNESS_NOTES[freshness] ?? [])))
    io.note(`${note}; the next resync, or a restart of the controller, resolves that`);
  return EXIT_CODES[last.outcome];
}

function waitView({ rows }: Result<WaitRows>): View {
  const { objects } = rows;
  if (!objects) return { json: rows };
  const ready = `Ready: ${objects.filter(({ state }) => state === 'ready').length} of ${objects.length}.`;
  const isUnfinished = rows.outcome !== 'ready';
  return { json: rows, tables: [objectTable(objects)], verdict: (found) => [found, ready], isUnfinished };
}

/** Whether waiting is pointless: nothing matches, or the user may not read the objects. */
function cannotSucceed({ rows, report }: WaitStatus & { report: Report }): boolean {
  const gaps = gapsHiding('objects', report.notChecked);
  return gaps.length > 0
    ? gaps.some(({ cause }) => cause === 'absent' || cause === 'unsupported' || cause === 'forbidden')
    : rows.length === 0;
}

function explainNoRows({ notChecked }: Report): string {
  const isUnread = gapsHiding('objects', notChecked).some(({ cause }) => cause !== 'absent' && cause !== 'unsupported');
  return isUnread ? 'the objects could not be read' : 'no such objects were found; try -n or -A';
}

function formatProgress(rows: readonly ObjectRow[]): string {
  const pending = rows.filter(({ state }) => state !== 'ready');
  const [first] = pending;
  if (!first) return 'some objects could not be read';
  const name = `${first.subject.kind.toLowerCase()}/${first.subject.name}`;
  return `${rows.length - pending.length} of ${rows.length} ready; ${name}: ${first.cause ?? 'not synced yet'}`;
}

/** Prints a progress line when it changes. Plain lines suit a CI log, which would garble a spinner. */
function progressPrinter(elapsed: () => number, io: Io): (line: string) => void {
  let [shown, shownAt] = ['', 0];
  return (line) => {
    if (line === shown && elapsed() - shownAt < HEARTBEAT_MS) return;
    [shown, shownAt] = [line, elapsed()];
    io.note(line, `${Math.round(shownAt / 1000)}s`);
  };
}
