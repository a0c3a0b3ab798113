import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { examine } from './engine.js';
import { createRepository } from './repositories.js';

/**
 * Checks a new repository, in the test's own process. A file that is `undefined` is removed from the `base`.
 * `found` has each error and warning, as `[CODE, FILE, the text of its line]`.
 */
export async function check(files, { base, args = [], path = '.' } = {}) {
  const folder = createRepository(files, base);
  const result = await examine(['check', join(folder, path), ...(base ? ['--base', 'HEAD'] : []), ...args]);
  const lineAt = ({ file, line }) => {
    const name = relative(folder, file);
    return [
      name,
      name in files && files[name] === undefined ? '(gone)' : readFileSync(file, 'utf8').split('\n')[line - 1].trim(),
    ];
  };
  const found = result.findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ code, location }) => [code, ...lineAt(location)]);
  const gaps = result.notChecked
    .filter(({ affectsResult }) => affectsResult)
    .map(({ what, reason }) => `${what.replace(`${folder}/`, '')}: ${reason}`);
  return { ...result, folder, found, gaps };
}
