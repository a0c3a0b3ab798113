// Module hooks that bundle a test file with its support code, and take what it imports of src from the source bundle.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, stop, transform } from 'esbuild';

const TESTS = dirname(import.meta.dirname);
const SOURCE = join(TESTS, '..', 'src');

const redirectSource = {
  name: 'redirect-source',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const name = relative(SOURCE, path).replaceAll(sep, '/').replace(/\.ts$/, '');
      return { contents: `export * from 'source:${name}';` };
    });
    // Only a CommonJS module can leave the names of its exports until it runs.
    onResolve({ filter: /^source:/ }, ({ path }) => ({ namespace: 'source', path: path.replace('source:', '') }));
    onLoad({ namespace: 'source', filter: /./ }, ({ path }) => ({
      contents: `module.exports = loadSource('${path}');`,
    }));
  },
};

/** In a bundle, `import.meta` would be the test file's. Each module keeps its own, so that it finds the files beside it. */
const keepImportMeta = {
  name: 'keep-import-meta',
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, async ({ path }) => {
      const text = readFileSync(path, 'utf8');
      if (!text.includes('import.meta')) return undefined;
      const meta = { url: pathToFileURL(path), filename: path, dirname: dirname(path) };
      const define = Object.fromEntries(
        Object.entries(meta).map(([key, value]) => [`import.meta.${key}`, JSON.stringify(value)]),
      );
      return { contents: (await transform(text, { define, sourcefile: path, sourcemap: 'inline' })).code };
    });
  },
};

const collectUnitTests = {
  name: 'collect-unit-tests',
  setup({ onResolve }) {
    onResolve({ filter: /^ava$/ }, ({ resolveDir }) =>
      resolveDir === join(TESTS, 'unit') ? { path: join(import.meta.dirname, 'collect.js') } : undefined,
    );
  },
};

export async function load(url, context, nextLoad) {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (!path.startsWith(TESTS + sep) || !path.endsWith('.test.js')) return nextLoad(url, context);
  const isIn = (folder) => dirname(path) === join(TESTS, folder);
  const plugin = isIn('shipped') || isIn('clones') ? dirname(TESTS) : process.env.ACK_DOCTOR_TEST_PLUGIN;
  const banner = `import { loadSource } from ${JSON.stringify(pathToFileURL(process.env.ACK_DOCTOR_TEST_SOURCE))};
    globalThis.BUILT_DATA = ${JSON.stringify({ folder: pathToFileURL(join(plugin, 'data/')) })};`;
  const { outputFiles } = await build({
    entryPoints: [path],
    // Nothing is written. The source map's paths are relative to this.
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
    banner: { js: banner },
    plugins: [redirectSource, keepImportMeta, ...(isIn('fast') ? [collectUnitTests] : [])],
    inject: isIn('unit') || isIn('fast') ? [join(import.meta.dirname, 'isolation.js')] : [],
  }).finally(stop);
  return { format: 'module', source: outputFiles[0].contents, shortCircuit: true };
}
