// Applies the configuration to one revision's files. Revisions that are compared are read alike, so that a change to
// the configuration can neither hide a deletion nor look like one.
import { basename, dirname, join } from 'node:path';
import { matchPaths, type ChartValues, type Config } from '../../domain/repository/config.ts';
import type { SourceLocation } from '../../domain/repository/manifests.ts';
import { exists, isFolder, isWithin, realPath, type FileTree } from '../../io/repository/tree.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { globTest } from '../../lib/glob.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { canonical } from '../../lib/values.ts';

/** The configurations of two revisions that are compared. */
export interface ComparedConfigs {
  base: Config;
  head: Config;
  /** The work tree's root. */
  root: string;
}

/** An entry of the configuration that matches nothing. */
export interface UnusedEntry {
  location: SourceLocation;
  reason: string;
  /** Whether objects are checked with other values or versions than the team meant. */
  affectsResult: boolean;
}

export function readsAlike(a: Config, b: Config): boolean {
  const summarize = ({ charts, pins, exclude }: Config): string =>
    canonical([
      charts.map(({ chart, id }) => [chart, id]),
      pins.map(({ service, version, paths }) => [service, version, paths]),
      exclude.map(({ pattern }) => pattern),
    ]);
  return summarize(a) === summarize(b);
}

/** Tests an absolute path. It is left out only if each configuration says so, and the user did not ask for it. */
export function matchExcluded(
  tree: FileTree,
  configs: readonly Config[],
  asked: readonly string[],
): (path: string) => boolean {
  if (configs.some(({ exclude }) => exclude.length === 0)) return () => false;
  const tests = configs.map(({ exclude }) => matchPaths(exclude.map(({ pattern }) => pattern)));
  const matches = (path: string): boolean =>
    path !== tree.root && isWithin(path, tree.root) && tests.every((test) => test(tree.nameOf(path), isFolder(path)));
  const exceptions = asked.filter(matches);
  return (path) => matches(path) && !exceptions.some((each) => isWithin(path, each));
}

const listCharts = (tree: FileTree): string[] =>
  tree.files.flatMap((file) => (basename(file) === 'Chart.yaml' ? tree.nameOf(dirname(file)) : []));

export const listSets = ({ charts }: Config, chart: string): ChartValues[] =>
  charts.filter((each) => each.chart === chart || globTest(each.chart)(chart));

function findFile(root: string, name: string): string | undefined {
  const file = join(root, name);
  return exists(file) && !isFolder(file) && isWithin(realPath(file), root) ? file : undefined;
}

/** The configuration as `RepoFiles` has it: an entry for each chart that a pattern matches, with absolute files. */
export function applyConfig(tree: FileTree, own: Config, compared?: ComparedConfigs): Config {
  const charts = listCharts(tree).flatMap((chart) => {
    const [before, after] = [listSets(compared?.base ?? own, chart), listSets(compared?.head ?? own, chart)];
    // Each revision also gets the other's values. Having none counts as an empty set.
    const sets = uniqueBy([...after, ...before], ({ id }) => id);
    if (sets[0] && !sets.some(({ id }) => id === '') && (before.length === 0 || after.length === 0))
      sets.push({ chart, id: '', files: [], location: sets[0].location });
    // A newly listed values file is also compared alone, or a later file's values could hide an edit of it.
    for (const { files, location } of after)
      for (const file of files)
        if (!before.some((set) => set.files.includes(file)) && !sets.some(({ id }) => id === file))
          sets.push({ chart, id: file, files: [file], location });
    // The base borrows a new values file, unless one is gone: a renamed file would render each object twice.
    const isInWorkTree = (name: string): boolean => findFile(compared?.root ?? tree.root, name) !== undefined;
    const spare = compared && before.every(({ files }) => files.every(isInWorkTree)) ? compared.root : tree.root;
    return sets.flatMap((set) => {
      const files = set.files.flatMap((name) => findFile(tree.root, name) ?? findFile(spare, name) ?? []);
      return files.length === set.files.length ? { ...set, chart, files } : [];
    });
  });
  if (!compared) return { ...own, charts };
  // A pin that both have may move, which is a version bump. One that is added or removed says nothing of the cluster.
  const has = ({ pins }: Config, service: string): boolean => pins.some((pin) => pin.service === service);
  const pins = [
    ...own.pins.filter(({ service }) => has(compared.base, service) && has(compared.head, service)),
    ...compared.base.pins.filter(({ service }) => !has(compared.head, service)),
  ];
  return { ...own, charts, pins };
}

/** `tree` must list the whole repository, with the paths that are left out. */
export function findUnusedPaths(tree: FileTree, config: Config): UnusedEntry[] {
  const charts = listCharts(tree);
  const matchesNothing = (pattern: string): boolean => {
    const test = matchPaths([pattern.replace(/^!/, '')]);
    const isMatched = (path: string): boolean => test(tree.nameOf(path));
    return (
      ![tree.files, [...tree.links.keys()], tree.externalLinks].some((paths) => paths.some(isMatched)) &&
      !tree.missingSubmodules.some((path) => test(tree.nameOf(path), true))
    );
  };
  const unused = (location: SourceLocation, reason: string, affectsResult = true): UnusedEntry => ({
    location,
    reason,
    affectsResult,
  });
  return [
    ...config.charts.flatMap((set) => {
      const { chart, files, location } = set;
      if (charts.some((name) => listSets(config, name).includes(set)))
        return files.flatMap((name) =>
          findFile(tree.root, name) ? [] : unused(location, `there is no file ${name}, from the repository's top`),
        );
      const likely = likelySpelling(chart, charts) ?? charts.find((name) => basename(name) === basename(chart));
      return unused(location, `there is no chart at ${chart}${likely ? `. Did you mean ${likely}?` : ''}`);
    }),
    ...uniqueBy(config.pins, ({ paths }) => paths).flatMap(({ paths = [], location }) =>
      paths.filter(matchesNothing).map((pattern) => unused(location, `no path matches ${pattern}`)),
    ),
    ...config.exclude.flatMap(({ pattern, location }) =>
      matchesNothing(pattern) ? unused(location, `no path matches ${pattern}`, false) : [],
    ),
  ];
}
