// The Helm charts in a repository: what they depend on, and what they render.
import { basename, dirname, join, resolve } from 'node:path';
import { asObject, type KubeObject } from '../../domain/kube/object.ts';
import {
  itemsAt,
  valueAt,
  type Bundle,
  type LocatedValue,
  type RepoManifest,
  type UnreadSource,
} from '../../domain/repository/manifests.ts';
import { mergeValues, versionAt, type Install } from '../../domain/repository/installs.ts';
import { parseAckChartName } from '../../domain/repository/pins.ts';
import { findMissingValues, withPlaceholders, withoutUnparsable } from '../../domain/repository/required-values.ts';
import { declaresKind, listPossibleAckObjects, locatorInTemplate } from '../../domain/repository/template-origin.ts';
import { readArchiveText, renderLocalChart, type ChartLayout } from '../../io/repository/helm.ts';
import { exists, isFolder, isWithin, listFilesBelow, listPaths, realPath } from '../../io/repository/tree.ts';
import { remember, unique } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig, isFields, listAt, textAt, textsAt } from '../../lib/values.ts';
import { ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD, digestDeployers, type RepositoryFiles } from './files.ts';

const DEEPEST_SUBCHART = 10;

export interface LocalChart extends ChartLayout {
  name: string;
  /** The names under which its parent holds its values, one for each time that it depends on it. */
  aliases: string[];
  /** Chart.yaml, or in an old chart requirements.yaml. */
  requiring: LocatedValue;
  /** Its own templates and values, and the files that those read, with links resolved. */
  members: string[];
  written: LocatedValue;
  defaults?: LocatedValue;
  subcharts: LocalChart[];
}

export function findChartFolders({ tree }: RepositoryFiles): string[] {
  return tree.files.filter((file) => basename(file) === 'Chart.yaml').map((file) => dirname(file));
}

/** Throws a UserError. */
export function readChart(folder: string, files: RepositoryFiles, depth = 0): LocalChart {
  const documentOf = (name: string): LocatedValue | undefined =>
    exists(join(folder, name)) ? files.documents(join(folder, name))[0] : undefined;
  const written = documentOf('Chart.yaml');
  if (!written || !isFields(written.value) || depth > DEEPEST_SUBCHART)
    throw new UserError(`${files.tree.nameOf(folder)} is not a usable chart`);
  const requiring = documentOf('requirements.yaml') ?? written;
  const dependencies = listAt(requiring.value, 'dependencies');
  const vendored = listPaths(join(folder, 'charts'));
  const beside = dependencies
    .flatMap((each) => /^file:\/\/(.+)/.exec(textAt(each, 'repository') ?? '')?.[1] ?? [])
    .map((path) => resolve(folder, path));
  // A dependency that has not been fetched may be published from this repository.
  const published = dependencies.flatMap((each) => {
    const name = textAt(each, 'name') ?? '';
    const isHere = vendored.some((path) => basename(path) === name || isArchiveOf(path, name));
    const isRemote = /^(?!file:)./.test(textAt(each, 'repository') ?? '');
    return (isRemote && !isHere && !parseAckChartName(name) && files.findChartByName(name)) || [];
  });
  const subcharts = unique(
    [...vendored, ...beside, ...published].filter((path) => exists(join(path, 'Chart.yaml'))).map(realPath),
  ).map((path) => {
    const chart = readChart(path, files, depth + 1);
    const uses = dependencies.filter((each) => textAt(each, 'name') === chart.name);
    return uses.length > 0 ? { ...chart, aliases: uses.map((each) => textAt(each, 'alias') ?? chart.name) } : chart;
  });
  // A packed copy of a chart that is also at hand as a folder would be rendered twice.
  const archives = vendored.filter(
    (path) => path.endsWith('.tgz') && !subcharts.some(({ name }) => isArchiveOf(path, name)),
  );
  const isAtHand = (name = ''): boolean =>
    subcharts.some((chart) => chart.name === name) || archives.some((path) => isArchiveOf(path, name));
  const name = textAt(written.value, 'name') ?? basename(folder);
  const metadata = {
    ...written.value,
    version: versionAt(written.value, 'version'),
    appVersion: versionAt(written.value, 'appVersion'),
    // Without a cluster, Helm would hold this to a version of its own choice.
    kubeVersion: undefined,
    dependencies: dependencies
      .filter((each) => isAtHand(textAt(each, 'name')))
      // Helm applies a condition or an alias only to a chart whose version fits.
      .map((each) => (published.length > 0 ? { ...(each as object), version: '>=0.0.0-0' } : each)),
  };
  const [defaults, members] = [documentOf('values.yaml'), listOwnFiles(folder, files)];
  return { folder, name, aliases: [name], written, requiring, members, defaults, metadata, subcharts, archives };
}

function listOwnFiles(folder: string, { tree }: RepositoryFiles): string[] {
  const below = (name: string): string[] => listFilesBelow(join(folder, name), [tree.root, folder]);
  const own = [...below('templates'), ...below('values.yaml')];
  const read = own
    .flatMap((file) => [
      ...(tree.textIf(file, /\.Files\./)?.matchAll(/\.Files\.\w+ +(?:\(printf +)?"(\w[\w.-]*)["/]/g) ?? []),
    ])
    .flatMap(([, name = '']) => below(name));
  return unique([...own, ...read]);
}

export function listChartFiles({ members, subcharts }: LocalChart): string[] {
  return [...members, ...subcharts.flatMap(listChartFiles)];
}

function listArchives({ archives, subcharts }: LocalChart): string[] {
  return [...archives, ...subcharts.flatMap(listArchives)];
}

function isArchiveOf(path: string, name: string): boolean {
  return basename(path).startsWith(name) && /^-v?\d/.test(basename(path).slice(name.length));
}

export function listChartFolders({ folder, subcharts }: LocalChart): string[] {
  return [folder, ...subcharts.flatMap(listChartFolders)];
}

/** The chart's dependencies that are switched on, each as an install with its share of the values. */
export function listDependencies(
  chart: LocalChart,
  layers: readonly LocatedValue[],
  parent: Install | undefined,
  files: RepositoryFiles,
): Install[] {
  const all = [...(chart.defaults ? [chart.defaults] : []), ...layers];
  const values = mergeValues(all.map(({ value }) => value));
  const lock = join(chart.folder, chart.requiring === chart.written ? 'Chart.lock' : 'requirements.lock');
  const locked = exists(lock) ? files.documents(lock).flatMap((each) => itemsAt(each, 'dependencies')) : [];
  const manifests = itemsAt(chart.requiring, 'dependencies').flatMap((dependency): Install[] => {
    const [name = '', repository = ''] = [textAt(dependency.value, 'name'), textAt(dependency.value, 'repository')];
    if (
      isSwitchedOff(dependency.value, values) ||
      chart.subcharts.some((each) => each.name === name && !repository.includes('aws-controllers-k8s'))
    )
      return [];
    const isExact = /^v?\d+\.\d+\.\d+$/.test(versionAt(dependency.value, 'version') ?? '');
    const pinning = (isExact ? undefined : locked.find(({ value }) => textAt(value, 'name') === name)) ?? dependency;
    const shares = all.map((layer) => valueAt(layer, textAt(dependency.value, 'alias') ?? name));
    return [
      {
        tool: 'Helm',
        name,
        tokens: [],
        ...parent,
        chart: `${repository.replace(/\/+$/, '')}/${name}`,
        path: undefined,
        version: versionAt(pinning.value, 'version'),
        locateVersion: () => pinning.locate(['version']),
        values: shares,
      },
    ];
  });
  // The chart may be a copy of a controller's own.
  const own: Install = {
    tool: 'Helm',
    name: chart.name,
    tokens: [],
    ...parent,
    chart: chart.name,
    path: undefined,
    version: versionAt(chart.written.value, 'version'),
    locateVersion: () => chart.written.locate(['version']),
    values: all,
  };
  const nested = chart.subcharts.flatMap((subchart) =>
    subchart.aliases
      .filter(
        (alias) =>
          !isSwitchedOff(
            listAt(chart.requiring.value, 'dependencies').find(
              (each) => (textAt(each, 'alias') ?? textAt(each, 'name')) === alias,
            ),
            values,
          ),
      )
      .flatMap((alias) =>
        listDependencies(
          subchart,
          all.map((layer) => valueAt(layer, alias)),
          parent,
          files,
        ),
      ),
  );
  const isControllers =
    manifests.length === 0 && isFolder(join(chart.folder, 'crds')) && dig(values, 'image') !== undefined;
  return [...(isControllers ? [own] : manifests), ...nested];
}

/** As in Helm, the first condition that is set decides, and otherwise the tags. */
function isSwitchedOff(dependency: unknown, values: unknown): boolean {
  const conditions = textAt(dependency, 'condition')?.split(',') ?? [];
  const decided = conditions
    .map((key) => dig(values, ...key.trim().split('.')))
    .find((value) => typeof value === 'boolean');
  const tags = textsAt(dependency, 'tags').map((tag) => dig(values, 'tags', tag));
  return decided === undefined ? tags.includes(false) && !tags.includes(true) : !decided;
}

export interface Rendering {
  chart: LocalChart;
  bundle: Bundle;
  install?: Install;
  /** The values beyond the chart's own. */
  layers: LocatedValue[];
}

export async function render(
  { chart, bundle, install, layers }: Rendering,
  files: RepositoryFiles,
): Promise<{ manifests: RepoManifest[]; unread: UnreadSource[] }> {
  const { tree, signal } = files;
  const folders = listChartFolders(chart);
  const members = listChartFiles(chart);
  const packed = listArchives(chart).map(readArchiveText);
  const written = members.flatMap((file) => tree.textIf(file, /^/) ?? []);
  const values = withoutUnparsable(written, mergeValues(layers.map(({ value }) => value ?? undefined)));
  const texts = [...written, ...packed, toJson(values ?? {})];
  const mention = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const holding = members.filter((file) => tree.textIf(file, ACK_API_VERSION) !== undefined);
  // A helper or a value may give the apiVersion, or a part of it.
  const containsAck =
    mention(ACK_API_VERSION) ||
    mention(/services\.k8s\.aws\/v\d/) ||
    (mention(/\bapiVersion["']?: *["']?[\w./-]*\{\{/) && mention(/services\.k8s\.aws/));
  const deploys =
    mention(DEPLOYER_KIND) || texts.some((text) => [...files.groups].some((group) => text.includes(`${group}/v`)));
  if (!(containsAck && bundle.selected) && !deploys && !(files.comparesWithBase && mention(NAMESPACE_OR_CRD)))
    return { manifests: [], unread: [] };
  try {
    const stray = tree.externalLinks.find((link) => folders.some((folder) => isWithin(link, folder)));
    if (stray) throw new UserError(`${tree.nameOf(stray)} links to a file outside the repository`);
    const apiVersions = unique(
      texts.flatMap((text) => text.match(/[\w.-]*services\.k8s\.aws\/v\w+(?:\/[A-Z]\w+)?/g) ?? []),
    );
    const releaseName =
      [install?.name, chart.name, 'release'].find((name) => /^[a-z\d](?:[-a-z\d]{0,51}[a-z\d])?$/.test(name ?? '')) ??
      '';
    const namespace = /^[a-z\d-]+$/.test(install?.namespace ?? '') ? install?.namespace : undefined;
    const rendered = (given: unknown): Promise<string> =>
      remember(files.rendered, toJson([chart.folder, chart.omitsDefaults, releaseName, namespace, given]), () =>
        renderLocalChart(chart, chart.name, { releaseName, namespace, values: given, apiVersions }, signal),
      );
    const unread: UnreadSource[] = [];
    const text = await rendered(values).catch((error: unknown) => {
      const templates = chart.members.flatMap((file) => tree.textIf(file, /\brequired\b/) ?? []);
      const missing = containsAck ? findMissingValues(templates, mergeValues([chart.defaults?.value, values])) : [];
      if (!(error instanceof UserError) || missing.length === 0) throw error;
      const reason = `it requires ${listOf(missing)}, which the repository does not give, so it was checked with that unknown; pipe your own rendering to "check -"`;
      unread.push({ bundle, file: chart.folder, reason, containsAck });
      return rendered(withPlaceholders(values, missing));
    });
    const made = new Map<string, KubeObject[]>();
    const helpers = members.flatMap((file) => (isTemplate(file) ? [] : (tree.textIf(file, /\bdefine +"/) ?? [])));
    const manifests = parseDocuments(text, `the rendered ${bundle.id}`, (each) =>
      files.worthParsing.test(each),
    ).flatMap(({ value, template = '' }) => {
      const object = asObject(value);
      if (!object) return [];
      const source = sourceOfTemplate(template.split('/').slice(1), chart, layers);
      remember(made, source.file, () => []).push(object);
      const spelling = holding.filter((each) => !isTemplate(each) && declaresKind(tree.text(each), object));
      const [file = source.file] =
        spelling.length === 1 && !declaresKind(tree.text(source.file), object) ? spelling : [];
      const locate = locatorInTemplate(object, { file, text: tree.text(file) }, source.values);
      const unknownSettings = {
        'what its template asks of the cluster': askedOfCluster(tree.text(source.file), helpers),
      };
      return { value, object, bundle, locate, unknownSettings };
    });
    for (const file of containsAck ? members.filter(isTemplate) : []) {
      const objects = made.get(file) ?? [];
      const expected = listPossibleAckObjects(tree.text(file), helpers, mergeValues([chart.defaults?.value, values]));
      const lacking = expected.filter(({ fits }) => !objects.some(fits)).map(({ kind }) => `its ${kind}`);
      if (expected.length === 0 && objects.length === 0 && holding.includes(file)) lacking.push('its ACK object');
      for (const what of unique(lacking)) {
        const reason = `no values in the repository turn on ${what}; add a file that does to the chart, such as ci/all-values.yaml`;
        unread.push({ bundle, file, reason, containsAck, isSwitchedOff: true });
      }
    }
    return { manifests, unread };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const deployersDigest = digestDeployers(texts);
    return {
      manifests: [],
      unread: [{ bundle, file: chart.folder, reason: error.message, containsAck, deployersDigest }],
    };
  }
}

const ASKS_CLUSTER = /\blookup +["$.(]|\.Release\.(?:IsInstall|IsUpgrade|Revision)\b|\.Capabilities\.KubeVersion\b/;

/** `helm template` answers these as for a first install in an empty cluster, so an upgrade may lack the object. */
function askedOfCluster(template: string, helpers: readonly string[]): string[] | undefined {
  const included = helpers
    .filter((text) => ASKS_CLUSTER.test(text))
    .flatMap((text) => text.split(/\bdefine +(?=")/).slice(1))
    .filter((definition) => template.includes(/^"[^"]*"/.exec(definition)?.[0] ?? ''));
  const lines = [template, ...included].flatMap((text) => text.split('\n')).filter((line) => ASKS_CLUSTER.test(line));
  return lines.length > 0 ? lines.map((line) => line.trim()) : undefined;
}

function isTemplate(file: string): boolean {
  return /[\\/]templates[\\/]/.test(file) && !/^_|\.txt$/.test(basename(file));
}

/** Helm names a template `charts/ALIAS/templates/FILE`, under the chart's own name. */
function sourceOfTemplate(
  steps: string[],
  chart: LocalChart,
  layers: readonly LocatedValue[],
): { file: string; values: LocatedValue[] } {
  const values = [...(chart.defaults ? [chart.defaults] : []), ...layers];
  const subchart =
    steps[0] === 'charts' ? chart.subcharts.find(({ aliases }) => aliases.includes(steps[1] ?? '')) : undefined;
  if (subchart)
    return sourceOfTemplate(
      steps.slice(2),
      subchart,
      values.map((layer) => valueAt(layer, steps[1] ?? '')),
    );
  const file = join(chart.folder, ...steps);
  return { file: exists(file) && !isFolder(file) ? realPath(file) : join(chart.folder, 'Chart.yaml'), values };
}
