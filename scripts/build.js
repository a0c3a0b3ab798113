// Bundles the plugin into one file, which starts several times faster than its modules do.
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { build } from 'esbuild';
import { packData } from './pack-data.js';
import { thirdPartyLicences } from './release/licences.js';

export const ROOT = join(import.meta.dirname, '..');
export const DIST = join(ROOT, 'dist');

/** esbuild's options for any bundle of src. `data` says where the bundle finds data/: see src/io/data.ts. */
export function bundleOptions(data) {
  return {
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    define: { BUILT_DATA: JSON.stringify(data) },
    // The bundled CommonJS packages load Node's own modules with require().
    banner: {
      js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
    },
    logLevel: 'warning',
  };
}

/**
 * Writes the bundle and its licences into `folder`, each in one step, since a running test may be loading them.
 * Only a `standalone` bundle holds data/: Node would parse it at every start, where an executable is compiled.
 */
export async function buildBundle(folder = DIST, { standalone = false } = {}) {
  const { outputFiles, metafile } = await build({
    ...bundleOptions(standalone ? { packed: packData() } : { folder: '../data/' }),
    entryPoints: ['src/main.ts'],
    minify: true,
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const bundle = join(folder, 'ack-doctor.js');
  const licences = join(folder, 'THIRD_PARTY_LICENSES.txt');
  await writeFile(bundle, outputFiles[0].contents);
  await writeFile(licences, thirdPartyLicences(ROOT, Object.keys(inputs)));
  return { bundle, licences };
}

if (process.argv[1] === import.meta.filename) await buildBundle();
