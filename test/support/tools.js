import { CATALOG, SERVER_VERSION, toolPath } from '../../scripts/tools/catalog.js';

/** Absolute paths of the programs that scripts/fetch-tools.js fetches. */
export const tools = Object.fromEntries(Object.entries(CATALOG).map(([name, tool]) => [name, toolPath(tool)]));

/** The N of the API server's 1.N. */
export const kubernetesMinor = Number(SERVER_VERSION.split('.')[1]);
