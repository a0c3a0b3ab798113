// Renders charts with the user's own Helm.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Templates } from '../../domain/helm/templates.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { parseObjects } from '../../domain/kube/manifests.ts';
import { UserError, errorCode, messageOf } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { inScratchFolder } from '../repository/scratch.ts';
import { runProgram } from './run-program.ts';

const RENDER_TIMEOUT_MS = 120_000;

/** Renders the chart at `path`. The values go to Helm through a pipe, so that they are never written to disk. */
export async function renderRelease(
  path: string,
  { name, namespace }: { name: string; namespace: string },
  values: unknown,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const args = [`--namespace=${namespace}`, '--values=-', '--', name, path];
  const rendered = await helmTemplate(args, `the chart of ${name}`, signal, toJson(values));
  return parseObjects(rendered, `the rendered ${name}`);
}

/** Like `renderRelease`, for a chart in memory. It is written to disk, so pass only a chart known to be ACK's. */
export function renderTemplates(
  { metadata, templates, defaults }: { metadata: unknown; templates: Templates; defaults: unknown },
  release: { name: string; namespace: string },
  values: unknown,
  signal: AbortSignal,
): Promise<KubeObject[]> {
  const files = new Map([...templates, ['Chart.yaml', toJson(metadata)], ['values.yaml', toJson(defaults)]]);
  files.delete('templates/NOTES.txt');
  return inScratchFolder(signal, async (folder) => {
    for (const [path, text] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    return renderRelease(folder, release, values, signal);
  });
}

/** Throws a UserError. `input` is for `--values -`. */
export async function helmTemplate(
  args: string[],
  chart: string,
  signal: AbortSignal,
  input?: string,
): Promise<string> {
  const result = await runProgram('helm', ['template', ...args], { timeoutMs: RENDER_TIMEOUT_MS, signal, input }).catch(
    (error: unknown) => {
      throw new UserError(
        errorCode(error) === 'ENOENT'
          ? 'rendering a chart needs helm on PATH; or pass rendered manifests'
          : `helm did not start: ${messageOf(error)}`,
      );
    },
  );
  if (result.ok) return result.stdout;
  // Helm's message can quote secret values, so report only the template location from it.
  const location = /[\w./-]+\/templates\/[\w./-]+(?::\d+)?/.exec(result.stderr)?.[0];
  const cause = result.timedOut
    ? 'it did not finish'
    : /missing in charts\/ directory/.test(result.stderr)
      ? 'its dependencies are missing; run helm dependency build'
      : `it failed${location ? ` at ${location}` : ''}; run it with the same values to see why`;
  throw new UserError(`helm template could not render ${chart}: ${cause}`);
}
