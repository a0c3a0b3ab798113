// A snapshot is a diagnosis whose reader records, and a replay one whose reader answers from the record.
import type { ClusterReader } from '../../domain/kube/reader.ts';
import { redactSnapshot } from '../../domain/snapshot/redact.ts';
import type { Snapshot, SnapshotScope } from '../../domain/snapshot/snapshot.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import { ChartStore, type StoreOptions } from '../../io/registry/chart-store.ts';
import { packSnapshot, unpackSnapshot } from '../../io/snapshot/archive.ts';
import { RecordingStore, ReplayStore } from '../../io/snapshot/chart-stores.ts';
import { RecordingReader } from '../../io/snapshot/recording-reader.ts';
import { ReplayReader } from '../../io/snapshot/replay-reader.ts';
import type { Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import type { Request } from '../../model/request.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { maskingOf } from '../../engine/masking.ts';

export interface Replay {
  reader: ClusterReader;
  charts: ChartStore;
  now: number;
  scope: SnapshotScope;
  /** Whether the diagnosis could search other versions of a chart, as one of a live cluster does. */
  maySearch: boolean;
}

export interface Taken {
  archive: Buffer;
  /** Redacted. */
  snapshot: Snapshot;
  /** Of the cluster itself. */
  report: Report;
  /** What only the replay could not check. */
  unjudged: Gap[];
}

/** A mask can hide a fault, as when AWS refuses the masked value itself. So the file is replayed, and says what changed. */
export async function takeSnapshot(
  request: Request,
  options: StoreOptions,
  signal: AbortSignal,
  now = Date.now(),
): Promise<Taken> {
  const { snapshot: recorded, report } = await record(request, options, signal, now);
  const { snapshot, maskSubject } = redactSnapshot(recorded);
  snapshot.masking = { hidden: [], spurious: [] };
  const copy = (await unpackSnapshot(await packSnapshot(snapshot), 'the snapshot')) ?? snapshot;
  const replayed = await replayOf(copy, request, { ...options, offline: true }, signal);
  snapshot.masking = maskingOf(report, replayed, maskSubject);
  const unchecked = new Set(report.notChecked.map(({ code }) => code));
  const unjudged = replayed.notChecked.filter(({ code }) => !unchecked.has(code));
  return { archive: await packSnapshot(snapshot), snapshot, report, unjudged };
}

async function record(
  request: Request,
  options: StoreOptions,
  signal: AbortSignal,
  now: number,
): Promise<{ snapshot: Snapshot; report: Report }> {
  const { cluster = { reader: new FileReader([]), installedCharts: [] }, scope } = request;
  const { namespace, labelSelector } = scope.objects ?? {};
  const snapshot: Snapshot = {
    takenAt: now,
    scope: { namespace, labelSelector, allCharts: scope.otherProjects === 'all' || undefined },
    isComplete: cluster.reader.isComplete,
    hasLogs: cluster.reader.hasLogs,
    reads: [],
    objects: {},
    overviews: {},
    logs: [],
    reviews: [],
    schemas: {},
    charts: [],
    chartVersions: {},
    redactions: [],
  };
  const reader = new RecordingReader(cluster.reader, snapshot);
  const charts = new RecordingStore(options, snapshot);
  const report = await diagnose(
    { ...request, cluster: { ...cluster, reader } },
    { charts, now: snapshot.takenAt, signal },
  );
  return { snapshot, report };
}

export function openReplay(snapshot: Snapshot, options: StoreOptions): Replay {
  return {
    reader: new ReplayReader(snapshot),
    charts: new ReplayStore(options, snapshot),
    now: snapshot.takenAt,
    scope: snapshot.scope,
    maySearch: snapshot.isComplete,
  };
}

/** Puts to the snapshot the question that it was taken with. */
export function replayOf(
  snapshot: Snapshot,
  request: Request,
  options: StoreOptions,
  signal: AbortSignal,
): Promise<Report> {
  const { reader, charts, now, scope } = openReplay(snapshot, options);
  const objects = { words: [], namespace: scope.namespace, labelSelector: scope.labelSelector };
  return diagnose(
    {
      ...request,
      cluster: { reader, installedCharts: [] },
      scope: { ...request.scope, objects, requiredNamespace: undefined },
    },
    { charts, now, signal },
  );
}
