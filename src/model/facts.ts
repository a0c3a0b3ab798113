import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import type { Controller } from '../domain/ack/controller/controller.ts';
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { RepeatedDelta } from '../domain/ack/logs/log-evidence.ts';
import type { LogEntry } from '../domain/ack/logs/log.ts';
import type { Link, LostTarget } from '../domain/ack/references/reference-targets.ts';
import type { ClassifiedError } from '../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import type { ClaimSearch } from '../domain/ack/identity/competing-claims.ts';
import type { Sibling } from '../domain/ack/errors/siblings.ts';
import type { Upgrade } from '../domain/ack/upgrade/upgrade.ts';
import type { PolicyFile } from '../domain/iam/policy.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Identity } from '../domain/rbac/identity.ts';
import type { DanglingBinding, PastRefusal, PlannedRoles, UnmetNeed } from './access-facts.ts';
import type { CrdFacts } from './crd-facts.ts';
import type { Entry } from './entry.ts';
import type { Changes, Repository } from './repository-facts.ts';
import type { UpgradeSelection } from './request.ts';
import type { FieldFacts } from './write-facts.ts';

/** All that a check can ask for. Each is gathered once, and only if a check of the run needs it. */
export interface Facts {
  /** In milliseconds since 1970. */
  now: number;
  /** The selected CRDs beside their charts. */
  crds: CrdFacts;
  /** What was written for the selected objects, and what their CRDs make of it. */
  writes: FieldFacts;
  /** What was last applied for each object that has an error, where a record proves it. */
  applied: Map<KubeObject, KubeObject>;

  /** The selected objects, and those that their references lead to. */
  resources: ManagedResource[];
  /** The objects that the user asked about by name. */
  named: Set<KubeObject>;
  /** The references of each object that is not known to have resolved them. */
  links: Map<KubeObject, Link[]>;
  /** The objects that each failing object names by a plain name, id or ARN, where its error is about that. */
  siblings: Map<KubeObject, Sibling[]>;
  /** For each object that may adopt an AWS resource: the search for another object of that resource. */
  competingClaims: Map<KubeObject, ClaimSearch>;
  /** Each object's references whose targets have gone, as far as that is cheap to tell. */
  lostTargets: Map<KubeObject, LostTarget[]>;
  /** The controllers of those objects' services. */
  controllers: ControllerState[];
  /** True if `controllers` is complete, so that a service missing from it has no controller in the cluster. */
  allControllersSeen: boolean;
  namespaces: Map<string, KubeObject>;
  /** By API group: the kinds whose CRD was seen. */
  servedKinds: Map<string, string[]>;
  /** From conditions, logs and given messages. */
  errors: ClassifiedError[];
  /** Differences between a spec and AWS that a log shows more than once. */
  deltas: RepeatedDelta[];
  /** What the logs say of each object, oldest first. */
  logged: Map<KubeObject, LogEntry[]>;
  /** By name: the CRDs on whose version the advice about those objects depends. */
  crdsInAdvice: Map<string, CrdStatus>;
  /** An IAM policy that the user gave. */
  policy: PolicyFile | undefined;

  /** The service accounts that are examined. */
  accounts: Identity[];
  /** Those whose ServiceAccount does not exist. */
  controllersWithoutAccount: Controller[];
  unmetNeeds: UnmetNeed[];
  danglingBindings: DanglingBinding[];
  refusals: PastRefusal[];
  plannedRoles: PlannedRoles | undefined;

  /** The upgrades that are reviewed. */
  upgrades: Upgrade[];
  upgradeSelection: UpgradeSelection | undefined;
  /** The findings about those controllers' objects today, and those that only the new versions would raise. */
  upgradeFindings: { present: Entry[]; predicted: Entry[]; namespaces: Map<string, KubeObject> };

  repository: Repository | undefined;
  /** How the repository differs from the revision that --base names. */
  changes: Changes | undefined;
}
