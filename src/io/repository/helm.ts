// Runs `helm template` on a chart of the repository.
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { toJson } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { helmTemplate } from '../exec/helm-template.ts';
import { inScratchFolder } from './scratch.ts';

/** A chart as Helm is to see it. */
export interface ChartLayout {
  name: string;
  folder: string;
  /** Its Chart.yaml, without the dependencies that are not in the repository. */
  metadata: unknown;
  subcharts: ChartLayout[];
  /** Sub-charts that are packed. */
  archives: string[];
  /** Flux leaves values.yaml out when it is given other files. */
  omitsDefaults?: boolean;
}

interface RenderOptions {
  releaseName: string;
  namespace?: string;
  values: unknown;
  apiVersions: string[];
}

/** A schema can make Helm fetch another, and the lock files name what is not there. */
const LEFT_OUT = /^(?:Chart\.(?:yaml|lock)|requirements\.(?:yaml|lock)|values\.schema\.json|charts|\.git)$/;

/** Renders a view of the chart, made of links, so that Helm has nothing to fetch. Throws a UserError. */
export function renderLocalChart(
  chart: ChartLayout,
  { releaseName, namespace, values, apiVersions }: RenderOptions,
  signal: AbortSignal,
): Promise<string> {
  return inScratchFolder(signal, async (scratch) => {
    const view = join(scratch, 'chart');
    await link(chart, view);
    const flags = [
      ...(namespace ? [`--namespace=${namespace}`] : []),
      ...apiVersions.map((version) => `--api-versions=${version}`),
      ...(hasArchives(chart) ? ['--skip-schema-validation'] : []),
    ];
    return helmTemplate([...flags, '--values=-', '--', releaseName, view], chart.name, signal, toJson(values ?? {}));
  });
}

/** All the text of a packed chart, to search in. Helm reports a broken archive itself. */
export function readArchiveText(path: string): string {
  try {
    return gunzipSync(readFileSync(path), { maxOutputLength: limits.fileBytes }).toString('latin1');
  } catch {
    return '';
  }
}

function hasArchives({ archives, subcharts }: ChartLayout): boolean {
  return archives.length > 0 || subcharts.some(hasArchives);
}

async function link(
  { folder, metadata, subcharts, archives, omitsDefaults }: ChartLayout,
  view: string,
): Promise<void> {
  await mkdir(join(view, 'charts'), { recursive: true });
  await writeFile(join(view, 'Chart.yaml'), toJson(metadata));
  for (const name of await readdir(folder))
    if (!LEFT_OUT.test(name) && !(omitsDefaults && name === 'values.yaml') && existsSync(join(folder, name)))
      await symlink(join(folder, name), join(view, name));
  for (const [index, archive] of archives.entries())
    await symlink(archive, join(view, 'charts', `archive-${index}.tgz`));
  for (const [index, subchart] of subcharts.entries()) await link(subchart, join(view, 'charts', `chart-${index}`));
}
