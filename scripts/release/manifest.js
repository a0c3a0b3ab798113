// Completes krew-manifest.yaml into the manifest that krew reads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { ROOT } from '../build.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

export const SOURCE = load(read('krew-manifest.yaml'));
export const TAG = `v${JSON.parse(read('package.json')).version}`;

/**
 * `checksums` is by archive name, and only those archives are listed. Without a base URL a uri stays a name, which krew
 * ignores beside `--archive`.
 */
export function manifestText(checksums, baseUrl) {
  const prefix = baseUrl?.replace(/\/*$/, '/') ?? '';
  const built = SOURCE.spec.platforms.filter(({ uri }) => uri in checksums);
  const platforms = built.map(({ selector, uri, ...rest }) => ({
    selector,
    uri: prefix + uri,
    sha256: checksums[uri],
    ...rest,
  }));
  return dump({ ...SOURCE, spec: { version: TAG, ...SOURCE.spec, platforms } }, { lineWidth: -1 });
}
