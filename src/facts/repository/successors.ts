// Pairs each object of one revision with what it has become in another.
import { dirname } from 'node:path/posix';
import { groupOf } from '../../domain/kube/object.ts';
import type { Declared } from '../../domain/repository/declared.ts';
import { deployersAbove } from '../../domain/repository/deployers.ts';
import { areApart } from '../../domain/repository/environments.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { sameValue } from '../../lib/values.ts';
import type { Repository } from '../../model/repository-facts.ts';
import type { Contents } from './contents.ts';

export interface Revision {
  repository: Repository;
  contents: Contents;
  /** Whether it has this file or folder, named from the root. */
  has(name: string): boolean;
  holdsAck(name: string): boolean;
  /** For each file or folder that could not be read: its name, and those of the files in it that have ACK objects. */
  unreadFiles: Map<string, { name: string; holding: string[] }>;
}

type Test<T> = (a: T, b: T) => boolean;

export const nameOf = ({ object, template }: Declared): string =>
  `${object.kind}.${groupOf(object)} ${template !== undefined} ${object.metadata.name}`;

export const sameNamespace: Test<Declared> = (a, b) => a.object.metadata.namespace === b.object.metadata.namespace;

/** Every object and every deployer's declaration, each level deployed by the one before it. */
export function levelsOf({ declared, deployers }: Contents): Declared[][] {
  const all = unique([...deployers.map(({ declaration }) => declaration), ...declared]);
  return [...groupBy(all, ({ unit }) => deployersAbove(unit.deployer).length)]
    .sort(([a], [b]) => a - b)
    .map(([, level]) => level);
}

/** An object that has moved to another file is the same object, unless that is of another environment. */
export function successorsOf(old: Revision, current: Revision): Map<Declared, Declared> {
  const [levels, later] = [levelsOf(old.contents), levelsOf(current.contents).flat()];
  const [pairs, taken] = [new Map<Declared, Declared>(), new Set<Declared>()];
  const pairOff = (
    before: Declared[],
    after: Declared[],
    keyOf: (each: Declared) => string,
    tests: Test<Declared>[],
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
  const mayBeSameNamespace: Test<Declared> = (a, b) =>
    [a, b].some(({ object }) => object.metadata.namespace === undefined);
  const inEither = (likenesses: Test<Declared>[]): Test<Declared>[] =>
    [sameNamespace, mayBeSameNamespace].flatMap((namespace) =>
      likenesses.map(
        (isLike): Test<Declared> =>
          (a, b) =>
            namespace(a, b) && isLike(a, b),
      ),
    );
  const sameUnit: Test<Declared> = (a, b) => a.unit.id === b.unit.id && a.template === b.template;
  const isNear: Test<Declared> = (a, b) => !areApart(a.unit, b.unit, current.repository.tellingWords);
  const sameSpec: Test<Declared> = (a, b) => sameValue(a.object.spec, b.object.spec);
  // With its folder gone, the environment may have been renamed.
  const hasLostFolder: Test<Declared> = ({ unit }) =>
    !current.has(unit.type === 'file' ? dirname(unit.id) : (unit.id.split(/ (?:as|with) /)[0] ?? ''));
  const likenesses = inEither([
    sameUnit,
    (a, b) => isNear(a, b) && sameSpec(a, b),
    isNear,
    (a, b) => hasLostFolder(a, b) && sameSpec(a, b),
    hasLostFolder,
  ]);

  const numbers = new Map(later.map((each, index) => [each, index]));
  const underItsDeployer = (each: Declared): string => {
    const { declaration = each, name } = each.unit.deployer ?? {};
    return `${numbers.get(pairs.get(declaration) ?? declaration)} ${name} ${nameOf(each)}`;
  };
  const [loose, deployed] = [later.filter(({ unit }) => !unit.deployer), later.filter(({ unit }) => unit.deployer)];
  pairOff(levels[0] ?? [], loose, nameOf, likenesses);
  // What stays under its deployer is paired first, so that nothing which has moved can take its place.
  for (const level of levels) {
    for (const each of levels.slice(1)) pairOff(each, deployed, underItsDeployer, inEither([sameUnit, () => true]));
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
