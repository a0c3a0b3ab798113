import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS_FOLDER, toolPath } from './catalog.js';
import { findCondaClient, installFromConda } from './conda.js';
import { installFromRelease } from './release.js';

/** Fetches the tools that are missing. Returns false, having said why, at the first that cannot be fetched. */
export async function fetchTools(tools) {
  const missing = tools.filter((tool) => !existsSync(toolPath(tool)));
  const client = missing.length > 0 ? findCondaClient() : undefined;

  for (const tool of missing) {
    try {
      if (!client && !tool.release) throw new Error('it needs micromamba, mamba or conda on PATH');
      console.error(`Fetching ${tool.program} ${tool.version} from ${client ? 'conda-forge' : tool.release.url}`);
      if (client) await installFromConda(client, tool, join(TOOLS_FOLDER, 'conda'), toolPath(tool));
      else await installFromRelease(tool.release, toolPath(tool));
    } catch (error) {
      console.error(`Could not fetch ${tool.program}: ${error.message}${error.cause ? ` (${error.cause})` : ''}`);
      return false;
    }
  }
  return true;
}
