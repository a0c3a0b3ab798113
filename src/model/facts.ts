import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import type { Controller } from '../domain/ack/controller/controller.ts';
import type { ControllerLocation } from '../domain/ack/controller/reconciliation.ts';
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { Log } from '../domain/ack/logs/log.ts';
import type { RepeatedDelta } from '../domain/ack/logs/log-evidence.ts';
import type { History } from '../domain/ack/history/history.ts';
import type { Link, LostTarget } from '../domain/ack/references/reference-targets.ts';
import type { Export } from '../domain/ack/references/field-export.ts';
import type { ReferencedSecret } from '../domain/ack/references/secret-references.ts';
import type { ClassifiedError } from '../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import type { ClaimSearch } from '../domain/ack/identity/competing-claims.ts';
import type { DependentSearch } from '../domain/ack/lifecycle/dependents.ts';
import type { Network } from '../domain/ack/references/cidr-blocks.ts';
import type { Sibling } from '../domain/ack/errors/siblings.ts';
import type { Upgrade } from '../domain/ack/upgrade/upgrade.ts';
import type { Orphan } from '../domain/aws/arn-matching.ts';
import type { RoleInUse, RoleTrust } from '../domain/aws/role.ts';
import type { RoleGrants } from '../domain/aws/grants.ts';
import type { TaggedOwner } from '../domain/aws/tags.ts';
import type { PolicyFile } from '../domain/iam/policy.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Identity } from '../domain/rbac/identity.ts';
import type { DanglingBinding, PastRefusal, PlannedRoles, UnmetNeed } from './access-facts.ts';
import type { CrdFacts } from './crd-facts.ts';
import type { Entry } from './entry.ts';
import type { Changes, Repository } from './repository-facts.ts';
import type { UpgradeSelection } from './request.ts';
import type { FieldFacts } from './write-facts.ts';

/** Everything that a check can ask for. Each fact is gathered once, and only if a check of the run needs it. */
export interface Facts {
  /** In milliseconds since 1970. */
  now: number;
  /** The selected CRDs, compared with their charts. */
  crds: CrdFacts;
  /** What the user wrote for the selected objects, and what their CRDs prune or reject. */
  writes: FieldFacts;
  /** Maps a stored object that has an error to its last applied manifest, if that is known for certain. */
  applied: Map<KubeObject, KubeObject>;

  /** The selected objects, and those that their references lead to. */
  resources: ManagedResource[];
  /** The objects that the user asked about by name. */
  named: Set<KubeObject>;
  /** Each object's references, unless they are known to be resolved. */
  links: Map<KubeObject, Link[]>;
  /** Siblings: objects that a failing object refers to by a plain name, id or ARN, and that its error is about. */
  siblings: Map<KubeObject, Sibling[]>;
  /** For each object whose deletion AWS refuses: the objects that still refer to it. */
  dependents: Map<KubeObject, DependentSearch>;
  /** For each subnet whose CIDR block AWS refuses: its VPC, and the other subnets there. */
  networks: Map<KubeObject, Network>;
  /** For each object that meets a conflict in AWS: the one that has a value which only one resource can have. */
  valueHolders: Map<KubeObject, KubeObject>;
  /** For each object that may adopt an AWS resource: the other objects that claim the same resource. */
  competingClaims: Map<KubeObject, ClaimSearch>;
  /** Objects that may have the same AWS resource as one of `resources`, whatever the run's scope. They may repeat. */
  possibleSharers: ManagedResource[];
  /** Each object's references whose targets were deleted. Only cheap reads are made to find them. */
  lostTargets: Map<KubeObject, LostTarget[]>;
  /** The Secrets that each spec names, as far as their metadata shows them. */
  secrets: Map<KubeObject, ReferencedSecret[]>;
  /** Each FieldExport, with what its source and its target show. */
  exports: Map<KubeObject, Export>;
  /** The name of each DNS record's zone, where the record's name could repeat it and an object manages the zone. */
  zones: Map<KubeObject, string>;
  /** The controllers for the services of `resources`. */
  controllers: ControllerState[];
  /** True if `controllers` is complete, so that a service missing from it has no controller in the cluster. */
  allControllersSeen: boolean;
  /** The IAMRoleSelectors that match each object whose controller may read them. */
  roleSelectors: Map<KubeObject, KubeObject[]>;
  /** ACK's IAM Role objects. Read only if a controller could not assume a role. */
  roleObjects: KubeObject[];
  /** Where a service's controller runs. It reads on demand, since few runs need to know. */
  locateController: (service: string) => Promise<ControllerLocation>;
  namespaces: Map<string, KubeObject>;
  /** By API group: the kinds whose CRD was seen. */
  servedKinds: Map<string, string[]>;
  /** Errors from conditions, logs and --message. */
  errors: ClassifiedError[];
  /** Differences between a spec and AWS that a log shows more than once. */
  deltas: RepeatedDelta[];
  /** What has happened to each object. One with no log and no edit has no entry. */
  histories: Map<KubeObject, History>;
  /** How a few objects stood just before a recent create or update, which the log alone cannot place. */
  earlierVersions: Map<KubeObject, KubeObject | undefined>;
  /** The CRDs, by name, whose installed version changes the advice about `resources`. */
  crdsInAdvice: Map<string, CrdStatus>;
  /** An IAM policy that the user gave. */
  policy: PolicyFile | undefined;

  /** With --aws: by service, the end of the log of an EKS Capability that serves some of `resources`. */
  capabilityLogs: Map<string, Log>;
  /** With --aws: whose the resource is that an object meets and does not own. */
  taggedOwners: Map<KubeObject, TaggedOwner>;
  /** With --aws: the resources that have ACK's tags and no object. */
  orphans: { account: string; resources: Orphan[] };
  /** With --aws: the IAM roles that the controllers use for `resources`. */
  awsRoles: RoleInUse[];
  /** With --aws: whether each of those can be assumed, where that is known. */
  roleTrust: RoleTrust[];
  /** With --aws: the policies of those roles that could be read in full, and what they lack. */
  roleGrants: RoleGrants[];

  /** The service accounts that are examined. */
  accounts: Identity[];
  controllersWithoutAccount: Controller[];
  unmetNeeds: UnmetNeed[];
  danglingBindings: DanglingBinding[];
  refusals: PastRefusal[];
  plannedRoles: PlannedRoles | undefined;

  upgrades: Upgrade[];
  upgradeSelection: UpgradeSelection | undefined;
  /** Findings about the upgraded controllers' objects: now, and those that only the new versions would raise. */
  upgradeFindings: { present: Entry[]; predicted: Entry[]; namespaces: Map<string, KubeObject> };

  repository: Repository | undefined;
  changes: Changes | undefined;
}
