import type { GivenEvidence } from '../domain/ack/logs/log.ts';
import type { ClusterClues } from '../domain/aws/eks-names.ts';
import type { AwsReader } from '../domain/aws/reader.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { ValueKeys } from '../domain/helm/values.ts';
import type { PolicyFile } from '../domain/iam/policy.ts';
import type { Manifests } from '../domain/kube/manifests.ts';
import type { ClusterReader } from '../domain/kube/reader.ts';
import type { Subject } from '../domain/kube/subject.ts';
import type { Topic } from './topic.ts';

/** What the engine should examine. How the report is shown is not part of a request. */
export interface Request {
  topics: readonly Topic[];
  /** Without a cluster, only the files and the evidence (logs and messages from the user) are examined. */
  cluster?: Cluster;
  /** Why the cluster could not be reached, if the command tried to connect. */
  unreachable?: string;
  /** Set by --aws. */
  aws?: AwsReader;
  scope: Scope;
  charts: ChartChoice;
  evidence?: GivenEvidence;
  /** Codes to leave out of the report. */
  ignore?: readonly string[];
}

export interface Cluster {
  reader: ClusterReader;
  /** Undefined for files. */
  clues?: ClusterClues;
  /** Charts given with --from, which are treated as installed. */
  installedCharts: Chart[];
  /** The keys of the controllers' chart values, if they come from a repository instead of a Helm release. */
  valueKeys?: ValueKeys;
}

export interface Scope {
  /** A namespace that the user named, and that must exist. */
  requiredNamespace?: string;
  /** The stored objects to examine. */
  objects?: ResourceSelection;
  /** Objects that are about to be applied, to examine instead of stored objects. */
  manifests?: Manifests;
  /** Defaults to the CRDs of the controllers that crash. */
  crds?: CrdSelection;
  /** Defaults to the service accounts of the controllers that crash. */
  access?: AccessSelection;
  /** The controllers whose upgrade is reviewed. `Request.charts` gives the target version. */
  upgrade?: UpgradeSelection;
  /** A repository to examine, with no cluster. */
  repository?: RepositorySelection;
  /** Which non-ACK charts and CRDs to include: all, or only those that the selected objects need. */
  otherProjects?: 'all' | 'as-needed';
}

export interface ResourceSelection {
  /** `TYPE`, `TYPE NAME`, `TYPE/NAME` or `SERVICE`, as typed. */
  words: readonly string[];
  /** Selects exactly these objects instead of `words`. They need not exist yet. */
  subjects?: readonly Subject[];
  /** Undefined means all namespaces. */
  namespace?: string;
  labelSelector?: string;
  /** Only the objects of this Helm release. `namespace` is then the release's. */
  release?: string;
}

export interface CrdSelection {
  /** Names of services, Helm releases, kinds or CRDs. */
  names: readonly string[];
  /** The controllers' namespace. */
  namespace?: string;
  labelSelector?: string;
}

export interface UpgradeSelection {
  /** Names of services, Helm releases, kinds or CRDs. An empty list selects every controller. */
  names: readonly string[];
  /** The controllers' namespace. */
  namespace?: string;
  /** Policies of the controllers' IAM roles. `controller` is the NAME of `--policy NAME=FILE`, if given. */
  policies: readonly (PolicyFile & { controller?: string })[];
  /** Whether Helm can reach the same cluster as the same user. Helm lacks some of kubectl's connection flags. */
  helmCanConnect: boolean;
}

export interface RepositorySelection {
  /** Files and folders, as typed. */
  paths: readonly string[];
  /** Rendered manifests, read from stdin. */
  stdin?: string;
  /** A git revision to compare with. */
  base?: string;
  /** A config file to use instead of the repository's .ack-doctor.yaml. */
  config?: string;
  /** Versions from --controller, by service. They override the versions that the repository pins. */
  versions: ReadonlyMap<string, string>;
  /** IAM policies, used to review a version bump. */
  policies: readonly PolicyFile[];
}

export interface AccessSelection {
  /** Which ACK controllers have their RBAC checked. `selected` filters by `account`, or else by `namespace`. */
  controllers: 'all' | 'selected' | 'none';
  /** Any operator's service account. */
  account?: { namespace: string; name: string };
  /** The namespace of the selected controllers. Undefined means all namespaces. */
  namespace?: string;
  /** The namespace of a Role that the API server refused, since the error message omits it. */
  roleNamespace?: string;
  /** `already-read` finds RBAC refusals in the run's errors. `all` adds failed Helm releases and the account's logs. */
  refusals: 'already-read' | 'all';
  install?: InstallRequest;
}

/** What a service account is about to install. */
export interface InstallRequest {
  manifests?: Manifests;
  chart?: ChartReference;
  /** Another version of that chart, to compare with. */
  to?: string;
  values?: string[];
  set?: string[];
  releaseName?: string;
  namespace: string;
}

export interface ChartReference {
  /** A path, an oci:// address, or a name in `repo`. */
  reference: string;
  remote: boolean;
}

/** Which charts the cluster is compared with, and where charts come from. */
export interface ChartChoice {
  /** Charts from --chart. Each replaces the running chart of its service in the comparison. */
  given?: readonly ChartReference[];
  /** A version, a range or `latest`, to compare with instead of the running version. */
  to?: string;
  /** An OCI registry that replaces ECR Public. */
  registry?: string;
  /** An HTTP Helm repository. */
  repo?: string;
  /** Whether other chart versions may be pulled, to find which version a CRD came from or first has a field. */
  maySearch: boolean;
}

export function hasChartOverride({ given = [], to }: ChartChoice): boolean {
  return given.length > 0 || to !== undefined;
}

/** --to or a remote --chart implies an upgrade. A local chart does not, since it may be the installed one. */
export function impliesUpgrade({ given = [], to }: ChartChoice): boolean {
  return to !== undefined || given.some(({ remote }) => remote);
}

/** Whether the user may be referring to types that are not ACK's. */
export function includesOtherProjects({ scope, charts }: Request): boolean {
  return scope.otherProjects !== undefined || Boolean(charts.given?.length);
}
