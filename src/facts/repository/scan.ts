// Accumulates the manifests, installs and read failures found in a repository.
import { generateApplications, type RepoListing } from '../../domain/repository/application-sets.ts';
import { applicationToInstalls } from '../../domain/repository/argo-cd.ts';
import { deployerChain, findRootDeclaration } from '../../domain/repository/deployers.ts';
import { findClosest } from '../../domain/repository/environments.ts';
import { fluxKustomizationToInstall, helmReleaseToInstall } from '../../domain/repository/flux.ts';
import type { Install } from '../../domain/repository/installs.ts';
import { expandGraph, getInstanceType, isResourceGraph, kroDeployer } from '../../domain/repository/kro.ts';
import {
  groupKind,
  type Bundle,
  type Deployer,
  type Lookup,
  type RepoManifest,
  type ScanResult,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { groupBy, narrow, remember } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import type { Fields } from '../../lib/values.ts';
import { ACK_API_VERSION, type RepoFiles } from './files.ts';

/** An install, with the bundle that declares it and the folder that its relative paths start from. */
export interface InstallContext {
  install: Install;
  bundle: Bundle;
  folder: string;
  /** What the kustomization that installs the chart does to its objects. */
  unknownSettings?: Fields;
  /** True for a remote dependency of a local chart. */
  isDependency?: boolean;
}

const PLACEHOLDER = /\{\{.*?\}\}|\$\{.*?\}/g;

/** Turns a path with placeholders, such as `apps/{{name}}`, into a glob. Undefined if it has no placeholder. */
export function placeholderToGlob(path: string): string | undefined {
  if (path.search(PLACEHOLDER) < 0) return undefined;
  return path.replace(/^\.?\/+|\/+$/g, '').replace(PLACEHOLDER, (_, at: number) => (at === 0 ? '**' : '*'));
}

export class Scan implements ScanResult {
  manifests: RepoManifest[] = [];
  unread: UnreadableSource[] = [];
  installs: InstallContext[] = [];
  /** The install for which a chart was rendered. */
  readonly renderedFor = new Map<Bundle, InstallContext>();
  readonly valuesFiles = new Set<string>();
  /** Deployers whose objects cannot be determined from the repository. */
  readonly opaqueDeployers: Deployer[] = [];
  /** Every kro instance, even if it produces no objects. */
  readonly instances: Deployer[] = [];
  /** The files and overlays that each tree of deployers applies, keyed by the root's declaration. */
  private readonly applied = new Map<RepoManifest, Set<string>>();
  /** The `toDeployerKey` of every deployer that a declaration applies directly. */
  private readonly children = new Map<RepoManifest, Set<string>>();
  private searchedCount = 0;

  constructor(readonly files: RepoFiles) {}

  add({ manifests, unread }: ScanResult): void {
    for (const each of manifests) this.manifests.push(each, ...(isResourceGraph(each.object) ? expandGraph(each) : []));
    this.unread.push(...unread);
  }

  noteApplied(deployer: Deployer, paths: Iterable<string>): void {
    const all = remember(this.applied, findRootDeclaration(deployer), () => new Set<string>());
    for (const path of paths) all.add(path);
  }

  /** Collects the installs among the objects that have been added since the last call. */
  findInstalls(): void {
    const byName = groupBy(
      this.manifests.filter(
        ({ object }) =>
          /Repository$|^(?:ConfigMap|HelmChart|Bucket)$/.test(object.kind) && !object.apiVersion.includes('k8s.aws'),
      ),
      ({ object }) => `${object.kind} ${object.metadata.name}`,
    );
    const newManifests = this.manifests.slice(this.searchedCount);
    this.searchedCount = this.manifests.length;
    const { listing, tree } = this.files;
    for (const manifest of newManifests) {
      const lookUp: Lookup = (kind, name) => findNearest(byName.get(`${kind} ${name}`) ?? [], manifest);
      const installs = toInstalls(manifest, lookUp, listing);
      if (installs.length === 0 || this.isRepeat(manifest)) continue;
      for (const install of installs.flatMap((each) => this.expandPathPlaceholders(each)))
        this.installs.push({ install, bundle: manifest.bundle, folder: tree.root });
    }
  }

  /** Detects a cycle: a deployer may apply itself (as flux-system does), or what an ancestor already applies. */
  private isRepeat(manifest: RepoManifest): boolean {
    const id = toDeployerKey(manifest);
    const parents = deployerChain(manifest.bundle.deployer).map(({ declaration }) => declaration);
    if (parents[0]) remember(this.children, parents[0], () => new Set<string>()).add(id);
    return parents.some((each, index) => toDeployerKey(each) === id || (index > 0 && this.children.get(each)?.has(id)));
  }

  /** Expands a path with placeholders into one install per matching folder. */
  private expandPathPlaceholders(install: Install): Install[] {
    const { path = '', deployer } = install;
    const glob = placeholderToGlob(path);
    if (!deployer || glob === undefined) return [install];
    if (!/\w/.test(glob)) this.opaqueDeployers.push(deployer);
    const folders = /\w/.test(glob) ? this.files.listing.folders().filter(globTest(glob)) : [];
    if (folders.length === 0) return [install];
    return folders.map((folder) => ({
      ...install,
      path: folder,
      deployer: { ...deployer, name: `${deployer.name} for ${folder}` },
    }));
  }

  /** Every file was first read unmodified. If a deployer applies it, drop that reading and keep the deployer's. */
  keepWhatIsApplied(): void {
    const appliers = groupBy(
      [...this.applied].flatMap(([root, paths]) => [...paths].map((path) => ({ root, path }))),
      ({ path }) => path,
    );
    const isBelowAnother = (root: RepoManifest, paths: Set<string>): boolean =>
      appliers.get(root.bundle.path)?.some(({ root }) => !paths.has(root.bundle.path)) ?? false;
    const inOrder = [...this.applied]
      .map(([root, paths]) => ({ root, paths, rank: Number(isBelowAnother(root, paths)) }))
      .sort((a, b) => a.rank - b.rank || b.paths.size - a.paths.size);
    const [roots, replaced] = [new Set<RepoManifest>(), new Set<string>()];
    const isUnreplaced = ({ type, path }: Bundle): boolean => type === 'chart' || !replaced.has(path);
    for (const { root, paths } of inOrder) {
      if (!isUnreplaced(root.bundle)) continue;
      roots.add(root);
      for (const path of paths) replaced.add(path);
    }
    const isLiveRoot = (root: RepoManifest): boolean => roots.has(root) || isUnreplaced(root.bundle);
    const isLive = (deployer: Deployer): boolean => isLiveRoot(findRootDeclaration(deployer));
    const isKept = (bundle: Bundle): boolean => {
      const parent = this.renderedFor.get(bundle)?.bundle;
      return bundle.deployer ? isLive(bundle.deployer) : isUnreplaced(bundle) && (!parent || isKept(parent));
    };
    this.manifests = this.manifests.filter(({ bundle }) => isKept(bundle));
    this.unread = this.unread.filter(({ bundle }) => isKept(bundle));
    this.installs = this.installs.filter(({ install: { deployer }, bundle }) =>
      deployer ? isLive(deployer) : isKept(bundle),
    );
  }

  /** Adds the objects that kro creates. The loop also visits what it adds, since those may be instances too. */
  expandInstances(): void {
    const graphs = groupBy(
      this.manifests.filter(({ object }) => isResourceGraph(object)),
      ({ object }) => Object.values(getInstanceType(object)).join('.'),
    );
    for (const instance of graphs.size > 0 ? this.manifests : []) {
      const graph = findNearest(graphs.get(groupKind(instance.object)) ?? [], instance);
      const parents = deployerChain(instance.bundle.deployer);
      if (!graph || parents.some(({ declaration }) => groupKind(declaration.object) === groupKind(instance.object)))
        continue;
      this.instances.push(kroDeployer(instance));
      this.manifests.push(...expandGraph(graph, instance));
    }
  }

  /** Lists the bundle as unread if `read` throws a UserError. */
  attempt<T>(bundle: Bundle, read: () => T): T | undefined {
    return catchUserError<T | undefined>(read, ({ message: reason }): undefined => {
      const { tree } = this.files;
      const containsAck = tree.files.some(
        (file) => isWithin(file, bundle.path) && isManifestName(file) && tree.textIf(file, ACK_API_VERSION),
      );
      if (containsAck || bundle.type === 'file') this.unread.push({ bundle, file: bundle.path, reason, containsAck });
    });
  }
}

function toInstalls(manifest: RepoManifest, lookUp: Lookup, listing: RepoListing): Install[] {
  switch (groupKind(manifest.object)) {
    case 'Application.argoproj.io':
      return applicationToInstalls(manifest);
    case 'ApplicationSet.argoproj.io':
      return generateApplications(manifest, listing).flatMap((each) => applicationToInstalls(manifest, each));
    case 'HelmRelease.helm.toolkit.fluxcd.io':
      return [helmReleaseToInstall(manifest, lookUp)];
    case 'Kustomization.kustomize.toolkit.fluxcd.io':
      return [fluxKustomizationToInstall(manifest, lookUp)];
    default:
      return [];
  }
}

function toDeployerKey({ object: { kind, metadata }, bundle }: RepoManifest): string {
  return [kind, metadata.name, bundle.path].join(' ');
}

/** Picks the object that a manifest most likely refers to, among several with the same name. */
function findNearest(candidates: readonly RepoManifest[], { bundle, object }: RepoManifest): RepoManifest | undefined {
  if (candidates.length < 2) return candidates[0];
  const all = narrow(candidates, [(each) => each.object.metadata.namespace === object.metadata.namespace]);
  return (
    all.find((each) => each.bundle === bundle) ??
    all.find((each) => bundle.deployer && each.bundle.deployer === bundle.deployer) ??
    findClosest(bundle, all)[0]
  );
}
