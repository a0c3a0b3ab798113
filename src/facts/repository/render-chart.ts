// Renders one chart with one set of values, and traces each object back to its template.
import { basename, join } from 'node:path';
import { withValues } from '../../domain/helm/values.ts';
import { asObject, type KubeObject } from '../../domain/kube/object.ts';
import { mergeValues, withPlainPlaceholders, type Install } from '../../domain/repository/installs.ts';
import {
  isExpression,
  valueAt,
  type Bundle,
  type LocatedValue,
  type RepoManifest,
  type ScanResult,
  type UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { declaresKind, listPossibleAckObjects, locatorInTemplate } from '../../domain/repository/template-origin.ts';
import { readArchiveText, renderLocalChart } from '../../io/repository/helm.ts';
import { exists, isFolder, isWithin, realPath } from '../../io/repository/tree.ts';
import { remember, unique, uniqueBy } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig, mapTexts } from '../../lib/values.ts';
import { listIdentities } from '../../domain/repository/template-branches.ts';
import { listTemplateObjects } from '../../domain/repository/template-fields.ts';
import {
  isTemplate,
  listUnfilledValues,
  listUntakenBranches,
  readAckTemplates,
  type AckTemplate,
} from './chart-templates.ts';
import { readChartTexts } from './chart-texts.ts';
import { flattenChart, listChartFiles, type LocalChart } from './charts.ts';
import { ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD, digestDeployers, type RepoFiles } from './files.ts';

interface Rendering {
  chart: LocalChart;
  bundle: Bundle;
  install?: Install;
  /** The values that override the chart's defaults, in order. */
  layers: LocatedValue[];
  /** Whether an install gives all of its values here, so that an empty value stays empty. */
  hasAllValues: boolean;
}

const RELEASE_NAME = /^[a-z\d](?:[-a-z\d]{0,51}[a-z\d])?$/;
const REQUIRED = /\brequired +"[^"]*" +(?:\$\w*)?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *required\b/g;
const PARSED = /\bfrom(?:Json|Yaml) +\$?\.Values\.([\w.]+)|\.Values\.([\w.]+) *\| *from(?:Json|Yaml)\b/g;

export async function renderChart(rendering: Rendering, files: RepoFiles): Promise<ScanResult> {
  const { chart, bundle, install, layers, hasAllValues } = rendering;
  const { tree, signal } = files;
  const charts = flattenChart(chart);
  const unpacked = listChartFiles(chart).flatMap((file) => tree.textIf(file) ?? []);
  const values = withoutUnparsable(unpacked, mergeValues(layers.map(({ value }) => value ?? undefined)));
  const allValues = mergeValues([chart.defaults?.value, values]);
  const texts = [...unpacked, ...charts.flatMap(({ archives }) => archives.map(readArchiveText)), toJson(values ?? {})];
  const mentions = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  // A helper or a value may supply all or part of the apiVersion, so look for the pieces too.
  const containsAck =
    mentions(ACK_API_VERSION) ||
    mentions(/services\.k8s\.aws\/v\d/) ||
    (mentions(/\bapiVersion["']?: *["']?[\w./-]*\{\{/) && mentions(/services\.k8s\.aws/));
  const deploys =
    mentions(DEPLOYER_KIND) || texts.some((text) => [...files.groups].some((group) => text.includes(`${group}/v`)));
  if (!(containsAck && bundle.selected) && !deploys && !(files.hasBase && mentions(NAMESPACE_OR_CRD)))
    return { manifests: [], unread: [] };

  const apiVersions = unique(
    texts.flatMap((text) => text.match(/[\w.-]*services\.k8s\.aws\/v\w+(?:\/[A-Z]\w+)?/g) ?? []),
  );
  const releaseName = [install?.name, chart.name].find((name) => RELEASE_NAME.test(name ?? '')) ?? 'release';
  const namespace = /^[a-z\d-]+$/.test(install?.namespace ?? '') ? install?.namespace : undefined;
  const runHelm = (helmValues: unknown): Promise<string> =>
    remember(files.rendered, toJson([chart.folder, chart.omitsDefaults, releaseName, namespace, helmValues]), () =>
      renderLocalChart(chart, { releaseName, namespace, values: helmValues, apiVersions }, signal),
    );
  const toUnread = (reason: string): UnreadableSource => ({ bundle, file: chart.folder, reason, containsAck });
  try {
    const link = tree.externalLinks.find((each) => charts.some(({ folder }) => isWithin(each, folder)));
    if (link) throw new UserError(`${tree.nameOf(link)} links to a file outside the repository`);
    const templates = containsAck ? readAckTemplates(await readChartTexts(chart, tree, false), values, true) : [];
    const unfilled = hasAllValues ? [] : listUnfilledValues(templates);
    const required = findValueKeys(
      containsAck ? chart.ownFiles.map((file) => tree.textIf(file) ?? '') : [],
      REQUIRED,
    ).filter((key) => (dig(allValues, ...key.split('.')) ?? '') === '');
    const isGenerated = install?.object?.kind === 'ApplicationSet';
    const plain = isGenerated ? mapTexts(values, withPlainPlaceholders) : values;
    // A `$(key)` placeholder is an unknown value to the checks. Each attempt is made only if Helm fails on the last.
    const attempts = [
      { given: values, keys: unfilled },
      { given: plain, keys: unfilled },
      { given: plain, keys: unique([...required, ...unfilled]) },
      { given: plain, keys: required },
    ].map(({ given, keys }) => async () => {
      const placeholders = keys.map((key) => [key, `$(${key})`] as const);
      return { keys, text: await runHelm(withValues(given, placeholders)) };
    });
    const { keys, text } = await attempts.reduce(
      (last, next) => last.catch(next),
      Promise.reject<{ keys: string[]; text: string }>(new UserError('not rendered')),
    );
    const { manifests, byTemplate, findSwitchedOff } = parseOutput(text, rendering, files);
    if (containsAck && files.hasBase)
      for (const template of readAckTemplates(await readChartTexts(chart, tree, true), values, false)) {
        const { file, prefix } = template;
        const printed = byTemplate.get(file) ?? byTemplate.get(prefix + basename(file)) ?? [];
        for (const object of listTemplateObjects(template, printed))
          files.templateObjects.push({ ...object, id: prefix + object.id, bundle });
      }
    const missing = describeMissingValues(keys, required, manifests);
    return {
      manifests,
      unread: [
        ...(missing ? [{ ...toUnread(missing.reason), ...missing }] : []),
        ...(containsAck ? findSwitchedOff(allValues, templates) : []),
      ],
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { manifests: [], unread: [{ ...toUnread(error.message), deployersDigest: digestDeployers(texts) }] };
  }
}

/** `keys` were given placeholders. Only those without which the chart cannot be installed fail the run. */
function describeMissingValues(
  keys: readonly string[],
  required: readonly string[],
  manifests: readonly RepoManifest[],
): Pick<UnreadableSource, 'reason' | 'missingValues' | 'isMinor'> | undefined {
  const objects = manifests.flatMap(({ object }) => (object.apiVersion.includes('services.k8s.aws') ? object : []));
  const isIn = (value: unknown, key: string): boolean => toJson(value).includes(`$(${key})`);
  const needed = keys.filter(
    (key) => required.includes(key) || objects.some(({ metadata }) => isIn(metadata.name, key)),
  );
  const missingValues = keys.filter((key) => needed.includes(key) || objects.some((object) => isIn(object, key)));
  if (missingValues.length === 0) return undefined;
  const what = needed.length > 0 ? `it requires ${listOf(needed)}` : `it prints ${listOf(missingValues)}`;
  const reason = `${what}, which the repository does not give, so it was checked with that unknown`;
  return { reason, missingValues, isMinor: needed.length === 0 };
}

/** Replaces placeholders that reach `fromYaml` or `fromJson` with `{}`. Helm would turn them into an `Error` map. */
function withoutUnparsable(templates: readonly string[], values: unknown): unknown {
  const keys = findValueKeys(templates, PARSED).filter((key) => isExpression(dig(values, ...key.split('.'))));
  return withValues(
    values,
    keys.map((key) => [key, '{}']),
  );
}

function findValueKeys(templates: readonly string[], use: RegExp): string[] {
  return unique(templates.flatMap((text) => [...text.matchAll(use)].flatMap(([, one, other]) => one ?? other ?? [])));
}

interface HelmOutput {
  manifests: RepoManifest[];
  /** By the template's file or, if that is in an archive, by its subchart's key and its name, as in `db.main.yaml`. */
  byTemplate: Map<string, KubeObject[]>;
  /** Lists the ACK objects and branches that the templates can produce, but do not with these values. */
  findSwitchedOff: (values: unknown, templates: readonly AckTemplate[]) => UnreadableSource[];
}

function parseOutput(text: string, { chart, bundle, layers }: Rendering, files: RepoFiles): HelmOutput {
  const { tree } = files;
  const chartFiles = listChartFiles(chart);
  const withAck = chartFiles.filter((file) => tree.textIf(file, ACK_API_VERSION) !== undefined);
  const helpers = chartFiles.flatMap((file) => (isTemplate(file) ? [] : (tree.textIf(file, /\bdefine +"/) ?? [])));
  const byTemplate = new Map<string, KubeObject[]>();
  const documents = parseDocuments(text, `the rendered ${bundle.id}`, (each) => files.worthParsing.test(each));
  const manifests = documents.flatMap(({ value, template = '' }) => {
    const object = asObject(value);
    if (!object) return [];
    const source = findTemplate(template.split('/').slice(1), chart, layers);
    const sourceText = tree.text(source.file);
    const isArchived = basename(source.file) === 'Chart.yaml';
    const prefix = [...template.matchAll(/\/charts\/([^/]+)/g)].map(([, alias]) => `${alias}.`).join('');
    remember(byTemplate, isArchived ? prefix + basename(template) : source.file, () => []).push(object);
    const included = withAck.filter((each) => !isTemplate(each) && declaresKind(tree.text(each), object));
    const [file = source.file] = included.length === 1 && !declaresKind(sourceText, object) ? included : [];
    const locate = locatorInTemplate(object, { file, text: tree.text(file) }, source.values);
    const unknownSettings = { 'what its template asks of the cluster': findClusterQueries(sourceText, helpers) };
    return { value, object, bundle, locate, unknownSettings };
  });
  const findSwitchedOff: HelmOutput['findSwitchedOff'] = (values, templates) =>
    unique(chartFiles.filter(isTemplate)).flatMap((file) => {
      const objects = byTemplate.get(file) ?? [];
      const branches = templates.flatMap((each) =>
        each.file === file ? listUntakenBranches(each, objects, text, bundle) : [],
      );
      const compared = templates.filter((each) => files.hasBase && each.file === file);
      const identities = compared.flatMap((each) => listIdentities(each.pieces, each.values));
      const known = remember(files.identities, bundle, () => new Set<string>());
      for (const part of identities.flatMap(({ parts }) => parts)) known.add(part);
      const expected = listPossibleAckObjects(tree.text(file), helpers, values);
      const missingKinds = expected.filter(({ fits }) => !objects.some(fits)).map(({ kind }) => kind);
      if (expected.length === 0 && objects.length === 0 && withAck.includes(file)) missingKinds.push('ACK object');
      const [fragments, unjudged] = [
        branches.filter((each) => each.fragment),
        branches.filter((each) => !each.fragment),
      ];
      const offObjects = unique(missingKinds).map((kind) => {
        const isMinor = fragments.some(({ fragment }) => [fragment?.object.kind, 'ACK object'].includes(kind));
        const reason = `no values in the repository turn on its ${kind}${isMinor ? ', so only its fields and their types were checked' : ''}`;
        const identity = identities.flatMap((each) => ([each.kind, 'ACK object'].includes(kind) ? each.parts : []));
        return { bundle, file, reason, containsAck: true, isSwitchedOff: true, isMinor, identity };
      });
      // One gap is enough for a template of which nothing could be judged.
      const isSaid = objects.length === 0 && offObjects.some(({ isMinor }) => !isMinor);
      return [...offObjects, ...fragments, ...(isSaid ? [] : uniqueBy(unjudged, ({ reason }) => reason))];
    });
  return { manifests, byTemplate, findSwitchedOff };
}

const ASKS_CLUSTER = /\blookup +["$.(]|\.Release\.(?:IsInstall|IsUpgrade|Revision)\b|\.Capabilities\.KubeVersion\b/;

/** The lines that query the cluster. `helm template` assumes a first install, so a real upgrade may differ. */
function findClusterQueries(template: string, helpers: readonly string[]): string[] | undefined {
  const included = helpers
    .filter((text) => ASKS_CLUSTER.test(text))
    .flatMap((text) => text.split(/\bdefine +(?=")/).slice(1))
    .filter((definition) => template.includes(/^"[^"]*"/.exec(definition)?.[0] ?? ''));
  const lines = [template, ...included].flatMap((text) => text.split('\n')).filter((line) => ASKS_CLUSTER.test(line));
  return lines.length > 0 ? lines.map((line) => line.trim()) : undefined;
}

/** Finds the file for the segments of a Helm source path, such as `charts/ALIAS/templates/FILE`. */
function findTemplate(
  segments: string[],
  chart: LocalChart,
  layers: LocatedValue[],
): { file: string; values: LocatedValue[] } {
  const values = [...(chart.defaults ? [chart.defaults] : []), ...layers];
  const [first, alias = '', ...rest] = segments;
  const subchart = chart.subcharts.find(({ aliases }) => first === 'charts' && aliases.includes(alias));
  if (subchart)
    return findTemplate(
      rest,
      subchart,
      values.map((layer) => valueAt(layer, alias)),
    );
  const file = join(chart.folder, ...segments);
  return { file: exists(file) && !isFolder(file) ? realPath(file) : join(chart.folder, 'Chart.yaml'), values };
}
