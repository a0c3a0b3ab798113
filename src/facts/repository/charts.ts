// The Helm charts in a repository: their files, their subcharts, and what else they depend on.
import { basename, join, resolve } from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import { mergeValues, versionAt, type Install } from '../../domain/repository/installs.ts';
import { itemsAt, valueAt, type LocatedValue } from '../../domain/repository/manifests.ts';
import { parseAckChartName } from '../../domain/repository/pins.ts';
import { readArchiveText, type ChartLayout } from '../../io/repository/helm.ts';
import { exists, isFolder, listFilesBelow, listPaths, realPath } from '../../io/repository/tree.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { dig, isFields, listAt, textAt, textsAt } from '../../lib/values.ts';
import { ACK_API_VERSION, type RepoFiles } from './files.ts';

const DEEPEST_SUBCHART = 10;
const READS_FILE = /\.Files\.\w+ +(?:\(printf +)?"(\w[\w.-]*)["/]/g;

export interface LocalChart extends ChartLayout {
  /** The keys for this chart's values in its parent's values: one for each time the parent depends on it. */
  aliases: string[];
  /** Chart.yaml, or in an old chart requirements.yaml. */
  requirements: LocatedValue;
  /** Its templates, its values.yaml and the files that the templates read, with symlinks resolved. */
  ownFiles: string[];
  chartYaml: LocatedValue;
  defaults?: LocatedValue;
  subcharts: LocalChart[];
}

/** Throws a UserError. */
export function readChart(folder: string, files: RepoFiles, depth = 0): LocalChart {
  const readDocument = (name: string): LocatedValue | undefined =>
    exists(join(folder, name)) ? files.documents(join(folder, name))[0] : undefined;
  const chartYaml = readDocument('Chart.yaml');
  if (!chartYaml || !isFields(chartYaml.value) || depth > DEEPEST_SUBCHART)
    throw new UserError(`${files.tree.nameOf(folder)} is not a usable chart`);
  const requirements = readDocument('requirements.yaml') ?? chartYaml;
  const dependencies = listAt(requirements.value, 'dependencies');
  const vendored = listPaths(join(folder, 'charts'));
  const fileDependencies = dependencies
    .flatMap((each) => /^file:\/\/(.+)/.exec(textAt(each, 'repository') ?? '')?.[1] ?? [])
    .map((path) => resolve(folder, path));
  // A dependency that is not vendored may be published from this repository, so look for it by name.
  const published = dependencies.flatMap((each) => {
    const name = textAt(each, 'name') ?? '';
    const isVendored = vendored.some((path) => basename(path) === name || isArchiveOf(path, name));
    const isRemote = /^(?!file:)./.test(textAt(each, 'repository') ?? '');
    return (isRemote && !isVendored && !parseAckChartName(name) && files.findChartByName(name)) || [];
  });
  const subcharts = unique(
    [...vendored, ...fileDependencies, ...published].filter((path) => exists(join(path, 'Chart.yaml'))).map(realPath),
  ).map((path) => {
    const chart = readChart(path, files, depth + 1);
    return { ...chart, aliases: listAliases(chart.name, dependencies) };
  });
  // Skip the archive of a chart that is also present as a folder, or it would be rendered twice.
  const archives = vendored.filter(
    (path) => path.endsWith('.tgz') && !subcharts.some(({ name }) => isArchiveOf(path, name)),
  );
  const isAvailable = (name = ''): boolean =>
    subcharts.some((chart) => chart.name === name) || archives.some((path) => isArchiveOf(path, name));
  const name = textAt(chartYaml.value, 'name') ?? basename(folder);
  const metadata = {
    ...chartYaml.value,
    version: versionAt(chartYaml.value, 'version'),
    appVersion: versionAt(chartYaml.value, 'appVersion'),
    // Removed, because without a cluster Helm would check it against an arbitrary Kubernetes version.
    kubeVersion: undefined,
    dependencies: dependencies
      .filter((each) => isAvailable(textAt(each, 'name')))
      // Helm ignores a condition or an alias unless the version matches, so accept any version.
      .map((each) => (published.length > 0 ? { ...(each as object), version: '>=0.0.0-0' } : each)),
  };
  const [defaults, ownFiles] = [readDocument('values.yaml'), listOwnFiles(folder, files)];
  return { folder, name, aliases: [name], chartYaml, requirements, ownFiles, defaults, metadata, subcharts, archives };
}

/** The keys under which a parent with these `dependencies` gives a subchart its values. */
export function listAliases(name: string, dependencies: readonly unknown[]): string[] {
  const uses = dependencies.filter((each) => textAt(each, 'name') === name);
  return uses.length > 0 ? uses.map((each) => textAt(each, 'alias') ?? name) : [name];
}

function listOwnFiles(folder: string, { tree }: RepoFiles): string[] {
  const listBelow = (name: string): string[] => listFilesBelow(join(folder, name), [tree.root, folder]);
  const templatesAndValues = [...listBelow('templates'), ...listBelow('values.yaml')];
  const readByTemplates = templatesAndValues
    .flatMap((file) => [...(tree.textIf(file, /\.Files\./)?.matchAll(READS_FILE) ?? [])])
    .flatMap(([, name = '']) => listBelow(name));
  return unique([...templatesAndValues, ...readByTemplates]);
}

export function flattenChart(chart: LocalChart): LocalChart[] {
  return [chart, ...chart.subcharts.flatMap(flattenChart)];
}

export function listChartFiles(chart: LocalChart): string[] {
  return flattenChart(chart).flatMap(({ ownFiles }) => ownFiles);
}

function isArchiveOf(path: string, name: string): boolean {
  return basename(path).startsWith(name) && /^-v?\d/.test(basename(path).slice(name.length));
}

function listLocked(chart: LocalChart, read: (file: string) => LocatedValue[]): LocatedValue[] {
  const lock = join(chart.folder, chart.requirements === chart.chartYaml ? 'Chart.lock' : 'requirements.lock');
  return exists(lock) ? read(lock).flatMap((each) => itemsAt(each, 'dependencies')) : [];
}

export interface ArchiveUse {
  /** The versions or ranges that the chart and its lock file ask for. */
  wanted: string[];
  /** Whether the archive has a version that they all allow. */
  fits: boolean;
}

/** For each subchart archive with ACK objects, by its name. A controller's chart is reviewed as a pin instead. */
export function listArchiveUses(chart: LocalChart, files: RepoFiles): [string, ArchiveUse][] {
  return chart.archives.flatMap((path) => {
    const [, name = '', version = ''] = /^(.+?)-(v?\d+\.\d.*)\.tgz$/.exec(basename(path)) ?? [];
    if (parseAckChartName(name) || !ACK_API_VERSION.test(readArchiveText(path))) return [];
    const wanted = [
      ...itemsAt(chart.requirements, 'dependencies'),
      ...listLocked(chart, (file) => files.tryDocuments(file)),
    ].flatMap(({ value }) => (textAt(value, 'name') === name ? (versionAt(value, 'version') ?? '*') : []));
    const fits = wanted.length > 0 && wanted.every((range) => satisfies(version, range, { includePrerelease: true }));
    return [[files.tree.nameOf(path), { wanted: unique(wanted), fits }]];
  });
}

/** One install per enabled remote dependency. A local copy of a controller's chart also counts as an install. */
export function listDependencies(
  chart: LocalChart,
  layers: readonly LocatedValue[],
  parent: Install | undefined,
  files: RepoFiles,
): Install[] {
  const valueLayers = [...(chart.defaults ? [chart.defaults] : []), ...layers];
  const values = mergeValues(valueLayers.map(({ value }) => value));
  const locked = listLocked(chart, (file) => files.documents(file));
  const toInstall = (name: string, address: string, pinned: LocatedValue, ownValues: LocatedValue[]): Install => ({
    tool: 'Helm',
    name,
    tokens: [],
    ...parent,
    chart: address,
    path: undefined,
    version: versionAt(pinned.value, 'version'),
    locateVersion: () => pinned.locate(['version']),
    values: ownValues,
  });
  const valuesUnder = (alias: string): LocatedValue[] => valueLayers.map((layer) => valueAt(layer, alias));
  const dependencies = itemsAt(chart.requirements, 'dependencies');
  const remote = dependencies.flatMap((dependency) => {
    const [name = '', repository = '', alias = name] = ['name', 'repository', 'alias'].map((key) =>
      textAt(dependency.value, key),
    );
    const isLocal = chart.subcharts.some((each) => each.name === name) && !repository.includes('aws-controllers-k8s');
    if (isLocal || isSwitchedOff(dependency.value, values)) return [];
    const isExact = /^v?\d+\.\d+\.\d+$/.test(versionAt(dependency.value, 'version') ?? '');
    const pinned = (isExact ? undefined : locked.find(({ value }) => textAt(value, 'name') === name)) ?? dependency;
    return toInstall(name, `${repository.replace(/\/+$/, '')}/${name}`, pinned, valuesUnder(alias));
  });
  const nested = chart.subcharts.flatMap((subchart) =>
    subchart.aliases.flatMap((alias) => {
      const entry = dependencies.find(({ value }) => (textAt(value, 'alias') ?? textAt(value, 'name')) === alias);
      return isSwitchedOff(entry?.value, values) ? [] : listDependencies(subchart, valuesUnder(alias), parent, files);
    }),
  );
  const mayBeController =
    remote.length === 0 && isFolder(join(chart.folder, 'crds')) && dig(values, 'image') !== undefined;
  return [...(mayBeController ? [toInstall(chart.name, chart.name, chart.chartYaml, valueLayers)] : remote), ...nested];
}

/** As in Helm, the first condition that is set decides. If none is set, the tags decide. */
function isSwitchedOff(dependency: unknown, values: unknown): boolean {
  const conditions = textAt(dependency, 'condition')?.split(',') ?? [];
  const decided = conditions
    .map((key) => dig(values, ...key.trim().split('.')))
    .find((value) => typeof value === 'boolean');
  const tags = textsAt(dependency, 'tags').map((tag) => dig(values, 'tags', tag));
  return decided === undefined ? tags.includes(false) && !tags.includes(true) : !decided;
}
