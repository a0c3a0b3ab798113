import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import type { Link } from '../domain/ack/references/reference-targets.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Approvals } from '../domain/repository/approvals.ts';
import type { ExpressionFault } from '../domain/repository/kro.ts';
import type { RepoManifest, SourceLocation } from '../domain/repository/manifests.ts';
import type { Pin } from '../domain/repository/pins.ts';
import type { Request } from './request.ts';

/** A version of a controller, with its settings, that manifests are checked against. */
export interface ControllerVersion {
  service: string;
  chart: Chart;
  state: ControllerState;
  /** The pins (places in the repository that set a controller's version) with this version and these settings. */
  pins: Pin[];
  /** A flag or .ack-doctor.yaml gave the version, so the pins supply only the settings. */
  isOverridden: boolean;
  /** The line of .ack-doctor.yaml that gave the version. */
  configuredAt?: SourceLocation;
  /** The pinned version, if it is newer than any in the atlas of ACK's releases. `chart` is then the atlas's newest. */
  newerThanAtlas?: string;
}

/** An ACK manifest paired with one controller version. A manifest gets one for each version that is pinned for it. */
export interface ResolvedManifest {
  manifest: RepoManifest;
  controllerVersion: ControllerVersion;
  /** The pins of that version which apply to this manifest. */
  pins: Pin[];
  /** Undefined if that version has no CRD for the object's kind and API version. */
  resource?: ManagedResource;
  /** If the controller retains by default and the repository lacks the Namespace, it is assumed to retain too. */
  namespace?: KubeObject;
  /** The Namespace or pins may be another environment's, or the object may land in a Namespace set to `delete`. */
  settingsMayNotApply: boolean;
}

/** Wraps a manifest's Namespace in the map that the cluster checks expect. */
export function toNamespaceMap(namespace: KubeObject | undefined): Map<string, KubeObject> {
  return new Map(namespace && [[namespace.metadata.name, namespace]]);
}

/** A faulty expression in a kro graph. `target` is the ACK resource whose CRD lacks a field that it reads. */
export interface GraphFault {
  graph: RepoManifest;
  fault: ExpressionFault;
  target?: ResolvedManifest;
}

export interface Repository {
  /** The ACK manifests under the paths that the user asked about. */
  resolved: ResolvedManifest[];
  /** What the untaken branches of Helm templates would add to ACK objects. */
  fragments: ResolvedManifest[];
  pins: Pin[];
  /** Every manifest that was read, of any kind and under any path. */
  manifests: RepoManifest[];
  links: Map<KubeObject, Link[]>;
  graphFaults: GraphFault[];
  /** Parts of paths and names that distinguish the pins' environments, such as a cluster's name. */
  environmentTokens: Set<string>;
  /** Turns an absolute path into the one that the user would type. */
  displayLocation: (location: SourceLocation) => SourceLocation;
  /** The top of the repository, as the user would type it. */
  root: string;
}

export interface ObjectChange {
  before: ResolvedManifest[];
  /** Empty if the repository no longer has the object. */
  after: ResolvedManifest[];
  /** Set if the change deletes the object from the cluster. */
  removal?: Removal;
  /** `after` is applied to the cluster, and is not just a leftover file. */
  isApplied: boolean;
  /** For a deleted object: `before`, with the new Namespace and controller settings, which may be applied first. */
  whenDeleted: ResolvedManifest[];
}

export interface Removal {
  /**
   * `removed`: the repository no longer has the object. `withdrawn`: its file remains but is no longer applied.
   * `moved`: its former deployer (an Argo CD Application, say) prunes it. `cascade`: its deployer is deleted.
   * `uninstall`: its Helm release is reinstalled. `holder`: its Namespace or CRD is deleted. `recreated`: it is deleted
   * to be applied again.
   */
  cause: 'removed' | 'withdrawn' | 'moved' | 'cascade' | 'uninstall' | 'holder' | 'recreated';
  /** The deployer, overlay, Namespace, CRD or setting that causes the removal. */
  by?: string;
}

/** How the work tree differs from the --base revision. */
export interface Changes {
  base: Repository;
  head: Repository;
  /** Each object of the base revision that is still deployed, or that the change deletes. */
  objects: ObjectChange[];
  added: ResolvedManifest[];
  changedPins: { before: Pin; after: Pin }[];
  removedPins: Pin[];
  /** Each pin that moves to a later version, with the request that reviews that upgrade. */
  versionBumps: { pin: Pin; request: Request }[];
  approvals: Approvals;
}
