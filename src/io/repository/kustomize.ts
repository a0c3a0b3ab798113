import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError, errorCode } from '../../lib/errors.ts';
import { runProgram, type ProgramResult } from '../exec/run-program.ts';
import { inScratchFolder } from './scratch.ts';

const BUILD_TIMEOUT_MS = 300_000;
const BUILDERS = [
  ['kubectl', 'kustomize'],
  ['kustomize', 'build'],
] as const;

/** Builds the folder `0` of `files` in a temporary folder. Plug-ins stay disabled. Throws a UserError. */
export function buildKustomization(files: ReadonlyMap<string, string>, signal: AbortSignal): Promise<string> {
  return inScratchFolder(signal, async (folder) => {
    for (const [name, text] of files) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    // The load restrictor would reject the repository's files, as the temporary copy refers to them by absolute path.
    // Turning it off is safe only because `Overlay.resolveFile` has already checked every path in `files`.
    const result = await runBuilder([join(folder, '0'), '--load-restrictor=LoadRestrictionsNone'], signal);
    if (result.ok) return result.stdout;
    throw new UserError(
      result.timedOut ? 'kustomize did not finish' : `kustomize could not build it${extractCause(result.stderr)}`,
    );
  });
}

async function runBuilder(args: string[], signal: AbortSignal): Promise<ProgramResult> {
  for (const [program, verb] of BUILDERS) {
    try {
      return await runProgram(program, [verb, ...args], { timeoutMs: BUILD_TIMEOUT_MS, signal });
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
    }
  }
  throw new UserError('building it needs kubectl or kustomize on PATH');
}

/** Kustomize's message can quote a whole object, even a Secret, so report only known phrases and object names. */
function extractCause(stderr: string): string {
  const cause =
    /no (?:resource matches strategic merge patch|matches for Id) "?[\w./[\]-]+|already registered id: [\w./[\]-]+|unknown field "[\w-]+"|(?:add|remove|replace) operation does not apply|nothing selected by [\w./[\]-]+/.exec(
      stderr,
    )?.[0];
  return cause ? ` (${cause.replace('patch "', 'patch ')})` : '; run `kubectl kustomize` on it to see why';
}
