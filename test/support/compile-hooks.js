// Module hooks that bundle a test file with the source that it imports. Node loads one bundle about five times faster
// than the hundreds of modules in it.
import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, stop } from 'esbuild';

const TESTS = dirname(import.meta.dirname);

/** In a bundle, `import.meta` would be the test file's. Each module keeps its own, so that it finds the files beside it. */
const ownImportMeta = {
  name: 'own-import-meta',
  setup({ onLoad }) {
    onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      const meta = JSON.stringify({ url: pathToFileURL(path), filename: path, dirname: dirname(path) });
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta', `(${meta})`), loader: 'default' };
    });
  },
};

const collectUnitTests = {
  name: 'collect-unit-tests',
  setup({ onResolve }) {
    onResolve({ filter: /^ava$/ }, ({ resolveDir }) =>
      resolveDir === join(TESTS, 'unit') ? { path: join(TESTS, 'fast', 'collect.js') } : undefined,
    );
  },
};

export async function load(url, context, nextLoad) {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (!path.startsWith(TESTS + sep) || !path.endsWith('.test.js')) return nextLoad(url, context);
  const isIn = (folder) => dirname(path) === join(TESTS, folder);
  const { outputFiles } = await build({
    entryPoints: [path],
    outfile: path,
    write: false,
    allowOverwrite: true,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'error',
    plugins: isIn('fast') ? [ownImportMeta, collectUnitTests] : [ownImportMeta],
    inject: isIn('unit') || isIn('fast') ? [join(TESTS, 'support', 'isolation.js')] : [],
  }).finally(stop);
  return { format: 'module', source: outputFiles[0].contents, shortCircuit: true };
}
