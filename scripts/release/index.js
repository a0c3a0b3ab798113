// Builds the archives, their checksums and the krew manifest:
// npm run release [-- BASE_URL] [--tag TAG] [--out FOLDER] [--platform OS-ARCH]
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { DIST, buildBundle } from '../build.js';
import { writeArchive } from './archive.js';
import { buildBinary } from './binary.js';
import { fetchBun } from './bun.js';
import { SOURCE, TAG, manifestText } from './manifest.js';
import { HOST, PLATFORMS, platformName } from './platforms.js';
import { mendSignature } from './signature.js';

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      'base-url': { type: 'string' },
      out: { type: 'string', default: join(DIST, 'release') },
      platform: { type: 'string', multiple: true },
      tag: { type: 'string' },
    },
  });
  const [baseUrl, ...others] = [values['base-url'] ?? [], positionals].flat();
  if (others.length > 0) throw new Error('give one base URL');
  if (baseUrl !== undefined && !(/^https?:\/\/[^\s?#]+$/.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new Error(`the base URL must be http or https, with no query or fragment: "${baseUrl}"`);
  }
  const isTagged = values.tag !== undefined;
  if (isTagged && values.tag !== TAG)
    throw new Error(`the tag must be ${TAG}, as package.json has it: "${values.tag}"`);
  return { baseUrl, isTagged, out: values.out, entries: entriesFor(values.platform) };
}

/** The manifest's entries for the named platforms, or all of them. */
function entriesFor(names) {
  const known = PLATFORMS.map(platformName);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`the platform must be one of ${known.join(', ')}: "${unknown}"`);
  return SOURCE.spec.platforms.filter(({ selector }) => (names ?? known).includes(platformName(selector.matchLabels)));
}

async function buildArchive({ selector: { matchLabels }, uri }, { out, scratch, isTagged, bundle, licences, sbom }) {
  const platform = PLATFORMS.find(({ os, arch }) => os === matchLabels.os && arch === matchLabels.arch);
  const executable = await buildBinary({ folder: join(scratch, platform.bun), platform, bundle });
  if (platform.os === 'darwin') {
    await mendSignature(executable).catch((error) => {
      const problem =
        `the executable in ${uri} has a stale signature, and macOS may refuse to run it ` +
        `(${error.message.trim()}). Before you publish, build with codesign on PATH: see docs/install.md.`;
      if (isTagged) throw new Error(problem);
      console.error(`warning: ${problem}`);
    });
  }
  const sha256 = await writeArchive(join(out, uri), { executable, licences, sbom });
  console.log(join(out, uri));
  return [uri, sha256];
}

async function release({ baseUrl, isTagged, out, entries }) {
  const manifest = join(out, `${SOURCE.metadata.name}.yaml`);
  const sums = join(out, 'checksums.txt');
  await mkdir(out, { recursive: true });
  // A build that fails must not leave old checksums beside new archives.
  for (const path of [manifest, sums]) await rm(path, { force: true });
  const scratch = await mkdtemp(join(out, '.partial-'));
  try {
    const built = { out, scratch, isTagged, ...(await buildBundle(scratch, { standalone: true })) };
    // Every platform's build runs this one, and each would otherwise fetch it.
    if (HOST) await fetchBun(HOST);
    const checksums = await pLimit(availableParallelism()).map(entries, (entry) => buildArchive(entry, built));
    await writeFile(manifest, manifestText(Object.fromEntries(checksums), baseUrl));
    await writeFile(sums, checksums.map(([name, sha256]) => `${sha256}  ${name}\n`).join(''));
    console.log(`${sums}\n${manifest}`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

try {
  await release(readArguments());
} catch (error) {
  console.error(`error: ${error.message}`);
  // Other platforms may still be building.
  process.exit(1);
}
