// Opens what the flags refer to: a cluster or the --from files that replace it, the chart store, and AWS.
import type { AwsReader } from '../../domain/aws/reader.ts';
import type { ClusterIdentity } from '../../domain/kube/subject.ts';
import type { Snapshot } from '../../domain/snapshot/snapshot.ts';
import { SdkReader } from '../../io/aws/reader.ts';
import { ApiClient } from '../../io/cluster/api-client.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import { LiveReader } from '../../io/cluster/live-reader.ts';
import { resolveTarget } from '../../io/cluster/target.ts';
import { clusterIdentity, readDump } from '../../io/files/dump.ts';
import { isRemoteChart, loadLocalChart, looksLikeChart } from '../../io/files/local-chart.ts';
import { readBytes } from '../../io/files/read.ts';
import type { Trace } from '../../io/net/http.ts';
import type { ChartStore, StoreOptions } from '../../io/registry/chart-store.ts';
import { unpackSnapshot } from '../../io/snapshot/archive.ts';
import { ReplayStore } from '../../io/snapshot/chart-stores.ts';
import { AWS_NOT_HELD, replayReader } from '../../io/snapshot/replay-reader.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import type { ChartReference, Cluster } from '../../model/request.ts';
import type { Io } from '../command.ts';
import { parseRequestTimeout, type Flags } from './flags.ts';

export interface Connection {
  cluster: Cluster;
  context?: string;
  /** The kubeconfig files that define `context`. */
  kubeconfigs?: string[];
  /** The context's namespace, or the one that a snapshot was narrowed to. */
  namespace?: string;
  /** With --from: the time that counts as now, and what identifies the cluster that the files came from. */
  files?: { time: number; identity?: ClusterIdentity };
  snapshot?: Snapshot;
  /** The charts that the snapshot recorded. */
  charts?: ChartStore;
  /** What a snapshot puts in the place of AWS. */
  aws?: AwsReader;
}

export const SNAPSHOT_NAME = /\.(?:tgz|tar\.gz)$/;
const DEFAULT_SILENCE_MS = 15_000;
/** kubectl also logs its requests from this -v level up. */
const TRACE_LEVEL = 6;

export async function connect(flags: Flags, io: Io): Promise<Connection> {
  if (flags.from) return (await openSnapshot(flags.from, flags, io)) ?? openFiles(flags.from);
  const totalMs = parseRequestTimeout(flags);
  const target = await resolveTarget(flags);
  const api = new ApiClient(target, {
    silenceMs: totalMs ?? DEFAULT_SILENCE_MS,
    totalMs,
    compress: !flags.disableCompression,
    trace: createTrace(flags, io, 'api'),
  });
  return {
    cluster: {
      reader: new LiveReader(api, (message) => io.progress(message)),
      installedCharts: [],
      clues: target.clues,
    },
    context: target.context,
    kubeconfigs: target.files,
    namespace: target.namespace,
  };
}

async function openFiles(paths: string[]): Promise<Connection> {
  const charts = await Promise.all(paths.filter(looksLikeChart).map(loadLocalChart));
  const installedCharts = charts.flatMap((chart) => chart.withSubcharts()).filter((chart) => chart.crds().length > 0);
  const { objects, time } = await readDump(paths.filter((path) => !looksLikeChart(path)));
  const reader = new FileReader([...installedCharts.flatMap((chart) => chart.crds()), ...objects]);
  return { cluster: { reader, installedCharts }, files: { time, identity: clusterIdentity(objects) } };
}

async function openSnapshot(paths: string[], flags: Flags, io: Io): Promise<Connection | undefined> {
  for (const path of paths.filter((each) => SNAPSHOT_NAME.test(each))) {
    const snapshot = await unpackSnapshot(await readBytes(path, limits.archiveBytes), path);
    if (!snapshot) continue;
    if (paths.length > 1) throw new UserError(`${path} is a snapshot, which is complete; give --from nothing else`);
    // A stranger's snapshot must not choose a host to call, so stay offline unless the flags ask for a registry.
    const offline = flags.offline || !asksForARegistry(flags);
    return {
      cluster: { reader: replayReader(snapshot), installedCharts: [] },
      namespace: snapshot.scope.namespace,
      files: { time: snapshot.takenAt, identity: clusterIdentity(Object.values(snapshot.objects).flat()) },
      snapshot,
      charts: new ReplayStore({ ...storeOptions(flags, io), offline }, snapshot),
      aws: AWS_NOT_HELD,
    };
  }
  return undefined;
}

export type ChartFlags = Pick<Flags, 'chart' | 'to' | 'registry' | 'repo'>;

export function chartReferences({ chart = [], repo }: ChartFlags): ChartReference[] {
  return unique(chart).map((reference) => ({ reference, remote: isRemoteChart(reference, repo) }));
}

export function asksForARegistry(flags: ChartFlags): boolean {
  return flags.registry !== undefined || flags.to !== undefined || chartReferences(flags).some(({ remote }) => remote);
}

export function storeOptions(flags: Flags, io: Io): StoreOptions {
  const { offline = false, plainHttp = false } = flags;
  const totalMs = parseRequestTimeout(flags);
  const timing = totalMs === undefined ? undefined : { totalMs, helperMs: totalMs };
  const progress = (message: string): void => io.progress(message);
  return { offline, plainHttp, timing, progress, trace: createTrace(flags, io, 'registry') };
}

/** Undefined without --aws. Nothing is loaded or read until the first request. */
export function openAws(flags: Flags, io: Io): AwsReader | undefined {
  const { aws, awsProfile: profile } = flags;
  if (!aws && profile === undefined) return undefined;
  if (aws === false) throw new UserError('--aws-profile does not go with --aws=false');
  if (profile === '') throw new UserError('--aws-profile needs the name of a profile');
  return new SdkReader({ profile, timeoutMs: parseRequestTimeout(flags), trace: createTrace(flags, io, 'aws') });
}

function createTrace({ v = '0' }: Flags, io: Io, server: 'api' | 'registry' | 'aws'): Trace | undefined {
  if (Number(v) < TRACE_LEVEL) return undefined;
  return ({ method, url, operation, outcome, milliseconds, bytes }) => {
    // Show the query only for the API server: a registry's redirect URL can carry a signature in its query.
    const address = url.origin + url.pathname + (server === 'api' ? url.search : '');
    const request = [method, address, operation ?? []].flat().join(' ');
    io.note(`${request} ${outcome} in ${Math.round(milliseconds)} ms, ${bytes} bytes`, 'request');
  };
}
