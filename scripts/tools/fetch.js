import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS_FOLDER, toolPath } from './catalog.js';
import { findCondaClient, installFromConda } from './conda.js';
import { hasApt, installFromDebian } from './debian.js';
import { installFromPath } from './path.js';
import { installFromRelease } from './release.js';

/** Fetches the tools that are missing. Returns false, having said why, at the first that cannot be fetched. */
export async function fetchTools(tools) {
  const missing = tools.filter((tool) => !existsSync(toolPath(tool)));
  const client = missing.length > 0 ? findCondaClient() : undefined;

  for (const tool of missing) {
    try {
      const [source, install] = chooseSource(tool, client);
      console.error(`Fetching ${tool.program} ${tool.version} from ${source}`);
      await install(toolPath(tool));
    } catch (error) {
      console.error(`Could not fetch ${tool.program}: ${error.message}${error.cause ? ` (${error.cause})` : ''}`);
      return false;
    }
  }
  return true;
}

function chooseSource(tool, client) {
  if (client && tool.condaPackage)
    return ['conda-forge', (path) => installFromConda(client, tool, join(TOOLS_FOLDER, 'conda'), path)];
  if (tool.debian && hasApt()) return ['apt', (path) => installFromDebian(tool.debian, path)];
  if (tool.release) return [tool.release.url, (path) => installFromRelease(tool.release, path)];
  if (tool.mayBeOnPath) return ['PATH', (path) => installFromPath(tool.program, path)];
  throw new Error('it needs micromamba, mamba or conda on PATH');
}
