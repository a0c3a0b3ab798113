import { openReplay, type Replay } from '../snapshot/take.ts';
import { ApiClient } from '../../io/cluster/api-client.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import { LiveReader } from '../../io/cluster/live-reader.ts';
import { resolveTarget } from '../../io/cluster/target.ts';
import { clusterIdentity, readDump } from '../../io/files/dump.ts';
import { loadLocalChart, looksLikeChart } from '../../io/files/local-chart.ts';
import { readBytes } from '../../io/files/read.ts';
import { unpackSnapshot } from '../../io/snapshot/archive.ts';
import { UserError } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import type { Cluster } from '../../model/request.ts';
import { asksForARegistry, storeOptionsOf } from './charts.ts';
import { requestTimeoutOf } from '../../cli/durations.ts';
import type { Question } from '../command.ts';
import type { Flags } from './flags.ts';
import { showProgress } from '../../cli/progress.ts';
import { traceFor } from '../../cli/verbosity.ts';

export interface Connection {
  cluster: Cluster;
  context?: string;
  kubeconfigs?: string[];
  /** The context's namespace. Files have none. */
  namespace?: string;
  replay?: Replay;
  files?: Question['files'];
}

const DEFAULT_SILENCE_MS = 15_000;

export async function connect(flags: Flags): Promise<Connection> {
  if (flags.from) return (await readSnapshot(flags.from, flags)) ?? readFrom(flags.from);
  const totalMs = requestTimeoutOf(flags);
  const target = await resolveTarget(flags);
  const api = new ApiClient(target, {
    silenceMs: totalMs ?? DEFAULT_SILENCE_MS,
    totalMs,
    compress: !flags.disableCompression,
    trace: traceFor(flags, 'api'),
  });
  return {
    cluster: { reader: new LiveReader(api, showProgress), installedCharts: [] },
    context: target.context,
    kubeconfigs: target.files,
    namespace: target.namespace,
  };
}

async function readFrom(paths: string[]): Promise<Connection> {
  const charts = await Promise.all(paths.filter(looksLikeChart).map(loadLocalChart));
  const installedCharts = charts.flatMap((chart) => chart.withSubcharts()).filter((chart) => chart.crds().length > 0);
  const { objects, time } = await readDump(paths.filter((path) => !looksLikeChart(path)));
  const reader = new FileReader([...installedCharts.flatMap((chart) => chart.crds()), ...objects]);
  return { cluster: { reader, installedCharts }, files: { time, identity: clusterIdentity(objects) } };
}

async function readSnapshot(paths: string[], flags: Flags): Promise<Connection | undefined> {
  for (const path of paths.filter((each) => /\.(?:tgz|tar\.gz)$/.test(each))) {
    const snapshot = await unpackSnapshot(await readBytes(path, limits.archiveBytes), path);
    if (!snapshot) continue;
    if (paths.length > 1) throw new UserError(`${path} is a snapshot, which is whole; give --from nothing else`);
    if (flags.output === 'manifests')
      throw new UserError(
        '-o manifests prints what is to be applied, so it must judge the cluster itself, and not a snapshot',
      );
    // A stranger's file must not choose a host for the plugin to call.
    const replay = openReplay(
      snapshot,
      storeOptionsOf({ ...flags, offline: flags.offline || !asksForARegistry(flags) }),
    );
    const files = { time: snapshot.takenAt, identity: clusterIdentity(Object.values(snapshot.objects).flat()) };
    return {
      cluster: { reader: replay.reader, installedCharts: [] },
      namespace: snapshot.scope.namespace,
      replay,
      files,
    };
  }
  return undefined;
}
