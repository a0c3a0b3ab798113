// Taking a snapshot runs a diagnosis and records its reads. A replay answers the same reads from that recording.
import { redactSnapshot } from '../../domain/snapshot/redact.ts';
import type { Snapshot } from '../../domain/snapshot/snapshot.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { compareWithReplay } from '../../engine/snapshot-masks.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import type { StoreOptions } from '../../io/registry/chart-store.ts';
import { packSnapshot, unpackSnapshot } from '../../io/snapshot/archive.ts';
import { RecordingStore, ReplayStore } from '../../io/snapshot/chart-stores.ts';
import { recordingReader } from '../../io/snapshot/recording-reader.ts';
import { replayReader } from '../../io/snapshot/replay-reader.ts';
import type { Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import type { Request } from '../../model/request.ts';

export interface TakenSnapshot {
  archive: Buffer;
  /** The snapshot after redaction. */
  snapshot: Snapshot;
  /** The diagnosis of the cluster itself, not of the replay. */
  report: Report;
  /** Gaps that the replay has and the live diagnosis does not. */
  replayGaps: Gap[];
}

/** Masking a value can hide a fault, such as AWS rejecting it. So replay the snapshot, and record what changed. */
export async function takeSnapshot(
  request: Request,
  options: StoreOptions,
  signal: AbortSignal,
  now = Date.now(),
): Promise<TakenSnapshot> {
  const { cluster = { reader: new FileReader([]), installedCharts: [] }, scope } = request;
  const { namespace, labelSelector } = scope.objects ?? {};
  const recorded: Snapshot = {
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
  const reader = recordingReader(cluster.reader, recorded);
  const charts = new RecordingStore(options, recorded);
  const report = await diagnose({ ...request, cluster: { ...cluster, reader } }, { charts, now, signal });

  const { snapshot, maskSubject } = redactSnapshot(recorded);
  snapshot.masking = { hidden: [], spurious: [] };
  const copy = (await unpackSnapshot(await packSnapshot(snapshot), 'the snapshot')) ?? snapshot;
  const replayed = await replaySnapshot(copy, request, { ...options, offline: true }, signal);
  snapshot.masking = compareWithReplay(report, replayed, maskSubject);
  const unchecked = new Set(report.notChecked.map(({ code }) => code));
  const replayGaps = replayed.notChecked.filter(({ code }) => !unchecked.has(code));
  return { archive: await packSnapshot(snapshot), snapshot, report, replayGaps };
}

/** Runs the request against the snapshot, with the scope that the snapshot was taken with. */
export function replaySnapshot(
  snapshot: Snapshot,
  request: Request,
  options: StoreOptions,
  signal: AbortSignal,
): Promise<Report> {
  const { scope, takenAt: now } = snapshot;
  const objects = { words: [], namespace: scope.namespace, labelSelector: scope.labelSelector };
  return diagnose(
    {
      ...request,
      cluster: { reader: replayReader(snapshot), installedCharts: [] },
      scope: { ...request.scope, objects, requiredNamespace: undefined },
    },
    { charts: new ReplayStore(options, snapshot), now, signal },
  );
}
