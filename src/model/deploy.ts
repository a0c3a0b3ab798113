// The progress of a deploy, for each object that `wait` watches.
import type { Freshness } from '../domain/ack/lifecycle/freshness.ts';
import type { ExportState } from '../domain/ack/references/field-export.ts';
import type { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';

/** What `wait` waits for. Both maps are keyed by `subjectKey`. */
export interface Deploy {
  /** The objects in the -f files. Empty without -f. */
  files: ReadonlyMap<string, KubeObject>;
  /** What the last poll found. Kept because the API server may since have compacted that history. */
  previous?: ReadonlyMap<string, DeployState>;
}

export interface DeployState {
  object: KubeObject;
  history?: RecentVersions;
  freshness: Freshness;
  exported?: ExportState;
  /** The user did not ask about this object, but a selected object depends on it. */
  isDependency: boolean;
  /** The first field in which the live object still differs from its file. */
  unapplied?: Path;
}

/** An object's versions, back to the last edit of its spec or as far as it could be read. */
export interface RecentVersions {
  oldest: KubeObject;
  /** How often the controller has written the status since `oldest`. */
  statusWrites: number;
  /** The object right after the last spec edit, or its creation. Undefined if the history does not reach that far. */
  edited?: KubeObject;
  /** The object just before that edit. */
  beforeEdit?: KubeObject;
  /** The controller may have been in the middle of a reconcile when the spec was edited. */
  mayInterruptReconcile?: boolean;
  /** The object was read-only when its status was written, and no longer is. */
  wasReadOnly?: boolean;
}
