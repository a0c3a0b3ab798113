// What the flags say of charts, and of where to pull them from.
import { isRemoteChart } from '../../io/files/local-chart.ts';
import type { StoreOptions } from '../../io/registry/chart-store.ts';
import { unique } from '../../lib/collections.ts';
import type { ChartReference } from '../../model/request.ts';
import { requestTimeoutOf } from '../../cli/durations.ts';
import type { Flags } from './flags.ts';
import { showProgress } from '../../cli/progress.ts';
import { traceFor } from '../../cli/verbosity.ts';

export function chartReferencesOf({ chart = [], repo }: Flags): ChartReference[] {
  return unique(chart).map((reference) => ({ reference, remote: isRemoteChart(reference, repo) }));
}

export function asksForARegistry(flags: Flags): boolean {
  return (
    flags.registry !== undefined || flags.to !== undefined || chartReferencesOf(flags).some(({ remote }) => remote)
  );
}

export function storeOptionsOf(flags: Flags): StoreOptions {
  const { offline = false, plainHttp = false } = flags;
  const totalMs = requestTimeoutOf(flags);
  const timing = totalMs === undefined ? undefined : { totalMs, helperMs: totalMs };
  return { offline, plainHttp, timing, progress: showProgress, trace: traceFor(flags, 'registry') };
}
