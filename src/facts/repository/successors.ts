// Pairs each object of one revision with what it has become in another.
import { dirname } from 'node:path/posix';
import { groupOf } from '../../domain/kube/object.ts';
import type { RepoManifest } from '../../domain/repository/manifests.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { inDifferentEnvironments } from '../../domain/repository/environments.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { sameValue } from '../../lib/values.ts';
import type { Repository } from '../../model/repository-facts.ts';
import type { RepositoryContents } from './contents.ts';

export interface Revision {
  repository: Repository;
  contents: RepositoryContents;
  /** Every ACK manifest, under the paths that were asked about or not. */
  objects: RepoManifest[];
  /** Whether it has this file or folder, named from the root. */
  has(name: string): boolean;
  containsAck(name: string): boolean;
  /** For each file or folder that could not be read: its name, and those of the files in it that have ACK objects. */
  unreadFiles: Map<string, { name: string; holding: string[] }>;
}

type Test<T> = (a: T, b: T) => boolean;

export const nameOf = ({ object, template }: RepoManifest): string =>
  `${object.kind}.${groupOf(object)} ${template !== undefined} ${object.metadata.name}`;

export const sameNamespace: Test<RepoManifest> = (a, b) => a.object.metadata.namespace === b.object.metadata.namespace;

/** Every object and every deployer's declaration, each level deployed by the one before it. */
export function groupByDeployDepth({ manifests, deployers }: RepositoryContents): RepoManifest[][] {
  const all = unique([...deployers.map(({ declaration }) => declaration), ...manifests]);
  return [...groupBy(all, ({ bundle }) => deployerChain(bundle.deployer).length)]
    .sort(([a], [b]) => a - b)
    .map(([, level]) => level);
}

/** An object that has moved to another file is the same object, unless that is of another environment. */
export function findSuccessors(old: Revision, current: Revision): Map<RepoManifest, RepoManifest> {
  const [levels, later] = [groupByDeployDepth(old.contents), groupByDeployDepth(current.contents).flat()];
  const [pairs, taken] = [new Map<RepoManifest, RepoManifest>(), new Set<RepoManifest>()];
  const pairOff = (
    before: RepoManifest[],
    after: RepoManifest[],
    keyOf: (each: RepoManifest) => string,
    tests: Test<RepoManifest>[],
  ): void => {
    const left = before.filter((each) => !pairs.has(each));
    if (left.length === 0) return;
    for (const [was, is] of pair(
      left,
      after.filter((each) => !taken.has(each)),
      keyOf,
      tests,
    )) {
      pairs.set(was, is);
      taken.add(is);
    }
  };
  const mayBeSameNamespace: Test<RepoManifest> = (a, b) =>
    [a, b].some(({ object }) => object.metadata.namespace === undefined);
  const inEither = (likenesses: Test<RepoManifest>[]): Test<RepoManifest>[] =>
    [sameNamespace, mayBeSameNamespace].flatMap((namespace) =>
      likenesses.map(
        (isLike): Test<RepoManifest> =>
          (a, b) =>
            namespace(a, b) && isLike(a, b),
      ),
    );
  const sameBundle: Test<RepoManifest> = (a, b) => a.bundle.id === b.bundle.id && a.template === b.template;
  const isNear: Test<RepoManifest> = (a, b) =>
    !inDifferentEnvironments(a.bundle, b.bundle, current.repository.environmentTokens);
  const sameSpec: Test<RepoManifest> = (a, b) => sameValue(a.object.spec, b.object.spec);
  // With its folder gone, the environment may have been renamed.
  const hasLostFolder: Test<RepoManifest> = ({ bundle }) =>
    !current.has(bundle.type === 'file' ? dirname(bundle.id) : (bundle.id.split(/ (?:as|with) /)[0] ?? ''));
  const likenesses = inEither([
    sameBundle,
    (a, b) => isNear(a, b) && sameSpec(a, b),
    isNear,
    (a, b) => hasLostFolder(a, b) && sameSpec(a, b),
    hasLostFolder,
  ]);

  const numbers = new Map(later.map((each, index) => [each, index]));
  const underItsDeployer = (each: RepoManifest): string => {
    const { declaration = each, name } = each.bundle.deployer ?? {};
    return `${numbers.get(pairs.get(declaration) ?? declaration)} ${name} ${nameOf(each)}`;
  };
  const [loose, deployed] = [
    later.filter(({ bundle }) => !bundle.deployer),
    later.filter(({ bundle }) => bundle.deployer),
  ];
  pairOff(levels[0] ?? [], loose, nameOf, likenesses);
  // What stays under its deployer is paired first, so that nothing which has moved can take its place.
  for (const level of levels) {
    for (const each of levels.slice(1)) pairOff(each, deployed, underItsDeployer, inEither([sameBundle, () => true]));
    pairOff(level, later, nameOf, likenesses);
  }
  return pairs;
}

/** Among those with one key, each test in turn pairs off what the earlier ones have left. */
export function pair<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => string,
  tests: Test<T>[],
): Map<T, T> {
  const candidates = groupBy(after, keyOf);
  const pairs = new Map<T, T>();
  for (const fits of tests) {
    for (const item of before.filter((each) => !pairs.has(each))) {
      const left: T[] = candidates.get(keyOf(item)) ?? [];
      const index = left.findIndex((other) => fits(item, other));
      for (const other of index < 0 ? [] : left.splice(index, 1)) pairs.set(item, other);
    }
  }
  return pairs;
}
