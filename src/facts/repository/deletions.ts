// Which objects of the base a change deletes from the cluster, and how.
import { dirname } from 'node:path/posix';
import { groupOf } from '../../domain/kube/object.ts';
import type { Bundle, Deployer, RepoManifest, UnreadSource } from '../../domain/repository/manifests.ts';
import { deployerChain, findRecreateSetting, isKeptBy } from '../../domain/repository/deployers.ts';
import { inDifferentEnvironments } from '../../domain/repository/environments.ts';
import { groupBy } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { sameValue, textAt } from '../../lib/values.ts';
import type { Removal } from '../../model/repository-facts.ts';
import { groupByDeployDepth, nameOf, sameNamespace, type Revision } from './successors.ts';

export class Deletions {
  readonly removals = new Map<RepoManifest, Removal>();
  /** The objects that may only seem to be gone, each with what could not be read. */
  readonly hidden = new Map<RepoManifest, UnreadSource>();
  private readonly old: Revision;
  private readonly current: Revision;
  private readonly successors: Map<RepoManifest, RepoManifest>;
  private readonly candidates: Map<string, RepoManifest[]>;
  private readonly deployers: Map<RepoManifest | undefined, Deployer[]>;
  private readonly failures: UnreadSource[];
  /** The base's Namespaces and CRDs, by what they hold. */
  private readonly containers: Map<string | undefined, RepoManifest[]>;
  /** Those keys of `holders` under which one is deleted, or may be. */
  private readonly touched = new Set<string | undefined>();

  constructor(old: Revision, current: Revision, successors: Map<RepoManifest, RepoManifest>) {
    this.old = old;
    this.current = current;
    this.successors = successors;
    const { manifests, deployers, unread } = current.contents;
    this.candidates = groupBy(manifests, nameOf);
    this.deployers = groupBy(deployers, ({ declaration }) => declaration);
    const read = new Set(manifests.map(({ bundle }) => bundle));
    this.failures = unread.filter(({ bundle, isSwitchedOff }) => !isSwitchedOff && !read.has(bundle));
    this.containers = groupBy(old.contents.manifests, containerKey);
    const all = groupByDeployDepth(old.contents).flat();
    // A Namespace can take a deployer with it, and that another Namespace.
    for (let known = -1; known < this.removals.size + this.hidden.size;) {
      known = this.removals.size + this.hidden.size;
      for (const each of all) {
        if (!this.removals.has(each)) this.judge(each);
        if (this.removals.has(each) || this.hidden.has(each)) this.touched.add(containerKey(each));
      }
    }
  }

  /** What the base's deployer is after the change. An Application has one for each source. */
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

  private judge(was: RepoManifest): void {
    const unread = this.underSameDeployer(was) ? undefined : this.failureOver(was);
    if (unread) return void this.hidden.set(was, unread);
    const { deployer } = was.bundle;
    const removal = (deployer ? this.byDeployer(was, deployer) : this.byUnknownTool(was)) ?? this.byContainer(was);
    if (removal) this.removals.set(was, removal);
  }

  private failureOver({ bundle: { id, deployer } }: RepoManifest): UnreadSource | undefined {
    const now = deployer ? this.findSuccessors(deployer) : [];
    const isOfIt = ({ bundle }: UnreadSource): boolean =>
      now.some(
        ({ declaration, name }) => bundle.deployer?.declaration === declaration && bundle.deployer.name === name,
      ) && bundle.type !== 'file';
    return (
      this.failures.find((each) => each.bundle.id === id || isOfIt(each)) ??
      (deployer && this.hidden.get(deployer.declaration))
    );
  }

  private byDeployer(was: RepoManifest, deployer: Deployer): Removal | undefined {
    const { tool, name } = deployer;
    const [is, now] = [this.successors.get(was), this.findSuccessors(deployer)];
    if (tool === 'kro' && now.length === 0 && !this.removals.has(deployer.declaration))
      // An instance that stays has lost its definition. One that is only left in the cluster keeps its objects.
      return this.successors.has(deployer.declaration) ? { cause: 'removed' } : undefined;
    const isSpared = isKeptBy(tool, 'cascade', was.object);
    const isDeleted = this.isDeleted(deployer);
    if (isDeleted && deployer.cascades) return isSpared ? undefined : { cause: 'cascade', by: name };
    const stayed = this.underSameDeployer(was);
    if (stayed && deployer.release !== stayed.bundle.deployer?.release && !isSpared)
      return { cause: 'uninstall', by: name };
    if (stayed) return recreation(was, stayed);
    if (isKeptBy(tool, 'prune', was.object)) return undefined;
    const prunes = [deployer, ...now].map((each) => each.prunes);
    if (prunes.every((each) => each === 'never')) return undefined;
    // Another deployer takes the object over before anyone asks for a prune.
    if (is?.bundle.deployer && !prunes.includes('always')) return undefined;
    if (now.length === 0) {
      // It prunes nothing more, unless it sees the file go before it is deleted itself, or is never deleted.
      const isInPlace =
        this.current.has(was.bundle.id.split(' as ')[0] ?? '') && (is !== undefined || was.bundle.type !== 'file');
      if (isDeleted ? is !== undefined || isInPlace : isInPlace) return undefined;
    }
    if (!is) return { cause: 'removed' };
    return { cause: is.bundle.deployer ? 'moved' : 'withdrawn', by: name };
  }

  /** A pipeline, or a deployer in another repository, may apply what nothing here deploys. */
  private byUnknownTool(was: RepoManifest): Removal | undefined {
    const is = this.successors.get(was);
    if (was.bundle.mayBePatch) return undefined;
    if (is) return this.withdrawalOf(was.bundle, is) ?? recreation(was, is);
    const isDuplicate = this.candidates
      .get(nameOf(was))
      ?.some((other) =>
        containerKey(was)
          ? !inDifferentEnvironments(was.bundle, other.bundle, new Set())
          : sameNamespace(was, other) && isBeside(was.bundle, other.bundle),
      );
    return isDuplicate ? undefined : { cause: 'removed' };
  }

  /** Why an object that is still written down is no longer applied where it was. */
  private withdrawalOf(was: Bundle, successor: RepoManifest): Removal | undefined {
    const is = successor.bundle;
    if (was.id === is.id || is.deployer) return undefined;
    if (was.type === 'file' && is.type === 'file' && isManifestName(was.id) && !isManifestName(is.id))
      return { cause: 'removed' };
    // The values that made it are still there, and now only others do.
    if (was.type === 'chart' && is.id.split(' with ')[0] === was.id.split(' with ')[0])
      return this.current.has(was.id.split(' with ').at(-1) ?? '') ? { cause: 'removed' } : undefined;
    // Whoever installs the chart goes on doing so, and it no longer has the object.
    const chart = folderOf(was);
    if (was.type === 'chart' && this.current.has(`${chart}/Chart.yaml`) && chart !== folderOf(is)) {
      const isNowSubchart = successor.locate(['kind']).file.replaceAll('\\', '/').includes(`/${chart}/templates/`);
      if (!isNowSubchart) return { cause: 'moved', by: `the chart ${chart}` };
    }
    if (was.type !== 'overlay') return is.mayBePatch ? { cause: 'removed' } : undefined;
    // Without its kustomization, a folder is deployed as plain files.
    const isNowPlain =
      is.type === 'file' &&
      !this.current.contents.parts.has(was.id) &&
      !is.mayBePatch &&
      (was.id === '.' || is.id.startsWith(`${was.id}/`));
    const isLeftOver = this.old.contents.parts.get(was.id)?.has(is.id) === true && !isNowPlain;
    if (isLeftOver || is.mayBePatch) return { cause: 'withdrawn', by: `the overlay ${was.id}` };
    return this.current.contents.parts.has(was.id) ? { cause: 'moved', by: `the overlay ${was.id}` } : undefined;
  }

  /** Kubernetes deletes all that a Namespace or a CRD holds, whatever marks it has. */
  private byContainer(was: RepoManifest): Removal | undefined {
    const { object, bundle } = was;
    const topOf = (each: Bundle): RepoManifest | undefined => deployerChain(each.deployer).at(-1)?.declaration;
    for (const key of [`namespace ${object.metadata.namespace}`, `${object.kind}.${groupOf(object)}`]) {
      if (!this.touched.has(key)) continue;
      const near = (this.containers.get(key) ?? []).filter(
        (each) => each !== was && !inDifferentEnvironments(each.bundle, bundle, this.old.repository.environmentTokens),
      );
      // Each cluster may have its own, and then that is deployed from the same top.
      const own = near.filter(
        (each) => each.bundle === bundle || (bundle.deployer && topOf(each.bundle) === topOf(bundle)),
      );
      const isOfCluster = own.length > 0 && (topOf(bundle)?.object.kind === 'Kustomization' || !bundle.deployer);
      for (const holder of isOfCluster ? own : near) {
        const { kind, metadata } = holder.object;
        if (this.removals.has(holder)) return { cause: 'holder', by: `${kind} ${metadata.name}` };
        const unread = this.hidden.get(holder);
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

function recreation(was: RepoManifest, is: RepoManifest): Removal | undefined {
  const by = findRecreateSetting(is);
  const isNew = by !== undefined && (by !== findRecreateSetting(was) || !sameValue(was.object.spec, is.object.spec));
  return isNew ? { cause: 'recreated', by } : undefined;
}

function folderOf({ id }: Bundle): string {
  return id.split(/ (?:as|with) /)[0] ?? id;
}

function isBeside(a: Bundle, b: Bundle): boolean {
  return (
    a.type === 'file' &&
    b.type === 'file' &&
    dirname(a.id) === dirname(b.id) &&
    !inDifferentEnvironments(a, b, new Set()) &&
    !b.mayBePatch
  );
}
