import type { ControllerState } from '../domain/ack/controller/controller-state.ts';
import type { Link } from '../domain/ack/references/reference-targets.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Approvals } from '../domain/repository/approvals.ts';
import type { RepoManifest, SourceLocation } from '../domain/repository/manifests.ts';
import type { Pin } from '../domain/repository/pins.ts';
import type { SourceLine } from './finding.ts';
import type { JudgedIntent, Unserved } from './write-facts.ts';

/** The release of a controller that objects are judged by. */
export interface ControllerVersion {
  service: string;
  chart: Chart;
  state: ControllerState;
  /** Those that give this version and these settings. */
  pins: Pin[];
  /** A flag gave the version, and the pins only the settings. */
  isOverridden: boolean;
  /** The pinned version, where it is later than any known, and so than `chart`. */
  newerThanAtlas?: string;
}

/** An ACK object under one release of its controller. Environments that pin different releases give it several. */
export interface ResolvedManifest {
  manifest: RepoManifest;
  controllerVersion: ControllerVersion;
  /** Those of the basis's pins that apply to it. */
  pins: Pin[];
  /** One of these is set: the release has a CRD for the object, or it has not. */
  served?: { resource: ManagedResource; intent: JudgedIntent };
  unserved?: Unserved;
  /** Its Namespace, where the repository has that. */
  namespaces: Map<string, KubeObject>;
  /** That Namespace, or each of its pins, seems to be of another environment. Or it may be in a Namespace that deletes. */
  settingsMayNotApply: boolean;
}

export interface Repository {
  /** Those among the paths that were asked about. */
  resolved: ResolvedManifest[];
  /** Every ACK object, asked about or not. */
  objects: RepoManifest[];
  pins: Pin[];
  links: Map<KubeObject, Link[]>;
  /** The ids of the units that could not be read, and so may hold objects that seem to be absent. */
  unreadBundles: Set<string>;
  /** Words that tell the pins' environments apart. */
  environmentTokens: Set<string>;
  /** A spot as the user would name it. */
  displayLocation: (locateVersion: SourceLocation) => SourceLine;
  /** The top of the repository, as the user would name it. */
  root: string;
}

export interface ObjectChange {
  before: ResolvedManifest[];
  /** Empty for an object that has gone. */
  after: ResolvedManifest[];
  /** The change deletes it from the cluster. */
  removal?: Removal;
  /** `after` is applied to the cluster, and is not just a file that is left over. */
  isApplied: boolean;
  /** For one that is deleted: `before` with the change's Namespace and controller, which may be applied first. */
  whenDeleted: ResolvedManifest[];
}

export interface Removal {
  /**
   * `removed`: the repository no longer has it. `withdrawn`: its file stays, and is no longer applied. `moved`: another
   * deployer applies it now, and the former prunes it. `cascade`: its deployer is deleted. `uninstall`: its release is
   * installed anew. `holder`: its Namespace or its CRD is deleted. `recreated`: it is deleted in order to be applied.
   */
  cause: 'removed' | 'withdrawn' | 'moved' | 'cascade' | 'uninstall' | 'holder' | 'recreated';
  /** The deployer, the overlay, the holder or the setting, with its name. */
  by?: string;
}

export interface Changes {
  approvals: Approvals;
  removedPins: Pin[];
  base: Repository;
  /** The objects of the base that stay deployed or are deleted, with what has become of each. */
  objects: ObjectChange[];
  /** The objects that the base lacks. */
  added: ResolvedManifest[];
  pins: { before: Pin; after: Pin }[];
}
