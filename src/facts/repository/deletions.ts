// Works out which objects of the base revision a change deletes from the cluster, and how.
import { dirname } from 'node:path/posix';
import { findRecreateSetting, findRootDeclaration, isKeptBy } from '../../domain/repository/deployers.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import {
  groupKind,
  toObjectKey,
  type Bundle,
  type Deployer,
  type RepoManifest,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { groupBy } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { sameValue, textAt } from '../../lib/values.ts';
import type { Removal } from '../../model/repository-facts.ts';
import type { Revision } from './revision.ts';
import { groupByDeployDepth, haveSameNamespace } from './successors.ts';

export class Deletions {
  readonly removals = new Map<RepoManifest, Removal>();
  /** Objects that may only seem to be gone, each with the source that could not be read. */
  readonly hidden = new Map<RepoManifest, UnreadableSource>();
  private readonly byName: Map<string, RepoManifest[]>;
  private readonly deployers: Map<RepoManifest | undefined, Deployer[]>;
  private readonly failures: UnreadableSource[];
  /** The base's Namespaces and CRDs, by `containerKey`. */
  private readonly containers: Map<string | undefined, RepoManifest[]>;
  /** The `containerKey` of each Namespace or CRD that is deleted, or may be. */
  private readonly affectedContainers = new Set<string | undefined>();

  constructor(
    private readonly old: Revision,
    private readonly current: Revision,
    readonly successors: Map<RepoManifest, RepoManifest>,
  ) {
    const { manifests, deployers, unread } = current.contents;
    this.byName = groupBy(manifests, toObjectKey);
    this.deployers = groupBy(deployers, ({ declaration }) => declaration);
    const read = new Set(manifests.map(({ bundle }) => bundle));
    this.failures = unread.filter(({ bundle, isSwitchedOff }) => !isSwitchedOff && !read.has(bundle));
    this.containers = groupBy(old.contents.manifests, containerKey);
    const all = groupByDeployDepth(old.contents).flat();
    // Deleting a Namespace can delete a deployer, which can delete another Namespace, so repeat until stable.
    for (let countBefore = -1; countBefore < this.removals.size + this.hidden.size;) {
      countBefore = this.removals.size + this.hidden.size;
      for (const each of all) {
        if (!this.removals.has(each)) this.decide(each);
        if (this.removals.has(each) || this.hidden.has(each)) this.affectedContainers.add(containerKey(each));
      }
    }
  }

  /** What a deployer of the base has become. There may be several: an Application has one per source. */
  findSuccessors({ declaration, name }: Deployer): Deployer[] {
    return this.deployers.get(this.successors.get(declaration))?.filter((each) => each.name === name) ?? [];
  }

  /** The object after the change, if the same deployer applies it then. */
  underSameDeployer(before: RepoManifest): RepoManifest | undefined {
    const after = this.successors.get(before);
    const [oldOwner, newOwner] = [before.bundle.deployer, after?.bundle.deployer];
    const isSame =
      newOwner?.name === oldOwner?.name &&
      newOwner?.declaration === (oldOwner && this.successors.get(oldOwner.declaration));
    return isSame ? after : undefined;
  }

  /** Whether the change deletes the deployer from the cluster. An orphaned deployer keeps working, so it is not. */
  isDeleted(deployer: Deployer): boolean {
    const { declaration } = deployer;
    // If the declaration is kept but this deployer is gone, an ApplicationSet has stopped generating it.
    return (
      this.removals.has(declaration) || (this.successors.has(declaration) && this.findSuccessors(deployer).length === 0)
    );
  }

  private decide(before: RepoManifest): void {
    const unread = this.underSameDeployer(before) ? undefined : this.findReadFailure(before);
    if (unread) return void this.hidden.set(before, unread);
    const { deployer } = before.bundle;
    const removal =
      (deployer ? this.byDeployer(before, deployer) : this.byAssumedPrune(before)) ?? this.byContainer(before);
    if (removal) this.removals.set(before, removal);
  }

  private findReadFailure({ bundle: { id, deployer } }: RepoManifest): UnreadableSource | undefined {
    const newDeployers = deployer ? this.findSuccessors(deployer) : [];
    const isSameDeployer = ({ bundle }: UnreadableSource): boolean =>
      newDeployers.some(
        ({ declaration, name }) => bundle.deployer?.declaration === declaration && bundle.deployer.name === name,
      ) && bundle.type !== 'file';
    return (
      this.failures.find((each) => each.bundle.id === id || isSameDeployer(each)) ??
      (deployer && this.hidden.get(deployer.declaration))
    );
  }

  private byDeployer(before: RepoManifest, deployer: Deployer): Removal | undefined {
    const { tool, name } = deployer;
    const [after, newDeployers] = [this.successors.get(before), this.findSuccessors(deployer)];
    if (tool === 'kro' && newDeployers.length === 0 && !this.removals.has(deployer.declaration))
      // If the instance is kept, its definition was removed. An orphaned instance keeps its objects.
      return this.successors.has(deployer.declaration) ? { cause: 'removed' } : undefined;
    const isKept = isKeptBy(tool, 'cascade', before.object);
    const isDeleted = this.isDeleted(deployer);
    if (isDeleted && deployer.cascades) return isKept ? undefined : { cause: 'cascade', by: name };
    const kept = this.underSameDeployer(before);
    if (kept && deployer.release !== kept.bundle.deployer?.release && !isKept) return { cause: 'uninstall', by: name };
    if (kept) return findRecreation(before, kept);
    if (isKeptBy(tool, 'prune', before.object)) return undefined;
    const prunes = [deployer, ...newDeployers].map((each) => each.prunes);
    if (prunes.every((each) => each === 'never')) return undefined;
    // Pruning is manual, so assume that the new deployer takes the object over first.
    if (after?.bundle.deployer && !prunes.includes('always')) return undefined;
    if (newDeployers.length === 0) {
      // A deployer that has left the repository may still sync, but prunes only if the source is removed too.
      const isInPlace =
        this.current.has(before.bundle.source) && (after !== undefined || before.bundle.type !== 'file');
      if (isDeleted ? after !== undefined || isInPlace : isInPlace) return undefined;
    }
    if (!after) return { cause: 'removed' };
    return { cause: after.bundle.deployer ? 'moved' : 'withdrawn', by: name };
  }

  /** An object with no known deployer may be applied by a pipeline or from another repository, so assume pruning. */
  private byAssumedPrune(before: RepoManifest): Removal | undefined {
    const after = this.successors.get(before);
    if (before.bundle.mayBePatch) return undefined;
    if (after) return this.findWithdrawal(before.bundle, after) ?? findRecreation(before, after);
    const isDuplicate = this.byName
      .get(toObjectKey(before))
      ?.some((other) =>
        containerKey(before)
          ? !environmentsDiffer(before, other)
          : haveSameNamespace(before, other) && isBeside(before.bundle, other.bundle),
      );
    return isDuplicate ? undefined : { cause: 'removed' };
  }

  /** Detects an object that is still in the repository, but is no longer applied from where it was. */
  private findWithdrawal(before: Bundle, successor: RepoManifest): Removal | undefined {
    const after = successor.bundle;
    if (before.id === after.id || after.deployer) return undefined;
    if (before.type === 'file' && after.type === 'file' && isManifestName(before.id) && !isManifestName(after.id))
      return { cause: 'removed' };
    // The same chart now renders it only with other values. That is a removal if the old values still exist.
    if (before.type === 'chart' && (after.variant?.of ?? after.id) === (before.variant?.of ?? before.id))
      return this.current.has(before.variant?.valuesFile ?? before.source) ? { cause: 'removed' } : undefined;
    // The old chart still exists without the object, so upgrading it deletes the object, unless a subchart has it.
    const chart = before.source;
    if (before.type === 'chart' && chart && this.current.has(`${chart}/Chart.yaml`) && chart !== after.source) {
      const isNowSubchart = successor.locate(['kind']).file.replaceAll('\\', '/').includes(`/${chart}/templates/`);
      if (!isNowSubchart) return { cause: 'moved', by: `the chart ${chart}` };
    }
    if (before.type !== 'overlay') return after.mayBePatch ? { cause: 'removed' } : undefined;
    // Without its kustomization, a folder is deployed as plain files.
    const isNowPlain =
      after.type === 'file' &&
      !this.current.contents.overlayFiles.has(before.id) &&
      !after.mayBePatch &&
      (before.id === '.' || after.id.startsWith(`${before.id}/`));
    const isLeftOver = this.old.contents.overlayFiles.get(before.id)?.has(after.id) === true && !isNowPlain;
    if (isLeftOver || after.mayBePatch) return { cause: 'withdrawn', by: `the overlay ${before.id}` };
    return this.current.contents.overlayFiles.has(before.id)
      ? { cause: 'moved', by: `the overlay ${before.id}` }
      : undefined;
  }

  /** Deleting a Namespace or a CRD deletes all its objects, whatever annotations they have. */
  private byContainer(before: RepoManifest): Removal | undefined {
    const { object, bundle } = before;
    const root = bundle.deployer && findRootDeclaration(bundle.deployer);
    for (const key of [`namespace ${object.metadata.namespace}`, groupKind(object)]) {
      if (!this.affectedContainers.has(key)) continue;
      const sameEnvironment = (this.containers.get(key) ?? []).filter(
        (each) => each !== before && !environmentsDiffer(each.bundle, bundle, this.old.repository.environmentTokens),
      );
      // Each cluster may have its own Namespace or CRD, so prefer those under the object's root deployer.
      const underSameRoot = sameEnvironment.filter(
        (each) =>
          each.bundle === bundle || (each.bundle.deployer && findRootDeclaration(each.bundle.deployer) === root),
      );
      const isPerCluster = underSameRoot.length > 0 && (root?.object.kind === 'Kustomization' || !bundle.deployer);
      for (const container of isPerCluster ? underSameRoot : sameEnvironment) {
        const { kind, metadata } = container.object;
        if (this.removals.has(container)) return { cause: 'holder', by: `${kind} ${metadata.name}` };
        const unread = this.hidden.get(container);
        if (unread) this.hidden.set(before, unread);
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

function findRecreation(before: RepoManifest, after: RepoManifest): Removal | undefined {
  const by = findRecreateSetting(after);
  const isNew =
    by !== undefined && (by !== findRecreateSetting(before) || !sameValue(before.object.spec, after.object.spec));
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
