import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { updateClones } from './clones.js';
import { generate } from './generate.js';
import { isService } from './overview.js';
import { formatReport } from './report.js';
import { parseRows, readAtlas, writeAtlas } from './table.js';
import { findUpstreamFixes } from './upstream-fixes.js';

/** Without these, new services would be missed, or none could be rebuilt. */
const REQUIRED = ['ack-chart', 'botocore', 'iam-dataset'];

/** Updates the `clones`, rebuilds the atlas in the folder `data`, and gives the report. `options` are `generate`'s. */
export async function refresh({ clones, baseUrl, data, only, ...options }) {
  mkdirSync(clones, { recursive: true });
  const before = readAtlas(join(data, 'atlas'));
  const known = parseRows(before.get('index/sources')).flatMap(([folder]) => (isService(folder) ? folder : []));
  const fetched = await updateClones(clones, baseUrl, { known, only });
  const missing = REQUIRED.find((name) => !existsSync(join(clones, name)));
  if (missing)
    throw new Error(`${missing} could not be cloned, so nothing was changed: ${fetched.errors.get(missing)}`);

  const { services } = fetched;
  const built = await generate(clones, services, before, options);
  writeAtlas(join(data, 'atlas'), built.files);
  const fixes = findUpstreamFixes({ clones, faults: join(data, 'faults'), services, present: before });
  return formatReport({ before, after: built.files, errors: new Map([...built.errors, ...fetched.errors]), ...fixes });
}
