// The snapshot file format: everything that a diagnosis read, so that later plugin versions can replay it too.
import type { KubeObject } from '../kube/object.ts';
import type { LogQuery, Masking, TableRow, ReviewKind, ServedType } from '../kube/reader.ts';

/** A read that failed, and fails again in a replay. */
export interface Failure {
  message: string;
  status?: number;
  caller?: string;
}

/** A request for objects. If an object matches the request but is not in the snapshot, it did not exist. */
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

export interface Snapshot {
  /** Unix time in milliseconds. */
  takenAt: number;
  scope: SnapshotScope;
  isComplete: boolean;
  hasLogs: boolean;
  minorVersion?: number;
  reads: Read[];
  /** Keyed by resource, such as `deployments.apps`. A Helm release record has `release` in place of `data`. */
  objects: Record<string, KubeObject[]>;
  overviews: Record<string, Answered<TableRow[]>>;
  logs: (LogQuery & Answered<string>)[];
  reviews: ({ kind: ReviewKind; spec: unknown } & Answered<unknown>)[];
  servedTypes?: Answered<ServedType[]>;
  /** Keyed by `GROUP/VERSION`. */
  schemas: Record<string, Answered<Record<string, unknown>>>;
  /** The charts that were pulled, each reduced to its CRDs. */
  charts: { name: string; version: string; appVersion?: string; crds: unknown[] }[];
  /** The available versions of each chart. */
  chartVersions: Record<string, string[]>;
  redactions: { what: string; count: number }[];
  /** Undefined in files from older plugin versions, which masked only what looked secret. */
  masking?: Masking;
}
