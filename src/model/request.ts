import type { GivenEvidence } from '../domain/ack/logs/log.ts';
import type { Chart } from '../domain/helm/chart.ts';
import type { ValueKeys } from '../domain/helm/values.ts';
import type { PolicyFile } from '../domain/iam/policy.ts';
import type { Manifests } from '../domain/kube/manifests.ts';
import type { ClusterReader } from '../domain/kube/reader.ts';
import type { Subject } from '../domain/kube/subject.ts';
import type { Topic } from './topic.ts';

/** What the engine is to look at. It says nothing of how the report is shown. */
export interface Request {
  topics: readonly Topic[];
  /** Without one, only the files and the evidence count. */
  cluster?: Cluster;
  /** Why there is no cluster, where one was wanted. */
  unreachable?: string;
  scope: Scope;
  charts: ChartChoice;
  evidence?: GivenEvidence;
  /** Codes to leave out of the report. */
  ignore?: readonly string[];
}

export interface Cluster {
  reader: ClusterReader;
  /** Charts that count as installed, beside files that stand in for a cluster. */
  installedCharts: Chart[];
  /** The keys of the controllers' values, where a repository gives them in place of a Helm release. */
  valueKeys?: ValueKeys;
}

export interface Scope {
  /** A namespace that the user named, and that must exist. */
  requiredNamespace?: string;
  /** The stored objects to examine. */
  objects?: ResourceSelection;
  /** Objects that are about to be applied, to examine instead. */
  manifests?: Manifests;
  /** When absent: the CRDs of the controllers that crash. */
  crds?: CrdSelection;
  /** When absent: the accounts of the controllers that crash. */
  access?: AccessSelection;
  /** The controllers whose upgrade is reviewed. `charts` says to what. */
  upgrade?: UpgradeSelection;
  /** A repository to examine, with no cluster. */
  repository?: RepositorySelection;
  /** Charts and CRDs that are not ACK's: all of them, or those that the selected objects need. */
  otherProjects?: 'all' | 'as-needed';
}

export interface ResourceSelection {
  /** `TYPE`, `TYPE NAME` or `TYPE/NAME`, as typed. */
  words: readonly string[];
  /** In place of `words`: just these objects, which need not exist yet. */
  subjects?: readonly Subject[];
  /** All namespaces when absent. */
  namespace?: string;
  labelSelector?: string;
}

export interface CrdSelection {
  /** Services, releases, kinds or CRDs. */
  names: readonly string[];
  /** The controllers' namespace. */
  namespace?: string;
  labelSelector?: string;
}

export interface UpgradeSelection {
  /** Services, releases, kinds or CRDs. Every controller when empty. */
  names: readonly string[];
  /** The controllers' namespace. */
  namespace?: string;
  /** The policies of the controllers' IAM roles. `controller` is a service or a release, where the user said whose. */
  policies: readonly (PolicyFile & { controller?: string })[];
  /** Whether Helm can be pointed at the same cluster, as the same user. It lacks some of kubectl's flags. */
  helmCanConnect: boolean;
}

export interface RepositorySelection {
  /** Files and folders, as typed. */
  paths: readonly string[];
  /** Rendered manifests. */
  stdin?: string;
  /** A git revision to compare with. */
  base?: string;
  /** In place of the repository's .ack-doctor.yaml. */
  config?: string;
  /** By service: the version that overrides the repository's pins. */
  versions: ReadonlyMap<string, string>;
  /** For the review of a version bump. */
  policies: readonly PolicyFile[];
}

export interface AccessSelection {
  /** The ACK controllers whose accounts are compared with what they need. `selected` goes by `account`, or else `namespace`. */
  controllers: 'all' | 'selected' | 'none';
  /** Any operator's service account. */
  account?: { namespace: string; name: string };
  /** Where the selected controllers run. All namespaces when absent. */
  namespace?: string;
  /** Where a refused Role was to go, which a refusal does not say. */
  roleNamespace?: string;
  /** Refusals are read from the errors that the run has anyway, or also from every failed release and the account's own logs. */
  refusals: 'already-read' | 'all';
  install?: InstallRequest;
}

/** What an account is about to install. */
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
  /** Each stands in for the running chart of its service. */
  given?: readonly ChartReference[];
  /** A version, a range or `latest`, which stands in for the running version. */
  to?: string;
  /** An OCI registry that replaces ECR Public. */
  registry?: string;
  /** A classic chart repository. */
  repo?: string;
  /** Whether other versions of a chart may be pulled, to date a CRD or to find a field. */
  maySearch: boolean;
}

export function namesCharts({ given = [], to }: ChartChoice): boolean {
  return given.length > 0 || to !== undefined;
}

/** Whether the named chart is an upgrade. --to or a remote chart is; a local chart may be the one already installed. */
export function namesAnUpgrade({ given = [], to }: ChartChoice): boolean {
  return to !== undefined || given.some(({ remote }) => remote);
}

/** Whether a type that the user names may be one that is not ACK's. */
export function includesOtherProjects({ scope, charts }: Request): boolean {
  return scope.otherProjects !== undefined || Boolean(charts.given?.length);
}
