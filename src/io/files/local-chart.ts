// Loads a Helm chart and its sub-charts from a folder or a .tgz, without rendering it.
import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { Chart } from '../../domain/helm/chart.ts';
import { CrdParser, type CrdFile } from '../../domain/helm/crd-files.ts';
import { groupBy } from '../../lib/collections.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { dig, isFields } from '../../lib/values.ts';
import { createUnpackBudget, unpackArchive, type ChartFiles, type UnpackBudget } from './chart-archive.ts';
import { filesUnder, isFolder, readBytes } from './read.ts';

const DEEPEST_SUBCHART = 10;
const CRD_KIND = /^kind: *["']?CustomResourceDefinition\b/m;

const isTemplate = (name: string): boolean => name.startsWith('templates/');

export function looksLikeChart(path: string): boolean {
  return /\.(?:tgz|tar\.gz)$/.test(path) || existsSync(join(path, 'Chart.yaml'));
}

export async function loadLocalChart(path: string): Promise<Chart> {
  if (!(await isFolder(path))) return loadChartArchive(await readBytes(path, limits.archiveBytes), path);
  if (!looksLikeChart(path)) throw new UserError(`${path} is not a chart: it has no Chart.yaml`);
  const files: ChartFiles = new Map();
  // Helm follows links to folders.
  for (const file of await filesUnder(path, new Set())) {
    const name = relative(path, file).replaceAll(sep, '/');
    if (isManifestName(name) || name.endsWith('.tgz') || isTemplate(name)) files.set(name, await readBytes(file));
  }
  const budget = createUnpackBudget([...files.values()].reduce((sum, { length }) => sum + length, 0));
  return chartFromFiles(files, path.replace(/\/$/, ''), budget);
}

export async function loadChartArchive(archive: Uint8Array, label: string): Promise<Chart> {
  const budget = createUnpackBudget(archive.length);
  return chartFromFiles(await unpackArchive(archive, label, budget), label, budget);
}

/** A chart and its subcharts share one parser, so that they share one limit on YAML alias expansion. */
async function chartFromFiles(
  files: ChartFiles,
  label: string,
  budget: UnpackBudget,
  parser = new CrdParser(),
  depth = 0,
): Promise<Chart> {
  if (depth > DEEPEST_SUBCHART)
    throw new UserError(`${label}: refused: sub-charts nest more than ${DEEPEST_SUBCHART} deep`);
  const parse = (name: string): unknown =>
    parseDocuments(decodeText(files.get(name) ?? new Uint8Array()), `${label}/${name}`, undefined, parser.aliases)[0]
      ?.value;
  const metadata = parse('Chart.yaml');
  if (!isFields(metadata)) throw new UserError(`${label} is not a chart: it has no Chart.yaml`);
  metadata.dependencies ??= dig(parse('requirements.yaml'), 'dependencies');

  const subcharts: Chart[] = [];
  const nested = [...files].filter(([name]) => /^charts\/[^_.]/.test(name));
  for (const [entry, members] of groupBy(nested, ([name]) => name.split('/', 2).join('/'))) {
    const inner = entry.endsWith('.tgz')
      ? await unpackArchive(members[0][1], `${label}/${entry}`, budget)
      : new Map(members.map(([name, bytes]) => [name.slice(entry.length + 1), bytes]));
    if (inner.has('Chart.yaml'))
      subcharts.push(await chartFromFiles(inner, `${label}/${entry}`, budget, parser, depth + 1));
  }
  const manifests = findManifestFiles(files, label);
  const chart = new Chart(metadata, () => manifests.filter((file) => !needsRendering(file)), subcharts, parser);
  chart.templates = new Map(
    [...files].flatMap(([name, bytes]) => (isTemplate(name) ? [[name, decodeText(bytes)]] : [])),
  );
  chart.unrendered = manifests
    .filter((file) => needsRendering(file) && CRD_KIND.test(file.text))
    .map(({ name }) => name);
  return chart;
}

function findManifestFiles(files: ChartFiles, label: string): CrdFile[] {
  return [...files]
    .filter(([name]) => /^(?:crds|templates)\//.test(name) && isManifestName(name))
    .map(([name, bytes]) => ({
      name: `${label}/${name}`,
      text: decodeText(bytes),
      templated: isTemplate(name),
    }));
}

function needsRendering({ text, templated }: CrdFile): boolean {
  return Boolean(templated) && text.includes('{{');
}

/** If a repository is given, a bare name means a chart in that repository, unless a file has that name. */
export function isRemoteChart(reference: string, repository: string | undefined): boolean {
  return reference.startsWith('oci://') || (repository !== undefined && !existsSync(reference));
}
