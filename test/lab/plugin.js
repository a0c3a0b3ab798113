// The plugin under test: today's source, with a copy of its data in which data/faults is empty.
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT, bundleOptions } from '../../scripts/build.js';
import { scratchFolder } from '../support/run.js';

/** Gives the function of why.js. */
export async function loadWhy({ knownFaults = false } = {}) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'data'));
  for (const name of readdirSync(join(ROOT, 'data'))) {
    if (name === 'faults' && !knownFaults) mkdirSync(join(folder, 'data', name));
    else symlinkSync(join(ROOT, 'data', name), join(folder, 'data', name));
  }
  const outfile = join(folder, 'why.mjs');
  await build({ ...bundleOptions({ folder: './data/' }), entryPoints: [join(import.meta.dirname, 'why.js')], outfile });
  return (await import(pathToFileURL(outfile).href)).why;
}
