import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

export function hasApt() {
  return spawnSync('apt-get', ['--version']).status === 0;
}

/**
 * Takes a program out of the first of these packages that has it, as Debian's releases split them differently.
 * Nothing is installed and apt keeps its lists in a folder of its own, so this needs no root and starts no service.
 */
export async function installFromDebian({ packages, member }, destination) {
  await mkdir(dirname(destination), { recursive: true });
  const cwd = await mkdtemp(`${destination}.partial-`);
  const run = (program, ...args) => promisify(execFile)(program, args, { cwd });
  const apt = (...args) => run('apt-get', '-o', `Dir::State::Lists=${cwd}`, '-o', `Dir::Cache=${cwd}`, ...args);
  try {
    await mkdir(join(cwd, 'partial'));
    await apt('update');
    for (const name of packages) {
      await apt('download', name);
      const archive = (await readdir(cwd)).find((file) => file.startsWith(`${name}_`) && file.endsWith('.deb'));
      await run('dpkg-deb', '--extract', archive, '.');
      if (existsSync(join(cwd, member))) return await rename(join(cwd, member), destination);
    }
    throw new Error(`no ${member} is in ${packages.join(' or ')}`);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
