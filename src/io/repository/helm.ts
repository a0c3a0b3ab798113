// Runs `helm template` on a chart of the repository.
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, readdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { toJson } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { helmTemplate } from '../exec/helm-template.ts';
import { inScratchFolder } from './scratch.ts';

/** The parts of a chart that are shown to Helm. */
export interface ChartLayout {
  name: string;
  folder: string;
  /** Its Chart.yaml, without the dependencies that are not in the repository. */
  metadata: unknown;
  subcharts: ChartLayout[];
  /** The paths of the subcharts that are .tgz archives. */
  archives: string[];
  /** Hides values.yaml from Helm, as Flux does when a HelmRelease lists `valuesFiles`. */
  omitsDefaults?: boolean;
}

interface RenderOptions {
  releaseName: string;
  namespace?: string;
  values: unknown;
  apiVersions: string[];
}

/** Hidden or rebuilt in the view: a schema can make Helm fetch a URL, and lock files list missing dependencies. */
const LEFT_OUT = /^(?:Chart\.(?:yaml|lock)|requirements\.(?:yaml|lock)|values\.schema\.json|charts|\.git)$/;

/** Renders a temporary view of the chart, made of symlinks, in which Helm has nothing to fetch. Throws a UserError. */
export function renderLocalChart(
  chart: ChartLayout,
  { releaseName, namespace, values, apiVersions }: RenderOptions,
  signal: AbortSignal,
): Promise<string> {
  return inScratchFolder(signal, async (scratch) => {
    const view = join(scratch, 'chart');
    await linkInto(chart, view);
    const flags = [
      ...(namespace ? [`--namespace=${namespace}`] : []),
      ...apiVersions.map((version) => `--api-versions=${version}`),
      ...(hasArchives(chart) ? ['--skip-schema-validation'] : []),
    ];
    return helmTemplate([...flags, '--values=-', '--', releaseName, view], chart.name, signal, toJson(values ?? {}));
  });
}

/** The raw text of a chart archive, for searching. Empty if the archive is broken, which Helm will report. */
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

async function linkInto(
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
  for (const [index, subchart] of subcharts.entries()) await linkInto(subchart, join(view, 'charts', `chart-${index}`));
}
