// How far a deploy has got, for each of its objects.
import type { Freshness } from '../domain/ack/lifecycle/freshness.ts';
import type { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';

/** How far a FieldExport has got. `unread` means that its source or its target could not be read. */
export type ExportState =
  'unseen' | 'no-source' | 'source-unsynced' | 'no-target' | 'not-written' | 'written' | 'unread';

/** What `wait` waits for. Both maps go by the key of an object's subject. */
export interface Deploy {
  /** The objects as the files give them, where there are files. */
  files: ReadonlyMap<string, KubeObject>;
  /** What the last poll found, which the cluster may have forgotten since. */
  previous?: ReadonlyMap<string, DeployState>;
}

export interface DeployState {
  object: KubeObject;
  history?: ObjectHistory;
  freshness: Freshness;
  exported?: ExportState;
  /** It was not asked about, but an object that was waits for it. */
  isDependency: boolean;
  /** The first place where the object is not yet as in its file. */
  unapplied?: Path;
}

/** An object's history, back to the last edit of its spec or as far as it could be read. */
export interface ObjectHistory {
  oldest: KubeObject;
  /** How often the controller has written the status since `oldest`. */
  statusWrites: number;
  /** The object as that edit, or its creation, left it. Absent when it lies further back. */
  edited?: KubeObject;
  /** The object just before that edit. */
  beforeEdit?: KubeObject;
  /** The controller may have been in the middle of a pass when the edit came. */
  mayInterruptPass?: boolean;
  /** It has stopped being read-only since its status was written. */
  wasReadOnly?: boolean;
}
