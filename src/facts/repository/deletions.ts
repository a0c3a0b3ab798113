// Which objects of the base a change deletes from the cluster, and how.
import { dirname } from 'node:path/posix';
import { groupOf } from '../../domain/kube/object.ts';
import type { Declared, Deployer, Unit, Unread } from '../../domain/repository/declared.ts';
import { deployersAbove, isSparedBy, recreatingSettingOf } from '../../domain/repository/deployers.ts';
import { areApart } from '../../domain/repository/environments.ts';
import { groupBy } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { sameValue, textAt } from '../../lib/values.ts';
import type { Removal } from '../../model/repository-facts.ts';
import { levelsOf, nameOf, sameNamespace, type Revision } from './successors.ts';

export class Deletions {
  readonly removals = new Map<Declared, Removal>();
  /** The objects that may only seem to be gone, each with what could not be read. */
  readonly hidden = new Map<Declared, Unread>();
  private readonly old: Revision;
  private readonly current: Revision;
  private readonly successors: Map<Declared, Declared>;
  private readonly heirs: Map<string, Declared[]>;
  private readonly deployers: Map<Declared | undefined, Deployer[]>;
  private readonly failures: Unread[];
  /** The base's Namespaces and CRDs, by what they hold. */
  private readonly holders: Map<string | undefined, Declared[]>;
  /** Those keys of `holders` under which one is deleted, or may be. */
  private readonly touched = new Set<string | undefined>();

  constructor(old: Revision, current: Revision, successors: Map<Declared, Declared>) {
    this.old = old;
    this.current = current;
    this.successors = successors;
    const { declared, deployers, unread } = current.contents;
    this.heirs = groupBy(declared, nameOf);
    this.deployers = groupBy(deployers, ({ declaration }) => declaration);
    const read = new Set(declared.map(({ unit }) => unit));
    this.failures = unread.filter(({ unit, isSwitchedOff }) => !isSwitchedOff && !read.has(unit));
    this.holders = groupBy(old.contents.declared, heldBy);
    const all = levelsOf(old.contents).flat();
    // A Namespace can take a deployer with it, and that another Namespace.
    for (let known = -1; known < this.removals.size + this.hidden.size;) {
      known = this.removals.size + this.hidden.size;
      for (const each of all) {
        if (!this.removals.has(each)) this.judge(each);
        if (this.removals.has(each) || this.hidden.has(each)) this.touched.add(heldBy(each));
      }
    }
  }

  /** What the base's deployer is after the change. An Application has one for each source. */
  successorsOf({ declaration, name }: Deployer): Deployer[] {
    return this.deployers.get(this.successors.get(declaration))?.filter((each) => each.name === name) ?? [];
  }

  /** The object after the change, if the same deployer applies it then. */
  underSameDeployer(was: Declared): Declared | undefined {
    const is = this.successors.get(was);
    const [before, after] = [was.unit.deployer, is?.unit.deployer];
    const isSame =
      after?.name === before?.name && after?.declaration === (before && this.successors.get(before.declaration));
    return isSame ? is : undefined;
  }

  /** Whether the change deletes the deployer from the cluster. One that is merely left behind there goes on working. */
  isDeleted(deployer: Deployer): boolean {
    const { declaration } = deployer;
    // Where the declaration stays, an ApplicationSet has stopped making this Application.
    return (
      this.removals.has(declaration) || (this.successors.has(declaration) && this.successorsOf(deployer).length === 0)
    );
  }

  private judge(was: Declared): void {
    const unread = this.underSameDeployer(was) ? undefined : this.failureOver(was);
    if (unread) return void this.hidden.set(was, unread);
    const { deployer } = was.unit;
    const removal = (deployer ? this.byDeployer(was, deployer) : this.byUnknownTool(was)) ?? this.withItsHolder(was);
    if (removal) this.removals.set(was, removal);
  }

  private failureOver({ unit: { id, deployer } }: Declared): Unread | undefined {
    const now = deployer ? this.successorsOf(deployer) : [];
    const isOfIt = ({ unit }: Unread): boolean =>
      now.some(({ declaration, name }) => unit.deployer?.declaration === declaration && unit.deployer.name === name) &&
      unit.type !== 'file';
    return (
      this.failures.find((each) => each.unit.id === id || isOfIt(each)) ??
      (deployer && this.hidden.get(deployer.declaration))
    );
  }

  private byDeployer(was: Declared, deployer: Deployer): Removal | undefined {
    const { tool, name } = deployer;
    const [is, now] = [this.successors.get(was), this.successorsOf(deployer)];
    if (tool === 'kro' && now.length === 0 && !this.removals.has(deployer.declaration))
      // An instance that stays has lost its definition. One that is only left in the cluster keeps its objects.
      return this.successors.has(deployer.declaration) ? { cause: 'removed' } : undefined;
    const isSpared = isSparedBy(tool, 'cascade', was.object);
    const isDeleted = this.isDeleted(deployer);
    if (isDeleted && deployer.cascades) return isSpared ? undefined : { cause: 'cascade', by: name };
    const stayed = this.underSameDeployer(was);
    if (stayed && deployer.release !== stayed.unit.deployer?.release && !isSpared)
      return { cause: 'uninstall', by: name };
    if (stayed) return recreation(was, stayed);
    if (isSparedBy(tool, 'prune', was.object)) return undefined;
    const prunes = [deployer, ...now].map((each) => each.prunes);
    if (prunes.every((each) => each === 'never')) return undefined;
    // Another deployer takes the object over before anyone asks for a prune.
    if (is?.unit.deployer && !prunes.includes('always')) return undefined;
    if (now.length === 0) {
      // It prunes nothing more, unless it sees the file go before it is deleted itself, or is never deleted.
      const isInPlace =
        this.current.has(was.unit.id.split(' as ')[0] ?? '') && (is !== undefined || was.unit.type !== 'file');
      if (isDeleted ? is !== undefined || isInPlace : isInPlace) return undefined;
    }
    if (!is) return { cause: 'removed' };
    return { cause: is.unit.deployer ? 'moved' : 'withdrawn', by: name };
  }

  /** A pipeline, or a deployer in another repository, may apply what nothing here deploys. */
  private byUnknownTool(was: Declared): Removal | undefined {
    const is = this.successors.get(was);
    if (was.unit.mayBePatch) return undefined;
    if (is) return this.withdrawalOf(was.unit, is) ?? recreation(was, is);
    const isDuplicate = this.heirs
      .get(nameOf(was))
      ?.some((other) =>
        heldBy(was)
          ? !areApart(was.unit, other.unit, new Set())
          : sameNamespace(was, other) && isBeside(was.unit, other.unit),
      );
    return isDuplicate ? undefined : { cause: 'removed' };
  }

  /** Why an object that is still written down is no longer applied where it was. */
  private withdrawalOf(was: Unit, successor: Declared): Removal | undefined {
    const is = successor.unit;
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
  private withItsHolder(was: Declared): Removal | undefined {
    const { object, unit } = was;
    const topOf = (each: Unit): Declared | undefined => deployersAbove(each.deployer).at(-1)?.declaration;
    for (const key of [`namespace ${object.metadata.namespace}`, `${object.kind}.${groupOf(object)}`]) {
      if (!this.touched.has(key)) continue;
      const near = (this.holders.get(key) ?? []).filter(
        (each) => each !== was && !areApart(each.unit, unit, this.old.repository.tellingWords),
      );
      // Each cluster may have its own, and then that is deployed from the same top.
      const own = near.filter((each) => each.unit === unit || (unit.deployer && topOf(each.unit) === topOf(unit)));
      const isOfCluster = own.length > 0 && (topOf(unit)?.object.kind === 'Kustomization' || !unit.deployer);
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

function heldBy({ object: { apiVersion, kind, metadata, spec }, template }: Declared): string | undefined {
  if (template !== undefined && metadata.name.includes('${')) return undefined;
  if (kind === 'Namespace' && apiVersion === 'v1') return `namespace ${metadata.name}`;
  return kind === 'CustomResourceDefinition' ? `${textAt(spec, 'names', 'kind')}.${textAt(spec, 'group')}` : undefined;
}

function recreation(was: Declared, is: Declared): Removal | undefined {
  const by = recreatingSettingOf(is);
  const isNew = by !== undefined && (by !== recreatingSettingOf(was) || !sameValue(was.object.spec, is.object.spec));
  return isNew ? { cause: 'recreated', by } : undefined;
}

function folderOf({ id }: Unit): string {
  return id.split(/ (?:as|with) /)[0] ?? id;
}

function isBeside(a: Unit, b: Unit): boolean {
  return (
    a.type === 'file' &&
    b.type === 'file' &&
    dirname(a.id) === dirname(b.id) &&
    !areApart(a, b, new Set()) &&
    !b.mayBePatch
  );
}
