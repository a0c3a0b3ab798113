import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import type { Link } from '../domain/ack/references/reference-targets.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Approvals } from '../domain/repository/approvals.ts';
import type { RepoManifest, SourceLocation } from '../domain/repository/manifests.ts';
import type { Pin } from '../domain/repository/pins.ts';
import type { Request } from './request.ts';

/** A version of a controller, with its settings, that manifests are checked against. */
export interface ControllerVersion {
  service: string;
  chart: Chart;
  state: ControllerState;
  /** The pins that ask for this version and these settings. */
  pins: Pin[];
  /** A flag gave the version, and the pins only the settings. */
  isOverridden: boolean;
  /** The pinned version, if it is newer than any that is known. `chart` is then the newest known. */
  newerThanAtlas?: string;
}

/** An ACK manifest under one version of its controller. It has several if its environments pin different versions. */
export interface ResolvedManifest {
  manifest: RepoManifest;
  controllerVersion: ControllerVersion;
  /** The pins of that version which apply to this manifest. */
  pins: Pin[];
  /** Absent if that version has no CRD for the object's kind and API version. */
  resource?: ManagedResource;
  /** Where the controller retains by default, a Namespace that is missing from the repository is assumed to agree. */
  namespace?: KubeObject;
  /** Its Namespace or its pins seem to be another environment's, or it may end up in a Namespace whose policy is `delete`. */
  settingsMayNotApply: boolean;
}

/** A manifest's Namespace, in the form that the checks of a cluster take. */
export function toNamespaceMap(namespace: KubeObject | undefined): Map<string, KubeObject> {
  return new Map(namespace && [[namespace.metadata.name, namespace]]);
}

export interface Repository {
  /** The ACK manifests under the paths that the user asked about. */
  resolved: ResolvedManifest[];
  pins: Pin[];
  links: Map<KubeObject, Link[]>;
  /** Parts of paths and names that tell the pins' environments apart, such as a cluster's name. */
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
  /** For a deleted object: `before` under the new Namespace and controller settings, which may be applied first. */
  whenDeleted: ResolvedManifest[];
}

export interface Removal {
  /**
   * `removed`: the repository no longer has it. `withdrawn`: its file stays, and is no longer applied. `moved`: another
   * deployer applies it now, and the former prunes it. `cascade`: its deployer is deleted. `uninstall`: its release is
   * reinstalled. `holder`: its Namespace or its CRD is deleted. `recreated`: it is deleted in order to be applied.
   */
  cause: 'removed' | 'withdrawn' | 'moved' | 'cascade' | 'uninstall' | 'holder' | 'recreated';
  /** The deployer, overlay, Namespace, CRD or setting that causes it. */
  by?: string;
}

/** How the work tree differs from the revision that --base names. */
export interface Changes {
  base: Repository;
  head: Repository;
  /** Each object of the base that stays deployed or is deleted. */
  objects: ObjectChange[];
  added: ResolvedManifest[];
  changedPins: { before: Pin; after: Pin }[];
  removedPins: Pin[];
  /** Each pin that moves to a later version, with the request that reviews that upgrade. */
  versionBumps: { pin: Pin; request: Request }[];
  approvals: Approvals;
}
