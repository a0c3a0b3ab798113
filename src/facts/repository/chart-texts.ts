// The templates and default values of a chart and its subcharts, as text.
import { join } from 'node:path';
import type { Template } from '../../domain/repository/template-text.ts';
import { createUnpackBudget, unpackArchive } from '../../io/files/chart-archive.ts';
import { readBytes } from '../../io/files/read.ts';
import type { FileTree } from '../../io/repository/tree.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { decodeText } from '../../lib/text.ts';
import { listAt, textAt } from '../../lib/values.ts';
import { listAliases, type LocalChart } from './charts.ts';

export interface ChartTexts {
  aliases: string[];
  defaults: unknown;
  /** A file in an archive has the archive's path as its folder. */
  files: Template[];
  subcharts: ChartTexts[];
}

/** With `unpacks`, the subcharts that are .tgz archives are read too. Throws a UserError. */
export async function readChartTexts(chart: LocalChart, tree: FileTree, unpacks: boolean): Promise<ChartTexts> {
  const folders = await Promise.all(chart.subcharts.map((subchart) => readChartTexts(subchart, tree, unpacks)));
  return {
    aliases: chart.aliases,
    defaults: chart.defaults?.value,
    files: chart.ownFiles.map((file) => ({ file, text: tree.textIf(file) ?? '' })),
    subcharts: [...folders, ...(unpacks ? await remember(unpacked, chart, () => readArchives(chart, tree)) : [])],
  };
}

const unpacked = new WeakMap<LocalChart, Promise<ChartTexts[]>>();

function readArchives({ archives, requirements }: LocalChart, tree: FileTree): Promise<ChartTexts[]> {
  return Promise.all(
    archives.map(async (path) => {
      const bytes = await readBytes(path);
      const entries = await unpackArchive(bytes, tree.nameOf(path), createUnpackBudget(bytes.length));
      return toChartTexts([...entries], path, listAt(requirements.value, 'dependencies'));
    }),
  );
}

type ArchiveEntry = [name: string, bytes: Uint8Array];

/** `uses` are the dependencies of the chart's parent. `helm package` stores each subchart as a folder. */
function toChartTexts(entries: ArchiveEntry[], folder: string, uses: unknown[]): ChartTexts {
  const parse = (wanted: string): unknown => {
    const [, bytes] = entries.find(([name]) => name === wanted) ?? [];
    // Helm has rendered the chart, so it takes whatever this parser refuses.
    return catchUserError(
      () => bytes && parseDocuments(decodeText(bytes), wanted)[0]?.value,
      () => undefined,
    );
  };
  const metadata = parse('Chart.yaml');
  const dependencies = listAt(parse('requirements.yaml') ?? metadata, 'dependencies');
  const nested = groupBy(metadata ? entries : [], ([name]) => /^charts\/[^/]+\//.exec(name)?.[0]);
  return {
    aliases: listAliases(textAt(metadata, 'name') ?? '', uses),
    defaults: parse('values.yaml'),
    files: entries.flatMap(([name, bytes]) =>
      name.startsWith('templates/') ? { file: join(folder, name), text: decodeText(bytes) } : [],
    ),
    subcharts: [...nested].flatMap(([start, members]) => {
      if (start === undefined) return [];
      const inner = members.map(([name, bytes]): ArchiveEntry => [name.slice(start.length), bytes]);
      return toChartTexts(inner, join(folder, start), dependencies);
    }),
  };
}

export function listAllFiles({ files, subcharts }: ChartTexts): Template[] {
  return [...files, ...subcharts.flatMap(listAllFiles)];
}
