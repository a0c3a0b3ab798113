// The objects that a repository declares, each with the file and line that it comes from.
import { dig, listAt, type Fields } from '../../lib/values.ts';
import type { Key, Path } from '../crd/path.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import type { Tool } from '../kube/owner.ts';

/** A line of a file. The path is absolute, or `stdin`. */
export interface SourceLocation {
  file: string;
  line: number;
}

/** A parsed YAML value that can give the source line of each of its fields. */
export interface LocatedValue {
  value: unknown;
  /** The line to edit for the field at `keys`: where its value is set or, with `part`, where its key is. */
  locate(keys: readonly Key[], part?: 'key'): SourceLocation;
}

export function valueAt(whole: LocatedValue, ...at: Key[]): LocatedValue {
  return { value: dig(whole.value, ...at), locate: (keys, part) => whole.locate([...at, ...keys], part) };
}

/** Manifests that are applied together: a plain file, a built overlay, or a chart rendered with one set of values. */
export interface Bundle {
  type: 'file' | 'overlay' | 'chart';
  /** The file or the folder. */
  path: string;
  /** `path` relative to the root. Undefined for objects that are passed as values to a remote chart. */
  source?: string;
  /** The same in every revision of the repository. It is printed, and is part of an approval's digest. */
  id: string;
  /** Set if a chart is rendered with a values file that no install uses. `of` is the id without that file. */
  variant?: { of: string; valuesFile: string };
  /** Whether it is under the user's paths. Other bundles only supply versions and the targets of references. */
  selected: boolean;
  /** For each place that it is deployed to, the words that may identify that environment, such as `['prod', 'eu']`. */
  environments: string[][];
  /** The file lies beside a kustomization that does not use it, so it may be a patch. */
  mayBePatch?: boolean;
  /** What applies the bundle, if the repository says. A file that two deployers apply is two bundles. */
  deployer?: Deployer;
}

/** What applies objects to a cluster: an Application, Flux Kustomization, Helm release, or kro graph or instance. */
export interface Deployer {
  /** The tool whose deletion rules apply. A HelmRelease and a helmfile follow Helm's. */
  tool: Extract<Tool, 'Argo CD' | 'Flux' | 'Helm' | 'kro'>;
  /** Kind and name, such as `Application orders`. */
  name: string;
  /** The manifest that declares the deployer. One ApplicationSet declares many. */
  declaration: RepoManifest;
  /** Whether deleting the deployer deletes the objects that it has deployed. */
  cascades: boolean;
  /** Whether it deletes an object that is removed from its source. */
  prunes: 'always' | 'on request' | 'never';
  /** A HelmRelease's release name and namespaces. If these change, Flux uninstalls the old release first. */
  release?: string;
  syncOptions?: string[];
  /** The Namespace that Argo CD creates, if the Application gives it annotations. */
  managedNamespace?: KubeObject;
  /** The requested version of a chart that is published from this repository. */
  chartVersion?: string;
  /**
   * Settings that `check` neither models nor knows to be harmless, so changing one needs an approval. The values are
   * never printed, and the names are part of the approval's digest.
   */
  unknownSettings: Fields;
}

export interface RepoManifest extends LocatedValue {
  object: KubeObject;
  bundle: Bundle;
  /** For a kro template: `DEFINITION/RESOURCE-ID`, which identifies it even if its name is an expression. */
  template?: string;
  /** Like `Deployer.unknownSettings`, for settings that affect only this object. */
  unknownSettings?: Fields;
  /** Set for a fragment: what an untaken branch of a Helm template adds to an object. Tells if an action is quoted. */
  isQuoted?: (keys: readonly Key[]) => boolean;
}

/** Finds another object in the repository, such as the OCIRepository that a HelmRelease refers to. */
export type Lookup = (kind: string, name: string | undefined) => RepoManifest | undefined;

export function withDefaultNamespace(manifest: RepoManifest, namespace: string | undefined): RepoManifest {
  const { object } = manifest;
  const isClusterScoped = /^(?:Namespace|CustomResourceDefinition|ResourceGraphDefinition)$/.test(object.kind);
  if (!namespace || object.metadata.namespace || isClusterScoped) return manifest;
  return { ...manifest, object: { ...object, metadata: { ...object.metadata, namespace } } };
}

/** A file, overlay or chart that could not be parsed, built or rendered, and may contain ACK objects. */
export interface UnreadableSource {
  bundle: Bundle;
  file: string;
  reason: string;
  /** Whether there is any sign that an ACK object was missed. */
  containsAck: boolean;
  /** The file is a template with an object or a branch that the values switch off. The rest of the chart was read. */
  isSwitchedOff?: boolean;
  /** What that branch would add, which is checked in its place. */
  fragment?: RepoManifest;
  /** It is listed, but does not fail the run, since its fields and types were checked some other way. */
  isMinor?: boolean;
  /** With --base: digests of what names and protects the objects that are switched off. */
  identity?: string[];
  /** The dotted keys of the values that a chart needs from whoever installs it. */
  missingValues?: string[];
  /** A digest of its files if they declare deployers, so that a change to those can be noticed. */
  deployersDigest?: string;
}

export interface ScanResult {
  manifests: RepoManifest[];
  unread: UnreadableSource[];
}

/** Matches a placeholder that another tool fills in: a kro expression, a Flux or shell variable, or a template. */
const EXPRESSION = /\$\{|\$\(|\$[A-Z_][A-Z\d_]|\{\{/;

export function isExpression(value: unknown): boolean {
  return typeof value === 'string' && EXPRESSION.test(value);
}

export function containsExpression(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some(containsExpression)
    : isExpression(value);
}

/** Whether the field is an expression, contains one, or lies below one. */
export function dependsOnExpression(object: KubeObject, { keys }: Path): boolean {
  return (
    containsExpression(dig(object, ...keys)) ||
    keys.some((key, depth) => isExpression(key) || isExpression(dig(object, ...keys.slice(0, depth))))
  );
}

export function itemsAt(whole: LocatedValue, ...at: Key[]): LocatedValue[] {
  return listAt(whole.value, ...at).map((_, index) => valueAt(whole, ...at, index));
}

/** For example, `Bucket.s3.services.k8s.aws`. */
export function groupKind(object: KubeObject): string {
  return `${object.kind}.${groupOf(object)}`;
}

/** Identifies an object by kind and name, whatever its namespace, revision or environment. */
export function toObjectKey({ object, template }: RepoManifest): string {
  return `${groupKind(object)} ${template !== undefined} ${object.metadata.name}`;
}
