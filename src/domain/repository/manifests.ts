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

/** A value that knows the line of each of its fields. */
export interface LocatedValue {
  value: unknown;
  /** Where a person would edit this field: its `key` if that is at fault, and otherwise its value. */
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
  /** That path, named from the root. Absent for objects that are given as values to a chart from elsewhere. */
  source?: string;
  /** The same in every revision of the repository. It is printed, and is part of an approval's digest. */
  id: string;
  /** For a chart that is rendered with a values file which no install names: that file, and the id without it. */
  variant?: { of: string; valuesFile: string };
  /** It is among the paths that the user asked about. The others only give versions, and targets for references. */
  selected: boolean;
  /** For each place that it is deployed to: the tokens that may name that environment. */
  environments: string[][];
  /** The file lies beside a kustomization that does not use it, so it may be a patch. */
  mayBePatch?: boolean;
  /** What applies it, where the repository says. A file that two deployers apply is two bundles. */
  deployer?: Deployer;
}

/** An Application, a Flux Kustomization, a Helm release, or a definition or an instance of kro. */
export interface Deployer {
  /** Whose rules say what is deleted. A HelmRelease and a helmfile follow Helm's. */
  tool: Extract<Tool, 'Argo CD' | 'Flux' | 'Helm' | 'kro'>;
  /** Its kind and its name. */
  name: string;
  /** The object that asks for it. One ApplicationSet asks for many. */
  declaration: RepoManifest;
  /** Deleting it deletes the objects that it has deployed. */
  cascades: boolean;
  /** Whether it deletes an object that it no longer finds. */
  prunes: 'always' | 'on request' | 'never';
  /** Where and as what Flux installs the chart. When this changes, it uninstalls first. */
  release?: string;
  syncOptions?: string[];
  /** The Namespace that Argo CD makes, where the Application gives it annotations. */
  managedNamespace?: KubeObject;
  /** The version that it asks for of a chart that is published from this repository. */
  chartVersion?: string;
  /**
   * The settings that `check` neither applies nor knows to be harmless. The values are never printed, and the names are
   * part of an approval's digest.
   */
  unknownSettings: Fields;
}

export interface RepoManifest extends LocatedValue {
  object: KubeObject;
  bundle: Bundle;
  /** For a template of a ResourceGraphDefinition: the names of both, which identify it even if its name is an expression. */
  template?: string;
  /** Like a deployer's, for settings that affect only this object. */
  unknownSettings?: Fields;
}

/** Finds another object of the repository, such as the OCIRepository that a HelmRelease names. */
export type Lookup = (kind: string, name: string | undefined) => RepoManifest | undefined;

export function withDefaultNamespace(manifest: RepoManifest, namespace: string | undefined): RepoManifest {
  const { object } = manifest;
  const isClusterScoped = /^(?:Namespace|CustomResourceDefinition|ResourceGraphDefinition)$/.test(object.kind);
  if (!namespace || object.metadata.namespace || isClusterScoped) return manifest;
  return { ...manifest, object: { ...object, metadata: { ...object.metadata, namespace } } };
}

/** A file, overlay or chart that could not be read, and may hold ACK objects. */
export interface UnreadSource {
  bundle: Bundle;
  file: string;
  reason: string;
  /** False where nothing shows that an ACK object was missed. */
  containsAck: boolean;
  /** The file is a template with an object that the values switch off. The rest of the chart was read. */
  isSwitchedOff?: boolean;
  /** A digest of its files if they declare deployers, so that a change to those can be noticed. */
  deployersDigest?: string;
}

export interface ScanResult {
  manifests: RepoManifest[];
  unread: UnreadSource[];
}

/** An expression of kro, a variable of Flux or of a shell, or a template that another tool fills in. */
const EXPRESSION = /\$\{|\$\(|\$[A-Z_]{2}|\{\{/;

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

/** Such as `Bucket.s3.services.k8s.aws`. */
export function groupKind(object: KubeObject): string {
  return `${object.kind}.${groupOf(object)}`;
}

/** Equal for the manifests of one object in any namespace, revision or environment. */
export function toObjectKey({ object, template }: RepoManifest): string {
  return `${groupKind(object)} ${template !== undefined} ${object.metadata.name}`;
}
