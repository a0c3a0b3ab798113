// Which objects of the base a change deletes from the cluster, and how.
import { dirname } from 'node:path/posix';
import { findRecreateSetting, findRoot, isKeptBy } from '../../domain/repository/deployers.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import {
  groupKind,
  toObjectKey,
  type Bundle,
  type Deployer,
  type RepoManifest,
  type UnreadSource,
} from '../../domain/repository/manifests.ts';
import { groupBy } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { sameValue, textAt } from '../../lib/values.ts';
import type { Removal } from '../../model/repository-facts.ts';
import type { Revision } from './revision.ts';
import { groupByDeployDepth, haveSameNamespace } from './successors.ts';

export class Deletions {
  readonly removals = new Map<RepoManifest, Removal>();
  /** The objects that may only seem to be gone, because something could not be read. */
  readonly hidden = new Map<RepoManifest, UnreadSource>();
  private readonly byName: Map<string, RepoManifest[]>;
  private readonly deployers: Map<RepoManifest | undefined, Deployer[]>;
  private readonly failures: UnreadSource[];
  /** The base's Namespaces and CRDs, by `containerKey`. */
  private readonly containers: Map<string | undefined, RepoManifest[]>;
  /** The keys of `containers` under which one is deleted, or may be. */
  private readonly touched = new Set<string | undefined>();

  constructor(
    private readonly old: Revision,
    private readonly current: Revision,
    private readonly successors: Map<RepoManifest, RepoManifest>,
  ) {
    const { manifests, deployers, unread } = current.contents;
    this.byName = groupBy(manifests, toObjectKey);
    this.deployers = groupBy(deployers, ({ declaration }) => declaration);
    const read = new Set(manifests.map(({ bundle }) => bundle));
    this.failures = unread.filter(({ bundle, isSwitchedOff }) => !isSwitchedOff && !read.has(bundle));
    this.containers = groupBy(old.contents.manifests, containerKey);
    const all = groupByDeployDepth(old.contents).flat();
    // A Namespace can take a deployer with it, and that another Namespace.
    for (let known = -1; known < this.removals.size + this.hidden.size;) {
      known = this.removals.size + this.hidden.size;
      for (const each of all) {
        if (!this.removals.has(each)) this.decide(each);
        if (this.removals.has(each) || this.hidden.has(each)) this.touched.add(containerKey(each));
      }
    }
  }

  /** The deployers that one of the base has become. An Application has one for each source. */
  findSuccessors({ declaration, name }: Deployer): Deployer[] {
    return this.deployers.get(this.successors.get(declaration))?.filter((each) => each.name === name) ?? [];
  }

  /** The object after the change, if the same deployer applies it then. */
  underSameDeployer(was: RepoManifest): RepoManifest | undefined {
    const is = this.successors.get(was);
    const [before, after] = [was.bundle.deployer, is?.bundle.deployer];
    const isSame =
      after?.name === before?.name && after?.declaration === (before && this.successors.get(before.declaration));
    return isSame ? is : undefined;
  }

  /** Whether the change deletes the deployer from the cluster. One that is merely left behind there goes on working. */
  isDeleted(deployer: Deployer): boolean {
    const { declaration } = deployer;
    // Where the declaration stays, an ApplicationSet has stopped making this Application.
    return (
      this.removals.has(declaration) || (this.successors.has(declaration) && this.findSuccessors(deployer).length === 0)
    );
  }

  private decide(was: RepoManifest): void {
    const unread = this.underSameDeployer(was) ? undefined : this.findReadFailure(was);
    if (unread) return void this.hidden.set(was, unread);
    const { deployer } = was.bundle;
    const removal = (deployer ? this.byDeployer(was, deployer) : this.byUnknownTool(was)) ?? this.byContainer(was);
    if (removal) this.removals.set(was, removal);
  }

  private findReadFailure({ bundle: { id, deployer } }: RepoManifest): UnreadSource | undefined {
    const now = deployer ? this.findSuccessors(deployer) : [];
    const isSameDeployer = ({ bundle }: UnreadSource): boolean =>
      now.some(
        ({ declaration, name }) => bundle.deployer?.declaration === declaration && bundle.deployer.name === name,
      ) && bundle.type !== 'file';
    return (
      this.failures.find((each) => each.bundle.id === id || isSameDeployer(each)) ??
      (deployer && this.hidden.get(deployer.declaration))
    );
  }

  private byDeployer(was: RepoManifest, deployer: Deployer): Removal | undefined {
    const { tool, name } = deployer;
    const [is, now] = [this.successors.get(was), this.findSuccessors(deployer)];
    if (tool === 'kro' && now.length === 0 && !this.removals.has(deployer.declaration))
      // An instance that stays has lost its definition. One that is only left in the cluster keeps its objects.
      return this.successors.has(deployer.declaration) ? { cause: 'removed' } : undefined;
    const isKept = isKeptBy(tool, 'cascade', was.object);
    const isDeleted = this.isDeleted(deployer);
    if (isDeleted && deployer.cascades) return isKept ? undefined : { cause: 'cascade', by: name };
    const stayed = this.underSameDeployer(was);
    if (stayed && deployer.release !== stayed.bundle.deployer?.release && !isKept)
      return { cause: 'uninstall', by: name };
    if (stayed) return findRecreation(was, stayed);
    if (isKeptBy(tool, 'prune', was.object)) return undefined;
    const prunes = [deployer, ...now].map((each) => each.prunes);
    if (prunes.every((each) => each === 'never')) return undefined;
    // Another deployer takes the object over before anyone asks for a prune.
    if (is?.bundle.deployer && !prunes.includes('always')) return undefined;
    if (now.length === 0) {
      // It prunes nothing more, unless it sees the file go before it is deleted itself, or is never deleted.
      const isInPlace = this.current.has(was.bundle.source) && (is !== undefined || was.bundle.type !== 'file');
      if (isDeleted ? is !== undefined || isInPlace : isInPlace) return undefined;
    }
    if (!is) return { cause: 'removed' };
    return { cause: is.bundle.deployer ? 'moved' : 'withdrawn', by: name };
  }

  /** A pipeline, or a deployer in another repository, may apply what nothing here deploys. */
  private byUnknownTool(was: RepoManifest): Removal | undefined {
    const is = this.successors.get(was);
    if (was.bundle.mayBePatch) return undefined;
    if (is) return this.findWithdrawal(was.bundle, is) ?? findRecreation(was, is);
    const isDuplicate = this.byName
      .get(toObjectKey(was))
      ?.some((other) =>
        containerKey(was)
          ? !environmentsDiffer(was, other)
          : haveSameNamespace(was, other) && isBeside(was.bundle, other.bundle),
      );
    return isDuplicate ? undefined : { cause: 'removed' };
  }

  /** Why an object that is still written down is no longer applied where it was. */
  private findWithdrawal(was: Bundle, successor: RepoManifest): Removal | undefined {
    const is = successor.bundle;
    if (was.id === is.id || is.deployer) return undefined;
    if (was.type === 'file' && is.type === 'file' && isManifestName(was.id) && !isManifestName(is.id))
      return { cause: 'removed' };
    // The values that made it are still there, and now only others do.
    if (was.type === 'chart' && (is.variant?.of ?? is.id) === (was.variant?.of ?? was.id))
      return this.current.has(was.variant?.valuesFile ?? was.source) ? { cause: 'removed' } : undefined;
    // Whoever installs the chart goes on doing so, and it no longer has the object.
    const chart = was.source;
    if (was.type === 'chart' && chart && this.current.has(`${chart}/Chart.yaml`) && chart !== is.source) {
      const isNowSubchart = successor.locate(['kind']).file.replaceAll('\\', '/').includes(`/${chart}/templates/`);
      if (!isNowSubchart) return { cause: 'moved', by: `the chart ${chart}` };
    }
    if (was.type !== 'overlay') return is.mayBePatch ? { cause: 'removed' } : undefined;
    // Without its kustomization, a folder is deployed as plain files.
    const isNowPlain =
      is.type === 'file' &&
      !this.current.contents.overlayFiles.has(was.id) &&
      !is.mayBePatch &&
      (was.id === '.' || is.id.startsWith(`${was.id}/`));
    const isLeftOver = this.old.contents.overlayFiles.get(was.id)?.has(is.id) === true && !isNowPlain;
    if (isLeftOver || is.mayBePatch) return { cause: 'withdrawn', by: `the overlay ${was.id}` };
    return this.current.contents.overlayFiles.has(was.id) ? { cause: 'moved', by: `the overlay ${was.id}` } : undefined;
  }

  /** Kubernetes deletes all that a Namespace or a CRD holds, whatever annotations it has. */
  private byContainer(was: RepoManifest): Removal | undefined {
    const { object, bundle } = was;
    const root = bundle.deployer && findRoot(bundle.deployer);
    for (const key of [`namespace ${object.metadata.namespace}`, groupKind(object)]) {
      if (!this.touched.has(key)) continue;
      const near = (this.containers.get(key) ?? []).filter(
        (each) => each !== was && !environmentsDiffer(each.bundle, bundle, this.old.repository.environmentTokens),
      );
      // Each cluster may have its own, and then that is deployed from the same root.
      const own = near.filter(
        (each) => each.bundle === bundle || (each.bundle.deployer && findRoot(each.bundle.deployer) === root),
      );
      const isPerCluster = own.length > 0 && (root?.object.kind === 'Kustomization' || !bundle.deployer);
      for (const container of isPerCluster ? own : near) {
        const { kind, metadata } = container.object;
        if (this.removals.has(container)) return { cause: 'holder', by: `${kind} ${metadata.name}` };
        const unread = this.hidden.get(container);
        if (unread) this.hidden.set(was, unread);
      }
    }
    return undefined;
  }
}

function containerKey({ object: { apiVersion, kind, metadata, spec }, template }: RepoManifest): string | undefined {
  if (template !== undefined && metadata.name.includes('${')) return undefined;
  if (kind === 'Namespace' && apiVersion === 'v1') return `namespace ${metadata.name}`;
  return kind === 'CustomResourceDefinition' ? `${textAt(spec, 'names', 'kind')}.${textAt(spec, 'group')}` : undefined;
}

function findRecreation(was: RepoManifest, is: RepoManifest): Removal | undefined {
  const by = findRecreateSetting(is);
  const isNew = by !== undefined && (by !== findRecreateSetting(was) || !sameValue(was.object.spec, is.object.spec));
  return isNew ? { cause: 'recreated', by } : undefined;
}

function isBeside(a: Bundle, b: Bundle): boolean {
  return (
    a.type === 'file' &&
    b.type === 'file' &&
    dirname(a.id) === dirname(b.id) &&
    !environmentsDiffer(a, b) &&
    !b.mayBePatch
  );
}
