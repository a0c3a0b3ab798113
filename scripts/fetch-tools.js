// Fetches the programs that the tests run into .cache/tools.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG, TOOLS_FOLDER, pathOf } from './tools/catalog.js';
import { findCondaClient, installFromConda } from './tools/conda.js';
import { installFromRelease } from './tools/release.js';

const missing = Object.values(CATALOG).filter((tool) => !existsSync(pathOf(tool)));
const client = missing.length > 0 ? findCondaClient() : undefined;

for (const tool of missing) {
  console.error(`Fetching ${tool.program} ${tool.version} from ${client ? 'conda-forge' : tool.release.url}`);
  try {
    if (client) await installFromConda(client, tool, join(TOOLS_FOLDER, 'conda'), pathOf(tool));
    else await installFromRelease(tool.release, pathOf(tool));
  } catch (error) {
    console.error(`Could not fetch ${tool.program}: ${error.message}${error.cause ? ` (${error.cause})` : ''}`);
    process.exitCode = 1;
    break;
  }
}
