// Node takes two seconds to load the hundreds of modules in src one by one, and ava would do so for each test file.
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, bundleOptions } from '../../scripts/build.js';
import { scratchFolder } from '../support/run.js';

/** Bundles src and its dependencies into a temporary module, whose `loadSource('lib/text')` gives a file's exports. */
export async function bundleSource() {
  const outfile = join(scratchFolder(), 'source.mjs');
  await build({
    ...bundleOptions(),
    // hooks.js says for each test file where its data is.
    define: {},
    // esbuild bundles every file that the template can match, and evaluates each when it is first required.
    stdin: { contents: 'export const loadSource = (name) => require(`./src/${name}.ts`);', resolveDir: ROOT },
    outfile,
    sourcemap: true,
    sourcesContent: false,
  });
  return outfile;
}
