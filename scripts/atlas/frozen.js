// The copy of the generated data that tests use, so that a refresh changes none of them. Run alone, it freezes data/.
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { DATA } from '../pack-data.js';

const ROOT = dirname(DATA);
const ARCHIVE = join(ROOT, 'test/stored/frozen-atlas.json.br');
/** The folders of data/ that a refresh writes. */
const GENERATED = ['atlas', 'iam'];

/** Fills `folder` with the last build and its data, as npm installs them, but with the frozen atlas. */
export function installFrozen(folder) {
  const leftOut = [...GENERATED.map((name) => join('data', name)), join('dist', 'bin'), join('dist', 'release')];
  const filter = (path) => !leftOut.includes(relative(ROOT, path));
  for (const name of ['package.json', 'bin', 'dist', 'data'])
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter });
  for (const [path, text] of Object.entries(JSON.parse(brotliDecompressSync(readFileSync(ARCHIVE))))) {
    mkdirSync(dirname(join(folder, 'data', path)), { recursive: true });
    writeFileSync(join(folder, 'data', path), text);
  }
  return folder;
}

function freeze() {
  const paths = GENERATED.flatMap((name) =>
    readdirSync(join(DATA, name), { recursive: true }).map((path) => `${name}/${path}`),
  ).filter((path) => path.endsWith('.tsv'));
  const files = Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(DATA, path), 'utf8')]));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(ARCHIVE, brotliCompressSync(JSON.stringify(files), { params }));
}

if (process.argv[1] === import.meta.filename) freeze();
