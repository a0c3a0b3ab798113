// Reads the files of data/, which ship with the program. Any layer may import this module, as `#data`:
// the files never change while the program runs, so a function that reads them is still pure.
import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { remember } from '../lib/collections.ts';
import { own } from '../lib/values.ts';
import { parseYaml } from '../lib/yaml.ts';

/** Defined by scripts/build.js: a folder beside the JavaScript bundle, or the data embedded in an executable. */
declare const BUILT_DATA: { folder: string } | { packed: Record<string, string> } | undefined;

const LOCATION = typeof BUILT_DATA === 'undefined' ? { folder: '../../data/' } : BUILT_DATA;
/** A path may contain an untrusted service name, so restrict it to names that cannot escape the folder. */
const DATA_PATH = /^(?:[a-z\d-]{1,64}\/){0,2}[a-z\d-]{1,64}\.(?:tsv|yaml)$/;

/** The text of a file such as `atlas/s3/releases.tsv`, or undefined if there is none. */
export function readDataText(path: string): string | undefined {
  if (!DATA_PATH.test(path)) return undefined;
  if ('packed' in LOCATION) {
    const packed = own(LOCATION.packed, path);
    return packed && gunzipSync(Buffer.from(packed, 'base64')).toString();
  }
  const url = new URL(LOCATION.folder + path, import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8') : undefined;
}

const documents = new Map<string, unknown>();
const tables = new Map<string, string[][]>();

/** A YAML file, parsed on first use, or undefined if there is none. Its shape is checked by tests, not here. */
export function readDataYaml<Content>(path: string): Content | undefined {
  return remember(documents, path, () => parseYaml(readDataText(path) ?? '')) as Content | undefined;
}

/** The rows of a TSV file below its heading, parsed on first use. Empty if there is no such file. */
export function readDataTable(path: string): readonly string[][] {
  return remember(tables, path, () => {
    const lines = readDataText(path)?.split(/\r?\n/) ?? [];
    return lines.slice(1, -1).map((line) => line.split('\t'));
  });
}
