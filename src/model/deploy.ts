// How each object and controller stands. The rows are derived from a run's findings, and add no verdict of their own.
import type { Freshness } from '../domain/ack/lifecycle/freshness.ts';
import type { Path } from '../domain/crd/path.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Subject } from '../domain/kube/subject.ts';

/** The worst comes first. `unknown` is for an object whose status proves nothing. */
export const OBJECT_STATES = ['failing', 'unknown', 'waiting', 'ready'] as const;
export type ObjectState = (typeof OBJECT_STATES)[number];

export interface ObjectRow {
  context?: string;
  subject: Subject;
  /** The type, as kubectl takes it. */
  resource: string;
  state: ObjectState;
  /** In a few words. It names fields, actions and objects, and never a value. */
  cause?: string;
  /** The ids of the findings that the state rests on, the one that gave `cause` first. */
  findings: string[];
}

/** How far a FieldExport has got. `unread` means that its source or its target could not be read. */
export type ExportState =
  'unseen' | 'no-source' | 'source-unsynced' | 'no-target' | 'not-written' | 'written' | 'unread';

/** What `wait` waits for. Both maps go by the key of an object's subject. */
export interface Deploy {
  /** The objects as the files give them, where there are files. */
  files: ReadonlyMap<string, KubeObject>;
  /** What the last look found, which the cluster may have forgotten since. */
  previous?: ReadonlyMap<string, DeployState>;
}

export interface DeployState {
  object: KubeObject;
  past?: Past;
  freshness: Freshness;
  exported?: ExportState;
  /** It was not asked about, but an object that was waits for it. */
  isDependency: boolean;
  /** The first place where the object is not yet as in its file. */
  unapplied?: Path;
}

/** An object's past, back to the last edit of its spec or as far as it could be read. */
export interface Past {
  oldest: KubeObject;
  /** How often the controller has written the status since `oldest`. */
  answers: number;
  /** The object as that edit, or its creation, left it. Absent when it lies further back. */
  edited?: KubeObject;
  /** The object just before that edit. */
  former?: KubeObject;
  /** The controller may have been in the middle of a pass when the edit came. */
  interrupts?: boolean;
  /** It has stopped being read-only since its status was written. */
  wasReadOnly?: boolean;
}

export interface ControllerRow {
  context?: string;
  /** The service. */
  controller: string;
  /** This and what follows are absent for a service that has objects, and no controller in sight. */
  namespace?: string;
  release?: string;
  version?: string;
  /** Whole months since the version was released. Absent where the atlas lacks it. */
  ageInMonths?: number;
  /** The newest version that is known to exist, from the atlas's releases, its umbrella charts or this controller. */
  newest?: string;
  installer?: string;
  /** How many of its CRDs are in each state. */
  crds: Record<string, number>;
  objects: Record<ObjectState, number>;
  /** The fault of the controller itself, in a few words. */
  cause?: string;
  /** Those that decide where and how it acts, by the names of its flags. */
  settings: Record<string, string>;
}
