import { execFile, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';

export function findCondaClient() {
  return ['micromamba', 'mamba', 'conda'].find((client) => spawnSync(client, ['--version']).status === 0);
}

/** Installs the tool's package in a prefix of its own under `folder`, and links `destination` to the program. */
export async function installFromConda(client, { program, condaPackage, version }, folder, destination) {
  // A prefix cannot be moved once it is made, so a marker tells a whole one from an interrupted one.
  const prefix = join(folder, `${condaPackage}-${version}`);
  const marker = join(prefix, '.complete');
  if (!existsSync(marker)) {
    await rm(prefix, { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `${condaPackage}==${version}`];
    await promisify(execFile)(client, args);
    await writeFile(marker, '');
  }
  await mkdir(dirname(destination), { recursive: true });
  await rm(destination, { force: true });
  await symlink(relative(dirname(destination), join(prefix, 'bin', program)), destination);
}
