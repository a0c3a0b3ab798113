// Packs one platform's archive. krew unpacks .tar.gz on Windows too.
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { packTar } from 'modern-tar/fs';
import { ROOT } from '../build.js';
import { BUN_NOTICE } from './bun-notice.js';

// Nothing about the builder's account or clock goes into an archive.
const ANONYMOUS = { uid: 0, gid: 0, uname: 'root', gname: 'root', mtime: new Date('2000-01-01') };

/** Returns the archive's SHA-256. */
export async function writeArchive(path, { executable, licences, sbom }) {
  const notices = `${await readFile(licences, 'utf8')}\n${BUN_NOTICE}`;
  const entries = [
    // krew does not set the run bit.
    { type: 'file', source: executable, target: basename(executable), mode: 0o755 },
    { type: 'file', source: join(ROOT, 'LICENSE'), target: 'LICENSE', mode: 0o644 },
    { type: 'content', content: notices, target: basename(licences), mode: 0o644 },
    { type: 'file', source: sbom, target: basename(sbom), mode: 0o644 },
  ].map((entry) => ({ ...entry, ...ANONYMOUS }));
  await pipeline(packTar(entries), createGzip(), createWriteStream(path));
  return createHash('sha256')
    .update(await readFile(path))
    .digest('hex');
}
