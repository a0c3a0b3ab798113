// The facts for finding dropped fields: objects as the user wrote them, and what their CRDs make of them.
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { FieldHistory } from '../domain/ack/crds/field-history.ts';
import type { KindKnowledge } from '../domain/ack/atlas/kind-knowledge.ts';
import type { Crd } from '../domain/crd/crd.ts';
import type { Path } from '../domain/crd/path.ts';
import type { Pruned } from '../domain/crd/prune.ts';
import type { Violation } from '../domain/crd/validate.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { ReleaseRef } from '../domain/helm/release.ts';
import type { Manifest } from '../domain/kube/manifests.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Location } from '../lib/documents.ts';

/** Where it is recorded what the user wrote. */
export type Origin =
  { source: 'helm-release'; release: ReleaseRef } | { source: 'last-applied' } | ({ source: 'file' } & Location);

/** An object as the user wrote it, beside what the cluster stores. */
export interface Intent {
  written: KubeObject;
  origin: Origin;
  /** The CRD that it is pruned and validated with. */
  crd: Crd;
  /** Absent for an object that has not been created. */
  stored?: KubeObject;
  /** Another tool may have applied the object since, so `written` may no longer be what the user wants. */
  contested?: boolean;
  /** For a stored object: what tells how it came to lack a field. */
  history?: FieldHistory;
}

/** What the CRD makes of an object as it was written. */
export interface EvaluatedIntent extends Intent, Pruned {
  /** Why it would be refused. Only objects from files are validated. */
  violations: Violation[];
  /** How the CRD compares with its chart's, where that may explain a fault. */
  status?: CrdStatus;
  /** For dropped fields that a later chart has: its first version that does. */
  firstVersions?: Map<Path, string>;
  /** For a stored object: what its controller allows, beyond what the CRD says. */
  known?: KindKnowledge;
}

/** An ACK object from a file, whose kind or version is not served. */
export interface UnservedManifest extends Manifest {
  crd?: Crd;
  status?: CrdStatus;
  knownKinds: string[];
  /** Where the `apiVersion` looks like a typo for one of ACK's. */
  intendedApiVersion?: string;
  /** The first release that has the kind and, if it has been removed, the last. */
  shipped?: { since: string; until?: string };
}

export interface FieldFacts {
  intents: EvaluatedIntent[];
  unserved: UnservedManifest[];
  /** The chart that the files were checked against, in place of a cluster. */
  chart?: Chart;
  /** It stands in for a later version that is not known, which may have more kinds and fields. */
  mayBeInNewerChart?: boolean;
  /** Stored objects that are not among `intents`, because they have lost nothing. */
  intact: number;
  skipped: number;
}
