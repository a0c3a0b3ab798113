// Refreshes the atlas: npm run atlas:refresh -- [--base-url URL] [--clones FOLDER] [--data FOLDER] [--service NAME]...
import { delimiter, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeIamTables } from '../extract-iam-data.js';
import { DATA } from '../pack-data.js';
import { CATALOG, toolPath } from '../tools/catalog.js';
import { fetchTools } from '../tools/fetch.js';
import { refresh } from './refresh.js';

try {
  const { values } = parseArgs({
    options: {
      'base-url': { type: 'string', default: 'https://github.com' },
      clones: { type: 'string', default: join(DATA, '../.cache/clones') },
      data: { type: 'string', default: DATA },
      service: { type: 'string', multiple: true },
    },
  });
  // Another version of Helm may render other bytes.
  if (!(await fetchTools([CATALOG.helm3]))) throw new Error('the refresh needs Helm');
  process.env.PATH = dirname(toolPath(CATALOG.helm3)) + delimiter + process.env.PATH;

  const { 'base-url': baseUrl, clones, data, service: only } = values;
  console.error(`Fetching from ${baseUrl} into ${clones}`);
  const onFolder = (folder) => console.error(`Rebuilding ${folder}`);
  const report = await refresh({ clones, baseUrl, data, only, onFolder });
  await writeIamTables(data);
  process.stdout.write(report);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
