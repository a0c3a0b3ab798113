import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS_FOLDER, toolPath } from './catalog.js';
import { findCondaClient, installFromConda } from './conda.js';
import { installFromPath } from './path.js';
import { installFromRelease } from './release.js';

/** Fetches the tools that are missing. Returns false, having said why, at the first that cannot be fetched. */
export async function fetchTools(tools) {
  const missing = tools.filter((tool) => !existsSync(toolPath(tool)));
  const client = missing.length > 0 ? findCondaClient() : undefined;

  for (const tool of missing) {
    try {
      const source = client ? 'conda-forge' : (tool.release?.url ?? (tool.mayBeOnPath && 'PATH'));
      if (!source) throw new Error('it needs micromamba, mamba or conda on PATH');
      console.error(`Fetching ${tool.program} ${tool.version} from ${source}`);
      if (client) await installFromConda(client, tool, join(TOOLS_FOLDER, 'conda'), toolPath(tool));
      else if (tool.release) await installFromRelease(tool.release, toolPath(tool));
      else await installFromPath(tool.program, toolPath(tool));
    } catch (error) {
      console.error(`Could not fetch ${tool.program}: ${error.message}${error.cause ? ` (${error.cause})` : ''}`);
      return false;
    }
  }
  return true;
}
