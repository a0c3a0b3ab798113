// How the checks read a cluster, live or from files, and how such a read fails.
import { unique } from '../../lib/collections.ts';
import type { Cause } from '../../lib/errors.ts';
import type { KubeObject } from './object.ts';
import type { Subject } from './subject.ts';

export interface ResourceType {
  group: string;
  version: string;
  plural: string;
  kind: string;
}

export interface Query {
  /** All namespaces if undefined. */
  namespace?: string;
  name?: string;
  labelSelector?: string;
  /** Fetch the named object with a list call, which needs `list` rather than `get`, and no namespace. */
  asList?: true;
  /** The objects may come with nothing but their metadata. */
  metadataOnly?: true;
  /** The API server may answer from its cache, which can be a moment behind but avoids a scan of etcd. */
  mayLag?: true;
  /** List the objects as of this resourceVersion. Fails with 410 once it is compacted, by default after 5 minutes. */
  asOf?: string;
}

/** An object as a row of `kubectl get -o wide`. The row does not include the namespace. */
export interface TableRow {
  name: string;
  /** The whole row. For a Deployment, this includes its containers, images and selector. */
  text: string;
}

/** A type as discovery lists it. */
export interface ServedType extends ResourceType {
  namespaced: boolean;
  shortNames?: string[];
  hasStatus: boolean;
}

export type ReviewKind = 'SubjectAccessReview' | 'SelfSubjectRulesReview';

export interface LogQuery {
  namespace: string;
  name: string;
  container: string;
  previous: boolean;
}

export interface FindingRef {
  code: string;
  severity: string;
  subject: Subject;
}

/** How masking changed the diagnosis, found by replaying the snapshot when it was taken. */
export interface Masking {
  /** Findings from the cluster that the replay lacks. */
  hidden: FindingRef[];
  /** Findings that only the replay has, or for which only the replay prints a command. */
  spurious: FindingRef[];
  /** The codes of the gaps (things not checked) that kept the cluster from passing, and that the replay lacks. */
  lostGaps?: string[];
  /** The snapshot was taken with --all-charts. Without that, other projects' CRDs are only masked names. */
  allCharts?: boolean;
}

/** The checks' access to a cluster: a live API server, or files dumped from one. */
export interface ClusterReader {
  /** True if an object that is not listed does not exist. False for files, which contain only what was dumped. */
  readonly isComplete: boolean;
  readonly hasLogs: boolean;
  readonly masking?: Masking;
  /** For files: one object of each kind that they contain. */
  readonly samples: readonly KubeObject[];
  /** `pick` runs as each page arrives, so that what it leaves out is never held in memory. */
  list<T>(type: ResourceType, query: Query, pick: (object: KubeObject) => T | undefined): Promise<T[]>;
  /** Lists the type across the cluster as table rows, far more cheaply than `list`. May be slightly stale. */
  overview(type: ResourceType): Promise<TableRow[]>;
  /** The types that discovery lists for the wanted API groups. Needs no RBAC permission. Empty for files. */
  servedTypes(isWanted: (group: string) => boolean): Promise<ServedType[]>;
  /** The OpenAPI schemas of one group version, keyed by kind. Needs no RBAC permission. */
  schemas(group: string, version: string): Promise<Record<string, unknown>>;
  /** The tail of a container's log. Undefined for files. */
  logs(query: LogQuery): Promise<string | undefined>;
  /** Asks the authorizer a question, and returns the answer's `status`. It is sent as a create, and stores nothing. */
  review(kind: ReviewKind, spec: unknown): Promise<unknown>;
  /** The server's minor version, such as 30 for Kubernetes 1.30, if known. */
  minorVersion(): Promise<number | undefined>;
  /** The issuer of service accounts' tokens. Not every user may read it, and files lack it. */
  issuer?(): Promise<string | undefined>;
  /** A copy of this reader whose reads stop when the signal is aborted. */
  until(signal: AbortSignal): ClusterReader;
}

/** A read that RBAC refused. */
export interface RefusedRead {
  verb: 'get' | 'list';
  resource: string;
  /** Undefined for a cluster-wide read. */
  namespace?: string;
}

export function refusedRead(resource: string, { name, namespace, asList }: Query): RefusedRead {
  return { verb: name && !asList ? 'get' : 'list', resource, namespace };
}

export function formatRefusedRead({ verb, resource, namespace }: RefusedRead): string {
  return `forbidden: needs "${verb}" on ${resource} ${namespace ? `in namespace ${namespace}` : 'across the cluster'}`;
}

/** Why something could not be read. Both ReadError and UserError fit this shape. */
export interface ReadFailure {
  cause: Cause;
  message: string;
  refused?: RefusedRead[];
}

export function reworded({ cause, refused }: ReadFailure, message: string): ReadFailure {
  return { cause, refused, message };
}

/** Merges failures into one, which has the first failure's cause. */
export function joinFailures(all: readonly (ReadFailure | undefined)[]): ReadFailure | undefined {
  const failures = all.filter((failure) => failure !== undefined);
  const message = unique(failures.map((failure) => failure.message)).join('; ');
  return failures[0] && { cause: failures[0].cause, message, refused: failures.flatMap(({ refused = [] }) => refused) };
}

/** One read failed. The run goes on, and lists it as not checked. */
export class ReadError extends Error implements ReadFailure {
  override readonly cause: Cause;
  readonly status?: number;
  /** For a 403: the user that the API server authenticated the caller as. */
  readonly caller?: string;
  readonly refused?: RefusedRead[];

  constructor(message: string, details: Partial<Pick<ReadError, 'cause' | 'status' | 'caller' | 'refused'>> = {}) {
    super(message);
    this.cause = details.cause ?? (details.status === 403 ? 'forbidden' : 'failed');
    this.status = details.status;
    this.caller = details.caller;
    this.refused = details.refused;
  }
}

export async function tryRead<T>(
  read: Promise<T>,
): Promise<{ value: T; failure?: undefined } | { value?: undefined; failure: ReadError }> {
  try {
    return { value: await read };
  } catch (error) {
    if (error instanceof ReadError) return { failure: error };
    throw error;
  }
}

export async function unlessUnreadable<T>(read: Promise<T>): Promise<T | undefined> {
  return (await tryRead(read)).value;
}

export function resourceName({ group, plural }: ResourceType): string {
  return group ? `${plural}.${group}` : plural;
}

export function builtIn(group: string, kind: string): ResourceType {
  return { group, version: 'v1', kind, plural: `${kind.toLowerCase()}s` };
}

export const CRDS = builtIn('apiextensions.k8s.io', 'CustomResourceDefinition');
export const DEPLOYMENTS = builtIn('apps', 'Deployment');
export const PODS = builtIn('', 'Pod');
export const NAMESPACES = builtIn('', 'Namespace');
export const SERVICE_ACCOUNTS = builtIn('', 'ServiceAccount');
export const SECRETS = builtIn('', 'Secret');
export const CONFIG_MAPS = builtIn('', 'ConfigMap');
