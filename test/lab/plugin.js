// The plugin under test: today's source, with a copy of its data in which data/faults is empty.
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT, bundleOptions } from '../../scripts/build.js';
import { scratchFolder } from '../support/run.js';

/** Gives the function of why.js. */
export async function loadWhy({ knownFaults = false } = {}) {
  const folder = scratchFolder();
  const faults = join(ROOT, 'data', 'faults');
  const filter = (path) => knownFaults || dirname(path) !== faults;
  cpSync(join(ROOT, 'data'), join(folder, 'data'), { recursive: true, filter });
  const outfile = join(folder, 'why.mjs');
  await build({ ...bundleOptions({ folder: './data/' }), entryPoints: [join(import.meta.dirname, 'why.js')], outfile });
  return (await import(pathToFileURL(outfile).href)).why;
}
