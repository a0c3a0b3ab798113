// Bundles the plugin into one file, which starts several times faster than its modules do. The AWS SDK goes into a
// second, so that only --aws pays for parsing it.
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { writeFile } from 'atomically';
import { build } from 'esbuild';
import { packData } from './pack-data.js';
import { thirdPartyLicences } from './release/licences.js';
import { BUN_VERSION } from './release/platforms.js';
import { bundledPackages, readPackage, sbomText } from './release/sbom.js';

export const ROOT = join(import.meta.dirname, '..');
export const DIST = join(ROOT, 'dist');

const SDK_NAME = 'aws-sdk';

/** Node's choice is the SDK's CommonJS build, from which no unused command can be dropped. */
const sdkAsModules = {
  name: 'sdk-as-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^@(aws-sdk|smithy)\// }, ({ path, importer, kind, resolveDir }) => {
      const commonJs = createRequire(importer).resolve(path);
      return bundler.resolve(commonJs.replace(/dist-cjs(?!.*dist-cjs)/, 'dist-es'), { kind, resolveDir });
    });
  },
};

const sdkApart = {
  name: 'sdk-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/sdk\.ts$/ }, () => ({ path: `./${SDK_NAME}.js`, external: true }));
  },
};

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
    plugins: [sdkAsModules],
    logLevel: 'warning',
  };
}

/**
 * Writes the bundles, licences and SBOM into `folder`, each in one step, since a running test may be loading them.
 * Only a `standalone` bundle holds data/: Node would parse it at every start, where an executable is compiled.
 */
export async function buildBundle(folder = DIST, { standalone = false } = {}) {
  const { outputFiles, metafile } = await build({
    ...bundleOptions(standalone ? { packed: packData() } : { folder: '../data/' }),
    entryPoints: { [SDK_NAME]: 'src/io/aws/sdk.ts', 'ack-doctor': 'src/main.ts' },
    outdir: resolve(folder),
    plugins: [sdkAsModules, sdkApart],
    minify: true,
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const bundle = join(folder, 'ack-doctor.js');
  const licences = join(folder, 'THIRD_PARTY_LICENSES.txt');
  for (const { path, contents } of outputFiles) await writeFile(path, contents);
  const packages = bundledPackages(ROOT, inputs);
  await writeFile(licences, thirdPartyLicences(packages));
  const sbom = join(folder, 'sbom.cdx.json');
  const runtime = standalone ? [{ name: 'bun', version: BUN_VERSION }] : [];
  await writeFile(sbom, sbomText(readPackage(ROOT), [...packages, ...runtime]));
  return { bundle, licences, sbom };
}

if (process.argv[1] === import.meta.filename) await buildBundle();
