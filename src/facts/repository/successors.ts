// Pairs each object of one revision with what it has become in another.
import { dirname } from 'node:path/posix';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { environmentsDiffer } from '../../domain/repository/environments.ts';
import { toObjectKey, type RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { sameValue } from '../../lib/values.ts';
import type { RepoContents } from './contents.ts';
import type { Revision } from './revision.ts';

/** Whether an item of the base and one of the work tree may be the same. */
type Test<T> = (a: T, b: T) => boolean;

export const haveSameNamespace: Test<RepoManifest> = (a, b) =>
  a.object.metadata.namespace === b.object.metadata.namespace;

/** All objects and declarations of deployers, in levels. Each level is deployed by the one before it. */
export function groupByDeployDepth({ manifests, deployers }: RepoContents): RepoManifest[][] {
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
    const free = after.filter((each) => !taken.has(each));
    for (const [was, is] of pair(left, free, keyOf, tests)) {
      pairs.set(was, is);
      taken.add(is);
    }
  };
  const mayBeSameNamespace: Test<RepoManifest> = (a, b) =>
    [a, b].some(({ object }) => object.metadata.namespace === undefined);
  const inEither = (similarities: Test<RepoManifest>[]): Test<RepoManifest>[] =>
    [haveSameNamespace, mayBeSameNamespace].flatMap((namespace) =>
      similarities.map(
        (isSimilar): Test<RepoManifest> =>
          (a, b) =>
            namespace(a, b) && isSimilar(a, b),
      ),
    );
  const sameBundle: Test<RepoManifest> = (a, b) => a.bundle.id === b.bundle.id && a.template === b.template;
  const isNear: Test<RepoManifest> = (a, b) => !environmentsDiffer(a, b, current.repository.environmentTokens);
  const sameSpec: Test<RepoManifest> = (a, b) => sameValue(a.object.spec, b.object.spec);
  // With its folder gone, the environment may have been renamed.
  const hasLostFolder: Test<RepoManifest> = ({ bundle }) =>
    !current.has(bundle.type === 'file' ? dirname(bundle.id) : bundle.source);
  const similarities = inEither([
    sameBundle,
    (a, b) => isNear(a, b) && sameSpec(a, b),
    isNear,
    (a, b) => hasLostFolder(a, b) && sameSpec(a, b),
    hasLostFolder,
  ]);

  const numbers = new Map(later.map((each, index) => [each, index]));
  const underItsDeployer = (each: RepoManifest): string => {
    const { declaration = each, name } = each.bundle.deployer ?? {};
    return `${numbers.get(pairs.get(declaration) ?? declaration)} ${name} ${toObjectKey(each)}`;
  };
  const [loose, deployed] = [
    later.filter(({ bundle }) => !bundle.deployer),
    later.filter(({ bundle }) => bundle.deployer),
  ];
  pairOff(levels[0] ?? [], loose, toObjectKey, similarities);
  // What stays under its deployer is paired first, so that nothing which has moved can take its place.
  for (const level of levels) {
    for (const each of levels.slice(1)) pairOff(each, deployed, underItsDeployer, inEither([sameBundle, () => true]));
    pairOff(level, later, toObjectKey, similarities);
  }
  return pairs;
}

/** Pairs items that have the same key. Each test in turn pairs those that the earlier tests have left. */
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
