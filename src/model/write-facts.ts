// The facts for finding dropped fields: objects as the user wrote them, and how their CRDs prune and validate them.
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { FieldHistory } from '../domain/ack/crds/missing-fields.ts';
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

/** The source that shows what the user wrote. */
export type Origin =
  { source: 'helm-release'; release: ReleaseRef } | { source: 'last-applied' } | ({ source: 'file' } & Location);

/** An intent is an object as the user wrote it (in a Helm release, say), paired with what the cluster stores. */
export interface Intent extends Partial<FieldHistory> {
  written: KubeObject;
  origin: Origin;
  /** The CRD that prunes and validates the object. */
  crd: Crd;
  /** Undefined if the object has not been created. */
  stored?: KubeObject;
  /** Another tool may have applied the object since, so `written` may no longer be what the user wants. */
  contested?: boolean;
}

/** An intent, with the result of pruning and validating it against its CRD. */
export interface EvaluatedIntent extends Intent, Pruned {
  /** Why the API server would reject the object. Only objects from files are validated. */
  violations: Violation[];
  /** How the CRD compares with the chart's copy. Set only if that may explain a fault. */
  status?: CrdStatus;
  /** For each dropped field that a later chart supports: the first chart version that has the field. */
  firstVersions?: Map<Path, string>;
  /** For a stored object: what its controller is known to allow, beyond what the CRD says. */
  known?: KindKnowledge;
  /** In a repository: why the fault is not certain, as a sentence. The finding is then a warning. */
  doubt?: string;
}

/** An ACK object from a file, whose kind or version is not served. */
export interface UnservedManifest extends Manifest {
  crd?: Crd;
  status?: CrdStatus;
  knownKinds: string[];
  /** The likely ACK `apiVersion`, if the object's looks like a typo. */
  intendedApiVersion?: string;
  /** The first controller version that has the kind and, if the kind was removed, the last. */
  shipped?: { since: string; until?: string };
  /** Why the fault is not certain, as a sentence. The finding is then a warning. */
  doubt?: string;
}

export interface FieldFacts {
  intents: EvaluatedIntent[];
  unserved: UnservedManifest[];
  /** The chart that the files were checked against, in place of a cluster. */
  chart?: Chart;
  /** `chart` substitutes for a later, unknown version, which may have more kinds and fields. */
  mayBeInNewerChart?: boolean;
  /** How many stored objects are left out of `intents` because they have lost no field. */
  intact: number;
  skipped: number;
}
