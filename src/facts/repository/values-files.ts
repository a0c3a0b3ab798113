// Finds the values files that no install refers to, but that a pipeline may pass to a chart with -f.
import { relative, sep } from 'node:path';
import type { ChartValues } from '../../domain/repository/config.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { listChartFiles, type LocalChart } from './charts.ts';
import { ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD, type RepoFiles } from './files.ts';
import { readValues } from './install-inputs.ts';
import { isKustomizationFile } from './kustomization-file.ts';
import type { InstallContext, Scan } from './scan.ts';

/** The usual names of values files, relative to the chart. */
const VALUES_FILE = /^(?:values[-._][^/]+|[^/]+[-._]values|(?:ci|values|envs?|environments)\/.+)\.ya?ml$/;
const NOT_A_MANIFEST = /^(?![^]*(?:^|\n)(?:apiVersion|kind):)/;

export interface RenderJob {
  chart: LocalChart;
  context?: InstallContext;
  /** The values to render with, if they are not an install's. Only a set from the configuration has a `location`. */
  set?: Pick<ChartValues, 'id' | 'files' | 'values'> & Partial<Pick<ChartValues, 'location'>>;
}

function toJob(chart: LocalChart, file: string, { tree }: RepoFiles): RenderJob {
  return { chart, set: { id: tree.nameOf(file), files: [file] } };
}

export function findValuesBeside(charts: readonly LocalChart[], { files, valuesFiles }: Scan): RenderJob[] {
  return charts.flatMap((chart) =>
    files.tree.files
      .filter((file) => isWithin(file, chart.folder) && !valuesFiles.has(file))
      .filter((file) => VALUES_FILE.test(relative(chart.folder, file).replaceAll(sep, '/')))
      .map((file) => toJob(chart, file, files)),
  );
}

/** Finds values files outside the usual places, by their top-level keys and by the chart's name in their path. */
export function findValuesElsewhere(
  charts: readonly LocalChart[],
  allCharts: readonly LocalChart[],
  remoteInstalls: readonly InstallContext[],
  beside: readonly RenderJob[],
  scan: Scan,
): RenderJob[] {
  const { tree, groups } = scan.files;
  const listKeysUsed = (chart: LocalChart, pattern?: RegExp): string[] => [
    ...chart.ownFiles.flatMap((file) => tree.textIf(file, pattern)?.match(/(?<=\.Values\.)\w+/g) ?? []),
    ...chart.subcharts.flatMap((each) => (listKeysUsed(each, pattern).length > 0 ? each.aliases : [])),
  ];
  // Values also affect ACK objects through their deployers, Namespaces and CRDs.
  const patterns = [ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD].map(({ source }) => source);
  const relevant = new RegExp([...patterns, ...[...groups].map((group) => `${group}/v`)].join('|'), 'i');
  const candidates = charts.flatMap((chart) => {
    const critical = listKeysUsed(chart, relevant);
    if (critical.length === 0) return [];
    return { chart, critical, known: new Set([...listKeysUsed(chart), ...Object.keys(chart.defaults?.value ?? {})]) };
  });
  if (candidates.length === 0) return [];
  // Called for its side effect: it adds the install's files to `scan.valuesFiles`, which are skipped below.
  for (const context of remoteInstalls) readValues(context, undefined, scan);
  const alreadyUsed = new Set([
    ...scan.valuesFiles,
    ...allCharts.flatMap(listChartFiles),
    ...beside.flatMap(({ set }) => set?.files ?? []),
  ]);
  return tree.files.flatMap((valuesFile) => {
    const text = /\.ya?ml$/.test(valuesFile) && !alreadyUsed.has(valuesFile) && tree.textIf(valuesFile, NOT_A_MANIFEST);
    const keys = (text && text.match(/^[\w-]+(?=:)/gm)) || [];
    const matching = candidates.filter(({ known }) => keys.filter((key) => known.has(key)).length > keys.length / 2);
    if (matching.length === 0 || isKustomizationFile(valuesFile)) return [];
    const path = `/${tree.nameOf(valuesFile).replace(/[._-]/g, '/')}`;
    const chartsInPath = allCharts.filter(
      ({ name, folder }) =>
        path.includes(`/${name.replace(/[._-]/g, '/')}/`) || (folder !== tree.root && isWithin(valuesFile, folder)),
    );
    return matching.flatMap(({ chart, critical }) => {
      const isLikely = (allCharts.length === 1 && /values/.test(path)) || keys.some((key) => critical.includes(key));
      return (chartsInPath.length > 0 ? chartsInPath.includes(chart) : isLikely)
        ? toJob(chart, valuesFile, scan.files)
        : [];
    });
  });
}
