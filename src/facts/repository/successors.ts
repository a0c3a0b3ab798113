// Pairs each object of the base revision with its successor: the same object in the work tree.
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

/** Groups manifests and deployers' declarations by how many deployers are above them, shallowest first. */
export function groupByDeployDepth({ manifests, deployers }: RepoContents): RepoManifest[][] {
  const all = unique([...deployers.map(({ declaration }) => declaration), ...manifests]);
  return [...groupBy(all, ({ bundle }) => deployerChain(bundle.deployer).length)]
    .sort(([a], [b]) => a - b)
    .map(([, level]) => level);
}

/** An object that moved to another file is still the same object, unless that file is for another environment. */
export function findSuccessors(old: Revision, current: Revision): Map<RepoManifest, RepoManifest> {
  const [levels, currentObjects] = [groupByDeployDepth(old.contents), groupByDeployDepth(current.contents).flat()];
  const [pairs, claimed] = [new Map<RepoManifest, RepoManifest>(), new Set<RepoManifest>()];
  const pairOff = (
    before: RepoManifest[],
    after: RepoManifest[],
    keyOf: (each: RepoManifest) => string,
    tests: Test<RepoManifest>[],
  ): void => {
    const unpaired = before.filter((each) => !pairs.has(each));
    if (unpaired.length === 0) return;
    const unclaimed = after.filter((each) => !claimed.has(each));
    for (const [item, successor] of pairByKey(unpaired, unclaimed, keyOf, tests)) {
      pairs.set(item, successor);
      claimed.add(successor);
    }
  };
  const mayBeSameNamespace: Test<RepoManifest> = (a, b) =>
    [a, b].some(({ object }) => object.metadata.namespace === undefined);
  const withNamespace = (similarities: Test<RepoManifest>[]): Test<RepoManifest>[] =>
    [haveSameNamespace, mayBeSameNamespace].flatMap((namespace) =>
      similarities.map(
        (isSimilar): Test<RepoManifest> =>
          (a, b) =>
            namespace(a, b) && isSimilar(a, b),
      ),
    );
  const sameBundle: Test<RepoManifest> = (a, b) => a.bundle.id === b.bundle.id && a.template === b.template;
  const sameEnvironment: Test<RepoManifest> = (a, b) => !environmentsDiffer(a, b, current.repository.environmentTokens);
  const sameSpec: Test<RepoManifest> = (a, b) => sameValue(a.object.spec, b.object.spec);
  // If its folder is gone, the environment may have been renamed, so allow a match in any environment.
  const hasLostFolder: Test<RepoManifest> = ({ bundle }) =>
    !current.has(bundle.type === 'file' ? dirname(bundle.id) : bundle.source);
  const similarities = withNamespace([
    sameBundle,
    (a, b) => sameEnvironment(a, b) && sameSpec(a, b),
    sameEnvironment,
    (a, b) => hasLostFolder(a, b) && sameSpec(a, b),
    hasLostFolder,
  ]);

  const indexes = new Map(currentObjects.map((each, index) => [each, index]));
  const deployerKey = (each: RepoManifest): string => {
    const { declaration = each, name } = each.bundle.deployer ?? {};
    return `${indexes.get(pairs.get(declaration) ?? declaration)} ${name} ${toObjectKey(each)}`;
  };
  const [undeployed, deployed] = [
    currentObjects.filter(({ bundle }) => !bundle.deployer),
    currentObjects.filter(({ bundle }) => bundle.deployer),
  ];
  pairOff(levels[0] ?? [], undeployed, toObjectKey, similarities);
  // First pair the objects that keep their deployer, so that a moved object cannot take their successor.
  for (const level of levels) {
    for (const each of levels.slice(1)) pairOff(each, deployed, deployerKey, withNamespace([sameBundle, () => true]));
    pairOff(level, currentObjects, toObjectKey, similarities);
  }
  return pairs;
}

/** Pairs items that have the same key. The tests are tried in order, each on the items that are still unpaired. */
export function pairByKey<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => string,
  tests: Test<T>[],
): Map<T, T> {
  const candidates = groupBy(after, keyOf);
  const pairs = new Map<T, T>();
  for (const matches of tests) {
    for (const item of before.filter((each) => !pairs.has(each))) {
      const remaining: T[] = candidates.get(keyOf(item)) ?? [];
      const index = remaining.findIndex((other) => matches(item, other));
      for (const other of index < 0 ? [] : remaining.splice(index, 1)) pairs.set(item, other);
    }
  }
  return pairs;
}
