// Fetches Bun on demand, since its five builds are too large to be development dependencies.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGunzip } from 'node:zlib';
import { unpackTar } from 'modern-tar/fs';
import { BUN_VERSION, executableName } from './platforms.js';

const CACHE = join(import.meta.dirname, '..', '..', '.cache', 'bun', BUN_VERSION);

/** The path of Bun's executable for a platform. It appears in one step, so builds may run side by side. */
export async function fetchBun(platform) {
  const path = join(CACHE, executableName(platform, platform.bun));
  if (existsSync(path)) return path;

  const spec = `@oven/bun-${platform.bun}@${BUN_VERSION}`;
  console.error(`Fetching ${spec}`);
  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(join(CACHE, 'partial-'));
  try {
    await promisify(execFile)('npm', ['pack', spec, '--pack-destination', scratch]);
    const tarball = join(scratch, `oven-bun-${platform.bun}-${BUN_VERSION}.tgz`);
    const hash = createHash('sha512').update(await readFile(tarball));
    const actual = `sha512-${hash.digest('base64')}`;
    if (actual !== platform.integrity) throw new Error(`${spec} has the checksum ${actual}, not ${platform.integrity}`);
    await pipeline(createReadStream(tarball), createGunzip(), unpackTar(scratch));
    await rename(join(scratch, 'package', 'bin', executableName(platform, 'bun')), path);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return path;
}
