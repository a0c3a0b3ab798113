// Finds the objects of a repository that one of its manifests names, without crossing into another environment.
import { dirname } from 'node:path/posix';
import { groupBy, once, remember } from '../../lib/collections.ts';
import { indexSpellings } from '../../lib/spelling.ts';
import type { ObjectName } from '../kube/subject.ts';
import { environmentsDiffer } from './environments.ts';
import { isExpression, type Bundle, type RepoManifest } from './manifests.ts';

/** Bounds the work: a manifest is compared with at most this many others. */
export const MAX_COMPARED = 50;

/** A key for manifests that are applied together. For a plain file with no deployer, it is the file's folder. */
export function deploymentOf({ bundle }: RepoManifest): unknown {
  return bundle.type === 'file' ? (bundle.deployer ?? dirname(bundle.id)) : bundle;
}

/** Sharing a folder does not count, since its files may be alternatives. */
export function areAppliedTogether(a: RepoManifest, b: RepoManifest): boolean {
  return a.bundle === b.bundle || (a.bundle.deployer !== undefined && deploymentOf(a) === deploymentOf(b));
}

/** An object that a manifest declares, or causes to exist. */
export interface Declared extends ObjectName {
  manifest: RepoManifest;
}

export function toDeclared(manifest: RepoManifest): Declared {
  const { namespace, name } = manifest.object.metadata;
  return { namespace, name, manifest };
}

const nameOf = ({ name }: Declared): string => name;

/** A missing or templated namespace is filled in at apply time, so it may match any other. */
const knownOrAny = (namespace: string | undefined): string => (!namespace || isExpression(namespace) ? '' : namespace);

/** Some objects of one kind. Each index is built when it is first needed. */
class Names<T extends Declared> {
  private readonly byPart = new Map<number, Map<string, T>>();
  private readonly byName = once(() => groupBy(this.all, nameOf));
  private readonly byNamespace = once(() => groupBy(this.all, (each) => `${knownOrAny(each.namespace)}/${each.name}`));
  private readonly respell = once(() => indexSpellings(this.all.map(nameOf)));
  readonly hasTemplatedName = once(() => this.all.map(nameOf).some(isExpression));

  constructor(readonly all: readonly T[]) {}

  named(name: string): T[] {
    return isExpression(name) ? [] : (this.byName().get(name) ?? []);
  }

  /** The first that has the name, may be in the namespace, and passes the test. */
  find(name: string, namespace: string | undefined, test: (each: T) => boolean): T | undefined {
    if (!knownOrAny(namespace) || isExpression(name)) return this.named(name).find(test);
    return this.byNamespace().get(`${namespace}/${name}`)?.find(test) ?? this.byNamespace().get(`/${name}`)?.find(test);
  }

  findRespelled(name: string): T | undefined {
    return this.named(this.respell()(name) ?? '')[0];
  }

  findContaining(part: string): T | undefined {
    const listParts = (each: T): [string, T][] =>
      Array.from({ length: each.name.length - part.length + 1 }, (_, at) => [
        each.name.slice(at, at + part.length),
        each,
      ]);
    return remember(this.byPart, part.length, () => new Map(this.all.toReversed().flatMap(listParts))).get(part);
  }
}

function groupNames<T extends Declared, Key>(all: readonly T[], keyOf: (each: T) => Key): (key: Key) => Names<T> {
  const groups = once(() => new Map([...groupBy(all, keyOf)].map(([key, group]) => [key, new Names(group)])));
  const none = new Names<T>([]);
  return (key) => groups().get(key) ?? none;
}

/** The repository's objects of one kind. */
export class ManifestIndex<T extends Declared = Declared> {
  private readonly anywhere: Names<T>;
  private readonly inBundle: (bundle: Bundle) => Names<T>;
  private readonly inDeployment: (deployment: unknown) => Names<T>;
  private readonly inPlainFiles: (namespace: string | undefined) => Names<T>;

  constructor(
    all: readonly T[],
    private readonly environmentTokens: ReadonlySet<string>,
  ) {
    this.anywhere = new Names(all);
    this.inBundle = groupNames(all, ({ manifest }) => manifest.bundle);
    this.inDeployment = groupNames(all, ({ manifest }) => deploymentOf(manifest));
    this.inPlainFiles = groupNames(
      all.filter(({ manifest }) => manifest.bundle.type === 'file'),
      ({ namespace }) => namespace,
    );
  }

  /** Any object that the name may mean, which shows that the target is not missing. */
  findFirst(name: string, namespace: string | undefined, from: Bundle): T | undefined {
    return (
      this.inBundle(from).find(name, namespace, () => true) ??
      this.anywhere.find(name, namespace, ({ manifest }) => !environmentsDiffer(from, manifest, this.environmentTokens))
    );
  }

  /**
   * The objects to compare `from` with: the ones that are applied with it, else the ones in its folder, else the ones
   * that name the namespace and may share its cluster.
   */
  findNearest(from: RepoManifest, { namespace, name }: ObjectName): T[] {
    const near = this.findBeside(from, name).filter(
      (each) => each.namespace === namespace || !knownOrAny(each.namespace) || !knownOrAny(namespace),
    );
    const together = near.filter(({ manifest }) => areAppliedTogether(from, manifest));
    if (near.length > 0) return together.length > 0 ? together : near;
    const named = this.keepInEnvironment(from, this.anywhere.named(name));
    return named.filter((each) => namespace !== undefined && each.namespace === namespace);
  }

  /** The objects of this name that have the same `deploymentOf`, in any namespace. */
  findBeside(from: RepoManifest, name: string): T[] {
    return this.keepInEnvironment(from, this.inDeployment(deploymentOf(from)).named(name));
  }

  hasTemplatedName(bundle: Bundle): boolean {
    return this.inBundle(bundle).hasTemplatedName();
  }

  hasAny(namespace: string | undefined, from: Bundle): boolean {
    return this.inBundle(from).all.length + this.inPlainFiles(namespace).all.length > 0;
  }

  /** For a missing object: one with a similar name, or one of its name in another namespace but not another environment. */
  findSimilar(name: string, namespace: string | undefined, from: Bundle): T | undefined {
    const [own, plain] = [this.inBundle(from), this.inPlainFiles(namespace)];
    const findElsewhere = (names: Names<T>): T | undefined =>
      names
        .named(name)
        .slice(0, MAX_COMPARED)
        .find(
          (each) =>
            each.namespace !== namespace &&
            (names === own || !environmentsDiffer(from, each.manifest, this.environmentTokens)),
        );
    // An overlay's namePrefix and nameSuffix rename an object, but not the references to it.
    const findRenamed = (names: Names<T>): T | undefined =>
      from.type === 'overlay' ? names.findContaining(name) : undefined;
    const renamed = findRenamed(own);
    return (
      findElsewhere(own) ??
      (renamed && (own.findRespelled(name) ?? renamed)) ??
      findElsewhere(this.anywhere) ??
      own.findRespelled(name) ??
      plain.findRespelled(name) ??
      findRenamed(plain)
    );
  }

  private keepInEnvironment(from: RepoManifest, all: readonly T[]): T[] {
    return all.slice(0, MAX_COMPARED).filter(({ manifest }) => mayMeet(from, manifest, this.environmentTokens));
  }
}

/** Whether nothing shows that the two are for different environments. */
export function mayMeet(a: RepoManifest, b: RepoManifest, environmentTokens: ReadonlySet<string>): boolean {
  return areAppliedTogether(a, b) || !environmentsDiffer(a, b, environmentTokens);
}
