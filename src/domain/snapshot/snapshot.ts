// The snapshot file format. It holds the objects that a diagnosis read, so that a later release can diagnose them too.
import type { KubeObject } from '../kube/object.ts';
import type { LogQuery, Masking, TableRow, ReviewKind, ServedType } from '../kube/reader.ts';

/** A read that failed, and fails again in a replay. */
export interface Failure {
  message: string;
  status?: number;
  caller?: string;
}

/** A list that was asked for. An object that it covers, and that the snapshot lacks, did not exist. */
export interface Read {
  resource: string;
  namespace?: string;
  name?: string;
  labelSelector?: string;
  metadataOnly?: true;
  /** Only the objects that concern ACK were kept. */
  partial?: true;
  failure?: Failure;
}

export interface Answered<T> {
  answer?: T;
  failure?: Failure;
}

export interface SnapshotScope {
  namespace?: string;
  labelSelector?: string;
  allCharts?: boolean;
}

export interface Redaction {
  what: string;
  count: number;
}

export interface Snapshot {
  /** In milliseconds since 1970. */
  takenAt: number;
  scope: SnapshotScope;
  isComplete: boolean;
  hasLogs: boolean;
  minorVersion?: number;
  reads: Read[];
  /** By resource, such as `deployments.apps`. A release's record has `release` in place of `data`. */
  objects: Record<string, KubeObject[]>;
  overviews: Record<string, Answered<TableRow[]>>;
  logs: (LogQuery & Answered<string>)[];
  reviews: ({ kind: ReviewKind; spec: unknown } & Answered<unknown>)[];
  servedTypes?: Answered<ServedType[]>;
  /** By `GROUP/VERSION`. */
  schemas: Record<string, Answered<Record<string, unknown>>>;
  /** The charts that were pulled, each reduced to its CRDs. */
  charts: { name: string; version: string; appVersion?: string; crds: unknown[] }[];
  /** By chart: the versions that its source listed. */
  chartVersions: Record<string, string[]>;
  redactions: Redaction[];
  /** Absent in files from releases that masked only what looked secret. */
  masking?: Masking;
}
