// Packs data/ for the executables, which have no folder beside them to read it from.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const DATA = join(import.meta.dirname, '../data');
export const ATLAS = join(DATA, 'atlas');

/** Each file is compressed alone, so that reading one does not unpack the others. */
export function packData() {
  const files = readdirSync(DATA, { recursive: true }).filter((file) => /\.(?:tsv|yaml)$/.test(file));
  const pack = (file) => gzipSync(readFileSync(join(DATA, file)), { level: 9 }).toString('base64');
  return Object.fromEntries(files.sort().map((file) => [file, pack(file)]));
}
